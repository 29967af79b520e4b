# What a business or product metric means.
churn.basis:
  when: churn (rate|percent*|numbers?|metric|figure|by|per|for each)|(monthly|quarterly|annual|yearly|weekly) churn|(calculat*|comput*|report|track|measure|chart|plot|show) .. churn
  unless: (code|commit|file|memory|pod|connection) churn|predict*|classifier
  speaks: logo|(revenue|mrr|arr|dollar|customer|subscriber|account|user) churn|divided by|(share|fraction|percent*|number|count) of (the )?(customers|accounts|subscribers|users|mrr|revenue)|(mrr|arr|revenue|customers|accounts|subscribers) (lost|cancel*)|lost (mrr|arr|revenue|customers|accounts)|head ?count
  type: terminology
  wrong: 0.4
  cost: medium
  ask: Is churn the share of {customers|subscribers|accounts|users|members} lost or the share of revenue lost?
  readings:
    Customers lost: Churn is the share of customers at the start of the period who left during it.
    Revenue lost: Churn is the share of recurring revenue at the start of the period that was lost during it.
  pairs:
    - [
        "Need churn rate by plan for the investor update, the Stripe tables are already synced to Snowflake.",
        "Need churn rate by plan for the investor update, as accounts lost divided by accounts at the start of the month.",
      ]
    - [
        "add quarterly churn to the kpi dashboard, we have a few huge contracts and loads of tiny ones",
        "add quarterly churn to the kpi dashboard, dollar churn i mean, so the huge contracts weigh more",
      ]
    - [
        "can you calculate our churn from subscribers.csv, one line per subscription with price and end date",
        "can you calculate our churn from subscribers.csv, just the percentage of subscribers who left each month",
      ]
  unrelated: ["list the files with the most code churn over the past six months"]
churn.moment:
  when: (flag*|label*|mark*|list*|find*|identif*|count*|pull|tag) .. (churned|lapsed|lost (customers|clients|accounts))|churn (label|flag|target|model|prediction|classifier)|predict* .. churn*
  speaks: \d+ (days?|weeks?|months?)|no (orders?|purchases?|logins?|activity)|(havent|hasnt|not) (ordered|bought|logged|paid)|cancel*|expir*|period end*|did not renew|didnt renew|(label|target) (column|is)|already label*
  type: terminology
  wrong: 0.55
  cost: medium
  ask: At what point do {customers|users|subscribers|members|players|clients|accounts} count as churned?
  readings:
    After a quiet spell: Someone has churned after a set time with no activity.
    When they cancel: Someone has churned on the day that they cancel.
    When paid time ends: Someone has churned once their paid period ends without renewal.
  pairs:
    - [
        "build a churn label for the meal kit customers so we can start on the model next week",
        "build a churn label for the meal kit customers, 1 if there are no orders for 60 days",
      ]
    - [
        "Pull a list of churned members for the win-back campaign, marketing wants it as a CSV.",
        "Pull a list of churned members for the win-back campaign, meaning their paid period expired and they didn't renew.",
      ]
    - [
        "i want to predict which users will churn, we have two years of events in bigquery",
        "i want to predict which users will churn, i.e. hit cancel in settings, events are in bigquery",
      ]
  unrelated: ["the churn notebook fails on import, looks like xgboost isn't installed"]
cohort.return_rule:
  when: (day|week|month|d|w) ?\d+ retention|\d+ (day|week|month) retention|retention (curves?|rates?|table|chart|matrix|heatmap|triangle|by cohort)|cohort retention|user retention
  unless: logs?|backups?|policy|bucket|topic|snapshots?|ttl|(revenue|dollar|employee) retention
  speaks: exactly|on or after|or (any time )?later|unbounded|bounded|rolling|classic|within|any ?time|on that (day|week|month)|in that (week|month)|between day*|bracket*
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Are {users|players|customers|members} retained only if they come back in that exact period, or at any time from then on?
  readings:
    In that exact period: Someone is retained for a period only if they were active in that very period.
    Then or any time later: Someone is retained for a period if they were active in it or after it.
    Any time up to then: Someone is retained for a period if they came back at least once by its end.
  pairs:
    - [
        "work out day 7 retention for players who installed since the spring update, events are in athena",
        "work out day 7 retention for players, those with a session exactly seven days after install",
      ]
    - [
        "Plot retention curves for each signup cohort. The product team wants to see whether onboarding helped.",
        "Plot retention curves for each signup cohort, unbounded, so anyone seen on or after that week counts.",
      ]
    - [
        "sql for 30 day retention of new users pls, tables are signups and app_opens",
        "sql for 30 day retention of new users pls, anyone who came back at least once within the 30 days",
      ]
  unrelated: ["set 30 day retention on the application logs in CloudWatch"]
cohort.anchor:
  when: cohort (analysis|table|chart|report|heatmap|view|breakdown)|(group*|split*|bucket*|put|break*) .. (into|in|by) (monthly |weekly )?cohorts?|(monthly|weekly) cohorts
  unless: patients?|clinical|students?
  speaks: sign ?up|signed up|regist*|first (order|purchase|payment|visit|session|booking|paid|invoice)|install*|created|joined|join date|trial start*|subscription start*
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Are {users|customers|members|subscribers|accounts} put in a cohort by when they signed up or by when they first paid?
  readings:
    By signup date: A cohort is everyone who signed up in the same period.
    By first purchase: A cohort is everyone who first paid in the same period.
  pairs:
    - [
        "do a cohort analysis on the shop's customers, i've loaded accounts and orders into duckdb",
        "do a cohort analysis on the shop's customers by month of first order, it's all in duckdb",
      ]
    - [
        "Group the users into monthly cohorts and show spend over time. Many stay on the free tier for ages.",
        "Group the users into monthly cohorts by signup date and show spend over time, free tier included.",
      ]
    - [
        "need a cohort table in metabase for the growth review on friday, last 12 months is enough",
        "need a cohort table in metabase keyed on the month of each account's first payment, last 12 months",
      ]
  unrelated: ["change the cohort heatmap colours to something colourblind friendly"]
conversion.denominator:
  when: conversion (rates?|percent*|ratio|by|per)|cvr|(signup|sign up|checkout|purchase) rate
  unless: currenc*|exchange|fx|usd|eur|units? conversion|adc
  speaks: divided by|out of|denominator|(per|over|of) (all |total |unique |distinct )?(sessions?|visitors?|visits?|users?|clicks?|leads?|trials?|people)|(session|user|visitor) (based|level)
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Is the conversion rate measured against unique {visitors|users|shoppers|customers} or against sessions?
  readings:
    Unique visitors: The conversion rate is the people who converted over all distinct people.
    Sessions: The conversion rate is the sessions with a conversion over all sessions.
  pairs:
    - [
        "add conversion rate per landing page to the marketing dashboard, data is the GA4 export",
        "add conversion rate per landing page to the marketing dashboard, purchases divided by sessions",
      ]
    - [
        "Can you get me conversion by device type? We suspect mobile is much worse since the redesign.",
        "Can you get me conversion by device type? Buyers out of unique visitors, since the redesign.",
      ]
    - [
        "weekly signup rate for the pricing page, write it as a dbt model on top of stg_events",
        "weekly signup rate for the pricing page, user level so repeat visits count once, as a dbt model",
      ]
  unrelated: ["fetch the EUR to USD conversion rate once an hour and store it"]
revenue.deductions:
  when: (total|monthly|weekly|daily|quarterly|annual|yearly) (revenue|sales|turnover)|(revenue|sales|turnover) (by|per|for each|totals?|figures?|numbers?)|average order value|aov|(sum|calculat*|comput*) .. revenue
  unless: sales (reps?|tax|team) (list|page|form)|forecast*|recurring
  speaks: gross|net|refund*|returns|chargebacks?|discounts?|(before|after|ex|excl*|incl*|without|with) (tax|vat|shipping|fees)|cancel*|(sum|total) (of )?(the )?\w+ (column|field)|as charged
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Should the {revenue|sales|turnover|order value} figure be gross, or net of refunds?
  readings:
    Gross: The figure is what was charged, with nothing taken off for refunds.
    Net of refunds: Refunded amounts are taken off the figure.
    Net of tax too: Refunds, tax and shipping are all taken off the figure.
  pairs:
    - [
        "write a query for monthly revenue this year, finance wants to paste it into their deck",
        "write a query for monthly revenue this year, net of refunds and excluding vat, for finance",
      ]
    - [
        "Show sales per store in the Power BI model. The POS feed lands every night at two.",
        "Show gross sales per store in the Power BI model, nothing subtracted. The POS feed lands nightly.",
      ]
    - [
        "whats our average order value by channel, use the shopify export in data/raw",
        "whats our average order value by channel after refunds, use the shopify export in data/raw",
      ]
  unrelated: ["the revenue chart's legend overlaps the title on small screens"]
revenue.period_date:
  when: (revenue|sales|income|bookings|spend|expenses) .. (by|per|each) (month|quarter|week|year)|(monthly|quarterly) (revenue|income|expenses|p l) + invoic*|contracts?|prepaid|up ?front|annual plans?|ship*|paid|payments?|accounting|books
  speaks: (order|invoice|payment|ship*|delivery|booking|stay|posting|paid|settlement) (date|at|month)|accru*|cash basis|recogni*|spread|amorti*|prorat*|when .. (paid|invoiced|shipped|arriv*|delivered)|month .. (paid|invoiced|issued|shipped)
  type: target
  wrong: 0.5
  cost: medium
  ask: Does an amount belong to the {period|month|quarter|week|year} in which it was billed, paid or earned?
  readings:
    When it was billed: An amount counts in the period of its order or invoice date.
    When it was paid: An amount counts in the period in which the money moved.
    When it was earned: An amount is counted over the period in which the goods or service were delivered.
  pairs:
    - [
        "revenue by month from the invoices table please, clients usually take six weeks or so to settle",
        "revenue by month from the invoices table please, cash basis, so go by when the money arrived",
      ]
    - [
        "Build a quarterly revenue report. About half our customers are on annual plans billed upfront.",
        "Build a quarterly revenue report, with annual plans spread evenly over the twelve months they cover.",
      ]
    - [
        "chart income per month for the studio, the sheet has all our contracts and payments since 2021",
        "chart income per month for the studio by invoice date, the sheet has all our contracts since 2021",
      ]
  unrelated: ["rename the monthly revenue tab in the accounting workbook to Summary"]
mrr.discounts:
  when: (calculat*|comput*|report|track|add|build|show|chart|need|query|model|get) .. (mrr|arr(?= (by|per|for|from|to|growth))|recurring revenue)
  unless: reciprocal|retriev*|rank*|array|churn*
  speaks: discount*|coupons?|list price|net|gross|actually (pay*|billed|charged)|contract* (price|value)|plan price
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Is {recurring revenue|MRR|ARR} based on the plan's list price or on what is paid after discounts?
  readings:
    List price: Recurring revenue uses each plan's full price.
    After discounts: Recurring revenue uses the price left after coupons and discounts.
  pairs:
    - [
        "calculate MRR from the stripe subscriptions table, need it per month going back to launch",
        "calculate MRR from the stripe subscriptions table after coupons, per month going back to launch",
      ]
    - [
        "Add ARR by segment to the exec dashboard. Sales cut a lot of special deals last year.",
        "Add ARR by segment to the exec dashboard, at list price whatever deal sales made.",
      ]
    - [
        "we need a recurring revenue model in dbt, chargebee is the source and it syncs hourly",
        "we need a recurring revenue model in dbt using what each account actually pays, chargebee is the source",
      ]
  unrelated: ["report MRR and recall at 10 for the new retriever"]
lifetime_value.method:
  when: ltv|clv|cltv|lifetime value
  unless: loan|mortgage
  speaks: to date|so far|historic*|realised|realized|predict*|project*|forecast*|expected|divided by|bg nbd|first \d+ (days|months)|\d+ (day|month|year) (ltv|clv|value)|sum of
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Is lifetime value what {customers|users|players|subscribers|donors} have spent so far, or a forecast of what they will spend?
  readings:
    Spent so far: Lifetime value is the total spent to date.
    Forecast: Lifetime value is an estimate that includes future spending.
  pairs:
    - [
        "add an ltv column to the customers mart, the crm team wants to segment on it",
        "add an ltv column to the customers mart, simply the sum of their paid orders to date",
      ]
    - [
        "Work out lifetime value by acquisition channel so we can decide where the ad budget goes.",
        "Work out expected lifetime value by acquisition channel, as monthly margin divided by monthly churn.",
      ]
    - [
        "can u get CLV for our donors from the gifts table, pandas is fine",
        "can u get CLV for our donors from the gifts table, projected five years ahead",
      ]
  unrelated: ["reject mortgage applications whose LTV is above 90 percent"]
growth.baseline:
  when: growth (rates?|percent*|column|figures?|numbers?)|(revenue|sales|user|traffic|order|signup) growth|(percent*|pct) (change|increase|up or down)|trend (arrows?|indicators?) + report|dashboard|kpis?|tiles?|monthly|weekly|quarterly|revenue|sales
  speaks: yo ?y|mo ?m|wo ?w|qo ?q|(year|month|week|quarter|day) (over|on) (year|month|week|quarter|day)|(previous|prior|preceding) (month|week|quarter|year|period|day)|same (month|week|quarter|period|day)|(vs|versus|against|compared (to|with)|since|from) (the )?(last|budget|target|plan|\d+)|year (earlier|ago|before)|cagr
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Is the {change|growth|trend} measured against the previous period or the same period a year earlier?
  readings:
    The previous period: Each period is compared with the one just before it.
    A year earlier: Each period is compared with the same period of the year before.
  pairs:
    - [
        "add a growth column to the monthly sales table, we sell garden furniture so it's very seasonal",
        "add a growth column to the monthly sales table, each month against the same month a year earlier",
      ]
    - [
        "Each KPI tile should show a percent change underneath, green when good and red when bad.",
        "Each KPI tile should show a percent change from the previous week underneath, green or red.",
      ]
    - [
        "put user growth in the quarterly report, numbers come from the accounts table in redshift",
        "put user growth in the quarterly report, quarter over quarter, from the accounts table in redshift",
      ]
  unrelated: ["why is the growth column in the sales report showing #DIV/0?"]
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
traffic.unique_or_total:
  when: (count*|number of|how many|total|report|tally) .. (visits|clicks|downloads|opens|impressions|scans)|click ?through rate|ctr|open rate
  unless: (patient|clinic|doctor|table|index) (visits|scans)|npm
  speaks: uniq*|distinct|once (per|each|a)|every (single )?(view|click|open|play|hit|download|scan|time)|raw|repeat*|dedup*|(per|each) (user|person|visitor|recipient)|total events
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Do repeated {events|visits|clicks|downloads|opens|impressions|scans} by the same person each count, or only once?
  readings:
    Each one counts: Every event is counted, repeats included.
    Once per person: Each person is counted once, however often they did it.
  pairs:
    - [
        "count the scans of each poster's qr code last week, marketing wants a league table",
        "count the scans of each poster's qr code last week, unique phones only, for marketing",
      ]
    - [
        "Report the number of downloads per episode from the CDN logs, sponsors are asking.",
        "Report the number of downloads per episode from the CDN logs, raw hits with repeats included.",
      ]
    - [
        "need click through rate for each newsletter we sent in march, from the sendgrid events",
        "need click through rate for each newsletter we sent in march, a recipient counts once per email",
      ]
  unrelated: ["how many clicks does it take to reach the settings page?"]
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
