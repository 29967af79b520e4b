# Email, notifications and search back ends.
audience.several_segments:
  when: send*|email*|push*|campaign|blast|broadcast*|announce* + (selected|chosen|multiple|several|ticked|picked|more than one|two or more) (\w+ )?(segments?|lists?|audiences?|groups?|tags?|cohorts?)
  unless: security groups?|git
  speaks: union|intersect*|any of|all of (them|the)|at least one|(in|match*) (any|every|all|both|either)|once|dedup*|one (copy|email|message) (each|per)|twice|overlap*
  type: collection_semantics
  wrong: 0.35
  cost: high
  ask: When several {segments|lists|groups|tags|audiences} are chosen, who gets the message?
  readings:
    Anyone in any, once: Everyone in at least one chosen group gets the message, once.
    Only those in all: Only people who are in every chosen group get the message.
  pairs:
    - [
        "let the marketer send a campaign to multiple tags, like berlin, customers and webinar",
        "let the marketer send a campaign to multiple tags, reaching just contacts who have all of them",
      ]
    - [
        "The school office should be able to email several groups from the announcement form.",
        "The school office should be able to email several groups, with one copy per parent.",
      ]
    - [
        "write the job that texts a broadcast to the chosen lists, twilio client is ready",
        "write the job that texts a broadcast to the chosen lists, take the union of their numbers",
      ]
  unrelated: ["Show the selected segments as chips on the campaign summary."]
notification.burst:
  when: (email|notify|ping|text|alert|push)* .. (when|whenever|on|about|for) .. (comments?|likes?|replies|reply|mentions?|messages?|edits?|changes?|reactions?|follow*|uploads?|bids?)|(email|notification|push) for new
  unless: ci|build|deploy*|git|commit|$bug|disk|cpu
  speaks: digest*|batch*|group*|bundl*|summar*|(one|an?) (\w+ )?(per|for each|for every)|each one|every single|at most|no more than|throttl*|debounc*|collaps*|immediate*|right away|daily|hourly|once (a|an|per|every)
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: When many {events|comments|likes|replies|messages|edits|bids} come close together, should each get its own notification?
  readings:
    Yes, one each: Every event sends its own notification at once.
    No, group them: Events that come close together are grouped into one notification.
  pairs:
    - [
        "email the author when someone comments on their post, popular ones get hundreds",
        "email the author when someone comments on their post, bundled into one mail every 15 minutes",
      ]
    - [
        "Push to watchers whenever a document changes. People tend to edit in long sessions.",
        "Push to watchers whenever a document changes, at most one for a document in an hour.",
      ]
    - [
        "text the seller on new bids, most of the action is in the final few minutes",
        "text the seller on new bids, every single one as it comes in, they love it",
      ]
  unrelated: ["Fix the footer of the email that we send for new comments."]
notification.recipients:
  when: (notify|email|alert|tell|message|inform) (the |all )?(team|customer|client|account|company|organi(s|z)ation|org|workspace|project|everyone involved|relevant people|right people|stakeholders|people involved) + when*|if|before|after|about|once
  unless: slack|discord|channel|pager*|orders?
  speaks: owners?|admins?|assignees?|watchers?|subscribers?|(billing|primary|main|technical) (contact|email|address)|(all|every|each) (\w+ )?(members?|users?|contacts?)|creator|reporter|participants|whoever|who|their (email|address)|lead|manager
  type: target
  wrong: 0.45
  cost: medium
  ask: Which people at the {account|team|customer|client|company|workspace|project} should get the message?
  readings:
    The owner or main contact: The message goes only to the owner or main contact.
    All its admins: The message goes to every administrator.
    Every member: The message goes to every member.
  pairs:
    - [
        "email the workspace when it reaches 90% of its storage, some have two hundred seats",
        "email the workspace when it reaches 90% of its storage, just the admins",
      ]
    - [
        "Notify the client by email a week before their API certificate runs out.",
        "Notify the client a week before their API certificate runs out, using the technical contact.",
      ]
    - [
        "email the team if a shared integration gets disconnected, nobody notices for days",
        "email the team if a shared integration gets disconnected, every member should get it",
      ]
  unrelated: ["Tell the team in the changelog about the new email settings."]
unsubscribe.reach:
  when: unsubscrib*|opt* outs? + add|implement|handle|build|need|let|allow|support|honou?r|put + emails?|mails?|newsletters?|sms|texts|digests?|notifications?
  unless: observable|rxjs|listener|topic|socket|cookies?|tracking|$bug
  speaks: only|just|(all|every|any) (\w+ )?(emails?|mail|messages|marketing|lists?|texts)|everything|transactional|per (list|category|type|topic)|(that|this) (list|type|kind|category|one)|preferences?|global*|still (get|receive|go)|except
  type: scope
  wrong: 0.45
  cost: high
  ask: Should unsubscribing stop only that kind of {message|email|text|notification}, or all of them?
  readings:
    Only that kind: Unsubscribing stops only the kind of message that it came from.
    All but essential ones: Unsubscribing stops every message except receipts and security notices.
    Everything: Unsubscribing stops every message.
  pairs:
    - [
        "add an unsubscribe link to the weekly tips email, we also send offers and receipts",
        "add an unsubscribe link to the weekly tips email that turns off just the tips",
      ]
    - [
        "Handle opt-outs for our SMS. We text promotions, delivery updates and login codes.",
        "Handle opt-outs for our SMS by stopping everything except the login codes they ask for.",
      ]
    - [
        "need one click unsubscribe headers on our newsletters, gmail is starting to junk them",
        "need one click unsubscribe headers on our newsletters, and it takes them off all marketing",
      ]
  unrelated: ["What was the unsubscribe rate for last month's newsletter?"]
outgoing_email.sender:
  when: (let|allow|can|able|want*|need*) .. (e ?mail|send*|messag*) + e ?mail* + (their|its) (own )?(clients?|customers?|tenants|candidates|patients|students|guests|leads|members|donors)
  unless: $bug|unsubscrib*|template editor
  speaks: from (address|header|name|our|their (own )?(address|domain|mailbox|gmail|outlook|account))|reply to|replies|no ?reply|on behalf|sender|dkim|(own|verified|custom|our) (domain|address|mailbox)|gmail|outlook
  type: target
  wrong: 0.45
  cost: medium
  ask: Should the {email|invoice|quote|message|newsletter} come from your own address or from the person who sends it?
  readings:
    Ours, replies to them: The email comes from the app's address, and replies go to the person who sent it.
    Ours, with no replies: The email comes from the app's no-reply address.
    Their own address: The email is sent from the person's own mailbox or verified domain.
  pairs:
    - [
        "let freelancers email a quote to their clients from inside the app, we use postmark",
        "let freelancers email a quote to their clients through postmark, with reply-to set to the freelancer",
      ]
    - [
        "Recruiters want to send emails to their candidates without leaving the pipeline view.",
        "Recruiters want to send emails to their candidates through their connected Outlook mailbox.",
      ]
    - [
        "landlords should be able to email their tenants a rent notice with one click",
        "landlords should be able to email their tenants a rent notice, sent as our noreply",
      ]
  unrelated: ["How many landlords emailed their tenants through the app last month?"]
group_email.addresses_visible:
  when: (email|mail|send)* .. (all|every|everyone|the) (\w+ ){0,2}(attendees|participants|parents|guests|tenants|residents|applicants|volunteers|students|bidders|reviewers|invitees) + e ?mail*|mail*|smtp|sendgrid|ses
  unless: $bug|template
  speaks: bcc|cc|individual*|separate*|(one|an?|own) (\w+ )?(each|per)|their own|personali*|each other*|reply all|same thread|to (line|field)|one by one|single (email|message)
  type: output_format
  wrong: 0.25
  cost: high
  ask: Should the {recipients|attendees|participants|parents|guests|volunteers|reviewers} get separate emails, or one where they can see each other?
  readings:
    Separate emails: Each recipient gets their own email and sees no other address.
    One shared email: All recipients are on one email, so that they can reply to everyone.
  pairs:
    - [
        "let the organizer email all the attendees from the event page, plain text is enough",
        "let the organizer email all the attendees from the event page, a separate message to each",
      ]
    - [
        "When a paper is assigned, send the three reviewers an email with the PDF link.",
        "When a paper is assigned, send the three reviewers one email so they can reply all.",
      ]
    - [
        "mail the shift's volunteers when the rota changes, we're on ses in eu-west-1",
        "mail the shift's volunteers when the rota changes, they mustn't see each other's addresses",
      ]
  unrelated: ["Add an email column to the attendees table in the admin."]
digest.nothing_new:
  when: (daily|weekly|monthly|morning|nightly) (\w+ ){0,2}(digest|summary|roundup|recap)|digest (emails?|mails?|job) + send*|email*|mail*|post* + new|unread|open|overdue|pending|activity|missed|outstanding
  unless: sha*|hash|$bug|time ?zone
  speaks: $empty|nothing|skip*|only (if|when|to)|even (if|when)|always|regardless|all clear|quiet|none|zero|no (new|activity)
  type: edge_cases
  wrong: 0.35
  cost: medium
  ask: Should the {digest|summary|roundup|recap} still be sent when there is nothing to report?
  readings:
    No, skip it: No digest is sent when there is nothing to report.
    Yes, say so: The digest is always sent, and says so when there is nothing to report.
  pairs:
    - [
        "send each manager a daily digest of pending approvals at 8am their time",
        "send each manager a daily digest of pending approvals at 8am, skipping those who have none",
      ]
    - [
        "Email the safety officer a weekly summary of new incidents. Mondays would be best.",
        "Email the safety officer a weekly summary of new incidents, even when there weren't any.",
      ]
    - [
        "build the digest email for unread forum replies, the layout is in mjml already",
        "build the digest email for unread forum replies, only to people who have at least one",
      ]
  unrelated: ["Change the header colour of the weekly digest email."]
search.result_order:
  when: search* + full text|elastic*|open ?search|meili*|typesense|algolia|solr|tsvector|fts5?|keywords? + add|implement|build|need|switch|move|use|write|set up
  unless: logs|kibana|cluster|upgrade|$bug|reindex*|sync*
  speaks: relevan*|rank*|scor*|bm25|newest|recen*|latest|$sort|best match*|boost*|popular*|chronolog*|by date|first
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Which {results|articles|products|messages|posts|jobs|documents} should the search put first?
  readings:
    The best match: Search results are ordered by how well they match.
    The newest: Search results are ordered from newest to oldest.
    The most popular: Search results are ordered by popularity among those that match.
  pairs:
    - [
        "implement full text search on chat messages with tsvector, people want to find old threads",
        "implement full text search on chat messages with tsvector, newest hits at the top",
      ]
    - [
        "Use Meilisearch for the help centre search, covering article titles and bodies.",
        "Use Meilisearch for the help centre search, ranked purely by how well each article matches.",
      ]
    - [
        "add keyword search to the plugin directory api, over name and summary",
        "add keyword search to the plugin directory api, most popular by installs on top",
      ]
  unrelated: ["Which Elasticsearch version does the search service use?"]
search_index.delay:
  when: (index*|sync*|push*|feed*|mirror*|keep*) .. (elastic*|open ?search|meili*|typesense|algolia|solr|search index)|(elastic*|algolia|search index) .. (in sync|up to date|updated)
  unless: logs|kibana|$bug|one off|snapshot
  speaks: real ?time|immediate*|instant*|right away|straight away|synchronous*|async*|background|queue*|nightly|hourly|every \d+|cron|within|eventual*|lag|delay|on (each |every )?(save|write)|same request|cdc|batch*
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: How soon after a change must the {record|product|listing|article|document|ticket} show up correctly in search?
  readings:
    Within a few seconds: The search index is updated in the background after each change.
    Before the save returns: A save completes only once the search index reflects it.
    At the next scheduled run: The search index is updated on a schedule.
  pairs:
    - [
        "keep the listings in algolia up to date with our database, sellers edit them all day",
        "keep the listings in algolia up to date from a background job, a few seconds behind is ok",
      ]
    - [
        "Index support tickets into OpenSearch. Agents often look for one they've only just filed.",
        "Index support tickets into OpenSearch in the same request, so agents can find them at once.",
      ]
    - [
        "sync the library catalog to typesense, it's about 200k titles in mariadb",
        "sync the library catalog to typesense nightly, it's about 200k titles in mariadb",
      ]
  unrelated: ["How big is the search index on disk now?"]
search.retired_records:
  when: search* + archived|drafts?|discontinued|unpublished|deactivated|expired|soft deleted|trashed|closed|out of stock + add|build|implement|need|write|index*|set up
  unless: $bug|git|grep
  speaks: includ*|exclud*|only|hid*|leave* .. out|skip*|filter* out|too|as well|toggle|flag|param*|rank* .. (lower|last|below)|(never|not|shouldnt) (show|appear|come)*|by default
  type: scope
  wrong: 0.4
  cost: medium
  ask: Should {archived|draft|discontinued|unpublished|deactivated|expired|closed} records turn up in the search?
  readings:
    No, leave them out: Search returns only current records.
    Yes, include them: Search also returns records that are not current, marked as such.
    Only when asked for: Search leaves out records that are not current unless the caller asks for them.
  pairs:
    - [
        "build a search endpoint over project names, about two thirds of them are archived by now",
        "build a search endpoint over project names, archived ones come back too with a marker",
      ]
    - [
        "Index the parts catalogue for search by title. The table has a discontinued column.",
        "Index the parts catalogue for search by title, and exclude anything that's discontinued.",
      ]
    - [
        "need an api to search job ads by keyword, the table has live and expired ones",
        "need an api to search job ads by keyword, expired ones appear when a param asks for them",
      ]
  unrelated: ["Search the repo for where we set the archived flag."]
search_index.language:
  when: full text|tsvector|fts5?|elastic*|open ?search|solr|lucene|analy(z|s)er + search*|index* + multilingual|(several|multiple|many|mixed|different|three|four|five) languages|(english|german|french|spanish|dutch) (and|or) (english|german|french|spanish|dutch|japanese|chinese|italian|arabic)
  unless: $bug|programming languages
  speaks: stem*|(per|each|by) (\w+ )?(language|locale)|simple (config*|dictionary)|(english|standard|icu|simple) (analy*|config*|rules)|trigram*|n ?grams?|language (column|field|neutral|agnostic)|word forms
  type: string_localization
  wrong: 0.5
  cost: medium
  knows: 0.8
  ask: Should search match word forms, such as plurals, in every language that the {content|articles|documents|products|posts|tickets} may be in?
  readings:
    Only in English: All text is indexed with English word rules.
    In each language: Each text is indexed with the word rules of its own language.
    No word forms: Words are indexed as written, with no rules for any language.
  pairs:
    - [
        "add postgres full text search to the help articles, they're written in english and german",
        "add postgres full text search to the english and german help articles, stemmed by their language column",
      ]
    - [
        "Create the Elasticsearch index for our product descriptions. The catalogue is multilingual.",
        "Create the Elasticsearch index for our multilingual product descriptions, using the standard analyzer throughout.",
      ]
    - [
        "set up fts5 search over forum posts, people write in several languages there",
        "set up fts5 search over forum posts in several languages, english porter stemming is enough",
      ]
  unrelated: ["Translate the Elasticsearch setup guide into German and French."]
email_bounce.when_to_stop:
  when: bounc* + e ?mails?|ses|send ?grids?|contacts?|subscribers?|mailgun|postmark|address*|mail + handl*|process*|suppress*|stop*|mark*|disabl*|unsubscrib*|remov*
  unless: bounce rate|animation|$bug
  speaks: hard|soft|permanent*|temporar*|transient|(any|every|first|single) bounce|(\d+|two|three|five) (\w+ )?(bounces|times)|in a row|mailbox full
  type: terminology
  wrong: 0.35
  cost: medium
  ask: Which bounces should stop further mail to the {address|user|subscriber|customer|contact}?
  readings:
    Only permanent ones: Only a permanent bounce stops further mail to an address.
    Repeated temporary ones too: A permanent bounce or several temporary ones in a row stop further mail.
    Any bounce: Any bounce, even for a full mailbox, stops further mail.
  pairs:
    - [
        "stop emailing addresses that bounce, ses has warned us about our reputation twice",
        "stop emailing addresses that hard bounce, ses has warned us about our reputation twice",
      ]
    - [
        "Handle SendGrid's bounce events and mark the contact as undeliverable in our database.",
        "Handle SendGrid's bounce events and mark the contact as undeliverable after three in a row.",
      ]
    - [
        "suppress subscribers whose mail bounced before the next newsletter goes out",
        "suppress subscribers whose mail bounced, a single bounce of whatever kind is enough",
      ]
  unrelated: ["What share of last week's emails bounced?"]
