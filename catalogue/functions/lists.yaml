# Lists: duplicates, slices, sets and positions.
duplicate.order:
  when: $dedupe
  unless: $people|rows|records|emails?|files?|char*|letters|$count|is|all unique|has|are|first unique|consecutive|adjacent|id|ids|slug|name|filename|key|by|sorted (list|array)
  speaks: order*|sort*|first|last|stable|a set
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: In what order should {name} return the {items} that remain?
  readings:
    Keep first occurrences: It keeps the first occurrence of each item, in the original order.
    Sorted: It returns the distinct items in ascending order.
    Keep last occurrences: It keeps the last occurrence of each item, in the order of those last occurrences.
  said: [(keep*|preserv*) (the )?first|first seen order, in (sorted|ascending) order, keep* (the )?last]
  trait: repeats
  words: numbers|entries|words|tags|strings|names|copy|$remove|only
  examples:
    - { args: { $numbers|ids: [3, 1, 3, 2, 1] }, gives: [[3, 1, 2], [1, 2, 3], [3, 2, 1]] }
    - { args: { $strings: [c, a, c, b, a] }, gives: [[c, a, b], [a, b, c], [c, b, a]] }
  sample: add remove_duplicates(items) to lists.py
  clear: keep the first of each
duplicate.identity:
  when: $dedupe|(find|merg*|flag|detect) (the |all )?$dupes|$dupes $people|merg* (the |two )?$people + $people
  unless: $count
  speaks: (same|by|on|matching|share*|identical|equal) (\w+ )?(e ?mails?|ids?|phones?|fields?|keys?)|(same|matching) names?|$dupes (by|on)|dedup* (\w+ )?(by|on)|exact*|identical|key|accounts?|branch|settings|config*|prefer*
  type: comparison_rules
  wrong: 0.9
  cost: high
  ask: When are two {people} duplicates?
  readings:
    Same email, ignoring case: Two rows are duplicates when their emails match, ignoring case; the first one is kept.
    Every field identical: Two rows are duplicates only when every field is identical.
  words: sort* (them )?by name|rows|entries
  examples:
    - when: $dedupe
      args: { rows|records|$people: [{ name: Ann, email: A@x.org }, { name: Ann, email: a@x.org }] }
      gives:
        - [{ name: Ann, email: A@x.org }]
        - [{ name: Ann, email: A@x.org }, { name: Ann, email: a@x.org }]
  sample: "add merge_contacts(rows) to contacts.py: drop duplicates, sort by name"
  clear: rows with the same email are one contact
duplicate.survivor:
  when: $dedupe|index by|key by + key|by|id|field|rows|records
  unless: $people|$count|sort* by
  speaks: first|last|latest|newest|oldest|earliest|recent|exact*|identical|wins?
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: Which record should {name} keep when several have the same key?
  readings:
    The first: Of several records with the same key, it keeps the first.
    The last: Of several records with the same key, it keeps the last.
  said: [keep* (the )?first|first( one)? wins, keep* (the )?last|last( one)? wins]
  examples:
    - when: $dedupe + by id
      args: { $records: [{ id: 1, v: a }, { id: 1, v: b }] }
      gives: [[{ id: 1, v: a }], [{ id: 1, v: b }]]
  sample: add dedupe_by_id(records)
  clear: the last one wins
duplicate.case:
  when: $dedupe + e ?mails|names|tags|words|strings|usernames|addresses|labels
  unless: $people|$count
  speaks: $case|exact*
  type: comparison_rules
  wrong: 0.55
  cost: high
  ask: Are two {items} duplicates when they differ only in case?
  readings:
    No, case matters: Strings that differ in case are different, and both are kept.
    Yes, ignore case: Strings that differ only in case are duplicates; the first spelling is kept.
  said: [$bycase, $nocase]
  words: (keep|keeping|preserv*) (the |their )?(original )?order
  examples:
    - { args: { emails|addresses: [Ann@x.org, ann@x.org] }, gives: [[Ann@x.org, ann@x.org], [Ann@x.org]] }
    - { args: { $strings|usernames: [Ann, ann] }, gives: [[Ann, ann], [Ann]] }
  sample: add unique_tags(tags)
  clear: ignoring case
duplicate.report:
  when: (items|values|elements|numbers) that (appear|occur) more than once|(find|get|list|return*) (the |all )?$dupes|^$dupes(?= ;)
  unless: files?|$people|first
  speaks: (?<!than )once|each|every|unique|distinct|set
  type: collection_semantics
  wrong: 0.65
  cost: medium
  ask: How often should {name} list an item that occurs three times?
  readings:
    Once: It lists each repeated item once.
    Each extra copy: It lists every occurrence of an item after its first.
  words: numbers
  examples: [{ args: { $numbers: [7, 7, 7, 2] }, gives: [[7], [7, 7]] }]
  sample: add find_duplicates(items)
  clear: each listed once
chunk.remainder:
  when: $chunk
  unless: parts|evenly|text|stream|file|norm|overlap*|(in|a|per) batch(es)?
  speaks: last|final|remain*|left ?over*|shorter|smaller|pad*|partial|incomplete|at most|up to
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should {name} do with a last chunk that is not full?
  readings:
    Keep it, shorter: The last chunk is kept even when it is shorter than the others.
    Drop it: A last chunk that is not full is dropped.
    Pad it with None: A last chunk that is not full is padded with None.
  said:
    [
      (last|final) .. (may|can) be (shorter|smaller),
      (drop*|discard*) .. (last|incomplete|partial|remainder),
      pad* .. (none|null),
    ]
  words: split*|break*|divid*|size|fixed|pieces|sublists|groups|up|length|consecutive
  examples:
    - args: { $things: [1, 2, 3, 4, 5], $size: 2 }
      gives: [[[1, 2], [3, 4], [5]], [[1, 2], [3, 4]], [[1, 2], [3, 4], [5, null]]]
  sample: add chunk(items, size)
  clear: the last may be shorter
split.uneven:
  when: (split|divid|partition)* .. (parts|evenly|half|halves|in two)|split (list|into)|halve
  unless: bill|cost|$money|cents|total|text|string|chunks?|size
  speaks: extra|remain*|left ?over*|odd|longer|larger|middle
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: Which part gets the extra item when the {items} do not divide evenly?
  readings:
    The earlier parts: When the items do not divide evenly, the earlier parts get one extra item each.
    The last part: When the items do not divide evenly, the last part gets all the extra items.
  words: equal|into|n
  examples: [{ args: { $things: [1, 2, 3, 4, 5], n|parts|k: 2 }, gives: [[[1, 2, 3], [4, 5]], [[1, 2], [3, 4, 5]]] }]
  sample: add split_into_parts(items, n)
  clear: extra items go first
flatten.depth:
  when: flatten*
  unless: dict*|objects?|obj|json|keys|config|d|list of lists|matrix|2d
  speaks: deep*|depth|levels?|recursi*|arbitrar*|fully|complete*|shallow
  type: behavior
  wrong: 0.55
  cost: high
  ask: How deep should {name} flatten?
  readings:
    All levels: It flattens nested lists at every depth, recursively.
    One level only: It flattens one level only, and deeper lists stay as they are.
  said: [any depth|recursively|all levels|arbitrar*, (one|1|single) level|shallow]
  words: nested|flat|single
  examples: [{ args: { $items|nested|lists: [[1], [2, [3]]] }, gives: [[1, 2, 3], [1, 2, [3]]] }]
  sample: add flatten(items)
  clear: one level
rotate.direction:
  when: rotat* + $items|$text|k|n|steps
  unless: matrix|grid|image|logs?|keys?|point|degrees|angle|cipher|letters
  speaks: left|right|front|end|forward*|backward*
  type: behavior
  wrong: 0.7
  cost: high
  ask: Which way should {name} rotate?
  readings:
    To the right: It rotates to the right, so the last items move to the front.
    To the left: It rotates to the left, so the first items move to the end.
  said: [right, left]
  words: by|positions?|places|steps
  examples:
    - { args: { $items: [1, 2, 3, 4], k|n|steps|shift|positions|count|by: 1 }, gives: [[4, 1, 2, 3], [2, 3, 4, 1]] }
    - { args: { $text: abcd, k|n|steps|shift|positions|count|by: 1 }, gives: [dabc, bcda] }
  sample: add rotate(items, k)
  clear: to the left
rotate.matrix:
  when: rotat* + matrix|grid|board
  speaks: clockwise|counterclockwise|anticlockwise|left|right|cw|ccw|180
  type: behavior
  wrong: 0.65
  cost: medium
  ask: Which way should {name} turn the grid?
  readings:
    Clockwise: It rotates the grid 90 degrees clockwise.
    Counter-clockwise: It rotates the grid 90 degrees counter-clockwise.
  words: 90|degrees|by
  examples: [{ args: { matrix|grid|board|m: [[1, 2], [3, 4]] }, gives: [[[3, 1], [4, 2]], [[2, 4], [1, 3]]] }]
  sample: add rotate_matrix(matrix)
  clear: clockwise
interleave.uneven:
  when: interleav*|interweav*|alternat(e|ing) .. (lists|items|elements)
  speaks: longer|shorter|shortest|left ?over*|remain*|rest|length*|uneven|extra
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What should {name} do when one list is longer?
  readings:
    Append the rest: When one list is longer, its remaining items are added at the end.
    Stop at the shorter: It stops at the end of the shorter list and drops the rest.
    Raise an error: It raises an error when the lists differ in length.
  words: two
  examples: [{ args: { $first: [1, 2, 3], $second: [9] }, gives: [[1, 9, 2, 3], [1, 9], ERROR] }]
  sample: add interleave(a, b)
  clear: stop at the shorter one
zip.uneven:
  when: zip( (lists|dicts?|to dict|with))?(?= ;)|pair up|dot product|element ?wise|add (lists|vectors)|lists to dict|(dict|object) from .. (lists|keys)|hamming
  unless: files?|archive|folder|code|path
  speaks: longer|shorter|shortest|length*|uneven|extra|same size|mismatch*
  type: edge_cases
  wrong: 0.65
  cost: medium
  ask: What should {name} do when the two inputs differ in length?
  readings:
    Raise an error: It raises an error when the two inputs differ in length.
    Stop at the shorter: It stops at the end of the shorter input and ignores the rest.
  words: two|vectors|builds?|dict|distance|strings
  examples:
    - { when: dict*|object, args: { keys: [a, b], values: [1] }, gives: [ERROR, { a: 1 }] }
    - { when: dot product, args: { $first|u: [2, 3], $second|v: [4] }, gives: [ERROR, 8] }
    - { when: hamming, args: { $first: abc, $second: ax }, gives: [ERROR, 1] }
  sample: add dot_product(a, b)
  clear: raise on different lengths
intersection.repeats:
  when: intersect*|(common|shared) (items|elements|values)|in both( lists)?|in common|^(find )?common(?= ;)
  unless: intervals?|ranges?|lines?|rect*|segments?|sets?
  speaks: $dupes|unique|distinct|once|multiset|dedup*
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: Should an item that both lists hold twice appear once or twice?
  readings:
    Once: Each common item appears once, in the order of the first list.
    Twice: A common item appears as many times as it is in both lists, in the order of the first list.
  said: [(no|without) $dupes|unique|distinct, multiset]
  trait: repeats
  words: two|are|appear*
  examples: [{ args: { $first: [1, 1, 2, 3], $second: [1, 1, 2] }, gives: [[1, 2], [1, 1, 2]] }]
  sample: add common_items(a, b)
  clear: no duplicates
difference.sides:
  when: (list|array) diff*|diff* (lists|arrays)|^difference|difference (of|between) (two |the )?(lists|arrays)
  unless: dates?|days|time|numbers|percent*|max|min|squares?
  speaks: not in|but not|symmetric|either|only in|missing from|minus
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: Should {name} also return the items that only the second list has?
  readings:
    No, first list only: It returns the items of the first list that are not in the second, in order.
    Yes, from both sides: It returns the items only in the first list, followed by the items only in the second.
  said: [null, symmetric]
  words: two
  examples: [{ args: { $first: [1, 2], $second: [2, 3] }, gives: [[1], [1, 3]] }]
  sample: add difference(a, b)
  clear: symmetric
subtract.copies:
  when: subtract* + lists?|arrays?
  speaks: $dupes|occurrences?|once|multisets?|cop(y|ies)|element ?wise|each
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: Should an item in the second list remove one matching item or all of them?
  readings:
    All of them: An item in the second list removes every equal item from the first.
    Only one: Each item in the second list removes one equal item from the first.
  sample: add subtract_lists(a, b)
  clear: treat them as multisets
merge_lists.repeats:
  when: $merge|union + (two |sorted )?(lists|arrays)|list ?1|^union|sorted
  unless: dict*|intervals?|ranges?|$people|objects?|merge sort
  speaks: $dupes|unique|distinct|once|dedup*|concat*
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: Should an item that is in both lists appear once or twice?
  readings:
    Twice, keep everything: Every item of both lists is kept, including duplicates.
    Once: An item that is in both lists appears only once.
  said: [keep* $dupes, (no|without) $dupes]
  words: one|single
  examples: [{ args: { $first: [1, 2], $second: [2, 3] }, gives: [[1, 2, 2, 3], [1, 2, 3]] }]
  sample: add merge_lists(a, b)
  clear: without duplicates
remove.occurrences:
  when: (remove|delete) (an? |the |given )?(item|value|element)
  unless: index|at|position|cart|key|dict*|$dupes|id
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
position.base:
  when: (line|word|item|row|column) with the given number|nth (item|element|word|line|value|char*|row|column)|^(get )?nth(?= ;)|(item|element|word|line|char*) at (position|n)|get (line|column)
  unless: every
  speaks: $base|index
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
every_nth.start:
  when: every (nth|n th|other|second|third|kth)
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
compact.falsy:
  when: ^compact|$remove (the |all )?(empty|empties|blanks?)|clean list
  unless: lines?|folders?|dir*|files?|spaces?|rows|strings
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
positive.zero:
  when: (count|filter|keep|only|get|is) (the )?positives?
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
half.odd:
  when: (first|second|left|right|last) half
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
position.result_base:
  when: ^(get |find )?(position|place)(?= ;| of| in)|(place|position) in (the|a) (queue|line|list|ranking|alphabet)|(line|row|column) numbers? (of|where|on which|that)
  unless: index
  speaks: $base|first .. is (0|1)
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
