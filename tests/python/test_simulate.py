"""Batches of games, wherever they are played."""

import _thread
import multiprocessing
import os
import pickle
import signal
import threading
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from optional import library

import bloodberets as bb
from bloodberets._lab.statistics import Pairs, wilson

HOUSE = bb.Rules().tweak({"profiles.trooper.shooting": 9})


def last(view, legal):
    return legal[-1]


@pytest.mark.parametrize("mission", ["ambush", "kourat_qadam"])
def test_a_report_is_the_sum_of_its_games(mission):
    report = bb.simulate(mission, 12, seed=3, rows=True)
    games = [report.replay(n) for n in range(12)]
    assert Counter(report.wins) == Counter(game.outcome.winner or "draw" for game in games)
    assert report.reasons == Counter(game.outcome.reason for game in games)
    assert report.turns == Counter(game.view("referee")["turn"] for game in games)
    assert report.decisions == sum(len(game.history()) for game in games)
    assert report.rows()["reason"] == [game.outcome.reason for game in games]
    deaths = sum(report.graves()["deaths"])
    assert sum(report.kills()["kills"]) == sum(report.losses()["losses"]) == deaths
    assert report != bb.simulate(mission, 12, seed=4, rows=True)


@pytest.mark.parametrize(("mission", "rules"), [("descent", HOUSE), ("sous_controle", None)])
def test_a_report_is_the_same_wherever_it_is_played(mission, rules):
    def simulate(**how):
        return bb.simulate(mission, 70, rules=rules, seed=2**63 + 1, rows=True, **how)

    report = simulate(threads=1)
    assert simulate(threads=2) == report
    with ThreadPoolExecutor(3) as pool:
        assert simulate(executor=pool) == report
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        pooled = simulate(executor=pool)
    assert pooled == report == pickle.loads(pickle.dumps(report))
    assert repr(pooled) == repr(report)


@pytest.mark.filterwarnings("ignore")
def test_a_dask_worker_may_die_midway():
    distributed = library("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        distributed.Client(cluster) as client,
    ):
        client.wait_for_workers(2)
        killed = []

        def kill_a_worker(done, total):
            if not killed:
                killed.append((done, cluster.workers[0].pid))
                os.kill(killed[0][1], getattr(signal, "SIGKILL", signal.SIGTERM))

        report = bb.simulate("descent", 300, rules=HOUSE, executor=client, progress=kill_a_worker)
        assert killed[0][0] < 300
        assert cluster.workers[0].pid != killed[0][1]
    assert report == bb.simulate("descent", 300, rules=HOUSE)


def test_a_callable_plays_and_sees_only_its_side():
    seen = set()

    def player(view, legal):
        seen.add((view["viewer"], view["chart"]))
        return legal[-1]

    report = bb.simulate("descent", 3, agents={"berets": player, "legion": "random"})
    assert seen == {("berets", None)}
    assert report.agents == {"berets": "player", "legion": "random"}
    assert sum(len(report.replay(n).history()) for n in range(3)) == report.decisions


def test_a_callable_raises_as_it_is():
    mistake = KeyError("mine")

    def player(view, legal):
        raise mistake

    with pytest.raises(KeyError) as raised:
        bb.simulate("descent", 5, agents=player)
    assert raised.value is mistake
    assert raised.traceback[-1].name == "player"
    with ThreadPoolExecutor(2) as pool, pytest.raises(KeyError):
        bb.simulate("descent", 5, agents=player, executor=pool)
    with pytest.raises(bb.IllegalAction):
        bb.simulate("descent", 5, agents=lambda view, legal: {"type": "end"})


@pytest.mark.parametrize("agents", ["scripted", "search", last])
def test_ctrl_c_stops_an_endless_batch(agents):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can only run because the batch has let go of the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        bb.simulate("descent", 10**8, agents=agents)


def test_progress_is_told_and_shown(capsys):
    told = []
    bb.simulate("descent", 40, progress=lambda done, total: told.append((done, total)))
    assert told == sorted(told)
    assert told[-1] == (40, 40)
    library("tqdm")
    bb.simulate("descent", 40, progress=True)
    assert "/40" in capsys.readouterr().err


def test_a_report_does_not_grow_with_its_games():
    quick = bb.Rules().tweak({"missions.descent.turn_limit": 1})
    report = bb.simulate("descent", 3000, agents="random", rules=quick)
    # Both sides may have died on every cell.
    assert len(pickle.dumps(report)) < len(pickle.dumps(quick)) + 2 * 24 * 36 * 16
    with pytest.raises(bb.ArgumentError, match="rows=True"):
        report.rows()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"mission": "decent"}, "did you mean descent"),
        ({"games": 0}, "games must be"),
        ({"games": 2.5}, "games must be"),
        ({"seed": -1}, "seed must be"),
        ({"threads": 0}, "threads must be"),
        ({"agents": "scriptd"}, "did you mean scripted"),
        ({"agents": {"south": "random"}}, "unknown side south"),
        ({"agents": 3}, "a player is"),
        ({"executor": 4}, "executor must be"),
    ],
)
def test_a_bad_argument_is_named(arguments, words):
    with pytest.raises(bb.Error, match=words):
        bb.simulate(**{"mission": "descent", "games": 2, **arguments})


def test_intervals():
    # At its ends a Wilson interval is where the score test is at 1.96.
    for end in wilson(81, 263):
        assert abs(81 / 263 - end) / (end * (1 - end) / 263) ** 0.5 == pytest.approx(1.959964)
    assert wilson(0, 20) == (0, pytest.approx(1.959964**2 / (20 + 1.959964**2)))
    assert wilson(20, 20)[1] == 1
    pairs = Pairs.of(bytes([0, 0, 1, 2, 1]), bytes([0, 1, 0, 0, 2]), side=0)
    assert (pairs, pairs.difference) == ((2, 1, 5), 0.2)
    half = 1.959964 * (41 - 20**2 / 100) ** 0.5 / 100
    assert Pairs(30, 10, 98).interval() == pytest.approx((0.2 - half, 0.2 + half))
