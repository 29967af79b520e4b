# Ranges, intervals and pages.
range.end:
  when: (numbers|integers|ints|evens|odds|sum|primes|multiples) (in |of )?(between|range|from \w+ to)|(make|int|number|inclusive|create|generate) range|range (sum|list)|^range(?= ;)
  unless: dates?|days|random|$count|slider|ip|cidr|http
  speaks: $ends|up to but|\d+ (to |and )?\d+ $becomes \d+
  type: indices_ranges
  wrong: 0.55
  cost: high
  ask: Does {name} include the end of the range?
  readings:
    Yes, both ends: The range includes both its start and its end.
    No, stop before it: The range includes its start but not its end.
  said: [(?<!start )inclusive(?! start)|including both, end (is )?exclu*|excluding (the )?end|half open]
  words: all|two|numbers|integers
  examples:
    - { when: ^(sum (between|range)|range sum), args: { $low: 1, $high: 4 }, gives: [10, 6] }
    - {
        when: ^((numbers|integers|ints) (in )?(between|range)|(make|int|number|create|generate) range|range(?= ;| list)),
        args: { $low: 1, $high: 4 },
        gives: [[1, 2, 3, 4], [1, 2, 3]],
      }
  sample: add sum_range(start, end)
  clear: inclusive
  pairs:
    - [
        "write sum_range(start, end) for the worksheet, both are integers",
        "write sum_range(start, end) for the worksheet, end inclusive",
      ]
    - [
        "Print the numbers between the two that I enter, one on each line.",
        "Print the numbers between the two that I enter, so 1 and 4 gives 1 2 3.",
      ]
  unrelated: ["range slider is misaligned on the settings page"]
range.contains:
  when: (is|in|within) (in )?(range|between|bounds)|^between
  unless: grid|row|col|count|filter*|values|(days|months|weeks|hours|years|minutes|difference|distance) (\w+ )?between|bluetooth|wifi|signal|enemy
  speaks: $ends|themselves|itself
  type: indices_ranges
  wrong: 0.5
  cost: high
  ask: Does a value exactly on a bound count as inside?
  readings:
    Yes, both bounds count: Values equal to either bound are inside the range.
    No, neither does: Values equal to either bound are outside the range.
  said: [inclusive(?! (start|lower|low))|including both, strictly]
  words: check*|whether|if|numbers?|falls?|lies|two|bounds|is
  examples: [{ args: { $number|age|score: 10, $low: 1, $high: 10 }, gives: [true, false] }]
  sample: add in_range(x, low, high)
  clear: inclusive
  pairs:
    - [
        "write in_range(x, low, high) for the sensor check, all are floats",
        "write in_range(x, low, high) for the sensor check, bounds inclusive",
      ]
    - [
        "Warn unless the dose is between the two limits printed on the drug's record.",
        "Warn unless the dose is between the two limits where the limits themselves are fine.",
      ]
  unrelated: ["reconnect when the bluetooth tag is in range"]
range.filter:
  when: (filter|count|values|numbers|items|prices|scores) (that )?(are |fall |lie )?(by |in |within )?(a |the )?(range|between) + $numbers
  unless: random|(integers|numbers) between(?! .. list) + ^(numbers|integers)
  speaks: $ends
  type: indices_ranges
  wrong: 0.6
  cost: high
  ask: Do {items} exactly on a bound count as inside?
  readings:
    Yes, both bounds count: Values equal to either bound are inside the range.
    No, neither does: Values equal to either bound are outside the range.
    Only the lower does: A value equal to the lower bound is inside the range, and one equal to the upper bound is not.
  said: [inclusive(?! (start|lower|low))|including both, strictly, half open]
  words: numbers?|falls?|lies?|two|bounds|count*|filter*|keep
  examples:
    - { when: count*|how many, args: { $numbers: [1, 5, 10], $low: 1, $high: 10 }, gives: [3, 1, 2] }
    - { args: { $numbers: [1, 5, 10], $low: 1, $high: 10 }, gives: [[1, 5, 10], [5], [1, 5]] }
  sample: add count_between(values, low, high)
  clear: inclusive
  pairs:
    - [
        "write count_between(values, low, high) for the report, values are floats",
        "write count_between(values, low, high) for the report, both inclusive",
      ]
    - [
        "Keep the prices between the two slider handles on the listings page.",
        "Keep the prices between the two slider handles excluding the upper one.",
      ]
range.up_to:
  when: (primes|numbers|evens|odds|squares|sum|multiples|count) (up ?to|until|to n)
  speaks: $ends|less than|below
  type: indices_ranges
  wrong: 0.55
  cost: medium
  ask: Does {name} include the limit itself?
  readings:
    Yes, include it: The limit itself is included.
    No, stop before it: The limit itself is not included.
  said: [inclusive|and including, exclusive]
  words: all
  examples:
    - { when: ^primes, args: { n|limit: 7 }, gives: [[2, 3, 5, 7], [2, 3, 5]] }
    - { when: ^sum, args: { n|limit: 4 }, gives: [10, 6] }
  sample: add primes_up_to(n)
  clear: inclusive
  pairs:
    - [
        "write primes_up_to(n) with a sieve, n stays under a million",
        "write primes_up_to(n) with a sieve, n itself included",
      ]
    - [
        "Print the squares up to the limit that the pupil types into the box.",
        "Print the squares up to the limit stopping just below that limit.",
      ]
random.end:
  when: rand(om)? ?(int*|number|between)
  speaks: $ends|never|can be
  type: indices_ranges
  wrong: 0.55
  cost: medium
  ask: Can {name} return the upper bound itself?
  readings:
    Yes, both ends: The result can be either bound.
    No, always below it: The result can be the lower bound but never the upper bound.
  sample: add random_int(low, high)
  clear: inclusive
  pairs:
    - [
        "write random_int(low, high) for the dice roller, no crypto needed",
        "write random_int(low, high) for the dice roller, both inclusive",
      ]
    - [
        "Pick a random number between 1 and 100 for the guessing game.",
        "Pick a random number between 1 and 100 where 100 never comes up.",
      ]
slice.end:
  when: slice|substring|sublist|(get|extract) (lines|range|region) + end|stop
  unless: redux|reducer|store
  speaks: $ends|$base|like
  type: indices_ranges
  wrong: 0.55
  cost: medium
  ask: Does {name} include the item at the end position?
  readings:
    No, stop before it: Positions count from 0, and the item at the end position is not included.
    Yes, include it: Positions count from 0, and the item at the end position is included.
    Yes, counting from 1: Positions count from 1, and the item at the end position is included.
  words: between
  examples:
    - { args: { $items: [10, 20, 30, 40], start: 1, end|stop: 2 }, gives: [[20], [20, 30], [10, 20]] }
    - { when: slice|substring, args: { $text: abcd, start: 1, end|stop: 2 }, gives: [b, bc, ab] }
  sample: add get_slice(items, start, end)
  clear: end exclusive
  pairs:
    - [
        "write get_slice(items, start, end) for the viewer, items is a list",
        "write get_slice(items, start, end) for the viewer, end exclusive",
      ]
    - [
        "Return the substring from start to end that the user marked in the editor.",
        "Return the substring from start to end including the character at the end.",
      ]
  unrelated: ["move the end date into the redux slice"]
overlap.touching:
  when: overlap*|conflict*|clash* + intervals?|ranges?|meetings?|bookings?|slots?|periods?|events?|start ?\w?|^overlaps?
  unless: $merge
  speaks: $ends|touch*|adjacent|back to back|endpoints?|closed
  type: indices_ranges
  wrong: 0.6
  cost: high
  ask: Do two ranges overlap when one ends exactly where the other starts?
  readings:
    No, touching is fine: Ranges that only touch at an end do not overlap.
    Yes, touching counts: Ranges that touch at an end overlap.
  words: check*|whether|if|two|is|has|tells?
  examples:
    - { args: { $first|(range|interval) ?1: [1, 3], $second|(range|interval) ?2: [3, 5] }, gives: [false, true] }
    - {
        args:
          { start ?(1|a)|a start|s1: 1, end ?(1|a)|a end|e1: 3, start ?(2|b)|b start|s2: 3, end ?(2|b)|b end|e2: 5 },
        gives: [false, true],
      }
  sample: add ranges_overlap(a, b)
  clear: touching does not count
  pairs:
    - [
        "write ranges_overlap(a, b) for the scheduler, both are tuples",
        "write ranges_overlap(a, b) for the scheduler, touching does not count",
      ]
    - [
        "Warn when two meetings clash in the same room on the calendar.",
        "Warn when two meetings clash and count back to back as clashing.",
      ]
interval.merge_touching:
  when: $merge + intervals|ranges|periods|slots
  unless: $gitmerge
  speaks: $ends|touch*|adjacent|back to back|endpoints?|closed
  type: indices_ranges
  wrong: 0.4
  cost: high
  ask: Should {name} merge two ranges that only touch?
  readings:
    Yes, merge them: Ranges that touch at an end are merged into one.
    No, keep them apart: Ranges that only touch at an end stay separate.
  words: overlap*
  examples: [{ args: { intervals|ranges: [[1, 3], [3, 5]] }, gives: [[[1, 5]], [[1, 3], [3, 5]]] }]
  sample: add merge_intervals(intervals)
  clear: touching ones too
  pairs:
    - [
        "write merge_intervals(intervals) for the busy view, input is unsorted",
        "write merge_intervals(intervals) for the busy view, touching ones too",
      ]
    - [
        "Combine the overlapping time slots so the calendar shows fewer blocks.",
        "Combine the overlapping time slots but leave adjacent ones apart.",
      ]
  unrelated: ["merge the branch that adds time slots"]
page.base:
  when: paginat*|get page|page (of|slice|items|offset|number|param*|query)|paging + page
  unless: (total|count|num|number of) pages|page count|cursor
  speaks: $base|page (0|1)|default*
  type: indices_ranges
  wrong: 0.6
  cost: high
  ask: Is the first page number 1 or number 0?
  readings:
    Page 1 is first: Pages count from 1, so page 1 holds the first items.
    Page 0 is first: Pages count from 0, so page 0 holds the first items.
  said:
    [
      $onebased|page (1|one) (is|being) the first|first page is (page |number )?(1|one),
      $zerobased|page (0|zero) (is|being) the first|first page is (page |number )?(0|zero),
    ]
  words: one|requested|results|size
  examples:
    - {
        args: { $things: [1, 2, 3, 4, 5], page( number| num| no)?: 1, size|per page|page size|limit: 2 },
        gives: [[1, 2], [3, 4]],
      }
    - { when: offset, args: { page( number)?: 1, size|per page|page size|limit: 10 }, gives: [0, 10] }
  sample: add paginate(items, page, size)
  clear: pages start at 1
  pairs:
    - [
        "write paginate(items, page, size) for the admin list, items is an array",
        "write paginate(items, page, size) for the admin list, page 1 is the first",
      ]
    - [
        "Add a page parameter to the orders endpoint, the response is getting huge.",
        "Add a page parameter to the orders endpoint, numbered from zero as in Spring.",
      ]
page.past_end:
  when: paginat*|get page + page
  speaks: past|beyond|out of range|too (high|large|big)|empty|$error|last page
  type: edge_cases
  wrong: 0.65
  cost: low
  ask: What should {name} do with a page past the end?
  readings:
    Return an empty list: For a page past the end, it returns an empty list.
    Raise an error: For a page past the end, it raises an error.
  words: $base|pages|are
  examples: [{ args: { $things: [1, 2], page( number)?: 9, size|per page|page size|limit: 2 }, gives: [[], ERROR] }]
  sample: add get_page(items, page, size)
  clear: empty past the end
  pairs:
    - [
        "write get_page(items, page, size) for the gallery, items is a list",
        "write get_page(items, page, size) for the gallery, empty past the end",
      ]
    - [
        "Paginate the comments at twenty a page under each of the articles.",
        "Paginate the comments at twenty a page and give a 404 beyond the last.",
      ]
page.count_empty:
  when: (total|count|num|number of) pages|page count|pages needed
  unless: pdf|document
  speaks: zero|0|$empty
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: How many pages are there when there are no items?
  readings:
    No pages: With no items, it returns 0; otherwise it rounds up.
    One empty page: With no items, it returns 1; otherwise it rounds up.
  examples: [{ args: { total( items)?|count|n|item count: 0, size|per page|page size|limit: 10 }, gives: [0, 1] }]
  sample: add page_count(total, per_page)
  clear: at least one page
  pairs:
    - [
        "write page_count(total, per_page) for the footer, both are ints",
        "write page_count(total, per_page) for the footer, at least one page",
      ]
    - [
        "Show the number of pages under the results next to the arrows.",
        "Show the number of pages under the results and say 0 when nothing matched.",
      ]
range.parse:
  when: (parse|expand) (a |the )?(page |number )?ranges?
  speaks: $ends|like|e g|tuple|pair|\d+ \d+ $becomes \d+
  type: output_format
  wrong: 0.55
  cost: medium
  ask: What should {name} return for a range such as 1-3?
  readings:
    Every number, end included: It returns a list of every number in the range, including the end.
    Every number, end excluded: It returns a list of every number in the range, without the end.
    Just the two ends: It returns a list of the start and the end.
  words: string|text
  examples: [{ args: { $text|spec: 1-3 }, gives: [[1, 2, 3], [1, 2], [1, 3]] }]
  sample: add parse_range(text)
  clear: inclusive
  pairs:
    - [
        "write parse_range(text) for the print dialog, people type 1-3",
        "write parse_range(text) for the print dialog, so 1-3 gives 1, 2, 3",
      ]
    - [
        "Expand the page ranges that people type into the pdf splitter's box.",
        "Expand the page ranges that people type with both ends included.",
      ]
neighbours.diagonal:
  when: neighbou?rs|adjacent cells + grid|cell|row|board|x y|matrix
  unless: knn|nearest
  speaks: diagonal*|4|8|four|eight|orthogonal*|up down
  type: terminology
  wrong: 0.45
  cost: high
  ask: Do diagonal cells count as neighbours?
  readings:
    No, four neighbours: The neighbours are the cells above, below, left and right.
    Yes, eight neighbours: The neighbours are all eight surrounding cells, including the diagonals.
  sample: add neighbors(grid, row, col)
  clear: no diagonals
  pairs:
    - [
        "write neighbors(grid, row, col) for the maze solver, stay inside the grid",
        "write neighbors(grid, row, col) for the maze solver, no diagonals",
      ]
    - [
        "Reveal the neighbours of a cell when the player clicks an empty one.",
        "Reveal the neighbours of a cell all eight of them at once.",
      ]
  unrelated: ["use the nearest neighbours index for each row of embeddings"]
