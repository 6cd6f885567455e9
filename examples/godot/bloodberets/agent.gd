## A built-in player. It knows only what its side knows. handle.gd tells of refusals and seeds.
extends "handle.gd"

const Handle := preload("handle.gd")


## Becomes "random", "sara", "scripted" or "search",
## or the level "easy", "normal", "hard" or "expert".
func start(agent: String, agent_seed: Variant, options := {}) -> bool:
	if not _accepts_seed(agent_seed):
		return false
	return _worked(_native.agent_new(agent, _digits(agent_seed), JSON.stringify(options)))


## Becomes the agent that [method save] wrote, and goes on alike.
func restore(saved: String) -> bool:
	return _worked(_native.agent_load(saved))


## The agent as text, with all that it remembers, its side's secrets too.
func save() -> Variant:
	return _text(_native.agent_save())


## Its action for the side to act.
func choose(game: Handle) -> Variant:
	return _data(_native.agent_choose(game._native))


## One slice of its search: null until that is done, and then what [method choose] would give.
func think(game: Handle, simulations := 20) -> Variant:
	if not _accepts_count(simulations, "simulations"):
		return null
	return _data(_native.agent_think(game._native, simulations))


## Plays the side to act, until someone else must act or it has made [param most] decisions.
func play(game: Handle, most := _MOST_COUNT) -> bool:
	return _accepts_count(most, "most") and _worked(_native.agent_play(game._native, most))


## Why it made its last choice, in plain text; "" if it cannot say.
func explain() -> Variant:
	return _text(_native.agent_explain())
