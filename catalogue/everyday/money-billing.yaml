# Subscriptions, plans and recurring charges.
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
  when: per (seat|user|member|head)|seat (based|count)|(number|count) of (seats|users|members)|(limit*|cap*|max*|up to|enforc*|only) .. (seats?|members|users|teammates|collaborators)|(seat|member|user) (limit|cap|count|quota) + bill*|charg*|pric*|invoic*|subscription|plans?|tiers?|subscriptions?|licen*|free|trial
  unless: theat*|concert|flight|bus|cinema|rate limit*|venue|requests|uploads?|\d+ projects
  speaks: invit*|pending|deactivat*|disabled|active|logged in|guests?|viewers?|purchased|bought|prepaid|peak|every account|accepted|suspended|includ*|exclud*|occup*|takes? (up )?a seat|counting
  type: terminology
  wrong: 0.45
  cost: high
  ask: Who counts toward the plan's {seats|users|members|collaborators}?
  readings:
    Everyone with access: Every member who has joined and has access takes a seat, and pending invitations do not.
    Invited people too: Pending invitations take a seat, as do members who have joined.
    Only those who used it: Only members who used the product during the period take a seat.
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
    - [
        "the starter plan should allow up to 5 members, show the upgrade prompt past that",
        "the starter plan should allow up to 5 members, with pending invites taking a slot",
      ]
    - [
        "Enforce the seat limit from the subscription. At the moment a team can grow forever.",
        "Enforce the seat limit from the subscription, checked at join time against accepted members.",
      ]
  unrelated: ["change the pricing table copy from per user to per editor"]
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
