## You lead the Berets against an agent. This script holds no rule: it draws the Berets' view,
## and turns clicks into the actions that the engine offers.
extends Control

## The player has taken an action.
signal played(action: Dictionary)

const Game := preload("bloodberets/game.gd")
const Orders := preload("orders.gd")
const Preview := preload("preview.gd")
const Hud := preload("hud.gd")
## The player's side.
const YOU := "berets"
## The enemy thinks in slices of so many simulations.
const SLICE := 8
## The most slices in one frame.
const SLICES_A_FRAME := 4
## No slice starts once a frame has thought for so many microseconds.
const THOUGHT_A_FRAME := 6000

## Seconds between the enemy's moves.
var pace := 0.14
## The text of a rules file. Name one after the command's `--` to play its missions.
var rules := ""
## The whole game. Only the Berets' part of it is shown.
var game := Game.new()
## The Berets' view.
var view: Dictionary
## What the player may do now.
var orders: Orders
## The screen.
var hud := Hud.new()

var _cursor: Variant
var _wait := 0.0


func _ready() -> void:
	add_child(hud)
	hud.ordered.connect(_order)
	hud.undo_pressed.connect(_undo)
	hud.new_game_pressed.connect(func(mission, enemy): start(mission, enemy, randi()))
	hud.board.clicked.connect(_click)
	hud.board.hovered.connect(_hover)
	for argument in OS.get_cmdline_user_args():
		if argument.ends_with(".toml"):
			rules = FileAccess.get_file_as_string(argument)
	start("descent", "normal", randi())


## Starts a mission against the agent or the level of this name.
func start(mission: String, enemy: String, game_seed: int) -> void:
	game.start({"mission": mission, "seed": game_seed, "quick_setup": true}, rules)
	_begin(enemy, game_seed + 1)


## Takes up a saved game.
func resume(saved: String, enemy: String, enemy_seed: int) -> void:
	game.restore(saved)
	_begin(enemy, enemy_seed)


func _begin(enemy: String, enemy_seed: int) -> void:
	game.seat(1, enemy, enemy_seed)
	_cursor = null
	hud.begin(game.names(), game.status().mission, enemy)
	_refresh()


func _process(delta: float) -> void:
	_wait -= delta
	var deadline := Time.get_ticks_usec() + THOUGHT_A_FRAME
	for _slice in SLICES_A_FRAME:
		if _wait > 0 or view.to_act in [YOU, null] or Time.get_ticks_usec() > deadline:
			return
		var action: Variant = game.think(SLICE)
		if action != null:
			game.apply(action)
			_wait = _pause_for(_refresh())


## Only what can be seen is given a pause, so that a pause tells no secret.
func _pause_for(events: Array) -> float:
	if events.all(func(event): return event.type == "awaiting"):
		return 0
	return pace * (5 if events.any(func(event): return event.type == "rolled") else 1)


## Shows the game as it now is, and returns the events that are new.
func _refresh() -> Array:
	var news: Dictionary = game.updates(YOU, _cursor)
	_cursor = news.cursor
	view = game.view(YOU)
	orders = Orders.new(game, view)
	hud.show_game(view, orders, news)
	return news.events


func _order(action: Dictionary) -> void:
	if game.apply(action) == null:
		hud.warn(game.error_message)
		return
	_wait = pace
	_refresh()
	played.emit(action)


func _undo() -> void:
	if not game.undo():
		hud.warn(game.error_message)
		return
	_refresh()


func _click(point: Vector2, button: MouseButton) -> void:
	var choices := orders.turns_toward(point) if button == MOUSE_BUTTON_RIGHT else orders.at(point)
	if hud.close_menu() or choices.is_empty():
		return
	# What puts a friend at risk always takes a second click.
	if choices.size() == 1 and Preview.new(orders, choices).warnings.is_empty():
		_order(choices[0])
	else:
		hud.open_menu(choices, orders)


func _hover(point: Vector2) -> void:
	hud.hint(point, Preview.new(orders, orders.at(point), orders.name_at(point)))
