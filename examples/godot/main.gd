## You lead the Berets against an agent. This script holds no rule: it draws the Berets' view,
## and turns clicks into the actions that the engine offers.
extends Control

signal played(action: Dictionary)

const Game := preload("bloodberets/game.gd")
const Orders := preload("orders.gd")
const Hud := preload("hud.gd")
const YOU := "berets"

## Seconds between the enemy's moves.
var pace := 0.14
## The text of a rules file. Name one after the command's `--` to play its missions.
var rules := ""
var game := Game.new()
var view: Dictionary
var orders: Orders
var hud := Hud.new()

var _events_seen := 0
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


func start(mission: String, enemy: String, game_seed: int) -> void:
	game.start({"mission": mission, "seed": game_seed, "quick_setup": true}, rules)
	game.seat(1, enemy, game_seed + 1)
	_events_seen = 0
	hud.begin(game.query("rules"), mission, enemy)
	_refresh()


func _process(delta: float) -> void:
	_wait -= delta
	# Only what can be seen takes time, so that a pause tells no secret.
	while _wait <= 0 and view.to_act not in [YOU, null]:
		game.apply(game.choose())
		var news := _refresh()
		if not news.is_empty():
			_wait = pace * (5 if news.any(func(event): return event.type == "rolled") else 1)
			return


func _refresh() -> Array:
	var news: Array = game.events(YOU, _events_seen)
	view = game.view(YOU)
	orders = Orders.new(game, view, view.to_act == YOU)
	hud.show_game(view, orders, news)
	_events_seen += news.size()
	return news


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
	_events_seen = 0
	hud.clear_log()
	_refresh()


func _click(point: Vector2, button: MouseButton) -> void:
	var choices := orders.turns_toward(point) if button == MOUSE_BUTTON_RIGHT else orders.at(point)
	if hud.close_menu():
		return
	if choices.size() == 1:
		_order(choices[0])
	elif choices.size() > 1:
		hud.open_menu(choices, orders)


func _hover(point: Vector2) -> void:
	hud.hint(point, orders.at(point).map(orders.describe))
