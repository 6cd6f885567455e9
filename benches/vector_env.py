"""Times the vector environment on one thread, observations and masks included.

python benches/vector_env.py [MISSION ...]
"""

import sys
import time

from bloodberets import rl

GAMES, STEPS = 256, 1000


def decisions_per_second(mission, **options):
    env = rl.vector_env(mission, GAMES, **options)
    env.reset(seed=0)
    start, decisions = time.process_time(), GAMES * STEPS
    for _ in range(STEPS):
        _, _, over, _, _ = env.step(env.random_actions())
        # The step that restarts a game is no decision.
        decisions -= over.sum()
    return decisions / (time.process_time() - start)


if __name__ == "__main__":
    print(f"{'mission':14}{'self-play':>12}{'copy=False':>12}{'v. scripted':>12}")
    for mission in sys.argv[1:] or ["descent", "ambush"]:
        cases = [{}, {"copy": False}, {"opponent": "scripted"}]
        rates = "".join(f"{decisions_per_second(mission, **case):12,.0f}" for case in cases)
        print(f"{mission:14}{rates}")
