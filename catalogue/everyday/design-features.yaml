# Features that a request names without saying what they do.
auth.method:
  when: (add|implement|set up|setup|need|needs|want|build) (user |some |an? |proper |simple )?(auth|authentication|log ?in|sign ?in|user accounts)(?= to| for| on| so| system| flow| before| and (sign ?up|registration)| ;|$)|(put|lock|hide) .. behind (a )?(log ?in|auth*)|(require|make) (users|people|visitors) (to )?(log|sign) ?in
  speaks: oauth*|google|git ?hub|microsoft|apple|passwords?|passwordless|jwt|tokens?|sso|saml|ldap|magic|otp|one time|api keys?|sessions?|clerk|auth0|okta|cognito|keycloak|devise|supabase|firebase|basic|oidc|passkeys?|(existing|same) (auth*|log ?in|middleware)
  type: design
  wrong: 0.5
  cost: high
  ask: How should {people|users|customers|staff|members} sign in?
  readings:
    Email and password: People sign in with an email address and a password.
    An outside account: People sign in with an outside account, through OAuth.
    An API key: Callers send an API key.
  pairs:
    - ["add authentication to the app", "add authentication to the app with Google OAuth"]
    - [
        "put the reports behind a login, right now anybody who knows the address can read them",
        "put the reports behind a login with email and password, I'll create the few accounts myself",
      ]
    - [
        "We need authentication for the inventory service before it leaves the office network. Protect every route except health, answer 401 with a JSON body, record who made each change and cover it with tests.",
        "We need authentication for the inventory service, an API key in a header for each caller. Protect every route except health, answer 401 with a JSON body and record who made each change.",
      ]
  unrelated: ["make the login button the same width as the fields"]
button.action:
  when: (add|create|put|place|want|need|like) (an? |another )(new )?((?!the )\w+ ){0,2}(button|menu item|menu entry|toolbar action) + (called|named|labell?ed|titled|call it|name it|label it)
  unless: (called|named|labell?ed|titled) (save|cancel|close|back|next|ok|submit|delete|edit|copy|print|log ?out|sign|download|export|refresh|reset|home|help|undo|search|share)|component
  speaks: click*|press*|tap*|(that|which|it|to|should|will) (opens?|runs?|starts?|shows?|sends?|calls?|saves?|takes?|go|goes|clears?|toggles?|copies|creates?|marks?|links?|navigates?|triggers?|sets?|removes?|fills?|moves?|sorts?|does)|opens|links? to|handler|wired?|no ?op|nothing|placeholder|disabled|for now|later
  type: design
  wrong: 0.65
  cost: medium
  ask: What should the new {button|menu item|menu entry} do when it is clicked?
  readings:
    Nothing yet: It is only placed for now, and clicking it does nothing.
    What its name suggests: It does what its name suggests, as the assistant reads it.
    Something I'll describe: It does something that the user will describe.
  pairs:
    - ["add a button called Smart Fill", "add a button called Smart Fill, no action yet, placeholder"]
    - [
        "put a new menu item named Quick Close under Accounts, just below Reconcile, with the lightning icon",
        "put a new menu item named Quick Close under Accounts that marks every balanced period as closed",
      ]
    - [
        "On the playlist screen I want another button, to the left of Shuffle. Call it Magic Mix. Same height, corner radius and font as its neighbours, with eight pixels between them, and the purple accent from the theme.",
        "On the playlist screen I want another button, to the left of Shuffle. Call it Magic Mix. Same height and font as its neighbours. Tapping it reorders the tracks by tempo, slowest first.",
      ]
  unrelated: ["add a button labelled Cancel next to Save"]
page.content:
  when: (add|create|make|build|want|need) (an? |another )(new )?(page|tab|screen|section|view) (\w+ ){0,5}(called|named|titled)|(add|create|make|build) an? (new )?(resources|insights|explore|discover|tools|activity|hub|workspace|library|community) (page|tab|screen)
  unless: sql|database|spreadsheet|workbook|readme|docs?|markdown|wiki|changelog|screenshot|mockup|figma
  speaks: with (an?|the|\d+|two|three|links)|show*|list*|display*|contain*|where|(that|which) \w+s|ha(s|ve)|holds?|form|table|cards?|rows?|grid|chart|empty|blank|placeholder|coming soon|stub|for now|later|content|copy of|like the
  type: design
  wrong: 0.65
  cost: medium
  ask: What should be on the new {page|tab|screen|section}?
  readings:
    Only a heading for now: It holds only a heading for now.
    A first draft: It holds a first draft of what its name suggests.
    Content I'll describe: It holds content that the user will describe.
  pairs:
    - ["add an Insights tab", "add an empty Insights tab"]
    - [
        "can you create a new page called Partners and link it in the footer, just after Careers",
        "can you create a new page called Partners showing the six logos in assets/partners, linked in the footer",
      ]
    - [
        "I want another screen in the app named Journey. It goes third in the bottom bar, uses the compass icon, keeps the usual header and is only for signed-in members. Register the route and the deep link too.",
        "I want another screen in the app named Journey, listing the member's finished workouts by month. It goes third in the bottom bar, uses the compass icon and is only for signed-in members.",
      ]
  unrelated: ["add a section called Troubleshooting to the readme"]
module.operations:
  when: (build|create|develop|implement|add|write|start|start on|begin|do|need) (the |an? |our |my )((?!to |the |in |of )\w+ ){0,2}((orders?|customers?|suppliers?|vendors?|employees?|students?|patients?|inventory|invoices?|coupons?|members?|contracts?|assets?|bookings?|courses?|products?|users?|staff|fleet) (module|management))
  unless: terraform|ansible|import*|tests?|docs
  speaks: crud|list*|view*|brows*|search*|edit*|updat*|delet*|cancel*|refund*|approv*|deactivat*|invit*|assign*|read only|(can|able to) \w+|(same|like|as) (as )?the \w+ (module|one)|spec|prd|requirements?|described|endpoints?
  type: design
  wrong: 0.55
  cost: high
  ask: What should people be able to do with {the records|orders|customers|suppliers|employees|invoices|bookings|products} in this module?
  readings:
    List, add, edit and delete: The module lets people list, add, edit and delete its records.
    Only look them up: The module only lists its records and shows their details.
    A workflow with statuses: The module moves its records through steps such as approval or cancellation.
  pairs:
    - ["now build the suppliers module", "now build the suppliers module, plain CRUD"]
    - [
        "login is done and merged, so let's start on the contracts module next, it goes in the left menu",
        "let's start on the contracts module next, sales submit one and legal approve or reject it",
      ]
    - [
        "Implement the employee management part of the portal. Use the same folder layout as before, Element Plus components, Pinia for state and the shared request helper. Labels go in the locale files, and don't touch the login code.",
        "Implement the employee management part of the portal, only a searchable list and a detail view. Use Element Plus components, Pinia for state and the shared request helper. Don't touch the login code.",
      ]
  unrelated: ["the orders module has a circular import with billing"]
admin.abilities:
  when: (build|create|add|make|need|want|set up) (me |us )?an? ((?!the |to )\w+ )?(admin (panel|area|page|section|portal|interface|console|ui|site)|back ?office)
  speaks: manag*|edit*|delet*|ban*|suspend*|approv*|moderat*|refund*|view*|list*|see|show*|search*|look up|upload*|crud|read only|where|(can|able to) \w+|stats|empty|placeholder|shell|django admin|for (the )?(users|orders|products|posts)
  type: design
  wrong: 0.55
  cost: high
  ask: What should admins mainly do in the {admin area|admin panel|admin page|back office}?
  readings:
    Manage users: Admins manage user accounts and their access.
    Edit content and records: Admins add, edit and remove the app's content and records.
    Only watch activity: Admins only look at activity and figures.
  pairs:
    - ["we need an admin panel", "we need an admin panel to suspend users"]
    - [
        "add an admin area to the marketplace, I'm tired of opening psql every time something comes up",
        "add an admin area to the marketplace where I can edit listings and categories without opening psql",
      ]
    - [
        "Create a back office for the delivery app under /staff. Only the staff role gets in, it uses shadcn with a collapsible sidebar, has its own layout and stays out of the customer bundle. Desktop only is fine.",
        "Create a back office for the delivery app under /staff, a read only view of today's drops and delays. Only the staff role gets in, it uses shadcn and stays out of the customer bundle.",
      ]
  unrelated: ["the admin panel takes ten seconds to load"]
settings.contents:
  when: (add|create|build|make|need|needs|want) an? (new |simple |basic |user |proper )?(settings|preferences|options) (page|screen|menu|panel|dialog|window|tab)
  speaks: with|where|contain*|to (change|set|choose|pick|edit|turn)|lets?|toggles?|theme|dark|language|volume|notifications?|password|e ?mail|units|time ?zone|profile|api key|config*|empty|blank|placeholder|for now|screenshot|figma
  type: design
  wrong: 0.55
  cost: medium
  ask: Which settings belong on the {page|screen|menu|panel|dialog}?
  readings:
    Appearance and behaviour: It holds preferences for how the app looks and behaves.
    Account details: It holds account details such as name, email and password.
    None yet: It is an empty frame for now.
  pairs:
    - ["add a settings page", "add a settings page for theme and language"]
    - [
        "the app needs a preferences screen, reachable from the gear at the top right like everyone expects",
        "the app needs a preferences screen where people change their name and password, reachable from the gear",
      ]
    - [
        "Create a settings dialog for the editor. Open it from the File menu and on Ctrl+comma, make it modal, remember its size, and give it Apply and Cancel. Follow the look of the About box. We're on PySide6.",
        "Create a settings dialog for the editor, empty for now as the options come later. Open it from the File menu and on Ctrl+comma, make it modal and give it Apply and Cancel. We're on PySide6.",
      ]
  unrelated: ["the settings page scrolls sideways on my phone"]
chat.parties:
  when: (add|build|implement|create|need|want) (an? |some )?(in app |real ?time |simple )?(chat|messaging)(?= to| for| in| on| feature| system| function*| ;|$)
  unless: kafka|rabbit*|queue|broker|pub ?sub
  speaks: between|each other|one (to|on) one|1 (to |on )?1|direct|dms?|private|group|rooms?|channels?|lobby|support|agents?|staff|ai|llm|gpt*|claude|bot|assistant|(talk|write)* (to|with)|chat* with|intercom|crisp
  type: design
  wrong: 0.5
  cost: high
  ask: Who will {people|users|customers|members|players|students} be chatting with?
  readings:
    Each other: People send messages to each other.
    Our staff: People send messages to the team behind the product.
    An AI assistant: People chat with an AI assistant.
  pairs:
    - ["add chat to the app", "add chat between buyers and sellers"]
    - [
        "I'd like to add a chat feature to the tutoring site, parents have mentioned it a few times",
        "I'd like to add a chat feature to the tutoring site so parents can reach our office staff",
      ]
    - [
        "Implement messaging in the fitness app. A thread view with timestamps, typing indicator, unread badge, image attachments and history that loads as you scroll up. Use the Socket.IO server we already run.",
        "Implement messaging in the fitness app, where members talk to an AI coach. A thread view with timestamps, typing indicator and history that loads as you scroll up. Use the Socket.IO server we already run.",
      ]
  unrelated: ["the chat window jumps to the top when an image loads"]
roles.set:
  when: (add|implement|set up|introduce|build|need|want) (some |user |proper |basic )?(roles|rbac|role based (access|permissions|auth*)|access (control|levels)|permissions? (system|levels))
  unless: aria|iam|aws|ansible|kubernetes|k8s|discord|postgres roles|cors
  speaks: admins?|owners?|editors?|viewers?|managers?|moderators?|guests?|teachers?|staff|super ?users?|read only|custom roles|configurable|define|matrix|per (project|resource|document)|spec|prd
  type: design
  wrong: 0.5
  cost: high
  ask: Which roles should the {app|portal|system|site|API} have?
  readings:
    Admin and ordinary user: There are two roles, admin and ordinary user.
    Owner, editor and viewer: There are three roles, owner, editor and viewer.
    Roles that admins define: Admins define their own roles from a list of permissions.
  pairs:
    - ["add user roles", "add user roles, admin and member"]
    - [
        "we need access control in the portal now that the team has grown, everybody can do everything today",
        "we need access control in the portal, with owners, editors who change content and viewers who can't",
      ]
    - [
        "Implement RBAC across the API. Check it in one middleware, return 403 with a reason, hide forbidden actions in the UI, cache the lookups and migrate the current accounts. Add a test for every protected route.",
        "Implement RBAC across the API, with custom roles that each customer builds from a permission list. Check it in one middleware, return 403 with a reason and add a test for every protected route.",
      ]
  unrelated: ["add roles and aria labels to the dropdown"]
signup.access:
  when: (add|build|implement|create|need|want) (an? |the )?(user )?(sign ?up|registration|register) + internal|intranet|staff|employees?|company|clinic|school|clubs?|private|beta|wholesale|portal
  unless: newsletter|event|service worker|button|link
  speaks: anyone|anybody|open to|public*|self serv*|invit*|approv*|allow ?list|white ?list|domain|codes?|admins? (creates?|adds?)|wait ?list|only (people|those|staff|emails?|addresses)|roster
  type: design
  wrong: 0.5
  cost: high
  ask: Who may create an account on the {site|portal|app|intranet}?
  readings:
    Anyone: Anyone can create an account.
    Only invited people: Only people who were invited can create an account.
    Anyone, after approval: Anyone can apply, and an admin approves each account.
  pairs:
    - ["add signup to the staff portal", "add invite-only signup to the staff portal"]
    - [
        "the wholesale site needs me to build a registration page, with company name and VAT number",
        "build a registration page for the wholesale site, accounts stay locked until one of us approves them",
      ]
    - [
        "Implement user registration for the sailing club's site. Name, email and password with a strength meter, a confirmation mail, friendly validation messages and a redirect to the moorings page afterwards. Use Laravel Breeze.",
        "Implement user registration for the sailing club's site, open to anyone. Name, email and password with a strength meter, a confirmation mail and a redirect to the moorings page afterwards. Use Laravel Breeze.",
      ]
  unrelated: ["add a signup link to the club's footer"]
second_factor.method:
  when: (add|implement|enable|set up|support|need|want|require|offer) (\w+ )?(2 ?fa|mfa|(two|2|multi) ?(factor|step))
  unless: (two|2|multi) ?step (form|wizard|process|checkout|flow|build)
  speaks: totp|authenticator|authy|qr|sms|text*|e ?mail* (an? |the )?codes?|(by|via|over) e ?mail|passkeys?|web ?authn|fido*|yubikey|(hardware|security) keys?|push|duo|okta|auth0|clerk|cognito
  type: design
  wrong: 0.35
  cost: high
  ask: What should the second factor be for {users|admins|staff|customers}?
  readings:
    An authenticator app: The second factor is a code from an authenticator app.
    A texted or emailed code: The second factor is a code sent by text message or email.
    A passkey or security key: The second factor is a passkey or a hardware security key.
  pairs:
    - ["add 2FA to login", "add TOTP 2FA to login"]
    - [
        "our insurer says we need two-factor for all staff by March, most of them aren't technical at all",
        "our insurer says we need two-factor for all staff by March, send a six digit code by SMS",
      ]
    - [
        "Implement MFA for admin accounts. Enrolment lives on the security page, there are ten recovery codes, a device can be trusted for thirty days and every change is written to the audit log. It's ASP.NET Core.",
        "Implement MFA for admin accounts with WebAuthn security keys. Enrolment lives on the security page, there are ten recovery codes and every change is written to the audit log. It's ASP.NET Core.",
      ]
  unrelated: ["I lost my 2FA device, how do I get back into npm?"]
mode.effect:
  when: (add|implement|build|create|need|needs|want) an? (new )?(focus|zen|kids?|child|guest|demo|expert|advanced|simple|pro|easy|hard|safe|privacy|private|party|presentation|kiosk|vacation|holiday|eco|turbo|practice|training) mode
  speaks: (that|which) (\w+s|should|will)|it (should|will)|where|hid(e|es|ing)|disabl*|block*|paus*|lock*|mut(e|es)|skip*|unlock*|double*|(more|fewer|less|no|only|without) \w+|means?|meaning|so that|in which|sample data|full ?screen|placeholder
  type: design
  wrong: 0.6
  cost: medium
  ask: What should change while {the mode|focus mode|kids mode|guest mode|demo mode|hard mode|expert mode} is on?
  readings:
    What is shown: The mode changes only what is shown on screen.
    What people may do: The mode limits or unlocks what people may do.
    The rules or data: The mode changes the rules or the data that the app works with.
  pairs:
    - ["add a focus mode", "add a focus mode that hides the sidebar"]
    - [
        "sales want a demo mode in the app before the trade fair, with a switch in the account menu",
        "sales want a demo mode in the app where everything runs on made-up customers and is never saved",
      ]
    - [
        "Implement a kids mode for the video app. The switch sits on the profile screen, it's remembered for each profile, a small balloon shows in the header while active, and leaving it asks for the parent's PIN.",
        "Implement a kids mode for the video app, blocking purchases and anything rated above PG. The switch sits on the profile screen, it's remembered for each profile, and leaving it asks for the parent's PIN.",
      ]
  unrelated: ["add a dark mode toggle to the header"]
ai_feature.purpose:
  when: (add|integrate|put|bring|build|need|want) (some |an? )?(ai|llm|chat ?gpt|gpt|machine learning|ml)( (features?|capabilit*|integration|support|stuff|functionality))?(?= to| into| in| ;|$)|make .. (ai powered|smarter with ai)
  unless: enem*|npcs?|opponent|game|gitignore|list|glossary
  speaks: summar*|classif*|categori*|generat*|extract*|draft*|rewrit*|translat*|tag*|suggest*|recommend*|answer*|chat(?! gpt)|chatbot|search*|predict*|forecast*|detect*|autocomplet*|transcrib*|explain*|writ(e|es|ing)|so (that|it|users|people)
  type: design
  wrong: 0.65
  cost: high
  ask: What should the AI do for people using the {app|site|product|tool|editor}?
  readings:
    Answer questions in a chat: The AI answers people's questions in a chat.
    Write or summarize text: The AI drafts or summarizes text for people.
    Sort and suggest: The AI categorizes items and makes suggestions.
  pairs:
    - ["add AI to the notes app", "add AI to the notes app to summarize pages"]
    - [
        "investors keep asking, so we need some AI features in the expenses product by the next board meeting",
        "we need some AI features in the expenses product, namely guessing and suggesting each receipt's category",
      ]
    - [
        "Integrate ChatGPT into our project tool. Keep the key on the server, stream the output, cap the spend for each workspace, hide it behind a flag and use a sparkle icon wherever it appears.",
        "Integrate ChatGPT into our project tool as a side chat that answers questions about the open project. Keep the key on the server, stream the output and cap the spend for each workspace.",
      ]
  unrelated: ["add AI to the list of abbreviations in the glossary"]
gamification.kind:
  when: gamif*|(add|build|implement|need|want) (an? |some )?(rewards?|loyalty|incentive) (system|program*|scheme|feature)
  unless: remove|reinforcement|rl|agent
  speaks: points?|xp|levels?|badges?|achievements?|streaks?|leaderboards?|rank*|stamps?|tiers?|coins?|credits?|discounts?|cash ?back|vouchers?|free \w+|quests?|challenges?
  type: design
  wrong: 0.55
  cost: medium
  ask: What should {people|users|customers|students|members} earn?
  readings:
    Points and levels: People earn points that raise their level or rank.
    Badges and streaks: People earn badges and keep up streaks.
    Discounts or free items: People earn rewards with a money value, such as discounts.
  pairs:
    - ["gamify the learning app", "gamify the learning app with daily streaks"]
    - [
        "we want a loyalty program in the coffee shop's app, the place across the road just launched one",
        "we want a loyalty program in the coffee shop's app, nine stamps and the tenth drink is free",
      ]
    - [
        "Add some gamification to the volunteer portal. It should feel friendly rather than competitive, appear on the profile and home pages, be possible to opt out of, and count past shifts too. Keep the logic in one service.",
        "Add some gamification to the volunteer portal, with XP for each shift and ten levels. It should appear on the profile and home pages, be possible to opt out of, and count past shifts too.",
      ]
  unrelated: ["remove the gamification paragraph from the landing page"]
collaboration.kind:
  when: (add|implement|support|need|want|build) (\w+ )?(collaboration|collaborative (editing|features?))|make .. collaborative|(people|users|teammates|members) (can |to |should be able to )?(collaborate|work together) on
  speaks: real ?time|live|simultaneous*|at (the same time|once)|cursors?|crdt|yjs|automerge|live ?blocks|google docs|figma|lock*|take turns|one at a time|check ?out|comments?|suggest*|async*|refresh*
  type: design
  wrong: 0.5
  cost: high
  ask: Must people see each other's edits to the {document|board|note|project|diagram|list} live, or is shared access enough?
  readings:
    Shared access is enough: Several people can open and edit the same item, and see changes when they reload.
    Live editing together: Several people edit the same item at once and see each other's changes live.
  pairs:
    - ["make the whiteboard collaborative", "make the whiteboard collaborative with live cursors"]
    - [
        "teammates should be able to collaborate on a proposal, today only its author can open it",
        "teammates should be able to collaborate on a proposal, one at a time is fine, today only its author can",
      ]
    - [
        "Add collaboration to the diagram editor. Owners pick who has access, avatars appear in the header, the history says who changed what, and removing someone takes effect right away. The back end is Node with Postgres.",
        "Add collaboration to the diagram editor with Yjs, so several people draw at once. Owners pick who has access, avatars appear in the header and the history says who changed what.",
      ]
  unrelated: ["add a paragraph about collaboration to the contributing guide"]
monetization.model:
  when: moneti(s|z)(e|ation)|(add|build|implement|introduce|need|want) an? (paywall|(paid|premium|pro) (tier|plan|version))|(start|begin) charging
  unless: how (do|can|could|should)|ideas?|strateg*
  speaks: subscri*|monthly|yearly|annual*|(a|per) (month|year|seat|use|user)|recurring|one (time|off)|once|lifetime|ads?|ad ?mob|ad ?sense|credits?|usage based|metered|donat*|commission|affiliate
  type: design
  wrong: 0.4
  cost: high
  ask: How should {people|users|customers|readers|players} pay?
  readings:
    A subscription: People pay a recurring subscription.
    A one-time purchase: People pay once to unlock it.
    By usage: People pay for what they use, or buy credits.
  pairs:
    - ["add a premium tier", "add a premium tier at $4 a month"]
    - [
        "time to monetize the metronome app, it has about 30k installs and I've never made a cent",
        "time to monetize the metronome app, a single lifetime unlock for the setlists and extra sounds",
      ]
    - [
        "We want to start charging for the background remover. Use Stripe, add a pricing page and a billing screen, keep the watermark for free users and handle the webhooks idempotently. Existing accounts must keep their images.",
        "We want to start charging for the background remover in packs of credits, one for each image. Use Stripe, add a pricing page and a billing screen, and keep the watermark for free users.",
      ]
  unrelated: ["any ideas on how I could monetize a side project like this?"]
languages.set:
  when: (add|implement|need|want|support) (\w+ )?(multi ?lingual|multi language|multiple languages|more languages|other languages|i18n|internationali(s|z)ation|locali(s|z)ation)|make .. (multi ?lingual|multi language)|(locali(s|z)e|internationali(s|z)e) (the|our|my) (\w+ )?(app|site|website|game|ui|shop)
  unless: syntax|highlight*|programming|parser|compiler|robot|slam
  speaks: english|spanish|french|german|italian|portuguese|dutch|polish|swedish|turkish|russian|ukrainian|arabic|hebrew|hindi|chinese|japanese|korean|welsh|en|es|fr|de|zh|ja|(just|only) (the )?(setup|plumbing|extract*|framework)|translat* (come |comes )?later|no translations|locales folder
  type: design
  wrong: 0.55
  cost: medium
  ask: Should the {app|site|game|shop} get real translations now, or only be made ready for them?
  readings:
    Only make it ready: The text is moved into locale files, and no translations are added yet.
    Languages I'll name: The text is translated now into languages that the user names.
  pairs:
    - ["make the site multilingual", "make the site multilingual, French and Dutch"]
    - [
        "we need i18n in the dashboard, there are hardcoded strings in nearly every component at this point",
        "we need i18n in the dashboard, just extract the hardcoded strings for now, translations come later",
      ]
    - [
        "Add support for multiple languages to the museum guide. A picker on the first screen, the choice remembered, dates and numbers formatted properly and no layout breaking on long words. It's Flutter, so use ARB files.",
        "Add support for multiple languages to the museum guide, with Spanish and Japanese translated now. A picker on the first screen, the choice remembered and dates formatted properly. It's Flutter, so use ARB files.",
      ]
  unrelated: ["add more languages to the syntax highlighter"]
