"""`cards`: stat cards for a notebook, and on sheets of A4 to print."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from os import PathLike

from .._arguments import ids_of
from .._board import svg
from .._core import Rules, given_rules
from .._errors import ArgumentError
from .._html import check_page_name, page, save_page
from . import alkemy, berets
from .content import Data, counted
from .layout import HEIGHT, WIDTH, faces

ACROSS, DOWN = 3, 3
# How far the cut lines run out past the cards: 4 mm.
OVERHANG = 16
# Fonts that are no wider than the widths that the lines were broken by.
FONT = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
STYLE = """\
@page { size: A4; margin: 0; }
body { margin: 0; font: 10pt Helvetica, Arial, sans-serif; text-align: center; }
section { width: 210mm; margin: auto; padding-top: 10mm; background: #fff; }
section + section { break-before: page; }
section > svg { display: block; margin: auto; }
footer { color: #555; font-size: 7pt; }
@media screen {
  body { background: #ddd; }
  section { height: 287mm; margin-bottom: 6mm; }
  footer { margin-bottom: 6mm; }
}
@media print {
  p { display: none; }
  footer { position: fixed; bottom: 8mm; width: 100%; }
}
"""
ADVICE = "<p>Print on A4 at 100%, and cut along the dashed lines. A card is 63 by 88 mm.</p>"


def _drawing(parts: Iterable[str], width: int, height: int, margin: int = 0) -> str:
    """An SVG document at its true size."""
    width, height = width + 2 * margin, height + 2 * margin
    return svg.tag(
        "svg",
        parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-margin} {-margin} {width} {height}",
        width=f"{width / 4:g}mm",
        height=f"{height / 4:g}mm",
        font_family=FONT,
        text_rendering="geometricPrecision",
    )


def _cut_lines(columns: int, rows: int) -> Iterator[str]:
    for column in range(columns + 1):
        yield f"M{column * WIDTH} {-OVERHANG}v{rows * HEIGHT + 2 * OVERHANG}"
    for row in range(rows + 1):
        yield f"M{-OVERHANG} {row * HEIGHT}h{columns * WIDTH + 2 * OVERHANG}"


def sheet(cards: Sequence[str], rows: int = DOWN) -> str:
    """Cards edge to edge, so that one cut serves two."""
    width, height = ACROSS * WIDTH, rows * HEIGHT
    parts = [svg.rect(-OVERHANG, -OVERHANG, width + 2 * OVERHANG, height + 2 * OVERHANG, "#fff")]
    for n, card in enumerate(cards):
        place = f"translate({n % ACROSS * WIDTH} {n // ACROSS * HEIGHT})"
        parts.append(svg.tag("g", card, class_="card", transform=place))
    dashes = {"stroke": "#777", "stroke_width": 0.5, "stroke_dasharray": "4 4"}
    parts.append(svg.path(_cut_lines(ACROSS, rows), "none", **dashes))
    return _drawing(parts, width, height, OVERHANG)


class Cards:
    """Stat cards. They show in a notebook, and `len` counts them."""

    __module__ = "bloodberets"

    def __init__(self, faces: Sequence[str]) -> None:
        self._faces = faces

    def save(self, path: str | PathLike[str]) -> None:
        """Writes one HTML file that opens offline, and prints nine cards to an A4 page."""
        check_page_name(path, "; for a PDF, print that file from a browser")
        most = ACROSS * DOWN
        sheets = (sheet(self._faces[n : n + most]) for n in range(0, len(self), most))
        body = "\n".join([ADVICE, *(f"<section>{it}</section>" for it in sheets)])
        save_page(path, page("Stat cards", STYLE, body))

    def __len__(self) -> int:
        return len(self._faces)

    def __repr__(self) -> str:
        return f"<Cards: {counted(len(self), 'card')}>"

    def _repr_html_(self) -> str:
        drawings = "".join(_drawing([face], WIDTH, HEIGHT) for face in self._faces)
        # The classes keep a notebook from reading dollars in a name as mathematics.
        classes = "tex2jax_ignore mathjax_ignore"
        return f'<div class="{classes}" style="display:flex;flex-wrap:wrap">{drawings}</div>'


def _by_force(book: Data) -> list[str]:
    """Every profile, with those of a band or a side together."""
    forces = [band["cards"] for band in book.get("bands", {}).values()]
    if not forces:
        missions = book["missions"].values()
        forces = [it[side] for side in ("berets", "legion") for it in missions]
    listed = [id for force in forces for id in force if id in book["profiles"]]
    return list(dict.fromkeys([*listed, *book["profiles"]]))


def _chosen(book: Data, profiles: str | Iterable[str]) -> list[str]:
    ids = list(ids_of(profiles, "profiles"))
    if not ids:
        raise ArgumentError("profiles is empty; leave it out for a card of each", "bad_value")
    for id in ids:
        if id not in book["profiles"]:
            near = get_close_matches(id.lower(), book["profiles"], 1)
            cure = f"did you mean {near[0]}?" if near else f"try {', '.join(book['profiles'])}"
            raise ArgumentError(f"unknown profile {id!r}; {cure}", "bad_value")
    return ids


def cards(rules: Rules | None = None, profiles: str | Iterable[str] | None = None) -> Cards:
    """A card for each profile of the rules, which are those of Blood Berets unless given.

    `profiles` are the ids to print, in that order. One that comes twice is printed twice.
    """
    rules = Rules() if rules is None else given_rules(rules)
    book = rules.to_dict()
    card = alkemy.card if rules.system == "alkemy" else berets.card
    ids = _by_force(book) if profiles is None else _chosen(book, profiles)
    return Cards([face for id in ids for face in faces(card(book, id))])
