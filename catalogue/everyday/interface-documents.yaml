# Documents, folders and tasks: copying, moving, deleting and sharing.
duplicate_action.depth:
  when: (duplicate|clone|copy|make a copy) (\w+ )?(button|action|option|feature|menu)|(let*|allow*|can|able|want*|need*) .. (duplicate|clone) (a|an|the|their) + projects?|boards?|courses?|pages?|forms?|campaigns?|events?|tasks?|cards?|folders?|surveys?|workouts?|trips?
  unless: git|repo*|clipboard|link|url
  speaks: deep|shallow|includ*|exclud*|along with|with (all|its|their|everything)|without|but not|only the|just the|structure|empty|everything (in|under)|leav* out
  type: scope
  wrong: 0.55
  cost: medium
  ask: How much of the {item|project|board|course|page|campaign|event|task|folder} should a duplicate carry over?
  readings:
    Contents, but no activity: A duplicate has the settings and contents, without comments, members or history.
    Only its own settings: A duplicate has the settings and none of the contents.
    Everything: A duplicate has the contents, comments, attachments and members too.
  pairs:
    - [
        "add a duplicate option to the board menu, teams set up the same thing for every client",
        "add a duplicate option to the board menu, copying columns and cards but not comments or members",
      ]
    - [
        "Instructors want to clone a course for the next term. Put it on the course settings page.",
        "Instructors want to clone a course for the next term, with all its lessons, files and enrolments.",
      ]
    - [
        "need a copy button on events, organisers run the same meetup monthly and retype it",
        "need a copy button on events, just the title, venue and description, the guest list starts empty",
      ]
  unrelated: ["the duplicate button on the project card has no tooltip"]
template.later_edits:
  when: templates?|presets?|master (slides?|components?|cop(y|ies))|reusable (blocks?|sections?|snippets?) + (edit*|updat*|chang*|modif*) (a |an |the |their |saved |those )?(\w+ )?(templates?|presets?|master|reusable) + users?|people|admins?|managers?|coach*|teachers?|editors?|let|allow*
  unless: jinja|helm|django|e ?mail|cloudformation|pull request|html|vue|angular
  speaks: propagat*|existing|already|linked|snapshot*|only (\w+ )?(new|future)|(new|future) (\w+ )?only|from then on|everywhere|unaffected|retroactiv*|independent
  type: scope
  wrong: 0.45
  cost: high
  ask: When a {template|preset|block|master} is edited, should the things already made from it change too?
  readings:
    No, only new ones: An edit to a template affects only what is made from it afterwards.
    Yes, update them all: An edit to a template also changes everything that was made from it.
  pairs:
    - [
        "let managers edit a checklist template after creating it, at the moment they have to make another",
        "let managers edit a checklist template, checklists that are already running stay as they were",
      ]
    - [
        "Coaches need to update their workout templates from the app. Each is assigned to dozens of clients.",
        "Coaches need to update their workout templates, and the change should propagate to every assigned client.",
      ]
    - [
        "allow editors to change reusable blocks in the page builder, things like the pricing strip",
        "allow editors to change reusable blocks in the page builder and have it show everywhere they're used",
      ]
  unrelated: ["update the issue template so users are asked for their browser"]
drag.move_or_copy:
  when: drag* + (between|to another|onto another|into another|to a different|from one|onto an?|into an?) (\w+ )?(folders?|playlists?|albums?|collections?|lists?|calendars?|notebooks?|panes?|groups?|projects?)
  unless: kanban
  speaks: mov(e|es|ed|ing)|cop(y|ies|ied|ying)|duplicat*|link*|stays? in|remov* (it |them )?from|(in|to) both|leav*|keep*|transfer*
  type: behavior
  wrong: 0.4
  cost: medium
  ask: Should dragging to another {place|folder|playlist|album|collection|list|calendar|group} move the item, or leave it in the first one too?
  readings:
    Move it: The dragged item leaves the place that it came from.
    Keep it in both: The dragged item is added to the new place and stays in the old one.
  pairs:
    - [
        "let people drag photos onto another album in the sidebar, highlight the album on hover",
        "let people drag photos onto another album in the sidebar, they stay in the original album too",
      ]
    - [
        "Support dragging files between panes in the file manager. It's a two-pane layout in Avalonia.",
        "Support dragging files between panes in the file manager. A drop always moves them, even across drives.",
      ]
    - [
        "i want to drag a contact into a group from the list view, groups are down the left side",
        "i want to drag a contact into a group from the list view, removing it from the previous group",
      ]
  unrelated: ["the ghost image is blurry when you drag between lists on retina screens"]
task.parent_completion:
  when: sub ?tasks?|sub ?items?|child (tasks?|items?|issues?)|nested (tasks?|todos?|checklists?) + complet*|done|check* off|tick*|finish*|clos*
  unless: celery|asyncio|thread*|airflow|gradle|percent*|progress
  speaks: cascad*|independent*|automatic*|auto|block*|(cant|cannot|refus*|until|unless)|(also|too|as well)|(complet*|clos*|tick*|check*|mark*) (off )?(all|every|its)|stays? open|leav*|untouched|warn*
  type: behavior
  wrong: 0.55
  cost: medium
  ask: What should happen when a parent {task|todo|issue|item} is marked done while its subtasks are still open?
  readings:
    Leave them open: Completing a parent leaves its subtasks as they are.
    Complete them too: Completing a parent completes all of its subtasks.
    Refuse until they're done: A parent cannot be completed while a subtask is open.
  pairs:
    - [
        "add subtasks to the todo app, indented under the parent, each with its own done checkbox",
        "add subtasks to the todo app with a done checkbox, ticking the parent ticks all of them",
      ]
    - [
        "Issues can have child issues now, so update the Close button on the detail page to deal with that.",
        "Issues can have child issues now, so the Close button should refuse while any of them is open.",
      ]
    - [
        "let people check off nested todos from the home screen widget, parents and children are both listed",
        "let people check off nested todos from the home screen widget, parents and children are independent",
      ]
  unrelated: ["show completed subtasks with a strikethrough"]
progress.basis:
  when: progress (bar|ring|indicator|percent*|circle)|percent* (complete*|done)|completion (percent*|rate|bar) + projects?|courses?|goals?|milestones?|sprints?|epics?|modules?|lessons?
  unless: upload*|download*|tqdm|cli|terminal|loading
  speaks: weight*|equal*|count*|number of|out of|divided|by (hours|points|duration|estimates?|minutes|length)|story points|(hours|points|minutes) (done|watched|completed|finished)|manual*
  type: terminology
  wrong: 0.4
  cost: medium
  ask: Should {project|course|goal|milestone|sprint|epic} progress count finished items equally, or weigh them by size?
  readings:
    Count them equally: Progress is the number of finished items over the number of all items.
    Weigh them by size: Progress weighs each item by its estimate or length.
  pairs:
    - [
        "show a progress bar on each project card, tasks have a status and an estimate in hours",
        "show a progress bar on each project card, weighted by each task's estimate in hours",
      ]
    - [
        "Add percent complete to the course page. Lessons run anywhere from two minutes to over an hour.",
        "Add percent complete to the course page, simply lessons finished out of all the lessons.",
      ]
    - [
        "epics need a little progress ring in the roadmap view, green when it gets to the end",
        "epics need a little progress ring in the roadmap view, based on story points closed",
      ]
  unrelated: ["make the progress bar on the course page a bit thinner"]
share_link.live_or_frozen:
  when: shar* (\w+ ){0,3}(links?|urls?)|permalinks?|publish* .. (link|url)|public (link|url) + conversations?|chats?|charts?|reports?|quotes?|playground|snippets?|results|builds?|configur*|dashboards? + anyone|public*|outside|clients?|external*|no login
  speaks: snapshot*|frozen|freez*|live|latest|up to date|(at|of) (the|that) (time|moment)|as it (was|is)|later (edits|changes|messages)|always (show*|reflect*)|immutable|a copy
  type: behavior
  wrong: 0.45
  cost: high
  ask: Should the link show the {content|conversation|chart|report|quote|dashboard|snippet} as it was when shared, or follow later changes?
  readings:
    Follow later changes: A shared link always shows the current content.
    As it was: A shared link shows the content as it was at the moment of sharing.
  pairs:
    - [
        "let people share a conversation with a public link, read only, from the three dot menu",
        "let people share a conversation with a public link, later messages must not show up in it",
      ]
    - [
        "Account managers need a share URL for the campaign report that clients can open without signing in.",
        "Account managers need a share URL for the campaign report that always shows clients the latest numbers.",
      ]
    - [
        "add permalinks to the playground so anyone can see your snippet, short ids please",
        "add permalinks to the playground so anyone can see your snippet, frozen when the link is made",
      ]
  unrelated: ["the public link page for reports is missing the favicon"]
