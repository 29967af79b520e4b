# Sorting and searching.
sort.case:
  when: $sort + names?|words|strings|titles?|tags|alphabeti*|labels|lines|cities|surnames?
  unless: length|len|file ?names|frequency|count|score|age|date|versions?|$sortout
  speaks: $case|locale|ascii|collat*|$samecase
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Should {name} ignore case when it sorts?
  readings:
    Ignore case: Names sort alphabetically, ignoring case.
    Capitals first: Names sort by character code, so capitals come before lower-case letters.
  said: [$nocase, $bycase]
  words: order|ascending
  examples: [{ args: { $strings|cities: [bob, Cy, al] }, gives: [[al, bob, Cy], [Cy, al, bob]] }]
  sample: add sort_names(names)
  clear: case-insensitive
  pairs:
    - [
        "write sort_names(names) for the member directory, there are about 200",
        "write sort_names(names) for the member directory, Apple and apple are the same",
      ]
    - [
        "Put the cities in alphabetical order for the dropdown on the shipping form.",
        "Put the cities in alphabetical order and ignore case when comparing them.",
      ]
  unrelated: ["can you sort out the names of these variables"]
sort.direction:
  when: $sort + scores?|points|priority|ratings?|votes|frequency|popularity|counts?|revenue|sales|salary|size|by values?
  unless: $sortout
  speaks: asc*|desc*|(highest|lowest|best|largest|smallest|most|least|high|low|biggest|top)|increasing|decreasing|reverse*|$bigfirst
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Should {name} put the highest or the lowest first?
  readings:
    Highest first: It sorts in descending order, with the highest first.
    Lowest first: It sorts in ascending order, with the lowest first.
  said: [descending|highest first|high to low, ascending|lowest first|low to high]
  examples:
    - { args: { scores|ratings: [2, 3, 1] }, gives: [[3, 2, 1], [1, 2, 3]] }
  sample: add sort_scores(scores)
  clear: highest first
  pairs:
    - [
        "write sort_scores(scores) for the arcade screen, they are plain integers",
        "write sort_scores(scores) for the arcade screen, with the highest first",
      ]
    - [
        "Sort the ideas by votes on the feedback board, right now they look random.",
        "Sort the ideas by votes on the feedback board, so the most popular are on top.",
      ]
  unrelated: ["sort out the font size on the sales page"]
sort.date_direction:
  when: $sort + by (\w+ )?(date|time|timestamp|created)
  unless: $sortout
  speaks: asc*|desc*|newest|oldest|latest|earliest|recent|chronolog*|reverse*|soonest|(january|jan) .. (december|dec)|(old|new) to (old|new)
  type: comparison_rules
  wrong: 0.6
  cost: medium
  ask: Should {name} put the oldest or the newest first?
  readings:
    Oldest first: It sorts by date with the oldest first.
    Newest first: It sorts by date with the newest first.
  said: [(oldest|earliest) first, (newest|latest|most recent) first]
  sample: add sort_by_date(posts)
  clear: newest first
  pairs:
    - [
        "write sort_by_date(posts) for the archive page, each has a published field",
        "write sort_by_date(posts) for the archive page, with the newest first",
      ]
    - [
        "Sort the receipts by date before printing, the accountant asked for it.",
        "Sort the receipts by date before printing, going from January through to December.",
      ]
  unrelated: ["please sort out the billing bug by the time we ship"]
sort.natural:
  when: $sort + file ?names|files|versions|chapters|codes
  unless: $sortout
  speaks: natural*|numeric*|lexico*|alphabeti*|semver|semantic|by (size|date|time|extension|modif*)|\d+ (\w+ ){0,2}(after|before) ([a-z]+ ?)?\d+|[a-z]+\d+ (\w+ ){0,2}(after|before) [a-z]+\d+
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Should {name} compare the numbers inside the {items} by value?
  readings:
    Yes, 2 before 10: Numbers inside the strings compare by value, so 2 sorts before 10.
    No, as plain text: The strings compare as plain text, so 10 sorts before 2.
  said:
    [
      'natural*|numerically|[1-9]\d (comes |goes |sorts )?after [2-9]|[2-9] (comes |goes |sorts )?before 1\d',
      'lexicograph*|1\d (comes |goes |sorts )?before [2-9]',
    ]
  examples:
    - { args: { versions: ["1.10", "1.2"] }, gives: [["1.2", "1.10"], ["1.10", "1.2"]] }
    - { args: { file ?names|files|names: [a10.txt, a2.txt] }, gives: [[a2.txt, a10.txt], [a10.txt, a2.txt]] }
  sample: add sort_filenames(names)
  clear: natural order
  pairs:
    - [
        "write sort_filenames(names) for the scan folder, they look like page7.png",
        "write sort_filenames(names) for the scan folder, with 10 after 2",
      ]
    - [
        "Sort the chapters in the sidebar, their titles all start with a number.",
        "Sort the chapters in the sidebar, so that 9 comes before 10.",
      ]
  unrelated: ["sort out the files that are cluttering the repo root"]
sort.length_tie:
  when: $sort + by (their )?(length|len)
  speaks: ties?|equal|same|stable|alphabeti*|then
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: How should {name} order {items} of the same length?
  readings:
    Keep their order: Items of the same length keep their original order.
    Alphabetically: Items of the same length are sorted alphabetically.
  words: words|strings|shortest first|ascending
  examples: [{ args: { $strings: [pear, fig, kiwi] }, gives: [[fig, pear, kiwi], [fig, kiwi, pear]] }]
  sample: add sort_by_length(words)
  clear: ties alphabetically
  pairs:
    - [
        "write sort_by_length(words) for the crossword helper, shortest at the top",
        "write sort_by_length(words) for the crossword helper, ties go alphabetically",
      ]
    - [
        "Order the hashtags by length so they pack nicely into the cloud.",
        "Order the hashtags by length and leave equal ones as they were.",
      ]
sort.missing:
  when: $sort + $none|missing|optional|nones|nulls|lack*|no (\w+ )?date
  unless: $sortout
  speaks: first|last|end|top|bottom|front|skip*|drop*|$error
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: Where should {items} with a missing value go?
  readings:
    Last: Items with a missing value go last.
    First: Items with a missing value go first.
    Leave them out: Items with a missing value are left out.
  words: some|may|might|are|contains?|numbers
  examples: [{ args: { $items: [2, null, 1] }, gives: [[1, 2, null], [null, 1, 2], [1, 2]] }]
  sample: add sort_values(values), some may be None
  clear: put those last
  pairs:
    - [
        "write sort_tasks(tasks) by due, where some are None, it is for the inbox view",
        "write sort_tasks(tasks) by due, where some are None, and put those last",
      ]
    - [
        "Sort the flats by rent, a few have it missing because the scraper is flaky.",
        "Sort the flats by rent, a few have it missing and those belong at the bottom.",
      ]
  unrelated: ["sort out the missing import in the header"]
search.case:
  when: starts? with|ends? with|mentions?|search*|contains|match(es|ing)|filter* by (name|prefix|keyword)|starts with|autocomplete|highlight* + query|keywords?|term|prefix|substring|word|needle|name
  unless: binary|regex|pattern
  speaks: $case|exact*|$samecase
  type: comparison_rules
  wrong: 0.6
  cost: medium
  ask: Should {name} ignore case when it matches?
  readings:
    Ignore case: Matching ignores the difference between upper and lower case.
    Case matters: Matching is case-sensitive.
  said: [$nocase, $bycase]
  words: names|check*|whether|if|text
  examples:
    - {
        when: search*|filter*|autocomplete,
        args: { $strings: [Apple, fig], query|keyword|term|prefix: apple },
        gives: [[Apple], []],
      }
    - { when: contains, args: { $text: Red fox, word|keyword|substring: red }, gives: [true, false] }
  sample: add search_names(names, query)
  clear: case-insensitive
  pairs:
    - [
        "write search_names(names, query) for the picker, it runs on each keystroke",
        "write search_names(names, query) for the picker, Ann and ann are the same",
      ]
    - [
        "Show only the recipes whose title contains the keyword typed in the top bar.",
        "Show only the recipes whose title contains the keyword regardless of case.",
      ]
search.whole_word:
  when: censor*|redact*|(replace|contains|has|highlight) (a |the )?(bad |banned )?words?|(banned|bad) words|profanity
  speaks: whole|boundar*|substrings?|inside|partial|within|standalone
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Should {name} also match a word inside a longer word?
  readings:
    Whole words only: Only whole words match, so "cat" does not match inside "catalog".
    Inside words too: Any substring matches, so "cat" also matches inside "catalog".
  said: [whole words?, substrings?]
  words: text|check*|whether|if|with|another
  examples:
    - {
        when: replace,
        args: { $text: cat catalog, old|word|target: cat, new|replacement: dog },
        gives: [dog catalog, dog dogalog],
      }
    - { when: contains|has, args: { $text: a catalog, word: cat }, gives: [false, true] }
  sample: add replace_word(text, old, new)
  clear: whole words only
  pairs:
    - [
        "write censor(text, banned) for the kids chat, use asterisks for it",
        "write censor(text, banned) for the kids chat, matching whole words only",
      ]
    - [
        "Flag any review that has banned words so a moderator can take a look.",
        "Flag any review that has banned words even inside a longer word.",
      ]
search.all_terms:
  when: filter*|search*|match* + tags|keywords|terms|filters|criteria
  speaks: all|any|every|at least one|either|or|is enough|both
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: Must an item match all of the given terms, or is one enough?
  readings:
    All of them: An item matches only when it has all of the given terms.
    Any one: An item matches when it has at least one of the given terms.
  sample: add filter_by_tags(posts, tags)
  clear: any of the tags
  pairs:
    - [
        "write filter_by_tags(posts, tags) for the blog index, tags are slugs",
        "write filter_by_tags(posts, tags) for the blog index, one match is enough",
      ]
    - [
        "Let people search recipes with several keywords from the box on the home page.",
        "Let people search recipes with several keywords and require all of them to appear.",
      ]
occurrence.overlap:
  when: $count|find all|how (many times|often) + substrings?|sub|pattern|needle|part|fragment
  unless: distinct|palindrom*
  speaks: overlap*|nonoverlap*
  type: behavior
  wrong: 0.4
  cost: high
  ask: Should {name} count matches that overlap?
  readings:
    No, skip overlaps: Matches do not overlap; the search goes on after the end of each match.
    Yes, count them: Overlapping matches count; the search goes on one character after the start of each match.
  said: [non ?overlapping, (includ*|count*) overlap*]
  words: occurrences?|occurs?|appears?|times|string|text
  examples: [{ when: $count, args: { $text|haystack: aaaa, sub|substring|pattern|needle: aa }, gives: [2, 3] }]
  sample: add count_substring(text, sub)
  clear: non-overlapping
  pairs:
    - [
        "write count_substring(text, sub) for dna strings, they can be quite long",
        "write count_substring(text, sub) for dna strings, overlapping hits count",
      ]
    - [
        "Tell me how many times the pattern shows up in this string of coin flips.",
        "Tell me how many times the pattern shows up in the flips, with no overlaps.",
      ]
version.compare:
  when: compare versions?|version compar*|is newer|newer version|versions? equal
  speaks: missing|pad*|shorter|trailing|semver|length*|zeros?|three|\d+ \d+ (and|equals|is|is the same as) \d+ \d+ 0
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Is version 1.2 the same as 1.2.0?
  readings:
    Yes, the same: Versions compare part by part as numbers, and a missing part counts as 0.
    No, shorter is older: Versions compare part by part as numbers, and on a tie the shorter one is older.
  sample: add compare_versions(a, b)
  clear: missing parts are zero
  pairs:
    - [
        "write compare_versions(a, b) for the updater, no extra packages",
        "write compare_versions(a, b) for the updater, 1.2 equals 1.2.0",
      ]
    - [
        "Check if the firmware on the server is newer than what the device reports.",
        "Check if the firmware on the server is newer treating missing parts as zero.",
      ]
priority.direction:
  when: (highest|top) priority|most (urgent|important)
  speaks: (lower|higher|lowest|smallest|largest|smaller|larger|bigger) (number|value)s?|(0|1) (is|means)
  type: comparison_rules
  wrong: 0.45
  cost: high
  ask: Is the highest priority the largest number or the smallest?
  readings:
    The largest number: The largest priority number is the most urgent.
    The smallest number: The smallest priority number is the most urgent.
  sample: add next_task(tasks), the one with the highest priority
  clear: where 1 is the most urgent
  pairs:
    - [
        "write next_task(tasks) to pick the highest priority, it is an int field",
        "write next_task(tasks) to pick the highest priority, where 1 is most urgent",
      ]
    - [
        "Show the most urgent ticket at the top, we store that as a number.",
        "Show the most urgent ticket at the top, a bigger number means more urgent.",
      ]
