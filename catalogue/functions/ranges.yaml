# Ranges, intervals and pages.
range.end:
  when: (numbers|integers|ints|evens|odds|sum|primes|multiples) (in |of )?(between|range|from \w+ to)|(make|int|number|inclusive|create|generate) range|range (sum|list)|^range(?= ;)
  unless: dates?|days|random|$count
  speaks: $ends|up to but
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
range.contains:
  when: (is|in|within) (in )?(range|between|bounds)|^between
  unless: grid|row|col|count|filter*|values|(days|months|weeks|hours|years|minutes|difference|distance) (\w+ )?between
  speaks: $ends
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
slice.end:
  when: slice|substring|sublist|(get|extract) (lines|range|region) + end|stop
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
interval.merge_touching:
  when: $merge + intervals|ranges|periods|slots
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
  said: [$onebased, $zerobased]
  words: one|requested|results|size
  examples:
    - {
        args: { $things: [1, 2, 3, 4, 5], page( number| num| no)?: 1, size|per page|page size|limit: 2 },
        gives: [[1, 2], [3, 4]],
      }
    - { when: offset, args: { page( number)?: 1, size|per page|page size|limit: 10 }, gives: [0, 10] }
  sample: add paginate(items, page, size)
  clear: pages start at 1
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
range.parse:
  when: (parse|expand) (a |the )?(page |number )?ranges?
  speaks: $ends|like|e g|tuple|pair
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
neighbours.diagonal:
  when: neighbou?rs|adjacent cells + grid|cell|row|board|x y|matrix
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
