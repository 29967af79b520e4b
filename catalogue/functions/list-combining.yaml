# Lists: combining and subtracting two lists.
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
  pairs:
    - [
        "write interleave(a, b) to mix posts and ads, both are plain arrays",
        "write interleave(a, b) to mix posts and ads, stop when the shorter runs out",
      ]
    - [
        "Interleave the easy and the hard questions so the quiz feels a bit more varied.",
        "Interleave the easy and the hard questions and tack any leftovers on the end.",
      ]
zip.uneven:
  when: zip( (lists|dicts?|to dict|with))?(?= ;)|pair up|dot product|element ?wise|add (lists|vectors)|lists to dict|(dict|object) from .. (lists|keys)|hamming
  unless: files?|archive|folder|code|path|postal|download*|attachment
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
  pairs:
    - [
        "write dot_product(a, b) without numpy, it has to run on micropython",
        "write dot_product(a, b) without numpy, raise if the lengths differ",
      ]
    - [
        "Pair up the drivers with the vans from the two lists that dispatch sends.",
        "Pair up the drivers with the vans and stop when the shorter list ends.",
      ]
  unrelated: ["validate the zip. it is the postal field on the address form"]
intersection.repeats:
  when: intersect*|(common|shared) (items|elements|values)|in both( lists)?|in common|^(find )?common(?= ;)
  unless: intervals?|ranges?|lines?|rect*|segments?|sets?|observer|roads?|streets?|types?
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
  pairs:
    - [
        "write common_items(a, b) for two shopping lists, they are arrays of strings",
        "write common_items(a, b) for two shopping lists, each item only once",
      ]
    - [
        "Show me the songs that are in both playlists, mine and the one from the party.",
        "Show me the songs that are in both playlists, with duplicates kept as often as they match.",
      ]
  unrelated: ["lazy load the images with an intersection observer"]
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
  pairs:
    - [
        "write list_diff(a, b) for the permissions audit, both hold role names",
        "write list_diff(a, b) for the permissions audit, just what is in a but not b",
      ]
    - [
        "Give me the difference between the lists of guests, Saturday's and Sunday's, as plain names.",
        "Give me the difference between the lists of guests, meaning anyone who is on either alone.",
      ]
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
  pairs:
    - [
        "write subtract_lists(a, b) for the crafting screen, both hold ingredient names",
        "write subtract_lists(a, b) for the crafting screen, treating them as multisets",
      ]
    - [
        "Subtract the sold tickets from the list of prizes so we can see what is left.",
        "Subtract the sold tickets from the list of prizes and take out every occurrence that matches.",
      ]
merge_lists.repeats:
  when: $merge|union + (two |sorted )?(lists|arrays)|list ?1|^union|sorted
  unless: dict*|intervals?|ranges?|$people|objects?|merge sort|$gitmerge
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
  pairs:
    - [
        "write merge_lists(a, b) for the tag picker, both come from the api",
        "write merge_lists(a, b) for the tag picker, with no duplicates in the result",
      ]
    - [
        "Combine the two lists of ingredients into something I can take to the shop.",
        "Combine the two lists of ingredients and list anything shared just once.",
      ]
  unrelated: ["merge my branch, it has the fix for the two lists on the home page"]
