# Reports, dashboards and spreadsheets.
report.empty_buckets:
  when: (count*|number of|totals?|sum) .. (per|by|for each|each) (day|hour|week|date)|(daily|hourly|weekly) (counts?|totals?) + query|sql|chart|plot|report|series|graph|table|group*|forecast*
  speaks: zeros?|0|(with|have|had) (no|none)|without any|empty|missing (days|dates|hours|weeks)|gaps?|spine|generate series|calendar table|every (day|date|hour|week)|only (days|dates|hours|weeks)|reindex*
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should {periods|days|hours|weeks|dates} in which nothing happened appear with a zero, or be left out?
  readings:
    Left out: Only periods that have data appear in the result.
    Shown as zero: Every period in the range appears, with zero where there is no data.
  pairs:
    - [
        "sql for the number of bookings per day for each venue, the small ones are pretty quiet",
        "sql for the number of bookings per day for each venue, with a zero row for quiet days",
      ]
    - [
        "Turn the incident log into weekly counts, I want to feed the series to a forecast.",
        "Turn the incident log into weekly counts for a forecast, every week present even when empty.",
      ]
    - [
        "make a table of hourly totals from the turnstile events for the facilities people",
        "make a table of hourly totals from the turnstile events, only hours that had an entry",
      ]
  unrelated: ["the daily totals table needs an index on its date column"]
report.split_output:
  when: (split*|break*|separat*|divid*) .. (report|spreadsheet|workbook|sheet|excel|xlsx|export) .. (by|per|for each)|(report|spreadsheet|excel|xlsx) for (each|every) (branch|region|team|manager|client|department|store|rep|supplier)
  speaks: tabs?|worksheets?|(own|separate|one|a) (\w+ )?(file|workbook|pdf|csv)|files|sheet (per|for each|each)|sections?|subtotals?|pages? (per|each)|zip
  type: output_format
  wrong: 0.45
  cost: medium
  ask: Should each {group|branch|region|team|manager|client|department|store|supplier} get its own file, or its own tab in one workbook?
  readings:
    A tab each: There is one workbook with a tab for each group.
    A file each: Each group gets a separate file with only its own rows.
  pairs:
    - [
        "break the overtime spreadsheet down by department, nobody can find their own people in it",
        "break the overtime spreadsheet down by department, one tab each in the same workbook",
      ]
    - [
        "Generate the usage report for each client from usage.parquet. We have about forty of them.",
        "Generate the usage report for each client as a separate file, they must not see each other's rows.",
      ]
    - [
        "can the script split the stock export per supplier? openpyxl is already in there",
        "can the script split the stock export per supplier into worksheets? openpyxl is already in there",
      ]
  unrelated: ["split the report module into smaller functions, it's 900 lines"]
metric_change.reach:
  when: (exclud*|filter* out|remov*|leave out|strip*|stop counting|ignor*) .. (test|internal|staff|employee|demo|bot|qa|fake) (\w+ )?(accounts?|users?|orders?|traffic|data|signups?|events|customers) + dashboards?|metrics?|numbers|reports?|reporting|analytics|kpis?|stats
  speaks: everywhere|(all|every) (of )?(the |our )?(dashboards?|reports?|metrics?|models?)|(only|just) (from |in |on |for )?(this|that|the)|(this|that) (\w+ )?(one|report|dashboard|chart|query) (only|alone)|(base|staging|source) (model|table|view|layer)|upstream|at the source|(others?|rest) .. (wait|alone|stay|later)
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should they be left out of just this {report|dashboard|chart|query|funnel}, or of all the reporting?
  readings:
    Just this one: The filter is added to the one report and the others stay as they are.
    All the reporting: The filter is added upstream, so that every report leaves them out.
  pairs:
    - [
        "filter out the QA orders from our metrics, i spotted them in the weekly basket size chart",
        "filter out the QA orders from our metrics in the staging model so everything downstream loses them",
      ]
    - [
        "Stop counting bot traffic in the numbers. The blog report looks ridiculous this week.",
        "Stop counting bot traffic in the numbers, only in the blog report for now, leave the rest.",
      ]
    - [
        "we should exclude staff accounts from analytics, they all have our email domain",
        "we should exclude staff accounts from analytics on every dashboard, they all have our email domain",
      ]
  unrelated: ["create three test accounts for the QA team with access to the dashboard"]
metric_change.history:
  when: (chang*|updat*|fix*|correct*|switch*|redefin*) .. (definition|formula|calculation|logic|how we (count|calculate|compute|measure)) + metrics?|kpis?|dashboards?|rollups?|snapshots?|incremental|reported|reports?|mart
  speaks: backfill*|restat*|recomput*|recalculat*|retroactiv*|histor*|going forward|from (now|today|next|the first)|past (months|periods|figures|numbers|rows)|old (rows|numbers|figures|months)|full refresh|side by side|new column
  type: scope
  wrong: 0.5
  cost: high
  ask: Should past {figures|numbers|months|reports|snapshots} be recalculated the new way, or stay as they were reported?
  readings:
    Only from now on: The new definition applies to new periods and past figures stay as they are.
    Recalculate the past: All past figures are recalculated with the new definition.
  pairs:
    - [
        "change the on-time delivery formula in the daily rollup to allow a 15 minute grace, ops agreed to it",
        "change the on-time delivery formula in the daily rollup to allow a 15 minute grace, and backfill it all",
      ]
    - [
        "Fix the utilisation calculation in the KPI snapshots, it should not count public holidays as available.",
        "Fix the utilisation calculation in the KPI snapshots to skip public holidays, going forward only.",
      ]
    - [
        "update how we count seats in the accounts mart so guests are excluded, it's an incremental model",
        "update how we count seats in the accounts mart so guests are excluded, old months stay as reported",
      ]
  unrelated: ["where is the definition of the activation metric written down?"]
report.digits_meaning:
  when: (to|with|at|using|show|keep) (\d+|two|three|four) (digits|figures)|(precision|accuracy) of \d+ + table|report*|results?|values|measure*|paper|coefficients?|estimates?|output
  unless: pad*|zip|pin|codes?|ids?
  speaks: significant|sig ?figs?|sf|decimals?|dp|places|after the (point|dot|comma)|scientific
  type: numerical_precision
  wrong: 0.45
  cost: medium
  ask: Should the {values|results|coefficients|estimates|measurements} have that many decimal places or that many significant figures?
  readings:
    Decimal places: Values have a fixed number of digits after the decimal point.
    Significant figures: Values have a fixed number of significant figures, whatever their size.
  pairs:
    - [
        "print the fitted coefficients with 4 digits in the summary, some are tiny and some are in the thousands",
        "print the fitted coefficients with 4 digits in the summary, significant ones since some are tiny",
      ]
    - [
        "Round the assay results to three digits before they go into the supplementary table.",
        "Round the assay results to three digits after the point before they go into the supplementary table.",
      ]
    - [
        "the rate constants in the report should have a precision of 2, right now it's the full float",
        "the rate constants in the report should have a precision of 2 sig figs, not the full float",
      ]
  unrelated: ["pad the sample ids to 6 digits in the results table"]
report.points_or_relative:
  when: (drops?|falls?|rises?|increases?|decreases?|changes?|moves?|improves?|differs?|lift|worse|better|down|up) .. \d+ percent|\d+ percent (drop|lift|increase|decrease|improvement|change|uplift) + conversion|accuracy|churn|retention|ctr|margin|recall|(error|click|open|bounce|success|pass|win|failure) rate
  speaks: points?|pp|absolute*|relative*|of (its|the) (previous|baseline|current|old)|from \d+ .. to \d+|times the
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the change of {number} in percentage points, or relative to the current value?
  readings:
    Relative change: The change is a share of the current value, so 10% of a 20% rate is two points.
    Percentage points: The change is the plain difference between the two percentages.
  pairs:
    - [
        "flag any week where conversion drops by more than 5%, it normally sits somewhere near a fifth",
        "flag any week where conversion drops by more than 5% relative to the week before",
      ]
    - [
        "How many users do we need to detect a 2% lift in the open rate? Write the power calculation.",
        "How many users do we need to detect a 2% lift in the open rate, in absolute terms?",
      ]
    - [
        "the eval script should warn when accuracy falls 3% below the previous model's",
        "the eval script should warn when accuracy falls 3% below the previous model's, meaning three points",
      ]
  unrelated: ["show the conversion column with a percent sign"]
crosstab.percent_base:
  when: cross ?tab*|contingency table|pivot|two way table|confusion matrix|breakdown of .. by + percent*|pct|proportions?|shares?|normali*
  speaks: (row|column|col)s? (wise |percent*|totals?|sums?|adds?)|(each|per|by|within|across|down) (the |each )?(row|column)s?|grand total|of (the )?(overall|total|whole|everyone)|within each|(true|predicted|actual) (class|label)*
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: Should the {percentages|shares|proportions} add up to 100 across each row, down each column or over the whole table?
  readings:
    Across each row: Each cell is a share of its row's total.
    Down each column: Each cell is a share of its column's total.
    Over the whole table: Each cell is a share of the grand total.
  pairs:
    - [
        "crosstab age band against preferred channel and show percentages, it's for the research summary",
        "crosstab age band against preferred channel and show percentages within each age band",
      ]
    - [
        "Make the region by product pivot show shares instead of raw amounts, the sums mean nothing to people.",
        "Make the region by product pivot show shares of the grand total instead of raw amounts.",
      ]
    - [
        "normalize the confusion matrix before plotting, the big classes drown everything else",
        "normalize the confusion matrix before plotting so each row sums to one",
      ]
  unrelated: ["the pivot table loses its column widths every time I refresh it"]
report.ton_kind:
  when: tons?(?! of) + convert*|report*|sheet|column|weights?|emissions?|freight|totals?|instead of
  speaks: metric|tonnes?|(short|long|us|uk|imperial|american|british) tons?|1000 ?kg|2000 ?(lbs?|pounds)|2240|907
  type: units
  wrong: 0.4
  cost: medium
  ask: Are those metric tonnes or US short tons?
  readings:
    Metric tonnes: A ton is 1,000 kilograms.
    US short tons: A ton is 2,000 pounds.
  pairs:
    - [
        "show the harvest totals in tons in the co-op report, buyers in iowa and france both read it",
        "show the harvest totals in metric tons in the co-op report, buyers in iowa and france both read it",
      ]
    - [
        "Convert the gravel column from pounds to tons. The depots are in Leeds and Denver.",
        "Convert the gravel column from pounds to tons of 2000 lb, for both Leeds and Denver.",
      ]
    - [
        "waste is logged in kg, can the monthly sheet give tons instead of that",
        "waste is logged in kg, can the monthly sheet give short tons instead of that",
      ]
  unrelated: ["there are tons of warnings when the report runs, can you quiet them"]
report.order_conflict:
  when: (oldest|earliest) (\w+ )?first .. (\w+ ){0,4}(newest|latest|most recent) .. (top|first)|(newest|latest|most recent) (\w+ )?first .. (\w+ ){0,4}(oldest|earliest) .. (top|first)|ascending .. (\w+ ){0,4}(biggest|largest|highest|newest|latest) .. (top|first)|descending .. (\w+ ){0,4}(smallest|lowest|oldest|cheapest) .. (top|first)
  speaks: then by|within each|toggle|ties?|instead of|currently|right now
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The sort direction and what should be at the top disagree, so which do you want?
  readings:
    What is at the top: The rows described as being at the top come first, whatever direction was named.
    The direction as named: The rows are sorted in the direction that was named.
  pairs:
    - [
        "order the debtors sheet by balance ascending so the biggest ones are at the top",
        "order the debtors sheet by balance descending so the biggest ones are at the top",
      ]
    - [
        "List the open cases newest first, with the oldest at the top where the team will see them.",
        "List the open cases by opening date, with the oldest at the top where the team will see them.",
      ]
    - [
        "sort the quotes descending by price so the cheapest comes first in the comparison",
        "sort the quotes from low to high by price so the cheapest comes first in the comparison",
      ]
  unrelated: ["does ORDER BY default to ascending or descending in Postgres?"]
report.grain_conflict:
  when: (one|a single|single|1) (row|line|record) (per|for each) (customer|user|order|account|patient|product|employee) + (each|every|all) (of )?(their|its|the) (individual )?(orders?|items?|visits?|purchases?|transactions?|payments?|line items?|addresses)|(each|every) (individual |single )?(order|item|visit|purchase|transaction|payment)s? (date|amount|price|details?)
  speaks: comma*|concat*|array|list column|json|(one|a single|own) (cell|column|field)|sum*|count*|latest|most recent|aggregat*|second (sheet|tab|table)|wide|pivot*|total*
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: One row per {entity|customer|user|order|account|patient|product} cannot show several detail records as they are, so which should give?
  readings:
    Pack details into one cell: There is one row each, with the detail records joined into a list.
    Allow several rows: There is a row for every detail record.
    Summarize the details: There is one row each, with counts and totals in place of the details.
  pairs:
    - [
        "export one row per customer with all their orders, date and amount for each, as a flat csv",
        "export one row per customer with all their orders joined by commas in one cell, as a csv",
      ]
    - [
        "The extract needs a single row per patient and must show every visit date and diagnosis.",
        "The extract needs a single row per patient, with every visit date and diagnosis on a second sheet.",
      ]
    - [
        "query giving one line per order, and i need to see each item price and quantity too",
        "query giving one line per order, with each item price and quantity inside a json array",
      ]
  unrelated: ["add a dbt test that the table has one row per customer"]
sheet.live_formulas:
  when: (generat*|build*|creat*|writ*|export*|produc*|add|output) .. (excel|xlsx|spreadsheet|workbook|google sheet)|openpyxl|xlsxwriter|excel ?js + totals?|subtotals?|sums?|calculat*|budget|margins?|forecast|projections?
  speaks: formulas?|formulae|static|hard ?coded|(plain|fixed|just|only|computed|as) (values|numbers)|values only|precomput*|recalculat*|live|sumifs?|(computed|calculated) in (python|pandas|code|sql)
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Should the calculated cells in the {spreadsheet|workbook|sheet|Excel file} be fixed values, or formulas that update when someone edits it?
  readings:
    Fixed values: Calculated cells hold plain numbers.
    Live formulas: Calculated cells hold formulas that update when their inputs are edited.
  pairs:
    - [
        "generate the budget workbook with a totals row per department, the managers will play with it",
        "generate the budget workbook with a totals row per department as real SUM formulas",
      ]
    - [
        "Export the quote to Excel with line margins and a grand total, we use ExcelJS elsewhere.",
        "Export the quote to Excel with line margins and a grand total, plain numbers are all we need.",
      ]
    - [
        "use openpyxl to write the cash flow forecast for the next 18 months, one column per month",
        "use openpyxl to write the cash flow forecast so it recalculates when they change the growth cell",
      ]
  unrelated: ["upgrade openpyxl and check that the export tests still pass"]
sheet.which_tabs:
  when: (read*|load*|import*|pars*|ingest*|convert*|pull*) .. (excel|xlsx|xls|workbooks?|spreadsheets?|google sheet) + tabs|sheets|worksheets|(tab|sheet) (per|for each)|workbooks?
  speaks: (first|last|latest|second|every|all|each) (of )?(the )?(\w+ )?(tabs?|sheets?|worksheets?)|(tab|sheet|worksheet) (named|called)|(only|just) the|the \w+ (tab|worksheet)|sheet ?\d+|sheet name|stack*|concat*
  type: target
  wrong: 0.5
  cost: medium
  ask: Should every {tab|sheet|worksheet} in the workbook be read, or only one?
  readings:
    Only the first: Only the workbook's first tab is read.
    All of them: Every tab is read and the rows are put together.
    One named tab: Only the tab with a particular name is read.
  pairs:
    - [
        "load the finance workbook into a dataframe, it's the one they email us with loads of tabs",
        "load the finance workbook into a dataframe, only the Actuals tab, it's the one they email us",
      ]
    - [
        "Convert the lab's xlsx files to CSV. They have several sheets and some odd formatting.",
        "Convert the lab's xlsx files to CSV, stacking all sheets with a column for where each row came from.",
      ]
    - [
        "import the rota spreadsheet into sqlite, there's a tab per month going back years",
        "import the rota spreadsheet into sqlite, there's a tab per month and i want the latest tab",
      ]
  unrelated: ["freeze the header row on all the tabs of the exported workbook"]
sheet.refresh_mode:
  when: (push*|writ*|sync*|send*|updat*|export*|dump*|refresh*|upload*) .. (\w+ ){0,3}(google sheets?|gsheets?|spreadsheet|excel (file|sheet|tracker)|shared sheet) + daily|nightly|weekly|hourly|(every|each) (day|morning|night|week|hour|run|monday|month)|schedul*|cron
  speaks: append*|overwrit*|replac*|clear*|wipe*|new (tab|sheet|worksheet|file|rows?)|at the (bottom|end)|in place|upsert*|match* (on|by)|dated|leave .. (notes|comments|columns)
  type: behavior
  wrong: 0.5
  cost: high
  ask: Should each run replace what is in the {sheet|spreadsheet|tracker}, add rows below it, or update rows and keep people's edits?
  readings:
    Replace everything: Each run clears the sheet and writes the current data.
    Add rows below: Each run appends its rows and earlier ones stay.
    Update and keep edits: Each run updates matching rows and leaves other cells as people left them.
  pairs:
    - [
        "push the open deals to the team's google sheet every morning, service account is set up",
        "push the open deals to the team's google sheet every morning, clearing the tab first",
      ]
    - [
        "Write the ad spend numbers to the marketing spreadsheet daily. They keep it open all day.",
        "Write the ad spend numbers to the marketing spreadsheet daily, appending one row at the bottom.",
      ]
    - [
        "cron job to update the excel tracker with shipment statuses, the planners type in it too",
        "cron job to update the excel tracker with shipment statuses, match on order number and touch nothing else",
      ]
  unrelated: ["share the weekly spreadsheet with the new analyst as a viewer"]
sheet.identifier_text:
  when: (zip|postal|post) ?codes?|(account|phone|part|tracking|card|serial) numbers?|barcodes?|eans?|upcs?|gtins?|fips + (to|as|into|for|in) (an? )?(csv|excel|xlsx|spreadsheet)|(cast|convert*|pars*) .. (numeric|numbers|integers?|ints?)
  speaks: leading zeros?|zeros|as (text|strings?)|text (cells?|format*|columns?)|dtype|quoted?|scientific|varchar|stay* (text|strings?)|zero pad*
  type: numerical_precision
  wrong: 0.45
  cost: medium
  ask: Must the {codes|zip codes|barcodes|account numbers|part numbers|tracking numbers} keep every digit, leading zeros included, when the file is opened?
  readings:
    Plain values are fine: Codes are written as they come, and a spreadsheet may read them as numbers.
    Keep every digit: Codes are stored as text, so that leading zeros and long values survive.
  pairs:
    - [
        "export the product list with barcodes to csv, the buyers open it on their laptops",
        "export the product list with barcodes to xlsx, as text cells so nothing gets mangled",
      ]
    - [
        "Dump the mailing list into Excel: name, street, city and zip code. Mostly New England addresses.",
        "Dump the mailing list into Excel: name, street, city and zip code with its leading zeros kept.",
      ]
    - [
        "convert all the columns to numeric where possible, it's amounts, quantities and account numbers",
        "convert all the columns to numeric where possible, but account numbers stay strings",
      ]
  unrelated: ["validate the zip code field on the checkout form"]
sheet.regional_csv:
  when: csv + german*|french|france|dutch|netherlands|spain|spanish|ital*|brazil*|europe*|swed*|polish|poland|austria*|danish + excel|office|accountants?|colleagues|team|open*|send*|export*
  speaks: semicolons?|decimal (commas?|points?|separator|mark)|delimit*|separat*|commas?|rfc|tabs?|tsv|locale|dots?
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: Should the CSV use commas and decimal points, or semicolons and decimal commas as European Excel expects?
  readings:
    Commas and decimal points: Fields are separated by commas and numbers use a decimal point.
    Semicolons and decimal commas: Fields are separated by semicolons and numbers use a decimal comma.
  pairs:
    - [
        "write the monthly figures to a csv for our german accountant, amounts have two decimals",
        "write the monthly figures to a csv for our german accountant, semicolons and decimal commas",
      ]
    - [
        "Export the sensor averages as CSV. The team in France will be working with it.",
        "Export the sensor averages as a standard comma-separated CSV. The team in France reads it with pandas.",
      ]
    - [
        "need a csv of the price list that i can send to the dutch office on monday",
        "need a csv of the price list for the dutch office, formatted for the nl_NL locale",
      ]
  unrelated: ["the French translations are in a CSV, count how many keys it has"]
sheet.merged_cells:
  when: merged (cells?|rows?|headers?)|(only|just) .. first row of (each|the|every) (group|block|section) + read*|load*|import*|pars*|convert*|clean*|tidy|flatten*|dataframe|csv
  speaks: (fill*|copy*|copie*|carr*|repeat*|propagat*) .. (down|forward|across|every row|each row|all rows)|ffill|forward fill*|leave .. (blank|empty)|stay (blank|empty)|top left|(split*|divid*) .. even*
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: Should a value that spans several rows be repeated on each of them, or stay on the first only?
  readings:
    First row only: A spanning value stays on its first row and the others are blank.
    Repeat on each row: A spanning value is copied to every row that it covers.
  pairs:
    - [
        "parse the supplier price sheet into a table, it's full of merged cells and colour coding",
        "parse the supplier price sheet into a table, values in merged cells get copied down to every row",
      ]
    - [
        "Convert the timetable workbook to CSV. Whoever made it was very fond of merged rows.",
        "Convert the timetable workbook to CSV. For merged rows keep the top value and leave the rest blank.",
      ]
    - [
        "read the grants excel into a dataframe, funder and amount are merged cells over several projects",
        "read the grants excel into a dataframe, forward fill the merged cells in the funder column",
      ]
  unrelated: ["centre the title over the merged cells in row one of the template"]
