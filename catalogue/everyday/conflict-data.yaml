# Two wishes about stored data that cannot both hold.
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
  when: (make|is|be|as|now) (\w+ ){0,4}(required|mandatory|compulsory|not null)|(cant|cannot|shouldnt|must not|not be able to|dont let .. ) ?(submit|continue|proceed|finish|save) .. (without|until|unless)|(block*|disabl*) .. (until|without|unless) + (can|may|able to|let \w+|allow \w+ to) (still )?(skip (it|that|this)|leave (it|that|this) (blank|empty|out))|(it|that) (should be|stays?|remains?) optional|(fine|ok|okay) (to leave|if its|if it is) (blank|empty)|(fields?|steps?|questions?) (\w+ ){0,2}(optional|skippable|can be skipped)|(an?|the) optional (\w+ )?(field|step|question)
  speaks: only (for|when|if|on|at)|(required|mandatory) (when|if|before)|except|drafts?|default*|placeholder|falls? back|(?<!(disabled|blocked|submit|continue|proceed|finish|save) (\w+ ){0,4})(until|unless)|only (required|mandatory|needed|when|if)|required (only )?(when|if|for)|at least one|either|one of|remind*|later|drop the optional|not optional
  type: contradiction
  wrong: 0.5
  cost: medium
  ask: The {field|phone number|address|email|date|reason|step|question} is described as both required and skippable, so which is it?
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
    - [
        "make the phone field optional on signup, and keep the submit button disabled until they've entered a phone number",
        "make the phone field optional on signup, submit is disabled until there's either a phone or an email",
      ]
    - [
        "The ID photo step should be skippable. Applicants cannot continue without uploading the ID photo.",
        "The ID photo step should be skippable for now, but applicants cannot finish without uploading it later.",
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
