# Loading and modelling a warehouse.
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
