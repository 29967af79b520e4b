# Features and projects: basic decisions, how far to go and which thing is meant.
app.platform:
  when: ^(\w+ ){0,3}(build|create|make|write|want|need) (me |us )?an? (\w+ ){0,3}(app|application|game|tracker)
  speaks: web*|browser|cli|command line|terminal|console|mobile|ios|android|desktop|react|vue|svelte|next*|flask|django|fastapi|express|html|electron|swift*|flutter|tkinter|pygame|streamlit|unity|godot|rails|angular|qt|for (this|the)|in (this|the)
  type: design
  wrong: 0.4
  cost: high
  ask: Where should it run?
  readings:
    In a browser: It is a web app that runs in a browser.
    In a terminal: It is a command-line program.
    On a phone: It is a mobile app.
  sample: build me a habit tracker app
  clear: for the terminal
storage.kind:
  when: persist*|(add|implement) (saving|storage|persistence)|(survives?|between|across) (a )?(restarts?|runs|sessions)
  unless: bug|error|issue|problem|fix|still
  speaks: sqlite|postgres*|mysql|mongo*|redis|database|db|json|files?|disk|local ?storage|indexed ?db|s3|table|cookies?|user ?defaults|prefs|volume|flash|eeprom|offset
  type: design
  wrong: 0.6
  cost: medium
  ask: Where should the data be kept?
  readings:
    In a local file: The data is kept in a local JSON file.
    In SQLite: The data is kept in a SQLite database.
    On a database server: The data is kept on a database server.
  sample: persist the todos between runs
  clear: in SQLite
auth.method:
  when: (add|implement|set up|need|build) (user |some |a )?(auth|authentication|login|sign ?in)(?= to| for| system| ;|$)
  speaks: oauth*|google|github|passwords?|jwt|tokens?|sso|saml|magic|api keys?|sessions?|clerk|auth0|supabase|firebase|basic|oidc|passkeys?
  type: design
  wrong: 0.5
  cost: high
  ask: How should people sign in?
  readings:
    Email and password: People sign in with an email address and a password.
    An outside account: People sign in with an outside account, through OAuth.
    An API key: Callers send an API key.
  sample: add authentication to the app
  clear: with Google OAuth
data.source:
  when: $build + (weather|stock|crypto|news|sports|exchange rate|flight) (\w+ )?(app|dashboard|widget|feed|ticker|page)
  speaks: api|mock*|fake|sample|dummy|csv|json|from|real|hard ?coded|database|endpoint
  type: design
  wrong: 0.65
  cost: medium
  ask: Should it show real data or sample data for now?
  readings:
    Sample data: It shows built-in sample data for now.
    Real data: It fetches real data from a public API.
  sample: add a weather widget to the home page
  clear: use mock data
payments.mode:
  when: (add|implement|build|set up) (a )?(payments?|checkout|billing|subscriptions)(?= to| for| flow| ;|$)
  speaks: stripe|paypal|paddle|square|adyen|mock*|fake|provider|braintree|sandbox|in app
  type: design
  wrong: 0.4
  cost: high
  ask: Should it take real payments yet?
  readings:
    Mock them for now: Payments go through a mock provider for now.
    Use a real provider: Payments go through a real payment provider.
  sample: add payments to the shop
  clear: with Stripe
notification.channel:
  when: (add|send|implement|need) (an? )?(notifications?|alerts?|reminders?) (when|if|for|to)|(notify|alert) (me|users?|the \w+|us) (when|if)
  speaks: e ?mails?|sms|push|slack|discord|toasts?|in app|webhooks?|telegram|banner|desktop|pager*|teams|text
  type: design
  wrong: 0.4
  cost: high
  ask: How should the notification reach people?
  readings:
    Inside the app: Notifications are shown inside the app.
    By email: Notifications are sent by email.
    By push or chat: Notifications are sent as push or chat messages.
  sample: notify users when their order ships
  clear: by email
cache.lifetime:
  when: (add|implement) (some |a )?cach(e|ing)|^cache (the|these|our)
  speaks: ttl|expir*|$seconds|\d+h|lru|invalidat*|forever|until|per request|key*|ci|workflow|build
  type: design
  wrong: 0.55
  cost: medium
  ask: How long may a cached result be used?
  readings:
    A few minutes: A cached result expires after five minutes.
    Until the data changes: A cached result is dropped when its data changes.
    Until restart: A cached result is kept until the process ends.
  sample: add caching to the product lookup
  clear: for 5 minutes
export.format:
  when: (add|need|implement|build) an? (\w+ )?export|(users|people|customers|admins) (can )?(export|download)|^export (the|our|all)
  unless: function|type|class|const|module|component|interface|helper|variable|env
  speaks: csv|json*|xlsx?|excel|pdf|xml|parquet|markdown|zip|png|svg|txt|ya?ml|html|ics|format|tsv|onnx|original
  type: output_format
  wrong: 0.4
  cost: high
  ask: In what format should it be exported?
  readings:
    CSV: The export is a CSV file.
    JSON: The export is a JSON file.
    Excel workbook: The export is an Excel workbook.
  sample: let customers download their order history
  clear: as CSV
import.existing:
  when: (add|implement|write|need|build) .. (import|importer|loader)|^import (the|our) + csv|json|file|spreadsheet|bookmarks|contacts
  unless: statement|module|missing|unused
  speaks: upsert*|overwrit*|replac*|merg*|skip*|$dupes|existing|append*|already|roll*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: What should the import do with a record that already exists?
  readings:
    Update it: An imported record updates the one that already exists.
    Skip it: An imported record that already exists is skipped.
    Replace everything: The import replaces all existing records.
  sample: add a csv import for products
  clear: skip existing ones
delete.permanence:
  when: (users|people|admins|customers) (can )?delete|(add|implement) (an? )?(delete|deletion) (account|user|endpoint|feature)|account deletion
  speaks: soft|hard|permanent*|archiv*|trash|undo|restor*|deleted at|for good|cascade|grace|anonymi*
  type: behavior
  wrong: 0.6
  cost: medium
  ask: Should deleting be permanent?
  readings:
    No, it can be restored: Deleted records are marked as deleted and can be restored.
    Yes, remove for good: Deleted records are removed permanently.
  sample: let users delete their projects
  clear: soft delete
rate_limit.scope:
  when: (add|implement|need) (a )?rate limit*|^rate limit
  speaks: (per|each|by|every) (\w+ )?(user|ip|key|client|account|token|tenant|address)|global*|overall|across
  type: scope
  wrong: 0.4
  cost: high
  ask: What does the limit apply to?
  readings:
    Each IP address: The rate limit applies to each IP address.
    Each user or key: The rate limit applies to each user or API key.
    All traffic together: The rate limit applies to all requests together.
  sample: rate limit the api to 100 requests a minute
  clear: per user
improve.goal:
  when: ^(please )?(improve|optimi(s|z)e|clean up|polish) (the |this |my |our )?(code|app|project|codebase|everything|it|this)(?= ;|$)|^make (it|this|the \w+) better(?= ;|$)
  speaks: speed|fast*|slow|memory|readab*|perform*|bugs?|by|so
  type: scope
  wrong: 0.5
  cost: medium
  ask: What should get better?
  readings:
    Readability: The change makes the code easier to read and keeps its behaviour.
    Speed: The change makes the code faster and keeps its behaviour.
    Error handling: The change handles bad input and failures.
  sample: improve the code
  clear: for speed
migration.extent:
  when: ^(migrate|convert|move|port|switch) (us |everything |the (project|app|codebase|repo) )(over )?to
  speaks: only|all|every|whole|entire|gradual*|start with|just|one
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should everything move at once?
  readings:
    Start with one part: One part moves first, and the rest keeps working as it is.
    Everything now: All of the code moves in this change.
  sample: migrate the project to TypeScript
  clear: all files at once
deploy.target:
  when: deploy* + staging (and|or) prod*|prod* (and|or) staging
  speaks: (to|on) (staging|prod*)|both|only|first
  type: target
  wrong: 0.4
  cost: high
  ask: Which environment should it deploy to?
  readings:
    Staging: It deploys to staging.
    Production: It deploys to production.
    Staging, then production: It deploys to staging and then to production.
  sample: deploy on merge, we have staging and prod
  clear: to staging only
target.which:
  when: (theres|there is|we have) (one|an? \w+( \w+)?) (in|on|for) .. and (one|another)|(there are|we have|weve got) two \w+
  unless: cores|weeks|days|hours|options
  speaks: both|only|just|the (first|second|other|one|old|new)|each|all|leave|alone|not the|merge*
  type: target
  wrong: 0.55
  cost: medium
  ask: The request names two of them, so which one is meant?
  readings:
    The first one named: The change applies to the first one that the request names.
    The second one named: The change applies to the second one that the request names.
    Both: The change applies to both.
  sample: restyle the search box, there's one in the header and another on the help page
  clear: do both
active.meaning:
  when: (active|inactive|stale|dormant) (users|customers|accounts|members|branches)
  speaks: \d+d?|days?|weeks?|months?|year|status|flag|is active|means?|where|who|whose|with|logged|have|havent
  type: terminology
  wrong: 0.4
  cost: high
  ask: What decides which are {cue}?
  readings:
    Activity in 30 days: Active means some activity in the last 30 days.
    Activity in 90 days: Active means some activity in the last 90 days.
    A status field: Active means that the record's status says so.
  sample: count the active users
  clear: logged in within 7 days
retention.age:
  when: (purge|delete|clean up|prune|archive|remove) (the )?old (rows|records|logs|files|backups|data|entries|sessions|images|events)
  speaks: \d+d?|days?|weeks?|months?|years?|before|older than|keep*|latest|unused
  type: indices_ranges
  wrong: 0.4
  cost: high
  ask: How old must something be before it goes?
  readings:
    Older than a year: Only what is older than one year is removed.
    Older than 90 days: Only what is older than 90 days is removed.
    Older than 30 days: Only what is older than 30 days is removed.
  sample: purge the old rows from audit_events
  clear: older than 90 days
bad_rows.handling:
  when: (handle|deal with) (the )?(malformed|invalid|bad|corrupt*) (lines|rows|records|messages|entries|input)
  speaks: skip*|log (them|it|and)|$error|stop|abort*|ignor*|dead letter|keep going|by \w+ing
  type: behavior
  wrong: 0.4
  cost: high
  ask: What should happen to the bad ones?
  readings:
    Skip and log them: Bad records are skipped and logged.
    Stop with an error: The first bad record stops the run with a clear error.
    Set them aside: Bad records are saved to a separate file, and the run goes on.
  sample: handle the malformed lines in the importer
  clear: skip them
sync.conflict:
  when: sync* + offline|two way|both ways|across devices|bidirectional
  speaks: wins?|conflict*|merg*|overwrit*|crdt|read only|newest|latest
  type: ordering_atomicity
  wrong: 0.65
  cost: medium
  ask: What should happen when the same item was changed on both sides?
  readings:
    The latest change wins: When both sides changed an item, the latest change wins.
    Keep both copies: When both sides changed an item, both versions are kept.
    Ask the user: When both sides changed an item, the user chooses.
  sample: let people edit notes offline and sync later
  clear: last write wins
anonymize.method:
  when: anonymi(s|z)e*|pseudonymi(s|z)e*
  speaks: hash*|null|blank*|mask*|fake|drop*|truncat*|zero*|replac*|remov*|hmac
  type: terminology
  wrong: 0.4
  cost: high
  ask: Must the anonymized values still match up across rows?
  readings:
    No, blank them: Personal values are removed.
    Yes, use a keyed hash: Personal values are replaced by a keyed hash, so equal values still match.
  sample: anonymize the patient ids in the extract
  clear: hash them
