# Warehouses, loaders and data pipelines.
dimension.history:
  when: (updat*|chang*|refresh*|sync*|moves?|reassign*|overwrit*|maintain*|build) + dim \w+|dimension( table)?s?|(territory|segment|category|department) (mapping|assignments?) + warehouse|staging|facts?|dbt|reports?|dashboards?|star schema|snowflake|redshift|big ?query
  speaks: scd ?\d?|type (1|2|one|two)|histor*|valid (from|to)|effective (dates?|from)|snapshots?|in place|overwrit*|(old|past|earlier) (rows?|sales|facts|orders|values?)|current (values?|state) only|as of|at the time
  type: behavior
  wrong: 0.5
  cost: high
  ask: When a {record|customer|product|supplier|rep|store} changes, should past figures stay under the old value or move to the new one?
  readings:
    Move to the new value: The dimension row is overwritten, so all history shows the current value.
    Stay under the old value: The dimension keeps dated versions, so past facts keep the value they had then.
  pairs:
    - [
        "update dim_employee from the hr feed when someone changes department, the cost reports join to it",
        "update dim_employee from the hr feed as type 2 with valid_from and valid_to, the cost reports join to it",
      ]
    - [
        "Products get recategorised every season. Refresh the product dimension in Snowflake from the PIM.",
        "Refresh the product dimension in Snowflake from the PIM, overwriting in place when a category changes.",
      ]
    - [
        "sync the territory assignments into the warehouse, reps swap accounts a couple of times a year",
        "sync the territory assignments into the warehouse, past sales stay with whoever had the account then",
      ]
  unrelated: ["document the columns of dim_store in the dbt schema file"]
incremental.changed_rows:
  when: incremental*|(only|just) (load|pull|fetch|process|copy|extract)* .. new (rows|records|data|orders|events)|since the last (run|load|sync)|watermark + load*|model|sync|extract*|etl|pipeline|dbt|table|warehouse|pull*
  unless: backups?|build cache|compil*|static regeneration
  speaks: (updated|modified|changed) (at|on|date|since|rows|records)|last modified|look ?back|late|append only|insert only|immutable|never (change|updated)|merge|upsert*|cdc|reprocess*|last \d+ days|edits
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: Must each run also pick up older {rows|records|orders|events} that were edited or arrived late, or only brand-new ones?
  readings:
    Only brand-new ones: Each run loads only rows newer than the last one loaded.
    Edited and late ones too: Each run also reloads earlier rows that changed or arrived late.
  pairs:
    - [
        "make the fct_orders model incremental, the full rebuild takes 50 minutes now",
        "make the fct_orders model incremental, merging on order_id wherever updated_at has moved",
      ]
    - [
        "Change the ticket extract to pull what came in since the last run instead of everything.",
        "Change the ticket extract to pull what came in since the last run, with a 3 day lookback for stragglers.",
      ]
    - [
        "switch the scans table to an incremental load, bigquery costs are getting silly",
        "switch the scans table to an incremental load by id, the source is append only",
      ]
  unrelated: ["turn on incremental compilation in tsconfig"]
load.source_deletes:
  when: sync*|replicat*|mirror*|copy|upsert* + (to|into) (the |our )?(warehouse|snowflake|big ?query|redshift|click ?house|databricks|lake*|duck ?db|(analytics|reporting) (db|database|schema))
  speaks: delet*|remov*|disappear*|vanish*|gone|no longer|tombstones?|truncat*|full (refresh|reload|replace)|append only|exact (copy|mirror)|drop*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: When {rows|records|contacts|accounts|products|deals} are deleted at the source, what should happen to their copies?
  readings:
    They stay: Rows deleted at the source remain in the copy unchanged.
    They are deleted: Rows deleted at the source are deleted from the copy.
    They are marked deleted: Rows deleted at the source remain in the copy with a deleted flag.
  pairs:
    - [
        "sync the hubspot contacts into bigquery every hour, a small python job is fine",
        "sync the hubspot contacts into bigquery every hour, set is_deleted on any that disappear",
      ]
    - [
        "Replicate the products table from MySQL to the warehouse each night for the analysts.",
        "Replicate the products table from MySQL to the warehouse each night as an exact mirror.",
      ]
    - [
        "upsert the airtable records into our reporting db, keyed on the record id",
        "upsert the airtable records into our reporting db, and keep ours even if they get removed over there",
      ]
  unrelated: ["what does it cost to copy a terabyte out of Snowflake?"]
load.rerun:
  when: (daily|nightly|hourly|weekly|monthly) (\w+ )?(load|loader|etl|ingest*|dag|aggregat*|rollup)|(dag|job|task|pipeline|script) (that|to|which) (loads?|inserts?|writes?|aggregates?) .. (yesterdays|each days|the days|daily|last nights)
  speaks: idempoten*|re ?run*|run* (it )?(twice|again)|overwrit*|replac*|delete .. (first|insert)|truncat*|upsert*|merge|append*|already (loaded|there|exists?)|skip*|on conflict
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: If the {load|job|DAG|pipeline|script} runs twice for the same period, should it replace that period's rows, skip, or add them again?
  readings:
    Add them again: Every run appends its rows, even for a period that is already loaded.
    Replace that period: A second run replaces the rows of that period.
    Skip it: A second run for a loaded period does nothing.
  pairs:
    - [
        "write an airflow dag that loads yesterday's ad spend into the spend table, api client is in lib/",
        "write an airflow dag that loads yesterday's ad spend into the spend table, overwriting that date's partition",
      ]
    - [
        "Set up a nightly rollup of page views into daily_stats. Postgres, triggered by pg_cron.",
        "Set up a nightly rollup of page views into daily_stats, doing nothing if that day is already there.",
      ]
    - [
        "need an hourly loader for the meter files that land in s3, target is redshift",
        "need an hourly loader for the meter files in s3, plain append since a view dedupes them later",
      ]
  unrelated: ["how long did the nightly load take on average last month?"]
load.partial_failure:
  when: load*|ingest*|import*|insert*|copy + (all|\d+|several|multiple|dozens of|hundreds of|a folder of|batch of) (the |of the )?(\w+ )?(csvs|files|tables|extracts|parquets?)|in (chunks|batches) + warehouse|database|db|postgres|snowflake|big ?query|redshift|my ?sql|staging|duck ?db|sql server
  speaks: transaction*|atomic*|all or nothing|roll* ?back|commit*|(carry|carries|keep|keeps) (on|going)|continu*|skip*|resum*|partial*|if (one|any|a \w+) fails?|on (failure|error)
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: If one {part|file|table|chunk|batch} fails midway, should what is already loaded stay or be rolled back?
  readings:
    It stays: Parts that loaded stay in place and the failure is reported.
    Roll it all back: Nothing is kept unless every part loads.
  pairs:
    - [
        "load all the csv files in the march drop into postgres, there are about sixty",
        "load all the csv files in the march drop into postgres in one transaction, about sixty",
      ]
    - [
        "Insert the 40 million row extract into SQL Server in chunks, it doesn't fit in memory.",
        "Insert the 40 million row extract into SQL Server in chunks, committing each so we can resume.",
      ]
    - [
        "script to copy 12 tables from the erp into staging, they reference each other",
        "script to copy 12 tables from the erp into staging, all or nothing since they reference each other",
      ]
  unrelated: ["list all the tables in the warehouse that nobody has queried this year"]
load.readers_during_rebuild:
  when: (rebuild*|reload*|recreat*|repopulat*|full* refresh*|truncat*|regenerat*) .. (tables?|marts?|summary|rollups?|aggregates?) + dashboards?|reports?|analysts?|readers?|quer*|api|app|reads?|tableau|looker|metabase
  speaks: swap*|renam*|atomic*|transaction|temp* table|shadow|staging table|concurrently|(old|previous|stale) (data|rows|version)|empty .. (fine|ok|okay)|downtime|nobody .. (then|night)|blue green|create or replace
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: While the table is being rebuilt, may {readers|dashboards|reports|analysts|queries} see it empty or half filled?
  readings:
    Yes, briefly: The table is emptied and refilled in place.
    No, swap when ready: Readers see the old data until the new data is complete.
  pairs:
    - [
        "rebuild the inventory summary table every hour, takes about five minutes and the floor dashboards read it",
        "rebuild the inventory summary table every hour in a temp table and swap it in, the dashboards read it",
      ]
    - [
        "Truncate and reload the pricing table from the vendor feed. Tableau sits on top of it.",
        "Truncate and reload the pricing table from the vendor feed. Tableau showing it empty for a bit is fine.",
      ]
    - [
        "add a task that repopulates the leaderboard rollup, the mobile api selects from it",
        "add a task that repopulates the leaderboard rollup, the api should get the old rows until it's done",
      ]
  unrelated: ["rebuild the docs site, the tables in the API reference look broken"]
load.schema_drift:
  when: load*|ingest*|import*|pipeline|etl|pars* + (columns?|schema|headers?|fields|layout) .. (chang*|var(y|ies)|differ*|drift*|shift*)|(add*|chang*|renam*) (new |the |their )?(columns|fields|headers) .. (without|now and then|sometimes|often|every)|schema (drift|evolution)
  speaks: fail*|abort*|stop*|reject*|ignor*|(auto*|add) .. (to the table|them)|alter table|merge schema|evolve|(extra|unknown|unexpected|new) (ones|columns?|fields?) .. (go|get|into|dropped)|variant|jsonb|known columns
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: When the {source|file|feed|export} arrives with unexpected columns, should the load ignore them, add them or stop?
  readings:
    Ignore them: Only the known columns are loaded.
    Add them: New columns are added to the target table automatically.
    Stop the load: The load fails until someone has looked at the change.
  pairs:
    - [
        "ingest the partner's weekly file into delta, their columns tend to change from time to time",
        "ingest the partner's weekly file into delta, their columns tend to change so turn on mergeSchema",
      ]
    - [
        "Write a loader for the CRM export. The admins add new fields without telling anyone.",
        "Write a loader for the CRM export. The admins add new fields without telling anyone, just ignore those.",
      ]
    - [
        "make the claims pipeline cope with schema drift, it bit us twice this quarter",
        "make the claims pipeline detect schema drift and abort before writing anything, it bit us twice",
      ]
  unrelated: ["print the schema of the parquet file we loaded yesterday"]
backfill.reach:
  when: backfill*|back fill*|reprocess* + warehouse|dag|airflow|dbt|partitions?|pipeline|metrics?|rollups?|events|big ?query|snowflake|analytics|dagster
  speaks: since|from (\w+ )?(\d+|jan*|feb*|march|april|may|june|july|aug*|sep*|oct*|nov*|dec*|launch|the (start|beginning))|(last|past|previous) (\d+|year|month|week|quarter|two|three|six)|(all|full|entire|whole) (of )?(the )?(history|time)|back to|between|yesterday|date range|20\d\d|\d+ (days|weeks|months|years)
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: How far back should the {backfill|reprocessing} go?
  readings:
    All of history: Every period for which there is source data is processed.
    A recent stretch: Only a limited recent period is processed.
    Only the missing periods: Only periods with no data yet are processed.
  pairs:
    - [
        "backfill the new device_type column in the sessions rollup, it's partitioned by day in bigquery",
        "backfill the new device_type column in the sessions rollup for the last 90 days, it's in bigquery",
      ]
    - [
        "The geo lookup is fixed now, so please reprocess the click events through the pipeline.",
        "The geo lookup is fixed now, so please reprocess the click events since the first of March.",
      ]
    - [
        "kick off a backfill for the new margin dag, the source tables are pretty big",
        "kick off a backfill for the new margin dag over the entire history, big as it is",
      ]
  unrelated: ["what does catchup=False do in an Airflow DAG?"]
view.freshness:
  when: (creat*|make|add|build|need|set up|turn) .. (an? )?(view|summary table|reporting table|mart) + analysts?|dashboards?|reporting|bi|metabase|looker|tableau|power bi|warehouse + joins?|joining|aggregat*|slow|heavy|million|billion|big|summar*
  unless: react|swift ?ui|component|django view
  speaks: materiali*|(plain|regular|normal|ordinary) view|live|real ?time|always (current|fresh|up to date)|refresh*|nightly|hourly|daily|stale|every \d+|rebuilt|incremental
  type: design
  wrong: 0.4
  cost: medium
  ask: Must the {view|table|mart} always be current, or may it be precomputed and lag behind?
  readings:
    Always current: It is a plain view, computed on every query.
    Precomputed on a schedule: Its rows are stored and refreshed on a schedule.
  pairs:
    - [
        "create a view joining orders, items and refunds for the analysts, about 80 million rows",
        "create a materialized view joining orders, items and refunds for the analysts, refreshed nightly",
      ]
    - [
        "Metabase needs stock per warehouse. Make a view that aggregates the movements ledger.",
        "Metabase needs stock per warehouse. Make a view that aggregates the movements ledger, it must be live.",
      ]
    - [
        "turn this heavy query into a view so the looker people stop pasting it around",
        "turn this heavy query into a view for the looker people, an hour stale is no problem",
      ]
  unrelated: ["give the analysts read access to the views in the reporting schema"]
aggregate.exactness:
  when: distinct|uniques?|percentiles?|p\d\d|median|quantiles?|cardinality + billions?|\d+ ?(b|bn|tb)|terabytes?|hundreds of millions|huge|massive|trino|presto|athena|click ?house|druid
  speaks: approx*|exact*|hll|hyper ?log ?log|sketch*|t ?digest|estimat*|precise*|ballpark|rough*|within \d+|sampl*
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: Must the {figure|count|median|percentile} be exact, or is a much faster approximation acceptable?
  readings:
    Exact: The figure is computed exactly, however long it takes.
    Approximate is fine: The figure may come from an approximate function with a small error.
  pairs:
    - [
        "count distinct devices per publisher in athena, it's billions of rows and we pay them from this",
        "count distinct devices per publisher in athena, it has to be exact since we pay them from this",
      ]
    - [
        "Add median and p95 load time by country to the ClickHouse summary for the status page.",
        "Add median and p95 load time by country to the ClickHouse summary, t-digest is good enough.",
      ]
    - [
        "need monthly unique listeners from the 30TB plays table, spark sql",
        "need monthly unique listeners from the 30TB plays table, within 2% or so is fine",
      ]
  unrelated: ["what is the difference between DISTINCT and GROUP BY in Trino?"]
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
