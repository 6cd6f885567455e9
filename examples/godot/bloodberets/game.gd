## A game of bloodberets. Actions, events and views are dictionaries, as schema/ describes them.
##
## A call that is refused returns null or false, changes nothing, and sets [member error_code] and
## [member error_message].
extends RefCounted

## A stable word for the last refusal, such as "no_sight".
var error_code := ""
## The same as a sentence, fit to show to the player who asked.
var error_message := ""

var _native := BloodBeretsNative.new()


## Starts a game such as {"mission": "descent", "seed": 7}. [param rules] is the text of a rules file.
func start(setup: Dictionary, rules := "") -> bool:
	return _checked(_native.start(JSON.stringify(setup), rules)) != null


## Takes up the game that [method save] wrote.
func restore(saved: String) -> bool:
	return _checked(_native.load(saved)) != null


## The whole game, secrets included, as text.
func save() -> Variant:
	return _checked(_native.save())


## Sixteen hex digits that stand for the whole state.
func checksum() -> Variant:
	return _checked(_native.checksum())


## Gives side 0 or 1 to an agent: "random", "sara", "scripted" or "search",
## or to a level: "easy", "normal", "hard" or "expert".
func seat(side: int, agent: String, agent_seed: int, options := {}) -> bool:
	return _checked(_native.seat(side, agent, agent_seed, JSON.stringify(options))) != null


## What the agent of the side to act would do.
func choose() -> Variant:
	return _data(_native.choose())


## Everything that may be done now.
func legal_actions() -> Variant:
	return _data(_native.legal_actions())


## Takes an action, and returns the events that the acting side sees.
func apply(action: Dictionary) -> Variant:
	return _data(_native.apply(JSON.stringify(action)))


## Takes back the last action, if that gives nothing away.
func undo() -> bool:
	return _checked(_native.undo()) != null


## All that a side, "spectator" or "referee" may know.
func view(viewer: String) -> Variant:
	return _data(_native.view(viewer))


## All that a viewer has seen happen, but for the first [param since] events.
func events(viewer: String, since := 0) -> Variant:
	return _data(_native.events(viewer, since))


## Asks for "status", "reachable", "sight", "odds" or "rules", as bb_game_query does.
func query(type: String, arguments := {}) -> Variant:
	return _data(_native.query(JSON.stringify(arguments.merged({"type": type}))))


## An exact chance, such as "41/200", as a number.
static func chance(fraction: String) -> float:
	return fraction.get_slice("/", 0).to_float() / fraction.get_slice("/", 1).to_float()


func _checked(text: Variant) -> Variant:
	if text == null:
		error_code = _native.error_code()
		error_message = _native.error_message()
	return text


func _data(json: Variant) -> Variant:
	return null if _checked(json) == null else _whole(JSON.parse_string(json))


## Godot reads every JSON number as a float, and [3.0, 4.0] is not [3, 4].
static func _whole(data: Variant) -> Variant:
	if data is float and data == floorf(data):
		return int(data)
	if data is Array:
		return data.map(_whole)
	if data is Dictionary:
		for key in data:
			data[key] = _whole(data[key])
	return data
