# What churn, retention and revenue figures mean.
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
