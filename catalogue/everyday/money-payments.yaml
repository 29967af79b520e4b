# Invoices, payments, refunds and currencies.
refund.extra_charges:
  when: refund* + (full|whole|entire|automatic*) refund|refund* (the |an |their |a )?(\w+ )?(orders?|bookings?|tickets?|purchases?|customers?|buyers?)|returns?|returned|cancel*
  speaks: (includ*|exclud*|minus|less|except|not|keep*|without|plus|with) (\w+ ){0,2}(shipping|delivery|postage|fees?)|(shipping|delivery|postage|fees?) (\w+ ){0,2}(too|included|back|kept|refundable|as well)|non ?refundable|everything|every cent|(item|ticket) price|face value|(items|goods) only
  type: scope
  wrong: 0.45
  cost: medium
  ask: Does the refund include {shipping|delivery|postage} and other fees, or only the price of the {items|tickets|booking}?
  readings:
    Everything they paid: The refund covers the price and all shipping and fees.
    Only the price: The refund covers the price, and shipping and fees are kept.
  pairs:
    - [
        "refund the order automatically once the warehouse scans the return, we use adyen for payments",
        "refund the order automatically once the warehouse scans the return, minus the original shipping",
      ]
    - [
        "When an event is cancelled, refund the tickets in a background job and email each buyer.",
        "When an event is cancelled, refund the tickets in a background job, booking fees included.",
      ]
    - [
        "guests who cancel two days ahead get a full refund, add that to the reservations service",
        "guests who cancel two days ahead get a full refund of the room, the service fee is nonrefundable",
      ]
  unrelated: ["link the refund policy from the returns page"]
refund.discount_share:
  when: partial* (refund|return)*|(refund|return)* .. (individual|single|one|some|specific|selected) (\w+ ){0,2}(items?|lines?|products?|tickets?)|(item|line) level refunds? + orders?|coupons?|discount*|promo*|purchase|basket + refund*
  speaks: proportion*|pro ?rat*|share|spread|allocat*|actually paid|(full|list|original) price|recalculat*|claw*|(types?|enters?) (in )?(the|an) amount
  type: behavior
  wrong: 0.4
  cost: high
  ask: If the order had a {discount|coupon|promotion}, how much is refunded for one returned {item|ticket|product}?
  readings:
    Its share of the payment: The discount is spread over the items, and the item's reduced price is refunded.
    Its full price: The item's full price is refunded, up to what was paid for the order.
    Reprice what is kept: The order is priced again without the item, and the difference is refunded.
  pairs:
    - [
        "support refunding individual items from an order in the admin, about half our orders use a coupon",
        "support refunding individual items from an order in the admin, spread any coupon proportionally over the lines",
      ]
    - [
        "Add partial refunds so that a group can give back two of the five tickets in their order.",
        "Add partial refunds for ticket orders. Recalculate the group discount on what they keep and pay back the difference.",
      ]
    - [
        "staff need to refund one product out of a purchase at the till, the receipt has all the lines",
        "staff need to refund one product out of a purchase at the till, always at its list price",
      ]
  unrelated: ["add a partial refund label to the order status translations"]
invoice.number_gaps:
  when: (invoice|receipt|credit note|bill)s? (numbers?|numbering)|number* (the |each |our |new )?(invoices?|receipts?|credit notes?)|(invoice|receipt)s? .. (next|sequential|running) number + generat*|assign*|give|sequen*|next|auto*|increment*|allocat*
  speaks: gaps?|gapless|skip*|holes?|consecutive|contiguous|unbroken|random|uuid|missing numbers?
  type: ordering_atomicity
  wrong: 0.5
  cost: high
  knows: 0.8
  ask: May {invoice|receipt|credit note} numbers have gaps when one fails or is discarded?
  readings:
    Gaps are fine: Numbers are unique and rising, and some may be skipped.
    No gaps allowed: Numbers form an unbroken series and are assigned only when the document is final.
  pairs:
    - [
        "auto generate invoice numbers like INV-00042, drafts get deleted fairly often and two app servers write to the db",
        "auto generate invoice numbers like INV-00042, the auditor wants an unbroken series so assign them on finalize",
      ]
    - [
        "Assign receipt numbers in the donations service. It runs on several Lambda instances at once.",
        "Assign receipt numbers in the donations service. They must be unique, but skipped ones do not matter.",
      ]
    - [
        "each credit note needs a number, make the credit note numbering sequential, we're on mysql with prisma",
        "make the credit note numbering sequential and gapless even when a save fails, mysql with prisma",
      ]
  unrelated: ["give the invoice number a monospace font in the pdf header"]
invoice.change_after_issue:
  when: (edit*|chang*|correct*|amend*|modif*|delet*|fix*) (\w+ ){0,2}invoices?(?! (template|layout|pdf|page|email|numbers?|table|list|footer|header))|invoices? .. (editable|edited|corrected|amended) + let|allow*|can|able|add|need|should|make
  speaks: drafts?|credit (notes?|memos?)|void*|re ?issue*|in place|overwrit*|revisions?|versions?|immutable|lock*|unsent|even (after|if|when)|until
  type: behavior
  wrong: 0.55
  cost: high
  ask: Can an invoice that has already been {sent|issued|paid} be changed in place?
  readings:
    Yes, change it: An issued invoice can be changed in place.
    No, cancel and reissue: An issued invoice is cancelled by a credit note and replaced with a new one.
    Only drafts can change: An invoice is locked once it is issued.
  pairs:
    - [
        "let the office staff edit invoices, they keep getting the quantity wrong and asking me to fix it in sql",
        "let the office staff edit invoices while they're drafts, once sent they should be locked",
      ]
    - [
        "Freelancers need a way to correct an invoice when the client spots a mistake in it.",
        "Freelancers need a way to correct an invoice: raise a credit note and issue a fresh one.",
      ]
    - [
        "make invoices editable from the customer page, same form as create, it's a filament resource",
        "make invoices editable from the customer page, even after sending, just overwrite and regenerate the pdf",
      ]
  unrelated: ["can you change the invoice template to use our new logo"]
payment.allocation:
  when: (appl*|allocat*|record*|post*|credit*) .. (payments?|transfers?|repayments?)|(payments?|transfers?) .. (appl*|allocat*) + (open|outstanding|unpaid|several|multiple|overdue) (\w+ )?(invoices|bills|charges|installments|instalments)|arrears|owes?|owing
  speaks: oldest|newest|earliest|latest|fifo|first|proportion*|pro rata|evenly|by (reference|due date)|choos*|picks?|selects?|manual*
  type: ordering_atomicity
  wrong: 0.35
  cost: high
  ask: When a payment does not cover everything owed, which {invoice|bill|charge|installment} does it settle first?
  readings:
    The oldest: A payment settles the oldest debt first.
    The one someone picks: The payer or a member of staff chooses what a payment settles.
    A share of each: A payment is spread over all open debts in proportion.
  pairs:
    - [
        "apply incoming bank transfers to the customer's open invoices, they often pay a round sum",
        "apply incoming bank transfers to the customer's open invoices, oldest due date first",
      ]
    - [
        "Record rent payments against what the tenant owes. Some are three months behind, with utilities on top.",
        "Record rent payments against what the tenant owes. The property manager picks which charge each one settles.",
      ]
    - [
        "parents send one payment for several unpaid bills, allocate the payment in the school fees module",
        "parents send one payment for several unpaid bills, allocate the payment pro rata across them",
      ]
  unrelated: ["why does the list of unpaid invoices take so long to load on the payments tab?"]
late_fee.recurrence:
  when: late (payment )?(fees?|charges?|fines?)|overdue (fees?|fines?|charges?)|(fee|fine|penalty|interest) .. (overdue|past due|paid late|unpaid) + add|charge|apply|calculate|implement|need|gets?|put
  speaks: once|one (time|off)|single|(per|each|every|a|an) (\w+ )?(day|week|month|hour)|daily|weekly|monthly|compound*|recurring|accru*|annual*
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Is the late {fee|fine|charge|penalty} added once, or again for as long as the delay lasts?
  readings:
    Once: The late fee is added a single time.
    Every month: The late fee is added again for each month of delay.
    Every day: The late fee is added again for each day of delay.
  pairs:
    - [
        "add a 2% late fee to invoices that are past their due date, the job runs from celery beat",
        "add a 2% late fee to invoices for every month they're past due, the job runs from celery beat",
      ]
    - [
        "Charge an overdue fine of 50 cents on library loans and show it on the borrower's account.",
        "Charge an overdue fine of 50 cents per day on library loans and show it on the account.",
      ]
    - [
        "tenants get a $40 penalty when rent is paid late, some of them are behind for ages",
        "tenants get a one time $40 penalty when rent is paid late, however long it takes them",
      ]
  unrelated: ["add a paragraph about late fees to the terms page"]
currency.mixed_total:
  when: sum|total*|add up|aggregate|average|combined|revenue|net worth|rank* + (different|several|multiple|mixed|various|own|two|three|local) currenc*|multi ?currency|currency (column|field|code)|(usd|eur|gbp|jpy|cad|dollars|euros|pounds|yen) (and |or )?(some in |in )?(usd|eur|gbp|jpy|cad|dollars|euros|pounds|yen)
  speaks: conver*|(per|by|each|and) currency|separate*|exchange rates?|fx|(base|home|reporting) currency|normali*|side by side
  type: units
  wrong: 0.5
  cost: high
  ask: Should {amounts|orders|payments|expenses|donations|balances} in different currencies be converted into one, or totalled separately?
  readings:
    A total per currency: Each currency gets its own total, and nothing is converted.
    Convert to one currency: All amounts are converted to one currency before they are added.
  pairs:
    - [
        "show total donations on the campaign page, people give in usd, eur and gbp through the same form",
        "show total donations on the campaign page, people give in usd, eur and gbp so list each separately",
      ]
    - [
        "Add up each trip's expenses for the approver. Receipts are entered in their local currency.",
        "Add up each trip's expenses for the approver. Receipts are in local currency, so convert them to euros.",
      ]
    - [
        "need revenue per seller for the payouts dashboard, the sales table has amount and a currency column",
        "need revenue per seller and currency for the payouts dashboard, the sales table has a currency column",
      ]
  unrelated: ["add an index on the currency column of the order totals table"]
currency.rate_date:
  when: conver* + currenc*|usd|eur|gbp|dollars|euros|pounds|yen|exchange rates?|fx + transactions?|orders?|invoices?|expenses?|payments?|sales|revenue|history|payouts?|receipts?|trades
  speaks: (todays|current|latest|live|spot|historical|daily|fixed|average|closing|days|months) (\w+ ){0,2}rates?|rates? (\w+ ){0,2}(on|at|from|of|for) (the|that|each|its) (\w+ )?(day|date|time|month)|month end|as of|stored rate|at the time
  type: target
  wrong: 0.5
  cost: high
  ask: Which exchange rate applies to a past {transaction|order|invoice|expense|payment|sale}, that of its own date or today's?
  readings:
    The rate on its date: Each amount is converted at the rate of the day it arose.
    Today's rate: All amounts are converted at the latest rate.
    A monthly rate: Each amount is converted at one fixed rate for its month.
  pairs:
    - [
        "convert all the orders to usd for the yearly summary, we have an openexchangerates key in the env",
        "convert all the orders to usd for the yearly summary, using the rate on the day of each order",
      ]
    - [
        "The budgeting app should convert foreign transactions into the user's home currency in the list view.",
        "The budgeting app should convert foreign transactions into the user's home currency at today's rate.",
      ]
    - [
        "expenses in pounds need converting to euros before they go to the accountant, some date back to march",
        "expenses in pounds need converting to euros at the monthly average rate before they go to the accountant",
      ]
  unrelated: ["convert the currency dropdown on the orders page to a typescript component"]
payment.capture_moment:
  when: (take|collect|charge|add|accept|handle) (\w+ ){0,2}(payments?|cards?|money)|pay (for|by card) + pre ?orders?|back ?order*|made to order|(booking|reservation|rental) requests?|approv*|accepts|confirms|ships? (\w+ ){0,2}(later|weeks|months)|pledges?
  speaks: authori[sz]*|captur*|hold|up ?front|immediate*|right away|at (checkout|order time|dispatch)|(when|once|after|until) (it|the \w+|they|we) (is |has |have )?(ships?|shipped|accepts?|approves?|confirms?|dispatch*)|deposit|on (dispatch|shipment|approval)
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: Is the card charged when the {order|booking|request|pledge} is placed, or only once it is confirmed or shipped?
  readings:
    When it is placed: The card is charged at once and refunded if the order falls through.
    Once confirmed or shipped: The card is only authorized or saved at first, and charged later.
  pairs:
    - [
        "take payment for preorders of the new keyboard, the batch arrives from the factory in june",
        "take payment for preorders of the new keyboard, save the card and bill it when it ships",
      ]
    - [
        "Add card payments to booking requests. Hosts have a day to say yes or no to each one.",
        "Add card payments to booking requests. Authorize first and capture when the host says yes.",
      ]
    - [
        "customers should pay for made to order furniture on the site, lead time is about six weeks",
        "customers should pay for made to order furniture on the site, the full amount up front",
      ]
  unrelated: ["add the accepted payment card logos under the preorder button"]
