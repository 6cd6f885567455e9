"""Altair charts of the designer's results. Their tables come with names in place of ids."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .plotting import (
    FIRST,
    INK,
    NEUTRAL,
    PALE,
    SECOND,
    Chart,
    inert,
    library,
    plot,
    rate_axis,
    styled,
    tips,
)
from .table import Table

RATES = ("win_rate", "low", "high")


def _rate_bars(table: Table, label: str, title: str, colours: Sequence[str]) -> Any:
    alt = library()
    base = plot(table, *RATES).encode(y=alt.Y(f"{label}:N", sort=None, title=None))
    colour = alt.Color(
        f"{label}:N", scale={"domain": inert(table[label]), "range": colours}, legend=None
    )
    bars = base.mark_bar().encode(
        x=rate_axis(alt.X, "win_rate", title),
        color=colour,
        tooltip=tips(*RATES),
    )
    return bars + base.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")


def _heat(base: Any, field: str, title: str, scale: dict[str, Any], faint: str) -> Any:
    """Cells coloured by a rate, each with its figure. `faint` says where dark ink can be read."""
    alt = library()
    colour = alt.Color(f"{field}:Q", title=title, scale=scale, legend={"format": ".0%"})
    ink = alt.condition(faint, alt.value(INK), alt.value("white"))
    text = base.mark_text(fontSize=11).encode(text=f"{field}_text:N", color=ink)
    cells = base.mark_rect(stroke="white", strokeWidth=2).encode(color=colour)
    return (cells + text).properties(width=alt.Step(54), height=alt.Step(36))


def wounds(table: Table) -> Chart:
    """The chance of each number of wounds."""
    alt = library()
    base = plot(table, "chance").encode(
        x=alt.X("wounds:O", axis={"labelAngle": 0}), y=rate_axis(alt.Y, "chance", "chance")
    )
    text = base.mark_text(dy=-7, color=INK).encode(text="chance_text:N")
    chart = (base.mark_bar(color=FIRST) + text).properties(width=alt.Step(64), height=200)
    return styled(chart, "Wounds dealt")


def matchups(table: Table) -> Chart:
    """The chance of a wound, for each attacker and defender."""
    alt = library()
    base = plot(table, "wound", "kill", decimals=0).transform_filter("isValid(datum.wound)")
    base = base.encode(
        x=alt.X(
            "defender:N", sort=None, axis={"orient": "top", "labelAngle": -35, "titlePadding": 14}
        ),
        y=alt.Y("attacker:N", sort=None),
        tooltip=["using:N", "need:Q", *tips("kill")],
    )
    most = float(max(filter(None, table["wound"]), default=1))
    scale = {"scheme": "blues", "domain": [0, most]}
    chart = _heat(base, "wound", "", scale, f"datum.wound < {most * 0.6}")
    return styled(chart, "The chance of a wound")


def report(title: str, wins: Table, endings: Table, lengths: Table) -> Chart:
    """Win rates and endings, beside the lengths of the games."""
    alt = library()
    rates = _rate_bars(wins, "winner", "games won, with 95% interval", [FIRST, SECOND, NEUTRAL])
    ends = plot(endings).mark_bar(color=NEUTRAL)
    ends = ends.encode(
        x=rate_axis(alt.X, "share", "how they ended"),
        y=alt.Y("reason:N", sort=None, title=None),
        tooltip=["reason:N", "games:Q"],
    )
    turns = plot(lengths).transform_calculate(a="datum.turns - 0.45", b="datum.turns + 0.45")
    turns = turns.mark_rect(color=NEUTRAL).encode(
        x=alt.X("a:Q", title="last turn", axis={"tickMinStep": 1, "grid": False, "format": "d"}),
        x2="b:Q",
        y=alt.Y("games:Q", title="games"),
        y2=alt.datum(0),
        tooltip=["turns:Q", "games:Q"],
    )
    left = alt.vconcat(rates.properties(width=280), ends.properties(width=280))
    return styled(left | turns.properties(width=260, height=180), title)


def comparison(table: Table, side: str, title: str) -> Chart:
    """A side's win rate before and after a change, by each agent that was asked."""
    colours = [NEUTRAL, FIRST] * (len(table) // 2)
    bars = _rate_bars(table, "rules", f"games won by {side}, with 95% interval", colours)
    return styled(bars.properties(width=520, height=36 * len(table)), title)


def sweep(table: Table, keys: Sequence[str], side: str, title: str) -> Chart:
    """A side's win rate over the table's first column, or its first two. `keys` are their names."""
    alt = library()
    # Vega reads a dot in a field's name as a step into an object.
    fields = ["across", "down"][: len(keys)]
    cells = [list(map(str, table[column])) for column in table.columns[: len(keys)]]
    rates = [table[name] for name in ("win_rate", "low", "high")]
    data = Table([*fields, "win_rate", "low", "high"], zip(*cells, *rates, strict=True))
    base = plot(data, *RATES, decimals=0 if len(keys) == 2 else 1).encode(
        x=alt.X(
            "across:O",
            title=inert(keys[0]),
            sort=None,
            axis={"labelAngle": 0, "labelOverlap": True},
        ),
        tooltip=tips(*RATES),
    )
    if len(keys) == 2:
        base = base.encode(y=alt.Y("down:O", title=inert(keys[1]), sort=None))
        scale = {"domain": [0, 0.5, 1], "range": [SECOND, PALE, FIRST], "interpolate": "lab"}
        return styled(
            _heat(base, "win_rate", f"won by {side}", scale, "abs(datum.win_rate - 0.5) < 0.3"),
            title,
        )
    rate = rate_axis(alt.Y, "win_rate", f"games won by {side}")
    band = base.mark_area(color=FIRST, opacity=0.18).encode(y="low:Q", y2="high:Q")
    line = base.mark_line(color=FIRST, point={"color": FIRST, "size": 50}).encode(y=rate)
    even = alt.Chart({"values": [{}]}).mark_rule(color=INK, strokeDash=[4, 4], opacity=0.6)
    chart = (line + band + even.encode(y=alt.datum(0.5))).properties(width=560, height=260)
    return styled(chart, title, "The band is the 95% interval.")


def sensitivity(table: Table, side: str, most: int) -> Chart:
    """The effects that are largest. Each `key` is a name."""
    alt = library()
    top = Table(table.columns, table._rows[:most])
    base = plot(top).encode(y=alt.Y("key:N", sort=None, title=None))
    colour = f"datum.noise ? '{NEUTRAL}' : datum.effect > 0 ? '{FIRST}' : '{SECOND}'"
    bars = base.transform_calculate(colour=colour).mark_bar()
    bars = bars.encode(
        x=alt.X(
            "effect:Q",
            title=f"change in games won by {side}",
            axis={"format": "+.0%", "tickCount": 6},
        ),
        color=alt.Color("colour:N", scale=None),
        tooltip=["key:N", "value:Q", alt.Tooltip("effect:Q", format="+.1%")],
    )
    chart = bars + base.mark_rule(color=INK).encode(x="low:Q", x2="high:Q")
    title = "What one more of each number does"
    return styled(chart.properties(width=460), title, "Grey may be noise. Lines are 95% intervals.")


def tuning(table: Table, keys: Sequence[str], side: str, target: float) -> Chart:
    """The win rate of each set of `values` in each `mission`, around the target."""
    alt = library()
    missions = list(dict.fromkeys(table["mission"]))
    base = plot(table, *RATES).encode(y=alt.Y("values:N", sort=None, title=None))
    if len(missions) > 1:
        colour = alt.Color("mission:N", sort=None, title=None, legend={"orient": "right"})
        base = base.encode(yOffset=alt.YOffset("mission:N", sort=None), color=colour)
    points = base.mark_circle(color=FIRST, size=60, opacity=1)
    points = points.encode(
        x=rate_axis(alt.X, "win_rate", f"games won by {side}"), tooltip=tips(*RATES)
    )
    spans = base.mark_rule(color=FIRST).encode(x="low:Q", x2="high:Q")
    aim = alt.Chart({"values": [{}]}).mark_rule(color=INK, strokeDash=[4, 4])
    height = len(set(table["values"])) * (12 + 10 * len(missions))
    chart = (points + spans + aim.encode(x=alt.datum(target))).properties(width=480, height=height)
    return styled(chart, "The values that were tried, around the target", " · ".join(keys))
