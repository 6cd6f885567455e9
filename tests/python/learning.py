"""What the tests of the learning environments share."""

from pathlib import Path

import numpy as np

import bloodberets as bb
from bloodberets import rl

EXPANSIONS = Path(__file__).parents[1] / "expansions"
DRILLS = rl.curriculum()
RICH = {"observation": "planes", "actions": "moves"}
MODES = [
    {"observation": observation, "actions": actions}
    for observation in ("bytes", "planes")
    for actions in ("steps", "moves")
]
# One of each system without abilities, and one with.
SAMPLES = {
    "descent": bb.Rules(),
    "swamp": bb.Rules.load(EXPANSIONS / "berets.toml"),
    "kourat_qadam": bb.Rules("alkemy"),
    "masquerade": bb.Rules.load(EXPANSIONS / "alkemy.toml"),
}


def mode_name(mode):
    return "-".join(mode.values())


def last_legal(_seen, mask):
    return np.flatnonzero(mask)[-1]


def play(env, info, steps, seed=0):
    """What so many random steps of a Gymnasium environment bring, through any resets."""
    rng, results = np.random.default_rng(seed), []
    for _ in range(steps):
        results.append(env.step(rng.choice(np.flatnonzero(info["action_mask"]))))
        info = env.reset()[1] if results[-1][2] else results[-1][4]
    return results
