# Operations, games, graphs and grids in a problem's statement.
spec.empty_choice:
  when: (choose|select|pick|remove|delete) (some|a subset|a set|[a-z]+s (so|such|from))
  speaks: (zero|one|0|1) or more|possibly|at least one|empty|nonempty|exactly|none|any number
  type: edge_cases
  wrong: 0.65
  cost: medium
  ask: Is it allowed to {choose|select|pick|remove|delete} nothing at all, or must there be at least one?
  readings:
    Nothing is allowed: Choosing nothing is allowed.
    At least one: At least one must be chosen.
  pairs:
    - ["Choose some gifts.", "Choose some gifts, possibly none."]
    - ["Pick stones so that the sum is even.", "Pick stones so that the sum is even, at least one."]
spec.repetitions:
  when: (perform|apply|repeat|do)* (the |this )?(following |above )?(operations?|procedure|process|steps?)
  speaks: times|once|twice|until|as long as|while|in order|for each|take turns|(minimum|maximum) number of operations|repeatedly|for [ijk] 1|[qkmn] operations
  type: behavior
  wrong: 0.75
  cost: medium
  ask: How many times may or must the {operation|procedure|process|step} be performed?
  readings:
    Any number of times: The operation may be performed any number of times, including zero.
    Exactly once: The operation is performed exactly once.
    At most once: The operation is performed at most once.
  pairs:
    - ["You can perform the following operation.", "You can perform the following operation at most twice."]
    - ["Apply the procedure to the row.", "Apply the procedure to the row until it is sorted."]
spec.exactly_or_at_most:
  when: (perform|choose|select|pick|make|remove|delete|change|use|take|buy) (the operation )?[kmx] (\w+ )?(times|[a-z]+s)
  speaks: exactly|at most|at least|up to|no more than
  type: comparison_rules
  wrong: 0.7
  cost: medium
  ask: Must exactly that many {operations|elements|items|moves|characters} be used, or at most that many?
  readings:
    Exactly: Exactly the given number is used.
    At most: Up to the given number may be used.
  pairs:
    - ["Remove k letters.", "Remove at most k letters."]
    - ["Buy m tickets.", "Buy exactly m tickets."]
spec.relation:
  when: (number|sum|count|length|total|weight) of .. is the (number|sum|count|length|total|weight) of|(sum|length|weight|distance|difference|cost|count) (of \w+ )?is [kdmx]
  speaks: (is|be) (at least|at most|exactly|equal|greater|less|no more|not)
  type: comparison_rules
  wrong: 0.75
  cost: medium
  ask: Must the two {amounts|numbers|sums|lengths|weights|distances} be equal, or can the first be greater or less than the second?
  readings:
    Equal: The two amounts must be equal.
    At least: The first amount must be at least the second.
    At most: The first amount must be at most the second.
  pairs:
    - ["Keep runs whose sum is k.", "Keep runs whose sum is at most k."]
    - ["The number of cats is the number of dogs.", "The number of cats is at least the number of dogs."]
spec.before_or_after:
  when: (then|and) (pay|gain|earn|score|receive|add)*|cost of (this|the|each) operation + flip*|chang*|updat*|replac*|remov*|increas*|decreas*
  speaks: (before|after) (the|this|each|that|it|being|flipping|changing)|(new|old|original|updated|previous) value
  type: ordering_atomicity
  wrong: 0.7
  cost: medium
  ask: Is the {cost|score|gain} calculated from the values before the change, or after it?
  readings:
    After the change: The amount is calculated from the values after the change.
    Before the change: The amount is calculated from the values before the change.
  pairs:
    - ["Change a tile, then pay the row's sum.", "Change a tile, then pay the row's sum after the change."]
    - ["Decrease a pile and gain its size.", "Decrease a pile and gain its old value."]
spec.simultaneous:
  when: (each|every) (second|minute|day|step|round|turn|generation) .. (each|every|all)|replace (each|every|all) .. (neighbo*|adjacent|previous|next)
  speaks: simultaneous*|at (the same time|once)|in (this )?order|one by one|left to right|in parallel
  type: ordering_atomicity
  wrong: 0.7
  cost: medium
  ask: Are all the {elements|cells|characters|values|people} updated simultaneously, or one after another?
  readings:
    Simultaneously: All updates of a step use the values from before that step.
    One after another: Updates happen in order, and later ones see earlier ones.
  pairs:
    - ["Every second, each cell copies its left side.", "Every second, each cell copies its left side simultaneously."]
    - ["Replace each value by its next one.", "Replace each value by its next one, left to right."]
spec.query_order:
  when: quer(y|ies) + updat*|chang*|replac*|add|remov*|swap*
  speaks: in (the |this |that )?(given )?order|independent*|persist*|permanent*|one by one|restor*|not actually|after each|sequential*
  type: ordering_atomicity
  wrong: 0.6
  cost: medium
  ask: Are the {queries} processed in the given order with their changes kept, or is each one independent?
  readings:
    In order, changes kept: Queries are processed in order, and each sees the changes of the earlier ones.
    Independent: Each query starts from the original state.
  pairs:
    - ["The queries change one cell each.", "The queries change one cell each, in the given order."]
    - ["Answer queries that remove an edge.", "Answer independent queries that remove an edge."]
spec.first_player:
  when: take turns|alternat(e|ely|ing) (turns|moves)|two players|play* a game
  speaks: (go|goes|going|moves?|moving|plays?|playing) first|start(s|ing)|first player|begins
  type: ordering_atomicity
  wrong: 0.8
  cost: medium
  ask: Which {player} moves first?
  readings:
    The first named: The player who is named first moves first.
    The second named: The player who is named second moves first.
  pairs:
    - ["Red and Blue take turns.", "Red and Blue take turns, starting with Blue."]
    - ["Two players remove sticks.", "Two players remove sticks, and Red goes first."]
spec.optimal_play:
  when: who (wins|will win)|the winner + turns?|game
  speaks: optimal*|perfect*|best (strategy|play)|regardless|random*
  type: behavior
  wrong: 0.65
  cost: medium
  ask: Do both {players} play optimally?
  readings:
    Both play optimally: Both players play optimally.
    They play greedily: Each player takes the move that is best at once.
  pairs:
    - ["Who wins the game?", "Who wins the game with optimal play?"]
    - ["Name the winner after all turns.", "Name the winner after all turns of perfect play."]
spec.game_end:
  when: take turns|alternat(e|ely|ing) (turns|moves)
  speaks: loses|(cannot|unable to|can no longer)|game ends|last .. wins|until
  type: behavior
  wrong: 0.8
  cost: medium
  ask: When does the {game} end, and who wins then?
  readings:
    No move loses: A player who cannot move loses.
    No move wins: A player who cannot move wins.
  pairs:
    - ["They take turns removing a coin.", "They take turns removing a coin; whoever cannot, loses."]
    - ["We take turns painting.", "We take turns painting until the wall is full."]
spec.revisiting:
  when: (all|number of|among|longest|maximum) (\w+ )?(paths|walks|routes|path|walk|route)
  unless: tree|right or down|down or right
  speaks: simple|revisit*|(more than|at most|exactly) once|same (vertex|cell|edge|city)|twice|multiple times|distinct
  type: edge_cases
  wrong: 0.7
  cost: medium
  ask: May a {path|walk|route} revisit vertices or edges, or must they all be distinct?
  readings:
    May revisit: A path may visit a vertex or an edge more than once.
    No revisiting: A path visits each vertex at most once.
  pairs:
    - ["Count all paths from s to t.", "Count all simple paths from s to t."]
    - ["Find the longest route.", "Find the longest route that enters no town twice."]
spec.directed:
  when: edges|roads|bridges|flights (between|connect*)
  unless: tree|grid|polygon
  speaks: (un|bi)?direct(ed|ional*)|one way|two way|both (directions|ways)|either direction|from (vertex|city|node|town)
  type: terminology
  wrong: 0.7
  cost: medium
  ask: Are the {edges|roads|bridges|flights} directed, or can they be used in both directions?
  readings:
    Both directions: Every edge can be used in both directions.
    One direction: An edge can be used only from its first end to its second.
  pairs:
    - ["There are m roads.", "There are m one-way roads."]
    - ["The graph has m edges.", "The graph has m undirected edges."]
spec.simple_graph:
  when: graph + edges
  unless: tree
  speaks: simple|self loops?|multi(ple)? edges|parallel|repeated edges|duplicate|exactly one .. edge|edge between .. if|distinct
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: Can the {graph} contain self-loops or multiple edges between the same vertices?
  readings:
    It is simple: The graph has no self-loops and no multiple edges.
    It may have both: The graph may have self-loops and multiple edges.
  pairs:
    - ["A graph has m edges.", "A simple graph has m edges."]
    - ["Read the edges of the graph.", "Read the edges of the graph, self-loops included."]
spec.root:
  when: subtrees?|ancestors?|descendants?|depth of
  speaks: root*
  type: terminology
  wrong: 0.7
  cost: medium
  ask: Which {vertex|node} is the root of the tree?
  readings:
    The first one: The tree is rooted at its first vertex.
    Any of them: Any vertex may be taken as the root.
  pairs:
    - ["Print each subtree's size.", "Print each subtree's size, with root 1."]
    - ["Find the common ancestor.", "Find the common ancestor in a tree rooted at 0."]
spec.path_ends:
  when: (weight|cost|length|sum|score) of (a|the) (path|route|walk)|(vertices|nodes|cells) on (the|that) path
  speaks: includ*|exclud*|endpoints|number of edges|of (the|its) edges|edge weights
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: Does the {weight|cost|length|sum|score} of a path include both of its endpoints?
  readings:
    Both included: A path's total includes its first and last vertex.
    Start excluded: A path's total leaves out its first vertex.
  pairs:
    - ["Add the tolls of the nodes on the path.", "Add the tolls of the nodes on the path, including both ends."]
    - ["Print the length of the route.", "Print the length of the route as its number of edges."]
spec.neighbours:
  when: adjacent|neighbo*|connected + grid|cells?|matrix|board
  speaks: diagonal*|(four|4|eight|8) (\w+ )?(direction*|neighbo*|cells)|up down|left (or |and )?right|shar* (a|an) (side|edge)|horizontal*|vertical*|orthogonal*|cardinal*
  type: terminology
  wrong: 0.75
  cost: medium
  ask: Are {cells|squares} adjacent only when they share a side, or diagonally as well?
  readings:
    Sharing a side: Cells are adjacent when they share a side.
    Diagonals too: Cells are adjacent when they share a side or a corner.
  pairs:
    - ["Move to an adjacent cell.", "Move to an adjacent cell, diagonals included."]
    - ["Count connected areas of the grid.", "Count areas of the grid connected in four directions."]
spec.grid_origin:
  when: (cell|square|block) (at )?(i j|r c|x y)|[a-z] th row
  speaks: from the (top|north|bottom|left)|top left|upper left|origin
  type: indices_ranges
  wrong: 0.55
  cost: medium
  ask: Is the first index of a {cell|square|block} its row counted from the top, and the second its column from the left?
  readings:
    Row from the top: The first index is the row from the top, and the second the column from the left.
    Column first: The first index is the column from the left, and the second the row from the bottom.
  pairs:
    - ["Cell (i, j) holds a coin.", "Cell (i, j), in row i from the top, holds a coin."]
    - ["Start on square (r, c).", "Start on square (r, c), where (1, 1) is the top left."]
spec.blocked_move:
  when: moves? (one (cell|step|square) )?(up|down|left|right|forward)|moves? to .. (cell|square) + grid|board|walls?|obstacles?
  speaks: outside|out of|leave|stays?|remains?|cannot|boundary|within the|wrap*|not move|exists|inside|otherwise
  type: edge_cases
  wrong: 0.65
  cost: medium
  ask: What happens when a move would leave the {grid|board} or hit a blocked cell?
  readings:
    It is not allowed: A move off the grid or into a blocked cell may not be made.
    Stay in place: A move off the grid or into a blocked cell leaves the position unchanged.
  pairs:
    - ["On L the robot moves left on the grid.", "On L the robot moves left on the grid, or stays at a wall."]
    - ["A piece moves up the board.", "A piece moves up the board and cannot leave it."]
spec.distance:
  when: distance + points?|coordinates?|plane|cells?
  unless: number line|tree|graph
  speaks: manhattan|euclid*|chebyshev|sqrt|defined as|number of (moves|steps)|straight|distance .. is (max|min|the (sum|larger|smaller))
  type: terminology
  wrong: 0.75
  cost: medium
  ask: Is the distance between two {points|cells} Euclidean or Manhattan?
  readings:
    Euclidean: Distance is measured in a straight line.
    Manhattan: Distance is the sum of the differences of the coordinates.
  pairs:
    - ["Find the least distance between points.", "Find the least Manhattan distance between points."]
    - ["Sum the distance to all cells.", "Sum the straight-line distance to all cells."]
spec.reuse:
  when: (use|choose|buy|select|pick|take)* .. (coins|items|cards|tickets|coupons|pieces|words|tiles)
  speaks: once|unlimited|any number|infinite*|reus*|multiple times|repeat*|distinct|each .. at most
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: Can each {item|coin|card|ticket|coupon|piece|word|tile} be used more than once?
  readings:
    Once at most: Each one may be used at most once.
    Any number of times: Each one may be used any number of times.
  pairs:
    - ["Use the coins to pay x.", "Use the coins to pay x, each once."]
    - ["Buy items within the budget.", "Buy items within the budget; stock is unlimited."]
spec.initial_state:
  when: (add|append|insert|push)* .. (to|into|onto) (the|a) (\w+ of the )?(set|stack|queue|bag|box|blackboard)|your (score|health|money|balance)
  speaks: initial*|at first|start*|begin*|empty
  type: behavior
  wrong: 0.6
  cost: medium
  ask: What is the initial state of the {collection|set|stack|queue|bag|box|score|health|balance}?
  readings:
    Empty or zero: At the start every collection is empty and every amount is zero.
    Given in the input: The starting state is the one given in the input.
  pairs:
    - ["Add x to the set.", "Add x to the set, which is initially empty."]
    - ["Each hit raises your score.", "Each hit raises your score, which starts at 10."]
