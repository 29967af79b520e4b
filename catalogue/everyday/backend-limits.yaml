# Rate limits, quotas and uploads.
rate_limit.excess:
  when: (limit*|throttl*|cap*) + (outgoing|outbound|sending|send*|calls? to|requests to|push* to|sms|emails|notifications|webhooks) + \d+ (\w+ ){0,2}(a|an|per|every) (\w+ ){0,2}(second|minute|hour|day)
  unless: 429|incoming|login|middleware
  speaks: queue*|wait*|delay*|defer*|drop*|discard*|$error|skip*|later|next (day|hour|window|morning)|sleep*|block*|hold*|held|spread*|roll* (over|into)|digest
  type: behavior
  wrong: 0.45
  cost: medium
  ask: What should happen to {calls|messages|emails|notifications|requests|webhooks} over the limit?
  readings:
    Wait and send later: Whatever is over the limit is queued and sent when the limit allows.
    Drop them: Whatever is over the limit is dropped.
    Fail with an error: Whatever is over the limit fails with an error to the caller.
  pairs:
    - [
        "limit push notifications to 3 per user per day, people are uninstalling over it",
        "limit push notifications to 3 per user per day, anything beyond is simply dropped",
      ]
    - [
        "Throttle our calls to the shipping API at 10 a second, which is what the contract says.",
        "Throttle our calls to the shipping API at 10 a second, and make the rest wait their turn.",
      ]
    - [
        "cap outgoing sms at 200 an hour for each shop, one of them ran up a giant bill",
        "cap outgoing sms at 200 an hour for each shop, the send call should throw past that",
      ]
  unrelated: ["What's the provider's limit on emails per second for our account?"]
rate_limit.which_routes:
  when: rate limit*|throttl* + \d+ (\w+ )?(a|an|per|every) (\w+ )?(second|minute|hour) + per (user|ip|key|api key|client|account|token|tenant)|each (user|ip|key|client|account|token|tenant) + api|backend|app|service|endpoints|routes
  unless: outgoing|outbound|calls? to|(the|this|that) (\w+ ){1,2}(endpoint|route)
  speaks: (per|each|every|all|across) (the |our )?(\w+ )?(routes?|endpoints?|paths?)|shared|one (bucket|budget|counter)|combined|in total|overall|separate*|only (on|for|the)|whole api
  type: scope
  wrong: 0.35
  cost: medium
  ask: Is that one allowance for the whole {API|backend|service|app}, or a separate one for each {endpoint|route}?
  readings:
    One for everything: Calls to all endpoints draw on one allowance.
    One for each endpoint: Each endpoint has its own allowance.
  pairs:
    - [
        "throttle the api at 60 requests a minute per user, slowapi is already installed",
        "throttle the api at 60 requests a minute per user, one bucket covering the lot",
      ]
    - [
        "Add rate limiting to the backend: 1,000 an hour for each token, with the usual headers.",
        "Add rate limiting to the backend: 1,000 an hour for each token, counted separately on every route.",
      ]
    - [
        "rate limit our endpoints to 10 per second per ip with rack attack, scrapers found us",
        "rate limit our endpoints to 10 per second per ip with rack attack, all paths combined",
      ]
  unrelated: ["Document the API rate limit of 60 requests a minute per user."]
quota.what_counts:
  when: (count*|meter*|track*|deduct*|charg*|decrement*) .. (usage|calls|requests|credits?|quota)|usage (metering|tracking|counter) + quota|plans?|credits?|allowance|billing|billed + api|endpoints?|keys?|calls|requests
  unless: prometheus|grafana|cpu|memory
  speaks: success*|$error|[245]xx|[245]\d\d|(every|all|any) (\w+ )?(calls?|requests?|attempts?)|regardless|cached?|refund*|outcome|even (if|when)
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Do {calls|requests|lookups} that fail use up the customer's {quota|credits|allowance} too?
  readings:
    Yes, every call counts: Every call counts toward the quota, whatever its outcome.
    No, only successes: Only successful calls count toward the quota.
    All but our faults: Every call counts toward the quota, except those that fail with a server error.
  pairs:
    - [
        "count api calls against each customer's plan, a redis counter in the middleware will do",
        "count api calls against each customer's plan, only the ones that come back 2xx",
      ]
    - [
        "Deduct one credit when the enrichment endpoint is called. Balances are in the accounts table.",
        "Deduct one credit when the enrichment endpoint is called, and refund it if we error out.",
      ]
    - [
        "add usage metering per key so we can start billing for the ocr api next quarter",
        "add usage metering per key for billing the ocr api, every request counts whatever the outcome",
      ]
  unrelated: ["Plot API usage by plan for the last three months."]
upload_size.each_or_total:
  when: \d+ ?([mg]i?b|megs?|gigs?|megabytes) + (attachments|files|photos|images|documents|uploads|videos) + limit*|max*|cap*|up to|no more than|at most|allow* + upload*|attach*
  unless: logs?|git|split*|rotat*
  speaks: each|apiece|per (file|image|photo|attachment|upload|request|message|user|account|document|video|ticket)|total|combined|altogether|together|in all|single|individual*|any (one|file)|sum|overall
  type: units
  wrong: 0.4
  cost: medium
  ask: Is the size limit for each {file|attachment|photo|image|document|video}, or for all of them together?
  readings:
    Each one: The size limit applies to each file.
    All in one upload: The size limit applies to the files of one upload together.
    All in the account: The size limit applies to everything that the account has stored.
  pairs:
    - [
        "let people attach files to a message, up to 20MB, multer is already in the project",
        "let people attach files to a message, up to 20MB combined, multer is already in the project",
      ]
    - [
        "Claimants can upload photos of the damage. Put a limit of 50 MB on that.",
        "Claimants can upload photos of the damage. Put a limit of 50 MB on each.",
      ]
    - [
        "cap video uploads at 2gb on the basic plan, our storage bill doubled last month",
        "cap video uploads at 2gb per account on the basic plan, our storage bill doubled",
      ]
  unrelated: ["Why are the uploaded images in the fixtures folder 30 MB?"]
upload.who_can_fetch:
  when: upload*|attach*|stor*|sav*|put + s3|bucket|gcs|blob storage|r2|cdn|spaces|object storage + (return*|sav*|stor*|giv*|send*|show*|email*) .. (urls?|links?)
  unless: backups?|ci|terraform|artifacts?|logs
  speaks: public*|private*|(pre ?)?signed|expir*|anyone|auth*|logged in|only (the|to|for)|acl|temporar*|permanent*|proxy*|unguessable|sas
  type: scope
  wrong: 0.45
  cost: high
  ask: Should anyone with the link be able to open the stored {file|image|document|photo|invoice|attachment|recording}?
  readings:
    Yes, a public link: Stored files have permanent links that anyone can open.
    No, check access first: Stored files are private, and permitted users get a short-lived link.
  pairs:
    - [
        "upload the tenant's id documents to s3 and save the url on their application",
        "upload the tenant's id documents to a private s3 bucket and give reviewers signed links",
      ]
    - [
        "Store chat attachments in Azure blob storage and return a link in the message JSON.",
        "Store chat attachments in Azure blob storage and return a link that expires in ten minutes.",
      ]
    - [
        "put listing photos in the r2 bucket and give the frontend the urls back",
        "put listing photos in the r2 bucket and give the frontend permanent public urls",
      ]
  unrelated: ["Which bucket do uploads go to in staging?"]
upload.type_check:
  when: (only|just|restrict*|limit*|reject*|validat*|allow*|accept*) .. (pdfs?|images?|pngs?|jpe?gs?|file types?|docx|photos) + upload*|attachments?
  unless: picker|input|dropzone|component|size|\d+ ?mb
  speaks: extensions?|mime|content type|magic|sniff*|signature|(actual|real) (content|bytes|type)|contents|decod*|first (few )?bytes|file ?name|libmagic|opens? as
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: Should the type of an uploaded {file|image|attachment|document} be judged by its name or by its contents?
  readings:
    By its name: A file's type is taken from its extension and declared content type.
    By its contents: A file's type is detected from its bytes, whatever it is called.
  pairs:
    - [
        "only accept pdfs on the contract upload route, people keep sending word files",
        "only accept pdfs on the contract upload route, check the magic bytes to be sure",
      ]
    - [
        "Restrict profile uploads to PNG and JPEG in the Django view, with a clear message otherwise.",
        "Restrict profile uploads to PNG and JPEG in the Django view, going by the extension alone.",
      ]
    - [
        "reject anything but images as forum attachments, someone posted an installer last week",
        "reject anything but images as forum attachments, it has to actually decode with pillow",
      ]
  unrelated: ["Mention on the help page that uploads can only be PDFs."]
upload.before_checked:
  when: (virus|malware|antivirus|av|nsfw) (scan*|check*)|clam ?av|scan* .. (viruses|malware)|moderat* + upload*|attachments?
  unless: $bug|docker image|dependenc*
  speaks: until|before|quarantin*|pending|meanwhile|meantime|(visible|available|live|downloadable) (right away|immediately|at once|only|once|after)|tak* .. down|afterwards?|synchronous*|inline|during the (upload|request)|block* the
  type: ordering_atomicity
  wrong: 0.4
  cost: high
  ask: Can others open an uploaded {file|attachment|image|photo|video} while it is still waiting to be checked?
  readings:
    No, hold it back: An upload is unavailable until it has passed the check.
    Yes, remove it later: An upload is available at once and is removed if it fails the check.
  pairs:
    - [
        "add virus scanning for ticket attachments with clamav, a scan takes up to a minute",
        "add virus scanning for ticket attachments with clamav, quarantined until they come back clean",
      ]
    - [
        "Run uploaded photos through the moderation service. We get around 5,000 a day.",
        "Run uploaded photos through the moderation service. Publish at once and take flagged ones down.",
      ]
    - [
        "scan student uploads for malware, teachers download them onto school laptops",
        "scan student uploads for malware during the request, and refuse the bad ones there",
      ]
  unrelated: ["Update the ClamAV definitions on the upload server."]
upload.original_kept:
  when: (resiz*|compress*|downscal*|shrink*|convert*|transcod*|watermark*|optimi(s|z)*|crop*) + (on|at|after|during) upload|uploaded (\w+ )?(images?|photos?|pictures?|videos?|files?|audio)|(image|photo|video) uploads|when .. upload*
  unless: $bug|client side|in the browser|before upload*
  speaks: originals?|(keep|store|save)* (only|just|both)|discard*|throw* away|replac*|in place|alongside|variants?|cop(y|ies)|as well|source file|full size|thumbnails?
  type: behavior
  wrong: 0.4
  cost: high
  ask: Should the original {file|image|photo|video} be kept after it has been processed?
  readings:
    No, only the result: Only the processed version of an upload is stored.
    Yes, keep both: The original upload is stored beside the processed version.
  pairs:
    - [
        "resize photos to 1600px on upload, phones are sending 12 megapixel monsters",
        "resize photos to 1600px on upload and throw away the 12 megapixel file",
      ]
    - [
        "Transcode uploaded videos to 720p H.264 so that they play in every browser.",
        "Transcode uploaded videos to 720p H.264, and archive the originals in the cold bucket.",
      ]
    - [
        "watermark the portfolio pictures when photographers upload them, bottom left corner",
        "watermark the portfolio pictures when photographers upload them, on a copy so they can sell the clean one",
      ]
  unrelated: ["How long does it take to resize an uploaded image on average?"]
upload.repeat_name:
  when: upload* + (their|its|the|original|same) (original |own )?(file ?names?|names?)|re ?upload*|upload* .. again|(new|updated|corrected|revised) (version|copy|file) + documents?|files?|attachments?|folders?|assignments?|contracts?|drawings?|pdfs?
  unless: $bug|ci|artifacts?|backups?
  speaks: overwrit*|replac*|version (history|number)|versioning|(keep|retain)* .. (both|old|previous|earlier|every)|suffix*|renam*|409|reject*|refus*|uuid|unique|clash*|collision*|alongside
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: When the same {file|document|attachment|assignment|drawing} is uploaded again, what happens to the earlier one?
  readings:
    It is replaced: A repeated upload replaces the earlier file.
    Kept as a version: A repeated upload becomes the current version, and earlier versions are kept.
    Both stay, separately: A repeated upload is stored as a separate file.
  pairs:
    - [
        "save uploaded documents in the client's folder under their original filename so staff recognize them",
        "save uploaded documents under their original filename, adding a (2) suffix when it's taken",
      ]
    - [
        "Allow students to re-upload an assignment until the deadline. Files are in Azure.",
        "Allow students to re-upload an assignment until the deadline, overwriting what they sent before.",
      ]
    - [
        "architects need to upload a revised copy of a drawing through the api",
        "architects need to upload a revised copy of a drawing, with the version history kept",
      ]
  unrelated: ["Show the original filename in the list of uploaded files."]
rate_limit.batch_cost:
  when: rate limit*|throttl*|quota|allowance + batch (endpoint|route|api|calls?|requests?)|bulk (endpoint|route|api|calls?|requests?)|batched|(up to|hundreds of|many) (\d+ )?(items|records|addresses|recipients|rows|events) (per|in (a|one|each)|at)
  unless: $bug|their (rate limit|api)|outgoing
  speaks: counts? (as|for)|(per|each|every) (item|record|address|recipient|row|event|operation)|(as|is) (one|1|a single)|weight*|costs?|points|regardless of|whatever (its|the) size|by (the )?(size|number of)
  type: units
  wrong: 0.45
  cost: medium
  ask: Does a batch count as one request toward the {limit|quota|allowance}, or as one for each {item|record|address|recipient|event} in it?
  readings:
    One for the batch: A batch counts as one request, whatever its size.
    One for each item: Each item in a batch counts toward the limit.
  pairs:
    - [
        "apply the daily quota to the new batch endpoint as well, it's unmetered right now",
        "apply the daily quota to the new batch endpoint as well, each address in it uses one",
      ]
    - [
        "Rate limit the ingest API to 100 a minute for each key. SDKs send up to 500 events at a time.",
        "Rate limit the ingest API to 100 a minute for each key. A batched call counts as one.",
      ]
    - [
        "the bulk route needs to go through the same throttle as the rest of the api",
        "the bulk route needs to go through the same throttle, weighted by how many rows it holds",
      ]
  unrelated: ["Mention the batch endpoint on the rate limit page of the docs."]
