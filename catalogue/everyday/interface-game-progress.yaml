# Games: scores, saves, rewards and playing together.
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
