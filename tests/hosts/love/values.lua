-- What Lua has trouble with: empty tables, nulls and big numbers. It prints the games of each seed.

local bb, json = require("bloodberets"), require("json")

local function code_of(work, ...)
  local worked, refusal = pcall(work, ...)
  return not worked and refusal.code
end

local function duel()
  return {
    map = { "...." },
    figures = { { id = "b3", at = { 0, 0 }, equipment = {} }, { id = "l3", at = { 3, 0 } } },
    areas = {},
    goals = {},
    active = "b3",
  }
end

local function text_comes_back_whole()
  local name = 'é "\\\n\1'
  local game = bb.game({ mission = "descent" }, json.encode({ ["profiles.trooper.name"] = name }))
  assert(game:query({ type = "rules" }).profiles.trooper.name == name)
  assert(code_of(game.view, game, "beret") == "unknown_viewer")
  assert(code_of(game.view, game, "berets\0x") == "bad_value")
end

local function empty_tables()
  local position = duel()
  local game = bb.game({ position = position }, {})
  assert(getmetatable(position.areas) == nil, "the caller's table was changed")
  assert(table.concat(game:view("berets").figures[1].weapons) == "knife")
  assert(bb.agent("scripted", 1, {}):choose(game).type)
  assert(#game:reachable({}) == 2)
  assert(bb.rules({ profiles = bb.object() }):get("profiles.trooper.shooting") == 7)
  assert(json.encode({ {}, bb.object() }) == "[[],{}]")
  assert(json.encode(game:view("berets").figures[1].uses) == "{}")
  assert(bb.game({ position = position }, game:rules()):checksum() == game:checksum())
end

local function nulls()
  local text = '{"a":null,"b":[null,false,null],"c":{},"d":[],"e":0.1}'
  local value = json.decode(text)
  assert(value.a == nil and #value.b == 3 and value.b[3] == bb.null and value.b[2] == false)
  assert(json.encode(value) == text)
  value.a = 1
  assert(json.encode(value):find('{"a":1,"b"', 1, true))

  local game = bb.game({ position = duel() })
  assert(game:check({ type = "end" }) == nil and game:status().outcome == nil)
  local cursor = game:updates("berets", nil).cursor
  assert(game:updates("berets", bb.null).start.turn == 1)
  assert(game:updates("berets", cursor).start == nil)
end

local function numbers_that_do_not_fit()
  local game = bb.game({ position = duel() })
  local seeds = { -1, 0.5, 2 ^ 53, 0 / 0, -1LL, "", "-1", "1e3", "18446744073709551616", {} }
  for _, seed in ipairs(seeds) do
    assert(code_of(bb.game, { mission = "descent", seed = seed }) == "bad_value")
    assert(code_of(bb.agent, "random", seed) == "bad_value")
    assert(code_of(game.sample, game, "berets", seed) == "bad_value")
  end
  for _, count in ipairs({ -1, 0.5, 2 ^ 32 }) do
    assert(code_of(game.rewind, game, count) == "bad_value")
    assert(code_of(game.apply_id, game, count) == "bad_value")
    assert(code_of(game.events, game, "berets", count) == "bad_value")
  end
end

local function games_of(seed)
  local game = bb.game({ mission = "descent", seed = seed })
  local start = game:save()
  bb.agent("random", seed):play(game, 3)
  return { start, game:checksum(), game:sample("berets", seed):save() }
end

return function()
  text_comes_back_whole()
  empty_tables()
  nulls()
  numbers_that_do_not_fit()
  local seeds = { 2 ^ 53 - 1, 9007199254740993LL, 18446744073709551615ULL, "18446744073709551614" }
  for _, seed in ipairs(seeds) do print(json.encode(games_of(seed))) end
end
