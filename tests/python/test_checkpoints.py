"""Studies that are stopped, by Ctrl-C, a dead worker or a crash, and then go on."""

import _thread
import itertools
import json
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import threading
import time
import zlib
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest
from optional import library

import bloodberets as bb
from bloodberets._lab import checkpoint, jobs

KEY = "profiles.legionnaire.armour"
QUICK = bb.Rules().tweak({"missions.descent.turn_limit": 2})
OTHER = QUICK.tweak({KEY: 9})
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
DECISIONS = itertools.count()
SPAWN = multiprocessing.get_context("spawn")

STUDIES = {
    "simulate": partial(bb.simulate, "descent", 24, rules=QUICK, rows=True),
    "alkemy": partial(bb.simulate, "kourat_qadam", 6),
    "compare": partial(bb.compare, "descent", QUICK, OTHER, 8, confirm="random"),
    "sweep": partial(bb.sweep, "descent", {KEY: [6, 6, 9]}, 8, rules=QUICK),
    "sensitivity": partial(bb.sensitivity, "descent", 8, keys=KEY, rules=QUICK),
    "tune": partial(bb.tune, "descent", vary={KEY: range(20)}, games=4, trials=4, rules=QUICK),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "study.bb"


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games that this process plays. Each job comes back as soon as it can."""
    numbers, play = [], jobs.play

    def counting(job, watch):
        pieces = play(job, watch)
        numbers.extend(number for piece in pieces for number in piece.games)
        return pieces

    monkeypatch.setattr(jobs, "play", counting)
    monkeypatch.setattr(jobs, "BRIEF_SECONDS", 0)
    return numbers


@pytest.mark.parametrize("name", STUDIES)
def test_a_study_goes_on_where_ctrl_c_stopped_it(name, path, played):
    if name == "tune":
        library("optuna")
    study = STUDIES[name]
    unbroken, total = study(), len(played)
    played.clear()

    def interrupt(done, _):
        if len(played) >= total // 2 and done >= total // 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        study(checkpoint=path, threads=1, progress=interrupt)
    assert 0 < len(played) < total
    with ThreadPoolExecutor(2) as pool:
        resumed = study(checkpoint=path, executor=pool)
    # The sweep has one point twice, and need not play it again.
    assert len(played) == total - (8 - 4 if name == "sweep" else 0)
    played.clear()
    for result in (resumed, study(checkpoint=str(path))):
        assert (repr(result), result.table()) == (repr(unbroken), unbroken.table())
        assert result == unbroken or not isinstance(result, bb.Report)
    assert played == []


KILLED_HALFWAY = f"""
import os, sys
import bloodberets as bb

def progress(done, total):
    if done > total // 2:
        os.kill(os.getpid(), {int(KILL)})

rules = bb.Rules().tweak({{"missions.descent.turn_limit": 2}})
vary = {{"{KEY}": range(4, 10)}}
bb.sweep("descent", vary, 10, rules=rules, progress=progress, checkpoint=sys.argv[1])
"""


def test_a_sweep_that_is_killed_halfway_comes_to_the_same(path, played):
    killed = subprocess.run([sys.executable, "-c", KILLED_HALFWAY, path], timeout=300)
    assert abs(killed.returncode) == KILL
    sweep = partial(bb.sweep, "descent", {KEY: range(4, 10)}, 10, rules=QUICK)
    resumed = sweep(checkpoint=path)
    assert 0 < len(played) <= 60 // 2
    assert list(resumed) == list(sweep())


def mortal(view, legal):
    """A player who kills the worker that he is in, some games into a study."""
    if multiprocessing.parent_process() and next(DECISIONS) == 100:
        os.kill(os.getpid(), KILL)
    return legal[-1]


def test_a_dead_worker_loses_only_the_games_under_way(path, played):
    simulate = partial(bb.simulate, "descent", 20, rules=QUICK, agents={"berets": mortal})
    reached = []
    with ProcessPoolExecutor(1, SPAWN) as pool, pytest.raises(BrokenExecutor):
        simulate(executor=pool, progress=lambda done, _: reached.append(done), checkpoint=path)
    resumed = simulate(checkpoint=path)
    assert len(played) == 20 - reached[-1]
    assert resumed == simulate()


def test_a_slow_player_has_each_game_kept_as_it_ends(path, monkeypatch):
    # By this clock a decision takes a minute.
    decisions, sizes = [], set()
    monkeypatch.setattr(jobs, "monotonic", lambda: 60 * len(decisions))

    def ponder(view, legal):
        decisions.append(None)
        sizes.add(path.stat().st_size if path.exists() else 0)
        return legal[-1]

    bb.simulate("descent", 3, rules=QUICK, agents={"berets": ponder}, checkpoint=path)
    assert len(sizes) == 3


def choosing(place):
    return lambda view, legal: legal[place]


def either(view, legal, first=0, last=0):
    return legal[last - first]


class Chooser:
    def __init__(self, place):
        self.place, self.calls = place, 0

    def __call__(self, view, legal):
        self.calls += 1
        return legal[self.place]


def test_a_player_that_counts_its_calls_stays_the_same_player(path, played):
    simulate = partial(bb.simulate, "descent", 1, rules=QUICK, agents=Chooser(-1), checkpoint=path)
    assert simulate() == simulate()
    assert played == [0]


@pytest.mark.parametrize(
    ("before", "after", "named"),
    [
        ({}, {"rules": OTHER}, "rules"),
        ({}, {"seed": 1}, "seed"),
        ({}, {"games": 2}, "games"),
        ({}, {"mission": "ambush"}, "mission"),
        ({}, {"rows": True}, "rows"),
        ({}, {"agents": {"legion": "random"}}, "agents"),
        ({"agents": bb.Agent("search", budget=1)}, {"agents": bb.Agent("search")}, "agents"),
        ({"agents": choosing(-1)}, {"agents": choosing(0)}, "agents"),
        ({"agents": Chooser(-1)}, {"agents": Chooser(0)}, "agents"),
        ({"agents": Chooser(-1).__call__}, {"agents": Chooser(0).__call__}, "agents"),
        ({"agents": partial(either, first=1)}, {"agents": partial(either, last=1)}, "agents"),
        ({"agents": lambda view, legal: legal[-1]}, {"agents": lambda v, it: it[0]}, "agents"),
    ],
)
def test_a_checkpoint_of_other_arguments_is_refused_and_left_alone(path, before, after, named):
    simulate = partial(bb.simulate, mission="descent", games=1, rules=QUICK, checkpoint=path)
    simulate(**before)
    content = path.read_bytes()
    with pytest.raises(bb.SaveError, match=rf"other arguments \({named}\)"):
        simulate(**after)
    assert path.read_bytes() == content


def test_the_same_arguments_may_be_spelt_otherwise(path, played):
    report = bb.simulate("descent", 3, rules=QUICK, checkpoint=path)
    rules, agents = OTHER.tweak({KEY: QUICK[KEY]}), {"legion": bb.Agent("scripted", 5)}
    assert bb.simulate("descent", 3.0, rules=rules, agents=agents, checkpoint=path) == report
    assert played == [0, 1, 2]


def test_another_study_version_or_format_is_refused(path, monkeypatch):
    STUDIES["sweep"](checkpoint=path)
    content = path.read_bytes()
    assert content.startswith(b"bloodberets checkpoint 1\n")
    with pytest.raises(bb.SaveError, match="a checkpoint of 'sweep'"):
        STUDIES["simulate"](checkpoint=path)
    for name, value, words in [("__version__", "99", "made by version"), ("FORMAT", 2, "format")]:
        monkeypatch.setattr(checkpoint, name, value)
        with pytest.raises(bb.SaveError, match=words):
            STUDIES["sweep"](checkpoint=path)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    "content", [b"my notes\n", b"\n", bytes(100_000), b"bloodberets checkpoint 1\n[{]\n"], ids=len
)
def test_a_file_that_is_no_checkpoint_is_never_overwritten(path, content):
    path.write_bytes(content)
    with pytest.raises(bb.SaveError, match="left as it is"):
        STUDIES["simulate"](checkpoint=path)
    assert path.read_bytes() == content


def test_nor_is_one_that_appears_during_the_first_games(path):
    def player(view, legal):
        path.write_text("my notes")
        return legal[-1]

    with pytest.raises(bb.SaveError, match="left as it is"):
        bb.simulate("descent", 1, rules=QUICK, agents={"berets": player}, checkpoint=path)
    assert path.read_text() == "my notes"


def test_a_bad_place_or_argument_is_refused_before_any_game(path, played):
    for place in (path.parent, path / "inside.bb", 3, True):
        with pytest.raises(bb.Error):
            STUDIES["simulate"](checkpoint=place)
    with pytest.raises(bb.ArgumentError, match="threads"):
        STUDIES["simulate"](checkpoint=path, threads=0)
    assert (played, path.exists()) == ([], False)


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        (lambda data: data[:-1], [5]),
        (lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:], [5]),
        (lambda data: data + bytes(50), []),
        (lambda data: data + b"\xff" * 50, []),
        (lambda data: data[:30], [0, 1, 2, 3, 4, 5]),
        (lambda data: b"", [0, 1, 2, 3, 4, 5]),
    ],
)
def test_a_damaged_checkpoint_loses_only_its_tail(path, played, damage, lost):
    simulate = partial(bb.simulate, "descent", 6, rules=QUICK, threads=1, checkpoint=path)
    report = simulate()
    path.write_bytes(damage(path.read_bytes()))
    played.clear()
    assert simulate() == report == simulate()
    assert played == lost


@pytest.mark.parametrize(
    "forge",
    [
        lambda counts, games: ({}, [], games),
        lambda counts, games: (None, [], games),
        lambda counts, games: ({**counts, "deaths": [1]}, [], games),
        lambda counts, games: (counts, "a", games),
        lambda counts, games: (counts, [300], games),
        lambda counts, games: (counts, 10**12, games),
        lambda counts, games: (counts, [], (0, 99)),
        lambda counts, games: (counts, [0], (2**63, 2**63 + 1)),
    ],
)
def test_an_intact_record_that_makes_no_sense_is_refused(path, played, forge):
    simulate = partial(bb.simulate, "descent", 2, rules=QUICK, threads=1, checkpoint=path)
    simulate()
    magic, about, records = path.read_bytes().split(b"\n", 2)
    key, *games = checkpoint.PLACE.unpack_from(records, checkpoint.FRAME.size)
    zipped = records[checkpoint.FRAME.size + checkpoint.PLACE.size :]
    counts, _ = json.loads(zlib.decompressobj().decompress(zipped))
    *content, games = forge(counts, games)
    body = checkpoint.PLACE.pack(key, *games) + zlib.compress(json.dumps(content).encode())
    frame = checkpoint.FRAME.pack(len(body), zlib.crc32(body))
    path.write_bytes(b"\n".join([magic, about, frame + body]))
    with pytest.raises(bb.SaveError, match="a record that cannot be read"):
        simulate()


def test_whatever_bytes_change_a_checkpoint_gives_the_same_report_or_is_left_alone(path):
    simulate = partial(
        bb.simulate, "descent", 3, rules=QUICK, rows=True, threads=1, checkpoint=path
    )
    report, sound, rng = simulate(), path.read_bytes(), random.Random(0)
    for _ in range(int(os.environ.get("FUZZ_INPUTS", 100))):
        data = bytearray(sound)
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(data)), rng.randrange(len(sound))
            news = [rng.randbytes(rng.randrange(4)), sound[other : other + rng.randrange(500)]]
            data[at : at + rng.randrange(4)] = rng.choice(news)
        path.write_bytes(data)
        try:
            assert simulate() == report
        except bb.SaveError:
            assert path.read_bytes() == data


def dawdle(view, legal):
    time.sleep(2)
    return legal[-1]


@pytest.mark.parametrize("agents", [bb.Agent("search", budget=2000), dawdle], ids=["native", "own"])
@pytest.mark.parametrize(
    "make", [ThreadPoolExecutor, partial(ProcessPoolExecutor, mp_context=SPAWN)], ids=["t", "p"]
)
def test_ctrl_c_frees_the_workers_of_a_pool(make, agents):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    rules = bb.Rules().tweak({"missions.descent.turn_limit": 999, "profiles.trooper.wounds": 9})
    with make(1) as pool:
        pool.submit(bb.Rules).result()
        threading.Timer(0.5, _thread.interrupt_main).start()
        with pytest.raises(KeyboardInterrupt):
            bb.simulate("descent", 100, rules=rules, agents=agents, executor=pool)
        # The game under way would take minutes.
        assert pool.submit(int).result(timeout=60) == 0
