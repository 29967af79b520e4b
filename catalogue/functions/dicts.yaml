# Dictionaries, records and grouping.
merge.conflict:
  when: $merge + dicts?|dictionar*|objects?|maps?|mappings|d1|dict ?1|counts|inventor*|counters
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
merge.depth:
  when: $merge|overlay*|apply overrides + configs?|configuration*|settings|options|defaults|overrides|nested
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
pick.absent:
  when: ^(pick|select)( (keys|fields))?(?= ;) + keys|fields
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
group.absent_key:
  when: (group|count|sum|total)* (\w+ )?by + key|field|column|category|attr*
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
pairs.repeated_key:
  when: (pairs|entries|tuples) (to|into) (a )?(dict*|object|map)|from pairs|parse (headers|env|key value*|kv)|(index|key) by
  speaks: $dupes|unique|wins?|first|last|same key|twice
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Which value should {name} keep when a key appears twice?
  readings:
    The last: When a key appears twice, the last value is kept.
    The first: When a key appears twice, the first value is kept.
    All, in a list: Each key maps to a list of all its values.
  words: convert*
  examples: [{ args: { pairs|entries: [[a, 1], [a, 2]] }, gives: [{ a: 2 }, { a: 1 }, { a: [1, 2] }] }]
  sample: add pairs_to_dict(pairs)
  clear: the last wins
query.repeated_key:
  when: pars* (a |the )?(url )?(query|querystring|qs)
  unless: sql|search
  speaks: $dupes|wins?|first|last|same key|twice|lists?|arrays?|multiple
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: What should {name} return for a key that appears twice?
  readings:
    The last value: When a key appears twice, the last value is kept, as a string.
    A list of both: A key that appears more than once maps to a list of its values, as strings.
    The first value: When a key appears twice, the first value is kept, as a string.
  words: string|dict*|object|params|parameters
  examples: [{ args: { $text|query( string)?|qs: a=1&a=2 }, gives: [{ a: "2" }, { a: ["1", "2"] }, { a: "1" }] }]
  sample: add parse_query(query)
  clear: repeated keys become lists
query.none:
  when: (build|to|make|encode) (a )?query( string)?
  unless: sql|select|table
  speaks: $none|empty|skip*
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} do with a parameter that has no value?
  readings:
    Leave it out: A parameter whose value is None is left out.
    Write it empty: A parameter whose value is None is written with an empty value.
  words: dict*|object|url
  examples: [{ args: { params|$dict: { a: 1, b: null } }, gives: [a=1, a=1&b=] }]
  sample: add build_query_string(params)
  clear: skip None values
join.unmatched:
  when: join* + rows|records|tables?|csvs?|df|dataframes?|orders + on|by|key
  speaks: left|inner|outer|right|unmatched|no match|drop*|keep*|nan|null
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: What should happen to rows that have no match on the other side?
  readings:
    Drop them: Rows with no match on the other side are dropped.
    Keep the first side's: Every row of the first side is kept, with empty values where there is no match.
    Keep both sides': Every row of both sides is kept, with empty values where there is no match.
  said: [inner join, left join, outer join]
  sample: join the orders and refunds tables on order_id
  clear: use a left join
stock.shortfall:
  when: withdraw*|(remove|reduce|decrement|deduct|take|subtract)* .. (stock|inventory|balance)
  speaks: negative|insufficient|enough|overdra*|$error|zero|exceed*|more than
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should {name} do when there is not enough?
  readings:
    Raise an error: When there is not enough, it raises an error and changes nothing.
    Stop at zero: When there is not enough, the result is 0.
    Go negative: When there is not enough, the result is negative.
  words: new|account|money
  examples: [{ args: { balance|stock: 5, amount|quantity|qty: 8 }, gives: [ERROR, 0, -3] }]
  sample: add withdraw(balance, amount)
  clear: raise on insufficient funds
cart.count:
  when: (count|number of) .. (cart|basket)|(cart|basket) (item )?count|item count + cart|basket
  speaks: quantit*|distinct|unique|lines|units
  type: collection_semantics
  wrong: 0.65
  cost: medium
  ask: Do three of the same product count as three items or as one?
  readings:
    Three, add the quantities: The count is the sum of the quantities.
    One, count the products: The count is the number of distinct products.
  sample: add an item count badge to the cart icon
  clear: total quantity
key.absent:
  when: (value|price|score|count) (of|for|stored under) (a|an|the) (given )?(key|setting|option|name|item|product)|get (setting|option|config)
  speaks: $absent
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: What should {name} do when the key is not there?
  readings:
    Return None: For a missing key, it returns None.
    Raise an error: For a missing key, it raises an error.
  words: settings?
  examples: [{ args: { $dict|settings|options|prices: {}, key|name|item: a }, gives: [null, ERROR] }]
  sample: add get_setting(settings, key)
  clear: None if it is missing
group.letter_case:
  when: (group|count|index)* .. (first letter|initial)
  speaks: $case
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Do upper and lower case share a group in {name}?
  readings:
    Yes, ignore case: Upper and lower case share a group, whose key is the lower-case letter.
    No, case matters: Upper and lower case letters get separate groups.
  said: [$nocase, $bycase]
  sample: add group_by_first_letter(words)
  clear: ignoring case
