"""Plays the agents against each other, and prints the tables of docs/agents.md.

python benches/strength.py          # a minute, on a release build
python benches/strength.py search   # twenty minutes
"""

import sys
import time
from pathlib import Path

import bloodberets as bb
from bloodberets._lab.statistics import wilson

MISSIONS = ["descent", "ambush", "lightning", "canyon", "dreadnought"]
SEARCHED = ["descent", "ambush"]
ALKEMY = ["kourat_qadam", "sous_controle", "bornes_jins"]
EXPANSION = bb.Rules.load(Path(__file__).parents[1] / "examples/expansion/ashen_march.toml")
MARCH = ["the_priest", "the_envoy", "the_beacon"]


def share(count, games):
    low, high = wilson(count, games)
    return f"{count / games:.1%} ({low:.1%} to {high:.1%})"


def rules_of(mission):
    return EXPANSION if mission in MARCH else bb.Game(mission).rules


def wins(mission, agent, opponent, games):
    """The agent's wins on each side, in half of the games each."""
    rules = rules_of(mission)
    for side, other in (rules.sides, rules.sides[::-1]):
        agents = {side: agent, other: opponent}
        report = bb.simulate(mission, games // 2, agents=agents, rules=rules, progress=False)
        yield report.wins[side]


def against(agent, opponent, missions, games):
    first, second = rules_of(missions[0]).sides
    print(f"\n| `{agent}` against `{opponent}` | as `{first}` | as `{second}` | both |")
    print("|---|---|---|---|")
    rows = {f"`{mission}`": list(wins(mission, agent, opponent, games)) for mission in missions}
    rows["all"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    for name, (berets, legion) in rows.items():
        half = games // 2 * (len(missions) if name == "all" else 1)
        shares = share(berets, half), share(legion, half), share(berets + legion, 2 * half)
        print(f"| {name} | {' | '.join(shares)} |", flush=True)


def balance(missions, games):
    print("\n| `scripted` on both sides | Berets win | turn limit | turns |\n|---|---|---|--:|")
    for mission in missions:
        report = bb.simulate(mission, games, rules=rules_of(mission), progress=False)
        shares = (
            share(report.wins["berets"], games),
            share(report.reasons.get("turn_limit", 0), games),
        )
        print(f"| `{mission}` | {' | '.join(shares)} | {report.mean_turns:.1f} |")


def alkemy_balance(games):
    print("\n| `scripted` on both sides | won on points | south's share of those |\n|---|---|---|")
    for mission in ALKEMY:
        report = bb.simulate(mission, games, progress=False)
        decided = games - report.wins["draw"]
        print(f"| `{mission}` | {share(decided, games)} | {share(report.wins['south'], decided)} |")


def thinking(mission):
    """The processor time of the choices that search does weigh, in one game on both sides."""
    game, agent, times = bb.Game(mission, seed=0), bb.Agent("search"), []
    while game.outcome is None:
        start = time.process_time()
        action = agent.choose(game)
        times.append(time.process_time() - start)
        game.apply(action)
    weighed = [seconds for seconds in times if seconds > 0.002]
    mean = sum(weighed) / len(weighed)
    print(f"`{mission}`: {len(weighed)} of {len(times)} choices weighed, {mean:.3f} s each")


if __name__ == "__main__":
    if sys.argv[1:] == ["search"]:
        for mission in SEARCHED:
            thinking(mission)
        against("search", "scripted", SEARCHED, 100)
    else:
        balance(MISSIONS, 2400)
        against("scripted", "random", MISSIONS, 1000)
        against("sara", "random", MISSIONS, 1000)
        balance(MARCH, 1000)
        against("scripted", "random", MARCH, 1000)
        alkemy_balance(400)
        against("scripted", "random", ALKEMY, 400)
        against("sara", "random", ALKEMY, 400)
