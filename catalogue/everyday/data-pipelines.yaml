# Reconciling data and keeping pipelines in order.
reconcile.match_rule:
  when: reconcil*|(match*|tie|pair*|line up|cross check*) .. (statements?|transactions|payments|payouts|deposits|receipts|invoices|charges) .. (to|with|against)
  unless: react|controller|operator|kubernetes|k8s
  speaks: (on|by|using) (the |their )?(exact |same )?(\w+ )?(reference|ref|id|number|amount|date)|same (amount|reference|date|day)|within|toleran*|exact*|fuzzy
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: What makes two {records|transactions|payments|invoices|payouts|receipts} a match, a shared reference or the same amount on a nearby date?
  readings:
    A shared reference: Records match when they carry the same reference or id.
    Amount and nearby date: Records match when their amounts agree and their dates are a few days apart at most.
    Reference, then amount: Records are matched by reference first, and the rest by amount and date.
  pairs:
    - [
        "reconcile the card processor's payouts with our ledger and show me what doesn't line up",
        "reconcile the card processor's payouts with our ledger on the payout id and show me the leftovers",
      ]
    - [
        "Match the expense receipts against the corporate card feed. Both are CSVs in the finance folder.",
        "Match the expense receipts against the corporate card feed, same amount and dated within three days.",
      ]
    - [
        "script to pair incoming deposits with open invoices, bookkeeper does it by eye at the moment",
        "script to pair incoming deposits with open invoices by invoice number in the memo, nothing else",
      ]
  unrelated: ["why does the operator's reconcile loop fire every ten seconds?"]
reconcile.authority:
  when: disagree*|(dont|do not|doesnt|does not) (match|agree)|mismatch*|out of sync|discrepanc*|inconsisten*|drifted|differ + (make|get|bring) .. (match|agree|consistent|in line|in sync|the same)|(fix|resolve|correct|align) (them|those|these|it|the (mismatch*|discrepanc*|differences)) + crm|erp|warehouse|database|db|spreadsheet|sheet|salesforce|systems?|tables
  speaks: source of truth|authoritative|master|wins?|is (right|correct)|trust*|copy* .. (into|to|over)|overwrit*|newest|most recent*|latest|(take|use|keep) (the )?\w+ (value|version|number)s?|from .. (into|onto)
  type: target
  wrong: 0.5
  cost: high
  ask: Where the two {sources|systems|tables} disagree, which one is right?
  readings:
    The first one named: Values from the first source overwrite those in the second.
    The second one named: Values from the second source overwrite those in the first.
    The most recently changed: For each record, the value changed most recently is kept.
  pairs:
    - [
        "stock levels in the erp and the shop database don't match for a few hundred skus, get them to agree",
        "stock levels in the erp and the shop database don't match, get them to agree, the erp is right",
      ]
    - [
        "Job titles in the HR system and the directory table are out of sync. Please fix them.",
        "Job titles in the HR system and the directory table are out of sync. Fix them, most recently edited wins.",
      ]
    - [
        "renewal dates differ between salesforce and the contracts sheet, bring the two in line",
        "renewal dates differ between salesforce and the contracts sheet, bring them in line with the sheet as source of truth",
      ]
  unrelated: ["the checksums of the two database dumps don't match, what could cause that?"]
column_rename.consumers:
  when: renam* + columns?|fields?|\w+ id + warehouse|dbt|marts?|downstream|dashboards?|looker|extracts?|bi|partners?|analysts?
  speaks: alias*|everywhere|(only|just) (in )?(the|our|this)|(models?|layer|marts?|internal*) only|old (name|one|column)|backward*|deprecat*|both names|update .. (too|as well)|including|break*
  type: scope
  wrong: 0.5
  cost: high
  ask: Should the new name also reach the {outputs|dashboards|exports|extracts|reports|feeds} that other people rely on?
  readings:
    Yes, rename everywhere: The name changes everywhere, including outputs that others read.
    No, internal only: The name changes internally and outputs that others read keep the old one.
    Offer both for now: Outputs carry both names until their readers have moved over.
  pairs:
    - [
        "rename the amt column to amount_usd in the warehouse, finance pulls a few extracts off that table",
        "rename the amt column to amount_usd in the warehouse and keep the old name as an alias for finance",
      ]
    - [
        "Rename acct_id to account_id in dbt. Looker and the nightly SFTP drop both sit downstream.",
        "Rename acct_id to account_id in dbt and everywhere downstream, Looker and the SFTP drop included.",
      ]
    - [
        "can we rename the cryptic sap fields to readable ones, the analysts and two partners get this data",
        "can we rename the cryptic sap fields to readable ones, only in the staging layer, partners see no change",
      ]
  unrelated: ["rename the dbt project folder to analytics"]
latest_row.clock:
  when: (latest|most recent|newest|last|current) (row|record|status|entry|version|reading|state|address|value|price) (per|for each|for every|of each|by)
  speaks: (by|on|using|highest|max|greatest|largest) (the )?(\w+ )?(at|date|time|timestamp|ts|id|version|sequence|offset)|order* by|event time|load time|arriv*|happened|effective
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Is the latest {row|record|status|entry|version|reading} the one that happened last or the one that was recorded last?
  readings:
    Happened last: The latest row is the one with the greatest event or effective time.
    Recorded last: The latest row is the one that was written or loaded last.
  pairs:
    - [
        "get the latest status per parcel from the scans table, handhelds upload whenever they find wifi",
        "get the latest status per parcel from the scans table by scanned_at, whenever it was uploaded",
      ]
    - [
        "I need the most recent record for each policy. The table has several timestamps and backdated corrections.",
        "I need the most recent record for each policy, using loaded_at so that backdated corrections win.",
      ]
    - [
        "view with the current price per sku out of price_history, snowflake",
        "view with the current price per sku out of price_history, going on effective date, snowflake",
      ]
  unrelated: ["what is the latest version of the Snowflake connector?"]
change_feed.out_of_order:
  when: cdc|change (events?|feed|stream|data capture|log)|debezium|(update|change) (records|files|messages) + apply*|merg*|upsert*|replay*|materiali*|consum*|load*
  speaks: lsn|sequence|offsets?|version|out of order|in order|older|newer|stale|(source|commit|event) (time*|ts|order)|arrival|last (one |write )?wins|order* by
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  knows: 0.8
  ask: If an older {change|event|update} for a row arrives after a newer one, should it be ignored or applied?
  readings:
    Apply as they arrive: Changes are applied in the order in which they arrive.
    Ignore the older one: A change is applied only if it is newer at the source than the stored row.
  pairs:
    - [
        "merge the debezium events into the customers table in iceberg every ten minutes",
        "merge the debezium events into the customers table in iceberg, highest lsn per key wins",
      ]
    - [
        "Apply the vendor's change files to our copy of the catalogue. They turn up over SFTP at odd times.",
        "Apply the vendor's change files to our copy of the catalogue in arrival order, they never overlap.",
      ]
    - [
        "write the spark job that upserts the cdc feed into silver.accounts",
        "write the spark job that upserts the cdc feed into silver.accounts, skipping anything older than the stored row",
      ]
  unrelated: ["is CDC enabled on the orders database?"]
quality_check.consequence:
  when: data quality|(add|write|set up|need|put) .. (sanity|quality|validation|freshness|null|row count) (checks?|tests?|rules)|great expectations|pandera|soda + pipeline|load|etl|dag|dbt|warehouse|ingest*|tables?|feed|dataframe
  speaks: fail*|block*|halt*|stop*|abort*|warn*|alert*|quarantin*|severity|log (it|them|only)|slack|notify|carry on|continu*|publish* anyway|set aside
  type: behavior
  wrong: 0.5
  cost: medium
  ask: When a check fails, should the {pipeline|load|DAG|job} stop, warn and carry on, or set the bad rows aside?
  readings:
    Stop: A failed check stops the run before anything is published.
    Warn and carry on: A failed check is reported and the data still goes through.
    Set bad rows aside: Rows that fail are quarantined and the rest go through.
  pairs:
    - [
        "add some sanity checks to the orders pipeline, like no negative quantities and no future dates",
        "add sanity checks to the orders pipeline for negative quantities and future dates, quarantine those rows",
      ]
    - [
        "We need data quality tests on the payroll feed before it reaches the warehouse.",
        "We need data quality tests on the payroll feed that block the load to the warehouse.",
      ]
    - [
        "put pandera on the features dataframe, types and ranges for each column",
        "put pandera on the features dataframe, types and ranges for each column, warnings only",
      ]
  unrelated: ["which of the dbt tests takes the longest to run?"]
partition.which_time:
  when: partition* .. (by|on|per) (date|day|hour|month)|(daily|hourly|date) partition* + events?|logs?|parquet|s3|lake|big ?query|hive|delta|iceberg|telemetry|readings
  speaks: (event|ingest*|arrival|load|processing|received|upload) (time*|date|day|hour)|(created|occurred|received|loaded|recorded|measured) at|when .. (happened|arriv*|received|occurred|taken)|late
  type: target
  wrong: 0.4
  cost: medium
  ask: Should {rows|events|logs|readings|records} be partitioned by when they happened or by when they arrived?
  readings:
    When they happened: Rows go in the partition of their own timestamp, even when they arrive late.
    When they arrived: Rows go in the partition of the time at which they were received.
  pairs:
    - [
        "write the app events to s3 as parquet partitioned by day, phones can be offline for a while",
        "write the app events to s3 as parquet partitioned by day of event time, even for offline phones",
      ]
    - [
        "Set up hourly partitions for the truck telemetry in Iceberg, queries scan far too much now.",
        "Set up hourly partitions for the truck telemetry in Iceberg on received_at, so closed ones never change.",
      ]
    - [
        "partition the raw logs by date in bigquery so we can prune",
        "partition the raw logs by date in bigquery, ingestion time is fine",
      ]
  unrelated: ["how many partitions does the events topic have?"]
pipeline.late_upstream:
  when: schedul*|run .. (at|every)|trigger* + (depends?|relies|built|based) on|upstream|(vendor|partner|supplier|source)s? (file|feed|export|drop)|(file|feed|export|drop) .. (lands|arrives|shows up) + dag|pipeline|report|load|etl|dbt|refresh|models?
  speaks: wait*|sensor|poll*|retr*|skip*|fail*|anyway|stale|(yesterdays|previous|old) (data|file)|(when|once|as soon as|after) .. (lands|arrives|finish*|complet*|ready)|if .. (late|missing|there)
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: If its input has not arrived on time, should the {job|report|DAG|pipeline|load|refresh} wait, fail or run on the old data?
  readings:
    Run on the old data: It runs at its set time with whatever data is there.
    Wait for the input: It waits until the input has arrived and then runs.
    Fail and alert: It stops and reports that the input is missing.
  pairs:
    - [
        "schedule the margin report for 7am, it depends on the erp export that usually lands around six",
        "schedule the margin report for 7am, it depends on the erp export so wait up to two hours for that",
      ]
    - [
        "Run the dbt models every morning at five. Fivetran is upstream and normally done by then.",
        "Run the dbt models every morning at five. Fivetran is upstream, but go ahead anyway if it's behind.",
      ]
    - [
        "add a scheduled dag for the supplier file, they put it on the sftp some time overnight",
        "add a scheduled dag for the supplier file, fail loudly if it isn't on the sftp by eight",
      ]
  unrelated: ["draw a diagram of what is upstream of the revenue model"]
table_diff.rule:
  when: (compar*|diff*) .. (two|both|old and new|yesterdays) (\w+ )?(tables|csvs|csv files|dataframes|datasets|extracts|exports|spreadsheets|snapshots)|(compar*|diff*) .. (table|csv|dataframe|extract|export|snapshot) (to|with|against)|(check|verify|confirm|validate) .. (tables?|outputs?) .. (match*|identical|same)
  speaks: (on|by|using) (the )?(\w+ )?(key|id|sku|number|email)|keyed|row counts?|checksums?|hash*|cell by cell|(row|line) by (row|line)|position*|totals|any order|whole rows?|sets? of rows|except all
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Should the {tables|files|dataframes|exports|datasets|snapshots} be compared row by row on a key, as whole rows, or only by counts and totals?
  readings:
    Row by row on key: Rows are paired by a key and differing values are listed.
    As whole rows: Rows that appear on only one side are listed, with no pairing.
    Counts and totals only: Only row counts and column totals are compared.
  pairs:
    - [
        "compare the old and new customer tables after the migration and tell me what's off",
        "compare the old and new customer tables on customer_id and tell me which fields changed",
      ]
    - [
        "Diff the two price exports from Monday and Tuesday. Each has around 200k lines.",
        "Diff the two price exports from Monday and Tuesday as sets of rows, there is no usable key.",
      ]
    - [
        "verify the redshift and snowflake tables match before we turn the old one off",
        "verify the redshift and snowflake tables match, row counts and sums per column will do",
      ]
  unrelated: ["compare Polars and DuckDB for our workload and recommend one"]
filter.unknown_values:
  when: (exclud*|filter* out|leave out|drop|remove|everyone|everything|all) .. (\w+ ){0,3}(where|whose|not in|isnt|is not|other than|except|outside|under|over) + nullable|optional|(often|sometimes|mostly|partly) (null|blank|empty|missing|unset)|(some|many|lots|plenty) .. (null|nulls|blank|blanks|missing|unset|no value)|not always (set|filled)
  speaks: (keep|include|drop|exclude|retain) (the |any |those |rows )?(with )?(nulls?|blanks?|missing|unknowns?|unset|empty)|(nulls?|blanks?|unknowns?|unset|missing)( ones| rows)? (stay|count|go|are (kept|dropped)|too|as well)|is (not )?null|distinct from|coalesce|treat*
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Should {rows|records|customers|users|orders|leads} with no value in that column pass the filter or be dropped?
  readings:
    Dropped: Rows with no value in the filtered column are left out.
    Kept: Rows with no value in the filtered column stay in the result.
  pairs:
    - [
        "select all leads whose country is not US, the column is optional on the form",
        "select all leads whose country is not US, it's optional on the form and blanks count as not US",
      ]
    - [
        "Filter out respondents under 18 from the panel. Age is sometimes missing.",
        "Filter out respondents under 18 from the panel. Age is sometimes missing, so drop the unknowns too.",
      ]
    - [
        "exclude orders where channel is wholesale from the query, fyi channel is nullable",
        "exclude orders where channel is wholesale from the query, channel is nullable so keep the nulls",
      ]
  unrelated: ["make the notes column nullable in the orders table"]
