# Feeds, rankings, reactions and recent lists.
action.optimistic:
  when: (like|heart|upvote|vote|follow|bookmark|favou?rite|star|save) (button|icon|toggle|arrow)s?|(toggl*|tick*|tap*|drag*) .. (checkbox|switch|card|todo) + api|server|endpoint|post|patch|mutation|request|backend + call*|wire*|hook*|connect*|send*|hit*
  speaks: optimistic*|pessimistic*|right away|immediate*|instant*|straight away|roll* (it )?back|revert*|spinner|(after|once|until|when) the (\w+ )?(server|api|response|request|call)|wait*|confirm*|on success
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should the {button|icon|checkbox|switch|card} change before the server confirms, or only after?
  readings:
    After the server confirms: The screen changes only after the server has confirmed the action.
    Before, undone on failure: The screen changes at once and changes back if the request fails.
  pairs:
    - [
        "hook the bookmark icon up to the new endpoint, lots of our readers are on train wifi",
        "hook the bookmark icon up to the new endpoint, flip it instantly and revert if the call fails",
      ]
    - [
        "Wire the Follow button to the followUser mutation. Apollo Client, and the profile header owns the state.",
        "Wire the Follow button to the followUser mutation, with a spinner until the server answers.",
      ]
    - [
        "dragging a card to another column should send a PATCH with the new status, we use swr",
        "dragging a card to another column should send a PATCH with the new status, optimistic update with swr",
      ]
  unrelated: ["what does the like button send to the server when it calls the api?"]
feed.order:
  when: (build|add|make|create|implement|need*|want*) .. ((home|news|activity|social|main|community|following|discover*) feed|feed (of|page|screen|tab|with)|home timeline)
  unless: rss|atom|xml|affiliate|product feed|camera|price
  speaks: chronolog*|newest|latest|most recent|oldest|rank*|scor*|popular*|engagement|(sort|order)* by|algorithm*|by (date|time|likes|votes)|created at|bump*|relevan*
  type: comparison_rules
  wrong: 0.35
  cost: medium
  ask: What should come first in the {feed|timeline}?
  readings:
    The newest posts: The feed is ordered by the time of posting, newest first.
    The latest activity: The feed is ordered by the latest activity, so a reply lifts a post.
    The most popular: The feed is ranked by engagement and age.
  pairs:
    - [
        "build the home feed for the climbing app, posts from people you follow with photos and grades",
        "build the home feed for the climbing app, posts from people you follow, strictly newest first",
      ]
    - [
        "We need a community feed on the landing tab. Posts already have likes and comments.",
        "We need a community feed on the landing tab, where a new comment bumps a post to the top.",
      ]
    - [
        "add a feed of neighbourhood posts to the app, cards with infinite scroll, firestore backend",
        "add a feed of neighbourhood posts to the app, ranked by likes with a decay for age",
      ]
  unrelated: ["add a divider between the cards on the feed screen"]
feed.popular_meaning:
  when: trending|(most )?popular|hot|top (posts|stories|videos|articles|threads|tracks|recipes) + section|tab|list|page|sidebar|feed|carousel|widget|row|sort + posts?|articles?|videos?|threads?|topics?|tags|hashtags|recipes?|stories|tracks?|songs?|questions?
  unless: hot (reload*|fix|key)
  speaks: (by|most|on|of) (\w+ )?(views?|viewed|likes?|liked|votes?|upvotes|comments?|plays?|played|shares?|saves?|saved|reads?|uses)|(last|past) (\w+ )?(hours?|days?|week|month)|all time|decay*|formula|this week|score
  type: terminology
  wrong: 0.55
  cost: medium
  ask: What makes {posts|articles|videos|threads|topics|recipes|tracks|questions} count as {popular|trending|hot|top}?
  readings:
    Most reactions lately: Items are ranked by their likes and comments in the last few days.
    Most views lately: Items are ranked by their views in the last few days.
    Most of all time: Items are ranked by their totals since they were posted.
  pairs:
    - [
        "add a trending section above the forum threads, five items with a little flame icon",
        "add a trending section above the forum threads, the five with most comments in the past 48 hours",
      ]
    - [
        "The blog sidebar should list our popular articles. We track views, likes and shares.",
        "The blog sidebar should list our popular articles, meaning the most viewed of all time.",
      ]
    - [
        "need a top recipes carousel on the home screen, ten cards, swipeable, expo app",
        "need a top recipes carousel on the home screen, ten cards, by saves this week",
      ]
  unrelated: ["rename the Popular tab on the videos page to Explore"]
view.counting:
  when: (view|play|read|visit|listen) (counts?|counters?)|(count*|track*|show*|number of) (\w+ ){0,2}(views|plays|reads|listens)|how many (times|people) .. (viewed|seen|played|read|watched)|(count*|number of|how many|total|report|tally) .. (visits|clicks|downloads|opens|impressions|scans)|click ?through rate|ctr|open rate
  unless: (sql|database|materiali*|django) views?|(patient|clinic|doctor|table|index) (visits|scans)|npm
  speaks: unique|distinct|once (per|a|each)|per (user|visitor|session|person|ip|account|device)|every (\w+ )?(load|open|time|hit|visit|play|request)|each (\w+ )?(load|time|hit|open)|dedup*|refresh*|repeat*|\d+ ?(s|seconds)|raw|uniq*|once (per|each|a)|every (single )?(view|click|open|play|hit|download|scan|time)|(per|each) (user|person|visitor|recipient)|total events
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: Do repeated {views|plays|reads|listens|visits|clicks|downloads|opens|impressions|scans} by the same person each count?
  readings:
    Each one counts: Every occurrence counts, including repeats by the same person.
    Once per person: Each person counts once, however often they come back.
    Once a day: Each person counts at most once a day.
  pairs:
    - [
        "show a view count on each listing so sellers can see if there's interest, little eye icon",
        "show a view count on each listing so sellers can see interest, unique visitors rather than hits",
      ]
    - [
        "Track plays for every episode and put the number under the title in the player.",
        "Track plays for each episode, at most once per listener per day, and put the number under the title.",
      ]
    - [
        "authors want to know how many times their post was read, add it to the byline",
        "authors want to know how many times their post was read, every page load counts, add it to the byline",
      ]
    - [
        "count the scans of each poster's qr code last week, marketing wants a league table",
        "count the scans of each poster's qr code last week, unique phones only, for marketing",
      ]
    - [
        "Report the number of downloads per episode from the CDN logs, sponsors are asking.",
        "Report the number of downloads per episode from the CDN logs, raw hits with repeats included.",
      ]
  unrelated: ["abbreviate the view count as 1.2k on the video card"]
reaction.several:
  when: reactions?|react (to|with) + emojis?|thumbs|hearts?|messages?|posts?|comments? + add|let*|allow*|build|implement|need*|want*|support
  unless: chemi*|mobx|reaction time
  speaks: (one|single|1) (\w+ )?(reaction|emoji|per|each|at a time)|(multiple|several|many|different|more than one) (\w+ )?(reactions|emojis?|each|per)|as many|replac*|swap*|like (on |in )?(slack|discord|facebook|whatsapp|imessage|github)|(slack|discord|facebook) style
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: Can one person put several different reactions on the same {post|message|comment|photo}?
  readings:
    Yes, several: A person can add several different reactions to an item, each one once.
    No, only one: A person has one reaction on an item, and a new one replaces it.
  pairs:
    - [
        "add emoji reactions to chat messages, with a little picker on hover and counts underneath",
        "add emoji reactions to chat messages like slack, people can add as many different ones as they want",
      ]
    - [
        "Let people react to posts with a heart, a laugh or a clap instead of only liking them.",
        "Let people react to posts with a heart, a laugh or a clap. Picking another replaces their earlier one.",
      ]
    - [
        "we want reactions on comments in the design review tool, six fixed emojis is plenty",
        "we want reactions on comments in the design review tool, six fixed emojis, one per person",
      ]
  unrelated: ["add some spacing between the emoji reactions under a message"]
recent.repeat_visit:
  when: recently (viewed|opened|played|used|visited|watched|searched)|recent (files|searches|items|documents|projects|pages|emojis?)|(search|watch|listening|viewing) history + add|show|build|keep|need*|want*|list|menu|put
  unless: clear*|delet*
  speaks: distinct|unique|dedup*|$dupes|(mov*|bump*|jump*|goes) .. (front|top|start)|again|twice|only once|once each|every (visit|play|view|time)|mru|(own|separate) (entry|row|line)
  type: collection_semantics
  wrong: 0.35
  cost: medium
  ask: When the same {item|product|file|song|search|page|video} comes up again, should the recent list move it up or list it twice?
  readings:
    Move it to the top: An item appears once in the recent list and moves to the top when used again.
    List it each time: Every use adds an entry of its own to the recent list.
    Leave it in place: An item that is already in the recent list keeps its position.
  pairs:
    - [
        "add a recently played list to the library tab, last 50, people loop the same songs a lot",
        "add a recently played list to the library tab, last 50, every play gets its own row with the time",
      ]
    - [
        "Show recent searches under the search field when it has focus. Eight is enough.",
        "Show eight recent searches under the search field, with a repeated one jumping back to the top.",
      ]
    - [
        "need a recent files submenu in the File menu, ten entries, stored with QSettings",
        "need a recent files submenu with ten entries, opening one again leaves it where it is in the list",
      ]
  unrelated: ["show the recently viewed heading in sentence case"]
repost.original_gone:
  when: repost*|re ?shar*|reblog*|retweet*|quote (posts?|tweets?)|cross ?post*|shar* .. (post|posts) .. (own|their) (feed|timeline|profile|followers) + add|let*|allow*|build|implement|need*|want*
  unless: twitter api|bot|schedul*|linkedin
  speaks: original (\w+ ){0,2}(deleted|removed|edited|gone|private)|(delet*|remov*|edit*) the original|snapshot*|a copy|reference|pointer|unavailable|placeholder|surviv*|cascad*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: When the original {post|photo|article|recipe} is deleted, what should happen to its reposts?
  readings:
    They disappear too: Deleting a post removes its reposts.
    They show a placeholder: Reposts stay, with a note that the original is unavailable.
    They keep a copy: Reposts keep the content as it was when it was reposted.
  pairs:
    - [
        "add a repost button under each post, with a count, it shows up for your own followers",
        "add a repost button under each post, and deleting the original takes all of its reposts with it",
      ]
    - [
        "We want quote posts, so that people can add their own remark above someone else's.",
        "We want quote posts. If the original is removed, keep the remark and show Post unavailable.",
      ]
    - [
        "let cooks reshare a recipe to their profile with credit to whoever wrote it",
        "let cooks reshare a recipe to their profile with credit, stored as a snapshot of that moment",
      ]
  unrelated: ["add a tooltip to the repost icon"]
