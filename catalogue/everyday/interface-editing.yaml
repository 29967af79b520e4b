# Editors: undo, autosave, versions and stored content.
undo.step_size:
  when: (add|implement|build|need*|want*|support|wire up|hook up) .. (undo|ctrl z|cmd z)|undo (and )?redo|undo (stack|history|support) + editor|canvas|draw*|typ*|drag*|sliders?|design*|diagram*|paint*|builder
  unless: git|commit|migration|toast|snackbar
  speaks: (per|each|every|whole|entire|one|single) (\w+ )?(strokes?|keystrokes?|characters?|words?|gestures?|drags?|actions?|steps?|changes?)|coalesc*|group*|batch*|mouse ?up|pointer ?up|on release|paus*
  type: units
  wrong: 0.4
  cost: medium
  ask: How much should one undo take back in the {editor|canvas|builder|app}?
  readings:
    Each small change: Every change of state is its own undo step.
    A whole gesture: A whole drag, stroke or burst of typing is one undo step.
  pairs:
    - [
        "add undo and redo to the floor plan editor, people drag walls around and type room names",
        "add undo and redo to the floor plan editor, a whole drag counts once, recorded on pointer up",
      ]
    - [
        "Implement Ctrl+Z for the pixel art canvas. The state lives in a Zustand store.",
        "Implement Ctrl+Z for the pixel art canvas, taking back one stroke at a time.",
      ]
    - [
        "we need undo in the synth patch editor, it's mostly knobs and sliders, juce 7",
        "we need undo in the synth patch editor, every value change is its own entry, juce 7",
      ]
  unrelated: ["swap the undo and redo icons in the editor toolbar, they're backwards"]
undo.collaborators:
  when: undo*|ctrl z|cmd z + collaborat*|multi ?player|multi ?user|shared|real ?time|yjs|liveblocks|(several|multiple|other) (people|users)|same time
  unless: git|commit|migration
  speaks: (their|my|your|his|her|users?) own|own (changes|edits|actions)|per (user|person|client)|local (changes|edits|only|undo)|global*|anyones?|whoever|(shared|single|one) (\w+ )?(stack|history)|everyones
  type: scope
  wrong: 0.45
  cost: high
  ask: In a shared {document|board|whiteboard|canvas|sheet}, should undo take back the person's own last change or the last change by anyone?
  readings:
    Their own change: Undo takes back only changes made by the person who presses it.
    Anyone's last change: Undo takes back the latest change, whoever made it.
  pairs:
    - [
        "add undo to the shared whiteboard, there's usually five or six people on it during a retro",
        "add undo to the shared whiteboard, each person can only take back their own edits",
      ]
    - [
        "Ctrl+Z does nothing in the realtime seating planner. Please wire it up, we sync over websockets.",
        "Wire up Ctrl+Z in the realtime seating planner with a single history, reverting the last move whoever made it.",
      ]
    - [
        "our collaborative script editor needs undo/redo before the beta, it's on yjs and codemirror",
        "our collaborative script editor needs undo/redo tracked per user, it's on yjs and codemirror",
      ]
  unrelated: ["move the undo icon into the shared components folder"]
undo.action_timing:
  when: undo + toast|snack ?bar|banner|few seconds|\d+ ?(s|seconds?)|undo (button|link|option) + delet*|remov*|archiv*|send*|sent|swip*|cancel*
  unless: git|commit|migration
  speaks: delay*|defer*|(wait*|hold*|held) .. (until|for|before)|only (after|once|when)|until the|immediate*|right away|straight away|soft delet*|restor*|re ?creat*|deleted at|expires?
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should the action wait until the undo {offer|toast|snackbar|banner} is gone, or happen at once and be reversed on undo?
  readings:
    Wait, then do it: The action is carried out only after the chance to undo has passed.
    Do it, then reverse: The action is carried out at once, and undo reverses it.
  pairs:
    - [
        "show an undo toast after deleting an expense instead of the confirm dialog, we use sonner",
        "show an undo toast after deleting an expense, and only call the api once the toast expires",
      ]
    - [
        "Swiping a thread should archive it with an Undo snackbar at the bottom, Material 3 style.",
        "Swiping a thread should archive it on the server immediately, with an Undo snackbar that restores it.",
      ]
    - [
        "give admins 10 seconds to undo removing someone from a team, misclicks happen a lot",
        "give admins 10 seconds to undo removing someone from a team, defer the removal for that long",
      ]
  unrelated: ["the undo toast after a delete covers the tab bar, move it up a bit"]
autosave.target:
  when: auto ?sav*|sav* (\w+ )?automatically|sav* as (you|they|people|users) type + editor|posts?|articles?|pages?|documents?|listings?|files?|form|cms|profile
  unless: game|checkpoint|level|vs ?code|never touch*
  speaks: drafts?|recovery|separate*|local ?storage|indexed ?db|(straight|directly) (to|into)|in place|overwrit*|(real|actual|same|original) (file|record|row)|goes live|revisions?|(swap|temp*|backup) (file|copy)|until .. publish*
  type: target
  wrong: 0.5
  cost: high
  ask: Should autosave write to the real {document|post|article|page|listing|file|profile} or to a separate draft?
  readings:
    The real one: Autosave writes each change to the real document, where others see it.
    A separate draft: Autosave writes to a draft, and the real document changes only on an explicit save.
  pairs:
    - [
        "add autosave to the article editor every few seconds, writers also use it to fix published pieces",
        "add autosave to the article editor, into a draft revision so readers see nothing until they publish",
      ]
    - [
        "The diagram app should save automatically. Right now an open file is only written on Ctrl+S.",
        "The diagram app should save automatically, straight to the open file, so Ctrl+S is no longer needed.",
      ]
    - [
        "autosave the listing form pls, sellers get timed out while editing and they're furious",
        "autosave the listing form to localStorage pls, sellers get timed out and need it back afterwards",
      ]
  unrelated: ["change the autosave indicator text in the editor from Saved to All changes saved"]
autosave.discard_conflict:
  when: auto ?sav*|sav* (\w+ ){0,2}(automatically|instantly|immediately)|sav* (on )?every (change|edit|keystroke) + cancel|discard*|(until|unless) .. (save|saves)|without saving|(nothing|never) .. (saved|written|stored)
  speaks: drafts?|recovery|separate*|snapshot*|roll* back|revert*|restor*|(remove|drop|no) the cancel|(temp*|backup|working) (file|copy)|local ?storage
  type: contradiction
  wrong: 0.5
  cost: high
  ask: Autosave stores every edit, yet edits should also wait for Save or be cancellable, so which should give?
  readings:
    Autosave to a draft: Autosave writes a separate draft, and only Save changes the real data.
    Cancel rolls back: Autosave changes the real data, and Cancel puts back the earlier state.
    Autosave alone: Autosave changes the real data, and there is no Save or Cancel.
  pairs:
    - [
        "autosave each field of the patient record as it changes, and cancel should mean nothing was ever changed",
        "autosave each field of the patient record into a draft, and cancel just throws that draft away",
      ]
    - [
        "The theme editor should save every change to the live site, but nothing goes out until they click Save.",
        "The theme editor should save every change to a working copy, and nothing goes out until they click Save.",
      ]
    - [
        "make the project file autosave constantly, also keep the close without saving option working like today",
        "make the project file autosave constantly, close without saving reverts it to how it was when opened",
      ]
  unrelated: ["write help text that explains the autosave label and the cancel link"]
editor.external_change:
  when: (chang*|modif*|edit*|updat*) (\w+ ){0,2}(on disk|externally|outside (of )?the (app|editor)|by another (program|app|process)|in another (tab|window|program|app))|external (changes?|edits?|modifications?) + editor|open|viewer|app
  speaks: unsaved|dirty|prompt*|ask*|merg*|overwrit*|discard*|banner|wins?|keep*|read only|always reload*
  type: ordering_atomicity
  wrong: 0.45
  cost: high
  ask: If the {file|document|note} changes elsewhere while it has unsaved edits here, which version should win?
  readings:
    Ask the person: The person chooses between their unsaved edits and the outside change.
    The outside change: The outside change is loaded, and the unsaved edits are lost.
    The unsaved edits: The unsaved edits stay, and saving them overwrites the outside change.
  pairs:
    - [
        "reload the open file when it changes on disk, people run formatters from the terminal. tauri editor",
        "reload the open file when it changes on disk, but prompt first if the buffer is dirty. tauri editor",
      ]
    - [
        "Pick up external edits to notes while the app is running, since the folder is in Dropbox.",
        "Pick up external edits to notes while the app is running. The version on disk always wins.",
      ]
    - [
        "the editor should notice when the same doc gets modified in another tab, BroadcastChannel is fine",
        "the editor should notice when the doc gets modified in another tab, but keep anything unsaved in this one",
      ]
  unrelated: ["which library does the editor use to watch for changes on disk?"]
version.restore_effect:
  when: (restor*|revert*|roll* back|go back) .. (versions?|revisions?|snapshots?) + history|documents?|pages?|notes?|wiki|editor|designs?|articles?
  unless: git|npm|package|deploy*|helm|database|library|migration
  speaks: (as|creat*|mak*|add*|becom*) (a |the )?(new|newest|latest|copy)|(later|newer) (ones|versions|revisions)|discard*|truncat*|on top|history (stays|is kept|intact)|separate|nothing .. lost
  type: behavior
  wrong: 0.35
  cost: high
  ask: When an old {version|revision|snapshot} is restored, what happens to the ones made after it?
  readings:
    They stay in history: Restoring adds a new version with the old content and keeps all later versions.
    They are discarded: Restoring removes every version made after the restored one.
    Restore as a copy: Restoring makes a separate copy and leaves the current document as it is.
  pairs:
    - [
        "add a restore this version button to the wiki history sidebar, the diff view is already there",
        "add a restore this version button to the wiki history sidebar, saved as a new revision on top",
      ]
    - [
        "Let designers revert to an earlier snapshot of a design from the timeline panel on the right.",
        "Let designers revert to an earlier snapshot of a design, which deletes the later ones for good.",
      ]
    - [
        "users want to go back to a previous version of a note, we already store one per save",
        "users want to go back to a previous version of a note, open it as a copy beside the current one",
      ]
  unrelated: ["revert the version number on the about page, I bumped it by mistake"]
find_replace.extent:
  when: (find|search) (and )?replace|replace all + add|build|implement|need*|want*|feature|dialog|panel|button + editor|app|workbook*|spreadsheet*|notes|chapters|tabs|sheets|slides|documents
  unless: sed|codebase|repo|script|vs ?code
  speaks: (current|open|active|this|one) (\w+ )?(file|document|note|tab|sheet|chapter|slide|page)|(all|every|across) (the )?(open )?(files?|documents?|notes?|tabs?|sheets?|chapters?|slides?|pages?)|(whole|entire) \w+|selection|scope|project wide
  type: scope
  wrong: 0.35
  cost: medium
  ask: Should replace work on the open {document|note|chapter|sheet|slide|file} only, or across all of them?
  readings:
    Only the open one: Find and replace works on the open document only.
    Across all of them: Find and replace works across every document in the project.
  pairs:
    - [
        "add find and replace to the novel writing app, authors rename characters and books have 30 odd chapters",
        "add find and replace to the novel writing app, across all chapters since authors rename characters",
      ]
    - [
        "We need a Replace All button in the workbook's search panel, next to the previous and next arrows.",
        "We need a Replace All button in the workbook's search panel, limited to the active sheet.",
      ]
    - [
        "implement search and replace in the subtitle editor, ctrl+h, people have a few tabs going",
        "implement search and replace in the subtitle editor, ctrl+h, current tab and nothing else",
      ]
  unrelated: ["do a find and replace of colour to color in the app's strings, I need it consistent"]
annotation.after_edit:
  when: inline comments?|(comment*|annotat*|notes?) (on|to) (a |the )?(selected |highlighted |specific )?(text|passages?|paragraphs?|sentences?|selection)|highlight* (\w+ ){0,2}(text|passages?) + documents?|docs?|editor|drafts?|contracts?|articles?|essays?|wiki|manuscripts? + let*|allow*|add|need*|want*|build
  unless: syntax|search|docstring|source code|pdf
  speaks: orphan*|outdated|detach*|(text|passage|paragraph|it) (is|gets|was) (deleted|removed|edited|rewritten|changed)|anchor*|pinned to|(that|the) (version|revision)|never (changes|edited)|read only
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should happen to a {comment|note|highlight} when the text that it points at is rewritten or deleted?
  readings:
    It goes too: A comment is removed along with the text that it points at.
    Keep it as outdated: The comment stays, marked as outdated, with the text that it quoted.
    Tie it to versions: The comment stays on the version of the document where it was made.
  pairs:
    - [
        "add inline comments to the contract editor, select some words and a bubble shows in the margin",
        "add inline comments to the contract editor, if the text gets deleted the comment stays, marked outdated",
      ]
    - [
        "Teachers want to leave notes on specific sentences in an essay while the student is still working on it.",
        "Teachers want to leave notes on specific sentences in an essay, tied to the revision that they were reading.",
      ]
    - [
        "let readers highlight passages on wiki pages and see them again on their next visit",
        "let readers highlight passages on wiki pages, a highlight just vanishes once the passage is rewritten",
      ]
  unrelated: ["add a little more margin around inline comments in the editor"]
rich_text.stored_format:
  when: rich text|wysiwyg|tiptap|quill|lexical|slate|prose ?mirror|tinymce|ckeditor|draft js|formatted (text|notes|descriptions?) + stor*|sav*|persist*|column|database|db|add|replac*|swap*|switch*
  unless: toolbar|placeholder|upgrad*|lexical (scope|analysis|order|search)
  speaks: html|markdown|md|json*|deltas?|ast|portable text|rtf|plain text copy
  type: output_format
  wrong: 0.45
  cost: high
  knows: 0.8
  ask: In what format should the {editor|rich text|wysiwyg} content be stored?
  readings:
    HTML: The content is stored as sanitized HTML.
    The editor's JSON: The content is stored as the editor's own JSON document.
    Markdown: The content is stored as Markdown.
  pairs:
    - [
        "replace the job description textarea with a rich text editor, the text also ends up in emails and the ios app",
        "replace the job description textarea with a rich text editor, keep the value as sanitized html for the emails",
      ]
    - [
        "Save the Lexical editor's content to the notes table when they press Done. Prisma on Postgres.",
        "Save the Lexical editor's content to the notes table as its JSON state when they press Done.",
      ]
    - [
        "add a wysiwyg for help articles, support wants bold, lists and links without bugging us",
        "add a wysiwyg for help articles with bold, lists and links, it has to read and write markdown",
      ]
  unrelated: ["add a little more padding inside the quill editor"]
