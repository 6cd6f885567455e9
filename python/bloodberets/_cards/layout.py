"""Fits a profile on a card, in smaller type if need be, or else on several cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._board import svg
from . import strips
from .content import Card
from .lines import width, wrap
from .strips import GREY, INK, ROOM, Strip

# 63 by 88 mm, at four units to a millimetre.
WIDTH, HEIGHT = 252, 352
MARGIN = (WIDTH - ROOM) / 2
TOP, BOTTOM = 42, HEIGHT - 13
# From 7.4 points down to 5.8, below which print is hard to read.
SIZES = (10.5, 9.5, 8.8, 8.2)
SIZE_ON_SEVERAL = 8.8
NAME_SIZES = (17, 15, 13, 11, 10)


def _height(block: Sequence[Strip]) -> float:
    return sum(strip.height for strip in block)


def _name_room(card: Card) -> float:
    return ROOM - (44 if card.cost > 0 else 0)


def _name(card: Card) -> tuple[list[str], float]:
    """The lines of the name and their size: one line if it can be, else as many as it takes."""
    for size in NAME_SIZES:
        if width(card.name, size, bold=True) <= _name_room(card):
            return [card.name], size
    return wrap(card.name, _name_room(card) - 12, 9.5, bold=True), 9.5


def _blocks(card: Card, size: float) -> Iterator[list[Strip]]:
    """All that is under the name, in blocks that had better stay on one card."""
    if len(_name(card)[0]) > 2:
        # The head of the card has only the start of so long a name.
        yield list(strips.text(card.name, size, bold=True))
    yield list(strips.text(card.kind, 8.5, GREY))
    yield list(strips.statistics(card.statistics))
    if card.track:
        yield [strips.heading("Life"), *strips.track(card.track)]
    for heading, entries in card.sections.items():
        for n, entry in enumerate(entries):
            above = [] if n else [strips.heading(heading)]
            yield [*above, *strips.entry(entry, size, card.columns)]


def _flow(card: Card, size: float) -> list[list[Strip]]:
    """The strips of each card that it takes."""
    room = BOTTOM - TOP
    faces: list[list[Strip]] = [[]]
    for block in _blocks(card, size):
        pieces = [block] if _height(block) <= room / 2 else [block[:2], *([it] for it in block[2:])]
        for piece in pieces:
            inked = [strip for strip in piece if strip.markup]
            if inked and _height(faces[-1]) + _height(piece) > room:
                faces.append([])
            faces[-1] += piece
    return faces


def _head(card: Card) -> Iterator[str]:
    lines, size = _name(card)
    if len(lines) > 2:
        lines = [lines[0], f"{lines[1]}…"]
    for n, line in enumerate(lines):
        y = 24 + size * 1.15 * (n - (len(lines) - 1) / 2)
        yield svg.text((MARGIN, y), line, size, INK, font_weight=700)
    yield svg.line((MARGIN, 38), (WIDTH - MARGIN, 38), INK, stroke_width=2)
    if card.cost > 0:
        middle = WIDTH - MARGIN - 20
        yield svg.rect(middle - 20, 12, 40, 26, INK)
        yield svg.label((middle, 21.5), card.cost, 13, "#fff")
        yield svg.text((middle, 32.5), "points", 7, "#fff", text_anchor="middle")


def _face(card: Card, body: Sequence[Strip], number: int, count: int) -> str:
    frame = svg.rect(7, 7, WIDTH - 14, HEIGHT - 14, "#fff", rx=6, stroke=INK, stroke_width=0.8)
    parts, y = [frame, *_head(card)], float(TOP)
    for strip in body:
        if strip.markup:
            parts.append(svg.tag("g", strip.markup, transform=f"translate({MARGIN:g} {y:.1f})"))
        y += strip.height
    if count > 1:
        parts.append(svg.rect(WIDTH / 2 - 32, HEIGHT - 10, 64, 6, "#fff"))
        parts.append(svg.label((WIDTH / 2, HEIGHT - 8), f"card {number} of {count}", 7, INK))
    return "".join(parts)


def faces(card: Card) -> list[str]:
    """The markup of each card that a profile takes."""
    attempts = (_flow(card, size) for size in SIZES)
    bodies = next((it for it in attempts if len(it) == 1), None) or _flow(card, SIZE_ON_SEVERAL)
    return [_face(card, body, n, len(bodies)) for n, body in enumerate(bodies, 1)]
