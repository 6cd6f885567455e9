"""Telling whether a study's arguments are those that it had before, in another process."""

from __future__ import annotations

import dis
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from types import CodeType, FunctionType, MethodType
from typing import Any

from .._core import Agent, Rules
from .match import Match

# How far to follow the callables that a callable holds, which may include itself.
DEPTH = 4
CONSTANTS = (str, bytes, int, float, tuple, frozenset, type(None))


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
        return [player.func, _fixed(player.args), _fixed(player.keywords.values())]
    if isinstance(player, MethodType):
        return [player.__func__]
    if isinstance(player, FunctionType):
        defaults = [*(player.__defaults__ or ()), *(player.__kwdefaults__ or {}).values()]
        return [player.__qualname__, player.__code__, _fixed([*defaults, *_enclosed(player)])]
    name = getattr(player, "__qualname__", type(player).__qualname__)
    held = getattr(player, "__dict__", {}).values()
    return [name, *(it for it in (type(player).__call__, *held) if isinstance(it, FunctionType))]


def _fixed(values: Iterable[Any]) -> list[Any]:
    return [it for it in values if isinstance(it, CONSTANTS) or callable(it)]


def _enclosed(function: FunctionType) -> list[Any]:
    """The values that a function reads from the one around it, and does not assign."""
    assigned = {it.argval for it in dis.get_instructions(function) if it.opname == "STORE_DEREF"}
    values = []
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        # A cell is empty until its variable is first set.
        with suppress(ValueError):
            if name not in assigned:
                values.append(cell.cell_contents)
    return values
