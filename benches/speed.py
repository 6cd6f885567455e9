"""Times this engine and its peers in turns, on one thread, and prints the ratios.

Run it through benches/run, which builds for release.
"""

import itertools
import json
import random
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import peers

import bloodberets as bb

MISSIONS = ["descent", "ambush", "kourat_qadam", "sous_controle"]
EXPANSION = Path(__file__).parents[1] / "examples/expansion/ashen_march.toml"
EXPANSION_MISSIONS = ["the_priest", "the_envoy", "the_beacon"]
VECTORS = [
    ("descent", "", {}),
    ("descent", " of 1,024 games", {"games": 1024}),
    ("descent", " against `scripted`", {"opponent": "scripted"}),
    ("descent", " of planes and moves", {"observation": "planes", "actions": "moves"}),
    ("kourat_qadam", "", {}),
]
ROUNDS, SECONDS = 15, 0.15
# In a process of its own, whose peak memory is then that of the batch.
SCALING = """
import pathlib, re, sys
import bloodberets as bb
bb.simulate("descent", int(sys.argv[1]), progress=False)
peak = re.search(r"VmHWM:\\s*(.*)", pathlib.Path("/proc/self/status").read_text())[1]
print(f"{sys.argv[1]} scripted games of descent on all cores: {peak} at the peak")
"""
seeds = itertools.count()


def rate(work):
    """Units a second, of work that says how many it did."""
    units, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        units += work()
    return units / elapsed


def large_map():
    """A position of 60 by 60 cells, with 24 Berets against 39."""
    ground = "....t.....r.....#......J....."
    rows = ["".join(ground[(7 * x + 11 * y * y) % 29] for x in range(60)) for y in range(58)]
    berets = [{"id": f"b{n + 1}", "at": [6 + 2 * n, 0], "profile": "trooper"} for n in range(24)]
    legion = [{"id": f"l{n + 1}", "at": [10 + n, 59], "profile": "legionnaire"} for n in range(39)]
    return {"map": ["." * 60, *rows, "." * 60], "figures": berets + legion, "turn_limit": 30}


def batch(mission, agent, games=50, threads=1, rules=None):
    options = {"agents": agent, "seed": next(seeds), "threads": threads, "progress": False}
    return bb.simulate(mission, games, rules=rules, **options).decisions


def python_loop(mission, choose=random.Random(0).choice):  # noqa: B008
    game, decisions = bb.Game(mission, seed=next(seeds)), 0
    while game.outcome is None:
        game.apply_id(choose(game.legal_ids()))
        decisions += 1
    return decisions


def vector(mission, games=256, **options):
    env = bb.rl.vector_env(mission, games, **{"quick_setup": False, **options})
    env.reset(seed=0)
    # The step that restarts a game is no decision.
    return lambda: games - int(env.step(env.random_actions())[2].sum())


def state_copies(program):
    return 1e9 / json.loads(subprocess.check_output([program]))["blood_berets"]["ns"]


def shot():
    # Need 6, and damage 13 on Armour 10.
    return bb.odds("trooper", "trooper", weapon="kratach", distance=6, cover="veiled").kill


def once(work):
    return lambda: work() is not None


def rounded(number, digits=3):
    return f"{float(f'{number:.{digits}g}'):,.10g}"


def report(name, ours, theirs, decisions_a_game=None):
    """Alternates the two measures, so that a busy moment costs both, and takes medians."""
    rounds = [(ours(), theirs()) for _ in range(ROUNDS)]
    own, peer = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    games = rounded(own / decisions_a_game) if decisions_a_game else ""
    print(f"| {name} | {rounded(own)} | {games} | {rounded(peer)} | {rounded(own / peer, 2)} |")
    sys.stdout.flush()


def main(copying):
    assert shot() == peers.kill_chance(), "the two sums differ"
    native, python = partial(rate, peers.native_game), partial(rate, peers.python_loop)
    print("| work | a second | games a second | peer | ratio |")
    print("|---|--:|--:|--:|--:|")
    for mission in MISSIONS:
        length = {agent: batch(mission, agent, 200) / 200 for agent in ("random", "scripted")}
        for name, work, peer, agent in [
            ("random play", partial(batch, mission, "random"), native, "random"),
            ("scripted play", partial(batch, mission, "scripted"), native, "scripted"),
            ("Python loop", partial(python_loop, mission), python, "random"),
            ("vector environment", vector(mission), python, "random"),
        ]:
            report(f"`{mission}`, {name}", partial(rate, work), peer, length[agent])
    for agent in ("random", "scripted"):
        work = partial(batch, large_map(), agent, 2)
        report(f"60 by 60, {agent} play", partial(rate, work), native, work() / 2)
    march = bb.Rules.load(EXPANSION)
    for mission, agent in itertools.product(EXPANSION_MISSIONS, ("random", "scripted")):
        work, book = partial(batch, mission, agent, rules=march), partial(batch, "descent", agent)
        name = f"`{mission}`, {agent} play, against `descent`"
        report(name, partial(rate, work), partial(rate, book), work() / 50)
    report("copies of a state", partial(state_copies, copying), partial(rate, peers.copies))
    report("exact odds", partial(rate, once(shot)), partial(rate, once(peers.kill_chance)))
    for mission in MISSIONS[:2]:
        two, one = (partial(batch, mission, "scripted", 1200, threads) for threads in (2, 1))
        length = batch(mission, "scripted", 200) / 200
        name = f"`{mission}`, `simulate` on two cores, against one"
        report(name, partial(rate, two), partial(rate, one), length)
    for mission, words, options in VECTORS:
        two, one = (vector(mission, quick_setup=True, threads=n, **options) for n in (2, 1))
        name = f"`{mission}`, vector environment{words} on two threads, against one"
        report(name, partial(rate, two), partial(rate, one))
    for games in (2400, 24000):
        print(
            subprocess.check_output([sys.executable, "-c", SCALING, str(games)], text=True), end=""
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
