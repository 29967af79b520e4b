# Getting software tested, hosted and into people's hands.
app.hosting:
  when: (put|get) (this|it|(the|my|our) (\w+ )?(app|site|website|project|game|api|portfolio)) (online|live|on the (internet|web))|(deploy|host) (my|this) (\w+ )?(app|site|website|project|api|portfolio)|set up (the )?(hosting|deployment)|(ready|prepare .. ) ?for (hosting|deployment)
  speaks: vercel|netlify|heroku|render|railway|fly|cloudflare|(git ?hub|git ?lab) pages|firebase|aws|s3|ec2|ecs|lambda|amplify|gcp|cloud run|azure|digital ?ocean|hetzner|linode|vps|droplet|kubernetes|k8s|(my|our) (own )?(\w+ )?server|raspberry|on prem*|cpanel|staging|prod*|as usual|again
  type: design
  wrong: 0.55
  cost: high
  ask: Where should the {app|site|project|API|game} be hosted?
  readings:
    A managed platform: It is hosted on a managed platform such as Vercel, Render or Fly.
    Our own server: It is hosted on a server that the user runs.
    Our cloud account: It is hosted in the user's AWS, Google Cloud or Azure account.
  pairs:
    - ["get my site online", "get my site online on Netlify"]
    - [
        "I'd like to deploy this Flask app so my study group can use it, so far it only runs on my laptop",
        "I'd like to deploy this Flask app to my Hetzner box so my study group can use it",
      ]
    - [
        "Set up hosting for the booking system. It needs HTTPS on our domain, a Postgres with daily backups, secrets kept out of the repo and a deploy on each merge. Traffic is small, a few hundred visits a day.",
        "Set up hosting for the booking system in the company's Azure subscription. It needs HTTPS on our domain, a Postgres with daily backups, secrets kept out of the repo and a deploy on each merge.",
      ]
  unrelated: ["is the site online? I get a blank page"]
job.host:
  when: (write|build|create|make|need|want) (me |us )?an? ((?!the )\w+ ){0,2}(script|bot|scraper|checker|watcher) + every (day|morning|night|evening|hour|week|monday|friday|\d+ (minutes|hours))|each (morning|night|day)|(once|twice) a (day|week)|24 7|around the clock + (e ?mails?|texts?|tells?|sends?|notif*|messages?|alerts?) (me|us)|my (inbox|phone)
  speaks: cron*|systemd|launchd|task scheduler|git ?hub actions?|git ?lab|lambda|cloud (function|run|scheduler)s?|workers?|vercel|heroku|vps|server|raspberry|pi|nas|laptop|my (mac|mac ?book|pc|machine|computer|desktop)|kubernetes|k8s|airflow|docker|apps script|home assistant|ill schedule
  type: design
  wrong: 0.5
  cost: medium
  ask: Which machine will be on to run the {script|bot|scraper|checker} at those times?
  readings:
    My own computer: It is scheduled on the user's own computer.
    A server of ours: It is scheduled on a server that is always on.
    A hosted scheduler: It runs on a hosted scheduler such as GitHub Actions.
  pairs:
    - [
        "write a script that emails me the tides every morning",
        "write a script that emails me the tides every morning, from GitHub Actions",
      ]
    - [
        "I need a checker that looks at the campsite's page every 10 minutes and texts me when a pitch frees up",
        "I need a checker on my Raspberry Pi that looks at the campsite's page every 10 minutes and texts me",
      ]
    - [
        "Make a Python script that reads the council's bin calendar every evening, works out whether a collection is due tomorrow and sends me a Telegram message naming the bin. Stay quiet on other days and log failures.",
        "Make a Python script that reads the council's bin calendar every evening and sends me a Telegram message naming tomorrow's bin. Stay quiet on other days. It'll run under launchd on my MacBook.",
      ]
  unrelated: ["the script that emails me every morning sent two copies today"]
tests.environment:
  when: (set up|setup|add|implement|build|create|write|need|want|run) (\w+ ){0,3}(e2e|end to end|playwright|cypress|selenium|smoke|acceptance|load|browser) (tests?|testing|suite|flow|checks) + ci|pipeline|pull requests?|prs?|merg*|git ?hub actions|nightly|staging|prod*|environments?
  speaks: against (?!(an? |the )?(staging|prod*|dev) (\w+ )?or)\w+|(on|at) (staging|prod*)(?! or)|preview|localhost|(start|spin|boot|bring)* (up )?(the )?(app|stack|server)|compose|web ?server|ephemeral|base ?url|testcontainers
  type: design
  wrong: 0.5
  cost: high
  ask: Which environment should the {tests|checks|suite} run against?
  readings:
    A copy started in CI: The tests run against a copy of the app that the CI job starts.
    A preview deployment: The tests run against a preview deployment of the change.
    Shared staging: The tests run against the shared staging environment.
  pairs:
    - ["set up e2e tests in CI", "set up e2e tests in CI against staging"]
    - [
        "we need Cypress tests on every pull request, a broken checkout slipped through twice last month",
        "we need Cypress tests on every pull request, pointed at that branch's Vercel preview once it's up",
      ]
    - [
        "Add a Playwright suite for signup, search and payment. Developers can run it headed, it blocks merging when red, traces are kept for failures and it finishes in ten minutes. We have staging and production, both on Fly.",
        "Add a Playwright suite for signup, search and payment. It blocks merging when red, traces are kept for failures and it finishes in ten minutes. The job should start the stack with Docker Compose.",
      ]
  unrelated: ["why do the e2e tests take so long in CI?"]
tests.services:
  when: (write|add|create|need|want|set up) (some |an? )?(\w+ )?integration tests? + stripe|pay ?pal|twilio|s3|open ?ai|salesforce|shopify|git ?hub|slack|third party|external|(payment|shipping|weather|vendor|partner|bank|carrier)s? (api|provider|gateway|client)
  speaks: mock*|stub*|fakes?|vcr|cassettes?|record*|replay*|nock|msw|wire ?mock|moto|local ?stack|min ?io|fixtures?|sandbox|test (mode|account|keys?)|real|live|offline|no network
  type: design
  wrong: 0.45
  cost: medium
  ask: Should the tests call the real {service|API|provider|gateway}, or a stand-in?
  readings:
    A stand-in: The tests use a stand-in and make no outside calls.
    Its sandbox: The tests call the real service's sandbox, with test credentials.
  pairs:
    - ["add integration tests for Stripe", "add integration tests for Stripe, in test mode"]
    - [
        "we need integration tests around the carrier API, label printing broke and nobody noticed for two days",
        "we need integration tests around the carrier API using recorded responses, the runners have no internet",
      ]
    - [
        "Write integration tests for the S3 archive code. Cover multipart upload, listing past a thousand keys, a missing object and an expired link. Use pytest, clean up afterwards and keep the run under a minute.",
        "Write integration tests for the S3 archive code against MinIO. Cover multipart upload, listing past a thousand keys, a missing object and an expired link. Use pytest and clean up afterwards.",
      ]
  unrelated: ["the Stripe integration tests are in the wrong folder, move them to tests/billing"]
pipeline.extent:
  when: (set up|setup|add|create|build|need|want|configure) (an? |some )?(\w+ )?(ci ?cd|(git ?hub actions|git ?lab( ci)?|jenkins|azure) pipeline)
  speaks: deploy*|publish*|releas*|ship*|push* (the |an? )?(image|package)|(just|only) (runs? )?(the )?(tests?|lint*|build|checks)|(tests?|checks|build) only|nothing (else|more)|staging|prod*
  type: design
  wrong: 0.5
  cost: medium
  ask: Should the pipeline only check the {code|app|service|project}, or deploy it too?
  readings:
    Only check it: The pipeline builds and tests the code and deploys nothing.
    Deploy on merge: The pipeline also deploys every change that is merged.
    Deploy after approval: The pipeline also deploys, once someone approves.
  pairs:
    - ["set up CI/CD for this repo", "set up CI/CD for this repo, checks only"]
    - [
        "we need a GitLab pipeline for the Go service, everything is done from somebody's laptop at the moment",
        "we need a GitLab pipeline for the Go service that tests it and deploys main to Cloud Run",
      ]
    - [
        "Create a CI/CD workflow for the monorepo. Cache pnpm, skip packages that didn't change, cancel superseded runs, pin the actions by hash and put a status badge in the readme. We're on Node 22.",
        "Create a CI/CD workflow for the monorepo. Cache pnpm, skip packages that didn't change and pin the actions by hash. After the tests, a release goes out once a maintainer approves it.",
      ]
  unrelated: ["explain what each stage of our CI/CD does"]
container.purpose:
  when: (dockeri(s|z)e|containeri(s|z)e)|(add|create|write|set up|need|want) (an? )?(docker (setup|support|config*)|dockerfile (for|to)|docker (for|to))
  speaks: dev|develop*|local*|hot reload|live reload|bind mounts?|laptops?|onboard*|prod*|deploy*|multi ?stage|distroless|slim|small image|non root|kubernetes|k8s|ecs|cloud run|fly|registry|ci|both|ship*
  type: design
  wrong: 0.45
  cost: medium
  ask: Is the container for developing the {app|project|service|API} locally, or for running it in production?
  readings:
    For production: The image is built for running in production.
    For local development: The container is for local development, with the source mounted and reloading.
    Both: There is a setup for local development and an image for production.
  pairs:
    - ["dockerize this app", "dockerize this app for production"]
    - [
        "can you add Docker support to the Rails project, it needs Postgres and Redis and a particular ImageMagick",
        "can you add Docker support to the Rails project so new hires can run it locally with live reload",
      ]
    - [
        "Containerize the API and its worker. Python 3.12, dependencies through uv, settings from environment variables, a health check and a dockerignore. Add a short section to the readme on how to use it.",
        "Containerize the API and its worker, with one target for development and one for ECS. Python 3.12, dependencies through uv, settings from environment variables, a health check and a dockerignore.",
      ]
  unrelated: ["docker says the port is already allocated"]
cloud.provider:
  when: (write|create|set up|add|need|want|generate) (the |some |an? )?(terraform|pulumi|open ?tofu|infrastructure as code|iac) (\w+ )?(for|to)|(move|migrate|deploy|run|host) .. (to|in|on) the cloud|(make|turn|run) .. serverless
  speaks: aws|amazon|ec2|ecs|eks|rds|s3|lambda|fargate|iam|dynamo*|cloudfront|route ?53|sqs|gcp|google|gke|cloud (run|sql)|big ?query|azure|aks|digital ?ocean|hetzner|cloudflare|vercel|oracle|open ?stack|proxmox|vsphere|git ?hub|datadog|existing|modules?
  type: design
  wrong: 0.4
  cost: high
  ask: Which cloud should the {infrastructure|app|service|database|job} be in?
  readings:
    AWS: It is set up on AWS.
    Google Cloud: It is set up on Google Cloud.
    Azure: It is set up on Azure.
  pairs:
    - ["move our app to the cloud", "move our app to Google Cloud"]
    - [
        "I'd like to make the thumbnail job serverless, it sits idle on a VM for most of the day",
        "I'd like to make the thumbnail job serverless on Lambda, it sits idle for most of the day",
      ]
    - [
        "Write Terraform for a new environment. A private network, a managed Postgres, two containers behind a load balancer, a bucket for uploads and remote state. Tag everything with team and cost centre, and keep it in Europe.",
        "Write Terraform for a new environment on Azure. A private network, a managed Postgres, two containers behind a load balancer and remote state. Tag everything with team and cost centre, and keep it in Europe.",
      ]
  unrelated: ["run terraform fmt and commit whatever changes"]
backup.destination:
  when: (set up|setup|add|need|want|automate|schedule|write|create) (an? |some )?(\w+ ){0,2}backups?(?= for| of| script| job| ;|$)|back up (the|our|my) .. (every|nightly|daily|weekly)
  unless: before (you|changing|editing|making)|backup (codes?|plan)
  speaks: s3|buckets?|b2|backblaze|r2|gcs|glacier|blob|drive|dropbox|nas|usb|external|disk|folder|director*|mnt|var|off ?site|remote|(another|second|other|same) (server|machine|host|box|region)|local*|snapshots?|sftp|rsync net|tape|download*|json
  type: design
  wrong: 0.5
  cost: high
  ask: Where should the backups of the {data|database|server|files|photos|site} be kept?
  readings:
    On the same machine: Backups are kept in a folder on the same machine.
    In cloud storage: Backups are copied to cloud storage.
    On another machine of ours: Backups are copied to another machine that the user runs.
  pairs:
    - ["set up database backups", "set up database backups to S3"]
    - [
        "please back up the wiki's data every night, we nearly lost the lot when the power went last week",
        "please back up the wiki's data every night onto the NAS in the other office, over ssh",
      ]
    - [
        "Write a backup script for the shop's MySQL. Run it at three, compress and encrypt the dump, keep fourteen dailies and six monthlies, verify each one and mail me on failure. The server runs Debian.",
        "Write a backup script for the shop's MySQL into /var/backups/shop. Run it at three, compress and encrypt the dump, keep fourteen dailies and six monthlies and mail me on failure.",
      ]
  unrelated: ["make a backup of the file before you edit it"]
app.distribution:
  when: (package|distribute|bundle) (up )?(this|it|(the|my|our) (\w+ ){0,2}(tool|script|app|cli|program|game)) + others?|people|colleagues?|coworkers?|friends?|users|customers|team|anyone|everyone|install*|share
  speaks: py ?pi|pipx?|npm|npx|cargo|crates|gem|homebrew|brew|apt|deb|rpm|winget|flatpak|snap|app ?image|exe|msi|dmg|apk|installer|executable|binar*|py ?installer|docker|zip|wheel|(app|play) store|steam|itch
  type: design
  wrong: 0.5
  cost: medium
  ask: How should other people install the {tool|script|app|program|game}?
  readings:
    From a package registry: People install it with their language's package manager.
    A download that just runs: People download one file that runs with nothing else installed.
    As a container image: People run it as a container image.
  pairs:
    - ["package this so others can use it", "package this on PyPI so others can use it"]
    - [
        "I want to distribute my renaming script to a few colleagues, they keep asking me to run it for them",
        "I want to distribute my renaming script to a few colleagues as one exe, they don't have Python",
      ]
    - [
        "Package the log viewer tool for our customers. It needs a version flag, the licence included, sensible defaults with no config file and a quick start in the readme. Build it from a tag in CI.",
        "Package the log viewer tool for our customers as a Docker image. It needs a version flag, the licence included, sensible defaults and a quick start in the readme. Build it from a tag in CI.",
      ]
  unrelated: ["which package does the team use for date parsing?"]
wiring.extent:
  when: (connect|hook up|hook|wire up|wire|integrate|link) (the |our |my )?(front ?end|ui|client|react app|vue app) (up )?(to|with|and) (the |our |my )?(real )?(back ?end|api|server)|(replace|swap) (the )?(mock*|fake|dummy) data (with|for)
  speaks: all|every*|whole|entire|only|just|first|start* with|begin* with|(log ?in|auth|orders?|products?|profile|cart|search|dashboard|settings|checkout|this) (page|screen|flow|form|module|list|view|component)|endpoint|cors|proxy|base url
  type: design
  wrong: 0.45
  cost: medium
  ask: Should every {screen|page|module} be connected to the back end now, or one flow first?
  readings:
    Everything now: Every screen is connected to the back end in this change.
    One flow first: One main flow is connected first, and the other screens stay as they are.
  pairs:
    - ["connect the frontend to the backend", "connect the frontend to the backend, login flow first"]
    - [
        "the API is finally up, so let's replace the mock data with real calls, there are about twenty screens",
        "the API is finally up, so let's replace the mock data with real calls on all twenty screens",
      ]
    - [
        "Wire up the Vue app to our server. Use the axios instance, send the token in a header, show the skeletons while loading and toast any errors. There's a shopper site and a seller console, both half finished.",
        "Wire up the Vue app to our server, only the shopper's catalogue and basket for now. Use the axios instance, send the token in a header, show the skeletons while loading and toast any errors.",
      ]
  unrelated: ["draw a diagram of how the frontend talks to the backend"]
deploy.target:
  when: deploy*|roll* out|ship + staging (and|or) (a )?prod*|prod* (and|or) (a )?staging|dev staging prod*
  speaks: (to|on|onto) (the )?(staging|prod*)|both|only|first|promot*|each environment|(staging|prod*) (gets|deploys|stays)|against
  type: target
  wrong: 0.4
  cost: high
  ask: Which environment should {it|the app|the service|the site|the API} deploy to?
  readings:
    Staging: It deploys to staging.
    Production: It deploys to production.
    Staging, then production: It deploys to staging and then to production.
  pairs:
    - ["deploy on merge, we have staging and prod", "deploy on merge to staging only, prod stays manual"]
    - [
        "Make the workflow deploy the API whenever a tag is pushed. Production and staging are separate ECS clusters.",
        "Make the workflow deploy the API to production whenever a tag is pushed. Staging is a separate ECS cluster.",
      ]
    - [
        "add a make target that rolls out the chart, the kubeconfig has contexts for staging and production",
        "add a make target that rolls out the chart, staging first and production once the smoke test passes",
      ]
  unrelated: ["document how the staging and prod databases differ in size"]
