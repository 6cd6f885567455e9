"""SVG elements and the palette. There are no ids or styles, so any number can share a page."""

import re
from collections.abc import Iterable
from html import escape
from math import cos, radians, sin
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

NIGHT, PANEL, LINE = "#15181d", "#1e232b", "#39414d"
BRIGHT, DIM, GOLD = "#eef0f3", "#98a1ae", "#ffc93c"
# By a side's place among the two: fresh, and once it has been activated.
SIDES = (("#2b74d1", "#6683a8"), ("#d13c34", "#a86c68"))
COVER = {
    "none": "#ffe14d",
    "veiled": "#ffa62b",
    "light": "#f0609e",
    "medium": "#b565e0",
    "hard": "#7d5cf0",
}
REACH = ("#00b89c", "#2f9cf0", "#9a7df2")
FONT = "Inter, 'Segoe UI', Helvetica, Arial, 'DejaVu Sans', sans-serif"

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def safe(words: object) -> str:
    """Anyone's words, fit for an attribute or a text."""
    return escape(_NOT_XML.sub("\ufffd", str(words)))


def tag(name: str, inner: str | Iterable[str] = "", /, **attributes: object) -> str:
    """An element around some markup. An attribute that is None is left out."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="'
        + (f"{round(value, 2):g}" if isinstance(value, float) else safe(value))
        + '"'
        for key, value in attributes.items()
        if value is not None
    )
    body = "".join(inner)
    return f"<{name}{written}>{body}</{name}>" if body else f"<{name}{written}/>"


def text(at: Point, words: object, size: float, fill: str, **attributes: object) -> str:
    """Words whose middle is level with `at`."""
    y = at[1] + 0.35 * size
    return tag("text", safe(words), x=at[0], y=y, font_size=size, fill=fill, **attributes)


def label(at: Point, words: object, size: float, fill: str) -> str:
    """Bold words, centred."""
    return text(at, words, size, fill, text_anchor="middle", font_weight=700)


def circle(at: Point, radius: float, fill: str = "none", **attributes: object) -> str:
    """A circle."""
    return tag("circle", cx=at[0], cy=at[1], r=radius, fill=fill, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    """A rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def path(parts: Iterable[str], fill: str = "none", **attributes: object) -> str:
    """Many shapes of one colour as one element, or nothing if there are none."""
    shapes = "".join(parts)
    return tag("path", d=shapes, fill=fill, **attributes) if shapes else ""


def disc(x: float, y: float, radius: float) -> str:
    """A circle, as part of a path."""
    arc = f"a{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius:.1f} 0{arc} {-2 * radius:.1f} 0"


def polygon(points: Iterable[Point]) -> str:
    """A closed shape, as part of a path."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def line(start: Point, end: Point, stroke: str, **attributes: object) -> str:
    """A straight line."""
    return tag("line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], stroke=stroke, **attributes)


def toward(at: Point, bearing: float, distance: float) -> Point:
    """The point that far away, at a bearing in degrees clockwise from north."""
    return at[0] + distance * sin(radians(bearing)), at[1] - distance * cos(radians(bearing))


def pill(at: Point, words: str, fill: str = NIGHT, ink: str = BRIGHT) -> str:
    """A few words on a rounded ground."""
    width = 6.6 * len(words) + 12
    ground = rect(at[0] - width / 2, at[1] - 7.5, width, 15, fill, rx=7.5, opacity=0.94)
    return ground + label(at, words, 10, ink)


def tip(words: str, *parts: str, **attributes: object) -> str:
    """A group, with words that show when the pointer rests on it."""
    return tag("g", [tag("title", safe(words)), *parts], **attributes)


def ink_on(colour: str) -> str:
    """Black or white, whichever shows better on a colour such as #7fb2d9."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#000" if 0.3 * red + 0.59 * green + 0.11 * blue > 110 else "#fff"
