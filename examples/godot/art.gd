## All the artwork, drawn from shapes. Points are in cells.
extends RefCounted

# The palette.
const INK := Color("0c0d10")
const BONE := Color("ece6d6")
const GOLD := Color("f2c14e")
const RED := Color("c8322d")
const VIOLET := Color("b06be0")
const DIM := Color("8d95a3")
const DANGER := Color("ff6b57")
const FIRE := Color("ff9a2e")
## The signs that have artwork here. Any other is painted from the view's legend.
const DRAWN := ".#tJrDd?"
## The sign and the colour of each kind of token.
const TOKENS := {
	"unknown": ["?", Color("8d95a3")],
	"entrance": ["E", Color("58c7a0")],
	"exit": ["X", Color("58c7a0")],
	"mine": ["!", Color("f08a3c")],
	"anti_personnel": ["!!", Color("f08a3c")],
}

var _canvas: CanvasItem
var _zoom: float


func _init(canvas: CanvasItem, zoom: float) -> void:
	_canvas = canvas
	_zoom = zoom


## The ground of a whole map.
func terrain(map: Array, legend: Array) -> void:
	var painted := {}
	for kind in legend.filter(func(each): return each.sign not in DRAWN):
		painted[kind.sign] = kind
	var is_jungle := map.any(func(row): return "J" in row or "t" in row)
	var ground := Color("56603c") if is_jungle else Color("7d705e")
	for y in map.size():
		for x in map[y].length():
			var sign_below: String = map[y + 1][x] if y + 1 < map.size() else "#"
			if painted.has(map[y][x]):
				_painted(Vector2(x, y), painted[map[y][x]])
			else:
				_cell(Vector2(x, y), map[y][x], sign_below, ground)
			if y > 0 and map[y - 1][x] == "#" and map[y][x] not in "#?":
				_box(Vector2(x, y), Vector2(1, 0.2), Color(INK, 0.35))


func _painted(at: Vector2, kind: Dictionary) -> void:
	var colour := Color(kind.colour)
	_box(at, Vector2.ONE, colour.darkened(0.6 if kind.solid else 0.2))
	var inset := 0.08 if kind.solid else 0.02
	_box(at + Vector2.ONE * inset, Vector2.ONE * (1 - 2 * inset), colour)
	_text(at + Vector2(0.5, 0.5), kind.sign, 0.45, Color(BONE, 0.6))


## The outline of a mission's area.
func named_area(cells: Rect2, id: String) -> void:
	_frame(cells.grow(-0.04), BONE, 0.04)
	_text(Vector2(cells.get_center().x, cells.position.y + 0.3), id, 0.36, BONE)


func _cell(at: Vector2, kind: String, kind_below: String, ground: Color) -> void:
	var grain := float(hash(at) % 100) / 100
	var speck := at + Vector2(0.2 + 0.6 * grain, 0.2 + 0.6 * fmod(grain * 7, 1))
	if kind == "?":
		_box(at, Vector2.ONE, Color("14161d"))
		_line(at + Vector2(0, 1), at + Vector2(1, 0), Color("1b1e28"), 0.05)
		return
	if kind == "#":
		_box(at, Vector2.ONE, Color("232228").lightened(grain * 0.025))
		_disc(speck, 0.07, Color("2c2b32"))
		if kind_below not in "#?":
			_box(at + Vector2(0, 0.7), Vector2(1, 0.3), Color("46403f"))
			_box(at + Vector2(0, 0.68), Vector2(1, 0.05), Color("5d5651"))
		return
	_box(at, Vector2.ONE, ground.darkened(0.24))
	_box(at + Vector2(0.02, 0.02), Vector2(0.96, 0.96), ground.darkened(grain * 0.12))
	_disc(speck, 0.035, ground.darkened(0.25))
	match kind:
		"t", "J":
			var leaf := Color("6f9446") if kind == "t" else Color("24502f")
			for i in 5:
				var offset := Vector2.from_angle(grain * 9 + i * TAU / 5) * 0.24
				var radius := 0.13 if kind == "t" else 0.26
				_disc(at + Vector2(0.5, 0.5) + offset, radius, leaf.lightened(i * 0.03))
		"r":
			_disc(at + Vector2(0.48, 0.56), 0.33, Color("4a4643"))
			_disc(at + Vector2(0.45, 0.47), 0.28, Color("9b958c"))
			_disc(at + Vector2(0.74, 0.72), 0.14, Color("87817a"))
		"D":
			_box(at + Vector2(0.04, 0.04), Vector2(0.92, 0.92), Color("b9822f"))
			_box(at + Vector2(0.47, 0.04), Vector2(0.06, 0.92), INK)
		"d":
			_frame(Rect2(at, Vector2.ONE).grow(-0.08), Color("b9822f"), 0.08)


## What is known of a tile: its markers, its hidden objects, and whether it is explored.
func tile(area: Rect2, tile_view: Dictionary, is_lit: bool) -> void:
	var is_dark: bool = tile_view.layout == null
	if is_dark or is_lit:
		_frame(area.grow(-0.12), GOLD if is_lit else Color("2b3040"), 0.05)
	var centre := area.get_center()
	var count: int = tile_view.markers
	for i in count if is_dark else 0:
		var spot := centre + Vector2(i % 6 - (mini(count, 6) - 1) / 2.0, i / 6) * 1.15
		var glow := Color(VIOLET, 0.35 if i < tile_view.activated else 1.0)
		_disc(spot, 0.54, Color(glow, 0.14))
		_disc(spot, 0.4, Color("2a1640"))
		_ring(spot, 0.4, glow, 0.05)
		_text(spot, "?", 0.5, glow)
	if is_dark:
		_text(centre - Vector2(0, 1.4), "TILE %d  ·  UNEXPLORED" % tile_view.tile, 0.4, Color("737b94"))
	elif count > 0:
		_text(area.position + Vector2(6.5, 0.5), "markers: %d" % count, 0.4, VIOLET)
	if tile_view.objects > 0:
		_text(area.position + Vector2(4, 11.4), "hidden objects: %d" % tile_view.objects, 0.36, Color("f0a868"))
	if tile_view.mapped:
		_text(area.position + Vector2(1, 0.5), "mapped", 0.36, Color("58c7a0"))


## A wash of colour on a cell.
func highlight(cell: Vector2i, colour: Color, strength: float) -> void:
	var area := Rect2(cell, Vector2.ONE).grow(-0.06)
	_box(area.position, area.size, Color(colour, strength))
	_frame(area, Color(colour, strength * 2), 0.03)


## An object or an exit.
func token(at: Vector2, kind: String) -> void:
	_disc(at, 0.36, INK)
	_ring(at, 0.36, TOKENS[kind][1], 0.07)
	_text(at, TOKENS[kind][0], 0.45, TOKENS[kind][1])


## A figure, with its facing, its wounds and its state.
func figure(at: Vector2, toward: Vector2, figure_view: Dictionary, is_active: bool) -> void:
	var is_beret: bool = figure_view.side == "berets"
	var is_prize: bool = figure_view.profile == "objective"
	var rim := GOLD if is_prize else BONE if is_beret else VIOLET
	var body := Color("8a6a1c") if is_prize else RED if is_beret else Color("35194f")
	if figure_view.activated and not is_active:
		rim = rim.darkened(0.4)
		body = body.darkened(0.4)
	if is_active:
		_disc(at, 0.72, Color(GOLD, 0.22))
		rim = GOLD
	_disc(at + Vector2(0.04, 0.08), 0.45, Color(INK, 0.5))
	var nose := [toward * 0.66, toward.rotated(0.6) * 0.4, toward.rotated(-0.6) * 0.4]
	_canvas.draw_colored_polygon(nose.map(func(corner): return (at + corner) * _zoom), rim)
	_disc(at, 0.43, rim)
	_disc(at, 0.37, body)
	if figure_view.overwatch:
		var angle := toward.angle()
		_canvas.draw_arc(at * _zoom, 0.58 * _zoom, angle - 1.4, angle + 1.4, 16, Color("6cd8f0"), 2, true)
	_text(at, "+" if is_prize else figure_view.id.to_upper(), 0.36, BONE)
	if not figure_view.conditions.is_empty():
		_disc(at + Vector2(0.34, -0.34), 0.12, Color("f08a3c"))
	for i in mini(figure_view.max_wounds, 6) if figure_view.max_wounds > 1 else 0:
		var pip := at + Vector2((i - (mini(figure_view.max_wounds, 6) - 1) / 2.0) * 0.2, 0.42)
		_disc(pip, 0.1, INK)
		_disc(pip, 0.07, Color("8fe07a") if i < figure_view.wounds else Color("4a4a50"))


## A few signs on a plate.
func badge(area: Rect2, words: String, edge: Color, fill := INK) -> void:
	_box(area.position, area.size, fill)
	_frame(area, edge, 0.03)
	_text(area.get_center(), words, 0.34, BONE)


## The line of a move through these cells, with a ring where it ends.
func path(cells: Array[Vector2i]) -> void:
	for i in range(1, cells.size()):
		var to := Vector2(cells[i]) + Vector2(0.5, 0.5)
		_line(Vector2(cells[i - 1]) + Vector2(0.5, 0.5), to, BONE, 0.07)
		_disc(to, 0.1, BONE)
	if not cells.is_empty():
		_ring(Vector2(cells[-1]) + Vector2(0.5, 0.5), 0.3, BONE, 0.06)


## A warning triangle on a cell.
func hazard(cell: Vector2i) -> void:
	var corners := [Vector2(0.5, 0.1), Vector2(0.92, 0.84), Vector2(0.08, 0.84)]
	_canvas.draw_colored_polygon(corners.map(func(corner): return (Vector2(cell) + corner) * _zoom), FIRE)
	_line(Vector2(cell) + Vector2(0.5, 0.34), Vector2(cell) + Vector2(0.5, 0.6), INK, 0.08)
	_disc(Vector2(cell) + Vector2(0.5, 0.73), 0.05, INK)


## A shot or a word, which fades over one second.
func effect(shown: Dictionary) -> void:
	var fade: float = 1 - shown.age
	if shown.has("from"):
		_line(shown.from, shown.at, Color(GOLD, fade * fade), 0.08)
	else:
		_ring(shown.at, 0.4 + shown.age, Color(RED, fade), 0.12)
	_text(shown.at - Vector2(0, 0.7 + shown.age), shown.text, 0.45, Color(BONE, fade))


func _box(corner: Vector2, extent: Vector2, colour: Color) -> void:
	_canvas.draw_rect(Rect2(corner * _zoom, extent * _zoom), colour)


func _frame(area: Rect2, colour: Color, width: float) -> void:
	_canvas.draw_rect(Rect2(area.position * _zoom, area.size * _zoom), colour, false, width * _zoom)


func _line(from: Vector2, to: Vector2, colour: Color, width: float) -> void:
	_canvas.draw_line(from * _zoom, to * _zoom, colour, width * _zoom, true)


func _disc(at: Vector2, radius: float, colour: Color) -> void:
	_canvas.draw_circle(at * _zoom, radius * _zoom, colour, true, -1, true)


func _ring(at: Vector2, radius: float, colour: Color, width: float) -> void:
	_canvas.draw_circle(at * _zoom, radius * _zoom, colour, false, width * _zoom, true)


func _text(centre: Vector2, words: String, height: float, colour: Color) -> void:
	var start := (centre + Vector2(-4, height * 0.38)) * _zoom
	var font := ThemeDB.fallback_font
	var points := roundi(height * _zoom)
	_canvas.draw_string_outline(font, start, words, HORIZONTAL_ALIGNMENT_CENTER, 8 * _zoom, points, 4, Color(INK, colour.a / 2))
	_canvas.draw_string(font, start, words, HORIZONTAL_ALIGNMENT_CENTER, 8 * _zoom, points, colour)
