# Tables, lists, filters and selection.
filter.missing_value:
  when: filter*|slider + (some|many|lots|plenty|half|most|few|not all|not every)* .. (have no|has no|dont have|lack*|without an?|missing|(have|has|list) (a|an|one))|is optional|(isnt|not) always (set|filled|known) + listings?|page|ui|sidebar|results|screen|board|app|slider
  unless: dataframe|pandas|sql
  speaks: includ*|exclud*|hid(e|es|den)|(still|always|never) (show*|appear*|match*|pass*)|drop out|left out|leave (them|those) out|treat*|count* as|at the (end|bottom)|unknown option
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: While the filter is on, should {items|listings|jobs|products|tasks|profiles} with no value for it be hidden or shown?
  readings:
    Hide them: Items with no value for the filtered field are hidden while the filter is on.
    Show them: Items with no value for the filtered field stay in the results.
  pairs:
    - [
        "add a salary filter to the job board, about half the postings have no salary on them btw",
        "add a salary filter to the job board, half the postings have no salary and those always show",
      ]
    - [
        "Put a mileage slider on the used car results. Some listings don't have mileage from the dealer.",
        "Put a mileage slider on the used car results. Some listings don't have mileage, so hide those once it moves.",
      ]
    - [
        "need a due before filter on the tasks screen, due date is optional in our model, compose ui",
        "need a due before filter on the tasks screen, due date is optional, undated ones are excluded",
      ]
  unrelated: ["some icons in the filter sidebar have no alt text, add it"]
select_all.extent:
  when: (select|check|tick) all|(header|master) checkbox|bulk select*|select everything + table|grid|list|inbox|rows|pag*|results|gallery|scroll*
  unless: sql|query|text|columns from|that apply
  speaks: (current|this|visible|one|that) page|(across|all|every|other) (the )?pages?|visible|on screen|loaded|matching|match*|(whole|entire|full) (result|set|list|table|inbox)|gmail|no pagination
  type: scope
  wrong: 0.45
  cost: high
  ask: Does select all cover only the {rows|items|messages|orders|photos|users} on screen, or every one that matches, on all pages?
  readings:
    Only those on screen: Select all selects only the items on the current page.
    Every match: Select all selects every item that matches the filters, on all pages.
  pairs:
    - [
        "add a select all checkbox to the orders table so ops can bulk archive, it shows 50 at a time",
        "add a select all checkbox to the orders table for bulk archive, covering only the current page",
      ]
    - [
        "The inbox list needs Select All next to the delete button. It loads more as you scroll.",
        "The inbox list needs Select All, and it should take the entire inbox, even messages not fetched yet.",
      ]
    - [
        "header checkbox for the subscribers grid pls, marketing is ticking them one by one. mui datagrid",
        "header checkbox for the subscribers grid pls, it picks everything matching the filter across pages",
      ]
  unrelated: ["the select all checkbox in the table header needs an aria label"]
selection.after_filter:
  when: (row|multi|bulk|checkbox) ?select*|checkboxes|(select*|tick*|pick*) (multiple|several|many) + search*|filter*|pagina*|paged|pages + rows?|table|grid|list|picker
  unless: select all|filter* by|dropdown
  speaks: (keep*|kept|persist*|preserv*|surviv*|retain*|remember*|clear*|reset*|drop*) .. (selection|selected|ticks|ticked|checked)|(selection|ticks) (\w+ )?(stay*|persist*|surviv*|clear*|reset*)|stays? (selected|ticked|checked)|deselect*|across (pages|searches)
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Should selected {rows|items|contacts|files|products} stay selected when a search, filter or page change takes them out of view?
  readings:
    No, clear the selection: The selection is cleared when the search, filter or page changes.
    Yes, keep them selected: Selected items stay selected while out of view, and actions still apply to them.
  pairs:
    - [
        "add row selection to the assets table for bulk actions, it already has search and pagination",
        "add row selection to the assets table, and clear the selection whenever the search or page changes",
      ]
    - [
        "Let people pick several contacts in the invite list. There is a search box above it already.",
        "Let people pick several contacts in the invite list. They stay selected when the search text changes.",
      ]
    - [
        "put checkboxes on the paginated parts grid so buyers can build a quote from them, vue 3",
        "put checkboxes on the paginated parts grid so buyers can build a quote, ticks carry across pages",
      ]
  unrelated: ["the checkboxes in the filtered table are hard to see in dark mode"]
selection.shift_range:
  when: shift (click*|select*|tap*|arrow*|and click)|range select*|select* a range + grid|gallery|thumbnails?|tiles?|cells?|icons?|photos?
  unless: date|dates
  speaks: reading order|rectang*|block|box|linear|in order|index*|row by row|like (in )?(excel|finder|explorer|a spreadsheet|text)|wrap*|sequence
  type: indices_ranges
  wrong: 0.4
  cost: medium
  ask: Should a range in the grid take all {items|photos|cells|tiles|files|thumbnails} between the two in reading order, or the rectangle they span?
  readings:
    In reading order: A range holds every item between the two ends in reading order, both included.
    The rectangle: A range holds the items in the rectangle that has the two ends as corners.
  pairs:
    - [
        "support shift click in the sprite tiles panel, picking them one at a time takes forever",
        "support shift click in the sprite tiles panel, taking the rectangle between the two corners",
      ]
    - [
        "Add range selection to the thumbnail grid in the asset browser. Single selection is done already.",
        "Add range selection to the thumbnail grid, running row by row from the anchor like Explorer does.",
      ]
    - [
        "lab wants to shift-select wells in the 96 well plate grid, it's an svg in svelte",
        "lab wants to shift-select wells in the 96 well plate grid as a block, like in excel",
      ]
  unrelated: ["mention shift click in the gallery's keyboard help popup"]
table.sort_extent:
  when: sortable|(sort*|filter*|search*) .. (columns?|headers?|table|grid)|(columns?|headers?) .. (sort*|filter*) + pagina*|paged|per page|at a time|infinite scroll*|load more|lazy load*
  unless: sql|index
  speaks: server*|client*|back ?end|api|query param*|(current|this|visible|loaded) (page|rows)|(whole|entire|full) (data ?set|table|list|result)|(all|across) (the )?(pages|rows|records)|in (memory|the browser)|refetch*
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should {sorting|filtering|searching} cover only the rows already loaded, or all of them on the server?
  readings:
    Only loaded rows: Sorting and filtering run in the client on the rows already loaded.
    All rows: Sorting and filtering run on the server over all rows.
  pairs:
    - [
        "make the columns sortable on the shipments table, it's paginated at 25 and uses tanstack table",
        "make the columns sortable on the paginated shipments table, pass sort and direction to the api",
      ]
    - [
        "Add a quick filter above the audit grid. The grid has infinite scroll and a sticky header.",
        "Add a quick filter above the audit grid. It has infinite scroll, and narrowing just the loaded rows is fine.",
      ]
    - [
        "clicking a header should sort the donors list, we show 100 per page, htmx and django",
        "clicking a header should sort the donors list across all pages, we show 100 per page",
      ]
  unrelated: ["the sortable header arrows overlap the pagination bar on tablets"]
table.export_rows:
  when: (export*|download*|print*) (\w+ ){0,3}(button|link|option|action)|button .. (export*|download*) + table|grid|list|report|results + csv|excel|xlsx|pdf|spreadsheet|print*
  speaks: (all|every|selected|visible|filtered|matching|ticked|checked|shown) (the )?(\w+ )?(rows?|records?|results|pages)|(current|active|applied) (page|filters?|view)|(respect*|ignor*|honou?r*|regardless of|whatever) .. filters?|on screen|everything|(whole|entire|full) (table|list|data ?set)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Which {rows|records|orders|results|transactions} should the export hold?
  readings:
    Those on screen: The export holds the rows on the current page.
    All matching the filters: The export holds every row that matches the current filters, on all pages.
    Everything: The export holds every row, whatever the filters.
  pairs:
    - [
        "add an export to csv button above the transactions table, next to the date filter and the pager",
        "add an export to csv button above the transactions table, all matching rows from every page",
      ]
    - [
        "Finance wants a Download Excel button on the expenses grid. SheetJS is already a dependency.",
        "Finance wants a Download Excel button on the expenses grid. It should dump everything, ignoring the filters.",
      ]
    - [
        "need a print button on the attendee list for the door staff, plain black and white is ok",
        "need a print button on the attendee list for the door staff, just what's on screen right then",
      ]
  unrelated: ["move the export csv button to the left of the table title"]
table.total_rows:
  when: (totals?|summary|sum|footer) (row|line|bar)|(totals?|sums?) .. (bottom|footer|under|below)|footer .. (totals?|sums?) + table|grid|list|ledger
  unless: dataframe|pandas|openpyxl|cart|pdf|latex
  speaks: (current|this|visible|each|per) page|(all|across|every) (the )?(\w+ )?(pages?|rows|records)|visible|filtered|matching|(respect*|ignor*|follow*|regardless of) .. filters?|on screen|selected|grand|(whole|entire|full) (table|data ?set|result)
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the total cover the {rows|entries|invoices|orders|payments} on this page, or all that match the filters?
  readings:
    This page only: The total covers the rows on the current page.
    All that match: The total covers every row that matches the filters, on all pages.
    Everything: The total covers every row, whatever the filters.
  pairs:
    - [
        "add a totals row to the payments table for amount and fees, it has filters and paging already",
        "add a totals row to the payments table for amount and fees, over all matching rows and not one page",
      ]
    - [
        "Show the sum of hours at the bottom of the timesheet grid, in bold. It's AG Grid community.",
        "Show the sum of hours at the bottom of the timesheet grid, for the current page only.",
      ]
    - [
        "the donations list needs a footer with the total raised, the board keeps adding it up by hand",
        "the donations list needs a footer with the total raised, the grand total regardless of any filter",
      ]
  unrelated: ["give the totals row of the table a top border"]
grid.clipboard_format:
  when: copy*|ctrl c|cmd c + rows?|cells|table|grid|selection + clipboard|ctrl c|cmd c|copy (button|action|option)|past*
  unless: sql|postgres*|s3|copy (the )?(link|url|id)
  speaks: tabs?|tsv|csv|comma*|json|markdown|html|plain text|one per line|excel|sheets|spreadsheet|newline*
  type: output_format
  wrong: 0.35
  cost: medium
  ask: In what format should the copied {rows|cells|results} go on the clipboard?
  readings:
    Tab-separated text: Copied rows are tab-separated text, which pastes into a spreadsheet.
    CSV: Copied rows are comma-separated text.
    A formatted table: Copied rows are a formatted table, which pastes into documents and messages.
  pairs:
    - [
        "add a copy button that puts the query result rows on the clipboard, top right of the panel",
        "add a copy button that puts the query result rows on the clipboard as csv with a header line",
      ]
    - [
        "Cmd+C should work on highlighted cells in the schedule table. Nothing happens at present.",
        "Cmd+C on highlighted cells in the schedule table should give tab-separated values for pasting into Sheets.",
      ]
    - [
        "support wants to copy rows out of the log grid and paste them elsewhere, it's a canvas so they can't",
        "support wants to copy rows out of the log grid and paste them as a markdown table in tickets",
      ]
  unrelated: ["copy the grid example from the storybook and paste it into the docs page"]
grid.paste_overflow:
  when: past(e|es|ed|ing) + excel|spreadsheets?|sheets|(multiple|several|many) (rows|cells)|block of|ranges? + grid|table|cells
  unless: copy button|to the clipboard|into (excel|sheets|a spreadsheet)
  speaks: overwrit*|insert*|append*|(add*|creat*) .. rows|grow*|extend*|truncat*|cut off|clip(s|ped)?|(drop*|ignor*) .. (extra|rest|overflow)|replac*|push* .. down
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: When pasted data runs past the last row of the {grid|table}, should rows be added or the extra dropped?
  readings:
    Drop the extra: A paste fills the existing cells, and what does not fit is dropped.
    Add rows: A paste adds as many rows as it needs.
  pairs:
    - [
        "let people paste from excel into the order lines grid, they're retyping 80 lines by hand",
        "let people paste from excel into the order lines grid, adding new rows when it runs off the end",
      ]
    - [
        "Support pasting a block of marks into the gradebook table, starting at the focused cell.",
        "Support pasting a block of marks into the gradebook table, and ignore any extra lines past the last student.",
      ]
    - [
        "budget grid should accept multiple rows pasted at once, today it all lands in one cell",
        "budget grid should accept multiple rows pasted at once and grow to fit however many there are",
      ]
  unrelated: ["I pasted the table from the spreadsheet below, turn it into an enum"]
table.inline_edit_commit:
  when: inline edit*|edit* (\w+ ){0,3}(inline|in place)|editable|(double click|click) to edit + table|grid|cells?|rows?|columns?|list
  unless: pip|install|read ?only
  speaks: on (blur|enter|change)|blur*|immediate*|right away|as soon as|auto ?sav*|save (all|button|changes)|(press|hit|click)* (save|enter)|batch*|at once|together|(leav*|exit*) the (cell|row|field)|staged|pending
  type: ordering_atomicity
  wrong: 0.45
  cost: medium
  ask: Should each edit in the {table|grid|list} be saved at once, or held until the person presses Save?
  readings:
    Save each edit: Each edit is saved as soon as the person leaves the cell.
    Hold until Save: Edits are held and saved together when Save is pressed.
  pairs:
    - [
        "make price and stock editable in the products table, opening the detail page for each is too slow",
        "make price and stock editable in the products table, changes stay pending until they click Save all",
      ]
    - [
        "Add inline editing to the roster grid for name and shirt number. We use PrimeVue DataTable.",
        "Add inline editing to the roster grid for name and shirt number, sending a PATCH on blur.",
      ]
    - [
        "double click to edit cells in the translations table pls, translators asked for it again",
        "double click to edit cells in the translations table pls, each one is written as soon as they hit enter",
      ]
  unrelated: ["give editable cells in the table a faint pencil icon"]
bulk_edit.list_values:
  when: (bulk|mass|batch) (edit*|updat*|assign*|set|tag*|label*)|(set|assign|apply|change|edit)* .. (selected|(multiple|several|many) (\w+ )?at once) + tags?|tagging|labels?|categories|assignees|roles|groups|collections
  speaks: replac*|overwrit*|append*|(add*|on top of|alongside|in addition) (\w+ ){0,2}(existing|current|what|theirs)|keep*|kept|merg*|union|add (and|or) remove|additive|tri ?state
  type: collection_semantics
  wrong: 0.45
  cost: high
  ask: Should the chosen {values|tags|labels|categories|assignees|roles} replace what each selected item has, or be added to it?
  readings:
    Replace them: A bulk edit replaces each item's values with the chosen ones.
    Add to them: A bulk edit adds the chosen values and keeps those that each item has.
  pairs:
    - [
        "add bulk edit for tags in the photo library, select a bunch and pick tags from a popover",
        "add bulk edit for tags in the photo library, picked tags are appended and the old ones stay",
      ]
    - [
        "Let leads set labels on all selected tickets from the toolbar. The selection state exists already.",
        "Let leads set labels on all selected tickets from the toolbar, overwriting whichever labels they had.",
      ]
    - [
        "we want to mass assign categories to products in the admin, there's like 900 to sort out",
        "we want to mass assign categories to products in the admin, keeping the ones each product is in",
      ]
  unrelated: ["change the label on the bulk edit button to Edit many"]
reorder.who_sees:
  when: re ?order*|rearrang*|drag* .. (order|sort)|(custom|manual) (order|sort*) + shared|team*|workspace|board|everyone uses|members|colleagues|family|project + drag*|arrows|move up
  unless: imports?|migrations?|stock
  speaks: (per|each) (user|person|member)|personal|their own|for (everyone|everybody|all|the whole)|same (order )?for|only (for )?(them|me)|just for|global*|local ?storage|(everyone|others) sees?|position column
  type: scope
  wrong: 0.4
  cost: medium
  ask: When someone reorders the {items|cards|projects|tasks|channels|columns|lists}, does the order change for everyone or only for them?
  readings:
    For everyone: There is one order, and a change to it is seen by everyone.
    Only for them: Each person has an order of their own.
  pairs:
    - [
        "let people drag to reorder the channels in the workspace sidebar, dnd-kit is installed already",
        "let people drag to reorder the channels in the workspace sidebar, the order is personal to each of them",
      ]
    - [
        "Add drag and drop reordering to the team's project list. It is alphabetical at the moment.",
        "Add drag and drop reordering to the team's project list, with one order that everyone sees.",
      ]
    - [
        "rearrange items on the shared shopping list by dragging, long press to pick up, react native",
        "rearrange items on the shared shopping list by dragging, stored per user since we shop at different stores",
      ]
  unrelated: ["the drag handle for reordering cards on the board is too small to grab"]
reorder.while_sorted:
  when: re ?order*|rearrang*|drag* .. (order|position|up|down) + drag* + sort* by|sortable (columns|headers)|sort (menu|dropdown|options?)|filter*|search*
  speaks: disabl*|only (when|while|in)|turn* off|switch* .. (manual|custom)|(manual|custom) (mode|sort)|hidden (\w+ )?(keep|stay)|relative|(right|directly|just) (after|before|above|below)|clear* the (sort|filter)|not (allowed|while)
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: What should dragging do while the {list|table|board|backlog|playlist} is filtered or sorted some other way?
  readings:
    Move beside its neighbour: A dragged item is placed next to its visible neighbour in the stored order.
    Turn dragging off: Dragging is off while a filter or another sort is active.
    Adopt the visible order: Dragging makes the order on screen the new stored order.
  pairs:
    - [
        "add drag to reorder on the backlog, it has an assignee filter and a sort by priority dropdown",
        "add drag to reorder on the backlog, disabled whenever the assignee filter or a sort is on",
      ]
    - [
        "Songs in a playlist should be draggable to a new position. The page has a search field as well.",
        "Songs in a playlist should be draggable to a new position. During a search, drop it directly after the visible song above.",
      ]
    - [
        "let me rearrange todos by dragging, the list can also be sorted by due date from the menu",
        "let me rearrange todos by dragging, if it's sorted by due date a drag switches it to manual",
      ]
  unrelated: ["write a changelog line for the drag to reorder and filter features"]
search_box.fields:
  when: (add|put|need*|want*|build|implement|give) .. (search (box|bar|field|input)|quick search|a search) + list|table|page|screen|directory|library|app|grid|sidebar|inbox
  speaks: (by|on|over|in|against|across|match*|search*) (the |their |its |all |every |any )?(\w+ )?(names?|titles?|e ?mails?|descriptions?|body|bodies|contents?|sku|ids?|tags?|columns?|text|numbers?|subjects?|authors?)|(all|every|any) (the )?(\w+ )?fields?|full text|(names?|titles?) only
  type: target
  wrong: 0.45
  cost: medium
  ask: Should the search look only at the names of {items|notes|products|customers|documents|tickets|recipes}, or at their other text too?
  readings:
    The name or title: The search matches the name or title only.
    Every visible field: The search matches any field that the list shows.
    The full content: The search also matches content that the list does not show.
  pairs:
    - [
        "add a search bar to the notes screen, i have a few hundred now and scrolling is hopeless",
        "add a search bar to the notes screen that matches the title and the whole body of each note",
      ]
    - [
        "Put a search box above the customers table, with a magnifier icon and a small clear button.",
        "Put a search box above the customers table that checks against all columns, with a small clear button.",
      ]
    - [
        "need a search field on the recipes page, results should update while you type, sveltekit",
        "need a search field on the recipes page, titles only, results should update while you type",
      ]
  unrelated: ["give the search bar on the list page rounded corners"]
table.sort_by_rank:
  when: (sort*|order*) (\w+ ){0,4}(by|on) (the |their )?(status|stage|severity|state|size|tier|level|urgency)|(status|stage|severity|size|tier) column .. sort* + table|list|grid|board|column|dropdown|page|view|picker
  unless: bytes|files?|disk|folders?|group by
  speaks: alphabet*|a z|workflow|pipeline order|(custom|logical|enum|lifecycle|this|that|natural) order|then|first|last|before|rank*|smallest|largest|(low|high)* to (low|high)*
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Should sorting by {status|stage|severity|state|size|tier|level} go alphabetically or follow the order that the values stand for?
  readings:
    Alphabetically: The values are sorted alphabetically by their labels.
    By their meaning: The values are sorted in their logical order, such as the steps of a workflow.
  pairs:
    - [
        "let users sort the tickets table by status, values are open, waiting, blocked and closed",
        "let users sort the tickets table by status, open first, then waiting, blocked and closed",
      ]
    - [
        "The deals list should be sortable by stage. Stage is a plain string on the model.",
        "The deals list should be sortable by stage. Plain alphabetical is all that sales wants.",
      ]
    - [
        "sort the variants dropdown by size, the api gives us S, XL, M and so on in any old way",
        "sort the variants dropdown by size from smallest to largest, so XS, S, M, L, XL",
      ]
  unrelated: ["the sort by status arrow in the table points the wrong way, flip the icon"]
table.fit_conflict:
  when: (all|every) (the )?(\w+ )?columns?|(whole|entire|full) (table|grid) + phones?|mobile|small screens?|narrow|\d+ ?px + (no|without|never|not|dont) (\w+ )?(horizontal*|sideways|side|scroll*)
  speaks: (as|into|to) (stacked )?cards|(hide|drop|collaps*) .. columns|expand*|(shrink*|smaller|scale*|zoom*) .. (fine|ok|fit)|allow* .. scroll*|stack (them|each|the)|wrap* (onto|into)
  type: contradiction
  wrong: 0.55
  cost: medium
  ask: All the columns will not fit a {small screen|phone} without scrolling, so what should give?
  readings:
    Stack rows as cards: On small screens, each row becomes a card that lists its columns.
    Allow sideways scroll: On small screens, the table scrolls sideways.
    Hide some columns: On small screens, the less important columns are hidden.
  pairs:
    - [
        "the league table must show all 12 columns on mobile with no horizontal scrolling and the same text size",
        "the league table must show all 12 columns on mobile with no horizontal scrolling, so turn rows into cards",
      ]
    - [
        "Drivers need the whole table on their phones without scrolling sideways. Keep it a real table, fully readable.",
        "Drivers need the whole table on their phones without scrolling sideways. Hide the minor columns behind a tap.",
      ]
    - [
        "fit every column of the stock grid in 375px, no side scroll, nothing cut off or made tiny",
        "fit every column of the stock grid in 375px, no side scroll, stack each row's values vertically",
      ]
  unrelated: ["list all columns that the mobile table shows today"]
tree.parent_check:
  when: tree|nested|hierarch*|sub ?(categories|folders|teams) + checkbox*|tick*|(multi ?select|picker|selector)|select* (a |the )?(parent|folder|category|department)
  unless: git|dom|syntax|decision tree|tasks?|todos?
  speaks: cascad*|descendants?|(all|its|their) (the )?(children|sub ?\w+)|(everything|anything) (under|below|inside)|independent*|(only|just) (that|the) (node|one|parent)|leaf|leaves|tri ?state|indeterminate|added later|future
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Does ticking a parent {item|folder|category|department|team|region} also select what is under it?
  readings:
    Yes, its current children: Ticking a parent selects the items that are under it now.
    Yes, future ones too: Ticking a parent covers everything under it, including items added later.
    No, only the parent: Ticking a parent selects that item alone.
  pairs:
    - [
        "add checkboxes to the folder tree so people can choose what gets synced to this laptop",
        "add checkboxes to the folder tree for sync, a ticked folder covers subfolders added later too",
      ]
    - [
        "The announcement form needs a nested department picker for choosing who receives it.",
        "The announcement form needs a nested department picker, where each node is independent of those beneath it.",
      ]
    - [
        "turn the region dropdown into a tree multiselect, countries then states then cities",
        "turn the region dropdown into a tree multiselect, picking a country cascades to its states and cities",
      ]
  unrelated: ["line up the checkboxes with the arrows in the tree view"]
saved_view.date_range:
  when: sav* (\w+ ){0,2}(filters?|views?|search(es)?|segments?)|bookmark* .. (filters?|views?)|filter presets? + dates?|period|(last|past|this) (\w+ )?(days|week|month|quarter)|time range
  speaks: relative|absolute|rolling|fixed|frozen|freez*|(exact|literal|actual|same) dates|recalculat*|recomput*|mov* (with|forward)|(when|day|time) (its|it is|they) (open|load)*|(without|except|not) the date
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: When a saved {view|filter|search|segment} is opened later, should its date range move with today or keep the same dates?
  readings:
    Keep the same dates: A saved date range keeps the dates that it had when saved.
    Move with today: A saved date range is relative, and is worked out again on each opening.
  pairs:
    - [
        "let people save their filters on the orders page as a named view: status, rep and the date picker",
        "let people save their filters on the orders page, with the date range kept relative to today",
      ]
    - [
        "Add saved searches to the log explorer. A search is the query plus a time range like last 24 hours.",
        "Add saved searches to the log explorer, storing the time range as absolute timestamps for incident write-ups.",
      ]
    - [
        "analysts want filter presets on the dashboard, they always pick this month and their own region",
        "analysts want filter presets on the dashboard, this month should be recalculated whenever one is loaded",
      ]
  unrelated: ["show the date that each saved view was created in the menu"]
