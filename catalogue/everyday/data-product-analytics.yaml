# Funnels, attribution, usage and rankings.
funnel.step_order:
  when: (build|create|make|add|need|write|comput*|calculat*|show|chart|set up) .. funnel|funnel (analysis|query|report|chart|from)|drop ?off .. (steps?|stages?)
  speaks: in (that |this |any |strict )?(order|sequence)|any order|ordered|unordered|sequential*|strict*|(open|closed) funnel|skip*|(previous|earlier|prior) (steps?|stages?)|independent*|regardless
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: Must {users|visitors|customers|leads|candidates|players} complete the earlier steps in order to be counted at a later one?
  readings:
    Yes, in order: Someone counts at a step only after doing every earlier step in order.
    No, steps count separately: Each step counts everyone who did it, whatever they did before.
  pairs:
    - [
        "build a funnel for view, add to cart, checkout and purchase from the events table in clickhouse",
        "build a funnel for view, add to cart, checkout and purchase, each only counts after the previous step",
      ]
    - [
        "Show the drop-off between onboarding steps. Some people land in the middle from email links.",
        "Show the drop-off between onboarding steps, counting each independently since people land in the middle.",
      ]
    - [
        "need a hiring funnel out of the ats export, applied through to offer, one bar per stage",
        "need a hiring funnel out of the ats export, candidates who skipped a stage still count at later ones",
      ]
  unrelated: ["the labels on the funnel are cut off in the PDF version"]
attribution.credit:
  when: attribut* .. (channels?|campaigns?|sources?|ads?|conversions?|signups?|orders?|sales|revenue)|(marketing|channel|campaign) attribution|(signups?|conversions?|revenue|orders|sales|leads) .. (by|per|from each) (marketing |acquisition |traffic |utm )(channel|source|campaign)|which (campaigns?|channels?|ads?) (drove|brought|drives?|led)
  speaks: (first|last|multi|latest|earliest|final) (non direct )?(touch*|click*|visit|campaign|utm)|linear|time decay|position based|even*|equal*|most recent|shapley|markov
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: When someone came through several {channels|campaigns|sources|ads} before converting, which gets the credit?
  readings:
    The last one: The last touch before the conversion gets all the credit.
    The first one: The first touch gets all the credit.
    Shared between them: The credit is divided among all the touches.
  pairs:
    - [
        "attribute each signup to a campaign using the utm params we log on every page view",
        "attribute each signup to a campaign, first touch, using the utm params we log on page views",
      ]
    - [
        "I need revenue by marketing channel for Q2. Most buyers visit four or five times beforehand.",
        "I need revenue by marketing channel for Q2, with each order split equally over the buyer's visits.",
      ]
    - [
        "figure out which ads drove the demo bookings, clicks and bookings are both in the warehouse",
        "figure out which ads drove the demo bookings, last click wins, both tables are in the warehouse",
      ]
  unrelated: ["add a data attribute to the campaign banner so the tests can find it"]
sessionize.boundary:
  when: sessioni*|(group*|split*|turn*|roll*|stitch*|cut) .. (events|clicks|page ?views|clickstream|hits|logs|pings|plays) .. (into|to) (sessions|visits|trips)|(average|avg|median|mean) session (length|duration)
  speaks: \d+ ?(m|min|mins|minutes?|hours?|seconds?)|half an hour|inactiv*|idle|gap|timeout|session id|log ?(in|out)|midnight|app (open|close)|background*
  type: terminology
  wrong: 0.4
  cost: medium
  ask: What marks the end of one {session|visit|trip} and the start of the next?
  readings:
    Thirty idle minutes: A new session starts after thirty minutes with no events.
    A much shorter pause: A new session starts after a few minutes with no events.
    An explicit event or id: Sessions follow an id or the start and end events in the data.
  pairs:
    - [
        "sessionize the clickstream in spark, it's one row per event with user and timestamp",
        "sessionize the clickstream in spark, a new one starts after 30 minutes without an event",
      ]
    - [
        "Group the raw plays into sessions per listener, the recommendations team asked for it.",
        "Group the raw plays into sessions per listener, breaking wherever there is a gap over ten minutes.",
      ]
    - [
        "what's the average session length in the android app? telemetry is in the events dataset",
        "what's the average session length in the android app? measure from app_open to app_close",
      ]
  unrelated: ["move the login sessions from memory to redis"]
usage.qualifying_action:
  when: dau|mau|wau|(daily|weekly|monthly) actives?|stickiness|(engaged|power) users|(feature|product) adoption
  speaks: any (event|activity|action|request)|at least|log(ged|s)? ?ins?|sign(ed|s)? in|open(ed|s)?|(who|that) (sent|made|created|played|posted|completed|did|placed|ran|edited)|meaning|defined as|counts? as
  type: terminology
  wrong: 0.5
  cost: medium
  ask: What must {users|players|members|customers|accounts} do to be counted?
  readings:
    Any recorded event: Anyone with any event in the period is counted.
    Log in or open it: Anyone who logged in or opened the product in the period is counted.
    A core action: Only those who used the product's main function in the period are counted.
  pairs:
    - [
        "chart DAU and MAU for the past year, the events table also has push receipts and background syncs",
        "chart DAU and MAU for the past year, counting only people who sent a message",
      ]
    - [
        "Add weekly actives to the Looker explore, leadership wants one number to follow.",
        "Add weekly actives to the Looker explore, where any event at all in the week qualifies.",
      ]
    - [
        "how many engaged users do we have per workspace? write the sql, postgres",
        "how many engaged users do we have per workspace? those who logged in this month, postgres",
      ]
  unrelated: ["the DAU query times out, can you look at its execution plan"]
new_customer.meaning:
  when: new (vs|versus|and|or) (returning|repeat|existing)|(count*|number of|how many|report|chart|plot|track) .. new (customers|clients|buyers|donors)|new (customers|clients|buyers|donors) (per|by|each)
  speaks: first (ever |paid )?(order|purchase|payment|gift|invoice|booking|visit)|never (ordered|bought|given)|sign* ?up|regist*|created|reactivat*|(in|for) (the )?(previous|prior) \d+
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Are {customers|clients|buyers|donors} new when they sign up or when they first pay?
  readings:
    At their first purchase: Someone is new in the period of their first ever purchase.
    At signup: Someone is new in the period in which their account was created.
    Also after a long absence: Someone is new at their first purchase, and again when they return after a long absence.
  pairs:
    - [
        "split weekly orders into new vs returning for the trading meeting, data's in mysql",
        "split weekly orders into new vs returning, new being the customer's first ever order",
      ]
    - [
        "How many new clients did each branch get last quarter? A simple table will do.",
        "How many new clients did each branch get last quarter, going by when the account was created?",
      ]
    - [
        "plot new donors per month for the annual review, the gifts go back to 2012",
        "plot new donors per month, anyone with no gift in the previous 3 years counts as new again",
      ]
  unrelated: ["send new customers the welcome email template that marketing updated"]
best_performers.measure:
  when: (top|best|worst|bottom|biggest) (\d+ |ten |five |twenty )?(selling |performing )?(products|customers|clients|sellers|stores|reps|skus|branches|categories|suppliers|campaigns)|best ?sell*|most (popular|valuable) (products|items|customers|categories)
  speaks: revenue|units|quantity|volume|margin|profit|spend|spent|(number|count) of|order count|by (sales|value|amount|orders|views|rating|growth)|roas|roi
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Should the {results|products|customers|clients|stores|reps|suppliers|categories|campaigns} be ranked by revenue, by volume or by profit?
  readings:
    By revenue: The ranking is by total money taken.
    By volume: The ranking is by the number of units or orders.
    By profit: The ranking is by money taken less costs.
  pairs:
    - [
        "give me the top 10 products for last month, we sell everything from screws to ride-on mowers",
        "give me the top 10 products for last month by units sold, screws and mowers alike",
      ]
    - [
        "Query for our best customers, the account managers want to invite them to a dinner.",
        "Query for our best customers by total spend this year, the account managers want to invite them.",
      ]
    - [
        "add a worst performing stores table to the regional report, five rows is plenty",
        "add a worst performing stores table to the regional report, the five with the lowest profit",
      ]
  unrelated: ["the best sellers heading has a typo on the home page"]
overall_rate.weighting:
  when: (overall|average|avg|mean|combined|company wide|national|blended) .. (rate|ratio|margin|percentage|price|yield|score|rating) + across|over all|(all|of) (the |our )?(stores|regions|branches|campaigns|schools|sites|teams|countries|hospitals|plants)|roll* up|totals? row
  speaks: weight*|unweighted|pooled|simple (average|mean)|plain (average|mean)|equally|(sum|total) .. (over|divided by)|from the (totals|sums)|macro|micro
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: In the overall figure, should each {group|store|region|branch|campaign|school|site|team|country} count equally or by its size?
  readings:
    Each counts equally: The overall figure is the plain mean of the groups' figures.
    Weighted by size: The overall figure is worked out from the totals, so larger groups count for more.
  pairs:
    - [
        "add the average return rate across stores to the bottom of the sheet, some are kiosks and some are huge",
        "add the average return rate across stores to the bottom of the sheet, weighted by units sold",
      ]
    - [
        "I need an overall pass rate for all the schools in the district, we have a row for each.",
        "I need an overall pass rate for all the schools in the district, each school counting equally.",
      ]
    - [
        "roll up the campaigns into one blended margin for the cmo slide",
        "roll up the campaigns into one blended margin, total profit divided by total revenue",
      ]
  unrelated: ["the average rating stars look blurry across all browsers"]
per_head.zero_activity:
  when: arpu|(average|avg|mean|median) .. per (user|customer|member|account|employee|student|player|driver|seller)
  speaks: zeros?|(with|had|made|have) (no|none)|at least one|(all|every) (registered|signed up)|paying|active|inactive|only (those|people|users|customers|members|the ones)|includ*|exclud*|arppu
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: Do {users|customers|members|accounts|employees|students|players} with no activity count as zero in the average, or are they left out?
  readings:
    Left out: The average covers only those with at least one record.
    Counted as zero: The average covers everyone, with zero for those who have no records.
  pairs:
    - [
        "get the average number of orders per customer for 2024, tables are customers and orders",
        "get the average number of orders per customer for 2024, those with none count as zero",
      ]
    - [
        "Add ARPU by country to the game's daily report, next to the installs column.",
        "Add ARPU by country to the game's daily report, over paying players only.",
      ]
    - [
        "whats the mean training hours per employee this year? the lms export is in hr/lms.csv",
        "whats the mean training hours per employee this year, among staff with at least one course?",
      ]
  unrelated: ["format the per user average with one decimal in the summary email"]
