# Common features that each need one rule before they can be built.
cache.lifetime:
  when: (add|implement|introduce|put|need) (some |an? )?(\w+ )?cach(e|ing)(?= to| for| on| in| around| layer| so| ;|$)|(^|please |lets |you |we |should |to )cache (the|these|those|our)
  unless: docker*|npm|pnpm|pip|gradle|node modules|gitignore
  speaks: ttl|expir*|$seconds|\d+h|weeks?|daily|hourly|midnight|lru|invalidat*|evict*|bust*|max age|revalidat*|stale|forever|indefinitely|until|never changes?|per request|keyed|ci|workflow|build
  type: design
  wrong: 0.55
  cost: medium
  ask: How long may a cached {result|response|lookup|page|price} be used?
  readings:
    A few minutes: A cached result expires after five minutes.
    Until the data changes: A cached result is dropped when its data changes.
    Until restart: A cached result is kept until the process ends.
  pairs:
    - ["add caching to the product lookup", "add caching to the product lookup for 5 minutes"]
    - [
        "Can we cache the permissions query? It shows up on every trace and Redis is already there.",
        "Can we cache the permissions query in Redis and invalidate it whenever somebody's role is edited?",
      ]
    - [
        "put a cache in front of the geocoder calls, we're paying for the same addresses over and over",
        "put a cache in front of the geocoder calls, in memory and kept until the process exits",
      ]
  unrelated: ["clear the browser cache and tell me whether the logo changes"]
export.format:
  when: (add|need|implement|build|want) an? (\w+ )?export|(users|people|customers|admins|members|staff|managers|teachers) (can |to |should be able to )?(export|download) (their|the|all|an?)|^export (the|our|all|my)|make .. exportable
  unless: function|type|class|const|module|component|interface|helper|variable|env|default|named|barrel|attachments?|installer|app from|uploaded
  speaks: csv|json*|xlsx?|excel|spreadsheet|sheets?|pdfs?|xml|parquet|markdown|docx?|word|zip|png|jpe?g|svg|gif|mp4|txt|plain text|ya?ml|html|ics|gpx|sql|format|tsv|onnx|original
  type: output_format
  wrong: 0.4
  cost: high
  ask: In what format should the {data|report|history|orders|results|list|notes} be exported?
  readings:
    CSV: The export is a CSV file.
    JSON: The export is a JSON file.
    Excel workbook: The export is an Excel workbook.
  pairs:
    - ["let customers download their order history", "let customers download their order history as CSV"]
    - [
        "We need an export on the timesheet screen, payroll asks for the hours at the end of each month.",
        "We need an export on the timesheet screen, an Excel workbook with one row for each person and day.",
      ]
    - [
        "make the survey results exportable, the research agency wants to run their own analysis on them",
        "make the survey results exportable as json with the answers nested under each respondent",
      ]
  unrelated: ["export the Button component from the package index"]
import.existing:
  when: (add|implement|write|need|build|create|want) .. (import|importer|loader)|^import (the|our)|(users|admins|people|staff) (can |to )?import|bulk (import|upload) + csv|json|file|spreadsheet|excel|xlsx|feed|bookmarks|contacts
  unless: statement|module|missing|unused|alias|circular|config*|webpack|data ?loader
  speaks: upsert*|overwrit*|replac*|merg*|skip*|updat*|$dupes|existing|append*|already|roll*|on conflict|truncat*|wipe*|empty (table|database)|only new
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: What should the import do with a {record|product|contact|customer|row|bookmark} that already exists?
  readings:
    Update it: An imported record updates the one that already exists.
    Skip it: An imported record that already exists is skipped.
    Replace everything: The import replaces all existing records.
  pairs:
    - ["add a csv import for products", "add a csv import for products, skip existing ones"]
    - [
        "Let staff import the member spreadsheet from head office. A fresh one arrives at the start of every term.",
        "Let staff import the member spreadsheet from head office, updating anyone whose membership number we hold.",
      ]
    - [
        "write a loader for the vendor's nightly price feed, it lands on the sftp box at about two",
        "write a loader for the vendor's nightly price feed, wipe the table and load the whole file each time",
      ]
  unrelated: ["add the missing import for json at the top of the file"]
delete.permanence:
  when: (users|people|admins|customers|members|owners|staff|authors) (can |to |should be able to )?delete|(add|implement|need|build) (an? )?(delete|deletion) (account|user|endpoint|feature|route|action|option)|account deletion|(way|ability) to delete
  speaks: soft|hard|permanent*|archiv*|trash|bin|undo|restor*|recover*|irreversibl*|deleted at|is deleted|for good|forever|purg*|eras*|cascade|grace|anonymi*|deactivat*|tombstone*
  type: behavior
  wrong: 0.6
  cost: medium
  ask: Should deleting {a record|an account|projects|posts|files|comments|invoices} be permanent?
  readings:
    No, it can be restored: Deleted records are marked as deleted and can be restored.
    Yes, remove for good: Deleted records are removed permanently.
  pairs:
    - ["let users delete their projects", "let users delete their projects, soft delete"]
    - [
        "Add a DELETE endpoint for invoices in the Express API, with the same auth checks as the update route.",
        "Add a DELETE endpoint for invoices in the Express API that removes the row for good, same auth as update.",
      ]
    - [
        "authors need a way to delete their posts from the dashboard, with a confirm dialog first",
        "authors need a way to delete their posts, they go to a trash and can be restored for a month",
      ]
  unrelated: ["delete the commented-out block in the users controller"]
active.meaning:
  when: (active|inactive|stale|dormant|lapsed|engaged) (users|customers|accounts|members|branches|subscribers|clients|sellers|players)
  unless: (tile|card|label|heading|title|chart)s? (colou?r|font|text)|rename
  speaks: \d+d?|days?|weeks?|months?|years?|daily|weekly|monthly|status|flag|column|is active|means?|meaning|defined|where|who|whose|with (an?|no|at)|logged|last (login|seen|order)|have|havent|merged
  type: terminology
  wrong: 0.4
  cost: high
  ask: What decides whether {users|customers|accounts|members|branches|subscribers|clients} count as {active|inactive|stale|dormant|lapsed|engaged}?
  readings:
    Activity in 30 days: Active means some activity in the last 30 days.
    Activity in 90 days: Active means some activity in the last 90 days.
    A status field: Active means that the record's status says so.
  pairs:
    - ["count the active users", "count the active users, logged in within 7 days"]
    - [
        "Marketing would like a list of dormant customers for a win-back campaign, names and emails are enough.",
        "Marketing would like a list of dormant customers, meaning no purchase in the past 90 days, names and emails.",
      ]
    - [
        "show the number of active members on the club's admin home, next to the takings figure",
        "show the number of active members on the club's admin home, going by the status column",
      ]
  unrelated: ["rename the Active Users heading to Members"]
retention.age:
  when: (purge|delete|clean up|clear out|prune|archive|remove|expire|drop)s? (the |our |all )?(old|older|outdated|ancient) (\w+ )?(rows|records|logs|files|backups|data|entries|sessions|images|events|messages|snapshots|uploads|exports|notifications|artifacts)
  speaks: \d+d?|days?|weeks?|months?|years?|before|older than|keep*|latest|unused|expired|retention|replaced|in (this|the) (folder|directory|repo)
  type: indices_ranges
  wrong: 0.4
  cost: high
  ask: How old must the {records|rows|logs|files|backups|sessions|events|messages|snapshots} be before they go?
  readings:
    Older than a year: Only what is older than one year is removed.
    Older than 90 days: Only what is older than 90 days is removed.
    Older than 30 days: Only what is older than 30 days is removed.
  pairs:
    - ["purge the old rows from audit_events", "purge the rows older than 90 days from audit_events"]
    - [
        "Write a cron job that deletes old backups on the storage box, it's nearly full again.",
        "Write a cron job that deletes old backups on the storage box once they pass one year.",
      ]
    - [
        "we should prune old chat messages, that collection is most of our mongo bill by now",
        "we should prune old chat messages, keep the last 30 days and let the rest go",
      ]
  unrelated: ["the old logs used a different timestamp layout, where was that changed?"]
bad_rows.handling:
  when: (handle|handles|handling|deal with|cope with|do something about) (the |any )?(malformed|invalid|bad|corrupt*|broken|garbled|unparse?able|truncated) (\w+ )?(lines|rows|records|messages|entries|input|events)
  speaks: skip*|log (them|it|and)|rais*|throw*|reject*|fail (fast|the|with)|with an error|stop|abort*|ignor*|drop*|quarantin*|dead letter|dlq|aside|separate file|keep going|carry on|continu*|by \w+ing
  type: behavior
  wrong: 0.4
  cost: high
  ask: What should happen to the bad {records|lines|rows|messages|entries|events}?
  readings:
    Skip and log them: Bad records are skipped and logged.
    Stop with an error: The first bad record stops the run with a clear error.
    Set them aside: Bad records are saved to a separate file, and the run goes on.
  pairs:
    - ["handle the malformed lines in the importer", "handle the malformed lines in the importer, skip them"]
    - [
        "The payroll upload has to cope with invalid rows, branch managers edit that sheet by hand.",
        "The payroll upload has to cope with invalid rows, abort at the first one and name its line.",
      ]
    - [
        "can you deal with corrupt sensor events in the stream job, we get a handful every hour",
        "can you deal with corrupt sensor events in the stream job, quarantine them in a file for later",
      ]
  unrelated: ["how many malformed lines were in yesterday's file?"]
sync.conflict:
  when: sync* + offline|two way|2 way|both (ways|directions)|(across|between) (their |my )?devices|bi ?directional|phone and (laptop|desktop|tablet)
  unless: icon|spinner|label|tooltip
  speaks: wins?|conflict*|merg*|overwrit*|crdt|yjs|read only|newest|latest|last write|source of truth|keep both|both (copies|versions)|(ask|prompt) (the user|them)|append only
  type: ordering_atomicity
  wrong: 0.65
  cost: medium
  ask: What should happen when the same {item|note|task|record|contact|file|event} was changed on both sides?
  readings:
    The latest change wins: When both sides changed an item, the latest change wins.
    Keep both copies: When both sides changed an item, both versions are kept.
    Ask the user: When both sides changed an item, the user chooses.
  pairs:
    - ["let people edit notes offline and sync later", "let people edit notes offline and sync later, last write wins"]
    - [
        "Set up a two-way sync between our contacts table and the CRM, every quarter of an hour.",
        "Set up a two-way sync between our contacts table and the CRM, and prompt the user when both changed.",
      ]
    - [
        "my task lists should sync across devices, i use the app on a tablet and two laptops",
        "my task lists should sync across devices, keep both versions if I edited one in two places",
      ]
  unrelated: ["the sync icon stays grey while offline, make it orange"]
anonymize.method:
  when: anonymi(s|z)(e|es|ing)|pseudonymi(s|z)(e|es|ing)|de ?identify|scrub .. (pii|personal (data|details))
  speaks: hash*|null*|blank*|mask*|fake*|drop*|truncat*|zero*|replac*|remov*|redact*|hmac|tokeni*|random*|consistent*|joinable|still (join|match|link)|unlink*
  type: terminology
  wrong: 0.4
  cost: high
  ask: Must the anonymized {values|ids|emails|names|addresses} still match up across rows?
  readings:
    No, blank them: Personal values are removed.
    Yes, use a keyed hash: Personal values are replaced by a keyed hash, so equal values still match.
  pairs:
    - ["anonymize the patient ids in the extract", "anonymize the patient ids in the extract, hash them"]
    - [
        "Please de-identify the emails in the support dump before it goes to the university on Monday.",
        "Please de-identify the emails in the support dump by blanking that column before it goes out.",
      ]
    - [
        "need to scrub the PII from orders and refunds for the contractor's copy, it's a postgres dump",
        "need to scrub the PII from orders and refunds for the contractor, the same customer must still match in both",
      ]
  unrelated: ["what does the law count as anonymous data?"]
rate_limit.scope:
  when: (add|implement|need|put|want|set up|apply) (an? |some )?rate limit*|(^|please |lets |you |we |should |to )rate limit|(throttle|limit|cap) (the |our )?(\w+ )?(api|endpoint|route|requests) (to|at) \d+
  unless: (their|outgoing|outbound|calls to)|scrap*|crawl*
  speaks: (per|each|by|every|an?) (\w+ )?(user|ip|key|client|account|token|tenant|address|session|customer|caller|org*)|global*|overall|across|in total|combined|everyone together
  type: scope
  wrong: 0.4
  cost: high
  ask: What does the {limit|rate limit} apply to?
  readings:
    Each IP address: The rate limit applies to each IP address.
    Each user or key: The rate limit applies to each user or API key.
    All traffic together: The rate limit applies to all requests together.
  pairs:
    - ["rate limit the api to 100 requests a minute", "rate limit the api to 100 requests a minute per user"]
    - [
        "Add rate limiting to the search route, 20 in ten seconds. Bots flattened it over the weekend.",
        "Add rate limiting to the search route, 20 in ten seconds from each IP address. Bots flattened it.",
      ]
    - [
        "throttle the pdf endpoint to 5 a second in nginx, the renderer falls over above that",
        "throttle the pdf endpoint to 5 a second in total in nginx, whoever is calling it",
      ]
  unrelated: ["what's the rate limit on the free GitHub API?"]
improve.goal:
  when: ^(please |can you |could you )?(improve|optimi(s|z)e|clean up|polish|enhance|tidy up) (the |this |my |our )?(whole )?(code|app|project|codebase|script|program|module|everything|it|this)( a bit| please| for me)?(?= ;|$| (its|i|im|we|were) )|^(please |can you |could you )?make (it|this|(the|my|this) \w+) (better|nicer|more professional)
  speaks: speed|fast*|slow*|memory|readab*|perform*|bugs?|by|so that|naming|names|duplicat*|error handling|crash*|secur*|split*|simplif*|layout|colou?rs?|spacing
  type: scope
  wrong: 0.5
  cost: medium
  ask: What should get better about the {code|app|project|script|module}?
  readings:
    Readability: The change makes the code easier to read and keeps its behaviour.
    Speed: The change makes the code faster and keeps its behaviour.
    Error handling: The change handles bad input and failures.
  pairs:
    - ["improve the code", "improve the code for speed"]
    - [
        "Can you make this script better? I wrote it in a hurry last year and now the team depends on it.",
        "Can you make this script better at error handling? It dies with a traceback when a file is absent.",
      ]
    - [
        "please polish my project, i'm sending it with a job application at the end of the week",
        "please polish my project, i want clearer names and less duplication, with behaviour unchanged",
      ]
  unrelated: ["improve the wording of the second paragraph in the readme"]
migration.extent:
  when: (^|please |lets |you |to |should )(migrate|convert|move|port|switch) (us |everything |(the|our|this|my) (\w+ )?(project|app|codebase|repo|front ?end|back ?end|test suite) )(over )?(from (\w+ ){1,3})?to
  unless: folder|directory|branch|server|cloud|account|org*|port \d+
  speaks: only|all|every|whole|entire|gradual*|incremental*|start* with|first|just|one|at once|big bang|side by side|step by step|new (code|files)
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the whole {codebase|project|app|repo|test suite} move at once?
  readings:
    Start with one part: One part moves first, and the rest keeps working as it is.
    Everything now: All of the code moves in this change.
  pairs:
    - ["migrate the project to TypeScript", "migrate the project to TypeScript, all files at once"]
    - [
        "Let's move the frontend from Redux to Zustand. There are about forty slices and people hate the boilerplate.",
        "Let's move the frontend from Redux to Zustand, starting with the cart slice while the others stay put.",
      ]
    - [
        "we want to switch our test suite to vitest, it's 900 files and jest takes a quarter of an hour",
        "we want to switch our test suite to vitest, the entire thing in this PR, then uninstall jest",
      ]
  unrelated: ["move the project to the archive folder"]
target.which:
  when: (theres|there is|we have|weve got|it has) (one|an? \w+( \w+)?) (in|on|for|at|under) (\w+ ){1,5}and (one|another)|(there are|we have|weve got|it has) two (?!(cores|weeks|days|hours|minutes|months|years|options|ways|problems|issues|bugs|questions|things|people))\w+
  unless: why|difference|compare
  speaks: both|only|just|the (first|second|other|one|old|new)|each|all|leave|alone|not the|merg*|combin*|i mean|either|them
  type: target
  wrong: 0.55
  cost: medium
  ask: The request names two {of them|forms|buttons|pages|tables|scripts|endpoints|helpers|boxes}, so which one is meant?
  readings:
    The first one named: The change applies to the first one that the request names.
    The second one named: The change applies to the second one that the request names.
    Both: The change applies to both.
  pairs:
    - [
        "restyle the search box, there's one in the header and another on the help page",
        "restyle the search box, there's one in the header and another on the help page, do both",
      ]
    - [
        "Add a phone field to the signup form. We have two forms, for buyers and for sellers, in the accounts app.",
        "Add a phone field to the signup form. We have two forms, and I mean the sellers' version in the accounts app.",
      ]
    - [
        "make the export script skip drafts, we've got one in tools/ and one under jobs/nightly",
        "make the export script under jobs/nightly skip drafts, leave its twin in tools/ as it is",
      ]
  unrelated: ["we have two weeks until the release, list what's still open"]
