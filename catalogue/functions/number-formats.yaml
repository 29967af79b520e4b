# Number formats, tiers and whole numbers.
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
  pairs:
    - [
        "write letter_grade(score) for the gradebook, scores are integers",
        "write letter_grade(score) for the gradebook, A from 90, B from 80",
      ]
    - [
        "Show a letter grade beside each mark on the report that goes to parents.",
        "Show a letter grade beside each mark on the usual scale, no plus or minus.",
      ]
binary.prefix:
  when: to (binary|hex|hexadecimal)
  unless: rgb|colou?r|bytes|text|string|tree
  speaks: prefix*|0b|0x|pad*|like|e g|\d+ $becomes (0[bx])?[0-9a-f]+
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
  pairs:
    - [
        "write to_binary(n) for the bit viewer, n fits in a byte",
        "write to_binary(n) for the bit viewer, with no prefix",
      ]
    - [
        "Convert the register value to hex before it goes into the debug log.",
        "Convert the register value to hex with 0x in front of it.",
      ]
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
  pairs:
    - [
        "write rgb_to_hex(r, g, b) for the palette tool, channels are ints",
        "write rgb_to_hex(r, g, b) for the palette tool, in lowercase",
      ]
    - [
        "Convert the picked colour from RGB to hex so designers can copy it.",
        "Convert the picked colour from RGB to hex with the letters in capitals.",
      ]
decimals.trailing_zeros:
  when: format (a |the )?(number|float|decimal|value) + decimals|places|precision|digits
  speaks: trailing|zeros|exactly|at most|up to|fixed|always|\d+ \d+ $becomes \d+ \d+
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
  pairs:
    - [
        "write format_float(x, places) for the table cells, it returns a string",
        "write format_float(x, places) for the table cells, keep trailing zeros",
      ]
    - [
        "Format the value to three decimals in the tooltip of the chart.",
        "Format the value to three decimals at most, so 2.5 stays short.",
      ]
cents.fraction:
  when: to cents
  unless: round*|pars*|string|text
  speaks: $rounding|\d+ \d{3} $becomes \d+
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
  pairs:
    - [
        "write dollars_to_cents(dollars) for the stripe call, input is a float",
        "write dollars_to_cents(dollars) for the stripe call, to the nearest cent",
      ]
    - [
        "Convert the fuel price to cents before it is saved to the database.",
        "Convert the fuel price to cents and truncate whatever is left.",
      ]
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
  pairs:
    - [
        "write convert_currency(amount, rate) for the travel app, both are decimals",
        "write convert_currency(amount, rate) for the travel app, just multiply them",
      ]
    - [
        "Convert the price using the rate that we fetch from the bank each morning.",
        "Convert the price using the rate which is euros per dollar.",
      ]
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
  pairs:
    - [
        "write tiered_price(quantity, tiers) for the api plan, tiers are sorted",
        "write tiered_price(quantity, tiers) for the api plan, using marginal rates",
      ]
    - [
        "Work out commission from the brackets in the table that HR sent over.",
        "Work out commission from the brackets with the top one covering the whole amount.",
      ]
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
  pairs:
    - [
        "write has_free_shipping(total, threshold) for the cart, totals are cents",
        "write has_free_shipping(total, threshold) for the cart, at least the threshold",
      ]
    - [
        "Offer free delivery over $50 and show a little banner in the basket.",
        "Offer free delivery over $50 and an order of exactly $50 qualifies.",
      ]
round.direction:
  when: whole (number|percent*|minutes|hours|days|weeks|dollars|euros|units|degrees|kilo*)|as an int* + $percent|$mean|divid*|half|ratio|share|convert*|per|price|to whole|in whole
  speaks: nearest|(round*|go|goes) (it )?(up|down)|floor*|ceil*|truncat*|complete*|full|started|drop*|\d+ \d+ $becomes \d+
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
  pairs:
    - [
        "write average(scores) as a whole number, it goes on a badge",
        "write average(scores) as a whole number, rounding down",
      ]
    - [
        "Show the progress as a whole percent under the upload bar on mobile.",
        "Show the progress as a whole percent taken to the nearest one.",
      ]
round.places:
  when: (?<!^)rounded(?= ;|$)
  unless: corners?|buttons?|avatars?|borders?|cards?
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
  pairs:
    - [
        "write to_celsius(f) and return it rounded. It is for the thermostat display.",
        "write to_celsius(f) and return it rounded. One decimal is what we show.",
      ]
    - [
        "The fuel economy figure should be rounded. It looks silly on the dashboard.",
        "The fuel economy figure should be rounded. Two places will do for that.",
      ]
  unrelated: ["the corners of the modal should be rounded."]
number.padding:
  when: pad|pads|padded + numbers?|n|num|id + width|length|digits
  unless: (number|num|key|dial) pad
  speaks: zeros?|0|spaces?|0\d+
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
  pairs:
    - [
        "write pad_id(number, width) for the ticket printer, it returns a string",
        "write pad_id(number, width) for the ticket printer, so 42 becomes 0042",
      ]
    - [
        "Pad the invoice number to six digits before it goes on the pdf.",
        "Pad the invoice number to six digits using zeros on the left.",
      ]
  unrelated: ["the number pad should show bigger digits"]
