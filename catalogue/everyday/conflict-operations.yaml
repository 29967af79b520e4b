# Two wishes about logs, schedules, media, tests or tooling that cannot both hold.
logging.banned_yet_complete:
  when: (never|dont|not|no|without) (log|logging|record|write) (any |the )?(\w+ )?(pii|personal|sensitive|passwords?|secrets?|tokens?|card|patient|customer data|user data)|no (pii|personal data|secrets) in (the )?logs + log* (the |every |all |each )?(\w+ )?(full|whole|entire|raw|complete) (\w+ ){0,3}(requests?|responses?|bod(y|ies)|payloads?|headers|prompts?|messages?)|log* (\w+ ){0,4}(verbatim|unmodified)
  speaks: redact*|mask*|scrub*|strip*|filter*|hash*|allow ?list|except|omit*|encrypt*|separate*|only in (dev*|debug)|(dont|never|not|stop) log* (the )?(full|whole|raw)
  type: contradiction
  wrong: 0.4
  cost: high
  ask: Complete {requests|payloads|bodies|responses|prompts|messages} will hold the data that must stay out of the logs, so which gives?
  readings:
    Log with fields masked: Everything is logged, with the known sensitive fields masked.
    Log only metadata: Only metadata such as path, status and timing is logged.
  pairs:
    - [
        "log the full request body for every signup call, and never log any personal data",
        "log the full request body for every signup call with name and email masked, never log any personal data",
      ]
    - [
        "No PII in the logs, that's a hard rule. Log each raw prompt so we can debug the assistant.",
        "No PII in the logs, that's a hard rule. Log just each prompt's length and latency.",
      ]
    - [
        "for the payment proxy log the complete headers and payloads, don't log tokens or card numbers",
        "for the payment proxy log the complete headers after redacting authorization, don't log tokens or card numbers",
      ]
  unrelated: ["log the full response when the status isn't 200"]
cron.words_yet_expression:
  when: every (\d+|five|ten|fifteen|thirty) min* + cron* (\w+ ){0,3}0 (\d|1\d|2[0-3])(?! \d)|cron* (\w+ ){0,3}(hourly|daily)|(runs?|running|once) (only )?(once )?(a|per) day
  speaks: instead|currently|right now|today|change*|from every|(another|second|separate|other) (job|cron|entry|one)|between|during|while the
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: The request gives the {job|task|script|sync|check} two different schedules, so which one is right?
  readings:
    Every few minutes: It runs at the interval given in minutes.
    The less frequent one: It runs on the less frequent of the two schedules.
  pairs:
    - [
        "run the stock sync every 10 minutes, the cron line is 0 10 * * * in the values file",
        "run the stock sync every 10 minutes, the cron line is */10 * * * * in the values file",
      ]
    - [
        "The disk check should go every five minutes. Drop the script in cron.daily like the others.",
        "The disk check should go every five minutes. Give it its own line in the root crontab.",
      ]
    - [
        "poll the bank feed every 30 min, it must only run once a day because they charge per call",
        "poll the bank feed once a day instead of every 30 min, it should run once a day at six",
      ]
  unrelated: ["what does the cron line 0 10 * * 1 mean?"]
compression.lossless_yet_capped:
  when: lossless*|(no|without|without any|zero) (quality loss|loss (of|in) quality|losing (any )?(quality|detail))|(full|original|same|identical) quality + (under|below|at most|max|no (more|bigger|larger) than|down to|less than) \d+ ?(kb|mb|k|megabytes?|kilobytes?)|(to|as) (jpe?g|mp3)|quality (of |at |to )?\d\d
  speaks: visibl*|visual*|noticeabl*|percept*|if possible|where possible|best effort|as (small|close) as|keep the originals?(?! quality)|originals? (\w+ ){0,2}(kept|stay)|thumbnails?|previews?|skip*|reject*|split*|otherwise
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: That size or format can't be guaranteed without losing some quality, so which matters more for the {files|images|photos|videos|recordings}?
  readings:
    Size and format: The size or format is met, with as little loss as possible.
    No loss at all: No quality is lost, even if the files stay larger.
  pairs:
    - [
        "get every uploaded photo under 100 KB with no quality loss, they come in at around 8 MB",
        "get every uploaded photo under 100 KB with no quality loss that's noticeable on a phone",
      ]
    - [
        "Convert the studio masters to MP3 losslessly so the archive takes up less room.",
        "Convert the studio masters to FLAC losslessly so the archive takes up less room.",
      ]
    - [
        "shrink the lecture videos to max 25mb each for email, keep the original quality and resolution",
        "shrink the lecture videos to max 25mb each for email, drop the resolution as far as needed",
      ]
  unrelated: ["is WebP lossless by default?"]
image.exact_size_yet_uncropped:
  when: (exactly|resize* (\w+ ){0,4}to|make (\w+ ){1,3}|be) ?(an? )?(\d+ ?x ?\d+|square)|fill* the (whole |entire )?(frame|card|box|banner|screen) + (no|without|dont|never|not) (\w+ or )?(crop*|cut* off) + aspect ratio|proportions|stretch*|distort*|squash*
  speaks: (?<!(no|or|without) )(pad|padding|padded|letterbox*|bars|borders?)|blurred|background|within|inside|at most|max*|longest|contain
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: What should give when {images|photos|videos|thumbnails|logos} of another shape can't fill that size uncropped and unstretched?
  readings:
    Pad the edges: The picture is fitted inside the size, and the rest is padded.
    Crop to fill: The picture is cropped to fill the size.
    Let the size vary: The picture keeps its shape, and one side comes out smaller.
  pairs:
    - [
        "resize all the product photos to 800x800, keep the aspect ratio and don't crop anything",
        "resize all the product photos to 800x800 with white padding, keep the aspect ratio and don't crop",
      ]
    - [
        "Sponsor logos must fill the whole banner without cropping or stretching, whatever shape they send.",
        "Sponsor logos should sit centred inside the banner without cropping or stretching, whatever shape they send.",
      ]
    - [
        "make the thumbnails square, no cropping and no distortion, most of the clips are portrait",
        "make the thumbnails square by cropping around the centre, no distortion, most of the clips are portrait",
      ]
  unrelated: ["the avatar looks stretched, fix its aspect ratio"]
tests.isolated_yet_live:
  when: tests? + (no|without|never|not|dont) (\w+ ){0,3}(network|internet|external (calls|services))|(run|work|pass) offline|hermetic|mock everything + (hit|call|against|use|using|talk to|calls|hits) the (real|live|actual|production) (\w+ )?(api|service|endpoint|server|gateway|bucket)
  speaks: record*|replay*|cassettes?|separate*|nightly|tag*|marker|opt in|flag|unit tests? .. integration|except|(never|not|dont|shouldnt) (hit|call|use|talk)* (to )?the|currently|right now|today|instead
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Tests can't call the real {service|API|gateway|server} and also stay off the network, so which should these do?
  readings:
    Stay off the network: The tests use recorded or made-up responses.
    Call the real service: The tests call the real service.
    Two separate suites: The default suite stays offline, and a separate one calls the real service.
  pairs:
    - [
        "the geocoder tests must run offline and hit the real API so we notice when it changes",
        "the geocoder tests must run offline, with a separate nightly set that hits the real API",
      ]
    - [
        "Write tests with no network access, checking refunds against the live payment gateway.",
        "Write tests with no network access, replaying what we recorded against the live payment gateway.",
      ]
    - [
        "keep the test suite hermetic. the upload cases should use the actual s3 bucket to be realistic",
        "keep the test suite hermetic. the upload cases should use an in-process fake of the bucket",
      ]
  unrelated: ["the tests fail without network access, which ones reach out?"]
action.instant_yet_confirmed:
  when: (one|single|1) (click|tap)|no (confirmation|prompts?|dialogs?|extra steps?)|without (asking|confirmation|any prompt) + (ask|asks|prompt|prompts) (\w+ ){0,3}(to confirm|for confirmation|are you sure)|(must|have to|has to|should|always) confirm|(with|show|add) an? (confirm*|are you sure) (dialog|modal|popup|step|box|first)
  unless: cron|unattended|ci|cli|script
  speaks: undo|first time|only (if|when|for|above|over)|above|over \d+|more than|unless|except|dont ask again|setting|(then|followed by) (an? )?confirm*|instead
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: Should the {action|purchase|order|deletion|booking|payment} happen on the first click, or only after a confirmation?
  readings:
    Confirm first: It happens only after the person confirms.
    At once, with undo: It happens on the first click and can be undone for a short time.
    At once: It happens on the first click, with no confirmation.
  pairs:
    - [
        "reordering should be a single tap with no extra steps, and ask them to confirm before we charge",
        "reordering should be a single tap with no extra steps, ask them to confirm only above 100 dollars",
      ]
    - [
        "Let agents close a ticket in one click, no dialogs. They must confirm so nothing is closed by accident.",
        "Let agents close a ticket in one click, no dialogs. Show an undo toast in case it was an accident.",
      ]
    - [
        "one click unsubscribe from the email footer, with a confirmation step before it takes effect",
        "one click unsubscribe from the email footer, it takes effect at once and the page just says so",
      ]
  unrelated: ["select the whole row with a single click"]
commits.kept_yet_squashed:
  when: squash*|(into|as) (one|a single) commit + (keep|preserve|retain)* (\w+ ){0,2}(individual|separate|every|each|original|full|whole) (\w+ )?(commits?|history)|(dont|not|never|without|no) (rewrit*|los(e|ing)|chang*) (\w+ )?history|(no|without|dont|never) force push*
  speaks: (new|another|backup|separate|old) branch|tag*|(in|into) the (\w+ )?(message|body)|squash merge|on merge|(not|never|havent|arent) (been |yet )?pushed|unpushed|(dont|no|not|never|without) squash*|only the
  type: contradiction
  wrong: 0.45
  cost: high
  ask: Squashing replaces the existing commits, so should they be squashed or kept as they are?
  readings:
    Squash onto a new branch: The squashed commit goes on a new branch, and the existing branch keeps its commits.
    Squash in place: The branch is rewritten as one commit.
    Keep the commits: The commits stay as they are.
  pairs:
    - [
        "squash the feature branch before review but keep the individual commits so blame still works",
        "squash the feature branch onto a new branch for review and keep the individual commits where they are",
      ]
    - [
        "Turn these fourteen pushed commits into one commit. No force pushing, other people have the branch.",
        "Turn these fourteen pushed commits into one commit with a squash merge. No force pushing, others have the branch.",
      ]
    - [
        "can you squash last week's mess on main without rewriting history, it's embarrassing",
        "can you squash last week's mess on main, rewriting is fine since i'm the only one on this repo",
      ]
  unrelated: ["turn on squash merging in the repository settings"]
runtime.old_yet_new_syntax:
  when: (run|runs|work|works|support|supports|compatible|stay|stuck|target*) (\w+ ){0,2}(python (2|2 7|3 [4-6])|ie ?11|internet explorer|java [678]|node (8|10|12)|php 5|es5) + (use|using|with) (\w+ ){0,2}(match statements?|pattern matching|walrus|tomllib|task ?groups?|record classes|java records|virtual threads|text blocks|optional chaining|top level await|(native|built in) fetch|container queries|css variables)
  speaks: transpil*|babel|polyfill*|backport*|fall* back|fallback|drop*|no longer|compil* (down|to)|(dont|not|never|avoid|without) (use|using)|instead
  type: contradiction
  wrong: 0.4
  cost: medium
  ask: That feature is missing from the old {version|Python|Java|Node|browser} you must support, so which should give?
  readings:
    Keep the old version: The code works on the old version and does without the newer feature.
    Require a newer version: The newer feature is used, and the old version is no longer supported.
  pairs:
    - [
        "rewrite the dispatcher using match statements, it has to run on python 3.6 on the lab machines",
        "rewrite the dispatcher using a dict of handlers, it has to run on python 3.6 on the lab machines",
      ]
    - [
        "The widget must support IE11. Use CSS variables for the theme colours and ship it as written.",
        "The widget must support IE11. Use CSS variables for the theme colours with a static fallback for it.",
      ]
    - [
        "we're stuck on Java 8 for this service, handle each connection with virtual threads",
        "we're stuck on Java 8 for this service, handle each connection with a fixed thread pool",
      ]
  unrelated: ["remove the note about Python 2 support from the readme"]
