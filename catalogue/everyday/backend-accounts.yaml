# Accounts over their lifetime, and personal data.
departed_user.content:
  when: (delet*|remov*|offboard*|clos*|deactivat*) (an? |the |their |my |own ){0,3}(users?|members?|employees?|accounts?|teammates?|agents?|authors?)|(user|member|employee|agent|teammate)s? (leaves?|quits?|is (removed|deleted))|offboarding + posts?|comments?|tasks?|tickets?|documents?|docs|projects?|messages?|reviews?|files?|content|leads|dashboards?|threads?
  speaks: reassign*|transfer*|unassign*|keep*|stays?|remains?|cascad*|anonym*|deleted user|ghost|along with|(go|goes|move|moves) (to|with|too)|and (all )?(of )?their|as well|placeholder|hand* (over|to)
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: What should happen to the {content|posts|comments|tasks|tickets|documents|messages|reviews|projects} of the person who is removed?
  readings:
    Keep it, without them: A removed person's content stays, shown as belonging to a former user.
    Hand it to someone: A removed person's content is transferred to another member.
    Delete it too: A removed person's content is deleted with them.
  pairs:
    - [
        "managers need to remove an agent from the helpdesk, most have a few hundred tickets by now",
        "managers need to remove an agent from the helpdesk, and reassign the tickets to the team lead",
      ]
    - [
        "Add an action to delete a user on the forum. Some have years of posts and comments.",
        "Add an action to delete a user on the forum. Their posts stay up under the name Former member.",
      ]
    - [
        "write the offboarding job for when hr marks someone as gone, people own private dashboards in here",
        "write the offboarding job for when hr marks someone as gone, wipe their private dashboards as well",
      ]
  unrelated: ["Remove the unused avatar prop from the comments component."]
suspension.effect:
  when: (ban|bans|banning|suspend*|deactivat*|disabl*) (an? |the |abusive |bad |spam ){0,3}(users?|accounts?|members?|sellers?|people|players?|spammers?|drivers?|hosts?)|(user|account|seller) (suspensions?|bans?|deactivation)|(ban|suspend) (button|action|endpoint|feature)
  unless: failed (logins?|attempts)|service account|$bug
  speaks: (cant|cannot|can still|can no longer|block*|stop*|prevent*|no) .. (log*|sign*|post*|comment*|sell*|read*|messag*)|read only|hid*|shadow*|visible|stays? up|means?|take* down|revok*
  type: terminology
  wrong: 0.5
  cost: medium
  ask: What should being {suspended|banned|deactivated|disabled} do to the {user|seller|member|player|account}?
  readings:
    Block signing in: A suspended person cannot sign in, and their content stays visible.
    Block and hide content: A suspended person cannot sign in, and their content is hidden.
    Make it read-only: A suspended person can sign in and read, but cannot create or change anything.
  pairs:
    - [
        "moderators need a way to ban users, put it on the report review screen with a reason box",
        "moderators need a way to ban users, which blocks their login and hides all they've posted",
      ]
    - [
        "Add an endpoint to suspend a seller. Trust and safety will call it from Retool.",
        "Add an endpoint to suspend a seller. They get read-only access so they can fetch tax forms.",
      ]
    - [
        "we want account deactivation in the admin api, there's a status enum to extend",
        "we want account deactivation in the admin api, they can't sign in but their articles stay up",
      ]
  unrelated: ["Count how many accounts were suspended in March for the transparency report."]
blocking.effect:
  when: block* (an? |other |another |each ){0,3}(users?|people|person|someone|members?|other|players?|profiles?)|(user|member) blocking|block (feature|button) + let|allow|add|implement|build|need|want|able
  unless: admins?|moderators?|ips?|country|bots?|from (access|upload|log|sign)*
  speaks: both (ways|directions)|mutual*|one way|neither|hid*|invisible|(cant|cannot|no longer|stop*|prevent*) .. (see|messag*|dm*|contact*|view*|follow*)|mute|only (stops?|affects?)|means?
  type: terminology
  wrong: 0.5
  cost: medium
  ask: When one {user|member|player|person} blocks another, what should that stop?
  readings:
    Only contact: A blocked person cannot message the blocker, and both can still see each other's content.
    Seeing each other at all: Neither person can see or contact the other.
    Only the blocker's view: The blocker no longer sees the other person, who notices no change.
  pairs:
    - [
        "let people block other users, the app store reviewer said we must have it before release",
        "let people block other users, after that neither one appears anywhere for the other",
      ]
    - [
        "Implement user blocking in the marketplace backend. We have profiles, listings and chat.",
        "Implement user blocking in the marketplace backend. It only stops chat, listings are unaffected.",
      ]
    - [
        "players should be able to block someone from the match summary, new table is fine",
        "players should be able to block someone, one way, so I just stop seeing their chat",
      ]
  unrelated: ["Wrap the user lookup in a try block and log the failure."]
account_merge.survivor:
  when: (merg*|combin*|consolidat*) (\w+ ){0,2}(accounts|users|profiles|customers|contacts|patients|members|organi(s|z)ations)
  unless: dataframe|csv|pandas|tables|spreadsheet|lists?|branch|files
  speaks: wins?|primary|surviv*|keep*|older|oldest|newer|newest|most recent*|master|picks?|choos*|prefer*|precedence|target|fill* .. (blanks?|gaps|empty)
  type: comparison_rules
  wrong: 0.5
  cost: high
  ask: When the two {accounts|profiles|contacts|customers|patients} being merged disagree on a field, whose value is kept?
  readings:
    The older record's: The older record survives a merge, and the newer one only fills its blanks.
    The most recently updated: In a merge, each field takes the value from the most recently updated record.
    Whoever merges chooses: The person who merges the records chooses each conflicting value.
  pairs:
    - [
        "support needs a tool to merge two accounts, people sign up twice with work and home addresses",
        "support needs a tool to merge two accounts, the older one survives and gets the other's orders",
      ]
    - [
        "Add an API to merge duplicate contacts in the CRM. Notes and deals should move across.",
        "Add an API to merge duplicate contacts in the CRM. The caller picks a value for each clash.",
      ]
    - [
        "reception wants to combine patient profiles that were entered twice, it's about 900 of them",
        "reception wants to combine patient profiles that were entered twice, most recently edited details win",
      ]
  unrelated: ["Merge the accounts branch into main once the checks are green."]
profile_name.which:
  when: (display|full|real|legal|profile) name + user ?name|handle|nickname|login name|slug + (chang*|edit*|updat*|show*|lock*|hid*|search*|limit*|moderat*|use) (\w+ ){0,2}(their|the|my|your|users|peoples|by) names?
  speaks: both|(chang*|edit*|updat*|show*|lock*|hid*|use) (only |just )?(their|the|my) ((display|full|real|legal) name|user ?name|handle|nickname)|i mean|meaning|only|not the
  type: target
  wrong: 0.45
  cost: medium
  ask: Which name is meant, the {display|full|real|legal} name or the {username|handle|nickname}?
  readings:
    The display name: The change applies to the name that is shown on the profile.
    The username: The change applies to the unique username or handle.
    Both: The change applies to the display name and the username.
  pairs:
    - [
        "accounts have a username and a full name. add an endpoint so people can edit their name",
        "accounts have a username and a full name. add an endpoint so people can edit their name, full name only",
      ]
    - [
        "Lock the name once a seller is verified. Sellers have a legal name and a public handle.",
        "Lock the name once a seller is verified, both the legal name and the public handle.",
      ]
    - [
        "include the reviewer in the api and show their name, we store real name and nickname",
        "include the reviewer in the api and show their nickname, never the real name we store",
      ]
  unrelated: ["Add the display name and username columns to the users CSV fixture."]
slug_change.old_address:
  when: (chang*|renam*|edit*|updat*|customi(s|z)*) (\w+ ){0,3}(user ?names?|handles?|slugs?|subdomains?|vanity urls?) + let|allow|able|can|add|support + urls?|links?|profiles?|public|pages?|subdomains?|slugs?
  speaks: redirect*|301|308|old (one|name|handle|slug|url|link|username|subdomain|address)s?|reserv*|releas*|free* up|alias*|404|history|previous
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: After the {name|username|handle|slug|subdomain} changes, what should links to the old one do?
  readings:
    Stop working: The old name stops working and becomes free for others to take.
    Redirect: The old name stays reserved and redirects to the new one.
  pairs:
    - [
        "let creators change their username, it's also the path of their public page",
        "let creators change their username, and 301 the previous public page to the new one",
      ]
    - [
        "Allow editors to edit the slug of a published article. It's a Strapi backend.",
        "Allow editors to edit the slug of a published article. The former address can just 404.",
      ]
    - [
        "customers should be able to rename their subdomain after a rebrand, from org settings",
        "customers should be able to rename their subdomain, with the old one kept as an alias",
      ]
  unrelated: ["Rename the slug helper file so it matches the others in utils."]
presence.meaning:
  when: (whos|who is|who are|users?|members?|agents?|friends?|people|contacts?|drivers?) (is |are |currently ){0,3}online|online (status|indicator|dot|badge|users|members|agents|count|now)|presence (indicator|tracking|status|system|api)
  unless: shop|store|payments?|order*|offline mode|sensor
  speaks: connect*|heartbeat*|last (\d+|few|five|two|minute)|within|idle|active in|interact*|open (tab|socket)|toggle*|manual*|set* (it )?themselves|means?|meaning
  type: terminology
  wrong: 0.45
  cost: medium
  ask: When does a {person|user|member|friend|driver|player} count as online?
  readings:
    While the app is open: A person is online while their app has an open connection.
    When recently active: A person is online when they did something in the last few minutes.
    When they say so: A person is online when they have set their status to online.
  pairs:
    - [
        "add an endpoint listing which agents are online so new chats can be routed to them",
        "add an endpoint listing which agents are online, going by the availability toggle they set",
      ]
    - [
        "Show how many members are online on the forum's front page. It's plain Rails.",
        "Show how many members are online on the forum, meaning a request in the last 5 minutes.",
      ]
    - [
        "we want online status for friends in the launcher, backend is elixir with redis",
        "we want online status for friends in the launcher, green whenever their websocket is connected",
      ]
  unrelated: ["Is the online help for members still hosted on the old domain?"]
erasure.reach:
  when: gdpr|ccpa|right to (be forgotten|erasure)|(privacy|erasure|deletion) requests?|forget me|(delet*|eras*|wip*|purg*) .. (users?|customers?|persons?|their|someones) (personal )?data + delet*|eras*|wip*|purg*|forg*
  unless: cookie|banner|export*
  speaks: only|everywhere|every (system|store|copy)|all (three|four|systems|stores|of them|copies)|(including|also|plus|and from) .. (backups?|warehouse|analytics|logs|third|vendors?|crm|s3|index)|too|as well|leave|another team|out of scope|age out
  type: scope
  wrong: 0.5
  cost: high
  ask: Which systems must the {person|user|customer|patient}'s data be erased from?
  readings:
    The main database: Personal data is erased from the main database only.
    All our own stores: Personal data is erased from the database, files, search and analytics.
    Outside services too: Personal data is erased from our own stores and from outside services that hold it.
  pairs:
    - [
        "build the gdpr erasure job, takes a customer id. we use postgres, s3, mixpanel and intercom",
        "build the gdpr erasure job, takes a customer id and covers all four, postgres, s3, mixpanel and intercom",
      ]
    - [
        "We got our first right to be forgotten request. Write a command that handles it.",
        "We got our first right to be forgotten request. Write a command for the main database only.",
      ]
    - [
        "add an admin action to wipe a user's data, bits of it end up in elastic and the warehouse",
        "add an admin action to wipe a user's data from mysql, and from elastic and the warehouse too",
      ]
  unrelated: ["Link the GDPR policy from the account deletion page."]
personal_data.unstored_yet_used:
  when: (never|not|dont|no|without|cant|mustnt) (\w+ )?(stor*|keep*|sav*|retain*|collect*|record*) .. (emails?|personal|pii|phones?|identit*|identif*|ips?|names?|who|user ids?|addresses)|(fully|completely|totally|truly|strictly) anonymous + remind*|follow* up|(email|text|contact|notify|message) (them|people|those|respondents|the)|(one|once) (\w+ )?(per|each) (person|user|employee)|(vote|answer|submit|respond) (only )?once|returning|who (hasnt|has not|didnt)|edit their
  speaks: hash*|token*|temporar*|for \d+|opt* in|consent*|separate*|unlink*|except|cookie|everyone|honou?r system|then delet*
  type: contradiction
  wrong: 0.5
  cost: high
  ask: That needs some way to recognize or reach {people|users|guests|respondents|employees|visitors}, so may anything identifying be stored?
  readings:
    Yes, the minimum, apart: The least identifying data that the feature needs is stored, apart from the rest.
    No, drop that feature: Nothing identifying is stored, and the feature that needs it is left out.
  pairs:
    - [
        "the staff survey has to be completely anonymous, and send a reminder to anyone who hasn't answered",
        "the staff survey has to be completely anonymous, so send the reminder to everyone whether they answered or not",
      ]
    - [
        "Don't store phone numbers for walk-in customers. Text them a week later asking for a review.",
        "Don't store phone numbers for walk-ins beyond a week. With their consent, text them once for a review.",
      ]
    - [
        "poll must not record who voted or any ips, and enforce one vote per person",
        "poll must not record who voted for what, enforce one vote per person with a separate turnout list",
      ]
  unrelated: ["Add a line to the privacy page saying that we never store IP addresses."]
encryption.against_whom:
  when: encrypt* + ssns?|social security|pii|personal (data|details|info*)|sensitive|(account|passport|tax|card|id) numbers?|ibans?|medical|health|patient|notes|messages|tokens|columns?|fields? + database|db|tables?|columns?|stor*|sav*|at rest|postgres*|mysql|mongo*
  unless: backups?|ebs|volumes?|tls|https|in transit|passwords?|$bug
  speaks: (column|field|app|application|disk|storage) level|in the (app|application)|end to end|e2ee?|client side|tde|pgcrypto|kms|vault|aes|fernet|envelope|dbas?|even we|disk|before (it|they|insert|writ|sav)*|deterministic
  type: terminology
  wrong: 0.4
  cost: high
  ask: Who must be unable to read the encrypted {data|messages|notes|numbers|tokens|fields}?
  readings:
    Anyone with database access: The application encrypts the values, so the database holds only ciphertext.
    Someone with the disk: The storage is encrypted, and queries see the values as usual.
    Even our own servers: The values are encrypted end to end, and only users hold the keys.
  pairs:
    - [
        "encrypt the therapy session notes we store, a customer's security questionnaire asks about it",
        "encrypt the therapy session notes we store end to end, even we shouldn't be able to read them",
      ]
    - [
        "Passport numbers in the travellers table need to be encrypted. We're on Rails 7 and RDS.",
        "Passport numbers in the travellers table need to be encrypted in the app, with a KMS key.",
      ]
    - [
        "legal says patient data in the db has to be encrypted, can you take care of it",
        "legal says patient data in the db has to be encrypted, disk level satisfies them",
      ]
  unrelated: ["Which columns in the database are encrypted today?"]
personal_export.contents:
  when: (download|export|copy of|takeout) .. (their|my|your|a users|a customers) (own |personal )?data|(subject access|data access|dsar|portability) requests?|data (takeout|portability)|gdpr (data )?export
  speaks: only|just|includ*|exclud*|everything|(profile|orders|posts|messages|uploads)( \w+)? and|internal notes|logs|what they (entered|gave|created|wrote)|all we hold|as well|too
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the {export|download|copy} hold only what the {person|user|customer} entered, or everything recorded about them?
  readings:
    What they entered: The export holds the profile and content that the person provided.
    Everything about them: The export also holds activity records, derived data and staff notes about the person.
  pairs:
    - [
        "let users download their data as json from the privacy page, emailed link is fine",
        "let users download their data as json from the privacy page, just what they wrote themselves",
      ]
    - [
        "Automate subject access requests. Support currently puts a ZIP together by hand each time.",
        "Automate subject access requests as a ZIP of all we hold, with staff notes and login records.",
      ]
    - [
        "need a gdpr export in json for the dating app, takes a member id",
        "need a gdpr export in json for the dating app, including the scores we compute on them",
      ]
  unrelated: ["How many subject access requests came in last year?"]
