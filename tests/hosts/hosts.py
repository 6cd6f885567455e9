"""What the tests of the C library and of its hosts share."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import bloodberets as bb

ROOT = Path(__file__).resolve().parents[2]
HERE = ROOT / "tests/hosts"
EXAMPLES = ROOT / "examples"
SYSTEMS = sorted(path.name for path in (ROOT / "schema").iterdir())
MISSIONS = [mission for system in SYSTEMS for mission in bb.Rules(system).missions]
GOLDEN = sorted((ROOT / "tests/golden").glob("*.json"))
OWN_MAPS = ROOT / "tests/expansions/berets_goals.toml"
# Seeds at the edges of a float and of 64 bits.
BIG_SEEDS = [2**53 - 1, 2**53 + 1, 2**64 - 1, 2**64 - 2]
CC = os.environ.get("CC", "cc")
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
# For a Python of its own: the game of `play_in_python("descent", 7)`, and where the package is.
PLAY = """
import bloodberets as bb
game = bb.Game("descent", seed=7)
game.play({side: bb.Agent("scripted", seed=n) for n, side in enumerate(game.sides, 1)})
print(bb.__file__, game.checksum)
"""


def missing(host):
    if os.environ.get("BLOODBERETS_ALL_HOSTS"):
        pytest.fail(f"{host} is missing, and BLOODBERETS_ALL_HOSTS is set")
    pytest.skip(f"{host} is missing")


def need(*names):
    """The path of the first of these programs that is in .tools/bin or on the PATH."""
    path = os.pathsep.join([str(ROOT / ".tools/bin"), os.environ["PATH"]])
    return next(filter(None, (shutil.which(n, path=path) for n in names)), None) or missing(
        names[0]
    )


def run(*command, status=0, env=None, cwd=ROOT, timeout=900):
    """Runs a command, which must end with this status."""
    done = subprocess.run(
        [str(part) for part in command],
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        cwd=cwd,
        timeout=timeout,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == status, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-6000:]}"
    return done


def compile_c(source, prefix, folder, headers=None):
    """On the library under `prefix`, and on its header unless another folder has one."""
    headers = headers or prefix / "include"
    program, lib = folder / source.stem, prefix / "lib"
    linking = [f"-L{lib}", f"-Wl,-rpath,{lib}", "-lbloodberets", "-pthread"]
    run(CC, "-std=c99", "-g", *STRICT, f"-I{headers}", source, *linking, "-o", program)
    return program


def play_in_python(mission, seed, file=None):
    """The game that every example plays: scripted agents, seeded 1 and 2."""
    game = bb.Game(mission, seed=seed, rules=file and bb.Rules.load(file))
    agents = {side: bb.Agent("scripted", seed=n) for n, side in enumerate(game.sides, 1)}
    while game.to_act:
        game.apply(agents[game.to_act].choose(game))
    return game


def games_of(seed):
    """What shows whether a seed came whole: in a set-up, in an agent and in a sample."""
    game, agent = bb.Game("descent", seed=seed), bb.Agent("random", seed)
    start = game.save()
    for _ in range(3):
        game.apply(agent.choose(game))
    return [start, game.checksum, game.sample("berets", seed).save()]


def story_of(game, viewer):
    """The lines of a log: a viewer's events, without the details."""
    return [event["text"] for event in game.events(viewer) if not event["detail"]]


class Golden:
    """A recorded game. `script` has its set-up on the first line, and then an action a line."""

    def __init__(self, path, folder):
        self.record = json.loads(path.read_text("utf-8"))
        self.story = path.with_suffix(".txt").read_text("utf-8").splitlines()
        self.script = folder / f"{path.stem}.jsonl"
        lines = [self.record["setup"], *self.record["actions"]]
        self.script.write_text("".join(json.dumps(line) + "\n" for line in lines))

        self.game = bb.Game(self.record["setup"]["mission"], int(self.record["setup"]["seed"]))
        for action in self.record["actions"]:
            self.game.apply(action)

    def check(self, output):
        """The last line of a host's output has the checksum and the referee's events."""
        replay = json.loads(output.splitlines()[-1])
        assert [event["text"] for event in replay["events"]] == self.story
        assert len(replay["events"]) == self.record["events"]
        assert replay["checksum"] == self.record["checksum"]
        assert replay["events"] == self.game.events("referee")
