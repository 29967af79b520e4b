# Numbers: rounding, percentages, money and units.
round.half:
  when: ^(\w+ )?round(ed)?|(that|which|to) rounds?
  unless: robin|trip|corners?|game|(round|rounds|rounded) (up|down)|next round|tournament
  speaks: half|halves|bankers?|even|ties?|5 (rounds|goes)|floor|ceil*|builtin|built in
  type: numerical_precision
  wrong: 0.45
  cost: high
  ask: Which way should {name} round a value that is exactly halfway?
  readings:
    Half up: A value exactly halfway rounds up, away from zero.
    Half to even: A value exactly halfway rounds to the even neighbour.
  said: [half up|halves (go |round )?up|half away, bankers?|half (to )?even]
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
percent.scale:
  when: ^((calc*|compute|get|to|as) )?$percent( of( total)?)?(?= ;)|what $percent|$percent (complete|done|correct)|(success|pass|completion|conversion|win|hit|error) rate|^accuracy + part|total|whole|count|done|correct|wins|passed|successes|hits|visits
  unless: change|growth|increase|format*|discount
  speaks: 100|fraction|0 (to |and )?1|ratio|string|sign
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
percent_change.scale:
  when: ($percent|relative) (change|increase|diff*|growth)|growth( rate)?(?= ;)
  speaks: 100|fraction|ratio|string|sign|like|e g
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
rate.unit:
  when: tax|vat|interest|tip|discount|commission|markup|fee + rate|tax|vat|tip|markup
  unless: brackets?|income|id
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
money.split:
  when: split*|divid*|allocat* + bill|cost|cents|payment|amount|total|expense|instal*
  unless: text|string|lines?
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
margin.base:
  when: margin + price|cost|revenue|profit
  unless: css|px|layout|page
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
divide.zero:
  when: safe (div*|ratio)|^(divide|div|ratio)(?= ;)|divid* (two numbers|a by b)
  speaks: $none|(zero|0) (if|when|for|on)|return* .. (zero|0|$none|inf*)|$error|default|fallback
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
clamp.reversed:
  when: clamp*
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
divisors.self:
  when: divisors|factors
  unless: prime|common|perfect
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
float.tolerance:
  when: is close|almost equal|approx* equal*|nearly equal|floats? equal|compare floats
  speaks: relative|absolute|abs|rel|toler*|tol|eps*|within
  type: numerical_precision
  wrong: 0.55
  cost: medium
  ask: Should {name} use a relative or an absolute tolerance?
  readings:
    Relative: Two numbers are close when they differ by at most 1e-9 times the larger magnitude.
    Absolute: Two numbers are close when they differ by at most 1e-9.
  sample: add is_close(a, b)
  clear: relative tolerance
bytes.base:
  when: $format|readable|human + bytes|file ?size|size
  unless: font|page|image|width|chunk*|hex
  speaks: 1024|1000|kib|mib|binary|decimal units|si|base
  type: units
  wrong: 0.55
  cost: high
  ask: Is a kilobyte 1024 bytes or 1000?
  readings:
    1024 bytes: Each unit (B, KB, MB, GB) is 1024 times the one before.
    1000 bytes: Each unit (B, KB, MB, GB) is 1000 times the one before.
  said: ["1024", "1000"]
  sample: add format_bytes(n)
  clear: powers of 1024
bytes.convert:
  when: bytes to (kb|mb|gb|kilobytes|megabytes|gigabytes)|(kb|mb|gb|kilobytes|megabytes) to bytes|parse size
  speaks: 1024|1000|binary|decimal|si
  type: units
  wrong: 0.55
  cost: high
  ask: Does {name} count 1024 or 1000 bytes to the kilobyte?
  readings:
    1024 bytes: A kilobyte is 1024 bytes, and a megabyte is 1024 kilobytes.
    1000 bytes: A kilobyte is 1000 bytes, and a megabyte is 1000 kilobytes.
  said: ["1024", "1000"]
  words: convert*
  examples:
    - { when: (kb|kilobytes) to, args: { kb|kilobytes|n|size: 2 }, gives: [2048, 2000] }
    - { when: (mb|megabytes) to, args: { mb|megabytes|n|size: 1 }, gives: [1048576, 1000000] }
    - { when: to (kb|kilobytes), args: { (n )?bytes|n|size|b: 128000 }, gives: [125, 128] }
    - { when: parse size, args: { $text: 2KB }, gives: [2048, 2000] }
  sample: add kb_to_bytes(kb)
  clear: 1024 bytes each
number.format:
  when: format (a |the )?(large |big )?(number|num|count|int*)|humani(s|z)e number
  unless: phone|card|decimals|places|precision
  speaks: commas?|thousands?|separators?|like|e g|\d+k?|locale|k|suffix*
  type: output_format
  wrong: 0.4
  cost: high
  ask: How should {name} write a large number?
  readings:
    Commas between thousands: It writes the whole number with commas between thousands.
    Short, with K or M: It shortens the number to one decimal with the suffix K, M or B.
  words: string|display|readable
  examples: [{ args: { $number|count: 1500000 }, gives: ["1,500,000", 1.5M] }]
  sample: add format_number(n)
  clear: with commas
angle.unit:
  when: angle|compass heading|bearing|theta
  unless: brackets?|markdown|html|text|title|clock
  speaks: degrees?|radians?|deg|rad|360|180|pi
  type: units
  wrong: 0.4
  cost: high
  ask: Is the {cue} in degrees or radians?
  readings:
    Degrees: Angles are in degrees.
    Radians: Angles are in radians.
  sample: add angle_between(a, b)
  clear: in degrees
distance.unit:
  when: haversine|distance + haversine|lat*|gps|cities|coordinates
  speaks: km|kilomet*|miles?|met(er|re)s|unit
  type: units
  wrong: 0.45
  cost: high
  ask: In what unit should {name} return the distance?
  readings:
    Kilometres: The distance is in kilometres.
    Metres: The distance is in metres.
    Miles: The distance is in miles.
  said: [in (km|kilomet*), in met(er|re)s, in miles]
  sample: add haversine(lat1, lon1, lat2, lon2)
  clear: in km
temperature.direction:
  when: convert* (the |a )?temp*
  speaks: celsius|fahrenheit|kelvin|units?|scale|c|f
  type: units
  wrong: 0.7
  cost: high
  ask: Which way should {name} convert?
  readings:
    Celsius to Fahrenheit: It converts Celsius to Fahrenheit.
    Fahrenheit to Celsius: It converts Fahrenheit to Celsius.
  examples: [{ args: { temp|temperature|$number|degrees|t: 50 }, gives: [122, 10] }]
  sample: add convert_temperature(value)
  clear: Celsius to Fahrenheit
bmi.units:
  when: bmi|body mass
  speaks: kg|kilo*|met(er|re)s|cm|centimet*|pounds|lbs?|inch*|m|metric|imperial
  type: units
  wrong: 0.45
  cost: high
  ask: In what units does {name} take weight and height?
  readings:
    Kilograms and metres: Weight is in kilograms and height is in metres.
    Kilograms and centimetres: Weight is in kilograms and height is in centimetres.
    Pounds and inches: Weight is in pounds and height is in inches, so the result is multiplied by 703.
  sample: add bmi(weight, height)
  clear: kg and metres
grade.scale:
  when: letter grade|grade letter|score to (grade|letter)|^(get )?grade(?= ;)
  speaks: \d+|cutoffs|thresholds|scale
  type: terminology
  wrong: 0.4
  cost: medium
  ask: Should {name} use plus and minus grades?
  readings:
    Plain letters: It returns A from 90, B from 80, C from 70, D from 60, and F below that.
    With plus and minus: It returns A from 90, B from 80, C from 70, D from 60 or F, with "+" in a band's top three points and "-" in its bottom three.
  words: score|convert*
  examples: [{ args: { score|mark|percent: 88 }, gives: [B, B+] }]
  sample: add letter_grade(score)
  clear: A from 90, B from 80
binary.prefix:
  when: to (binary|hex|hexadecimal)
  unless: rgb|colou?r|bytes|text|string|tree
  speaks: prefix*|0b|0x|pad*|like|e g
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Should the result of {name} have a prefix such as 0b or 0x?
  readings:
    Digits only: It returns a string of the digits, with no prefix.
    With the prefix: It returns a string that starts with the prefix 0b or 0x.
  words: convert*|number|int|integer|decimal
  examples:
    - { when: binary, args: { $number: 5 }, gives: ["101", "0b101"] }
    - { when: hex*, args: { $number: 16 }, gives: ["10", "0x10"] }
  sample: add to_binary(n)
  clear: no prefix
color.hex_case:
  when: rgb to hex
  speaks: $case|like|e g
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Should {name} write the hex digits in lower or upper case?
  readings:
    Lower case: It returns a hash sign and six lower-case hex digits.
    Upper case: It returns a hash sign and six upper-case hex digits.
  words: convert*|colou?r|string
  examples: [{ args: { r|red: 255, g|green: 0, b|blue: 170 }, gives: ["#ff00aa", "#FF00AA"] }]
  sample: add rgb_to_hex(r, g, b)
  clear: lowercase
decimals.trailing_zeros:
  when: format (a |the )?(number|float|decimal|value) + decimals|places|precision|digits
  speaks: trailing|zeros|exactly|at most|up to|fixed|always
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Should {name} keep trailing zeros?
  readings:
    Yes, keep them: It returns a string with exactly that many decimals.
    No, trim them: It returns a string with at most that many decimals and no trailing zeros.
  examples: [{ args: { $number: 2.5, decimals|places|precision|digits: 2 }, gives: ["2.50", "2.5"] }]
  sample: add format_float(x, places)
  clear: keep trailing zeros
cents.fraction:
  when: to cents
  unless: round*|pars*|string|text
  speaks: $rounding
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: What should {name} do with a fraction of a cent?
  readings:
    Round to the nearest: It returns an integer, rounded to the nearest cent.
    Cut it off: It returns an integer and drops any fraction of a cent.
  words: dollars|convert*|amount|price
  examples: [{ args: { dollars|amount|price|value: 1.999 }, gives: [200, 199] }]
  sample: add dollars_to_cents(dollars)
  clear: nearest cent
exchange.direction:
  when: convert* (the )?(currency|money|amount|price) + rate
  speaks: multipl*|divid*|times|per
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the amount multiplied or divided by the rate?
  readings:
    Multiplied: It returns the amount multiplied by the rate.
    Divided: It returns the amount divided by the rate.
  examples: [{ args: { amount: 10, (exchange )?rate: 2 }, gives: [20, 5] }]
  sample: add convert_currency(amount, rate)
  clear: multiply by the rate
tier.application:
  when: tiers?|tiered|brackets + price|pricing|tax|rate|discount|cost|commission
  speaks: marginal|progressiv*|graduated|whole|entire|all units|each (tier|bracket|portion)|portion
  type: behavior
  wrong: 0.4
  cost: high
  ask: Does a tier's rate apply to the whole amount or only to the part inside that tier?
  readings:
    Only the part inside: Each tier's rate applies only to the part of the amount inside that tier.
    The whole amount: The rate of the highest tier reached applies to the whole amount.
  sample: add tiered_price(quantity, tiers)
  clear: marginal rates
free_shipping.boundary:
  when: free (shipping|delivery)|(shipping|delivery) .. free + over|above|threshold
  speaks: $ends|exact*|or (more|above|over)|at least|equal*
  type: comparison_rules
  wrong: 0.65
  cost: medium
  ask: Does an order exactly at the threshold ship free?
  readings:
    No, only above it: An order exactly at the threshold pays for shipping.
    Yes, it does: An order exactly at the threshold ships free.
  sample: add has_free_shipping(total, threshold)
  clear: at least the threshold
round.direction:
  when: whole (number|percent*|minutes|hours|days|weeks|dollars|euros|units|degrees|kilo*)|as an int* + $percent|$mean|divid*|half|ratio|share|convert*|per|price|to whole|in whole
  speaks: nearest|(round*|go|goes) (it )?(up|down)|floor*|ceil*|truncat*|complete*|full|started|drop*
  type: numerical_precision
  wrong: 0.6
  cost: high
  ask: How should {name} get to a whole number?
  readings:
    Round to the nearest: The result is rounded to the nearest whole number.
    Round down: The result is always rounded down to a whole number.
    Round up: The result is always rounded up to a whole number.
  words: whole|number|integer|int|as|convert*|seconds|minutes
  sample: add average(scores) as a whole number
  clear: rounding down
round.places:
  when: (?<!^)rounded(?= ;|$)
  speaks: decimals?|places|digits|nearest|whole|integer|int|cents?|\d+
  type: numerical_precision
  wrong: 0.45
  cost: high
  ask: To how many decimal places should {name} round?
  readings:
    Two places: The result is rounded to 2 decimal places.
    One place: The result is rounded to 1 decimal place.
    A whole number: The result is rounded to the nearest whole number.
  sample: add to_celsius(f), rounded.
  clear: to one decimal
number.padding:
  when: pad|pads|padded + numbers?|n|num|id + width|length|digits
  speaks: zeros?|0|spaces?
  type: output_format
  wrong: 0.4
  cost: high
  ask: What should {name} pad the number with?
  readings:
    Zeros on the left: The number is padded on the left with zeros.
    Spaces on the left: The number is padded on the left with spaces.
  words: string|as|width|id
  examples: [{ args: { $number: 42, $size: 4 }, gives: ["0042", "  42"] }]
  sample: add pad_id(number, width)
  clear: with zeros
