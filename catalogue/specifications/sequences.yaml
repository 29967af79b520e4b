# Sequences, strings and ranges in a problem's statement.
spec.contiguous:
  when: sub ?(strings?|arrays?)|segments? of (the )?(array|sequence|string)
  speaks: contiguous*|consecutive|adjacent|l r|i j + sub ?(strings?|arrays?)|segments?
  type: terminology
  wrong: 0.7
  cost: medium
  ask: Must a {subarray|substring|segment} be contiguous, or can its elements be separated by others?
  readings:
    Contiguous: The elements must be next to each other.
    Gaps allowed: The elements may be separated by others, in their original order.
  pairs:
    - ["Find the best subarray.", "Find the best contiguous subarray."]
    - ["Count each substring that reads ab.", "Count each substring of consecutive letters that reads ab."]
spec.subsequence:
  when: subsequences?
  speaks: contiguous*|consecutive|(delet|remov|eras)* (some|zero|any)|relative order|without changing
  type: terminology
  wrong: 0.7
  cost: medium
  ask: Does a {subsequence} have to be contiguous, or may it skip elements while keeping their order?
  readings:
    May skip elements: A subsequence keeps the order and may skip elements.
    Contiguous: A subsequence is a run of neighbouring elements.
  pairs:
    - ["Find the longest rising subsequence.", "Find the longest rising subsequence, not necessarily contiguous."]
    - ["Is t a subsequence of s?", "Is t a subsequence of s, got by deleting some letters?"]
spec.occurrence:
  when: (replace|remove|delete|erase) (one|an occurrence|a single|it with)|among all occurrences|(index|position) of (the )?(target|character|element|value)
  speaks: leftmost|rightmost|(first|last|any|every|each) (occurrence|one|such)|choose|smallest index|distinct
  type: comparison_rules
  wrong: 0.7
  cost: medium
  ask: If there are multiple occurrences in the {input|string|array|sequence}, which one should be used in each step?
  readings:
    The leftmost: The leftmost occurrence is used.
    The rightmost: The rightmost occurrence is used.
    Any of them: Any occurrence may be used.
  pairs:
    - ["Remove one copy of the word.", "Remove one copy of the word, the leftmost."]
    - ["Print the index of the target.", "Print the index of the target at its last occurrence."]
spec.inclusive:
  when: between (?!(the|two|them|each|any|its) )\w+ (\w )?and \w+|in the (range|interval)|from (\w+ )?\w (\w )?to (\w+ )?[b-z]( \w)?(?= ;)|from \w+ (\w )?(to|through) r|intervals?|ranges?
  unless: (edges?|roads?|distance|difference|paths?|bridges?|routes?|moves?|travels?) (between|from)
  speaks: inclusive*|exclusive*|includ*|exclud*|half open|l l 1|l (\w )?[ijkx] r|strictly between|closed
  type: indices_ranges
  wrong: 0.6
  cost: medium
  ask: Does the {range|interval|segment} include both of its endpoints, or is one of them excluded?
  readings:
    Both included: A range includes both of its endpoints.
    End excluded: A range includes its start and not its end.
  pairs:
    - ["Count the primes between a and b.", "Count the primes between a and b, inclusive."]
    - ["Sum the values in the range.", "Sum the values in the range, excluding its end."]
spec.index_base:
  when: (print|return|output) (the|its|their) (index|indices|positions?)|(even|odd) (index|indices|positions?)|at (index|indices)
  speaks: $base|numbered|label*|(1|0) [ijk] n|(a|s) 1 (a|s) 2|from the (left|top|beginning|front)
  type: indices_ranges
  wrong: 0.6
  cost: medium
  ask: Are the {indices|positions} counted from 0 or from 1?
  readings:
    From zero: Indices start at 0.
    From one: Indices start at 1.
  pairs:
    - ["Print the position of the gap.", "Print the position of the gap, 1-based."]
    - ["Add the items at even indices.", "Add the items at even indices, counting from 0."]
spec.duplicates:
  when: (sequence|array|list|set) of (\w )?(positive )?(integers|numbers|strings|points) + (missing|do not appear|does not appear|k ?th (largest|smallest)|second (largest|smallest)|rank|sorted|appear in)
  speaks: distinct|duplicat*|unique|permutation|repeat*|different|same value|more than once
  type: collection_semantics
  wrong: 0.6
  cost: medium
  ask: Are the elements of the {sequence|array|list} distinct, or can duplicates appear?
  readings:
    Duplicates may appear: The input may hold the same value more than once.
    All distinct: All the values in the input are distinct.
  pairs:
    - [
        "Given a list of integers, print the second largest.",
        "Given a list of integers, all distinct, print the second largest.",
      ]
    - [
        "Which values are missing from an array of numbers?",
        "Which values are missing from an array of numbers with duplicates?",
      ]
spec.strictly:
  when: increasing|decreasing|monoton*
  unless: (increasing|decreasing) (order|list|it|the|by)
  speaks: strict*|non ?(increasing|decreasing)|or equal|weakly|i 1
  type: comparison_rules
  wrong: 0.7
  cost: medium
  ask: Does “{increasing|decreasing|monotonic}” mean strictly so, or are equal neighbouring elements allowed?
  readings:
    Strictly: Neighbouring elements may not be equal.
    Equal allowed: Neighbouring elements may be equal.
  pairs:
    - ["Is the row increasing?", "Is the row strictly increasing?"]
    - ["Make the heights decreasing.", "Make the heights weakly decreasing."]
spec.sort_direction:
  when: sort (the|them|it|all)|(in )?sorted order|arrange .. by
  speaks: ascending|descending|increasing|decreasing|lexicographic*|alphabetical*|(smallest|largest|highest|lowest|shortest|longest) (to|first)
  type: comparison_rules
  wrong: 0.6
  cost: medium
  ask: Should the {elements|array|list|rows|strings|numbers} be sorted in ascending or descending order?
  readings:
    Ascending: Sorting is in ascending order.
    Descending: Sorting is in descending order.
  pairs:
    - ["Sort the cards.", "Sort the cards in descending order."]
    - ["Print them in sorted order.", "Print them in sorted order, smallest first."]
spec.lexicographic:
  when: (smallest|largest|minimum|maximum|smaller|larger) (possible |such )?(string|sequence|permutation|word|array)s?
  speaks: lexicograph*|dictionary|alphabetical*|by length|numeric*
  type: comparison_rules
  wrong: 0.8
  cost: medium
  ask: How are two {strings|sequences|permutations|words|arrays} compared, lexicographically or by length?
  readings:
    Lexicographically: They are compared in lexicographic order.
    By length first: The shorter one is smaller, and equal lengths are compared lexicographically.
  pairs:
    - ["Print the smallest string you can get.", "Print the lexicographically smallest string you can get."]
    - ["Keep the larger word.", "Keep the larger word by length."]
spec.overlap:
  when: (number of|count the|how many) (occurrences|times .. (appears|occurs))|(choose|select|pick) (two|three|k|\d+) (\w+ )?(subarrays|substrings|intervals|segments)
  unless: (element|value|character|letter|digit|integer) .. (appears|occurs)
  speaks: overlap*|disjoint|intersect*|share
  type: collection_semantics
  wrong: 0.6
  cost: medium
  ask: May the {occurrences|subarrays|substrings|intervals|segments} overlap, or must they be disjoint?
  readings:
    May overlap: They may overlap.
    Disjoint: They may not share any position.
  pairs:
    - ["Count the occurrences of aba.", "Count the occurrences of aba, overlapping ones too."]
    - ["Choose two subarrays.", "Choose two disjoint subarrays."]
spec.touching:
  when: (intervals?|segments?|meetings?|events?|rectangles?|circles?) .. (overlap|intersect)*|(overlapping|intersecting) (intervals|segments|meetings|events)
  speaks: touch*|endpoints?|boundary|common point|share|inclusive|exclusive|same (time|moment|point)|positive (area|length)
  type: edge_cases
  wrong: 0.6
  cost: medium
  ask: Do two {intervals|segments|meetings|events|rectangles|circles} that only touch at an endpoint count as overlapping?
  readings:
    They overlap: Touching at one point counts as overlapping.
    They do not: Touching at one point does not count as overlapping.
  pairs:
    - ["No two meetings may overlap.", "No two meetings may overlap, though they may touch."]
    - ["Merge overlapping intervals.", "Merge overlapping intervals, endpoints included."]
spec.empty_parts:
  when: (split|divid|partition|cut)* .. into .. (parts|subarrays|substrings|groups|pieces|segments|subsequences)|(prefix|suffix)(es)?|(maximum|minimum|largest) .. subarray
  speaks: empty|nonempty|at least (one|1)|groups of|equal (size|length)|of (size|length)
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: May a {part|subarray|substring|prefix|group|piece} be empty, or must it hold at least one element?
  readings:
    Not empty: Each part holds at least one element.
    May be empty: A part may be empty.
  pairs:
    - ["Split the row into two parts.", "Split the row into two non-empty parts."]
    - ["Remove a prefix.", "Remove a prefix, possibly empty."]
spec.letter_case:
  when: (same|equal|matching|match|count|compare|search) .. (words?|letters?|names?)|vowels?|anagrams?
  speaks: $case|digits
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: Are upper-case and lower-case {letters|words|names|vowels} treated as the same, or as different?
  readings:
    Different: Upper-case and lower-case letters are different.
    The same: Letter case is ignored.
  pairs:
    - ["Count the vowels.", "Count the vowels in either case."]
    - ["Group the anagrams.", "Group the anagrams; all are lowercase."]
spec.alphabet:
  when: (given|have) (a|two|three|n) strings?|string [st] of length
  speaks: consist*|lowercase|uppercase|letters|digits|binary|ascii|only|made (up )?of
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: Which characters can the {string} contain?
  readings:
    Lower-case letters: The string holds only lower-case English letters.
    Any characters: The string may hold any printable characters.
  pairs:
    - ["You are given a string.", "You are given a string of digits."]
    - ["We have two strings.", "We have two strings of lowercase letters."]
spec.wrap_around:
  when: circular*|in a (circle|ring)|cyclic*|(next|previous) (letter|character) in the alphabet|shift* .. (letters?|characters?)
  speaks: wrap*|mod(ulo)?|clockwise|(z|a) .. (a|z)|(first|last|n) .. (first|last|1) .. adjacent|adjacent .. (first|last)|n 1
  type: indices_ranges
  wrong: 0.6
  cost: medium
  ask: Does the {sequence|array|alphabet|circle} wrap around, so that the first element follows the last?
  readings:
    It wraps: The first element follows the last.
    It stops: Nothing follows the last element.
  pairs:
    - ["Shift each letter by k.", "Shift each letter by k, wrapping at the end."]
    - ["Children stand in a circle.", "Children stand in a circle, numbered clockwise."]
spec.rotation:
  when: rotat*|cyclic* shift*
  speaks: left|right|clockwise|counterclockwise|anticlockwise|front|to the end|beginning
  type: behavior
  wrong: 0.75
  cost: medium
  ask: In which direction is the {sequence|grid|array|string|matrix} rotated?
  readings:
    Right or clockwise: Rotation is to the right, or clockwise.
    Left or anticlockwise: Rotation is to the left, or anticlockwise.
  pairs:
    - ["Rotate the grid once.", "Rotate the grid once clockwise."]
    - ["Rotate the array by k.", "Rotate the array left by k."]
spec.difference:
  when: difference (between|of|in)
  speaks: absolute|minus|subtract*|signed|(maximum|largest) and .. (minimum|smallest)|common difference
  type: terminology
  wrong: 0.55
  cost: medium
  ask: Does “{difference}” mean the absolute difference, or a signed one?
  readings:
    Absolute: A difference is an absolute value.
    Signed: A difference is the first value minus the second.
  pairs:
    - ["Print the difference between the sums.", "Print the absolute difference between the sums."]
    - ["Take the difference of the two ends.", "Take the difference of the two ends, left minus right."]
spec.median:
  when: median
  speaks: even|odd|middle|floor|ceil*|th (smallest|element|largest)
  type: terminology
  wrong: 0.8
  cost: medium
  ask: How is the {median} defined when the number of elements is even?
  readings:
    Mean of the middles: The median of an even count is the mean of the two middle values.
    The lower middle: The median of an even count is the smaller middle value.
    The upper middle: The median of an even count is the larger middle value.
  pairs:
    - ["Print the median height.", "Print the median height; n is odd."]
    - ["Maximise the median.", "Maximise the median, the lower middle value."]
spec.value_range:
  when: flip*|toggl*|invert*
  speaks: (0|zero) (and|or|to) (1|one)|(1|one) (and|or|to) (0|zero)|binary|(black|white|on|off|heads|up) .. (black|white|on|off|tails|down)|0 1|vice versa|revers*
  type: terminology
  wrong: 0.7
  cost: medium
  ask: What does it mean to {flip|toggle|invert} a value, and are the values guaranteed to be only 0 or 1?
  readings:
    Only 0 and 1: The values are 0 or 1, and a flip turns one into the other.
    Any integers: The values are any integers, and a flip changes the sign.
  pairs:
    - ["You may flip any element.", "You may flip any element from 0 to 1 or back."]
    - ["Toggle each cell in the row.", "Toggle each cell in the binary row."]
spec.same_element:
  when: (choose|select|pick|find) (any )?two (elements|indices|numbers|integers|items|positions|cards|vertices)
  speaks: distinct|different|same|i j|adjacent|not necessarily
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: Must the two chosen {elements|indices|numbers|items|positions|cards|vertices} be different, or can the same one be chosen twice?
  readings:
    Different: The two choices are at different positions.
    May be the same: The same position may be chosen twice.
  pairs:
    - ["Pick two cards.", "Pick two different cards."]
    - ["Choose two indices.", "Choose two indices, possibly the same."]
