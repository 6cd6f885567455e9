## Every number, map and switch of one rule system. handle.gd tells how a refusal is reported.
extends "handle.gd"

var _is_parsed := false


## Takes up the text of a rules file, JSON or TOML.
func parse(document: String) -> bool:
	var worked := _worked(_native.rules_new(document))
	_is_parsed = _is_parsed or worked
	return worked


## The value at a key such as "profiles.trooper.shooting".
func at(key: String) -> Variant:
	return _data(_native.rules_get(key))


## The exact odds of an attack between two profiles.
func odds(question: Dictionary) -> Variant:
	return _data(_native.rules_odds(JSON.stringify(question)))
