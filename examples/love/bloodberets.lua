-- bloodberets through LuaJIT's FFI. bloodberets.h is the reference of the functions, and
-- docs/screens.md that of the queries.
--
-- Actions, events and views are tables. JSON's null is nil, but in a list it is `bb.null`.
-- A seed is a number below 2^53, a 64-bit integer such as 7ULL, or a string of digits.
-- A language is "en", "fr" or { tag = "de", catalogue = "..." }.
-- A refusal raises a table with `code` and `message`. The garbage collector frees the handles.

local ffi = require("ffi")
local json = require("json")

ffi.cdef([[
typedef struct bb_rules bb_rules;
typedef struct bb_game bb_game;
typedef struct bb_agent bb_agent;
const char *bb_version(void);
int32_t bb_check_abi(uint32_t version);
const char *bb_error_code(void);
const char *bb_error_message(void);
void bb_string_free(char *text);
int32_t bb_rules_new(const char *document, bb_rules **out);
int32_t bb_rules_get(const bb_rules *rules, const char *key, char **out);
int32_t bb_rules_odds(const bb_rules *rules, const char *question, char **out);
void bb_rules_free(bb_rules *rules);
int32_t bb_game_new(const bb_rules *rules, const char *setup, bb_game **out);
int32_t bb_game_load(const char *save, bb_game **out);
int32_t bb_game_save(const bb_game *game, char **out);
int32_t bb_game_save_for(const bb_game *game, const char *viewer, char **out);
int32_t bb_game_checksum(const bb_game *game, char **out);
int32_t bb_game_copy(const bb_game *game, bb_game **out);
int32_t bb_game_sample(const bb_game *game, const char *viewer, uint64_t seed, bb_game **out);
int32_t bb_game_rewind(const bb_game *game, uint32_t actions, bb_game **out);
int32_t bb_game_to_act(const bb_game *game, int32_t *side);
int32_t bb_game_legal_actions(const bb_game *game, char **out);
int32_t bb_game_apply(bb_game *game, const char *action, char **out);
int32_t bb_game_legal_ids(const bb_game *game, uint32_t *ids, uint32_t capacity, uint32_t *count);
int32_t bb_game_apply_id(bb_game *game, uint32_t id);
int32_t bb_game_undo(bb_game *game);
int32_t bb_game_resign(bb_game *game, const char *side);
int32_t bb_game_quick_setup(bb_game *game, const char *side);
int32_t bb_game_view(const bb_game *game, const char *viewer, char **out);
int32_t bb_game_board(const bb_game *game, const char *viewer, char **out);
int32_t bb_game_observe(const bb_game *game, const char *viewer, uint8_t *bytes, uint32_t capacity,
                        uint32_t *count);
int32_t bb_game_events(const bb_game *game, const char *viewer, uint32_t since, char **out);
int32_t bb_game_query(const bb_game *game, const char *query, char **out);
void bb_game_free(bb_game *game);
int32_t bb_agent_new(const char *name, uint64_t seed, const char *options, bb_agent **out);
int32_t bb_agent_load(const char *save, bb_agent **out);
int32_t bb_agent_save(const bb_agent *agent, char **out);
int32_t bb_agent_choose(bb_agent *agent, const bb_game *game, char **out);
int32_t bb_agent_think(bb_agent *agent, const bb_game *game, uint32_t simulations, char **out);
int32_t bb_agent_play(bb_agent *agent, bb_game *game, uint32_t most);
int32_t bb_agent_explain(const bb_agent *agent, char **out);
void bb_agent_free(bb_agent *agent);
]])

local C = ffi.load("bloodberets")
local ABI_VERSION, SHORT_BUFFER = 1, 5
local MOST_COUNT, MOST_SEED = 2 ^ 32 - 1, "18446744073709551615"

-- Refusals

local Refusal = { __tostring = function(refusal) return refusal.message end }

local function refuse(code, message)
  error(setmetatable({ code = code, message = message }, Refusal))
end

local function check(status)
  if status ~= 0 then refuse(ffi.string(C.bb_error_code()), ffi.string(C.bb_error_message())) end
end

-- Arguments. The FFI would wrap or round a number that does not fit, so each is checked.

local function is_whole(number, most)
  return type(number) == "number" and number >= 0 and number <= most and number % 1 == 0
end

local function count_of(number, name)
  if is_whole(number, MOST_COUNT) then return number end
  refuse("bad_value", name .. " must be a whole number from 0 to 2^32 - 1")
end

local function seed_of(seed)
  -- From 2^53 on, a Lua number has already lost digits.
  if is_whole(seed, 2 ^ 53 - 1) then return 0ULL + seed end
  local digits = type(seed) == "string" and seed:match("^0*(%d+)$")
    or type(seed) == "cdata" and tostring(seed):match("^(%d+)U?LL$")
  if not digits or #digits > #MOST_SEED or #digits == #MOST_SEED and digits > MOST_SEED then
    refuse("bad_value", "a seed is a whole number from 0 to 2^64 - 1; from 2^53, add ULL or quotes")
  end
  local value = 0ULL
  for digit in digits:gmatch("%d") do value = value * 10 + tonumber(digit) end
  return value
end

-- A new object with the fields of both tables, so that the caller's own is left alone.
local function merged(fields, more)
  local object = json.object()
  for key, value in pairs(fields or {}) do object[key] = value end
  for key, value in pairs(more or {}) do object[key] = value end
  return object
end
jit.off(merged) -- As in json.lua: compiled, `pairs` may skip keys.

-- The JSON of an argument that must be an object, even if it is `{}`.
local function object_text(fields)
  local is_empty = type(fields) == "table" and next(fields) == nil
  return is_empty and "{}" or json.encode(fields)
end

local function setup_text(setup)
  setup = merged(setup)
  if setup.seed then setup.seed = seed_of(setup.seed) end
  if type(setup.position) == "table" then
    -- `areas` is the one field of a position that is an object and may be empty.
    local areas = setup.position.areas
    setup.position = merged(setup.position, { areas = type(areas) == "table" and merged(areas) or nil })
  end
  return json.encode(setup)
end

-- Calls

-- Calls a function, and returns its status. C would stop reading a string at a NUL.
local function status_of(name, ...)
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) == "string" and value:find("%z") then refuse("bad_value", "text holds a NUL") end
  end
  return C[name](...)
end

local function perform(...) check(status_of(...)) end

-- Calls a function whose last parameter is `out`, and returns what it gives.
local function call(out_type, name, ...)
  local count, arguments = select("#", ...) + 1, { ... }
  arguments[count] = ffi.new(out_type .. "[1]")
  perform(name, unpack(arguments, 1, count))
  return arguments[count][0]
end

local function new_rules(...) return ffi.gc(call("bb_rules *", ...), C.bb_rules_free) end
local function new_game(...) return ffi.gc(call("bb_game *", ...), C.bb_game_free) end
local function new_agent(...) return ffi.gc(call("bb_agent *", ...), C.bb_agent_free) end

local function text(...)
  local pointer = call("char *", ...)
  local copy = ffi.string(pointer)
  C.bb_string_free(pointer)
  return copy
end

local function data(...) return json.decode(text(...)) end

-- Asks `fill(buffer, capacity, count)` for the size that it needs, and returns a full buffer.
local function filled(item_type, fill)
  local count = ffi.new("uint32_t[1]")
  local status = fill(nil, 0, count)
  if status ~= SHORT_BUFFER then check(status) end
  local buffer = ffi.new(item_type .. "[?]", count[0])
  check(fill(buffer, count[0], count))
  return buffer, count[0]
end

check(C.bb_check_abi(ABI_VERSION))

local bb, Rules, Game, Agent = {}, {}, {}, {}
ffi.metatype("bb_rules", { __index = Rules })
ffi.metatype("bb_game", { __index = Game })
ffi.metatype("bb_agent", { __index = Agent })

--- The values of `game:to_act()` that are not side 0 or side 1.
bb.OVER, bb.DICE = -1, -2

--- JSON's null: in a list of an answer, and wherever you must write one.
bb.null = json.null

--- Marks a table as an object. Only an empty one inside rules or a deck needs it.
bb.object = json.object

--- The library's release, such as "0.1.0".
function bb.version() return ffi.string(C.bb_version()) end

-- Rules

--- Rules from the text of a rules file, or from the same as a table.
function bb.rules(document)
  return new_rules("bb_rules_new", type(document) == "table" and object_text(document) or document)
end

--- The value at a key such as "profiles.trooper.shooting".
function Rules:get(key) return data("bb_rules_get", self, key) end

--- The exact odds of an attack between two profiles.
function Rules:odds(question) return data("bb_rules_odds", self, object_text(question)) end

-- Starts, saves and copies

--- A game from a set-up such as { mission = "descent", seed = 7 }.
--- `rules` is nil, what `bb.rules` takes, or what it gives.
function bb.game(setup, rules)
  if rules and type(rules) ~= "cdata" then rules = bb.rules(rules) end
  return new_game("bb_game_new", rules, setup_text(setup))
end

--- The game that `save` or `save_for` wrote.
function bb.load(save) return new_game("bb_game_load", save) end

--- The whole game as text, with every secret.
function Game:save() return text("bb_game_save", self) end

--- A game made from this viewer's knowledge alone, as text for a client to load.
function Game:save_for(viewer) return text("bb_game_save_for", self, viewer) end

--- Sixteen hex digits that stand for the whole state.
function Game:checksum() return text("bb_game_checksum", self) end

--- A game that goes on alike, dice included.
function Game:copy() return new_game("bb_game_copy", self) end

--- A game that fits all that the viewer knows, with secrets and dice drawn from the seed.
function Game:sample(viewer, seed) return new_game("bb_game_sample", self, viewer, seed_of(seed)) end

--- A copy, as it stood after so many actions of its history.
function Game:rewind(actions) return new_game("bb_game_rewind", self, count_of(actions, "actions")) end

--- Every action so far, secret ones too.
function Game:history() return self:query({ type = "history" }) end

--- The game's rules, as a table for `bb.rules`.
function Game:rules() return self:query({ type = "rules" }) end

-- Playing

--- Side 0 or 1, `bb.DICE` or `bb.OVER`.
function Game:to_act() return call("int32_t", "bb_game_to_act", self) end

--- Everything that may be done now.
function Game:legal_actions() return data("bb_game_legal_actions", self) end

--- The id of each legal action, in the same order.
function Game:legal_ids()
  local function fill(...) return status_of("bb_game_legal_ids", self, ...) end
  local buffer, count = filled("uint32_t", fill)
  local ids = {}
  for i = 1, count do ids[i] = buffer[i - 1] end
  return ids
end

--- Takes an action, and returns the events that the acting side sees.
function Game:apply(action) return data("bb_game_apply", self, object_text(action)) end

--- Takes the action that has this id.
function Game:apply_id(id) perform("bb_game_apply_id", self, count_of(id, "id")) end

--- Whether `undo` would work.
function Game:can_undo() return self:query({ type = "can_undo" }) end

--- Takes back the last action, if that gives nothing away.
function Game:undo() perform("bb_game_undo", self) end

--- Ends the game, as a loss for the side of this name.
function Game:resign(side) perform("bb_game_resign", self, side) end

--- Draws that side's set-up, until the other must decide or set-up is over.
function Game:quick_setup(side) perform("bb_game_quick_setup", self, side) end

-- What a viewer knows. `since`, `cursor` and `language` may be nil.

--- The system, the mission, the sides, who is to act, the outcome and the roll that is due.
function Game:status(language) return self:query({ type = "status", language = language }) end

--- All that a side, "spectator" or "referee" may know.
function Game:view(viewer, language)
  if not language then return data("bb_game_view", self, viewer) end
  return self:query({ type = "view", viewer = viewer, language = language })
end

--- That view as a board of plain text.
function Game:board(viewer) return text("bb_game_board", self, viewer) end

--- That view as a string of bytes, for learning.
function Game:observe(viewer)
  local function fill(...) return status_of("bb_game_observe", self, viewer, ...) end
  return ffi.string(filled("uint8_t", fill))
end

--- All that the viewer has seen happen, but for the first `since` events.
function Game:events(viewer, since, language)
  since = count_of(since or 0, "since")
  if not language then return data("bb_game_events", self, viewer, since) end
  return self:query({ type = "events", viewer = viewer, since = since, language = language })
end

--- The events to drop and to add since `cursor`: that of the last answer, or nil at first.
function Game:updates(viewer, cursor, language)
  return self:query({ type = "updates", viewer = viewer, cursor = cursor, language = language })
end

--- A name for each id, by group.
function Game:names(language) return self:query({ type = "names", language = language }) end

-- Previews. `options` may have a `viewer`, an action to answer `after`, and for the last three a
-- `language`.

--- Each place that the active figure can reach, with its path and its hazards.
function Game:reachable(options) return self:query(merged(options, { type = "reachable" })) end

--- In Alkemy, where a move can end at each pace.
function Game:reach_area(options) return self:query(merged(options, { type = "reach_area" })) end

--- The cells that a figure sees, or in Alkemy the models.
function Game:visible(unit, options)
  return self:query(merged(options, { type = "visible", unit = unit }))
end

--- The target's cover, or nil without sight. The target may be a cell or a point.
function Game:sight(unit, target, options)
  return self:query(merged(options, { type = "sight", unit = unit, target = target }))
end

--- In Blood Berets, the cells of each zone of a tile.
function Game:zones(tile, options)
  return self:query(merged(options, { type = "zones", tile = tile }))
end

--- The exact odds of an action, with its cells and its victims.
function Game:odds(action, options)
  return self:query(merged(options, { type = "odds", action = action }))
end

--- The refusal that `apply` would raise, with its `code` and `text`, or nil.
function Game:check(action, options)
  return self:query(merged(options, { type = "check", action = action }))
end

--- A label for an action's button.
function Game:describe(action, options)
  return self:query(merged(options, { type = "describe", action = action }))
end

--- Answers any query, such as { type = "status" }.
function Game:query(query) return data("bb_game_query", self, object_text(query)) end

-- Agents

--- "random", "sara", "scripted" or "search", or the level "easy", "normal", "hard" or "expert".
--- `options` is nil, or such as { budget = 50 }.
function bb.agent(name, seed, options)
  return new_agent("bb_agent_new", name, seed_of(seed), options and object_text(options))
end

--- The agent that `agent:save()` wrote. It goes on alike.
function bb.load_agent(save) return new_agent("bb_agent_load", save) end

--- The agent as text, with all that it remembers, its side's secrets too.
function Agent:save() return text("bb_agent_save", self) end

--- Its action for the side to act.
function Agent:choose(game) return data("bb_agent_choose", self, game) end

--- One slice of its search: nil until that is done, and then what `choose` would give.
function Agent:think(game, simulations)
  return data("bb_agent_think", self, game, count_of(simulations or 20, "simulations"))
end

--- Plays the side to act, until someone else must act or it has made `most` decisions.
function Agent:play(game, most)
  perform("bb_agent_play", self, game, count_of(most or MOST_COUNT, "most"))
end

--- Why it made its last choice, in plain text; "" if it cannot say.
function Agent:explain() return text("bb_agent_explain", self) end

return bb
