# Text: splitting, names, padding and masking.
split.empty_fields:
  when: (split|parse)* (\w+ ){0,2}(tags|fields|commas?|csv|list|delimiter|separator)|comma separated
  unless: chunks?|half|parts|quot*|$items (n|size|k)|numbers|ints
  speaks: empty|empties|blanks?
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: What should {name} do with an empty field between two separators?
  readings:
    Drop it: Empty fields are left out of the result.
    Keep it: Empty fields are kept as empty strings.
  said: [(drop*|skip*|ignor*|remov*) (the |any )?(empty|empties|blank), keep* (the )?(empty|empties|blank)]
  words: string|text|line|split*|tags
  examples: [{ when: tags|commas?|csv, args: { $text|tags: "a,,b" }, gives: [[a, b], [a, "", b]] }]
  sample: add parse_tags(text)
  clear: drop empty ones
  pairs:
    - [
        "write parse_tags(text) for the upload form, people type them by hand",
        "write parse_tags(text) for the upload form, dropping empty ones",
      ]
    - [
        "Turn the comma separated answers into an array for the survey importer.",
        "Turn the comma separated answers into an array and keep blanks where they are.",
      ]
csv.quotes:
  when: (split|parse)* .. csv (line|row)
  speaks: quot*|rfc|csv module|simple|naive
  type: edge_cases
  wrong: 0.65
  cost: medium
  ask: Does a comma inside quotes separate two fields?
  readings:
    No, respect quotes: A comma inside double quotes belongs to the field, and the quotes are removed.
    Yes, split every comma: It splits at every comma and gives quotes no meaning.
  words: fields
  examples: [{ args: { $text|row: 'a,"b,c"' }, gives: [[a, "b,c"], [a, '"b', 'c"']] }]
  sample: add parse_csv_line(line)
  clear: handle quoted fields
  pairs:
    - [
        "write parse_csv_line(line) with no imports, it is for a tiny script",
        "write parse_csv_line(line) with no imports, respecting quoted fields",
      ]
    - [
        "Split each csv row into its cells as it comes off the serial port.",
        "Split each csv row into its cells naively, nothing is ever quoted.",
      ]
name.split:
  when: (split|parse)* (a |the )?(full )?names?|(last|first) name + full|split*|pars*
  speaks: middle|last (word|space)|first (word|space)|rest|three
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: Where does the middle part of a name such as "Mary Jane Smith" go?
  readings:
    With the first name: The last word is the last name, and all the words before it are the first name.
    With the last name: The first word is the first name, and all the words after it are the last name.
    Leave it out: The first word is the first name, the last word is the last name, and the rest is dropped.
  sample: add split_name(full_name)
  clear: middle names join the first name
  pairs:
    - [
        "write split_name(full_name) for the mail merge, return a tuple",
        "write split_name(full_name) for the mail merge, the last word is the surname",
      ]
    - [
        "Split the full name into two columns for the new crm import template.",
        "Split the full name into two columns with middle names in the first.",
      ]
initials.format:
  when: initials
  speaks: dots?|periods?|like|e g|separat*|joined|avatar
  type: output_format
  wrong: 0.45
  cost: high
  ask: How should {name} write the initials?
  readings:
    Letters only: It returns the upper-case first letter of each word, with nothing between them.
    With dots: It returns the upper-case first letter of each word, each followed by a dot.
  words: full|name|persons?
  examples: [{ args: { (full )?name|$text: Ada Lovelace }, gives: [AL, A.L.] }]
  sample: add initials(name)
  clear: no dots
  pairs:
    - [
        "write initials(name) for the comment bubbles, names are plain strings",
        "write initials(name) for the comment bubbles, capitals with no dots",
      ]
    - [
        "Show the author's initials in the margin next to each change they made.",
        "Show the author's initials in the margin with a period after each letter.",
      ]
acronym.small_words:
  when: acronym*|^abbreviat*
  unless: numbers?|n|num|case
  speaks: (small|minor|short|stop|every|each|all) words?|skip*|ignor*
  type: behavior
  wrong: 0.5
  cost: medium
  ask: Should {name} skip small words such as "of"?
  readings:
    No, use every word: It takes the upper-case first letter of every word.
    Yes, skip them: It takes the upper-case first letter of each word except a, an, and, of and the.
  words: phrase
  examples: [{ args: { $text: bank of england }, gives: [BOE, BE] }]
  sample: add acronym(phrase)
  clear: use every word
  pairs:
    - [
        "write acronym(phrase) for the glossary, it returns capitals",
        "write acronym(phrase) for the glossary, using every word",
      ]
    - [
        "Make an acronym from each department's name for the org chart boxes.",
        "Make an acronym from each department's name skipping of, and and the.",
      ]
snake_case.acronyms:
  when: (camel|pascal)( case)? to (snake|kebab)|to (snake|kebab)|^(snake|kebab) case
  speaks: acronyms?|consecutive|runs?|(each|every) (capital|upper*)|http|$becomes \w+ (id|html|url|api)
  type: string_localization
  wrong: 0.55
  cost: medium
  ask: How should {name} treat a run of capitals, as in parseHTML?
  readings:
    As one word: A run of capitals is one word.
    One word per capital: Every capital letter starts a new word.
  words: convert*|case|camel|string|names?
  examples:
    - { when: snake, args: { $text|identifier: parseHTML }, gives: [parse_html, parse_h_t_m_l] }
    - { when: kebab, args: { $text|identifier: parseHTML }, gives: [parse-html, parse-h-t-m-l] }
  sample: add camel_to_snake(name)
  clear: keep acronyms together
  pairs:
    - [
        "write camel_to_snake(name) for the api keys, a regex is fine",
        "write camel_to_snake(name) for the api keys, keeping acronyms together",
      ]
    - [
        "Convert the json field names to snake case before they reach the python side.",
        "Convert the json field names to snake case so userID becomes user_id.",
      ]
camel_case.first:
  when: to camel|^camel case|cameli(s|z)e
  speaks: lower*|upper*|pascal|first
  type: string_localization
  wrong: 0.2
  cost: medium
  ask: Should the result of {name} start with a capital?
  readings:
    No, lower case: The first word is lower case, and each later word starts with a capital.
    Yes, a capital: Every word starts with a capital, including the first.
  words: convert*|case|snake|string
  examples: [{ args: { $text|identifier: user_name }, gives: [userName, UserName] }]
  sample: add to_camel_case(name)
  clear: first word lower case
  pairs:
    - [
        "write to_camel_case(name) for the column names, they use underscores now",
        "write to_camel_case(name) for the column names, first word lower case",
      ]
    - [
        "Convert the css class names to camel case for the generated style object.",
        "Convert the css class names to camel case with an upper case start.",
      ]
pad.side:
  when: pad|pads
  unless: zeros?|numbers?|n|num|$items|cent(er|re)*|px|pixels|css|launch pad|(track|game|key|touch|mouse) pad|buttons?
  speaks: left|right|start|end|front|leading|trailing|both
  type: output_format
  wrong: 0.45
  cost: high
  ask: On which side should {name} add the padding?
  readings:
    On the right: Padding is added on the right, after the text.
    On the left: Padding is added on the left, before the text.
  said: [pad* .. right|right pad*, pad* .. left|left pad*]
  words: string|text|with spaces|fixed|width|length
  examples: [{ args: { $text: ab, $size: 4 }, gives: ["ab  ", "  ab"] }]
  sample: add pad(text, width)
  clear: pad on the left
  pairs:
    - [
        "write pad(text, width) for the receipt printer, it is monospaced",
        "write pad(text, width) for the receipt printer, spaces on the right",
      ]
    - [
        "Pad each label to twenty characters so the terminal output lines up.",
        "Pad each label to twenty characters by adding leading spaces.",
      ]
  unrelated: ["pad the button by 8 px so it is easier to tap"]
pad.too_long:
  when: (pad (left|right|start|end|number|zeros?)|(left|right|zero) pad|lpad|rpad|fixed width)
  speaks: longer|too long|truncat*|cut|exceed*|already|at least|wider
  type: edge_cases
  wrong: 0.25
  cost: medium
  ask: What should {name} do with input that is already longer than the width?
  readings:
    Leave it whole: Input that is longer than the width is returned whole.
    Cut it: Input that is longer than the width is cut to its first characters.
  words: string|text|with spaces
  examples: [{ args: { s|text|string: abcde, $size: 3 }, gives: [abcde, abc] }]
  sample: add pad_left(text, width)
  clear: never truncate
  pairs:
    - [
        "write pad_left(text, width) for the log columns, fill with spaces",
        "write pad_left(text, width) for the log columns, never truncating",
      ]
    - [
        "Write the payee as a fixed width field in the file we send to the bank.",
        "Write the payee as a fixed width field and cut anything that is longer.",
      ]
center.odd:
  when: cent(er|re)* + $text + width
  unless: div|css|flex*|px
  speaks: left|right|odd|extra
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: Which side gets the extra space when the padding is odd?
  readings:
    The right: When the padding is odd, the extra space goes on the right.
    The left: When the padding is odd, the extra space goes on the left.
  examples: [{ args: { $text: ab, width: 5 }, gives: [" ab  ", "  ab "] }]
  sample: add center_text(text, width)
  clear: extra space on the right
  pairs:
    - [
        "write center_text(text, width) for the cli banner, fill with spaces",
        "write center_text(text, width) for the cli banner, any extra on the right",
      ]
    - [
        "Centre the title within the width of the receipt on the thermal printer.",
        "Centre the title within the width of the receipt leaning left if it's uneven.",
      ]
  unrelated: ["center the text in a full width div"]
wrap.long_word:
  when: wrap* + width|columns|line length
  unless: div|flex*|container|try|wrapper
  speaks: long(er)? words?|words? longer|break*|split*|overflow*|textwrap
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should {name} do with a word that is longer than the width?
  readings:
    Keep it whole: A word longer than the width stays whole on its own line.
    Break it: A word longer than the width is broken across lines.
  sample: add wrap_text(text, width)
  clear: never break words
  pairs:
    - [
        "write wrap_text(text, width) for the help output, it returns lines",
        "write wrap_text(text, width) for the help output, never breaking a word",
      ]
    - [
        "Wrap the message at 72 columns before it goes into the plain email.",
        "Wrap the message at 72 columns and split urls that don't fit.",
      ]
  unrelated: ["wrap the table in a full width div"]
mask.visible:
  when: mask*|obfuscat*|hide + card|number|phone|account|secret|token|key|ssn|password
  unless: bit*|e ?mail|net*|image
  speaks: last|first|all|except|but|visible|entire*
  type: output_format
  wrong: 0.45
  cost: high
  ask: Which characters should {name} leave visible?
  readings:
    The last four: Every character except the last four is replaced by "*".
    First and last four: Every character except the first four and the last four is replaced by "*".
    None of them: Every character is replaced by "*".
  words: credit|string
  examples:
    - args: { card( number)?|number|s|secret|token: "1234567812345678" }
      gives: ["************5678", "1234********5678", "****************"]
  sample: add mask_card(number)
  clear: show the last 4
  pairs:
    - [
        "write mask_card(number) for the billing page, input is a string",
        "write mask_card(number) for the billing page, showing the last four",
      ]
    - [
        "Hide the account number in the support view, agents do not need to see it.",
        "Hide the account number in the support view, leaving nothing of it visible.",
      ]
mask.email:
  when: mask*|obfuscat*|hide|anonymi* + e ?mails?
  speaks: first|last|except|domain|visible|hash*|null|like
  type: output_format
  wrong: 0.5
  cost: high
  ask: How much of the address should {name} leave visible?
  readings:
    First letter and domain: It keeps the first character and the domain, and replaces each other character before the @ with "*".
    Only the domain: It keeps the domain, and replaces each character before the @ with "*".
  words: address*
  examples: [{ when: mask*, args: { email|address: anna@x.org }, gives: ["a***@x.org", "****@x.org"] }]
  sample: add mask_email(email)
  clear: keep the first letter
  pairs:
    - [
        "write mask_email(email) for the reset screen, use asterisks",
        "write mask_email(email) for the reset screen, keep the first letter and domain",
      ]
    - [
        "Obfuscate the emails on the public leaderboard, someone complained about spam.",
        "Obfuscate the emails on the public leaderboard, so only the domain can be read.",
      ]
join.last:
  when: (join|format)* (\w+ )?(names|words|authors|list)|human* (join|list)|to sentence + names|words|authors|items
  unless: sep|separator|delimiter|tables?
  speaks: oxford|serial|commas?|with|like|newlines?|a b (and )?c
  type: output_format
  wrong: 0.4
  cost: high
  ask: How should {name} join the last of three {items}?
  readings:
    With "and": It joins the items with commas and puts " and " before the last, with no comma there.
    With ", and": It joins three or more items with commas and puts ", and " before the last.
    Commas only: It joins all the items with ", ".
  said: [(no|without( an| the)?) oxford, with (an |the )?oxford, null]
  words: readable|sentence|string|english|display
  examples: [{ args: { $strings|authors: [Al, Bo, Cy] }, gives: ["Al, Bo and Cy", "Al, Bo, and Cy", "Al, Bo, Cy"] }]
  sample: add join_names(names)
  clear: with an Oxford comma
  pairs:
    - [
        "write join_names(names) for the likes line, names are strings",
        "write join_names(names) for the likes line, with an Oxford comma",
      ]
    - [
        "Join the authors into one line for the citation under the abstract.",
        "Join the authors into one line using only commas between them.",
      ]
plural.output:
  when: plurali(s|z)e*|^plural + count|n|number|num|quantity
  speaks: like|e g|only the|includ*|prefix*|just the|$becomes \d+ [a-z]+s
  type: output_format
  wrong: 0.65
  cost: medium
  ask: Should {name} put the number before the word?
  readings:
    No, the word alone: It returns only the word, made plural unless the count is 1.
    Yes, number and word: It returns the count, a space and the word, made plural unless the count is 1.
  examples: [{ args: { word|noun|singular: cat, count|n|number|num|quantity: 2 }, gives: [cats, 2 cats] }]
  sample: add pluralize(word, count)
  clear: just the word
  pairs:
    - [
        "write pluralize(word, count) for the cart label, english is enough",
        "write pluralize(word, count) for the cart label, returning just the word",
      ]
    - [
        "Pluralise the unit by the quantity on each line of the recipe.",
        "Pluralise the unit by the quantity so that I get e.g. 3 cups.",
      ]
