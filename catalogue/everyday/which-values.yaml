# A record or setting comes in several kinds, and the request does not say which.
which.identifier:
  when: (by|use|show|send|include|return|pass|put|print|with) (the |its |their )(\w+ )?(id|identifier|number|reference)(?= ;|$| in| on| to| as| for| when| so| they| we| each| there) + (ids?|uuids?|key) and (an? |the |their )?(\w+ ){0,2}(ids?|uuids?|number|reference|slug|code)|(two|three|several) (\w+ )?(ids|identifiers)
  speaks: both|either|(use|show|send|include|return|by|with|print|put) (the |its |their )?(internal|external|public|database|numeric|uuid|slug|stripe|vendors?|partners?|human)|i mean|not the|never the
  type: target
  wrong: 0.45
  cost: high
  ask: The {record|order|customer|user|product|ticket|invoice} has more than one identifier, so which one is meant?
  readings:
    Our internal id: The internal database id is used.
    The public or external one: The identifier that people or other systems know is used.
  pairs:
    - [
        "include the id in the confirmation email, orders have a database id and a printed order number",
        "include the human order number in the confirmation email, never the database id",
      ]
    - [
        "Let support look customers up by their id. Each has our UUID and a Stripe customer id.",
        "Let support look customers up by their id, accepting either. Each has our UUID and a Stripe customer id.",
      ]
    - [
        "send the product id to the marketplace feed, we keep three ids on every product for historical reasons",
        "send the product id to the marketplace feed, I mean the EAN, we keep three ids on every product",
      ]
  unrelated: ["add an index on the id and the created date"]
which.contact_detail:
  when: send*|notify|(text|call|e ?mail|mail) (the|them|all|our|each|every|employees|customers|parents|users|members|people|staff) + (work|business|billing|login|account|home|office|primary) (e ?mail |phone |number |address )?and (an? |their )?(personal|private|contact|mobile|secondary|billing|backup) (e ?mails?|phones?|numbers?|address*|one)|(two|several|multiple) (e ?mail addresses|emails on file|phone numbers)
  speaks: (to|use|at|on) (the |their )?(work|business|billing|login|home|office|primary|personal|private|contact|mobile|secondary|verified|preferred)(?! (\w+ )?and)|both|all|each of|fall* back|whichever|only
  type: target
  wrong: 0.45
  cost: high
  ask: People have more than one {address|email|phone number} on file, so which should be used?
  readings:
    The main one: The main or work contact is used.
    The other one: The personal or secondary contact is used.
    Both: Both contacts are used.
  pairs:
    - [
        "email employees their payslip link on the 25th, we hold a work and a personal email for everyone",
        "email employees their payslip link at their personal email on the 25th, not the work one",
      ]
    - [
        "Send the renewal notice a month ahead. Accounts have a login email and a billing email.",
        "Send the renewal notice to both a month ahead. Accounts have a login email and a billing email.",
      ]
    - [
        "text parents when the bus is late, most families have two phone numbers in the system",
        "text parents on their preferred number when the bus is late, most families have two phone numbers",
      ]
  unrelated: ["put the work and personal email fields side by side"]
which.recipient:
  when: (notify|e ?mail|alert|remind|message|tell|text|ping) (the (user|person|customer|contact|owner)|them)|send (the (user|person|customer|contact|owner)|them) an? + (has|have|theres|with) an? (\w+ )?(requester|reporter|buyer|sender|author|creator|host|booker|payer|tenant|parent|organi(s|z)er) (\w+ )?and (an? |the )?(\w+ )?(assignee|seller|recipient|reviewer|guest|attendees?|approver|landlord|student|watchers|travell?er|passenger)
  speaks: both|all|everyone|each|only|just|i mean|meaning|whoever|not the|cc
  type: target
  wrong: 0.5
  cost: medium
  ask: More than one person is involved, so who should get the {message|email|notification|reminder|text}?
  readings:
    Whoever started it: The message goes to the person who created or paid for it.
    The other party: The message goes to the person it is assigned or addressed to.
    Both: The message goes to both.
  pairs:
    - [
        "email the user when a ticket goes overdue, a ticket has a reporter and an assignee",
        "email the assignee when a ticket goes overdue, the reporter doesn't need to hear about it",
      ]
    - [
        "Gift orders have a buyer and a recipient. Text the customer when the parcel is out for delivery.",
        "Gift orders have a buyer and a recipient. Text them both when the parcel is out for delivery.",
      ]
    - [
        "a trip has a booker and a passenger, often different people. send them a reminder the night before",
        "a trip has a booker and a passenger. send them a reminder the night before, meaning whoever is travelling",
      ]
  unrelated: ["a ticket has a reporter and an assignee, draw that in the ER diagram"]
which.timeout:
  when: (increase|raise|bump|lower|reduce|change|set|extend|double|shorten) the (timeout|limit|ttl|interval|threshold|max) + (two|three|several|a few|multiple|separate) (\w+ )?(timeouts|limits|ttls|intervals|thresholds)|(connect*|read|idle|request|soft|warning|nginx|proxy|client) (timeout |limit |threshold |one )?and (an? |the |one )?(\w+ ){0,2}(timeout|limit|threshold)|(one|timeouts?|limits?) in .. and (one |another )?in
  speaks: both|all|each|every*|only|just|i mean|leave|stays?|whichever
  type: target
  wrong: 0.5
  cost: medium
  ask: There is more than one {setting|timeout|limit|interval|threshold} like that, so which should change?
  readings:
    The first one named: Only the first setting that the request names changes.
    The second one named: Only the second setting that the request names changes.
    All of them: All of the settings change.
  pairs:
    - [
        "bump the timeout to 60 seconds, the client has a connect timeout and a read timeout",
        "bump the read timeout to 60 seconds, the client's connect timeout is fine at five",
      ]
    - [
        "Raise the limit to 200. There's a soft limit and a hard limit in the quota config.",
        "Raise the limit to 200 for both. There's a soft limit and a hard limit in the quota config.",
      ]
    - [
        "lower the threshold to 70 percent on the disk monitor, it has two thresholds, warning and page",
        "lower the threshold to 70 percent on the disk monitor, just the warning of its two thresholds",
      ]
  unrelated: ["set the timeout in jest.config to 10 seconds"]
which.reference:
  when: make (them|these|the two|both|the \w+) (\w+ )?(match|consistent|the same|agree|look (the same|alike)|identical)(?= ;|$| please| again| since| because| before| as the)|(align|standardi(s|z)e|harmoni(s|z)e) (them|these|the two) + differ*|inconsistent|disagree|dont match|mismatch*|while|whereas|but the|one .. the other
  unless: database|db|crm|records|accounts|rows
  speaks: is (the )?(right|correct|newer|standard|reference)|follow*|go with|use the|like the|copy*|keep*|wins?|based on|design system|style guide|figma|(to|on|with) (the )?\w+ (one|version|style)
  type: target
  wrong: 0.5
  cost: medium
  ask: Which of the {two|pages|forms|buttons|endpoints|files|screens} is right, so that the other changes to match?
  readings:
    The first one named: The first one that the request names stays, and the other changes.
    The second one named: The second one that the request names stays, and the other changes.
  pairs:
    - [
        "the login form has rounded grey inputs but the signup form has square white ones, make them match",
        "the login form has rounded grey inputs but the signup form doesn't, make them match, login is right",
      ]
    - [
        "One endpoint says created_at while the other says createdAt. Make them consistent before the SDK ships.",
        "One endpoint says created_at while the other says createdAt. Make them consistent, go with camelCase.",
      ]
    - [
        "the node versions in the dockerfile and the ci workflow differ, can you align them",
        "the node versions in the dockerfile and the ci workflow differ, align them and keep the dockerfile's",
      ]
  unrelated: ["make the footer links match the header links"]
which.revert_point:
  when: (revert|roll ?back|go back|restore|(put|change|set) (\w+ ){1,3}back|reset) (\w+ ){0,4}(how it (was|used to be)|the way it was|(the |an? )(old|earlier|original|working|good) (version|state|design|one)|when it (worked|was working)|before it broke) + (several|many|a few|lots of|bunch of|\d+|three|four|five|dozen) (\w+ )?(commits|changes|releases|versions|redesigns|rewrites|times|deploys)
  speaks: commit [a-f\d]+|[a-f\d]{7,}|tag*|v\d+|version \d+|yesterday*|this morning|(mon|tues|wednes|thurs|fri)days?|last (commit|change|release|deploy)|before (the|we|you|my)|as of|bisect*
  type: target
  wrong: 0.5
  cost: high
  ask: How far back should the {code|page|file|design|config|service} go?
  readings:
    Undo the last change: Only the most recent change is undone.
    To the last release: It goes back to the last released version.
    To a point I'll name: It goes back to a commit or date that the user names.
  pairs:
    - [
        "put the pricing page back to how it was, we've had several redesigns and none of them convert",
        "put the pricing page back to how it was at tag v3.1, we've had several redesigns since",
      ]
    - [
        "Roll back the importer to a working version. There have been a dozen commits from three people.",
        "Roll back the importer to a working version, the one from Monday. There have been a dozen commits since.",
      ]
    - [
        "restore the nginx config to the way it was, I've edited it many times while debugging",
        "restore the nginx config to the way it was before my TLS experiment, I've edited it many times",
      ]
  unrelated: ["revert the last commit, it was pushed by mistake"]
which.upgrade_version:
  when: (upgrade|update|bump|move|bring) (\w+ ){1,4}(newer|more recent|modern|supported|current) (version|release|one)|(upgrade|update|modernize|modernise) (our |the )?(react|angular|vue|django|rails|laravel|spring|node|python|java|php|postgre*|net|ruby) + ancient|years|behind|end of life|eol|unsupported|stuck on|still on|very old|outdated
  speaks: to (\w+ )?v?\d+|latest|newest|lts|next (major|minor)|one major|patch|minor|same major|lowest|oldest supported
  type: target
  wrong: 0.45
  cost: high
  ask: Which version should {it|React|Angular|Django|Rails|Node|Python|Java|Postgres} move to?
  readings:
    The latest stable: It moves to the latest stable release.
    The next major only: It moves up by one major version.
    The long-term support one: It moves to the current long-term support release.
  pairs:
    - [
        "upgrade Django, we're still on 2.2 and the security scanner won't stop complaining",
        "upgrade Django to the current LTS, we're still on 2.2 and the scanner won't stop complaining",
      ]
    - [
        "Move the app to a supported version of Angular. It's four years behind and has about 200 components.",
        "Move the app to a newer version of Angular, one major for now. It's four years behind.",
      ]
    - [
        "our runtime is end of life so please update node across the lambdas and the build image",
        "our runtime is end of life so please update node to 22 across the lambdas and the build image",
      ]
  unrelated: ["update the readme to say which Python versions are supported"]
which.status_field:
  when: (by|show|display|set|update|change|return|include|export) (the |its |their )?status(?! code| bar| page) + (\w+ )status(es)? and (an? |the )?(\w+ ){1,2}status(es)?|(payment|order|review|approval|account) and (an? )?\w+ status(es)?|(two|three|several) (\w+ )?(statuses|status (fields|columns))
  speaks: both|all|each of|combin*|i mean|meaning|only|just|not the|deriv*
  type: target
  wrong: 0.5
  cost: medium
  ask: The {record|order|invoice|application|ticket|account} has more than one status, so which one is meant?
  readings:
    The first one named: The first status that the request names is used.
    The second one named: The second status that the request names is used.
    Both: Both statuses are used.
  pairs:
    - [
        "let staff filter the list by status, an order has a payment status and a fulfilment status",
        "let staff filter the list by fulfilment status, an order's payment status doesn't matter to the packers",
      ]
    - [
        "Show the status on each application card. We track a review status and an interview status.",
        "Show the status on each application card, both of them. We track a review status and an interview status.",
      ]
    - [
        "include the status in the partner export, accounts have two status columns since the billing rewrite",
        "include the status in the partner export, meaning billing_state, accounts have two status columns",
      ]
  unrelated: ["return the status code along with the body"]
which.validation_side:
  when: (add|needs?|implement|put|enforce) (some |an? )?(\w+ )?(validation|check|limit|restriction) + (form|front ?end|ui|client|react \w+) (\w+ ){0,4}(and|posts to|calls|talks to) (an? |the |our )?(\w+ )?(api|back ?end|server|endpoint)
  speaks: both|(client|server) side|(in|on|to) the (form|front ?end|ui|client|api|back ?end|server|endpoint|browser)(?! and)|inline|only|shared schema|422|400
  type: target
  wrong: 0.4
  cost: medium
  ask: Should the {rule|validation|check|limit} be enforced in the form, on the server or in both?
  readings:
    Both: The form checks it for quick feedback, and the server enforces it.
    Only the form: Only the form checks it.
    Only the server: Only the server checks it.
  pairs:
    - [
        "add validation so the end date is after the start date, it's a React form and an Express API",
        "add validation on the server so the end date is after the start date, it's a React form and an Express API",
      ]
    - [
        "We need a limit of five attachments. The ticket form posts to a Rails endpoint that partners use too.",
        "We need a limit of five attachments in both places. The ticket form posts to a Rails endpoint.",
      ]
    - [
        "enforce an age check of 18 at signup, the frontend and the backend are in separate folders here",
        "enforce an age check of 18 at signup, client side is enough, the frontend and the backend are separate",
      ]
  unrelated: ["the validation message is cut off on small screens"]
which.account:
  when: (create|make|set up|push|publish|upload|put|provision|register|spin up) + (personal|work|company|clients?|own) (\w+ ){0,2}and (an? |the |my |our )?(personal|work|company|clients?) (\w+ ){0,2}(accounts?|profiles?|orgs?|subscriptions?|one)|(two|three|several|multiple) (aws|gcp|azure|cloud|git ?hub|npm|stripe) (accounts|profiles|projects|subscriptions|orgs)
  speaks: (in|under|to|on|use|with|into) (the|my|our) (personal|work|company|clients?|default|sandbox|prod*|dev|shared)(?! (\w+ ){0,2}and)|both|each|all|only|i mean|profile (called|named)
  type: target
  wrong: 0.4
  cost: high
  ask: Which account should the {resource|repo|bucket|package|server|project} belong to?
  readings:
    The one active now: It goes in the account that is active now.
    The work or client one: It goes in the employer's or client's account.
    My personal one: It goes in the user's personal account.
  pairs:
    - [
        "create a repo for this and push it, gh is logged in to my personal and my work account",
        "create a repo for this under my personal account and push it, it's nothing to do with work",
      ]
    - [
        "Set up a bucket for the campaign videos. This laptop has three AWS profiles configured.",
        "Set up a bucket for the campaign videos in the client's account. This laptop has three AWS profiles.",
      ]
    - [
        "publish the package when the build is done, i have two npm accounts on this machine",
        "publish the package with the company login when the build is done, i have two npm accounts here",
      ]
  unrelated: ["how do I switch between my personal and work accounts in gh?"]
which.picture:
  when: (on|use|show|resize|crop|replace|compress|send|include|blur|watermark) (the|their|its) (image|picture|photo)(?! (gallery|upload|library|size|url)) + (cover|avatar|logo|banner|thumbnail|headshot|profile) (\w+ ){0,5}and (an? |the |several |some )?(\w+ )?(cover|avatar|logo|banner|thumbnail|gallery|scan)|(two|three|several) (kinds|types) of (images?|pictures?|photos?)
  speaks: both|all|each|every|only|just|i mean|meaning|not the|fall* back|whichever
  type: target
  wrong: 0.5
  cost: medium
  ask: There is more than one {image|picture|photo} for each, so which is meant?
  readings:
    The first one named: Only the first image that the request names is meant.
    Another one: One of the other images is meant.
    All of them: Every image is meant.
  pairs:
    - [
        "use the image in link previews, a shop has a logo and a cover photo in its settings",
        "use the cover photo in link previews, a shop's logo is too small for that",
      ]
    - [
        "Events have a banner, a thumbnail and a sponsor logo. Compress the image when it's uploaded.",
        "Events have a banner, a thumbnail and a sponsor logo. Compress the image on upload for all three.",
      ]
    - [
        "show their photo on the door tablet at check-in, members have an avatar and an ID scan",
        "show their photo on the door tablet at check-in, just the avatar, members have an avatar and an ID scan",
      ]
  unrelated: ["swap the logo and the banner in the header"]
