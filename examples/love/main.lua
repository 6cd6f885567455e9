-- Two scripted agents play Blood Berets, seen over the Berets' shoulder. Space pauses.
--
--   LD_LIBRARY_PATH=PREFIX/lib love examples/love [MISSION [SEED [RULES_FILE]]]
--
-- With HEADLESS set, it plays without a window and prints the story and the checksum.

local bb = require("bloodberets")

local WIDTH, HEIGHT, PACE = 528, 792, 0.06
local LETTER = "[%z\1-\127\194-\244][\128-\191]*"
local COLOURS = {
  ["."] = { 0.44, 0.4, 0.34 }, ["#"] = { 0.17, 0.16, 0.19 }, ["?"] = { 0.08, 0.09, 0.11 },
  t = { 0.4, 0.53, 0.27 }, J = { 0.14, 0.31, 0.18 }, r = { 0.6, 0.58, 0.55 },
  D = { 0.73, 0.51, 0.18 }, d = { 0.55, 0.46, 0.3 },
  berets = { 0.78, 0.2, 0.18 }, legion = { 0.5, 0.27, 0.7 }, text = { 0.93, 0.9, 0.84 },
}
local FACINGS = { e = 0, se = 1, s = 2, sw = 3, w = 4, nw = 5, n = 6, ne = 7 }

local game, agents, view, names, cursor, CELL
local story, wait, paused = {}, 0, false

local function catch_up()
  view = game:view("berets")
  -- Nobody undoes here, so there is never an event to drop.
  local news = game:updates("berets", cursor)
  cursor = news.cursor
  for _, event in ipairs(news.events) do
    if not event.detail then story[#story + 1] = event.text end
  end
end

local function decide()
  game:apply(agents[view.to_act]:choose(game))
  catch_up()
end

function love.load(arguments)
  local rules = arguments[3] and assert(io.open(arguments[3])):read("*a")
  game = bb.game({ mission = arguments[1] or "descent", seed = arguments[2] or 7 }, rules)
  agents = { berets = bb.agent("scripted", 1), legion = bb.agent("scripted", 2) }
  names = game:names()
  catch_up()
  local _, columns = view.map[1]:gsub(LETTER, "")
  CELL = math.floor(math.min(WIDTH / columns, HEIGHT / #view.map))
  -- A sign that has no colour here takes the legend's.
  for _, kind in ipairs(view.legend) do
    local function share(at) return tonumber(kind.colour:sub(at, at + 1), 16) / 255 end
    COLOURS[kind.sign] = COLOURS[kind.sign] or { share(2), share(4), share(6) }
  end
  if not love.graphics then
    while view.to_act do decide() end
    print(table.concat(story, "\n"))
    print(game:checksum())
    love.event.quit()
  end
end

function love.update(seconds)
  wait = paused and wait or wait - seconds
  while wait < 0 and view.to_act do
    decide()
    wait = wait + PACE
  end
end

function love.keypressed(key)
  if key == "space" then paused = not paused end
end

local function centre(at) return (at[1] + 0.5) * CELL, (at[2] + 0.5) * CELL end

local function label(words, x, y)
  love.graphics.setColor(COLOURS.text)
  love.graphics.printf(words, x - 80, y - 7, 160, "center")
end

-- As many of the last lines as fit below `y`. A long sentence takes several.
local function draw_story(x, y, width)
  local font = love.graphics.getFont()
  local room = math.floor((HEIGHT - y) / font:getHeight())
  local _, lines = font:getWrap(table.concat(story, "\n", math.max(1, #story - room)), width)
  love.graphics.print(table.concat(lines, "\n", math.max(1, #lines - room + 1)), x, y)
end

function love.draw()
  local g = love.graphics
  for y, row in ipairs(view.map) do
    local x = 0
    for sign in row:gmatch(LETTER) do
      g.setColor(COLOURS[sign])
      g.rectangle("fill", x * CELL, (y - 1) * CELL, CELL - 1, CELL - 1)
      x = x + 1
    end
  end
  for _, area in ipairs(view.areas) do
    local first, last = area.corners[1], area.corners[2]
    g.setColor(COLOURS.text)
    g.rectangle("line", first[1] * CELL, first[2] * CELL, (last[1] - first[1] + 1) * CELL, (last[2] - first[2] + 1) * CELL)
    g.print(area.id, first[1] * CELL + 3, first[2] * CELL)
  end
  for _, tile in ipairs(view.tiles) do
    if tile.markers > 0 then
      label("markers: " .. tile.markers, centre({ tile.tile % 3 * 8 + 3.5, math.floor(tile.tile / 3) * 12 + 5.5 }))
    end
  end
  for _, object in ipairs(view.objects) do
    label(names.objects[object.object] or "?", centre(object.at))
  end
  for _, figure in ipairs(view.figures) do
    local x, y = centre(figure.at)
    local angle = FACINGS[figure.facing] * math.pi / 4
    g.setColor(COLOURS.text)
    g.arc("fill", x, y, CELL * 0.62, angle - 0.5, angle + 0.5)
    g.setColor(COLOURS[figure.side])
    g.circle("fill", x, y, CELL * 0.48)
    label(figure.id:sub(1, 3):upper(), x, y)
  end
  -- Only the active figure has room for its name.
  for _, figure in ipairs(view.figures) do
    if view.active and view.active.unit == figure.id then
      local x, y = centre(figure.at)
      label(names.units[figure.id], x, y - CELL)
    end
  end
  g.setColor(COLOURS.text)
  g.print(("Turn %d: %s"):format(view.turn, view.prompt), 545, 12)
  for i, goal in ipairs(view.goals) do
    g.print(("%s: %s (%s)"):format(names.sides[goal.side], goal.text, goal.progress), 545, 18 + 16 * i)
  end
  g.setColor(0.6, 0.63, 0.68)
  draw_story(545, 48 + 16 * #view.goals, 480)
end
