# Selecting, bulk editing and reordering items.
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
