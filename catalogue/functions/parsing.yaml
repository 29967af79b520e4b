# Parsing, validation and file names.
parse_number.invalid:
  when: (parse|safe|to|try) (an? )?(int|integer|float|number)(?= ;| from)|(string|str|text) to (an? )?(int|integer|float|number)
  unless: roman|round*|binary|hex|words?|column|letters?
  speaks: $invalid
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
extension.dot:
  when: (file|get|extract)* (the )?(extension|ext)|extension of|^extension
  unless: browser|chrome|vscode|$remove|chang*|replac*|without
  speaks: dot|period|like|e g|splitext
  type: output_format
  wrong: 0.5
  cost: high
  ask: What is the extension of a name such as a.tar.gz?
  readings:
    Last part, no dot: It returns the text after the last dot, without the dot.
    Last part, with dot: It returns the last dot and the text after it.
    Everything after first dot: It returns all the text after the first dot of the file name.
  said: [without (the |a )?(leading )?dot, (with|including) (the |a )?(leading )?dot, null]
  words: name|filename|path
  examples: [{ args: { $path: a.tar.gz }, gives: [gz, .gz, tar.gz] }]
  sample: add get_extension(filename)
  clear: without the dot
extension.double:
  when: ($remove|chang*|replac*) (the |its )?(file )?(extension|ext)|^(get |file )?stem
  unless: words?|browser
  speaks: last|final|all|tar|double|first|splitext
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: How much of a name such as a.tar.gz is its extension?
  readings:
    Only the last part: Only the part from the last dot is the extension.
    Everything from first dot: Everything from the first dot of the file name is the extension.
  words: name|filename|path
  examples: [{ when: $remove|stem, args: { $path: a.tar.gz }, gives: [a.tar, a] }]
  sample: add strip_extension(filename)
  clear: only the last one
filename.unsafe:
  when: (saniti*|safe|clean*) (a |the )?file ?names?
  speaks: underscores?|hyphens?|dash*|replac*|remov*|strip*|drop*
  type: behavior
  wrong: 0.4
  cost: high
  ask: What should {name} do with characters that a file name cannot hold?
  readings:
    Replace with underscores: Each character that a file name cannot hold is replaced by "_".
    Remove them: Characters that a file name cannot hold are removed.
    Replace with hyphens: Each character that a file name cannot hold is replaced by "-".
  examples: [{ args: { $path|$text: "a:b.txt" }, gives: [a_b.txt, ab.txt, a-b.txt] }]
  sample: add sanitize_filename(name)
  clear: use underscores
filename.taken:
  when: (unique|next|available|free) file ?name
  speaks: like|e g|suffix|underscore|parenthes*|\d+|timestamp|uuid
  type: output_format
  wrong: 0.4
  cost: high
  ask: How should {name} change a name that is taken?
  readings:
    As a_1.txt: It adds "_" and the lowest free number from 1 before the extension.
    As a (1).txt: It adds a space and the lowest free number from 1 in parentheses before the extension.
  examples: [{ args: { $path: a.txt, existing( names)?|taken|used: [a.txt] }, gives: [a_1.txt, a (1).txt] }]
  sample: add unique_filename(name, existing)
  clear: like a_1.txt
files.recursive:
  when: (list|find|count|scan)* (all )?(the )?(\w+ )?files + dir|directory|folder|path|root
  speaks: recursi*|sub ?(folders?|dir*)|top level|tree|walk*|nested|directly
  type: scope
  wrong: 0.6
  cost: medium
  ask: Should {name} look inside subfolders?
  readings:
    No, that folder only: It looks only in the given folder, not in its subfolders.
    Yes, all subfolders: It looks in the given folder and all its subfolders.
  said: [non recursive|top level only, (?<!non )recursive*]
  sample: add list_files(folder)
  clear: recursively
file.exists:
  when: ^(save|write|copy|move|export) + path|file|filename|dest|dst|destination
  unless: function|helper|script|tests?
  speaks: overwrit*|exist*|append*|replac*|already
  type: behavior
  wrong: 0.65
  cost: low
  ask: What should {name} do when the file already exists?
  readings:
    Overwrite it: An existing file is overwritten.
    Raise an error: It raises an error when the file already exists.
  sample: add save_report(report, path)
  clear: overwrite it
retry.attempts:
  when: retry*|retries + retries|times|n|tries
  speaks: total|in all|attempts|includ*|first|additional|extra|more times|after
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Does the number of tries include the first call?
  readings:
    No, retries are extra: It makes one call and then up to that many retries.
    Yes, it is the total: The number is the total count of calls, including the first.
  sample: add retry(fn, times)
  clear: in total
