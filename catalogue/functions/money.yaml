# Money, and arithmetic on integers.
money.split:
  when: split*|divid*|allocat* + bill|cost|cents|payment|amount|total|expense|instal*
  unless: text|string|lines?|components?|modules?|services?|class
  speaks: remain*|left ?over*|extra|add up|sums? to|round*|odd
  type: numerical_precision
  wrong: 0.6
  cost: high
  ask: Who gets the leftover cents when the amount does not divide evenly?
  readings:
    The first shares: It returns a list of shares that add up to the total; the first shares get one leftover cent each.
    The last share: It returns a list of shares that add up to the total; the last share gets all the leftover cents.
    Nobody, round each share: Every share is the same, rounded to the cent, even if they do not add up to the total.
  words: evenly|equally|between|among|people|ways|shares
  examples:
    - {
        args: { (total |amount )?cents: 101, n|people|ways|parts|count: 3 },
        gives: [[34, 34, 33], [33, 33, 35], [34, 34, 34]],
      }
  sample: add split_bill(total_cents, people)
  clear: the remainder goes to the first person
  pairs:
    - [
        "write split_bill(cents, people) for the dinner app, ints everywhere",
        "write split_bill(cents, people) for the dinner app, leftover cents go to the payer",
      ]
    - [
        "Divide the cost of the cabin among everyone who came on the ski trip.",
        "Divide the cost of the cabin among everyone rounding each share to the cent.",
      ]
  unrelated: ["split the payment service into smaller modules"]
money.negative:
  when: $format + $money|cents
  speaks: negative|minus|parenthes*|positive|refunds?
  type: output_format
  wrong: 0.25
  cost: medium
  ask: How should {name} show a negative amount?
  readings:
    With a minus sign: A negative amount starts with a minus sign, before any currency symbol.
    In parentheses: A negative amount is shown in parentheses, with no minus sign.
  sample: add format_price(amount)
  clear: negatives in parentheses
  pairs:
    - [
        "write format_price(amount) for the ledger view, it is all in dollars",
        "write format_price(amount) for the ledger view, negatives in parentheses",
      ]
    - [
        "Display the amount on each statement line in the same font as the rest.",
        "Display the amount on each statement line with a minus in front of refunds.",
      ]
money.format:
  when: $format (an? |the )?(as )?($money|cents)
  unless: currency code|locale|euros?|eur|pounds|gbp|yen|symbol|amount currency
  speaks: commas?|thousands?|separators?|like|e g|\d+|sign|intl
  type: output_format
  wrong: 0.5
  cost: high
  ask: How should {name} write an amount above a thousand?
  readings:
    Symbol and commas: It writes a "$", commas between thousands and two decimals.
    Symbol, no commas: It writes a "$" and two decimals, with no thousands separator.
    Number only: It writes two decimals, with no symbol and no thousands separator.
  words: string|display
  examples:
    - { args: { cents: 123450 }, gives: ["$1,234.50", "$1234.50", "1234.50"] }
    - { unless: cents, args: { $price|$number|dollars: 1234.5 }, gives: ["$1,234.50", "$1234.50", "1234.50"] }
  sample: add format_currency(amount)
  clear: like $1,234.50
  pairs:
    - [
        "write format_currency(amount) for the receipt, we only sell in the US",
        "write format_currency(amount) for the receipt, like $1,234.50",
      ]
    - [
        "Format the prices on the product cards, at the moment they are raw floats.",
        "Format the prices on the product cards, with a dollar sign and thousands commas.",
      ]
money.parse:
  when: pars* (an? |the )?($money)
  speaks: cents|float|decimal|integer|int|number
  type: output_format
  wrong: 0.55
  cost: medium
  ask: Should {name} return whole units or cents?
  readings:
    Units, as a number: It returns the amount as a number of whole units, ignoring the symbol and commas.
    Cents, as an integer: It returns the amount as an integer number of cents, ignoring the symbol and commas.
  words: string|text
  examples: [{ args: { $text|price: "$1,234.50" }, gives: [1234.5, 123450] }]
  sample: add parse_price(text)
  clear: as integer cents
  pairs:
    - [
        "write parse_price(text) for the scraper, the shops are all american",
        "write parse_price(text) for the scraper, returning integer cents",
      ]
    - [
        "Parse the amount out of each bank line so we can add them up later.",
        "Parse the amount out of each bank line as a Decimal in dollars.",
      ]
money.round_stage:
  when: tax|vat + invoice|cart|line items|order total
  speaks: per (line|item)|each (line|item)|once|on the (sub)?total|at the end|unrounded
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Is the tax rounded on each line or once on the total?
  readings:
    Once, on the total: Tax is computed on the total and rounded once.
    On each line: Tax is rounded on each line, and the rounded amounts are added.
  sample: add 20% vat to the invoice
  clear: round once
  pairs:
    - [
        "write invoice_total(lines) with 20% vat, lines have qty and price",
        "write invoice_total(lines) with 20% vat, rounding once at the end",
      ]
    - [
        "Add sales tax to the cart now that we are registered in Ohio.",
        "Add sales tax to the cart worked out and rounded per line.",
      ]
interest.compounding:
  when: interest + principal|years|balance
  speaks: simple|annual*|yearly|monthly|daily|periods?|n|times|continuous*
  type: terminology
  wrong: 0.65
  cost: medium
  ask: How often does the interest compound?
  readings:
    Yearly: Interest compounds once a year.
    Monthly: Interest compounds every month, at one twelfth of the yearly rate.
    Never, simple interest: Interest is simple and does not compound.
  said: [compound* (yearly|annually), compound* monthly, simple]
  sample: add interest(principal, rate, years)
  clear: compounded monthly
  pairs:
    - [
        "write interest(principal, rate, years) for the savings page, plain floats",
        "write interest(principal, rate, years) for the savings page, compounded monthly",
      ]
    - [
        "Show how the balance grows with interest over the term that the user picks.",
        "Show how the balance grows with interest using simple interest for the term.",
      ]
margin.base:
  when: margin + price|cost|revenue|profit
  unless: css|px|layout|page|padding|top|bottom|left|right
  speaks: over|divid*|markup|of (the )?(price|cost|revenue)|gross
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Is the margin a share of the price or of the cost?
  readings:
    Of the price: The margin is the profit divided by the selling price.
    Of the cost: The margin is the profit divided by the cost.
  sample: add profit_margin(price, cost)
  clear: profit over price
  pairs:
    - [
        "write profit_margin(price, cost) for the catalogue, both are decimals",
        "write profit_margin(price, cost) for the catalogue, profit over price",
      ]
    - [
        "Add a margin column next to cost in the wholesale spreadsheet export.",
        "Add a margin column next to cost as a share of the cost.",
      ]
  unrelated: ["give the price label more margin on the left"]
divide.zero:
  when: safe (div*|ratio)|^(divide|div|ratio)(?= ;)|divid* (two numbers|a by b)
  speaks: $none|(zero|0) (if|when|for|on)|return* .. (zero|0|$none|inf*)|$error|default|fallback|\d+ 0 $becomes \w+
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What should {name} do when the divisor is zero?
  readings:
    Return None: When the divisor is 0, it returns None.
    Return zero: When the divisor is 0, it returns 0.
    Raise an error: When the divisor is 0, it raises an error.
  words: without crashing|when \w+ is zero|two|numbers|divid*|safely|by
  examples: [{ args: { a|x|numerator|num|dividend: 1, b|y|denominator|den|denom|divisor: 0 }, gives: [null, 0, ERROR] }]
  sample: add safe_divide(a, b)
  clear: None on division by zero
  pairs:
    - [
        "write safe_divide(a, b) for the metrics module, we use it everywhere",
        "write safe_divide(a, b) for the metrics module, None on division by zero",
      ]
    - [
        "The calculator should divide two numbers when the slash key is pressed.",
        "The calculator should divide two numbers and show an error for zero.",
      ]
clamp.reversed:
  when: clamp*
  unless: line clamp|css|font
  speaks: swap*|greater|revers*|$error|assum*
  type: edge_cases
  wrong: 0.4
  cost: low
  ask: What should {name} do when the lower bound is above the upper one?
  readings:
    Raise an error: It raises an error when the lower bound is above the upper bound.
    Swap the bounds: When the lower bound is above the upper bound, the two are swapped.
  examples: [{ args: { $number: 5, $low: 9, $high: 1 }, gives: [ERROR, 5] }]
  sample: add clamp(value, low, high)
  clear: assume low <= high
  pairs:
    - [
        "write clamp(value, low, high) for the volume knob, floats throughout",
        "write clamp(value, low, high) for the volume knob, swap the bounds if needed",
      ]
    - [
        "Clamp the zoom between the two limits that come from the user's settings.",
        "Clamp the zoom between the two limits and throw if they are reversed.",
      ]
  unrelated: ["use css clamp for the heading font"]
digits.negative:
  when: (sum|count|number) (of )?(the |its )?digits|digit (sum|count)|reverse (the )?(digits|number|int*)
  unless: text|string|s
  speaks: negative|positive|sign|abs*|natural
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} do with a negative number?
  readings:
    Work on its digits: For a negative number, it works on the digits and does not treat the minus sign as one.
    Raise an error: For a negative number, it raises an error.
  trait: negative
  words: number|integer
  examples:
    - { when: sum, args: { $number: -12 }, gives: [3, ERROR] }
    - { when: $count, args: { $number: -12 }, gives: [2, ERROR] }
  sample: add digit_sum(n)
  clear: ignore the sign
  pairs:
    - [
        "write digit_sum(n) for the checksum exercise, a simple loop is fine",
        "write digit_sum(n) for the checksum exercise, ignoring the minus sign",
      ]
    - [
        "Reverse the digits of whatever integer is entered, it is for my coding class.",
        "Reverse the digits of whatever integer is entered, and reject anything negative.",
      ]
fibonacci.start:
  when: fib|fibonacci
  speaks: $base|start*|0|1|f0
  type: indices_ranges
  wrong: 0.25
  cost: medium
  ask: Does the sequence start with 0 or with 1?
  readings:
    With 0, 1, 1, 2: The Fibonacci sequence starts 0, 1, 1, 2, and number 0 is 0.
    With 1, 1, 2, 3: The Fibonacci sequence starts 1, 1, 2, 3.
  sample: add fibonacci(n)
  clear: starting from 0
  pairs:
    - [
        "write fibonacci(n) without recursion, it is for a benchmark demo",
        "write fibonacci(n) without recursion, the sequence opens 0, 1, 1",
      ]
    - [
        "Print the first twenty Fibonacci numbers for the maths club worksheet.",
        "Print the first twenty Fibonacci numbers starting with two ones.",
      ]
factorial.negative:
  when: factorial
  speaks: negative|positive|natural
  type: edge_cases
  wrong: 0.6
  cost: low
  ask: What should {name} do with a negative number?
  readings:
    Raise an error: For a negative number, it raises an error.
    Return None: For a negative number, it returns None.
  examples: [{ args: { $number: -1 }, gives: [ERROR, null] }]
  sample: add factorial(n)
  clear: raise on negative input
  pairs:
    - [
        "write factorial(n) for the probability module, a loop is fine",
        "write factorial(n) for the probability module, raise on negative input",
      ]
    - [
        "Add a factorial key to the calculator next to the square root one.",
        "Add a factorial key to the calculator that shows nothing for negative numbers.",
      ]
divisors.self:
  when: divisors|factors
  unless: prime|common|perfect|risk|auth*|scal*|what factors
  speaks: proper|itself|includ*|exclud*|all
  type: terminology
  wrong: 0.4
  cost: medium
  ask: Does the number itself count as one of its {cue}?
  readings:
    Yes, include it: The divisors include 1 and the number itself.
    No, leave it out: The divisors include 1 but not the number itself.
  said: [null, proper]
  words: number|integer
  examples: [{ args: { $number: 6 }, gives: [[1, 2, 3, 6], [1, 2, 3]] }]
  sample: add divisors(n)
  clear: proper divisors
  pairs:
    - [
        "write divisors(n) for the number theory kata, it should be quick",
        "write divisors(n) for the number theory kata, proper ones only",
      ]
    - [
        "List the factors of the number a pupil types on the times tables page.",
        "List the factors of the number a pupil types including the number itself.",
      ]
  unrelated: ["what factors make the login page slow?"]
