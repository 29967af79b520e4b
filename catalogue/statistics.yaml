# Averages, extremes and counts.
median.even:
  when: median
  unless: filter|image|blur
  speaks: even|middle (two|values|numbers|elements|pair)|two middle|lower|upper|low|high|odd|statistics median|numpy
  type: behavior
  score: 0.8
  ask: What is the median of an even number of {items}?
  readings:
    Mean of the middle two: With an even count, it returns the mean of the two middle values of the sorted list.
    Lower middle value: With an even count, it returns the lower of the two middle values of the sorted list.
    Upper middle value: With an even count, it returns the higher of the two middle values of the sorted list.
  said: [(mean|averag*) (of )?(the )?(two middle|middle two), (lower|smaller) (of the two )?middle, (upper|higher|larger) (of the two )?middle]
  trait: even
  words: numbers|middle|unsorted
  examples: [{ args: { $numbers: [4, 1, 3, 2] }, gives: [2.5, 2, 3] }]
  sample: add median(values) to stats.py
  clear: take the lower middle value
average.empty:
  when: $mean
  unless: moving|rolling|running|weighted|median|i mean|middle
  speaks: $empty
  type: edge_cases
  score: 0.62
  ask: What should {name} do when there are no {items} to average?
  readings:
    Raise an error: For an empty list, it raises an error.
    Return zero: For an empty list, it returns 0.
    Return None: For an empty list, it returns None.
  said: [$error (on|for|if|when) .. empty, (0|zero) (on|for|if|when) .. empty, (none|null) (on|for|if|when) .. empty]
  trait: empty
  words: numbers|arithmetic|scores?|prices?|grades?|ratings?
  examples: [{ args: { $numbers: [] }, gives: [ERROR, 0, null] }]
  sample: add average(values)
  clear: return 0 for an empty list
