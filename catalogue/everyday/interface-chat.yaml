# Chat, mentions and unread counts.
message.read_moment:
  when: read receipts?|mark* .. (as )?(read|seen)|(seen|read) (ticks?|indicators?|status|label)|blue ticks?|double ticks? + messages?|chats?|conversations?|notifications?|inbox|threads?|dms?
  unless: mark all|read only
  speaks: scroll*|viewport|visible|in view|on screen|(when|once|as soon as|on|after) (\w+ ){0,3}(open*|click*|tap*)|focus*|explicit*|manual*|button|intersection*|\d+ seconds?
  type: terminology
  wrong: 0.45
  cost: medium
  ask: When does a {message|notification} count as read?
  readings:
    When its list opens: Everything in a conversation or list counts as read once that is opened.
    When scrolled into view: An item counts as read once it has been on screen.
    When clicked: An item counts as read only when the person clicks it or marks it.
  pairs:
    - [
        "add read receipts to the patient chat, a small Seen under the bubble is enough",
        "add read receipts to the patient chat, a message is seen once it has scrolled into view",
      ]
    - [
        "Notifications in the bell dropdown need to get marked as read. There is a read_at column waiting.",
        "Notifications in the bell dropdown get marked as read one by one, when the user clicks each.",
      ]
    - [
        "we want blue ticks on dms like every other app, flutter with a firebase backend",
        "we want blue ticks on dms, set for the whole conversation as soon as they open it",
      ]
  unrelated: ["the read receipt icon in chat is blurry, export it as svg"]
unread.badge_count:
  when: unread (\w+ )?(badge|count*|number|bubble|indicator)|(badge|number|count*) .. unread + chats?|messag*|inbox|conversations?|dms?|channels?|threads?
  speaks: (number|count|sum|total) of (all )?(the )?(unread )?(messages|conversations|chats|threads|channels|mentions)|count* (\w+ ){0,2}(messages|conversations|chats|threads|channels|mentions)|(conversations|chats|threads) (with|that)|mentions only|only mentions|just a dot|counts? (as )?(one|once)
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should the unread {badge|count|number} count messages, or conversations that have any?
  readings:
    Messages: The badge shows the total number of unread messages.
    Conversations: The badge shows the number of conversations with unread messages.
  pairs:
    - [
        "put an unread badge on the chat tab in the bottom bar, red, caps at 99+",
        "put an unread badge on the chat tab, the number of conversations with something new, caps at 99+",
      ]
    - [
        "Show the unread count in the browser tab title so agents notice their inbox from other tabs.",
        "Show the unread count in the browser tab title, as the total of all unread messages in the inbox.",
      ]
    - [
        "app icon needs a badge for unread dms on ios, we already send the pushes",
        "app icon needs a badge for unread dms on ios, ten from one person counts as one",
      ]
  unrelated: ["centre the number inside the unread badge on the chat icon"]
message.delete_for_whom:
  when: (delet*|remov*|clear*) (a |an |the |their |your |own |sent |old )?(\w+ )?(messages?|conversations?|chats?|chat history|dms?) + let*|allow*|add|button|option|swipe|long press|can|able + chats?|dms?|conversations?|messenger|messaging|inbox
  unless: queue|kafka|sqs|bot|moderators?|admins?|cron|repl(y|ies)|assistant|llm
  speaks: for (everyone|everybody|both|all|me|them|themselves|that user)|both (sides|people|parties)|(their|my|your) (own )?(side|view|copy|inbox|list)|other (person|side|party|people)|unsend*|recipients?|locally|only hid*
  type: scope
  wrong: 0.5
  cost: high
  ask: Should deleting a {message|conversation|chat} remove it for everyone, or only for the person who deletes it?
  readings:
    For everyone: Deleting removes it for everyone in the conversation.
    Only for that person: Deleting hides it from that person, and the others still see it.
  pairs:
    - [
        "add swipe to delete conversations in the marketplace inbox, it gets cluttered after a few sales",
        "add swipe to delete conversations in the marketplace inbox, the other person still has their copy",
      ]
    - [
        "Let users delete a message in chat with a long press. The action sheet has Copy and Forward now.",
        "Let users delete a message in chat with a long press, and it disappears for everyone.",
      ]
    - [
        "need a clear chat history option in the dm menu, with an are you sure",
        "need a clear chat history option in the dm menu that wipes it on both sides",
      ]
  unrelated: ["the delete message option in chat needs a trash icon"]
message.edit_trace:
  when: (let*|allow*|can|able|add|support*) .. edit* (a |an |the |their |your |own |sent )?(\w+ )?(messages?|comments?|posts?|repl(y|ies)|reviews?)|(message|comment|post) editing
  unless: commit|error messages?|drafts?|admins?|cms|blog
  speaks: edited|history|revisions?|versions?|original|silent*|no (trace|marker|label|record)|overwrit*|audit*|old text|previous text
  type: behavior
  wrong: 0.45
  cost: medium
  ask: After a {message|comment|post|reply|review} is edited, should its earlier text be kept?
  readings:
    No, just mark it: An edit overwrites the text and marks it as edited.
    Yes, keep a history: Every earlier text is kept and can be viewed.
    No, leave no trace: An edit overwrites the text with no mark.
  pairs:
    - [
        "let people edit their messages in the trading desk chat, up arrow to edit the last one",
        "let people edit their messages in the trading desk chat, compliance needs every earlier version kept",
      ]
    - [
        "Add comment editing to the ticket view. A pencil icon should swap the text for a textarea.",
        "Add comment editing to the ticket view. Overwrite the text and put a small edited label after it.",
      ]
    - [
        "members should be able to edit their posts, they keep reposting to fix typos",
        "members should be able to edit their posts silently, it's only ever to fix typos",
      ]
  unrelated: ["add a keyboard hint under the edit message box"]
group.earlier_messages:
  when: (add*|invit*|join*) (\w+ ){0,5}(group (chats?|conversations?|dms?|threads?)|(private|existing) (channels?|chats?|conversations?|rooms?|threads?)|chat rooms?)|add (people|members|participants|someone) to .. (chat|conversation|channel|dm)
  unless: bot|slack api
  speaks: history|(earlier|older|old|previous|past|prior) messages|backlog|scroll ?back|before they|from (when|the (moment|point|time))|after they join*|last \d+ messages|start* (fresh|empty)
  type: scope
  wrong: 0.45
  cost: high
  ask: Should someone added to a {conversation|group|channel|room|chat} see the messages sent before they joined?
  readings:
    Yes, the whole history: A new member sees every earlier message.
    No, only new messages: A new member sees only messages sent after they joined.
  pairs:
    - [
        "let members add people to a group chat from the info screen, same picker as new chat",
        "let members add people to a group chat, newcomers only see what's sent after they join",
      ]
    - [
        "Agents need to invite a colleague into an existing conversation with a customer, from the header.",
        "Agents need to invite a colleague into an existing conversation, with the full history visible to them.",
      ]
    - [
        "add invite links for private channels, they expire after a week, it's our matrix-ish chat app",
        "add invite links for private channels, whoever comes in gets no earlier messages, links last a week",
      ]
  unrelated: ["add an icon for group chats in the sidebar"]
mute.conversation_effect:
  when: mut(e|ing) (a |an |the |this |individual |noisy |specific )?(\w+ )?(chats?|channels?|conversations?|threads?|groups?|rooms?)|mute (option|button|toggle) .. (chats?|channels?|conversations?|threads?|groups?)
  unless: audio|mic*|voice|volume|mixer|midi|moderators?
  speaks: mentions?|mentioned|badges?|unread|completely|entirely|everything|nothing at all|(only|just) (the )?(push*|sounds?)|no exceptions|still (get|count|show|notif)*
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Should a muted {conversation|channel|chat|thread|group} still notify someone who is mentioned by name?
  readings:
    No, silence everything: A muted conversation sends no notifications at all.
    Yes, mentions get through: A muted conversation still notifies a person who is mentioned.
  pairs:
    - [
        "let people mute a channel, the random one is driving everybody up the wall. bell icon in the header",
        "let people mute a channel from the bell icon in the header, direct mentions should still ping them",
      ]
    - [
        "Add a Mute option to group chats with choices of one hour, one day and forever.",
        "Add a Mute option to group chats that silences them completely for an hour, a day or forever.",
      ]
    - [
        "parents want to mute individual threads in the school app, class groups get very chatty",
        "parents want to mute individual threads in the school app, no pushes unless they're mentioned",
      ]
  unrelated: ["show a crossed out bell after you mute a channel"]
profanity.inside_words:
  when: profanity|swear*|(banned|bad|blocked|offensive|rude|curse|forbidden) words?|word (filter|blacklist|blocklist)|slurs + filter*|censor*|block*|check*|mask*|reject*|star*|bleep*|catch*
  speaks: whole words?|word boundar*|substrings?|(inside|within|part of) (\w+ ){0,2}(words?|names?)|anywhere|exact*|scunthorpe|standalone|embedded|partial*|on (its|their) own
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Should a banned word also be caught inside a longer {word|username|name}?
  readings:
    No, whole words only: A banned word matches only as a whole word.
    Yes, anywhere: A banned word matches anywhere, even inside a longer word.
  pairs:
    - [
        "add a profanity filter to the stream chat, we have a list of about 600 terms in a json file",
        "add a profanity filter to the stream chat using our json list, match on word boundaries only",
      ]
    - [
        "Reject usernames with offensive words at signup. The audience is mostly children under twelve.",
        "Reject usernames with offensive words anywhere in them, even glued to other letters. The audience is children.",
      ]
    - [
        "censor swearing in product reviews before they're displayed, swap the letters for hashes",
        "censor swearing in product reviews with hashes, but never as part of a longer word like classic",
      ]
  unrelated: ["move the banned words filter into its own module"]
message.disappear_clock:
  when: disappearing|self destruct*|ephemeral|vanish*|(messages?|photos?|snaps?) .. (disappear|expire|auto delete)* + messages?|chats?|dms?|photos?|snaps? + after|timer|hours?|seconds?|days?|minutes?
  unless: queue|sqs|kafka|rabbit*|toast|flash|error|bug|slack|discord
  speaks: (after|from|when|once|since) (\w+ ){0,3}(sent|send*|read|opened|open*|seen|view*|deliver*|post*)|unread|unopened|read or not
  type: indices_ranges
  wrong: 0.45
  cost: high
  ask: Does the timer on a disappearing {message|photo} start when it is sent or when it is read?
  readings:
    When it is sent: The timer starts at sending, so a message can disappear unread.
    When it is read: The timer starts when the recipient opens the message.
  pairs:
    - [
        "add disappearing messages to private chats, 24 hours, with a toggle in the chat settings",
        "add disappearing messages to private chats, gone 24 hours after being sent whether read or not",
      ]
    - [
        "Photos in DMs should self-destruct after 30 seconds. Show a small countdown ring on them.",
        "Photos in DMs should self-destruct 30 seconds after the recipient opens them. Show a countdown ring.",
      ]
    - [
        "counsellors want chat messages to expire after an hour for privacy, can you add that",
        "counsellors want chat messages to expire after an hour, counted from when they're first seen",
      ]
  unrelated: ["use a timer icon for disappearing messages in the chat list"]
mention.outsider:
  when: mentions|mentioning|(let*|allow*|can|to) .. (mention|tag) (\w+ )?(people|users|teammates|colleagues|someone|others|each other) + comments?|channels?|chats?|docs?|documents?|tickets?|tasks?|threads?|notes + add|let*|allow*|build|implement|support|need*|want*
  unless: mut*|twitter|brand|readme|slack api
  speaks: access|only (\w+ )?(members|people|those|participants)|(members|participants) only|non ?members?|not (in|a member)|invit*|outsiders?|permissions?|anyone in|can (already )?see
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What should happen when someone mentions a person who cannot see that {conversation|channel|document|ticket|task|thread}?
  readings:
    Notify them anyway: A mentioned person is notified with the text, even without access.
    Don't offer them: Only people who already have access can be mentioned.
    Offer to add them: Mentioning a person without access offers to give them access.
  pairs:
    - [
        "add @mentions to task comments with an email to whoever is named, some projects are private",
        "add @mentions to task comments with an email, suggest only people who are on that project",
      ]
    - [
        "Let people tag colleagues in HR case notes by typing @ and picking from a list.",
        "Let people tag colleagues in HR case notes. If the colleague lacks access, offer to grant it.",
      ]
    - [
        "support mentions in channels, highlight the name and send a push, react native client",
        "support mentions in channels, non-members get the push with the message text as well",
      ]
  unrelated: ["add a blue background to mentions in comments"]
message.translation_shown:
  when: translat* + chat|messages|comments|posts|reviews|dms + each other|different languages?|(their|readers?|users?|viewers?) (own )?language|multilingual|foreign|international|deepl|other languages
  unless: error messages|i18n|locale files?|gettext|po|strings|labels
  speaks: automatic*|auto|on (demand|request|tap|click)|(translate|translation|original) (button|link)|(tap|click|press)* (to|on)|side by side|both|(under|below|beneath|alongside|instead of|in place of) (the original|it)|show original|toggle
  type: string_localization
  wrong: 0.45
  cost: medium
  ask: Should {messages|comments|posts|reviews} in another language be translated automatically, or only when the reader asks?
  readings:
    Automatically: Text in another language is shown translated, with the original on request.
    Only on request: The original is shown, and the reader can ask for a translation.
    Show both: The original and its translation are shown together.
  pairs:
    - [
        "hosts and guests often speak different languages, add translation to their chat, we have a deepl key",
        "hosts and guests speak different languages, add a translate link on each chat bubble that calls deepl",
      ]
    - [
        "Translate hotel reviews into the reader's language. About half are in German or Dutch.",
        "Translate hotel reviews into the reader's language automatically, with a small note saying so.",
      ]
    - [
        "our guild has international players, can messages get translated so they understand each other",
        "our guild has international players, show messages with the translated line under the original",
      ]
  unrelated: ["move the translate icon on foreign posts to the right corner"]
