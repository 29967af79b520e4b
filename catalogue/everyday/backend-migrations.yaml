# Schemas, constraints and migrations.
required_column.existing_rows:
  when: not null|non ?nullable|null false|(make|mark|set) .. (required|mandatory)|(required|mandatory) (\w+ ){0,2}(column|field|foreign key) + migrat*|columns?|tables?|alter|schema|prisma|alembic
  unless: new table|create table|is not null|form (field|input|validation)s?|$bug
  speaks: backfill*|default*|placeholder|(existing|old|current) (\w+ )?(rows|nulls|records|ones)|fill*|abort*|fail*|no nulls|table is empty|delet* .. (rows|those|them)|set (them|those)|already (filled|populated|set)
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What should the migration do with existing {rows|users|orders|customers|products|records} that have no value there?
  readings:
    Fill in a placeholder: Existing rows with no value get a placeholder before the column becomes required.
    Stop and list them: The migration stops and lists the rows that have no value.
    Exempt the old rows: The value is required only for new and edited rows.
  pairs:
    - [
        "make the phone column on suppliers not null, alembic, the form let people skip it for years",
        "make the phone column on suppliers not null, alembic, and abort if any are still blank",
      ]
    - [
        "Add a required department_id column to employees. The table is live with about 8,000 people.",
        "Add a required department_id column to employees. Backfill everyone with the Unassigned department.",
      ]
    - [
        "write a prisma migration so Order.channel is non-nullable, it was added halfway through last year",
        "write a prisma migration so Order.channel is non-nullable, old rows all become web",
      ]
  unrelated: ["Which columns in the orders table are marked not null?"]
unique_constraint.existing_repeats:
  when: (add|creat*|put|need|enforc*|introduc*) .. (unique (index|constraint|key)|uniqueness)|make .. unique + migrat*|index|constraint|columns?|tables?|db|database|schema
  unless: new table|create table
  speaks: fail*|abort*|keep* the|merg*|dedup*|suffix*|renam*|no (duplicates|dupes|repeats)|already (clean|unique|checked)|table is empty|$remove .. ($dupes|rest|others|extras|newer|older)|by hand
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should the migration do if some {rows|users|accounts|products|emails|codes} already share a value?
  readings:
    Stop and list them: The migration stops and lists the values that repeat.
    Keep the oldest: The oldest row for each value is kept, and the others are deleted.
    Rename the repeats: Every row is kept, and repeated values get a suffix.
  pairs:
    - [
        "add a unique constraint on subscribers.email, the signup form has been double posting for months",
        "add a unique constraint on subscribers.email, keep the earliest row where the form double posted",
      ]
    - [
        "Make the slug column unique in the articles table. We imported three old blogs into it.",
        "Make the slug column unique in the articles table. Give any clashing ones a numeric suffix.",
      ]
    - [
        "need a unique index on devices.serial in sql server, the warehouse has been typing them in",
        "need a unique index on devices.serial in sql server, just fail with a list if there are clashes",
      ]
  unrelated: ["What's the name of the unique index on the users table in production?"]
unique_constraint.reach:
  when: unique*|no two|(no|prevent|reject) duplicate + names?|codes?|skus?|slugs?|emails?|numbers?|titles?|references? + tenants?|multi ?tenant|orgs?|organi(s|z)ations?|workspaces?|stores?|shops?|companies|merchants?|vendors?|sellers?|schools?
  unless: unique (visitors|users|views)|count*
  speaks: (per|within|inside|in each|for each|scoped (to|by)) (a |an |the |their |one )?(tenant|org*|workspace|store|shop|company|merchant|vendor|seller|school|account|user)|global*|across|composite|together with|(whole|entire) (system|platform|table)|(site|platform|system) ?wide
  type: scope
  wrong: 0.5
  cost: medium
  ask: Must it be unique within each {tenant|organization|workspace|store|shop|seller|school}, or across all of them?
  readings:
    Across all of them: The value is unique across the whole system.
    Within each one: The value is unique within one tenant, and different tenants may share it.
  pairs:
    - [
        "product skus should be unique, add the constraint. we host about 300 shops on this database",
        "product skus should be unique per shop, add the constraint. we host about 300 shops here",
      ]
    - [
        "Prevent duplicate project codes. Projects belong to an organization through org_id.",
        "Prevent duplicate project codes across all organizations, since they appear in public URLs.",
      ]
    - [
        "student numbers need a uniqueness check on create, several schools use the same install",
        "student numbers need a uniqueness check on create, scoped to the school they're enrolled in",
      ]
  unrelated: ["Give each workspace fixture a unique name so the test output is easier to read."]
parent_delete.children:
  when: (delet*|remov*) (an? |the |their |old |unused ){0,2}(categor*|folders?|projects?|teams?|departments?|groups?|boards?|lists?|courses?|albums?|warehouses?|locations?|collections?|authors?|brands?|pipelines?|parents?)|(delet*|remov*) (a |an |the |their |empty |custom )?(\w+ )?(folders?|albums?|notebooks?|collections?|sections?)|(delet*|remov*) (an? |the |their )?(columns?|lists?)(?= .. (kanban|board))|(delet*|remov*) (an? |the |their )?(kanban|board) (columns?|lists?) + endpoint|route|api|admins?|let|allow|button|action|mutation|able|users can|lets|option|menu|swipe + contain*|have|has|hold*|belong*|assigned|linked|referenc*|foreign key|inside|under|point*|notes?|photos?|cards?|tasks?|bookmarks?|documents?|kanban|board|sidebar
  unless: repo|git|disk|gitignore|script|cron|dataframe
  speaks: cascad*|restrict*|set null|orphan*|reassign*|mov* .. (to|up)|uncategori*|block*|refus*|409|only (if|when) .. empty|along with|with (all )?(its|their)|and (all )?(its|their)|too|as well|detach*|unlink*|(go|goes|return*|fall*) (\w+ ){0,3}(to|into)|stay*|keep*|kept|unfiled
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What happens to the things that still belong to the deleted {record|category|folder|project|team|department|course|board|album|notebook|collection|column|list|section}?
  readings:
    They go with it: Deleting a record also deletes everything that belongs to it.
    Refuse while it has any: A record cannot be deleted while anything belongs to it.
    Keep them, unattached: What belonged to a deleted record is kept without a parent.
  pairs:
    - [
        "add an endpoint to delete a department, employees have a foreign key to it",
        "add an endpoint to delete a department, answer 409 while any employees are assigned",
      ]
    - [
        "Teachers should be able to remove a course. Courses have lessons, quizzes and enrolments.",
        "Teachers should be able to remove a course, along with the lessons and quizzes it has.",
      ]
    - [
        "let people delete folders in the notes api, most of them hold a dozen notes or so",
        "let people delete folders in the notes api, the notes inside move to the top level",
      ]
    - [
        "let users delete a notebook from the sidebar with right click, notes app in electron",
        "let users delete a notebook from the sidebar with right click, its notes move to the Inbox",
      ]
    - [
        "Add a Remove column option to the kanban board's header menu, below Rename and Set colour.",
        "Add a Remove column option to the kanban board's header menu, enabled only when the column is empty.",
      ]
  unrelated: ["Delete the old fixtures folder, nothing in the API tests has used it since March."]
new_column.old_rows:
  when: (add|new|introduc*) .. (columns?|fields?) + (comput*|deriv*|generat*|calculat*|populat*|set|filled|stamp*) .. (from|on|when|at|whenever) + migrat*|tables?|models?|schema|db|database|postgres*|mysql
  unless: dataframe|pandas|polars|spreadsheet|sheet|dbt|not null|new table
  speaks: backfill*|back fill*|(existing|old|older|past|historical|current) (\w+ )?(rows|records|ones|data|orders|users|posts)|going forward|from now on|only (for )?new|new (rows|ones|records) only|retroactiv*|stay null|generated column
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should existing {rows|orders|users|posts|records|products|tickets} get the new value too, or only new ones?
  readings:
    Only new ones: The new column is filled from now on and stays empty in existing rows.
    Existing ones too: The migration also fills the new column for every existing row.
  pairs:
    - [
        "add a reading_time column to the posts table, calculated from the body on save",
        "add a reading_time column to the posts table, calculated from the body on save, and backfill it",
      ]
    - [
        "The Ticket model needs a new language field, set from the first message. It's Django.",
        "The Ticket model needs a new language field, set from the first message, going forward only.",
      ]
    - [
        "migration to add a geohash column on venues, derived from lat and lng in the model callback",
        "migration to add a geohash column on venues, derived from lat and lng, for the existing rows as well",
      ]
  unrelated: ["Add the new column to the schema diagram in the docs folder."]
soft_delete.value_reuse:
  when: soft delet*|deleted at|paranoi*|is deleted + unique* + emails?|user ?names?|slugs?|names?|codes?|skus?|numbers?
  speaks: partial (unique )?index|reus*|re use|(free*|releas*) (up |the |their )|reserv*|again|(only|among) (\w+ )?(live|active|non deleted)|where deleted at is null|(stays?|remains?) taken|includ* .. deleted|reactivat*
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Can a new record take the {value|email|username|slug|code|sku|name} of one that was soft-deleted?
  readings:
    No, it stays taken: Soft-deleted records still count when uniqueness is checked.
    Yes, it is freed: Only records that are not deleted count when uniqueness is checked.
  pairs:
    - [
        "switch users over to soft delete with a deleted_at column, email has a unique index",
        "switch users over to soft delete, and make the unique email a partial index so they can rejoin",
      ]
    - [
        "Add soft deletes to products in Eloquent. The SKU is unique and printed on shelf labels.",
        "Add soft deletes to products in Eloquent. The SKU is unique and stays reserved for good.",
      ]
    - [
        "projects get an is_deleted flag now, and slugs are supposed to be unique per team",
        "projects get an is_deleted flag now, and slugs are unique only among live projects",
      ]
  unrelated: ["Add an index on deleted_at, the soft delete scope shows up in the slow log."]
schema_change.downtime:
  when: (renam*|split*|chang*|convert*|alter*|partition*|widen*|mov*|swap*) .. (columns?|tables?|primary key|type)|(add|creat*|build) an? (\w+ )?index + millions?|billions?|\d+m|\d+ ?(gb|tb)|huge|biggest|busiest|high traffic|hot table|constant* .. writ* + migrat*|postgres*|mysql|prod*|database|db|rails|sql
  unless: dataframe|bigquery|snowflake|dbt|parquet
  speaks: downtime|maintenance|online|concurrently|lock*|window|expand*|dual writ*|gh ost|pt osc|in (steps|phases|batches)|offline|outage|stays? up|without (stopping|blocking)|paus*
  type: ordering_atomicity
  wrong: 0.55
  cost: high
  ask: Can the {table|database} be locked while this migration runs, or must the app keep writing to it?
  readings:
    A pause is fine: The migration runs in one step and may block the table while it does.
    It must stay live: The migration runs in stages, so that reads and writes go on throughout.
  pairs:
    - [
        "change the id column on events from int to bigint, postgres, we're at 1.9 billion already",
        "change the id column on events to bigint, postgres, 1.9 billion rows and zero downtime allowed",
      ]
    - [
        "Write a migration to add an index on orders.customer_id. It's our busiest table.",
        "Write a migration to add an index on orders.customer_id, concurrently, as it's our busiest table.",
      ]
    - [
        "convert the messages table to utf8mb4 in mysql, it's about 400gb in production",
        "convert the 400gb messages table to utf8mb4 in mysql, we have a maintenance window sunday",
      ]
  unrelated: ["How long did the last migration on the biggest table take in production?"]
decimal_column.places:
  when: (add|creat*|new|need|stor*) .. (columns?|fields?) + rates?|weights?|quantit*|unit (price|cost)|dos(e|age)|hours|measurements?|exchange rate|crypto*|bitcoin + migrat*|tables?|schema|models?|postgres*|mysql|db|database
  unless: dataframe|pandas|rate limit*|sheet|opening hours|html
  speaks: (decimal|numeric) \d+|\d+ (decimal|places|dp|digits)|(two|three|four|six|eight) (decimal|places)|integers?|int|bigint|whole|float*|double|precision|scale|cents|grams|satoshis?|fraction*
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: How many decimal places must the stored {value|rate|weight|quantity|dose|price} keep?
  readings:
    Two places: The column stores exact values with two decimal places.
    Six or more: The column stores exact values with at least six decimal places.
    Whole numbers only: The column stores whole numbers.
  pairs:
    - [
        "add a quantity column to the recipe_ingredients table, it's a knex migration",
        "add a quantity column to the recipe_ingredients table, numeric(10,3), it's a knex migration",
      ]
    - [
        "The Contract model needs a new field for the unit price. Some parts are bought by the million.",
        "The Contract model needs a new field for the unit price, exact to six decimal places.",
      ]
    - [
        "create a column for parcel weight on shipments in mysql, the scales post it to us",
        "create a column for parcel weight on shipments in mysql, stored as whole grams",
      ]
  unrelated: ["Add the weight column to the admin table view, it's already on the model."]
column_type.unconvertible:
  when: (chang*|convert*|migrat*|switch*|turn*|alter*|cast) .. (from )?(text|varchar|string|free text|free form) .. (to|into) (an? )?(\w+ )?(int|integer|numeric|decimal|date|timestamp*|enum|uuid|boolean|jsonb?|foreign key)|(columns?|fields?) .. (to|into) (an? )?(proper |real )?(integer|numeric|date|enum|uuid|boolean|jsonb|foreign key)|(shrink*|shorten*|reduc*) .. (column|varchar) + migrat*|tables?|postgres*|mysql|db|database|alter
  unless: dataframe|pandas|polars|spark
  speaks: $invalid|abort*|truncat*|(dont|doesnt|wont|not) (parse|convert|fit|match)|map* .. to|other|keep* the (old|original|raw)|all (valid|clean)|already checked
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What should the migration do with existing {values|rows|entries} that don't fit the new type?
  readings:
    Stop and list them: The migration stops and lists the values that do not fit.
    Set them to null: Values that do not fit the new type become null.
    Keep the originals aside: Values that do not fit become null, and the originals are kept in another column.
  pairs:
    - [
        "migrate the age column from varchar to integer, it came from a free text box on the old site",
        "migrate the age column from varchar to integer, anything that won't parse becomes null",
      ]
    - [
        "Turn the status field into an enum in Postgres. Three different apps have written to it.",
        "Turn the status field into an enum in Postgres. Abort and print any value outside the list.",
      ]
    - [
        "convert the due column to a real date in the jobs table, staff typed those in by hand",
        "convert the due column to a real date in the jobs table, keep the raw text in due_legacy",
      ]
  unrelated: ["Which migration changed the status column to an enum?"]
seed.existing_data:
  when: seed (script|command|task|file|job)|seeders?|(seed|populate) .. (database|db|tables?)|db seed + write|add|create|need|make|build|want|populate|seed
  unless: random seed|$bug
  speaks: wip*|truncat*|reset*|clear*|drop*|idempotent*|upsert*|(if|when|only) .. (empty|missing|absent)|skip*|existing|already|fresh|append*|re ?run*|twice|on top
  type: collection_semantics
  wrong: 0.35
  cost: high
  ask: What should seeding do when the {database|table} already has data in it?
  readings:
    Wipe it first: Seeding deletes the existing data before it inserts its own.
    Add only what's missing: Seeding inserts the records that are missing and leaves the rest alone.
    Refuse to run: Seeding runs only against an empty database.
  pairs:
    - [
        "write a seed script with some demo customers and orders, the whole team shares the staging db",
        "write a seed script with some demo customers and orders, upsert them so other data survives",
      ]
    - [
        "Add a seeder for the plans and countries tables. It will be part of the deploy.",
        "Add a seeder for the plans and countries tables that only inserts rows which are missing.",
      ]
    - [
        "need a command to populate the dev database with fifty fake patients, faker is installed",
        "need a command to populate the dev database with fifty fake patients, truncate everything first",
      ]
  unrelated: ["Where does the seed script get its list of countries from?"]
relation.cardinality:
  when: (link*|associat*|relat*|connect*|attach*|assign*) (\w+ ){1,2}(to|with) (an? |their )?(categor*|teams?|projects?|compan*|departments?|owners?|users?|locations?|authors?|organi(s|z)ations?|groups?|doctors?|teachers?|accounts?|vendors?|suppliers?)|(relation|relationship|association) between + schema|models?|migrat*|tables?|prisma|entit*|database|db|orm
  unless: diagram|explain|$bug
  speaks: (one|many) to (one|many)|(exactly|only|just|at most) one|single|several|multiple|many|more than one|join table|pivot|junction|foreign key|fk|belongs to|has (one|many)|m2m|one \w+ (per|each)
  type: design
  wrong: 0.4
  cost: high
  ask: Can one record be linked to more than one {of them|category|team|project|company|location|author|supplier|doctor}?
  readings:
    No, just one: Each record links to at most one, through a foreign key.
    Yes, several: Each record can link to several, through a join table.
  pairs:
    - [
        "update the prisma schema to link contacts to companies, sales wants to see who works where",
        "update the prisma schema to link contacts to companies, many to many as consultants have a few",
      ]
    - [
        "Write the migration and models to associate products with suppliers. It's a Rails 7 app.",
        "Write the migration and models to associate products with suppliers. Each product has exactly one.",
      ]
    - [
        "we need to assign staff to locations in the database, the second gym opens in may",
        "we need to assign staff to locations in the database, a trainer can work at several",
      ]
  unrelated: ["Link the schema docs to the team page in the wiki."]
destructive_migration.reversible:
  when: (drop*|delet*|remov*|truncat*|purg*|overwrit*) .. (columns?|tables?|rows|fields?) + migrat* + reversible|roll* .. back|rollback|undo*|down (migration|step|method)|revert* + (without|no|not|dont|never) (\w+ )?(los*|backups?|cop(y|ies)|keep*)|(data|values|everything) (back|intact)|fully|restor*|lossless
  speaks: (backup|archive|side|shadow) table|renam*|empty (column|table)|(schema|structure) only|(just|only) (the )?(schema|structure)|from (the |a )?(dump|snapshot)|is (fine|ok|acceptable)|later (migration|release)
  type: contradiction
  wrong: 0.45
  cost: high
  ask: A rollback can't bring back dropped {data|columns|tables|rows}, so should a copy be kept or may the data go?
  readings:
    Keep a copy: The migration keeps a copy of the data, from which a rollback restores it.
    The data may go: A rollback restores the structure only, and the data is lost.
  pairs:
    - [
        "migration to drop the fax column from contacts, and rolling it back has to bring the values back",
        "migration to drop the fax column, stash it in a backup table so rollback brings the values back",
      ]
    - [
        "Write a fully reversible migration that removes the legacy_orders table. We need the disk space.",
        "Write a fully reversible migration that removes the legacy_orders table. Reversing only the structure is enough.",
      ]
    - [
        "delete the orphaned rows in a flyway migration, must be able to undo it with no loss",
        "delete the orphaned rows in a flyway migration, to undo it we'd restore from the snapshot",
      ]
  unrelated: ["Roll back the last migration on my local database."]
database.which:
  when: (postgres*|mysql|sql server|sqlite|oracle) (and|plus) (\w+ )?(mongo*|dynamo*|redis|firestore|cassandra)|(mongo*|dynamo*|redis|firestore) (and|plus) (\w+ )?(postgres*|mysql|sql server)|(two|both|three) (databases|dbs|data ?stores)|(legacy|old) (\w+ )?(db|database) and + stor*|sav*|persist*|record*|keep*|track*
  speaks: (in|into|(?<!talks |connects |connected )to) (the )?(postgres*|mysql|mongo*|dynamo*|redis|firestore|sql server|legacy|new|old|main|both)|only|dual writ*|new (table|collection)
  type: target
  wrong: 0.35
  cost: high
  ask: You have more than one database, so which should hold the new {data|records|preferences|settings|history|events}?
  readings:
    The first one named: The data goes in the database that the request names first.
    The second one named: The data goes in the database that the request names second.
    Both: The data is written to both databases.
  pairs:
    - [
        "start saving each user's notification preferences, the service talks to postgres and mongo",
        "start saving each user's notification preferences in mongo, the service talks to postgres and mongo",
      ]
    - [
        "Record consent changes from now on. We're halfway between the legacy database and the new one.",
        "Record consent changes in both, since we're halfway between the legacy database and the new one.",
      ]
    - [
        "we run mysql plus dynamodb here. keep a history of driver check ins for the ops team",
        "we run mysql plus dynamodb here. keep a history of driver check ins, dynamodb only",
      ]
  unrelated: ["Add Postgres and Redis to the compose file so the tests can run locally."]
