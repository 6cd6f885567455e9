"""The arguments that say how a learner sees and acts."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeAlias, TypedDict

from .._errors import ArgumentError

# "bytes", "planes", or the names of some planes.
Observing: TypeAlias = str | Iterable[str]


class Mode(TypedDict):
    """As the engine takes it."""

    planes: bool
    only: list[str] | None
    moves: bool


def mode_of(observation: Observing, actions: str) -> Mode:
    """Checks what a user gave."""
    if not isinstance(actions, str) or actions not in ("steps", "moves"):
        raise ArgumentError(f'actions must be "steps" or "moves", not {actions!r}', "bad_value")
    moves = actions == "moves"
    if isinstance(observation, str) and observation in ("bytes", "planes"):
        return Mode(planes=observation == "planes", only=None, moves=moves)
    if isinstance(observation, str | set | frozenset) or not isinstance(observation, Iterable):
        kinds = '"bytes", "planes" or a list of the names of planes'
        raise ArgumentError(f"observation must be {kinds}, not {observation!r}", "bad_value")
    return Mode(planes=True, only=[str(name) for name in observation], moves=moves)


def id_of(action: Any) -> int:
    """The id in a number, or in an array or a tensor of one number, as a model predicts it."""
    with suppress(TypeError, ValueError, OverflowError, RuntimeError):
        number = action[0] if isinstance(action, list | tuple) and len(action) == 1 else action
        number = number.item() if hasattr(number, "item") else number
        if int(number) == number:
            # An id of any size is an id, and one this large is never legal.
            return max(-(2**63), min(int(number), 2**63 - 1))
    raise ArgumentError(f"an action is one whole number, not {action!r:.80}", "bad_value")
