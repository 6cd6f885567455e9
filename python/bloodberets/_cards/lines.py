"""Breaks text into lines, with no font at hand: each letter is taken at its widest."""

from __future__ import annotations

import re
from unicodedata import category, east_asian_width, normalize

# In ems. They are those of DejaVu Sans, rounded up, which is wider than the other fonts used.
_WIDTHS = {
    0.34: " \xa0·iljI.,:;'|/J",
    0.42: 'frt()[]!-″"',
    0.56: "csz?L",
    0.64: "abdeghknopquvxy0123456789_*EFPSTY",
    0.79: "ABCDGHKNOQRUVXZ&",
    0.87: "wM+=<>≤≥\N{MINUS SIGN}\N{MULTIPLICATION SIGN}",
    1.0: "mW%@",
}
_OF_LETTER = {letter: width for width, letters in _WIDTHS.items() for letter in letters}
_BOLDER = 1.17


def _ems(letter: str) -> float:
    if letter in _OF_LETTER:
        return _OF_LETTER[letter]
    if category(letter) == "Mn":
        return 0
    if category(letter) == "So" or east_asian_width(letter) in "WF":
        return 1.3
    return 0.85 if letter.islower() else 1.1


def width(text: str, size: float, bold: bool = False) -> float:
    """The most that a text takes up."""
    return sum(map(_ems, normalize("NFD", text))) * size * (_BOLDER if bold else 1)


def wrap(text: str, room: float, size: float, bold: bool = False) -> list[str]:
    """Lines that fit. A word that is longer than a line is broken."""
    lines: list[str] = []
    for word in re.findall(r"[^ \t\r\n]+", text):
        if lines and width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if lines[-1] and width(lines[-1] + letter, size, bold) > room:
                lines.append("")
            lines[-1] += letter
    return lines
