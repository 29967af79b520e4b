# Joining, grouping and reshaping tables of data.
frames.combine_direction:
  when: (combin*|merg*|consolidat*|put together) .. (csvs|csv files|dataframes|dfs|frames|spreadsheets|excel files|datasets|sheets|data files)
  speaks: stack*|concat*|append*|union*|rbind|cbind|vertical*|horizontal*|side by side|join*|(on|by|using) (the )?(\w+ )?(id|key|email|date|sku|name|number|column)|same (columns|headers?|layout|schema)|(under|below|after) (each other|the other|another)|overlap*
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Should the {tables|files|dataframes|spreadsheets|datasets|sheets} be stacked into more rows, or matched on a key into more columns?
  readings:
    Stacked: The rows of each table are placed one after another.
    Matched on a key: Rows with the same key are joined side by side.
  pairs:
    - [
        "combine the three csv files in data/clinic into one, i need a single thing to send to the statistician",
        "combine the three csv files in data/clinic into one, joined on patient_id, for the statistician",
      ]
    - [
        "Merge these two spreadsheets with pandas and save the result next to the originals.",
        "Merge these two spreadsheets with pandas, one below the other, and save the result alongside.",
      ]
    - [
        "can you consolidate the survey dataframes in the notebook, there's one for each wave",
        "can you consolidate the survey dataframes in the notebook, just rbind the waves and add a wave column",
      ]
  unrelated: ["merge the branch that adds the new datasets page"]
frames.overlapping_rows:
  when: combin*|concat*|stack*|append*|union*|merg* + exports|extracts|dumps|downloads|csvs|statements|tables|files + overlap*|same (rows|records|transactions|days)|in both|runs? .. into|(last|trailing|previous) \d+ days
  unless: intervals?|pdfs?|images?
  speaks: dedup*|distinct|union all|once|twice|(keep|drop|remove|prefer) .. (both|duplicates?|dupes|repeats|newer|newest|later|latest|first|copy|copies|row)|wins?|unique
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Should {rows|records|transactions|orders|events} that appear in more than one source be kept once or every time?
  readings:
    Every time: All rows from all sources are kept, repeats included.
    Once, from the newest source: A row that is in several sources is kept once, as the newest source has it.
  pairs:
    - [
        "concat all the bank downloads in the folder into one table, the date ranges probably overlap a bit",
        "concat all the bank downloads into one table, the ranges overlap so keep each transaction once",
      ]
    - [
        "Stack the weekly ad exports for the year. Each of them covers the previous 30 days.",
        "Stack the weekly ad exports, each covering the previous 30 days. For a repeated day the newest file wins.",
      ]
    - [
        "union the legacy and new orders tables, some orders from the cutover week are in both",
        "union all the legacy and new orders tables, i want to see the cutover orders that are in both",
      ]
  unrelated: ["the axis labels overlap when I stack the two charts"]
frames.uneven_columns:
  when: combin*|concat*|stack*|append*|union*|merg* + (different|extra|additional|fewer|more|varying|mismatched|inconsistent) (\w+ )?(columns|headers|fields|questions)|(columns|headers|fields|questions) .. (differ*|var(y|ies)|changed|(dont|do not) (match|line up))
  speaks: (common|shared) (columns|ones|fields|questions)|in common|intersect*|(keep|with) (all|every)|fill* .. (null|na ?n|na|blank|empty)|(null|na ?n|na|blank|empty) (where|for)|fail*|error|map*|renam*|drop*
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Should {columns|fields|questions} that only some of the sources have be kept with blanks, or dropped?
  readings:
    Kept with blanks: The result has every column, blank where a source lacks it.
    Dropped: The result has only the columns that all sources share.
  pairs:
    - [
        "stack the yearly census extracts into one parquet, the later years have extra columns",
        "stack the yearly census extracts into one parquet, later years have extra columns, blank for the earlier ones",
      ]
    - [
        "Append the four regional sheets together. The headers differ slightly from one to the next.",
        "Append the four regional sheets together. The headers differ, so take only what they have in common.",
      ]
    - [
        "combine the 2022 and 2023 staff surveys, a few questions changed between them",
        "combine the 2022 and 2023 staff surveys, a few questions changed and you can drop those",
      ]
  unrelated: ["add two more columns to the CSS grid and stack them on mobile"]
join.several_matches:
  when: join*|merg*|attach*|look ?up|vlookup|xlookup|enrich*|bring in|pull in|add + (can|may|might|often|some|sometimes|usually) (\w+ )?(have|has|got) (several|multiple|more than one|many|two|a few)|one to many|(appears?|listed|shows? up) (more than once|twice|several times)|(isnt|not) unique + tables?|df|dataframes?|query|sheet|report|export|csv|extract
  speaks: latest|most recent|newest|earliest|first|primary|default|one row (per|for each)|row (per|for each)|aggregat*|sum*|count*|concat*|comma*|array|list them|all (the )?matches|fan out|repeat*|duplicat* .. (fine|ok)
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: When one {row|customer|order|user|product|employee|patient} has several matches, should it be repeated for each or stay one row?
  readings:
    Repeat for each match: The result has a row for every match.
    One row, one match: Each row appears once, with only its latest or main match.
    One row, matches combined: Each row appears once, with its matches summed or listed.
  pairs:
    - [
        "join the payments onto the orders table for the finance extract, an order can have several",
        "join the payments onto the orders table, an order can have several so sum them",
      ]
    - [
        "Add each employee's manager to the headcount report. Some people have two in the org data.",
        "Add each employee's manager to the headcount report. Some people have two, use the primary.",
      ]
    - [
        "vlookup the supplier into the parts sheet, note part number isn't unique in the supplier list",
        "vlookup the supplier into the parts sheet, part number isn't unique so give me a row per supplier",
      ]
  unrelated: ["how do I declare a one to many relation in SQLAlchemy?"]
join.nearest_time:
  when: join*|merg*|attach*|align*|match*|combin*|line up|pair* + (by|on|using) (their |the )?(timestamps?|time)|different (sampl* )?(rates|intervals|frequencies)|(timestamps|times|clocks) .. (differ|line up|match)|irregular + sensors?|readings?|samples?|trades?|quotes?|weather|gps|series|logs?|loggers?|measurements?|prices?|streams?|signals?
  speaks: nearest|closest|(most recent|latest|last) (earlier|prior|previous|known|one|before|\w+ before)|backward*|forward|as ?of|interpolat*|exact* (match*|timestamps? only)|resampl*|preceding|at or before|toleran*
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: When timestamps differ, should each {row|sample|reading|trade|event|measurement} get the nearest value, the last earlier one or an interpolated one?
  readings:
    The nearest: Each row takes the value closest in time, before or after.
    The last earlier one: Each row takes the latest value at or before its own time.
    Interpolated: Each row takes a value interpolated between the two around it.
  pairs:
    - [
        "merge the weather readings into the bike hire data by time, weather is every 20 minutes or so",
        "merge the weather readings into the bike hire data by time, taking whichever reading is closest",
      ]
    - [
        "Join trades to quotes on timestamp so that we can calculate slippage for each fill.",
        "Join trades to quotes on timestamp, using the quote at or before each fill, to calculate slippage.",
      ]
    - [
        "align the heart rate and accelerometer signals, they were recorded at different rates",
        "align the heart rate and accelerometer signals, different rates so interpolate heart rate linearly",
      ]
  unrelated: ["sort the merged logs by timestamp before printing"]
join.name_matching:
  when: (join*|match*|merg*|link*|map|cross reference|look ?up) .. (\w+ ){0,6}(by|on|using) (the |their )?(company |customer |vendor |supplier |product |school |city |country |full |business )?names?|no (shared|common) (id|key|identifier) + lists?|tables?|datasets?|csvs?|sheets?|spreadsheets?|dataframes?|crm|files|data
  speaks: fuzz*|exact*|levenshtein|jaro|similarity|threshold|identical|normali*|lower ?cas*|ignor* (case|punctuation)|case insensitiv*|trim*|strip*|(alias|mapping|lookup) (table|file)|close matches
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Must the {names|company names|vendor names|product names} be identical to match, or should near matches count too?
  readings:
    Identical only: Names match only when they are exactly the same.
    Same after tidying: Names match when they agree apart from case, spacing and punctuation.
    Near matches too: Names match when they are similar enough, and doubtful matches are listed for review.
  pairs:
    - [
        "match the conference attendee list to our crm accounts by company name, about 3000 rows",
        "match the conference attendee list to our crm accounts by company name, fuzzy at 90 or above",
      ]
    - [
        "Join the inspection results to the schools dataset. There's no shared ID, just what they're called.",
        "Join the inspection results to the schools dataset. There's no shared ID, so use exact names only.",
      ]
    - [
        "merge the two supplier sheets on vendor name, they were typed up by different offices",
        "merge the two supplier sheets on vendor name after lowercasing and removing punctuation",
      ]
  unrelated: ["sort the list of tables by name in the sidebar"]
group.multi_valued:
  when: break* down|breakdown|group*|totals?|sum|count*|share|split + (by|per) (\w+ )?(genre|tag|category|label|topic|author|skill|language|cause|industry|owner|theme) + (several|multiple|more than one|many|two or three) (\w+ )?(genres|tags|categories|labels|topics|authors|skills|owners|themes|of them)|(have|has|carry|in) (several|multiple|more than one)|is an? (list|array)|(comma|pipe) separated|multi ?select
  speaks: (under|in|towards?|for|to) (each|every|all)|fully|in full|(split*|divid*|shar*) .. (even*|equal*)|fraction*|(first|primary|main) (one|genre|tag|category|label|topic|author|owner)|explod*|unnest*|double count*|combination
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: How should an item with several {values|genres|tags|categories|labels|topics|authors|owners} count in the breakdown?
  readings:
    Fully under each: The item counts in full under each of its values, so the groups add up to more than the total.
    Split between them: The item is divided evenly among its values.
    Under the first only: The item counts only under its first or main value.
  pairs:
    - [
        "total the support hours by tag for last quarter, a ticket can have several tags",
        "total the support hours by tag, a ticket can have several so divide its hours evenly",
      ]
    - [
        "Break down sales by category. Plenty of products sit in more than one on the site.",
        "Break down sales by category. For products in more than one, use the primary category.",
      ]
    - [
        "count citations per author from papers.csv, the authors field is comma separated",
        "count citations per author from papers.csv, authors is comma separated and each gets them in full",
      ]
  unrelated: ["let users pick multiple tags in the filter dropdown"]
pivot.repeated_cell:
  when: pivot (the|this|it|our|my|these|that)|(long|tall) to wide|(reshape|spread|unstack|convert|turn) .. wide|wide format
  speaks: sum*|total*|mean|average*|avg|median|count*|max*|min|latest|last|first|aggfunc|unique|(only|exactly) one|no (duplicates|repeats)|error|fail*|raise
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: When several {rows|readings|results|entries|scores} fall in the same cell of the pivot, should they be summed, averaged or only the latest kept?
  readings:
    Averaged: A cell holds the mean of its rows.
    Summed: A cell holds the sum of its rows.
    Latest kept: A cell holds the value of its latest row.
  pairs:
    - [
        "pivot the lab results so there's a row per patient and a column per test, some got retested",
        "pivot the lab results to a row per patient and a column per test, keeping the latest retest",
      ]
    - [
        "Reshape the timesheet data to wide, with people down the side and projects across the top.",
        "Reshape the timesheet data to wide, people down the side and projects across, summing the hours.",
      ]
    - [
        "go from long to wide on the ratings df, users by films, for the similarity step",
        "go from long to wide on the ratings df, users by films, mean if someone rated twice",
      ]
  unrelated: ["what's the difference between melt and pivot in pandas?"]
resample.statistic:
  when: (resampl*|downsampl*|aggregat*|roll* up|convert*|collaps*|reduc*) .. (\w+ ){0,3}(to|into) (an? )?(hourly|daily|weekly|monthly|quarterly|\d+ ?(min|minute|second|hour)s?)
  unless: audio|wav|khz|cron|billing|plan
  speaks: sum*|totals?|mean|averag*|avg|median|max*|min and|minimum|peak|last|first|closing|close|ohlc|end of|count*|diff*|delta
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Should each new period hold the mean, the sum or the last of its {values|readings|prices|samples}?
  readings:
    The mean: Each period holds the mean of its values.
    The sum: Each period holds the sum of its values.
    The last value: Each period holds its final value.
  pairs:
    - [
        "resample the smart meter data to hourly, it's every 10 seconds now and too big to plot",
        "resample the smart meter data to hourly, summing the watt hours in each",
      ]
    - [
        "Roll up the daily inventory figures to monthly for the planning spreadsheet.",
        "Roll up the daily inventory figures to monthly, taking the level at the end of each month.",
      ]
    - [
        "convert the river gauge series into 15 minute steps so it matches the rain data",
        "convert the river gauge series into 15 minute averages so it matches the rain data",
      ]
  unrelated: ["switch the report schedule from weekly to daily"]
rolling.own_row:
  when: rolling|moving|trailing|expanding|cumulative|historical (average|mean|rate) + features?|predict*|forecast*|target|model|baseline|xgboost|light ?gbm|backtest*|signal
  unless: deploy*|restart*|rolling (update|out)|moving (the|it|to)
  speaks: shift*|lag*|(exclud*|includ*|not counting|counting|without) (the )?(current|today*|that|own|same|itself|this)|(days|weeks|rows|games|matches|periods) (before|prior)|(previous|prior|preceding) (\d+|five|ten|seven)|up to (yesterday|and including)|leak*|closed left|strictly
  type: indices_ranges
  wrong: 0.55
  cost: medium
  ask: Should the window include the current {row|day|week|game|match|hour}, or end just before it?
  readings:
    Include it: The window ends with the current row and includes its value.
    End just before it: The window covers only earlier rows.
  pairs:
    - [
        "add each team's rolling 5 game goal average as a feature, we're predicting match results",
        "add each team's rolling goal average over the 5 games before the match as a feature",
      ]
    - [
        "Give the load forecast model a 24 hour moving average of demand. It's XGBoost on hourly rows.",
        "Give the load forecast model a 24 hour moving average of demand, shifted by one so nothing leaks.",
      ]
    - [
        "compute a trailing 30 day baseline for each sensor that we can compare readings to",
        "compute a trailing 30 day baseline for each sensor, including the current day",
      ]
  unrelated: ["we're moving the forecast model to a new repo next week"]
rolling.rows_or_days:
  when: \d+ (day|week|month) (rolling|moving|trailing)|(rolling|moving|trailing) \d+ (day|week|month)s? + gaps?|missing (days|dates)|irregular*|weekends?|sparse|not every day|(skip|miss)* (some )?days|closed|only .. (days|when)|now and then
  speaks: calendar|(trading|business|working|open) days|rows|observations|(\d+|last) entries|data points|time based|range between|by date|as zeros?|reindex*
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Does the window of {number} cover calendar time, or that many rows even when some dates are missing?
  readings:
    That many rows: The window holds a fixed number of rows, however far back they reach.
    Calendar time: The window covers a fixed stretch of time, however many rows it holds.
  pairs:
    - [
        "add a 7 day moving average to the takings query, the cafe is closed sundays and bank holidays",
        "add a 7 day moving average to the takings query, calendar days even though we're closed sundays",
      ]
    - [
        "Plot a rolling 30 day mean of my weight log. The entries are pretty irregular.",
        "Plot a rolling 30 day mean of my weight log, time based since it's pretty irregular.",
      ]
    - [
        "need the 20 day trailing high for each ticker, no data on weekends obviously",
        "need the 20 day trailing high for each ticker, trading days since there's nothing on weekends",
      ]
  unrelated: ["we keep a rolling 14 days of logs, where is that configured?"]
running_total.restart:
  when: running (total|sum|balance|count)|cumulative (sum|total|sales|revenue|spend|count|rainfall|hours)|cumsum + column|query|sql|report|sheet|table|df|dataframe|chart
  speaks: reset*|restart*|start* (over|again|from)|never|all time|(per|for each|within each|partition* by|by) (customer|account|user|year|month|group|store|project|season|region|product)|ytd|mtd|to date|whole (table|history)|across (all|everything)|since
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Does the {running total|running balance|cumulative sum|cumulative total} run through all the data, or restart for each group or period?
  readings:
    Through all the data: The total accumulates from the first row to the last.
    Restart for each group: The total starts again for each account, customer or other group.
    Restart each period: The total starts again at the beginning of each year or month.
  pairs:
    - [
        "add a running total column to the donations query, it covers five years and a dozen funds",
        "add a running total column to the donations query that resets every january",
      ]
    - [
        "I'd like cumulative spend in the project costs sheet, next to the amount.",
        "I'd like cumulative spend in the costs sheet, separately for each project, next to the amount.",
      ]
    - [
        "put a cumsum of units in the shipments df, it's already sorted on date",
        "put a cumsum of units in the shipments df, one straight line over the whole table",
      ]
  unrelated: ["the running total query is slow, would an index help?"]
