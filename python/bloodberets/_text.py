"""Numbers and users' words, as they are shown to people."""

from __future__ import annotations

import re
from fractions import Fraction

# Control characters, and the marks that turn the direction of writing.
_OBEYED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def percent(chance: float | Fraction, decimals: int = 1) -> str:
    """A chance as people read it. Only what is impossible is 0%, and only what is sure 100%."""
    least = 10.0 ** -(decimals + 2)
    shown = f"{float(chance):.{decimals}%}"
    if chance > 0 and shown == f"{0:.{decimals}%}":
        return f"<{least:.{decimals}%}"
    if chance < 1 and shown == f"{1:.{decimals}%}":
        return f">{1 - least:.{decimals}%}"
    return shown


def printable(text: str) -> str:
    """A user's text with what a terminal would obey spelt out."""
    return _OBEYED.sub(lambda found: ascii(found[0])[1:-1], text)
