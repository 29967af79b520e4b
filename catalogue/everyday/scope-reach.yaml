# How many places and people a change reaches.
fix.other_places:
  when: fix|correct|change|patch|replace|escape|handle + (same|similar) (\w+ )?(bug|problem|issue|pattern|mistake|code|thing|logic) (\w+ ){0,4}(elsewhere|other|others|several|many|everywhere|all over)|copy ?pasted|copied (in|into|to|across|around)|(noticed|spotted|saw|found) it (on|in) .. but|(probably|might be|may be|likely) (elsewhere|in other)
  speaks: only|just (this|that|the|here)|(fix|change|do|patch|correct|replace) (them all|all|it everywhere|every|each|those too)|too|as well|leave|can wait|later|list (the|them)|for now|shared (helper|function)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the fix cover only this {place|page|endpoint|file|report|form}, or everywhere the same thing occurs?
  readings:
    Only this place: Only the named place is fixed, and the others are listed.
    Everywhere: Every place with the same problem is fixed.
  pairs:
    - [
        "fix the timezone shift on the invoices page, that date code was copy-pasted into a lot of screens",
        "fix the timezone shift on the invoices page only, the copy-pasted date code on other screens can wait",
      ]
    - [
        "Escape the search term in the orders query. The same pattern is probably in other repositories' classes.",
        "Escape the search term in the orders query. The same pattern is in other classes, so fix them all.",
      ]
    - [
        "correct the rounding in the quote pdf, i think the same mistake is in several exports",
        "correct the rounding in the quote pdf, the same mistake is in several exports so do those too",
      ]
  unrelated: ["I copy-pasted the error below, what does it mean?"]
shared_component.reach:
  when: (change|make|increase|reduce|restyle|tweak|set|give|shrink|enlarge) + (shared|common|global|base|reusable) (\w+ )?(component|button|style|styles|class|template|layout|helper|header|partial|theme)|(component|template|helper|partial|class|it|its) (is )?(also )?(used|shared|reused) (by|in|on|across) (\w+ ){0,2}(other|many|several|every|all|\d+|lots) + (on|in|for) the (\w+ ){1,2}(page|screen|form|view|email|report|dialog)
  speaks: only|just|everywhere|globally|variant|override|prop|option|all (of them|pages|screens)|others? (\w+ )?(stay|keep|unchanged)|leave|too|as well
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the change apply only here, or everywhere the shared {code|component|template|style|helper|layout} is used?
  readings:
    Only here: The change applies only in the named place.
    Everywhere: The shared code changes for everything that uses it.
  pairs:
    - [
        "make the button green on the checkout page, it's the shared Button component from our ui folder",
        "make the button green on the checkout page with a new variant of the shared Button component",
      ]
    - [
        "Change the date style in the receipt email. The helper is used by several other templates.",
        "Change the date style in the receipt email and everywhere else. The helper is used by several other templates.",
      ]
    - [
        "reduce the row height on the stock screen, it comes from the common table styles",
        "reduce the row height on the stock screen only, leave the common table styles alone",
      ]
  unrelated: ["move the shared Button component into its own package"]
rollout.audience:
  when: (roll out|launch|release|ship|turn on|enable|switch (\w+ )?(over )?to|go live with) (the |our )new (\w+ ){0,2}(checkout|editor|design|dashboard|flow|ui|onboarding|search|pricing|algorithm|homepage|layout|engine|feature) + users|customers|traffic|accounts|tenants|visitors|merchants|people
  speaks: everyone|everybody|all (users|customers|traffic|accounts|tenants)|\d+ percent|percent*|gradual*|canary|flag|beta|opt in|internal|staff|pilot|first|only|at once|a b|cohort
  type: scope
  wrong: 0.4
  cost: high
  ask: Should all {users|customers|accounts|tenants|visitors|merchants} get it at once, or a small group first?
  readings:
    Everyone at once: Everyone gets it at once.
    A small group first: A small group gets it first, behind a flag.
    Whoever opts in: People get it when they choose to switch.
  pairs:
    - [
        "roll out the new checkout this week, we have about 60k customers and QA signed it off yesterday",
        "roll out the new checkout to 5 percent of customers this week, QA signed it off yesterday",
      ]
    - [
        "Time to switch over to the new search engine. Merchants depend on it heavily during the day.",
        "Time to switch over to the new search engine for everyone at once. Merchants have been warned.",
      ]
    - [
        "enable the new editor, it's finished and our users have been asking about it for months",
        "enable the new editor as an opt-in, our users have been asking about it for months",
      ]
  unrelated: ["write the announcement telling users about the new dashboard"]
redesign.depth:
  when: (redesign|revamp|overhaul|moderni(s|z)e|refresh|rework) (the |our |my |this )(whole |entire )?(\w+ )?(site|website|home ?page|landing page|dashboard|app|ui|interface|portal) + dated|outdated|old|ugly|tired|modern|stale|clunky|looks?|feels?
  unless: refresh (the |our |my |this )(\w+ )?(dashboard|ui|app) (every|when|after|on)
  speaks: colou?rs?|fonts?|typography|spacing|(css|styles?|styling|visuals?) only|keep*|same (layout|structure|content)|layout|navigation|structure|from scratch|figma|mockup|screenshot|attached|like (the|this)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the {site|page|dashboard|app|portal} only get a new look, or a new layout and navigation too?
  readings:
    Only a new look: Colours, type and spacing change, and the layout stays.
    New layout too: The layout and navigation change along with the look.
  pairs:
    - [
        "redesign our website, it looks like it was made in 2009 and the owner is embarrassed by it",
        "redesign our website with fresh colours and fonts, it looks dated but every page stays where it is",
      ]
    - [
        "Can you modernize the supplier portal? People say it feels clunky next to our competitor's.",
        "Can you modernize the supplier portal? It feels clunky, so rethink the navigation and layout from scratch.",
      ]
    - [
        "revamp the dashboard, it's ugly and we're showing it at a conference next month",
        "revamp the dashboard, it's ugly, but keep the widgets where they are since people know them",
      ]
  unrelated: ["refresh the dashboard every 30 seconds so it never looks stale"]
rule.exemptions:
  when: (block|prevent|stop|forbid|disallow) (\w+ ){0,2}(edit*|delet*|chang*|booking*|cancel*|submi*|access*|log ?ins?)|(lock|freeze) (the )?(\w+ )?(records?|timesheets?|orders?|invoices?|grades|entries|periods?)|(nobody|no one) (can|should|may) + after|once|outside|during|past + admins?|managers?|supervisors?|support|staff|owners?
  speaks: except|exempt*|overrid*|bypass*|unlock*|(even|including|not even) (for )?(\w+ )?(admins?|managers?|supervisors?|support|staff|owners?)|(admins?|managers?|supervisors?|support|staff|owners?) (can|may|still|too|included|as well)|no exceptions|everyone
  type: scope
  wrong: 0.45
  cost: medium
  ask: Does the restriction also bind {admins|managers|supervisors|staff|owners}, or can they override it?
  readings:
    It binds everyone: The restriction applies to everyone.
    They can override it: Privileged people can override the restriction.
  pairs:
    - [
        "lock timesheets once payroll has run, employees and managers use the same edit screen",
        "lock timesheets once payroll has run, managers can still correct them with a reason",
      ]
    - [
        "Prevent cancellations after the kitchen accepts an order. Customers and support go through one endpoint.",
        "Prevent cancellations after the kitchen accepts an order, even for support. They go through one endpoint.",
      ]
    - [
        "block logins outside opening hours on the till app, the roles are cashier, supervisor and owner",
        "block logins outside opening hours on the till app for cashiers and supervisors, the owner is exempt",
      ]
  unrelated: ["admins see a blank page after login, find out why"]
audit.coverage:
  when: (add|build|implement|need|want|keep|set up) (an? |some )?(audit (log|logging|trail)|activity log|access history)(?= to| for| on| in| so| before| because| ;|$)
  speaks: reads?|views?|viewed|look*|opens?|opened|writes?|changes?|changed|edits?|edited|updates?|delet*|creat*|log ?ins?|exports?|every (action|request)|admin actions|who did|only
  type: scope
  wrong: 0.4
  cost: high
  ask: Should the {log|trail|history} record only changes, or also who looked at the {data|records|files|documents}?
  readings:
    Only changes: The log records who created, changed or deleted something.
    Views as well: The log also records who viewed or exported something.
  pairs:
    - [
        "add an audit log to the patient records service, the regulator visits in November",
        "add an audit log to the patient records service covering each view as well as each edit",
      ]
    - [
        "We need an audit trail for the HR documents. A big customer put it in their contract.",
        "We need an audit trail for the HR documents, only uploads, edits and deletions with who and when.",
      ]
    - [
        "keep an activity log for the admin area, there are nine of us with access these days",
        "keep an activity log for the admin area of who changed what, there are nine of us these days",
      ]
  unrelated: ["the audit log page sorts the wrong way round"]
replacement.old_version:
  when: (add|build|write|create|implement|introduce) (an? )?(new|second|v2|better|faster) (\w+ ){0,2}(endpoint|importer|exporter|parser|page|screen|flow|editor|algorithm|report|command|login|provider|gateway) + the (old|current|existing|legacy|present) (one|version|\w+) (is|was|has|takes|keeps|cant|doesnt)
  speaks: replac*|instead|remov*|delet*|retir*|drop*|alongside|side by side|next to|in addition|both|keep|stays?|flag|toggle|fall* back|fallback|deprecat*|redirect*|switch*
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the new {version|endpoint|importer|page|flow|editor|report|provider} replace the old one, or run beside it?
  readings:
    Replace it: The new one replaces the old one, which is removed.
    Keep both for now: The new one runs beside the old one, which keeps working.
  pairs:
    - [
        "write a new streaming importer, the old one takes four hours and three teams run it",
        "write a new streaming importer and delete the previous code, the old one takes four hours",
      ]
    - [
        "Build a new booking flow with three short steps. The current one is a single enormous form.",
        "Build a new booking flow with three short steps, behind a flag. The current one is a single enormous form.",
      ]
    - [
        "add a faster search endpoint on top of the index, the existing one is timing out for big accounts",
        "add a faster search endpoint alongside it, the existing one is timing out but partners still call it",
      ]
  unrelated: ["the old importer is in tools/, what does it depend on?"]
change.nested_items:
  when: (archiv|hid|disabl|deactivat|lock|unpublish|mut|paus|clos|complet)* (an?|the) (parent |whole )?(folder|category|project|task|group|department|section|epic|channel|collection) + sub ?(folders?|categor*|projects?|tasks?|groups?|departments?|sections?|pages?)|nested|child*|tree|hierarch*
  speaks: cascad*|recursiv*|inherit*|too|as well|along with|and (all )?(its|their|everything)|everything (in|under|below)|only|just|itself|stays?|remain*|unaffected|leave|refus*|block*|until
  type: scope
  wrong: 0.45
  cost: medium
  ask: Does this also apply to everything nested under the {item|folder|category|project|task|group|department}?
  readings:
    Yes, everything under it: The action also applies to everything nested under the item.
    No, only the item: The action applies only to the item itself.
  pairs:
    - [
        "let editors hide a category from the storefront, our categories are nested three levels deep",
        "let editors hide a category from the storefront along with all the nested ones below it",
      ]
    - [
        "Add a checkbox to complete a task from the list view. Tasks can have subtasks.",
        "Add a checkbox to complete a task from the list view. Its subtasks stay open until they're ticked.",
      ]
    - [
        "admins need to be able to lock a folder, the document tree goes pretty deep for some clients",
        "admins need to be able to lock a folder, recursively, the document tree goes pretty deep",
      ]
  unrelated: ["indent the subtasks a little more in the tree view"]
