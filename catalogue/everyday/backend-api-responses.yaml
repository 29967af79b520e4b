# HTTP APIs: pagination, filters and the shape of responses.
pagination.style:
  when: paginate|(add|implement|needs?|wants?|introduce|support) .. (pagination|paging)|(in|into) pages + endpoints?|routes?|api|get|query|resolver|feed|controller|backend|server
  unless: pdf|print*|component|carousel
  speaks: cursor*|keyset|offset|page (numbers?|param*|token|\d+)|numbered|per page param*|relay|next (token|link)|after id|jump to|seek|same (way|as)|like the|kaminari|pagy|pageable
  type: design
  wrong: 0.45
  cost: medium
  ask: Do callers need to jump to a numbered page of {results|orders|messages|events|users|posts|products|comments}, or only fetch the next one?
  readings:
    Numbered pages: Pagination uses page numbers, so pages can shift when rows are added.
    Next page by cursor: Pagination uses a cursor, so no row is skipped or repeated when rows are added.
  pairs:
    - [
        "paginate GET /events, it's returning forty thousand rows and new ones land every second",
        "paginate GET /events with a cursor on id, new ones land every second and must not repeat",
      ]
    - [
        "Can you add pagination to the orders endpoint? Spring Boot 3, fifty at a time is plenty.",
        "Can you add pagination to the orders endpoint? Page numbers and a total, fifty at a time.",
      ]
    - [
        "the comments resolver needs paging, popular threads take ages to come back on mobile",
        "the comments resolver needs paging, relay style connections with first and after please",
      ]
  unrelated: ["The pagination test for the orders endpoint has a typo in its name, please fix it."]
page_size.over_limit:
  when: (max|maximum|cap|limit|ceiling) .. (page size|per page|limit param*)|(page size|per page|limit param*) .. (max|maximum|cap*|ceiling|at most|no more than)
  speaks: clamp*|silently|$error|400|422|(treat*|counts?) .. as|just (gets?|returns?|gives?)|falls? back|reduc*|lower* (it )?to|coerc*
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Should a {caller|client|partner|script} that asks for more than the maximum page size get a shorter page or an error?
  readings:
    A shorter page: A page size over the maximum is lowered to the maximum without an error.
    An error: A page size over the maximum is rejected with a client error.
  pairs:
    - [
        "cap the page size at 100 on the list routes, somebody asked for a million rows yesterday",
        "cap the page size at 100 on the list routes, anything bigger gets a 400 naming the limit",
      ]
    - [
        "Set a maximum for per_page in the Rails API. 250 sounds right, partners page through it nightly.",
        "Set a maximum for per_page in the Rails API. Clamp to 250 and echo the size actually used.",
      ]
    - [
        "the limit param on /logs needs a ceiling of 500, it's the go handler under internal/http",
        "the limit param on /logs needs a ceiling of 500, treat larger values as 500 and carry on",
      ]
  unrelated: ["Where is the max page size defined? I can't find it in the settings module."]
list_filter.several_values:
  when: filter*|query|search* + (multiple|several|many|more than one|list of|comma separated|repeated) (\w+ )?(tags?|labels?|skills?|categor*|amenit*|topics?|genres?|ingredients?|features?) + endpoints?|api|get|param*|query|backend|resolver|route
  speaks: any of|all of|(any|all|every|each) (the )?(one|tags?|labels?|skills?|selected|given|listed|match*)|at least one|either|(and|or) (logic|semantics|them)|anded|ored|intersect*|union|must have
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: When several {values|tags|labels|skills|categories|amenities|topics} are given, must a result have all of them or just one?
  readings:
    Just one: A record matches the filter when it has at least one of the given values.
    All of them: A record matches the filter only when it has every given value.
  pairs:
    - [
        "let GET /issues filter on multiple labels, right now it only reads the first one from the url",
        "let GET /issues filter on multiple labels, an issue has to carry all of them to be returned",
      ]
    - [
        "The candidate search API should accept a comma separated skills param. Recruiters have been asking for months.",
        "The candidate search API should accept a comma separated skills param, matching people with at least one.",
      ]
    - [
        "rentals query needs to take a list of amenities like wifi and parking, we use prisma",
        "rentals query needs to take a list of amenities like wifi and parking, ANDed together",
      ]
  unrelated: ["Rename the list of tags in the filter API fixture, the old names are confusing."]
list_total.exactness:
  when: total (count|number|hits|results|rows|pages)|(result|row|hit) count|x total count + endpoint|api|response|list|search|pagina* + millions?|billions?|huge|\d+m|very (large|big)|massive|enormous
  speaks: exact*|approx*|estimat*|rough*|precise*|accurate|cached?|cap*|reltuples|ballpark|stop counting
  type: numerical_precision
  wrong: 0.45
  cost: medium
  ask: Counting that many {rows|results|orders|events|records|messages} is slow, so must the total be exact?
  readings:
    Yes, exact: The total is counted exactly on each request.
    No, an estimate: The total is a fast estimate.
    Count up to a cap: The total is exact up to a cap, and beyond it is reported as more than the cap.
  pairs:
    - [
        "add a total count to the events list response, the table is around 90 million rows now",
        "add a total count to the events list response, 90 million rows so the planner estimate will do",
      ]
    - [
        "The search API should report total hits next to the results. Our index is huge these days.",
        "The search API should report total hits. Our index is huge, so stop counting at ten thousand.",
      ]
    - [
        "send X-Total-Count from the ledger endpoint, big tenants have millions of entries in mysql",
        "send X-Total-Count from the ledger endpoint, millions of entries but auditors need it exact",
      ]
  unrelated: ["Rename total_count to total in the mock list response used by the stories."]
changes_feed.deletions:
  when: (updated|modified|changed) (since|after)|changes since|delta (sync|endpoint|feed|api)|incremental (sync|endpoint|feed|api)|since (param*|timestamp|token)|changes (feed|endpoint) + endpoints?|api|get|feed|param*|clients?|route
  unless: git|commit|warehouse|dbt|header
  speaks: delet*|tombstones?|remov*|append only|never go away|purged
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: Should the list of changes also tell callers which {records|items|products|contacts|notes|orders} were deleted?
  readings:
    No, only live ones: The list of changes holds only created and updated records.
    Yes, include deletions: The list of changes also holds a marker for each deleted record.
  pairs:
    - [
        "add an updated_since param to GET /products so resellers can mirror the catalog without pulling everything",
        "add an updated_since param to GET /products for resellers, with tombstones for the ones we dropped",
      ]
    - [
        "Build a delta sync endpoint for contacts. The phone app will call it on every launch.",
        "Build a delta sync endpoint for contacts that returns changed rows plus the ids of deleted ones.",
      ]
    - [
        "clients want a route for notes modified after a given time, we have the column indexed",
        "clients want a route for notes modified after a given time, no need to report removals",
      ]
  unrelated: ["Which API files have changed since the last release tag?"]
api_response.related_records:
  when: (includ*|return*|expos*|add|send*) .. (related|associated|linked|authors?|owners?|comments|customers?|members|line items|children|assignees?|attachments|reviews) + (in|to|from|with) .. (response|payload|serializer|endpoint|json)
  unless: count|totals?|code comments|doc ?comments|header|(add|create) an? (\w+ )?endpoint
  speaks: ids?|nest*|embed*|inline*|expand*|full objects?|whole objects?|links?|urls?|side ?load*|(just|only) (the|their)|names?|summary|fields|include param*
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Should the response carry the whole {related record|author|owner|customer|comment|member|assignee|review} or only its id?
  readings:
    The whole object: Related records are nested in the response as whole objects.
    Only the id: Related records appear in the response as ids.
    A short summary: Related records appear in the response as an id and a display name.
  pairs:
    - [
        "include the author in the GET /posts response, the ios team asked for it in standup today",
        "include the author in the GET /posts response as a nested object with name and avatar only",
      ]
    - [
        "Please return the related shipments from the order endpoint. It's a Laravel resource class.",
        "Please return the related shipments from the order endpoint as a plain array of ids.",
      ]
    - [
        "add members to the project serializer, some projects have a few hundred people on them",
        "add members to the project serializer, embed the same full user shape that /users gives",
      ]
  unrelated: ["Why does the customer endpoint return its JSON response so slowly on Mondays?"]
api_response.decimal_form:
  when: (return*|expos*|includ*|add|serializ*|send*|accept*) .. (prices?|amounts?|balances?|totals?|fees?|decimals?|big decimal) + api|endpoint|json|response|payload|serializer
  unless: total (count|pages|number|rows|results)|page|pagination
  speaks: strings?|cents|pence|minor units?|integers?|floats?|(as|plain|json) (a )?numbers?|formatted|smallest unit|same (way|as)|like the
  type: numerical_precision
  wrong: 0.5
  cost: medium
  ask: How should the {amount|price|balance|total|fee} be written in the JSON?
  readings:
    A decimal number: Amounts are JSON numbers such as 12.5, which clients may read as floats.
    A decimal string: Amounts are JSON strings such as "12.50", so that they stay exact.
    Whole minor units: Amounts are integers in the smallest unit, such as 1250 cents.
  pairs:
    - [
        "return the wallet balance from the /me endpoint, it's a numeric column in postgres",
        "return the wallet balance from the /me endpoint as an integer count of cents",
      ]
    - [
        "Include the shipping fee in the quote response. Two resellers are integrating against it next month.",
        "Include the shipping fee in the quote response as a string with two places, for the resellers.",
      ]
    - [
        "add the refund amount to our outgoing payload, it's a BigDecimal on the kotlin side",
        "add the refund amount to our outgoing payload, a plain number is fine for the dashboard",
      ]
  unrelated: ["The price API key expired, where do I put the new one?"]
api_errors.shape:
  when: (standardi*|consistent|unif*|proper|structured|common|normali*|same) .. errors? (responses?|format|bod*|shape|json|payloads?)|(api|endpoints?|routes?) .. (consistent|structured|proper|uniform) errors|(global|central*) (error|exception) (handler|middleware|filter)
  unless: react|vue|browser|ui|toast
  speaks: rfc|problem (details?|json)|json ?api|(code|message|detail|status) and (a )?(code|message|detail)s?|fields|keys?|envelope|(like|as|match*) the|existing|keep*
  type: output_format
  wrong: 0.5
  cost: medium
  ask: What shape should the error responses of the {API|service|backend} have?
  readings:
    A code and message: Every error response is a JSON object with a code and a message.
    Problem Details: Every error response follows the Problem Details standard for HTTP APIs.
    Today's most common shape: Every error response takes the shape that most routes already return.
  pairs:
    - [
        "standardize the error responses across the express api, every route does its own thing at the moment",
        "standardize the error responses across the express api as json with a code and a message",
      ]
    - [
        "Add a global exception handler to the Spring service so that clients stop getting HTML stack traces.",
        "Add a global exception handler to the Spring service that answers with RFC 9457 problem details.",
      ]
    - [
        "we want a consistent error format before the partner launch, flask backend with about thirty views",
        "we want a consistent error format before the partner launch, make them all match the billing views",
      ]
  unrelated: ["Add a test that checks the error response for an expired token."]
api_ids.large_integers:
  when: snowflake ids?|64 bit|bigints?|int64|bigserial|u64|long ids? + ids?|keys?|identifiers? + json|api|response|payload|endpoint|serializ*
  speaks: strings?|quoted|stringif*|as (an? )?(plain |json |bare )?(numbers?|integers?)|precision|safe integer|2 53|opaque|numeric
  type: numerical_precision
  wrong: 0.5
  cost: high
  knows: 0.8
  ask: JavaScript rounds very large numbers, so should the {API|response|payload|endpoint} send these ids as strings?
  readings:
    No, as numbers: Large integer ids are sent as JSON numbers.
    Yes, as strings: Large integer ids are sent as JSON strings, so that no digits are lost.
  pairs:
    - [
        "switch messages over to snowflake ids and return them from the api, the web client sorts on them",
        "switch messages over to snowflake ids and return them from the api as strings for the web client",
      ]
    - [
        "Expose the 64 bit trade id in the JSON response. It comes straight from the exchange.",
        "Expose the 64 bit trade id in the JSON response as a plain number, every consumer is Java.",
      ]
    - [
        "add the int64 device key to the webhook payload, it's randomly generated at the factory",
        "add the int64 device key to the webhook payload, quoted so nobody loses the last digits",
      ]
  unrelated: ["Write a migration that widens the events id column to bigint."]
api_messages.language:
  when: translat*|locali*|i18n|multilingual|(in|into) (french|german|spanish|japanese|portuguese|other languages) + (error|validation) (messages?|responses?|texts?)|errors + api|backend|server|endpoints?|service
  speaks: accept language|headers?|profile|saved|preference|setting|(error )?codes?|keys?|client side|(client|app|frontend) (translates|does)|param*|user locale
  type: string_localization
  wrong: 0.5
  cost: medium
  ask: What should decide the language of the error messages from the {API|backend|server|service}?
  readings:
    The request's language header: The server translates messages by the Accept-Language header.
    The user's saved language: The server translates messages into the language saved on the account.
    The client translates codes: The server sends stable error codes, and each client translates them.
  pairs:
    - [
        "localize the api error messages, we launch in brazil next month and they're all english",
        "localize the api error messages going by Accept-Language, we launch in brazil next month",
      ]
    - [
        "Validation messages from the backend need to be available in German. It's a NestJS app.",
        "Validation messages from the backend need to be in German when the user's profile says so.",
      ]
    - [
        "french users see english errors coming from the server, can we get those translated",
        "get the errors from the server translated by sending codes that the app looks up",
      ]
  unrelated: ["Fix the typo in the English error message that the API sends for a missing token."]
forbidden.status:
  when: (only|just) (see|view|access|read|fetch|get|open|edit) (their|its) own|(someone|somebody) elses|(another|other|different) (users?|tenants?|customers?|orgs?|teams?|accounts?)|ownership check|(doesnt|dont|not) (own|belong) + endpoints?|api|routes?|get|controller|handler|by id|url + check*|stop|prevent*|block*|only|shouldnt|cant|must not|guard*|den(y|ied)
  speaks: 40[134]|not found|forbidden|unauthori(s|z)ed|redirect*|(didnt|doesnt|dont) exist|empty (list|result)|permission denied
  type: output_format
  wrong: 0.4
  cost: medium
  knows: 0.9
  ask: Should a request for someone else's {record|order|invoice|document|project|file} be told it's forbidden, or that it doesn't exist?
  readings:
    Forbidden: A request for another person's record gets a 403 response.
    Not found: A request for another person's record gets a 404 response, which hides that it exists.
  pairs:
    - [
        "add an ownership check to GET /invoices/:id, right now any logged in user can load any of them",
        "add an ownership check to GET /invoices/:id, answer 404 so the ids can't be confirmed",
      ]
    - [
        "Patients should only see their own lab results through the API. The ids are sequential.",
        "Patients should only see their own lab results through the API. Anything else is a 403.",
      ]
    - [
        "stop the project routes from serving another tenant's data, the tenant id is in the jwt",
        "stop the project routes from serving another tenant's data, act as if it doesn't exist",
      ]
  unrelated: ["Create another user in the API fixtures so the list test has two rows."]
file_endpoint.form:
  when: endpoint|route|api|get + (return*|giv*|serv*|send*|provid*|expos*|fetch*|hand*) .. (pictures?|images?|photos?|avatars?|pdfs?|attachments?|thumbnails?|qr codes?|recordings?|labels? pdf|logos?|audio)
  unless: list of|metadata|count|upload*|docker|$bug
  speaks: bytes|binary|stream*|base64|urls?|links?|redirect*|302|content (type|disposition)|data uri|raw|inline|as an? (download|attachment|file)
  type: output_format
  wrong: 0.45
  cost: medium
  ask: Should the endpoint send the {file|image|picture|photo|PDF|avatar|recording} itself, or a link to it?
  readings:
    The file itself: The response body is the file's bytes.
    A link in JSON: The response is JSON that holds a link to the file.
    Base64 in JSON: The response is JSON that holds the file encoded as base64.
  pairs:
    - [
        "add an endpoint that returns the ticket's qr code, the wallet team needs it by thursday",
        "add an endpoint that returns the ticket's qr code as base64 in the json for the wallet team",
      ]
    - [
        "The API should give partners the signed contract PDF. We keep those in Google Cloud Storage.",
        "The API should give partners the signed contract PDF by streaming it with the right content type.",
      ]
    - [
        "need a route to serve call recordings to the agent app, they're mp3s of about ten megs",
        "need a route to serve call recordings to the agent app, answer with a short lived url",
      ]
  unrelated: ["Add a screenshot image of the endpoint's response to the API guide."]
download.many_files:
  when: download* .. (all|multiple|several|selected|every) .. (invoices|receipts|files|attachments|documents|reports|statements|certificates|payslips|labels|contracts)|(bulk|batch|mass) download*|download all
  unless: script|scrape*|wget|curl|from (s3|the site|ftp)
  speaks: zip*|tar|archive|(one|single|combined|merged) (big |long )?(pdf|file|document)|merg*|concatenat*|csv|separate*|individual*|spreadsheet
  type: output_format
  wrong: 0.35
  cost: medium
  ask: How should the {files|invoices|receipts|documents|statements|certificates|labels} be packaged for one download?
  readings:
    A ZIP of separate files: The download is a ZIP archive with one file for each item.
    One combined PDF: The download is a single PDF that holds every item.
  pairs:
    - [
        "warehouse staff want to download all of today's shipping labels with one click",
        "warehouse staff want to download all of today's shipping labels as one pdf to print",
      ]
    - [
        "Add a bulk download for payslips, so that employees can get a whole year at once.",
        "Add a bulk download for payslips that gives employees a ZIP with a file per month.",
      ]
    - [
        "let trainers download the selected course certificates from the attendee list",
        "let trainers download the selected course certificates, merged with a page for each attendee",
      ]
  unrelated: ["Move the Download all button to the top of the attachments panel."]
