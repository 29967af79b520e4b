# Text: case, white space, splitting, truncation and padding.
truncate.ellipsis:
  when: truncat*|shorten*|ellipsi(s|z)e|abbreviate text|clip text|excerpt|preview + $text|$size|description
  unless: decimals?|places|digits|table|float|url|list|words
  speaks: includ*|total|counts?|no (ellipsis|dots|suffix)|without|exceed*|at most|ellipsis|dots|suffix
  type: output_format
  wrong: 0.7
  cost: high
  ask: How should {name} end a text that is too long?
  readings:
    Dots within the limit: A text that is too long is cut and ends in "...", and the dots count toward the limit.
    Dots after the limit: A text that is too long is cut at the limit, and then "..." is added.
    Just cut it: A text that is too long is cut at the limit, with nothing added.
  said: [null, null, (no|without( an)?) (ellipsis|dots)]
  words: (longer|more) than|long|characters|cuts?|down|maximum|max|length|strings?|texts?|fit|too
  examples: [{ args: { $text|description: abcdefghijkl, $size: 8 }, gives: [abcde..., abcdefgh..., abcdefgh] }]
  sample: add truncate(text, limit)
  clear: no ellipsis
truncate.budget:
  when: truncat*|shorten* + ellipsis|dots|suffix
  speaks: includ*|total|counts?|counting|(no|without) (an )?(ellipsis|dots|suffix)|exceed*|at most|within|on top|after|exclud*|then
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Does the ellipsis count toward the length limit?
  readings:
    Yes, within the limit: The "..." counts toward the limit, so the result is never longer than the limit.
    No, added after: The text is cut at the limit, and then "..." is added.
  words: long|characters|cuts?|with|adds?|adding|append*|text|string|if|too|when
  examples: [{ args: { $text: abcdefghijkl, $size: 8 }, gives: [abcde..., abcdefgh...] }]
  sample: add truncate(text, limit) with an ellipsis
  clear: the limit includes it
capitalize.rest:
  when: capitali(s|z)e*|title ?case|upper first|ucfirst|sentence case
  speaks: rest|remain*|other|unchanged|leave|lower*|acronyms?|preserv*
  type: string_localization
  wrong: 0.4
  cost: high
  ask: What should {name} do with capitals later in a word?
  readings:
    Make them lower case: After the first letter is made upper case, the other letters are made lower case.
    Leave them: Only the first letter is made upper case; the other letters stay as they are.
  said: [lower ?cas* the rest|rest (in )?lower*, (leav*|keep*) the rest|rest unchanged]
  words: first letters?|each|every|words?|string|text|sentence|names?|convert*|to
  examples: [{ args: { $text: mcDonald }, gives: [Mcdonald, McDonald] }]
  sample: add capitalize_words(text)
  clear: leave the rest alone
title.small_words:
  when: title ?case|headline|format title
  speaks: (small|minor|short|stop|every|each|all) words?|articles|prepositions|except
  type: string_localization
  wrong: 0.4
  cost: high
  ask: Should {name} capitalize small words such as "of" and "the"?
  readings:
    Yes, every word: Every word starts with a capital letter.
    No, keep them small: Small words (a, an, and, in, of, on, the, to) stay lower case unless they come first.
  said: [(every|each) word, null]
  words: convert*|string|text|sentence|title
  examples: [{ args: { $text: lord of the rings }, gives: [Lord Of The Rings, Lord of the Rings] }]
  sample: add title_case(text)
  clear: every word
slug.punctuation:
  when: slug*
  unless: unique
  speaks: punctuation|alphanumeric*|apostrophes?|special|symbols|non|other char*|anything|everything
  type: string_localization
  wrong: 0.55
  cost: medium
  ask: What should {name} do with punctuation inside a word?
  readings:
    Remove it: The slug is lower case, punctuation is removed, and words are joined by single hyphens.
    Turn it into hyphens: The slug is lower case, and each run of characters other than letters and digits becomes one hyphen.
  words: urls?|title|turns?|convert*|string|text|friendly|safe|blog|post
  examples: [{ args: { $text: "It's Here" }, gives: [its-here, it-s-here] }]
  sample: add slugify(title)
  clear: strip punctuation
slug.accents:
  when: slug*|saniti(s|z)e|username + accents?|accented|unicode|french|german|spanish|international|non english
  speaks: translit*|strip*|remov*|keep*|ascii|drop*|fold*
  type: string_localization
  wrong: 0.45
  cost: high
  ask: What should {name} do with accented letters?
  readings:
    Use plain letters: Accented letters become their plain letters, so é becomes e.
    Keep them: Accented letters are kept as they are.
    Drop them: Accented letters are removed.
  sample: add slugify(title), the titles are French
  clear: transliterate
palindrome.cleanup:
  when: palindrom*
  unless: numbers?|n|num|integer|longest|list
  speaks: $case|spaces?|punctuation|alphanumeric*|exact*|ignor*|strict*
  type: comparison_rules
  wrong: 0.5
  cost: high
  ask: Should {name} ignore case, spaces and punctuation?
  readings:
    Yes, ignore them: It compares only letters and digits, ignoring case, spaces and punctuation.
    No, compare exactly: It compares the text exactly as written, including case and spaces.
  words: reads the same( forwards and)? backwards|is|check*|whether|if|tells?|string|text|sentence|phrase|word
  examples: [{ when: is|check*, args: { $text: Never odd or even }, gives: [true, false] }]
  sample: add is_palindrome(text)
  clear: ignoring case and spaces
anagram.cleanup:
  when: anagrams?
  speaks: $case|spaces?|punctuation|exact*|ignor*
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Should {name} ignore case and spaces?
  readings:
    Yes, ignore them: It compares the letters, ignoring case and spaces.
    No, compare exactly: It compares the characters exactly, including case and spaces.
  words: is|are|check*|whether|if|two|strings|words|each other
  examples: [{ args: { $first: Dormitory, $second: dirty room }, gives: [true, false] }]
  sample: add is_anagram(a, b)
  clear: case-sensitive
word_count.hyphen:
  when: $count (the |of )?words|word count
  unless: each|frequenc*|occurr*|dict*|unique|distinct|often|per
  speaks: whitespace|spaces?|hyphen*|punctuation|split*|separated
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Is a hyphenated word one word or two?
  readings:
    One, split on spaces: Words are separated by white space only, so "well-known" is one word.
    Two, split on punctuation: Words are runs of letters and digits, so "well-known" is two words.
  said: [(split*|separated) (on|by) (whitespace|spaces), null]
  words: string|text|sentence|are|words|has|contains
  examples: [{ args: { $text: a well-known fact }, gives: [3, 4] }]
  sample: add count_words(text)
  clear: split on whitespace
frequency.case:
  when: (word|letter|char|character)s? (freq*|counts|histogram)|(freq*|occurrences) of (each|every)|(count*|often|times) .. each (word|letter|char*)
  speaks: $case
  type: comparison_rules
  wrong: 0.5
  cost: high
  ask: Should {name} count upper and lower case together?
  readings:
    Yes, ignore case: The text is made lower case before counting, so the keys are lower case.
    No, keep them apart: Upper and lower case are counted separately.
  said: [$nocase, $bycase]
  words: string|text|sentence|dict*|how|many|appears?|occurs?|words?|letters?|characters?|count*|map*
  examples:
    - { when: words?, args: { $text: Go go }, gives: [{ go: 2 }, { Go: 1, go: 1 }] }
    - { when: letters?|char*, args: { $text: Aa }, gives: [{ a: 2 }, { A: 1, a: 1 }] }
  sample: add word_frequencies(text)
  clear: ignoring case
count.case:
  when: $count (a |the |of )?(char|character|letter|word|occurrences) + char|ch|c|letter|word|target
  unless: each|$numbers|word count
  speaks: $case
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Should {name} ignore case when it counts?
  readings:
    No, case matters: Counting is case-sensitive.
    Yes, ignore case: Counting ignores the difference between upper and lower case.
  said: [$bycase, $nocase]
  words: string|text|times|appears?|occurs?
  examples:
    - { args: { $text: Anna, char|ch|c|letter: a }, gives: [1, 2] }
    - { args: { $text: Go go, word: go }, gives: [1, 2] }
  sample: add count_char(text, char)
  clear: case-sensitive
vowel.y:
  when: vowels?|consonants?
  speaks: y|aeiou|a e i o
  type: terminology
  wrong: 0.35
  cost: medium
  ask: Does y count as a vowel?
  readings:
    No, only aeiou: The vowels are a, e, i, o and u, in upper or lower case.
    Yes, y too: The vowels are a, e, i, o, u and y, in upper or lower case.
  said: [aeiou|a e i o (and )?u(?! y| and y), null]
  words: $count|$remove|string|text|word
  examples:
    - { when: $count + vowels, args: { $text: Every day }, gives: [3, 5] }
    - { when: $remove + vowels, args: { $text: every }, gives: [vry, vr] }
  sample: add count_vowels(text)
  clear: aeiou
reverse_words.meaning:
  when: revers* (the )?words
  speaks: order|each|every|letters|char*
  type: behavior
  wrong: 0.4
  cost: high
  ask: Should {name} reverse the order of the words or the letters of each?
  readings:
    The order of words: It reverses the order of the words and keeps each word as it is.
    The letters of each: It reverses the letters of each word and keeps the words in order.
  words: string|text|sentence
  examples: [{ args: { $text: red fox }, gives: [fox red, der xof] }]
  sample: add reverse_words(sentence)
  clear: the word order
whitespace.scope:
  when: (clean*|normali*|fix|tidy|$remove|trim*) (up )?(the |extra )?(white ?space|spaces)|clean (up )?(text|string|name|input)
  speaks: leading|trailing|collaps*|all|ends|single|inner|internal|every|multiple|runs?|without spaces
  type: behavior
  wrong: 0.4
  cost: high
  ask: Which white space should {name} remove?
  readings:
    Trim and collapse: It trims both ends and turns each run of white space inside into one space.
    Only the ends: It trims white space from both ends and leaves the inside as it is.
    All of it: It removes every white-space character.
  words: string|text
  examples: [{ args: { $text: " a   b " }, gives: [a b, a   b, ab] }]
  sample: add clean_whitespace(text)
  clear: collapse runs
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
snake_case.acronyms:
  when: (camel|pascal)( case)? to (snake|kebab)|to (snake|kebab)|^(snake|kebab) case
  speaks: acronyms?|consecutive|runs?|(each|every) (capital|upper*)|http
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
pad.side:
  when: pad|pads
  unless: zeros?|numbers?|n|num|$items|cent(er|re)*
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
center.odd:
  when: cent(er|re)* + $text + width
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
wrap.long_word:
  when: wrap* + width|columns|line length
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
join.last:
  when: (join|format)* (\w+ )?(names|words|authors|list)|human* (join|list)|to sentence + names|words|authors|items
  unless: sep|separator|delimiter|tables?
  speaks: oxford|serial|commas?|with|like|newlines?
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
plural.output:
  when: plurali(s|z)e*|^plural + count|n|number|num|quantity
  speaks: like|e g|only the|includ*|prefix*|just the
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
run_length.single:
  when: run length|rle|compress (a |the )?(string|text)
  unless: decod*|gzip|zlib
  speaks: like|e g|single|tuples?|pairs|followed|before|after
  type: output_format
  wrong: 0.45
  cost: high
  ask: How should {name} write each run?
  readings:
    Letter, then count: Each run is written as the character followed by its count, even when the count is 1.
    Count, then letter: Each run is written as its count followed by the character, even when the count is 1.
    Leave out ones: Each run is written as the character followed by its count, and a count of 1 is left out.
  words: encod*|string|text
  examples: [{ args: { $text: aaab }, gives: [a3b1, 3a1b, a3b] }]
  sample: add run_length_encode(text)
  clear: letter followed by count
replace.occurrences:
  when: ^(replace|remove) (char|character|substring|text|string)
  unless: index|at|position
  speaks: all|every|first|last|once|occurrences?
  type: behavior
  wrong: 0.25
  cost: medium
  ask: Should {name} act on every occurrence or only the first?
  readings:
    Every occurrence: It acts on every occurrence.
    Only the first: It acts only on the first occurrence.
  sample: add remove_char(text, char)
  clear: every occurrence
string_equality.case:
  when: (same|equal|compare|match*) (two )?(names?|strings?|e ?mails?|usernames?)|(names|strings|e ?mails) (are )?(equal|match)
  unless: $dedupe|$dupes|search*
  speaks: $case|exact*
  type: comparison_rules
  wrong: 0.6
  cost: medium
  ask: Are two strings the same when they differ only in case?
  readings:
    Yes, ignore case: Strings that differ only in case are the same.
    No, case matters: Strings that differ in case are different.
  said: [$nocase, $bycase]
  words: is|are|check*|whether|if|two
  examples: [{ when: (same|equal|match) + names?|strings?, args: { $first: Ann, $second: ann }, gives: [true, false] }]
  sample: add names_match(a, b)
  clear: ignoring case
blank.whitespace:
  when: is empty|$remove (the |all )?(empty|blank) (lines|strings)|$count (the )?(non ?empty|non ?blank) lines
  unless: stack|queue|dir*|folder|tree|dict|obj|cart|true (only )?for
  speaks: white ?space|spaces|strip*|trim*
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Does text that holds only spaces count as empty?
  readings:
    Yes, it is empty: Text that holds only white space counts as empty.
    No, it is not: Only text with no characters at all counts as empty.
  words: string|text|check*|whether|if
  examples:
    - { when: is empty, args: { $text: "  " }, gives: [true, false] }
    - { when: $remove, args: { $strings: [a, " ", ""] }, gives: [[a], [a, " "]] }
    - { when: $remove + lines, args: { $text: "a\n \nb" }, gives: ["a\nb", "a\n \nb"] }
  sample: add remove_empty_lines(text)
  clear: whitespace counts as empty
line_count.blank:
  when: $count (the )?lines|line count
  speaks: blank|empty|newlines?|wc
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should {name} count blank lines?
  readings:
    Yes, every line: Blank lines are counted too.
    No, skip them: Blank lines are not counted.
  words: string|text
  examples: [{ args: { text|s|string|content: "a\n\nb" }, gives: [3, 2] }]
  sample: add count_lines(text)
  clear: skip blank ones
punctuation.apostrophe:
  when: $remove (the |all )?punctuation|tokeni(s|z)e*|(extract|split into) words
  unless: expression|source|code|slug*|palindrom*
  speaks: apostrophes?|contractions?|string punctuation|white ?space|alphanumeric
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: Should {name} keep the apostrophe in a word such as "don't"?
  readings:
    No, remove it: Apostrophes are removed like other punctuation.
    Yes, keep it: An apostrophe inside a word is kept.
  words: string|text|sentence
  examples: [{ when: punctuation, args: { $text: "don't go!" }, gives: [dont go, "don't go"] }]
  sample: add remove_punctuation(text)
  clear: keep apostrophes
cipher.other_characters:
  when: caesar|shift (cipher|letters)
  speaks: non|other|unchanged|spaces|punctuation|only letters|$case
  type: edge_cases
  wrong: 0.2
  cost: medium
  ask: What should {name} do with characters that are not letters?
  readings:
    Leave them: Letters keep their case and wrap around the alphabet; other characters are unchanged.
    Remove them: Letters keep their case and wrap around the alphabet; other characters are removed.
  sample: add caesar_cipher(text, shift)
  clear: other characters unchanged
template.missing:
  when: (fill|render|format)* (in )?(a |the )?template|placeholders|interpolate (string|template)
  speaks: $absent|unknown|left
  type: edge_cases
  wrong: 0.6
  cost: medium
  ask: What should {name} do with a placeholder that has no value?
  readings:
    Raise an error: It raises an error for a placeholder that has no value.
    Leave it in place: A placeholder that has no value stays in the text.
    Make it empty: A placeholder that has no value becomes an empty string.
  sample: add fill_template(template, values)
  clear: raise on missing keys
truncate_words.ellipsis:
  when: (truncat*|limit|shorten*) (to )?(n )?words
  speaks: ellipsis|dots|suffix|append*
  type: output_format
  wrong: 0.4
  cost: high
  ask: Should {name} mark a text that it has cut?
  readings:
    Yes, add dots: When words are cut off, "..." is added straight after the last word kept.
    No, just cut: It returns the first words with nothing added.
  words: text|string
  examples: [{ args: { $text: one two three, n|count|limit|max( words)?: 2 }, gives: [one two..., one two] }]
  sample: add truncate_words(text, n)
  clear: no ellipsis
name.order:
  when: (format*|display|full) name + first* + last*
  unless: split*|pars*
  speaks: comma|like|e g|space|order|then|followed
  type: output_format
  wrong: 0.45
  cost: medium
  ask: In what order should {name} write the two names?
  readings:
    First Last: It writes the first name, a space and the last name.
    Last, First: It writes the last name, a comma, a space and the first name.
  examples: [{ args: { first( name)?: Ada, last( name)?: Lovelace }, gives: [Ada Lovelace, "Lovelace, Ada"] }]
  sample: add format_name(first, last)
  clear: separated by a space
hashtag.symbol:
  when: (extract|find|get|parse)* (all |the )?(hashtags|mentions)
  speaks: without|with the|includ*|symbol|sign|leading|prefix
  type: output_format
  wrong: 0.65
  cost: medium
  ask: Should {name} keep the leading symbol?
  readings:
    No, just the word: It returns the words without their leading symbol, in order.
    Yes, keep it: It returns the words with their leading symbol, in order.
  words: text|string|post|tweet
  examples:
    - { when: hashtags, args: { $text|post|tweet: "so #fun" }, gives: [[fun], ["#fun"]] }
    - { when: mentions, args: { $text|post|tweet: "hi @ann" }, gives: [[ann], ["@ann"]] }
  sample: add extract_hashtags(text)
  clear: without the symbol
sentence.punctuation:
  when: split* (\w+ ){0,3}sentences
  speaks: punctuation|keep*|periods?|delimiters?
  type: output_format
  wrong: 0.55
  cost: medium
  ask: Should each sentence keep its closing punctuation?
  readings:
    Yes, keep it: Each sentence keeps its closing punctuation and is trimmed.
    No, drop it: Each sentence is trimmed and loses its closing punctuation.
  words: text|string|paragraph
  examples: [{ args: { $text|paragraph: Hi. Go! }, gives: [[Hi., Go!], [Hi, Go]] }]
  sample: add split_sentences(text)
  clear: keep the punctuation
char_count.spaces:
  when: $count (the )?(characters|chars)|(char|character) count
  unless: each|freq*|unique|distinct|char|ch
  speaks: spaces?|white ?space
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Should {name} count spaces?
  readings:
    Yes, every character: It returns the number of characters, including spaces.
    No, skip spaces: It returns the number of characters that are not white space.
  words: text|string
  examples: [{ args: { $text: a b }, gives: [3, 2] }]
  sample: add count_characters(text)
  clear: excluding spaces
identifier.spaces:
  when: (make|to|create|generate|into|build) (an? )?(lower ?case )?(username|user name|handle|identifier|login) + name|title|text|label
  speaks: dots?|underscores?|hyphens?|dash*|like|e g|initial|joined
  type: output_format
  wrong: 0.45
  cost: high
  ask: What should {name} put in place of a space?
  readings:
    Nothing: Spaces are removed, with nothing in their place.
    An underscore: Each space becomes an underscore.
    A dot: Each space becomes a dot.
  words: full|name|lower ?case|without spaces|username
  examples:
    - { when: lower ?case, args: { (full )?name|$text: Ann Lee }, gives: [annlee, ann_lee, ann.lee] }
    - { args: { (full )?name|$text: ann lee }, gives: [annlee, ann_lee, ann.lee] }
  sample: add make_username(name)
  clear: joined by dots
