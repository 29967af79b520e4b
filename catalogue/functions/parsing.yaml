# Parsing and validation.
parse_number.invalid:
  when: (parse|safe|to|try) (an? )?(int|integer|float|number)(?= ;| from)|(string|str|text) to (an? )?(int|integer|float|number)
  unless: roman|round*|binary|hex|words?|column|letters?
  speaks: $invalid|(abc|junk|garbage) $becomes \w+
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should {name} do with text that is not a number?
  readings:
    Raise an error: For text that is not a number, it raises an error.
    Return None: For text that is not a number, it returns None.
    Return zero: For text that is not a number, it returns 0.
  words: convert*|string|text|pars*
  examples: [{ args: { $text: abc }, gives: [ERROR, null, 0] }]
  sample: add parse_int(text)
  clear: None if invalid
  pairs:
    - [
        "write to_int(text) that turns text to an int, it is for form fields",
        "write to_int(text) that turns text to an int, None if it's invalid",
      ]
    - [
        "Convert the quantity string to a number before we work out the total.",
        "Convert the quantity string to a number and use 0 as the fallback.",
      ]
parse_numbers.invalid:
  when: pars* (\w+ ){0,3}(numbers|ints|integers|floats)|(number|int) list
  speaks: $invalid|skip*|ignor*
  type: edge_cases
  wrong: 0.65
  cost: medium
  ask: What should {name} do with an entry that is not a number?
  readings:
    Raise an error: It raises an error when an entry is not a number.
    Skip it: Entries that are not numbers are skipped.
  words: string|text|comma separated|pars*
  examples: [{ when: commas?, args: { $text: "1,x,3" }, gives: [ERROR, [1, 3]] }]
  sample: add parse_numbers(text) for a comma separated string
  clear: skip bad entries
  pairs:
    - [
        "write parse_numbers(text) for the lottery form, they are comma separated",
        "write parse_numbers(text) for the lottery form, skipping bad entries",
      ]
    - [
        "Parse the pasted integers so we can plot them straight away.",
        "Parse the pasted integers and raise on anything else in there.",
      ]
parse_bool.unknown:
  when: (parse|to|as) (a )?bool*|str ?to ?bool|is truthy
  speaks: $invalid|else
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What should {name} do with a word that is neither true nor false?
  readings:
    Raise an error: It accepts true, yes, 1, false, no and 0 in any case, and raises an error for anything else.
    Return False: It returns True for true, yes and 1 in any case, and False for anything else.
    Return None: It accepts true, yes, 1, false, no and 0 in any case, and returns None for anything else.
  words: true or false|convert*|string|str|text
  examples: [{ args: { $text: maybe }, gives: [ERROR, false, null] }]
  sample: add parse_bool(text)
  clear: anything else is false
  pairs:
    - [
        "write parse_bool(text) for the env vars, people write yes or true",
        "write parse_bool(text) for the env vars, anything else is false",
      ]
    - [
        "Convert the subscribed column to boolean, it has yes and no in it.",
        "Convert the subscribed column to boolean, and reject unknown words.",
      ]
parse_json.invalid:
  when: (parse|load|read) (\w+ )?json|json (parse|load)|(load|read) (the )?(config|settings)
  speaks: $invalid|missing|exist*
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should {name} do when the input is missing or malformed?
  readings:
    Raise an error: It raises an error when the input is missing or malformed.
    Return None: It returns None when the input is missing or malformed.
    Return an empty dictionary: It returns an empty dictionary when the input is missing or malformed.
  words: safe*|string|try
  examples: [{ when: parse, args: { $text: "{oops" }, gives: [ERROR, null, {}] }]
  sample: add safe_parse_json(text)
  clear: None if malformed
  pairs:
    - [
        "write safe_parse_json(text) for local storage, typescript please",
        "write safe_parse_json(text) for local storage, null if it's malformed",
      ]
    - [
        "Load the settings from disk at startup and hand them to the main window.",
        "Load the settings from disk at startup and fail loudly if they're missing.",
      ]
extract_numbers.kind:
  when: (extract|find|pull|get)* (out )?(all )?(the )?numbers + $text
  unless: phone|$items list
  speaks: negative|decimals?|floats?|integers?|ints|digits|whole
  type: terminology
  wrong: 0.4
  cost: high
  ask: Should {name} read signs and decimal points as part of a number?
  readings:
    Yes, signs and decimals: A number may have a minus sign and a decimal part, and is returned as a number.
    No, digits only: Each run of digits is returned as an integer; signs and points are ignored.
  examples: [{ args: { $text: at -1.5 or 2 }, gives: [[-1.5, 2], [1, 5, 2]] }]
  sample: add extract_numbers(text)
  clear: integers only
  pairs:
    - [
        "write extract_numbers(text) for the ocr output, it returns a list",
        "write extract_numbers(text) for the ocr output, integers only",
      ]
    - [
        "Pull out the numbers from each message so the bot can add them up.",
        "Pull out the numbers from each message with decimals and minus signs.",
      ]
number_check.kind:
  when: is (a )?(numeric|number)
  unless: prime|even|odd|perfect|valid|phone
  speaks: negative|decimals?|floats?|integers?|digits|whole
  type: terminology
  wrong: 0.65
  cost: medium
  ask: Does text such as "-1.5" count as a number?
  readings:
    Yes, signs and decimals: A number may have a sign and a decimal part.
    No, digits only: Only text made entirely of digits counts as a number.
  words: check*|whether|if|string
  examples: [{ args: { $text: "-1.5" }, gives: [true, false] }]
  sample: add is_numeric(text)
  clear: digits only
  pairs:
    - [
        "write is_numeric(text) for the csv sniffer, it returns a bool",
        "write is_numeric(text) for the csv sniffer, digits only",
      ]
    - [
        "Check that what they typed is a number before enabling the next button.",
        "Check that what they typed is a number allowing negative and decimal ones.",
      ]
email.domain_dot:
  when: (valid*|is|check|verify) (an? |the )?e ?mail|e ?mail (is )?valid*
  speaks: dot|tld|domain|regex|rfc|contains?|must|pattern
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Is an address with no dot in its domain, such as ann@localhost, valid?
  readings:
    No, it needs a dot: A valid address has text before one @, no spaces, and a dot inside its domain.
    Yes, accept it: A valid address has text before and after one @, and no spaces.
  words: is|check*|whether|if|address|string
  examples: [{ when: ^is, args: { email|address|$text: ann@localhost }, gives: [false, true] }]
  sample: add is_valid_email(email)
  clear: the domain must have a dot
  pairs:
    - [
        "write is_valid_email(email) for the waitlist, nothing too fancy",
        "write is_valid_email(email) for the waitlist, the domain needs a dot",
      ]
    - [
        "Validate the email on the contact form before we try to send anything.",
        "Validate the email on the contact form where any text around an @ must pass.",
      ]
email.normalize:
  when: (normali*|clean*|canonical*) (an? |the )?e ?mails?
  speaks: $case|plus|domain|local
  type: string_localization
  wrong: 0.6
  cost: medium
  ask: How much of the address should {name} change?
  readings:
    Lower-case all of it: It trims the address and makes all of it lower case.
    Only the domain: It trims the address and makes only the domain lower case.
    Also drop the +tag: It trims the address, makes it lower case and removes any +tag before the @.
  words: address
  examples: [{ args: { email|address|$text: Ann+news@X.org }, gives: [ann+news@x.org, Ann+news@x.org, ann@x.org] }]
  sample: add normalize_email(email)
  clear: lowercase everything
  pairs:
    - [
        "write normalize_email(email) for the login code, it returns a string",
        "write normalize_email(email) for the login code, lowercasing all of it",
      ]
    - [
        "Clean the emails in the import before they are saved to the list.",
        "Clean the emails in the import by trimming and dropping plus tags.",
      ]
validate.result:
  when: ^validate
  speaks: $error|true|false|bool*|returns?|messages|problems
  type: output_format
  wrong: 0.5
  cost: medium
  ask: How should {name} report input that is not valid?
  readings:
    Return False: It returns True for valid input and False otherwise.
    Raise an error: It raises an error for input that is not valid.
    List the problems: It returns a list of messages, which is empty for valid input.
  sample: add validate_order(order)
  clear: raise on bad input
  pairs:
    - [
        "validate_order(order) is needed in the checkout module, order is a dict",
        "validate_order(order) is needed in the checkout module, raising on bad input",
      ]
    - [
        "Validate the shipping address before we ask the courier for a label.",
        "Validate the shipping address and give back a list of problems.",
      ]
password.rules:
  when: (valid*|strong|check) password|password (strength|is strong|valid*)
  unless: hash*|login
  speaks: \d+|at least|digits?|upper*|symbols?|special|rules|must
  type: terminology
  wrong: 0.6
  cost: high
  ask: What must a password have?
  readings:
    8 characters, mixed, a digit: A password needs at least 8 characters, an upper-case letter, a lower-case letter and a digit.
    Those and a symbol: A password needs at least 8 characters, an upper-case letter, a lower-case letter, a digit and a symbol.
    Just 12 characters: A password needs at least 12 characters, of any kind.
  sample: add is_strong_password(password)
  clear: at least 10 characters
  pairs:
    - [
        "write is_strong_password(password) for signup, no libraries please",
        "write is_strong_password(password) for signup, at least 12 characters",
      ]
    - [
        "Add a password strength check to the form where people reset it.",
        "Add a password strength check that wants a digit and a symbol.",
      ]
phone.format:
  when: (format*|normali*|clean*|standardi*) (an? |the )?(us )?phone
  speaks: e ?164|digits|like|e g|\d{3}|x{3}|dashes|parenthes*|international
  type: output_format
  wrong: 0.6
  cost: high
  ask: How should {name} write a phone number?
  readings:
    Digits only: It returns only the digits of the number.
    As (555) 123-4567: It writes ten digits as (555) 123-4567.
    As +15551234567: It writes "+", the country code (1 if there is none) and the digits.
  words: numbers?|string
  examples:
    [{ args: { phone( number)?|number|$text: 555.123.4567 }, gives: ["5551234567", (555) 123-4567, "+15551234567"] }]
  sample: add normalize_phone(number)
  clear: digits only
  pairs:
    - [
        "write normalize_phone(number) for the sms sender, input is messy",
        "write normalize_phone(number) for the sms sender, output in E.164",
      ]
    - [
        "Clean the phone numbers in the customer sheet, everyone typed them differently.",
        "Clean the phone numbers in the customer sheet, leaving nothing but the digits.",
      ]
url.scheme:
  when: (valid*|is) (an? )?url
  speaks: scheme|https?|protocol
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Is an address without http:// or https:// a valid URL?
  readings:
    No, it needs one: A valid URL starts with http:// or https:// and has a host.
    Yes, accept it: A host name without a scheme, such as example.com, is also valid.
  words: is|check*|whether|if|string
  examples: [{ when: ^is, args: { url|$text: example.com }, gives: [false, true] }]
  sample: add is_valid_url(url)
  clear: http or https only
  pairs:
    - [
        "write is_valid_url(url) for the profile form, it returns a bool",
        "write is_valid_url(url) for the profile form, http or https only",
      ]
    - [
        "Check that the website field is a url before the listing is saved.",
        "Check that the website field is a url even without a scheme in front.",
      ]
url.domain:
  when: (get|extract)* (the )?(domain|host*)|domain (of|from) + urls?|link
  speaks: www|subdomains?|registered|netloc
  type: terminology
  wrong: 0.4
  cost: high
  ask: Should {name} keep a leading www?
  readings:
    Keep the whole host: It returns the whole host name, including www.
    Drop www: It returns the host name without a leading "www.".
  words: name
  examples: [{ args: { url|link: "https://www.example.com/a" }, gives: [www.example.com, example.com] }]
  sample: add get_domain(url)
  clear: strip www
  pairs:
    - [
        "write get_domain(url) for the bookmarks list, standard library only",
        "write get_domain(url) for the bookmarks list, stripping www",
      ]
    - [
        "Extract the host from each link to show in grey after the title.",
        "Extract the host from each link keeping any subdomain as is.",
      ]
