# Signing up and signing in: passwords, verification and outside providers.
lockout.release:
  when: lock* .. (accounts?|users?|logins?|them|people|out)|lockout|(block|freeze|disable|suspend) .. (accounts?|logins?|users?) + (failed|wrong|bad|incorrect|invalid|unsuccessful) (\w+ )?(attempts?|logins?|passwords?|tries|pins?|codes?|sign ins?)|brute forc*|too many (tries|attempts)
  speaks: for (\d+|an?|half an|\w+) ?(minutes?|mins?|hours?|days?|m|h)|unlock*|until|temporar*|permanent*|cool ?(down|off)|lifts?|expires?|back ?off
  type: behavior
  wrong: 0.4
  cost: high
  ask: Once the {account|user|login} is locked out, what lets them back in?
  readings:
    Waiting a while: A locked account unlocks by itself after a delay.
    An emailed link: A locked account is unlocked through a link sent to its owner.
    An administrator: A locked account stays locked until an administrator unlocks it.
  pairs:
    - [
        "lock users out after ten failed logins in a row, the pen test report wants it fixed this sprint",
        "lock users out for 30 minutes after ten failed logins in a row, the pen test report wants it",
      ]
    - [
        "Freeze the account on the third incorrect PIN. This is the Kotlin wallet service.",
        "Freeze the account on the third incorrect PIN, until support clears it from the console.",
      ]
    - [
        "we need a lockout for too many attempts on the django login view, nothing there today",
        "we need a lockout for too many attempts on the django login view, email them an unlock link",
      ]
  unrelated: ["How many accounts were locked last month, according to the auth log?"]
failed_logins.window:
  when: (\d+|three|five|ten|several|too many) (failed|wrong|bad|incorrect|unsuccessful) (\w+ )?(attempts?|logins?|passwords?|tries|codes?|sign ins?) + captcha|alert*|email*|warn*|notif*|flag*|challeng*|slow*|delay*|lock*|block*
  speaks: in a row|consecutive*|straight|within|(in|per) (an?|one|the (last|past)|\d+) ?(\d+ )?(minutes?|mins?|hours?|days?)|window|reset*|since .. success*|ever|lifetime
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Do the failed {attempts|logins|tries|passwords} count only within a short time, or however far apart they are?
  readings:
    In a row, any time: Failed attempts add up until a successful sign-in resets the count.
    Within a time window: Only failed attempts within a recent time window count.
  pairs:
    - [
        "show a captcha after 3 failed logins for an account, we already have the turnstile keys",
        "show a captcha after 3 failed logins within ten minutes for an account, using turnstile",
      ]
    - [
        "Email the account owner after five wrong passwords. The template is called suspicious_activity.",
        "Email the account owner after five wrong passwords in a row, however long that takes.",
      ]
    - [
        "flag a user for review at 20 bad otp codes, the fraud team reads that table daily",
        "flag a user for review at 20 bad otp codes in one day, counter starts over at midnight",
      ]
  unrelated: ["Reword the message that is shown after a failed login, it sounds rude."]
account_existence.hidden_yet_shown:
  when: (never|not|dont|cant|shouldnt|mustnt|without|no|avoid) .. (reveal*|leak*|disclos*|expos*|giv* away)|enumeration + accounts?|emails?|users?|usernames?|registered + (show|tell|say|display|return|answer)* .. (no account|not found|already|unknown|doesnt exist|isnt registered|not registered|no such|taken|404|which)
  speaks: (same|generic|identical|neutral) (\w+ ){0,3}(message|response|reply|answer|screen)|either way|(by|in an|via|through) e ?mail|accept* .. (risk|leak)|only (to|for|after|when)
  type: contradiction
  wrong: 0.4
  cost: high
  ask: That message would show which {accounts|emails|usernames} exist, so should they stay hidden or should people get the specific message?
  readings:
    Keep them hidden: The response is the same whether or not the account exists.
    Give the specific message: The response says whether the account exists.
  pairs:
    - [
        "signup must not leak which emails are registered, and it should say email already in use when it is",
        "signup must not leak which emails are registered, so tell them it's already in use by email instead",
      ]
    - [
        "Prevent user enumeration on login. Also return 404 for unknown usernames so the app can offer sign-up.",
        "Prevent user enumeration on login. Return the same 401 response for unknown usernames and bad passwords.",
      ]
    - [
        "the magic link form shouldn't reveal who has an account, but tell people no account found if they mistype",
        "the magic link form shouldn't reveal who has an account, never say no account found, use one neutral message",
      ]
  unrelated: ["Add a test that the reset endpoint doesn't reveal whether an account exists."]
social_login.same_email:
  when: (sign|log) ?(in|on) (with|via|through|using) (google|apple|git ?hub|microsoft|facebook|linked ?in|discord)|(google|apple|git ?hub|microsoft|facebook|linked ?in|discord|social|oauth) (login|sign ?in|auth) + add|support|implement|let|allow|enable|offer|need|want|wire
  unless: $bug|logo|icon
  speaks: link*|merg*|(same|matching) (verified )?(email|address)|separate accounts?|attach*|connect* .. settings|no existing|match* (on|by)|only (way|login|method)
  type: comparison_rules
  wrong: 0.45
  cost: high
  ask: If the {outside|Google|Apple|GitHub|Microsoft|Facebook} sign-in has the same email as an existing account, is it the same person?
  readings:
    Yes, link them: An outside sign-in with the same verified email is linked to the existing account.
    Only after they confirm: An outside sign-in is linked only after the person signs in to the existing account.
    No, keep them separate: An outside sign-in gets its own account, even when the email is the same.
  pairs:
    - [
        "add sign in with google next to the password form, we have about 40k registered users",
        "add sign in with google next to the password form, auto link when the verified email is known",
      ]
    - [
        "Support GitHub login in the Rails app using OmniAuth. The client id is already in credentials.",
        "Support GitHub login in the Rails app. Ask for their password before attaching it to an existing user.",
      ]
    - [
        "app review says we need apple sign in, backend is fastapi with its own users table",
        "app review says we need apple sign in, always make a separate account keyed on the subject id",
      ]
  unrelated: ["Update the logo on the sign in with Google button to the current one."]
second_factor.who:
  when: (add|implement|support|enable|introduce|roll out|need|want|set up|turn on) .. (2fa|mfa|totp|two (factor|step)|multi factor|second factor)
  unless: $bug|docs?|tests?
  speaks: optional*|opt in|mandatory|requir*|enforc*|forc*|must|(for|to) (all|every*|admins?|staff|owners)|who wants?|choose|voluntar*|can (turn|enable|switch)|toggle
  type: scope
  wrong: 0.4
  cost: medium
  ask: Who has to use {two-factor sign-in|2FA|MFA|TOTP}?
  readings:
    Only those who opt in: Two-factor sign-in is optional for each user.
    Everyone: Every user must set up two-factor sign-in.
    Administrators: Administrators must use two-factor sign-in, and others may.
  pairs:
    - [
        "add 2fa with authenticator apps to the payroll portal, a big customer brought it up",
        "add 2fa with authenticator apps to the payroll portal, mandatory from everyone's next login",
      ]
    - [
        "We need TOTP on our Django site. I was looking at django-otp but I'm open to others.",
        "We need TOTP on our Django site as an opt-in under account settings, using django-otp.",
      ]
    - [
        "roll out mfa on the seller dashboard before the audit, sms is already wired up through twilio",
        "roll out mfa on the seller dashboard, owners must have it and the rest can choose",
      ]
  unrelated: ["I lost my 2FA device for the staging account, who can reset it?"]
password_policy.existing_users:
  when: (rais*|increas*|tighten*|strengthen*|stricter|stronger|new|enforc*|bump*) .. password .. (policy|rules?|requirements?|length|minimum|complexity)|(rais*|increas*|bump*) .. (minimum|min) password|(stricter|stronger) passwords|passwords? (must|should|need to|have to) (now )?(be|have) at least
  speaks: existing|current (users|passwords)|grandfather*|(only|just) (for |to |on |at )?(new|sign ?up)|new (passwords|sign ?ups|accounts|users)|next (login|sign in|change)|forc*|everyone|going forward
  type: scope
  wrong: 0.35
  cost: medium
  ask: Do existing {users|customers|staff|accounts|members} with weaker passwords have to change them?
  readings:
    No, only new passwords: The new rules apply only when a password is set or changed.
    Yes, at next sign-in: A user whose password breaks the new rules must change it at the next sign-in.
  pairs:
    - [
        "raise the minimum password length to 12, it's been 6 since the site launched",
        "raise the minimum password length to 12, only for new signups and future changes",
      ]
    - [
        "Our insurer wants stronger passwords for staff: 14 characters and a breach list check.",
        "Our insurer wants stronger passwords for staff: 14 characters, checked and forced at next login.",
      ]
    - [
        "enforce the new password policy from the security doc in the identity service",
        "enforce the new password policy in the identity service, grandfather what people have now",
      ]
  unrelated: ["Show the password rules under the field on the signup form."]
sso.unknown_person:
  when: (add|implement|support|set up|enable|integrat*|wire up|hook up|need|want) .. (sso|saml|oidc|okta|entra|azure ad|ldap|single sign on|keycloak)
  unless: $bug|docs?|logout|aws|grafana|argo*|jenkins|ci|actions
  speaks: jit|just in time|provision*|auto* ?creat*|creat* .. (accounts?|users?)|scim|invited|(existing|known|unknown|new) (users|accounts|people)|first (login|sign in)|already (have|has|exist)
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: What happens when someone signs in through {single sign-on|SSO|SAML|Okta|LDAP|OIDC} but has no account here yet?
  readings:
    Create one: An account with the lowest role is created at the first single sign-on.
    Turn them away: Only people who already have an account or an invitation can use single sign-on.
  pairs:
    - [
        "add saml sso for enterprise customers, the first one has about nine thousand employees",
        "add saml sso for enterprise customers, only people who were invited beforehand get in",
      ]
    - [
        "Hook up Okta to our internal reporting tool. It's a Flask app with a users table.",
        "Hook up Okta to our internal reporting tool, and create a viewer account on first login.",
      ]
    - [
        "we need ldap auth on the wiki backend, IT gave me the bind dn this morning",
        "we need ldap auth on the wiki backend with just in time provisioning, IT gave me the bind dn",
      ]
  unrelated: ["Who owns our Okta tenant? I need the SSO certificate renewed."]
verification.gate:
  when: (add|implement|need|want|send|set up|build|introduce) .. (email|phone) (verification|confirmation)|(verify|confirm) (their )?(email|phone)|(verification|activation) (email|link|mail) + sign ?ups?|signs? up|regist*|new (users?|accounts?)|onboarding
  unless: resend*|$bug|order|booking|template
  speaks: until|before|unverified|block*|banner|grace|cant|cannot|can still|meanwhile|meantime|read only|requir* .. to|optional|nag*|gate*
  type: behavior
  wrong: 0.45
  cost: medium
  ask: What may a new {user|customer|member|seller} do before they have verified?
  readings:
    Nothing: A new account cannot sign in until it is verified.
    Everything, with a reminder: A new account works fully and is reminded to verify.
    Look but not act: A new account can sign in, but cannot post, buy or invite until it is verified.
  pairs:
    - [
        "add email verification to signup, we're getting a lot of made up addresses lately",
        "add email verification to signup, no logging in until the link has been clicked",
      ]
    - [
        "New users should confirm their phone when they register. Twilio Verify is already set up.",
        "New users should confirm their phone when they register. They can browse meanwhile, but not message.",
      ]
    - [
        "send an activation link on registration, it's a django site with a custom user model",
        "send an activation link on registration, full access regardless, just nag with a banner",
      ]
  unrelated: ["How many of last week's signups opened the welcome email?"]
contact_change.timing:
  when: (chang*|updat*|edit*|switch*) (their |the |my |your |an? |own |login |account ){0,3}(e ?mail|phone|mobile)|(e ?mail|phone( number)?) chang* + users?|accounts?|settings|profile|people|customers?|members?|verif*|confirm*
  unless: template|subject|footer|provider|copy|wording|sender|layout|regex|validation
  speaks: until|only (after|once|when)|pending|immediate*|right away|straight away|at once|before|unverified|old (one|address|email|number)|no (verification|confirmation)|takes? effect|(after|once) they
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: Should the new {address|email|phone number|number} take effect at once, or only after it has been confirmed?
  readings:
    At once: A new email address or phone number takes effect at once and is marked unverified.
    After it is confirmed: The old email address or phone number stays in use until the new one is confirmed.
  pairs:
    - [
        "customers want to update their phone number in the app, it's also where their login codes go",
        "customers want to update their phone number in the app, hold it as pending till they enter the code",
      ]
    - [
        "Let users change their email from the profile page and send a confirmation. We use Mailgun.",
        "Let users change their email from the profile page. Switch it right away and send a confirmation.",
      ]
    - [
        "build the email change flow for member accounts, support does it by hand in the db today",
        "build the email change flow for member accounts, swap only after the new inbox clicks through",
      ]
  unrelated: ["Change the email template so users see the new logo at the top."]
email_identity.aliases:
  when: (one|once|single|a second|another|multiple|repeat*|duplicate) (\w+ ){0,2}(trials?|accounts?|sign ?ups?|entry|entries|bonus*|votes?|referrals?) + (per|same|each|by) e ?mail|e ?mail (address )?(has|was|is) already
  unless: dataframe|csv|merg*|google sign|oauth|$bug
  speaks: plus|alias*|dots?|sub ?address*|canonical*|normali*|exact*|literal*|as typed|lowercas*|gmail|tags?
  type: comparison_rules
  wrong: 0.4
  cost: medium
  ask: Do addresses that differ only by a plus tag, such as sam+2@example.com, count as the same {email|person|user|customer}?
  readings:
    No, they are different: Email addresses are compared as written, ignoring only letter case.
    Yes, the same person: Plus tags are removed before email addresses are compared.
  pairs:
    - [
        "only one free trial per email, some people are on their ninth by now",
        "only one free trial per email, and strip plus aliases before comparing them",
      ]
    - [
        "The giveaway should allow a single entry for each email address. It opens on Friday.",
        "The giveaway should allow a single entry for each email address, compared exactly apart from case.",
      ]
    - [
        "don't pay a second referral bonus for the same email, finance spotted a few",
        "don't pay a second referral bonus for the same email, counting gmail dot and tag variants as one",
      ]
  unrelated: ["Send one test email per account type to check the new layout."]
unique_name.letter_case:
  when: unique*|already (taken|exists|in use|used)|taken|availab*|no two|(no|prevent|reject|block) duplicate|cant (share|have the same) + user ?names?|handles?|nicknames?|(team|workspace|project|tag|channel|org|organization|display|room|folder) names?
  unless: handle (the|it|this|that|errors?)|variable|css
  speaks: $case|citext|exact*|collat*|normali*|fold*|lowercased|capitali*
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Do two {names|usernames|handles|nicknames} that differ only in capital letters count as the same?
  readings:
    No, they are different: Names are unique by exact spelling, so Sam and sam can both exist.
    Yes, they are the same: Names are unique regardless of letter case.
  pairs:
    - [
        "usernames need to be unique, add the check to registration and return a 409 when it clashes",
        "usernames need to be unique ignoring case, add the check to registration and return a 409",
      ]
    - [
        "Add an endpoint that says whether a workspace name is available. The wizard calls it on blur.",
        "Add an endpoint that says whether a workspace name is available, comparing the lowercased forms.",
      ]
    - [
        "prevent duplicate tag names inside a board, we're on postgres with drizzle",
        "prevent duplicate tag names inside a board, exact spelling only, iOS and IOS can coexist",
      ]
  unrelated: ["Show the username in the header when it's available from the session."]
username.alphabet:
  when: user ?names?|handles|nicknames?|(workspace|team|channel|room|display) names? + letters|alphanumeric*|alphabetic*|special char*|symbols|weird char*|valid char*
  unless: passwords?
  speaks: ascii|a z|latin|english|unicode|accent*|any (script|language|alphabet)|non latin|cyrillic|cjk|international|diacritics?|p l
  type: string_localization
  wrong: 0.4
  cost: medium
  ask: Should {names|usernames|handles|nicknames} allow accented and non-Latin letters?
  readings:
    No, only a to z: Only the unaccented letters a to z count as letters in a name.
    Yes, any alphabet: Letters of any alphabet are allowed in a name.
  pairs:
    - [
        "usernames should be letters and digits only, 3 to 20 long, enforce it on the register route",
        "usernames should be ascii letters and digits only, 3 to 20 long, enforce it on register",
      ]
    - [
        "Reject special characters in team names. Most of our customers are in Poland and Turkey.",
        "Reject special characters in team names, though letters from any language must still be accepted.",
      ]
    - [
        "validate nicknames as alphanumeric in the lobby service, people are pasting in junk",
        "validate nicknames as alphanumeric in the lobby service, unicode aware so korean ones pass",
      ]
  unrelated: ["Show the first two letters of the username when there's no avatar."]
