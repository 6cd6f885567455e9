"""A result as one HTML file: its words, tables and charts, and what it was made from."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeAlias

from .._core import Rules
from .._html import page
from .._text import printable
from .changes import changes_in_words
from .match import Match
from .names import Names, spoken

if TYPE_CHECKING:
    from .plotting import Chart
    from .table import Table

Part: TypeAlias = "str | Table | Chart"

SYSTEMS = {"blood_berets": "Blood Berets", "alkemy": "Alkemy"}
# Where a drawing defines an id, or refers to one.
SVG_ID = re.compile(r'(<\w+ id="|="url\(#)(?=[\w-]+\)?"[^<>]*>)')


@dataclass(frozen=True)
class Page:
    """What a result puts in its file. Ids in the tables' usual columns are given their names."""

    title: str
    # The chart goes between the words and the tables.
    parts: Sequence[str | Table]
    chart: Chart
    # The matches behind it, each with its number of games. The first gives the rules.
    played: Sequence[tuple[Match, int]] = ()
    # Other rules to show in place of those, by their heading.
    rules: Mapping[str, Rules] = field(default_factory=dict)
    # More to follow, by its heading.
    sections: Mapping[str, Sequence[Part]] = field(default_factory=dict)
    # The positions to spell out, since no rules file holds them.
    missions: Sequence[Match] = ()

    def html(self) -> str:
        """The whole document."""
        books = self.rules or ({"The rules": self.played[0][0].rules} if self.played else {})
        rules = next(iter(books.values()), None)
        names = Names.of(self.played[0][0]) if self.played else Names(rules)
        words = [it for it in self.parts if isinstance(it, str)]
        tables = [it for it in self.parts if not isinstance(it, str)]
        writer = _Writer(names, said=[self.title, *self.sections, *"\n".join(words).split("\n")])
        lead = [it.removeprefix(self.title) for it in words]
        body = [
            f"<header><p>{SYSTEMS[rules.system]}</p>" if rules else "<header>",
            f"<h1>{_text(self.title)}</h1>{_facts(self.played, names)}</header>",
            f'<main><section class="lead">{writer.write([*lead, self.chart, *tables])}</section>',
            *(_section(heading, writer.write(parts)) for heading, parts in self.sections.items()),
            *(_section(heading, _rules(book)) for heading, book in books.items()),
            *(_position(it) for it in self.missions if not isinstance(it.mission, str)),
            "</main>",
        ]
        style = Path(__file__).with_name("page.css").read_text("utf-8")
        return page(printable(self.title), style, "\n".join(body))


class _Writer:
    """Turns the parts of one page into markup."""

    def __init__(self, names: Names, said: Sequence[str]) -> None:
        self._names, self._said, self._charts = names, said, 0

    def write(self, parts: Iterable[Part]) -> str:
        """Each part in turn."""
        return "\n".join(map(self._part, parts))

    def _part(self, part: Part) -> str:
        if isinstance(part, str):
            return "".join(f"<p>{_text(line)}</p>" for line in part.split("\n") if line)
        if hasattr(part, "to_dict"):
            return self._figure(part.to_dict())
        table = part._named(self._names)
        return f'<div class="table">{table._html(len(table))}</div>' if table else "<p>None.</p>"

    def _figure(self, spec: dict[str, Any]) -> str:
        from .offline import JOINER, as_svg

        # The title becomes a caption, less what the words above it have said.
        title = spec.pop("title")
        lines = (str(title[it] or "").replace(JOINER, "") for it in ("text", "subtitle"))
        caption = "<br>".join(_text(it) for it in lines if it and it not in self._said)
        self._charts += 1
        drawing = SVG_ID.sub(rf"\1chart{self._charts}-", as_svg(spec))
        return f"<figure>{drawing}<figcaption>{caption}</figcaption></figure>"


def _text(words: str) -> str:
    return escape(printable(words))


def _section(heading: str, markup: str) -> str:
    return f"<section><h2>{_text(heading)}</h2>\n{markup}</section>"


def _agents(match: Match, names: Names) -> str:
    agents = match.agents
    if len(set(agents.values())) == 1:
        return f"{agents[match.rules.sides[0]]} on both sides"
    return ", ".join(f"{agent} for {names.side(side)}" for side, agent in agents.items())


def _facts(played: Sequence[tuple[Match, int]], names: Names) -> str:
    if not played:
        return ""
    facts = {
        "agents": "; then ".join(dict.fromkeys(_agents(match, names) for match, _ in played)),
        "games": f"{sum(games for _, games in played):,}",
        "seed": ", then ".join(dict.fromkeys(str(match.seed) for match, _ in played)),
    }
    items = (f"<div><dt>{spoken(it)}</dt><dd>{_text(facts[it])}</dd></div>" for it in facts)
    return f"<dl>{''.join(items)}</dl>"


def _details(summary: str, text: str) -> str:
    return f"<details><summary>{summary}</summary><pre>{escape(text)}</pre></details>"


def _rules(rules: Rules) -> str:
    built_in = f"the built-in rules of {SYSTEMS[rules.system]}"
    if changes := changes_in_words(Rules(rules.system), rules):
        items = "".join(f"<li>{_text(it)}</li>" for it in changes)
        words = f"<p>These are {built_in}, with these changes:</p><ul>{items}</ul>"
    else:
        words = f"<p>These are {built_in}, unchanged.</p>"
    with TemporaryDirectory() as folder:
        path = Path(folder, "rules.toml")
        rules.save(path)
        return words + _details("The whole rules file, in TOML", path.read_text("utf-8"))


def _position(match: Match) -> str:
    text = json.dumps(match.mission, indent=1, ensure_ascii=False, default=_as_json)
    return _section("The position", _details("The whole position, in JSON", text))


def _as_json(value: object) -> object:
    """Another library's number or array, or any other mapping."""
    if isinstance(value, Mapping):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)
