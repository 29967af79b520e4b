# Sorting and searching.
sort.case:
  when: $sort + names?|words|strings|titles?|tags|alphabeti*|labels|lines|cities|surnames?
  unless: length|len|file ?names|frequency|count|score|age|date|versions?
  speaks: $case|locale|ascii|collat*
  type: comparison_rules
  wrong: 0.45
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
sort.direction:
  when: $sort + scores?|points|priority|ratings?|votes|frequency|popularity|counts?|revenue|sales|salary|size|by values?
  speaks: asc*|desc*|(highest|lowest|best|largest|smallest|most|least|high|low|biggest|top)|increasing|decreasing|reverse*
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
sort.date_direction:
  when: $sort + by (\w+ )?(date|time|timestamp|created)
  speaks: asc*|desc*|newest|oldest|latest|earliest|recent|chronolog*|reverse*|soonest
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
sort.natural:
  when: $sort + file ?names|files|versions|chapters|codes
  speaks: natural*|numeric*|lexico*|alphabeti*|semver|semantic|by (size|date|time|extension|modif*)
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Should {name} compare the numbers inside the {items} by value?
  readings:
    Yes, 2 before 10: Numbers inside the strings compare by value, so 2 sorts before 10.
    No, as plain text: The strings compare as plain text, so 10 sorts before 2.
  said: [natural*|numerically, lexicograph*]
  examples:
    - { args: { versions: ["1.10", "1.2"] }, gives: [["1.2", "1.10"], ["1.10", "1.2"]] }
    - { args: { file ?names|files|names: [a10.txt, a2.txt] }, gives: [[a2.txt, a10.txt], [a10.txt, a2.txt]] }
  sample: add sort_filenames(names)
  clear: natural order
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
sort.missing:
  when: $sort + $none|missing|optional|nones|nulls|lack*|no (\w+ )?date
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
search.case:
  when: starts? with|ends? with|mentions?|search*|contains|match(es|ing)|filter* by (name|prefix|keyword)|starts with|autocomplete|highlight* + query|keywords?|term|prefix|substring|word|needle|name
  unless: binary|regex|pattern
  speaks: $case|exact*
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
search.all_terms:
  when: filter*|search*|match* + tags|keywords|terms|filters|criteria
  speaks: all|any|every|at least one|either|or
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: Must an item match all of the given terms, or is one enough?
  readings:
    All of them: An item matches only when it has all of the given terms.
    Any one: An item matches when it has at least one of the given terms.
  sample: add filter_by_tags(posts, tags)
  clear: any of the tags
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
version.compare:
  when: compare versions?|version compar*|is newer|newer version|versions? equal
  speaks: missing|pad*|shorter|trailing|semver|length*|zeros?|three
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Is version 1.2 the same as 1.2.0?
  readings:
    Yes, the same: Versions compare part by part as numbers, and a missing part counts as 0.
    No, shorter is older: Versions compare part by part as numbers, and on a tie the shorter one is older.
  sample: add compare_versions(a, b)
  clear: missing parts are zero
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
