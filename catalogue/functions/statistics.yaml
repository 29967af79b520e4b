# Averages, spread and extremes.
median.even:
  when: median
  unless: filter|image|blur|charts?|plots?|graphs?
  speaks: even|middle (two|values|numbers|elements|pair)|two middle|lower|upper|low|high|odd|statistics median|numpy|1 2 3 4 $becomes \d+
  type: behavior
  wrong: 0.7
  cost: high
  ask: What is the median of an even number of {items}?
  readings:
    Mean of the middle two: With an even count, it returns the mean of the two middle values of the sorted list.
    Lower middle value: With an even count, it returns the lower of the two middle values of the sorted list.
    Upper middle value: With an even count, it returns the higher of the two middle values of the sorted list.
  said:
    [
      (mean|averag*) (of )?(the )?(two middle|middle two),
      (lower|smaller) (of the two )?middle,
      (upper|higher|larger) (of the two )?middle,
    ]
  trait: even
  words: numbers|middle|unsorted
  examples: [{ args: { $numbers: [4, 1, 3, 2] }, gives: [2.5, 2, 3] }]
  sample: add median(values) to stats.py
  clear: take the lower middle value
  pairs:
    - [
        "write median(values) for the latency report, no dependencies please",
        "write median(values) for the latency report, averaging the middle two",
      ]
    - [
        "Show the median house price per street on the little summary card.",
        "Show the median house price per street taking the lower one for even counts.",
      ]
average.empty:
  when: $mean
  unless: moving|rolling|running|weighted|median|i mean|middle|(mean|average) (squared|absolute)|(you|we|they|that|this|it|not|dont|didnt) mean|what does .. mean|mean (to|that)
  speaks: $empty|$nothinggives
  type: edge_cases
  wrong: 0.55
  cost: medium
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
  pairs:
    - [
        "write average(values) for the ratings widget, they are ints from the api",
        "write average(values) for the ratings widget, and [] gives 0",
      ]
    - [
        "Show the mean score of each class at the bottom of the teacher's page.",
        "Show the mean score of each class or a dash when it is empty.",
      ]
  unrelated: ["what does this warning mean in the build output?"]
median.empty:
  when: median
  unless: filter|image|blur|charts?|plots?|graphs?
  speaks: $empty|$nothinggives
  type: edge_cases
  wrong: 0.4
  cost: low
  ask: What should {name} do with an empty list?
  readings:
    Raise an error: For an empty list, it raises an error.
    Return None: For an empty list, it returns None.
  words: numbers
  examples: [{ args: { $numbers: [] }, gives: [ERROR, null] }]
  sample: add median(values)
  clear: None if empty
  pairs:
    - [
        "write median(values) for the delivery times, they come in as minutes",
        "write median(values) for the delivery times, and [] gives None",
      ]
    - [
        "Work out the median wait per clinic for the monthly board slides.",
        "Work out the median wait per clinic and raise if a clinic's list is empty.",
      ]
average.missing:
  when: $mean|sum|total + $none|missing|gaps|blanks?
  speaks: skip*|ignor*|treat*|count* as|as (0|zero)|$error|exclud*|drop*|empty|return* $none|$none (if|for|when|on)
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: How should {name} treat the {items} that are missing?
  readings:
    Skip them: Values that are None are left out of the calculation.
    Count them as zero: Values that are None count as 0.
    Raise an error: It raises an error if any value is None.
  words: numbers|some|may|might|contains?|are|have|has|readings
  examples: [{ when: $mean, args: { $numbers: [2, null, 4] }, gives: [3, 2, ERROR] }]
  sample: add average(readings), some may be None
  clear: skip those
  pairs:
    - [
        "write average(readings) where some are None, the sensor is off at night",
        "write average(readings) where some are None, just skip those ones",
      ]
    - [
        "Get the average mark per pupil, a few tests are missing because of the flu week.",
        "Get the average mark per pupil, a few tests are missing and those count as zero.",
      ]
moving_average.start:
  when: (moving|rolling|sliding)( window)? $mean|sma
  unless: exponential*
  speaks: full|partial|complete|pad*|shorter|fewer|same length|first|$none|incomplete
  type: edge_cases
  wrong: 0.7
  cost: high
  ask: What should {name} give for the first positions, before the window is full?
  readings:
    Only full windows: It returns one mean for each full window, so the result is shorter than the input.
    Average what is there: It returns one mean for each position, using the values so far until the window is full.
    Pad with None: It returns one item for each position, with None until the window is full.
  said: [only (full|complete) windows|(full|complete) windows only, null, pad* with (none|null)]
  words: window|size|over|numbers
  examples: [{ args: { $numbers: [2, 4, 6, 8], $size: 2 }, gives: [[3, 5, 7], [2, 3, 5, 7], [null, 3, 5, 7]] }]
  sample: add moving_average(values, window)
  clear: full windows only
  pairs:
    - [
        "write moving_average(values, window) for the weight chart, pure python",
        "write moving_average(values, window) for the weight chart, full windows only",
      ]
    - [
        "Smooth the daily signups with a seven day rolling average for the growth dashboard.",
        "Smooth the daily signups with a seven day rolling average padding the start with nulls.",
      ]
mode.tie:
  when: most (common|frequent*|popular|repeated|often|used)|^((get|find|calc*|compute) )?mode|the mode of
  unless: top|k|n|(dark|light|debug|strict|safe|edit|offline) mode|mode (switch|toggle|of operation)
  speaks: $tie|alphabeti*|smallest
  type: comparison_rules
  wrong: 0.55
  cost: high
  ask: What should {name} return when two {items} are equally common?
  readings:
    The one seen first: When several are equally common, it returns the one that appears first in the input.
    The smallest: When several are equally common, it returns the smallest of them.
    All, as a list: It returns a list of all the most common ones, in order of first appearance.
  said: [ties? .. (first seen|seen first|appears first), ties? .. smallest, null]
  words: numbers?|occurs?|occurring|appears?|words?|char*|letters?|string|text
  examples:
    - { args: { words: [pear, fig, pear, fig] }, gives: [pear, fig, [pear, fig]] }
    - { args: { $numbers: [3, 1, 3, 1, 2] }, gives: [3, 1, [3, 1]] }
    - { when: char*|letters?, args: { $text: baba }, gives: [b, a, [b, a]] }
    - { when: words?, args: { $text: pear fig pear fig }, gives: [pear, fig, [pear, fig]] }
  sample: add most_common(items)
  clear: ties go to the smallest
  pairs:
    - [
        "write most_common(items) for the poll results, answers are strings",
        "write most_common(items) for the poll results, ties go to the smallest",
      ]
    - [
        "Tell me the most frequent shoe size in the orders so we know what to restock.",
        "Tell me the most frequent shoe size in the orders and list them all when tied.",
      ]
  unrelated: ["mode toggle for the dark theme needs a new icon"]
variance.kind:
  when: variance|std|stdev|stddev|standard deviation|z ?scores?
  unless: std (vector|string|map|move|cout|io|fs|lib*)
  speaks: sample (variance|std*|standard)|population|n 1|ddof|bessel*|unbiased|(divid*|over) (by )?n
  type: terminology
  wrong: 0.5
  cost: high
  ask: Should {name} treat the {items} as a whole population or as a sample?
  readings:
    Population, divide by n: It uses the population formula, dividing the sum of squared differences by n.
    Sample, divide by n-1: It uses the sample formula, dividing the sum of squared differences by n - 1.
  said: [population, sample (variance|std*|standard)|bessel*]
  words: numbers|dev
  examples:
    - { when: variance, args: { $numbers: [1, 3] }, gives: [1, 2] }
  sample: add variance(values)
  clear: population formula
  pairs:
    - [
        "write variance(values) for the lab results, standard library only",
        "write variance(values) for the lab results, dividing by n - 1",
      ]
    - [
        "Add the standard deviation of the exam marks under the class average.",
        "Add the standard deviation of the exam marks using the population formula.",
      ]
  unrelated: ["replace the raw array with a std::vector"]
percentile.method:
  when: percentiles?|quantiles?|quartiles?|p9\d
  speaks: interpolat*|nearest|rank|numpy|linear
  type: terminology
  wrong: 0.45
  cost: high
  ask: What should {name} return when the {cue} falls between two {items}?
  readings:
    Interpolate between them: It interpolates linearly between the two nearest sorted values.
    Nearest rank: It returns the sorted value at rank ceil(fraction * count), counting from 1, and never interpolates.
  said: [linear* interpolat*|interpolat* linearly, nearest rank]
  examples: [{ when: percentile, args: { $numbers: [10, 20, 30, 40], p|pct|percent|percentile: 50 }, gives: [25, 20] }]
  sample: add percentile(values, p)
  clear: nearest rank
  pairs:
    - [
        "write percentile(values, p) for the load test, standard library only",
        "write percentile(values, p) for the load test, by nearest rank",
      ]
    - [
        "Report the quartiles of the salaries in the pay review spreadsheet.",
        "Report the quartiles of the salaries interpolating between neighbours.",
      ]
extreme.empty:
  when: ^((find|get) )?($max|$min)( (value|number|item|element|of|in list|score|price))?(?= ;)|($max|$min) (value|number|item|element) (in|of|from)
  unless: second|kth|nth|index|two|three|a b|x y|key|dict
  speaks: $empty|default|$nothinggives
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should {name} do when there are no {items}?
  readings:
    Raise an error: For an empty list, it raises an error.
    Return None: For an empty list, it returns None.
  said: [$error (on|for|if|when) .. empty, (none|null) (on|for|if|when) .. empty]
  trait: empty
  words: numbers?
  examples: [{ args: { $numbers: [] }, gives: [ERROR, null] }]
  sample: add find_max(values)
  clear: None when empty
  pairs:
    - [
        "write find_max(values) to get the largest value in the readings from the probe",
        "write find_max(values) to get the largest value in the readings, None if empty",
      ]
    - [
        "Show the lowest number in the list of bids next to the auction title.",
        "Show the lowest number in the list of bids and throw if it is empty.",
      ]
extreme.index_tie:
  when: arg(max|min)|(index|position) of (the )?($max|$min)|($max|$min) (index|position)
  speaks: $tie
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Which index should {name} return when the extreme value occurs more than once?
  readings:
    The first: When the value occurs more than once, it returns the index of the first, counting from 0.
    The last: When the value occurs more than once, it returns the index of the last, counting from 0.
    All, as a list: It returns a list of every index that holds the value, counting from 0.
  trait: repeats
  words: numbers?
  examples:
    - { when: argmax|$max, args: { $numbers: [1, 9, 2, 9] }, gives: [1, 3, [1, 3]] }
    - { when: argmin|$min, args: { $numbers: [5, 1, 2, 1] }, gives: [1, 3, [1, 3]] }
  sample: add index_of_max(values)
  clear: the first on ties
  pairs:
    - [
        "write argmax(values) for the classifier output, it is a plain list",
        "write argmax(values) for the classifier output, the first one on ties",
      ]
    - [
        "Find the position of the lowest temperature so I can mark it on the plot.",
        "Find the position of the lowest temperature using the last if it repeats.",
      ]
second_extreme.repeats:
  when: (second|2nd|kth|k th|nth|third) ($max|$min)|runner up
  speaks: distinct|unique|$dupes|ties?|tied|equal*|different|5 5 \d+ $becomes \d+
  type: collection_semantics
  wrong: 0.7
  cost: high
  ask: Does a repeated value count once or every time when {name} ranks the {items}?
  readings:
    Count it once: Repeated values count once, so it ranks the distinct values.
    Count every copy: Repeated values each keep their place in the sorted list.
  said: [distinct|ignor* $dupes, null]
  trait: repeats
  words: numbers?
  examples:
    - { when: (second|2nd) $max|runner up, args: { $numbers: [5, 5, 3, 1] }, gives: [3, 5] }
    - { when: (second|2nd) $min, args: { $numbers: [1, 1, 3, 5] }, gives: [3, 1] }
  sample: add second_largest(numbers)
  clear: among distinct values
  pairs:
    - [
        "write second_largest(numbers) for the auction, bids are whole dollars",
        "write second_largest(numbers) for the auction, among distinct values",
      ]
    - [
        "Who has the second highest score? Add that to the end of game screen.",
        "Who has the second highest score? Add that and let tied scores each count.",
      ]
