# Deadlines, expiry and the dates they count from.
deadline.day_kind:
  when: (due|within|respond|reply|deliver*|ships?|dispatch*|payable|arriv*|escalat*|overdue|lead time|turnaround|notice) (\w+ ){0,3}(\d+|two|three|five|ten) days + due|deliver*|ship*|dispatch*|sla|escalat*|overdue|lead time|turnaround|deadline|tickets?|claims?|arriv*
  speaks: (business|working|work|calendar|bank*|trading) ?days?|week ?days?|weekends?|saturdays?|sundays?|holidays?|\d+ hours|every day counts
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Is the {deadline|delivery time|lead time|turnaround|notice} counted in calendar days or working days?
  readings:
    Calendar days: Every day counts, weekends included.
    Working days: Only working days count.
  pairs:
    - [
        "show an estimated delivery date on the product page, we deliver in 3 days from the order",
        "show an estimated delivery date on the product page, we deliver in 3 days not counting weekends",
      ]
    - [
        "Escalate a claim after 5 days without a decision, and copy in the team lead on the email.",
        "Escalate a claim after 5 days without a decision, calendar days, and copy in the team lead.",
      ]
    - [
        "new repair jobs should be due in 10 days by default, prefill it on the intake form",
        "new repair jobs should be due in 10 days by default, working days only, prefill it on the form",
      ]
  unrelated: ["this feature is due in 2 days so keep the diff small please"]
business_day.holidays:
  when: (business|working|work|banking|trading) days?|next weekday + add|calculat*|comput*|due|within|after|skip|count*|estimat*|schedul*|deadline|settle*|next
  unless: function|helper|def
  speaks: holidays?|(only|just) (skip* )?(weekends?|sat*)|weekends? only|mon(day)? (to|through) fri(day)?|closures?|closed (days|dates)|(company|our|exchange|nyse|target) calendar
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Do public holidays count as {working|business|banking|trading} days?
  readings:
    Yes, skip only weekends: Every Monday to Friday is a working day.
    No, skip public holidays: Weekends and the country's public holidays are skipped.
    Use our own calendar: Weekends and the dates in a list that the business keeps are skipped.
  pairs:
    - [
        "payouts should be scheduled 2 business days after the sale, show the date in the seller app",
        "payouts should be scheduled 2 business days after the sale, skipping us federal holidays as well",
      ]
    - [
        "Set the response deadline on each complaint to 15 working days from when it was logged.",
        "Set the response deadline on each complaint to 15 working days, simply Monday to Friday.",
      ]
    - [
        "orders placed after 2pm go out the next business day, put that date in the confirmation email",
        "orders placed after 2pm go out the next business day, check the closures table for days we're shut",
      ]
  unrelated: ["add the text ships in 2 business days under the buy button"]
trial.end_moment:
  when: (\d+|seven|fourteen|thirty) days? (\w+ )?(trial|pass|access|rental|licen[sc]e|ticket)|(trial|pass|access|rental|licen[sc]e) .. (lasts?|for|of|valid for) \d+ days
  speaks: hours?|midnight|end of (the )?(\w+ )?day|exact*|same time|timestamp|day (one|1|zero|0)|23 59|calendar days?|to the (second|minute)|counts? as
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Does the {trial|pass|rental|access|licence|license} end at the time of day it started, or at midnight?
  readings:
    Same time of day: It lasts the stated number of days times 24 hours.
    Midnight, start day counts: It ends at midnight, and the day it started is day one.
    Midnight, start day free: It ends at midnight, and the count begins on the day after it started.
  pairs:
    - [
        "give new accounts a 7 day trial and lock the editor afterwards, we store created_at already",
        "give new accounts a 7 day trial, exactly 168 hours from created_at, and lock the editor afterwards",
      ]
    - [
        "Sell a 3 day pass in the transit app. It becomes active on the first scan at a gate.",
        "Sell a 3 day pass in the transit app. The first scan is day one and it ends at midnight.",
      ]
    - [
        "course access lasts 30 days from purchase, add the check to the lesson page middleware",
        "course access lasts 30 days from purchase, cut off at the same time of day they bought it",
      ]
  unrelated: ["change the hero button text to start your 14 day trial"]
deadline.last_day:
  when: (until|till|expires? on|ends? on|closes? on|valid to|runs? to) (the )?(\d+(st|nd|rd|th)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)* \d+(st|nd|rd|th)?|\d+ (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)*|(mon|tues|wednes|thurs|fri|satur|sun)day)|(expiry|expiration|end|closing|valid until) date + sale|promo*|coupons?|offers?|codes?|vouchers?|registration|applications?|entries|voting|polls?|early bird|listings?|discount|membership|submissions?
  speaks: inclusiv*|exclusiv*|(end|start|beginning) of (the|that) day|23 59|11 59|00 00|whole (of that )?day|all (of )?(that )?day|through|still (\w+ )?on|last (valid )?day|\d+ ?(am|pm)|noon|day before
  type: indices_ranges
  wrong: 0.35
  cost: medium
  ask: Is the {offer|sale|coupon|code|registration|listing|poll|voucher} still valid during its end date?
  readings:
    Yes, all that day: It stays valid until the end of its end date.
    No, it stops before: It stops being valid as its end date begins.
  pairs:
    - [
        "early bird pricing runs until March 15, after that switch the ticket page to the normal price",
        "early bird pricing runs until March 15 inclusive, after that switch the ticket page to the normal price",
      ]
    - [
        "Give job listings a closing date, chosen with a date picker, and hide them once it has passed.",
        "Give job listings a closing date and hide them at the start of that day, just after 00:00.",
      ]
    - [
        "coupons need an expiry date column and a check at checkout, plain date type is fine",
        "coupons need an expiry date column and a check at checkout, they should still work on that date",
      ]
  unrelated: ["align the expiry date column to the right in the coupons table"]
window.starting_event:
  when: (return|refund|warranty|review|dispute|exchange|cooling off|claim)s? .. (\d+|thirty|fourteen|two|one) (days?|weeks?|months?|years?)|(\d+|thirty|fourteen|two|one) (days?|weeks?|months?|years?) (\w+ ){0,2}(returns?|refunds?|warranty|guarantee|dispute|exchange) + orders?|customers?|buyers?|products?|items?|shoppers?|purchases?
  speaks: (from|of|after|since|start* (at|on|when|with)) (\w+ ){0,3}(deliver*|purchas*|order(ed| date)|ship*|dispatch*|receiv*|receipt|payment|paid|activat*|regist*|install*|arriv*|placed)
  type: target
  wrong: 0.55
  cost: medium
  ask: When does the {return|refund|warranty|dispute|exchange} period start?
  readings:
    On the order date: The period is counted from the day of the order.
    On delivery: The period is counted from the day of delivery.
    On shipping: The period is counted from the day the order was shipped.
  pairs:
    - [
        "customers can return items within 30 days, hide the return button on orders older than that",
        "customers can return items within 30 days of delivery, hide the return button after that",
      ]
    - [
        "Show whether a product is still under its 2 year warranty on the support agent's lookup screen.",
        "Show whether a product is still under its 2 year warranty, counted from the purchase date.",
      ]
    - [
        "buyers get 14 days to dispute an order, enforce it in the api. some stuff comes by sea",
        "buyers get 14 days to dispute an order, starting when the seller ships it, enforce it in the api",
      ]
  unrelated: ["add a 30 day returns badge to the product page"]
allowance.reset_moment:
  when: (\d+|one|two|three|five|ten|once|twice) (\w+ ){0,3}(a|per|each) (day|week)|(daily|weekly) (limit|cap|quota|allowance) + limit*|cap|only|max*|quota|allow*|free (users?|accounts?|tier|plan)|no more than
  unless: cron*|runs?|job|backups?
  speaks: rolling|sliding|midnight|calendar|reset*|24 ?(h|hours?)|(last|past|any) (7|seven) days|utc|monday|sunday|local (time|day)|since (the|their) last
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Does the {limit|cap|quota|allowance} reset at a fixed time such as midnight, or cover a rolling window?
  readings:
    At a fixed time: The count goes back to zero when a new calendar day or week starts.
    A rolling window: Each use stops counting one full day or week after it happened.
  pairs:
    - [
        "free users can only generate 5 images a day, show the paywall on the sixth one",
        "free users can only generate 5 images a day, resetting at midnight in their own time zone",
      ]
    - [
        "Enforce a daily limit of 2000 euros on withdrawals in the wallet service, with a clear error.",
        "Enforce a daily limit of 2000 euros on withdrawals, over any rolling 24 hours, in the wallet service.",
      ]
    - [
        "members are allowed three court bookings per week, block the fourth in the tennis club app",
        "members are allowed three court bookings per week, monday to sunday, block the fourth in the app",
      ]
  unrelated: ["reword the daily limit reached message so it sounds friendlier"]
sla.clock:
  when: sla|(response|resolution|reply|turnaround|handling) (time|target)s?|time to (first )?(response|reply|resolution|resolve)|(unanswered|no (reply|response)|not answered) .. \d+ hours + tickets?|support|helpdesk|cases?|complaints?|enquir*|inquir*|leads?|agents?
  unless: latency|p9\d|endpoint|uptime
  speaks: (business|working|office|opening|support|staffed) hours|24 7|24x7|(around|round) the clock|wall clock|weekends?|nights?|paus*|9 to 5|elapsed|calendar (time|hours)
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Does the clock on a {ticket|case|complaint|lead|request} run all the time, or only during business hours?
  readings:
    All the time: All elapsed time counts, including nights and weekends.
    Business hours only: Only time within business hours counts.
  pairs:
    - [
        "flag tickets that breach the 4 hour sla, red border in the queue view and a slack ping",
        "flag tickets that breach the 4 hour sla, counting only business hours, 9 to 5 on weekdays",
      ]
    - [
        "Report the average first response time for each support agent. The data is synced from Zendesk.",
        "Report the average first response time for each support agent, as plain elapsed time including nights.",
      ]
    - [
        "reassign leads that are unanswered after 8 hours to the next rep in the rotation",
        "reassign leads that are unanswered after 8 hours to the next rep, the timer pauses on weekends",
      ]
  unrelated: ["link the sla document from the support page footer"]
expiry.extended_by_use:
  when: (points|credits?|miles|balance|links?|carts?|drafts?|listings?|rewards?|access) .. (expir*|lapse*) (\w+ )?(after|in) (\d+|a|one|two|six|twelve) (days?|weeks?|months?|years?)|expir* (\w+ ){0,2}(points|credits|miles|links|carts|drafts|listings) after
  unless: reset|magic|verif*|presigned|signed url
  speaks: inactiv*|activity|last (use|used|purchase|order|visit|edit|opened|touched)|(from|after|since) (\w+ ){0,3}(earned|issued|created|creation|granted|bought|posted)|sliding|extend*|resets?|fixed|regardless|each batch|untouched|idle
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Is the expiry of the {items|points|credits|miles|links|drafts|listings} counted from when they were created, or from the last activity?
  readings:
    From creation: Each one expires a fixed time after it was created or earned.
    From the last activity: Any new activity starts the expiry period again.
  pairs:
    - [
        "loyalty points should expire after 12 months, write the nightly task and log what it removes",
        "loyalty points should expire after 12 months without a purchase, any activity restarts the clock for all of them",
      ]
    - [
        "Shared folder links expire after 30 days. Add that to the link model and the download view.",
        "Shared folder links expire after 30 days from creation, however often they are opened in between.",
      ]
    - [
        "expire drafts after 60 days in the grant application portal, the table's getting huge",
        "expire drafts after 60 days in the grant application portal, counted from the last edit",
      ]
  unrelated: ["translate the notice that says points expire after 12 months into german"]
renewal.extends_from:
  when: renew*|extend*|top* up|buys? (another|more|extra) + memberships?|licen[sc]es?|pass(es)?|loans?|permits?|premium|listings?|certifications?|vip + (\d+|a|one|another|two|three) (more )?(days|weeks?|months?|years?)
  unless: tls|ssl|certbot|auto renew*
  speaks: (from|to|onto|on top of|after) (the |their |its )?(\w+ ){0,2}(expiry|expiration|end date|due date|today|now|payment|purchase|renewal date)|whichever|remaining|stack*|later of|back ?dat*
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Does renewing add time to the {membership|licence|license|pass|loan|permit|listing}'s current end date, or count from the day of renewal?
  readings:
    From whichever is later: The new term starts at the current end date, or today if that has passed.
    From the old end date: The new term always starts at the old end date, even when that has passed.
    From the day of renewal: The new term starts on the day of renewal, and remaining time is lost.
  pairs:
    - [
        "add a renew button that gives the membership another year, some renew early and some months late",
        "add a renew button that gives the membership another year from the old expiry, even when they're late",
      ]
    - [
        "Borrowers should be able to extend a loan by 3 weeks from their account page, twice at most.",
        "Borrowers should be able to extend a loan by 3 weeks, counted from today, twice at most.",
      ]
    - [
        "redeeming a key extends premium by 30 days, handle it in the discord bot's redeem command",
        "redeeming a key extends premium by 30 days on top of whatever time is remaining, in the discord bot",
      ]
  unrelated: ["extend the membership serializer with a years_active field"]
age.reference_date:
  when: (under|over|at least|aged?|older than|younger than) \d+(?! (percent|days|hours|minutes|items|characters))|age (groups?|categor*|brackets?|limits?|bands?)|(child|junior|senior|youth|infant) (fares?|prices?|tickets?|rates?|discount) + birth*|dob|age|ages|kids?|child* + book*|regist*|enrol*|season|trips?|flights?|camp|race|league|tickets?|fares?|polic*|tournament
  speaks: as of|(on|at|by) (the )?(\w+ ){0,2}(day|date|time) of|(race|travel|departure|event|start|booking|cut ?off|registration) (day|date)|(on|at|by) (jan|aug|sep|dec)*|birth year|year of birth|today|when they (book|register|travel|sign)*
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: On which date is a person's age taken for the {booking|registration|ticket|fare|race|league|camp}?
  readings:
    The day they sign up: Age is taken on the day of booking or registration.
    The day it takes place: Age is taken on the day the event or trip starts.
    A yearly cut-off date: Age is taken on one fixed date for the whole season or year.
  pairs:
    - [
        "put runners into age groups from their date of birth, it's for the autumn half marathon registration",
        "put runners into age groups from their date of birth as of race day when they register",
      ]
    - [
        "Children under 12 get the reduced fare on ferry bookings. We collect a birth date for each passenger.",
        "Children under 12 get the reduced fare on ferry bookings, going by their age when they book.",
      ]
    - [
        "assign kids to an age bracket for the soccer league automatically, dob is on the signup form",
        "assign kids to an age bracket for the soccer league automatically, by their age on september 1",
      ]
  unrelated: ["add a heading above the age groups table on the race results page"]
