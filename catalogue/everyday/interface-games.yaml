# Games: movement, damage, inventory, scores and saves.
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
leaderboard.entries_per_player:
  when: leader ?boards?|high ?scores? (table|list|board|screen)|score ?board|top (10|ten|\d+) (scores|times|runs) + add|build|make|show*|need*|want*|create|implement
  unless: kaggle|models?|benchmark|sales
  speaks: (best|highest|top|fastest|latest) (\w+ )?(per|for each|of each)|personal best|(one|single) (\w+ )?(per|each)|(each|every) (run|game|attempt|score)|cumulative|total|sum*|(multiple|several|many) (times|entries|spots)|more than once|their (best|fastest)|arcade style
  type: collection_semantics
  wrong: 0.5
  cost: medium
  ask: Should the {leaderboard|scoreboard|table} list every run, each player's best or each player's total?
  readings:
    Every run: Every run is an entry, so one player can appear several times.
    Each player's best: Each player appears once, with their best result.
    Each player's total: Each player appears once, with the sum of their results.
  pairs:
    - [
        "add a leaderboard to the snake game, top 20 with names, scores go in supabase",
        "add a leaderboard to the snake game, top 20 with names, one row per player with their best",
      ]
    - [
        "We need a weekly leaderboard for the trivia app. Some people play ten rounds a day.",
        "We need a weekly leaderboard for the trivia app, ranking people by total points over all rounds.",
      ]
    - [
        "show a high score table after game over, three letter initials and a blinking cursor",
        "show a high score table after game over, every run counts so the same initials can fill it",
      ]
  unrelated: ["make the first three rows of the leaderboard gold, silver and bronze"]
multiplayer.authority:
  when: (submit*|send*|post*|report*|sync*|upload*) .. (scores?|hits?|kills?|positions?|damage|moves?|times?) + multi ?player|leader ?board|pvp|online (game|match)|ranked|tournament|netcode
  speaks: authorit*|trust*|cheat*|validat*|verif*|replay*|server (decides|checks|simulates|computes|calculates)|inputs|honou?r system|host decides|sanity
  type: design
  wrong: 0.4
  cost: high
  knows: 0.8
  ask: Should the server trust the {results|scores|hits|positions|moves|times} that players send, or check them itself?
  readings:
    Trust the players: The server accepts what each player's game reports.
    Check on the server: The server works out or verifies results itself.
  pairs:
    - [
        "post the final score to the leaderboard api when a run ends, there's a prize for the monthly winner",
        "post the final score to the leaderboard with the move log, and have the server replay it before accepting",
      ]
    - [
        "Sync player positions and hits in the multiplayer arena. We're using Colyseus with Phaser.",
        "Sync player positions and hits in the multiplayer arena. It's just for friends, so trust the clients.",
      ]
    - [
        "send moves over the websocket for the online match mode of my checkers game",
        "send moves over the websocket for the online match mode, server is authoritative and rejects illegal ones",
      ]
  unrelated: ["log how long it takes to send a score to the leaderboard"]
multiplayer.disconnect:
  when: disconnect*|drops? out|(leaves?|quits?) (\w+ )?(mid|during|in the middle)|rage ?quit*|los(e|es|ing) (their )?connection + players?|opponents?|host + match*|games?|rounds?|lobby|race|hand
  speaks: forfeit*|rejoin*|reconnect*|grace|bots?|ai|paus*|(counts? as|gets?|takes?) (a |the )?(loss|win)|wins|void*|cancel*|abort*|skip*|carr(y|ies) on|continu*|migrat*|fold*
  type: edge_cases
  wrong: 0.55
  cost: medium
  ask: When one {player|opponent|host} drops out, what should happen to the {match|game|round|race}?
  readings:
    They forfeit at once: A player who disconnects is removed and loses at once.
    Wait for them: The player's place is held for a short time so that they can rejoin.
    A bot takes over: A bot plays for the player who disconnected.
  pairs:
    - [
        "handle a player disconnecting in the middle of a card game, the table just hangs on their turn",
        "handle a player disconnecting in the middle of a card game by letting a bot play their seat",
      ]
    - [
        "Deal with opponents who lose connection during a ranked match. Most are on mobile networks.",
        "Opponents who lose connection during a ranked match get 60 seconds to rejoin before it ends.",
      ]
    - [
        "players keep rage quitting our 1v1 games and nothing happens, sort that out on the server",
        "players keep rage quitting our 1v1 games, make it an instant forfeit on the server",
      ]
  unrelated: ["show a plug icon beside a disconnected player in the lobby"]
save.contents:
  when: (add|implement|need*|want*|build|make) .. (save (and )?load|saving|save (system|game|feature|files?|slots?)|quick ?save)|save (the )?(game|progress) + game|players?|levels?|rpg|godot|unity|platformer|dungeon
  unless: old saves|cloud|migrat*|corrupt*
  speaks: exact*|everything|(whole|full|entire) (world|state|scene)|(only|just) (the |their |which )?(\w+ )?(progress|levels?|stats|unlock*|inventory)|checkpoints?|positions?|enem*|mid (level|battle|fight)|unlocked|world state
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should loading a save bring back the exact moment, or only the player's progress?
  readings:
    Only their progress: A save holds progress and belongings, and play resumes from a checkpoint or level start.
    The exact moment: A save holds the whole world, including positions, enemies and dropped items.
  pairs:
    - [
        "add save and load to my dungeon crawler, json in the user folder is fine, godot 4",
        "add save and load to my dungeon crawler, the exact state down to each monster and dropped item",
      ]
    - [
        "The platformer needs a save system before the demo goes out. Three slots on the title screen.",
        "The platformer needs a save system with three slots, storing only which levels are unlocked and the coins.",
      ]
    - [
        "let players save the game from the pause menu, it's a farming thing in monogame",
        "let players save the game from the pause menu, the whole world including every crop's growth",
      ]
  unrelated: ["add a spinning disk icon while the game is saving"]
save.older_files:
  when: save (files?|format|data|games?|schema|struct*)|saves|savegames? + chang*|renam*|new (fields?|format|stats?)|restructur*|switch*|rework*|split*|convert* + game|players?|steam|early access|inventory|unity|godot
  unless: saves (the|a|it|to)
  speaks: (old|older|existing|current|previous) (\w+ )?(saves?|files?|ones)|migrat*|backwards?|compatib*|version*|wip*|break*|(not|havent|hasnt) (\w+ )?(released|shipped)|unreleased|start over
  type: scope
  wrong: 0.45
  cost: high
  ask: Must players' existing saves still load after this change?
  readings:
    Yes, convert them: Existing saves are converted to the new format when loaded.
    No, they can break: Existing saves need not load after the change.
  pairs:
    - [
        "switch the save files from json to a binary format, they're getting huge late in the game",
        "switch the game's save files from json to binary, and migrate old saves the first time they load",
      ]
    - [
        "Rework how inventory is stored in the save data so that items have IDs instead of names.",
        "Rework inventory in the save data to use IDs. We haven't shipped, so breaking things is fine.",
      ]
    - [
        "split the savegame into one file per region, unity project, loading takes ages",
        "split the savegame into one file per region, unity project, existing saves have to keep working",
      ]
  unrelated: ["change the label on the game's save files screen to Load"]
idle.huge_numbers:
  when: idle|incremental|clicker|prestige|tycoon + \d+e\d+|huge|enormous|massive|astronomical|overflow*|infinity|trillions?|quadrillions?|max safe|big numbers?|too (big|large) + gold|coins|currency|money|cookies|numbers?|damage|cash|score
  speaks: big ?int*|big ?decimal|mantissa|exact*|approximat*|break (infinity|eternity)|doubles?|floats?|significant|precision|low digits|logarithm*|arbitrary
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: Must huge amounts of {currency|gold|coins|money|cash|damage} stay exact to the last unit?
  readings:
    No, approximate is fine: Huge amounts keep their leading digits and an exponent.
    Yes, keep them exact: Huge amounts are stored as exact big integers.
  pairs:
    - [
        "cash in my clicker overflows after a few days of play, give it a type that can go higher",
        "cash in my clicker overflows after a few days, move it to BigInteger so it stays exact",
      ]
    - [
        "Damage in the idle RPG reaches Infinity around the tenth prestige. We need to support bigger values.",
        "Damage in the idle RPG reaches Infinity. Use a mantissa and exponent, since the small digits don't matter.",
      ]
    - [
        "tycoon game needs to cope with enormous money, like 1e50 and beyond, it's in lua",
        "tycoon game needs to cope with enormous money, like 1e50, about 15 significant digits is plenty",
      ]
  unrelated: ["make the huge gold counter in the idle game a smaller font"]
game.time_while_closed:
  when: energy|stamina|lives|crops?|mines?|buildings?|pets?|generators?|hunger + regen*|refill*|recharg*|grow*|produc*|earn*|decay*|(gets?|go|goes) (up|down|hungry) + minutes?|hours?|over time + game|players?|idle|farm*|tamagotchi
  speaks: offline|(game|app) is (closed|open|running|off)|while (\w+ ){0,2}(away|closed|playing|gone)|real (time|world)|wall clock|in game (time|clock|hours|minutes)|play ?time|catch* up|timestamps?|only (while|when)
  type: behavior
  wrong: 0.5
  cost: medium
  ask: Should time keep passing for the {resources|energy|lives|crops|pet|mines|buildings} while the game is closed?
  readings:
    No, only during play: Time passes only while the game is running.
    Yes, in real time: On return, the game catches up on all the time that has passed.
    Yes, up to a cap: On return, the game catches up on a limited number of hours.
  pairs:
    - [
        "crops should grow one stage every 20 minutes in the farm game, there's four stages of sprites",
        "crops should grow one stage every 20 minutes of play time in the farm game, four stages",
      ]
    - [
        "Players' lives should refill by one every half hour, up to five. It's a match-three game.",
        "Players' lives should refill by one every half hour, up to five, even when the app is closed.",
      ]
    - [
        "make the gold mines produce 100 an hour in my kingdom game, show a coin bubble on top",
        "make the gold mines produce 100 an hour in my kingdom game, offline too but 8 hours at most",
      ]
  unrelated: ["show the minutes until energy refills under the bar in the game hud"]
level_up.spare_points:
  when: level* ?up|levell?ing|gain* a level|next level + xp|exp|experience
  unless: years of experience|sound|animation|particles?
  speaks: carr* (over|forward)|carryover|overflow*|left ?over*|excess|surplus|remainder|reset*|back to (0|zero)|cumulative|total (xp|exp|experience)|lifetime|(multiple|several) levels|spare|extra
  type: edge_cases
  wrong: 0.35
  cost: medium
  ask: When a reward gives more {XP|exp|experience} than the next level needs, what happens to the rest?
  readings:
    It carries over: Spare experience carries over and can give several levels at once.
    It is lost: Experience returns to zero on each level gained.
    One level at most: Spare experience carries over, but one reward gives at most one level.
  pairs:
    - [
        "level up the player when xp reaches 100 times their level, bosses give a few thousand",
        "level up the player when xp reaches 100 times their level, the excess carries over through several levels",
      ]
    - [
        "Add levelling to the chores app. Kids earn XP for each task and a bar fills up.",
        "Add levelling to the chores app. Kids earn XP for each task, and the bar resets to zero each level.",
      ]
    - [
        "pets should gain a level from battle exp, thresholds are in a table in data/",
        "pets should gain a level from battle exp, leftover is banked but never more than one level a fight",
      ]
  unrelated: ["show the xp needed for the next level in the character sheet tooltip"]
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
loot.chance_meaning:
  when: drop*|loot|chests?|gacha|loot ?box*|packs? + chances?|rates?|odds|probabilit*|percent + rare|epic|legendary|loot|enem*|boss*|monsters?|chests?|gacha
  unless: packets?|frames?|dropout|drop ?down|conversion|drop off
  speaks: independent*|separate*|(one|single|1) (item|drop|roll|thing|reward)|exactly one|at most one|weight*|each .. roll*|roll* (for )?each|(several|multiple|both) (\w+ )?(can|at once)|mutually|only ever
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: Is each drop chance rolled separately, so several items can come at once, or does one roll pick one {item|reward}?
  readings:
    One roll, one item: One roll picks at most one item from the table.
    Each rolled separately: Each item is rolled separately, so several or none can drop.
  pairs:
    - [
        "give enemies a loot table: coins 60%, potion 25%, rare sword 5%. scriptable objects please",
        "give enemies a loot table: coins 60%, potion 25%, rare sword 5%, each rolled independently",
      ]
    - [
        "Chests need drop rates for common, epic and legendary gear that designers can edit in JSON.",
        "Chests need drop rates for common, epic and legendary gear, used as weights to pick exactly one.",
      ]
    - [
        "the boss should have a 30% chance to drop the helm and 30% for the cape",
        "the boss should have a 30% chance to drop the helm and 30% for the cape, both can come together",
      ]
  unrelated: ["show the drop chance for rare items in the bestiary page"]
loot.shared_or_own:
  when: loot|chests?|pickups?|drops|coins|xp|rewards? + co ?op|multi ?player|party|(two|four|2|4) players?|second player|split screen
  unless: third party|leader ?board
  speaks: instanced|personal|(each|every|per) (\w+ )?(player|member)|their own|shared|split (evenly|equally|between)|first (come|to|one)|whoever|everyone gets|pool*|round robin|need (or )?greed|last hit|killer
  type: scope
  wrong: 0.5
  cost: medium
  ask: With several players, who gets the {loot|reward|coins|XP|pickup}?
  readings:
    Whoever takes it first: There is one reward, and the first player to take it gets it.
    Each gets their own: Every player gets a separate copy of the reward.
    It is split: The reward is divided among the players.
  pairs:
    - [
        "make chests work in co-op, right now only the host can open them. mirror networking",
        "make chests work in co-op with instanced contents, so each player gets their own",
      ]
    - [
        "Award XP when a party kills a monster. Parties can have up to five people in them.",
        "Award XP when a party kills a monster, split evenly between the people in it.",
      ]
    - [
        "we just added a second player so coins need to handle that, couch game in love2d",
        "we just added a second player, coins go to whoever touches them, couch game in love2d",
      ]
  unrelated: ["the coins in split screen are drawn at the wrong size"]
