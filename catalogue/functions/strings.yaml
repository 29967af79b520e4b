# Text: truncation, case, counting and white space.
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
  pairs:
    - [
        "write truncate(text, limit) for the card titles, some are really long",
        "write truncate(text, limit) for the card titles, just cut, no ellipsis",
      ]
    - [
        "Shorten the description to 80 characters on the search results page.",
        "Shorten the description to 80 characters in total, including three dots.",
      ]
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
  pairs:
    - [
        "write truncate(text, limit) with an ellipsis, it is for push messages",
        "write truncate(text, limit) with an ellipsis, the limit includes it",
      ]
    - [
        "Shorten long subjects to 40 characters with dots in the inbox sidebar.",
        "Shorten long subjects to 40 characters with dots added on top of that.",
      ]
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
  pairs:
    - [
        "write capitalize_words(text) for the address labels, input is user typed",
        "write capitalize_words(text) for the address labels, leave the rest alone",
      ]
    - [
        "Capitalize the surnames on the certificates, people typed them in a hurry.",
        "Capitalize the surnames on the certificates, and lowercase the other letters.",
      ]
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
  pairs:
    - [
        "write title_case(text) for the book list, titles are english",
        "write title_case(text) for the book list, every word gets a capital",
      ]
    - [
        "Put the article headings in title case before they go in the newsletter.",
        "Put the article headings in title case except for words such as of.",
      ]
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
  pairs:
    - [
        "write slugify(title) for the blog urls, no extra packages please",
        "write slugify(title) for the blog urls, dropping all punctuation",
      ]
    - [
        "Make a slug from each event name so the links look nicer when shared.",
        "Make a slug from each event name turning apostrophes into hyphens.",
      ]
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
  pairs:
    - [
        "write slugify(title) for our French recipes, they go in the url",
        "write slugify(title) for our French recipes, transliterating to ascii",
      ]
    - [
        "Build a username from names with accents, lots of our staff are in Madrid.",
        "Build a username from names with accents, and keep those letters as typed.",
      ]
palindrome.cleanup:
  when: palindrom*
  unless: numbers?|n|num|integer|longest|list
  speaks: $case|spaces?|punctuation|alphanumeric*|exact*|ignor*|strict*|$samecase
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
  pairs:
    - [
        "write is_palindrome(text) for the puzzle page, it returns a bool",
        "write is_palindrome(text) for the puzzle page, ignoring case and spaces",
      ]
    - [
        "Tell the player if their phrase is a palindrome when they press the check button.",
        "Tell the player if their phrase is a palindrome comparing it exactly as typed.",
      ]
anagram.cleanup:
  when: anagrams?
  speaks: $case|spaces?|punctuation|exact*|ignor*|$samecase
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
  pairs:
    - [
        "write is_anagram(a, b) for the word game, both are short strings",
        "write is_anagram(a, b) for the word game, ignoring case and spaces",
      ]
    - [
        "Check if the guess is an anagram of the clue before awarding the points.",
        "Check if the guess is an anagram of the clue where capitals and spaces matter.",
      ]
word_count.hyphen:
  when: $count (the |of )?words|word count
  unless: each|frequenc*|occurr*|dict*|unique|distinct|often|per
  speaks: whitespace|spaces?|hyphen*|punctuation|split*|separated|(counts? as|is) (one|two|1|2)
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
  pairs:
    - [
        "write count_words(text) for the essay box, it updates as you type",
        "write count_words(text) for the essay box, splitting on whitespace",
      ]
    - [
        "Show a word count under the editor so writers know how they're doing.",
        "Show a word count under the editor where well-known counts as two.",
      ]
frequency.case:
  when: (word|letter|char|character)s? (freq*|counts|histogram)|(freq*|occurrences) of (each|every)|(count*|often|times) .. each (word|letter|char*)
  speaks: $case|$samecase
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
  pairs:
    - [
        "write word_frequencies(text) for the tag cloud, it returns a dict",
        "write word_frequencies(text) for the tag cloud, The and the are one word",
      ]
    - [
        "Give me the letter frequency of this cipher text so I can try cracking it.",
        "Give me the letter frequency of this cipher text with capitals counted separately.",
      ]
count.case:
  when: $count (a |the |of )?(char|character|letter|word|occurrences) + char|ch|c|letter|word|target
  unless: each|$numbers|word count
  speaks: $case|$samecase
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
  pairs:
    - [
        "write count_char(text, char) for the hangman game, it returns an int",
        "write count_char(text, char) for the hangman game, A and a both count",
      ]
    - [
        "Count the word refund in the ticket so we can spot angry customers.",
        "Count the word refund in the ticket whatever case it is typed in.",
      ]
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
  pairs:
    - [
        "write count_vowels(text) for the phonics app, input is english",
        "write count_vowels(text) for the phonics app, just aeiou",
      ]
    - [
        "Strip the vowels from product names to make short codes for the labels.",
        "Strip the vowels from product names and treat y as one of them.",
      ]
reverse_words.meaning:
  when: revers* (the )?words
  speaks: order|each|every|letters|char*|backwards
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
  pairs:
    - [
        "write reverse_words(sentence) for the party game, input is one line",
        "write reverse_words(sentence) for the party game, flipping the word order",
      ]
    - [
        "Reverse the words in the secret message before it is shown to the other team.",
        "Reverse the words in the secret message so each one is spelled backwards.",
      ]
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
  pairs:
    - [
        "write clean_whitespace(text) for pasted addresses, they come from pdfs",
        "write clean_whitespace(text) for pasted addresses, collapsing runs to one",
      ]
    - [
        "Remove the spaces from what people type in the voucher box at checkout.",
        "Remove the spaces from what people type but only leading and trailing ones.",
      ]
