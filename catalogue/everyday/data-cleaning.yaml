# Cleaning, banding and sampling tables of data.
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
