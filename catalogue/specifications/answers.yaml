# What a problem's answer is, and how it is written.
spec.no_solution:
  when: (minimum|smallest|fewest|shortest|earliest) .. (operations|moves|steps|paths?|routes?|swaps|jumps|coins|subarray|substring)|(length of the )?shortest|if (it is )?possible|whether it is possible
  speaks: impossible|not possible|no such|there (is|are) no (way|path|route|solution|valid|answer)|if (\w+ ){1,4}cannot|(does|do) not exist|otherwise|always|guaranteed|(can|could) be (proved|proven|shown)|unreachable|(print|return|output|answer is|or) 1|if no|connected
  type: output_format
  wrong: 0.7
  cost: medium
  ask: What should be output if it is impossible, so that no valid {solution|path|route|subarray|substring|sequence} exists?
  readings:
    Minus one: When no solution exists, the answer is -1.
    It cannot happen: A solution exists for every input.
  pairs:
    - [
        "Find the minimum number of moves to reach the exit.",
        "Find the minimum number of moves to reach the exit, or -1 if impossible.",
      ]
    - ["Print the shortest route to the depot.", "Print the shortest route to the depot, which always exists."]
spec.nothing_qualifies:
  when: (find|print|return|report) .. (largest|smallest|first|last|greatest|index|label|position) .. (that|which|whose|such|with|not|satisf*)(?! the (smallest|largest|most|least|m[ia][nx]imum))|among .. (who|that|which) satisf*|if (no|there is no) .. report
  speaks: (print|return|output|answer is|or) (1|0|none|null|no|an empty)|otherwise|always|guaranteed|(can|could) be (proved|proven|shown)|at least one
  type: output_format
  wrong: 0.65
  cost: medium
  ask: If no {value|person|element|index|number|integer|string} satisfies the condition, what exactly should be output?
  readings:
    Minus one: When nothing satisfies the condition, the answer is -1.
    One always exists: Something always satisfies the condition.
  pairs:
    - ["Find the largest number that divides both.", "Find the largest number that divides both; one always exists."]
    - ["Return the first index with a peak.", "Return the first index with a peak, or -1."]
spec.modulus:
  when: (number of|how many|count the) (\w+ )?(ways|sequences|permutations|colou?rings|arrangements|subsequences|subsets|tilings)|sum .. (of|over) all (possible|good|such|valid)|(may|can|could) be (very |too )?(large|huge)|modulo
  unless: (minimum|maximum) number of
  speaks: mod(ulo|ulus)? (\d+|[a-z])|remainder|divided by \d+|fits? in|64 bit|32 bit|exact (count|number)
  type: units
  wrong: 0.85
  cost: medium
  ask: Should the {answer|sum|count} be given modulo some number, and if so which modulus?
  readings:
    No modulus: The answer is given exactly, with no modulus.
    Modulo 10^9 + 7: The answer is given modulo 1000000007.
    Modulo 998244353: The answer is given modulo 998244353.
  pairs:
    - ["Count the number of ways to tile the hall.", "Count the number of ways to tile the hall, modulo 1000000007."]
    - ["The total may be very large.", "The total may be very large, so print its remainder by 97."]
spec.real_precision:
  when: (find|print|output|return|compute|calculate) .. (probability|expected|average|mean|area|ratio|real number|euclidean distance)
  speaks: error|decimal*|digits|round*|modulo|fraction|precision|floor|within|integer part
  type: numerical_precision
  wrong: 0.75
  cost: medium
  ask: To what precision should the {answer|probability|average|area|ratio|distance} be output, and what error is accepted?
  readings:
    Within 1e-6: An absolute or relative error of up to 1e-6 is accepted.
    Two decimal places: The answer is rounded to two decimal places.
  pairs:
    - ["Print the average score.", "Print the average score to two decimals."]
    - ["Find the probability of a win.", "Find the probability of a win, with an error under 1e-9."]
spec.output_order:
  when: (list|print|output|return|enumerate|find) (all|every) (\w+ ){0,2}([a-z]+s|that|which)|return (a|an|the) (list|array) (of|containing)
  unless: return (a|an|the) (list|array) of (size|length)|all (possible )?(queries|test cases)
  speaks: (ascending|descending|increasing|decreasing|any|lexicographic*|alphabetical|same|original|sorted|that|this|input) order|sorted by|in order of
  type: comparison_rules
  wrong: 0.7
  cost: medium
  ask: "In what order should the {results|integers|indices|pairs|words|strings|names|elements} be output: ascending, input order or any order?"
  readings:
    Ascending: The results are output in ascending order.
    Input order: The results are output in the order of the input.
    Any order: The results may be output in any order.
  pairs:
    - ["List all free seats.", "List all free seats in ascending order."]
    - ["Return a list of the winners.", "Return a list of the winners in any order."]
spec.output_separator:
  when: (print|output) (all|each|every|them|the (elements|numbers|values|indices|sequence|integers|names))|for each .. (print|find|output)
  speaks: separat*|per line|own line|(single|one|new|th|\w) lines?|lines|newlines?|print them in the following format|output should be in
  type: output_format
  wrong: 0.65
  cost: medium
  ask: Should the {values|answers|integers|numbers|names} be printed on separate lines, or on one line separated by spaces?
  readings:
    One per line: Each value is printed on its own line.
    On one line: The values are printed on one line, separated by spaces.
  pairs:
    - ["Print all the divisors.", "Print all the divisors, separated by spaces."]
    - ["For each guest, print the table.", "For each guest, print the table on its own line."]
spec.count_first:
  when: (list|print|output) all .. (that|which|such)|(print|output) .. (sequence of (operations|moves)|chosen)
  speaks: first line|print the number|followed by|output should be in|then print|only the|them in the following format
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Should the output hold only the {values|integers|operations|moves|indices}, or also their number on the first line?
  readings:
    Only the values: Only the values are printed, without their number.
    Their number first: The number of values is printed on the first line, and the values after it.
  pairs:
    - ["List all rooms that are empty.", "List all rooms that are empty, with their count on the first line."]
    - ["Print the chosen boxes.", "Print the number of chosen boxes, then print them."]
spec.several_answers:
  when: construct (a|an|one|such)|(find|print|output|return) (one|a|an) (such|valid|possible|way|sequence|permutation|assignment|arrangement|pair)|(print|find|output|show) one(?! (line|integer|number|per|of))
  speaks: any (of them|one|valid|such)|(print|return|output) any|multiple (solutions|answers|valid)|unique*|lexicographic*|exactly one (solution|answer)|accepted|considered correct
  type: output_format
  wrong: 0.7
  cost: medium
  ask: If several {solutions|sequences|permutations|pairs} are valid, may any of them be output, or is a particular one required?
  readings:
    Any of them: Any valid solution is accepted.
    The lexicographically smallest: The lexicographically smallest valid solution is required.
  pairs:
    - ["Construct a seating plan.", "Construct a seating plan; any valid plan is accepted."]
    - ["Find a pair with that sum.", "Find a pair with that sum; it is unique."]
spec.verdict_spelling:
  when: (print|output|determine|decide|report) (whether|if)|who (wins|will win)|the winner
  speaks: yes|true|false|case (in)?sensitive|print \w+ if .. (otherwise|or)|otherwise (\w+ ){0,8}print|print .. otherwise|(print|return) 1|wins print
  type: output_format
  wrong: 0.75
  cost: medium
  ask: What exact words should be printed for each {outcome|winner}, and does their case matter?
  readings:
    Exact spelling: The words are printed exactly as the statement spells them, and Yes or No where it gives none.
    Any case: The words may be printed in upper or lower case.
  pairs:
    - ["Determine whether the lock opens.", "Determine whether the lock opens, and print Yes or No."]
    - ["Print the winner.", "Print the winner; the check is case-insensitive."]
spec.index_or_value:
  when: (find|print|return|output) the (one|person|player|item|element|student|city) (with|that|who|whose)
  speaks: (its|their|the|persons|players) (index|label|number|name|value|position|id)
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Should the output be the index of that {element|person|player|item|student|city}, or its value?
  readings:
    Its index: The answer is the index of the chosen element.
    Its value: The answer is the value of the chosen element.
  pairs:
    - ["Find the player with most goals.", "Find the player with most goals and print their name."]
    - ["Return the element that occurs once.", "Return the element that occurs once, as its index."]
spec.ties:
  when: (most|least) (frequent*|common|often|votes|points)|(one|person|player|item|element|student|index|row|word|team|candidate) (with|that has|whose) .. ($max|$min|most|longest|shortest)|closest|nearest|sort* .. by|rank*
  unless: (nearest|closest) (integer|whole|multiple)|(nearest|closest) .. (direction|left|right)
  speaks: ties?|tied|multiple|several|more than one|same (\w+ )?(score|value|number|frequency|distance|length|integer)|distinct|unique*|equal*|equidistant|any of them|stable|majority|binary
  type: comparison_rules
  wrong: 0.65
  cost: medium
  ask: If several {candidates|elements|players|people|words|items|rows|students|teams} are tied, which one should be chosen?
  readings:
    The earliest: A tie goes to the one with the smallest index.
    The smallest value: A tie goes to the smallest value.
    Any of them: Any of the tied ones may be chosen.
  pairs:
    - ["Print the most frequent letter.", "Print the most frequent letter; ties go to the earliest."]
    - ["Serve the nearest customer.", "Serve the nearest customer; distances are distinct."]
spec.counted_as_different:
  when: (number of|how many|count the) (\w+ )?(ways|subsequences|substrings|subarrays|subsets|strings|triangles|arrangements)
  unless: (minimum|maximum) number of
  speaks: distinct|different|distinguish*|unique|considered|counted|same if
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Are two {ways|subsequences|substrings|subarrays|subsets|strings} that differ only in order or position counted separately, or once?
  readings:
    Separately: Choices at different positions are counted separately, even when their contents are equal.
    Once: Choices with equal contents are counted once.
  pairs:
    - ["Find the number of substrings with one vowel.", "Find the number of distinct substrings with one vowel."]
    - ["How many ways can she pay?", "How many ways can she pay, if coins are distinguishable?"]
spec.ordered_pairs:
  when: (number of|how many|count the|all) (\w+ )?(pairs|triples|triplets)|pair of (integers|indices)
  speaks: i j (\w+ )?(n|k|and)|unordered|ordered|(1|0) i j|a b c
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Do {pairs|triples|triplets} count only with i less than j, or do both orders and i = j count as well?
  readings:
    Only i < j: Each pair is counted once, with i less than j.
    Both orders: The pairs (i, j) and (j, i) are both counted.
  pairs:
    - ["Count the pairs with an even sum.", "Count the unordered pairs with an even sum."]
    - ["How many pairs of friends meet?", "How many pairs with 1 <= i < j <= n meet?"]
spec.count_distinct:
  when: counts? (of (integers|values|elements|numbers|characters) )?in|number of (values|integers|colou?rs|kinds|types|characters|letters) (in|among|that appear|written)
  speaks: distinct|different|unique|duplicates|multiplicity
  type: terminology
  wrong: 0.55
  cost: medium
  ask: Does the count of {values|integers|elements|characters|letters} mean the number of distinct ones, or the total with duplicates?
  readings:
    Distinct ones: Each value is counted once.
    All of them: Every occurrence is counted.
  pairs:
    - ["Print the number of colours in each row.", "Print the number of colours in each row that are distinct."]
    - ["Add up the counts in both halves.", "Add up the counts in both halves, duplicates included."]
spec.rounding:
  when: divid* (it |them |\w )?by|halve*|(?<!than |least |most |into )half of|average of|percent of
  unless: remainder when|divisible
  speaks: floor|ceil*|round*|truncat*|integer division|lfloor|lceil|error|decimal*|exactly divi*|even|fraction*
  type: numerical_precision
  wrong: 0.6
  cost: medium
  ask: When the division is not exact, is the {result|value|average|price} rounded down, rounded up or kept exact?
  readings:
    Rounded down: A division is rounded down.
    Rounded up: A division is rounded up.
    Kept exact: A division keeps its fractional part.
  pairs:
    - ["Each night, halve the pile.", "Each night, halve the pile, rounding up."]
    - ["Divide it by three.", "Divide it by three and take the floor."]
spec.unit:
  when: (how long|the (total |minimum |maximum )?time (it takes|taken|needed|required)|speed|angle|duration)
  speaks: seconds?|minutes?|hours?|days?|degrees|radians|units?|met(er|re)s?|km|milliseconds
  type: units
  wrong: 0.6
  cost: medium
  ask: In which unit is the {time|speed|angle|duration} measured, in the input and in the answer?
  readings:
    The input's unit: The answer is in the same unit as the input.
    Standard units: Times are in seconds, lengths in metres and angles in degrees.
  pairs:
    - ["Print how long the trip takes.", "Print how long the trip takes in minutes."]
    - ["Find the angle between the hands.", "Find the angle between the hands in degrees."]
spec.leading_zeros:
  when: (rearrang*|revers*|permut*|concatenat*|remov*|delet*) .. digits?|digits? .. (rearrang*|revers*|removed)|binary representations?
  speaks: leading|padd*|trailing|non ?zero|1 to 9
  type: edge_cases
  wrong: 0.6
  cost: medium
  ask: Are leading zeros allowed in the {number|string|representation}, or must they be dropped?
  readings:
    Dropped: Leading zeros are dropped.
    Kept: Leading zeros are allowed and kept.
  pairs:
    - ["Reverse the digits of n.", "Reverse the digits of n and drop leading zeros."]
    - ["Rearrange the digits to get the least number.", "Rearrange the digits, with no leading zero."]
spec.finite:
  when: sum .. (of|over) .. all (good|such|valid|possible)|(as long as|until) .. repeat|repeat .. (as long as|until)
  speaks: finite*|terminat*|forever|infinite*|(proved|proven|shown)|guaranteed
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: Is the number of {steps|sequences|operations} guaranteed to be finite, or must an infinite case be handled?
  readings:
    Always finite: The number of cases is always finite.
    May be infinite: When the number of cases is infinite, the answer is -1.
  pairs:
    - ["Repeat the shuffle until it is sorted.", "Repeat the shuffle until it is sorted; this terminates."]
    - ["Find the sum over all such fractions.", "Find the sum over all such fractions, which are finitely many."]
spec.invalid_input:
  when: (asks?|prompts?) the user|user (enters|types|inputs)|reads? .. from (the keyboard|a file)
  speaks: invalid|assume|valid|error|again|guaranteed
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should the program do when the {input|number|file} is invalid?
  readings:
    Assume it is valid: The input is always valid.
    Print an error: Invalid input prints an error message.
  pairs:
    - ["The program asks the user for a year.", "The program asks the user for a year, again if invalid."]
    - ["The user enters two prices.", "The user enters two prices; assume both are numbers."]
spec.empty_input:
  when: (return|print|find|compute) the ($max|$min|average|mean|median|first|last|longest|shortest) + list|array|string
  speaks: empty|nonempty|at least (one|two|\d)|1 (\w+ ){0,2}(length|len|n)|[1-9] [a-z] \d+|length between
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: What should the result be when the {input|list|array|string} is empty?
  readings:
    It is never empty: The input is never empty.
    An empty result: An empty input gives an empty result, such as 0 or None.
  pairs:
    - ["Return the largest item of the list.", "Return the largest item of the non-empty list."]
    - ["Find the longest run in the string.", "Find the longest run in the string, or 0 if empty."]
