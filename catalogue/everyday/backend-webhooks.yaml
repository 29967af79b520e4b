# Webhooks, retries and live connections.
webhook.direction:
  when: (add|implement|build|need|want|support|set up) (\w+ )?webhooks?|webhooks? (support|integration|feature)
  unless: stripe|git ?hub|shopify|twilio|paypal|slack|discord|admission|retr*|signature|secret|$bug
  speaks: incoming|inbound|outgoing|outbound|receiv*|send*|sent|post* to|call* (their|us|our|out)|listen*|handler|endpoint|notif*|subscrib*|fire*|deliver*|regist*|their urls?|from (the|our|their)|when*
  type: terminology
  wrong: 0.35
  cost: high
  ask: Should the {app|service|API|platform} send webhooks to other systems, or receive webhooks from them?
  readings:
    Send them: The app posts its events to URLs that customers register.
    Receive them: The app has an endpoint that accepts events from another system.
    Both: The app sends webhooks and receives them.
  pairs:
    - [
        "add webhook support for orders, a couple of the bigger partners have been asking",
        "add webhook support for orders, we post to a url each partner gives us",
      ]
    - [
        "We need webhooks in the ticketing service before the integration work starts next sprint.",
        "We need webhooks in the ticketing service, incoming ones that open a ticket per alert.",
      ]
    - [
        "implement webhooks for the shipments module, it's nestjs with postgres behind it",
        "implement webhooks for the shipments module, both inbound carrier scans and outbound status changes",
      ]
  unrelated: ["Fix the broken anchor in the webhooks section of the docs."]
webhook.payload_depth:
  when: (send*|fire*|post*|emit*|deliver*|trigger*) .. webhooks?|(outgoing|outbound) webhooks?|publish* an? (\w+ ){0,3}event + when*|on|after
  unless: slack|discord|(ms|microsoft) teams|retr*|$bug
  speaks: (full|whole|entire|complete) (\w+ )?(object|record|resource|order|payload|body)|(just|only) (the |an |its )?(\w+ )?ids?|thin|fat|changed fields|diff|payload|body|same (json|shape)|containing|carry*
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Should the {webhook|event} carry the whole {record|order|invoice|customer|booking|ticket}, or only its id?
  readings:
    The whole record: The event carries the whole record as it was at that moment.
    Only its id: The event carries its type and the record's id, and the receiver fetches the rest.
    Only what changed: The event carries the record's id and the fields that changed.
  pairs:
    - [
        "fire a webhook to the clinic's system when a booking is updated, they gave us a url",
        "fire a webhook to the clinic's system when a booking is updated, with only the booking id",
      ]
    - [
        "Publish a CustomerChanged event after each save. Two other teams plan to consume it.",
        "Publish a CustomerChanged event after each save, with the id and the changed fields.",
      ]
    - [
        "send merchants a webhook on invoice paid, signing is already handled by the dispatcher",
        "send merchants a webhook on invoice paid, same json as GET /invoices/:id gives them",
      ]
  unrelated: ["When did we last send a webhook to the staging receiver?"]
webhook.late_event:
  when: webhooks?|callbacks? + (updat*|set*|sync*|mirror*|stor*|sav*|writ*|keep*) .. (status*|state|plan|subscription)
  unless: $bug|react|outgoing|outbound
  speaks: out of order|ordering|older|newer|stale|timestamps?|sequence|version|re ?fetch*|fetch* .. (current|latest|fresh)|backwards?|regress*|forward|last (one|write) wins|arriv*|late
  type: ordering_atomicity
  wrong: 0.55
  cost: medium
  ask: Webhooks can arrive out of order, so what should a late one do to the newer {status|state|subscription}?
  readings:
    Overwrite it: Each webhook is applied as it arrives.
    Nothing, ignore it: A webhook that is older than the stored state is ignored.
    Fetch the current state: A webhook only prompts a fetch of the current state from the provider.
  pairs:
    - [
        "handle the carrier's tracking webhook and update the shipment status from it",
        "handle the carrier's tracking webhook and update the shipment status, unless its timestamp is older than ours",
      ]
    - [
        "Keep our subscription table in step using the billing provider's webhooks. The route exists already.",
        "Keep our subscription table in step using the provider's webhooks, refetching from their API on each one.",
      ]
    - [
        "twilio status callbacks should set the delivery state on our messages row",
        "twilio status callbacks should set the delivery state on our row, never moving it backwards",
      ]
  unrelated: ["Add the webhook status page to the developer portal's navigation."]
webhook.reply_moment:
  when: webhooks? (handler|endpoint|receiver|route|listener)|(handle|receive|accept|process) .. webhooks?|(incoming|inbound) webhooks? + generat*|provision*|creat*|send*|email*|download*|import*|fulfil*|render*|rebuild*|transcrib*
  unless: $bug|tests?|signature
  speaks: (respond|return|reply|answer|ack)* .. (200|202|204|2xx|immediately|first|right away|after|once|500)|queue*|enqueue*|background|async*|inline|synchronous*|job|worker|before (respond|return|reply)*
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  knows: 0.9
  ask: Should the webhook {handler|endpoint|receiver|route} answer the sender before or after it has done the work?
  readings:
    After the work: The handler does the work first, so a failure makes the sender retry.
    Before, and queue it: The handler stores the event, answers at once and does the work in the background.
  pairs:
    - [
        "write the webhook handler for signed contracts, it downloads the pdf and provisions the account",
        "write the webhook handler for signed contracts, return 200 at once and provision from a queue",
      ]
    - [
        "Handle the order paid webhook by generating licence keys and emailing them to the buyer.",
        "Handle the order paid webhook by generating licence keys inline, so a failure makes them resend it.",
      ]
    - [
        "receive the recording ready webhook from zoom and transcribe the call, flask app",
        "receive the recording ready webhook from zoom, store it and transcribe in the background",
      ]
  unrelated: ["What URL should I give the vendor for our webhook endpoint?"]
retries.exhausted:
  when: retry*|retries|retried|attempts + jobs?|tasks?|messages?|webhooks?|deliver*|queue|workers?|consumer + \d+ (times|attempts|retries|tries)|(three|five|ten) (times|attempts|retries)|back ?off|max (attempts|retries)
  unless: ci|flaky|tests?|ansible|login
  speaks: dead letter*|dlq|dead (set|queue)|(then|after that|afterwards|finally) (\w+ ){0,2}(drop|discard|mark|alert|park|disable|email|log|move|page|give)*|mark* .. failed|give* up|discard*|park*|disabl*|forever|exhaust*|failed (jobs )?table|last (one|attempt|try)
  type: behavior
  wrong: 0.45
  cost: high
  ask: What should happen to the {job|message|webhook|task|delivery} once its last retry has failed?
  readings:
    Log it and drop it: Work that fails its last retry is logged and dropped.
    Keep it for replay: Work that fails its last retry is kept in a dead-letter store, from which it can be replayed.
    Keep it and alert: Work that fails its last retry is kept, and someone is alerted.
  pairs:
    - [
        "retry failed webhook deliveries 5 times with exponential backoff, customers' servers go down a lot",
        "retry failed webhook deliveries 5 times with backoff, then mark them failed and email the owner",
      ]
    - [
        "Give the invoice sync job three retries, a minute apart. The accounting API is unreliable.",
        "Give the invoice sync job three retries, a minute apart, and a dead letter queue behind them.",
      ]
    - [
        "set max attempts to 8 on the thumbnail tasks in celery, they loop endlessly now",
        "set max attempts to 8 on the thumbnail tasks in celery, after that just discard them",
      ]
  unrelated: ["Show the number of retries for each job in the admin list."]
retries.which_failures:
  when: (add|implement|need|put) .. (retry|retries)|(in|with) an? retry|retry (the |failed |our |all |any ){0,3}(\w+ )?(calls?|requests?)|retry (on|when|if) + api|http|client|requests?|calls?|axios|fetch|upstream|sdk
  unless: tests?|ci|button|charg*|payments?|payouts?|refunds?
  speaks: (4|5)xx|(4|5)\d\d|time ?outs?|transient|network|connection|(any|every|all) (\w+ )?(errors?|failures?|exceptions?)|only (on|for|when|if)|retry ?able|status codes?|server errors?|rate limit*|throttl*
  type: scope
  wrong: 0.35
  cost: medium
  ask: Which failed {calls|requests} should be retried?
  readings:
    Temporary failures: Timeouts, connection errors, 429 and 5xx responses are retried.
    Only connection failures: A call is retried only when it never reached the server.
    Every failure: Every failed call is retried, including 4xx responses.
  pairs:
    - [
        "add retries to the geocoding client, three goes with a bit of jitter between them",
        "add retries to the geocoding client, three goes with jitter, on 429 and 5xx",
      ]
    - [
        "Wrap our calls to the CRM in a retry policy using Polly. Their API has bad afternoons.",
        "Wrap our calls to the CRM in a retry policy using Polly, for every exception whatever it is.",
      ]
    - [
        "need retry logic on the shared axios instance, a dozen services import that thing",
        "need retry logic on the shared axios instance, only when the connection couldn't be opened",
      ]
  unrelated: ["Log the retry count on each API request so we can graph it."]
retries.unknown_outcome:
  when: retry*|retries|try again|resubmit* + charg*|payments?|payouts?|refunds?|transfers?|(creat*|plac*|submit*) .. (orders?|shipments?|bookings?|labels?)|send* .. (sms|texts?) + time ?outs?|times? out|timed out|hangs?|no (response|answer)|drops?|flaky|unreliable
  unless: declined|dunning|subscription|tests?
  speaks: idempoten*|(check|look up|query|ask|poll)* .. (first|status|whether|before)|$dupes|twice|double*|dedup*|same (key|reference|id)|manual*|review|never (reached|left|sent)
  type: ordering_atomicity
  wrong: 0.55
  cost: high
  ask: A call that timed out may still have worked, so how should a retry avoid repeating the {action|charge|payment|payout|refund|transfer|order|booking}?
  readings:
    Send an idempotency key: Each retry carries the same idempotency key, which the provider uses to ignore repeats.
    Check its status first: Before a retry, the provider is asked whether the first attempt went through.
    Leave it for review: A call with an unknown outcome is flagged for a person and is not retried.
  pairs:
    - [
        "retry the bank transfer call when it times out, happens a couple of times a day",
        "retry the bank transfer call when it times out, with the same idempotency key each go",
      ]
    - [
        "The courier API is flaky when we create shipments. Please add a retry around that call.",
        "The courier API is flaky when we create shipments. Retry, but look up our reference first.",
      ]
    - [
        "if the refund request gets no response from the gateway, try again after thirty seconds",
        "if the refund request gets no response, don't try again, flag it for manual handling",
      ]
  unrelated: ["Change the payment timeout message so it tells people to try again later."]
realtime.missed_while_away:
  when: web ?sockets?|sse|server sent events|socket io|signal ?r|action ?cable|pusher + push*|broadcast*|stream*|send*|emit*|deliver* + notifications?|messages|updates|events|alerts|bids
  unless: $bug|logs?|cursor position|typing|tokens
  speaks: missed|replay*|catch* up|last event id|backlog|buffer*|offline|disconnected|live only|only (to )?(\w+ )?(connected|live)|re ?fetch*|snapshot|resum*|fire and forget|persist*
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: After reconnecting, should a client get the {updates|messages|notifications|events|alerts} that it missed?
  readings:
    No, only new ones: A client gets only what is sent while it is connected.
    Yes, replay them: A client that reconnects is sent everything that it missed.
    Just the current state: A client that reconnects is sent the current state once.
  pairs:
    - [
        "push new job alerts to couriers over websockets, they're on mobile data all day",
        "push new job alerts to couriers over websockets, and replay what they missed on reconnect",
      ]
    - [
        "Stream order updates to the kitchen screen with server-sent events. It's a FastAPI backend.",
        "Stream order updates to the kitchen screen with server-sent events, starting each connection with a snapshot.",
      ]
    - [
        "broadcast bids to everyone in the auction room with signalr, the hub is stubbed out",
        "broadcast bids to everyone in the auction room with signalr, live only, nothing is stored",
      ]
  unrelated: ["Upgrade the websocket library that the notifications service uses."]
guard_service.unreachable:
  when: redis|captcha|recaptcha|turnstile|(fraud|moderation|licen(s|c)e|entitlements?|permissions?|auth*|risk|spam) (service|api|server|provider)|opa + rate limit*|check*|verif*|screen*|ask* + before|middleware|every request|each request|limiter|gate*
  unless: $bug|tests?|health ?check|cache
  speaks: fail* (open|closed|safe)|down|unreachable|unavailable|outage|times? out|timeout|(cant|cannot) (reach|connect)|fall* back|fallback|let .. through|doesnt (answer|respond)
  type: edge_cases
  wrong: 0.45
  cost: high
  ask: If the service behind the check is unreachable, should {requests|orders|posts|comments|signups|users} be let through or refused?
  readings:
    Refuse them: Requests are refused while the checking service is unreachable.
    Let them through: Requests go through unchecked while the checking service is unreachable.
  pairs:
    - [
        "check each order with the fraud service before we accept it, their client is in vendor/",
        "check each order with the fraud service before we accept it, fail open if they're having an outage",
      ]
    - [
        "Add middleware that verifies the customer's seat with the license server on every request.",
        "Add middleware that verifies the seat with the license server, denying access whenever it's unreachable.",
      ]
    - [
        "screen comments with the moderation api before they're posted, key is in the env",
        "screen comments with the moderation api before they're posted, let them through if it doesn't answer",
      ]
  unrelated: ["Check which Redis version we run before the upgrade on Friday."]
