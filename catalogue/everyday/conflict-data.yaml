# Two wishes about data or processing that cannot both hold.
access.read_only_yet_writes:
  when: read ?only|(never|not|doesnt|cant) writes? (to|anything)|no write access + (and|but|also|then) (it |they |should |must |can |also |have it |let them ){0,3}(updates?|marks?|saves?|edits?|inserts?|deletes?|corrects?|flags?|write back|writes back) (the|each|any|their|them|a|an|every)
  unless: readme|docs|changelog|tests?|tooltip|(field|input|property|prop)s? read ?only|read ?only (field|input|property|prop)s?
  speaks: except|apart from|other than|separate*|(another|second|different|own|local) (\w+ )?(connection|user|role|table|database|file|account)|primary|admins? (can|may)|unless|until|toggle
  type: contradiction
  wrong: 0.5
  cost: high
  ask: The {access|connection|role|account|tool|view|user} is meant to be read-only but also has to change data, so which holds?
  readings:
    Allow that one write: Access stays read-only except for the one change that the request names.
    Stay read-only: Nothing is written, and the change is left out or only reported.
  pairs:
    - [
        "the audit script must be read-only against prod and mark each checked row as verified",
        "the audit script must be read-only against prod and mark each checked row in a local SQLite file",
      ]
    - [
        "Give contractors a read-only role in the tracker, and let them update the status of their tickets.",
        "Give contractors a read-only role in the tracker, except that they can update the status of their tickets.",
      ]
    - [
        "Connect the report tool with the readonly user. It should list orphaned orders and then delete them.",
        "Connect the report tool with the readonly user. It should list orphaned orders, I'll get rid of them myself.",
      ]
  unrelated: ["make the email field read only and update the tooltip"]
deletion.permanent_yet_undoable:
  when: (permanent*|irreversibl*|hard) (delet*|remov*|eras*|wip*)|(delet*|remov*|eras*|wip*) .. (permanently|for good|forever|irreversibly|with no trace) + (can|able to|let \w+|offer|option to|way to|with an?|add an?) (\w+ )?(undo|restore|recover|reactivate|get (it|them) back|bring (it|them) back)
  speaks: (after|for|within|once) (the first )?(\d+|a|an|one|two|five|ten|thirty) ?(\w+ )?$seconds|after (a|one|two) (weeks?|months?)|grace|trash|bin|soft|until|only then|no (undo|way)|(not|never) be able|backups?
  type: contradiction
  wrong: 0.5
  cost: high
  ask: Once {records|accounts|files|messages|projects} are gone for good nothing can restore them, so which matters more?
  readings:
    Restorable for a while: Deleted data can be restored for a limited time and is then removed for good.
    Gone at once: Deleted data is removed at once and cannot be restored.
  pairs:
    - [
        "closing an account should erase everything permanently right away, and support can restore it if they change their mind",
        "closing an account should erase everything permanently after 30 days, and support can restore it until then",
      ]
    - [
        "Hard delete the message row as soon as they click, and give people a way to recover it later.",
        "Hard delete the message row as soon as they click, and warn people that there's no way to recover it.",
      ]
    - [
        "the clear button removes the files for good, no copies kept anywhere. add an undo too please",
        "the clear button removes the files for good once a ten second toast ends. add an undo on that toast",
      ]
  unrelated: ["I permanently deleted a branch by accident, is it in the reflog?"]
responses.anonymous_yet_identified:
  when: anonymous* + survey|feedback|votes?|voting|poll|responses?|reports?|answers|reviews?|submissions?|ballots? + (see|show|know|track|record|list|store|log)s? (\w+ )?(who|which (employee|user|person|member|student))|(with|record|store|save|log|include|attach) (their|the \w+s|each \w+s) (names?|e ?mail|user id|employee id)|follow up with
  speaks: separate*|unlink*|not (linked|what|how)|(only|except) (to |for )?(admins?|hr|moderators?)|to other|from (other|peers|colleagues)|opt* in|optional*|if they (choose|want|agree)|pseudonym*|never (see|know|store)|nobody
  type: contradiction
  wrong: 0.5
  cost: high
  ask: The {responses|votes|reports|reviews|answers} are meant to be anonymous but also tied to people, so who may know the author?
  readings:
    Only admins: The author is stored and is hidden from everyone but admins.
    Nobody: Nothing links a response to its author.
  pairs:
    - [
        "the staff survey has to be fully anonymous, and managers should see who gave a score under 3",
        "the staff survey has to be fully anonymous, nobody can see who gave which score, managers get team averages",
      ]
    - [
        "Add anonymous voting to the board portal. Store their user id with each ballot so we can audit it.",
        "Add voting that is anonymous to other members. Store their user id with each ballot, visible only to admins.",
      ]
    - [
        "students leave anonymous feedback after class and the tutor can follow up with the unhappy ones by email",
        "students leave anonymous feedback after class and the tutor can follow up with those who opt in",
      ]
  unrelated: ["replace the anonymous function in the survey handler with a named one"]
field.required_yet_optional:
  when: (make|is|be|as|now) (\w+ ){0,4}(required|mandatory|compulsory|not null) + (can|may|able to|let \w+|allow \w+ to) (still )?(skip (it|that|this)|leave (it|that|this) (blank|empty|out))|(it|that) (should be|stays?|remains?) optional|(fine|ok|okay) (to leave|if its|if it is) (blank|empty)
  speaks: only (for|when|if|on|at)|(required|mandatory) (when|if|before)|unless|except|drafts?|until|default*|placeholder|falls? back
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The {field|phone number|address|email|date|reason} is described as both required and skippable, so which is it?
  readings:
    Required: The field must be filled in.
    Optional: The field may be left empty.
    Required only later: The field may be empty at first and must be filled in before the final step.
  pairs:
    - [
        "make the phone number required on the signup form, and people who don't have one can leave it blank",
        "make the phone number required only for couriers on the signup form, everyone else can leave it blank",
      ]
    - [
        "The due date should be NOT NULL in the tasks table. Users can skip it when they create a task.",
        "The due date should be NOT NULL in the tasks table. Users can skip it and it defaults to next Friday.",
      ]
    - [
        "cancellation reason is mandatory from now on, but it's ok to leave empty if the agent is in a hurry",
        "cancellation reason is mandatory before closing the case, it's ok to leave empty while it's still open",
      ]
  unrelated: ["put a red asterisk on every field that is required"]
value.unique_yet_shared:
  when: (be|is|are|make \w+|make the \w+|stay) unique|unique (index|constraint)|no two \w+ + (can|may|allow*|let|often) (\w+ ){0,4}(share|reuse|(have|use|with) the same) (an? |one |the same |their |that )?(\w+ )?(e ?mail|address|name|number|code|sku|slug|title|phone|username|one)
  speaks: (unique|uniqueness) (per|within|among|across|on \w+ and|together)|composite|combination|partial|scoped|only (among|for|within)|except|(no|not|never) (\w+ )?(share|reuse)
  type: contradiction
  wrong: 0.5
  cost: high
  ask: The {value|email|name|number|code|SKU|slug} has to be unique yet can be shared, so where must it be unique?
  readings:
    Only within a group: The value is unique within its group, and may repeat across groups.
    Everywhere: The value is unique everywhere and cannot be shared.
    Nowhere: The value may repeat, and something else identifies the record.
  pairs:
    - [
        "patient emails must be unique, and family members can share the same email when they register",
        "patients are unique on email and birth date together, so family members can share the same email",
      ]
    - [
        "Add a unique constraint on sku. Different sellers may use the same SKU, that happens all the time.",
        "Add a composite unique constraint on seller and sku. Different sellers may use the same SKU.",
      ]
    - [
        "project names need to be unique, and let two teams have the same name for a project if they want",
        "project names need to be unique within a team, and two teams can have the same name for one",
      ]
  unrelated: ["give each row a unique key so React stops warning"]
schema.frozen_yet_extended:
  when: (no|without|without any|avoid) (schema changes?|migrations?|(database|db) changes?)|(dont|not|cant|never|without) (chang*|touch*|alter*|modify*) (the )?(schema|database|db|tables?) + (add|adding|store|save|needs?) (an? |the )?(new )?(\w+ ){0,3}(column|table|index)(?! (to|in|on) the (ui|grid|report|csv|page|view|export))
  speaks: existing (\w+ )?(column|field|table)|json*|metadata|comput*|deriv*|virtual|redis|in memory|separate (store|database|file)|except|other than|apart from|beyond|otherwise|already
  type: contradiction
  wrong: 0.5
  cost: high
  ask: A new {column|table|index} is a schema change, so is that one allowed, or must the schema stay as it is?
  readings:
    Allow this one change: The schema gains what the request names, and nothing else in it changes.
    Leave the schema alone: The schema stays as it is, and the need is met some other way.
  pairs:
    - [
        "add a last_seen column to users, but no migrations, the DBA is away until next month",
        "keep last_seen for users in Redis, no migrations, the DBA is away until next month",
      ]
    - [
        "Don't change the schema at all. We need a new tags table so articles can be labelled.",
        "Don't change the schema apart from this. We need a new tags table so articles can be labelled.",
      ]
    - [
        "speed up the lookup by adding an index on postcode, without touching the database please",
        "speed up the lookup by holding the postcodes in memory, without touching the database please",
      ]
  unrelated: ["there were no schema changes in this release, say so in the notes"]
original.kept_yet_overwritten:
  when: in ?place|overwrit* (the|each|them|it) + (keep|leave|preserve)* the (originals?|source|input)( \w+)? (untouched|intact|unchanged|as (is|they are|it is)|alone)|(dont|not|never|without) (modify*|chang*|mutat*|touch*|alter*) the (originals?|source files?|inputs?)|originals? (must|should) (stay|remain|not)
  speaks: back ?ups?|bak|cop(y|ies)|(new|separate|another|output) (folder|director*|file|list|array)|suffix|flag|option|not in ?place|(instead of|rather than|never|dont) (\w+ )?(in ?place|overwrit*)
  type: contradiction
  wrong: 0.45
  cost: high
  ask: Changing the {data|files|images|list|array|records} in place replaces the original, so which do you want?
  readings:
    Write a separate copy: The result is a separate copy, and the original is untouched.
    In place, with a backup: The original is backed up and then changed in place.
    In place, no backup: The original is changed in place, and no copy is kept.
  pairs:
    - [
        "compress all the images in assets/ in place and keep the originals untouched, there are about 900",
        "compress all the images in assets/ in place and keep the originals untouched as .bak files",
      ]
    - [
        "Sort the rows array in place to save memory, but don't mutate the input because the caller reuses it.",
        "Return the rows sorted as a new array, and don't mutate the input because the caller reuses it.",
      ]
    - [
        "the cleaner should overwrite each csv with the fixed version, the originals must stay as they were for audit",
        "the cleaner should overwrite each csv with the fixed version, we don't need the originals for anything",
      ]
  unrelated: ["leave the comments in place when you reformat the file"]
order.kept_yet_sorted:
  when: (keep*|preserv*|maintain*|retain*|stay in|remain in) (the |their |its )?(original|input|same|existing|insertion|upload|file) order|(dont|without|never) (reorder*|chang* the order) + sort* .. (by|alphabetically)|alphabeti*|sorted|shuffl*
  speaks: ties?|tied|equal|stable|within (each|a|the)|same (\w+ )?(score|date|value|priority)|toggle|option*|button|click*|by default|(only|just) (for|in|on) (the )?(display|screen|view)|separate*|cop(y|ies)|(dont|not|no) sort*
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The {items|rows|lines|entries|results|tracks|names} can't be both reordered and left in their original order, so which is it?
  readings:
    Sort, ties keep their order: The items are sorted, and equal ones keep their original order.
    Keep the original order: The items stay in their original order.
  pairs:
    - [
        "write out the guest names sorted alphabetically and keep the original order from the signup sheet",
        "write out the guest names sorted by table, and keep the original order within each table",
      ]
    - [
        "Merge the two playlists, preserving the existing order, and sort the tracks by artist.",
        "Merge the two playlists, preserving the existing order, with the second one's tracks at the end.",
      ]
    - [
        "sort the log lines by severity without changing the order they came in, it's for the incident report",
        "sort the log lines by severity, ties keep the original order, it's for the incident report",
      ]
  unrelated: ["keep the same order of arguments when you extract the helper"]
output.random_yet_repeatable:
  when: (different|new|fresh|changes?) (\w+ ){0,3}(every|each) (time|run|load|visit|call)|truly random|(no|without an?|dont use an?) (fixed )?seed + reproducibl*|repeatable|deterministic*|(same|identical) (\w+ ){0,2}(every|each|across|between) (time|runs?|loads?)
  speaks: (log|print|record|sav|stor|show|pass|accept|report)* (the |its |an? )?(\w+ )?seed|seed (flag|option|argument|parameter)|seeded (by|from|with)|per (user|day|student|session)|in tests|only in|given
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: Should the {result|order|sample|data|split|level} differ on each run or come out the same?
  readings:
    Differ, with a recorded seed: Each run differs, and its seed is recorded so that it can be repeated.
    Always the same: Every run gives the same result.
  pairs:
    - [
        "the generator should give different test data every run and its output must be reproducible in CI",
        "the generator should give different test data every run and print the seed so a failure is reproducible",
      ]
    - [
        "Draw a truly random audit sample, and make sure we get the same rows each time it's rerun.",
        "Draw the audit sample with seed 11, and make sure we get the same rows each time it's rerun.",
      ]
    - [
        "i want a new dungeon layout each time you play, fully deterministic too so the tests don't flake",
        "i want a new dungeon layout each time you play, deterministic only in tests where we fix it",
      ]
  unrelated: ["make the Docker build reproducible"]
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
