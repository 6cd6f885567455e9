"""The chart of `costs`."""

from __future__ import annotations

from .plotting import FIRST, INK, SECOND, Chart, library, plot, styled
from .table import Table


def cost_chart(table: Table, title: str) -> Chart:
    """A bar for each profile, with a line for its interval and a mark for its printed cost."""
    alt = library()
    names = table["name"]
    # Two profiles of one name would share a bar.
    labels = [
        name if names.count(name) == 1 else f"{name} ({id})"
        for name, id in zip(names, table["profile"], strict=True)
    ]
    numbers = ("cost", "low", "high", "printed")
    rows = zip(labels, *(table[it] for it in numbers), strict=True)
    base = plot(Table(("profile", *numbers), rows))
    base = base.encode(y=alt.Y("profile:N", sort=None, title=None))
    tips = [alt.Tooltip(f"{it}:Q", format=".1f") for it in numbers]
    chart = base.mark_bar(color=FIRST).encode(x=alt.X("cost:Q", title="points"), tooltip=tips)
    chart += base.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
    if any(table["printed"]):
        marks = base.transform_filter("isValid(datum.printed)")
        chart += marks.mark_tick(color=SECOND, thickness=3).encode(x="printed:Q")
        title += "\nA red mark is the printed cost."
    return styled(chart.properties(width=420, height=alt.Step(22)), *title.split("\n"))
