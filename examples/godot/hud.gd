## The screen: the squad and a map on the left, the board, and the orders and the log on the right.
extends Control

signal ordered(action: Dictionary)
signal undo_pressed
signal new_game_pressed(mission: String, enemy: String)

const Art := preload("art.gd")
const Board := preload("board.gd")
const Orders := preload("orders.gd")
const DIM := Color("8d95a3")
const ENEMIES := ["normal", "easy", "hard", "expert", "sara", "random"]
const HELP := "Click to activate, move or attack. Right-click to turn. Scroll with the wheel."
const LOG_COLOURS := {
	"turn_began": Art.GOLD, "game_over": Art.GOLD, "killed": Color("ff6b57"),
	"wounded": Color("f0a868"), "rolled": Art.BONE, "explored": Color("7fe3c0"),
	"shown": Art.VIOLET,
}

var board := Board.new()
var buttons := HFlowContainer.new()
var menu := VBoxContainer.new()
var story := RichTextLabel.new()

var _map := Control.new()
var _title := _label(15, DIM)
var _turn := _label(24, Art.BONE)
var _goal := _label(12, DIM)
var _prompt := _label(18, Art.GOLD)
var _detail := _label(14, DIM)
var _hint := _label(15, Art.BONE)
var _banner := _label(44, Art.GOLD)
var _squad := VBoxContainer.new()
var _missions := OptionButton.new()
var _enemies := OptionButton.new()
var _view := {}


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
		_enemies.add_item(enemy)
	var again := _button("New game", func(): new_game_pressed.emit(_missions.text, _enemies.text))
	_column(Rect2(18, 12, 228, 830), [name_plate, _title, _map, roster, _missions, _enemies, again])

	board.position = Vector2(264, 0)
	board.size = Vector2(816, 860)
	add_child(board)

	story.size_flags_vertical = SIZE_EXPAND_FILL
	story.scroll_following = true
	_prompt.custom_minimum_size.y = 54
	_detail.custom_minimum_size.y = 44
	buttons.custom_minimum_size.y = 78
	var help := _label(12, DIM)
	help.text = HELP
	_column(Rect2(1098, 14, 324, 832), [_turn, _goal, _prompt, _detail, buttons, story, help])

	for floating in [_banner, _hint]:
		floating.autowrap_mode = TextServer.AUTOWRAP_OFF
		floating.add_theme_stylebox_override("normal", _plate(Color(Art.INK, 0.94), Color("4a5164")))
		floating.hide()
		add_child(floating)
	menu.add_theme_constant_override("separation", 2)
	add_child(menu)


func begin(rules: Dictionary, mission: String, enemy: String) -> void:
	_title.text = rules.missions[mission].name
	_missions.clear()
	for id in rules.missions:
		_missions.add_item(id)
	_missions.select(rules.missions.keys().find(mission))
	_enemies.select(ENEMIES.find(enemy))
	clear_log()


func show_game(view: Dictionary, orders: Orders, news: Array) -> void:
	_view = view
	close_menu()
	_hint.hide()
	board.show_view(view, orders, [] if story.get_total_character_count() == 0 else news)
	_turn.text = "Turn %d of %d" % [view.turn, view.turn_limit]
	_goal.text = "\n".join(view.goals.map(func(goal): return "%s: %s (%s)" % [goal.side.capitalize(), goal.text, goal.progress]))
	_prompt.text = view.prompt.left(1).to_upper() + view.prompt.substr(1)
	_detail.modulate = Color.WHITE
	_detail.text = "Actions %d  ·  move points %d" % [view.active.actions, view.active.points] if view.active else ""
	_banner.visible = view.outcome != null
	if view.outcome:
		_banner.text = {"berets": "  VICTORY  ", "legion": "  DEFEAT  "}.get(view.outcome.winner, "  DRAW  ")
		_banner.reset_size()
		_banner.position = board.get_rect().get_center() - _banner.size / 2

	_empty(buttons)
	for action in orders.buttons:
		buttons.add_child(_order_button(action, orders))
	if view.to_act == view.viewer:
		buttons.add_child(_button("Undo", undo_pressed.emit))
	_show_squad(orders)
	for event in news:
		if event.type not in ["stepped", "faced", "ended", "marker_ended"]:
			story.push_color(LOG_COLOURS.get(event.type, DIM))
			story.add_text(event.text + "\n")
			story.pop()


func clear_log() -> void:
	story.clear()


func warn(message: String) -> void:
	_detail.text = message
	_detail.modulate = Color(2, 0.8, 0.6)


func hint(point: Vector2, lines: Array) -> void:
	_hint.text = "\n".join(lines)
	_hint.visible = not lines.is_empty() and menu.get_child_count() == 0
	_hint.reset_size()
	_hint.position = (board.to_screen(point) + Vector2(18, 20)).min(get_viewport_rect().size - _hint.size)


func open_menu(actions: Array, orders: Orders) -> void:
	for action in actions:
		menu.add_child(_order_button(action, orders))
	_hint.hide()
	menu.reset_size()
	menu.position = _hint.position.min(get_viewport_rect().size - menu.get_combined_minimum_size())


## Whether it was open.
func close_menu() -> bool:
	var was_open := menu.get_child_count() > 0
	_empty(menu)
	menu.size = Vector2.ZERO
	return was_open


func _show_squad(orders: Orders) -> void:
	_empty(_squad)
	for figure in _view.figures.filter(func(each): return each.side == _view.viewer):
		var is_active: bool = _view.active != null and _view.active.unit == figure.id
		var calls: Array = orders.by_cell.get(Orders.cell(figure.at), []).filter(func(a): return a.has("unit"))
		var state: Array = ["on overwatch"] if figure.overwatch else []
		var card := _button("%s  %s  ·  %d/%d\n%s" % [
			figure.id.to_upper(), figure.name, figure.wounds, figure.max_wounds,
			", ".join(state + figure.conditions if state or figure.conditions else figure.weapons).replace("_", " "),
		], func(): ordered.emit(calls[0]))
		card.add_theme_font_size_override("font_size", 12)
		card.alignment = HORIZONTAL_ALIGNMENT_LEFT
		card.clip_text = true
		card.disabled = calls.is_empty()
		if is_active:
			card.add_theme_stylebox_override("disabled", _plate(Color("2b2618"), Art.GOLD))
			card.add_theme_color_override("font_disabled_color", Art.BONE)
		_squad.add_child(card)
	if not _view.dead.is_empty():
		var fallen := _label(12, DIM)
		fallen.text = "Fallen: " + " ".join(_view.dead).to_upper()
		_squad.add_child(fallen)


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


func _order_button(action: Dictionary, orders: Orders) -> Button:
	var button := _button(orders.describe(action), func(): ordered.emit(action))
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
