# New apps, tools, sites and games: where they run and who they are for.
app.platform:
  when: (build|create|make|write|develop|code|want|need|like) (me |us )?an? ((?!the |my |our |this )\w+ ){0,3}(apps?|application|game|tracker|planner|organi(s|z)er)
  unless: whats app|(to|in|into|inside) (the|our|this|my) (\w+ )?(app|site|project|repo|codebase|page|dashboard)|(app|application|game) (icon|bar|store|router|password|id|key|loop|over|state|mode|engine|load balancer)
  speaks: web*|browser|online|pwa|cli|tui|command line|terminal|console|mobile|phones?|i ?phone|i ?pad|tablet|i ?os|android|desktop|windows|mac|mac ?os|linux|react|vue|svelte*|next ?js|nuxt|vite|node|tailwind|vercel|app router|server actions|postgre*|flask|django|fast ?api|express|laravel|spring|html|canvas|electron|tauri|swift*|kotlin|expo|flutter|tkinter|pygame|phaser|streamlit|gradio|unity|unreal|godot|roblox|rails|angular|blazor|wpf|(py)?qt|slack|discord|shopify|(for|in) this
  type: design
  wrong: 0.4
  cost: high
  ask: Where should the {app|application|game|tracker|planner} run?
  readings:
    In a browser: It is a web app that runs in a browser.
    In a terminal: It is a command-line program.
    On a phone: It is a mobile app.
  pairs:
    - ["build me a habit tracker app", "build me a habit tracker for the terminal"]
    - [
        "I'd like a little word guessing game my kids can play, six tries per word and bright colours",
        "I'd like a little word guessing game my kids can play in the browser, six tries per word",
      ]
    - [
        "Create a meal planning application. It needs a weekly grid, a recipe list with tags, portions that scale, and a shopping list grouped by aisle. Keep the design calm and the code easy to follow.",
        "Create a meal planning application for Android. It needs a weekly grid, a recipe list with tags, portions that scale, and a shopping list grouped by aisle. Keep the code easy to follow.",
      ]
  unrelated: ["make an app icon from logo.svg in all the sizes the store wants"]
app.audience:
  when: (build|create|make|develop|want|need) (me |us )?an? ((?!the |my |our |this )\w+ ){0,4}(app|application|site|website|system|tracker|planner|manager) + track*|journal*|diary|notes|to ?dos?|budget*|expenses?|inventory|bookmarks?|reading list|collection|chores|workouts? + web*|react|vue|svelte*|next ?js|django|flask|rails|laravel|hosted
  speaks: (just|only) (for )?(me|us)|for myself|personal|(single|one|multi|multiple|several|many|each|every|per) (users?|person|people|members?)|log ?ins?|sign ?(in|up)|accounts?|auth*|family|team|staff|shared|public|local ?storage|no (backend|server)
  type: design
  wrong: 0.4
  cost: high
  ask: Is the {app|site|system|tracker|planner} for one person, or for several people with their own accounts?
  readings:
    One person, no login: One person uses it, and there is no login.
    Separate accounts: Each person has an account and sees only their own data.
    A group sharing data: Several people sign in and work on the same data.
  pairs:
    - ["make a web app for tracking books", "make a personal web app for tracking books"]
    - [
        "I need a Django site for keeping a wine collection, with tasting notes and a photo of each label",
        "I need a Django site for keeping a wine collection, each user signs up and gets their own cellar",
      ]
    - [
        "Build a budgeting app with React and Postgres. Monthly envelopes, recurring bills, a chart of spending by category, CSV export and a dark theme. Use server actions and keep the components small.",
        "Build a budgeting app with React and Postgres. Monthly envelopes, recurring bills, a chart of spending by category and CSV export. My partner and I both log in and see the same budget.",
      ]
  unrelated: ["the notes in our web app are cut off after two lines, show the whole text"]
app.mobile_os:
  when: (build|create|make|write|develop|want|need) (me |us )?an? ((?!the |my |our |this )\w+ ){0,2}((mobile|phone|smartphone|tablet) (app|application|game|client)|app for .. (phones?|smartphones?|tablets?))
  speaks: i ?os|i ?phones?|i ?pads?|apple|android|pixel|samsung|both|cross platform|flutter|react native|expo|swift*|kotlin|compose|maui|ionic|capacitor|pwa|unity|godot|(app|play) store
  type: design
  wrong: 0.4
  cost: high
  ask: Is the {app|game|client} for iOS, Android or both?
  readings:
    Both: The app runs on iOS and Android from one codebase.
    iOS only: The app is built for iOS only.
    Android only: The app is built for Android only.
  pairs:
    - ["build a mobile app for plant watering", "build an iPhone app for plant watering"]
    - [
        "we need a phone app so our drivers can photograph delivery notes, most of them aren't very technical",
        "we need a phone app so our drivers can photograph delivery notes, they all carry company Android handsets",
      ]
    - [
        "Develop a mobile application for our climbing gym. Members see the class timetable, show a QR code at the door, log the routes they've sent and get told about resets. The REST API is already live.",
        "Develop a mobile application in Flutter for our climbing gym. Members see the class timetable, show a QR code at the door and log the routes they've sent. It has to ship in both stores.",
      ]
  unrelated: ["the mobile app shows last year's logo on the splash screen, swap it"]
app.desktop_os:
  when: (build|create|make|write|develop|want|need) (me |us )?an? ((?!the |my |our |this )\w+ ){0,2}(desktop (app|application|program|tool|utility|widget|client)|(system )?tray (app|tool|utility)|screen (recorder|saver)|clipboard manager|auto ?clicker)
  speaks: windows|win ?(10|11|32)|mac|macs|mac ?os|mac ?books?|os ?x|linux|ubuntu|debian|fedora|gnome|kde|wayland|cross platform|electron|tauri|wpf|win ?forms|swift*|gtk\d?|(py)?qt\d?|tkinter|exe|dmg|power ?shell
  type: design
  wrong: 0.4
  cost: high
  ask: Which operating system must the {app|tool|program|utility|widget} run on?
  readings:
    Windows, macOS and Linux: It runs on Windows, macOS and Linux.
    Windows only: It only has to run on Windows.
    macOS only: It only has to run on macOS.
  pairs:
    - ["make a small clipboard manager", "make a clipboard manager for macOS"]
    - [
        "I want a tray app that nags me to stand up every 40 minutes and pauses during calls",
        "I want a tray app for Windows 11 that nags me to stand up every 40 minutes",
      ]
    - [
        "Write a desktop application for our front desk. It prints visitor badges, takes a webcam photo, starts when the machine boots and keeps a searchable visitor log. Big buttons please, the screen is a touch panel.",
        "Write a desktop application for our front desk. It prints visitor badges, takes a webcam photo, starts when the machine boots and keeps a searchable visitor log. The machine is a touch panel running Ubuntu.",
      ]
  unrelated: ["bump the desktop app's version to 3.2 and update the changelog"]
app.clone_extent:
  when: (build|create|make|develop|want|need) (me |us )?(an? |my own )((?!the |deep |shallow |git )\w+ ){1,2}clone|(app|site|website|platform|something|clone) (like|similar to|of) (twitter|instagram|tik ?tok|you ?tube|netflix|spotify|airbnb|uber|amazon|ebay|etsy|reddit|trello|notion|slack|discord|whats ?app|tinder|duolingo|linked ?in|pinterest)
  unless: git|repo*|voice|tetris|snake|pong|wordle|flappy|2048|minesweeper|breakout
  speaks: (just|only) the|(ui|front ?end|look|layout) only|static|mock*|fake|dummy|back ?end|database|full ?stack|postgre*|supabase|firebase|mongo*|end to end|working|functional
  type: design
  wrong: 0.5
  cost: high
  ask: Should the {app|clone|site|platform} really work, with accounts and stored data, or only look like the original?
  readings:
    Only the look: Only the screens are built, with sample data.
    A working core: The main features work, with accounts and stored data.
  pairs:
    - ["build an airbnb clone", "build an airbnb clone, UI only"]
    - [
        "i want something like reddit but for beekeepers, been thinking about this one for a couple of years",
        "i want something like reddit but for beekeepers, full stack with real accounts, posts and votes in postgres",
      ]
    - [
        "Create a Spotify clone in React and Tailwind. Sidebar with playlists, a home view with album cards, a search view and a player bar fixed to the bottom. It should feel polished on a laptop screen.",
        "Create a Spotify clone in React and Tailwind. Sidebar with playlists, a home view with album cards, a search view and a player bar. It's a portfolio piece, so static mock content is all I need.",
      ]
  unrelated: ["make a fresh clone of the repo and check that the build passes"]
tool.interface:
  when: (build|create|make|write|develop|want|need) (me |us )?an? ((?!the |my |our |this )\w+ ){0,2}(tool|utility|converter|calculator|generator) + staff|colleagues?|coworkers?|(sales|support|finance|marketing|hr|ops|office|legal|design) (team|people|folks)|teachers?|accountants?|reception*|my (mum|mom|dad|boss|wife|husband)|non technical
  speaks: cli|command line|terminal|flags?|arguments?|script|gui|window|web*|browser|page|desktop|streamlit|gradio|tkinter|react|drag and drop|buttons?|form|slack|add ?(in|on)|macro|api|library
  type: design
  wrong: 0.55
  cost: medium
  ask: Should people use the {tool|utility|converter|calculator|generator} from a command line, a web page or a desktop window?
  readings:
    A command line: It is run from a command line.
    A web page: It is used through a page in a browser.
    A desktop window: It is a desktop program with a window.
  pairs:
    - ["make a pdf merging tool for my colleagues", "make a pdf merging cli for my colleagues"]
    - [
        "we need a quote calculator for the sales team, they keep getting the volume discounts wrong by hand",
        "we need a quote calculator for the sales team, one web page where they type seats and term",
      ]
    - [
        "Write a tool that lets our teachers turn a class list into seating plans. It should keep named pupils apart, honour front-row needs, support three room layouts and produce a printable PDF. Python is preferred.",
        "Write a tool that lets our teachers turn a class list into seating plans. It should keep named pupils apart, support three room layouts and produce a printable PDF. Give it a simple Tkinter window.",
      ]
  unrelated: ["which tool does the finance team use for the monthly close?"]
site.editing:
  when: (build|create|make|add|set up|develop|want|need) (me |us )?an? ((?!the |my |our |this )\w+ ){0,2}(blog|news section|knowledge base|help cent(er|re)|wiki|(site|website) for (my|our|an?) (\w+ )?(client|church|club|school|charity|band|association))
  unless: blog (post|article|card|link|entry)|wiki (page|link|entry)
  speaks: markdown|mdx?|cms|word ?press|sanity|contentful|strapi|ghost|notion|hugo|jekyll|astro|eleventy|docusaurus|admin|editor|static|hard ?cod*|(in|from) (the )?(repo|files|code|database)|edit* (it|them|the \w+) (myself|themselves)
  type: design
  wrong: 0.45
  cost: high
  ask: Will the {site|blog|wiki|knowledge base|news section} be edited as files in the repository, or in a browser by non-programmers?
  readings:
    Files in the repository: The content is kept in files in the repository.
    An editor in the browser: The content is edited in a browser, without touching code.
  pairs:
    - ["add a blog to our site", "add a markdown blog to our site"]
    - [
        "I'm going to make a website for our rowing club, with regatta results, a gallery and the committee's announcements",
        "make a website for our rowing club, the secretary posts results and announcements through a simple admin login",
      ]
    - [
        "We need a help center for the product. Categories on the left, article pages with a table of contents, full-text search, a was-this-useful vote, and the same header as the marketing pages. Around sixty articles to begin with.",
        "We need a help center for the product. Categories on the left, article pages with a table of contents, full-text search and the same header as the marketing pages. Support will write the articles in Contentful.",
      ]
  unrelated: ["write a blog post announcing version 2 of the library"]
site.selling:
  when: (build|create|make|design|develop|want|need) (me |us )?an? ((?!the )\w+ ){0,2}(site|website|web site|web page) + bakery|restaurant|cafe|pizzeria|florist|(flower|coffee|gift|bike) shop|boutique|salon|barber*|food truck|brewery|pottery|jewel*|candles?|handmade
  speaks: order*|cart|checkout|buy*|sell*|pay*|book*|reserv*|e ?commerce|brochure|informational|showcase|static|landing|(just|only) (shows?|the|info*)|one pager?
  type: design
  wrong: 0.4
  cost: high
  ask: Should customers order or book on the {site|website}, or only read about the {business|bakery|restaurant|cafe|salon|shop}?
  readings:
    Information only: The site only presents the business and how to reach it.
    Order or book online: Customers can order or book on the site.
  pairs:
    - ["make a website for my bakery", "make a brochure website for my bakery"]
    - [
        "my sister runs a hair salon and we need a site for it, soft colours, she has lots of nice photos",
        "my sister runs a hair salon and we need a site where clients can book a slot with each stylist",
      ]
    - [
        "Build a modern website for a family pizzeria. It should have the menu with prices and allergens, our story, opening hours, a map and customer reviews. Fast on phones, red and cream palette, plain HTML and CSS where possible.",
        "Build a modern website for a family pizzeria. It should have the menu with prices and allergens, our story, opening hours and a map. Guests add pizzas to a cart and order for collection. Red and cream palette.",
      ]
  unrelated: ["change the opening hours on the bakery website to 7 until 3"]
game.opponent:
  when: (build|create|make|write|code|implement|want|need) (me |us )?(an? )?((?!the )\w+ ){0,3}(chess|checkers|draughts|tic tac toe|noughts and crosses|connect (four|4)|battleships?|othello|reversi|backgammon|pong|poker|dominoes|gomoku|mancala|air hockey)
  unless: (chess|poker) (clock|timer|notation|rating|club|hands?|puzzles?)|pgn|fen|ping pong|function
  speaks: ai|computer|cpu|bots?|engine|minimax|stockfish|against|vs|versus|(two|2|single|one|multi) ?players?|hot ?seat|online|friends?|same (screen|device|keyboard)|take turns
  type: design
  wrong: 0.5
  cost: medium
  ask: Who is the opponent in {the game|chess|checkers|tic tac toe|pong|poker|backgammon}?
  readings:
    Someone at the same screen: Two people play on the same device.
    The computer: One person plays against the computer.
    Someone online: Two people play over the network.
  pairs:
    - ["make connect four in javascript", "make two player connect four in javascript"]
    - [
        "can you write a checkers game with pygame, forced captures and kings, wooden looking board if possible",
        "can you write a checkers game with pygame, forced captures and kings, I play against the computer",
      ]
    - [
        "Build a chess app in React. All legal moves including castling and en passant, drag and drop pieces, a move list, check and mate detection, and a promotion dialog. Highlight the last move and keep the board responsive.",
        "Build a chess app in React. All legal moves including castling and en passant, drag and drop pieces, a move list and mate detection. Two people play online by sharing a room link. Keep the board responsive.",
      ]
  unrelated: ["write a function that says whether a chess square is light or dark"]
multiplayer.location:
  when: (add|implement|build|want|need|support) (an? |some )?(multi ?player|co ?op|(two|2) player|pvp|versus mode)|make .. multi ?player|(second|2nd) player .. (join|play)
  speaks: online|network*|internet|lan|servers?|sockets?|websockets?|web ?rtc|steam|photon|netcode|rooms?|lobb*|matchmaking|local*|couch|split ?screen|hot ?seat|same (screen|device|keyboard|machine|pc)|wasd|gamepads?|controllers?
  type: design
  wrong: 0.45
  cost: high
  ask: Do the players share one device, or play over a network?
  readings:
    On one device: The players share one device.
    Over a network: The players join from their own devices over a network.
  pairs:
    - ["add multiplayer to the snake game", "add online multiplayer to the snake game"]
    - [
        "Make the kart racer multiplayer, my nephews are going to love it. It's the Godot project in racer/.",
        "Make the kart racer multiplayer with split screen and two gamepads. It's the Godot project in racer/.",
      ]
    - [
        "I want co-op in the dungeon crawler. Each hero has their own health and inventory, loot is shared, a downed hero can be revived within ten seconds, and enemy health scales with the party. Leave the solo balance as it is.",
        "I want co-op in the dungeon crawler, joined over the internet with a lobby code. Each hero has their own health and inventory, loot is shared, and a downed hero can be revived. Leave the solo balance as it is.",
      ]
  unrelated: ["rename the multiplayer menu entry to Play Together"]
app.offline_extent:
  when: (add|implement|need|want) (an? |some )?offline (mode|support|capabilit*)|(make|should|must|needs? to|has to) .. (work|usable|available) (offline|without (a |an )?(internet|connection|signal|network))
  unless: install*|pip|npm|model|tests?|build|cli|script
  speaks: read only|(just|only) (view|read|brows)*|view*|read*|brows*|edit*|queue*|sync*|outbox|submit*|fallback page|offline (page|banner)|app shell|upload* later
  type: design
  wrong: 0.5
  cost: high
  ask: While offline, should people only see what was already loaded, or also make changes that sync later?
  readings:
    Only see saved data: Offline, people can see data that was loaded earlier but cannot change it.
    Make changes too: Offline, people can make changes, which are sent when the connection returns.
  pairs:
    - ["add offline support to the app", "add read only offline support to the app"]
    - [
        "the inspection app has to work without signal, our surveyors spend half the day in basements",
        "the inspection app has to work without signal, queue the filled-in forms and send them when it's back",
      ]
    - [
        "We need an offline mode in the recipe PWA. Use Workbox, show a small cloud icon in the header when the connection drops, keep the bundle under 300 KB and don't break the existing push notifications. Target Safari and Chrome.",
        "We need an offline mode in the recipe PWA so that people can view recipes they've opened before, nothing more. Use Workbox, show a cloud icon when the connection drops and keep the bundle under 300 KB.",
      ]
  unrelated: ["the status page says the build agent is offline again"]
app.tenancy:
  when: (build|create|make|develop|want|need) (me |us )?an? ((?!the |my |our |this )\w+ ){0,3}(system|platform|portal|software|crm|app) for (\w+ )?(clinics|dentists|schools|gyms|salons|restaurants|hotels|landlords|agencies|shops|garages|studios|churches|nurseries|practices|firms|businesses)
  speaks: (multi|single) ?tenan*|saa ?s|(each|every|per|one|single|our own) (\w+ )?(clinic|school|gym|salon|restaurant|hotel|landlord|agency|shop|garage|studio|practice|firm|business|company|organi(s|z)ation|customer)|self host*|own (copy|install*|instance)|workspaces?
  type: design
  wrong: 0.5
  cost: high
  ask: Does one installation serve a single {business|clinic|school|gym|salon|restaurant|hotel}, or many with separate data?
  readings:
    A single business: One installation serves one business.
    Many, with separate data: One installation serves many businesses and keeps their data apart.
  pairs:
    - ["build a booking system for salons", "build a multi-tenant booking system for salons"]
    - [
        "I want a membership platform for gyms, with plans, check-ins and overdue reminders, Laravel if you can",
        "I want a membership platform for gyms in Laravel, sold as an install so each gym runs its own copy",
      ]
    - [
        "Create a management system for dental clinics. Patient records, an appointment calendar, treatment plans, invoices and recall letters. NestJS with Postgres behind and Vue in front. Start with the schema and the patient screens.",
        "Create a management system for dental clinics, as a SaaS where no clinic sees another's data. Patient records, appointments, treatment plans and invoices. NestJS with Postgres behind and Vue in front. Start with the schema.",
      ]
  unrelated: ["change the tagline to say booking software for salons"]
api.consumers:
  when: (build|create|add|expose|design|want|need) an? ((?!the )\w+ ){0,2}api (for|over|on top of|around|to expose) (the|our|my|this)|expose .. (as|through|via) an? (\w+ )?api
  speaks: internal*|public*|private|partners?|third part*|external|outside|developers|front ?end|mobile|(web|react|i ?os|android) (app|client)|spa|other (services?|teams?)|api keys?|oauth|jwt|tokens?|auth*|localhost|vpn|will (call|use|consume)
  type: design
  wrong: 0.35
  cost: high
  ask: Who will call the API, your own software or people outside?
  readings:
    Our own software: Only the project's own front end and services call the API.
    Outside developers: Outside developers call the API with their own keys.
  pairs:
    - ["create an api for our catalog", "create a partner api for our catalog"]
    - [
        "can we expose the shipment data through a REST API, it all sits in two MySQL tables at the moment",
        "can we expose the shipment data through a REST API, only our own React app is going to call it",
      ]
    - [
        "Design a JSON API on top of our listings database. Filtering by town and price, cursor pagination, consistent error bodies and an OpenAPI file. Use FastAPI, follow the layout of the existing services and include tests.",
        "Design a JSON API on top of our listings database for outside estate agents, each with a key. Filtering by town and price, cursor pagination, consistent error bodies and an OpenAPI file. Use FastAPI and include tests.",
      ]
  unrelated: ["the api for our catalog returns 502 since this morning"]
mobile_version.kind:
  when: (make|build|create|need|want) (me |us )?an? (mobile|phone|smartphone) version|(turn|convert|make|port) .. (site|website|web app|dashboard|portal|this) into an? (mobile |phone )?app|(bring|port) .. to (mobile|phones)
  unless: (logo|image|banner|header|navbar|nav|menu|table|footer|hero)s?|script|notebook
  speaks: responsive|breakpoints?|media quer*|css|tailwind|pwa|home screen|native*|expo|flutter|swift*|kotlin|capacitor|cordova|web ?view|wrap*|(app|play) stores?|electron
  type: design
  wrong: 0.5
  cost: high
  ask: Should the {site|website|dashboard|portal} just fit phone screens, or become an app from the app stores?
  readings:
    Fit phone screens: The existing site is made to work well in a phone's browser.
    Wrap it as an app: The existing site is wrapped in an app for the app stores.
    A separate native app: A separate native app is built against the same back end.
  pairs:
    - ["we need a mobile version", "we need a responsive mobile version"]
    - [
        "turn our booking site into an app, customers keep asking for one whenever they come to the counter",
        "turn our booking site into an app by wrapping it with Capacitor, so it can go in the stores",
      ]
    - [
        "Please create a mobile version of the tenant portal. Tenants need to see their balance, report a repair with photos, read notices and download their lease. Keep our colours, and don't change anything for desktop visitors.",
        "Please create a mobile version of the tenant portal as a separate React Native project. Tenants need to see their balance, report a repair with photos, read notices and download their lease. Keep our colours.",
      ]
  unrelated: ["export a mobile version of the hero image at 640 pixels wide"]
automation.trigger:
  when: (automate|automating) (the|our|my|this|sending|creating|generating|copying|moving)|(build|create|set up|want|need) an automation
  unless: worth|tests?|testing|deploy*|releases?|ci|builds?|how (do|can|would)
  speaks: every|each|daily|nightly|weekly|monthly|hourly|cron*|schedul*|when|whenever|as soon as|after|once|on (demand|push|merge|upload|save|submit)|trigger*|watch*|webhooks?|button|command|i (run|start)|ill (run|start)
  type: design
  wrong: 0.5
  cost: medium
  ask: What should start the {automation|script|process|workflow|job}?
  readings:
    Someone runs it: It runs when someone starts it.
    A schedule: It runs by itself on a schedule.
    New data arriving: It runs as soon as there is something new to handle.
  pairs:
    - ["automate our invoice filing", "automate our invoice filing, run nightly"]
    - [
        "I'd love to automate copying the web orders into the warehouse sheet, it eats an hour of my morning",
        "I'd love to automate copying the web orders into the warehouse sheet, as soon as an order comes in",
      ]
    - [
        "Automate the new starter paperwork. Fill the contract template from the HR spreadsheet, save it as a PDF in the person's folder, create their checklist and draft the welcome email. Python, and log what was done.",
        "Automate the new starter paperwork as one command that HR runs with a name. Fill the contract template from the spreadsheet, save it as a PDF in the person's folder and draft the welcome email. Python please.",
      ]
  unrelated: ["is it worth trying to automate this, or is it too rare to matter?"]
