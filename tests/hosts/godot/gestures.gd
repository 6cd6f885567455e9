## Makes a few gestures on a saved game, and prints what the screen shows at first and after each.
##
## Its argument is a JSON file with the "save", the "enemy" and the "gestures". A gesture is
## ["hover", [x, y]] or ["click", [x, y]] in cells, ["point", words] or ["press", words] for the
## button that starts with those words, ["wait", frames], or ["photograph", path].
extends "hand.gd"

## For each frame in which the enemy was to act, the checksum that it ended with.
var _enemy_frames := []


func _initialize() -> void:
	var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	await open_scene()
	main.resume(plan.save, plan.enemy, 1)
	var screens := [_screen()]
	for gesture in plan.gestures:
		await _make(gesture[0], gesture[1])
		screens.append(_screen())
	print(JSON.stringify(screens))
	quit()


func _make(kind: String, detail: Variant) -> void:
	match kind:
		"hover":
			await aim_at(Vector2(detail[0], detail[1]))
		"click":
			await aim_at(Vector2(detail[0], detail[1]))
			await click(MOUSE_BUTTON_LEFT)
		"point":
			await point_at(_button(detail))
		"press":
			await press(_button(detail))
		"wait":
			await _wait_for_the_enemy(detail)
		"photograph":
			await photograph(detail)


func _wait_for_the_enemy(most_frames: int) -> void:
	while main.view.to_act not in [main.YOU, null] and _enemy_frames.size() < most_frames:
		await process_frame
		_enemy_frames.append(main.game.checksum())


func _shown(type: String) -> Array:
	return main.find_children("*", type, true, false).filter(func(node): return node.is_visible_in_tree())


func _buttons() -> Array:
	return _shown("Button").filter(func(button): return not button.disabled)


func _button(words: String) -> Button:
	return _buttons().filter(func(button): return button.text.begins_with(words))[0]


func _screen() -> Dictionary:
	var hud: Control = main.hud
	var preview: RefCounted = hud.board.preview
	var victims := []
	for cell in preview.victims:
		victims.append(preview.victims[cell].merged({"at": [cell.x, cell.y]}))
	return {
		"path": _pairs(preview.path),
		"hazards": _pairs(preview.hazards),
		"cells": _pairs(preview.cells),
		"victims": victims,
		"tip": _lines(hud.tip),
		"warning": _lines(hud.warning),
		"menu": hud.menu.get_children().map(func(button): return button.text),
		"orders": hud.buttons.get_children().map(func(button): return button.text),
		"buttons": _buttons().map(func(button): return button.text),
		"words": (_shown("Label") + _shown("Button")).map(func(node): return node.text),
		"log": Array(hud.story.get_parsed_text().split("\n", false)),
		"played": played.duplicate(),
		"enemy_frames": _enemy_frames.duplicate(),
		"checksum": main.game.checksum(),
	}


static func _pairs(cells: Array) -> Array:
	return cells.map(func(cell): return [cell.x, cell.y])


static func _lines(label: Label) -> Array:
	return Array(label.text.split("\n", false)) if label.is_visible_in_tree() else []
