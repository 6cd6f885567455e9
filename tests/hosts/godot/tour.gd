## The tour of tour.py, through the GDScript binding. Its argument is the file of inputs.
extends SceneTree

const Game := preload("res://bloodberets/game.gd")
const HOUSE := "[profiles.trooper]\nshooting = 9\nname = 'Béret'"
const CATALOGUE := 'turn-began = Runde "{ $turn }" \\ läuft.\nname-specialist = Spezialist'
const LAST_SEED := "18446744073709551615"

var inputs := {}


func _init() -> void:
	for line in FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]).split("\n", false):
		var label := line.get_slice("\t", 0)
		var text := line.get_slice("\t", 1)
		inputs[label] = text if label == "alkemy" else JSON.parse_string(text)
	var game := _start()
	_knowledge(game)
	_previews(game)
	_hosting(game)
	_set_up()
	_agents()
	quit()


func _say(label: String, answer: Variant) -> void:
	print(label, "\t", JSON.stringify(answer))


func _attempt(label: String, game: Game, answer: Variant) -> void:
	_say(label, {"refused": game.error_code} if game.refused else answer)


## The refusal comes first, so that the next label shows whether `refused` is cleared.
func _preview(label: String, game: Game, after: Dictionary, ask: Callable, more := {}) -> void:
	ask.call(more.merged({"viewer": "nobody"}))
	_attempt(label, game, ask.call(more))
	_attempt(label + " after", game, ask.call(more.merged({"after": after})))
	_attempt(label + " for nobody", game, ask.call(more.merged({"viewer": "nobody"})))


func _start() -> Game:
	var rules := Game.Rules.new()
	rules.parse(HOUSE)
	_say("version", Game.version())
	_say("rules_get", rules.at("profiles.trooper.name"))
	_say("rules_odds", rules.odds(inputs.question))
	var game := Game.new()
	game.start(inputs.setup, rules)
	_say("apply", game.apply(inputs.activate))
	_say("rules", game.rules())
	return game


func _knowledge(game: Game) -> void:
	var german := {"tag": "de", "catalogue": CATALOGUE}
	_say("to_act", game.to_act())
	_say("legal_actions", game.legal_actions())
	_say("legal_ids", Array(game.legal_ids()))
	_say("status", game.status())
	_attempt("status in no language", game, game.status("xx"))
	_say("view", game.view("legion"))
	_say("view in French", game.view("legion", "fr"))
	_say("board", game.board("berets"))
	_say("observe", Array(game.observe("berets")))
	_say("events", game.events("berets", 1))
	_say("events in French", game.events("berets", 1, "fr"))
	_say("events in German", game.events("berets", 0, german))
	_say("names", game.names())
	_say("names in German", game.names(german))
	_say("query", game.query("can_undo"))


func _previews(game: Game) -> void:
	var alkemy := Game.new()
	alkemy.restore(inputs.alkemy)
	var move: Dictionary = inputs.move
	var french := {"language": "fr"}
	_preview("reachable", game, move, func(how): return game.reachable(how))
	_preview("visible", game, move, func(how): return game.visible("b1", how))
	_preview("sight", game, move, func(how): return game.sight("b1", "l1", how))
	_preview("odds", game, move, func(how): return game.odds(inputs.burn, how), french)
	_preview("check", game, move, func(how): return game.check(inputs.aim, how), french)
	_preview("describe", game, move, func(how): return game.describe(inputs.turn, how), french)
	_preview("reach_area", alkemy, inputs.stride, func(how): return alkemy.reach_area(how))
	_say("check of a stab", game.check(inputs.stab, french))
	_say("sight of a cell", game.sight("b2", [2, 6]))
	_say("sight of a point", alkemy.sight("s1", [17.5, 20.25]))


func _hosting(game: Game) -> void:
	game.apply(inputs.move)
	var news: Dictionary = game.updates("legion")
	_say("updates", news)
	_say("history", game.history())
	_say("can_undo", game.can_undo())
	game.undo()
	_say("updates after undo", game.updates("legion", news.cursor, "fr"))
	game.apply_id(game.legal_ids()[0])
	_say("checksum", game.checksum())
	_say("rewind", game.rewind(1).checksum())
	_say("save", game.save())
	var loaded := Game.new()
	loaded.restore(game.save())
	_say("load", loaded.checksum())
	_say("save_for", game.save_for("legion"))
	_say("sample", game.sample("berets", LAST_SEED).save())
	var copy: Game = game.copy()
	game.resign("berets")
	_say("copy", copy.checksum())
	_say("resign", game.status())
	_say("can_undo at the end", game.can_undo())


func _set_up() -> void:
	var game := Game.new()
	game.start({"mission": "descent", "seed": LAST_SEED})
	game.quick_setup(game.status().to_act)
	_say("quick_setup", game.checksum())
	_preview("zones", game, inputs.move, func(how): return game.zones(4, how))
	_say("zones for the Legion", game.zones(4, {"viewer": "legion"}))


func _agents() -> void:
	var game := Game.new()
	game.start(inputs.setup)
	game.apply(inputs.activate)
	game.seat(0, "search", LAST_SEED, {"budget": 24})
	var action: Variant = null
	var slices := 0
	while action == null and not game.refused:
		action = game.think(2)
		slices += 1
	_say("think", action)
	_say("think slices", slices)
	_say("explain", game.agents[0].explain())

	game.start({"mission": "descent", "seed": 1})
	var agent := Game.Agent.new()
	agent.start("random", LAST_SEED, {})
	agent.play(game, 3)
	_say("play", game.checksum())
	_say("agent_save", agent.save())
	var loaded := Game.Agent.new()
	loaded.restore(agent.save())
	_say("choose", loaded.choose(game))
