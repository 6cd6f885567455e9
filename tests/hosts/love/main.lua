-- Replays a file that has a set-up on its first line and an action on each of the others.

local bb, json = require("bloodberets"), require("json")

function love.load(arguments)
  local name = 'é "\\\n\1'
  local game = bb.game({ mission = "descent" }, json.encode({ ["profiles.trooper.name"] = name }))
  assert(game:query({ type = "rules" }).profiles.trooper.name == name)
  local before = game:checksum()
  game:apply(game:legal_actions()[1])
  game:undo()
  local worked, refusal = pcall(game.view, game, "beret")
  assert(not worked and refusal.code == "unknown_viewer" and game:checksum() == before)

  local lines = io.lines(arguments[1])
  game = bb.game(json.decode(lines()))
  for line in lines do game:apply(json.decode(line)) end
  game = bb.load(game:save())
  collectgarbage()
  print(json.encode({ checksum = game:checksum(), events = game:events("referee") }))
  love.event.quit()
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end
