# Stock, pay, leave, grades, rewards and approvals.
stock.deduction_moment:
  when: (decrement*|deduct*|reduc*|subtract*|decreas*|updat*|track*|lower*) (\w+ ){0,2}(stock|inventory)|(stock|inventory) (\w+ ){0,2}(go|goes|going|come|comes) down|oversell*|oversold + orders?|buy*|bought|purchas*|sales?|sell*|sold|checkout|oversell*
  speaks: reserv*|(when|once|after|on|at|as soon as) (\w+ ){0,4}(paid|payment|placed|ships?|shipped|shipment|dispatch*|fulfil*|picked|cart|basket)|hold|holds
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: At what point does an order take its {items|units|products} out of {stock|inventory}?
  readings:
    When it is placed: Stock goes down when the order is placed, even before it is paid.
    When it is paid: Stock goes down when the payment is confirmed.
    When it ships: Stock goes down when the order leaves the warehouse.
  pairs:
    - [
        "reduce the stock count for orders in the pottery shop, some people pay by bank transfer days later",
        "reduce the stock count for orders in the pottery shop as soon as they're placed, paid or not",
      ]
    - [
        "Inventory should go down with each sale. Right now the warehouse edits the numbers by hand.",
        "Inventory should go down with each sale, at the moment the parcel ships from the warehouse.",
      ]
    - [
        "we oversold the advent calendars, make checkout track inventory properly, it's a next app with stripe",
        "we oversold the advent calendars, make checkout deduct inventory once the stripe payment succeeds",
      ]
  unrelated: ["update the stock photo on the orders empty state"]
stock.available_meaning:
  when: (low|out of|in) stock|(stock|inventory) (levels?|counts?|alerts?)|(units|quantity|items) (left|available)|reorder (point|level|alerts?) + show*|display*|alert*|warn*|flag*|badge|report|email|send|hide|list|sync|push
  speaks: on hand|reserved|allocated|committed|physical*|unshipped|(open|pending) orders|available to (sell|promise)|incoming|on order|on the shel*|sellable
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Does the {stock|inventory|quantity} figure mean what is on the shelf, or what is left after open orders?
  readings:
    On the shelf: The figure is the physical quantity on hand.
    Left after open orders: The figure is the quantity on hand minus what is promised to open orders.
  pairs:
    - [
        "email purchasing a low stock list every morning, anything under 10 units in the main warehouse",
        "email purchasing a low stock list every morning, under 10 units once reserved ones are taken off",
      ]
    - [
        "Push our inventory levels to the marketplace every hour so that the listings stay accurate.",
        "Push our inventory levels to the marketplace every hour, using the on hand quantity as it is.",
      ]
    - [
        "show units left on the parts page for the sales reps, the data's in the erp mirror",
        "show units left on the parts page for the sales reps, net of open orders",
      ]
  unrelated: ["the out of stock badge should be grey, not red"]
order.partly_available:
  when: orders? + (some|one|part) (\w+ ){0,3}(out of stock|unavailable|not in stock|sold out|short)|(fulfil*|allocat*|pick*) .. (stock|inventory)|(short|insufficient|not enough) (on )?(stock|inventory)
  speaks: partial*|split*|back ?order*|whole order|entire order|all or nothing|complete|hold*|wait*|cancel*|reject*|substitut*|the rest|what we have|drop*
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: When only part of an order is in stock, should that part go out or should the whole order wait?
  readings:
    The whole order waits: Nothing is sent until every line can be filled.
    Send the rest later: What is in stock goes out now, and the rest follows.
    Cancel the missing part: What is in stock goes out, and the missing lines are cancelled.
  pairs:
    - [
        "write the job that fulfils paid orders from warehouse stock, wholesale ones can have forty lines",
        "write the job that fulfils paid orders from warehouse stock, ship what we have and backorder the remainder",
      ]
    - [
        "Handle grocery orders where one item is out of stock by the time the picker gets there.",
        "For grocery orders where one item is out of stock, cancel that line and deliver everything else.",
      ]
    - [
        "the dispatch screen needs to deal with orders that are short on stock, it just throws at the moment",
        "the dispatch screen should hold orders that are short on stock until every line can go together",
      ]
  unrelated: ["what does the insufficient stock error in the orders log refer to?"]
overtime.basis:
  when: overtime|time and a half|ot (pay|hours|rate) + calculat*|comput*|add|pay*|work out|flag|track|show|report|implement
  speaks: (\d+|eight|forty) ?(h|hrs?|hours?)? (\w+ ){0,2}(day|week|shift)|daily|weekly|(per|each) (day|week|shift)|contract* hours|scheduled|rostered|over 40|past 40
  type: terminology
  wrong: 0.45
  cost: high
  ask: Which hours count as overtime, those beyond a weekly total or those beyond a daily one?
  readings:
    Beyond the weekly total: Overtime is the time worked beyond the standard hours of a week.
    Beyond the daily total: Overtime is the time worked beyond the standard hours of a day.
    Either one: Time beyond the daily or the weekly standard is overtime, counted once.
  pairs:
    - [
        "add overtime at 1.5x to the payroll export, the clock in data is in the punches table",
        "add overtime at 1.5x to the payroll export, for anything past 40 hours in a week",
      ]
    - [
        "Calculate overtime for the warehouse staff. Many of them do four long shifts and take Fridays off.",
        "Calculate overtime for the warehouse staff as any time beyond 8 hours a day.",
      ]
    - [
        "nurses get time and a half for extra hours, work out the amounts in the timesheet service",
        "nurses get time and a half for extra hours, both daily over 12 and weekly over 36, never twice",
      ]
  unrelated: ["add a tooltip to the overtime column header"]
timesheet.breaks:
  when: (hours|time) worked|worked hours|(paid|billable|shift|total) hours|timesheets?|clock* (in|out)|punch* + calculat*|comput*|total*|sum|work out|add up|pay* + shifts?|clock*|punch*|timesheets?|staff|employees?
  speaks: breaks?|lunch*|unpaid|meal|rest periods?|deduct*|door to door|whole span
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Should breaks be taken off the hours of a {shift|day|timesheet}?
  readings:
    No, count it all: All the time from clocking in to clocking out counts.
    Take off recorded breaks: Breaks that were recorded are subtracted.
    Take off a fixed break: A fixed unpaid break is subtracted from every long shift.
  pairs:
    - [
        "calculate hours worked per employee from the clock in and clock out times, for friday's pay run",
        "calculate hours worked per employee from the clock times, minus 30 minutes lunch on shifts over six hours",
      ]
    - [
        "Total the shift hours for each barista on the weekly rota page, next to their name.",
        "Total the shift hours for each barista on the weekly rota page. Breaks are paid, so count them.",
      ]
    - [
        "the timesheet pdf needs a sum at the bottom for each cleaner, we get punches from the tablet",
        "the timesheet pdf needs a sum at the bottom for each cleaner, with their logged breaks taken out",
      ]
  unrelated: ["the total row on the timesheet page is misaligned in print"]
proration.day_basis:
  when: prorat*|pro rat*|(joins?|starts?|leaves?|moves? (in|out)|joiners?|leavers?|hired) (\w+ )?(mid|partway|part way|halfway) + salar*|pay|payroll|rent|wages?|stipend|allowance|tuition|fees?
  speaks: (calendar|working|business|work|actual) ?days|weekdays|30 days?|30ths?|365|360|260|days in (the|that) month|by the (hour|second)|half month
  type: numerical_precision
  wrong: 0.5
  cost: high
  ask: Is the {amount|salary|rent|pay|fee} for part of a month worked out by calendar days, working days or a 30-day month?
  readings:
    Calendar days: The share is the days covered divided by the days in that month.
    Working days: The share is the working days covered divided by the working days in that month.
    A 30-day month: Each day covered is worth a thirtieth of the monthly amount.
  pairs:
    - [
        "prorate the salary for people who join mid month, the start date is on the contract record",
        "prorate the salary for people who join mid month, by working days in that month",
      ]
    - [
        "When a tenant moves in partway through a month, the first rent invoice should be reduced to match.",
        "When a tenant moves in partway through a month, charge rent at a 30th of the monthly amount per day.",
      ]
    - [
        "nursery fees need to be pro rata for the month a child leaves, it's in the invoicing module",
        "nursery fees need to be pro rata for the month a child leaves, use calendar days",
      ]
  unrelated: ["explain what the prorated label on the pay stub component is bound to"]
commission.basis:
  when: commissions?|royalt*|(revenue|rev) share|(platform|marketplace|our) (fee|cut)|affiliates? (get|earn)* + percent*
  speaks: gross|net|subtotal|profit|margin|(before|after|excluding|including|minus|less|ex|without) (\w+ ){0,2}(tax*|vat|shipping|discounts?|fees?|refunds?|costs?|tips?)|(full|total) (amount|charge)|list price|item price|everything
  type: terminology
  wrong: 0.5
  cost: high
  ask: What is the {commission|royalty|fee|cut|share} a percentage of?
  readings:
    The total paid: It is a percentage of everything the customer paid, with tax and shipping.
    The net sale: It is a percentage of the price after discounts, without tax or shipping.
    The profit: It is a percentage of the sale less its cost.
  pairs:
    - [
        "reps earn 6% commission on their sales, add it to the monthly statement each of them gets",
        "reps earn 6% commission on the margin of their sales, add it to the monthly statement",
      ]
    - [
        "Take a 12% platform fee from every marketplace order before we pay the seller through Connect.",
        "Take a 12% platform fee from the full amount of every marketplace order, shipping and all.",
      ]
    - [
        "affiliates get 20% of orders they send us, work out what we owe each one",
        "affiliates get 20% of orders they send us, excluding vat and shipping, work out what we owe",
      ]
  unrelated: ["show the commission percent with a % sign in the rep table"]
leave.days_deducted:
  when: leave|vacation|pto|time off|holiday (requests?|balance|allowance)|days off + deduct*|subtract*|balance|remaining|days (used|taken|left)|comes? off + requests?|approv*|book*|employees?|staff
  speaks: (working|business|calendar|work|scheduled|rostered) ?days|weekends?|weekdays|(public|bank) holidays|work* pattern|part time*|in hours|their schedule
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Which days of a {leave|vacation|holiday|time off} request come off the balance?
  readings:
    Monday to Friday: Every weekday in the request is deducted, except public holidays.
    Their own working days: Only the days that the person would have worked are deducted.
    Every calendar day: Every day from the first to the last is deducted.
  pairs:
    - [
        "when a manager approves a leave request, deduct it from the employee's balance. it has from and to dates",
        "when a manager approves a leave request, deduct the weekdays in it from the balance, skipping public holidays",
      ]
    - [
        "Show hotel staff how much vacation they have remaining, based on the requests in the system.",
        "Show hotel staff how much vacation they have remaining, counting only their rostered days as taken.",
      ]
    - [
        "booked pto should come off the balance straight away in the hr portal, vue front end",
        "booked pto should come off the balance straight away in the hr portal, in calendar days",
      ]
  unrelated: ["leave the balance widget alone and just fix the requests table header"]
grade.missing_work:
  when: (final|overall|course|current|average|term|running) (grade|mark)s?|gradebook|gpa|report cards?|students? (\w+ )?average + calculat*|comput*|show*|work out|add|generat*|needs?
  speaks: missing|unsubmitted|ungraded|not (yet )?(submitted|graded|handed|marked)|zeros?|as 0|excused|only (the )?(graded|marked|submitted)|incomplete|skipped|absent
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: How does {work|homework|coursework} that a student has not handed in count toward the {grade|mark|average}?
  readings:
    It is left out: Only work that has a score counts toward the grade.
    It counts as zero: Work that is past due and not handed in scores zero.
  pairs:
    - [
        "show each student their current grade on the course page, scores are in the submissions table",
        "show each student their current grade on the course page, overdue missing work counts as zero",
      ]
    - [
        "Calculate the term mark for the report cards from the twelve homework tasks and two tests.",
        "Calculate the term mark for the report cards from only the graded homework tasks and tests.",
      ]
    - [
        "the gradebook needs an overall column at the far right, teachers asked for it before parents evening",
        "the gradebook needs an overall column at the far right, leaving out anything not submitted",
      ]
  unrelated: ["add a print button to the gradebook toolbar"]
attempt.which_counts:
  when: retak*|resit*|resubmi*|re ?attempt*|(multiple|several|\d+|two|three|unlimited) (attempts|tries)|(take|try) .. again + quiz*|exams?|assignments?|students?|learners?|courses?|assessments?|grades?
  speaks: best|highest|latest|most recent|last (one|attempt|score|try)|first (one|attempt|score|try)|averag*|mean|replac*|overwrit*|capped
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: When someone makes several attempts at the {test|quiz|exam|assignment|course|assessment}, which score counts?
  readings:
    The latest: The score of the latest attempt counts.
    The best: The highest score of all attempts counts.
    The average: The mean score of all attempts counts.
  pairs:
    - [
        "let learners retake a quiz, there should be a button on the results screen when they finish",
        "let learners retake a quiz from the results screen, their highest score is the one we keep",
      ]
    - [
        "Allow three attempts on the safety assessment. The score is sent to the HR system afterwards.",
        "Allow three attempts on the safety assessment. The most recent score is sent to the HR system.",
      ]
    - [
        "students can resubmit assignments now so the marks page needs updating, it's in the moodle plugin",
        "students can resubmit assignments now so the marks page should show the average over their submissions",
      ]
  unrelated: ["rename the retake quiz button to try again"]
reward.qualifying_moment:
  when: referr*|refer a friend|invit* a friend|loyalty points|cash ?back|(award|earn|grant|give)* (\w+ ){0,2}points + credit*|reward*|bonus|points|free month|cash ?back|gets? \d+ + friends?|referr*|orders?|purchases?|spent|spend
  unless: referrer (header|policy|url)
  speaks: (when|once|after|on|at|as soon as|until) (\w+ ){0,4}(signs? ?up|registers?|pays?|paid|payment|first (order|purchase|invoice)|deliver*|ships?|return (window|period)|checkout|verif*)|pending|immediate*|right away
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: When is the {reward|credit|bonus|cashback} granted, at once or only after a purchase can no longer be refunded?
  readings:
    At once: The reward is granted as soon as the sign-up or order happens.
    Once it is paid: The reward is granted when the qualifying payment succeeds.
    After the refund period: The reward stays pending until the purchase can no longer be refunded.
  pairs:
    - [
        "add refer a friend, the referrer gets 10 dollars of credit. each user already has a share code",
        "add refer a friend, the referrer gets 10 dollars of credit once the friend pays their first invoice",
      ]
    - [
        "Award loyalty points on orders, one for every euro spent. About a third of our clothes get sent back.",
        "Award loyalty points on orders, one for every euro spent, pending until the return window closes.",
      ]
    - [
        "give a free month for each referral in the meditation app, links go through branch.io",
        "give a free month for each referral in the meditation app, as soon as the friend signs up",
      ]
  unrelated: ["the referral bonus illustration is blurry on retina screens"]
approval.quorum:
  when: approv*|sign ?off + approvers|managers|reviewers|directors|owners|signatories|(manager|finance|lead|legal|hr) and (\w+ )?(manager|finance|director|legal|hr|head) + expenses?|purchase|requests?|invoices?|orders?|timesheets?|contracts?|refunds?|payments?|budgets?|quotes?
  unless: pull requests?|merge requests?|codeowners
  speaks: any (one|of)|either|all (of them|must|have|approvers)|every (approver|one)|both|unanim*|majority|at least|(one|two|\d+) of|first|then|in (order|turn|sequence)|one (\w+ )?is enough
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: Is one approval enough for the {request|expense|invoice|order|contract|refund}, or must every approver agree?
  readings:
    Any one is enough: The first approval from any approver is enough.
    All, in any order: Every approver must agree, in any order.
    All, one after another: Every approver must agree, each only after the one before.
  pairs:
    - [
        "purchase orders over 5000 need approval from the department's managers, build the flow for that",
        "purchase orders over 5000 need approval from any one of the department's managers, build the flow",
      ]
    - [
        "Route expense claims to the line manager and finance for sign off before they are paid out.",
        "Route expense claims to the line manager and finance for sign off, in that sequence: manager first.",
      ]
    - [
        "a contract can have several approvers now, update the status logic that marks it approved",
        "a contract can have several approvers now, it's only approved when all of them have said yes",
      ]
  unrelated: ["sort the approvers dropdown on the expense form alphabetically"]
surcharge.who_pays:
  when: (stripe|paypal|card|processing|transaction|gateway|payment|transfer) fees? + payouts?|sellers?|donations?|donors?|vendors?|hosts?|creators?|organi[sz]ers?|marketplace|tutors?|drivers? + account for|handle|factor|add|deal with|take|support|include|build
  speaks: absorb*|pass* (\w+ ){0,2}on|on top|(deduct*|out of|off|from) (\w+ ){0,3}(payouts?|share|cut|earnings|commission)|(buyer|seller|customer|donor|we|platform|host)s? (pays?|covers?|eats?|bears?)|gross* up|split
  type: target
  wrong: 0.5
  cost: high
  ask: Who bears the payment fee, the {recipient|seller|vendor|host|creator|organizer|tutor}, the payer or you?
  readings:
    The recipient: The fee is deducted from what is paid out.
    The payer: The fee is added to what the payer is charged.
    The platform: The platform pays the fee out of its own share.
  pairs:
    - [
        "account for stripe fees in the seller payouts, we've been ignoring them since launch and the books are off",
        "account for stripe fees in the seller payouts, deduct them from each seller's earnings going forward",
      ]
    - [
        "Handle the card processing fee on lesson bookings. Tutors are paid every Monday by bank transfer.",
        "Handle the card processing fee on lesson bookings by adding it on top, so tutors get their full rate.",
      ]
    - [
        "factor paypal fees into the ledger for event organizers, it's about 2.9% plus 30 cents",
        "factor paypal fees into the ledger for event organizers, we absorb them so their balance is untouched",
      ]
  unrelated: ["add a help article link about stripe fees to the seller dashboard"]
grade.weighting:
  when: (average|combin*|overall|final|total|aggregate) (\w+ ){0,3}(grades?|marks?|scores?|results) + quizzes|assignments|tests|exams|homework|modules|papers|coursework + students?|pupils?|learners?|class|course|term|semester
  speaks: weight*|equal*|(total|sum of|possible|earned) (the )?(points|marks)|points (earned|possible)|credits?|(simple|plain|straight) (average|mean)|counts? (the same|for|double)|\d+ percent
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Do all the {assignments|tests|quizzes|modules|exams|papers} count equally, or do bigger ones count for more?
  readings:
    All count equally: Each result is turned into a percentage, and the percentages are averaged.
    By their points: All points earned are divided by all points possible.
    By set weights: Each result counts by a weight that the teacher sets.
  pairs:
    - [
        "work out each student's overall score from their quizzes, some are out of 10 and some out of 80",
        "work out each student's overall score from their quizzes, as points earned over points possible",
      ]
    - [
        "Combine the marks from all modules into one figure for the student's transcript page.",
        "Combine the marks from all modules into one figure for the student's transcript, weighted by credits.",
      ]
    - [
        "need an average grade per pupil across the term's tests and homework, for the parent portal",
        "need an average grade per pupil across the term's tests and homework, each one counts the same",
      ]
  unrelated: ["rename the final score column on the student quizzes page"]
stock.cost_method:
  when: (inventory|stock) (valu*|worth|cost)|value of (\w+ ){0,2}(stock|inventory)|cost of goods|cogs|cost basis|reali[sz]ed (gains?|profit)|profit (per|on each) (sale|order|item|product)
  speaks: fifo|lifo|first in|last in|oldest|(weighted|moving|running) average|average (cost|price)|(latest|last|current|standard|most recent) (\w+ )?(cost|price)|specific (lot|batch)|cost (field|column)|retail price
  type: ordering_atomicity
  wrong: 0.5
  cost: high
  knows: 0.8
  ask: When the same {item|product|part|share|coin} was bought at different prices, which cost should be used?
  readings:
    The average cost: Every unit carries the weighted average of the purchase prices.
    Oldest purchases first: Units are used up in the order they were bought, each at its own price.
    The latest cost: Every unit carries the most recent purchase price.
  pairs:
    - [
        "add a stock value report for year end, every goods receipt has a quantity and what we paid",
        "add a stock value report for year end, fifo over the goods receipts and what we paid",
      ]
    - [
        "Show the profit on each sale in the bike shop app. Parts get restocked at different prices.",
        "Show the profit on each sale in the bike shop app, using the latest purchase price of the part.",
      ]
    - [
        "calculate realized gains in my portfolio tracker, i've bought the same etf a dozen times",
        "calculate realized gains in my portfolio tracker against the average cost of all my buys",
      ]
  unrelated: ["move the stock value tile to the top of the dashboard"]
