## The screen: the squad and a map on the left, the board, and the orders and the log on the right.
extends Control

## A button for an action was pressed.
signal ordered(action: Dictionary)
## Undo was pressed.
signal undo_pressed
## New game was pressed, with these two chosen.
signal new_game_pressed(mission: String, enemy: String)

const Art := preload("art.gd")
const Board := preload("board.gd")
const Orders := preload("orders.gd")
const Preview := preload("preview.gd")
const Story := preload("story.gd")
const DIM := Art.DIM
## The agents and levels on offer.
const ENEMIES := ["normal", "easy", "hard", "expert", "sara", "random"]
## The line under the log.
const HELP := "Click to activate, move or attack. Right-click to turn. Scroll with the wheel."

## The board.
var board := Board.new()
## The orders that have no place on the board.
var buttons := HFlowContainer.new()
## The choice that opens when a click may mean several things.
var menu := VBoxContainer.new()
## The words beside the pointer.
var tip := _label(15, Art.BONE)
## The words above those, when a friend is at risk.
var warning := _label(15, Color.WHITE)
## The log.
var story := Story.new()
## Takes back the last action. It never moves, so that it takes no stray second click.
var undo := _button("Undo", undo_pressed.emit)
## Ends a move where the figure stands, and keeps its other actions.
var finish := _button("", func(): ordered.emit(_orders.finish))

var _map := Control.new()
var _title := _label(15, DIM)
var _turn := _label(24, Art.BONE)
var _goal := _label(12, DIM)
var _prompt := _label(18, Art.GOLD)
var _detail := _label(14, DIM)
var _hint := VBoxContainer.new()
var _banner := _label(44, Art.GOLD)
var _squad := VBoxContainer.new()
var _missions := OptionButton.new()
var _enemies := OptionButton.new()
var _view := {}
var _orders: Orders


func _init() -> void:
	theme = _theme()
	var name_plate := _label(27, Color("e2453d"))
	name_plate.text = "BLOOD BERETS"
	_map.custom_minimum_size = Vector2(144, 216)
	_map.size_flags_horizontal = SIZE_SHRINK_CENTER
	_map.draw.connect(_draw_map)
	_map.gui_input.connect(_map_input)
	var roster := ScrollContainer.new()
	roster.size_flags_vertical = SIZE_EXPAND_FILL
	roster.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	roster.add_child(_squad)
	_squad.size_flags_horizontal = SIZE_EXPAND_FILL
	for enemy in ENEMIES:
		_enemies.add_item(enemy.capitalize())
	var again := _button("New game", _ask_for_a_game)
	_column(Rect2(18, 12, 228, 830), [name_plate, _title, _map, roster, _missions, _enemies, again])

	board.position = Vector2(264, 0)
	board.size = Vector2(816, 860)
	add_child(board)

	var steady := HBoxContainer.new()
	steady.add_child(undo)
	steady.add_child(finish)
	_prompt.custom_minimum_size.y = 54
	_detail.custom_minimum_size.y = 44
	buttons.custom_minimum_size.y = 34
	var help := _label(12, DIM)
	help.text = HELP
	_column(Rect2(1098, 14, 324, 832), [_turn, _goal, _prompt, _detail, steady, buttons, story, help])

	for floating in [_banner, tip, warning]:
		floating.autowrap_mode = TextServer.AUTOWRAP_OFF
		floating.add_theme_stylebox_override("normal", _plate(Art.INK, Color("4a5164")))
	warning.add_theme_stylebox_override("normal", _plate(Art.RED, Art.GOLD))
	_hint.mouse_filter = MOUSE_FILTER_IGNORE
	_hint.add_child(warning)
	_hint.add_child(tip)
	for box in [_hint, menu]:
		box.add_theme_constant_override("separation", 2)
	for floating in [_banner, _hint, menu]:
		add_child(floating)


## Gets ready for a game. [param mission] is null for a position.
func begin(names: Dictionary, mission: Variant, enemy: String) -> void:
	_title.text = names.missions.get(mission, "")
	_missions.clear()
	for id in names.missions:
		_missions.add_item(names.missions[id])
		_missions.set_item_metadata(-1, id)
	_missions.select(maxi(0, names.missions.keys().find(mission)))
	_enemies.select(maxi(0, ENEMIES.find(enemy)))


## Shows a view and its orders. [param news] is the answer of `updates` that led to it.
func show_game(view: Dictionary, orders: Orders, news: Dictionary) -> void:
	_view = view
	_orders = orders
	close_menu()
	_hint.hide()
	# Events that come again, or all at once, are not played out.
	board.show_view(view, orders, news.events if news.start == null and news.drop == 0 else [])
	story.follow(news)
	_show_standing()
	_show_orders()
	_show_squad()


## Shows why something was refused.
func warn(message: String) -> void:
	_detail.text = message
	_detail.modulate = Color(2, 0.8, 0.6)


## Shows a preview on the board, and its words beside this point. An open menu has its own.
func hint(point: Vector2, preview: Preview) -> void:
	if menu.get_child_count() > 0:
		return
	board.preview = preview
	tip.text = "\n".join(preview.lines)
	warning.text = "\n".join(preview.warnings)
	warning.visible = not preview.warnings.is_empty()
	_hint.visible = not preview.lines.is_empty()
	_hint.reset_size()
	_hint.position = _beside(point, preview, _hint.size)


## Offers these actions in place of the hint.
func open_menu(actions: Array, orders: Orders) -> void:
	for action in actions:
		var preview := Preview.new(orders, [action])
		var button := _order_button(action, "\n".join([orders.describe(action)] + preview.warnings))
		button.mouse_entered.connect(func(): board.preview = preview)
		if not preview.warnings.is_empty():
			button.add_theme_stylebox_override("normal", _plate(Art.RED.darkened(0.3), Art.GOLD))
			button.add_theme_stylebox_override("hover", _plate(Art.RED, Art.GOLD))
		menu.add_child(button)
	_hint.hide()
	menu.reset_size()
	menu.position = _hint.position.min(get_viewport_rect().size - menu.get_combined_minimum_size())


## Closes the menu, and tells whether it was open.
func close_menu() -> bool:
	var was_open := menu.get_child_count() > 0
	_empty(menu)
	menu.size = Vector2.ZERO
	return was_open


## Where a box can stand near a point, and hide none of the preview.
func _beside(point: Vector2, preview: Preview, extent: Vector2) -> Vector2:
	var shown := Rect2(point.floor(), Vector2.ONE)
	for cell in preview.path + preview.cells:
		shown = shown.merge(Rect2(cell, Vector2.ONE))
	var window := get_viewport_rect().size
	var corner := board.to_screen(Vector2(shown.end.x + 0.3, point.y))
	if corner.x + extent.x > board.get_rect().end.x:
		corner.x = board.to_screen(shown.position - Vector2(0.3, 0)).x - extent.x
	return corner.clamp(Vector2.ZERO, window - extent)


func _ask_for_a_game() -> void:
	new_game_pressed.emit(_missions.get_selected_metadata(), ENEMIES[_enemies.selected])


func _show_standing() -> void:
	var sides: Dictionary = _orders.names.sides
	_turn.text = "Turn %d of %d" % [_view.turn, _view.turn_limit]
	_goal.text = "\n".join(_view.goals.map(
		func(goal): return "%s: %s (%s)" % [sides[goal.side], goal.text, goal.progress]
	))
	_prompt.text = _view.prompt
	_detail.modulate = Color.WHITE
	_detail.text = ""
	if _view.active:
		_detail.text = "Actions %d  ·  move points %d" % [_view.active.actions, _view.active.points]
	_banner.visible = _view.outcome != null
	if _view.outcome:
		_banner.text = {"berets": "  VICTORY  ", "legion": "  DEFEAT  "}.get(_view.outcome.winner, "  DRAW  ")
		_banner.reset_size()
		_banner.position = board.get_rect().get_center() - _banner.size / 2


func _show_orders() -> void:
	_empty(buttons)
	for action in _orders.buttons:
		buttons.add_child(_order_button(action, _orders.describe(action)))
	undo.disabled = not _orders.can_undo
	finish.visible = _orders.finish != null
	finish.text = _orders.label(_orders.finish) if finish.visible else ""


func _show_squad() -> void:
	_empty(_squad)
	for figure in _view.figures.filter(func(each): return each.side == _view.viewer):
		_squad.add_child(_card(figure))
	if not _view.dead.is_empty():
		var fallen := _label(12, DIM)
		fallen.text = "Fallen: " + ", ".join(_names_of(_view.dead, "units"))
		_squad.add_child(fallen)


## A figure's name and state, on a button that calls on it.
func _card(figure: Dictionary) -> Button:
	var calls: Array = _orders.by_cell.get(Orders.cell(figure.at), []).filter(func(a): return a.has("unit"))
	var state := _names_of(figure.conditions, "conditions")
	if figure.overwatch:
		state.push_front("On overwatch")
	var card := _button("%s  ·  %d/%d\n%s" % [
		_orders.names.units[figure.id], figure.wounds, figure.max_wounds,
		", ".join(state if state else _names_of(figure.weapons, "weapons")),
	], func(): ordered.emit(calls[0]))
	card.add_theme_font_size_override("font_size", 12)
	card.alignment = HORIZONTAL_ALIGNMENT_LEFT
	card.clip_text = true
	card.disabled = calls.is_empty()
	if _view.active != null and _view.active.unit == figure.id:
		card.add_theme_stylebox_override("disabled", _plate(Color("2b2618"), Art.GOLD))
		card.add_theme_color_override("font_disabled_color", Art.BONE)
	return card


func _names_of(ids: Array, group: String) -> Array:
	return ids.map(func(id): return _orders.names[group].get(id, id))


func _process(_delta: float) -> void:
	_map.queue_redraw()


## Pixels to a cell of the small map.
func _dot() -> float:
	return minf(_map.size.x / _view.map[0].length(), _map.size.y / _view.map.size())


func _draw_map() -> void:
	var dot := _dot()
	var colours := {"?": Color("14161d"), "#": Color("2b2a30"), "J": Color("24502f")}
	for kind in _view.legend.filter(func(each): return each.sign not in Art.DRAWN):
		colours[kind.sign] = Color(kind.colour)
	for y in _view.map.size():
		for x in _view.map[y].length():
			_map.draw_rect(Rect2(x * dot, y * dot, dot, dot), colours.get(_view.map[y][x], Color("6b6154")))
	for tile in _view.tiles:
		var area := Rect2(Vector2i(tile.tile % 3, tile.tile / 3) * Orders.TILE * dot, Orders.TILE * dot)
		_map.draw_rect(area, Color("2b3040"), false)
		if tile.markers > 0:
			var start := area.position + Vector2(0, area.size.y / 2 + 6)
			_map.draw_string(ThemeDB.fallback_font, start, str(tile.markers), 1, area.size.x, 17, Art.VIOLET)
	for figure in _view.figures:
		var colour := Color("ff5247") if figure.side == "berets" else Art.VIOLET
		_map.draw_circle(Vector2(figure.at[0] + 0.5, figure.at[1] + 0.5) * dot, dot / 2, colour)
	_map.draw_rect(Rect2(0, board.scroll * dot, _view.map[0].length() * dot, minf(board.rows(), _view.map.size()) * dot), DIM, false)


func _map_input(event: InputEvent) -> void:
	if event is InputEventMouse and event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		board.look_at_row(event.position.y / _dot())


func _order_button(action: Dictionary, words: String) -> Button:
	var button := _button(words, func(): ordered.emit(action))
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.set_meta("action", action)
	return button


func _column(area: Rect2, children: Array) -> void:
	var column := VBoxContainer.new()
	column.add_theme_constant_override("separation", 7)
	column.position = area.position
	column.size = area.size
	for child in children:
		if child is Label:
			child.custom_minimum_size.x = area.size.x
			child.size.x = area.size.x
		column.add_child(child)
	add_child(column)


static func _empty(box: Container) -> void:
	for child in box.get_children():
		box.remove_child(child)
		child.queue_free()


static func _button(words: String, pressed: Callable) -> Button:
	var button := Button.new()
	button.text = words
	button.size_flags_vertical = SIZE_SHRINK_BEGIN
	button.pressed.connect(pressed, CONNECT_DEFERRED)
	return button


static func _label(points: int, colour: Color) -> Label:
	var label := Label.new()
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.add_theme_font_size_override("font_size", points)
	label.add_theme_color_override("font_color", colour)
	return label


static func _plate(fill: Color, edge: Color) -> StyleBoxFlat:
	var plate := StyleBoxFlat.new()
	plate.bg_color = fill
	plate.border_color = edge
	plate.set_border_width_all(1)
	plate.set_corner_radius_all(4)
	plate.set_content_margin_all(5)
	plate.content_margin_left = 10
	plate.content_margin_right = 10
	return plate


static func _theme() -> Theme:
	var look := Theme.new()
	look.default_font_size = 14
	look.set_stylebox("normal", "Button", _plate(Color("232733"), Color("4a5164")))
	look.set_stylebox("hover", "Button", _plate(Color("323848"), Art.GOLD))
	look.set_stylebox("pressed", "Button", _plate(Art.RED, Art.GOLD))
	look.set_stylebox("disabled", "Button", _plate(Color("14161d"), Color("232733")))
	look.set_stylebox("normal", "RichTextLabel", _plate(Color("14161d"), Color("232733")))
	look.set_font_size("normal_font_size", "RichTextLabel", 13)
	return look
