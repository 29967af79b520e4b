# Dictionaries: merging, picking and grouping.
merge.conflict:
  when: $merge + dicts?|dictionar*|objects?|maps?|mappings|d1|dict ?1|counts|inventor*|counters
  unless: $gitmerge
  speaks: wins?|overrid*|overwrit*|preced*|priority|conflict*|sum*|add(ing|ed)|prefer*|keep*|colli*|later|defaults
  type: collection_semantics
  wrong: 0.55
  cost: high
  ask: Which value should {name} keep when both have the same key?
  readings:
    The second wins: When both have a key, the value from the second is used.
    The first wins: When both have a key, the value from the first is used.
    Add them up: When both have a key, the two values are added.
  said:
    [
      (second|later|right|b)( one| dict)? (wins|overrides),
      (first|earlier|left)( one| dict)? wins,
      (sum*|add*) (up )?(the )?values,
    ]
  words: settings|options|configs?|two|one|single
  examples:
    - args: { $first: { w: 5, x: 1 }, $second: { x: 2, y: 7 } }
      gives: [{ w: 5, x: 2, y: 7 }, { w: 5, x: 1, y: 7 }, { w: 5, x: 3, y: 7 }]
  sample: add merge_dicts(a, b)
  clear: the second wins
  pairs:
    - [
        "write merge_dicts(a, b) for the request headers, return a new one",
        "write merge_dicts(a, b) for the request headers, the second wins",
      ]
    - [
        "Combine the two inventories into one when a player opens a chest.",
        "Combine the two inventories into one summing anything that both have.",
      ]
  unrelated: ["merge the branch that renames the objects module"]
merge.depth:
  when: $merge|overlay*|apply overrides + configs?|configuration*|settings|options|defaults|overrides|nested
  unless: $gitmerge
  speaks: deep*|shallow|recursi*|top level|flat
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: Should {name} merge nested dictionaries or replace them whole?
  readings:
    Merge them too: Nested dictionaries are merged recursively, and the second argument's values win.
    Replace them whole: Only top-level keys are merged, so a nested dictionary in the second replaces the first's.
  said: [deep*|recursively, shallow]
  words: two|dicts?|user|with
  examples:
    - args: { $first|base|defaults?: { db: { host: a } }, $second|overrides?|user: { db: { port: 1 } } }
      gives: [{ db: { host: a, port: 1 } }, { db: { port: 1 } }]
  sample: add merge_config(defaults, overrides)
  clear: shallow
  pairs:
    - [
        "write merge_config(defaults, overrides) for the cli, both come from yaml",
        "write merge_config(defaults, overrides) for the cli, a shallow one is fine",
      ]
    - [
        "Overlay the user's settings on ours when the editor starts up.",
        "Overlay the user's settings on ours recursing into nested sections.",
      ]
  unrelated: ["merge the settings branch once ci is green"]
merge.lists:
  when: deep* merg*|merg* .. recursively
  speaks: lists?|arrays?
  type: collection_semantics
  wrong: 0.65
  cost: medium
  ask: What should {name} do when both sides hold a list under the same key?
  readings:
    The second replaces: When both values are lists, the second list replaces the first.
    Join them: When both values are lists, the second is appended to the first.
  words: two|dicts?|dictionaries|objects|nested
  examples:
    [
      {
        args: { $first|base|target: { x: [1] }, $second|overrides?|source: { x: [2] } },
        gives: [{ x: [2] }, { x: [1, 2] }],
      },
    ]
  sample: add deep_merge(a, b)
  clear: lists are replaced
  pairs:
    - [
        "write deep_merge(a, b) for the theme files, they are parsed json",
        "write deep_merge(a, b) for the theme files, lists get replaced",
      ]
    - [
        "Merge the two manifests recursively so staging can extend the base one.",
        "Merge the two manifests recursively and concatenate any arrays.",
      ]
invert.collision:
  when: invert*|flip*|reverse (a |the )?(dict*|map*)|swap* (the )?keys + $dict|keys
  unless: matrix|tree|image|colou?r|index
  speaks: $dupes|unique|same value|colli*|(lists?|arrays?) of|wins?|first|last|share*
  type: collection_semantics
  wrong: 0.55
  cost: high
  ask: What should {name} do when two keys have the same value?
  readings:
    The last key wins: When several keys have the same value, the last key is kept.
    The first key wins: When several keys have the same value, the first key is kept.
    Collect them in lists: Each value maps to a list of all the keys that had it.
  words: swap*|become
  examples: [{ args: { $dict: { a: x, b: x } }, gives: [{ x: b }, { x: a }, { x: [a, b] }] }]
  sample: add invert_dict(d)
  clear: values are unique
  pairs:
    - [
        "write invert_dict(d) for the country codes, keep it a one liner",
        "write invert_dict(d) for the country codes, the values are unique",
      ]
    - [
        "Flip the mapping of pupil to tutor so I can look things up the other way.",
        "Flip the mapping of pupil to tutor giving each tutor a list of pupils.",
      ]
nested.absent:
  when: (get|read) (a )?(nested|path|deep|by path)|deep get|^(dig|get in)|dotted (path|key)
  unless: set
  speaks: $absent
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should {name} do when a key on the path is missing?
  readings:
    Return None: When a key on the path is missing, it returns None.
    Raise an error: When a key on the path is missing, it raises an error.
  words: dict*|object
  examples:
    - { args: { $dict: { a: {} }, keys: [a, b] }, gives: [null, ERROR] }
    - { when: dotted, args: { $dict: { a: {} }, path|key|dotted (key|path): a.b }, gives: [null, ERROR] }
  sample: add get_nested(data, keys)
  clear: None when a key is missing
  pairs:
    - [
        "write get_nested(data, keys) for the webhook bodies, keys is a list",
        "write get_nested(data, keys) for the webhook bodies, None if one is missing",
      ]
    - [
        "Let me read values by a dotted path out of the loaded config object.",
        "Let me read values by a dotted path and throw when a part isn't there.",
      ]
pick.absent:
  when: ^(pick|select)( (keys|fields))?(?= ;)|(pick|select)* (only )?(the )?(given |named |listed |chosen )(keys|fields) + keys|fields
  speaks: $absent|skip*|ignor*
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should {name} do with a key that is not there?
  readings:
    Skip it: A key that is not there is left out of the result.
    Give it None: A key that is not there gets the value None.
    Raise an error: It raises an error for a key that is not there.
  words: dict*|object|only
  examples: [{ args: { $dict: { a: 1 }, keys|fields: [a, b] }, gives: [{ a: 1 }, { a: 1, b: null }, ERROR] }]
  sample: add pick(data, keys)
  clear: skip missing keys
  pairs:
    - [
        "write pick(obj, keys) to select the given keys for the api, no lodash here",
        "write pick(obj, keys) to select the given keys for the api, skipping missing ones",
      ]
    - [
        "Pick only the listed fields from each profile before it goes to the browser.",
        "Pick only the listed fields from each profile with null for any that are absent.",
      ]
pluck.absent:
  when: pluck*|(extract|get) (a |the )?(field|column) + key|field|column
  unless: csv|sql
  speaks: $absent|skip*|ignor*
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: What should {name} do with a record that lacks the key?
  readings:
    Skip it: A record that lacks the key is skipped.
    Give None: A record that lacks the key gives None.
    Raise an error: It raises an error when a record lacks the key.
  examples: [{ args: { $records: [{ a: 1 }, { b: 2 }], key|field|column: a }, gives: [[1], [1, null], ERROR] }]
  sample: add pluck(rows, key)
  clear: skip rows without it
  pairs:
    - [
        "write pluck(rows, key) for the chart series, rows are dicts",
        "write pluck(rows, key) for the chart series, skipping rows without it",
      ]
    - [
        "Extract the field called city from every record so I can fill the dropdown.",
        "Extract the field called city from every record with null where it is missing.",
      ]
group.absent_key:
  when: (group|count|sum|total)* (\w+ )?by|(group|count|sum|total)* the \w+ by + key|field|column|category|attr*
  unless: fn|func|function key|callback
  speaks: $absent|skip*|lack*|always
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} do with a record that lacks the key?
  readings:
    Raise an error: It raises an error when a record lacks the key.
    Skip it: A record that lacks the key is skipped.
    Group it under None: Records that lack the key are grouped under None.
  sample: add group_by(rows, key)
  clear: skip rows that lack it
  pairs:
    - [
        "write group_by(rows, key) for the expense report, rows are dicts",
        "write group_by(rows, key) for the expense report, skipping rows that lack it",
      ]
    - [
        "Group the products by category for the sections of the printed menu.",
        "Group the products by category with a fallback section for the rest.",
      ]
flatten_keys.separator:
  when: flatten* + dict*|objects?|obj|json|config|d
  speaks: dots?|dotted|sep|separators?|underscores?|slash*|joined|like|e g
  type: output_format
  wrong: 0.55
  cost: medium
  ask: How should {name} join nested keys?
  readings:
    With dots: Nested keys are joined with ".".
    With underscores: Nested keys are joined with "_".
  said: [dots?|dotted, underscores?]
  words: nested|flat|single level
  examples: [{ args: { $dict|nested: { a: { b: 1 } } }, gives: [{ a.b: 1 }, { a_b: 1 }] }]
  sample: add flatten_dict(d)
  clear: dotted keys
  pairs:
    - [
        "write flatten_dict(d) for the metrics exporter, values are numbers",
        "write flatten_dict(d) for the metrics exporter, with dotted keys",
      ]
    - [
        "Flatten the json of each order so that it fits in a spreadsheet row.",
        "Flatten the json of each order joining the keys by underscores.",
      ]
