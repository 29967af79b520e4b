# Roles, permissions, teams and sharing.
roles.conflicting_rules:
  when: (multiple|several|many|more than one|two) (\w+ )?(roles?|groups?|polic*)|(roles?|groups?) and (per )?(user|individual)|(user|individual) (level )?overrides?|allow and deny + permissions?|access|allow*|den(y|ies)|authori*|acls?|rights|grants?
  unless: iam|aws|aria|security groups?
  speaks: wins?|precedence|takes? priority|beats?|trumps?|union|additive|most (permissive|restrictive|specific)|highest|strictest|unless any|any (role|group|deny)*|first match*|intersect*
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: When one of a person's {roles|groups|policies|rules} allows something and another doesn't, which wins?
  readings:
    Allowing wins: A person may do anything that at least one of their roles allows.
    Denying wins: A denial in any of a person's roles overrides what the others allow.
    The most specific wins: The most specific rule decides, so a rule for the person overrides one for their group.
  pairs:
    - [
        "staff can belong to several groups now, so the folder access check has to look at all of them",
        "staff can belong to several groups now, the folder access check should use the most permissive",
      ]
    - [
        "Support allow and deny rules in the policy evaluator. Permissions are loaded per request from Postgres.",
        "Support allow and deny rules in the policy evaluator. An explicit deny always beats a grant.",
      ]
    - [
        "let a member hold multiple roles in a server and work out their channel permissions from that",
        "let a member hold multiple roles in a server, the highest ranked one sets their channel permissions",
      ]
  unrelated: ["Seed two roles in the test database so the permissions page has something to show."]
roles.reach:
  when: (add|implement|introduce|build|need|want|set up) .. (roles?|rbac) + admins?|editors?|viewers?|managers?|members?|permissions?|rbac|moderators? + teams?|orgs?|organi(s|z)ations?|workspaces?|projects?|tenants?|stores?|clinics?|schools?|branches|locations?
  unless: iam|aws|aria|ansible|kubernetes|k8s
  speaks: (per|each|within|scoped to|inside) (a |an |the |their )?(team|org*|workspace|project|tenant|store|clinic|school|branch|location)|global*|site ?wide|across|everywhere|membership|app ?wide
  type: design
  wrong: 0.5
  cost: high
  ask: Does a person have one role everywhere, or a separate role in each {team|organization|workspace|project|store|clinic|school}?
  readings:
    One role everywhere: A role is stored on the user and applies throughout the app.
    A role in each: A role is stored on each membership, so it can differ from one group to the next.
  pairs:
    - [
        "add roles to the app, admin editor and viewer. people are usually in two or three workspaces",
        "add roles to the app, admin editor and viewer, set per workspace on the membership row",
      ]
    - [
        "We need RBAC for managers and cashiers. The chain has twelve stores on this system.",
        "We need RBAC for managers and cashiers, one global role that holds in all twelve stores.",
      ]
    - [
        "introduce a moderator role, the forum hosts a bunch of schools on one rails install",
        "introduce a moderator role that only applies within their school, the forum hosts several schools",
      ]
  unrelated: ["Sort the roles dropdown on the team page alphabetically."]
admin.which_kind:
  when: (only|just|let|allow|restrict* .. to|limit* .. to) (the |an? )?admins?|admins? (only|can|should) + orgs?|organi(s|z)ations?|workspaces?|tenants?|multi ?tenant|super ?(admins?|users?)|saas|customer accounts?
  speaks: (org|organi(s|z)ation|workspace|tenant|team|account|platform|site|staff|internal|our own|customers) admins?|admins? of|their own|our (staff|support|employees)|is (staff|superuser)|both kinds|either kind
  type: target
  wrong: 0.4
  cost: high
  ask: Does admin mean the admins of each {organization|workspace|tenant|team|company}, or your own staff?
  readings:
    Each customer's admins: The action is open to an organization's admins, for their own organization.
    Our own staff: The action is open only to the staff who run the platform.
    Both: The action is open to platform staff and to an organization's own admins.
  pairs:
    - [
        "only admins should be able to change the data retention setting on a workspace, anyone can today",
        "only admins of that workspace should be able to change its data retention setting, anyone can today",
      ]
    - [
        "Let admins reset a user's two-factor setup. It's a multi-tenant Laravel app with Spatie permissions.",
        "Let admins reset a user's two-factor setup in the multi-tenant app. I mean our staff, never customers.",
      ]
    - [
        "make the usage export admin only, every org has been able to hit it since the launch",
        "make the usage export admin only, org admins for their data and platform admins for any",
      ]
  unrelated: ["Fix the spelling of organization on the admin settings page."]
permissions.inheritance:
  when: shar*|permissions?|access|acls?|grant* + (sub ?folders?|nested (folders?|pages?|groups?|teams?)|child (pages?|folders?|orgs?|teams?|accounts?)|sub ?(pages?|teams?|projects?|accounts?)|folder (tree|hierarchy)|(page|org|team) (tree|hierarchy))|shar* (a |whole |entire )?folders?|folder (level )?(permissions|sharing)
  unless: chmod|chown|unix|samba|nfs|docker|vm
  speaks: inherit*|cascad*|recursiv*|propagat*|everything (in|under|below|inside)|descendants?|direct* (children|files|contents)|(only|just) (that|the|this) (one|folder|page|level)|overrid*|flows? down|independent*|all the way
  type: collection_semantics
  wrong: 0.35
  cost: high
  ask: Does access to a {parent|folder|page|team|project} also give access to everything beneath it?
  readings:
    Yes, always: Access to a parent covers everything beneath it, including what is added later.
    Yes, unless overridden: Access flows down from a parent unless a child has its own rules.
    No, each is separate: Access is granted separately at each level.
  pairs:
    - [
        "let users share a folder with a teammate, we only do single documents at the moment",
        "let users share a folder with a teammate, covering everything under it now and later",
      ]
    - [
        "Add view and edit permissions to wiki pages. There are nested pages up to six deep.",
        "Add view and edit permissions to wiki pages. Nested pages inherit unless they set their own.",
      ]
    - [
        "agencies have child accounts now, update the access check in the reporting api for that",
        "agencies have child accounts now, access in the reporting api is granted independently for each",
      ]
  unrelated: ["Move the shared helpers out of that subfolder and up into lib."]
owner.last_one:
  when: leav*|remov*|demot*|step* down|downgrad*|chang* .. roles?|deactivat* + owners?|admins? + (leav*|quit*|exit*) .. (team|workspace|org*|group|project|household|channel|server|board)|(demot*|remov*|deactivat*) .. (owners?|admins?|themselves|each other)|step* down|chang* .. roles?
  unless: code ?owners|admin (page|panel|link|button|route)s?
  speaks: (last|only|sole|final|remaining) (\w+ )?(owner|admin|one)|at least one|transfer*|hand* (over|off)|promot*|ownerless|orphan*|successor
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: What should happen when that would leave the {team|workspace|organization|group|project} with no {owner|admin}?
  readings:
    Refuse it: The last owner cannot leave or be demoted until there is another owner.
    Promote someone else: When the last owner goes, the longest-standing member becomes the owner.
    Close the group: When the last owner goes, the group is closed.
  pairs:
    - [
        "anybody should be able to leave a group from the app, admins too, add the endpoint for it",
        "anybody can leave a group, and if no admins remain promote whoever has been there longest",
      ]
    - [
        "Let owners change any member's role from the settings page, including their own.",
        "Let owners change any member's role, as long as at least one owner remains afterwards.",
      ]
    - [
        "household admins need a way to step down to a normal member, it's a supabase rpc",
        "household admins need a way to step down, when the last admin does just archive the household",
      ]
  unrelated: ["Show a crown next to the owner in the team member list."]
invitation.who_may_accept:
  when: invit* + (by|via|through|over) e ?mail|e ?mail (invit*|address)|accept* .. invit*|invit* accept* + teams?|workspaces?|orgs?|organi(s|z)ations?|projects?|members?|colleagues?|collaborators?|teammates?|join*
  unless: calendar|meeting|wedding|template|resend*|$bug
  speaks: (same|that|matching|different|another|any|invited|exact) (e ?mail|address|account)|must match|anyone (with|who)|whoever|forward*|bound|tied to|only the invit*
  type: comparison_rules
  wrong: 0.45
  cost: high
  ask: Must the person who accepts the {invitation|invite} be signed in with the address it was sent to?
  readings:
    No, anyone with the link: Whoever opens an invitation link can accept it with any account.
    Yes, the same address: An invitation can be accepted only by the account with the invited address.
  pairs:
    - [
        "let owners invite teammates by email, they get a link and land in the workspace",
        "let owners invite teammates by email, the link only works when signed in with that address",
      ]
    - [
        "Write the accept invitation handler for organizations. The token is in the URL and lasts a week.",
        "Write the accept invitation handler for organizations. Whoever holds the token joins, under any login.",
      ]
    - [
        "add email invites for project collaborators, lots of them are freelancers with existing logins",
        "add email invites for project collaborators, freelancers may accept from a different account",
      ]
  unrelated: ["Make the invite email for new team members use the updated brand colours."]
share_link.audience:
  when: share?able (links?|urls?)|shar* .. (by|via|with|through|as) (a )?(link|url)|share (links?|urls?)|sharing links?|(add|implement|build|need|want) (an? )?(sharing|share feature|way to share)|(users?|people|members?|customers?|them) (can |to |should be able to )?share (an? |their |the )(\w+ )?(lists?|notes?|documents?|boards?|projects?|recipes?|playlists?|trips?|itinerar*|reports?|albums?|files?|plans?|dashboards?|collections?)
  unless: twitter|facebook|social|whatsapp|og|query string|filters?|$bug|screen shar*|memory|code shar*
  speaks: anyone|public*|(signed|logged) in|(no|without|requires?|needs?) (an? )?(login|account|auth*|sign)|password*|members? only|only (for|to|by) (\w+ )?(members|people|colleagues)|same (org|team|workspace)|anonymous*|already (have|has) access|invit*|by e ?mail|username|specific (people|users)|collaborat*|permissions?|share sheet|web share|as (an? )?(pdf|image)|(to|with) the (feed|community)
  type: terminology
  wrong: 0.4
  cost: high
  ask: Who should be able to open the shared {link|report|document|dashboard|file|album|note|list|board|project|trip}?
  readings:
    Anyone with the link: Anyone who has a shared link can open it without signing in.
    Only signed-in colleagues: A shared link opens only for signed-in members of the same organization.
    Only named people: A shared link opens only for people who were given access.
  pairs:
    - [
        "add shareable links for reports, view only, people keep pasting screenshots into chat",
        "add shareable links for reports, view only, and you have to be logged in to the same org",
      ]
    - [
        "Users should be able to share an album via a link. Photos are stored in S3.",
        "Users should be able to share an album via a link that anyone can open with no account.",
      ]
    - [
        "generate a share url for each meeting note, short random slug, copy button next to the title",
        "generate a share url for each meeting note that works just for those who already have access",
      ]
    - ["let users share their lists", "let users share their lists by public link"]
    - [
        "we need sharing for the trip planner, at the moment people send each other screenshots of it",
        "we need sharing for the trip planner, the owner invites other accounts and nobody else can open it",
      ]
  unrelated: ["The share link icon is blurry on retina screens, swap it for the SVG."]
impersonation.powers:
  when: impersonat*|(log|sign) ?in as (a |the |any |another )?(user|customer|client|tenant|member)|masquerad*|(view|act|browse) as (a |the |any |another )?(user|customer|client|member)|become user
  unless: service account|gcp|kubectl|phishing|$bug
  speaks: read only|view only|(full|same|all) (access|rights|permissions)|(cant|cannot|no|block*|never|not) .. (chang*|writ*|edit*|pay*|delet*)|writes?|make changes|on their behalf|everything|except
  type: scope
  wrong: 0.45
  cost: high
  ask: While acting as a {user|customer|client|member}, may staff change things or only look?
  readings:
    Do anything they can: Staff who impersonate someone can do all that the person can, and it is logged.
    Only look: Impersonation is read-only.
    All but sensitive actions: Staff who impersonate someone can make changes, except to credentials and payments.
  pairs:
    - [
        "support wants to log in as a customer to see what they see, add it to the admin panel",
        "support wants to log in as a customer to see what they see, strictly read only",
      ]
    - [
        "Add impersonation for staff, with a banner on top and an entry in the audit log.",
        "Add impersonation for staff with full access, since they often fix settings on the client's behalf.",
      ]
    - [
        "need a masquerade feature in the rails app, the pretender gem looked ok to me",
        "need a masquerade feature in the rails app, all actions allowed except billing and password",
      ]
  unrelated: ["List the staff who used impersonation last quarter from the audit log."]
tenancy.isolation:
  when: (make|add|convert|turn|go|introduce|implement|support|need|become) .. multi ?tenan*|(support|host|serve|onboard) (multiple|several|many|other|more) (\w+ )?(tenants|companies|organi(s|z)ations|clinics|schools|businesses)
  speaks: (tenant|org|company|organi(s|z)ation|account|clinic|school) id|row level|rls|(schema|database|db)s? (per|for each|each)|(own|separate|shared|same|single|one) (\w+ )?(schemas?|databases?|dbs?|tables)|discriminator
  type: design
  wrong: 0.35
  cost: high
  ask: May all {tenants|customers|companies|clinics|schools} share the same tables, or must each one's data be stored apart?
  readings:
    Shared tables: All tenants share tables, and every row carries a tenant id.
    A schema each: Each tenant has its own schema in one database.
    A database each: Each tenant has its own database.
  pairs:
    - [
        "make the booking app multi tenant, a second salon chain wants to use it from june",
        "make the booking app multi tenant with a tenant_id on every table and row level security",
      ]
    - [
        "We need to support multiple clinics on one deployment. It's Django and Postgres.",
        "We need to support multiple clinics on one deployment, with a separate database for each.",
      ]
    - [
        "add multitenancy to the lms, each district gets a subdomain and its own branding",
        "add multitenancy to the lms, each district gets a subdomain and its own postgres schema",
      ]
  unrelated: ["Is the reporting service multi-tenant, or do we run a copy per customer?"]
allowlist.empty:
  when: (allow|white) ?list*|allowed (ips?|origins|domains|addresses|countries|senders)|ip restrictions? + (per|each|their) (own )?(\w+ )?(org*|tenant|customer|account|key|workspace|project|merchant)s?|configur*|settings?|env|admins? (can|set)|let (customers|admins|orgs)
  unless: eslint|lint*|firewall|security group|$bug
  speaks: $empty|unset|not (set|configured)|no (entries|list|ips)|none|by default|default*|until they|(havent|hasnt) (set|added)|switch*|toggle*
  type: edge_cases
  wrong: 0.35
  cost: high
  ask: While the list is still empty, should every {request|IP|origin|domain|sender|country} be allowed, or none?
  readings:
    Allow everything: An empty allowlist places no restriction.
    Allow nothing: An empty allowlist refuses everything.
  pairs:
    - [
        "add an ip allowlist per api key, enterprise customers will fill it in from the console",
        "add an ip allowlist per api key, keys with no entries keep working from anywhere",
      ]
    - [
        "Each project needs its own allowed origins for the embed widget, stored as a text array.",
        "Each project needs its own allowed origins for the embed widget. An empty list blocks it.",
      ]
    - [
        "let admins whitelist senders for the email to ticket inbox, one address a line",
        "let admins whitelist senders for the email to ticket inbox, accept nobody until they add one",
      ]
  unrelated: ["Add the new office to the allowlist page in the wiki."]
