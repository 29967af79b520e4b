# Order: ties, several keys, and comparing values.
sort.key_tie:
  when: $sort + by (their |the )?(score|points|price|age|priority|rating|votes|grade|salary|total|amount|key)
  unless: $sortout
  speaks: ties?|tied|tiebreak*|equal|same|stable|then|secondary|draws?|(original|input|existing) order
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: How should {name} order two {items} that tie on the sort key?
  readings:
    Keep their order: Items that tie on the sort key keep their original order.
    By name: Items that tie on the sort key are ordered by name.
  said: [stable|ties? (keep*|stay*) .. order, then (by )?name|ties? .. by name]
  sample: add sort_by_price(products)
  clear: then by name
  pairs:
    - [
        "write sort_by_age(pupils) for the class list, youngest at the top please",
        "write sort_by_age(pupils) for the class list, youngest first and then by name",
      ]
    - [
        "Order the hotels by price, cheapest on top, for the results page.",
        "Order the hotels by price, cheapest on top, leaving ties as they were.",
      ]
  unrelated: ["sort out why the filter by price button is greyed out"]
sort.key_precedence:
  when: $sort + by (\w+ ){1,2}and (by )?(\w+ )?(name|date|time|age|price|score|priority|size|title|city|status|rating|id|year|amount)
  unless: $sortout|group by|and (group|remove|drop|filter|keep|return)
  speaks: then|first|primary|secondary|within|ties?|in that order|tiebreak*|preced*
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Which of the two sort keys should {name} apply first?
  readings:
    The one named first: The key named first decides the order, and the second only breaks ties.
    The one named second: The key named second decides the order, and the first only breaks ties.
  words: city|name|age|status|date
  sample: sort the rows by city and age
  clear: in that order
  pairs:
    - [
        "write sort_staff(rows) to order by team and age, rows are dicts",
        "write sort_staff(rows) to order by team and age, age only breaks ties",
      ]
    - [
        "Sort the tickets by status and date for the morning standup view.",
        "Sort the tickets by status and date, with date as the primary key.",
      ]
sort.key_directions:
  when: $sort + (desc|descending|reversed?|highest first) + then (by )?(name|title|id|date)|and (by )?(name|title)
  unless: $sortout
  speaks: asc|ascending|a (to )?z|z (to )?a|alphabeti*|both|each
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Does the descending order apply to the second sort key too?
  readings:
    No, only the first: The first key is descending, and the second is ascending.
    Yes, to both: Both sort keys are descending.
  words: score|name|then
  sample: sort by score descending then name
  clear: names A to Z
  pairs:
    - [
        "write sort_players(rows) by goals descending then name, rows are dicts",
        "write sort_players(rows) by goals descending then name, names A to Z",
      ]
    - [
        "Order the books by year and title, descending, on the shelf page.",
        "Order the books by year and title, descending for both of them.",
      ]
sort.stability:
  when: (quick|heap|selection|shell) ?sort|(custom|own) sort*
  speaks: stable|unstable|stability|ties?|equal|relative order|integers|ints|numbers|nums
  type: ordering_atomicity
  wrong: 0.35
  cost: medium
  ask: Must {name} keep equal {items} in their original order?
  readings:
    No, any order: Items that compare equal may end up in any order.
    Yes, a stable sort: Items that compare equal keep their original order.
  said: [unstable, stable]
  sample: add quicksort(records, key)
  clear: it must be stable
  pairs:
    - [
        "write quicksort(records, key) for the embedded build, no recursion please",
        "write quicksort(records, key) for the embedded build, it must be stable",
      ]
    - [
        "We need our own sort for the sprites, the library one allocates.",
        "We need our own sort for the sprites, equal depths can swap.",
      ]
sort.in_place:
  when: ^sort (list|array|items|values|numbers)(?= ;)|(function|helper|method) (that|to) sorts?
  unless: $sortout
  speaks: in ?place|new (list|array|one)|copy|mutat*|modif*|original|untouched|returns?|returning
  type: behavior
  wrong: 0.2
  cost: medium
  ask: Should {name} sort the list itself or return a sorted copy?
  readings:
    Return a sorted copy: It returns a sorted copy and leaves the input unchanged.
    Sort it in place: It sorts the given list in place.
  said: [(a )?new (list|array)|a (sorted )?copy, in ?place]
  sample: add sort_list(items)
  clear: in place
  pairs:
    - [
        "sort_list(items) should be a helper that sorts the cart, in typescript",
        "sort_list(items) should be a helper that sorts the cart, in place",
      ]
    - [
        "I need a function to sort the waypoints before the route is drawn.",
        "I need a function to sort the waypoints, leaving the original alone.",
      ]
sort.mixed_types:
  when: $sort + mixed|(numbers|ints) and (strings|text|words)|(strings|text|words) and (numbers|ints)|different types
  unless: $sortout|mixed case
  speaks: first|last|before|after|as (text|strings?|numbers)|$error|convert*|coerc*
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: How should {name} order numbers and text in the same list?
  readings:
    Numbers first, then text: Numbers come first in order of value, followed by the text in order.
    Everything as text: Every item is compared as text.
    Raise an error: It raises an error when the items are of different types.
  said: [numbers (go |come )?(first|before), (all|everything) as (text|strings), null]
  examples: [{ args: { $items: [b, 10, 9] }, gives: [[9, 10, b], [10, 9, b], ERROR] }]
  sample: add sort_mixed(values)
  clear: numbers first
  pairs:
    - [
        "write sort_mixed(values) for a spreadsheet column, cells can hold anything",
        "write sort_mixed(values) for a spreadsheet column, numbers go before text",
      ]
    - [
        "Sort the sizes, they are numbers and words, for the product filter.",
        "Sort the sizes, they are numbers and words, comparing everything as text.",
      ]
sort.numeric_text:
  when: $sort + (numeric|number|digit) strings|strings of digits|(stored|saved|come|kept) as (strings|text)
  unless: $sortout|dates?
  speaks: numerically|by value|as (numbers|ints|integers)|lexico*|alphabeti*|\d+ (\w+ )?(before|after) \d+|natural*
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Should {name} compare the digits as numbers or as text?
  readings:
    As numbers, 9 before 10: The strings are compared by their numeric value.
    As text, 10 before 9: The strings are compared character by character.
  said: [numerically|as (numbers|ints|integers), lexico*]
  examples: [{ args: { $strings|ids: ["10", "9"] }, gives: [["9", "10"], ["10", "9"]] }]
  sample: add sort_numeric_strings(values)
  clear: with 10 after 9
  pairs:
    - [
        "write sort_ids(ids), they are numeric strings from the old database",
        "write sort_ids(ids), they are numeric strings and 10 goes after 9",
      ]
    - [
        "Sort the room numbers, which are stored as text, for the cleaners' sheet.",
        "Sort the room numbers, which are stored as text, in plain lexicographic order.",
      ]
sort.unlisted_value:
  when: $sort + (custom|given|fixed|preferred|specified) order|order (list|array)|by (a )?reference
  unless: $sortout
  speaks: unknown|unlisted|not (in|listed|on)|others?|rest|missing|$error|anything else
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: Where should {name} put {items} that the given order does not list?
  readings:
    At the end: Items that the given order does not list go last, in their original order.
    Leave them out: Items that the given order does not list are left out.
    Raise an error: It raises an error for an item that the given order does not list.
  words: by
  examples: [{ args: { $strings: [x, b, a], order: [a, b] }, gives: [[a, b, x], [a, b], ERROR] }]
  sample: add sort_by_custom_order(items, order)
  clear: unknown ones go last
  pairs:
    - [
        "write sort_by_custom_order(items, order) for the menu, both hold strings",
        "write sort_by_custom_order(items, order) for the menu, unknown ones go last",
      ]
    - [
        "Arrange the columns in the preferred order from the user's profile.",
        "Arrange the columns in the preferred order and hide the rest.",
      ]
sort.dict_part:
  when: sort* (a |the |this |my )?(dict|dictionary|map|mapping|counter|hash ?map)
  speaks: by|keys?|values?|alphabeti*|highest|lowest|most
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Should {name} sort by the keys or by the values?
  readings:
    By key: The entries are sorted by key.
    By value: The entries are sorted by value.
  said: [by (its |the )?keys?, by (its |the )?values?]
  sample: add sort_dict(d)
  clear: by value
  pairs:
    - [
        "write sort_dict(d) for the debug dump, it holds word counts",
        "write sort_dict(d) for the debug dump, by value please",
      ]
    - [
        "Sort the dictionary of fruit totals before it gets printed out.",
        "Sort the dictionary of fruit totals alphabetically before printing it.",
      ]
insert_sorted.equal:
  when: insert sorted|sorted insert|insert* .. (sorted|ordered) (list|array|queue)|insertion (point|index|position)|bisect
  unless: git|commits?
  speaks: before|after|left*|right*|equal|ties?|$dupes|same
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: Does a new item go before or after the equal ones already there?
  readings:
    After them: A new item goes after the items that are equal to it.
    Before them: A new item goes before the items that are equal to it.
  examples: [{ when: point|index|position, args: { $items: [1, 2, 2, 3], $target: 2 }, gives: [3, 1] }]
  sample: add insertion_point(items, value)
  clear: after equal ones
  pairs:
    - [
        "write insertion_point(items, value) for the timeline, it should be fast",
        "write insertion_point(items, value) for the timeline, landing after equal ones",
      ]
    - [
        "Insert each lap into the sorted list as the runners come in.",
        "Insert each lap into the sorted list, ahead of any equal time.",
      ]
  unrelated: ["run git bisect to find the commit that broke the build"]
queue.equal_priority:
  when: priority queue|(min|max) heap
  speaks: fifo|lifo|ties?|equal|same|stable|arrival|insertion order|first in
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Which of two {items|jobs|tasks|events|messages} with equal priority comes out first?
  readings:
    Either one: Items of equal priority may come out in any order.
    The one added first: Items of equal priority come out in the order they were added.
    The one added last: Of items with equal priority, the one added last comes out first.
  said: [null, fifo|first in first out|insertion order, lifo]
  sample: add a priority queue
  clear: FIFO on ties
  pairs:
    - [
        "write push(queue, job) for a small priority queue, heapq is fine",
        "write push(queue, job) for a small priority queue, FIFO on ties",
      ]
    - [
        "Put the print jobs in a priority queue so that rush work jumps ahead.",
        "Put the print jobs in a priority queue, with equal ones in arrival order.",
      ]
latest.tie:
  when: (latest|newest|most recent|earliest) (record|entry|row|event|reading|item) + per|each|by|timestamps?
  speaks: ties?|tied|equal|same (time*|date|second)|unique|tiebreak*|highest id
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Which record wins when two have the same timestamp?
  readings:
    The first in the input: Of records with the same timestamp, the first in the input wins.
    The last in the input: Of records with the same timestamp, the last in the input wins.
    Keep both: All records that share the winning timestamp are kept.
  sample: add latest_record_per_device(rows)
  clear: the later row on a tie
  pairs:
    - [
        "write latest_reading(rows) per sensor, the clock only has whole seconds",
        "write latest_reading(rows) per sensor, the later row wins on a tie",
      ]
    - [
        "Keep the newest entry for each parcel from the courier's tracking feed.",
        "Keep the newest entry for each parcel, or both if the times are equal.",
      ]
equality.depth:
  when: (objects?|dicts?|dictionaries|records) (are )?equal|compare (the )?(two )?(objects|dicts|dictionaries)
  speaks: deep*|shallow*|recursi*|nested|top level|identity|reference|flat|by (id|key)
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Should {name} compare nested values by their contents?
  readings:
    Yes, at every depth: Nested values are compared by their contents, at every depth.
    No, top level only: Nested values are equal only when they are the very same object.
  said: [deep*|recursively, shallow*]
  sample: add objects_equal(a, b)
  clear: a deep comparison
  pairs:
    - [
        "write objects_equal(a, b) to skip needless renders, no lodash here",
        "write objects_equal(a, b) to skip needless renders, shallow is enough",
      ]
    - [
        "Compare the two objects to see if the form has unsaved edits.",
        "Compare the two objects for unsaved edits, looking into nested parts too.",
      ]
equality.nested_order:
  when: deep* (equal*|compar*)|(compare|diff) (the )?(two )?(json|payloads|nested)|json equal*
  speaks: order*|position*|sort*|as sets
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Does the order inside a nested list matter when {name} compares?
  readings:
    Yes, order matters: Nested lists are equal only when their items are in the same order.
    No, ignore order: Nested lists are equal when they hold the same items in any order.
  said: [order matters, any order|ignor* (the |list |array )?order]
  examples: [{ when: equal, args: { $first: { x: [1, 2] }, $second: { x: [2, 1] } }, gives: [false, true] }]
  sample: add deep_equal(a, b)
  clear: lists in any order
  pairs:
    - [
        "write deep_equal(a, b) for the snapshot tests, inputs are parsed json",
        "write deep_equal(a, b) for the snapshot tests, arrays in any order",
      ]
    - [
        "Compare the json from the old and new endpoints before we switch over.",
        "Compare the json from the old and new endpoints, where array order matters.",
      ]
equality.mixed_types:
  when: (values|ids|cells|fields) (are )?(equal|match)|compare (the |two )?(values|ids|cells) + strings?|text|csv|mixed|types?|form
  speaks: strict*|loose*|coerc*|convert*|cast*|as (text|strings|numbers)|same type|(?<digit>\d+) (and|equals|matches) \k<digit>
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Is the number 1 equal to the text "1" in {name}?
  readings:
    No, types must match: Values of different types are never equal.
    Yes, convert first: A number equals text that spells the same number.
  said: [strict*, loose*|coerc*]
  examples: [{ when: equal|match, args: { $first: 1, $second: "1" }, gives: [false, true] }]
  sample: add values_equal(a, b) for mixed types
  clear: strictly
  pairs:
    - [
        "write values_equal(a, b) for mixed types, it is for the table diff",
        "write values_equal(a, b) for mixed types, 1 and '1' are the same",
      ]
    - [
        "Check that the ids match between the csv and the api response.",
        "Check that the ids match between the csv and the api, compared as strings.",
      ]
equality.absent_or_none:
  when: (diff|compare) (the )?(two )?(dicts|dictionaries|records|configs)|(dict|object|record) diff|changed (keys|fields)
  speaks: $none|missing|absent|unset|same keys
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Is a missing key the same as a key that has no value?
  readings:
    No, they differ: A missing key differs from a key whose value is None.
    Yes, the same: A missing key is the same as a key whose value is None.
  examples:
    [{ when: changed (keys|fields), args: { $first|old|before: { x: null }, $second|new|after: {} }, gives: [[x], []] }]
  sample: add changed_keys(old, new)
  clear: missing counts as None
  pairs:
    - [
        "write changed_fields(old, new) for the audit trail, both are dicts",
        "write changed_fields(old, new) for the audit trail, missing counts as None",
      ]
    - [
        "Diff the two configs and print whatever is different on staging.",
        "Diff the two configs, and report null against unset as a change.",
      ]
