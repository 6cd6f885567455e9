"""What a change does to a mission: `compare`, `sweep` and `sensitivity`.

Every set of rules in a study plays the same seeds, so a difference is measured game by game.
"""

from .comparison import Comparison, compare
from .sensitivities import Sensitivity, sensitivity
from .sweeps import Sweep, sweep

__all__ = ["Comparison", "Sensitivity", "Sweep", "compare", "sensitivity", "sweep"]
