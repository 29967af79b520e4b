# Lists: shuffling, checks and halves.
list.mutation:
  when: shuffle*|^(reverse|swap|insert|move) (list|items?|array|elements)
  speaks: in ?place|new|copy|mutat*|modif*|original|returns?
  type: behavior
  wrong: 0.2
  cost: medium
  ask: Should {name} change the list itself or return a new one?
  readings:
    Return a new list: It returns a new list and leaves the input unchanged.
    Change it in place: It changes the given list in place.
  said: [(a )?new (list|array)|a copy, in ?place]
  sample: add shuffle(items)
  clear: in place
  pairs:
    - [
        "write shuffle(cards) for the solitaire game, fisher yates is fine",
        "write shuffle(cards) for the solitaire game, doing it in place",
      ]
    - [
        "Shuffle the quiz answers before showing them, people keep memorising the letters.",
        "Shuffle the quiz answers before showing them, working on a copy of the array.",
      ]
sample.replacement:
  when: random (sample|items|elements|subset)|(pick|choose|draw|sample) .. random*|pick random
  speaks: replacement|$dupes|distinct|unique|twice|once|one|an? random
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: May {name} pick the same item more than once?
  readings:
    No, each at most once: Each item is picked at most once.
    Yes, repeats are allowed: The same item may be picked more than once.
  sample: add pick_random(items, n)
  clear: without replacement
  pairs:
    - [
        "write pick_random(items, n) for the raffle, there are about 300 tickets",
        "write pick_random(items, n) for the raffle, without replacement",
      ]
    - [
        "Choose five questions at random from the bank for the daily practice round.",
        "Choose five questions at random from the bank and it is fine to get one twice.",
      ]
list_equality.order:
  when: (lists?|arrays?) (are )?(equal|match)|same (items|elements)|compare (two )?(lists|arrays)|equal (lists|arrays)
  speaks: order*|position*|sort*
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Are two lists equal when they hold the same items in a different order?
  readings:
    No, order matters: Two lists are equal only when their items are in the same order.
    Yes, ignore order: Two lists are equal when they hold the same items in any order.
  words: two|check*|whether|if|have|has|are
  examples: [{ when: equal|same|match, args: { $first: [1, 2], $second: [2, 1] }, gives: [false, true] }]
  sample: add lists_equal(a, b)
  clear: in any order
  pairs:
    - [
        "write lists_equal(a, b) for the test helpers, they hold plain strings",
        "write lists_equal(a, b) for the test helpers, in any order is fine",
      ]
    - [
        "Check whether the two carts hold the same items before we skip the save.",
        "Check whether the two carts hold the same items at the very same positions.",
      ]
sorted_check.equal:
  when: is (sorted|increasing|ascending|decreasing|descending|monotonic)
  speaks: strict*|equal|non (de|in)creasing|$dupes|ties?
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Does {name} allow equal neighbours?
  readings:
    Yes, equal is fine: Equal neighbouring values are allowed.
    No, strictly: Equal neighbouring values make it return False.
  said: [non (de|in)creasing, strictly]
  trait: repeats
  words: check*|whether|if|order|ascending|tells?
  examples:
    - { when: is (decreasing|descending), args: { $numbers: [3, 2, 2] }, gives: [true, false] }
    - { args: { $numbers: [1, 2, 2] }, gives: [true, false] }
  sample: add is_increasing(values)
  clear: strictly
  pairs:
    - [
        "write is_increasing(values) for the meter readings, they are all floats",
        "write is_increasing(values) for the meter readings, strictly, please",
      ]
    - [
        "Check that the column of timestamps is sorted before the import goes ahead.",
        "Check that the column of timestamps is sorted where equal neighbours are fine.",
      ]
group.consecutive:
  when: group (equal|same|identical|$dupes|items|values)
  unless: by
  speaks: consecutive|adjacent|runs?|anywhere|neighbo*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Should {name} group equal {items} that are not next to each other?
  readings:
    Yes, wherever they are: Equal items go into one group wherever they are in the list.
    No, only neighbours: Only equal items that are next to each other form a group.
  sample: add group_equal(items)
  clear: consecutive ones only
  pairs:
    - [
        "write group_equal(items) for the dice log, it should give nested lists",
        "write group_equal(items) for the dice log, only consecutive runs",
      ]
    - [
        "Group identical status codes from the ping history so the report is shorter.",
        "Group identical status codes from the ping history even when they are not adjacent.",
      ]
transpose.ragged:
  when: transpos*
  unless: chord|notes?|music
  speaks: ragged|jagged|length*|rectangular|square|uneven|pad*
  type: edge_cases
  wrong: 0.45
  cost: low
  ask: What should {name} do with rows of different lengths?
  readings:
    Raise an error: It raises an error when the rows differ in length.
    Cut to the shortest: Longer rows are cut to the length of the shortest.
    Pad with None: Shorter rows are padded with None.
  examples: [{ args: { matrix|rows|grid: [[1, 2], [3]] }, gives: [ERROR, [[1, 3]], [[1, 3], [2, null]]] }]
  sample: add transpose(matrix)
  clear: it is always rectangular
  pairs:
    - [
        "write transpose(rows) for the csv viewer, no numpy in this project",
        "write transpose(rows) for the csv viewer, padding short rows with None",
      ]
    - [
        "Transpose the pasted table so months run across, finance prefers it that way.",
        "Transpose the pasted table so months run across, it is always rectangular.",
      ]
input.empty:
  when: (handl*|deal* with|cope* with|guard* against) (an? |the )?empty
  speaks: return*|$error|default|zero|0|$none|by \w+ing|skip*
  type: edge_cases
  wrong: 0.8
  cost: high
  ask: What should {name} do with empty input?
  readings:
    Raise an error: For empty input, it raises an error with a clear message.
    Return None: For empty input, it returns None.
    Return zero: For empty input, it returns 0.
  words: gracefully|properly|update|change
  examples: [{ args: { $numbers: [] }, gives: [ERROR, null, 0] }]
  sample: make summarize(values) handle an empty list
  clear: return None
  pairs:
    - [
        "make summarize(values) handle an empty list, it came up in staging today",
        "make summarize(values) handle an empty list, it should return None then",
      ]
    - [
        "The stats panel needs to cope with an empty week, new accounts hit that a lot.",
        "The stats panel needs to cope with an empty week, just show zero for those.",
      ]
positive.zero:
  when: (count|filter|keep|only|get|is) (the )?positives?
  unless: feedback|reviews?|tone
  speaks: zero|0|strict*|negative
  type: comparison_rules
  wrong: 0.65
  cost: low
  ask: Does zero count as positive?
  readings:
    No, above zero only: Zero does not count as positive.
    Yes, zero too: Zero counts as positive.
  words: numbers?
  examples:
    - { when: count, args: { $numbers: [-1, 0, 2] }, gives: [1, 2] }
    - { when: filter|keep|only|get, args: { $numbers: [-1, 0, 2] }, gives: [[2], [0, 2]] }
  sample: add count_positives(numbers)
  clear: zero is not positive
  pairs:
    - [
        "write count_positives(numbers) for the balance report, they are all floats",
        "write count_positives(numbers) for the balance report, zero does not count",
      ]
    - [
        "Keep the positive readings from the scale and pass them on to the chart.",
        "Keep the positive readings from the scale along with any that are 0.",
      ]
  unrelated: ["keep the positive tone in the onboarding copy"]
pair_sum.result:
  when: two sum|(find )?pair (with|that) (sum*|add*)|find pair
  speaks: ind(ex|ices|exes)|positions?|values|the numbers|true|whether|bool*
  type: output_format
  wrong: 0.6
  cost: medium
  ask: Should {name} return the two positions or the two values?
  readings:
    Their indices: It returns a list of the two indices, counting from 0.
    The values: It returns a list of the two values.
  examples: [{ args: { nums|numbers|arr: [4, 9, 6], target|total: 10 }, gives: [[0, 2], [4, 6]] }]
  sample: add two_sum(nums, target)
  clear: return their indices
  pairs:
    - [
        "write two_sum(nums, target) in linear time, I am practising for interviews",
        "write two_sum(nums, target) in linear time, returning the two indices",
      ]
    - [
        "Find a pair that adds up to the gift card balance among these book prices.",
        "Find a pair that adds up to the gift card balance and give me their positions.",
      ]
first_unique.absent:
  when: first (unique|non ?repeat*|$dupes)
  speaks: $absent|1|empty
  type: edge_cases
  wrong: 0.55
  cost: high
  ask: What should {name} do when there is none?
  readings:
    Return None: When there is no such item, it returns None.
    Raise an error: When there is no such item, it raises an error.
  words: char*|letter|string
  examples:
    - { when: unique|non ?repeat*, args: { $text: aabb }, gives: [null, ERROR] }
    - { when: unique|non ?repeat*, args: { $items: [1, 1] }, gives: [null, ERROR] }
    - { when: first $dupes, args: { $items: [1, 2] }, gives: [null, ERROR] }
  sample: add first_unique_char(text)
  clear: None if there is none
  pairs:
    - [
        "write first_unique_char(text) for the word game, input is plain ascii",
        "write first_unique_char(text) for the word game, None if there is no such",
      ]
    - [
        "Find the first repeated badge in the door log so security can have a look.",
        "Find the first repeated badge in the door log and throw if there isn't one.",
      ]
index.out_of_range:
  when: safe (get|index)|(get|item|element|remove|delete) at + index|idx|i|position
  unless: key|path
  speaks: out of|range|bounds|$absent
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: What should {name} do with an index past the end?
  readings:
    Raise an error: For an index past the end, it raises an error.
    Return None: For an index past the end, it returns None.
  examples: [{ unless: remove|delete, args: { $items: [1, 2], index|idx|i: 5 }, gives: [ERROR, null] }]
  sample: add item_at(items, index)
  clear: None when out of range
  pairs:
    - [
        "write item_at(items, index) for the carousel, slides are a plain array",
        "write item_at(items, index) for the carousel, null when out of range",
      ]
    - [
        "Let me remove at a given index from the todo array when someone swipes a row.",
        "Let me remove at a given index from the todo array and throw if it is out of bounds.",
      ]
middle.even:
  when: middle (item|element|value|char*|letter|word)|^(get |find )?middle(?= ;)
  unless: median
  speaks: even|odd|two middle|middle two|both|left|right|lower|upper
  type: indices_ranges
  wrong: 0.55
  cost: high
  ask: Which is the middle of an even number of {items}?
  readings:
    The later one: With an even count, it returns the second of the two middle items.
    The earlier one: With an even count, it returns the first of the two middle items.
  trait: even
  words: string
  examples:
    - { args: { $items: [10, 20, 30, 40] }, gives: [30, 20] }
    - { args: { $text: abcd }, gives: [c, b] }
  sample: add middle(items)
  clear: the later one if the count is even
  pairs:
    - [
        "write middle_item(items) for the carousel start, slides are an array",
        "write middle_item(items) for the carousel start, the left one if the count is even",
      ]
    - [
        "Pick the middle word of the headline so we can colour it orange.",
        "Pick the middle word of the headline and the later of two middle ones.",
      ]
half.odd:
  when: (first|second|left|right|last) half
  unless: half of (the )?(year|month|game|match|\d+)
  speaks: odd|middle|extra|round*
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Which half gets the middle one of an odd number of {items}?
  readings:
    The second half: With an odd count, the middle item belongs to the second half.
    The first half: With an odd count, the middle item belongs to the first half.
  words: half
  examples:
    - { when: (first|left) half, args: { $items: [1, 2, 3] }, gives: [[1], [1, 2]] }
    - { when: (second|right|last) half, args: { $items: [1, 2, 3] }, gives: [[2, 3], [3]] }
  sample: add first_half(items)
  clear: with the middle one
  pairs:
    - [
        "write first_half(items) for the two column layout, items are links",
        "write first_half(items) for the two column layout, the middle one goes with it",
      ]
    - [
        "Send the second half of the list to the other reviewer, she is back on Monday.",
        "Send the second half of the list to the other reviewer, including any odd one out.",
      ]
  unrelated: ["update the roadmap for the second half of the year"]
position.result_base:
  when: ^(get |find )?(position|place)(?= ;| of| in)|(place|position) in (the|a) (queue|line|list|ranking|alphabet)|(line|row|column) numbers? (of|where|on which|that)
  unless: index|css|absolute|sticky|cursor
  speaks: $base|first .. is (0|1)|$firstis|front is (0|1)
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Does {name} count from 0 or from 1?
  readings:
    From 1: The first position is 1.
    From 0: The first position is 0.
  said: [$onebased, $zerobased]
  words: queue|line|someones
  examples: [{ args: { $strings|queue: [a, b], $target|name: b }, gives: [2, 1] }]
  sample: add position(queue, name)
  clear: counting from 1
  pairs:
    - [
        "write position(queue, name) to give a place in the queue, names are strings",
        "write position(queue, name) to give a place in the queue, counting from 1",
      ]
    - [
        "Tell people their position in the line on the waiting page after signup.",
        "Tell people their position in the line where the person in front is 0.",
      ]
  unrelated: ["position of the tooltip is off because of the sticky header"]
