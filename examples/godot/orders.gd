## The legal actions, sorted by where on the board one clicks for them.
extends RefCounted

const Game := preload("bloodberets/game.gd")
const FACINGS := ["e", "se", "s", "sw", "w", "nw", "n", "ne"]
const TILE := Vector2i(8, 12)

## Actions by cell, and by tile.
var by_cell := {}
var by_tile := {}
## Those that have no place on the board, such as `end`.
var buttons := []
## The engine's account of each cell that the active figure can get to.
var reach := {}
## The chance of the best attack on each cell.
var best_odds := {}
## The cell of the active figure, if there is one.
var active: Variant

var _turns := []
var _odds := {}


func _init(game: Game, view: Dictionary, is_our_move: bool) -> void:
	var cells := {}
	for figure in view.figures:
		cells[figure.id] = cell(figure.at)
	active = cells.get(view.active.unit) if view.active else null
	if not is_our_move:
		return
	for place in game.query("reachable"):
		reach[cell(place.at)] = place
	for action in game.legal_actions():
		var where: Variant = cells.get(action.get("target", action.get("unit")))
		if action.has("at"):
			where = cell(action.at)
		if action.type == "face":
			_turns.append(action)
		elif where != null:
			by_cell.get_or_add(where, []).append(action)
		elif action.has("tile"):
			by_tile.get_or_add(action.tile, []).append(action)
		elif action.type != "step":
			buttons.append(action)
		if action.type == "attack" or action.type == "use" and where != null:
			_odds[action] = game.query("odds", {"action": action})
			if _odds[action]:
				var hit := Game.chance(_odds[action].success)
				best_odds[where] = maxf(hit, best_odds.get(where, 0.0))


static func cell(pair: Array) -> Vector2i:
	return Vector2i(pair[0], pair[1])


static func facing_of(direction: Vector2) -> String:
	return FACINGS[posmod(roundi(direction.angle() / TAU * 8), 8)]


static func direction_of(facing: String) -> Vector2:
	return Vector2.from_angle(FACINGS.find(facing) * TAU / 8)


## What a click at this point, in cells, may mean. A figure that is placed faces the pointer.
func at(point: Vector2) -> Array:
	var here := Vector2i(point.floor())
	var facing := facing_of(point - Vector2(here) - Vector2(0.5, 0.5))
	var found: Array = by_cell.get(here, []).filter(func(a): return a.get("facing", facing) == facing)
	if reach.has(here):
		found.append({"type": "move", "to": [here.x, here.y]})
	var tile := here / TILE
	return found + by_tile.get(tile.y * 3 + tile.x, [])


func turns_toward(point: Vector2) -> Array:
	if active == null:
		return []
	var facing := facing_of(point.floor() - Vector2(active))
	return _turns.filter(func(turn): return turn.facing == facing)


func describe(action: Dictionary) -> String:
	var words: String = action.type.capitalize()
	if action.type == "move":
		var place: Dictionary = reach[cell(action.to)]
		return "Move  ·  points %d  ·  actions %d" % [place.cost, place.actions]
	for key in ["ability", "unit", "target", "weapon", "facing"]:
		if action.has(key):
			words += {"weapon": " with ", "facing": " facing "}.get(key, " ") + action[key].replace("_", " ")
	var odds: Variant = _odds.get(action)
	if odds:
		if odds.need != null:
			words += "  ·  needs %d" % odds.need
		var chances := [odds.success, odds.kill].map(func(c): return percent(Game.chance(c)))
		words += "  ·  hit %s  ·  kill %s" % chances
	return words


## Only what is impossible reads 0%, and only what is sure 100%.
static func percent(chance: float) -> String:
	var whole := roundi(100 * chance)
	if whole == 0 and chance > 0:
		return "<1%"
	return ">99%" if whole == 100 and chance < 1 else "%d%%" % whole
