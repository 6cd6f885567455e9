## What GDScript has trouble with: big numbers, and nulls. It prints the games of each seed.
extends SceneTree

const Game := preload("res://bloodberets/game.gd")


func _init() -> void:
	_numbers_that_do_not_fit()
	_refusals_and_nulls()
	for game_seed in [2.0 ** 53 - 1, 9007199254740993, -1, "18446744073709551614"]:
		print(JSON.stringify(_games_of(game_seed)))
	quit()


func _numbers_that_do_not_fit() -> void:
	var game := Game.new()
	game.start({"mission": "descent"})
	var before: String = game.checksum()
	for bad in [-1.0, 0.5, 2.0 ** 53, NAN, "", "-1", "1e3", "18446744073709551616", {}]:
		assert(not game.start({"mission": "ambush", "seed": bad}) and game.error_code == "bad_value")
		assert(not game.seat(0, "random", bad) and game.error_code == "bad_value")
		assert(game.sample("berets", bad) == null and game.error_code == "bad_value")
	for bad in [-1, 1 << 32]:
		assert(game.rewind(bad) == null and game.error_code == "bad_value")
		assert(not game.apply_id(bad) and game.error_code == "bad_value")
		assert(game.events("berets", bad) == null and game.error_code == "bad_value")
	assert(game.checksum() == before)


func _refusals_and_nulls() -> void:
	var game := Game.new()
	assert(game.copy() == null and game.to_act() == Game.OVER and game.error_code == "null_pointer")
	assert(not game.start({"mission": "descent"}, "[profiles.troper]\nshooting = 9"))
	assert("troper" in game.error_message)
	for no_rules in [Game.Rules.new(), 7]:
		assert(not game.start({"mission": "descent"}, no_rules) and game.error_code == "bad_value")
	game.start({"mission": "descent"}, {"profiles": {"trooper": {"shooting": 15}}})
	assert(game.rules().profiles.trooper.shooting == 15)
	game.start({"mission": "descent"})
	assert(game.choose() == null and game.error_code == "null_pointer")
	assert(game.check(game.legal_actions()[0]) == null and not game.refused)
	game.resign("legion")
	assert(game.legal_ids().is_empty() and game.to_act() == Game.OVER and not game.refused)
	# The extension reads a handle only from an object of its own class.
	assert(BloodBeretsNative.new().game_copy(RefCounted.new()) == null)


func _games_of(game_seed: Variant) -> Array:
	var game := Game.new()
	game.start({"mission": "descent", "seed": game_seed})
	var start: String = game.save()
	var agent := Game.Agent.new()
	agent.start("random", game_seed)
	agent.play(game, 3)
	return [start, game.checksum(), game.sample("berets", game_seed).save()]
