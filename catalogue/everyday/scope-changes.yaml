# How far a change reaches, in any kind of project.
change.existing_records:
  when: (start|begin) (storing|saving|encrypting|hashing|lowercasing|normali(s|z)ing|compressing|tagging|generating|trimming)|(store|save|encrypt|lowercase|normali(s|z)e|compress|watermark|tag) (the |all |our )?(\w+ ){0,3}(in|as|with|at rest)|(turn on|enable) (\w+ )?(encryption|compression|versioning) + (already|currently) (have|has|hold|holds|stored|in)|(thousands|millions|years|\d+k|\d+ ?m|\d+ 000|\d{3,}) (of )?(\w+ )?(rows|records|files|users|images|objects|documents|customers|contacts|volumes|entries)|years of
  speaks: backfill*|migrat*|existing|retroactiv*|(only|just) (for )?(the )?new|new (ones|rows|records|files|uploads) only|from now on|going forward|old (ones|rows|records|files)|reprocess*|convert*|leave|stay as|too|as well
  type: scope
  wrong: 0.5
  cost: high
  ask: Should the existing {records|rows|files|images|documents|contacts|volumes} be changed too, or only new ones?
  readings:
    Only new ones: The change applies to new data, and existing data stays as it is.
    Existing ones too: Existing data is converted as well.
  pairs:
    - [
        "store phone numbers in E.164, the contacts table has 80k rows typed in every possible way",
        "store phone numbers in E.164 and backfill the 80k rows that were typed in every possible way",
      ]
    - [
        "Turn on encryption for the scans bucket, compliance asked. It holds six years of patient documents.",
        "Turn on encryption for the scans bucket, for new uploads only. The six years of documents stay as they are.",
      ]
    - [
        "start generating thumbnails on upload, we already have about 40,000 images in the library",
        "start generating thumbnails on upload, and reprocess the 40,000 images we already have in the library",
      ]
  unrelated: ["how many rows do we already have in the contacts table?"]
default.existing_users:
  when: (change|switch|set|flip|make) the default (\w+ ){0,4}(to|from)|(on|off|enabled|disabled|private|public) by default|make (\w+ ){1,3}the default + users|accounts|customers|members|workspaces|teams|projects|profiles|people|subscribers
  unless: branch|parameter|argument|export|constructor|prop
  speaks: existing|current (users|accounts|customers)|new (\w+ )?(users|accounts|customers|members|workspaces|projects|profiles|signups|ones)|everyone|everybody|all (users|accounts)|(never|not|havent|hasnt) (\w+ )?(chose*|changed|picked|touched|set)|already (chose*|picked|set)|migrat*|backfill*|from now on
  type: scope
  wrong: 0.45
  cost: high
  ask: Does the new default also apply to existing {users|accounts|customers|workspaces|projects|profiles}?
  readings:
    Only new ones: The new default applies only to new ones.
    Also those who never chose: The new default also applies to existing ones that never set the option.
    Everyone: Every existing one is switched to the new default.
  pairs:
    - [
        "make profiles private by default, we've had complaints from members who turned up in search engines",
        "make profiles private by default for new signups, members who are here today keep what they have",
      ]
    - [
        "Change the default digest frequency to weekly. Our 12,000 users find the daily one too much.",
        "Change the default digest frequency to weekly, including users who never changed it themselves.",
      ]
    - [
        "make the new editor the default for workspaces, the beta went well and support is ready",
        "make the new editor the default and switch all existing workspaces over, the beta went well",
      ]
  unrelated: ["change the default branch to main for the users service"]
validation.existing_records:
  when: (make|is now|are now|becomes?) (the )?(\w+ ){0,3}(required|mandatory)|(add|enforce|tighten) (an? |the )?(\w+ ){0,3}(validation|rule|constraint|maximum|minimum)|no longer (allow|accept) + (some|many|lots|plenty|half|most|hundreds|thousands) (of )?(\w+ ){0,4}(dont have|lack|are missing|have none|without|break|violate|exceed|are (longer|shorter|blank|empty|over))|(was|used to be) optional
  unless: passwords?|not null
  speaks: grandfather*|backfill*|(only|just) (for |on )?(new|create)|new (\w+ )?only|next (edit|save|time|login)|when (they|its|next) (\w+ )?(edit|sav)*|leave|exempt|stay valid|fix (them|those)|migrat*|flag (them|those)
  type: scope
  wrong: 0.5
  cost: medium
  ask: What happens to existing {records|products|customers|listings|profiles|posts} that break the new rule?
  readings:
    Fix on next edit: Existing records must meet the rule the next time they are saved.
    They stay valid: The rule applies only to new records.
    Fix them all now: Existing records are brought in line with the rule now.
  pairs:
    - [
        "make the VAT number required for business customers, about half of them don't have one on file",
        "make the VAT number required for new business customers only, the half who don't have one are exempt",
      ]
    - [
        "Enforce a 60 character maximum on listing titles. Plenty of live listings are longer than that.",
        "Enforce a 60 character maximum on listing titles. Plenty are longer, sellers must shorten them on the next edit.",
      ]
    - [
        "category is now mandatory on posts, it was optional for the first three years of the blog",
        "category is now mandatory on posts, it was optional before so backfill those with General",
      ]
  unrelated: ["make the name argument required in the CLI"]
rename.public_names:
  when: renam*|rebrand* + public (api|interface)|api (fields?|responses?|routes?)|urls?|routes|endpoints|env* var*|dns|queues?|topics?|helm|sdk|published|webhooks?|cli flags?|config keys|metric names + everywhere|all over|throughout|across|its (in|also)|(shows up|appears|used) in|theres an?|also in
  speaks: only|just|keep*|leave|stay*|alias*|redirect*|deprecat*|backwards?|compat*|breaking|break (them|it)|including|too|as well|internal*|dont (touch|change)
  type: scope
  wrong: 0.45
  cost: high
  ask: Should the rename also change outside {names|URLs|routes|endpoints|variables|queues} that others depend on?
  readings:
    Internal names only: Only names inside the code change, and everything others depend on keeps its name.
    Both, old names still work: Outside names change too, and the old ones keep working as aliases.
    Everything, a clean break: Outside names change too, and the old ones stop working.
  pairs:
    - [
        "rename team to workspace, it's all over the code, the URLs and the webhook payloads",
        "rename team to workspace all over the code, the URLs and webhook payloads keep the old word",
      ]
    - [
        "We're rebranding from Parcelo to Shiply. The name appears in class names, env vars and the published SDK.",
        "We're rebranding from Parcelo to Shiply. The name appears in env vars and the SDK, so add aliases for those.",
      ]
    - [
        "rename the mailer service to outbox, there's a kafka topic and a dns record named after it",
        "rename the mailer service to outbox including the kafka topic and dns, there's a maintenance window tonight",
      ]
  unrelated: ["rename the variable tmp to total in this function"]
rename.label_or_code:
  when: (call|calling) (them|it|these|\w+s) (\w+ ){1,2}(now|instead|from now on)|(are|is) now (called|known as)|(change|switch) the (term|word|terminology)|should be called (?!before|after|when|once|from|with|by|on|in)\w+ + product|marketing|sales|customers|users|legal|business|client|ui|app
  unless: function|method|variable|file|branch|button|tab
  speaks: (only|just) (in )?(the )?(ui|labels?|text|copy|strings|wording)|(ui|labels?|text|copy|wording) only|user facing|visible|code|models?|tables?|database|schema|identifiers|everywhere|translations?|locale
  type: scope
  wrong: 0.4
  cost: high
  ask: Should the new {name|term|word} change only what people see, or the code and database too?
  readings:
    Only what people see: Only the visible wording changes.
    Code and database too: The wording, the names in code and the database all change.
  pairs:
    - [
        "marketing has decided that projects are now called spaces, can you make that happen in the app",
        "marketing has decided that projects are now called spaces, only the labels need to change",
      ]
    - [
        "The client wants us to call them residents instead of patients. It's a care home, after all.",
        "The client wants us to call them residents instead of patients, right down to the models and tables.",
      ]
    - [
        "change the term vendor to partner, sales says the old one puts people off",
        "change the term vendor to partner in user-facing text, sales says the old one puts people off",
      ]
  unrelated: ["this helper should be called before the app starts"]
limit.per_instance:
  when: (limit|cap|throttle|restrict)* (\w+ ){0,6}\d+|(at most|no more than|max|maximum of|only) (\d+|one|two|three) (\w+ ){0,2}(at (a time|once)|concurrent*|connections|(a|per) (second|minute)) + (two|three|four|five|six|several|multiple|many|\d+) (\w+ )?(replicas|instances|pods|servers|processes|nodes|machines|containers|dynos)|autoscal*|load balancer
  unless: memory|cpu|disk|characters
  speaks: (per|each|every) (replica|instance|pod|server|process|node|machine|container|dyno)|in total|overall|across|global*|cluster wide|combined|shared|redis|distributed|between them
  type: scope
  wrong: 0.5
  cost: high
  ask: Does the limit hold for each {instance|replica|pod|server|process|container}, or for all of them together?
  readings:
    For each one: Each instance applies the limit by itself.
    For all together: The limit is shared by all instances.
  pairs:
    - [
        "cap calls to the tax service at 10 a second, it's in their contract. we run six pods of checkout",
        "cap calls to the tax service at 10 a second across all six pods, it's in their contract",
      ]
    - [
        "Allow at most 2 video encodes at a time. The app is on four servers behind a load balancer.",
        "Allow at most 2 video encodes at a time on each server. The app is on four servers.",
      ]
    - [
        "limit the crawler to 20 connections, it autoscales with the queue depth during the day",
        "limit the crawler to 20 connections in total however far it autoscales during the day",
      ]
  unrelated: ["limit the container to 512 MB of memory on all three nodes"]
quota.holder:
  when: (limit|cap|quota|allowance|allow|get|gets|max|maximum) (\w+ ){0,5}\d+ ?(\w+ ){0,2}(projects|exports|uploads|gb|messages|credits|reports|documents|boards|searches|generations|invites|seats|minutes) + teams?|workspaces?|organi(s|z)ations?|orgs?|compan(y|ies)|households?|famil(y|ies)
  speaks: (per|each|every|for the whole|for the entire) (\w+ )?(user|member|person|seat|team|workspace|organi(s|z)ation|org|company|household|family|account)|shared|pooled|apiece|between them|across|in total|combined
  type: scope
  wrong: 0.45
  cost: high
  ask: Is the limit of {number} for each person, or shared by the whole {team|workspace|organization|company|household|family}?
  readings:
    Shared by the group: The limit is shared by everyone in the group.
    For each person: Each person has the full limit to themselves.
  pairs:
    - [
        "the free plan gets 20 exports a month, people usually sign up as teams of three or four",
        "the free plan gets 20 exports a month per member, people usually sign up as teams",
      ]
    - [
        "Set a quota of 50 GB on storage. Users belong to an organization and can see each other's files.",
        "Set a quota of 50 GB on storage, pooled for the organization, since users see each other's files.",
      ]
    - [
        "cap AI usage at 200 messages on the family subscription and show a meter in settings",
        "cap AI usage at 200 messages for each person on the family subscription and show a meter",
      ]
  unrelated: ["the team exported 20 reports yesterday, find out which"]
cleanup.may_delete:
  when: (?<!much )(free|frees|reclaim|clear) (up )?(some )?(disk |storage )?space|(clean ?up|prune|tidy) (script|job|cron|task)|(clean up|prune|clear out|tidy up) (the |our |my )?(\w+ )?(server|disk|drive|bucket|registry|runners?|hosts?|cluster|account|vm|box|docker) + full|fills? up|filling|space|costs?|bill|storage|disks?
  speaks: only|never|except|leave|keep*|older than|dangling|untagged|caches?|temp*|tmp|logs|volumes|dry run|(just|first) (list|report|show)|dont (touch|delete|remove)
  type: scope
  wrong: 0.45
  cost: high
  ask: What may the clean-up delete from the {machine|server|disk|bucket|registry|runner|cluster}?
  readings:
    Only what can be rebuilt: Only caches, temporary files and other things that can be rebuilt are deleted.
    Anything unused: Anything that is not in use is deleted, including data.
    Nothing, list it first: Nothing is deleted until the user has seen a list.
  pairs:
    - [
        "write something to free up space on the staging server, it hit 98 percent again this morning",
        "write something to free up space on the staging server, only package caches and rotated logs",
      ]
    - [
        "We need a cleanup job for the container registry. The storage bill has tripled since spring.",
        "We need a cleanup job for the container registry that removes untagged images. The storage bill has tripled.",
      ]
    - [
        "clean up the ci runners every sunday, their disks are always nearly full by monday",
        "clean up the ci runners every sunday, their disks fill up and anything unused can go, volumes included",
      ]
  unrelated: ["how much free space is left on the backup disk?"]
removal.depth:
  when: (remove|get rid of|kill|drop|retire|take out|sunset|scrap) (the |our )(\w+ ){1,2}(feature|module|functionality|program|programme|integration|system)(?! flag)
  unless: import|unused|dead|from (the )?(readme|docs|list|changelog|model|training)
  speaks: hide|hidden|flag|disabl*|(ui|menu|nav*|buttons?) only|code|tables?|data|database|migration|endpoints?|routes?|completely|entirely|keep*|leave|everything|for now|come back
  type: scope
  wrong: 0.45
  cost: high
  ask: Should the {feature|module|integration|program} only be hidden, or its code and stored data be deleted too?
  readings:
    Delete code, keep data: The code is deleted, and the stored data is kept.
    Only hide it: It is hidden from people, and its code and data stay.
    Delete code and data: The code and the stored data are both deleted.
  pairs:
    - [
        "remove the referral feature, hardly anyone has used it since last summer",
        "remove the referral feature from the menu for now, it may come back next summer",
      ]
    - [
        "We're going to retire the forums module. The community moved to Discord a while ago.",
        "We're going to retire the forums module. Delete the code but keep the posts in the database.",
      ]
    - [
        "get rid of the loyalty points system, the new owner doesn't want to run it any more",
        "get rid of the loyalty points system completely, drop its tables as well, the new owner doesn't want it",
      ]
  unrelated: ["remove the unused logging module import"]
fix.other_places:
  when: fix|correct|change|patch|replace|escape|handle + (same|similar) (\w+ )?(bug|problem|issue|pattern|mistake|code|thing|logic) (\w+ ){0,4}(elsewhere|other|others|several|many|everywhere|all over)|copy ?pasted|copied (in|into|to|across|around)|(noticed|spotted|saw|found) it (on|in) .. but|(probably|might be|may be|likely) (elsewhere|in other)
  speaks: only|just (this|that|the|here)|(fix|change|do|patch|correct|replace) (them all|all|it everywhere|every|each|those too)|too|as well|leave|can wait|later|list (the|them)|for now|shared (helper|function)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the fix cover only this {place|page|endpoint|file|report|form}, or everywhere the same thing occurs?
  readings:
    Only this place: Only the named place is fixed, and the others are listed.
    Everywhere: Every place with the same problem is fixed.
  pairs:
    - [
        "fix the timezone shift on the invoices page, that date code was copy-pasted into a lot of screens",
        "fix the timezone shift on the invoices page only, the copy-pasted date code on other screens can wait",
      ]
    - [
        "Escape the search term in the orders query. The same pattern is probably in other repositories' classes.",
        "Escape the search term in the orders query. The same pattern is in other classes, so fix them all.",
      ]
    - [
        "correct the rounding in the quote pdf, i think the same mistake is in several exports",
        "correct the rounding in the quote pdf, the same mistake is in several exports so do those too",
      ]
  unrelated: ["I copy-pasted the error below, what does it mean?"]
shared_component.reach:
  when: (change|make|increase|reduce|restyle|tweak|set|give|shrink|enlarge) + (shared|common|global|base|reusable) (\w+ )?(component|button|style|styles|class|template|layout|helper|header|partial|theme)|(component|template|helper|partial|class|it|its) (is )?(also )?(used|shared|reused) (by|in|on|across) (\w+ ){0,2}(other|many|several|every|all|\d+|lots) + (on|in|for) the (\w+ ){1,2}(page|screen|form|view|email|report|dialog)
  speaks: only|just|everywhere|globally|variant|override|prop|option|all (of them|pages|screens)|others? (\w+ )?(stay|keep|unchanged)|leave|too|as well
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the change apply only here, or everywhere the shared {code|component|template|style|helper|layout} is used?
  readings:
    Only here: The change applies only in the named place.
    Everywhere: The shared code changes for everything that uses it.
  pairs:
    - [
        "make the button green on the checkout page, it's the shared Button component from our ui folder",
        "make the button green on the checkout page with a new variant of the shared Button component",
      ]
    - [
        "Change the date style in the receipt email. The helper is used by several other templates.",
        "Change the date style in the receipt email and everywhere else. The helper is used by several other templates.",
      ]
    - [
        "reduce the row height on the stock screen, it comes from the common table styles",
        "reduce the row height on the stock screen only, leave the common table styles alone",
      ]
  unrelated: ["move the shared Button component into its own package"]
rollout.audience:
  when: (roll out|launch|release|ship|turn on|enable|switch (\w+ )?(over )?to|go live with) (the |our )new (\w+ ){0,2}(checkout|editor|design|dashboard|flow|ui|onboarding|search|pricing|algorithm|homepage|layout|engine|feature) + users|customers|traffic|accounts|tenants|visitors|merchants|people
  speaks: everyone|everybody|all (users|customers|traffic|accounts|tenants)|\d+ percent|percent*|gradual*|canary|flag|beta|opt in|internal|staff|pilot|first|only|at once|a b|cohort
  type: scope
  wrong: 0.4
  cost: high
  ask: Should all {users|customers|accounts|tenants|visitors|merchants} get it at once, or a small group first?
  readings:
    Everyone at once: Everyone gets it at once.
    A small group first: A small group gets it first, behind a flag.
    Whoever opts in: People get it when they choose to switch.
  pairs:
    - [
        "roll out the new checkout this week, we have about 60k customers and QA signed it off yesterday",
        "roll out the new checkout to 5 percent of customers this week, QA signed it off yesterday",
      ]
    - [
        "Time to switch over to the new search engine. Merchants depend on it heavily during the day.",
        "Time to switch over to the new search engine for everyone at once. Merchants have been warned.",
      ]
    - [
        "enable the new editor, it's finished and our users have been asking about it for months",
        "enable the new editor as an opt-in, our users have been asking about it for months",
      ]
  unrelated: ["write the announcement telling users about the new dashboard"]
redesign.depth:
  when: (redesign|revamp|overhaul|moderni(s|z)e|refresh|rework) (the |our |my |this )(whole |entire )?(\w+ )?(site|website|home ?page|landing page|dashboard|app|ui|interface|portal) + dated|outdated|old|ugly|tired|modern|stale|clunky|looks?|feels?
  unless: refresh (the |our |my |this )(\w+ )?(dashboard|ui|app) (every|when|after|on)
  speaks: colou?rs?|fonts?|typography|spacing|(css|styles?|styling|visuals?) only|keep*|same (layout|structure|content)|layout|navigation|structure|from scratch|figma|mockup|screenshot|attached|like (the|this)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the {site|page|dashboard|app|portal} only get a new look, or a new layout and navigation too?
  readings:
    Only a new look: Colours, type and spacing change, and the layout stays.
    New layout too: The layout and navigation change along with the look.
  pairs:
    - [
        "redesign our website, it looks like it was made in 2009 and the owner is embarrassed by it",
        "redesign our website with fresh colours and fonts, it looks dated but every page stays where it is",
      ]
    - [
        "Can you modernize the supplier portal? People say it feels clunky next to our competitor's.",
        "Can you modernize the supplier portal? It feels clunky, so rethink the navigation and layout from scratch.",
      ]
    - [
        "revamp the dashboard, it's ugly and we're showing it at a conference next month",
        "revamp the dashboard, it's ugly, but keep the widgets where they are since people know them",
      ]
  unrelated: ["refresh the dashboard every 30 seconds so it never looks stale"]
rule.exemptions:
  when: (block|prevent|stop|forbid|disallow) (\w+ ){0,2}(edit*|delet*|chang*|booking*|cancel*|submi*|access*|log ?ins?)|(lock|freeze) (the )?(\w+ )?(records?|timesheets?|orders?|invoices?|grades|entries|periods?)|(nobody|no one) (can|should|may) + after|once|outside|during|past + admins?|managers?|supervisors?|support|staff|owners?
  speaks: except|exempt*|overrid*|bypass*|unlock*|(even|including|not even) (for )?(\w+ )?(admins?|managers?|supervisors?|support|staff|owners?)|(admins?|managers?|supervisors?|support|staff|owners?) (can|may|still|too|included|as well)|no exceptions|everyone
  type: scope
  wrong: 0.45
  cost: medium
  ask: Does the restriction also bind {admins|managers|supervisors|staff|owners}, or can they override it?
  readings:
    It binds everyone: The restriction applies to everyone.
    They can override it: Privileged people can override the restriction.
  pairs:
    - [
        "lock timesheets once payroll has run, employees and managers use the same edit screen",
        "lock timesheets once payroll has run, managers can still correct them with a reason",
      ]
    - [
        "Prevent cancellations after the kitchen accepts an order. Customers and support go through one endpoint.",
        "Prevent cancellations after the kitchen accepts an order, even for support. They go through one endpoint.",
      ]
    - [
        "block logins outside opening hours on the till app, the roles are cashier, supervisor and owner",
        "block logins outside opening hours on the till app for cashiers and supervisors, the owner is exempt",
      ]
  unrelated: ["admins see a blank page after login, find out why"]
audit.coverage:
  when: (add|build|implement|need|want|keep|set up) (an? |some )?(audit (log|logging|trail)|activity log|access history)(?= to| for| on| in| so| before| because| ;|$)
  speaks: reads?|views?|viewed|look*|opens?|opened|writes?|changes?|changed|edits?|edited|updates?|delet*|creat*|log ?ins?|exports?|every (action|request)|admin actions|who did|only
  type: scope
  wrong: 0.4
  cost: high
  ask: Should the {log|trail|history} record only changes, or also who looked at the {data|records|files|documents}?
  readings:
    Only changes: The log records who created, changed or deleted something.
    Views as well: The log also records who viewed or exported something.
  pairs:
    - [
        "add an audit log to the patient records service, the regulator visits in November",
        "add an audit log to the patient records service covering each view as well as each edit",
      ]
    - [
        "We need an audit trail for the HR documents. A big customer put it in their contract.",
        "We need an audit trail for the HR documents, only uploads, edits and deletions with who and when.",
      ]
    - [
        "keep an activity log for the admin area, there are nine of us with access these days",
        "keep an activity log for the admin area of who changed what, there are nine of us these days",
      ]
  unrelated: ["the audit log page sorts the wrong way round"]
replacement.old_version:
  when: (add|build|write|create|implement|introduce) (an? )?(new|second|v2|better|faster) (\w+ ){0,2}(endpoint|importer|exporter|parser|page|screen|flow|editor|algorithm|report|command|login|provider|gateway) + the (old|current|existing|legacy|present) (one|version|\w+) (is|was|has|takes|keeps|cant|doesnt)
  speaks: replac*|instead|remov*|delet*|retir*|drop*|alongside|side by side|next to|in addition|both|keep|stays?|flag|toggle|fall* back|fallback|deprecat*|redirect*|switch*
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the new {version|endpoint|importer|page|flow|editor|report|provider} replace the old one, or run beside it?
  readings:
    Replace it: The new one replaces the old one, which is removed.
    Keep both for now: The new one runs beside the old one, which keeps working.
  pairs:
    - [
        "write a new streaming importer, the old one takes four hours and three teams run it",
        "write a new streaming importer and delete the previous code, the old one takes four hours",
      ]
    - [
        "Build a new booking flow with three short steps. The current one is a single enormous form.",
        "Build a new booking flow with three short steps, behind a flag. The current one is a single enormous form.",
      ]
    - [
        "add a faster search endpoint on top of the index, the existing one is timing out for big accounts",
        "add a faster search endpoint alongside it, the existing one is timing out but partners still call it",
      ]
  unrelated: ["the old importer is in tools/, what does it depend on?"]
change.nested_items:
  when: (archiv|hid|disabl|deactivat|lock|unpublish|mut|paus|clos|complet)* (an?|the) (parent |whole )?(folder|category|project|task|group|department|section|epic|channel|collection) + sub ?(folders?|categor*|projects?|tasks?|groups?|departments?|sections?|pages?)|nested|child*|tree|hierarch*
  speaks: cascad*|recursiv*|inherit*|too|as well|along with|and (all )?(its|their|everything)|everything (in|under|below)|only|just|itself|stays?|remain*|unaffected|leave|refus*|block*|until
  type: scope
  wrong: 0.45
  cost: medium
  ask: Does this also apply to everything nested under the {item|folder|category|project|task|group|department}?
  readings:
    Yes, everything under it: The action also applies to everything nested under the item.
    No, only the item: The action applies only to the item itself.
  pairs:
    - [
        "let editors hide a category from the storefront, our categories are nested three levels deep",
        "let editors hide a category from the storefront along with all the nested ones below it",
      ]
    - [
        "Add a checkbox to complete a task from the list view. Tasks can have subtasks.",
        "Add a checkbox to complete a task from the list view. Its subtasks stay open until they're ticked.",
      ]
    - [
        "admins need to be able to lock a folder, the document tree goes pretty deep for some clients",
        "admins need to be able to lock a folder, recursively, the document tree goes pretty deep",
      ]
  unrelated: ["indent the subtasks a little more in the tree view"]
