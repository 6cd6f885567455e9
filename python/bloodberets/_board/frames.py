"""A frame: all that a browser is told about one moment of a game, made from one view."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import svg
from .picture import framed, standing
from .scene import Member, Scene, life, token

LINES_SHOWN = 60


def source(*names: str) -> str:
    """Scripts or styles from beside this file, as one text."""
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


def _span(kind: str, words: str) -> str:
    return f'<span class="bb-{kind}">{svg.safe(words)}</span>' if words else ""


def _line(scene: Scene, member: Member) -> str:
    """A figure of the roster: its token, its name and life, and under those what it has."""
    icon = svg.tag("svg", token((0, 0), 9, member), viewBox="-13 -13 26 26", class_="bb-token")
    figure = scene.figures.get(member.id)
    abilities = scene.abilities(figure) if figure else ""
    head = _span("name", member.name)
    if member.most_wounds:
        bar = min(9 * member.most_wounds, 44)
        head += svg.tag("svg", life(1, 1, bar, member), width=bar + 2, height=6)
        notes = _span("statuses", member.note) + _span("weapons", member.weapons)
    else:
        head, notes = head + _span("weapons", member.note), ""
    whole = [member.name, member.note, member.weapons, abilities]
    if member.most_wounds:
        whole.append(f"Wounds left: {member.wounds} of {member.most_wounds}")
    state = "active" if member.id == scene.active() else "here" if member.most_wounds else "gone"
    return svg.tag(
        "li",
        [icon, f"<div><p>{head}</p><p>{notes}</p></div>"],
        class_=f"bb-{state}",
        title="\n".join(filter(None, whole)),
        data_member=member.id,
    )


def roster(scene: Scene) -> str:
    """The figures that the viewer knows of, by side, as HTML. The dead come last."""
    members, parts = sorted(scene.roster(), key=lambda it: not it.most_wounds), []
    for place, side in enumerate(scene.rules.sides):
        if lines := [_line(scene, it) for it in members if it.side == place]:
            colour = f"border-color:{svg.SIDES[place][0]}"
            parts.append(svg.tag("header", svg.safe(scene.name("sides", side)), style=colour))
            parts.append(svg.tag("ul", lines))
    return "".join(parts)


def story(events: Sequence[Mapping[str, Any]]) -> list[str]:
    """The lines of a log: the events, less their details."""
    return [event["text"] for event in events if not event["detail"]]


def log(lines: Sequence[str], fresh: int) -> list[dict[str, Any]]:
    """The last lines of a story, and all of those from `fresh` on, which are new."""
    first = min(fresh, max(len(lines) - LINES_SHOWN, 0))
    return [{"text": text, "fresh": n >= fresh} for n, text in enumerate(lines[first:], first)]


def frame(scene: Scene, under: Iterable[str] = (), over: Iterable[str] = ()) -> dict[str, str]:
    """All but the log. `svg` and `roster` are markup, and the rest is text."""
    turn, due, *status = standing(scene)
    return {
        "svg": framed(scene, under, over),
        "roster": roster(scene),
        "title": scene.cast.title,
        "turn": turn,
        "due": due,
        "status": "\n".join([*status, *scene.terrains()]),
    }
