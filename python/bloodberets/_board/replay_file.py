"""A replay as one HTML file. It holds drawings and sentences: no game, no seed and no action."""

from __future__ import annotations

import gzip
import json
import re
from base64 import b64encode

from .._html import as_script_data, page
from .frames import source
from .reel import Reel

# A frame is cut where an element that may change by itself begins.
_SEAMS = re.compile(r"(?=<(?:g|li|svg)[ >])")
NO_SCRIPT = "<noscript>This replay needs JavaScript.</noscript>"


def _packed(reel: Reel) -> str:
    """Every frame, in little room: a part that several share is kept once, and all is zipped."""
    parts: dict[str, int] = {}

    def numbered(text: str) -> list[int]:
        return [parts.setdefault(part, len(parts)) for part in _SEAMS.split(text)]

    frames = [
        {field: numbered(text) for field, text in reel.frame(step).items()}
        for step in range(len(reel.stops))
    ]
    whole = {
        "frames": frames,
        "parts": list(parts),
        "story": reel.story,
        "told": [stop.lines for stop in reel.stops],
        "turns": reel.turns,
        "opening": reel.opening,
    }
    # With no time in it, the same replay is the same file.
    zipped = gzip.compress(json.dumps(whole, separators=(",", ":")).encode(), mtime=0)
    return b64encode(zipped).decode()


def document(reel: Reel) -> str:
    """The whole page."""
    data = f'<script type="application/json" id="replay">{as_script_data(_packed(reel))}</script>'
    script = source("widget.js", "replay.js", "replay_file.js")
    body = f'<main></main>\n{NO_SCRIPT}\n{data}\n<script type="module">\n{script}</script>'
    title = f"{reel.cast.title}, as seen by {reel.viewer}"
    return page(title, source("widget.css", "replay_file.css"), body)
