-- bloodberets through LuaJIT's FFI. Actions, events and views are tables, and JSON's null is nil.
-- A refusal raises a table with `code` and `message`. The garbage collector frees the handles.

local ffi = require("ffi")
local json = require("json")

ffi.cdef([[
typedef struct bb_rules bb_rules;
typedef struct bb_game bb_game;
typedef struct bb_agent bb_agent;
int32_t bb_check_abi(uint32_t version);
const char *bb_error_code(void);
const char *bb_error_message(void);
void bb_string_free(char *text);
int32_t bb_rules_new(const char *document, bb_rules **out);
void bb_rules_free(bb_rules *rules);
int32_t bb_game_new(const bb_rules *rules, const char *setup, bb_game **out);
int32_t bb_game_load(const char *save, bb_game **out);
int32_t bb_game_save(const bb_game *game, char **out);
int32_t bb_game_checksum(const bb_game *game, char **out);
int32_t bb_game_legal_actions(const bb_game *game, char **out);
int32_t bb_game_apply(bb_game *game, const char *action, char **out);
int32_t bb_game_undo(bb_game *game);
int32_t bb_game_view(const bb_game *game, const char *viewer, char **out);
int32_t bb_game_events(const bb_game *game, const char *viewer, uint32_t since, char **out);
int32_t bb_game_query(const bb_game *game, const char *query, char **out);
void bb_game_free(bb_game *game);
int32_t bb_agent_new(const char *name, uint64_t seed, const char *options, bb_agent **out);
int32_t bb_agent_choose(bb_agent *agent, const bb_game *game, char **out);
void bb_agent_free(bb_agent *agent);
]])

local C = ffi.load("bloodberets")
local Refusal = { __tostring = function(refusal) return refusal.message end }

local function check(status)
  if status ~= 0 then
    local code, message = ffi.string(C.bb_error_code()), ffi.string(C.bb_error_message())
    error(setmetatable({ code = code, message = message }, Refusal))
  end
end

-- Calls a function whose last parameter is `out`, and returns what it gives.
local function call(out_type, name, ...)
  local count, arguments = select("#", ...) + 1, { ... }
  arguments[count] = ffi.new(out_type .. " *[1]")
  check(C[name](unpack(arguments, 1, count)))
  return arguments[count][0]
end

local function handle(type, ...) return ffi.gc(call(type, ...), C[type .. "_free"]) end

local function text(...)
  local pointer = call("char", ...)
  local copy = ffi.string(pointer)
  C.bb_string_free(pointer)
  return copy
end

local function data(...) return json.decode(text(...)) end

check(C.bb_check_abi(1))

local Game, Agent, bb = {}, {}, {}
ffi.metatype("bb_game", { __index = Game })
ffi.metatype("bb_agent", { __index = Agent })

-- `setup` is such as { mission = "descent", seed = 7 }; `rules` is the text of a rules file, or nil.
function bb.game(setup, rules)
  rules = rules and handle("bb_rules", "bb_rules_new", rules)
  return handle("bb_game", "bb_game_new", rules, json.encode(setup))
end

function bb.load(save) return handle("bb_game", "bb_game_load", save) end

function bb.agent(name, seed, options)
  return handle("bb_agent", "bb_agent_new", name, seed, options and json.encode(options))
end

function Game:save() return text("bb_game_save", self) end
function Game:checksum() return text("bb_game_checksum", self) end
function Game:legal_actions() return data("bb_game_legal_actions", self) end
function Game:apply(action) return data("bb_game_apply", self, json.encode(action)) end
function Game:undo() check(C.bb_game_undo(self)) end
function Game:view(viewer) return data("bb_game_view", self, viewer) end
function Game:events(viewer, since) return data("bb_game_events", self, viewer, since or 0) end
function Game:query(query) return data("bb_game_query", self, json.encode(query)) end
function Agent:choose(game) return data("bb_agent_choose", self, game) end

return bb
