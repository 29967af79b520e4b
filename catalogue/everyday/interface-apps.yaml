# Mobile and desktop apps, and offline use.
window.close_action:
  when: (close|x) button|clos* (the )?(main |last )?window|window (is )?clos* + electron|tauri|desktop|tray|menu ?bar|qt|pyqt*|pyside*|wpf|winforms|gtk*|title ?bar|frameless
  unless: modal|dialog|toast|popup|unsaved
  speaks: quit*|exit*|hid(e|es|ing)|minimi*|keeps? running|stays? (running|alive|open)|background|terminat*|to the tray|kill*
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Should closing the window quit the {app|client|player|program} or leave it running in the background?
  readings:
    Quit the app: Closing the window quits the app.
    Keep it running: Closing the window hides it, and the app keeps running.
  pairs:
    - [
        "hook up the close button in our custom title bar, it's the tauri time tracker with a tray icon",
        "hook up the close button in our custom title bar so the tauri time tracker keeps running in the tray",
      ]
    - [
        "Handle closing the main window in the WPF backup client. A sync may be going on at the time.",
        "Closing the main window in the WPF backup client should exit the process, stopping any sync.",
      ]
    - [
        "the x button on the pyqt music player does nothing since we went frameless, wire it back",
        "the x button on the pyqt music player should just hide the window and let the song play on",
      ]
  unrelated: ["make the close button in the electron title bar turn red on hover"]
window.second_open:
  when: double click*|file association*|open with|(open*|launch*) .. (from|in) (finder|explorer|the file manager)|protocol handler|second (instance|launch) + desktop|electron|tauri|qt|wpf|gtk*|mac*|windows|editor|viewer + files?|documents?|projects?|links?
  unless: rows?|cells?|rename
  speaks: single instance|(new|existing|same|running|current|own|separate|another) (\w+ )?(window|tab|instance|process)|already (open|running)|focus*|reus*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: If the app is already running, where should a newly opened {file|document|project|link} appear?
  readings:
    In a new window: Each opened file gets a window of its own.
    In the running window: An opened file appears in the window that is already running.
  pairs:
    - [
        "register a file association so .sketchpad files open in our electron app on windows and mac",
        "register a file association for .sketchpad files in our electron app, single instance with a tab each",
      ]
    - [
        "Double-clicking a project in Explorer should launch our WPF editor with it loaded.",
        "Double-clicking a project in Explorer should launch our WPF editor, always in a separate window.",
      ]
    - [
        "make the log viewer show up under open with for .log files, it's gtk4 on ubuntu",
        "make the gtk4 log viewer show up under open with for .log files, reusing the window that's up",
      ]
  unrelated: ["which icon does windows show for our file association on documents?"]
shortcut.global:
  when: hot ?keys?|(keyboard )?shortcuts?|key ?bind*|push to talk|media keys + electron|tauri|desktop|tray|menu ?bar|wpf|qt|mac ?os + record*|mute|captur*|screenshot|timer|play*|paus*|talk|quick (add|note|entry)|toggle|show
  speaks: global*|system wide|(any|other|another) (app|program|window)s?|anywhere|focus*|foreground|background|minimi*|in app|while .. (active|open)|accelerator
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the {shortcut|hotkey|key} work only while the app has focus, or from any program?
  readings:
    Only with focus: The shortcut works only while the app has focus.
    From any program: The shortcut is registered system-wide.
  pairs:
    - [
        "add a hotkey to start and stop recording in the electron app, ctrl+shift+r maybe",
        "add a global hotkey to start and stop recording in the electron app, ctrl+shift+r",
      ]
    - [
        "The desktop timer needs a keyboard shortcut for pause. Something easy to hit with one hand.",
        "The desktop timer needs a keyboard shortcut for pause, only when its window has focus.",
      ]
    - [
        "implement push to talk in the tauri voice client, let them choose the key in settings",
        "implement push to talk in the tauri voice client, it has to work while they're in another app",
      ]
  unrelated: ["show the shortcut for pause in the desktop app's tooltip"]
app_lock.when:
  when: face ?id|touch ?id|biometric*|fingerprint (unlock|lock|login)|(pin|passcode) (lock|screen|code)|app lock + add|implement|protect*|lock*|unlock*|requir*|need*|want*
  unless: webauthn|passkeys?|door|sensor module|hash
  speaks: launch*|cold start|start ?up|background*|foreground|resum*|every time|each time|after \d+|minutes?|idle|timeout|before (\w+ing|a|each|every)|(return*|com*) back|instead of (the |a )?password
  type: behavior
  wrong: 0.5
  cost: medium
  ask: When should the app show its {unlock|Face ID|Touch ID|PIN|passcode|fingerprint} prompt?
  readings:
    Only at launch: The app asks only when it starts.
    On every return: The app asks each time that it comes back to the foreground.
    After some time away: The app asks at launch and after a few minutes in the background.
  pairs:
    - [
        "add a pin lock to the diary app, four digits with a nice keypad, kotlin and compose",
        "add a pin lock to the diary app, four digits, shown every time it comes to the foreground",
      ]
    - [
        "Protect the medical records app with biometrics. The switch belongs on the Security screen.",
        "Protect the medical records app with biometrics, at launch and after two minutes away from it.",
      ]
    - [
        "users want touch id on the password vault for mac, LocalAuthentication should do it",
        "users want touch id on the notes vault for mac, just once on cold start",
      ]
  unrelated: ["add the Face ID usage description string to Info.plist"]
offline.which_content:
  when: (cach*|download*|stor*|sav*|keep*|preload*|prefetch*) .. (for offline|offline)|offline (reading|listening|viewing|maps?|access|playback) + articles?|lessons?|courses?|maps?|episodes?|documents?|files|songs|videos?|manuals?|guides?|books?|photos|news|stories|podcasts?|content|library
  speaks: everything|(whole|entire|full) \w+|all (the|of|their)|(already|recently|theyve|they have) (\w+ )?(opened|viewed|visited|read)|(last|latest|next|newest) \d+|(download|save) button|(pick|choos|chose|select|pin|star|mark|tap)*|on demand|favou?rit*
  type: scope
  wrong: 0.5
  cost: medium
  ask: Which {items|articles|lessons|maps|episodes|documents|videos|manuals} should be kept on the device for offline use?
  readings:
    Those already opened: Items are kept on the device once they have been opened.
    Those people pick: People choose which items to download.
    All of them: Every item is downloaded ahead of time.
  pairs:
    - [
        "cache the repair manuals for offline use on the tablets, there's about 4gb of them in total",
        "cache the repair manuals for offline use on the tablets, the whole library up front over wifi",
      ]
    - [
        "Add offline reading to the news app. Commuters lose the connection in tunnels.",
        "Add offline reading to the news app, with a download button on each of the articles.",
      ]
    - [
        "store lessons offline in the language pwa, workbox is set up but only does the shell",
        "store lessons offline in the language pwa, only ones they've already opened, workbox is set up",
      ]
  unrelated: ["change the offline reading icon on articles to a cloud with a tick"]
offline.rejected_change:
  when: queue*|outbox|replay*|pending (changes|actions|edits|writes) + offline|back online|reconnect*|(signal|connection|network) (returns|is back|comes back) + app|pwa|tablets?|phones?|client
  unless: mqtt|firmware|sensor|broker
  speaks: reject*|fail*|refus*|errors?|4(\d\d|xx)|invalid|skip*|halt*|stop at|conflict*|stuck
  type: ordering_atomicity
  wrong: 0.5
  cost: high
  ask: If the server rejects one queued offline {change|action|edit|order|sale}, should the later ones still be sent?
  readings:
    Yes, set it aside: A rejected change is kept for the person to review, and later changes are still sent.
    No, stop there: Sending stops at a rejected change until the person resolves it.
    Yes, and drop it: A rejected change is discarded, and later changes are still sent.
  pairs:
    - [
        "queue stock moves in the warehouse app while offline and replay them once wifi is back",
        "queue stock moves in the warehouse app while offline and replay them, halting at the first one that's rejected",
      ]
    - [
        "The market stall app should keep an outbox of sales and flush it when the connection returns.",
        "The stall app should flush its outbox when the connection returns, moving any refused sale to a review list.",
      ]
    - [
        "send pending edits when the pwa is back online, they're sitting in indexeddb already",
        "send pending edits when the pwa is back online, any that get a 4xx are just dropped",
      ]
  unrelated: ["show how many items are in the offline queue on the app's status bar"]
logout.local_data:
  when: (log|sign) ?out|logging out|signing out|switch* (accounts?|users?) + offline|local (data*|db|notes|storage|copy)|on (the )?device|unsynced|downloads|downloaded|sqlite|realm|indexed ?db|core data|drafts
  speaks: wip*|clear*|delet*|eras*|purg*|keep*|kept|stay*|warn*|block*|(sync|upload|flush|push)* (\w+ )?(first|before)|retain*|per (account|user)
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: On signing out, what should happen to {data|notes|drafts|downloads|changes} held only on the device?
  readings:
    Erase it: Signing out erases all local data, including anything not yet synced.
    Warn first: Signing out warns about anything not yet synced before erasing it.
    Keep it: Local data stays on the device for that account's next sign-in.
  pairs:
    - [
        "add a sign out button to the field survey app, it holds responses in sqlite until they upload",
        "add a sign out button to the field survey app, warn if sqlite has responses that aren't uploaded yet",
      ]
    - [
        "Implement logout on the shared ward tablets. The app works offline and has its own database.",
        "Implement logout on the shared ward tablets, wiping the offline database each time, no matter what.",
      ]
    - [
        "let people switch accounts in the podcast app, some of them have gigs of downloads",
        "let people switch accounts in the podcast app, downloads are kept for when they switch back",
      ]
  unrelated: ["grey out the sign out button while the app is offline"]
guest.data_on_sign_in:
  when: guests?|anonymous*|without (an account|signing|logging)|logged out|before (they )?(sign|log)* + (sign|log)* ?(in|up)|login|creat* an account|link* .. account + progress|favou?rites|notes|saves?|bookmarks|history|lists?|scores?|drawings|projects
  unless: cart|basket|checkout
  speaks: merg*|combin*|carr* over|migrat*|transfer*|discard*|replac*|overwrit*|wins?|(ask|prompt)* (them )?which|choose|union|thrown away|start* fresh
  type: collection_semantics
  wrong: 0.5
  cost: high
  ask: When a guest signs in to an account that has its own {data|progress|favourites|favorites|notes|bookmarks}, which should be kept?
  readings:
    The account's: The account's data is kept, and the guest data is discarded.
    Both, merged: The guest data is merged into the account's data.
    Let them choose: The person chooses which of the two to keep.
  pairs:
    - [
        "people can save favourites as a guest, now add sign in with apple so they get them on other phones",
        "add sign in with apple, and merge any guest favourites into whatever the account has",
      ]
    - [
        "Add login to the puzzle game. So far everyone has played anonymously with progress on the device.",
        "Add login to the puzzle game. If both the anonymous progress and the account's exist, ask them which to use.",
      ]
    - [
        "let visitors make lists without an account and log in later if they like it, firebase auth",
        "let visitors make lists without an account, if they log in to an old one the visitor lists are discarded",
      ]
  unrelated: ["reword the banner that tells guests to sign in to see their history"]
update.can_decline:
  when: (update|upgrade) (prompt|dialog|screen|banner|check|popup|notice)|(prompt*|tell*|ask*|get|make|nudge) .. to (update|upgrade)|in app updates?|auto ?updat*|new version (is )?available + app|desktop|electron|tauri|ios|android|pwa|client
  unless: plan|premium|pro|billing|firmware|dependabot|renovate|profile|beta|prerelease
  speaks: forc*|mandatory|optional|dismiss*|skip*|later|block*|requir*|minimum version|silent*|next (launch|start|restart)|on (quit|exit|restart)|snooz*|(cant|cannot) (continue|use)
  type: behavior
  wrong: 0.4
  cost: high
  ask: Can people carry on with the old version of the {app|client}, or must they update first?
  readings:
    They can carry on: The update is offered and can be put off.
    They must update: The app cannot be used until it is updated.
    Update it silently: The update installs by itself for the next launch.
  pairs:
    - [
        "prompt people to update when there's a newer android build, a third are still on last year's app",
        "prompt people to update the android app with a blocking screen, they can't continue on the old build",
      ]
    - [
        "Add auto-update to the Electron app. Releases are published on GitHub and signed already.",
        "Add auto-update to the Electron app, downloading silently and installing on quit.",
      ]
    - [
        "the pwa needs a new version available popup when the service worker changes, bottom of the screen",
        "the pwa needs a new version available popup when the service worker changes, with a Later button",
      ]
  unrelated: ["fix the spelling in the update dialog of the desktop app"]
deep_link.no_app:
  when: deep ?link*|universal links?|app links?|links? .. open* (in |straight in |up )?(the|our) (\w+ )?app
  unless: slack|anchor|scroll*
  speaks: not installed|(isnt|arent|is not) installed|(dont|doesnt|do not) have|without the app|fall* ?back|(app|play) store|web (page|version|site)|website|browser|deferred|after install*|otherwise
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: Where should the link take someone who does not have the app installed?
  readings:
    The same page online: Without the app, the link opens the same content on the web.
    The app store: Without the app, the link opens its store page.
    Store, then the content: Without the app, the link opens the store, and the content opens after installation.
  pairs:
    - [
        "set up deep links for group invites so tapping one in whatsapp lands on the join screen",
        "set up deep links for group invites, deferred so new people still land on the join screen after installing",
      ]
    - [
        "Recipe links in our newsletter should open in the app. It's React Native with Expo Router.",
        "Recipe links in our newsletter should open in the app, and otherwise show that recipe on the website.",
      ]
    - [
        "add universal links for the qr codes on our scooters, the id is the last part of the path",
        "add universal links for the qr codes on our scooters, anyone without the app goes to the app store",
      ]
  unrelated: ["list the deep link paths that the app registers today"]
dismiss.duration:
  when: dismiss*|closable|closeable|(close|x|not now|hide) (button|link) + banners?|announcements?|nag|promo*|tips?|popups?|prompts?|callouts?|notices?
  unless: cookie|toast|snackbar|keyboard|escape|update
  speaks: forever|for good|permanent*|never .. again|(dont|not) show (\w+ )?again|session|\d+ (days?|weeks?|hours?)|a (day|week|month)|until|next (visit|login|launch|time)|comes? back|reappear*|once
  type: scope
  wrong: 0.45
  cost: medium
  ask: Once someone dismisses the {banner|announcement|tip|popup|prompt|notice}, how long should it stay away?
  readings:
    For good: A dismissed message never returns for that person.
    Until the next visit: A dismissed message returns in the next session.
    For a while: A dismissed message returns after a set number of days.
  pairs:
    - [
        "make the verify your email banner dismissible, people say it takes up half their phone screen",
        "make the verify your email banner dismissible, but it comes back on their next login",
      ]
    - [
        "Add a close button to the announcement bar at the top of the dashboard, aligned right.",
        "Add a close button to the announcement bar, after which that person never sees it again.",
      ]
    - [
        "the rate our app prompt needs a not now button, apple style, under the stars",
        "the rate our app prompt needs a not now button that puts it off for 30 days",
      ]
  unrelated: ["the dismiss icon on the banner needs a bigger tap target"]
onboarding.existing_users:
  when: (onboarding|welcome|intro|product|guided|first run) (tour|flow|screens?|carousel|walkthrough|checklist|slides)|walkthrough|coach marks + add|build|show|create|make|need*|want*
  unless: readme|docs|video|code walkthrough
  speaks: existing|current (users|customers)|already (\w+ )?(signed|have|use)|new (\w+ )?(users|accounts|signups|installs|customers)|every(one|body)|all users|after (sign ?up|regist*)|(created|signed up) after|fresh installs?
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should people who already use the app see the {onboarding|tour|walkthrough|checklist|carousel} too?
  readings:
    Yes, everyone once: Everyone sees it once, including existing users.
    No, only newcomers: Only people who join after its release see it.
  pairs:
    - [
        "add a product tour to the dashboard, five stops with driver.js, we've got about 8000 accounts",
        "add a product tour to the dashboard, five stops with driver.js, for new signups and nobody else",
      ]
    - [
        "Build three welcome screens for the iOS app that explain budgets, goals and alerts.",
        "Build three welcome screens for the iOS app, and show them to existing users once as well.",
      ]
    - [
        "we want an onboarding checklist in the sidebar, connect a calendar, invite a teammate, that kind of thing",
        "we want an onboarding checklist in the sidebar, only on workspaces created after it ships",
      ]
  unrelated: ["make the dots under the onboarding carousel bigger"]
timer.while_away:
  when: timer|countdown|stopwatch|time limit + quiz|exam|test|workout|pomodoro|meditation|puzzle|study|focus|cooking|rest + add|build|make|need*|want*|implement|put
  unless: systemd|unit tests?|jest|pytest|interrupt|launch date
  speaks: background*|(keeps?|carr(y|ies) on|continu*) (running|counting|going)|paus* (when|while|if)|(leav*|clos*|switch*|lock*|reload*|refresh*) (\w+ ){0,2}(app|tab|page|phone|screen)|wall clock|server|deadline|end time*|hidden|away
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Should the {timer|countdown|stopwatch} keep running while the person is away from the {app|page|quiz|exam|puzzle}?
  readings:
    Yes, keep running: The timer follows real time, even while the app is closed or hidden.
    No, pause it: The timer pauses when the person leaves and resumes when they return.
  pairs:
    - [
        "add a 45 minute time limit to the practice exam, show it top right and submit at zero",
        "add a 45 minute time limit to the practice exam, a fixed deadline that runs even if they close the tab",
      ]
    - [
        "Put a stopwatch on the crossword puzzle screen so that people can compare their times.",
        "Put a stopwatch on the crossword puzzle screen that pauses when the app is not in front.",
      ]
    - [
        "need a rest timer between sets in the workout app, 90 seconds and a buzz",
        "need a rest timer between sets in the workout app, it keeps counting with the phone locked",
      ]
  unrelated: ["make the quiz timer digits monospaced so they stop jumping"]
streak.day_meaning:
  when: streaks? + add|build|track*|show*|count*|implement|need*|want* + daily|days?|habits?|lessons?|practi[cs]*|workouts?|log ?ins?|check ins?|app
  unless: win streak|kill ?streak|function|longest run
  speaks: midnight|time ?zones?|local (time|day|date)|utc|24 hours?|48 hours?|calendar days?|rolling|\d+ ?am|server time
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: When does a day end for the {streak|habit}?
  readings:
    At their own midnight: A streak day ends at midnight in the person's time zone.
    Same moment for everyone: A streak day ends at midnight UTC for everyone.
    A day after last time: A streak lasts for 24 hours after the person's last activity.
  pairs:
    - [
        "add a daily streak to the vocab app with a flame and a number, users are all over the world",
        "add a daily streak to the vocab app, days roll over at midnight in each user's own timezone",
      ]
    - [
        "Track check-in streaks for the word game and show them on the results screen.",
        "Track check-in streaks for the word game, using the UTC date since the puzzle changes then.",
      ]
    - [
        "show a streak on each habit, lots of our users are night shift nurses, swiftdata",
        "show a streak on each habit, it breaks once 24 hours pass since the last tick",
      ]
  unrelated: ["show the streak flame in orange in the app header"]
transfer.mobile_data:
  when: (auto*|background) (\w+ )?(upload*|download*|back ?up|sync*)|(upload*|download*|back* ?up) .. (automatically|in the background) + photos?|videos?|episodes?|recordings?|camera roll|podcasts?|maps + app|phones?|ios|android|mobile
  speaks: wi ?fi|cellular|mobile data|metered|unmetered|any (network|connection)|4g|5g|lte|roaming|data (plan|saver)
  type: behavior
  wrong: 0.5
  cost: high
  ask: Should automatic transfers of {files|photos|videos|episodes|recordings} use mobile data, or wait for Wi-Fi?
  readings:
    Use any connection: Automatic transfers run on any connection, including mobile data.
    Wait for Wi-Fi: Automatic transfers run only on Wi-Fi.
    Make it a setting: Automatic transfers wait for Wi-Fi unless the person allows mobile data.
  pairs:
    - [
        "auto upload new videos from the camera roll in the android app, use workmanager for it",
        "auto upload new videos from the camera roll in the android app, unmetered networks only",
      ]
    - [
        "The podcast app should download new episodes automatically for shows that people subscribe to.",
        "The podcast app should download new episodes automatically, with an allow cellular switch that starts off.",
      ]
    - [
        "background upload for site photos from the surveyors' phones, they forget to press send",
        "background upload for site photos from the surveyors' phones, on any connection since the office needs them fast",
      ]
  unrelated: ["rename the auto upload photos switch in the app to Back up photos"]
