# Joining, grouping, sampling and cleaning tables of data.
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
drop_missing.which_columns:
  when: (drop*|remov*|delet*|discard*|filter* out|get rid of|exclud*) .. (rows|records|observations|cases|respondents|entries) .. (missing|nulls?|na ?ns?|nas?|blanks?|empty)|dropna|(drop*|remov*|get rid of) (the |all )?(nulls|na ?ns|nas|missing (values|data)|incomplete (rows|records|cases))
  speaks: any (column|field|value|of)|(all|every) (the )?(columns?|fields?|values?)|entirely|completely|subset|(in|for|on) (the )?\w+ (column|field)|only (if|when|where|those)|(where|if|when) \w+ (or \w+ )?is|(missing|null|blank|empty) (an? |the )?(email|id|price|target|label|date|name|age|outcome)|more than (half|\d+)|thresh*|listwise|complete cases
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should a {row|record|respondent|case} be dropped when any column is missing, or only when an essential one is?
  readings:
    Any column: A row is dropped if any of its values is missing.
    Only essential columns: A row is dropped only if a column that the analysis needs is missing.
    Only wholly empty rows: A row is dropped only if all of its values are missing.
  pairs:
    - [
        "drop the rows with missing values from the housing data before we go on, it has 80 columns",
        "drop the rows with missing values from the housing data, only where price or area is absent",
      ]
    - [
        "Remove incomplete records from the intake spreadsheet and save a clean copy.",
        "Remove incomplete records from the intake spreadsheet, meaning a blank in any column, and save a copy.",
      ]
    - [
        "get rid of the NaNs in df after reading the excel file, they're breaking the plot",
        "get rid of the NaNs in df after reading the excel file, just the rows that are completely blank",
      ]
  unrelated: ["why does dropna return a copy instead of changing my dataframe?"]
series_gaps.method:
  when: (fill*|patch*|plug*|handle|deal with|imput*) .. (gaps?|missing|holes|dropouts?|na ?ns?) + hourly|daily|minute|time ?series|sensors?|stations?|loggers?|readings|prices|meter|telemetry|signal
  speaks: interpolat*|linear*|spline|forward|ffill|bfill|locf|carry*|(last|previous) (known |good )?(value|reading|price|close)|zeros?|with 0|mean|median|average|same (hour|day|time)|seasonal|kalman|leave
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should gaps in the {series|readings|prices|values|data} be interpolated, hold the last known value or count as zero?
  readings:
    Interpolate: Gaps are filled along a straight line between the values on either side.
    Hold the last value: Gaps repeat the last known value.
    Count as zero: Gaps are filled with zero.
  pairs:
    - [
        "fill the gaps in the soil moisture readings, the battery died a few times over the summer",
        "fill the gaps in the soil moisture readings with straight linear interpolation between neighbours",
      ]
    - [
        "Handle the missing days in the daily fund prices before calculating anything from them.",
        "Handle the missing days in the daily fund prices by carrying the previous close forward.",
      ]
    - [
        "patch the holes in the hourly footfall series so prophet stops complaining",
        "patch the holes in the hourly footfall series with zeros, the counter sends nothing when it's quiet",
      ]
  unrelated: ["how many gaps longer than an hour are there in the sensor data?"]
missing.placeholder_values:
  when: zeros|0s|999+|sentinels?|placeholder values + average|mean|median|stats|statistics|summar*|correlat*|regress*|histogram|analy* + column|data|dataset|readings|values|survey|field
  unless: leading zeros|trailing zeros|np zeros
  speaks: (treat*|count*|read*|recod*) .. as|(are|is|means?) (real|genuine|valid|missing|unknown|no (data|answer|reading))|to (na ?n|na|null)|exclud*|ignor*|skip*|drop*|keep*|includ*|mask*|leave
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Are the {suspicious values|zeros} real measurements, or do they stand for missing data?
  readings:
    Real values: They are real measurements and are used as they are.
    Missing data: They stand for missing data and are left out of calculations.
  pairs:
    - [
        "get mean blood pressure by age group from the clinic data, there's a fair number of zeros in that column",
        "get mean blood pressure by age group from the clinic data, the zeros mean no reading was taken",
      ]
    - [
        "Summarise household income from the survey. I noticed quite a few 99999 values while scrolling.",
        "Summarise household income from the survey, and recode the 99999 values as missing first.",
      ]
    - [
        "run summary stats on the delivery fee field, about a third of it is 0s",
        "run summary stats on the delivery fee field, the 0s are genuine free deliveries",
      ]
  unrelated: ["initialise the running mean array with zeros before the loop"]
outlier.treatment:
  when: (handle|deal with|treat|take care of|do something about|clean up|sort out|fix|address) .. (outliers?|extreme values|spikes)
  unless: cpu|memory|traffic|latency
  speaks: drop*|remov*|delet*|exclud*|cap|capp*|clip*|winsori*|flag*|mark*|replac*|to (na ?n|null|na)|log transform*|robust|trim*|median filter
  type: behavior
  wrong: 0.5
  cost: medium
  ask: Should the {outliers|extreme values|spikes} be removed, capped at a limit or only flagged?
  readings:
    Removed: Rows with outlying values are dropped.
    Capped: Outlying values are pulled in to a limit and their rows stay.
    Only flagged: Outlying values stay as they are and are marked in a new column.
  pairs:
    - [
        "deal with the outliers in order value before the regression, a few corporate buys are enormous",
        "deal with the outliers in order value before the regression by winsorizing at the 99th percentile",
      ]
    - [
        "Please handle the extreme values in the reaction time data, anything beyond three SDs.",
        "Please handle the extreme values in the reaction time data by excluding trials beyond three SDs.",
      ]
    - [
        "clean up the spikes in the flow meter export, the client is going to see this chart",
        "sort out the spikes in the flow meter export, just flag them in a column and change nothing",
      ]
  unrelated: ["hide the outlier dots on the box plot"]
column.number_base:
  when: (columns?|cols?) \d+ + drop*|delet*|remov*|us(e|ing)|read*|take|extract*|sum|plot*|sort*|keep|select*|skip*|load* + csv|tsv|files?|array|matrix|numpy|pandas|dump|dataframe|df|header*|data
  unless: line \d+|error
  speaks: $base|index \d+|iloc|usecols|first|second|third|fourth|fifth|sixth|seventh|\d+(st|nd|rd|th)|(named|called|headed)|like (awk|cut|excel)|awk
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Is column {number} counted from one or from zero?
  readings:
    From one: Column 1 is the first column.
    From zero: Column 0 is the first column.
  pairs:
    - [
        "plot column 4 against time from the logger files, they're tab separated with no header",
        "plot column 4 against time from the logger files, counting from zero, they have no header",
      ]
    - [
        "Read the CSV and sum column 7. It's a bank export without any column names.",
        "Read the CSV and sum column 7, the seventh one along. It's a bank export without names.",
      ]
    - [
        "use cols 2 to 5 of the matrix as inputs in the numpy script, rest is metadata",
        "use cols 2 to 5 of the matrix as inputs in the numpy script, 1-based like in the matlab version",
      ]
  unrelated: ["the parser reports an error at line 12 column 5 of the data file"]
banding.cut_points:
  when: (bin|bucket|split|divide|segment|group|cut|band|put)* .. (\w+ ){0,2}into (\d+ |three |four |five |ten )?(\w+ )?(bins|buckets|bands|tiers|brackets|ranges)|low medium (and )?high + ages?|income|spend*|scores?|prices?|values?|customers|column|revenue|usage
  speaks: equal*|same (size|width|number)|quantiles?|quartiles?|quintiles?|deciles?|t(e|er)rtiles?|terciles?|thirds|qcut|ntile|percentiles?|(under|over|below|above|up to|at|every) \d+|\d+ (to )?\d+|cut ?(points|offs)|thresholds|\d+ (year|point|dollar)s?
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Should the {bands|bins|buckets|tiers|brackets} be equally wide, hold equal numbers of rows, or use cut points that you give?
  readings:
    Equally wide: The range of values is cut into bands of the same width.
    Equal numbers of rows: The cut points are quantiles, so each band holds about as many rows.
    Given cut points: The bands use fixed, named cut points.
  pairs:
    - [
        "split customers into five spend tiers for the loyalty analysis, most spend very little",
        "split customers into five spend tiers for the loyalty analysis, quintiles so each is a fifth",
      ]
    - [
        "Bucket the ages into bands and show the claim rate for each one in a table.",
        "Bucket the ages into bands of 10 years and show the claim rate for each one.",
      ]
    - [
        "turn the risk score column into low, medium, high for the case workers",
        "turn the risk score column into low, medium, high, cutting at 30 and 70",
      ]
  unrelated: ["move the price files into the archive bucket"]
rows.duplicate_columns:
  when: (drop*|remov*|delet*|get rid of) (the |all |any )?(duplicates?|dupes|duplicated)|dedup*|de dup* + dataframe|df|csv|table|dataset|spreadsheet|sheet|rows|extract
  speaks: (on|by|using|based on|per) (the )?(\w+ )?(id|key|email|number|sku|name|columns?|timestamp|date|url)|same \w+|subset|(all|every) (the )?(columns?|fields?)|(exact*|fully|completely|identical|whole|entire) (\w+ )?(duplicates?|rows?|identical|copies)|ignoring|apart from
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Are {rows|records|orders|events|transactions|leads|contacts} duplicates only when every column is the same, or whenever a key such as an id repeats?
  readings:
    Every column the same: Only rows that are identical in every column are duplicates.
    The same key: Rows with the same key are duplicates even if other columns differ.
  pairs:
    - [
        "drop the duplicates from the events dataframe, the tracker sometimes fires twice",
        "drop the duplicates from the events dataframe based on event_id, the tracker sometimes fires twice",
      ]
    - [
        "Dedupe the shipments table. It was loaded from several overlapping files and counts look high.",
        "Dedupe the shipments table, removing only fully identical rows. The counts look high.",
      ]
    - [
        "remove duplicate rows from listings.csv, i scraped it over three evenings",
        "remove duplicate rows from listings.csv, two with the same url are one listing",
      ]
  unrelated: ["why does the table component render a duplicate header?"]
sample.group_shares:
  when: (take|draw|pull|grab|pick|select|get|need|make|create) .. (sample|subsample|subset)|(sample|subsample|grab|pick) \d+k? + across|languages|regions|categories|classes|groups|segments|countries|stores|types|mostly|skewed|rare|minority
  unless: sample (app|code|project|config|rate)|audio
  speaks: stratif*|proportion*|uniform*|(simple|plain|purely) random|equal*|same number|(per|from each|for each|of each) \w+|balanced|oversampl*|mirror*|representative|weighted
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should the sample mirror the mix in the data, or take the same number from each {group|language|region|category|class|country|store}?
  readings:
    Mirror the data: Every row is equally likely to be drawn, so large groups dominate.
    Same number from each: The sample has the same number of rows from each group.
  pairs:
    - [
        "pull a sample of 500 tickets for manual review, they're mostly billing but there are nine categories",
        "pull a sample of tickets for manual review, 50 from each of the nine categories",
      ]
    - [
        "Draw a random subset of customers across our six regions for the phone survey.",
        "Draw a random subset of customers across our six regions, proportional to each region's size.",
      ]
    - [
        "sample 2000 images from the archive for labelling, some of the classes are really rare",
        "sample 2000 images from the archive for labelling, plain random and never mind the rare classes",
      ]
  unrelated: ["create a sample config file that lists all the regions"]
sample.whole_entities:
  when: (sample|subsample|subset|downsample) + \d+ percent|tenth|smaller|fraction|random* + events|clickstream|sessions|transactions|page ?views|visits|order (lines|items)|line items|ratings|interactions
  unless: trac(e|es|ing)|sentry|opentelemetry
  speaks: (of|by) (the )?(users|customers|accounts|patients|visitors|devices)|(user|customer|row|event) level|hash*|(whole|complete|entire|full) (histor*|sessions?|orders?|journeys?)|all (of )?their|individual (rows|events)|(random|of the|of) rows|independent*|tablesample
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Should the sample pick individual {rows|events|transactions|ratings|visits}, or pick people and keep everything of theirs?
  readings:
    Individual rows: Rows are drawn independently, so each person's history is partial.
    Whole histories: People are drawn at random and all of their rows are kept.
  pairs:
    - [
        "make a 1% sample of the clickstream so i can prototype the journey analysis locally",
        "make a 1% sample of the clickstream by hashing user_id so i can prototype locally",
      ]
    - [
        "The transactions table is too big for my laptop. Give me a random subset to explore.",
        "The transactions table is too big for my laptop. Give me a random subset, individual rows are fine.",
      ]
    - [
        "subsample the ratings to about a tenth so the recommender trains faster in dev",
        "subsample the ratings to a tenth of the users with all their history, for dev training",
      ]
  unrelated: ["set the Sentry sample rate for transactions to 10%"]
nested.arrays_to_rows:
  when: flatten*|normali*|convert*|turn*|export*|load* + json*|xml|api responses?|mongo*|documents + csv|table|dataframe|spreadsheet|excel|tabular|columns + nested|arrays?|lists? of|line items
  speaks: explod*|unnest*|(row|line) (per|for each)|(own|separate|child|second) (rows?|tables?|csv|file|sheet)|(json|joined|one) (string|text|cell)|as json|comma*|semicolon*|numbered columns|record path|stringif*
  type: output_format
  wrong: 0.5
  cost: medium
  ask: Should each element of a nested {list|array} get its own row, or should the whole list stay in one cell?
  readings:
    One cell: Each record stays one row and its lists are stored as text in a cell.
    A row each: Each list element gets a row, with the parent's fields repeated.
    A separate table: List elements go in a second table that points to the parent.
  pairs:
    - [
        "flatten the orders json into a csv for the ops team, each order has an array of items",
        "flatten the orders json into a csv for the ops team, a row per item in the array",
      ]
    - [
        "Convert the Mongo dump of recipes to a spreadsheet. Ingredients and steps are nested.",
        "Convert the Mongo dump of recipes to a spreadsheet, with the nested ingredients joined in one cell.",
      ]
    - [
        "load the xml invoices into a sql table, they've got a header and a list of charges",
        "load the xml invoices into a sql table, the list of charges goes in a child table",
      ]
  unrelated: ["pretty print the nested JSON in the debug panel"]
