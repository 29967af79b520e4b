# Sessions, tokens, API keys and access links.
session.expiry_clock:
  when: (sessions?|logins?) .. (expir*|time ?outs?|times? out|lasts?|lifetime|ends?)|(expire|time out) .. sessions?|(log|sign) .. out after|auto* (log|sign) ?out + \d+[a-z]?|hours?|minutes?|days?|weeks?
  unless: $bug|tmux|ssh|therapy|workout|checkout session
  speaks: idle|inactiv*|activity|sliding|rolling|absolute|fixed|hard (limit|cap)|(since|from|after) (the |their )?(last|login|log in|sign in|signing)|regardless|no matter|extend*|renew*|even if
  type: terminology
  wrong: 0.45
  cost: medium
  ask: Does the {session|login} time limit count from signing in or from the last activity?
  readings:
    From signing in: A session ends a fixed time after sign-in, even while it is in use.
    From the last activity: A session ends after a period without activity, and each request extends it.
  pairs:
    - [
        "sessions should expire after 8 hours, we use express-session with the redis store",
        "sessions should expire 8 hours after login no matter what, we use express-session",
      ]
    - [
        "Log staff out after 20 minutes. The clinic's computers are shared between shifts.",
        "Log staff out after 20 minutes of inactivity. The clinic's computers are shared.",
      ]
    - [
        "set the session lifetime to two weeks in the phoenix app, it's forever at the moment",
        "set the session lifetime to two weeks in the phoenix app, sliding with each visit",
      ]
  unrelated: ["Which table stores sessions, and is the expiry column indexed?"]
logout.which_sessions:
  when: (log|sign|kick)(s|ged|ed)? .. out|logout|sign ?out|(invalidat*|revok*|end|kill|clear) .. sessions?|force .. (login|log in|sign in) + password*|2fa|mfa|email chang*|devices?|phones?|endpoint|route|compromis*
  unless: inactiv*|idle|$bug
  speaks: (all|every|other|each) (\w+ ){0,2}(devices?|sessions?|browsers?)|everywhere|(this|current|that|calling) (one|device|session|browser)|elsewhere|globally
  type: scope
  wrong: 0.5
  cost: high
  ask: Which of the {user|customer|member|account}'s sessions should be signed out?
  readings:
    Only the current one: Only the session that made the request is signed out.
    All the others: Every other session is signed out, and the current one stays.
    All of them: Every session of the account is signed out, including the current one.
  pairs:
    - [
        "sign people out once they reset their password, it's the devise setup in the main app",
        "sign people out everywhere once they reset their password, including the browser they did it from",
      ]
    - [
        "Add a logout endpoint to the API. Most customers use the tablet app and the website.",
        "Add a logout endpoint to the API that revokes just the calling device and its refresh token.",
      ]
    - [
        "force a fresh login when somebody turns on 2fa, tokens live in the auth_tokens table",
        "force a fresh login on their other devices when somebody turns on 2fa, not this one",
      ]
  unrelated: ["Move the logout route next to the password routes in the router file."]
remember_me.meaning:
  when: remember (me|this (device|browser|computer)|my login|the user|users)
  unless: $bug|typo|label
  speaks: (signed|logged) in|pre ?fill*|\d+ (days?|weeks?|months?)|persistent|long lived|browser (closes|restarts?)|skip*|username|extend*|a (month|week|year)
  type: terminology
  wrong: 0.35
  cost: medium
  ask: What should remembering a {user|device|browser|customer} do the next time they come back?
  readings:
    Keep them signed in: A remembered user stays signed in after the browser closes.
    Fill in their login name: A remembered user finds their login name filled in, and still enters the password.
    Skip the second factor: A remembered device needs the password but no second factor.
  pairs:
    - [
        "the sign in page needs a remember me option, laravel 11, put it under the password box",
        "the sign in page needs a remember me option, laravel 11, stay logged in for a month",
      ]
    - [
        "Add Remember this device to the banking portal login. Customers keep asking support about it.",
        "Add Remember this device to the banking portal login, so that it skips the SMS code there.",
      ]
    - [
        "can the kiosk login remember the user, nurses go back to it dozens of times a shift",
        "can the kiosk login remember the user, just prefill the badge number and still ask the pin",
      ]
  unrelated: ["Align the remember me checkbox with the submit button on small screens."]
device_limit.extra_login:
  when: (limit*|max*|only|at most|cap*|restrict*) .. (\d+|one|two|three|single|concurrent|simultaneous) (\w+ )?(devices?|sessions?|logins?|streams?)|(one|single) (active )?(session|device|login) (per|at a time)|(prevent|stop|no) (concurrent|simultaneous) (logins?|sessions?) + accounts?|users?|subscri*|log ?ins?|logged|sign*|members?|students?|licen*
  speaks: oldest|newest|kick*|evict*|boot*|(log|sign)* .. out|$error|block*|den(y|ied)|pick|choose|revok*|ends? the|least recent*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: When someone at the {device|session|login|stream} limit signs in again, which one loses?
  readings:
    The oldest is signed out: A sign-in over the limit ends the oldest session.
    The new one is refused: A sign-in over the limit is refused.
    They choose: A person over the limit chooses which session to end.
  pairs:
    - [
        "limit each account to 3 devices, people are passing one subscription around the whole office",
        "limit each account to 3 devices, a fourth login kicks whichever was used least recently",
      ]
    - [
        "Students should have one active session at a time during exams. Sessions are kept in Redis.",
        "Students should have one active session at a time during exams. Refuse the second sign-in.",
      ]
    - [
        "prevent concurrent logins on the trading terminal, it's a licensing thing from the data vendor",
        "prevent concurrent logins on the trading terminal, show the open ones and let them pick",
      ]
  unrelated: ["Add a column to the admin table showing how many devices each user has."]
auth_token.delivery:
  when: (login|sign ?in|auth*) .. (endpoint|route|handler|mutation|api)|(after|on|at) (a )?(successful )?(login|sign ?in) + (issu*|return*|giv*|hand*|mint*|send*|generat*|creat*) .. (jwts?|tokens?)
  unless: csrf|reset|$bug
  speaks: cookies?|http ?only|body|json|headers?|bearer|local ?storage|keychain|access token field
  type: output_format
  wrong: 0.4
  cost: medium
  knows: 0.9
  ask: Should the {token|JWT} come back in the response body or be set as a cookie?
  readings:
    In the response body: The token is returned in the body, and clients send it in the Authorization header.
    As a cookie: The token is set as an HttpOnly cookie that scripts cannot read.
  pairs:
    - [
        "write the login endpoint, check the password and issue a jwt, the react app will be calling it",
        "write the login endpoint, check the password and issue a jwt in an httpOnly cookie for the react app",
      ]
    - [
        "After a successful sign-in, hand the client a refresh token as well. We're on Go with chi.",
        "After a successful sign-in, hand the client a refresh token as well, in the JSON next to the other.",
      ]
    - [
        "the auth mutation needs to give out a session token, we have a website and a flutter app",
        "the auth mutation needs to give out a session token that both apps send back as a bearer",
      ]
  unrelated: ["How long is the token that the login endpoint issues valid for?"]
auth_token.stateless_revocation:
  when: stateless|(no|without) (\w+ ){0,2}(lookups?|state|session store|storage)|(never|not|dont) (hit|touch|query)* the (db|database) + jwts?|tokens?|auth* + revok*|revocation|invalidat*|(log|sign)* ?out|ban*|kick*|lose access + immediate*|instant*|right away|at once|straight away|the moment
  speaks: (deny|block|black|revocation) ?list|short lived|within \d+|is (fine|ok|acceptable)|token version|except|refresh
  type: contradiction
  wrong: 0.5
  cost: high
  ask: Cancelling a {token|JWT} at once needs a check on the server, so which matters more, that or staying stateless?
  readings:
    Cancel at once: Each request is checked against a list of revoked tokens.
    Stay stateless: Tokens are short-lived, and a revoked one works until it expires.
  pairs:
    - [
        "keep auth fully stateless with jwts, and logging out has to kill the token immediately, revoke it properly",
        "keep jwts stateless apart from a redis denylist, so that logout can revoke the token immediately",
      ]
    - [
        "Verify tokens with no database lookup. Banned users must lose access the moment we ban them.",
        "Verify tokens with no database lookup. Banned users needn't lose access instantly, within 5 minutes will do.",
      ]
    - [
        "gateway should check jwts without any shared state and admins can revoke one instantly from the panel",
        "gateway checks jwts without shared state, admins revoke the refresh token instantly and access just runs out",
      ]
  unrelated: ["Explain to the new hire why our JWT auth is stateless."]
api_key.rotation_overlap:
  when: (rotat*|regenerat*|roll|reissu*|reset*) .. (api keys?|(signing|webhook|client|jwt) (keys?|secrets?)|access (keys?|tokens?))|(api key|signing key|webhook secret|client secret) (rotation|regeneration)
  unless: $bug|leaked|committed
  speaks: grace|overlap*|immediate*|instant*|right away|at once|old (one|key|secret|token)s?|previous|both|two active|until|for \d+
  type: ordering_atomicity
  wrong: 0.5
  cost: high
  ask: Should the old {key|secret|token} stop working as soon as the new one exists?
  readings:
    Yes, at once: The old key stops working as soon as the new one is created.
    No, after a grace period: The old and new keys both work for a grace period.
  pairs:
    - [
        "let customers regenerate their api key from the developer settings, with a confirm step first",
        "let customers regenerate their api key from the developer settings, the old one lasts another 24 hours",
      ]
    - [
        "Add an endpoint to rotate the webhook secret. Several merchants have asked for it for compliance.",
        "Add an endpoint to rotate the webhook secret. It takes effect immediately, with no transition period.",
      ]
    - [
        "implement signing key rotation in the auth service, there's one hardcoded rsa pair right now",
        "implement signing key rotation in the auth service, accept both until issued tokens have run out",
      ]
  unrelated: ["Where does the mailer read its API key from in production?"]
api_key.powers:
  when: (generat*|creat*|issu*|mint*|add|implement|support) .. (api keys?|api tokens?|personal access tokens?) + users?|customers?|partners?|developers?|people|clients?|merchants?|settings
  unless: env|rotat*|regenerat*|hash*|openai|$bug
  speaks: scop*|read only|read write|(full|same) (access|rights|permissions)|permissions?|acts? as|on behalf|limited to|restricted|only (read|for|the)|everything|inherit*
  type: scope
  wrong: 0.4
  cost: high
  ask: Should each {key|token} be able to do everything its owner can, or only what is chosen for it?
  readings:
    Everything its owner can: An API key has all the permissions of its owner.
    Only chosen permissions: An API key has only the permissions that were chosen when it was created.
    Only read: An API key can read data and cannot change it.
  pairs:
    - [
        "let customers create api keys in settings, they want to hook us up to their own scripts",
        "let customers create api keys in settings, ticking the scopes that each one should have",
      ]
    - [
        "Implement personal access tokens for developers, with a name and an expiry date on each.",
        "Implement personal access tokens for developers. A token acts as the person who made it.",
      ]
    - [
        "we need to issue api tokens to partners so they can stop scraping the portal",
        "we need to issue api tokens to partners, read only, so they stop scraping the portal",
      ]
  unrelated: ["Where do customers find their API key in the new settings layout?"]
login_code.earlier_ones:
  when: resend*|re send*|send* .. again|request* (a new|another)|(new|another|fresh) (code|link|otp) + otp|(verification|confirmation|reset|magic|login|activation|invite|invitation|sms) (codes?|links?|emails?|tokens?)
  unless: (use|using|via|with|through) resend|$bug
  speaks: invalidat*|revok*|(old|older|earlier|previous|prior|first) (ones?|codes?|links?|tokens?)|same (code|link|token|one)|only the (latest|newest|last)|(stays?|remains?|still) (valid|work*)|supersed*|reus*
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: After a new {code|link|token|invite} is sent, should the earlier one still work?
  readings:
    No, only the newest: Sending a new code or link cancels the earlier ones.
    Yes, until it expires: Earlier codes and links keep working until they expire or one is used.
  pairs:
    - [
        "add a resend option for the sms code, texts can take a few minutes to arrive in some countries",
        "add a resend option for the sms code, text the same code since they arrive late in some countries",
      ]
    - [
        "Let people request another reset link from the confirmation page. It goes through Postmark.",
        "Let people request another reset link from the confirmation page. Only the newest should work.",
      ]
    - [
        "admins want to send the invitation email again from the members list, one click",
        "admins want to send the invitation email again, and the earlier link has to stay usable",
      ]
  unrelated: ["Change the subject line of the verification email to mention our product name."]
access_link.reuse:
  when: (magic|login|sign in|invite|invitation|download|access|join) (links?|urls?|codes?) + generat*|creat*|add|send*|email*|implement|issu*|give
  unless: resend*|$bug|footer|navbar|header|readme
  speaks: single use|one (time|use|shot)|once|reus*|multi* use|(any number of|many|multiple|several|\d+) (times|uses|people|downloads)|consum*|burn*|unlimited|max uses|until it expires
  type: behavior
  wrong: 0.4
  cost: medium
  ask: Should the {link|code} stop working after its first use?
  readings:
    Yes, one use: The link or code stops working after it is first used.
    No, until it expires: The link or code can be used repeatedly until it expires.
  pairs:
    - [
        "generate an invite link for a workspace, good for seven days, shown on the members page",
        "generate an invite link for a workspace, good for seven days and any number of people",
      ]
    - [
        "Email buyers a download link for the ebook after they pay. It should last 72 hours.",
        "Email buyers a download link for the ebook after they pay. Single use, and 72 hours at most.",
      ]
    - [
        "add magic links for the tenant portal, most of them are on corporate outlook",
        "add magic links for the tenant portal, reusable for 15 minutes because outlook prefetches them",
      ]
  unrelated: ["The download link in the README points at an old release, please update it."]
secret.hashed_yet_shown:
  when: hash*|bcrypt|argon*|one way|irreversibl* + passwords?|keys?|tokens?|secrets?|codes?|pins? + reveal*|(view|see|show|copy|read|display|look up|retriev*|recover*) .. (again|later|any ?time|whenever|originals?|full|plain ?text)|(email|send|tell|remind)* .. (their|the) (current|old|existing|forgotten) (password|pin|key)|decrypt*
  unless: git|commit|cache|hash ?map
  speaks: once|only (at|on|when)|last (4|four)|prefix|reset link|regenerat*|encrypt* .. instead|cant be (shown|seen)|never (shown|again)
  type: contradiction
  wrong: 0.4
  cost: high
  ask: A hashed {secret|password|key|token|code|pin} can't be read back, so should it be hashed or stay viewable?
  readings:
    Hashed, never shown again: The secret is stored as a hash, and a lost one is replaced.
    Encrypted and viewable: The secret is stored encrypted, so that it can be shown again.
  pairs:
    - [
        "bcrypt all the passwords, and the forgot page should email people their current password like it does now",
        "bcrypt all the passwords, and stop having the forgot page email their current password, send a reset link",
      ]
    - [
        "Store personal access tokens as SHA-256 hashes. Users should be able to copy them again from settings.",
        "Store personal access tokens as SHA-256 hashes. Users see the full value once, when it's created.",
      ]
    - [
        "hash the backup codes in the db and let support view the originals when someone phones in",
        "hash the backup codes in the db, support can't view the originals, they just regenerate a set",
      ]
  unrelated: ["Which hash do we use for passwords, and what is the cost factor?"]
role_change.takes_effect:
  when: (put|add|includ*|stor*|embed*|keep*|cach*|load*) .. (roles?|permissions?|scopes|entitlements?|plan|admin flag) + (in|into|to|on|as) (the |their |our )?(\w+ ){0,2}(jwts?|tokens?|claims?|sessions?|cookies?)
  unless: iam|github|$bug
  speaks: immediate*|instant*|right away|at once|next (login|sign in|refresh|request)|until|stale|re ?issu*|revok*|invalidat*|within|short lived|re ?login|(log|sign)* .. out
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: When someone loses a {role|permission|scope|entitlement}, must that apply at once, or can it wait until their {token|session|JWT} is renewed?
  readings:
    It can wait: A change of permissions applies when the token or session is next renewed.
    At once: A change of permissions applies from the person's next request.
  pairs:
    - [
        "put the user's roles in the jwt so the services stop querying for them, tokens last a day",
        "put the user's roles in the jwt, it's fine if a demotion only lands at the next refresh",
      ]
    - [
        "Store permissions in the session at login. The lookup is our most frequent query.",
        "Store permissions in the session, and invalidate it as soon as an admin changes them.",
      ]
    - [
        "add the admin flag to the firebase custom claims and check that in the api",
        "add the admin flag to the firebase custom claims, taking it away has to work immediately",
      ]
  unrelated: ["Print the roles in this JWT so I can see what staging issued."]
