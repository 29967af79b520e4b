# Text: replacing, comparing and extracting.
run_length.single:
  when: run length|rle|compress (a |the )?(string|text)
  unless: decod*|gzip|zlib
  speaks: like|e g|single|tuples?|pairs|followed|before|after|$becomes ([a-z]\d|\d[a-z])[a-z0-9]{0,20}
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
  pairs:
    - [
        "write run_length_encode(text) for the tile maps, input is ascii",
        "write run_length_encode(text) for the tile maps, so aaab becomes a3b1",
      ]
    - [
        "Compress the string with run length encoding, it is for a class exercise.",
        "Compress the string with run length encoding, putting the count before the letter.",
      ]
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
  pairs:
    - [
        "remove_char(text, char) is needed for the sku cleaner, keep it short",
        "remove_char(text, char) is needed for the sku cleaner, hitting every occurrence",
      ]
    - [
        "Replace text in the note with what the user typed in the little find bar.",
        "Replace text in the note with what the user typed but only the first match.",
      ]
string_equality.case:
  when: (same|equal|compare|match*) (two )?(names?|strings?|e ?mails?|usernames?)|(names|strings|e ?mails) (are )?(equal|match)
  unless: $dedupe|$dupes|search*
  speaks: $case|exact*|$samecase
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
  pairs:
    - [
        "write names_match(a, b) for the guest check in, both are strings",
        "write names_match(a, b) for the guest check in, Ann and ann are the same",
      ]
    - [
        "Check that the two emails match on the signup form before submitting.",
        "Check that the two emails match exactly, character for character.",
      ]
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
  pairs:
    - [
        "write remove_empty_lines(text) for pasted lyrics, it returns a string",
        "write remove_empty_lines(text) for pasted lyrics, spaces only counts as empty",
      ]
    - [
        "Disable the send button when the message is empty, people keep misclicking it.",
        "Disable the send button when the message is empty, after trimming it.",
      ]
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
  pairs:
    - [
        "write count_lines(text) for the snippet viewer, it returns an int",
        "write count_lines(text) for the snippet viewer, skipping blank ones",
      ]
    - [
        "Show the line count of each script in the table on the overview page.",
        "Show the line count of each script with empty lines counted too.",
      ]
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
  pairs:
    - [
        "write remove_punctuation(text) for the search index, text is english",
        "write remove_punctuation(text) for the search index, keeping apostrophes",
      ]
    - [
        "Tokenize the reviews before counting, they are mostly short and casual.",
        "Tokenize the reviews before counting, with contractions left in one piece.",
      ]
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
  pairs:
    - [
        "write caesar(text, shift) for the escape room, shift can be large",
        "write caesar(text, shift) for the escape room, other characters unchanged",
      ]
    - [
        "Encode the clue with a Caesar cipher for the scouts' treasure hunt.",
        "Encode the clue with a Caesar cipher and drop spaces and punctuation.",
      ]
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
  pairs:
    - [
        "write fill_template(template, values) for the sms texts, values is a dict",
        "write fill_template(template, values) for the sms texts, raise on missing keys",
      ]
    - [
        "Swap the placeholders in the letter for customer details from the spreadsheet.",
        "Swap the placeholders in the letter for customer details and leave unknown ones alone.",
      ]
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
  pairs:
    - [
        "write truncate_words(text, n) for the blog teasers, text is plain",
        "write truncate_words(text, n) for the blog teasers, with no ellipsis",
      ]
    - [
        "For the bio on each card, limit to n words so the grid stays tidy.",
        "For the bio on each card, limit to n words and append three dots when cut.",
      ]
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
  pairs:
    - [
        "write format_name(first, last) for the roster, both are strings",
        "write format_name(first, last) for the roster, surname, comma, given name",
      ]
    - [
        "Build the display name from first and last for the header of the profile.",
        "Build the display name from first and last with a space between them.",
      ]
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
  pairs:
    - [
        "write extract_hashtags(text) for the captions, it returns a list",
        "write extract_hashtags(text) for the captions, without the # sign",
      ]
    - [
        "Find all mentions in a comment so we can notify those people.",
        "Find all mentions in a comment and keep the leading @ on them.",
      ]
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
  pairs:
    - [
        "write split_sentences(text) for the flashcards, no nltk please",
        "write split_sentences(text) for the flashcards, keeping the punctuation",
      ]
    - [
        "Split the transcript into sentences so each can be translated alone.",
        "Split the transcript into sentences and drop the closing periods.",
      ]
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
  pairs:
    - [
        "write count_characters(text) for the bio field, it returns an int",
        "write count_characters(text) for the bio field, not counting spaces",
      ]
    - [
        "Show a character count under the abstract box, the journal has a limit.",
        "Show a character count under the abstract box, with whitespace included.",
      ]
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
  pairs:
    - [
        "write make_username(name) for new staff, all in lower case",
        "write make_username(name) for new staff, joined by dots",
      ]
    - [
        "Generate a handle from the person's name when they first sign in.",
        "Generate a handle from the person's name with underscores between the parts.",
      ]
