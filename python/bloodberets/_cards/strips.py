"""The parts of a card, each drawn as strips: slices across it that are never split."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .._board import svg
from .content import Entry
from .lines import width, wrap

# Four units are a millimetre. ROOM is the width of a card less its margins.
ROOM = 224
INK, GREY, PALE = "#111", "#444", "#e9e9e9"
LEADING = 1.22
# The shades and the letters tell the colours apart in black and white.
BOXES = {"white": "#fff", "yellow": "#f7df72", "red": "#e2766c"}


class Strip(NamedTuple):
    """Markup whose top left corner is at 0, 0."""

    height: float
    markup: str


def text(words: str, size: float, fill: str = INK, bold: bool = False) -> Iterator[Strip]:
    """A strip for each line."""
    height, weight = size * LEADING, 700 if bold else None
    for line in wrap(words, ROOM, size, bold):
        yield Strip(height, svg.text((0, height / 2), line, size, fill, font_weight=weight))


def heading(words: str) -> Strip:
    """The name of a section, with a rule after it."""
    words = words.upper()
    name = svg.text((0, 9), words, 7.5, INK, font_weight=700)
    rule = svg.line((width(words, 7.5, bold=True) + 3, 9), (ROOM, 9), INK, stroke_width=0.6)
    return Strip(14, name + rule)


def statistics(values: Mapping[str, str]) -> Iterator[Strip]:
    """Boxes with a number and its name, four to a row."""
    items = list(values.items())
    for row in (items[start : start + 4] for start in range(0, len(items), 4)):
        step, parts = (ROOM + 3) / len(row), []
        for n, (name, value) in enumerate(row):
            middle = n * step + (step - 3) / 2
            parts.append(svg.rect(n * step, 3, step - 3, 25, PALE, rx=3))
            parts.append(svg.label((middle, 12), value, 13, INK))
            parts.append(svg.text((middle, 23), name, 7.5, INK, text_anchor="middle"))
        yield Strip(28, "".join(parts))


def track(boxes: Mapping[str, int]) -> Iterator[Strip]:
    """The boxes of a life track, to be ticked off."""
    colours = [colour for colour, count in boxes.items() for _ in range(count)]
    across = 14
    step = ROOM / across
    for start in range(0, len(colours), across):
        parts = []
        for n, colour in enumerate(colours[start : start + across]):
            box = svg.rect(n * step, 1, step - 2, step - 2, BOXES[colour], rx=2, stroke=INK)
            letter = svg.label((n * step + step / 2 - 1, step / 2), colour[0].upper(), 7, INK)
            parts += [box, letter]
        yield Strip(step, "".join(parts))


def _row(wounds: Sequence[int], columns: Sequence[str]) -> Strip:
    step, parts = ROOM / len(columns), []
    for n, (number, column) in enumerate(zip(wounds, columns, strict=True)):
        middle = (n + 0.5) * step
        parts.append(svg.rect(n * step, 1, step, 27, "none", stroke=INK, stroke_width=0.6))
        for y, symbol in zip((6, 12.5), column.split(), strict=True):
            parts.append(svg.text((middle, y), symbol, 7, GREY, text_anchor="middle"))
        parts.append(svg.label((middle, 22), number, 10.5, INK))
    return Strip(29, "".join(parts))


def entry(it: Entry, size: float, columns: Sequence[str]) -> Iterator[Strip]:
    """A name with its numbers, on one line if they fit, and then its row and its text."""
    if it.facts and width(it.name, size, bold=True) + width(it.facts, size) + 4 <= ROOM:
        height = size * LEADING
        name = svg.text((0, height / 2), it.name, size, INK, font_weight=700)
        numbers = svg.text((ROOM, height / 2), it.facts, size, INK, text_anchor="end")
        yield Strip(height, name + numbers)
    else:
        yield from text(it.name, size, bold=True)
        yield from text(it.facts, size)
    if it.row:
        yield _row(it.row, columns)
    yield from text(it.text, size, GREY)
    yield Strip(size / 4, "")
