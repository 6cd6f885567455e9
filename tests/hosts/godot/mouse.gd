## Plays the Berets in the real scene with mouse events alone, as a scripted agent advises.
##
## Arguments: MISSION SEED RULES_FILE [PICTURE]. With a picture, it stops to take one at a good attack.
extends SceneTree

const Orders := preload("res://orders.gd")

var main: Control
var played := []
var _pointer := Vector2.ZERO


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	main = load("res://main.tscn").instantiate()
	root.add_child(main)
	await process_frame
	root.size = Vector2i(1440, 860)
	RenderingServer.render_loop_enabled = false
	main.pace = 0
	main.start(arguments[0], "scripted", int(arguments[1]))
	main.game.seat(0, "scripted", 1)
	main.played.connect(played.append)

	var has_undone := false
	while main.view.to_act:
		await process_frame
		if main.view.to_act != main.YOU:
			continue
		var action: Dictionary = main.game.choose()
		if arguments.size() > 3 and action.type == "attack" and _is_a_good_picture():
			await _aim_at(_point_of(action))
			await create_timer(1.2).timeout
			RenderingServer.force_draw()
			root.get_texture().get_image().save_png(arguments[3])
			break
		var before: String = main.game.checksum()
		await _perform(action)
		if action.type == "activate" and not has_undone:
			await _press(main.hud.buttons.get_child(-1))
			_expect(main.game.checksum() == before, "Undo did not undo")
			played.pop_back()
			await _perform(action)
			has_undone = true
	print(JSON.stringify({"played": played, "save": main.game.save(), "log": main.hud.story.get_parsed_text()}))
	quit()


func _is_a_good_picture() -> bool:
	var targets: Array = main.orders.best_odds.values().filter(func(chance): return chance < 1)
	return main.view.figures.size() > 8 and targets.size() > 1 and main.orders.reach.size() > 12


func _perform(action: Dictionary) -> void:
	var count := played.size()
	var meant := {"type": "move", "to": action.to} if action.type == "step" else action
	if not await _press_in(main.hud.buttons, action):
		await _aim_at(_point_of(action))
		await _click(MOUSE_BUTTON_RIGHT if action.type == "face" else MOUSE_BUTTON_LEFT)
		await _press_in(main.hud.menu, meant)
	_expect(played.slice(count) == [meant], "meant %s, played %s" % [meant, played.slice(count)])


func _point_of(action: Dictionary) -> Vector2:
	var middle := Vector2(0.5, 0.5)
	if action.type == "face":
		return Vector2(main.orders.active) + middle + Orders.direction_of(action.facing).round()
	if action.has("at") or action.has("to"):
		var lean := Orders.direction_of(action.get("facing", "n")) * 0.3
		return Vector2(Orders.cell(action.get("at", action.get("to")))) + middle + lean
	for figure in main.view.figures:
		if figure.id == action.get("target", action.get("unit")):
			return Vector2(Orders.cell(figure.at)) + middle
	return (Vector2(action.tile % 3, action.tile / 3) + middle) * Vector2(Orders.TILE)


## Turns the wheel until the point is in the window, and moves the pointer there.
func _aim_at(point: Vector2) -> void:
	var board: Control = main.hud.board
	for _notch in 20:
		while absf(board.scroll - board.scroll_goal) > 0.01:
			await process_frame
		var row: float = point.y - board.scroll
		if row > 0 and row < board.rows():
			break
		_move(board.get_global_rect().get_center())
		await _click(MOUSE_BUTTON_WHEEL_UP if row <= 0 else MOUSE_BUTTON_WHEEL_DOWN)
	_move(board.to_screen(point))


func _press_in(box: Container, action: Dictionary) -> bool:
	for button in box.get_children():
		if button.get_meta("action", {}) == action:
			await _press(button)
			return true
	return false


func _press(button: Button) -> void:
	await process_frame
	_move(button.get_global_rect().get_center())
	await _click(MOUSE_BUTTON_LEFT)


func _move(to: Vector2) -> void:
	_pointer = to
	_send(InputEventMouseMotion.new())


func _click(button: MouseButton) -> void:
	for is_down in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = button
		event.pressed = is_down
		_send(event)
	await process_frame


func _send(event: InputEventMouse) -> void:
	event.position = _pointer
	event.global_position = _pointer
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _expect(condition: bool, complaint: String) -> void:
	if not condition:
		printerr(complaint)
		quit(1)
