"""What every chart is made with: its data, its colours and its style."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from .._extras import need
from .._text import percent, printable
from .table import Table

if TYPE_CHECKING:
    import altair

Chart: TypeAlias = "altair.TopLevelMixin"

FIRST, SECOND, NEUTRAL, INK = "#2f6fb3", "#c2413b", "#a3a9b1", "#2b2f36"
PALE = "#f4f5f7"
# These have the same widths, so a drawing fits its words on a machine with any of them.
FONT = "Helvetica, Arial, Liberation Sans, sans-serif"
# Room for the words on a machine with none of them, whose own font may be wider.
PADDING = {"left": 28, "right": 28, "top": 6, "bottom": 6}


def library() -> Any:
    """The library."""
    return need("altair", "A chart")


def inert(data: Any) -> Any:
    """The same data, in which no text can close the script that Altair's HTML puts it in.

    A word joiner, which shows as nothing, follows each `<`.
    """
    if isinstance(data, str):
        return printable(data).replace("<", "<\u2060")
    if isinstance(data, dict):
        return {inert(key): inert(value) for key, value in data.items()}
    return list(map(inert, data)) if isinstance(data, list) else data


def plot(table: Table, *chances: str, decimals: int = 1) -> Any:
    """A chart of a table. Each column of `chances` gets a twin in words, such as `kill_text`."""
    rows = table._records()
    for name in chances:
        for row, chance in zip(rows, table[name], strict=True):
            row[f"{name}_text"] = None if chance is None else percent(chance, decimals)
    # Values given as a dict are not held to Altair's limit on rows, and need no data frame.
    return library().Chart({"values": inert(rows)})


def tips(*chances: str) -> list[Any]:
    """The tooltips of those chances."""
    return [library().Tooltip(f"{name}_text:N", title=name) for name in chances]


def styled(chart: Any, title: str, subtitle: str = "") -> Chart:
    """A finished chart, in the house style, which shows offline."""
    from .offline import shown_offline

    styled: Chart = (
        shown_offline(chart)
        .properties(title=inert({"text": title, "subtitle": subtitle or []}))
        .configure(font=FONT, padding=PADDING)
        .configure_legend(labelLimit=280, titleLimit=280, titleFontWeight="normal")
        .configure_title(
            anchor="start", color=INK, fontSize=14, subtitleColor="#69707a", offset=12, limit=820
        )
        .configure_view(stroke=None)
        .configure_axis(
            gridColor="#e9ebee",
            domainColor=NEUTRAL,
            tickColor=NEUTRAL,
            labelFontSize=11,
            labelLimit=320,
            titleFontWeight="normal",
        )
    )
    return styled


def rate_axis(channel: Any, field: str, title: str | None, whole: bool = True) -> Any:
    """An axis of percentages."""
    scale = {"domain": [0, 1]} if whole else {}
    return channel(f"{field}:Q", title=title, axis={"format": ".0%", "tickCount": 5}, scale=scale)
