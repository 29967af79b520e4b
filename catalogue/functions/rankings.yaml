# Ranks, ties, buckets and thresholds.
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
  pairs:
    - [
        "write top_n(scores, n) for the weekly email, scores are integers",
        "write top_n(scores, n) for the weekly email, including anyone tied",
      ]
    - [
        "Show the top 10 sellers on the wall display in the sales office downstairs.",
        "Show the top 10 sellers on the wall display and cut it at exactly ten.",
      ]
rank.ties:
  when: ranks?|ranking*|standings
  unless: matrix|card|suit|page rank|nearest rank|seo|google|tensor|military|gpu|mpi
  speaks: $tie|dense|competition|share*|1 1 (2|3)|1 2 2 (3|4)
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
  pairs:
    - [
        "write rank_scores(scores) for the swim meet, higher is better here",
        "write rank_scores(scores) for the swim meet, going 1, 1, 3 on a draw",
      ]
    - [
        "Give every team a rank in the league table based on the points column.",
        "Give every team a rank in the league table with tied teams sharing a place.",
      ]
  unrelated: ["how do we rank higher on google for our docs?"]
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
  pairs:
    - [
        "write find_winner(votes) for the lunch poll, votes are restaurant names",
        "write find_winner(votes) for the lunch poll, None on a draw",
      ]
    - [
        "Pick the cheapest courier for each parcel from the quotes we get back.",
        "Pick the cheapest courier for each parcel and take the first if prices tie.",
      ]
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
  pairs:
    - [
        "write longest_word(sentence) for the typing game, input is english",
        "write longest_word(sentence) for the typing game, the first one on a tie",
      ]
    - [
        "Find the shortest name in the roster so I can test the badge layout.",
        "Find the shortest name in the roster and list them all if several match.",
      ]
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
  pairs:
    - [
        "write closest(values, target) for the zoom slider, values are presets",
        "write closest(values, target) for the zoom slider, preferring the smaller",
      ]
    - [
        "Snap the entered weight to the closest plate size that we have in the gym.",
        "Snap the entered weight to the closest plate size going higher when it is halfway.",
      ]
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
  pairs:
    - [
        "write normalize(values) for the radar chart, they are positive floats",
        "write normalize(values) for the radar chart, with min-max scaling",
      ]
    - [
        "Normalise the weights before we draw from them, they come from a config file.",
        "Normalise the weights before we draw from them, so that they add up to one.",
      ]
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
  pairs:
    - [
        "write remove_outliers(values) for the timing data, a few runs look silly",
        "write remove_outliers(values) for the timing data, using the IQR rule",
      ]
    - [
        "Drop the outliers from the rent figures before you draw the histogram.",
        "Drop the outliers from the rent figures meaning beyond three standard deviations.",
      ]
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
  pairs:
    - [
        "write weighted_average(values, weights) for grades, both are lists",
        "write weighted_average(values, weights) for grades, raise if weights sum to zero",
      ]
    - [
        "Compute the weighted mean price by volume for each trading day in the file.",
        "Compute the weighted mean price by volume and give 0 on days with no volume.",
      ]
spread.shape:
  when: (value|data|get|calc*|compute|find|list) range(?= ;)|range of (the |a )?(list|values|numbers)
  unless: slider|date range|ip range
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
  pairs:
    - [
        "write value_range(values) to get the range of the values, they are floats",
        "write value_range(values) to get the range of the values, as max minus min",
      ]
    - [
        "Show the range of the numbers in each column in the summary under the table.",
        "Show the range of the numbers in each column as a pair of lowest and highest.",
      ]
  unrelated: ["the range of values on the slider should have a bigger font"]
histogram.edge:
  when: histogram|bucket(s|ize)?|bins
  unless: s3|token|letters?|char*|words?|gcs|storage|aws|recycl*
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
  pairs:
    - [
        "write bucketize(values, edges) for the age report, edges are sorted",
        "write bucketize(values, edges) for the age report, lower edge inclusive",
      ]
    - [
        "Put the order totals into bins of fifty so I can see the spread.",
        "Put the order totals into bins of fifty with a boundary value going up.",
      ]
  unrelated: ["make the storage bucket name configurable"]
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
  pairs:
    - [
        "write fill_missing(values) for the rainfall series, it is a plain list",
        "write fill_missing(values) for the rainfall series, carrying the last one forward",
      ]
    - [
        "Fill in the gaps in the daily prices, the chart looks broken on holidays.",
        "Fill in the gaps in the daily prices, by interpolating between neighbours.",
      ]
threshold.equal:
  when: above|below|over|under|exceed*|pass(ed|ing|es)|filter*|qualif* + threshold|cutoff|limit|minimum|budget|quota|pass mark|min (score|value|price|length|age)|(over|under|above|below) \d+
  speaks: $ends|equal*|at (least|most)|or (more|above|less|below|over|higher|lower)|(greater|less|more) than|at or|\d+ (itself|counts|passes)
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
  pairs:
    - [
        "write count_above(values, threshold) for the noise log, values are decibels",
        "write count_above(values, threshold) for the noise log, strictly above",
      ]
    - [
        "Highlight the students who scored over 60 in the results table for parents.",
        "Highlight the students who scored over 60 and treat 60 or more as passing.",
      ]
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
  pairs:
    - [
        "write top_words(text, n) for the speech analyser, text is english",
        "write top_words(text, n) for the speech analyser, with their counts",
      ]
    - [
        "Get the top 5 most common error codes from yesterday's gateway log.",
        "Get the top 5 most common error codes and give me just the codes.",
      ]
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
  pairs:
    - [
        "write second_smallest(values) for the lap times, they are floats",
        "write second_smallest(values) for the lap times, None if fewer than two",
      ]
    - [
        "Show the second highest bid on the lot page under the current leader.",
        "Show the second highest bid on the lot page or a dash if there is only one.",
      ]
product.empty:
  when: ^(product|multiply( all)?)(?= ;)|product of (a |the |all )?(list|numbers|values) + $numbers
  speaks: $empty|(?<!\d )$becomes (0|1)(?! \d)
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
  pairs:
    - [
        "write product(numbers) for the product of a list of odds, they are floats",
        "write product(numbers) for the product of a list of odds, 1 when empty",
      ]
    - [
        "I need the product of the values in the multipliers array for the combo bonus.",
        "I need the product of the values in the multipliers array and 0 if it is empty.",
      ]
