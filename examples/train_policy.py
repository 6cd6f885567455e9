"""Trains a small NumPy policy to play the Legion against `random`, in the vector environment.

    pip install 'bloodberets[rl]'
    python examples/train_policy.py

The policy has one weight for each type of action, and draws among the legal ids by the softmax of
their weights. With all weights at 0 it is `random` itself. It learns by evolution strategies: each
game of a round is played with its own noise on the weights, which then move toward the winners'.
"""

import math

import numpy as np

import bloodberets as bb
from bloodberets import rl

MISSION, SIDE = "descent", "legion"
ROUNDS, GAMES, TEST_GAMES = 8, 128, 400
NOISE, RATE = 2.0, 3.0
TEST_SEED = 1_000_000  # Training uses the seeds from 0 to ROUNDS - 1.


def action_types():
    """The names of the types of action, and each id's place among them, from a few games."""
    names, types = ["other"], np.zeros(bb.Game(MISSION).id_count, int)
    for seed in range(10):
        game, player = bb.Game(MISSION, seed, quick_setup=True), bb.Agent("random", seed)
        while game.outcome is None:
            if game.to_act == SIDE:
                for id, action in zip(game.legal_ids(), game.legal_actions(), strict=True):
                    if action["type"] not in names:
                        names.append(action["type"])
                    types[id] = names.index(action["type"])
            game.apply(player.choose(game))
    return names, types


def choose(masks, weights, types, rng):
    """One legal id for each row: the one whose weight is highest after Gumbel noise."""
    rows, ids = np.divmod(np.flatnonzero(masks), masks.shape[1])
    scores = weights[rows, types[ids]] + rng.gumbel(size=len(ids))
    starts = np.searchsorted(rows, np.arange(len(masks)))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[rows])
    return ids[best[np.searchsorted(best, starts)]]


def wins(weights, types, seed):
    """Plays one game with each row of weights, and says which were won."""
    env = rl.vector_env(MISSION, len(weights), SIDE, "random", copy=False)
    _, info = env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    won, playing = np.zeros(len(weights), bool), np.ones(len(weights), bool)
    while playing.any():
        _, rewards, over, _, info = env.step(choose(info["action_mask"], weights, types, rng))
        won |= playing & (rewards > 0)
        playing &= ~over
    return won


def train(types):
    rng, weights = np.random.default_rng(0), np.zeros(types.max() + 1)
    for seed in range(ROUNDS):
        noise = rng.normal(size=(GAMES, len(weights)))
        won = wins(weights + NOISE * noise, types, seed)
        weights += RATE * (won - won.mean()) @ noise / (GAMES * max(won.std(), 0.1))
        print(f"round {seed + 1}: won {won.mean():.0%}")
    return weights


def report(name, won):
    """Prints a win rate with its 95% Wilson interval."""
    rate, spread = won.mean(), 1.96**2 / len(won)
    margin = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4)
    low, high = ((rate + spread / 2 + sign * margin) / (1 + spread) for sign in (-1, 1))
    print(f"{name}: wins {rate:.1%} of {len(won)} new games (95%: {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    names, types = action_types()
    weights = train(types)
    print(", ".join(f"{name} {weight:+.1f}" for name, weight in zip(names, weights, strict=True)))
    for name, tested in (("random", np.zeros_like(weights)), ("trained", weights)):
        report(name, wins(np.tile(tested, (TEST_GAMES, 1)), types, TEST_SEED))
