"""Exact odds. The core finds them by running its own rules over every face of every die."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .._core import Chances, Rules, given_rules
from .._errors import Error
from .._text import percent
from . import charts
from .names import Names, spoken
from .page import Page
from .plotting import Chart
from .table import Result, Table

if TYPE_CHECKING:
    from ..types import Roll

_FIELDS = ("need", "success", "kill", "wounds", "rolls", "using", "victims", "cells")


def _fraction(text: str) -> Fraction:
    numerator, _, denominator = text.partition("/")
    return Fraction(int(numerator), int(denominator))


def _both_ways(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})" if 1 < chance.denominator < 10**7 else percent(chance)


def _describe(roll: Mapping[str, Any]) -> str:
    terms = ", ".join(
        f"{term['name'].replace('_', ' ')} {term['value']:{'+' if i else ''}d}"
        for i, term in enumerate(roll["modifiers"])
    )
    line = f"{roll['purpose'].replace('_', ' ').capitalize()} roll ({roll['die']})"
    if roll["need"] is not None:
        line += f" needs {roll['need']}"
    elif roll["unit"]:
        line += f" for {roll['unit']}"
    if roll.get("after_critical"):
        line += " after a critical hit"
    line = f"{line}: {terms}" if terms else line
    changes = [
        f"{it['name']} {it['value']:+d} {it['modifies']}" for it in roll.get("adjustments", ())
    ]
    return f"{line} ({', '.join(changes)})" if changes else line


def _conditions(question: Mapping[str, Any]) -> str:
    """All that was asked, but for who attacks whom."""
    return " ".join(
        f"{spoken(name)}: {('no', 'yes')[value] if isinstance(value, bool) else value}."
        for name, value in question.items()
        if name not in ("attacker", "defender")
    )


class Text(str):
    """A string that shows as its lines at a prompt and in a notebook."""

    def __repr__(self) -> str:
        return str(self)


class Odds(Result):
    """How an action may turn out, in exact fractions."""

    __module__ = "bloodberets"
    __slots__ = ("_fields", "_question", "_rules")

    def __init__(
        self,
        fields: Chances | Mapping[str, Any],
        rules: Rules | None = None,
        question: Mapping[str, Any] | None = None,
    ) -> None:
        if isinstance(fields, dict):
            # The first release pickled its odds without these.
            fields = {"victims": {}, "cells": [], **fields}
        self._fields, self._rules, self._question = fields, rules, question

    @property
    def need(self) -> int | None:
        """The number that its main roll must make, if it has one."""
        need: int | None = self._fields["need"]
        return need

    @property
    def success(self) -> Fraction:
        """The chance that it does what it tries, at least once: hits, takes hold, detects."""
        return _fraction(self._fields["success"])

    @property
    def kill(self) -> Fraction:
        """The chance that its target dies."""
        return _fraction(self._fields["kill"])

    @property
    def wounds(self) -> tuple[Fraction, ...]:
        """At `n`, the chance that its target takes exactly `n` wounds."""
        return tuple(map(_fraction, self._fields["wounds"]))

    @property
    def mean_wounds(self) -> Fraction:
        """The wounds that its target takes on average."""
        return sum((n * chance for n, chance in enumerate(self.wounds)), Fraction())

    @property
    def using(self) -> str | None:
        """For a question about profiles, the id of the weapon, power or ability."""
        using: str | None = self._fields["using"]
        return using

    @property
    def rolls(self) -> list[Roll]:
        """Each different roll that it may bring, with what makes up the need."""
        rolls: list[Roll] = self._fields["rolls"]
        return rolls

    @property
    def victims(self) -> dict[str, Fraction]:
        """For an action in a game, the chance to kill each figure at risk, friends too."""
        return {unit: _fraction(chance) for unit, chance in self._fields["victims"].items()}

    @property
    def cells(self) -> list[list[int]]:
        """For an action on a grid, the cells of its template or its blast."""
        return [list(cell) for cell in self._fields["cells"]]

    def explain(self) -> str:
        """Each roll with its modifiers, and what they come to, in words."""
        return self._explained(self.using)

    def _explained(self, using: str | None) -> str:
        lines = [f"Using {using}"] if using else []
        lines += dict.fromkeys(map(_describe, self.rolls))
        lines.append(f"Succeeds: {_both_ways(self.success)}")
        if len(self.wounds) > 2:
            lines.append(f"Wounds: {_both_ways(1 - self.wounds[0])}")
        if len(self.wounds) > 1:
            lines.append(f"Kills: {_both_ways(self.kill)}")
        return Text("\n".join(lines))

    def table(self) -> Table:
        """The chance of each number of wounds, and of that many or more."""
        wounds = self.wounds
        rows = ((n, chance, sum(wounds[n:])) for n, chance in enumerate(wounds))
        return Table(("wounds", "chance", "at_least"), rows, {"chance": ".1%", "at_least": ".1%"})

    def chart(self) -> Chart:
        """The chance of each number of wounds, as an Altair chart."""
        return charts.wounds(self.table())

    def _parts(self) -> Sequence[str | Table]:
        return [self.explain(), self.table()]

    def _page(self) -> Page:
        names, asked = Names(self._rules), {"using": self.using, **(self._question or {})}
        title = "The odds of an action"
        if self._question:
            title = f"{names.cell('attacker', asked)} against {names.cell('defender', asked)}"
        outcome = f"The chance of a wound is {percent(1 - self.wounds[0])}."
        rolls = self._explained(names.cell("using", asked))
        parts = [outcome, _conditions(self._question or {}), rolls]
        rules = {"The rules": self._rules} if self._rules else {}
        return Page(title, [*parts, self.table()], self.chart(), rules=rules)

    def _data(self) -> dict[str, Any]:
        return {name: self._fields[name] for name in _FIELDS}

    def __eq__(self, other: object) -> bool:
        return self._data() == other._data() if isinstance(other, Odds) else NotImplemented

    def __reduce__(self) -> tuple[type[Odds], tuple[Any, ...]]:
        return Odds, (self._data(), self._rules, self._question)


@lru_cache(maxsize=64)
def _built_in(profile: str) -> Rules:
    """Blood Berets, unless only Alkemy has this profile."""
    key, berets = f"profiles.{profile}", Rules()
    return Rules("alkemy") if key not in berets and key in Rules("alkemy") else berets


def odds(attacker: str, defender: str, *, rules: Rules | None = None, **question: Any) -> Odds:
    """The exact odds of one profile attacking another.

    In Blood Berets the question may give `weapon`, `power` or `ability`, `distance` (6 cells unless
    given; 1 is melee), `cover`, `aimed` and the number of `attacks`. The attacker may be `mine` or
    `anti_personnel`.

    In Alkemy a shot takes `weapon`, `distance` and `cover`; a melee takes `card`, `defender_card`,
    `charge` and `risk`; and both take `attacker_wounds` and `defender_wounds`.
    """
    question["attacker"], question["defender"] = attacker, defender
    rules = _built_in(str(defender)) if rules is None else rules
    return Odds(Chances(rules, question), rules, question)


class Matchups(Result):
    """Everyone against everyone. `matchups["trooper", "legionnaire"]` is one pair's `Odds`.

    As with a dict, iterating gives the pairs.
    """

    __module__ = "bloodberets"

    def __init__(
        self,
        pairs: Mapping[tuple[str, str], Odds | None],
        rules: Rules,
        question: Mapping[str, Any],
    ) -> None:
        self._pairs, self._rules, self._question = dict(pairs), rules, question

    def __getitem__(self, pair: tuple[str, str]) -> Odds | None:
        if pair not in self._pairs:
            raise KeyError(
                f"no pair {pair!r}; a pair is two profiles, as list(matchups) gives them"
            )
        return self._pairs[pair]

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return iter(self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def table(self) -> Table:
        """A row for each pair. It is empty where the attacker cannot attack as asked."""

        def cells(it: Odds | None) -> tuple[Any, ...]:
            if it is None:
                return (None,) * 6
            return it.using, it.need, it.success, 1 - it.wounds[0], it.kill, it.mean_wounds

        columns = ("attacker", "defender", "using", "need", "hit", "wound", "kill", "mean_wounds")
        formats = {"hit": ".1%", "wound": ".1%", "kill": ".1%", "mean_wounds": ".2f"}
        return Table(columns, ((*pair, *cells(it)) for pair, it in self._pairs.items()), formats)

    def chart(self) -> Chart:
        """The chance of a wound for each pair, as an Altair heat map."""
        return charts.matchups(self.table()._named(Names(self._rules)))

    def _page(self) -> Page:
        words = f"The chance that each profile wounds each defender.\n{_conditions(self._question)}"
        rules = {"The rules": self._rules}
        return Page("Everyone against everyone", [words, self.table()], self.chart(), rules=rules)

    def _parts(self) -> Sequence[str | Table]:
        names = list(dict.fromkeys(attacker for attacker, _ in self._pairs))
        chances = iter(self.table()["wound"])
        rows = [
            [name, *("" if (c := next(chances)) is None else percent(c) for _ in names)]
            for name in names
        ]
        return ["The chance that a row wounds a column", Table(["", *names], rows)]


def matchups(rules: Rules | None = None, **question: Any) -> Matchups:
    """The odds of every profile against every profile, on the same question as `odds` takes.

    Unless a distance is given, a profile with nothing to shoot fights in melee. A pair for which
    the question is impossible, such as a shot from beyond the weapon's range, has no odds.
    """
    book = Rules() if rules is None else given_rules(rules)
    refusals: list[Error] = []
    # An Alkemy question with no distance is already a melee for such a profile.
    in_cells = book.system == "blood_berets"

    def ask(attacker: str, defender: str, question: dict[str, Any]) -> Odds | None:
        try:
            return odds(attacker, defender, rules=book, **question)
        except Error as error:
            if error.code == "no_weapon" and "distance" not in question and in_cells:
                return ask(attacker, defender, {**question, "distance": 1})
            refusals.append(error)
            return None

    profiles = list(book["profiles"])
    pairs = {(a, d): ask(a, d, question) for a in profiles for d in profiles}
    if len(refusals) == len(pairs):
        raise refusals[0]
    return Matchups(pairs, book, question)
