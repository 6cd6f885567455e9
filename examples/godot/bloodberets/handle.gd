## What rules, games and agents share: an object of the engine's, and its last refusal.
##
## A call that is refused returns null or false, changes nothing, and sets [member error_code].
## Null and false are answers too, as from `sight` or `can_undo`: [member refused] tells which.
##
## A seed is an int or a string of digits. Godot's ints have a sign, so a negative one stands for
## the seed that has the same 64 bits.
extends RefCounted

const _MOST_COUNT := (1 << 32) - 1
const _MOST_SEED := "18446744073709551615"
## From here on, a float has already lost digits.
const _INEXACT := 1 << 53

## Whether the last call was refused.
var refused := false
## A stable word for the last refusal, such as "no_sight".
var error_code := ""
## The same as a sentence, fit to show to the player who asked.
var error_message := ""

var _native := BloodBeretsNative.new()


## The library's release, such as "0.1.0".
static func version() -> String:
	return BloodBeretsNative.new().version()


## An exact chance, such as "41/200", as a number.
static func chance(fraction: String) -> float:
	return fraction.get_slice("/", 0).to_float() / fraction.get_slice("/", 1).to_float()


func _text(answer: Variant) -> Variant:
	refused = false
	if answer == null:
		_refuse(_native.error_code(), _native.error_message())
	return answer


func _worked(answer: Variant) -> bool:
	return _text(answer) != null


func _data(json: Variant) -> Variant:
	return _whole(JSON.parse_string(json)) if _worked(json) else null


func _refuse(code: String, message: String) -> bool:
	refused = true
	error_code = code
	error_message = message
	return false


## Whether the library can take this number, which C would otherwise wrap.
func _accepts_count(count: int, what: String) -> bool:
	if count >= 0 and count <= _MOST_COUNT:
		return true
	return _refuse("bad_value", "%s must be from 0 to 2^32 - 1" % what)


func _accepts_seed(value: Variant) -> bool:
	if _digits(value) != "":
		return true
	return _refuse("bad_value", "a seed is an int, or a string of digits up to 2^64 - 1")


## A seed as the library takes it, or "" if it is none.
static func _digits(value: Variant) -> String:
	if value is int:
		return String.num_uint64(value)
	if value is float and value == floorf(value) and value >= 0 and value < _INEXACT:
		return str(int(value))
	if value is String and value.lstrip("0123456789") == "":
		var width := _MOST_SEED.length()
		if value.length() <= width and value.lpad(width, "0") <= _MOST_SEED:
			return value
	return ""


## Godot reads every JSON number as a float, and [3.0, 4.0] is not [3, 4].
static func _whole(data: Variant) -> Variant:
	if data is float and data == floorf(data):
		return int(data)
	if data is Array:
		return data.map(_whole)
	if data is Dictionary:
		for key in data:
			data[key] = _whole(data[key])
	return data
