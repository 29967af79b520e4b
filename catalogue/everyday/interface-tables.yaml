# Tables, grids, filters and saved views.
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
