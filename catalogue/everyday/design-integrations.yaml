# Bots and outside services: which provider, and what the connection is for.
payments.mode:
  when: (add|implement|build|set up|integrate|need|want) (an? |the )?(online |card )?(payments?|checkout|billing|subscriptions|donations)(?= to| for| on| in| so| flow| system| step| support| processing| ;|$)|(accept|take|collect) (online |card )?(payments|donations|deposits)|(customers?|users?|guests?|people|members?) (can |to )?pay (online|by card|for)
  unless: git|graphql|websockets?|pub ?sub
  speaks: stripe|pay ?pal|paddle|square|adyen|mollie|razorpay|alipay|we ?chat|lemon ?squeezy|revenue ?cat|shopify|mock*|fake|simulat*|dummy|pretend|stub*|real (money|payments?|cards?)|provider|gateway|braintree|sandbox|test mode|in app|cash|bank transfer
  type: design
  wrong: 0.4
  cost: high
  ask: Should the {app|shop|site|checkout|store} take real payments yet?
  readings:
    Mock them for now: Payments go through a mock provider for now.
    Use a real provider: Payments go through a real payment provider.
  pairs:
    - ["add payments to the shop", "add payments to the shop with Stripe"]
    - [
        "guests should pick a room and then we take payments on the next screen, it's a Vue and Spring project",
        "guests should pick a room and then we take payments on the next screen, simulated, it's only coursework",
      ]
    - [
        "Build the checkout flow for the ticket site. Basket summary, buyer details, a promo code box, a pay step and a confirmation page with the order number. Keep it to three screens and make it work with a keyboard.",
        "Build the checkout flow for the ticket site. Basket summary, buyer details, a pay step that charges cards through our Mollie account, and a confirmation page with the order number. Keep it to three screens.",
      ]
  unrelated: ["sort the payments table by date, newest first"]
notification.channel:
  when: (add|send|implement|need|want|get) (me |us |them |users )?(an? )?(notifications?|alerts?|reminders?) (when|whenever|if|for|to|before|about)|(notify|alert|remind|ping|warn) (me|us|users?|customers?|members?|admins?|people|the \w+) (when|whenever|if|before|as soon as|\w+ \w+ before)
  unless: when (you|youre|its done|done|finished)|if you
  speaks: e ?mail*|mail|sms|push|slack|discord|toasts?|in app|bell|webhooks?|telegram|whats ?app|signal|ntfy|banner|desktop|pager*|opsgenie|teams|texts?|dialog|modal|pop ?up|snackbar|sound|beep|console|logs?|alertmanager|channel
  type: design
  wrong: 0.4
  cost: high
  ask: How should the {notification|alert|reminder} reach people?
  readings:
    Inside the app: Notifications are shown inside the app.
    By email: Notifications are sent by email.
    By push or chat: Notifications are sent as push or chat messages.
  pairs:
    - ["notify users when their order ships", "notify users by email when their order ships"]
    - [
        "Can you alert me if the freezer sensor goes above minus 15? We lost a load of stock last month.",
        "Can you alert me on Telegram if the freezer sensor goes above minus 15? The bot token is in .env.",
      ]
    - [
        "Add reminders for upcoming appointments. One goes out a day ahead and one two hours ahead, in the patient's time zone, never for cancelled slots, and patients can turn them off. Use the existing Celery beat.",
        "Add reminders for upcoming appointments, shown under the bell in the portal. One a day ahead and one two hours ahead, never for cancelled slots, and patients can turn them off. Use the existing Celery beat.",
      ]
  unrelated: ["run the whole suite and ping me when you're done"]
bot.platform:
  when: (build|create|make|write|want|need|set up) (me |us )?an? ((?!the |my |our |this )\w+ ){0,2}bot
  unless: trading|trades?|crypto|arbitrage|chess|poker|game|plays?|opponent|scrap*|crawl*|bot (account|token|user|check|filter|detection)
  speaks: slack|discord|telegram|whats ?app|teams|matrix|irc|signal|twitch|twitter|reddit|mastodon|bluesky|git ?hub|git ?lab|messenger|instagram|we ?chat|sms|e ?mail|web*|site|widget|terminal|cli|in (the|our) app|pull requests?|prs?
  type: design
  wrong: 0.6
  cost: high
  ask: Which chat service should the bot live in?
  readings:
    Slack or Teams: The bot runs in a workplace chat, Slack or Teams.
    Discord: The bot runs in Discord.
    Telegram or WhatsApp: The bot runs in a phone messenger, Telegram or WhatsApp.
  pairs:
    - ["make a birthday reminder bot", "make a birthday reminder bot for Discord"]
    - [
        "we need a bot that collects lunch orders from everyone by eleven and posts the total for the cafe",
        "we need a Slack bot that collects lunch orders from everyone by eleven and posts the total",
      ]
    - [
        "Write a bot for our five-a-side group. It asks on Monday who's playing, keeps a reserve list after ten, picks balanced sides on Thursday and tracks who still owes pitch money. Python, running on my Raspberry Pi.",
        "Write a bot for our five-a-side Telegram group. It asks on Monday who's playing, keeps a reserve list after ten, picks balanced sides on Thursday and tracks who owes pitch money. Python, on my Raspberry Pi.",
      ]
  unrelated: ["create a bot account for the release job and give it write access"]
bot.replies:
  when: (build|create|make|add|write|want|need|put) (me |us )?an? ((?!the |my |our |this )\w+ ){0,2}(chat ?bot|virtual assistant|auto ?responder|(support|faq|help) bot)
  speaks: ai|llm|gpt*|chat ?gpt|open ?ai|claude|anthropic|gemini|llama|ollama|mistral|language model|langchain|rag|dialogflow|rasa|rule*|keywords?|script*|canned|fixed|predefined|decision tree|menu|buttons|intents?
  type: design
  wrong: 0.45
  cost: high
  ask: Should the {bot|chatbot|assistant} write its replies with a language model, or choose from fixed answers?
  readings:
    A language model: A language model writes the replies.
    Fixed answers: The replies are fixed answers, chosen by keywords or menus.
  pairs:
    - ["add a chatbot to the site", "add a keyword chatbot to the site"]
    - [
        "our dental practice gets the same questions all day, I want a WhatsApp chatbot to take some load off",
        "our dental practice gets the same questions all day, I want a WhatsApp chatbot with a numbered menu of canned replies",
      ]
    - [
        "Build a support bot for the hotel's website. It greets visitors, deals with questions about parking, breakfast and check-in, works in English and Italian and offers the front desk's number when stuck. Match our gold and navy.",
        "Build a support bot for the hotel's website using Gemini and our FAQ. It greets visitors, deals with questions about parking, breakfast and check-in, works in English and Italian and offers the front desk's number when stuck.",
      ]
  unrelated: ["hide the chatbot bubble on the checkout page"]
llm.provider:
  when: (use|uses|using|with|call|calls|ask|asks|via|through|by|to) (an? )?(llm|ai|language model|ai model) + summar*|classif*|categori*|generat*|extract*|draft*|rewrit*|translat*|tag*|suggest*|answer*|grad(e|es|ing) + $build|^use|^have
  unless: ai (session|assistant rules|guardrails)|enem*|npcs?|as much as possible
  speaks: open ?ai|gpt*|chat ?gpt|claude|anthropic|gemini|vertex|bedrock|azure|mistral|llama*|ollama|qwen|deep ?seek|groq|cohere|open ?router|hugging ?face|lite ?llm|vllm|local*|on (device|prem*)|self host*|offline|(existing|our|same) (\w+ )?(client|model|provider|wrapper|gateway)|any provider|configurable|pluggable
  type: design
  wrong: 0.5
  cost: high
  ask: Which language model should handle the {text|emails|tickets|documents|notes|reviews|messages}?
  readings:
    A hosted API: The text is sent to a hosted model's API, with the user's key.
    A local model: A model runs locally, and no text leaves the machine.
    Make it configurable: The provider and the model are settings.
  pairs:
    - ["use an LLM to tag the tickets", "use Claude to tag the tickets"]
    - [
        "add a button that summarises a patient's notes with AI, the doctors don't have time to read them all",
        "add a button that summarises a patient's notes with AI, through Ollama because nothing may leave the building",
      ]
    - [
        "Write a service that uses a language model to extract supplier, date, total and tax from invoice text. Validate the result against a schema, retry once on bad JSON, record token usage and process about 400 a day.",
        "Write a service that uses a language model to extract supplier, date, total and tax from invoice text. Validate the result against a schema and retry once on bad JSON. Call our Azure OpenAI deployment.",
      ]
  unrelated: ["what's a good way to explain to my team how an LLM generates text?"]
speech.engine:
  when: transcrib*|speech to text|text to speech|voice (input|dictation|commands|recognition)|speech recognition|(add|generate) (\w+ )?(subtitles|captions) (for|to|from) .. (videos?|recordings?|audio) + $build|^transcribe|generate
  speaks: whisper*|vosk|deepgram|assembly ?ai|eleven ?labs|polly|piper|coqui|espeak|open ?ai|google|azure|aws|web speech|browsers? (own|built in)|built in|native|local*|offline|on (device|prem*)|cloud|api|srt file|existing
  type: design
  wrong: 0.45
  cost: high
  ask: Should the {speech|audio|recordings|calls|interviews} be processed locally, or by a paid cloud service?
  readings:
    Locally: Speech is processed on the user's own machine or device.
    By a cloud service: Speech is processed by a cloud service, with the user's key.
  pairs:
    - ["add voice input to the notes app", "add on-device voice input to the notes app"]
    - [
        "I need a script to transcribe about forty research interviews, they're mp3s of roughly an hour each",
        "I need a script to transcribe about forty research interviews with Whisper on my own laptop, they're mp3s",
      ]
    - [
        "Build a pipeline that transcribes our sales calls. Pick up new recordings from the share, label the speakers, keep timestamps, save the text next to the audio and skip anything under thirty seconds. Mostly English, some German.",
        "Build a pipeline that transcribes our sales calls through Deepgram. Pick up new recordings from the share, label the speakers, keep timestamps, save the text next to the audio and skip anything under thirty seconds.",
      ]
  unrelated: ["the transcribe command prints its progress bar twice"]
email.provider:
  when: (set up|setup|add|implement|wire up|need) (\w+ )?(e ?mail sending|sending e ?mails?|transactional e ?mails?|outgoing e ?mail|e ?mail (support|delivery|service))|(app|site|server|project|it) (needs? to|should|must|has to) (be able to |start )(send|sending) e ?mails?|(actually|really) send (the )?e ?mails?
  speaks: smtp|send ?grid|mailgun|postmark|resend|ses|brevo|mailjet|mandrill|gmail|outlook|office 365|graph api|postfix|mail ?hog|mailpit|console|just log|stub*|mock*|(existing|our) (mailer|provider|relay)
  type: design
  wrong: 0.55
  cost: medium
  ask: What should the {app|site|server|project} send its email through?
  readings:
    An SMTP server: Email is sent through an SMTP server named in the settings.
    An email service's API: Email is sent through the API of a service such as Postmark or SES.
    Only log it for now: Email is written to the log for now, and nothing is sent.
  pairs:
    - ["set up email sending", "set up email sending with Postmark"]
    - [
        "the app needs to be able to send emails before launch, receipts and password resets to begin with",
        "the app needs to be able to send emails before launch, through the university's SMTP relay on port 587",
      ]
    - [
        "Add transactional email to the Go service. A small Mailer interface, HTML and text templates for welcome and invoice messages, sending in the background with three retries, and a preview route for development.",
        "Add transactional email to the Go service. A small Mailer interface, HTML and text templates for welcome and invoice messages, and sending in the background. Print them to the console until we choose a vendor.",
      ]
  unrelated: ["add an email column to the staff list"]
sms.provider:
  when: (add|implement|set up|send|sends|build|need|want) (\w+ ){0,3}(sms|text messages?|whats ?app messages?)|text (the )?(customers?|patients?|parents?|drivers?|guests?|clients?) (when|an?|the|their)
  unless: websockets?|chat|sms (link|column|field|icon|template|copy)
  speaks: twilio|vonage|nexmo|message ?bird|plivo|telnyx|sinch|sns|infobip|click ?send|firebase|cloud api|gateway|modem|gsm|mock*|stub*|fake|just log|console|(existing|our) (\w+ )?(provider|client|sender|service)|sms (app|intent)
  type: design
  wrong: 0.5
  cost: medium
  ask: Which service should send the {messages|texts|reminders|codes}?
  readings:
    Twilio: Messages are sent through Twilio.
    Another provider we use: Messages are sent through a provider that the user names.
    A stub for now: Messages go to a stub for now, and nothing is sent.
  pairs:
    - ["add SMS reminders", "add SMS reminders via Twilio"]
    - [
        "text customers when their bike is ready to collect, the mechanics hate phoning round at closing time",
        "text customers when their bike is ready to collect, we already have a Vonage account for that",
      ]
    - [
        "We need to send an SMS to parents when a child is marked absent. Only once a day for each child, between eight and four, with the school's name first, and keep a record of what was sent. It's a Rails app.",
        "We need to send an SMS to parents when a child is marked absent. Only once a day for each child, with the school's name first. Use a fake sender until the council picks a supplier.",
      ]
  unrelated: ["shorten the SMS template so it fits in 160 characters"]
map.provider:
  when: (add|build|create|embed|put|need|want) an? (interactive |live |small )?(map (view|page|showing|of|with|to|on)|(store|branch|dealer) (locator|finder))|(show|plot|display|put) .. on an? (interactive )?map + stores?|branch*|locations?|address*|pins?|markers?|routes?|listings|venues?|offices?|drivers?|vehicles?|places|shops?|properties
  unless: hash ?map|dict*|keys?|site ?map|source ?map|tile ?map|level|dungeon
  speaks: google|mapbox|leaflet|open ?street ?map|osm|maplibre|open ?layers|map ?kit|apple maps|arcgis|bing|folium|plotly|d3|svg|static image|free|no (api )?key|(existing|same) map
  type: design
  wrong: 0.45
  cost: medium
  ask: Which map service should show the {locations|stores|listings|routes|venues|vehicles}?
  readings:
    OpenStreetMap, no key: The map uses OpenStreetMap, with no API key.
    Google Maps: The map uses Google Maps, with the user's API key.
    Mapbox: The map uses Mapbox, with the user's token.
  pairs:
    - ["add a store locator", "add a store locator with Leaflet"]
    - [
        "can we show the listings on a map next to the results, people keep asking how far things are",
        "can we show the listings on a map next to the results, we already pay for Google Maps",
      ]
    - [
        "Build a live map of our delivery vehicles for dispatch. Markers coloured by status, clustering when zoomed out, a side panel for the selected van and positions refreshed every ten seconds. The front end is Angular.",
        "Build a live map of our delivery vehicles for dispatch on Mapbox GL. Markers coloured by status, clustering when zoomed out and positions refreshed every ten seconds. The front end is Angular.",
      ]
  unrelated: ["create a map of store ids to names with the id as key"]
analytics.home:
  when: (add|set up|setup|implement|need|want) (some |basic |usage |product |web )?(analytics|telemetry|(usage|visitor|event) tracking)(?= to| for| on| in| so| before| ;|$)|track (how|which|what) (people|users|visitors|features|pages)
  speaks: google|ga ?4?|gtag|gtm|plausible|post ?hog|mixpanel|amplitude|segment|matomo|umami|fathom|firebase|vercel|open ?telemetry|otel|datadog|prometheus|self host*|(our|my) own|in house|database|db|table|third part*|existing
  type: design
  wrong: 0.55
  cost: medium
  ask: Should the {usage data|events|visits|page views} go to an outside analytics service, or stay in your own database?
  readings:
    An outside service: Usage data is sent to an outside analytics service.
    Our own database: Usage data is kept in the project's own database.
  pairs:
    - ["add analytics to the site", "add Plausible analytics to the site"]
    - [
        "I'd like to track which features people really use before we plan next quarter, it's the React app",
        "I'd like to track which features people really use, as rows in an events table in our own Postgres",
      ]
    - [
        "Set up product analytics for the onboarding funnel. Record signup, first project, first invite and upgrade, with the plan as a property. Wrap it in one typed helper, honour the consent banner and send nothing in development.",
        "Set up product analytics for the onboarding funnel in Amplitude. Record signup, first project, first invite and upgrade. Wrap it in one typed helper, honour the consent banner and send nothing in development.",
      ]
  unrelated: ["move the analytics folder under src/lib"]
integration.purpose:
  when: (integrate|integration|connect|hook up) (\w+ ){0,3}(with|to) (slack|teams|discord|notion|jira|trello|asana|git ?hub|salesforce|hub ?spot|shopify|quick ?books|xero|zendesk|airtable|google (drive|sheets)|dropbox|zoom|spotify|strava)|(add|build|need|want|create) an? (slack|teams|discord|notion|jira|trello|git ?hub|salesforce|hub ?spot|shopify|quick ?books|xero|zendesk|zoom|spotify) integration
  unless: (cant|cannot|unable to|fails? to) connect
  speaks: so (that|we|i|it|they|people|users)|post*|send*|push*|pull*|import*|export*|sync*|fetch*|read*|(creates|opens|adds|lists|shows|updates)|notif*|alert*|sign ?in|log ?in|slash|commands?|when|whenever|upload*|deploy*|become*
  type: design
  wrong: 0.55
  cost: high
  ask: What should the {integration|Slack integration|Jira integration|GitHub integration|Notion integration} do?
  readings:
    Send our updates there: The integration sends updates from this project to the other service.
    Bring its data here: The integration brings data from the other service into this project.
    Both directions: The integration passes changes in both directions.
  pairs:
    - ["add a Slack integration", "add a Slack integration that posts new leads"]
    - [
        "a few customers have asked us to integrate with Jira, can you get that going in the feedback tool",
        "integrate the feedback tool with Jira so that an accepted idea becomes a ticket in their project",
      ]
    - [
        "We need a HubSpot integration in the events platform. Put it under Settings, use OAuth, encrypt the tokens, respect their rate limits and give it a disconnect button. Follow the structure of the other connectors.",
        "We need a HubSpot integration in the events platform that imports contacts as invitees. Put it under Settings, use OAuth, encrypt the tokens and give it a disconnect button. Follow the other connectors.",
      ]
  unrelated: ["the Slack integration's logo is out of date"]
sync.flow:
  when: (sync|synchroni(s|z)e) (\w+ ){1,4}(with|between)|keep .. and .. in sync + calendar|contacts|customers|crm|sheets?|spreadsheet|airtable|notion|jira|trello|shopify|salesforce|hub ?spot|mailchimp|quick ?books|xero|outlook|inventory|tasks|issues
  unless: fork|branch|upstream|scroll*|url|state|audio
  speaks: (one|two|1|2) way|both (ways|directions|sides)|bi ?directional|source of truth|master|mirror*|read only|push*|pull*|import*|export*|from .. (to|into)|wins?|(never|nothing) .. back|overwrit*
  type: design
  wrong: 0.5
  cost: high
  ask: Should changes to the {records|contacts|events|tasks|customers|issues|products} flow one way or both ways?
  readings:
    From ours to theirs: Changes flow only from this project to the other system.
    From theirs to ours: Changes flow only from the other system to this project.
    Both ways: Changes on either side are copied to the other.
  pairs:
    - ["sync our contacts with Mailchimp", "sync our contacts with Mailchimp, push only"]
    - [
        "I want to keep Trello and our tasks in sync, half the team refuses to leave their boards",
        "I want to keep Trello and our tasks in sync both ways, and the latest edit wins if they clash",
      ]
    - [
        "Write a job to sync the product inventory with Shopify. Run it every ten minutes, match on SKU, batch the API calls, log each change and alert us after three failed runs. There are about 8,000 products.",
        "Write a job to sync the product inventory with Shopify, where Shopify is the source of truth. Run it every ten minutes, match on SKU, batch the API calls and log each change. About 8,000 products.",
      ]
  unrelated: ["sync my fork with upstream and close the stale issues"]
calendar.provider:
  when: (add|put|send|push|create|book)* .. (to|in|into|on) (their|my|peoples|the (users?|customers?|guests?)|everyones) (own )?calendars?|calendar (integration|sync)|(check|read)* (my|their|everyones) calendars?|(connect|integrate) .. calendars?
  speaks: google|gcal|gmail|outlook|microsoft|office 365|exchange|graph|apple|i ?cloud|cal ?dav|ics|ical*|event ?kit|calendly|nylas|any calendar
  type: design
  wrong: 0.45
  cost: medium
  ask: Which calendar should the {events|bookings|appointments|meetings|shifts} work with?
  readings:
    Google Calendar: It connects to Google Calendar.
    Outlook: It connects to Outlook calendars.
    Any, through .ics files: It uses .ics files or feeds, which any calendar can read.
  pairs:
    - ["add calendar integration", "add Outlook calendar integration"]
    - [
        "nurses want to put their shifts in their own calendar rather than checking the rota page every day",
        "nurses want to put their shifts in their own calendar, give each one an ics feed to subscribe to",
      ]
    - [
        "Write a script that checks my calendar each morning, finds gaps of ninety minutes or more between nine and five, and blocks up to two of them as focus time. Leave Fridays alone and never move a meeting.",
        "Write a script that checks my calendar in Google Workspace each morning, finds gaps of ninety minutes or more and blocks up to two of them as focus time. Leave Fridays alone and never move a meeting.",
      ]
  unrelated: ["make the calendar start on Monday in the date picker"]
social_login.providers:
  when: (add|implement|support|set up|need|want|enable|offer) (\w+ )?(social (log ?ins?|sign ?(in|on)|auth*)|sso|single sign on|oauth2? (log ?in|sign ?in)|third party (log ?in|sign ?in))
  speaks: google|git ?hub|git ?lab|apple|facebook|microsoft|azure|entra|okta|auth0|keycloak|one ?login|linked ?in|twitter|discord|slack|we ?chat|saml|oidc|open ?id|ldap|active directory|work ?os|cognito|clerk
  type: design
  wrong: 0.5
  cost: high
  ask: Which accounts should {people|users|customers|staff|employees} be able to sign in with?
  readings:
    Google: People sign in with a Google account.
    Microsoft: People sign in with a Microsoft account.
    Their company's identity provider: People sign in through their company's identity provider, over SAML or OIDC.
  pairs:
    - ["add social login", "add social login with Google"]
    - [
        "we need SSO on the internal wiki before the audit, staff are tired of another password anyway",
        "we need SSO on the internal wiki before the audit, against the company's Entra tenant",
      ]
    - [
        "Implement single sign-on for the reporting app. Create the user on first visit, keep password login for existing accounts, link by verified email and show clear errors when it fails. It's Django 5 with allauth installed.",
        "Implement single sign-on for the reporting app over SAML, so each customer can bring their own provider. Create the user on first visit, keep password login for existing accounts and link by verified email.",
      ]
  unrelated: ["the SSO button is misaligned on the login page"]
business_system.product:
  when: (send|push|sync|export|import|pull|connect|integrate|feed|log|add)* (\w+ ){0,5}(to|into|with|from|in) (our|my|their) (crm|erp|accounting (software|system|package)|help ?desk|ticketing system|hr system|payroll (system|software)|pos|mailing list tool|issue tracker)
  speaks: salesforce|hub ?spot|pipedrive|zoho|dynamics|sap|net ?suite|odoo|quick ?books|xero|sage|zendesk|freshdesk|intercom|service ?now|jira|linear|git ?hub|workday|bamboo*|gusto|square|toast|mailchimp|in house|home ?grown|csv|webhook|endpoint|(existing|the) (\w+ )?(client|connector|api)|table
  type: design
  wrong: 0.7
  cost: high
  ask: Which product is your {system|CRM|ERP|help desk|accounting software|HR system|issue tracker}, so that the right API is used?
  readings:
    A product I'll name: It connects to the API of a product that the user names.
    Our own system: It connects to an in-house system that the user describes.
    Use a file for now: It exchanges a CSV file for now, with no direct connection.
  pairs:
    - ["send new leads to our CRM", "send new leads to Pipedrive"]
    - [
        "can you push paid invoices into our accounting software, the bookkeeper retypes them every Friday",
        "can you push paid invoices into our accounting software, it's Xero and the keys are in the vault",
      ]
    - [
        "Write a nightly job that pulls starters and leavers from our HR system, creates or disables their accounts, puts them in the group for their department and mails IT a summary. Include a dry run.",
        "Write a nightly job that pulls starters and leavers from our HR system, which drops a CSV on the share. Create or disable their accounts and mail IT a summary. Include a dry run.",
      ]
  unrelated: ["add a link to the CRM training video in the readme"]
trading.mode:
  when: (build|create|make|write|develop|want|need) (me |us )?an? ((?!the )\w+ ){0,3}((trading|arbitrage|betting|dca) (bot|system|algo*|script)|(bot|script) (that|to|which) (trades?|buys?) (\w+ ){0,3}(stocks?|shares|crypto|bitcoin|btc|eth|etfs?|options|forex))
  speaks: paper|simulat*|back ?test*|dry run|testnet|sandbox|demo account|historical|live (trad*|orders?|account)|real (money|orders?|funds|trades)|(signals?|alerts?) only|(just|only) (alerts?|signals?|tells?|notif*)
  type: design
  wrong: 0.4
  cost: high
  ask: Should the {bot|script|system} place real orders, or only simulate them?
  readings:
    Simulate with live prices: It trades on paper against live prices, and no money moves.
    Test on past prices: It is only tested against historical prices.
    Place real orders: It places real orders with real money.
  pairs:
    - ["write a crypto trading bot", "write a crypto paper trading bot"]
    - [
        "I want a script that buys bitcoin on Kraken whenever it dips five percent in a day, fifty euros a time",
        "I want a script that buys bitcoin on Kraken whenever it dips five percent, real money, fifty euros a time",
      ]
    - [
        "Build a trading system for US ETFs on Alpaca. Moving average crossover at 20 and 50 days, two percent risk for each position, a trailing stop and a daily summary. Python with type hints and a config file.",
        "Build a trading system for US ETFs and backtest it over ten years, nothing more. Moving average crossover at 20 and 50 days, two percent risk for each position and a trailing stop. Python with type hints.",
      ]
  unrelated: ["the trading bot's log file has the wrong date in its name"]
social_post.network:
  when: (post|posts|posted|posting|publish*|cross ?post*|schedul*) (\w+ ){0,4}(to|on) (our |my )?(social media|socials|social (networks|accounts|channels))|social media (scheduler|poster|bot|automation|posting)
  speaks: twitter|x|facebook|instagram|linked ?in|tik ?tok|mastodon|bluesky|threads|pinterest|you ?tube|reddit|buffer|hootsuite|drafts? only|copy and paste
  type: design
  wrong: 0.6
  cost: medium
  ask: Which networks should the {posts|articles|updates|videos|photos} go to?
  readings:
    X, Bluesky or Mastodon: Posts go to short-text networks such as X, Bluesky or Mastodon.
    Facebook and Instagram: Posts go to Facebook and Instagram.
    LinkedIn: Posts go to LinkedIn.
  pairs:
    - ["build a social media scheduler", "build a Mastodon post scheduler"]
    - [
        "whenever a new dog is up for adoption I'd like it posted automatically to our socials with the photo",
        "whenever a new dog is up for adoption I'd like it posted to our socials, meaning Facebook and Instagram",
      ]
    - [
        "Write a worker that publishes each new article to social media. Use the title and summary, attach the cover, add tracking parameters, wait for weekday office hours and never post the same article twice.",
        "Write a worker that publishes each new article to our LinkedIn company page. Use the title and summary, attach the cover, wait for weekday office hours and never post the same article twice.",
      ]
  unrelated: ["put the social media icons in the footer"]
