"""One HTML file that opens offline: what every file to hand over is made of."""

from __future__ import annotations

import json
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from ._core import __version__, write_file
from ._errors import ArgumentError

# Nothing is fetched, whatever a name in the page may hold.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"
CREDIT = (
    f"Made with bloodberets {__version__}, an unofficial engine. "
    "The games belong to their publishers."
)


def check_page_name(path: str | PathLike[str], advice: str = "") -> None:
    """Refuses a name that would not open in a browser."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        cause = f"{Path(path).name}: the name must end in .html{advice}"
        raise ArgumentError(cause, "unknown_format")


def as_script_data(data: Any) -> str:
    """JSON that cannot end the script element that it stands in."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def page(title: str, style: str, body: str) -> str:
    """A whole document. `title` is text, and `body` is markup whose texts are escaped."""
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n"
        f"{body}\n<footer>{escape(CREDIT)}</footer>\n</html>\n"
    )


def save_page(path: str | PathLike[str], html: str) -> None:
    """Writes it whole or not at all."""
    write_file(path, html.encode("utf-8", "replace"))
