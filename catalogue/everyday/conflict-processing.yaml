# Two wishes about how work is processed that cannot both hold.
batch.atomic_yet_partial:
  when: all or nothing|atomic*|(single|one) transaction|roll* (back )?(everything|it all|the whole) + skip* (the |any |over )?(bad|invalid|failed|failing|broken|ones|rows|records)|(keep|save|commit|import|insert) the (good|valid|rest|others|successful)|(carry on|continue|keep going) (past|after|with|on|if)|partial success
  speaks: validat* (\w+ ){0,3}(first|before|up front)|before (the transaction|starting|it starts)|savepoints?|(per|each) (row|record|item|chunk|file) (is|gets|in|has)|transaction (per|for each)|(dont|never|no|not) (skip*|partial)|(flag|option|mode)
  type: contradiction
  wrong: 0.5
  cost: high
  ask: When one {item|row|record|file|payment} fails, should everything be undone or the rest go through?
  readings:
    Undo everything: One failure undoes the whole batch.
    The rest go through: The failed items are skipped and reported, and the rest are kept.
  pairs:
    - [
        "the stock upload must be all or nothing, and just skip the invalid rows so one typo doesn't block it",
        "the stock upload must be all or nothing, never skip invalid rows, list every one of them instead",
      ]
    - [
        "Run the payouts in a single transaction that rolls back on any error, and keep the successful ones.",
        "Run the payouts with one transaction per payment, and keep the successful ones if another fails.",
      ]
    - [
        "make the folder rename atomic, if a file is locked carry on with the others and tell me",
        "make the folder rename atomic, if a file is locked put all the names back and tell me",
      ]
  unrelated: ["use an atomic counter for the request ids"]
errors.ignored_yet_fatal:
  when: (ignore|swallow|suppress) (any |all |the |every )?(errors?|exceptions?|failures?)|(never|not) (throw|raise|crash|fail)s?(?= ;|$| and| but| at all| whatever| no matter| under)|fail silently + (raise|throw)s? (an? |the )?(\w+ )?(errors?|exceptions?)|fail (fast|loudly)|(stop|abort|halt)s? (on|at) (the )?(first|any) (error|failure|problem)
  speaks: except|other than|apart from|only (for|when|if|on)|otherwise|(any|all|every|anything|everything) (other|else)|strict|flag|option|in (dev*|debug|tests?)|(dont|never|not) (ignore|swallow|suppress)
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The {code|function|script|job|parser|client} is asked both to hide errors and to stop on them, so which should it do?
  readings:
    Stop with the error: An error is raised and stops the work.
    Log it and go on: An error is logged, and the work goes on.
  pairs:
    - [
        "the config loader should never throw, and raise an error when the file is missing or unreadable",
        "the config loader should never throw, it logs a warning and uses defaults when the file is unreadable",
      ]
    - [
        "Ignore any errors while copying the shares so the job always finishes. It should stop at the first failure.",
        "Ignore any errors from locked files while copying the shares. For anything else, stop at the first failure.",
      ]
    - [
        "tracking calls must fail silently, and throw an exception if the event can't be delivered",
        "tracking calls must fail silently in production, and throw an exception in development builds",
      ]
  unrelated: ["tell eslint to ignore the errors in the generated folder"]
execution.parallel_yet_ordered:
  when: in parallel|concurrently|simultaneously|all at (once|the same time) + one (at a time|after (the other|another)|by one)|sequential*|(each|every) (one|step|\w+) (needs|uses|depends on|waits for) .. (previous|last|one before)|strict* (in )?(order|sequence)
  unless: (at a time|by one|sequentially) (now|today|at the moment)|(currently|now|today|right now|at the moment) (\w+ ){0,5}(one|sequential*)|(instead of|rather than|not) (\w+ ){0,2}(one|sequential*|in parallel)
  speaks: (per|within each|within an?|for the same) \w+|results? (in|come|are)|output (in|stays)|then|independent|groups?|stages?|only the|too slow
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The {steps|jobs|tasks|requests|migrations|messages} can't run both at the same time and one after another, so which is it?
  readings:
    Together, results in order: They run at the same time, and their results are put in order.
    One after another: Each starts only when the one before it has finished.
  pairs:
    - [
        "run the five migrations in parallel to save time, strictly in order since they build on each other",
        "run the five migrations strictly in order since they build on each other, however long it takes",
      ]
    - [
        "Send all the API requests concurrently, one at a time so the vendor doesn't block us.",
        "Send the API requests concurrently across vendors but one at a time per vendor, so nobody blocks us.",
      ]
    - [
        "kick off the render steps all at once. each step uses the output of the previous one",
        "kick off the downloads all at once, then run the render steps one after another",
      ]
  unrelated: ["these run one at a time now, can they go in parallel?"]
delivery.immediate_yet_batched:
  when: (send|sent|notify|notified|e ?mail|alert|deliver|tell|told)* (\w+ ){0,6}(immediately|instantly|right away|the moment|as soon as) + (only|at most|no more than|never more than|just|max) (one|once|1) (\w+ )?(a|per|each) (day|week|hour)|(single|one) (daily|weekly|nightly) (digest|e ?mail|summary|message)|batch* .. (daily|nightly|once a day)
  speaks: urgent|critical|high priority|the first|the rest|others?|everything else|choose|prefer*|setting|opt*|in app|(per|for each) (issue|host|alert|thread|item)
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Should each {notification|email|alert|message} go out at once, or wait to be sent with the others?
  readings:
    First at once, then batch: The first goes out at once, and later ones are collected into the next summary.
    Each at once: Every one goes out at once, however many there are.
    One summary: They are all collected into one summary.
  pairs:
    - [
        "email sellers immediately for every new order, and they should get at most one email a day",
        "email sellers immediately for the first new order, and put the rest in at most one email a day",
      ]
    - [
        "Notify the reviewer the moment a comment is posted. Put it all in a single daily digest to cut the noise.",
        "Notify the reviewer in app the moment a comment is posted. By mail it's a single daily digest.",
      ]
    - [
        "send each disk alert right away, no more than one message per hour in the channel though",
        "send critical disk alerts right away, warnings are held to no more than one message per hour",
      ]
  unrelated: ["send me the build log as soon as it finishes"]
retries.endless_yet_limited:
  when: (retry|retries|retrying|reconnect*|try|trying|poll*) (\w+ ){0,4}(forever|indefinitely|until it (succeeds|works|goes through))|never gives? up + (give|gives|giving) up after|(max|maximum|at most|up to|no more than) (of )?(\d+|three|five|ten) (attempts|retries|tries|times)|(stop|fail|abort)s? after (\d+|three|five|ten)
  speaks: (for|on) (network|connection|timeouts?|5xx|4xx|auth*)|other errors|whichever|then (wait|pause|slow|start)|per (round|cycle|hour)|(instead of|rather than|dont|not|never) (retry* )?forever|currently|right now|today
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: Should the {job|client|upload|worker|request} keep trying without end, or give up at the limit?
  readings:
    Give up at the limit: It stops trying at the stated limit and reports the failure.
    Keep trying: It keeps trying until it succeeds.
  pairs:
    - [
        "the uploader should retry forever so no reading is ever lost, and give up after 5 attempts",
        "the uploader should retry forever on network errors, and give up after 5 attempts when it's rejected",
      ]
    - [
        "Reconnect the websocket indefinitely with backoff, max 10 tries, and show a banner meanwhile.",
        "Reconnect the websocket with backoff, max 10 tries, and show a banner once they're used up.",
      ]
    - [
        "webhook delivery must never give up on a customer endpoint. stop after three failures to spare the queue",
        "webhook delivery must never give up on a customer endpoint. slow to hourly tries to spare the queue",
      ]
  unrelated: ["the spinner goes on forever on the orders page"]
number.whole_yet_fractional:
  when: (as|be|is|to|an?) (an? )?(integers?|ints?|whole numbers?)|(integers?|whole numbers?) only|no decimals + (allow|accept|support|enter|keep|like|such as|order|log|give)* (\w+ ){0,3}(half|halves|fraction*|decimals|decimal places|\d+ (5|25|75|99))
  unless: python \d|version|parse*
  speaks: cents|pence|minor units?|grams|minutes|tenths|hundredths|milli*|scal*|multipl*|times (10|100|2)|round*|truncat*|reject*|refus*|(dont|not|never) (allow|accept)|display*
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: A whole number can't hold a fraction, so should the {value|quantity|rating|price|amount|hours} allow fractions or not?
  readings:
    Allow fractions: The value can hold fractions.
    Whole numbers only: The value is a whole number, and fractions are refused.
    Count a smaller unit: The value is stored as a whole number of a smaller unit.
  pairs:
    - [
        "store the star rating as an integer from 1 to 5 and let people give half stars",
        "store the star rating as an integer count of tenths and let people give half stars",
      ]
    - [
        "Quantity must be a whole number on the order line. Customers can order 1.5 kg of cheese.",
        "Quantity must be a whole number of grams on the order line. Customers can order 1.5 kg of cheese.",
      ]
    - [
        "make hours an int in the timesheet model, staff will enter things like 7.25 for a day",
        "make hours a decimal in the timesheet model, staff will enter things like 7.25 for a day",
      ]
  unrelated: ["cast the page parameter to an integer before using it"]
matching.exact_yet_loose:
  when: exact* match*|match* exactly|(?<!(not|non) )case sensitive + (tolerat|allow|handl|forgiv|catch|despite|with)* (\w+ )?(typos?|misspellings?)|fuzzy|partial (match*|names?|words?)|(ignor* case|case insensitive) (too|as well)|(upper|lower) ?case (should|must) (also )?match
  speaks: first|fall* back|fallback|if (nothing|none|there)|otherwise|rank*|above|higher|suggest*|did you mean|toggle|option*|quot*|for (ids?|codes?|skus?|names?)|instead|currently|(no|not) (fuzzy|partial)
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Should the {search|lookup|filter|match} accept only exact matches, or close ones too?
  readings:
    Exact first, then close: Exact matches come first, and close ones follow or stand in when there are none.
    Only exact: Only exact matches are accepted.
  pairs:
    - [
        "the part lookup should return exact matches only and tolerate typos since the mechanics type with gloves on",
        "the part lookup should return exact matches first and tolerate typos when there aren't any",
      ]
    - [
        "Customer names have to match exactly when we link the two lists. Use fuzzy matching for it.",
        "Customer names have to match exactly when we link the two lists. No fuzzy matching, list the leftovers.",
      ]
    - [
        "make the tag filter an exact match, partial words like 'bil' should find billing as well",
        "make the tag filter an exact match when it's in quotes, otherwise partial words find billing as well",
      ]
  unrelated: ["the snapshot has to match exactly, regenerate it"]
storage.volatile_yet_lasting:
  when: (in|only in) memory only|only in (memory|ram)|(purely|entirely|just|all) in memory|(no|without an?y?) (database|db) (or|and no) (files?|disk)|(nothing|never|not) (\w+ ){0,2}to disk + surviv* (an? |the )?(\w+ )?(restarts?|reboots?|crash*|deploys?|redeploys?)|(after|across|between) (an? |the )?(restarts?|reboots?|deploys|runs)
  speaks: snapshot*|redis|reload* from|rebuil*|refetch*|(fine|ok|okay|acceptable) (to|if)|los(e|ing|t) .. (fine|ok|acceptable)|(need|neednt|doesnt|not) (have to |need to |not )?survive|currently|right now|today|on shutdown
  type: contradiction
  wrong: 0.5
  cost: high
  ask: What is only in memory is lost on a restart, so may the {data|state|sessions|queue|counters} be written somewhere?
  readings:
    Yes, save it: The data is also saved outside the process, so that it survives a restart.
    No, losing it is fine: The data stays only in memory and is lost on a restart.
  pairs:
    - [
        "keep the job queue purely in memory, and pending jobs have to survive a restart of the service",
        "keep the job queue purely in memory with a snapshot file each minute, so pending jobs survive a restart",
      ]
    - [
        "Tokens must never be written to disk or any store. Users should still be signed in after a reboot.",
        "Tokens must never be written to disk or any store. Users simply sign in again when the machine starts.",
      ]
    - [
        "no database or files for the poll bot, the tallies need to be there after a restart though",
        "no database or files for the poll bot, it rebuilds the tallies from message reactions after a restart",
      ]
  unrelated: ["memory use climbs after a restart, find the leak"]
repeats.kept_yet_removed:
  when: $remove .. $dupes|dedup*|de dup*|no $dupes + (keep|preserve|retain) (every|all( the| of the)?) (\w+ )?(rows?|records?|lines?|entr(y|ies)|items?)|(dont|never|without|not) (los(e|ing)|drop*|delet*) any (\w+ )?(rows?|records?|lines?|entries)|(row|line|record) count (must|should|has to) (stay|match|not)
  speaks: flag*|mark*|archiv*|separate|(another|second|side) (file|table|sheet|tab)|view|merge (them|their)|(every|all|all the) (unique|distinct|other)|except|apart from|otherwise
  type: contradiction
  wrong: 0.45
  cost: high
  ask: Removing duplicates leaves fewer {rows|records|lines|entries|items}, so should they be removed or only marked?
  readings:
    Remove them: Duplicates are removed, and one of each is kept.
    Only mark them: Every row is kept, and duplicates are marked.
  pairs:
    - [
        "dedupe the donations sheet but keep every row, the auditors compare it with the bank's line by line",
        "dedupe the donations sheet but keep every row, just flag the second and later ones in a new column",
      ]
    - [
        "Remove the duplicate readings from the feed. The row count must match the source afterwards.",
        "Remove the duplicate readings from the feed. The row count will be lower than the source, that's expected.",
      ]
    - [
        "merged mailing list should have no duplicates, and don't drop any entries from either file",
        "merged mailing list should have no duplicates, keep one entry for each address from either file",
      ]
  unrelated: ["remove the duplicate import at the top of the file"]
reply.instant_yet_complete:
  when: (return|respond|reply|answer)s? (\w+ )?(immediately|right away|instantly|at once|straight away)|fire and forget|without waiting|(dont|not|never) wait + (response|reply) (\w+ ){0,3}(includes?|contains?|has|have|with) the (\w+ )?(results?|outcome|output|url|total|score|report)|(return|respond with|tell \w+|give \w+)s? (the (final|finished|generated) \w+|whether it (worked|succeeded|went through))
  speaks: poll*|job id|webhooks?|callback|websockets?|sse|stream*|later|afterwards|status (endpoint|url|page)|202|promise|future|cached|previous|when (its|it is) (done|ready)
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The result doesn't exist until the work is done, so should the {call|endpoint|function|request|command} wait for it or return first?
  readings:
    Return first, result later: The call returns at once with a way to get the result later.
    Wait for the result: The call returns only when the result is ready.
  pairs:
    - [
        "the render endpoint should respond immediately and the response must include the final url of the video",
        "the render endpoint should respond immediately with a job id, clients poll for the final url of the video",
      ]
    - [
        "Make sendInvoice fire and forget. It should return whether it succeeded so the page can say so.",
        "Make sendInvoice fire and forget. The page can learn about failures afterwards from the invoice's status.",
      ]
    - [
        "start the scan and don't wait for it, the command needs to return the finished report to the caller",
        "start the scan and block until it ends, the command needs to return the finished report to the caller",
      ]
  unrelated: ["return immediately if the list is empty"]
usage.unlimited_yet_capped:
  when: unlimited|no (\w+ )?(limit|cap|maximum)|any (size|length|number of)|as many .. as (they|you) (want|like) + (cap|capped|limit|limited) (\w+ ){0,3}(at|to) \d+|(max|maximum|at most|no more than|up to) (of )?\d+|(reject|refuse|block)* (\w+ ){0,3}(over|above|past|after) \d+
  speaks: (free|basic|starter|trial|guest|other) (plan|tier|users?|accounts?)|admins?|fair use|soft|warn*|(per|a|each) (second|minute|request|page|file|batch)|at a time|currently|right now|today|theres no|there is no|has no|instead
  type: contradiction
  wrong: 0.45
  cost: medium
  ask: The request says there is no limit and also sets one for the {items|uploads|files|projects|messages|guests}, so which holds?
  readings:
    The stated limit: The stated limit is enforced.
    No limit: There is no limit.
    Only warn past it: Going past the stated limit gives a warning and is still allowed.
  pairs:
    - [
        "pro members get unlimited projects, and stop them creating more once they reach the max of 50",
        "pro members get unlimited projects, and on the free plan stop them at the max of 50",
      ]
    - [
        "The form should accept attachments of any size. Reject anything over 10 MB.",
        "The form should accept attachments of any size. Just warn about anything over 10 MB.",
      ]
    - [
        "hosts can invite as many guests as they like, cap the guest list at 100",
        "hosts can invite as many guests as they like, sent in batches of up to 100 at a time",
      ]
  unrelated: ["change the pricing page to say unlimited projects"]
