"""Which sets of values `tune` tries, and how large a change each of them is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise, product
from math import prod
from typing import Any, TypeAlias

from .._core import Rules
from .._errors import RulesError

# A set of values, as the place of each in its key's list.
Places: TypeAlias = tuple[int, ...]


def _are_numbers(values: Sequence[Any]) -> bool:
    return all(type(value) in (int, float) for value in values)


def _present(rules: Rules, key: str, asked: Sequence[Any]) -> Any:
    """A key's value, or None if it has none yet. Of a whole entry, the fields that are varied."""
    if key not in rules:
        return None
    value = rules[key]
    if isinstance(value, list) and tuple(value) in asked:
        return tuple(value)
    if isinstance(value, dict) and all(isinstance(it, Mapping) for it in asked):
        return {name: it for name, it in value.items() if any(name in other for other in asked)}
    return value


class Space:
    """The values to choose from. Each key may also keep its present value."""

    def __init__(self, rules: Rules, asked: Mapping[str, list[Any]]) -> None:
        self.rules, self.keys, self._asked = rules, list(asked), list(asked.values())
        self._lists: list[list[Any]] = []
        now = [_present(rules, key, values) for key, values in asked.items()]
        for values, value in zip(self._asked, now, strict=True):
            choices = [it for n, it in enumerate(values) if it not in values[:n]]
            choices += [] if value in choices else [value]
            # The sampler takes neighbours in a list to be alike.
            self._lists.append(sorted(choices) if _are_numbers(choices) else choices)
        self.present = self._places(now)
        self.has_present = all(it in values for it, values in zip(now, self._asked, strict=True))
        self.sizes = list(map(len, self._lists))

    def _places(self, values: Sequence[Any]) -> Places:
        return tuple(map(list.index, self._lists, values))

    def values(self, places: Places) -> dict[str, Any]:
        """The value of each key."""
        return dict(zip(self.keys, map(list.__getitem__, self._lists, places), strict=True))

    def changes(self, places: Places) -> dict[str, Any]:
        """Those that are not the present ones."""
        values = zip(self.values(places).items(), places, self.present, strict=True)
        return dict(item for item, place, present in values if place != present)

    def steps(self, places: Places) -> float:
        """The size of a change. A key's step is the least gap between the values asked for."""
        total = 0.0
        for choices, asked, at, present in zip(
            self._lists, self._asked, places, self.present, strict=True
        ):
            if at != present and _are_numbers(choices):
                change = abs(choices[at] - choices[present])
                total += change / min(
                    (b - a for a, b in pairwise(sorted(set(asked)))), default=change
                )
            else:
                total += at != present
        return total

    def most_tried(self, trials: int) -> int:
        """How many sets a search tries. The present one is extra, if it was not asked for."""
        return min(trials + (not self.has_present), prod(self.sizes))

    def first_tried(self, trials: int) -> list[Places]:
        """The present values, and then every set if there are trials enough."""
        every: list[Places] = []
        if prod(self.sizes) == self.most_tried(trials):
            every = list(product(*map(range, self.sizes)))
        elif prod(map(len, self._asked)) <= trials:
            every = list(map(self._places, product(*self._asked)))
        return list(dict.fromkeys([self.present, *every]))

    def check_keys(self) -> None:
        """Refuses a misspelt key before any game is played."""
        for key, values in zip(self.keys, self._asked, strict=True):
            try:
                self.rules.tweak({key: values[0]})
            except RulesError as refusal:
                if refusal.code == "unknown_key":
                    raise


@contextmanager
def _quietly(optuna: Any) -> Iterator[None]:
    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    try:
        yield
    finally:
        optuna.logging.set_verbosity(verbosity)


def search(
    optuna: Any, space: Space, trials: int, seed: int, score: Callable[[Places, Rules], float]
) -> list[RulesError]:
    """Calls `score` once for each set of values that it tries, in search of the lowest.

    Returns why the rules refused each set that they did.
    """
    first, most = space.first_tried(trials), space.most_tried(trials)
    scores: dict[Places, float] = {}
    refusals: dict[Places, RulesError] = {}
    with _quietly(optuna):
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
        for places in first:
            study.enqueue_trial(dict(zip(space.keys, places, strict=True)))
        # The sampler may ask again for values that it has had, which costs no games.
        for _ in range(most if len(first) == most else 4 * most):
            trial = study.ask()
            sizes = zip(space.keys, space.sizes, strict=True)
            places = tuple(trial.suggest_int(key, 0, size - 1) for key, size in sizes)
            if places not in scores:
                try:
                    changed = space.rules.tweak(space.changes(places))
                except RulesError as refusal:
                    # Values may be fine apart and impossible together, as a band over its points.
                    refusals[places] = refusal
                    study.tell(trial, state=optuna.trial.TrialState.PRUNED)
                    continue
                scores[places] = score(places, changed)
            study.tell(trial, scores[places])
            if len(scores) == most:
                break
    if refusals and len(scores) == 1 and not space.has_present:
        raise next(iter(refusals.values()))
    return list(refusals.values())
