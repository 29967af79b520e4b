# Lists: searching, positions and windows.
remove.occurrences:
  when: (remove|delete) (an? |the |given )?(item|value|element)
  unless: index|at|position|cart|key|dict*|$dupes|id|dom|page|menu|navbar
  speaks: all|every|first|last|occurrences?|once
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: Should {name} remove every occurrence or only the first?
  readings:
    Every occurrence: It returns the list without any occurrence of the value.
    Only the first: It returns the list without the first occurrence of the value; later ones stay.
  said: [(all|every) occurrences?, first occurrence]
  trait: repeats
  examples: [{ args: { $items: [1, 2, 1], $target: 1 }, gives: [[2], [2, 1]] }]
  sample: add remove_value(items, value)
  clear: all occurrences
  pairs:
    - [
        "write remove_value(items, value) for the undo stack, it is a plain list",
        "write remove_value(items, value) for the undo stack, dropping only the first match",
      ]
    - [
        "I need a way to delete an item from the array of toppings when the user taps it.",
        "I need a way to delete an item from the array of toppings wherever it appears, every copy.",
      ]
  unrelated: ["remove the element with the banner from the page"]
search.absent:
  when: index of|(find|get) (the )?(index|position)|position of|(binary|linear) search
  unless: $max|$min|all|indices|insert*
  speaks: $absent|1
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should {name} do when the value is not there?
  readings:
    Return -1: When the value is not found, it returns -1.
    Return None: When the value is not found, it returns None.
    Raise an error: When the value is not found, it raises an error.
  words: sorted|index|position|first
  examples: [{ args: { $items|sorted (items|list|values): [1, 2, 3], $target: 9 }, gives: [-1, null, ERROR] }]
  sample: add find_index(items, target)
  clear: -1 if it is not found
  pairs:
    - [
        "write binary_search(items, target) for the price table, iterative is fine",
        "write binary_search(items, target) for the price table, giving -1 when not found",
      ]
    - [
        "Get the index of a song in the queue so the player can scroll to it.",
        "Get the index of a song in the queue and throw if it is missing.",
      ]
lookup.absent:
  when: with (the|a) given (id|name|key|email|sku|code)|the first \w+ (that|which|whose)|(find|look ?up|get) (\w+ )?by (id|name|key|email|sku|code)|find (first|user|item|record|product)|first match*|^look ?up
  speaks: $absent|404
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should {name} do when nothing matches?
  readings:
    Return None: When nothing matches, it returns None.
    Raise an error: When nothing matches, it raises an error.
  words: users?|records?|id
  examples: [{ when: by id, args: { $records|products: [], (\w+ )?id: 1 }, gives: [null, ERROR] }]
  sample: add find_by_id(records, id)
  clear: raise if it is missing
  pairs:
    - [
        "write find_by_id(records, id) for the mock server, the data is in memory",
        "write find_by_id(records, id) for the mock server, null when nothing matches",
      ]
    - [
        "Look up products by sku in the loaded price sheet, the till will call this a lot.",
        "Look up products by sku in the loaded price sheet, and raise when there is no match.",
      ]
end_item.empty:
  when: ^(get )?(first|last|head)( (item|element|value))?(?= ;)|(first|last) (item|element) (of|in|from)
  unless: n|k|count
  speaks: $empty|default
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should {name} do with an empty list?
  readings:
    Return None: For an empty list, it returns None.
    Raise an error: For an empty list, it raises an error.
  trait: empty
  examples: [{ args: { $items: [] }, gives: [null, ERROR] }]
  sample: add last_item(items)
  clear: None if empty
  pairs:
    - [
        "write last_item(items) to get the last element of the breadcrumb trail array",
        "write last_item(items) to get the last element of the trail, None if empty",
      ]
    - [
        "Grab the first item from the results and show it in the hero card.",
        "Grab the first item from the results or throw when they are empty.",
      ]
take.too_many:
  when: (first|last|take|take last|tail) n|^(take|tail|take last)(?= ;)
  unless: primes?|fib*|numbers|squares|terms
  speaks: fewer|shorter|more than|larger|exceed*|at most|up to|too
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} do when there are fewer {items} than asked for?
  readings:
    Return them all: When there are fewer items than asked for, it returns all of them.
    Raise an error: When there are fewer items than asked for, it raises an error.
  examples: [{ args: { $items: [1, 2], n|k|count: 5 }, gives: [[1, 2], ERROR] }]
  sample: add last_n(items, n)
  clear: at most n
  pairs:
    - [
        "write last_n(items, n) for the recent activity box, newest is at the end",
        "write last_n(items, n) for the recent activity box, at most n come back",
      ]
    - [
        "Take the first n songs from the queue for the preview on the share page.",
        "Take the first n songs from the queue and raise if there are fewer.",
      ]
position.base:
  when: (line|word|item|row|column) with the given number|nth (item|element|word|line|value|char*|row|column)|^(get )?nth(?= ;)|(item|element|word|line|char*) at (position|n)|get (line|column)
  unless: every
  speaks: $base|index|$firstis
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Does {name} count from 0 or from 1?
  readings:
    From 1: Positions count from 1, so position 1 is the first item.
    From 0: Positions count from 0, so position 1 is the second item.
  said: [$onebased, $zerobased]
  words: sentence|text
  examples:
    - { args: { $items: [10, 20, 30], n|position|pos: 1 }, gives: [10, 20] }
    - { when: word, args: { $text: red green blue, n|position|pos: 1 }, gives: [red, green] }
  sample: add nth_item(items, n)
  clear: 1-based
  pairs:
    - [
        "write nth_word(text, n) for the chat bot commands, words are split on spaces",
        "write nth_word(text, n) for the chat bot commands, where 1 is the first word",
      ]
    - [
        "Let me pull the nth line out of a pasted log from the little debug console.",
        "Let me pull the nth line out of a pasted log counting from zero as arrays do.",
      ]
every_nth.start:
  when: every (nth|n th|other|second|third|kth)
  unless: every (other|second|third) (week|day|month|time)
  speaks: start*|begin*|first|index*|offset
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Does {name} start with the first item?
  readings:
    Yes, from the first: It starts with the first item, at index 0.
    No, from the nth: It starts with the nth item, at index n - 1.
  examples:
    - { when: every (nth|kth), args: { $items: [1, 2, 3, 4, 5, 6], n|k|step: 3 }, gives: [[1, 4], [3, 6]] }
    - { when: every (other|second), args: { $items: [1, 2, 3, 4] }, gives: [[1, 3], [2, 4]] }
  sample: add every_nth(items, n)
  clear: starting with the first
  pairs:
    - [
        "write every_nth(items, n) to thin the chart points, there are about 50k",
        "write every_nth(items, n) to thin the chart points, starting with the first",
      ]
    - [
        "Keep every third frame of the timelapse so that the gif gets smaller.",
        "Keep every third frame of the timelapse beginning at frame number three.",
      ]
  unrelated: ["the build fails every other day, any idea why?"]
window.short:
  when: sliding windows?|^windows|n ?grams?
  unless: $mean|$max|$min|sum|rate
  speaks: shorter|fewer|partial|full|larger|longer|exceed*
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} return when the input is shorter than the window?
  readings:
    Nothing: When the input is shorter than the window, it returns an empty list.
    One short window: When the input is shorter than the window, it returns the whole input as one window.
    Raise an error: When the input is shorter than the window, it raises an error.
  examples: [{ when: windows?, args: { $items: [1, 2], $size: 3 }, gives: [[], [[1, 2]], ERROR] }]
  sample: add sliding_window(items, size)
  clear: full windows only
  pairs:
    - [
        "write sliding_window(items, size) as a generator, it is for the sensor readings",
        "write sliding_window(items, size) as a generator, yielding full windows only",
      ]
    - [
        "Build the ngrams of each search phrase so we can suggest related queries.",
        "Build the ngrams of each search phrase and keep shorter phrases as they are.",
      ]
compact.falsy:
  when: ^compact|$remove (the |all )?(empty|empties|blanks?)|clean list
  unless: lines?|folders?|dir*|files?|spaces?|rows|strings|compact (mode|view|layout)
  speaks: falsy|truthy|zeros?|0|only|$none
  type: terminology
  wrong: 0.4
  cost: high
  ask: Which {items} count as empty?
  readings:
    None and empty strings: It removes None and empty strings, and keeps 0 and False.
    Everything falsy: It removes every falsy value, including None, empty strings, 0 and False.
    Only None: It removes only None, and keeps empty strings, 0 and False.
  said: [null, falsy, only (none|null)]
  words: entries
  examples:
    - { args: { $items: [1, 0, "", null] }, gives: [[1, 0], [1], [1, 0, ""]] }
    - { args: { $dict: { a: 0, b: "", c: null } }, gives: [{ a: 0 }, {}, { a: 0, b: "" }] }
  sample: add remove_empty(items)
  clear: anything falsy
  pairs:
    - [
        "write remove_empty(items) for the form payload, it comes from react state",
        "write remove_empty(items) for the form payload, anything falsy should go",
      ]
    - [
        "Strip the blanks from this array of survey answers before we chart them.",
        "Strip the blanks from this array of survey answers but keep the zeros.",
      ]
  unrelated: ["compact mode needs a smaller font in the sidebar"]
