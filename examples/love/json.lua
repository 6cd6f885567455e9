-- Just enough JSON to talk to the engine, as LÖVE has none. It reads only the well-formed
-- text that the engine writes. An empty table is written as a list.

local json = {}
local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { ["true"] = true, ["false"] = false }

function json.encode(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif type(value) == "number" then
    return ("%.17g"):format(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  if value[1] ~= nil or next(value) == nil then
    for i, item in ipairs(value) do parts[i] = json.encode(item) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do parts[#parts + 1] = json.encode(key) .. ":" .. json.encode(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end

-- Each reader returns a value, and the place after it.
local function read_string(text, at)
  local parts = {}
  while true do
    local plain, stop, after = text:match('^([^"\\]*)(.)()', at + 1)
    parts[#parts + 1] = plain
    if stop == '"' then return table.concat(parts), after end
    local escape = text:sub(after, after)
    at = escape == "u" and after + 4 or after
    local control = escape == "u" and string.char(tonumber(text:sub(after + 1, at), 16))
    parts[#parts + 1] = control or ESCAPES[escape] or escape
  end
end

local function read(text, at)
  local first, start = text:match("^%s*(.)()", at)
  if first == '"' then return read_string(text, start - 1) end
  if first ~= "{" and first ~= "[" then
    local word, after = text:match("^([^,%]}%s]+)()", start - 1)
    return tonumber(word) or WORDS[word], after
  end
  local items, count, sign = {}, 0, nil
  at = text:match("^%s*[%]}]()", start)
  if at then return items, at end
  at = start
  repeat
    count = count + 1
    local key = count
    if first == "{" then
      key, at = read(text, at)
      at = at + 1
    end
    items[key], at = read(text, at)
    sign, at = text:match("^%s*(.)()", at)
  until sign ~= ","
  return items, at
end

function json.decode(text) return (read(text, 1)) end

return json
