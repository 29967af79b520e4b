# HTTP APIs: bulk routes, updates, validation and slow or repeated requests.
bulk_request.partial_failure:
  when: bulk|batch (endpoint|route|api|creat*|updat*|insert*|delet*|approv*)|mass (updat*|assign*|edit*|delet*)|(accept*|takes?) an? (array|list) of|(many|multiple|several) .. (in one|in a single) (request|call) + endpoints?|routes?|api|post|patch|mutation|action|handler|controller|rpc|request
  unless: bulk (emails?|discounts?|pric*|download*|export*)
  speaks: all or (nothing|none)|atomic*|transaction|roll* .. back|rollback|partial*|207|best effort|(if|when) (any|one|some)|skip*|per (item|row|record) (status|result|error)*|the (rest|others|valid|good)|whole (batch|request|thing)|independent*
  type: ordering_atomicity
  wrong: 0.5
  cost: high
  ask: If one {item|record|row|order|user|product|contact|ticket|expense} in the request fails, should the others still go through?
  readings:
    Yes, report the failures: The valid items of a bulk request are applied, and each failure is reported.
    No, all or nothing: One failing item rejects the whole bulk request, and nothing is changed.
  pairs:
    - [
        "We need a bulk update endpoint for products, the merchandising team edits a few hundred at a time from their sheet.",
        "We need a bulk update endpoint for products, wrapped in one transaction so a single bad one changes nothing.",
      ]
    - [
        "make POST /tickets accept an array of tickets too, fastapi, the helpdesk connector calls it in a loop today",
        "make POST /tickets accept an array of tickets too, save the valid ones and answer 207 with the failures",
      ]
    - [
        "add a batch approve mutation for expenses, managers are tired of clicking through them on fridays",
        "add a batch approve mutation for expenses, skip any that can't be approved and list their ids",
      ]
  unrelated: ["Add the bulk endpoint to the API reference, it shipped last week and isn't documented."]
patch_request.null_field:
  when: patch (endpoint|route|handler|method|request|support|api)|(add|implement|support|write) (a |an |the )?(http )?patch|partial updates?
  unless: version|release|diff|git|monkey|security patch|kernel|mock*
  speaks: $none|nulls|merge patch|json patch|clear*|unset*|field ?masks?|update mask|blank*
  type: edge_cases
  wrong: 0.4
  cost: medium
  ask: When a partial update sends null for a field of the {record|user|profile|order|task|product|event}, should that clear it or leave it unchanged?
  readings:
    Clear the field: In a partial update, null clears a field and an omitted field is left unchanged.
    Leave it unchanged: In a partial update, null and an omitted field both leave the value unchanged.
  pairs:
    - [
        "add PATCH /tasks/:id so the app can send just what changed, due date and assignee are optional",
        "add PATCH /tasks/:id so the app can send just what changed, an explicit null wipes that field",
      ]
    - [
        "Support partial updates on the profile API. It's ASP.NET Core and the DTO has a dozen properties.",
        "Support partial updates on the profile API, following JSON Merge Patch for the dozen DTO properties.",
      ]
    - [
        "need a patch handler for products in the gin service, the supplier portal starts calling it monday",
        "need a patch handler for products in the gin service, nulls are ignored just like missing keys",
      ]
  unrelated: ["Bump the patch version and add a changelog line for the API client."]
update_request.list_field:
  when: put|patch|updat*|edit*|sets?|assign* + endpoints?|routes?|api|mutation|handler|request|serializer|put|patch + (list|array|set) of (\w+ )?(tags|roles|members|labels|ids|categories|permissions|assignees|addresses|items|attendees)|(tags|roles|members|labels|categories|permissions|assignees|items|attendees) (list|array|field)|nested (\w+ )?(items|records|rows)
  speaks: replac*|overwrit*|append*|merg*|union|adds? to|additive|(not|isnt|arent) (in|sent|listed|included)|left out|omitted|$remove|full (set|list)|sync*|keep* .. existing
  type: collection_semantics
  wrong: 0.4
  cost: high
  ask: Should the {entries|tags|roles|members|labels|categories|permissions|assignees|items} sent in an update replace the existing ones or be added to them?
  readings:
    Replace them: A list sent in an update replaces the stored list, so entries left out are removed.
    Add to them: A list sent in an update is added to the stored list, and nothing is removed.
  pairs:
    - [
        "the update article endpoint should take a list of tags now, the join table is already migrated",
        "the update article endpoint should take a list of tags now, which replaces whatever the article had",
      ]
    - [
        "Add an API route to assign an array of roles to a user. Our HR system will be calling it.",
        "Add an API route to assign an array of roles to a user, appended to those they hold.",
      ]
    - [
        "let the order serializer update nested line items, django rest framework, only draft orders are editable",
        "let the order serializer update nested line items, and delete any line left out of the payload",
      ]
  unrelated: ["Update the API docs so the tags field is shown as an array of strings."]
create_request.already_exists:
  when: post|endpoint|route|mutation|handler|api + creat*|regist*|adds?|enrol*|subscrib* + (external|their own|partners?|client supplied|source) (ids?|references?|keys?)|(identified|keyed) by|is (the )?unique|(serial|barcode|isbn|vin)( number)?s?
  unless: bulk|csv|import*|migration|$bug
  speaks: upsert*|409|conflict|already (exists?|there|registered|has|have)|exist*|overwrit*|updat*|$dupes|idempoten*|get or create|again|twice|known
  type: behavior
  wrong: 0.45
  cost: medium
  ask: What should happen when the {record|device|contact|product|customer|vehicle|book} being created already exists?
  readings:
    Refuse with a conflict: Creating a record that already exists fails with a conflict error.
    Update it: Creating a record that already exists updates it with the new values.
    Return it unchanged: Creating a record that already exists returns the stored one as it is.
  pairs:
    - [
        "add an endpoint where devices register with their serial number, they call it when they boot",
        "add an endpoint where devices register with their serial number, a known one just gets its record back",
      ]
    - [
        "Partners need a POST route to create contacts under their own ids. Auth is already in place.",
        "Partners need a POST route to create contacts under their own ids. Treat it as an upsert.",
      ]
    - [
        "write the mutation that adds a vehicle to a fleet by vin, hot chocolate on .net 8",
        "write the mutation that adds a vehicle to a fleet by vin, 409 style error if we have it",
      ]
  unrelated: ["Add the serial number to the example response for the devices endpoint."]
request_validation.unknown_fields:
  when: (validat*|schemas?) .. (request|body|bodies|payloads?|dtos?)|(request|body|payload|input) (validation|schemas?) + api|endpoints?|routes?|post|put|handlers?|controllers?|zod|joi|pydantic|webhook
  unless: signature|hmac|csrf|$bug
  speaks: (unknown|extra|unexpected|additional|unrecogni*|undeclared|other) (fields?|keys?|prop*|param*)|strict*|strip*|passthrough|whitelist*|allow ?list*|forbid*
  type: edge_cases
  wrong: 0.35
  cost: medium
  ask: Should a {request|payload|body} with fields that the schema doesn't list be rejected, or accepted without them?
  readings:
    Accept and drop them: Fields that the schema does not list are dropped, and the request is accepted.
    Reject the request: A request with a field that the schema does not list is rejected.
  pairs:
    - [
        "validate the request bodies on the booking routes with zod, three different apps post to them",
        "validate the request bodies on the booking routes with zod, use strict so typos get a 400",
      ]
    - [
        "Add payload validation to POST /devices. Some of the firmware out in the field is years old.",
        "Add payload validation to POST /devices. Ignore unknown fields, since old firmware sends plenty of them.",
      ]
    - [
        "write pydantic schemas for the incoming payloads, the handlers all just read raw dicts today",
        "write pydantic schemas for the incoming payloads with extra set to forbid on every model",
      ]
  unrelated: ["Move the request schemas for the API into their own folder without changing them."]
endpoint.slow_work:
  when: endpoints?|routes?|api call|post + generat*|render*|transcod*|convert*|recalculat*|rebuild*|process*|import*|export*|run* + takes? .. (minutes?|a while|ages|long)|long running|can be (slow|huge)|(hundreds of )?thousands of|millions of
  unless: $bug|speed up|optimi*|faster
  speaks: background|async*|202|job id|poll*|queue*|enqueue*|synchronous*|block*|wait*|stream*|callback|webhook|email* .. (when|link)|celery|sidekiq|worker|inline
  type: design
  wrong: 0.55
  cost: medium
  ask: Should the caller wait for the {result|report|export|import|video|file}, or get a job to check on later?
  readings:
    Wait for it: The endpoint does the work during the request and returns the result.
    Return a job: The endpoint starts a background job and returns an id that the caller polls.
  pairs:
    - [
        "add an endpoint that generates the annual statement, it takes a couple of minutes for bigger accounts",
        "add an endpoint that generates the annual statement, it takes minutes so return 202 and a job id",
      ]
    - [
        "Create a POST route that converts an uploaded deck to video. The files can be huge.",
        "Create a POST route that converts an uploaded deck to video. Files can be huge, but just block until done.",
      ]
    - [
        "need a route to recalculate scores for a league, that's thousands of matches, django 5",
        "need a route to recalculate scores for a league, that's thousands of matches so hand it to celery",
      ]
  unrelated: ["Which of our endpoints take the longest according to last week's traces?"]
batch_lookup.missing_ids:
  when: (fetch*|get*|look ?up|looks? up|load*|return*|resolv*) .. by (a list of |their |multiple |several )?(ids|skus|keys|uuids)|(list|array|batch) of (\w+ )?(ids|skus|uuids) .. (returns?|gives?|get)|batch (get|lookup|fetch)|multi ?get|ids (query )?param* + endpoints?|api|routes?|rpc|resolver|handler|get
  speaks: $absent|404|unknown|omit*|skip*|leave out|left out|dont exist|placeholder
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: What should the response hold when some of the requested {ids|skus|keys} don't exist?
  readings:
    Only the ones found: Ids that do not exist are left out of the response.
    Null in their place: The response has one entry for each requested id, with null for those not found.
    An error: The whole request fails when any requested id does not exist.
  pairs:
    - [
        "add an endpoint to fetch users by ids so the inbox stops making one call per row",
        "add an endpoint to fetch users by ids, same order as asked with null for deleted ones",
      ]
    - [
        "We need a batch get RPC for inventory items. Checkout will call it with up to fifty.",
        "We need a batch get RPC for inventory items. Fail the call if any of them is unknown.",
      ]
    - [
        "support an ids param on GET /courses, comma separated, the mobile app caches them locally",
        "support an ids param on GET /courses, comma separated, just omit the ones that are gone",
      ]
  unrelated: ["Add an index so that the lookup by id in the users endpoint stops scanning."]
upstream.partial_outage:
  when: aggregat*|combin*|merg*|fans? out|calls?|pulls?|fetch*|gather*|stitch* + (two|three|four|five|\d+|several|multiple|each|all) (of )?(the |our )?(\w+ )?(services|apis|providers|backends|upstreams|carriers|vendors|suppliers|microservices) + endpoint|route|gateway|bff|response|resolver|handler
  speaks: partial*|$error|down|unavailable|times? out|timed out|degrad*|whatever|best effort|fallback|omit*|502|503|all settled|$none
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: If one of the {services|providers|carriers|suppliers|APIs} is down, should the request fail or return what the others gave?
  readings:
    Fail the request: The request fails when any upstream call fails.
    Return the rest: The response holds what the other upstream calls gave and says which part is missing.
  pairs:
    - [
        "build a quotes endpoint that calls all four carriers in parallel and sorts by price",
        "build a quotes endpoint that calls all four carriers and returns whatever came back within two seconds",
      ]
    - [
        "The home screen route should combine data from three services: profile, orders and rewards.",
        "The home screen route should combine data from three services, and answer 502 unless each one responds.",
      ]
    - [
        "write a gateway handler that gathers availability from several suppliers, go with errgroup",
        "write a gateway handler that gathers availability from several suppliers, partial results are ok",
      ]
  unrelated: ["Draw a diagram of how the gateway calls our three services."]
repeat_request.identity:
  when: idempotent|idempotency|(duplicate|double|repeated|repeat) (\w+ )?(submissions?|submits?|requests?|posts?|orders?|webhooks?|bookings?|payments?|charges?|events?|deliveries)|(submitted|posted|created|processed|charged) twice + make|prevent|stop|ignore|reject|guard|block|dedup*|avoid|protect* + endpoints?|api|post|server*|backend|handler|route|webhooks?
  unless: script|migration|playbook|ansible|disable the button
  speaks: (idempotency|client|request|unique) (keys?|tokens?|ids?)|(event|message|delivery|transaction) ids?|header|same (\w+ ){0,2}(and|within|body|payload|id|key|reference)|identical|hash*|nonce|within \d+|keyed|fingerprint
  type: comparison_rules
  wrong: 0.45
  cost: high
  ask: What makes two {requests|submissions|orders|webhooks|bookings|payments} the same one?
  readings:
    The same key: Two requests are the same when they carry the same key or id from the sender.
    Same content, close together: Two requests are the same when one caller sends the same content within a short time.
  pairs:
    - [
        "prevent duplicate orders on the server, people on bad train wifi end up with two",
        "prevent duplicate orders on the server, same customer and basket within 60 seconds is a repeat",
      ]
    - [
        "Make POST /transfers idempotent. Some customers really do send the same amount every day.",
        "Make POST /transfers idempotent using an Idempotency-Key header that callers must supply.",
      ]
    - [
        "ignore repeated webhooks from the sms provider, we're counting some replies twice",
        "ignore repeated webhooks from the sms provider, going by the message id they include",
      ]
  unrelated: ["Note in the API docs that the PUT endpoints are idempotent."]
api_change.old_clients:
  when: (renam*|remov*|drop|restructur*|reshape|flatten|wrap|change) .. (fields?|keys?|propert*|param*|responses?|endpoints?|routes?|payload) + api|endpoints?|response + public|partners?|mobile|ios|android|clients?|customers|integrat*|third part*|external|sdk
  speaks: backwards?|compat*|deprecat*|alias*|both|keep*|break*|v\d+|new version|versioned|nobody|no one|not (live|released|shipped)|redirect*|sunset|transition*|same (release|deploy|time)|cant change|must not change
  type: scope
  wrong: 0.5
  cost: high
  ask: Must existing {clients|apps|partners|integrations|customers} keep working with the old form after this change?
  readings:
    No, change it outright: The old form of the API is removed in this change.
    Yes, support both: The old form of the API keeps working beside the new one.
    Yes, version the API: The change goes into a new API version, and the current version stays as it is.
  pairs:
    - [
        "rename the qty field to quantity in the cart api, the android app and the website use it",
        "rename the qty field to quantity in the cart api, keep sending qty as well for the android app",
      ]
    - [
        "Wrap the list responses in a data object on our public API, bare arrays were a mistake.",
        "Wrap the list responses in a data object on our public API, under a new /v3 prefix.",
      ]
    - [
        "change the /reports endpoint to take a post body instead of query params, partners find the urls too long",
        "change the /reports endpoint to take a post body, breaking is fine as no partners are live yet",
      ]
  unrelated: ["List the public API endpoints that the mobile client never calls."]
api_change.frozen_contract:
  when: renam*|remov*|drop*|chang* .. (type|to an?)|required|mandatory + fields?|keys?|param*|response|endpoint|payload|propert* + (no|without|zero) (any )?breaking|(cant|cannot|must not|mustnt|dont|do not) (change|break)|(stays?|remains?) (exactly )?(the same|identical|unchanged|frozen)|(fully )?backwards? compatible + api|endpoint|response|clients?|apps|consumers
  unless: refactor*|internal*|variable
  speaks: both|alias*|alongside|as well|new version|v[2-9]|deprecat*|only (for|in) new|opt in|header|default*
  type: contradiction
  wrong: 0.5
  cost: high
  ask: This change would break existing {clients|apps|consumers|integrations}, which must also keep working, so which should give?
  readings:
    Support old and new: The new form is added, and the old form keeps working.
    Use a new version: The change is made only in a new API version.
    Break old clients: The old form is removed, although that breaks existing clients.
  pairs:
    - [
        "remove the legacy_id field from the account response, and no breaking changes since old clients still read it",
        "remove the legacy_id field from the account response in v2 only, no breaking changes for clients on v1",
      ]
    - [
        "Make the region param required on the quotes endpoint. Existing callers don't send it and we can't break them.",
        "Make the region param required on the quotes endpoint, only for new API keys, as we can't break existing callers.",
      ]
    - [
        "rename the zip key to postal_code in the address api, the payload must stay exactly the same for consumers",
        "rename the zip key to postal_code in the address api but send both, so it stays backward compatible",
      ]
  unrelated: ["Write a contract test proving that the v1 response stays the same between releases."]
api_surface.which:
  when: rest .. graphql|graphql .. rest|v1 (and|plus) .. v2|(public|partner|external) (api )?and .. (internal|admin|private)|(internal|admin|private) (api )?and .. (public|partner|external)|(grpc|soap) and .. (rest|http)|(rest|http) and .. (grpc|soap) + api|apis|endpoints? + add|expos*|return*|includ*|support*|accept*
  speaks: (to|in|on|through|from) (both|each|all)|only|(to|in|on|through) (the )?(rest|graphql|grpc|v1|v2|public|internal|admin|partner)|frozen|leave|alone|untouched
  type: target
  wrong: 0.45
  cost: medium
  ask: You have more than one API, so which should get the new {feature|field|filter|endpoint|parameter}?
  readings:
    The first one named: Only the API that the request names first is changed.
    The second one named: Only the API that the request names second is changed.
    Both: Both APIs get the change.
  pairs:
    - [
        "we serve v1 and v2 side by side. add a status filter to the invoices api when you get a sec",
        "we serve v1 and v2 side by side. add a status filter to the invoices api in v2 only",
      ]
    - [
        "Expose the loyalty tier through the API. There's a public and an internal one in this repo.",
        "Expose the loyalty tier through both APIs, there's a public and an internal one in this repo.",
      ]
    - [
        "the service speaks grpc and rest, can the api return the delivery eta now that we store it",
        "the service speaks grpc and rest, return the delivery eta from the api, grpc only for now",
      ]
  unrelated: ["Explain the difference between our REST and GraphQL APIs for the onboarding page."]
status.allowed_moves:
  when: status*|states?|stages?|workflow + draft|pending|submitted|open|new|applied|received + approved|published|closed|shipped|done|completed|resolved|hired|delivered + (chang*|updat*|set*|mov*|advanc*) .. (status*|states?|stages?|between|through)|(status|state|stage) (endpoint|changes?|updates?)
  unless: redux|use state|css|colou?rs?|badge|$bug
  speaks: transitions?|forwards?|backwards?|go* back|reopen*|skip*|any (status|state|stage|order)|in (that )?order|one step|final|terminal|freely|revert*|only from
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Can the {record|order|ticket|application|claim|article|candidate} move to any {status|state|stage}, or only to the next one?
  readings:
    Any of them: A record can move from any status to any other.
    Only the next one: A record moves forward one status at a time and never goes back.
    Forward, or one back: A record moves forward one status at a time and can be sent back one.
  pairs:
    - [
        "add an endpoint to change a claim's status, they're submitted, in review, approved and paid",
        "add an endpoint to change a claim's status, submitted, in review, approved, paid, strictly in that order",
      ]
    - [
        "Recruiters need to move candidates between stages through the API: applied, screen, onsite, hired.",
        "Recruiters need to move candidates between stages freely through the API: applied, screen, onsite, hired.",
      ]
    - [
        "let editors update the state of an article, we've got draft, review and published",
        "let editors update the state of an article, draft, review, published, one step either way",
      ]
  unrelated: ["List the order statuses from pending to delivered in the API docs."]
