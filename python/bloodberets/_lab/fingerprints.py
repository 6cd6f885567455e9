"""Telling whether a study's arguments are those that it had before, in another process."""

from __future__ import annotations

import dis
import json
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from types import CodeType, FunctionType, MethodType
from typing import Any

from .._core import Agent, Rules
from .match import Match

# How far to follow the callables that a callable holds, which may include itself.
DEPTH = 4
CONSTANTS = (str, bytes, int, float, tuple, frozenset, type(None), Agent, Rules)


def fingerprint(value: Any) -> str:
    """32 hex digits that stand for rules, missions, players, numbers or collections of them."""
    text = json.dumps(_plain(value, DEPTH), sort_keys=True)
    return sha256(text.encode()).hexdigest()[:32]


def _plain(value: Any, depth: int) -> Any:
    """A value as JSON."""
    if hasattr(value, "tolist") and not callable(value):
        value = value.tolist()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Rules):
        # What pickle would store is their JSON, which is far quicker to get than `to_dict()`.
        return value.__reduce__()[1]
    if isinstance(value, Match):
        return _plain(value.arguments, depth)
    if isinstance(value, Agent):
        # A batch uses neither its seed nor its memory.
        saved = json.loads(value.save())["agent"]
        chosen = [saved["budget"], saved["deck"]]
        return [value.name, *chosen] if any(chosen) else value.name
    if isinstance(value, CodeType):
        return _plain([value.co_code.hex(), value.co_names, value.co_consts], depth)
    if callable(value):
        return _plain(_parts(value), depth - 1) if depth else None
    if isinstance(value, Mapping):
        return {str(key): _plain(item, depth) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(json.dumps(_plain(item, depth), sort_keys=True) for item in value)
    if isinstance(value, list | tuple | range | bytes):
        return [_plain(item, depth) for item in value]
    # The text of an object with none of its own holds an address, which does not last.
    text = repr(value)
    return type(value).__qualname__ if " at 0x" in text else text


def _parts(player: Any) -> list[Any]:
    """What tells a callable from another: its name, its code and the constants bound to it.

    What may change as it plays, such as a list or an object's counter, is left out.
    """
    if isinstance(player, partial):
        return [player.func, _fixed(dict(enumerate(player.args))), _fixed(player.keywords)]
    if isinstance(player, MethodType):
        return [player.__func__, _settings(player.__self__)]
    if isinstance(player, FunctionType):
        defaults = [*(player.__defaults__ or ()), *(player.__kwdefaults__ or {}).values()]
        bound = dict(enumerate([*defaults, *_enclosed(player)]))
        return [player.__qualname__, player.__code__, _fixed(bound)]
    name = getattr(player, "__qualname__", type(player).__qualname__)
    call = type(player).__call__
    return [name, call if isinstance(call, FunctionType) else None, _settings(player)]


def _fixed(values: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: it for key, it in values.items() if isinstance(it, CONSTANTS) or callable(it)}


def _assigned(function: FunctionType, instruction: str) -> set[str]:
    return {it.argval for it in dis.get_instructions(function) if it.opname == instruction}


def _settings(holder: Any) -> dict[str, Any]:
    """An object's attributes that none of its methods assigns, other than `__init__`."""
    methods = (it for kind in type(holder).__mro__ for it in vars(kind).values())
    later = (it for it in methods if isinstance(it, FunctionType) and it.__name__ != "__init__")
    changing = {name for it in later for name in _assigned(it, "STORE_ATTR")}
    held = _fixed(getattr(holder, "__dict__", {}))
    return {name: it for name, it in held.items() if name not in changing}


def _enclosed(function: FunctionType) -> list[Any]:
    """The values that a function reads from the one around it, and does not assign."""
    assigned = _assigned(function, "STORE_DEREF")
    values = []
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        # A cell is empty until its variable is first set.
        with suppress(ValueError):
            if name not in assigned:
                values.append(cell.cell_contents)
    return values
