# Two wishes about a product or its code that cannot both hold.
page.public_yet_restricted:
  when: (no|without|without an?y?) (log ?in|logging in|sign ?in|signing in|auth|authentication|accounts?)|(fully|completely) public|open to (anyone|everyone) + only (\w+ )?(admins?|staff|employees|members|owners?|managers?|subscribers|the (owner|author|customer|patient)) (can|may|should)|(see|edit|view)s? only their own|only (see|edit|view) their own|(restricted|limited) to (staff|employees|members|admins)
  speaks: (secret|signed|private|magic|unguessable|unique) (link|url)|tokens?|vpn|ip|network|cookie|(with|by|enter*) (an?|their|the) (\w+ )?(pin|code)|(to|for) (view|read|brows)*|but (\w+ ){0,2}(log|sign)* ?in|(logged|signed) in|currently|right now|today
  type: contradiction
  wrong: 0.5
  cost: high
  ask: Without a login the {app|page|site|dashboard|endpoint} can't tell who someone is, so how should access be limited?
  readings:
    Require a login: People sign in before they reach what is restricted.
    Use a secret link: Whoever holds a secret link gets in, with no login.
    Leave it open: Anyone can get in.
  pairs:
    - [
        "the rota page should work with no login at all, and only staff can see it",
        "the rota page should work with no login at all, only staff can see it because it's behind the VPN",
      ]
    - [
        "Customers track repairs without an account or any code to enter. They must see only their own.",
        "Customers track repairs without an account, through a secret link we send. They must see only their own.",
      ]
    - [
        "keep the pricing api completely public, it has to be restricted to members since they pay for it",
        "keep the list prices completely public, the discounts are restricted to members who are signed in",
      ]
  unrelated: ["the health check needs no auth, take it out of the middleware"]
network.offline_yet_remote:
  when: (fully|completely|entirely|totally|always) offline|air ?gapped|(no|without any|without) (internet|network) (access|calls|requests|connection)|(never|not|nothing) (\w+ )?leaves? (the|our|my|their) (device|machine|laptop|network|building|phone) + (use|using|call|calls|via|through|with|from|fetch*|load*) (\w+ ){0,3}(open ?ai|chat ?gpt|gpt|claude|gemini|google (maps|translate|fonts|vision)|cdn|cloud api|live (rates|prices|weather|data))
  speaks: when (online|connected|theres|there is|it has)|cach*|bundl*|vendor*|download* (once|ahead|beforehand|first)|fall* back|fallback|except|local (model|copy|mirror)|ollama|self host*|instead|replace
  type: contradiction
  wrong: 0.5
  cost: high
  ask: That service is reached over the internet, so may the {app|tool|script|kiosk|page} go online, or must it use something local?
  readings:
    Use something local: Nothing goes over the network, and a local substitute is used.
    Allow that connection: The named service is called over the network.
  pairs:
    - [
        "the contract checker has to run fully offline and use GPT-4 to flag the risky clauses",
        "the contract checker has to run fully offline and use a local model to flag the risky clauses",
      ]
    - [
        "Recordings must never leave the device. Summarise each one through the Gemini API when it ends.",
        "Recordings must never leave the device, except that the transcript is summarised through the Gemini API.",
      ]
    - [
        "the kiosk is air-gapped, build the page with charts and icons loaded from a CDN",
        "the kiosk is air-gapped, build the page with the chart and icon files bundled in",
      ]
  unrelated: ["I'm without internet access on the train, what can we do meanwhile?"]
backend.absent_yet_needed:
  when: (no|without an?y?|without) (back ?end|server)(?! (changes?|side render*|components?))|(purely|fully|only) (static|client side)|(front ?end|client side|local ?storage) only|only (use )?local ?storage + (across|between|on all|on any|on other) (their |my )?(devices?|browsers|computers)|(everyone|all (users|visitors|players)|other (users|people|visitors)) (can |should )?sees?|(shared|global) (leaderboard|list|counter|scores?|board)|see each others
  speaks: firebase|supabase|firestore|hosted|third party|serverless|(edge|cloud|netlify) functions?|peer to peer|p2p|web ?rtc|export*|import*|in the (url|link)|gist|google (sheets?|drive)|i ?cloud|mock*|fake|giscus|disqus
  type: contradiction
  wrong: 0.5
  cost: high
  ask: Sharing {data|scores|notes|comments|lists} between devices needs somewhere to keep it, so is a hosted service allowed?
  readings:
    Use a hosted service: Shared data is kept in a hosted service, with no server of our own.
    Keep it on each device: The data stays on each device and is not shared.
    Add a small back end: A small back end is added to hold the shared data.
  pairs:
    - [
        "make the puzzle a plain html page with no backend, and add a global leaderboard of best times",
        "make the puzzle a plain html page with no backend, and keep a global leaderboard in Firebase",
      ]
    - [
        "Only use localStorage for the notes. They should show up on all my devices automatically.",
        "Only use localStorage for the notes. I'll move them between devices with an export and import button.",
      ]
    - [
        "the wedding site is purely static, guests leave messages that everyone can see on the wall",
        "the wedding site is purely static, guests leave messages through giscus that everyone can see",
      ]
  unrelated: ["this is a frontend only change, no need to restart the server"]
api_key.secret_yet_in_client:
  when: (directly|straight) from (the )?(browser|front ?end|client|app|page|react)|(no|without an?y?) (back ?end|server|proxy)|in the (front ?end|client|browser|js) (code|bundle)|next public|vite \w+ key + (key|secret|token|password|credentials?)s? (\w+ ){0,4}(secret|hidden|private|safe|not be (visible|exposed|seen)|never be (visible|exposed|seen))|(hide|(dont|never|without|not) expos*) (the |our |my )?(\w+ ){0,2}(key|secret|token)
  speaks: (through|via|add) an? (\w+ )?(proxy|function|worker|route)|serverless|edge function|(their|users) own|publishable|restrict*|referrer|short lived|ephemeral|presigned|instead|mov(e|ing)
  type: contradiction
  wrong: 0.45
  cost: high
  ask: Anyone can read a {key|token|secret|password} that reaches their device, so may the calls go through a small server?
  readings:
    Add a small proxy: The secret stays on a small server that makes the calls.
    Users bring their own: Each person enters their own key, and none is shipped.
    Accept that it's visible: The key is shipped to the client, where anyone can read it.
  pairs:
    - [
        "call OpenAI directly from the browser and make sure our api key stays secret",
        "call OpenAI directly from the browser with the user's own pasted key, so our api key stays secret",
      ]
    - [
        "It's a GitHub Pages site with no backend. Fetch the Airtable records without exposing the token.",
        "It's a GitHub Pages site. Fetch the Airtable records through a Cloudflare worker without exposing the token.",
      ]
    - [
        "put the weather key in the frontend bundle, it must not be visible to visitors so hide the key",
        "put the weather key in the frontend bundle, it's a free one and I don't care who sees it",
      ]
  unrelated: ["hide the api key field behind a show button in settings"]
encryption.end_to_end_yet_read:
  when: end to end encrypt*|e2ee|e2e encrypt*|zero knowledge|(we|server|even we) (can never|cant|cannot|must never) (read|decrypt) + server (side )?(\w+ )?(search*|scan*|index*|moderat*)|(search|scan|index|moderat)* .. on the server|(admins?|support|moderators?|staff|we) (can|should|need to|must) (be able to |also |still )?(read|review|see|recover|search|restore)
  speaks: on (the )?(device|client)|client side|locally|metadata|recovery (key|code|phrase)|escrow|report* (it|them|a|by)|reported|forward*|at rest|blind index
  type: contradiction
  wrong: 0.5
  cost: high
  ask: With end-to-end encryption your side can't read the {content|messages|notes|files|documents}, so which matters more?
  readings:
    Only users can read: Only the users hold the keys, and nothing on the server reads the content.
    Our side can read: The content is encrypted in transit and at rest, with keys that the server holds.
  pairs:
    - [
        "messages need to be end-to-end encrypted and moderators should be able to read any conversation",
        "messages need to be end-to-end encrypted and moderators can read only what a recipient has reported",
      ]
    - [
        "Make the notes zero knowledge, and add server-side search over their full text with Postgres.",
        "Make the notes zero knowledge, and search their full text on the device after decrypting.",
      ]
    - [
        "vault files are e2ee so we can't read them. support needs a way in, staff can recover them after a lost password",
        "vault files are e2ee so we can't read them. after a lost password people use their printed recovery key",
      ]
  unrelated: ["add a lock icon and the words end-to-end encrypted to the chat header"]
refactor.same_yet_different:
  when: (without|no|dont|not|zero) (any )?(chang* (the |its |any |in )?(behaviou?r|functionality|output)|(behaviou?r*|functional) changes?)|(behaviou?r|output) (must|should|has to) (stay|remain|be) (exactly )?(the same|identical|unchanged)|pure refactor* + (and|also|but|while youre \w+ \w+|;) (also )?((make|have) it (return|reject|throw|raise|skip|round|sort|accept)|fix the (\w+ ){0,3}bug|(it|they) should now|start (rejecting|returning)|change the default)
  speaks: except|apart from|other than|otherwise|beyond|aside from|separate (commit|pr|change)|second commit|afterwards|behind a flag|for valid|(dont|do not) fix
  type: contradiction
  wrong: 0.4
  cost: medium
  ask: One of these changes alters what the {code|function|module|class|endpoint} does, so is it an exception to keeping behaviour the same?
  readings:
    Yes, make that change: The named change is made, and all other behaviour stays the same.
    No, change nothing: Behaviour stays exactly the same, and the named change is left out.
  pairs:
    - [
        "split up the pricing function with no behavior changes and make it round to whole cents",
        "split up the pricing function with no behavior changes apart from one, make it round to whole cents",
      ]
    - [
        "Pure refactor of the parser module, the output must stay identical. Also fix the empty line bug.",
        "Pure refactor of the parser module, the output must stay identical. Also fix the empty line bug in a separate commit.",
      ]
    - [
        "tidy the signup handler without changing behaviour, and have it reject disposable email domains",
        "tidy the signup handler without changing behaviour, disposable email domains can wait for another day",
      ]
  unrelated: ["extract the date helpers without changing behaviour"]
backend.untouched_yet_changed:
  when: (dont|do not|without|never|cant|no) (touch*|chang*|modify*|edit*|changes to) (the |any |our )?(back ?end|server|api)( code| side)?(?= ;|$| at all| and| but| please| its| though| because)|no (back ?end|server|api) changes|front ?end (changes? )?only + (add|create|needs?) an? (new )?(\w+ ){0,2}(endpoint|api route)|(api|endpoint|server) (should|must|needs to|has to) (also |now )?(return|accept|send|include|store)|(save|store)* .. (in|to) the (database|db)
  speaks: existing (\w+ )?(endpoint|route|api)|already|mock*|stub*|fake|except|other than|apart from|otherwise|(another|other|backend) team|theyll|they will|later
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Part of this needs work on the {back end|server|API}, which is meant to stay untouched, so which holds?
  readings:
    Allow a small change: The back end gets the smallest change that the feature needs.
    Front end only: The back end stays as it is, and the front end does what it can.
  pairs:
    - [
        "show each order's delivery date, the endpoint should also return it. don't touch the backend",
        "show each order's delivery date, the endpoint already returns it as eta. don't touch the backend",
      ]
    - [
        "Frontend only please. Add a nickname box to the profile and save it to the database.",
        "Frontend only please. Add a nickname box to the profile and save it to the database through the existing PATCH route.",
      ]
    - [
        "no server changes for this ticket, we need a new bulk endpoint for the archive all button",
        "no server changes for this ticket other than this, we need a new bulk endpoint for the archive all button",
      ]
  unrelated: ["restyle the cards and don't touch the backend"]
javascript.banned_yet_needed:
  when: (no|without|without any|zero) (java ?script|js|scripts)|(pure|only|just) (html and css|html css|css)|css only + (live|real ?time|instant*) (search|filter*|updat*|preview|count*|total|validation)|as (you|they|the user|people) types?|local ?storage|clipboard|drag and drop|infinite scroll*|fetch* (\w+ ){0,3}api|remember*|without (a )?(page )?reload*
  speaks: progressive*|enhance*|fall* back|fallback|(little|bit of|tiny|few lines of|inline|vanilla|plain) (java ?script|js|script)|except|librar*|frameworks?|server (side|render*)|form (post|submit)|cookie
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: That behaviour needs JavaScript, so may the {page|form|site|table|component} use a little, or should it do without?
  readings:
    Allow a little JavaScript: A small script provides the behaviour, with no library.
    No JavaScript at all: No script is used, and the behaviour is simplified or left out.
  pairs:
    - [
        "build the glossary page with no JavaScript, and filter the terms as you type in the box",
        "build the glossary page so it reads fine with no JavaScript, filtering as you type is an enhancement",
      ]
    - [
        "Pure HTML and CSS please. Each code sample gets a button that copies it to the clipboard.",
        "Pure HTML and CSS, plus a few lines of JS for the button that copies a sample to the clipboard.",
      ]
    - [
        "css only theme switch, it should remember the choice in localStorage for the next visit",
        "css only theme switch, just follow prefers-color-scheme and save nothing for the next visit",
      ]
  unrelated: ["draw the spinner in pure CSS"]
listing.all_yet_paged:
  when: (show|return|list|display|load|render)s? (all|every) (\w+ ){0,4}(at once|on (one|a single) (page|screen)|in (one|a single) (response|call|request|list))|(no|without) (pagination|paging) + (\d+|ten|twenty|fifty) (\w+ )?(per|a|to a) page|page size|(at most|no more than|max|maximum of|limit* .. to|capped at) \d+ (rows|items|results|records|products|entries)
  speaks: toggle|option*|show all (link|button)|export*|print*|client side|virtuali*|infinite|load more|unless|instead|currently|right now|today|if there are
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Should all the {items|rows|results|records|products|orders} come at once, or only a limited number at a time?
  readings:
    A page at a time: A limited number come at a time, and the rest can be reached.
    All at once: They all come at once, with no limit.
  pairs:
    - [
        "show all 3000 products on one page, 24 per page like the old shop did",
        "show 24 products per page like the old shop did, there are about 3000 of them",
      ]
    - [
        "The endpoint must return every order in one response, and never give back more than 100, so max 100 records.",
        "The endpoint gives max 100 records by default, with an option to return every order in one response.",
      ]
    - [
        "no pagination on the members table please, set the page size to 50 so it loads fast",
        "no pagination on the members table please, use infinite scroll with a page size of 50",
      ]
  unrelated: ["change the page size from 20 to 50"]
layout.fit_yet_unshrunk:
  when: (fit|fits|show|visible) (\w+ ){0,8}(one (page|screen|slide|line|sheet)|single (page|screen|a4)|phones?|mobile|\d+ ?px)|(no|without) (\w+ )?scroll* + (keep|same|without (shrinking|reducing)|dont (shrink|reduce)|no smaller) (\w+ ){0,2}(font|text)|(font|text) (size )?(stays|must stay|at least) + (all|every) (\w+ )?(columns?|rows?|fields?|items?|questions?|entries|sections?)|everything|nothing (hidden|cut|removed)
  speaks: (allow|can|may|let it|fine to|ok to) (\w+ )?(scroll|wrap|stack|spill|shrink|hide)|cards|collaps*|accordion|tabs|second page|more pages|if (it|they) (doesnt|dont)
  type: contradiction
  wrong: 0.55
  cost: medium
  ask: If all the {content|columns|rows|fields|items} can't fit at that text size, what should give?
  readings:
    Take more room: The content scrolls or runs on to more pages.
    Shrink the text: The text is made smaller until everything fits.
    Show less: The less important content is hidden.
  pairs:
    - [
        "the printed rota must fit on one page with all 120 rows, and keep the font at 12pt",
        "the printed rota should have all 120 rows and keep the font at 12pt, it may run to more pages",
      ]
    - [
        "Show every field of the claim form on a phone with no scrolling. Don't shrink the text.",
        "Show every field of the claim form on a phone with no scrolling by splitting it into tabs. Don't shrink the text.",
      ]
    - [
        "all 30 columns have to be visible without horizontal scroll on a laptop, same font size as now",
        "the main eight columns have to be visible without horizontal scroll on a laptop, tuck the others in a drawer",
      ]
  unrelated: ["keep the font the same on mobile"]
text.whole_yet_cut:
  when: (never|dont|not|no|without) (be )?(truncat*|cut* off|cut|shorten*|clip*)|(always )?(show|include|send|keep)s? the (full|whole|entire|complete) (\w+ )?(text|title|name|message|description|body|comment|address) + (max|maximum|at most|no more than|under|within|limit* (\w+ ){0,2}(to|of)|capped at) \d+ (characters|chars|letters|bytes)|(on|to|in) (one|a single) (line|sms)
  speaks: tooltip|hover*|expand*|read more|link to|split*|several|multiple|reject*|validat*|scroll*|marquee|shrink*|attach*|ellipsis
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: When the {text|title|name|message|description} is too long for the limit, should it be cut or allowed to run over?
  readings:
    Cut it: Text that is too long is cut at the limit.
    Let it run over: The whole text is kept, even past the limit.
  pairs:
    - [
        "always show the full product title on the card, on one line, the cards are 200px wide",
        "show the full product title in a tooltip, and on the card clip it to one line",
      ]
    - [
        "The alert has to include the whole error message and stay under 160 characters for the pager.",
        "The alert has to include the whole error message, split into several texts under 160 characters each.",
      ]
    - [
        "never truncate customer comments in the feed we send, the partner takes max 255 chars",
        "cut customer comments in the feed we send and end with dots, the partner takes max 255 chars",
      ]
  unrelated: ["put the import statement on one line"]
session.endless_yet_expiring:
  when: (stay|stays|remain|keep \w+) (logged|signed) in (forever|indefinitely|permanently|for good)|never (\w+ ){0,3}(log|sign) ?in again|never (be |get )?(logged|signed) out|(links?|tokens?|sessions?|codes?|invites?|urls?) (\w+ ){0,5}(never expires?|(work|valid|last)s? forever) + (expires?|expiry|times? out|timeout|ttl|valid) (\w+ ){0,2}(after|in|of|to|for) (\d+|an?|one)|(log|sign)* (\w+ )?out after
  speaks: refresh*|renew*|rotat*|silent*|sliding|remember me|trusted|except|admins?|unless|regenerat*|redirects?|currently|right now|today|instead
  type: contradiction
  wrong: 0.5
  cost: high
  ask: The {session|link|token|invite} is meant both to last for good and to expire, so which holds?
  readings:
    Expire, but renew on use: It expires after the stated time unless it is renewed by use.
    Expire as stated: It expires after the stated time, whatever happens.
    Never expire: It does not expire.
  pairs:
    - [
        "drivers should stay logged in forever, and security wants sessions to expire after 8 hours",
        "drivers should stay logged in forever through a refresh token, with access tokens that expire after 8 hours",
      ]
    - [
        "The download link in the receipt must work forever. Sign it so it's valid for 24 hours.",
        "The download link in the receipt must work forever, so it redirects to a fresh one valid for 24 hours.",
      ]
    - [
        "nobody should ever see the login twice, they never get logged out. set an idle timeout of 15 minutes",
        "customers never get logged out, but for admins set an idle timeout of 15 minutes",
      ]
  unrelated: ["what is the session timeout set to in production?"]
