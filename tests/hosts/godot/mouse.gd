## Plays the Berets in the real scene with mouse events alone, as a scripted agent advises.
##
## Arguments: MISSION SEED RULES_FILE
extends "hand.gd"

const Orders := preload("res://orders.gd")


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	await open_scene()
	main.start(arguments[0], "scripted", int(arguments[1]))
	main.game.seat(0, "scripted", 1)

	var has_undone := false
	while main.view.to_act:
		await process_frame
		if main.view.to_act != main.YOU:
			continue
		var action: Dictionary = main.game.choose()
		var before: String = main.game.checksum()
		await _perform(action)
		if action.type == "activate" and not has_undone:
			await press(main.hud.undo)
			_expect(main.game.checksum() == before, "Undo did not undo")
			played.pop_back()
			await _perform(action)
			has_undone = true
	print(JSON.stringify({"played": played, "save": main.game.save(), "log": main.hud.story.get_parsed_text()}))
	quit()


func _perform(action: Dictionary) -> void:
	var count := played.size()
	var meant := {"type": "move", "to": action.to} if action.type == "step" else action
	if not await _press_in(main.hud.buttons, action):
		await aim_at(_point_of(action))
		await click(MOUSE_BUTTON_RIGHT if action.type == "face" else MOUSE_BUTTON_LEFT)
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


func _press_in(box: Container, action: Dictionary) -> bool:
	for button in box.get_children():
		if button.get_meta("action", {}) == action:
			await press(button)
			return true
	return false


func _expect(condition: bool, complaint: String) -> void:
	if not condition:
		printerr(complaint)
		quit(1)
