# Transactions, locks, history and caches.
concurrent_edit.loser:
  when: (two|multiple|several|both|different) (\w+ )?(people|users|editors|admins|agents|staff|tabs|managers|nurses|reps) .. (edit*|sav*|updat*|chang*|work* on)|(concurrent|simultaneous) (edits?|editing|updates?|saves?)|overwrit* each other*|lost updates?|clobber*
  unless: offline|git|branch|crdt|counter|balance
  speaks: wins?|optimistic*|pessimistic*|409|412|etags?|if match|version (column|number|field|check)|lock*|merg*|reject*|warn*|reload|field by field|check* out
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: When two people change the same {record|document|ticket|page|order|chart|deal} at once, what should happen to the second?
  readings:
    Their save is refused: A save based on an outdated version is refused, and the person must reload.
    Their changes are merged: Changes to different fields are merged, and the later change wins within a field.
    They can't start editing: A record is locked while one person edits it.
  pairs:
    - [
        "two agents editing a ticket keep overwriting each other, can you sort that out in the backend",
        "two agents editing a ticket keep overwriting each other, return 409 when the copy is stale",
      ]
    - [
        "Handle concurrent edits on the care plan. Several nurses have it open during handover.",
        "Handle concurrent edits on the care plan by locking it for whoever opened it first.",
      ]
    - [
        "sales reps say their deal notes get clobbered when a manager has the page open too",
        "sales reps say their deal notes get clobbered, save only changed fields and merge them",
      ]
  unrelated: ["Two people are working on the editor this sprint, add them both to CODEOWNERS."]
side_effect.failure:
  when: (creat*|sav*|insert*|plac*|regist*|approv*|stor*) .. (orders?|users?|accounts?|bookings?|records?|customers?|invoices?|leads?|signups?|applications?)|(on|at|after) (sign ?up|registration|checkout) + (and|then|also) (then |also )?(send*|call*|push*|post*|publish*|notif*|sync*|creat*|regist*|add*) + crm|hubspot|salesforce|stripe|mailchimp|erp|third party|external|kafka|(their|its|partner|vendor|warehouse|shipping) api|provider|quickbooks|xero
  speaks: $error|roll* back|rollback|outbox|retry*|retri*|best effort|background|queue*|transaction|compensat*|even (if|when)|is down|regardless|only (if|once|when)|fire and forget
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: If the call to the outside service fails, should the {record|order|user|booking|account|invoice|lead} still be saved?
  readings:
    No, undo it: The record is saved only when the outside call succeeds.
    Yes, and retry later: The record is saved, and the outside call is retried in the background.
    Yes, just log it: The record is saved, and a failed outside call is only logged.
  pairs:
    - [
        "on signup create the user and also create them in hubspot, marketing wants it this week",
        "on signup create the user and also create them in hubspot, from a background job with retries",
      ]
    - [
        "Save the order and then send it to the warehouse API. This goes in OrderService.",
        "Save the order and then send it to the warehouse API. Roll back if they don't accept it.",
      ]
    - [
        "when a manager approves an invoice, store that and push it to xero, we have the oauth tokens",
        "when a manager approves an invoice, store that and push it to xero, best effort with a log line",
      ]
  unrelated: ["Where do we create the customer in Stripe? I can't find the call."]
lock.already_held:
  when: (add|use|take|put|need|acquire|wrap* .. in|guard* .. with|protect* .. with) .. (lock|mutex)|(distributed|advisory|redis|row) lock*|select for update|redlock + requests?|workers?|jobs?|instances?|process*|servers?|endpoints?|pods?|replicas?|tasks?
  unless: lock ?file|package lock|screen|icon|failed (logins?|attempts)|deadlock|cron*
  speaks: wait*|block*|skip*|no ?wait|try ?lock|409|423|$error|give* up|bail*|exits?|queue* (up|behind)|time ?out|in turn|no op|returns? (at once|immediately|early)
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: When the lock is already taken, should the second {caller|request|worker|job|instance} wait or give up?
  readings:
    Wait its turn: A caller that finds the lock taken waits and then does its work.
    Skip quietly: A caller that finds the lock taken does nothing.
    Fail at once: A caller that finds the lock taken gets an error straight away.
  pairs:
    - [
        "put a redis lock around the account sync so two workers can't run it together",
        "put a redis lock around the account sync, a worker that can't get it just skips",
      ]
    - [
        "Use an advisory lock per wallet in the transfer endpoint. We saw a race on Tuesday.",
        "Use an advisory lock per wallet in the transfer endpoint. Later requests wait up to five seconds.",
      ]
    - [
        "need a distributed lock on publishing a site, we run four api instances now",
        "need a distributed lock on publishing a site, the other requests get a 409 straight away",
      ]
  unrelated: ["Add a metric for how long workers hold the Redis lock."]
read_replica.own_writes:
  when: (read|db|database|postgres|mysql) replicas?|replica (db|database)|read write split*|secondary preferred|reader endpoint + send|route|point|move|use|direct|offload*|switch|split*
  unless: terraform|provision*|$bug
  speaks: lag*|stale*|own writes?|read after write|sticky|stick|pin*|eventual*|behind|after (a|they|their|any) (write|save)|delay*|just (wrote|saved)|consisten*
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: A replica runs slightly behind, so must {people|users|customers} see their own changes straight after saving?
  readings:
    No, a short delay: All reads go to the replica and may briefly be out of date.
    Yes, always: A person's reads go to the primary for a short while after they write.
  pairs:
    - [
        "route all the GET requests to the read replica, the primary sits at 85% cpu all afternoon",
        "route GET requests to the read replica, but pin someone to the primary for 5s after they write",
      ]
    - [
        "Use the new Postgres replica for the listing queries. It's configured as DATABASE_REPLICA_URL.",
        "Use the new Postgres replica for the listing queries. A few seconds of lag is acceptable there.",
      ]
    - [
        "set up read write splitting in laravel and send selects to the aurora reader endpoint",
        "set up read write splitting in laravel with sticky on, send selects to the aurora reader endpoint",
      ]
  unrelated: ["How much does the read replica cost us each month?"]
audit_trail.detail:
  when: audit (log*|trail|table|history)|(track|log|record) .. (who (changed|edited|did|modified)|changes to|edits to)|(change|edit|revision) history + add|implement|need|want|build|track|record|keep|set up|log
  unless: git|changelog|bucket|lifecycle|retention|purge|cloudtrail|$bug|impersonat*
  speaks: before and after|(old|previous|prior) (and new )?values?|diffs?|snapshots?|full (copy|row|record|version)|(just|only) (who|the (action|event|user|actor))|no values|field names|restor*|from and to
  type: output_format
  wrong: 0.45
  cost: medium
  ask: Should the {history|audit log|audit trail} keep the old and new values, or only who did what and when?
  readings:
    Old and new values: Each entry holds who made the change, when, and each field's old and new value.
    Only who and when: Each entry holds the person, the action and the time, with no values.
    A full copy: Each entry holds a full copy of the record, so that it can be restored.
  pairs:
    - [
        "add an audit log for patient records, the compliance officer will be reading it monthly",
        "add an audit log for patient records, just who touched which one and when, no values",
      ]
    - [
        "We need to track who changed a price list. There was an argument about it last week.",
        "We need to track who changed a price list, with the before and after of each field.",
      ]
    - [
        "keep an edit history on contracts, it's sequelize with postgres if that matters",
        "keep an edit history on contracts, a whole snapshot per save so legal can go back",
      ]
  unrelated: ["Move the audit log link further down in the admin sidebar."]
immutable_log.edits:
  when: append only|immutable|tamper ?proof|write once|(never|cant|cannot|must not) .. (modified|changed|edited|altered|deleted|updated) + logs?|ledger|trail|entries|history|events|journal|records + (admins?|users?|staff|support|managers?|accountants?|people) .. (edit|correct|fix|delete|remove|amend)|(edit|delete) (button|endpoint|route)|eras*
  unless: redux|react|dataclass|terraform
  speaks: revers*|compensat*|correcti* (entry|entries|row|record)|new (entry|row|event|version)|supersed*|except*|shred*|tombstone|instead|by (adding|appending|posting)
  type: contradiction
  wrong: 0.4
  cost: high
  ask: The {entries|records|events|logs} must never change, yet someone must be able to edit or delete them, so which holds?
  readings:
    Correct with new entries: Entries never change, and a correction is a new entry that refers to the old one.
    Allow real edits: Authorized people can edit or delete entries in place.
  pairs:
    - [
        "make the points ledger append only, and let support edit an entry when they've mistyped it",
        "make the points ledger append only, and let support fix a typo by posting a reversal",
      ]
    - [
        "Inspection records can never be modified after signing. Add an edit endpoint for supervisors.",
        "Inspection records can never be modified after signing, except through an edit endpoint for supervisors.",
      ]
    - [
        "the activity log has to be immutable and admins should be able to delete embarrassing lines",
        "the activity log has to be immutable, admins can remove a line from view with a new event",
      ]
  unrelated: ["Document that the ledger table is append only."]
cache.shared_between_users:
  when: cach(e|ing) .. (responses?|endpoints?|routes?|pages?|results?|feed|dashboard|list*)|(response|page|endpoint) cach* + (logged|signed) in|auth*|permissions?|roles?|tenants?|personali*|users see|members|accounts?
  unless: ci|npm|docker|$bug|browser
  speaks: per (user|tenant|account|role|org*|customer|session)|key* (it )?(by|on)|cache key|vary|same for (all|every*)|shared|anonymous|logged out|guests|public|private|identical|one copy|each (user|tenant|role)
  type: comparison_rules
  wrong: 0.4
  cost: high
  ask: Can one cached {response|page|result|feed|dashboard} be served to everyone, or does it differ by who is asking?
  readings:
    Same for everyone: One cached copy is served to all callers.
    Separate for each user: The cache keeps a separate copy for each user.
    Separate for each organization: The cache keeps a separate copy for each organization.
  pairs:
    - [
        "cache the /catalog response for five minutes, it sits behind auth and gets hammered",
        "cache the /catalog response for five minutes, it's behind auth but identical for all callers",
      ]
    - [
        "Cache the dashboard endpoint in Redis for a minute. Each of our tenants polls it constantly.",
        "Cache the dashboard endpoint in Redis for a minute, per tenant, since they all poll it.",
      ]
    - [
        "add page caching to the course list for 10 min, most visitors are logged in students",
        "add page caching to the course list for 10 min, keyed by the logged in student's id",
      ]
  unrelated: ["Show the cache hit rate for each endpoint on the admin dashboard."]
cache.location:
  when: (add|put|implement|need|introduce) .. cach(e|ing)|cache (the|these|our|those)|memoi(s|z)e + (two|three|four|five|six|eight|ten|several|multiple|many|\d+) (\w+ )?(instances|replicas|pods|servers|workers|processes|dynos)|load balancer|serverless|lambdas?|autoscal*
  unless: ci|docker|npm|build
  speaks: redis|memcache*|valkey|in (memory|process)|local*|per (instance|process|pod|worker)|shared|distributed|cdn|lru|caffeine|dynamo*|disk|own copy
  type: design
  wrong: 0.45
  cost: medium
  ask: Can each {instance|server|pod|worker|process} keep its own cache, or must they all see the same one?
  readings:
    Each keeps its own: Each instance caches in its own memory, so instances may briefly disagree.
    One shared cache: All instances use one shared cache.
  pairs:
    - [
        "cache the permissions lookup for a minute, the api runs as eight pods these days",
        "cache the permissions lookup for a minute in redis, the api runs as eight pods",
      ]
    - [
        "Add a 10 minute cache for tax rates. We have three servers behind a load balancer.",
        "Add a 10 minute in-memory cache for tax rates. The three servers needn't agree exactly.",
      ]
    - [
        "cache our feature config for 30s, gunicorn starts 12 workers and they all hit the db",
        "cache our feature config for 30s, each of the 12 workers can hold its own copy",
      ]
  unrelated: ["Why do the three servers report different cache sizes?"]
cache.source_down:
  when: cach* + third party|external|upstream|provider|vendor|partner|(rates?|weather|their|supplier|pricing) (api|service|feed) + flaky|unreliable|outages?|goes down|is down|downtime|unavailable|falls over|times out
  speaks: stale|last (known|good)|expired|old (value|copy|data|one)s?|fall* back|fallback|503|502|(return|show|throw|raise)* an error|fail the|never serve|up to \d+
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: When the cached {value|rates|prices|data|response} expired and the source is down, should the old copy be served?
  readings:
    No, fail: An expired entry is never served, so the request fails while the source is down.
    Yes, serve the old copy: An expired entry is served while the source is down.
  pairs:
    - [
        "cache the exchange rates api for an hour, it goes down most weekends",
        "cache the exchange rates api for an hour, and serve stale when it goes down",
      ]
    - [
        "Put a 5 minute cache in front of the supplier feed. That vendor has frequent outages.",
        "Put a 5 minute cache in front of the supplier feed. In vendor outages, answer 503 once it lapses.",
      ]
    - [
        "the external timetable service is flaky, add caching with a 15 min ttl",
        "the external timetable service is flaky, add caching for 15 min and keep the last good copy as backup",
      ]
  unrelated: ["Add the provider's outage page to the runbook section on caching."]
cache.long_yet_live:
  when: cach* + \d+ ?(minutes?|mins?|hours?|h|days?)|an hour|a (day|week)|all day|overnight + always .. (fresh|current|up to date|latest|live|accurate)|never .. (stale|out of date|outdated)|(be|stay|is|are) (live|real ?time)|(show*|appear*|appl*|reflect*|visible|take* effect) .. (instantly|immediately|right away|straight away)
  speaks: invalidat*|purg*|bust*|evict*|write through|separate*|except|uncached|bypass*|revalidat*|etags?|is (fine|ok|acceptable)|after load|from the client|drop* the
  type: contradiction
  wrong: 0.4
  cost: high
  ask: A cached {response|page|result|list} can go out of date, so which should give, the cache time or being always current?
  readings:
    Clear it on each change: The cache keeps its lifetime, and an entry is cleared whenever its data changes.
    Fetch live parts separately: The parts that must be current are left out of the cache.
    Accept old data: The cache keeps its lifetime, and the data may be out of date until then.
  pairs:
    - [
        "cache the seat availability response for an hour, and it must always be up to date",
        "cache the seat availability response for an hour, evicting on each booking so it's always up to date",
      ]
    - [
        "Cache user permissions for 24 hours. Role changes have to take effect immediately.",
        "Cache user permissions for 24 hours, and invalidate on role changes so they take effect immediately.",
      ]
    - [
        "put a 30 min cache on the auction page, the current bid can never be stale though",
        "put a 30 min cache on the auction page, with the bid loaded separately so it's never stale",
      ]
  unrelated: ["Is the one hour cache on the status page still there?"]
cache_clear.which:
  when: (clear*|flush*|purg*|bust*|invalidat*|wip*) (the |our )?caches? + redis|cdn|cloudflare|cloudfront|varnish|memcache*|fastly + and|plus|both|also
  unless: npm|pip|docker|ci|gradle
  speaks: only|just|(all|every|both) (of them|layers?|caches)|(clear|flush|purg|bust|invalidat|wip)* (both|all|every*)|leave|alone|not the|untouched|keys? (for|with|under)|prefix
  type: target
  wrong: 0.45
  cost: medium
  ask: There is more than one cache here, so which should be {cleared|flushed|purged|invalidated}?
  readings:
    The application's cache: Only the application's own cache is cleared.
    The CDN: Only the CDN's cache is cleared.
    Every layer: The application's cache and the CDN are both cleared.
  pairs:
    - [
        "clear the cache when an editor publishes, we have redis for fragments and cloudflare in front",
        "clear the cache when an editor publishes, all of them, redis fragments and then cloudflare",
      ]
    - [
        "Add an admin button to flush the cache. The stack is Varnish, Memcached and PHP.",
        "Add an admin button to flush the cache, Varnish only, and leave Memcached as it is.",
      ]
    - [
        "invalidate the cache after the price import, there's cloudfront plus the redis one",
        "invalidate the cache after the price import, just the redis one and not cloudfront",
      ]
  unrelated: ["Compare the hit rates of the Redis cache and the CDN for last week."]
cache_key.query_string:
  when: cach* + (by|on|per) (the )?(request )?(url|path|route)|(cdn|edge|nginx|varnish|cloudfront|http|response) cach*|cach* .. (at|in|on) the (cdn|edge|proxy) + add|put|set up|enable|turn on|implement|configure|cache (the|our|get|all)
  unless: static|assets?|fonts?|clear*|purg*|flush*|$bug|service worker
  speaks: query|param*|utm|(full|whole|entire) (url|uri)|path (only|alone)|vary|args
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Do two {requests|URLs|pages} that differ only in their query string share one cached copy?
  readings:
    No, each has its own: The whole query string is part of the cache key.
    Ignore tracking parameters only: Tracking parameters are left out of the cache key, and the others count.
    Yes, ignore it all: The query string is left out of the cache key.
  pairs:
    - [
        "cache the landing pages at the cdn for an hour, nearly all visits come from ad clicks",
        "cache the landing pages at the cdn for an hour, leaving utm and gclid out of the key",
      ]
    - [
        "Add middleware that caches public GET responses by URL for two minutes.",
        "Add middleware that caches public GET responses for two minutes by URL, query string and all.",
      ]
    - [
        "turn on nginx caching for the blog, 10 minutes, it fell over when a post got popular",
        "turn on nginx caching for the blog, 10 minutes, keyed on the path alone",
      ]
  unrelated: ["Which header tells me whether the CDN cache was hit?"]
