"""Altair charts that show with no network. Importing this imports Altair."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import altair

from .._extras import need

JOINER = "\u2060"


def as_svg(spec: Mapping[str, Any]) -> str:
    """The drawing of a chart's `to_dict()`. Its texts are escaped, and need no word joiners."""
    drawing: str = need("vl_convert", "Drawing a chart").vegalite_to_svg(spec)
    return drawing.replace(JOINER, "")


class _Drawn:
    """Shows as a drawing, unless the user has chosen a renderer.

    Altair's default is HTML that fetches its scripts. A notebook prefers HTML to any picture beside
    it, so that has to be left out.
    """

    def _repr_mimebundle_(self: Any, *args: Any, **options: Any) -> Any:
        if altair.renderers.active == "default":
            try:
                return {"image/svg+xml": as_svg(self.to_dict()), "text/plain": repr(self)}
            except ModuleNotFoundError:
                pass
        return altair.TopLevelMixin._repr_mimebundle_(self, *args, **options)


class Chart(_Drawn, altair.Chart):
    """A chart of one mark."""


class LayerChart(_Drawn, altair.LayerChart):
    """Charts on top of each other."""


class HConcatChart(_Drawn, altair.HConcatChart):
    """Charts side by side."""


class VConcatChart(_Drawn, altair.VConcatChart):
    """Charts one under another."""


_TWINS = {it.__name__: it for it in (Chart, LayerChart, HConcatChart, VConcatChart)}


def shown_offline(chart: Any) -> Any:
    """The same chart. Altair copies a chart with its class, so changes to it show offline too."""
    twin = chart.copy(deep=False)
    # Altair takes any attribute that is set in the usual way for a property of the chart.
    object.__setattr__(twin, "__class__", _TWINS.get(type(chart).__name__, type(chart)))
    return twin
