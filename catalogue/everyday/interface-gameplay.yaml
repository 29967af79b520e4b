# Games: movement, damage, effects and inventory.
respawn.place:
  when: re ?spawn*|(player|character|hero) .. (dies|is killed|falls (off|in|into))|(bring|put|send)* (the player|them) back + player|character|hero|platformer|kart|car|ball
  unless: enemies respawn|respawn* (the )?(enemies|items|pickups)|process|worker|inventory|loot
  speaks: checkpoints?|(start|beginning) of|level start|spawn (point|room|pad)|last (safe|solid|platform|ground)|(where|spot) they (died|fell)|restart*|reload*|game over|base|bed|random|nearest|same (spot|place)|origin
  type: behavior
  wrong: 0.5
  cost: medium
  ask: Where should the {player|character|hero|car|kart|ball} respawn?
  readings:
    Start of the level: The player comes back at the start of the level.
    The last checkpoint: The player comes back at the last checkpoint reached.
    The last safe ground: The player comes back at the last safe spot before dying.
  pairs:
    - [
        "respawn the player after they hit spikes, at the moment the sprite just freezes. godot 4 platformer",
        "respawn the player on the last solid ground they stood on after hitting spikes. godot 4 platformer",
      ]
    - [
        "When the kart leaves the track it should respawn after a short fade. Unity, arcade physics.",
        "When the kart leaves the track it should respawn at the last checkpoint after a short fade.",
      ]
    - [
        "handle it when the hero falls off the map, he drops forever right now lol, pygame",
        "when the hero falls off the map put him at the beginning of the level again, pygame",
      ]
  unrelated: ["add a sparkle sound when the player respawns"]
death.what_is_lost:
  when: (player|character|hero|you) (\w+ )?(dies?|is killed)|(on|player|add) death|death (penalty|system|handling)|dying + inventory|items|loot|gold|coins|xp|gear|backpack|resources|survival|rpg|rogue*
  unless: enemy dies|animation|sound
  speaks: keep*|kept|los(e|es|t|ing)|drop*|retain*|wip*|reset*|perma*|half|percent|corpse|grave*|nothing
  type: scope
  wrong: 0.5
  cost: medium
  ask: What happens to the player's {belongings|inventory|items|loot|gold|coins|gear} when they die?
  readings:
    They keep it all: The player keeps everything after dying.
    Dropped, can be recovered: What the player carried is dropped where they died and can be picked up.
    Lost for good: What the player carried is lost.
  pairs:
    - [
        "add death to the survival game, when health hits zero you wake up at camp. inventory is in a resource",
        "add death to the survival game, you wake up at camp and your inventory is dropped where you fell",
      ]
    - [
        "When the player dies in the dungeon, send them to town. They carry gold and gear by then.",
        "When the player dies in the dungeon, send them to town. They keep all their gold and gear.",
      ]
    - [
        "need player death handling for the mining game, they can be hauling a full backpack of ore",
        "need player death handling for the mining game, whatever is in the backpack is lost for good",
      ]
  unrelated: ["blur the inventory panel behind the screen shown when the player dies"]
damage.armor_formula:
  when: armou?r|defen[cs]e|resistances?|toughness + damage|hits?|attacks?|combat + add|reduc*|implement|factor*|take|apply|make|should|lower*
  unless: tower defen[cs]e|sprite|icon|cloud armor
  speaks: flat|subtract*|minus|percent*|multipl*|divid*|formula|diminishing|absorb*|(second|extra) (health|hp)|deplet*|per point|halv*|chance|soak*
  type: units
  wrong: 0.55
  cost: medium
  ask: Does {armor|armour|defense|defence|resistance} take a flat amount off each hit, or a percentage?
  readings:
    A flat amount: The armor value is subtracted from each hit.
    A percentage: Armor reduces each hit by a percentage.
    It absorbs until gone: Armor is a pool that takes damage before health does.
  pairs:
    - [
        "make armor reduce incoming damage, items have values from 5 to 60 and hits do 10 to 200",
        "make armor reduce incoming damage by that percent, items have values from 5 to 60",
      ]
    - [
        "Factor the defense stat into combat. It's on every unit but nothing reads it yet.",
        "Factor the defense stat into combat: attack minus defense, and never less than one.",
      ]
    - [
        "add armour pickups to the shooter so you can take more hits, blue vest model is in assets",
        "add armour pickups to the shooter, it soaks up hits until it runs out and then health goes",
      ]
  unrelated: ["add a clang sound when an attack hits armor"]
damage.contact_repeat:
  when: (touch*|contact|collid*|collision|overlap*|stand* (on|in)|walk* into|bump*) + damage|hurts?|los(e|es) (health|hp|a heart|a life) + enem*|spikes?|lava|fire|hazards?|poison|slimes?|zombies?|traps?|acid
  speaks: invincib*|invulnerab*|i ?frames?|per second|every (\w+ ){0,2}(seconds?|ms|ticks?|frames?)|once|cooldown|dps|ticks?|over time|on enter*|instant*|continuous*|grace
  type: behavior
  wrong: 0.5
  cost: medium
  ask: While the player stays in contact with the {hazard|enemy|zombie|slime|trap|lava|spikes}, how often should they take damage?
  readings:
    Once for each touch: Damage is dealt once when contact begins.
    Again after a pause: Each hit gives a moment of invulnerability, and then damage is dealt again.
    Steadily over time: Damage is dealt continuously for as long as contact lasts.
  pairs:
    - [
        "the player should take 10 damage when touching an enemy, they both have area2d nodes",
        "the player should take 10 damage when touching an enemy, then get one second of invincibility",
      ]
    - [
        "Make standing in acid hurt. The pools are trigger colliders tagged Hazard in the sewer level.",
        "Make standing in acid hurt, draining 15 health per second for as long as you stay.",
      ]
    - [
        "walking into spikes should make you lose a heart, they're just decoration atm",
        "walking into spikes should make you lose a heart, only once until you step off again",
      ]
  unrelated: ["flash the sprite red when contact with an enemy does damage"]
damage.friendly_fire:
  when: explo*|grenades?|splash|area (of effect|damage|attack)|aoe|bombs?|fireballs?|blast|rockets? + damag*|hurt*|kill* + radius|nearby|around|range|area|co ?op|team*|party
  speaks: friendly fire|(only|just) (\w+ )?(enem*|hostile*|monsters)|enem* only|allies|ally|teammates?|self damage|(player|caster|thrower|shooter|owner) (too|included|is immune|as well)|including (the|you)|immune|everyone|friend or foe|to (all )?enemies
  type: target
  wrong: 0.45
  cost: medium
  ask: Should the {blast|explosion|grenade|bomb|fireball|rocket} also hurt the player and their allies?
  readings:
    No, only enemies: Area damage hurts enemies only.
    Yes, everyone in range: Area damage hurts everyone in range, including whoever caused it.
    The player, not allies: Area damage hurts enemies and whoever caused it, but not allies.
  pairs:
    - [
        "add grenades that do 80 damage in a 4m radius, it's a four player co-op shooter in unreal",
        "add grenades that do 80 damage in a 4m radius, friendly fire on, the thrower included",
      ]
    - [
        "The mage's fireball needs splash damage around the impact. Battles get pretty crowded.",
        "The mage's fireball needs splash damage around the impact, hitting only enemies.",
      ]
    - [
        "make rockets explode and damage stuff nearby, falloff with distance, team deathmatch",
        "make rockets explode and damage stuff nearby, self damage yes but teammates are safe",
      ]
  unrelated: ["make the explosion particles match the damage radius visually"]
effect.stacking:
  when: power ?ups?|buffs?|debuffs?|status effects?|(speed|damage|shield) boosts?|poison*|burn*|potions?|slow effect + seconds?|\d+ ?s|turns?|duration|lasts?|temporar*|timed|wears? off + player|enem*|game|pick*|units?|hits?|arrows?|hero
  unless: burn ?down|burn in|burn rate
  speaks: stack*|refresh*|extend*|reset* the (timer|duration|clock)|restart*|(second|another) (one|pickup|dose|hit)|already (active|has|poisoned|burning)|while (its )?active|again|ignor*
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: If the {effect|boost|buff|poison|potion|burn} is applied again while it is still active, what should happen?
  readings:
    Restart its timer: A repeat restarts the duration and does not add strength.
    Add to its time: A repeat adds its duration to the time that is left.
    Stack its strength: Each repeat is a separate effect, and their strengths add up.
  pairs:
    - [
        "add a speed boost pickup that lasts 5 seconds, they'll be scattered all along the track",
        "add a speed boost pickup that lasts 5 seconds, grabbing another one just refreshes the timer",
      ]
    - [
        "Poison arrows should deal 3 damage a turn for four turns. Archers shoot twice a round.",
        "Poison arrows should deal 3 damage a turn for four turns, and each hit stacks separately.",
      ]
    - [
        "implement a strength potion for the player, double damage for 30s, icon in the corner",
        "implement a strength potion for the player, double damage for 30s, drinking more extends the time",
      ]
  unrelated: ["show the seconds left under the player's power-up icon"]
stat.bonus_combination:
  when: bonus*|modifiers?|multipliers?|perks?|upgrades? + percent + damage|attack|speed|stats?|crit*|gear|income|production|fire rate + several|multiple|combin*|each|all|together|stack*|both
  unless: salary|payroll|employees?|discount*|sales
  speaks: additive*|multiplicative*|compound*|(add*|sum*) (them |the \w+ )?(up|together|first)|summed|multipl(y|ied)|of (the )?base|(highest|biggest|best) (one )?(only|applies|wins)|only the (highest|biggest|best)
  type: ordering_atomicity
  wrong: 0.5
  cost: medium
  ask: Do two 50 percent {bonuses|modifiers|perks|upgrades} add up to 100 percent, or multiply to 125?
  readings:
    They add up: Percentage bonuses are summed and applied once to the base value.
    They multiply: Each percentage bonus is applied on top of the others.
    Only the largest applies: Only the largest percentage bonus applies.
  pairs:
    - [
        "gear and perks can each give a % damage bonus, work out the final number in the stats component",
        "gear and perks can each give a % damage bonus, sum them up and apply that to the base once",
      ]
    - [
        "Each factory upgrade should raise production by 20%. Players can buy it up to fifty times.",
        "Each factory upgrade should raise production by 20%, compounding on the previous level.",
      ]
    - [
        "support multiple speed modifiers on a unit at once, like +30% from roads and +15% from a banner",
        "support multiple speed modifiers on a unit, like +30% and +15%, where only the highest counts",
      ]
  unrelated: ["show each damage bonus percent in green on the gear tooltip"]
inventory.when_full:
  when: pick* ?up|loot*|collect*|rewards?|craft*|harvest* + inventory|backpack|bag|hotbar + slots?|player|game|quest|chests?|items?
  unless: warehouse|sku|ansible|shop*ify|orders?|stock
  speaks: full|no (room|space)|(doesnt|dont|wont|cant) fit|overflow*|leftovers?|on the (ground|floor)|mail*|stash|swap*|unlimited|infinite|no limit
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should happen to a new item when the {inventory|backpack|bag|hotbar} is full?
  readings:
    Refuse to take it: With a full inventory, the item is not taken and stays where it was.
    Drop it nearby: With a full inventory, the item is dropped at the player's feet.
    Send it to storage: With a full inventory, the item goes to a stash to be claimed later.
  pairs:
    - [
        "give the quest reward straight into the player's inventory when they talk to the smith, 20 slots",
        "give the quest reward straight into the player's inventory, or to their stash if there's no room",
      ]
    - [
        "Walking over loot should put it in the backpack. The backpack has twelve slots.",
        "Walking over loot should put it in the backpack. If all twelve slots are full, it stays put.",
      ]
    - [
        "crafted items should go to the bag when the bench finishes, play the ding sound too",
        "crafted items should go to the bag when the bench finishes, overflow lands on the floor",
      ]
  unrelated: ["play a pop sound when a picked up item lands in the inventory"]
inventory.capacity_unit:
  when: inventory|backpack|bag|carry + (limit*|cap|capped|capacity|max*|holds?|size|up to) (\w+ ){0,4}\d+ + players?|game|rpg|hero|character|loot
  unless: warehouse|sku|ansible|stock
  speaks: slots?|stacks?|stacking|weigh*|kg|pounds|lbs|(distinct|different|individual|total) (\w+ )?(items|kinds|types)|in total|grid|cells|each \w+ counts
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the limit of {number} a number of slots, of single items or a weight?
  readings:
    Slots that hold stacks: The limit counts slots, and a stack of one kind takes one slot.
    Single items: The limit counts every single item.
    Total weight: The limit applies to the total weight carried.
  pairs:
    - [
        "cap the player's inventory at 30, people are hoarding hundreds of arrows and potions",
        "cap the player's inventory at 30 slots, a pile of arrows or potions takes just one",
      ]
    - [
        "The starter backpack in the game should hold 50, and the leather one should hold more.",
        "The starter backpack in the game should hold 50 kg, going by the weight on each item.",
      ]
    - [
        "hero can carry up to 10 in the fishing game before going back to the dock",
        "hero can carry up to 10 in the fishing game, each fish counts even if they're the same kind",
      ]
  unrelated: ["make the player inventory panel max 600 pixels wide"]
movement.relative_to:
  when: wasd|arrow keys|joystick|(left|analog) stick|movement|controls + 3d|third person|isometric|top down|camera|spaceship|ship|tank + add|implement|move|moves|make|need*|hook up|wire*
  unless: first person|fps|orbit controls|video|playback
  speaks: relative|(world|screen|local) (space|axes|axis|directions?|up)|tank controls|facing|faces|strafe*|(rotat*|turn*|steer*) (the|it|left|with)|thrust*|up (is|means|goes|moves)|away from the camera|camera (looks|points)
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Should pressing forward move the {player|character|ship|tank|hero} along the camera's view, the world's axes or the way it faces?
  readings:
    The world's axes: Movement follows fixed world directions.
    The camera's view: Movement is relative to the camera, so forward is up the screen.
    The way it faces: Forward follows the way the character faces, and left and right turn it.
  pairs:
    - [
        "add wasd movement to the character in my third person game, the camera orbits with the mouse",
        "add wasd movement to the character in my third person game, relative to the camera",
      ]
    - [
        "Make the arrow keys move the ship in the top-down shooter. It's plain canvas and JavaScript.",
        "Make the arrow keys move the ship in the top-down shooter: left and right rotate it, up is thrust.",
      ]
    - [
        "hook up the joystick to the hero on the isometric map, unity new input system",
        "hook up the joystick to the hero on the isometric map, along the world axes so he follows the tiles",
      ]
  unrelated: ["add a picture of the wasd and camera keys to the help screen"]
grid.range_shape:
  when: (within|range( of)?|radius( of)?|up to|moves?|reach*) (\w+ )?\d+ (tiles?|squares?|cells?|spaces?)|\d+ (tiles?|squares?|cells?) (away|range|radius) + units?|enem*|players?|towers?|attack*|archers?|game|spells?|tactics|rogue*
  unless: hex*
  speaks: diagonal*|manhattan|chebyshev|euclid*|diamond|circle|circular|orthogonal*|(4|8|four|eight) (way|direction*)|square area|straight lines?|kings? moves?|cardinal
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: In a range of {number} {tiles|squares|cells|spaces}, how does a diagonal step count?
  readings:
    As two steps: A diagonal counts as two steps, so the range is a diamond.
    As one step: A diagonal counts as one step, so the range is a square.
    By true distance: Range is measured in a straight line, so it is a circle.
  pairs:
    - [
        "archers can attack anything within 3 tiles, highlight those in red when one is selected",
        "archers can attack anything within 3 tiles by manhattan distance, highlight those in red",
      ]
    - [
        "Let each unit move up to 5 squares a turn in the tactics prototype. Walls are impassable.",
        "Let each unit move up to 5 squares a turn in the tactics prototype. Diagonals cost one.",
      ]
    - [
        "enemies wake up when the player is 6 cells away or closer, terminal roguelike in rust",
        "enemies wake up when the player is 6 cells away or closer, euclidean so it's a circle",
      ]
  unrelated: ["update the tooltip to say that towers have a range of 4 tiles"]
tower.target_choice:
  when: towers?|turrets?|auto (aim|attack|target)*|homing|sentry|sentries + shoot*|fire|fires|attack*|target*|lock* on|aim* + enem*|creeps?|mobs?|monsters?|zombies?|ships?
  speaks: nearest|closest|furthest|farthest|first|last|strongest|weakest|(lowest|highest|most|least) (hp|health)|random*|priorit*|all (the )?(enemies|of them)|along the path
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: With several enemies in range, which should the {tower|turret|missile|sentry|weapon} aim at?
  readings:
    The nearest: The nearest enemy in range is targeted.
    The furthest along: The enemy that is closest to its goal is targeted.
    The weakest: The enemy with the least health is targeted.
  pairs:
    - [
        "make the arrow tower shoot at enemies in its range once a second, waves are about 30 creeps",
        "make the arrow tower shoot once a second at whichever enemy is furthest along the path",
      ]
    - [
        "Add homing missiles that lock on to enemy ships. The turn rate should be a tunable value.",
        "Add homing missiles that lock on to the closest enemy ship, with a tunable turn rate.",
      ]
    - [
        "the wand should auto attack monsters while you just run around, like a survivors game",
        "the wand should auto attack monsters while you run around, going for the lowest hp one",
      ]
  unrelated: ["add a muzzle flash when the turret fires at an enemy"]
