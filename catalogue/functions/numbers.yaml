# Numbers: rounding, percentages and rates.
round.half:
  when: ^(\w+ )?round(ed)?|(that|which|to) rounds?
  unless: robin|trip|corners?|game|(?<!\d 5 )(round|rounds|rounded) (up|down)|next round|tournament|trips|tripp*|roundtrip*|round (of|two|\d+ of)|buttons?|avatars?|borders?
  speaks: half|halves|bankers?|even|ties?|5 (rounds|goes)|floor|ceil*|builtin|built in|\d+ \d{1,5}5 $becomes \d+ \d+
  type: numerical_precision
  wrong: 0.45
  cost: high
  ask: Which way should {name} round a value that is exactly halfway?
  readings:
    Half up: A value exactly halfway rounds up, away from zero.
    Half to even: A value exactly halfway rounds to the even neighbour.
  said:
    [
      'half up|halves (go |round )?up|half away|halves away|\d{0,9}[02468] 5 $becomes \d{0,9}[13579]',
      'bankers?|half (to )?even|\d{0,9}[02468] 5 $becomes \d{0,9}[02468](?! 50\b)',
    ]
  words: nearest|whole|numbers?|integer|int|multiple|decimals?|places|price|money|cents?|amount|score
  examples:
    - {
        when: price|money|cents?,
        unless: whole|integer|int|multiple,
        args: { $price|$number: 0.125 },
        gives: [0.13, 0.12],
      }
    - {
        when: whole|integer|int|^round (nearest|to nearest),
        unless: decimals?|places|cents?|multiple,
        args: { $number|score: 2.5 },
        gives: [3, 2],
      }
    - { args: { $number: 25, step|multiple|base|nearest|increment: 10 }, gives: [30, 20] }
    - { args: { $number: 0.125, (decimal )?places|digits|decimals|ndigits|precision: 2 }, gives: [0.13, 0.12] }
  sample: add round_to_int(x)
  clear: half up
  pairs:
    - [
        "write round_score(x) to the nearest integer, it is for the report cards",
        "write round_score(x) to the nearest integer, so 2.5 becomes 3",
      ]
    - [
        "Round the prices to whole dollars on the printed menu for the cafe.",
        "Round the prices to whole dollars using banker's rounding on the menu.",
      ]
  unrelated: ["measure the round trip to the database"]
percent.scale:
  when: ^((calc*|compute|get|to|as) )?$percent( of( total)?)?(?= ;)|what $percent|$percent (complete|done|correct)|(success|pass|completion|conversion|win|hit|error) rate|^accuracy + part|total|whole|count|done|correct|wins|passed|successes|hits|visits
  unless: change|growth|increase|format*|discount
  speaks: 100|fraction|0 (to |and )?1|ratio|string|sign|1 (of |out of )?(2|4) $becomes (50|25|0 \d+)
  type: units
  wrong: 0.4
  cost: high
  ask: Should {name} return a number out of 100 or a fraction of 1?
  readings:
    Out of 100: It returns a number from 0 to 100, so a quarter is 25.
    Fraction of 1: It returns a fraction from 0 to 1, so a quarter is 0.25.
  said: [0 (to |and )?100|out of 100, as a fraction|between 0 and 1]
  examples:
    [
      {
        args:
          {
            part|count|done|completed|correct|wins|passed|successes|hits|value|score: 1,
            total|whole|attempts|games: 4,
          },
        gives: [25, 0.25],
      },
    ]
  sample: add percentage(part, total)
  clear: from 0 to 100
  pairs:
    - [
        "write success_rate(passed, total) for the ci summary, both are ints",
        "write success_rate(passed, total) for the ci summary, from 0 to 100",
      ]
    - [
        "Work out what percent of the total each region sold for the quarterly deck.",
        "Work out what percent of the total each region sold as a fraction of one.",
      ]
percent.zero_total:
  when: $percent|ratio|(success|pass|completion|conversion|win|hit|error) rate + total|whole|denominator|attempts
  unless: change|growth|discount|tip|tax
  speaks: zero|(is|of|when) 0(?! to| 1)
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should {name} do when the total is zero?
  readings:
    Return zero: When the total is 0, it returns 0.
    Raise an error: When the total is 0, it raises an error.
    Return None: When the total is 0, it returns None.
  words: 0 (to |and )?100|between|what
  examples:
    [
      {
        args:
          {
            part|count|done|completed|correct|wins|passed|successes|hits|value|numerator: 0,
            total|whole|attempts|denominator: 0,
          },
        gives: [0, ERROR, null],
      },
    ]
  sample: add completion_rate(done, total)
  clear: 0 when the total is zero
  pairs:
    - [
        "write completion_rate(done, total) for the course page, both are ints",
        "write completion_rate(done, total) for the course page, 0 when total is zero",
      ]
    - [
        "Show each team's share of the total as a percentage on the overview tab.",
        "Show each team's share of the total as a percentage or a dash if that is zero.",
      ]
percent_change.scale:
  when: ($percent|relative) (change|increase|diff*|growth)|growth( rate)?(?= ;)
  speaks: 100|fraction|ratio|string|sign|like|e g|\d+ $becomes (\d+|0 \d+)
  type: units
  wrong: 0.4
  cost: high
  ask: Should {name} give a rise of a half as 50 or as 0.5?
  readings:
    As a percentage, 50: It returns (new - old) / old * 100.
    As a fraction, 0.5: It returns (new - old) / old, without multiplying by 100.
  words: between|two|numbers
  examples:
    [{ args: { old|before|previous|prev|start|original|a: 100, new|after|current|curr|end|b: 150 }, gives: [50, 0.5] }]
  sample: add percent_change(old, new)
  clear: as a fraction
  pairs:
    - [
        "write percent_change(old, new) for the kpi tiles, inputs are floats",
        "write percent_change(old, new) for the kpi tiles, returned as a fraction",
      ]
    - [
        "Add the percent change from last month next to each figure in the table.",
        "Add the percent change from last month so 80 to 120 gives 50.",
      ]
percent_change.zero:
  when: ($percent|relative) (change|increase|diff*|growth)|growth rate
  speaks: zero|0
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should {name} do when the old value is zero?
  readings:
    Raise an error: When the old value is 0, it raises an error.
    Return None: When the old value is 0, it returns None.
    Return zero: When the old value is 0, it returns 0.
  words: between|two|numbers|as a (fraction|percentage)
  examples:
    [
      {
        args: { old|before|previous|prev|start|original|a: 0, new|after|current|curr|end|b: 5 },
        gives: [ERROR, null, 0],
      },
    ]
  sample: add growth_rate(old, new)
  clear: None when old is zero
  pairs:
    - [
        "write growth_rate(old, new) for the signup report, both are counts",
        "write growth_rate(old, new) for the signup report, None when old is zero",
      ]
    - [
        "Show the percentage increase per product compared with the week before.",
        "Show the percentage increase per product and say new if it was 0 before.",
      ]
format_percent.input:
  when: $format|to|as + ^($format|to|as) (as )?$percent|as a $percent
  unless: part|total|whole|old
  speaks: fraction|ratio|0 \d+|100|already
  type: units
  wrong: 0.5
  cost: high
  ask: Is the input of {name} a fraction of 1 or already a percentage?
  readings:
    A fraction of 1: The input is a fraction, so it is multiplied by 100 and 0.25 means 25%.
    Already a percentage: The input is already a percentage, so 25 means 25%.
  sample: add format_percent(value)
  clear: the input is a fraction
  pairs:
    - [
        "write format_percent(value) to show it as a percentage in the stats table",
        "write format_percent(value) to show it as a percentage where 0.25 means a quarter",
      ]
    - [
        "Display the battery level as a percentage in the corner of the status bar.",
        "Display the battery level as a percentage given that it's already out of 100.",
      ]
discount.unit:
  when: discount*|sale price
  unless: code|coupon|cash ?flow|npv|tiers?|bulk|$percent|pct|rate
  speaks: fraction|flat|fixed|amount off|0 \d+|dollars? off|100
  type: units
  wrong: 0.7
  cost: high
  ask: Is a discount of 10 a percentage or an amount of money?
  readings:
    A percentage: The discount is a percentage, so 10 takes 10% off the price.
    An amount of money: The discount is an amount of money that is subtracted from the price.
  words: appl*|price|after|final
  examples: [{ when: appl*|discounted|after|final|sale, args: { $price: 200, discount|off: 10 }, gives: [180, 190] }]
  sample: add apply_discount(price, discount)
  clear: a flat amount
  pairs:
    - [
        "write apply_discount(price, discount) for the till, both are numbers",
        "write apply_discount(price, discount) for the till, it is a flat amount",
      ]
    - [
        "Let staff enter a discount on an order from the back office screen.",
        "Let staff enter a discount on an order as a fixed sum taken off.",
      ]
rate.unit:
  when: tax|vat|interest|tip|discount|commission|markup|fee + rate|tax|vat|tip|markup
  unless: brackets?|income|id|tool ?tips?|html|rate limit*
  speaks: $percent|fraction|decimal|0 \d+|100|\d+
  type: units
  wrong: 0.55
  cost: high
  ask: Is a rate of 25% passed to {name} as 25 or as 0.25?
  readings:
    As a fraction, 0.25: The rate is a fraction, so 0.25 means 25%.
    As a percentage, 25: The rate is a percentage, so 25 means 25% and is divided by 100.
  said: [(as|is) a (fraction|decimal), (as|is) a percent*|in percent]
  words: add*|appl*|with|price|total|including|sales|after|gross
  examples:
    - when: ^(add|apply|price with|total with|with) (sales )?(tax|vat)
      args: { $price: 100, (tax |vat )?rate|tax|vat: 0.25 }
      gives: [125, 100.25]
    - { when: ^apply discount|discounted, args: { $price: 100, (discount )?rate: 0.25 }, gives: [75, 99.75] }
    - {
        when: ^(calc*|compute) (sales )?(tax|vat|tip),
        args: { $price: 100, (tax |vat |tip )?rate: 0.25 },
        gives: [25, 0.25],
      }
  sample: add add_tax(price, rate)
  clear: the rate is a fraction
  pairs:
    - [
        "write add_tax(price, rate) for the quote tool, keep it tiny",
        "write add_tax(price, rate) for the quote tool, rate is a fraction",
      ]
    - [
        "Work out the commission from the sale and the rate stored on the agent.",
        "Work out the commission from the sale and the rate which is stored in percent.",
      ]
  unrelated: ["clean up the html markup in the footer"]
tip.result:
  when: ^((calc*|compute|get) )?tip + $percent
  speaks: total|only|just|tip amount|includ*|plus
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Should {name} return the tip alone or the bill with the tip?
  readings:
    The tip alone: It returns only the tip, which is bill * percent / 100.
    Bill plus tip: It returns the bill plus the tip.
  examples: [{ args: { bill|amount: 80, (tip )?(percent|percentage|pct): 25 }, gives: [20, 100] }]
  sample: add calculate_tip(bill, percent)
  clear: just the tip
  pairs:
    - [
        "tip(bill, percent) is what I need next, for the restaurant app",
        "tip(bill, percent) is what I need next, returning just the tip",
      ]
    - [
        "Calculate tip from the bill and a percentage that the diner picks on screen.",
        "Calculate tip from the bill and a percentage and give back the total to pay.",
      ]
