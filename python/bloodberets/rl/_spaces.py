"""Spaces of ids that take masks of bool. Gymnasium's own take only tuples of int8 arrays."""

from typing import Any

import numpy as np
from gymnasium import spaces


def _as_int8(mask: Any) -> Any:
    return mask.view(np.int8) if isinstance(mask, np.ndarray) and mask.dtype == bool else mask


class Ids(spaces.Discrete):
    """The ids of one game."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """An id, of those in the mask if there is one."""
        return super().sample(_as_int8(mask), probability)


class RowsOfIds(spaces.MultiDiscrete):
    """An id for each game."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """An id for each game, of those in its row of the mask if there is one."""
        return super().sample(None if mask is None else tuple(map(_as_int8, mask)), probability)
