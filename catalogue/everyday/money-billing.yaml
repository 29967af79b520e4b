# Subscriptions, invoices, payments, refunds and currencies.
plan_change.timing:
  when: upgrad*|downgrad*|(switch*|chang*|mov*) (\w+ ){0,2}(plans?|tiers?)|(monthly|annual|yearly) to (monthly|annual|yearly) + plans?|subscri*|memberships?|billing + let|lets|allow*|can|add|implement|build|handle|support|when
  unless: upgrade (modal|banner|prompt|button colou?r)|query plan
  speaks: prorat*|pro rat*|immediate*|right away|straight away|at once|(next|end of( the)?( current)?) (\w+ )?(cycle|period|renewal|month|invoice|term|bill)|at renewal|period end|difference|unused
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: When someone changes {plan|tier|membership|subscription} partway through a billing period, when does the new price start?
  readings:
    At once, prorated: The change takes effect at once, and the rest of the period is prorated.
    At the next renewal: The change takes effect when the current period ends.
    At once, new period: The change starts a new billing period at the full new price.
  pairs:
    - [
        "let customers switch plans from the billing page, we have starter, team and business in stripe",
        "let customers switch plans from the billing page, effective immediately with the usual stripe proration",
      ]
    - [
        "Members can downgrade from the gym app now. Implement the endpoint that changes their membership.",
        "Members can downgrade from the gym app now. The cheaper membership should start at the next renewal.",
      ]
    - [
        "support going from monthly to annual on a subscription, paddle is the provider, button's already there",
        "support going from monthly to annual on a subscription, charge the full year right away and restart the cycle",
      ]
  unrelated: ["can you upgrade the billing sdk to the newest minor version"]
subscription.cancel_timing:
  when: cancel* .. (subscriptions?|memberships?|plans?|premium)|(subscriptions?|memberships?|plans?) .. cancel*|(subscribers?|members?) .. cancel*
  unless: observable|rxjs|graphql|websockets?|listeners?|unmount*|churn|bookings?|classes
  speaks: immediate*|right away|straight away|at once|on the spot|(end|rest) of (the |their )?(\w+ ){0,2}(period|cycle|month|term|year)|period end|until|paid (through|up)|prorat*|refund*|runs? out|notice
  type: behavior
  wrong: 0.35
  cost: high
  ask: When the {subscription|membership|plan} is cancelled, does access stop at once or at the end of the paid period?
  readings:
    End of the paid period: Access lasts until the period already paid for ends.
    At once, no refund: Access stops at once, and nothing is refunded.
    At once, with a refund: Access stops at once, and the unused time is refunded.
  pairs:
    - [
        "add a cancel subscription button to account settings, at the moment people have to email us",
        "add a cancel subscription button to account settings, they keep access until the period they paid for ends",
      ]
    - [
        "Members should be able to cancel online. Most of them are on the yearly wine club plan.",
        "Members should be able to cancel online. End it immediately and refund the unused months.",
      ]
    - [
        "need an admin action that cancels a customer's plan in chargebee and updates our accounts table",
        "need an admin action that cancels a customer's plan in chargebee and cuts off access right away",
      ]
  unrelated: ["cancel the rxjs subscription when the component unmounts"]
downgrade.over_limit:
  when: downgrad*|(drops?|falls?|moves?|goes|go|reverts?) (back )?(down )?to (the )?(free|basic|starter)|(lower*|reduc*) the (free )?(plan|tier) + limits?|only (allows?|gets?|has|includes?)|max|quota|allows?|capped|up to \d+|\d+ (projects|seats|users|boards|sites|members|forms)
  speaks: read only|lock*|archiv*|delet*|block*|refus*|grandfather*|keep*|disabl*|deactivat*|choose|pick|excess|extras?|(over|above) the|freez*|frozen
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What happens to the {items|projects|seats|boards|files|members|sites} that an account already has beyond the lower plan's limit?
  readings:
    Kept, but no new ones: What exists keeps working, and nothing more can be added.
    Extras are locked: Whatever is over the limit is locked until the account upgrades.
    Downgrade is refused: The account must get under the limit before it can downgrade.
  pairs:
    - [
        "handle the downgrade from pro to free, free only allows 3 projects. the webhook is already wired up",
        "handle the downgrade from pro to free, free only allows 3 projects so make the newer ones read only",
      ]
    - [
        "When a subscription lapses the team drops to the Starter plan, which has a limit of 5 seats.",
        "When a team drops to the Starter plan with its limit of 5 seats, everyone keeps access but invites stop.",
      ]
    - [
        "people should be able to downgrade to basic themselves, it's capped at 10 forms, laravel cashier",
        "people can downgrade to basic, capped at 10 forms, but refuse while they have more than that",
      ]
  unrelated: ["downgrade eslint to 8, the max version our plugin allows"]
renewal.failed_payment:
  when: (payments?|charges?|renewals?|cards?|debits?) (\w+ ){0,2}(fail*|declin*|bounc*)|(failed|declined|bounced) (\w+ )?(payments?|charges?|renewals?|cards?|debits?)|past due + subscri*|renew*|members*|recurring|plans?|monthly|invoice payment
  speaks: grace|retr*|dunning|suspend*|lock*|immediate*|right away|downgrad*|cancel*|\d+ days?|keep*|read only|paus*|only (email|notify|log)
  type: behavior
  wrong: 0.45
  cost: high
  ask: When a {renewal|payment|charge} fails, does the {customer|member|subscriber} lose access at once or get time to pay?
  readings:
    A grace period: Access continues for a grace period while the payment is retried.
    Access stops at once: Access is suspended as soon as the payment fails.
    Only notify them: The customer is told, and access continues until someone steps in.
  pairs:
    - [
        "handle the invoice.payment_failed webhook for our subscriptions, right now we just return 200 and move on",
        "handle the invoice.payment_failed webhook for our subscriptions, give them 7 days of grace before cutting access",
      ]
    - [
        "Do something sensible when a member's monthly direct debit bounces. We use GoCardless for the climbing gym.",
        "When a member's monthly direct debit bounces, suspend their door pass right away. We use GoCardless.",
      ]
    - [
        "renewals with declined cards aren't dealt with anywhere in the billing worker, can you add that",
        "for renewals with declined cards the billing worker should only email the owner, sales will chase it",
      ]
  unrelated: ["fix the grammar in the failed payment email for subscribers"]
billing.cycle_anchor:
  when: (bill|charge|invoice) (\w+ ){0,3}(monthly|every month|each month|once a month)|(monthly|recurring) (billing|invoicing|charges|dues)|(credits|quota|allowance) .. (resets?|refills?|renews?) (monthly|every month|each month)
  speaks: (the )?(1st|first|last day|\d+(th|st|nd|rd))|annivers*|sign ?up (date|day)|(day|date) (they|it|of)|calendar month|start date|same day|every 30 days|anchor*|(start|end) of (the|each|every) month
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Does the month run from each {customer|member|tenant|user|account}'s own start date, or from the 1st for everyone?
  readings:
    Their own start date: Each monthly period starts on the day of the month when the account started.
    The 1st for everyone: Monthly periods are calendar months for every account.
  pairs:
    - [
        "charge storage unit tenants monthly from their saved card, people move in on all sorts of days",
        "charge storage unit tenants monthly from their saved card, everyone on the 1st with a prorated opening month",
      ]
    - [
        "Set up recurring billing for the coworking desks. The price is 220 and we use Mollie.",
        "Set up recurring billing for the coworking desks, on the anniversary of each member's start. We use Mollie.",
      ]
    - [
        "the ai credits should reset every month for paying users, balance is a column on accounts",
        "the ai credits should reset every month for paying users, by calendar month in utc",
      ]
  unrelated: ["where is the monthly billing job defined in this repo?"]
price_change.existing_customers:
  when: (rais*|increas*|chang*|bump*|updat*|lower*) .. (price|pricing|fee|dues)|(price|pricing|fee) .. (goes|going|go) up|new pricing + plans?|subscri*|members*|tiers?|a month|per month|monthly
  speaks: grandfather*|existing|current (subscribers|customers|members|users)|new (sign ?ups|customers|subscribers|members|users|accounts)|everyone|everybody|all (subscribers|customers|members)|legacy|next renewal|old price
  type: scope
  wrong: 0.45
  cost: high
  ask: Do existing {subscribers|customers|members} move to the new price, or keep the one they have?
  readings:
    They keep their price: The new price applies only to new sign-ups.
    They move at renewal: Existing subscribers pay the new price from their next renewal.
  pairs:
    - [
        "raise the pro plan price from 12 to 15 a month, the price ids are in config/billing.yml",
        "raise the pro plan price from 12 to 15 a month for new signups, grandfather the rest",
      ]
    - [
        "The membership fee is going up to 45 in January. Please make the change in the club portal.",
        "The membership fee is going up to 45 in January, for everyone from their next renewal.",
      ]
    - [
        "roll out the new pricing for the three tiers, numbers are in the sheet i pasted in the ticket",
        "roll out the new pricing for the three tiers and migrate existing subscribers onto it too",
      ]
  unrelated: ["change the pricing page so the three plans line up on tablets"]
allowance.rollover:
  when: (\d+|monthly|annual|yearly|weekly) (\w+ ){0,2}(credits|tokens|minutes|classes|sessions|downloads|allowance|(vacation|leave|holiday|pto|sick) days|days of (leave|vacation|holiday|pto)) + (a|per|each|every) (month|year|week|cycle)|monthly|annual*|yearly + gets?|give|grant*|includes?|comes? with|allot*|top up|receives?|earns?
  speaks: roll* ?over|carr* (over|forward)|carry ?over|expir*|use it or|reset*|accumulat*|unused|left ?over|forfeit*|bank*|lapse*|pile up
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Do unused {credits|days|minutes|classes|sessions|tokens|downloads} carry over to the next period?
  readings:
    No, they lapse: The balance is reset each period, and what was unused is lost.
    Yes, they add up: What was unused is added to the next period's allowance.
    Yes, up to a cap: What was unused carries over, up to a fixed maximum.
  pairs:
    - [
        "pro users get 500 credits a month, write the job that grants them and a ledger table",
        "pro users get 500 credits a month, write the job that grants them, unused ones are lost",
      ]
    - [
        "Give every employee 25 vacation days each year in the HR tool, starting this January.",
        "Give every employee 25 vacation days each year in the HR tool, and let up to 5 carry over.",
      ]
    - [
        "the studio pass comes with 8 classes per month, track the balance on the member record",
        "the studio pass comes with 8 classes per month, and they accumulate if the member doesn't come",
      ]
  unrelated: ["the pricing card that says you get 100 credits a month needs a bolder font"]
seat.billable:
  when: per (seat|user|member|head)|seat (based|count)|(number|count) of (seats|users|members) + bill*|charg*|pric*|invoic*|subscription
  unless: theat*|concert|flight|bus|cinema|rate limit*
  speaks: invit*|pending|deactivat*|disabled|active|logged in|guests?|viewers?|purchased|bought|prepaid|peak|every account|accepted|suspended
  type: terminology
  wrong: 0.45
  cost: high
  ask: Who counts as a billable {seat|user|member}?
  readings:
    Everyone with access: Every enabled member of the account is billed, and pending invitations are not.
    Only those who used it: Only members who were active during the period are billed.
    Seats bought in advance: The account pays for a chosen number of seats, filled or not.
  pairs:
    - [
        "switch workspaces to per seat billing at 8 dollars, sync the quantity to stripe every night",
        "switch workspaces to per seat billing at 8 dollars, counting members who accepted and aren't deactivated",
      ]
    - [
        "Invoice each school by its number of users at the end of the month. The data is in MySQL.",
        "Invoice each school by its number of users who logged in during the month. The data is in MySQL.",
      ]
    - [
        "enterprise is priced per user now, work out the amount for each org in the billing run",
        "enterprise is priced per user now, charge each org for the licences it purchased, filled or not",
      ]
  unrelated: ["change the pricing table copy from per user to per editor"]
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
discount.duration:
  when: coupons?|discounts?|promo*|percent off|half price + subscri*|memberships?|(monthly|annual|yearly|pro|premium|paid) plans? + $build|offer*|gets?|apply
  speaks: first (\w+ )?(months?|years?|payments?|invoices?|box|boxes|orders?|cycles?|terms?)|forever|for (life|good)|lifetime|(\d+|three|six|twelve) (months|cycles|payments|invoices)|renewals?|once|one (time|off)|as long as|every (month|invoice|payment)|ongoing|permanent*
  type: scope
  wrong: 0.5
  cost: high
  ask: Does the {discount|coupon|promotion|offer} apply only to the first payment, or to renewals as well?
  readings:
    Only the first payment: The discount applies to the first payment, and renewals cost the full price.
    Every payment: The discount applies for as long as the subscription lasts.
    A set number of months: The discount applies for a fixed number of months.
  pairs:
    - [
        "create a 30% off coupon for the pro plan, we're sponsoring a podcast and they'll read it out",
        "create a 30% off coupon for the pro plan, good for the first three months, it's for a podcast",
      ]
    - [
        "Offer half price to subscribers who are about to cancel, on the screen before the confirmation.",
        "Offer half price to subscribers who are about to cancel, for one invoice only, as a one-off.",
      ]
    - [
        "teachers get a 20% discount on memberships if they sign up with a school email",
        "teachers get a 20% discount on memberships for as long as they stay signed up",
      ]
  unrelated: ["make the discount badge on the subscription card green"]
