## Draws a view, with what can be clicked on it. Points are in cells.
extends Control

## A mouse button has gone down on the board.
signal clicked(point: Vector2, button: MouseButton)
## The pointer has moved; to (-1, -1) if it has left.
signal hovered(point: Vector2)

const Art := preload("art.gd")
const Orders := preload("orders.gd")
const Preview := preload("preview.gd")
## The most pixels to a cell.
const MOST_ZOOM := 60.0
## The colours of the cells that take one, two, and more actions to reach.
const REACH := [Color("7fe3c0"), Color("6cb8f0"), Color("a596f5")]

## Pixels to a cell: as many as let the map's width fit.
var zoom := 34.0
## The row at the top of the window, and the one that it is gliding to.
var scroll := 0.0
var scroll_goal := 0.0
## What the actions under the pointer would do.
var preview := Preview.new()

var _view := {}
var _orders: Orders
var _terrain := Control.new()
## Where each figure is drawn, on the way to its cell.
var _places := {}
var _effects := []
var _pointer := Vector2(-1, -1)


func _init() -> void:
	clip_contents = true
	var overlay := Control.new()
	for layer in [_terrain, overlay]:
		layer.mouse_filter = MOUSE_FILTER_IGNORE
		add_child(layer)
	_terrain.draw.connect(func(): Art.new(_terrain, zoom).terrain(_view.get("map", []), _view.get("legend", [])))
	overlay.draw.connect(_draw_pieces.bind(overlay))
	mouse_exited.connect(func(): _point_at(Vector2(-1, -1)))


## Shows a view, and animates the events that led to it.
func show_view(view: Dictionary, orders: Orders, news: Array) -> void:
	if view.map != _view.get("map"):
		zoom = minf(floorf(size.x / view.map[0].length()), MOST_ZOOM)
		scroll_goal = minf(scroll_goal, maxf(0, view.map.size() - rows()))
		_terrain.queue_redraw()
	for event in news:
		_animate(event)
	_view = view
	_orders = orders
	preview = Preview.new()
	var places := {}
	for figure in view.figures:
		places[figure.id] = _places.get(figure.id, _centre(figure.at))
	_places = places
	var focus: Array = orders.by_cell.keys() if orders.active == null else [orders.active]
	if not focus.is_empty() and not focus.any(_is_well_in_sight):
		look_at_row(focus[0].y)


## Glides until this row is in the middle.
func look_at_row(row: float) -> void:
	scroll_goal = clampf(row - rows() / 2, 0, maxf(0, _view.map.size() - rows()))


## How many rows fit in the window.
func rows() -> float:
	return size.y / zoom


## Where a point is in the window, in pixels.
func to_screen(point: Vector2) -> Vector2:
	return global_position + (point - Vector2(0, scroll)) * zoom


func _is_well_in_sight(cell: Vector2i) -> bool:
	return absf(cell.y - scroll_goal - rows() / 2) < rows() / 2 - 5


func _centre(cell: Array) -> Vector2:
	return Vector2(cell[0] + 0.5, cell[1] + 0.5)


func _animate(event: Dictionary) -> void:
	var from: Variant = _places.get(event.get("unit"))
	var to: Variant = _places.get(event.get("target"))
	if from == null:
		return
	if event.type == "template" or event.type == "rolled" and event.purpose == "attack":
		var miss: bool = event.get("passed") == false
		_effects.append({"age": 0.0, "from": from, "at": to if to else from, "text": "miss" if miss else ""})
	elif event.type in ["wounded", "killed"]:
		_effects.append({"age": 0.0, "at": from, "text": event.type})


func _process(delta: float) -> void:
	var glide := 1 - exp(-12 * delta)
	scroll = lerpf(scroll, scroll_goal, glide)
	for figure in _view.get("figures", []):
		_places[figure.id] = _places[figure.id].lerp(_centre(figure.at), glide)
	for effect in _effects:
		effect.age += delta
	_effects = _effects.filter(func(effect): return effect.age < 1)
	for layer in get_children():
		layer.position.y = -roundf(scroll * zoom)
		layer.size = Vector2(size.x, _view.get("map", []).size() * zoom)
	get_child(1).queue_redraw()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_point_at(event.position / zoom + Vector2(0, scroll))
	if event is InputEventMouseButton and event.pressed:
		match event.button_index:
			MOUSE_BUTTON_WHEEL_UP:
				look_at_row(scroll_goal + rows() / 2 - 2)
			MOUSE_BUTTON_WHEEL_DOWN:
				look_at_row(scroll_goal + rows() / 2 + 2)
			MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT:
				clicked.emit(_pointer, event.button_index)


func _point_at(point: Vector2) -> void:
	_pointer = point
	hovered.emit(point)


func _draw_pieces(layer: Control) -> void:
	if _view.is_empty():
		return
	var art := Art.new(layer, zoom)
	for tile in _view.tiles:
		var corner := Vector2i(tile.tile % 3, tile.tile / 3) * Orders.TILE
		var is_lit: bool = _orders.by_tile.has(tile.tile) or _view.active_marker == tile.tile
		art.tile(Rect2(corner, Orders.TILE), tile, is_lit)
	for area in _view.areas:
		var first := Orders.cell(area.corners[0])
		art.named_area(Rect2(first, Orders.cell(area.corners[1]) - first + Vector2i.ONE), area.id)
	for cloud in _view.smoke:
		var side: int = 2 * cloud.radius + 1
		for n in side * side:
			art.highlight(Orders.cell(cloud.at) + Vector2i(n % side, n / side) - Vector2i.ONE * int(cloud.radius), Color("c9ced6"), 0.55)
	# A template is easier to read with no reach around it.
	for cell in _orders.reach if preview.cells.is_empty() else {}:
		var actions: int = _orders.reach[cell].actions
		art.highlight(cell, REACH[clampi(actions - 1, 0, 2)], 0.22)
	for cell in _orders.by_cell:
		art.highlight(cell, Art.DANGER if _orders.best_odds.has(cell) else Art.GOLD, 0.3)
	for cell in preview.cells:
		art.highlight(cell, Art.FIRE, 0.6)
	art.path(preview.path)
	if _view.goal.exit:
		art.token(_centre(_view.goal.exit), "exit")
	for object in _view.objects:
		art.token(_centre(object.at), object.object if object.object else "unknown")
	for figure in _view.figures:
		var is_active: bool = _view.active != null and _view.active.unit == figure.id
		art.figure(_places[figure.id], Orders.direction_of(figure.facing), figure, is_active)
	if not _orders.at(_pointer).is_empty():
		art.highlight(_orders.cell_at(_pointer), Color.WHITE, 0.25)
	for cell in preview.hazards:
		art.hazard(cell)
	_draw_chances(art)
	for effect in _effects:
		art.effect(effect)


## The chance to kill each victim of a template, or else the chance to hit each target.
func _draw_chances(art: Art) -> void:
	for cell in preview.victims:
		var victim: Dictionary = preview.victims[cell]
		var fill := Art.RED if victim.is_friend else Art.INK
		art.badge(_badge_of(cell), Orders.percent(victim.chance), Art.FIRE, fill)
	for cell in _orders.best_odds if preview.victims.is_empty() else {}:
		art.badge(_badge_of(cell), Orders.percent(_orders.best_odds[cell]), Art.DANGER)


func _badge_of(cell: Vector2i) -> Rect2:
	return Rect2(Vector2(cell) + Orders.BADGE.position, Orders.BADGE.size)
