"""Altair charts of the designer's results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from .._extras import need
from .._text import percent
from .table import Table

if TYPE_CHECKING:
    import altair

Chart: TypeAlias = "altair.TopLevelMixin"

FIRST, SECOND, NEUTRAL, INK = "#2f6fb3", "#c2413b", "#a3a9b1", "#2b2f36"
RATES = ("win_rate", "low", "high")


def _altair() -> Any:
    return need("altair", "A chart")


def _inert(data: Any) -> Any:
    """The same data, in which no text can close the script that Altair's HTML puts it in.

    A word joiner, which shows as nothing, follows each `<`.
    """
    if isinstance(data, str):
        return data.replace("<", "<\u2060")
    if isinstance(data, dict):
        return {_inert(key): _inert(value) for key, value in data.items()}
    return list(map(_inert, data)) if isinstance(data, list) else data


def _plot(table: Table, *chances: str, decimals: int = 1) -> Any:
    """A chart of a table. Each column of `chances` gets a twin in words, such as `kill_text`."""
    rows = table._records()
    for name in chances:
        for row, chance in zip(rows, table[name], strict=True):
            row[f"{name}_text"] = None if chance is None else percent(chance, decimals)
    # Values given as a dict are not held to Altair's limit on rows, and need no data frame.
    return _altair().Chart({"values": _inert(rows)})


def _tips(*chances: str) -> list[Any]:
    return [_altair().Tooltip(f"{name}_text:N", title=name) for name in chances]


def _styled(chart: Any, title: str, subtitle: str = "") -> Chart:
    styled: Chart = (
        chart.properties(title=_inert({"text": title, "subtitle": subtitle or []}))
        .configure_title(anchor="start", color=INK, fontSize=14, subtitleColor="#69707a", offset=12)
        .configure_view(stroke=None)
        .configure_axis(
            gridColor="#e9ebee",
            domainColor=NEUTRAL,
            tickColor=NEUTRAL,
            labelFontSize=11,
            labelLimit=280,
            titleFontWeight="normal",
        )
    )
    return styled


def _rate(channel: Any, field: str, title: str | None, whole: bool = True) -> Any:
    scale = {"domain": [0, 1]} if whole else {}
    return channel(f"{field}:Q", title=title, axis={"format": ".0%", "tickCount": 5}, scale=scale)


def _rate_bars(table: Table, label: str, title: str, colours: Sequence[str]) -> Any:
    alt = _altair()
    base = _plot(table, *RATES).encode(y=alt.Y(f"{label}:N", sort=None, title=None))
    colour = alt.Color(f"{label}:N", scale={"domain": table[label], "range": colours}, legend=None)
    bars = base.mark_bar().encode(
        x=_rate(alt.X, "win_rate", title),
        color=colour,
        tooltip=_tips(*RATES),
    )
    return bars + base.mark_rule(color=INK, strokeWidth=1.5).encode(x="low:Q", x2="high:Q")


def _heat(base: Any, field: str, title: str, scale: dict[str, Any], faint: str) -> Any:
    """Cells coloured by a rate, each with its figure. `faint` says where dark ink can be read."""
    alt = _altair()
    colour = alt.Color(f"{field}:Q", title=title, scale=scale, legend={"format": ".0%"})
    ink = alt.condition(faint, alt.value(INK), alt.value("white"))
    text = base.mark_text(fontSize=11).encode(text=f"{field}_text:N", color=ink)
    cells = base.mark_rect(stroke="white", strokeWidth=2).encode(color=colour)
    return (cells + text).properties(width=alt.Step(46), height=alt.Step(30))


def wounds(table: Table) -> Chart:
    """The chance of each number of wounds."""
    alt = _altair()
    base = _plot(table, "chance").encode(
        x=alt.X("wounds:O", axis={"labelAngle": 0}), y=_rate(alt.Y, "chance", "chance")
    )
    text = base.mark_text(dy=-7, color=INK).encode(text="chance_text:N")
    chart = (base.mark_bar(color=FIRST) + text).properties(width=alt.Step(48), height=180)
    return _styled(chart, "Wounds dealt")


def matchups(table: Table) -> Chart:
    """The chance of a wound, for each attacker and defender."""
    alt = _altair()
    base = _plot(table, "wound", "kill", decimals=0).transform_filter("isValid(datum.wound)")
    base = base.encode(
        x=alt.X("defender:N", axis={"orient": "top", "labelAngle": -35}),
        y="attacker:N",
        tooltip=["using:N", "need:Q", *_tips("kill")],
    )
    most = float(max(filter(None, table["wound"]), default=1))
    scale = {"scheme": "blues", "domain": [0, most]}
    chart = _heat(base, "wound", "", scale, f"datum.wound < {most * 0.6}")
    return _styled(chart, "The chance of a wound")


def report(title: str, wins: Table, endings: Table, lengths: Table) -> Chart:
    """Win rates and endings, beside the lengths of the games."""
    alt = _altair()
    rates = _rate_bars(wins, "winner", "games won, with 95% interval", [FIRST, SECOND, NEUTRAL])
    ends = _plot(endings).mark_bar(color=NEUTRAL)
    ends = ends.encode(
        x=_rate(alt.X, "share", "how they ended"),
        y=alt.Y("reason:N", sort=None, title=None),
        tooltip=["reason:N", "games:Q"],
    )
    turns = _plot(lengths).transform_calculate(a="datum.turns - 0.45", b="datum.turns + 0.45")
    turns = turns.mark_rect(color=NEUTRAL).encode(
        x=alt.X("a:Q", title="last turn", axis={"tickMinStep": 1, "grid": False, "format": "d"}),
        x2="b:Q",
        y=alt.Y("games:Q", title="games"),
        y2=alt.datum(0),
        tooltip=["turns:Q", "games:Q"],
    )
    left = alt.vconcat(rates.properties(width=280), ends.properties(width=280))
    return _styled(left | turns.properties(width=260, height=180), title)


def graves(table: Table, sides: Sequence[str], width: int, height: int) -> Chart:
    """Where each side's figures died."""
    alt = _altair()

    def axis(channel: Any, name: str, cells: int) -> Any:
        ticks = {"values": list(range(0, cells, 4)), "labelAngle": 0}
        return channel(f"{name}:O", title=None, scale={"domain": list(range(cells))}, axis=ticks)

    def panel(side: str, dark: str) -> Any:
        scale = {
            "range": ["#f4f5f7", dark, INK],
            "type": "sqrt",
            "zero": True,
            "interpolate": "lab",
        }
        return (
            _plot(Table(table.columns, (row for row in table._rows if row[0] == side)))
            .mark_rect()
            .encode(
                x=axis(alt.X, "x", width),
                y=axis(alt.Y, "y", height),
                color=alt.Color("deaths:Q", scale=scale, title=side),
                tooltip=["x:O", "y:O", "deaths:Q"],
            )
            .properties(width=10 * width, height=10 * height, view={"fill": "#f4f5f7"})
        )

    both = alt.hconcat(*map(panel, sides, [FIRST, SECOND])).resolve_scale(color="independent")
    return _styled(both, "Where they died")


def comparison(table: Table, side: str, verdict: str) -> Chart:
    """A side's win rate before and after a change."""
    bars = _rate_bars(table, "rules", f"games won by {side}, with 95% interval", [NEUTRAL, FIRST])
    title, _, rest = verdict.partition("\n")
    return _styled(bars.properties(width=460, height=70), title, rest)


def sweep(table: Table, keys: Sequence[str], side: str, title: str) -> Chart:
    """A side's win rate over the values of one key, or of two."""
    alt = _altair()
    # Vega reads a dot in a field's name as a step into an object.
    fields = ["across", "down"][: len(keys)]
    cells = [[v if isinstance(v, int | float) else str(v) for v in table[key]] for key in keys]
    rates = [table[name] for name in ("win_rate", "low", "high")]
    data = Table([*fields, "win_rate", "low", "high"], zip(*cells, *rates, strict=True))
    base = _plot(data, *RATES, decimals=0 if len(keys) == 2 else 1).encode(
        x=alt.X("across:O", title=_inert(keys[0]), sort=None, axis={"labelAngle": 0}),
        tooltip=_tips(*RATES),
    )
    if len(keys) == 2:
        base = base.encode(y=alt.Y("down:O", title=_inert(keys[1]), sort=None))
        scale = {"domain": [0, 0.5, 1], "range": [SECOND, "#f4f5f7", FIRST], "interpolate": "lab"}
        return _styled(
            _heat(base, "win_rate", side, scale, "abs(datum.win_rate - 0.5) < 0.3"), title
        )
    rate = _rate(alt.Y, "win_rate", f"games won by {side}")
    band = base.mark_area(color=FIRST, opacity=0.18).encode(y="low:Q", y2="high:Q")
    line = base.mark_line(color=FIRST, point={"color": FIRST, "size": 50}).encode(y=rate)
    even = alt.Chart({"values": [{}]}).mark_rule(color=INK, strokeDash=[4, 4], opacity=0.6)
    chart = (line + band + even.encode(y=alt.datum(0.5))).properties(width=440, height=240)
    return _styled(chart, title, "The band is the 95% interval.")


def sensitivity(table: Table, side: str, most: int) -> Chart:
    """The effects that are largest."""
    alt = _altair()
    top = Table(table.columns, table._rows[:most])
    base = _plot(top).encode(y=alt.Y("key:N", sort=None, title=None))
    colour = f"datum.noise ? '{NEUTRAL}' : datum.effect > 0 ? '{FIRST}' : '{SECOND}'"
    bars = base.transform_calculate(colour=colour).mark_bar()
    bars = bars.encode(
        x=alt.X("effect:Q", title=f"change in games won by {side}", axis={"format": "+.0%"}),
        color=alt.Color("colour:N", scale=None),
        tooltip=["key:N", "value:Q", alt.Tooltip("effect:Q", format="+.1%")],
    )
    chart = bars + base.mark_rule(color=INK).encode(x="low:Q", x2="high:Q")
    title = "What one more of each number does"
    return _styled(
        chart.properties(width=380), title, "Grey may be noise. Lines are 95% intervals."
    )


def tuning(table: Table, keys: Sequence[str], side: str, target: float) -> Chart:
    """The win rate of each trial, around the target."""
    alt = _altair()
    labels = [", ".join(str(row[key]) for key in keys) for row in table]
    rows = zip(labels, table["win_rate"], table["low"], table["high"], strict=True)
    data = Table(("values", "win_rate", "low", "high"), sorted(rows, key=lambda row: row[1]))
    base = _plot(data).encode(y=alt.Y("values:N", sort=None, title=None))
    points = base.mark_circle(color=FIRST, size=60, opacity=1)
    points = points.encode(x=_rate(alt.X, "win_rate", f"games won by {side}"))
    spans = base.mark_rule(color=FIRST).encode(x="low:Q", x2="high:Q")
    aim = alt.Chart({"values": [{}]}).mark_rule(color=INK, strokeDash=[4, 4])
    chart = (points + spans + aim.encode(x=alt.datum(target))).properties(width=420)
    return _styled(chart, "The values that were tried", ", ".join(keys))
