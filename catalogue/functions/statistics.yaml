# Averages, extremes and counts.
median.even:
  when: median
  unless: filter|image|blur
  speaks: even|middle (two|values|numbers|elements|pair)|two middle|lower|upper|low|high|odd|statistics median|numpy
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
average.empty:
  when: $mean
  unless: moving|rolling|running|weighted|median|i mean|middle|(mean|average) (squared|absolute)
  speaks: $empty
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
median.empty:
  when: median
  unless: filter|image|blur
  speaks: $empty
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
mode.tie:
  when: most (common|frequent*|popular|repeated|often|used)|^((get|find|calc*|compute) )?mode|the mode of
  unless: top|k|n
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
variance.kind:
  when: variance|std|stdev|stddev|standard deviation|z ?scores?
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
extreme.empty:
  when: ^((find|get) )?($max|$min)( (value|number|item|element|of|in list|score|price))?(?= ;)|($max|$min) (value|number|item|element) (in|of|from)
  unless: second|kth|nth|index|two|three|a b|x y|key|dict
  speaks: $empty|default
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
second_extreme.repeats:
  when: (second|2nd|kth|k th|nth|third) ($max|$min)|runner up
  speaks: distinct|unique|$dupes|ties?|tied|equal*|different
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
top.ties:
  when: top (n|k|\d+|three|five|ten|scor*|players|items)|n ?(largest|smallest)|best (n|k)
  speaks: $tie|exactly|distinct|unique|alphabeti*
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: What should {name} do when there is a tie for the last place?
  readings:
    Cut off exactly: It returns no more than the number asked for, and the earlier of two tied items wins.
    Include all tied: It also returns every item tied with the last place, so the result may be longer.
  words: $max|numbers|scores
  examples: [{ when: top, args: { $numbers: [7, 9, 1, 7], n|k|count: 2 }, gives: [[9, 7], [9, 7, 7]] }]
  sample: add top_n(scores, n)
  clear: include ties
rank.ties:
  when: ranks?|ranking*|standings
  unless: matrix|card|suit|page rank|nearest rank
  speaks: $tie|dense|competition|share*
  type: comparison_rules
  wrong: 0.45
  cost: high
  ask: What ranks do equal {items} get?
  readings:
    Shared, then skip: Equal scores share a rank and the next rank is skipped, as in 1, 1, 3.
    Shared, no gap: Equal scores share a rank and no rank is skipped, as in 1, 1, 2.
    All different: Equal scores get different ranks in input order, as in 1, 2, 3.
  said: [competition, dense, null]
  sample: add rank_scores(scores)
  clear: dense ranking
winner.tie:
  when: winner|majority|most votes|(best|top) (student|player|seller|scorer)|the [a-z]*[^s ] (with|of|that has) (the )?($max|$min|most|fewest)|$max key|oldest|youngest|cheapest
  unless: tic|board|rock|(index|position) of
  speaks: $tie|draw|alphabeti*|half
  type: comparison_rules
  wrong: 0.65
  cost: medium
  ask: What should {name} return when there is a tie?
  readings:
    The first of them: On a tie, it returns the one that comes first in the input.
    All, as a list: It returns a list of all that are tied for the best, in input order.
    None: On a tie, it returns None.
  sample: add find_winner(votes)
  clear: None on a tie
longest.tie:
  when: (longest|shortest)( (word|string|name|line|item)s?)?(?= ;| in| of| from)|(longest|shortest) (word|string|name|line)
  speaks: $tie|length of|alphabeti*
  type: comparison_rules
  wrong: 0.65
  cost: medium
  ask: Which should {name} return when several have the same length?
  readings:
    The first: When several have the same length, it returns the first of them.
    The last: When several have the same length, it returns the last of them.
    All, as a list: It returns a list of all that have that length, in input order.
  words: words?|strings?|sentence
  examples:
    - { when: longest, args: { $strings: [pear, fig, plum] }, gives: [pear, plum, [pear, plum]] }
    - { when: longest word, args: { $text: pear fig plum }, gives: [pear, plum, [pear, plum]] }
    - { when: shortest, args: { $strings: [fig, pear, yam] }, gives: [fig, yam, [fig, yam]] }
    - { when: shortest word, args: { $text: fig pear yam }, gives: [fig, yam, [fig, yam]] }
  sample: add longest_word(sentence)
  clear: the first one on a tie
closest.tie:
  when: closest|nearest (value|number|item|element)|^(find )?nearest
  unless: round*|pair|points?
  speaks: $tie|equidistant|smaller|larger|lower|higher
  type: comparison_rules
  wrong: 0.65
  cost: medium
  ask: Which should {name} return when two {items} are equally close?
  readings:
    The first in the list: Of two equally close values, it returns the one that comes first in the list.
    The smaller: Of two equally close values, it returns the smaller.
    The larger: Of two equally close values, it returns the larger.
  sample: add closest(values, target)
  clear: prefer the smaller
normalize.method:
  when: normali(s|z)e*|rescale + $numbers|vector|features?|columns?|weights
  unless: text|strings?|names?|emails?|phones?|paths?|urls?|whitespace|unicode
  speaks: min max|z ?scor*|sums? to|add up|unit|0 (to |and )?1|between|range|divid*
  type: terminology
  wrong: 0.7
  cost: high
  ask: How should the {items} be normalized?
  readings:
    Scale to 0..1: It maps the smallest value to 0 and the largest to 1, with (x - min) / (max - min).
    Make them sum to 1: It divides each value by the sum of all values.
    Divide by the largest: It divides each value by the largest value.
  said: [min max, sums? to (1|one), divid* by the $max]
  examples: [{ args: { $numbers|weights: [1, 1, 2] }, gives: [[0, 0, 1], [0.25, 0.25, 0.5], [0.5, 0.5, 1]] }]
  sample: add normalize(values)
  clear: min-max scaling
outlier.rule:
  when: outliers?
  speaks: sd|std*|sigmas?|deviations?|iqr|interquartile|percent*|z|threshold|above|below|beyond|more than|mad
  type: terminology
  wrong: 0.6
  cost: high
  ask: Which {items} count as outliers?
  readings:
    Outside 1.5 times the IQR: An outlier lies more than 1.5 interquartile ranges below the first quartile or above the third.
    Beyond 3 standard deviations: An outlier lies more than 3 standard deviations from the mean.
    Beyond 2 standard deviations: An outlier lies more than 2 standard deviations from the mean.
  sample: add remove_outliers(values)
  clear: use the IQR rule
weighted_average.zero:
  when: weighted $mean
  speaks: zero|0|$empty
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} do when the weights add up to zero?
  readings:
    Raise an error: When the weights add up to 0, it raises an error.
    Return zero: When the weights add up to 0, it returns 0.
    Return None: When the weights add up to 0, it returns None.
  examples: [{ args: { $numbers: [1, 2], weights|ws: [0, 0] }, gives: [ERROR, 0, null] }]
  sample: add weighted_average(values, weights)
  clear: raise if the weights sum to zero
spread.shape:
  when: (value|data|get|calc*|compute|find|list) range(?= ;)|range of (the |a )?(list|values|numbers)
  speaks: minus|difference|subtract*|pair|tuple
  type: output_format
  wrong: 0.65
  cost: medium
  ask: Is the range of the {items} one number or a pair?
  readings:
    Largest minus smallest: It returns the largest value minus the smallest.
    Smallest and largest: It returns a list of the smallest and the largest value.
  examples: [{ args: { $numbers: [3, 9, 4] }, gives: [6, [3, 9]] }]
  sample: add value_range(values)
  clear: max minus min
histogram.edge:
  when: histogram|bucket(s|ize)?|bins
  unless: s3|token|letters?|char*|words?
  speaks: $ends|edges? (go|belong)*|boundar*
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Which bucket gets a value that is exactly on a boundary?
  readings:
    The higher bucket: A value on a boundary goes into the bucket that starts there.
    The lower bucket: A value on a boundary goes into the bucket that ends there.
  sample: add bucketize(values, edges)
  clear: lower edge inclusive
missing.fill:
  when: (fill*|imput*) .. (missing|gaps|$none|blanks|nones|nulls)|fillna
  speaks: with|interpolat*|forward|previous|last|carry*|mean|median|zero|default|fill value
  type: edge_cases
  wrong: 0.6
  cost: high
  ask: What should the missing values be filled with?
  readings:
    The previous value: Each missing value is replaced by the last value before it.
    Zero: Each missing value is replaced by 0.
    The mean: Each missing value is replaced by the mean of the values that are present.
  examples: [{ args: { $numbers: [2, null, 4] }, gives: [[2, 2, 4], [2, 0, 4], [2, 3, 4]] }]
  sample: add fill_missing(values)
  clear: carry the last value forward
threshold.equal:
  when: above|below|over|under|exceed*|pass(ed|ing|es)|filter*|qualif* + threshold|cutoff|limit|minimum|budget|quota|pass mark|min (score|value|price|length|age)|(over|under|above|below) \d+
  speaks: $ends|equal*|at (least|most)|or (more|above|less|below|over|higher|lower)|(greater|less|more) than|at or
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Does a value exactly at the threshold count?
  readings:
    No, strictly beyond: A value equal to the threshold does not count.
    Yes, it counts: A value equal to the threshold counts too.
  said: [strictly, or equal|at or (above|below)]
  words: count*|filter*|numbers|keep|are|how many|scores
  examples:
    - {
        when: count*|how many + above|over|exceed*,
        args: { $numbers: [1, 5, 9], threshold|cutoff|limit: 5 },
        gives: [1, 2],
      }
    - { when: count*|how many + below|under, args: { $numbers: [1, 5, 9], threshold|cutoff|limit: 5 }, gives: [1, 2] }
    - {
        when: filter above|values above,
        args: { $numbers: [1, 5, 9], threshold|cutoff|limit: 5 },
        gives: [[9], [5, 9]],
      }
  sample: add count_above(values, threshold)
  clear: strictly above
top_frequency.shape:
  when: most (common|frequent*|used)|top (n )?(words|tags) + n|k|top
  speaks: counts?|pairs|tuples|dict*|only|just
  type: output_format
  wrong: 0.65
  cost: medium
  ask: Should {name} return the counts as well?
  readings:
    No, just the items: It returns a list of the items alone, the most common first.
    Yes, with their counts: It returns a list of (item, count) pairs, the most common first.
  sample: add top_words(text, n)
  clear: just the words
second_extreme.absent:
  when: (second|2nd) ($max|$min)
  speaks: fewer|less than|at least|only one|$absent|$empty
  type: edge_cases
  wrong: 0.65
  cost: low
  ask: What should {name} do when there is no second value?
  readings:
    Raise an error: When there is no second value, it raises an error.
    Return None: When there is no second value, it returns None.
  words: numbers?|distinct|unique
  examples: [{ args: { $numbers: [5] }, gives: [ERROR, null] }]
  sample: add second_smallest(values)
  clear: None if there are fewer than two
product.empty:
  when: ^(product|multiply( all)?)(?= ;)|product of (a |the |all )?(list|numbers|values) + $numbers
  speaks: $empty
  type: edge_cases
  wrong: 0.2
  cost: medium
  ask: What is the product of an empty list?
  readings:
    One: For an empty list, it returns 1.
    Zero: For an empty list, it returns 0.
  trait: empty
  examples: [{ args: { $numbers: [] }, gives: [1, 0] }]
  sample: add product(numbers)
  clear: 1 when empty
