"""An environment's board, as text or as pixels."""

from io import BytesIO
from typing import Any

import numpy as np

from .._board.picture import draw
from .._core import Game
from .._errors import ArgumentError
from .._extras import need

RENDER_MODES = ["ansi", "human", "rgb_array"]


def check_render_mode(mode: str | None) -> str | None:
    """That mode, if it is one."""
    if mode is not None and mode not in RENDER_MODES:
        message = f"unknown render_mode {mode}; expected one of {', '.join(RENDER_MODES)}"
        raise ArgumentError(message, "bad_value")
    return mode


def render(game: Game, viewer: str, mode: str | None) -> Any:
    """Text for "ansi", and pixels for "rgb_array". For "human" the text is printed."""
    if mode == "rgb_array":
        return _pixels(game, viewer)
    if mode == "human":
        print(game.board(viewer))
    return game.board(viewer) if mode == "ansi" else None


def _pixels(game: Game, viewer: str) -> Any:
    # The panel's height changes as a game goes on, and the frames of a video must not.
    picture = draw(game, viewer, panel=False)
    png = need("vl_convert", "rgb_array", "rl").svg_to_png(picture.svg)
    pixels = np.array(need("PIL.Image", "rgb_array", "rl").open(BytesIO(png)).convert("RGB"))
    # Video codecs want even sides.
    height, width = (side - side % 2 for side in pixels.shape[:2])
    return np.ascontiguousarray(pixels[:height, :width])
