# Records: keys, queries and joins.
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
  pairs:
    - [
        "write pairs_to_dict(pairs) for the form data, they are tuples",
        "write pairs_to_dict(pairs) for the form data, the last one wins",
      ]
    - [
        "Turn the entries into a map so the lookups get a bit quicker.",
        "Turn the entries into a map collecting a list if a key comes twice.",
      ]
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
  pairs:
    - [
        "write parse_query(qs) for the tiny router, it returns a dict",
        "write parse_query(qs) for the tiny router, repeated keys become lists",
      ]
    - [
        "Parse the query string into an object when the filter page loads.",
        "Parse the query string into an object taking the first of any repeats.",
      ]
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
  pairs:
    - [
        "write build_query_string(params) for the api client, params is a dict",
        "write build_query_string(params) for the api client, skipping None values",
      ]
    - [
        "Make a query string from the filter form so the view can be bookmarked.",
        "Make a query string from the filter form leaving out whatever is empty.",
      ]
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
  pairs:
    - [
        "write join_rows(orders, refunds) on order id, both are lists of dicts",
        "write join_rows(orders, refunds) on order id, as a left join",
      ]
    - [
        "Join the two csvs by employee number so payroll gets a single sheet.",
        "Join the two csvs by employee number and drop anyone who is unmatched.",
      ]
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
  pairs:
    - [
        "write withdraw(balance, amount) for the piggy bank app, amounts are cents",
        "write withdraw(balance, amount) for the piggy bank app, raise on insufficient funds",
      ]
    - [
        "Deduct each sale from the stock as soon as the till confirms it.",
        "Deduct each sale from the stock and let it go negative if need be.",
      ]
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
  pairs:
    - [
        "write cart_count(cart) for the header badge, cart is a list of dicts",
        "write cart_count(cart) for the header badge, adding up the quantities",
      ]
    - [
        "Show the number of things in the basket on the icon at the top.",
        "Show the number of things in the basket counting distinct products only.",
      ]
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
  pairs:
    - [
        "write get_setting(settings, key) for the plugin api, settings is a dict",
        "write get_setting(settings, key) for the plugin api, None if it is missing",
      ]
    - [
        "Return the price of a given product from the table we load at startup.",
        "Return the price of a given product and raise if it isn't listed.",
      ]
group.letter_case:
  when: (group|count|index)* .. (first letter|initial)
  speaks: $case|$samecase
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
  pairs:
    - [
        "write group_by_first_letter(words) for the glossary, it returns a dict",
        "write group_by_first_letter(words) for the glossary, ignoring case",
      ]
    - [
        "Group the contacts by initial for the jump bar on the side.",
        "Group the contacts by initial with lower case kept separate.",
      ]
duplicate.same_dealing:
  when: $dupes|dedup*|de dup* + $dealings + $dedupe|find|merg*|flag|detect|group|spot|collaps*
  unless: $count|$dupes ($people|e ?mails?|files?|names?|lines?|tags?|words?|links?)
  speaks: (same|by|on|matching|share*|identical|equal) (\w+ )?(ids?|references?|numbers?|fields?|keys?)|(same|matching|equal) (\w+ )?(amounts?|dates?|payees?|merchants?|totals?)|$dupes (by|on)|dedup* (\w+ )?(by|on)|exact*|identical|every (field|column)
  type: comparison_rules
  wrong: 0.7
  cost: high
  ask: When are two {transactions|orders|payments|invoices|charges|purchases|expenses|bookings} duplicates?
  readings:
    Same id or reference: Two records are duplicates when they have the same id or reference.
    Same date, amount and party: Two records are duplicates when their date, amount and other party all match.
    Every field identical: Two records are duplicates only when every field is identical.
  sample: add dedupe_payments(rows)
  clear: those with the same reference
  pairs:
    - [
        "Go through the bank transactions and flag duplicates, the export from March looked a bit too long.",
        "Go through the bank transactions and flag duplicates, meaning the same amount and date and payee.",
      ]
    - [
        "remove duplicate orders from the nightly import, the shop plugin has been acting up",
        "remove duplicate orders from the nightly import, going by the same order number",
      ]
  unrelated: ["Remove the duplicated helper from the orders module."]
