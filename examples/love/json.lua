-- Just enough JSON to talk to the engine, as LÖVE has none. It reads only well-formed text.
--
-- Lua has one empty table for both {} and [], and no table can hold nil. So an object that was
-- read remembers that it is one, and which of its keys were null: it is written back as it came.

-- Once LuaJIT has compiled them, the loops over `pairs` here skip keys at random (LÖVE 11.4).
jit.off(true, true)

local json = {}

--- JSON's null where nil would be lost: in a list that was read, and in anything that you write.
json.null = setmetatable({}, { __tostring = function() return "null" end })

local OBJECT = { nulls = {} }

--- Marks a table as an object, even while it is empty. An empty table with no mark is a list.
function json.object(fields)
  fields = fields or {}
  return getmetatable(fields) and fields or setmetatable(fields, OBJECT)
end

-- Writing

local function write_string(text)
  local function escape(letter) return ("\\u%04x"):format(letter:byte()) end
  return '"' .. text:gsub('[%c"\\]', escape) .. '"'
end

local function write_number(number)
  if number ~= number or math.abs(number) == math.huge then error("JSON has no " .. number, 0) end
  local short = ("%.15g"):format(number)
  return tonumber(short) == number and short or ("%.17g"):format(number)
end

local function write_list(items)
  local parts = {}
  for i = 1, table.maxn(items) do parts[i] = json.encode(items[i]) end
  return "[" .. table.concat(parts, ",") .. "]"
end

local function write_object(fields, nulls)
  local parts = {}
  for key, value in pairs(fields) do
    parts[#parts + 1] = write_string(tostring(key)) .. ":" .. json.encode(value)
  end
  for _, key in ipairs(nulls) do
    if fields[key] == nil then parts[#parts + 1] = write_string(key) .. ":null" end
  end
  table.sort(parts) -- `pairs` has another order in each run.
  return "{" .. table.concat(parts, ",") .. "}"
end

local function has_names(fields)
  for key in pairs(fields) do
    if type(key) ~= "number" then return true end
  end
  return false
end

--- The JSON text of a value. A 64-bit integer of LuaJIT becomes a string, as the engine takes it.
function json.encode(value)
  local kind = type(value)
  if kind == "nil" or rawequal(value, json.null) then return "null" end
  if kind == "boolean" then return tostring(value) end
  if kind == "number" then return write_number(value) end
  if kind == "string" then return write_string(value) end
  if kind == "table" then
    local nulls = (getmetatable(value) or {}).nulls
    if nulls or has_names(value) then return write_object(value, nulls or {}) end
    return write_list(value)
  end
  local digits = kind == "cdata" and tostring(value):match("^(-?%d+)U?LL$")
  return write_string(digits or error("JSON has no " .. kind, 0))
end

-- Reading. Each reader returns a value, and the place after it.

local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { ["true"] = true, ["false"] = false, null = json.null }
local read

local function read_string(text, at)
  local parts = {}
  while true do
    local plain, stop, after = text:match('^([^"\\]*)(.)()', at)
    parts[#parts + 1] = plain
    if stop == '"' then return table.concat(parts), after end
    local escape = text:sub(after, after)
    if escape == "u" then
      -- The engine writes only control characters in this way.
      parts[#parts + 1] = string.char(tonumber(text:sub(after + 1, after + 4), 16))
      at = after + 5
    else
      parts[#parts + 1] = ESCAPES[escape] or escape
      at = after + 1
    end
  end
end

local function read_sign(text, at) return text:match("^%s*(.)()", at) end

local function read_list(text, at)
  local items = {}
  local sign, after = read_sign(text, at)
  while sign ~= "]" do
    items[#items + 1], at = read(text, at)
    sign, after = read_sign(text, at)
    at = after
  end
  return items, after
end

local function read_object(text, at)
  local fields, nulls = {}, {}
  local sign, after = read_sign(text, at)
  while sign ~= "}" do
    local key, colon = read(text, at)
    local value, comma = read(text, text:match("^%s*:()", colon))
    if value == json.null then nulls[#nulls + 1] = key else fields[key] = value end
    sign, after = read_sign(text, comma)
    at = after
  end
  return setmetatable(fields, #nulls == 0 and OBJECT or { nulls = nulls }), after
end

local READERS = { ['"'] = read_string, ["["] = read_list, ["{"] = read_object }

function read(text, at)
  local first, after = read_sign(text, at)
  if READERS[first] then return READERS[first](text, after) end
  local word, stop = text:match("^([^,%]}%s]+)()", after - 1)
  return tonumber(word) or WORDS[word], stop
end

--- The value of a JSON text. A null is nil, but in a list it is `json.null`.
function json.decode(text)
  local value = read(text, 1)
  if value ~= json.null then return value end
  return nil
end

return json
