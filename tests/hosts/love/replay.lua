-- Replays a file that has a set-up on its first line and an action on each of the others.

local bb, json = require("bloodberets"), require("json")

return function(path)
  local lines = io.lines(path)
  local game = bb.game(json.decode(lines()))
  for line in lines do game:apply(json.decode(line)) end
  game = bb.load(game:save())
  collectgarbage()
  print(json.encode({ checksum = game:checksum(), events = game:events("referee") }))
end
