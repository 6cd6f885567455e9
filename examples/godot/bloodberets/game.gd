## A game of bloodberets. Actions, events and views are dictionaries, as schema/ describes them.
##
## handle.gd tells of refusals and seeds, and docs/screens.md of the queries. A language is "en",
## "fr" or {"tag": "de", "catalogue": "..."}. The options of a preview are its "viewer", an action
## to answer "after", and for the last three a "language".
extends "handle.gd"

const Agent := preload("agent.gd")
const Rules := preload("rules.gd")

## From [method to_act]: the game is over.
const OVER := -1
## From [method to_act]: a game with supplied dice waits for a "roll" action.
const DICE := -2

## The agents of side 0 and side 1, which [method seat] starts. A copy of the game has none.
var agents: Array[Agent] = [Agent.new(), Agent.new()]

#region Starts, saves and copies


## Starts a game such as {"mission": "descent", "seed": 7}.
## [param own_rules] is the text of a rules file, the same as a dictionary, or an object of rules.gd.
func start(setup: Dictionary, own_rules: Variant = "") -> bool:
	if setup.get("seed") != null:
		if not _accepts_seed(setup.seed):
			return false
		setup = setup.merged({"seed": _digits(setup.seed)}, true)
	if own_rules is Dictionary:
		own_rules = JSON.stringify(own_rules, "", false)
	if not (own_rules is String or own_rules is Rules and own_rules._is_parsed):
		return _refuse("bad_value", "rules are a text, a dictionary, or a Rules that has parsed one")
	var parsed: Rules = own_rules if own_rules is Rules else Rules.new()
	if own_rules is String and own_rules != "" and not parsed.parse(own_rules):
		return _refuse(parsed.error_code, parsed.error_message)
	return _worked(_native.game_new(parsed._native, JSON.stringify(setup)))


## Takes up the game that [method save] or [method save_for] wrote.
func restore(saved: String) -> bool:
	return _worked(_native.game_load(saved))


## The whole game, secrets included, as text.
func save() -> Variant:
	return _text(_native.game_save())


## A game made from this viewer's knowledge alone, as text for a client to restore.
func save_for(viewer: String) -> Variant:
	return _text(_native.game_save_for(viewer))


## Sixteen hex digits that stand for the whole state.
func checksum() -> Variant:
	return _text(_native.game_checksum())


## A game that goes on alike, dice included.
func copy() -> Variant:
	var other: Variant = get_script().new()
	return other if _worked(other._native.game_copy(_native)) else null


## A game that fits all that the viewer knows, with secrets and dice drawn from the seed.
func sample(viewer: String, sample_seed: Variant) -> Variant:
	if not _accepts_seed(sample_seed):
		return null
	var other: Variant = get_script().new()
	return other if _worked(other._native.game_sample(_native, viewer, _digits(sample_seed))) else null


## A copy, as it stood after so many actions of its history.
func rewind(actions: int) -> Variant:
	if not _accepts_count(actions, "actions"):
		return null
	var other: Variant = get_script().new()
	return other if _worked(other._native.game_rewind(_native, actions)) else null


## Every action so far, secret ones too.
func history() -> Variant:
	return query("history")


## The game's rules, as a dictionary.
func rules() -> Variant:
	return query("rules")


#endregion
#region Playing


## Side 0 or 1, [constant DICE] or [constant OVER]. A refusal gives OVER, so that a loop ends.
func to_act() -> int:
	var hex: Variant = _text(_native.game_to_act())
	return OVER if hex == null else hex.hex_decode().decode_s32(0)


## Everything that may be done now.
func legal_actions() -> Variant:
	return _data(_native.game_legal_actions())


## The id of each legal action, in the same order, as a PackedInt32Array.
func legal_ids() -> Variant:
	var hex: Variant = _text(_native.game_legal_ids())
	return null if hex == null else hex.hex_decode().to_int32_array()


## Takes an action, and returns the events that the acting side sees.
func apply(action: Dictionary) -> Variant:
	return _data(_native.game_apply(JSON.stringify(action)))


## Takes the action that has this id.
func apply_id(id: int) -> bool:
	return _accepts_count(id, "id") and _worked(_native.game_apply_id(id))


## Whether [method undo] would work.
func can_undo() -> bool:
	return query("can_undo") == true


## Takes back the last action, if that gives nothing away.
func undo() -> bool:
	return _worked(_native.game_undo())


## Ends the game, as a loss for the side of this name.
func resign(side: String) -> bool:
	return _worked(_native.game_resign(side))


## Draws that side's set-up, until the other must decide or set-up is over.
func quick_setup(side: String) -> bool:
	return _worked(_native.game_quick_setup(side))


## Gives side 0 or 1 to an agent or a level, by the name that agent.gd takes.
func seat(side: int, agent: String, agent_seed: Variant, options := {}) -> bool:
	var seated := agents[int(side != 0)]
	var has_worked := seated.start(agent, agent_seed, options)
	_report_for(seated)
	return has_worked


## What the agent of the side to act would do.
func choose() -> Variant:
	var seated := agents[int(to_act() == 1)]
	var action: Variant = seated.choose(self)
	_report_for(seated)
	return action


## One slice of that agent's search: null until it is done, and then what [method choose] would give.
func think(simulations := 20) -> Variant:
	var seated := agents[int(to_act() == 1)]
	var action: Variant = seated.think(self, simulations)
	_report_for(seated)
	return action


#endregion
#region What a viewer knows


## The system, the mission, the sides, who is to act, the outcome and the roll that is due.
func status(language: Variant = "en") -> Variant:
	return query("status", {"language": language})


## All that a side, "spectator" or "referee" may know.
func view(viewer: String, language: Variant = null) -> Variant:
	if language == null:
		return _data(_native.game_view(viewer))
	return query("view", {"viewer": viewer, "language": language})


## That view as a board of plain text.
func board(viewer: String) -> Variant:
	return _text(_native.game_board(viewer))


## That view as a PackedByteArray, for learning.
func observe(viewer: String) -> Variant:
	var hex: Variant = _text(_native.game_observe(viewer))
	return null if hex == null else hex.hex_decode()


## All that a viewer has seen happen, but for the first [param since] events.
func events(viewer: String, since := 0, language: Variant = null) -> Variant:
	if not _accepts_count(since, "since"):
		return null
	if language == null:
		return _data(_native.game_events(viewer, since))
	return query("events", {"viewer": viewer, "since": since, "language": language})


## The events to drop and to add since [param cursor]: that of the last answer, or null at first.
func updates(viewer: String, cursor: Variant = null, language: Variant = "en") -> Variant:
	return query("updates", {"viewer": viewer, "cursor": cursor, "language": language})


## A name for each id, by group.
func names(language: Variant = "en") -> Variant:
	return query("names", {"language": language})


#endregion
#region Previews


## Each place that the active figure can reach, with its path and its hazards.
func reachable(options := {}) -> Variant:
	return query("reachable", options)


## In Alkemy, where a move can end at each pace.
func reach_area(options := {}) -> Variant:
	return query("reach_area", options)


## The cells that a figure sees, or in Alkemy the models.
func visible(unit: String, options := {}) -> Variant:
	return query("visible", options.merged({"unit": unit}))


## The target's cover, or null without sight. The target may be a cell or a point, as [x, y].
func sight(unit: Variant, target: Variant, options := {}) -> Variant:
	return query("sight", options.merged({"unit": unit, "target": target}))


## In Blood Berets, the cells of each zone of a tile.
func zones(tile: int, options := {}) -> Variant:
	return query("zones", options.merged({"tile": tile}))


## The exact odds of an action, with its cells and its victims.
func odds(action: Dictionary, options := {}) -> Variant:
	return query("odds", options.merged({"action": action}))


## The refusal that [method apply] would meet, with its "code" and "text", or null.
func check(action: Dictionary, options := {}) -> Variant:
	return query("check", options.merged({"action": action}))


## A label for an action's button.
func describe(action: Dictionary, options := {}) -> Variant:
	return query("describe", options.merged({"action": action}))


#endregion


## Answers any query, as bb_game_query does.
func query(type: String, arguments := {}) -> Variant:
	return _data(_native.game_query(JSON.stringify(arguments.merged({"type": type}))))


func _report_for(agent: Agent) -> void:
	refused = false
	if agent.refused:
		_refuse(agent.error_code, agent.error_message)
