# Collections: groups, set operations and repeated items.
group.duplicates_result:
  when: group* (the |all |any |together )?$dupes|$dupes .. grouped|cluster* (the )?$dupes
  speaks: (lists?|arrays?) of|sublists|nested|counts?|how many|one (row|entry|record|line|item)|collaps*|merg*|sum*|next to|adjacent|side by side|keep* (all|every|one)
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: What should grouping the {duplicates|repeats} produce?
  readings:
    A list for each group: Each set of duplicates becomes a list of its own, and every item is kept.
    One item with a count: Each set of duplicates becomes one item with a count.
    One list, side by side: The result is one flat list, with duplicates next to each other.
  said: [(lists?|arrays?) of (lists|arrays|groups), with (a|its|their) counts?, next to each other|side by side]
  examples: [{ args: { $numbers: [7, 3, 7] }, gives: [[[7, 7], [3]], [[7, 2], [3, 1]], [7, 7, 3]] }]
  sample: add group_duplicates(items)
  clear: as a list of lists
  pairs:
    - [
        "write group_duplicates(items) for the receipt scanner, items are plain strings",
        "write group_duplicates(items) for the receipt scanner, returning a list of lists",
      ]
    - [
        "Group the repeated alerts in the feed, it is hard to read at night.",
        "Group the repeated alerts in the feed into one row with a count.",
      ]
group.result_shape:
  when: group (\w+ ){0,2}by
  unless: sql|select|query|$dupes|sum|total|$count|$mean
  speaks: dict*|map*|objects?|(lists?|arrays?) of|pairs|tuples|keyed|sections?|head(er|ing)s?
  type: output_format
  wrong: 0.25
  cost: medium
  ask: In what shape should {name} return the groups?
  readings:
    A dictionary of lists: It returns a dictionary from each key to the list of its items.
    A list of lists: It returns a list of the groups, without their keys.
    Key and items pairs: It returns a list of pairs, each a key and the list of its items.
  sample: add group_by_owner(tasks)
  clear: as a dict of lists
  pairs:
    - [
        "write group_by_owner(tasks) for the standup bot, every task has one",
        "write group_by_owner(tasks) for the standup bot, returning a dict of lists",
      ]
    - [
        "Group the songs by album so the other screen can use them.",
        "Group the songs by album into an array of pairs, album and songs.",
      ]
  unrelated: ["why does this sql query need a group by?"]
group.order:
  when: group (\w+ ){0,2}by + list*|show*|print*|display*|report|sections?|render*
  unless: sql|select|query
  speaks: order*|sort*|alphabeti*|first|largest|biggest|a (to )?z|chronolog*
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: In what order should the groups come?
  readings:
    As first seen: The groups come in the order in which their first items appear.
    Sorted by key: The groups are sorted by their keys.
    Largest first: The group with the most items comes first.
  said: [first seen, sorted by key|groups .. alphabeti*, (largest|biggest) (groups? )?first]
  sample: group the tasks by owner and print them
  clear: largest group first
  pairs:
    - [
        "write group_by_aisle(items) to print the shopping list, it is plain text",
        "write group_by_aisle(items) to print the shopping list, aisles sorted by number",
      ]
    - [
        "Group the bugs by component and show them on the triage page.",
        "Group the bugs by component and show the biggest pile on top.",
      ]
group.singletons:
  when: group* (the |all )?(anagrams|similar|matching|identical)|$dupes (groups|clusters|sets)|(groups|clusters|sets) of $dupes
  speaks: singles?|singletons?|alone|own|only|two or more|more than one|at least|unmatched
  type: collection_semantics
  wrong: 0.35
  cost: medium
  ask: Should an item that matches nothing else get a group of its own?
  readings:
    Yes, a group of one: An item that matches nothing else forms a group of one.
    No, leave it out: Only groups of two or more items are returned.
  examples: [{ when: anagrams, args: { $strings: [on, no, up] }, gives: [[[on, no], [up]], [[on, no]]] }]
  sample: add group_anagrams(words)
  clear: only groups of two or more
  pairs:
    - [
        "write group_anagrams(words) for the puzzle maker, all are lower case",
        "write group_anagrams(words) for the puzzle maker, leaving out the singletons",
      ]
    - [
        "Group similar photos together for the clean up screen in the app.",
        "Group similar photos together, and give each loner a group of its own.",
      ]
duplicate.adjacent:
  when: (collaps*|squeez*|squash*|suppress*) (the |any )?($dupes|identical)|^uniq(?= ;)
  unless: commits?|spaces|white ?space|slashes
  speaks: consecutive|adjacent|in a row|runs?|anywhere|neighbo*|back to back|next to|global*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Should {name} also drop a repeat that is not next to its twin?
  readings:
    No, neighbours only: Only a repeat that directly follows an equal item is dropped.
    Yes, anywhere: Every repeat of an earlier item is dropped, wherever it is.
  said: [consecutive|adjacent|in a row, anywhere]
  examples: [{ args: { $numbers: [1, 1, 2, 1] }, gives: [[1, 2, 1], [1, 2]] }]
  sample: add collapse_repeats(items)
  clear: consecutive ones only
  pairs:
    - [
        "write collapse_repeats(items) for the page history, items are urls",
        "write collapse_repeats(items) for the page history, consecutive ones only",
      ]
    - [
        "Suppress identical lines in the console output, it scrolls too fast.",
        "Suppress identical lines in the console output, anywhere in the session.",
      ]
  unrelated: ["squash the duplicate commits before opening the pull request"]
duplicate.nested:
  when: $dedupe + (list|array) of (lists|pairs|tuples)|pairs|edges|sublists
  unless: $count|key value
  speaks: (un)?directed|(un)?ordered|either (order|way)|revers*|swapp*|order (matters|within|inside)|exact*|mirror*
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Are [1, 2] and [2, 1] duplicates?
  readings:
    No, order matters: Pairs with the same members in a different order are different.
    Yes, the same: Pairs with the same members are duplicates in any order; the first is kept.
  said: [directed|order matters, undirected|unordered]
  examples: [{ args: { pairs|edges: [[1, 2], [2, 1]] }, gives: [[[1, 2], [2, 1]], [[1, 2]]] }]
  sample: add unique_pairs(pairs)
  clear: they are unordered
  pairs:
    - [
        "write unique_edges(edges) for the friend graph, they are tuples of ids",
        "write unique_edges(edges) for the friend graph, which is an undirected one",
      ]
    - [
        "Remove duplicates from the pairs of teams in the fixture list.",
        "Remove duplicates from the pairs of teams, but a reversed pair is different.",
      ]
union.order:
  when: ^union|union of|(list|array) union
  unless: types?|sql|select|sets?|intervals?|ranges?|find|polygons?|shapes|credit|european
  speaks: order*|sort*|first|followed|ascending|append*
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: In what order should {name} return the union?
  readings:
    As first seen: The items of the first list come in order, followed by the new items of the second.
    Sorted: The items of the union are in ascending order.
  said: [first seen, in (sorted|ascending) order]
  words: two
  examples: [{ args: { $first: [3, 1], $second: [2] }, gives: [[3, 1, 2], [1, 2, 3]] }]
  sample: add union(a, b)
  clear: in sorted order
  pairs:
    - [
        "write list_union(a, b) for the tag filters, both are arrays of strings",
        "write list_union(a, b) for the tag filters, in first seen order",
      ]
    - [
        "Take the union of the two column lists for the export header.",
        "Take the union of the two column lists and sort it alphabetically.",
      ]
  unrelated: ["make the status a union of string literal types"]
intersection.order:
  when: intersect*|(common|shared) (items|elements|values)|in both lists
  unless: intervals?|ranges?|lines?|rect*|segments?|sets?|observer|types?|roads?|most common
  speaks: order*|sort*|ascending|alphabeti*|how many|count
  type: ordering_atomicity
  wrong: 0.3
  cost: medium
  ask: In what order should {name} return the {items} that both lists hold?
  readings:
    As in the first list: The common items come in the order of the first list.
    Sorted: The common items come in ascending order.
  said: [order of (the )?first, in (sorted|ascending) order]
  words: two
  examples: [{ args: { $first: [3, 1, 2], $second: [1, 3] }, gives: [[3, 1], [1, 3]] }]
  sample: add intersect(a, b)
  clear: in sorted order
  pairs:
    - [
        "write intersect(a, b) for the skills matcher, both are arrays",
        "write intersect(a, b) for the skills matcher, in the order of a",
      ]
    - [
        "Show the films that are in both lists on the movie night page.",
        "Show the films that are in both lists, alphabetically by their title.",
      ]
  unrelated: ["use an intersection observer for the infinite scroll"]
subset.repeats:
  when: is (a )?(subset|superset)|contains all|has all|can (make|spell|craft)
  unless: sets|permissions|roles|keys|can make (a|an|the|it|this|that)
  speaks: $dupes|multisets?|as sets|counts?|quantit*|once|twice|cop(y|ies)|distinct|unique|reus*
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Must an item that is needed twice also be there twice?
  readings:
    No, once is enough: Repeats are ignored, so one copy of an item covers any number.
    Yes, copies count: An item must be there at least as many times as it is needed.
  said: [as sets|ignor* $dupes, multisets?]
  examples: [{ when: subset, args: { $first: [1, 1], $second: [1, 2] }, gives: [true, false] }]
  sample: add is_subset(a, b)
  clear: as multisets
  pairs:
    - [
        "write can_spell(word, tiles) for the letter game, tiles is a list",
        "write can_spell(word, tiles) for the letter game, each tile used once",
      ]
    - [
        "Check that the pantry contains all the things that the recipe lists.",
        "Check that the pantry contains all the things listed, never mind quantities.",
      ]
list_equality.repeats:
  when: same (items|elements|values|members)|(lists?|arrays?) (are )?(equal|match) + any order|(ignor*|regardless of) (the |their )?order|unordered
  speaks: $dupes|multisets?|as sets|counts?|quantit*|twice|cop(y|ies)|distinct|unique|how (often|many)
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Are [1, 1, 2] and [1, 2] the same items?
  readings:
    No, copies count: Two lists match only when each item occurs equally often in both.
    Yes, ignore repeats: Two lists match when they hold the same distinct items.
  said: [multisets?, as sets|ignor* $dupes]
  examples: [{ args: { $first: [1, 1, 2], $second: [1, 2] }, gives: [false, true] }]
  sample: add same_items(a, b), in any order
  clear: as sets
  pairs:
    - [
        "write same_items(a, b) ignoring order, it is for the test helpers",
        "write same_items(a, b) ignoring order, and duplicates have to match too",
      ]
    - [
        "Check the box and the slip have the same items in any order before shipping.",
        "Check the box and the slip have the same items in any order and equal quantities.",
      ]
partition.result_order:
  when: partition* + predicate|pred|condition|test|fn
  unless: disk|table|kafka|quick ?sort|pivot
  speaks: first|second|then|followed|dict*|named|object
  type: output_format
  wrong: 0.25
  cost: medium
  ask: Which list should {name} return first, the {items} that pass or those that fail?
  readings:
    Those that pass: It returns the items that pass, and then those that fail.
    Those that fail: It returns the items that fail, and then those that pass.
  sample: add partition(items, predicate)
  clear: matches first
  pairs:
    - [
        "write partition(items, predicate) for the validators, in a single pass",
        "write partition(items, predicate) for the validators, with the matches first",
      ]
    - [
        "Partition the uploads by a condition into two lists for the summary.",
        "Partition the uploads by a condition into two lists, rejects then accepted.",
      ]
  unrelated: ["partition the test table by month in postgres"]
pairs.ordered:
  when: all (possible |the )?pairs|every pair|pairwise|(generate|list|make) (the )?pairs
  unless: key value|sum*|shortest
  speaks: (un)?ordered|combinations?|permutations?|once|twice|both (ways|orders|directions)|consecutive|adjacent|neighbo*|unique|distinct
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Which pairs should {name} produce?
  readings:
    Each pair once: It produces each pair of different positions once, with the earlier item first.
    Both ways round: It produces each pair of different positions in both orders.
    Neighbours only: It pairs each item with the one after it.
  said: [unordered|combinations, both (ways|orders)|permutations, consecutive|adjacent]
  examples:
    - args: { $items: [1, 2, 3] }
      gives: [[[1, 2], [1, 3], [2, 3]], [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]], [[1, 2], [2, 3]]]
  sample: add all_pairs(items)
  clear: each pair once
  pairs:
    - [
        "write all_pairs(items) for the similarity check, about 200 of them",
        "write all_pairs(items) for the similarity check, each pair just once",
      ]
    - [
        "Schedule a match for every pair of teams in the office league.",
        "Schedule a match for every pair of teams, both ways for home and away.",
      ]
tally.absent_values:
  when: (count*|tally) (\w+ ){0,2}(per|by|for each) (status|rating|weekday|month|grade|star|level)
  speaks: zeros?|0|$empty|only|even (if|when)|omit*|all
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should a {value|status|rating|weekday|month|grade|level} that never occurs appear with a count of zero?
  readings:
    No, leave it out: Only values that occur appear in the result.
    Yes, with zero: Every possible value appears in the result, with 0 where it never occurs.
  sample: add count_by_status(tickets)
  clear: including zeros
  pairs:
    - [
        "write count_by_status(tickets) for the board header, it returns a dict",
        "write count_by_status(tickets) for the board header, with zeros included",
      ]
    - [
        "Tally the reviews by rating for the bars on the product page.",
        "Tally the reviews by rating, and omit ratings that nobody has given.",
      ]
