## Replays a script, or with "play MISSION SEED" plays between scripted agents.
extends SceneTree

const Game := preload("res://bloodberets/game.gd")


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	var game := Game.new()
	if arguments[0] == "play":
		game.start({"mission": arguments[1], "seed": arguments[2]})
		game.seat(0, "scripted", 1)
		game.seat(1, "scripted", 2)
		while game.query("status").to_act:
			game.apply(game.choose())
	else:
		var lines := FileAccess.get_file_as_string(arguments[0]).split("\n", false)
		game.start(JSON.parse_string(lines[0]))
		for line in lines.slice(1):
			game.apply(JSON.parse_string(line))

	var copy := Game.new()
	copy.restore(game.save())
	copy.apply({"type": "énd"})
	var report := {"checksum": copy.checksum(), "events": game.events("referee")}
	print(JSON.stringify(report.merged({"refusal": [copy.error_code, copy.error_message]})))
	quit()
