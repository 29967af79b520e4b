# The request names or implies several things and then asks for "the" one.
which.environment:
  when: (run|apply|reset|wipe|seed|truncate|restart|rotate|restore|enable|turn on|turn off|raise|bump|point|clear|flush)s? (the|this|that|our|it) + (dev|development|local|test|qa|staging|prod*) ((dev|qa|staging|uat) )?(and|or) (an? |the )?(qa|staging|uat|prod*|live)|(two|three|four|several|multiple) environments
  unless: deploy*|differen*|why
  speaks: (in|on|against|for|to|at) (the |my )?(dev|development|local|test|qa|staging|uat|prod*|live)(?! ((dev|qa|staging|uat) )?(and|or) (qa|staging|uat|prod*|live))|locally|both|all (of them|three|environments)|every*|each|only|first|argument|parameter
  type: target
  wrong: 0.4
  cost: high
  ask: In which environment should the {change|migration|script|reset|setting|restart} be applied?
  readings:
    Development or staging only: It is applied outside production only.
    Production: It is applied in production.
    All, production last: It is applied in every environment, with production last.
  pairs:
    - [
        "reset the demo accounts and reseed them, the env file has urls for the staging and prod databases",
        "reset the demo accounts on staging and reseed them, the env file has the staging and prod urls",
      ]
    - [
        "Turn on the new checkout flag. We've got dev, staging and production set up in LaunchDarkly.",
        "Turn on the new checkout flag in production. Dev and staging have had it for a week.",
      ]
    - [
        "raise the worker memory to 2Gi, there are three environments under overlays/ in the repo",
        "raise the worker memory to 2Gi in all three environments under overlays/ in the repo",
      ]
  unrelated: ["list the variables that differ between staging and prod"]
which.branch:
  when: (open|raise|create|make) (an? |the )?(pr|pull request|merge request)|(merge|land|put|push|cherry pick|backport) (this|it|the (\w+ )?(fix|change|patch|feature|hotfix)) + (main|master|develop|dev|trunk) (and|or) (an? |the |two |several )?(\w+ )?(main|master|develop|release|stable|maintenance|lts)|(two|three|several|multiple) (\w+ )?(release|maintenance|long lived) branches
  speaks: (into|onto|against|to|on|off|from|target*|base) (the )?(main|master|develop|dev|trunk|release|stable|lts)(?! (and|or))|both|all|each|every|only|first
  type: target
  wrong: 0.45
  cost: medium
  ask: Which branch should the {change|fix|patch|feature|hotfix} go to?
  readings:
    The development branch: The change goes to the main development branch.
    The release branch: The change goes to the current release branch.
    Both: The change goes to the development branch and is carried over to the release branch.
  pairs:
    - [
        "land the login fix when it's green, we keep main and a release branch that customers are using",
        "land the login fix on the release branch when it's green, that's what customers are using",
      ]
    - [
        "Open a PR for the currency patch. This repo has develop and master, and people commit to either.",
        "Open a PR for the currency patch against develop. This repo has develop and master.",
      ]
    - [
        "backport the security fix please, there are three maintenance branches still getting downloads",
        "backport the security fix to all three maintenance branches, they're still getting downloads",
      ]
  unrelated: ["how far apart are main and the release branch?"]
which.config_file:
  when: (in|to) the (config*|settings|env)( file)?|(update|change|edit) the (config*|settings file|env file) + (two|three|several|multiple|a few|a bunch of) (\w+ )?(configs|(config*|settings|env) files)|(base|default|shared|global) (\w+ ){0,2}and (an? |one |the )?(\w+ ){0,2}(overrides?|local|per \w+)
  speaks: (in|to) the (base|default|shared|global|local|override|prod*|dev*|staging|test)|both|all|each|every|only|just|everywhere|everyone
  type: target
  wrong: 0.45
  cost: medium
  ask: Which of the config files should get the {change|setting|value|key|timeout|URL}?
  readings:
    The shared one: The change goes in the shared config and applies everywhere.
    One override: The change goes in one environment's or one machine's override.
    All of them: The change goes in every config file.
  pairs:
    - [
        "set the log level to debug in the config, there's a base yaml and a local override next to it",
        "set the log level to debug in the local override, the base yaml and everyone else stay at info",
      ]
    - [
        "Add the new search URL to the env file. We have several env files, for Docker, CI and laptops.",
        "Add the new search URL to the env file for each of them. We have several env files.",
      ]
    - [
        "change the config so uploads can be 50 MB, careful as the project has three settings files",
        "uploads can be 50 MB now, put that in the shared one of the project's three settings files",
      ]
  unrelated: ["explain how the base config and the overrides get merged"]
which.old_copy:
  when: (delete|remove|drop|get rid of|retire|archive|kill) the (old|older|outdated|duplicate|extra|redundant|obsolete|wrong|other) (\w+ ){0,2}(one|copy|version|notebook|script|helper|component|file|folder|page|config|workflow|table|bucket|class|module|service) + v2|v3|final|copy|backup|bak|(theres|there is|weve got|we have) (one|two|three)|there are (two|three|several)|one in .. and (one|another)
  speaks: keep*|is the (one|old|current|live|real)|(we|i) (still )?use|i mean|meaning|namely|that is|both|neither|stays?|nothing imports|unreferenced
  type: target
  wrong: 0.4
  cost: high
  ask: Which {copy|notebook|script|helper|component|file|folder|table|workflow} is the one to remove?
  readings:
    The one nothing uses: The copy that nothing refers to is removed.
    The earliest one: The copy that was created first is removed.
    All but the newest: Every copy except the newest is removed.
  pairs:
    - [
        "get rid of the old billing script, the folder has billing, billing_v2 and billing_final and nobody remembers why",
        "get rid of the old billing script and billing_v2 with it, billing_final is the one cron runs",
      ]
    - [
        "Remove the duplicate Modal component. There's one in ui/ and another in common/, with different props.",
        "Remove the duplicate Modal component. There's one in ui/ and another in common/, keep the one in ui/.",
      ]
    - [
        "drop the outdated customers table, there are three with nearly the same name in the reporting schema",
        "drop the outdated customers table, I mean customers_2021, there are three in the reporting schema",
      ]
  unrelated: ["remove the old comment above the constructor"]
which.surviving_version:
  when: (merge|consolidate|combine|unify|dedupe|deduplicate|collapse) (\w+ ){0,4}(helpers|functions|implementations|versions|copies|components|validators|clients|classes|parsers|formatters|utils) + differ*|disagree|drifted|diverged|inconsistent*|not (quite )?the same|slightly|one .. (and|while|but) the other
  speaks: keep*|wins?|follow*|is (the )?(right|correct|canonical)|go with|based on|option|parameter|flag|prop|preserv*|stricter|newer|both behaviou?rs
  type: target
  wrong: 0.5
  cost: medium
  ask: Where the {versions|helpers|functions|components|validators|clients} behave differently, which behaviour should survive?
  readings:
    Each caller keeps its own: The merged code takes an option, so that every caller behaves as before.
    The most used one: The behaviour of the most used version applies to every caller.
    The newest one: The behaviour of the newest version applies to every caller.
  pairs:
    - [
        "merge the two phone validators into one, they've drifted and accept slightly different things",
        "merge the two phone validators into one, they've drifted and the signup one is correct",
      ]
    - [
        "Consolidate our three price formatters. They disagree about rounding and where the symbol goes.",
        "Consolidate our three price formatters. They disagree about rounding, so take an option and preserve each caller's output.",
      ]
    - [
        "unify the http clients, one retries on 500 while the other gives up straight away",
        "unify the http clients, one retries on 500 while the other gives up, go with retrying",
      ]
  unrelated: ["merge the two identical helper functions in utils"]
which.client_app:
  when: (web|website|desktop) (app |version |client )?and (an? |the )?(mobile|i ?os|android|native|phone)|(mobile|i ?os|android) (app |version |client )?and (an? |the )?(web|website|desktop)|(customer|public|shopper|buyer) (app|site|portal) and (an? |the )?(admin|driver|seller|staff|merchant) + (we have|weve got|theres|there is|repo has|we ship|we maintain|we run) + (add|show|put|change|hide|build|enable)
  speaks: both|all|each|every*|only|just|first|(in|to|on|for) the (web|website|desktop|mobile|i ?os|android|customer|admin|driver|seller|staff)|on (web|mobile|i ?os|android|desktop)|shared
  type: target
  wrong: 0.5
  cost: medium
  ask: Which of your apps should get the {change|feature|button|screen|banner|filter}?
  readings:
    The first one named: The change is made in the first app that the request names.
    The second one named: The change is made in the second app that the request names.
    All of them: The change is made in every app.
  pairs:
    - [
        "add a reorder button to past purchases, we have a web app and a mobile app in this repo",
        "add a reorder button to past purchases on mobile only, we have a web app and a mobile app",
      ]
    - [
        "Show the maintenance banner from Friday. There's a customer portal and an admin console, separate builds.",
        "Show the maintenance banner from Friday in both. There's a customer portal and an admin console.",
      ]
    - [
        "we ship an android client and a desktop one. hide the beta label now that we've launched",
        "we ship an android client and a desktop one. hide the beta label on desktop, which has launched",
      ]
  unrelated: ["update the readme to say we have a web app and a mobile app"]
which.service:
  when: monorepo|(two|three|four|five|six|several|multiple|\d+|a dozen) (\w+ )?(services|microservices|packages|lambdas|workers|apps) + (add|put|enable|set up|upgrade|switch|turn on|give) (\w+ ){0,6}(to|in|for|on) the (service|package|app|worker|lambda|server)(?! (called|named))
  speaks: all|each|every*|both|only|just|shared|root|start* with|i mean|called|named
  type: target
  wrong: 0.55
  cost: medium
  ask: There are several, so which {service|package|app|worker|lambda} is meant?
  readings:
    One that I'll name: The change is made in one of them, which the user names.
    All of them: The change is made in every one of them.
  pairs:
    - [
        "add a health check to the service, this is the monorepo with orders, billing and search in it",
        "add a health check to the billing service, this is the monorepo with orders, billing and search",
      ]
    - [
        "Turn on strict mode for the package. The workspace has five packages, mostly written last year.",
        "Turn on strict mode for every package. The workspace has five packages, mostly written last year.",
      ]
    - [
        "we run three workers off the same queue library, set up tracing in the worker please",
        "we run three workers off the same queue library, set up tracing in the worker that sends mail, only that",
      ]
  unrelated: ["how many services does the monorepo have now?"]
