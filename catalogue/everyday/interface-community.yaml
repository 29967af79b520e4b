# Comments, followers, votes and moderation.
comment.deleted_parent:
  when: (delet*|remov*) (a |an |the |their |your |own |any )?(\w+ )?(comments?|posts?|messages?) + repl(y|ies)|thread*|nested
  unless: code comments|todo|source|queue|pthread*
  speaks: placeholder|tombstone|\w+ (deleted|removed) (text|label|marker|stub)|(show*|says?|read*) (\w+ )?(deleted|removed)|cascad*|(replies|children) (\w+ )?(stay*|remain*|go|too|move*|kept)|(keep*|with|and) (all )?(its|the|their) replies|whole (thread|subtree|branch)|no replies|re ?parent*
  type: edge_cases
  wrong: 0.5
  cost: high
  ask: When a {comment|post|message} with replies is deleted, what happens to the replies?
  readings:
    Delete them too: Deleting a comment deletes the replies under it.
    Keep under a placeholder: A deleted comment becomes a placeholder, and its replies stay.
  pairs:
    - [
        "let people delete their own comments, they're threaded with a parent_id, small trash icon on hover",
        "let people delete their own comments, in a thread leave a placeholder so the replies still make sense",
      ]
    - [
        "Moderators need to remove a post from a discussion thread. Add it to the overflow menu.",
        "Moderators need to remove a post from a discussion, and the whole subtree of replies goes with it.",
      ]
    - [
        "add delete message to team chat, long press to get it. messages can have replies hanging off them",
        "add delete message to team chat on long press, the replies stay and the parent says deleted",
      ]
  unrelated: ["the delete comment link in nested replies wraps onto two lines"]
comment.nesting:
  when: (add|allow*|let*|support*|implement|need*|want*) .. (repl(y|ies)|respond) (\w+ ){0,2}comments?|comment replies|(threaded|nested) (comments|replies)|reply (button|link) .. comments?
  unless: delet*|review comments|pull request
  speaks: (one|single|two|three|\d+|any|unlimited|max*) (\w+ )?(levels?|depth|deep)|levels? deep|flat*|arbitrar*|infinite*|recursive*|like (on )?(reddit|youtube|instagram|hacker news|slack)|top level|no limit|depth
  type: design
  wrong: 0.45
  cost: medium
  ask: Can replies have replies of their own, or is there one level under each {comment|post}?
  readings:
    Any depth: Replies can be nested to any depth.
    One level: All replies sit in one flat list under the top comment.
  pairs:
    - [
        "let readers reply to comments on the blog, right now everyone just types @name at the bottom",
        "let readers reply to comments on the blog, one level only the way youtube does it",
      ]
    - [
        "Add threaded comments to the proposals page. The backend is Laravel with a comments table.",
        "Add threaded comments to the proposals page, nesting to any depth with collapsible branches.",
      ]
    - [
        "need a reply button on each comment under lesson videos, students are asking each other stuff",
        "need a reply button on each comment under lesson videos, replies go in a flat list beneath it",
      ]
  unrelated: ["reduce the indent on nested comments for phones"]
follow.approval:
  when: (let*|allow*|can|able|add|implement|build|need*|want*) .. (follow (each other|other|people|users|someone|another|friends|members)|follow (feature|system|button)|add (each other as )?friends?|friends? (list|system|feature))
  unless: mutation|endpoint|logs?|redirects?|camera
  speaks: approv*|accept*|requests?|mutual*|one (way|sided|directional)|two way|instant*|immediate*|pending|private|public|like (on )?(twitter|facebook|instagram)|confirm*|no permission
  type: design
  wrong: 0.4
  cost: high
  ask: Does the other person have to accept before someone can {follow|friend|add} them?
  readings:
    No, it is immediate: Following is one-way and takes effect at once.
    Yes, they must accept: Following sends a request that the other person must accept.
    Only for private profiles: Public profiles are followed at once, and private ones must accept.
  pairs:
    - [
        "let runners follow each other and see their routes in the feed, button goes on the profile",
        "let runners follow each other, but it's a request that has to be accepted since routes show where they live",
      ]
    - [
        "Add a friends list to the reading app so people can see what others are reading.",
        "Add a friends list to the reading app. Adding someone is one-way and instant, with nothing to approve.",
      ]
    - [
        "implement a follow system for artists and fans, postgres and trpc, counts on the profile too",
        "implement a follow system for artists and fans, approval is needed just for private accounts",
      ]
  unrelated: ["add a hover state to the follow button"]
privacy.earlier_audience:
  when: private (accounts?|profiles?|mode|toggle)|(mak*|set*|switch*|go|turn*) .. (accounts?|profiles?) (to )?private|go private + follow*|friends|posts|subscribers
  unless: s3|bucket|repo*|aws
  speaks: (existing|current|old|earlier|past|previous) (\w+ )?(followers|posts|friends|subscribers|ones)|already (follow*|post*)|re ?approv*|retroactiv*|from then on|only (new|future)|(keep|lose|remov*) .. (access|followers)
  type: scope
  wrong: 0.35
  cost: high
  ask: When the {account|profile} goes private, can the people who already follow it still see its posts?
  readings:
    Yes, they keep access: Existing followers keep their access, and new ones need approval.
    No, approve them again: Existing followers lose access until they are approved again.
  pairs:
    - [
        "add a private account toggle so only followers can see your posts, goes in privacy settings",
        "add a private account toggle so only followers see your posts, existing followers are kept as they are",
      ]
    - [
        "Let teens switch their profile to private. Some have thousands of followers they don't know.",
        "Let teens switch their profile to private, which turns all current followers into requests to re-approve.",
      ]
    - [
        "people want to go private on the photo app, show a padlock and hide the posts from strangers",
        "people want to go private on the photo app, anyone who already follows them still sees the posts",
      ]
  unrelated: ["use a padlock icon for private profiles in the followers list"]
report.effect:
  when: (report|flag) (button|option|link|feature|action)|(let*|allow*|can|able) .. (report|flag) + posts?|comments?|reviews?|listings?|messages?|photos?|content|profiles? + spam*|abus*|offensive|inappropriate|moderat*|scam*|harass*|fake|nsfw
  speaks: hid(e|es|den|ing)|stays? (up|visible)|remain*|(taken?|comes?) down|threshold|after (\d+|\w+) (reports|flags)|auto*|only (notif*|queue*|e ?mail*)|until|nothing (changes|happens)|unpublish*
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Should a reported {post|comment|review|listing|message|photo|profile} stay visible until a moderator looks at it?
  readings:
    Yes, it stays up: Reported content stays visible until a moderator acts.
    Hide after several reports: Content is hidden for everyone once several people have reported it.
    Hide it at once: Content is hidden as soon as it is reported.
  pairs:
    - [
        "add a report button to listings, we're getting a lot of scam posts on weekends",
        "add a report button to listings for scams, three reports from different people hide it pending review",
      ]
    - [
        "Let readers flag offensive comments, with a short list of reasons to choose from.",
        "Let readers flag offensive comments. The comment stays up and just lands in the moderators' queue.",
      ]
    - [
        "users should be able to report inappropriate photos in the kids art gallery, flag icon in the corner",
        "users should be able to report inappropriate photos in the kids art gallery, one report and it comes down",
      ]
  unrelated: ["translate the reasons in the report button's spam dialog for posts into German"]
moderation.before_or_after:
  when: moderat(e|ed|ion)|(mods?|admins?|staff|moderators?) .. (review|vet|screen) + comments?|posts?|reviews|submissions?|uploads?|photos?|listings?|guestbook|questions + add|build|need*|want*|set up|let|should
  unless: report*|flag*|pull request
  speaks: before|until|pending|pre ?moderat*|post ?moderat*|approv*|(go|goes|going) (live|up)|immediate*|right away|straight away|afterwards?|after the fact|held|hold|first (post|comment)|take* .. down
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should new {posts|comments|reviews|submissions|photos|listings|questions} wait for a moderator, or appear at once and be checked afterwards?
  readings:
    Wait for approval: New content is hidden until a moderator approves it.
    Appear at once: New content appears at once, and moderators can remove it later.
  pairs:
    - [
        "add moderation for comments on the school news site, two teachers will be doing it",
        "add moderation for comments on the school news site, nothing shows until a teacher approves it",
      ]
    - [
        "We need a way for staff to review photos that fans upload to the event wall.",
        "We need a way for staff to review photos on the event wall. They go live right away and staff can pull them.",
      ]
    - [
        "set up a moderation screen for audience questions, table with the text and who sent it",
        "set up a moderation screen for audience questions, they sit as pending and the host releases them",
      ]
  unrelated: ["add a count of comments to the moderation page title"]
vote.one_each:
  when: polls?|voting|upvot*|vote (on|for) + add|build|let*|allow*|need*|want*|create|make + visitors?|anyone|public|anonymous*|audience|readers?|guests?|attendees|fans|website
  unless: polling|long poll|every \d+|raft|quorum
  speaks: (per|each|by) (\w+ )?(account|user|ip|device|browser|e ?mail|phone|session|ticket)|cookies?|fingerprint*|local ?storage|(sign*|log*) ?in|verif*|unlimited|as (often|many times)|captcha
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: What should count as the same {voter|visitor|reader|attendee|fan}, so that nobody votes twice?
  readings:
    The same browser: Each browser can vote once, with no sign-in.
    The same account: People must sign in, and each account can vote once.
    No limit: People can vote as often as they like.
  pairs:
    - [
        "add a poll to the match page so fans can pick their player of the game, bar chart after",
        "add a poll to the match page so fans can pick their player of the game, one vote per account",
      ]
    - [
        "Let visitors upvote ideas on our public roadmap. It's a Next.js site with Postgres behind it.",
        "Let visitors upvote ideas on our public roadmap. A cookie is enough to stop repeats.",
      ]
    - [
        "build live voting for the audience at the talent show, they scan a qr code to get there",
        "build live voting for the audience at the talent show, they can tap as many times as they like",
      ]
  unrelated: ["make the poll results bars on the website use our brand green"]
post.anonymous_meaning:
  when: anonymous* + post*|comment*|feedback|questions?|reviews?|surveys?|answers?|suggestions? + let*|allow*|option|checkbox|toggle|add|should|make
  unless: anonymous (functions?|class*|auth*|users?|types?|access)|lambda
  speaks: (admins?|mods?|moderators?|staff|hr|teachers?|instructors?|we) (can |could |should )?(still|see|sees)|(not|never|dont|no) (\w+ )?(stor*|record*|sav*|log*|link*|user id|author)|untraceable|truly|even (from |to )?(admins?|us)|(only|just) hid*|hidden from|keep* the (author|user)
  type: terminology
  wrong: 0.45
  cost: high
  ask: Should admins still be able to find out who wrote an anonymous {post|comment|question|review|answer|suggestion}?
  readings:
    Yes, only hide it: The author is stored and hidden from other people.
    No, never store it: The author is not stored, so nobody can find out.
  pairs:
    - [
        "add a post anonymously checkbox to the class discussion board, shy students never ask anything",
        "add a post anonymously checkbox to the class board, classmates get no name but instructors still see it",
      ]
    - [
        "Employees should be able to leave anonymous feedback about their manager from the intranet home page.",
        "Employees should be able to leave anonymous feedback about their manager. Never store who sent it.",
      ]
    - [
        "let people write reviews anonymously, show a grey avatar for those, it's a landlord rating site",
        "let people write reviews anonymously, keep the author id in the db so we can deal with abuse",
      ]
  unrelated: ["make the avatar for anonymous comments a lighter grey"]
