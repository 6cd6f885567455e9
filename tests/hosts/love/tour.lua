-- The tour of tour.py, through the Lua binding. It is given the file of inputs.

local bb, json = require("bloodberets"), require("json")

local HOUSE = "[profiles.trooper]\nshooting = 9\nname = 'Béret'"
local CATALOGUE = 'turn-began = Runde "{ $turn }" \\ läuft.\nname-specialist = Spezialist'
local LAST_SEED = 18446744073709551615ULL
local inputs = {}

local function say(label, answer) print(label .. "\t" .. json.encode(answer)) end

local function attempt(label, ask, ...)
  local worked, answer = pcall(ask, ...)
  if not worked then answer = { refused = assert(answer.code, answer) } end
  say(label, answer)
end

local function preview(label, after, ask, language)
  attempt(label, ask, language and { language = language })
  attempt(label .. " after", ask, { after = after, language = language })
  attempt(label .. " for nobody", ask, { viewer = "nobody", language = language })
end

local function start()
  local rules = bb.rules(HOUSE)
  say("version", bb.version())
  say("rules_get", rules:get("profiles.trooper.name"))
  say("rules_odds", rules:odds(inputs.question))
  local game = bb.game(inputs.setup, rules)
  say("apply", game:apply(inputs.activate))
  say("rules", game:rules())
  return game
end

local function knowledge(game)
  local german = { tag = "de", catalogue = CATALOGUE }
  say("to_act", game:to_act())
  say("legal_actions", game:legal_actions())
  say("legal_ids", game:legal_ids())
  say("status", game:status())
  attempt("status in no language", game.status, game, "xx")
  say("view", game:view("legion"))
  say("view in French", game:view("legion", "fr"))
  say("board", game:board("berets"))
  local bytes = {}
  for byte in game:observe("berets"):gmatch(".") do bytes[#bytes + 1] = byte:byte() end
  say("observe", bytes)
  say("events", game:events("berets", 1))
  say("events in French", game:events("berets", 1, "fr"))
  say("events in German", game:events("berets", nil, german))
  say("names", game:names())
  say("names in German", game:names(german))
  say("query", game:query({ type = "can_undo" }))
end

local function previews(game)
  local alkemy, move = bb.load(inputs.alkemy), inputs.move
  preview("reachable", move, function(how) return game:reachable(how) end)
  preview("visible", move, function(how) return game:visible("b1", how) end)
  preview("sight", move, function(how) return game:sight("b1", "l1", how) end)
  preview("odds", move, function(how) return game:odds(inputs.burn, how) end, "fr")
  preview("check", move, function(how) return game:check(inputs.aim, how) end, "fr")
  preview("describe", move, function(how) return game:describe(inputs.turn, how) end, "fr")
  preview("reach_area", inputs.stride, function(how) return alkemy:reach_area(how) end)
  say("check of a stab", game:check(inputs.stab, { language = "fr" }))
  say("sight of a cell", game:sight("b2", { 2, 6 }))
  say("sight of a point", alkemy:sight("s1", { 17.5, 20.25 }))
end

local function hosting(game)
  game:apply(inputs.move)
  local news = game:updates("legion")
  say("updates", news)
  say("history", game:history())
  say("can_undo", game:can_undo())
  game:undo()
  say("updates after undo", game:updates("legion", news.cursor, "fr"))
  game:apply_id(game:legal_ids()[1])
  say("checksum", game:checksum())
  say("rewind", game:rewind(1):checksum())
  say("save", game:save())
  say("load", bb.load(game:save()):checksum())
  say("save_for", game:save_for("legion"))
  say("sample", game:sample("berets", LAST_SEED):save())
  local copy = game:copy()
  game:resign("berets")
  say("copy", copy:checksum())
  say("resign", game:status())
  say("can_undo at the end", game:can_undo())
end

local function set_up()
  local game = bb.game({ mission = "descent", seed = LAST_SEED })
  game:quick_setup(game:status().to_act)
  say("quick_setup", game:checksum())
  preview("zones", inputs.move, function(how) return game:zones(4, how) end)
  say("zones for the Legion", game:zones(4, { viewer = "legion" }))
end

local function agents()
  local game = bb.game(inputs.setup)
  game:apply(inputs.activate)
  local search, action, slices = bb.agent("search", LAST_SEED, { budget = 24 }), nil, 0
  while not action do action, slices = search:think(game, 2), slices + 1 end
  say("think", action)
  say("think slices", slices)
  say("explain", search:explain())

  game = bb.game({ mission = "descent", seed = 1 })
  local agent = bb.agent("random", LAST_SEED, {})
  agent:play(game, 3)
  say("play", game:checksum())
  say("agent_save", agent:save())
  say("choose", bb.load_agent(agent:save()):choose(game))
end

return function(path)
  for line in io.lines(path) do
    local label, text = line:match("^(.-)\t(.*)")
    inputs[label] = label == "alkemy" and text or json.decode(text)
  end
  local game = start()
  collectgarbage()
  knowledge(game)
  previews(game)
  hosting(game)
  set_up()
  agents()
end
