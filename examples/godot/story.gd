## The log: the events that a story needs, kept in step with the game by `updates`.
extends RichTextLabel

const Art := preload("art.gd")
## The colour of each type of event that stands out.
const COLOURS := {
	"turn_began": Art.GOLD, "game_over": Art.GOLD, "killed": Art.DANGER,
	"wounded": Color("f0a868"), "rolled": Art.BONE, "explored": Color("7fe3c0"),
	"shown": Art.VIOLET,
}

# Details are kept too, because `drop` counts them.
var _events := []


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	scroll_following = true


## Takes in an answer of `updates`.
func follow(news: Dictionary) -> void:
	var kept: int = 0 if news.start != null else _events.size() - news.drop
	if kept < _events.size():
		_events.resize(kept)
		clear()
		_write(_events)
	_events.append_array(news.events)
	_write(news.events)


func _write(events: Array) -> void:
	for event in events:
		if not event.detail:
			push_color(COLOURS.get(event.type, Art.DIM))
			add_text(event.text + "\n")
			pop()
