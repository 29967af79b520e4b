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
  when: (make|is now|are now|becomes?) (the )?(\w+ ){0,3}(required|mandatory)|(add|enforce|tighten) (an? |the )?(\w+ ){0,3}(validation|rule|constraint|maximum|minimum)|no longer (allow|accept)|mak* .. (required|mandatory|compulsory)|(is|are) now (required|mandatory)|(required|mandatory) (now|from now) + (some|many|lots|plenty|half|most|hundreds|thousands) (of )?(\w+ ){0,4}(dont have|lack|are missing|have none|without|break|violate|exceed|are (longer|shorter|blank|empty|over))|(was|used to be) optional|form|profiles?|signup|sign up|registration|onboarding|settings
  unless: passwords?|not null|props?|arguments?|parameters?
  speaks: grandfather*|backfill*|(only|just) (for |on )?(new|create)|new (\w+ )?only|next (edit|save|time|login)|when (they|its|next) (\w+ )?(edit|sav)*|leave|exempt|stay valid|fix (them|those)|migrat*|flag (them|those)|(only|just) (for )?new|next sign in|for everyone|existing (users|accounts|members|records) (\w+ )?(need|must|get|keep|stay|can)
  type: scope
  wrong: 0.5
  cost: medium
  ask: What happens to existing {records|products|customers|listings|profiles|posts|accounts|users|members} that break the new rule?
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
    - [
        "make phone number required on the profile form, the couriers can't reach half of our customers",
        "make phone number required on the profile form, anyone without one gets asked at next login",
      ]
    - [
        "Date of birth is now mandatory for members, legal says. Signup and settings share one Zod schema.",
        "Date of birth is now mandatory at signup, for new members only. Settings must still save without it.",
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
