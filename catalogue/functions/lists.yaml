# Lists: duplicates, chunks and rotation.
duplicate.order:
  when: $dedupe
  unless: $people|rows|records|emails?|files?|char*|letters|$count|is|all unique|has|are|first unique|consecutive|adjacent|id|ids|slug|name|filename|key|by|sorted (list|array)|unique (constraint|index|visitors?|selling)|duplicat* (code|logic)
  speaks: order*|sort*|first|last|stable|a set|as (they|it) (came|appear*)|original positions?|earliest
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
  pairs:
    - [
        "write dedupe(items) for the playlist code, the same track shows up a few times",
        "write dedupe(items) for the playlist code, keep the first time a track shows up",
      ]
    - [
        "Can you strip the duplicates from this list of zip codes? It feeds a dropdown on checkout.",
        "Can you strip the duplicates from this list of zip codes? Hand them back sorted low to high.",
      ]
  unrelated: ["remove the duplicated code between the two controllers"]
duplicate.identity:
  when: $dedupe|(find|merg*|flag|detect|group|spot|collaps*) (the |all |any )?$dupes|$dupes $people|merg* (the |two )?$people + $people
  unless: $count|$dupes $dealings
  speaks: (same|by|on|matching|share*|identical|equal) (\w+ )?(e ?mails?|ids?|phones?|fields?|keys?)|(same|matching) names?|$dupes (by|on)|dedup* (\w+ )?(by|on)|exact*|identical|key|accounts?|branch|settings|config*|prefer*|every (field|column)
  type: comparison_rules
  wrong: 0.9
  cost: high
  ask: When are two {entries|contacts|users|customers|people|members|subscribers|leads|attendees|recipients|records} duplicates?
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
  pairs:
    - [
        "write dedupe_contacts(rows) for the crm import, sales has been pasting from three spreadsheets",
        "write dedupe_contacts(rows) for the crm import, two rows with the same email are one person",
      ]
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
  pairs:
    - [
        "add dedupe_by_id(records) to the sync module, the feed sends some products twice",
        "add dedupe_by_id(records) to the sync module, the newest copy of a product wins",
      ]
    - [
        "Drop duplicate rows by sku before the upload, the supplier sheet is a mess again.",
        "Drop duplicate rows by sku before the upload, keeping whichever one came first.",
      ]
duplicate.case:
  when: $dedupe + e ?mails|names|tags|words|strings|usernames|addresses|labels
  unless: $people|$count
  speaks: $case|exact*|$samecase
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
  pairs:
    - [
        "write unique_tags(tags) for the blog editor, authors type them in by hand",
        "write unique_tags(tags) for the blog editor, Python and python are the same tag",
      ]
    - [
        "Remove duplicates from this list of usernames before we hand it to the mailer.",
        "Remove duplicates from this list of usernames and ignore case when you compare.",
      ]
duplicate.report:
  when: (items|values|elements|numbers) that (appear|occur) more than once|(find|get|list|return*) (the |all )?$dupes|^$dupes(?= ;)
  unless: files?|$people|first|$dealings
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
  pairs:
    - [
        "write find_duplicates(items) for the barcode scanner, plain python and no pandas",
        "write find_duplicates(items) for the barcode scanner, each offender listed just once",
      ]
    - [
        "List the duplicates in this array of seat numbers, I think the booking form is misbehaving.",
        "List the duplicates in this array of seat numbers, with one entry for every extra copy.",
      ]
chunk.remainder:
  when: $chunk
  unless: parts|evenly|text|stream|file|norm|overlap*|(in|a|per) batch(es)?|batch (jobs?|scripts?|mode)|(webpack|vendor|js) chunks?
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
  pairs:
    - [
        "write chunk(items, size) for the photo grid, we show four thumbnails across",
        "write chunk(items, size) for the photo grid, the last row can be shorter",
      ]
    - [
        "Break the class list into groups of five for the science fair next week.",
        "Break the class list into groups of five and drop any incomplete group.",
      ]
  unrelated: ["the nightly batch job logs too much, turn it down"]
split.uneven:
  when: (split|divid|partition)* .. (parts|evenly|half|halves|in two)|split (list|into)|halve
  unless: bill|cost|$money|cents|total|text|string|chunks?|size|components?|modules?|class|screen|pull request|pr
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
  pairs:
    - [
        "write split_into_parts(items, n) so the workers can share the queue",
        "write split_into_parts(items, n) so the earlier ones take any extra",
      ]
    - [
        "Divide the players evenly across three teams, it is for the office quiz on Friday.",
        "Divide the players evenly across three teams, with leftovers going to the final team.",
      ]
  unrelated: ["split this component in two, it has grown too big"]
flatten.depth:
  when: flatten*
  unless: dict*|objects?|obj|json|keys|config|d|list of lists|matrix|2d|curve|pdf|layers|commits|history|folders?|director*|terrain
  speaks: deep*|depth|levels?|recursi*|arbitrar*|fully|complete*|shallow|all the way|however nested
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
  pairs:
    - [
        "write flatten(items) for the menu builder, typescript and please no lodash",
        "write flatten(items) for the menu builder, going down just one level",
      ]
    - [
        "I have lists inside lists of category names, flatten them so I can print a checklist.",
        "I have lists inside lists of category names, flatten them all the way down, however nested.",
      ]
  unrelated: ["flatten the layers before exporting the pdf"]
rotate.direction:
  when: rotat* + $items|$text|k|n|steps
  unless: matrix|grid|image|logs?|keys?|point|degrees|angle|cipher|letters|secrets?|passwords?|tokens?|cert*|credentials|screen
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
  pairs:
    - [
        "write rotate(items, k) for the on call rota, it runs every Monday morning",
        "write rotate(items, k) for the on call rota, shifting everyone to the left",
      ]
    - [
        "Rotate the list of banners by two steps whenever the page is reloaded.",
        "Rotate the list of banners by two steps so the last ones come to the front.",
      ]
  unrelated: ["rotate the secrets on this list of servers"]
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
  pairs:
    - [
        "write rotate_matrix(grid) for my tetris clone, pieces are small nested arrays",
        "write rotate_matrix(grid) for my tetris clone, a quarter turn clockwise",
      ]
    - [
        "Rotate the puzzle board when the player taps the button, it is a square of tiles.",
        "Rotate the puzzle board when the player taps the button, going anticlockwise each time.",
      ]
