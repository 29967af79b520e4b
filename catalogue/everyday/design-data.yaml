# New features: where their data comes from and where it goes.
storage.kind:
  when: persist (the|my|our|all|their|users?)|(add|implement|needs?) (some )?(data )?(saving|storage|persistence)|(survives?|between|across) (a |an |the )?(app |server )?(restarts?|reboots?|runs|sessions|launches)|(save|store|keep|remember) .. permanently
  unless: schema|spec|bug|error|issue|problem|fix|still|(selected|chosen) \w+|settings?|preferences?|theme|toggle|checkbox
  speaks: sqlite|postgre*|my ?sql|mongo*|redis|dynamo*|supabase|firebase|firestore|prisma|database|db|json|csv|ya?ml|pickle|files?|disk|(local|session|async) ?storage|indexed ?db|s3|table|cookies?|user ?defaults|core data|prefs|volume|flash|eeprom|nvs|offset
  type: design
  wrong: 0.6
  cost: medium
  ask: Where should the {data|todos|notes|tasks|scores|messages|history} be kept?
  readings:
    In a local file: The data is kept in a local JSON file.
    In SQLite: The data is kept in a SQLite database.
    On a database server: The data is kept on a database server.
  pairs:
    - ["persist the todos between runs", "persist the todos in SQLite"]
    - [
        "The bot forgets everyone's scores whenever I redeploy. They need to survive a restart, it's discord.py.",
        "The bot forgets everyone's scores whenever I redeploy. Write them to a JSON file so they survive a restart.",
      ]
    - [
        "Add persistence to the ticket service, everything is in a Python dict today. Keep the repository interface, load on startup, leave the HTTP handlers alone and add tests for create, update and close.",
        "Add persistence to the ticket service using the Postgres we already run. Keep the repository interface, leave the HTTP handlers alone and add tests for create, update and close.",
      ]
  unrelated: ["the flicker persists after the upgrade, any idea why?"]
data.source:
  when: $build + (weather|forecast|stocks?|crypto*|bitcoin|news|headlines|sports?|football|exchange rates?|currency|flights?|transit|bus|train|traffic|air quality|movies?) (\w+ ){0,2}(app|dashboard|widget|feed|ticker|page|tracker|board|converter)
  unless: (to|on|in|of) (the|our|my) (\w+ )?(weather|stocks?|crypto|news|sports?|currency|flights?|movies?)|stock (levels?|count)|in stock
  speaks: apis?|mock*|fake|sample|dummy|placeholder|csv|json|rss|scrap*|(data|prices|rates|scores|pull*|fetch*) from|real|hard ?coded|database|endpoint|open ?(weather*|meteo)|coin ?gecko|yahoo|yfinance|tmdb|gtfs
  type: design
  wrong: 0.65
  cost: medium
  ask: Should the {app|widget|dashboard|feed|ticker|page|tracker|board} show real data or sample data for now?
  readings:
    Sample data: It shows built-in sample data for now.
    Real data: It fetches real data from a public API.
  pairs:
    - ["add a weather widget to the home page", "add a weather widget to the home page, use mock data"]
    - [
        "I want a bus departures board for the hallway tablet, big yellow text on black like at the stop",
        "I want a bus departures board for the hallway tablet, reading the city's GTFS realtime feed for stop 4412",
      ]
    - [
        "Build a crypto portfolio dashboard in Vue. A table of coins with price and daily change, a sparkline for each, a pie chart of holdings and a dark theme. It should refresh each minute and work on a phone.",
        "Build a crypto portfolio dashboard in Vue with prices from CoinGecko. A table of coins with daily change, a sparkline for each, a pie chart of holdings and a dark theme. It should refresh each minute.",
      ]
  unrelated: ["make the icons in the weather widget a little bigger"]
feature.backend:
  when: (build|create|add|develop|implement|make|start on|need|want) (an? |the |our )?((?!to |the |on |in )\w+ ){0,2}(community|forum|social|reviews?|comments?|messaging|orders?|order history|bookings?|reservations?|wallet|friends|loyalty|membership|tickets?|q a) (module|feature|section|area|screens|pages) + (users?|people|members?|customers?|visitors?|guests?|students?|they) (can|should|could|will|need)|like*|post*|repl*|cancel*
  speaks: mock*|fake|dummy|(sample|placeholder|static|hard ?coded) (data|content)|(ui|front ?end) only|(just|only) the (ui|front ?end|screens)|back ?end|apis?|endpoints?|database|db|tables?|schema|migrations?|models?|supabase|firebase|firestore|prisma|postgre*|my ?sql|mongo*|full ?stack|end to end|local ?storage
  type: design
  wrong: 0.45
  cost: high
  ask: Should the new {feature|module|section|area} store real data in a back end, or be screens with mock data for now?
  readings:
    A real back end: The feature gets real storage and endpoints as well as its screens.
    Screens with mock data: Only the screens are built for now, with mock data.
  pairs:
    - ["add a reviews section where people can post", "add a reviews section with dummy posts, UI only"]
    - [
        "Next let's build the bookings module, guests can see upcoming stays and cancel one. Same look as the rest.",
        "Next let's build the bookings module, guests can see upcoming stays and cancel one. Include the tables and endpoints.",
      ]
    - [
        "Develop a forum area for the language school. Students can open threads, attach a picture, reply, upvote and follow a topic. Teachers get a badge. Use the existing card components and keep it readable on small screens.",
        "Develop a forum area for the language school. Students can open threads, attach a picture, reply, upvote and follow a topic. Teachers get a badge. Run it on mock data, the server side comes next month.",
      ]
  unrelated: ["move the reviews section above the related products"]
dashboard.source:
  when: (build|create|make|want|need|set up) (me |us )?an? ((?!the |to )\w+ ){0,2}dashboard + sales|revenue|kpis?|signups|orders|tickets|spend*|costs?|headcount|inventory|conversions?|campaigns?|deliveries
  speaks: mock*|fake|dummy|sample|placeholder|hard ?coded|csv|xlsx?|excel|spreadsheets?|sheets?|json|parquet|apis?|endpoints?|database|db|tables? (called|named)|\w+ table in|postgre*|my ?sql|sqlite|mongo*|big ?query|snowflake|warehouse|supabase|prometheus|stripe|shopify|salesforce|hub ?spot|zendesk|jira|(data|numbers|figures) (is|are|comes?|lives?|from)|read* from
  type: design
  wrong: 0.55
  cost: high
  ask: Where do the dashboard's {numbers|sales|orders|tickets|costs|KPIs} come from?
  readings:
    Sample data for now: The dashboard shows sample data for now.
    Our database or API: The dashboard reads the project's own database or API.
    A file or spreadsheet: The dashboard reads a file or spreadsheet that the user supplies.
  pairs:
    - ["build a sales dashboard", "build a sales dashboard over sales.csv"]
    - [
        "my manager wants me to make a dashboard of support tickets by week and by agent before Friday's review",
        "my manager wants me to make a dashboard of support tickets by week and by agent, pulled from Zendesk",
      ]
    - [
        "Create an executive dashboard in Streamlit. Revenue against target, new signups, churn and the top ten customers, with a date range picker and a region filter. Four tiles across the top, charts underneath, company blue throughout.",
        "Create an executive dashboard in Streamlit. Revenue against target, new signups, churn and the top ten customers, with a date range picker and a region filter. Query the finance schema in Snowflake for all of it.",
      ]
  unrelated: ["the sales dashboard's title overlaps the logo on small screens"]
dashboard.figures:
  when: (build|create|make|add|want|need) (me |us )?(an? |some )((?!the |to |link )\w+ ){0,2}(dashboard|(stats|statistics|analytics|insights|reports|reporting|overview) (page|screen|tab|section|view))
  unless: dashboard (link|button|icon|route|layout|tile|card|widget)
  speaks: show*|display*|list*|dashboard (of|over|with)|charts?|graphs?|tiles?|totals?|counts?|number of|revenue|sales|signups|orders|tickets|latency|errors?|usage|spend*|costs?|per|by (day|week|month)|streaks?|average|top|empty|blank|placeholder|like the|same as|screenshot|figma|mockup
  type: design
  wrong: 0.55
  cost: medium
  ask: What should the {dashboard|page|screen|tab|section} mainly show?
  readings:
    Activity and usage: It shows activity and usage over time.
    Money: It shows revenue, costs and other money figures.
    Work that needs attention: It shows open items and problems that need attention.
  pairs:
    - ["add a stats page", "add a stats page showing weekly streaks"]
    - [
        "shop owners should land on something useful after login, can you build a dashboard for them",
        "can you build a dashboard for shop owners with today's revenue and unshipped orders from our database",
      ]
    - [
        "We need an analytics tab for course authors. Put it after Lessons, lazy load it, use Recharts since it's installed, follow the spacing of the other tabs and hide it for students. It must look right in dark mode.",
        "We need an analytics tab for course authors, with enrolments per week and the completion rate of each lesson. Put it after Lessons, use Recharts since it's installed and hide it for students.",
      ]
  unrelated: ["add a dashboard link to the top menu"]
tracker.entry:
  when: (build|create|make|develop|write|want|need) (me |us )?(an? |something )((?!the )\w+ ){0,4}((expense|spending|budget|finance|fitness|running|sleep|steps?|portfolio|investment|subscription|energy) (tracker|tracking|app|manager)|(tracks?|tracking) (my|our) (expenses|spending|finances|runs|sleep|steps|investments|subscriptions))
  speaks: manual*|by hand|typ(e|ed|es|ing)|enter*|input|forms?|add (an? )?(expenses?|entr*|transactions?)|log (an?|each|my)|import*|csv|ofx|statements?|upload*|plaid|open banking|sync*|strava|fitbit|garmin|health ?kit|apple health|api|gps|scan*
  type: design
  wrong: 0.4
  cost: high
  ask: How do the {entries|expenses|transactions|runs|investments|subscriptions} get in?
  readings:
    Typed in by hand: People type each entry in by hand.
    Imported from a file: Entries are imported from an exported file.
    Synced from an account: Entries are fetched from a bank, device or other account.
  pairs:
    - ["make an expense tracker in flask", "make a personal expense tracker in flask, manual entry"]
    - [
        "I want a web page that tracks my runs and tells me whether I'm on pace for 1000 km this year",
        "I want a web page that tracks my runs from Strava and tells me whether I'm on pace for 1000 km",
      ]
    - [
        "Build a personal finance app in SvelteKit. Categories with monthly limits, a trend chart, a warning near each limit and a year-end summary. It's only for me, SQLite is fine, and amounts are all in euros.",
        "Build a personal finance app in SvelteKit that imports my bank's CSV statements. Categories with monthly limits, a trend chart and a year-end summary. It's only for me, SQLite is fine, amounts are in euros.",
      ]
  unrelated: ["the expense tracker shows March twice in the month picker"]
content.origin:
  when: (build|create|make|develop|write|want|need) (me |us )?an? ((?!the )\w+ ){0,3}(quiz|trivia|flash ?cards?|vocabulary|exam prep|practice test|language learning) (\w+ )?(app|game|site|website|bot|tool|platform)
  speaks: json|csv|ya?ml|files?|spreadsheet|sheet|apis?|open trivia|hard ?cod*|sample|built in|make up|generat*|llm|gpt|ai|import*|upload*|anki|pdfs?|database|(their|my|our) own|(teachers?|instructors?|tutors?|students?|users?|admins?|i|ill) (can |will )?(write|add|create|enter|supply|provide)|attached|below
  type: design
  wrong: 0.55
  cost: medium
  ask: Where do the {questions|cards|flashcards|words|exercises} come from?
  readings:
    A small built-in set: A small set is written into the app to start with.
    People write their own: People add their own in the app.
    A file or outside service: They are loaded from a supplied file or an outside service.
  pairs:
    - ["make a trivia game in react", "make a trivia game in react using Open Trivia DB"]
    - [
        "i need a flashcard web app for my pharmacology exam in june, spaced repetition would be great",
        "i need a flashcard web app for my pharmacology exam, loading the cards from my csv of drug names",
      ]
    - [
        "Build a driving theory quiz app for Android. Timed mock exams of fifty questions, review of wrong answers, progress by topic and a daily reminder. Large text, no ads, and it has to work on older phones.",
        "Build a driving theory quiz app for Android, where instructors write the questions in the app. Timed exams of fifty questions, review of wrong answers and progress by topic. Large text and no ads.",
      ]
  unrelated: ["the quiz app marks the last question wrong even when it's right"]
database.engine:
  when: (add|set up|setup|need|want|use|hook up|connect .. to|move .. (to|into)) an? (real |proper |simple |small )?(database|db)(?! (index|column|table|migration|field|backup|transaction|connection|query|call|user|view|trigger|lock|constraint|seed|dump|schema))
  speaks: sqlite|postgre*|pg|my ?sql|maria ?db|mongo*|redis|dynamo*|supabase|firebase|firestore|neon|planet ?scale|turso|sql server|mssql|oracle|duck ?db|cosmos|rds|indexed ?db|realm|room|embedded|existing|already (have|run|use)|you (pick|choose)|whichever|whatever
  type: design
  wrong: 0.45
  cost: medium
  ask: Which database should the {project|app|service|bot|site} use?
  readings:
    SQLite: The data is kept in SQLite, with no server to run.
    PostgreSQL: The data is kept in a PostgreSQL server.
    A hosted service: The data is kept in a hosted service such as Supabase or Firebase.
  pairs:
    - ["this app needs to use a real database", "this app needs to use Postgres"]
    - [
        "the json files are getting out of hand, let's move the recipes into a database before adding more",
        "the json files are getting out of hand, let's move the recipes into a database, SQLite will do",
      ]
    - [
        "Set up a database for the volunteer rota. We have people, shifts, sites and swaps. Write the schema with foreign keys, add migrations and a seed script, and replace the in-memory arrays in the Express routes.",
        "Set up a database on Supabase for the volunteer rota. We have people, shifts, sites and swaps. Write the schema with foreign keys, add migrations and replace the in-memory arrays in the Express routes.",
      ]
  unrelated: ["add a database index on orders.created_at"]
upload.location:
  when: (add|implement|build|support|need|want) (an? )?(\w+ )?(file|image|photo|video|document|avatar|picture|attachment|pdf) upload(s|ing)?(?! (button|limit|progress|size|form|field|icon))|(users?|people|customers?|members?|students?|patients?|sellers?|applicants?|tenants?) (can |to |should be able to )?(upload|attach) (an? |their |\w+ )?(files?|images?|photos?|videos?|documents?|pictures?|pdfs?|cvs?|resumes?|receipts?|scans?)
  speaks: s3|buckets?|gcs|blobs?|r2|min ?io|cloudinary|upload ?thing|supabase|firebase|(object|cloud|active|local|existing) storage|disk|local*|folder|directory|file ?system|volume|nas|database|db|bytea|drive|dropbox|in memory|(not|never|dont) (be )?(stor|keep|kept|sav)*|media root
  type: design
  wrong: 0.45
  cost: medium
  ask: Where should the uploaded {files|images|photos|videos|documents|receipts} be stored?
  readings:
    On the server's disk: Uploads are stored on the server's own disk.
    In cloud storage: Uploads are stored in cloud object storage.
    In the database: Uploads are stored in the database.
  pairs:
    - ["add photo uploads to listings", "add photo uploads to listings, stored in S3"]
    - [
        "let applicants attach their CV on the careers form, PDF or Word, 5 MB at most please",
        "let applicants attach their CV on the careers form, saved on disk under /var/app/cvs, 5 MB at most",
      ]
    - [
        "Implement document upload for insurance claims. Several files per claim, drag and drop, a progress bar, a virus scan and thumbnails. Only the claimant and their handler may open them. The server is Spring Boot.",
        "Implement document upload for insurance claims, kept in our private Azure blob container. Several files per claim, a progress bar and thumbnails. Only the claimant and their handler may open them.",
      ]
  unrelated: ["the photo upload spinner never goes away on Safari"]
form.destination:
  when: (add|build|create|make|need|want|put) an? ((?!the |to )\w+ ){0,2}(contact|contact us|feedback|enquiry|inquiry|quote request|rsvp|waitlist|newsletter|lead|interest|volunteer) (sign ?up )?form
  speaks: (send|sends|sent|go|goes|forward*|mail*|post*|submit*) .. (to|via|through)|e ?mails? (me|us|it|them|the)|inbox|mailto|database|db|table|sheets?|airtable|notion|crm|hub ?spot|mailchimp|formspree|netlify forms|resend|sendgrid|smtp|slack|webhook|endpoint|api|stor(e|ed|es)|sav(e|ed|es)|(ui|front ?end|markup) only|no back ?end
  type: design
  wrong: 0.55
  cost: medium
  ask: Where should the form's {submissions|messages|enquiries|replies|signups} go?
  readings:
    To an email inbox: Each submission is sent to an email address.
    Into a database or sheet: Each submission is saved in a database or spreadsheet.
    Nowhere yet: Only the form is built for now, and it sends nothing.
  pairs:
    - ["add a contact form", "add a contact form that emails me"]
    - [
        "we need an RSVP form on the wedding site with a plus one and dietary needs, same script font",
        "we need an RSVP form on the wedding site with a plus one, each reply becomes a row in our Google Sheet",
      ]
    - [
        "Create a quote request form for the roofing site. Name, phone, postcode, roof type and a description, with inline validation, a honeypot against spam and a thank-you state. It's an Astro site, so keep the JavaScript small.",
        "Create a quote request form for the roofing site. Name, phone, postcode, roof type and a description, with inline validation and a thank-you state. Each request should become a lead in HubSpot.",
      ]
  unrelated: ["center the heading above the contact form"]
scraper.site:
  when: (scrape|scraper|scraping|crawl|crawler) .. (jobs?|listings|prices|news|articles|reviews|products|recipes|apartments|flats|events|leads|deals|postings)|(jobs?|price|news|review|listing|apartment|lead|deal) (scraper|crawler|monitor|watcher) + build|create|make|write|want|need|^scrape
  speaks: https?|www|com|org|co uk|urls?|site|website|portal|links? (in|below)|amazon|ebay|indeed|linked ?in|zillow|rightmove|craigslist|reddit|yelp|google|hacker news|wikipedia|(from|on|off) (the|this|these|their|our|my)|any (site|page|shop)|sites? (listed|in)|rss|config*
  type: design
  wrong: 0.7
  cost: medium
  ask: Which sites should the {data|jobs|prices|listings|articles|reviews} be collected from?
  readings:
    One site I'll name: It collects from one site, which the user names.
    A list I can edit: It collects from a list of sites that the user can edit.
    Pick suitable ones: It collects from suitable public sources, chosen by the assistant.
  pairs:
    - ["write a job scraper", "write a job scraper for Hacker News"]
    - [
        "i want to scrape prices for used road bikes so I can tell when one is a bargain",
        "i want to scrape prices for used road bikes from the three shops listed in shops.txt",
      ]
    - [
        "Build a scraper for rental listings in Leeds. Capture rent, bedrooms, postcode and date listed, skip ones already seen, respect robots.txt, wait between requests and write to SQLite. Use Python with httpx.",
        "Build a scraper for rental listings in Leeds from the council's own lettings pages. Capture rent, bedrooms and postcode, skip ones already seen, respect robots.txt and write to SQLite. Use Python with httpx.",
      ]
  unrelated: ["the price scraper's unit tests fail on Python 3.13"]
scraper.destination:
  when: (build|create|make|write|want|need) (me |us )?an? ((?!the )\w+ ){0,3}(scraper|crawler|(script|tool) (that|to) (scrapes?|crawls?))|^scrape + https?|www|com|site|website|pages?|directory|portal
  speaks: csv|json*|xlsx?|excel|sheets?|spreadsheet|parquet|sqlite|postgre*|my ?sql|mongo*|database|db|table|files?|folder|markdown|stdout|print*|return*|data ?frame|s3|e ?mail* (me|us)|slack|notif*|alert*|airtable|notion|download*
  type: design
  wrong: 0.4
  cost: medium
  ask: Where should the scraped {results|products|listings|articles|prices|events} end up?
  readings:
    In a CSV file: The results are written to a CSV file.
    In a database: The results are stored in a database.
    In a shared spreadsheet: The results are written to a shared online spreadsheet.
  pairs:
    - ["scrape the library's events site", "scrape the library's events site to csv"]
    - [
        "need a crawler for our supplier's website that picks up each product's name, code and pack size",
        "need a crawler for our supplier's website that upserts each product's name and code into our Postgres",
      ]
    - [
        "Write a Playwright scraper for the town's planning portal. Go through every page of this year's applications, take the reference, address, status and decision date, retry on timeouts and pause two seconds between pages.",
        "Write a Playwright scraper for the town's planning portal. Go through this year's applications, take the reference, address and status, retry on timeouts and append the rows to the residents' Google Sheet.",
      ]
  unrelated: ["block that crawler from our site in robots.txt"]
favorites.home:
  when: (add|implement|build|need|want) (an? )?(favou?rites|bookmarks|bookmarking|watch ?list|wish ?list|saved (items|searches|articles)|reading list)(?! (icon|button|link|tab|count))|(users?|people|visitors?|readers?|shoppers?) (can |to )?(favou?rite|bookmark|star) \w+
  speaks: (local|session|async) ?storage|indexed ?db|cookies?|(on|per|across|between) (the |their )?devices?|in the browser|accounts?|profile|(logged|signed) in|log ?in|database|db|table|server|back ?end|api|endpoint|sync*|supabase|firebase|firestore
  type: design
  wrong: 0.45
  cost: medium
  ask: Should {saved items|favorites|favourites|bookmarks} stay on one device, or follow the person's account?
  readings:
    On this device: Saved items are kept on the device, with no login needed.
    With their account: Saved items are kept with the person's account and appear on every device.
  pairs:
    - ["add favorites to the recipe site", "add favorites to the recipe site, in localStorage"]
    - [
        "let readers bookmark articles with a little ribbon in the corner and find them again under Saved",
        "let readers bookmark articles once signed in, and see the same ones on phone and laptop",
      ]
    - [
        "Implement a watchlist in the film catalogue. A plus on every poster, a page listing what was added with the newest first, swipe to remove and an empty state with suggestions. Animate the plus into a tick.",
        "Implement a watchlist in the film catalogue, stored on the server for each member. A plus on every poster, a page listing what was added with the newest first, and swipe to remove.",
      ]
  unrelated: ["make the favorites icon yellow when it's selected"]
training.data_origin:
  when: (train|build|create|make|want|need) (me |us )?an? ((?!the )\w+ ){0,3}(classifier|detector|(model|neural net*|cnn) (that|to|which) (predict|classif|detect|recogni|forecast|identif|tell)*)
  speaks: data ?sets?|csv|parquet|jsonl?|table|data ?frame|df|folder|director*|label*|annotat*|kaggle|hugging ?face|mnist|cifar*|imagenet|coco|pre ?trained|zero shot|llm|synthetic|(our|my|the|these) (\w+ ){0,2}(data|history|photos|images|examples|records|logs)|(i|we) have|regex*|rules?|heuristic*
  type: design
  wrong: 0.5
  cost: high
  ask: What data should the {model|classifier|detector} learn from?
  readings:
    Data I will supply: It is trained on data that the user supplies.
    A public data set: It is trained on a suitable public data set.
    None, use a pretrained model: A pretrained model is used, with no training.
  pairs:
    - ["build a spam classifier", "build a spam classifier from mail.csv"]
    - [
        "I want a model that identifies plant diseases in leaf pictures, it's for my allotment society",
        "I want a model that identifies plant diseases in leaf pictures, trained on a public Kaggle dataset",
      ]
    - [
        "Train a model to predict which appointments will be missed. Use scikit-learn, compare logistic regression with gradient boosting, report precision and recall, plot feature importance and save the winner with joblib.",
        "Train a model to predict which appointments will be missed, from the three years in our visits table. Use scikit-learn, compare logistic regression with gradient boosting and report precision and recall.",
      ]
  unrelated: ["rename the classifier's predict_one method to predict"]
recommendation.basis:
  when: (add|build|implement|create|show|need|want) (an? |some )?(\w+ )?(recommendations|recommender|recommendation (engine|system|feature|section)|(recommended|suggested|related) (products|items|articles|posts|videos|courses)|you (might|may) also like|for you (feed|section|row))
  unless: (your|any) recommendations|recommendations (on|about|for (how|improving))|report|review|audit
  speaks: based on|same (category|tags?|author|genre|brand)|tags?|similar*|embeddings?|collaborative|(bought|viewed|watched|ordered) together|also (bought|viewed)|history|popular*|best ?sell*|trending|hand ?pick*|curat*|manual*|random*|endpoint|api
  type: design
  wrong: 0.55
  cost: medium
  ask: What should the recommended {items|products|articles|posts|videos|courses} be based on?
  readings:
    Similar items: Recommendations are items like the one being viewed.
    The person's own history: Recommendations follow what the person viewed or bought before.
    What others chose: Recommendations follow what other people chose.
  pairs:
    - ["add product recommendations", "add product recommendations based on category"]
    - [
        "could we show suggested courses under each lesson, three cards would be about right for that space",
        "could we show suggested courses under each lesson, three that other students of this one also bought",
      ]
    - [
        "Build a recommendation engine for the podcast app. Ten shows per listener, refreshed nightly, never one they already follow, and served from Redis in under 50 ms. Put it behind a feature flag for now.",
        "Build a recommendation engine for the podcast app from each person's listening history. Ten shows per listener, refreshed nightly, never one they already follow, and served from Redis in under 50 ms.",
      ]
  unrelated: ["I need your recommendations on how to structure this repo"]
report.delivery:
  when: (build|create|make|generate|set up|add|want|need) (me |us )?an? (automat* )?(daily|weekly|monthly|quarterly|nightly) (\w+ ){0,2}(report|summary|digest|roundup)
  speaks: e ?mail*|mail*|inbox|slack|teams|discord|telegram|post*|pdf|csv|xlsx?|excel|sheets?|spreadsheet|markdown|html|files?|folder|drive|s3|page|dashboard|tab|screen|view|print*|stdout|download*|notion|confluence|query|sql|endpoint
  type: design
  wrong: 0.55
  cost: medium
  ask: How should the {report|summary|digest} reach its readers?
  readings:
    Saved as a file: The report is saved as a file.
    Sent by email or chat: The report is sent by email or to a chat channel.
    A page in the app: The report is shown on a page in the app.
  pairs:
    - ["set up a weekly sales report", "set up a weekly sales report by email"]
    - [
        "the owners want me to create a monthly occupancy summary for the three guest houses, nights sold and average rate",
        "create a monthly occupancy summary for the three guest houses as a PDF saved in the owners' shared folder",
      ]
    - [
        "We need a daily warehouse report. Orders picked, orders late, the five slowest lines and anything out of stock, each compared with the same day last week. It should be ready by seven and cover the previous day.",
        "We need a daily warehouse report posted in the ops Slack channel. Orders picked, orders late and anything out of stock, each compared with the same day last week. It should be ready by seven.",
      ]
  unrelated: ["fix the spelling of February in the monthly report"]
assistant.knowledge:
  when: (build|create|make|add|want|need|set up) (me |us )?an? ((?!the )\w+ ){0,3}(chat ?bot|assistant|bot|agent) + answers?|answering|questions|support|help ?desk + ai|llm|gpt*|open ?ai|claude|gemini|llama|ollama
  speaks: rag|retriev*|embed*|vector|docs|documents?|documentation|pdfs?|faqs?|knowledge|wiki|handbook|manuals?|articles|notion|confluence|database|system prompt|look* up|tool call*|grounded|(from|using|based on) (our|my|the)
  type: design
  wrong: 0.5
  cost: high
  ask: What should the {assistant|chatbot|bot|agent} base its answers on?
  readings:
    The model's own knowledge: It answers from the model's general knowledge and a short prompt.
    Our documents: It answers from documents that the user supplies.
    Live account data: It looks up live records, such as orders or accounts, to answer.
  pairs:
    - ["add an AI support chatbot", "add an AI support chatbot over our FAQ"]
    - [
        "I want a Claude bot in Slack that answers staff questions about leave and expenses, HR is swamped",
        "I want a Claude bot in Slack that answers staff questions about leave and expenses from the handbook",
      ]
    - [
        "Build a customer assistant for the shop with the OpenAI API. A bubble at the bottom right, streamed answers, a friendly tone, a handover button for a human and a cap of twenty messages for each visit.",
        "Build a customer assistant for the shop with the OpenAI API that looks up the shopper's orders to answer. A bubble at the bottom right, streamed answers and a handover button for a human.",
      ]
  unrelated: ["the AI support bot's avatar is blurry, use the svg"]
