## A player's hand on the real scene. It acts by mouse events alone.
extends SceneTree

var main: Control
## The actions that the scene has taken for the player.
var played := []

var _pointer := Vector2.ZERO


func open_scene() -> void:
	main = load("res://main.tscn").instantiate()
	root.add_child(main)
	# The first game is drawn by chance, so its enemy must not move.
	main.set_process(false)
	await process_frame
	main.set_process(true)
	root.size = Vector2i(1440, 860)
	RenderingServer.render_loop_enabled = false
	main.pace = 0
	main.played.connect(played.append)


## Turns the wheel until the point, in cells, is in the window, and moves the pointer there.
func aim_at(point: Vector2) -> void:
	var board: Control = main.hud.board
	for _notch in 20:
		while absf(board.scroll - board.scroll_goal) > 0.01:
			await process_frame
		var row: float = point.y - board.scroll
		if row > 0 and row < board.rows():
			break
		_move(board.get_global_rect().get_center())
		await click(MOUSE_BUTTON_WHEEL_UP if row <= 0 else MOUSE_BUTTON_WHEEL_DOWN)
	_move(board.to_screen(point))


func point_at(button: Button) -> void:
	await process_frame
	_move(button.get_global_rect().get_center())


func press(button: Button) -> void:
	await point_at(button)
	await click(MOUSE_BUTTON_LEFT)


func click(button: MouseButton) -> void:
	for is_down in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = button
		event.pressed = is_down
		_send(event)
	await process_frame


## It needs a display.
func photograph(path: String) -> void:
	await create_timer(1.2).timeout
	RenderingServer.force_draw()
	root.get_texture().get_image().save_png(path)


func _move(to: Vector2) -> void:
	_pointer = to
	_send(InputEventMouseMotion.new())


func _send(event: InputEventMouse) -> void:
	event.position = _pointer
	event.global_position = _pointer
	Input.parse_input_event(event)
	Input.flush_buffered_events()
