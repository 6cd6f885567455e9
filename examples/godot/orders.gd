## The legal actions, sorted by where on the board one clicks for them.
extends RefCounted

const Game := preload("bloodberets/game.gd")
## The facings, clockwise from the x axis.
const FACINGS := ["e", "se", "s", "sw", "w", "nw", "n", "ne"]
## The size of a tile, in cells.
const TILE := Vector2i(8, 12)
## The badge of a cell's odds, from the cell's corner. It overlaps the cell above.
const BADGE := Rect2(0.02, -0.24, 0.96, 0.4)
## The key of the engine's label for a `face` that costs nothing and only ends a move.
const FINISH_KEY := "berets-do-finish-move"

## The player's view.
var view: Dictionary
## The engine's name for each id, by group.
var names: Dictionary
## The view's figures, by id.
var figures := {}
## Actions by cell.
var by_cell := {}
## Actions by tile.
var by_tile := {}
## Those that have no place on the board, such as `end`.
var buttons := []
## The action that finishes a move where the figure stands, or null.
var finish: Variant
## Whether the player may take back an action.
var can_undo := false
## The engine's account of each cell that the active figure can get to.
var reach := {}
## The chance of the best attack on each cell.
var best_odds := {}
## The cell of the active figure, if there is one.
var active: Variant

var _game: Game
var _turns := []
var _odds := {}


func _init(game: Game, players_view: Dictionary) -> void:
	_game = game
	view = players_view
	names = game.names()
	for figure in view.figures:
		figures[figure.id] = figure
	active = cell_of(view.active.unit) if view.active else null
	if view.to_act != view.viewer:
		return
	can_undo = game.can_undo()
	for place in game.reachable():
		reach[cell(place.at)] = place
	for action in game.legal_actions():
		_sort(action)


## The engine's [x, y] as a cell.
static func cell(pair: Array) -> Vector2i:
	return Vector2i(pair[0], pair[1])


## The facing that is nearest to a direction.
static func facing_of(direction: Vector2) -> String:
	return FACINGS[posmod(roundi(direction.angle() / TAU * 8), 8)]


## The direction of a facing.
static func direction_of(facing: String) -> Vector2:
	return Vector2.from_angle(FACINGS.find(facing) * TAU / 8)


## A chance in words. Only what is impossible reads 0%, and only what is sure 100%.
static func percent(chance: float) -> String:
	var whole := roundi(100 * chance)
	if whole == 0 and chance > 0:
		return "<1%"
	return ">99%" if whole == 100 and chance < 1 else "%d%%" % whole


## The cell of a unit, or null if it is not on the board.
func cell_of(unit: Variant) -> Variant:
	return cell(figures[unit].at) if figures.has(unit) else null


## The cell that a point, in cells, stands for. A badge belongs to its target.
func cell_at(point: Vector2) -> Vector2i:
	var below := Vector2i(point.floor()) + Vector2i.DOWN
	var is_on_badge := best_odds.has(below) and BADGE.has_point(point - Vector2(below))
	return below if is_on_badge else Vector2i(point.floor())


## What a click at this point may mean. A figure that is placed faces the pointer.
func at(point: Vector2) -> Array:
	var here := cell_at(point)
	var facing := facing_of(point - Vector2(here) - Vector2(0.5, 0.5))
	var found: Array = by_cell.get(here, []).filter(func(a): return a.get("facing", facing) == facing)
	if reach.has(here):
		found.append({"type": "move", "to": [here.x, here.y]})
	var tile := here / TILE
	return found + by_tile.get(tile.y * 3 + tile.x, [])


## The name of the figure or the known object at this point, or "".
func name_at(point: Vector2) -> String:
	for figure in view.figures:
		if cell(figure.at) == cell_at(point):
			return names.units[figure.id]
	for object in view.objects:
		if cell(object.at) == cell_at(point):
			return names.objects.get(object.object, "")
	return ""


## The action, if there is one, that turns the active figure toward this point.
func turns_toward(point: Vector2) -> Array:
	if active == null:
		return []
	var facing := facing_of(point.floor() - Vector2(active))
	return _turns.filter(func(turn): return turn.facing == facing)


## The engine's odds of an action, or null if it has none.
func odds(action: Dictionary) -> Variant:
	if not _odds.has(action):
		_odds[action] = _game.odds(action)
	return _odds[action]


## The engine's label for an action.
func label(action: Dictionary) -> String:
	return _game.describe(action).text


## That label, and under it the price of a move or the odds of an attempt.
func describe(action: Dictionary) -> String:
	var numbers := _price(action) if action.type == "move" else _chances(action)
	return "\n    ".join([label(action), "  ·  ".join(numbers)]).strip_edges()


func _price(move: Dictionary) -> Array:
	var place: Dictionary = reach[cell(move.to)]
	return ["points %d" % place.cost, "actions %d" % place.actions]


func _chances(action: Dictionary) -> Array:
	var chances: Variant = odds(action)
	# The odds of `end` are those of what it brings on, and would read as a chance to end.
	if action.type == "end" or chances == null or Game.chance(chances.success) == 0:
		return []
	var parts := [] if chances.need == null else ["needs %d" % chances.need]
	parts.append("success " + percent(Game.chance(chances.success)))
	if chances.wounds.size() > 1:
		parts.append("kill " + percent(Game.chance(chances.kill)))
	return parts


func _sort(action: Dictionary) -> void:
	var unit: Variant = action.get("target", action.get("unit"))
	var where: Variant = cell(action.at) if action.has("at") else cell_of(unit)
	if action.type == "face":
		_turns.append(action)
		if _game.describe(action).key == FINISH_KEY:
			finish = action
	elif where != null:
		by_cell.get_or_add(where, []).append(action)
	elif action.has("tile"):
		by_tile.get_or_add(action.tile, []).append(action)
	elif action.type == "end":
		# First, so that it never slides under the pointer when another button goes.
		buttons.push_front(action)
	elif action.type != "step":
		buttons.append(action)
	if action.type in ["attack", "use"] and where != null and odds(action):
		best_odds[where] = maxf(Game.chance(odds(action).success), best_odds.get(where, 0.0))
