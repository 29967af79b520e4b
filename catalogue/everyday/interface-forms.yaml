# Forms and settings screens.
form.unsaved_leave:
  when: unsaved|half (filled|finished|written|done)|(los(e|es|ing)|lost) .. (typed|typing|edits|input|answers|changes) + leav*|navigat*|clos*|back|away|switch*|refresh*|reload*
  unless: git|branch|stash|commit|rebase
  speaks: warn*|confirm*|prompt*|ask|asks|are you sure|beforeunload|drafts?|auto ?sav*|restor*|discard*|(local|session) ?storage|save (it|them)|block*
  type: behavior
  wrong: 0.45
  cost: medium
  ask: When someone leaves the {form|editor|page|dialog|modal|screen} with unsaved changes, should they get a warning or have a draft kept?
  readings:
    Warn before leaving: Leaving with unsaved changes asks for confirmation, then discards them.
    Keep a draft: Unsaved changes are kept as a draft and restored on return.
    Save on leaving: Unsaved changes are saved when the person leaves.
  pairs:
    - [
        "people keep losing what they typed when they navigate away from the grant application form, please fix that",
        "people keep losing what they typed when they navigate away from the grant form, keep a draft and restore it",
      ]
    - [
        "Handle unsaved changes when the edit customer modal closes. It's a Radix dialog with react-hook-form inside.",
        "Handle unsaved changes when the edit customer modal closes: show a confirm, and discard them on yes.",
      ]
    - [
        "do something about half written notes when you hit back on the detail screen, flutter app, testers noticed",
        "half written notes on the detail screen should autosave when you hit back, no dialog, flutter app",
      ]
  unrelated: ["how do I get vs code to mark unsaved tabs more clearly when I switch between them?"]
form.hidden_values:
  when: conditional* .. (fields?|questions?|sections?)|(show|hide|reveal|display)* .. (fields?|questions?|inputs?|sections?) .. (when|if|unless|depending|based on)|skip logic
  unless: admins?|roles?|permissions?|mobile|hover|loading
  speaks: clear*|wip*|discard*|(keep*|kept|retain*|preserv*|remember*) .. (values?|answers?|typed|entered)|still (submit*|sen[dt]*|sav*)|(not|never|dont) (be )?(submit*|sen[dt]|sav*)|omit*|payload|unregister*|reset*
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: If a {field|question|section} is filled in and then hidden again, should its value still be submitted?
  readings:
    Yes, keep the value: A value entered in a field that is later hidden is still submitted.
    No, leave it out: A value entered in a field that is later hidden is not submitted.
  pairs:
    - [
        "only show the company and vat fields when the business toggle is on, it's the signup form in formik",
        "only show the company and vat fields when the business toggle is on, and clear them when it goes off",
      ]
    - [
        "Add skip logic to the intake survey so that non-smokers jump past the tobacco questions on page two.",
        "Add skip logic to the intake survey for non-smokers. Answers to skipped questions are omitted from the payload.",
      ]
    - [
        "we need conditional sections in the claim form, the vehicle part is just for car accidents. angular reactive forms",
        "we need conditional sections in the claim form, vehicle part for car accidents, hidden ones still submit whatever was typed",
      ]
  unrelated: ["rename the conditional fields helper in the form utils, the name has a typo"]
wizard.save_point:
  when: wizard|multi ?(step|page) (\w+ )?(form|flow|signup|application|onboarding|survey)|stepper|(form|signup|application|onboarding) .. into .. (steps|screens)|(\d+|three|four|five) step (\w+ )?(form|flow|signup)
  unless: spells?|mana|enemy|rpg|install*|motor|animation|colou?rs?
  speaks: (sav*|submit*|post*|persist*|stor*|creat*) .. (each|every|per|last|final) (step|page|screen)|at the end|(each|every) step (sav*|post*|submit*)|resum*|drafts?|(one|single) (submit|request|post)|in memory|(local|session) ?storage|come back
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should the {form|wizard|application|signup|survey} save after each step, or only when the last one is submitted?
  readings:
    Only at the end: Nothing is stored until the last step is submitted.
    After each step: Each step is stored as it is completed, so the person can resume later.
  pairs:
    - [
        "split the mortgage application into five steps, one giant page scares people off. nextjs app router",
        "split the mortgage application into five steps and save after each step so people can resume tomorrow",
      ]
    - [
        "Build a setup wizard for new clinics: details, opening hours, staff and then billing. We use Vuetify.",
        "Build a setup wizard for new clinics: details, hours, staff, billing. Nothing is created until one request at the end.",
      ]
    - [
        "can you make the listing form a multi-step form, hosts mostly fill it out on their phones",
        "can you make the listing form a multi-step form, with a server side draft updated as hosts go",
      ]
  unrelated: ["the heading on step two of the wizard has a typo, it says adress"]
form.blank_on_edit:
  when: (edit|update|settings|profile) (\w+ ){0,2}(form|page|screen|dialog|modal) + optional|(left|leaves?|leaving|come in|start*) (\w+ )?(blank|empty)|not (required|prefilled)
  speaks: unchanged|(keep*|kept|leav*) .. (old|current|existing|stored|saved)|clear*|eras*|wip*|null*|no change|ignor*|(remov*|delet*) the (\w+ )?value|untouched
  type: edge_cases
  wrong: 0.4
  cost: high
  ask: When a field is left blank on the edit {form|page|screen|dialog}, is the stored value erased or kept?
  readings:
    Erase it: A field submitted blank erases the stored value.
    Keep it: A field submitted blank leaves the stored value as it is.
  pairs:
    - [
        "add an edit form for smtp connections, host, user and password, make all of the fields optional",
        "add an edit form for smtp connections, fields are optional and a blank one keeps the stored value",
      ]
    - [
        "On the update supplier page people should be allowed to leave things blank, right now it nags about every field.",
        "On the update supplier page people may leave things blank, and doing so sets that column to null.",
      ]
    - [
        "wire the profile screen to the api, phone and bio are not required, it's swiftui with a view model",
        "wire the profile screen to the api, phone and bio are not required, an emptied one erases what was there",
      ]
  unrelated: ["put the word optional in grey after the labels on the profile page"]
form.check_strength:
  when: (flag*|catch*|detect*|check* (for|if|whether|that)|spot) + (suspicious|unusual*|implausible|unrealistic|too (high|low|large|big|small)|typos?|looks? (wrong|off|odd)|clash*|overlap*|conflict*|duplicat*) + form|enter*|typ(e|es|ed|ing)|entry screen
  unless: git|merge|lint*|typescript|dataframe|csv
  speaks: warn*|block*|reject*|refus*|prevent*|overrid*|anyway|still (save|submit|allow)|(cant|cannot|dont let) .. (save|submit)|disabl*|errors?|confirm*|hint
  type: behavior
  wrong: 0.5
  cost: medium
  ask: When the check finds a problem, should the {form|screen|page|dialog} block saving or only warn?
  readings:
    Block saving: The form cannot be saved until the problem is corrected.
    Only warn: The form shows a warning and can be saved anyway.
  pairs:
    - [
        "catch unrealistic weights in the vet visit form, someone put a 400kg cat in there last week",
        "catch unrealistic weights in the vet visit form with a yellow warning, they can save anyway",
      ]
    - [
        "The shift form should check for overlaps with that person's other shifts as the manager fills it in.",
        "The shift form should check for overlaps with that person's other shifts and refuse to save if there is one.",
      ]
    - [
        "detect possible duplicates while reps enter a new company, go by website domain, it's in NewCompany.vue",
        "detect duplicates by website domain while reps enter a new company, and disable submit when there's a hit",
      ]
  unrelated: ["check for typos in the help text of the contact form"]
dropdown.free_text:
  when: auto ?complete|type ?ahead|combo ?box|searchable (dropdown|select)|(tags?|chips?) (input|picker|field) + field|input|form|picker|dropdown|select
  unless: shell|bash|zsh|cli|vim|ide|lsp|attribute|search (bar|box)|passwords?
  speaks: free (text|form|solo)|freeform|custom|creat*|(must|has to|have to|only) .. (pick|choose|select|match)|only (from|existing|listed|known)|their own|not (in|on) the list|anything|restrict*|new (ones|values?|tags?)|unlisted
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Can people enter a {value|tag|name|city|skill|category} that is not among the suggestions?
  readings:
    No, only listed values: Only a value from the suggestions is accepted.
    Yes, accept anything: A value that is not among the suggestions is accepted as typed.
    Yes, and add it: A new value is accepted and joins the suggestions.
  pairs:
    - [
        "turn the employer field into an autocomplete, we have about 3000 companies in the table to suggest from",
        "turn the employer field into an autocomplete over our companies table, free text is still accepted",
      ]
    - [
        "Add a tag input to the recipe form with suggestions as you type, Headless UI is installed.",
        "Add a tag input to the recipe form with suggestions. Pressing Enter on an unknown tag creates it.",
      ]
    - [
        "swap the skills box for a typeahead input, the spellings in there are all over the place",
        "swap the skills box for a typeahead input, people have to pick from our curated list",
      ]
  unrelated: ["the autocomplete dropdown renders behind the modal, raise its z-index"]
form.prefill_link:
  when: pre ?fill*|pre ?populat*|auto ?(fill*|populat*) + from (the |their |a |an |its )?(\w+ )?(profile|account|customer|client|contact|record|card)|saved (details|address*|info*)
  unless: browser|chrome|safari|read ?only
  speaks: (writ*|sav*|sync*|flow*|go|goes) (\w+ )?back|(updat*|chang*|touch*|overwrit*) (the|their) (\w+ )?(profile|account|record|contact)|one off|(this|that) (\w+ )?only|only (this|that)|snapshot|a copy|stays? (as|the same|untouched)|checkbox
  type: scope
  wrong: 0.35
  cost: medium
  ask: If someone changes a prefilled value, should the {profile|account|record|contact} it came from change too?
  readings:
    No, only this form: Changing a prefilled value affects this submission only.
    Yes, update the source: Changing a prefilled value also updates the record that it came from.
  pairs:
    - [
        "prefill the event registration from the member's profile, they're tired of typing their address every time",
        "prefill the event registration from their profile, edits there are one-off and never written back",
      ]
    - [
        "Auto-populate the work order with phone and address from the customer record once a customer is picked.",
        "Auto-populate the work order from the customer record, and corrections made there should update the record too.",
      ]
    - [
        "autofill the travel request with their saved details, passport number and so on, blazor form",
        "autofill the travel request with their saved details, any change they make gets saved back for next time",
      ]
  unrelated: ["where is the code that prefills the name from the profile? I can't find it"]
form.edit_after_responses:
  when: (edit*|chang*|modif*|reword*|updat*) .. (questions?|options|survey|quiz|poll|questionnaire) + published|live|launch*|already (answered|voted|responded|running)|(has|have|got) (\w+ )?(responses|votes|answers)|(goes|gone|went|sent) out + survey|quiz|poll|questionnaire|form builder
  speaks: version*|snapshot*|lock*|freez*|(keep*|kept|reset*|wip*|discard*|clear*) .. (responses|answers|votes|results)|(responses|answers|votes) (stay|remain|are kept)|regrad*|in place
  type: edge_cases
  wrong: 0.55
  cost: high
  ask: When a published {form|survey|quiz|poll|questionnaire} is edited, what happens to the answers already given?
  readings:
    Attach to the edit: Earlier answers are kept and shown against the edited questions.
    Stay with old version: An edit makes a new version, and earlier answers stay with the version that they answered.
    Reset them: An edit discards the earlier answers.
  pairs:
    - [
        "let authors edit questions on a survey that's already live, they keep spotting mistakes after launch",
        "let authors edit questions on a live survey, each edit makes a new version with its own results",
      ]
    - [
        "Poll owners want to change the options after it has been published. Add an Edit item to the menu.",
        "Poll owners want to change the options after it has been published. Doing so should reset all the votes.",
      ]
    - [
        "teachers need to modify a quiz once it has gone out to the class, the editor is read only by then",
        "teachers need to modify a quiz once it has gone out, in place, and old attempts get regraded",
      ]
  unrelated: ["update the survey link in the footer, the new one went live today"]
settings.apply_moment:
  when: (add|build|make|create|need*|implement|wire up|hook up) .. (settings|preferences|options) (page|screen|panel|dialog|window|tab|menu)
  unless: link|icon|heading|reset|(to|in|on) the (\w+ )?(settings|preferences|options)
  speaks: (save|apply|ok|cancel|done) button|immediate*|instant*|right away|as soon as|on (change|toggle|save|submit|blur)|auto ?sav*|(press|hit|click|tap)* (save|apply|ok)|live|restart
  type: ordering_atomicity
  wrong: 0.4
  cost: medium
  ask: Should changes on the settings {page|screen|panel|dialog|window|menu} take effect at once, or together on Save?
  readings:
    Together on Save: Changes take effect together when Save is pressed, and can be cancelled before that.
    At once: Each change is stored and takes effect as soon as it is made.
  pairs:
    - [
        "build a notification settings page with a toggle for each of the nine email types, shadcn switches",
        "build a notification settings page with a toggle per email type, each one persists as soon as it's flipped",
      ]
    - [
        "Add a preferences dialog to the Qt app for font size, default folder and the proxy address.",
        "Add a preferences dialog to the Qt app for font size and proxy. Nothing changes until they press Apply.",
      ]
    - [
        "need an options screen for resolution, vsync and volume sliders, godot 4, reachable from the title",
        "need an options screen for resolution, vsync and volume in godot 4, changes kick in immediately",
      ]
  unrelated: ["make the settings page heading the same size as the others"]
reset_button.extent:
  when: (reset|start over|restore defaults?|clear (all|data|everything)) (button|option|link|action|item) + settings|options|preferences|menu|game|app
  unless: password|gpio|firmware|esp32|filters?|zoom|timer|stopwatch
  speaks: only|just (the|that|this)|everything|(all|every) (the )?(settings?|tabs?|data)|progress|save (files?|games?|data)|current (tab|page|section)|untouched|keep*|factory|wip*|fresh install
  type: scope
  wrong: 0.35
  cost: high
  ask: How much should the {reset|start over|clear} button put back?
  readings:
    All settings: The button restores every setting to its default and keeps the person's data.
    Only the current section: The button restores the defaults of the section on screen.
    Settings and saved data: The button restores the defaults and erases saved data and progress.
  pairs:
    - [
        "put a reset button at the bottom of settings in the language app, red text, with a confirmation",
        "put a reset button at the bottom of settings that wipes lessons, streak and preferences like a fresh install",
      ]
    - [
        "The preferences window needs a Reset option. It has tabs for editor, shortcuts and accounts.",
        "The preferences window needs a Reset option that restores the defaults for the current tab alone.",
      ]
    - [
        "players are asking for a reset button in the pause menu, can go under the audio sliders",
        "add a reset button in the pause menu for all settings, leave their save files as they are",
      ]
  unrelated: ["the reset button in the options menu is two pixels off, line it up"]
preference.device_or_account:
  when: remember*|persist*|sav(e|es|ed|ing)|stick* + (their|users?|peoples?|chosen|selected|preferred|last used) (\w+ ){0,2}(preferences?|choices?|layout|theme|columns?|view|filters?|language|sort order)|column (widths?|order|visibility)|dashboard layout
  speaks: (local|session) ?storage|cookies?|browser|devices?|accounts?|server|database|db|backend|profile|url|query (string|params?)|user ?defaults|shared ?pref*|async ?storage|sync*|locally|api|config file
  type: scope
  wrong: 0.4
  cost: medium
  ask: Should the saved {choice|layout|view|theme|language|filter} stay on this device or follow the person's account?
  readings:
    This device only: The choice is stored on the device where it was made.
    Follow the account: The choice is stored with the account and applies on every device.
  pairs:
    - [
        "remember column widths and order in the tickets grid, agents redo them every single morning",
        "remember column widths and order in the tickets grid on the server, agents change desks every morning",
      ]
    - [
        "Persist the dashboard layout after someone drags the widgets around. We're on react-grid-layout.",
        "Persist the dashboard layout in localStorage after someone drags the widgets around. That's enough for now.",
      ]
    - [
        "the app should save the user's chosen view, list or cards, it flips back to list each time",
        "the app should save the user's chosen view, list or cards, so it's the same on all their devices",
      ]
  unrelated: ["I can never remember which file sets the column widths, where is it?"]
form.length_unit:
  when: (limit*|cap|capped|max*|minimum|at least|at most|no (more|longer) than|counter) (\w+ ){0,6}\d+ + essays?|bios?|abstracts?|statements?|cover letters?|summary|answers?|pitch|descriptions? + form|field|box|text ?area|application|counter|editor
  unless: tokens?|column|varchar|rows|px|pixels
  speaks: words?|char*|letters|bytes?|lines|sentences|graphemes?|maxlength
  type: units
  wrong: 0.4
  cost: medium
  ask: Is the limit of {number} in characters or in words?
  readings:
    Characters: The length limit counts characters.
    Words: The length limit counts words.
  pairs:
    - [
        "limit the abstract to 300 on the talk submission form and show how much is left underneath",
        "limit the abstract to 300 words on the talk submission form and show how many are left",
      ]
    - [
        "The personal statement box on the scholarship application needs a maximum of 500, as the committee asked.",
        "The personal statement box on the scholarship application needs a maximum of 500 characters, spaces included.",
      ]
    - [
        "cap the speaker bio field at 150, some of them are pasting in their whole cv",
        "cap the speaker bio field at 150 chars, it has to fit on the printed badge",
      ]
  unrelated: ["set the max height of the bio field to 200 on the form"]
upload_field.second_pick:
  when: drop ?zone|file (picker|input|field)|(upload|attachments?|photos?) (field|box|area|button|input)|attach (files|photos|documents|receipts|images) + add|build|let*|allow*|need*|want*|put + form|page|screen|ticket|claim|composer|application
  unless: avatar|csv|import
  speaks: replac*|append*|adds? to|accumulat*|(single|one|1) (file|photo|document|pdf|image|attachment)|only one|multiple|several|up to \d+|as many|swap*
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: When someone picks another {file|photo|document|receipt|image}, does it replace the first or join it?
  readings:
    It replaces the first: The field holds one file, and a new one replaces it.
    It joins the first: The field holds several files, and a new one is added to them.
  pairs:
    - [
        "add a dropzone for receipts to the expense claim form, pdf or jpg, show a little preview",
        "add a dropzone for receipts to the expense claim form, each drop appends to the ones already there",
      ]
    - [
        "The job application page needs an upload field for supporting documents, below the phone number.",
        "The job application page needs an upload field that holds one PDF, and choosing again swaps it.",
      ]
    - [
        "let tenants attach photos on the repair request screen, from the camera or the library",
        "let tenants attach photos on the repair request screen, up to 6, picked in as many goes as they like",
      ]
  unrelated: ["add a dashed border to the dropzone on the claim form"]
