## What the engine foresees of the actions under the pointer: a path, a template and their risks.
extends RefCounted

const Game := preload("bloodberets/game.gd")
const Orders := preload("orders.gd")

## The cells of a move, from where the figure stands.
var path: Array[Vector2i] = []
## The cells of that path that have a known risk.
var hazards: Array[Vector2i] = []
## The cells of a template, a blast or an ability's area.
var cells: Array[Vector2i] = []
## For each figure at risk there, by its cell: the `chance` to kill it, and whether it `is_friend`.
var victims := {}
## What there is to say.
var lines: Array[String] = []
## The lines about friends at risk.
var warnings: Array[String] = []

var _orders: Orders


## [param title] names what the pointer is on.
func _init(orders: Orders = null, actions := [], title := "") -> void:
	_orders = orders
	if title != "":
		lines.append(title)
	for action in actions:
		lines.append(orders.describe(action))
		if action.type == "move":
			_follow(orders.reach[Orders.cell(action.to)])
		# Two areas would be drawn over each other. A menu shows each in turn.
		elif cells.is_empty() and orders.odds(action):
			_cover(orders.odds(action))


func _follow(place: Dictionary) -> void:
	path.assign([_orders.active] + place.path.map(Orders.cell))
	for hazard in place.hazards:
		hazards.append(Orders.cell(hazard.at))
		var line: String = "On the way: " + _orders.names.hazards[hazard.kind]
		if line not in lines:
			lines.append(line)


func _cover(odds: Dictionary) -> void:
	cells.assign(odds.cells.map(Orders.cell))
	for unit in odds.victims:
		if not _orders.figures.has(unit):
			continue
		var chance := Game.chance(odds.victims[unit])
		var is_friend: bool = _orders.figures[unit].side == _orders.view.viewer
		var risk := "%s: %s to be killed" % [_orders.names.units[unit], Orders.percent(chance)]
		if is_friend:
			warnings.append("Friend at risk! " + risk)
		elif not cells.is_empty():
			lines.append(risk)
		# A lone target keeps the badge of its chance to be hit.
		if is_friend or not cells.is_empty():
			victims[_orders.cell_of(unit)] = {"chance": chance, "is_friend": is_friend}
