# Precision, rounding, bounds and counting.
rounding.stored_or_shown:
  when: round* (\w+ ){0,5}(decimals?|places|dp|whole|nearest|integers?|cents?) + totals?|prices?|scores?|values?|amounts?|readings?|rates?|weights?|figures|numbers|results?|measurements? + tables?|database|db|app|dashboard|reports?|pages?|screens?|system|columns?
  unless: function|helper|corners?
  speaks: display*|(on|in) (the )?(screen|ui)|only (when|for|in)|show*|stor*|sav*|full precision|underlying|raw|persist*|format*|in place|before (writing|insert*)
  type: numerical_precision
  wrong: 0.35
  cost: high
  ask: Should the {values|prices|scores|amounts|readings|rates|weights} be rounded only where they are shown, or stored rounded too?
  readings:
    Only where shown: Values keep their full precision and are rounded for display.
    Stored rounded too: Values are rounded before they are stored or used in further sums.
  pairs:
    - [
        "round the unit prices to 2 decimals in the purchasing system, some have six after the conversion",
        "round the unit prices to 2 decimals in the purchasing system, for display, sums still use the exact ones",
      ]
    - [
        "The judges' scores have long tails. Round them to one decimal place throughout the app.",
        "The judges' scores have long tails. Round them to one decimal place before they are saved in the app.",
      ]
    - [
        "round weights to the nearest gram in the recipes table, 33.333333 looks silly",
        "round weights to the nearest gram in the recipes table, update the stored values in place",
      ]
  unrelated: ["why does the report round 2.675 to two decimals as 2.67 for these values?"]
rounding.parts_total:
  when: percentages?|percents|shares?|breakdown + whole (numbers?|percent*)|round*|no decimals|integers? + poll|votes?|pie|donut|breakdown|options?|categor*|split|allocation|survey
  speaks: (add|adds|sum|sums|total|totals|come|comes) (up )?(to )?(exactly )?100|largest remainder|99|101|independent*|on its own|separately|adjust*|doesnt (have|need) to
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: Must the rounded {percentages|shares} add up to exactly 100?
  readings:
    No, round each alone: Each share is rounded on its own, so the sum may be 99 or 101.
    Yes, adjust them: The rounded shares are adjusted so that they add up to exactly 100.
  pairs:
    - [
        "show poll results as whole number percentages next to each option once you've voted",
        "show poll results as whole number percentages next to each option, they have to add up to 100",
      ]
    - [
        "Put rounded percentages on the portfolio allocation donut in the client statement PDF.",
        "Put rounded percentages on the portfolio allocation donut. Round each independently, a total of 99 is fine.",
      ]
    - [
        "spending breakdown by category needs a percent column, no decimals, it's on the insights tab",
        "spending breakdown by category needs a percent column, no decimals, use largest remainder",
      ]
  unrelated: ["give the poll percentage bars rounded ends"]
threshold.rounded_first:
  when: pass* (mark|rate|score|grade)|(pass|passes|qualif*|eligible|certificate|honou?rs|bonus|badge) (\w+ ){0,6}\d+ (\d+ )?(percent|or (more|above|higher|better))|cut ?off + averag*|scores?|percent*|gpa|ratings?|attendance|grades?
  unless: coverage|tests? pass|ci
  speaks: round*|exact*|unrounded|raw|truncat*|\d+ [5-9]\d? (percent )?(is|counts|fails|passes|doesnt|should)|decimals?|as (shown|displayed)
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: Is it enough when the {score|average|rating|grade} falls just short of the threshold but rounds up to it?
  readings:
    No, use the exact value: The exact value is compared with the threshold.
    Yes, round it first: The value is rounded as it is shown, and then compared with the threshold.
  pairs:
    - [
        "learners pass the course with 70% or more across the modules, issue the certificate when they do",
        "learners pass the course with 70% or more across the modules, and 69.5 counts as 70",
      ]
    - [
        "Agents qualify for the bonus at 90% customer satisfaction. Add a yes or no column to the scorecard.",
        "Agents qualify for the bonus at 90% customer satisfaction, on the unrounded figure. Add a column for it.",
      ]
    - [
        "set the pass mark to 60 for the theory exam, the score is out of 47 questions scaled up",
        "set the pass mark to 60 for the theory exam, round the scaled score to a whole number first",
      ]
  unrelated: ["show the pass mark under the score on the results page"]
quantity.fractional:
  when: (add|need|store|let|create|allow|enter) (\w+ ){0,5}(quantity|qty|quantities) + fabric|timber|cable|rope|produce|cheese|meat|deli|ingredients?|hours|materials?|flour|fuel|shares|invoices?|quotes?|pantry|bulk
  speaks: decimals?|fraction*|whole|integers?|ints?|half|halves|floats?|numeric|\d+ (5|25|75)|steps? of|increments?
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Can a {quantity|qty} be a fraction, such as 2.5?
  readings:
    No, whole numbers only: A quantity is a whole number.
    Yes, allow decimals: A quantity may have decimal places.
  pairs:
    - [
        "add a quantity column to the quote lines, we're a landscaping firm and quote for materials and labour",
        "add a quantity column to the quote lines for materials and labour, up to three decimals",
      ]
    - [
        "Let shoppers enter a quantity on the fabric product page instead of clicking add repeatedly.",
        "Let shoppers enter a quantity on the fabric product page, in whole metres only.",
      ]
    - [
        "store a qty for each thing in the pantry app, room database, shown next to the name",
        "store a qty for each thing in the pantry app, things like 1.5 have to work",
      ]
  unrelated: ["add some padding around the quantity cell on invoices"]
money.sub_cent:
  when: (price|rate|cost|charge|bill)* (\w+ ){0,4}(per|each|every|a) (token|request|call|sms|message|kwh|gb|impression|click|page|second|litre|email|api call) + stor*|track*|record*|log*|column|ledger|balance|deduct*|meter*|wallet|usage
  speaks: round*|decimals?|places|micro*|milli*|fractions? of|sub cent|precision|whole cents?|exact*|numeric \d+
  type: numerical_precision
  wrong: 0.45
  cost: high
  ask: Should the cost of each {use|request|call|message|click|token} keep fractions of a cent, or be rounded to a cent at once?
  readings:
    Keep the fractions: Each cost keeps its full precision, and only the billed total is rounded.
    Round each to a cent: Each cost is rounded to a whole cent when it is recorded.
  pairs:
    - [
        "deduct the cost of each sms from the customer's wallet, the carrier rates are in a lookup table",
        "deduct the cost of each sms from the customer's wallet, rounded up to a whole cent every time",
      ]
    - [
        "Record what we charge per API call in the usage ledger so that finance can invoice from it.",
        "Record what we charge per API call in the usage ledger to six places, and only round the invoice.",
      ]
    - [
        "track the cost per click against each advertiser's balance, it's a postgres table",
        "track the cost per click against each advertiser's balance, in micros so nothing gets lost",
      ]
  unrelated: ["log the rate limit headers for each request"]
large_number.exactness:
  when: 1e\d+|trillions?|quadrillions?|nanoseconds?|wei|satoshis?|(huge|enormous|astronomical|massive|very large|really big) (numbers?|values?|amounts?|counts?|integers?)|(18|19|20|30) digits? + stor*|pars*|sav*|add|sum*|handle|support|type|keep|track*|read*
  unless: (64 bit|snowflake|tweet) ids?|(idle|incremental) game|clicker|prestige
  speaks: big ?(int|integer|decimal|number)s?|exact*|approximate*|lossless|precision|floats?|doubles?|mantissa|as (a )?strings?|(lose|losing|lost) (\w+ ){0,3}digits?|every digit|u?int ?(128|256)|decimal
  type: numerical_precision
  wrong: 0.45
  cost: medium
  ask: Must very large {numbers|values|amounts|counts|balances} stay exact to the last digit?
  readings:
    Yes, keep every digit: Large numbers use an exact type, however big they get.
    No, close is enough: Large numbers use floating point and may lose their last digits.
  pairs:
    - [
        "sum the wallet balances for the portfolio page, the node gives them to us in wei",
        "sum the wallet balances for the portfolio page, they're in wei so use bigint all the way",
      ]
    - [
        "The combinatorics calculator has to handle huge numbers. Students try things like 200 choose 100.",
        "The combinatorics calculator has to handle huge numbers. An approximate answer in scientific notation is fine.",
      ]
    - [
        "track the total bytes served across the cdn for the stats page, it runs into the quadrillions by now",
        "track the total bytes served for the stats page, it runs into the quadrillions and a double will do",
      ]
  unrelated: ["add a tooltip explaining what wei means"]
time.rounding_direction:
  when: round* (\w+ ){0,5}(\d+|five|six|ten|fifteen|quarter|half) (of an |an )?(minutes?|mins?|hours?)|(\d+|six|fifteen) minute (increments|blocks|units)|(quarter|half) hour (increments|blocks) + clock*|punch*|time ?sheets?|entries|bill*|shifts?|time
  speaks: round* (\w+ ){0,3}(up|down)|up to the|down to the|nearest|closest|ceil*|floor*|started|next (full|quarter|\d+)|favou?r
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Should the {time|entries|punches|hours} be rounded to the nearest step, or always up or down?
  readings:
    To the nearest: Time is rounded to the nearest step.
    Always up: Any started step counts in full.
    Always down: Only completed steps count.
  pairs:
    - [
        "lawyers' time entries should be billed in 6 minute increments, the timer records seconds",
        "lawyers' time entries should be billed in 6 minute increments, any started one counts in full",
      ]
    - [
        "Round the clock-in punches to 15 minutes before they go into the payroll file.",
        "Round the clock-in punches to the nearest 15 minutes before they go into the payroll file.",
      ]
    - [
        "volunteer shifts get credited in half hour blocks, apply that on the certificate page",
        "volunteer shifts get credited in half hour blocks, rounded down, apply that on the certificate page",
      ]
  unrelated: ["draw the shift calendar grid lines in 30 minute blocks"]
bands.gap_between:
  when: \d+ (to )?\d?\d?[49] (\w+ ){1,6}\d?\d?[05] (to )?\d+ + bands?|tiers?|brackets?|grades?|ranges?|zones?|categor*|levels?|ratings?|colou?rs?|labels? + averages?|scores?|weights?|percent*|amounts?|spend*|kg|distance|readings?|totals?
  speaks: round*|floor*|truncat*|in between|between (the )?(bands|tiers|ranges)|whole numbers?|integers?|(anything|everything) (under|below)|lower (band|tier|one|bound)|up to but|decimals? (go|stay|fall)
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Which {band|tier|grade|range|level|category} gets a value with decimals that falls between two of them?
  readings:
    The lower one: A value stays in the lower range until it reaches the start of the next.
    Round it first: A value is rounded to a whole number, and then its range is found.
    The higher one: A value past the end of a range belongs to the next one.
  pairs:
    - [
        "colour the average score by band: 0-49 red, 50-79 amber, 80-100 green, on the supplier scorecard",
        "colour the average score by band: 0-49 red, 50-79 amber, 80-100 green, rounding it to a whole number first",
      ]
    - [
        "Assign grades from the weighted percentage: 70 to 79 is C, 80 to 89 is B, 90 to 100 is A.",
        "Assign grades from the percentage: 70 to 79 is C, 80 to 89 is B. Anything under 80 is still C.",
      ]
    - [
        "reward tiers by yearly spend, 0-99 basic, 100-499 plus, 500-999 gold, show it on the account page",
        "reward tiers by yearly spend, 0-99 basic, 100-499 plus, 500-999 gold, floor the spend before the lookup",
      ]
  unrelated: ["the score range labels 0-49 and 50-100 overlap on mobile"]
headcount.includes_self:
  when: (up to|max|maximum|limit*|at most|no more than|cap*) (\w+ ){0,4}(\d+|two|three|four|five|six|ten) (\w+ )?(members|people|guests|players|users|participants|collaborators|teammates|passengers|profiles) + owners?|hosts?|invit*|organi[sz]ers?|creators?|leaders?|captains?|account holder|family|bring
  speaks: includ*|exclud*|counting|counts?|plus (the|them)*|besides|in addition|on top|other (members|people|users|players)|others|in (total|all)|altogether|apart from|extra|additional
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Does the limit on {people|members|guests|players|users|participants} include the {owner|host|organizer|creator|leader|captain}?
  readings:
    Yes, they count: The person who sets it up takes one of the places.
    No, they are extra: The person who sets it up does not take one of the places.
  pairs:
    - [
        "the family plan allows up to 5 members, enforce that when the account holder sends invites",
        "the family plan allows up to 5 members including the account holder, enforce that on invites",
      ]
    - [
        "Hosts can have a maximum of 8 participants in a free call. Show an upgrade prompt after that.",
        "Hosts can have a maximum of 8 participants besides themselves in a free call, then show the prompt.",
      ]
    - [
        "limit quiz teams to six players, the captain creates the team and shares a join link",
        "limit quiz teams to six players in total, the captain creates the team and shares a join link",
      ]
  unrelated: ["show up to 5 members as avatars next to the owner's name"]
row_number.header:
  when: (row|line) numbers?|which (row|line)|(row|line) \d+|first \d+ (rows|lines) + csv|spreadsheet|excel|xlsx|sheet|upload*|import* + errors?|report*|tell*|start*|restart*|resum*|skip*|show*|messages?
  unless: died|crash*|traceback|stack ?trace|row number over
  speaks: headers?|headings?|as (in|shown in|seen in) (excel|the (sheet|spreadsheet))|match* (\w+ ){0,2}(excel|spreadsheet|sheet)|data rows?|$base|first record
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Do the {row|line} numbers count the header, as a spreadsheet does, or start at the first record?
  readings:
    From the first record: The first record under the header is row 1.
    As in a spreadsheet: The header is row 1, and the first record is row 2.
  pairs:
    - [
        "when the csv upload has mistakes, tell the user which row each one is on so they can fix it",
        "when the csv upload has mistakes, tell the user which row each is on, matching what excel shows",
      ]
    - [
        "Restart the product import from row 500 of the spreadsheet. The earlier ones went in fine.",
        "Restart the product import from row 500 of the spreadsheet, not counting the header line.",
      ]
    - [
        "put line numbers in the rejects report for the payroll sheet, hr works through it by hand",
        "put line numbers in the rejects report for the payroll sheet, where the first record is 1",
      ]
  unrelated: ["hide the row numbers when the error sheet is printed"]
depth.counts_root:
  when: (\d+|two|three|four|five) levels?( deep)?|(max|maximum) depth|depth (of|to|limit) (\w+ )?\d+ + nest*|repl*|comments?|categor*|folders?|sub ?\w+|tree|menus?|threads?|crawl*|hierarch*|org chart + limit*|allow*|max*|only|up to|cap|stop*|at most
  unless: decision tree|forest|xgboost|lightgbm|log levels?
  speaks: (includ*|exclud*|counting|below|under|beneath|plus|besides) (the )?(\w+ )?(root|top|parent|start*|original|home)|(root|top level|top|start page|parent) (\w+ )?(is|counts|as|being)|grandchild*|in (total|all)|$base
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Does the top {level|comment|category|folder|page|task} count as one of the allowed levels?
  readings:
    Yes, it is level one: The top level is the first of the allowed levels.
    No, count below it: The allowed levels are counted below the top level.
  pairs:
    - [
        "allow comment replies up to 3 levels deep, after that hide the reply button",
        "allow comment replies up to 3 levels deep below the original comment, then hide the reply button",
      ]
    - [
        "Limit product categories to two levels of nesting, and validate that in the admin form.",
        "Limit product categories to two levels of nesting, where the top level counts as one.",
      ]
    - [
        "subtasks should stop at a max depth of 4 in the planner, the ui falls apart past that",
        "subtasks should stop at a max depth of 4 in the planner, the root task being depth 0",
      ]
  unrelated: ["only the first two levels of the menu tree have hover styles, fix that"]
nth_reward.position:
  when: (every|after|on) (the |their )?(\d+(th|rd|nd)?|fifth|sixth|tenth|ten|five|nine) (\w+ )?(visits?|coffees?|orders?|purchases?|washe?s?|stamps?|class(es)?|nights?|rides?|haircuts?|drinks?|bookings?)|(stamp|punch) cards? + free|reward*|discount*
  speaks: \d+(th|st) (\w+ )?(is|one is|being) (the )?free|(tenth|eleventh|sixth|fifth) (\w+ )?(is|one is) (the )?free|pay* for (\d+|nine|ten|five|four)|\d+ paid|next (one|visit|order)|itself|that (same )?(one|visit|order)|buy \d+ get
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Is the {purchase|visit|order|coffee|ride|night} that completes the count itself the free one, or the one after it?
  readings:
    The one after it: The full count is paid for, and the next one is free.
    That one itself: The one that completes the count is free.
  pairs:
    - [
        "digital stamp card for the cafe app, a free drink every 10 coffees, scanned at the till",
        "digital stamp card for the cafe app, they pay for 9 coffees and the 10th is free",
      ]
    - [
        "Reward car wash customers with a free one every 5 washes, tracked by number plate.",
        "Reward car wash customers with a free one every 5 washes: 5 paid, then the next one costs nothing.",
      ]
    - [
        "riders earn a free trip every 20 rides, apply it automatically when the fare is calculated",
        "riders earn a free trip every 20 rides, ride 20 itself costs nothing, apply it automatically",
      ]
  unrelated: ["redraw the stamp card with the free cup in gold"]
limit.zero_meaning:
  when: (add|need|make|let|expose) (\w+ ){0,5}(limit|max|maximum|cap|quota|capacity) + settings?|fields?|configur*|options?|admins?|env|column|per (plan|tenant|customer) + 0|zero|blank|empty|unset|optional
  speaks: unlimited|no (limit|cap|max*)|infinite|disabl*|turns? (it )?off|blocks?|none (allowed|at all)|nothing (is )?allowed|means|uncapped|invalid|reject*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: Does a {limit|cap|quota|maximum|capacity} of zero mean that there is no limit, or that nothing is allowed?
  readings:
    No limit: A limit of zero turns the limit off.
    Nothing is allowed: A limit of zero allows nothing, and an empty value turns the limit off.
  pairs:
    - [
        "add a max guests field to the event settings, integer column that defaults to 0",
        "add a max guests field to the event settings, integer column where the default 0 means unlimited",
      ]
    - [
        "Let admins set a spending cap for each cardholder. It is optional and takes any number from zero up.",
        "Let admins set an optional spending cap for each cardholder. A cap of zero blocks all spending.",
      ]
    - [
        "make the export quota configurable per tenant, most rows will just have 0 in there to start",
        "make the export quota configurable per tenant, with 0 standing for no limit",
      ]
  unrelated: ["make the empty state for the quota settings page less bare"]
bounds.stated_twice:
  when: (at least|minimum( of)?|min|no (less|fewer) than) \d+ ([a-z;]+ ){0,14}(more than|over|above|greater than|longer than|exceed*) \d+|(more than|over|above|greater than) (?<low>\d+) (\w+ ){0,12}\k<low> (\w+ )?(or|and) (more|over|above|up|older)|(under|below|less than|fewer than) (?<high>\d+) (\w+ ){0,12}(up to|at most) \k<high> + (?<same>\d+) ([a-z;]+ ){1,16}\k<same>
  speaks: exactly|inclusiv*|exclusiv*|itself|strictly|boundary|(does not|doesnt|also|still) (count|qualif)*|is (enough|fine|ok|not enough)
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: The request puts the boundary both ways, so does exactly {number} qualify?
  readings:
    Yes, it qualifies: A value exactly on the boundary qualifies.
    No, it does not: A value exactly on the boundary does not qualify.
  pairs:
    - [
        "group rate is for parties of more than 10, so when there's 10 or more show the lower price",
        "group rate is for parties of more than 10, well, 10 or more, exactly 10 gets the lower price",
      ]
    - [
        "Sellers need at least 50 reviews for the badge. Only award it when the count is over 50.",
        "Sellers need at least 50 reviews for the badge, or rather over 50: 50 itself is not enough.",
      ]
    - [
        "kids under 5 ride free, so zero the fare for ages up to 5 in the ticket machine",
        "kids under 5 ride free, zero the fare for ages up to 5 exclusive in the ticket machine",
      ]
  unrelated: ["the test says at least 3 but the docs say over 3, which was written first?"]
rounding.whole_yet_exact:
  when: whole (numbers?|dollars?|euros?|pounds|units|amounts?)|integers?|no (decimals|cents)|nearest (dollar|euro|pound|whole) + exact*|to the (cent|penny)|(keep*|preserv*|without losing) (the )?(cents|pence|decimals|precision)|(add|adds|sum|sums) up + prices?|amounts?|totals?|payments?|install?ments?|invoices?|bills?|shares?
  speaks: (stor*|as|in) (\w+ )?(cents|pence|minor units)|display*|only (show|on screen)|remainder|difference|(last|first|final) (one|payment|install?ment|line)|rounding (line|row|adjustment)|tooltip|can be off
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: Whole {amounts|prices|payments|installments} cannot always match the exact total, so which should give way?
  readings:
    Round only for display: Exact amounts are kept and charged, and whole ones are only shown.
    One part takes the difference: The parts are whole, except one that makes the total exact.
    The total may differ: Every part is whole, and their sum may differ from the exact total.
  pairs:
    - [
        "split the tuition into 3 equal installments in whole dollars, and they must add up to the exact fee",
        "split the tuition into 3 installments in whole dollars that add up, with the last one taking the remainder",
      ]
    - [
        "Invoice lines should have no cents, and the invoice total has to match the order to the cent.",
        "Invoice lines should have no cents. Add a rounding line so the total matches the order to the cent.",
      ]
    - [
        "make all the amounts in the budget whole euros but keep the cents so it matches the bank",
        "make all the amounts in the budget whole euros for display, keep the cents underneath so it matches the bank",
      ]
  unrelated: ["why is the exact total typed as an integer here?"]
