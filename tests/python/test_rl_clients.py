"""The environments as Gymnasium's own tools and learning libraries use them."""

import copy
import multiprocessing
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest
from learning import DRILLS, RICH, last_legal, play

import bloodberets as bb
from bloodberets import rl

gymnasium = pytest.importorskip("gymnasium")
env_checker = pytest.importorskip("gymnasium.utils.env_checker")

COPIES = [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]


def run(env, steps):
    return [env.step(env.random_actions()) for _ in range(steps)]


@pytest.mark.parametrize(
    ("imports", "name"),
    [
        ("gymnasium", "bloodberets:bloodberets-v0"),
        ("bloodberets, gymnasium", "bloodberets:bloodberets-v0"),
        ("gymnasium, bloodberets", "bloodberets-v0"),
    ],
)
def test_gymnasium_makes_it_whichever_is_imported_first(imports, name):
    script = f"""
import {imports}
env = gymnasium.make({name!r}, mission="ambush", observation="planes")
env.reset(seed=0)
print(env.game.mission, env.planes[0], env.action_masks().any())
"""
    command = [sys.executable, "-W", "error", "-c", script]
    assert subprocess.check_output(command, text=True).split() == ["ambush", "clear", "True"]


def test_a_spec_makes_the_same_environment():
    env = rl.gym_env("drill_duel", "legion", "random", rules=DRILLS, **RICH)
    np.testing.assert_equal(gymnasium.make(env.spec).reset(seed=3), env.reset(seed=3))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mission", ["descent", "sous_controle"])
def test_frames_are_pixels_of_one_size(mission):
    env = rl.gym_env(mission, render_mode="rgb_array", actions="moves")
    env_checker.check_env(env)
    info = env.reset(seed=0)[1]
    first = env.render()
    play(env, info, 20)
    later = env.render()
    assert (first.dtype, first.shape[2], first.shape) == (np.uint8, 3, later.shape)
    assert first.shape[0] % 2 == first.shape[1] % 2 == 0
    assert (first != later).any()


@pytest.mark.parametrize(
    "wrap",
    [lambda id: np.array([id]), np.array, lambda id: np.array([[id]]), lambda id: [id], float],
)
def test_an_id_may_come_in_an_array(wrap):
    env, aec = rl.gym_env("descent", patience=0), rl.aec_env("descent")
    env.reset(seed=0)
    _, _, over, _, info = env.step(wrap(last_legal(None, env.action_masks())))
    assert not over
    assert not info["refused"]
    aec.reset(seed=0)
    before = aec.game.checksum
    aec.step(wrap(aec.game.legal_ids()[0]))
    assert aec.game.checksum != before


@pytest.mark.parametrize("action", [np.array([1, 2]), None, "1", {"type": "end"}, 0.5, np.nan])
def test_what_is_no_id_is_an_error_and_no_forfeit(action):
    env = rl.gym_env("descent", patience=0)
    env.reset(seed=0)
    with pytest.raises(bb.ArgumentError, match="one whole number"):
        env.step(action)
    assert not env.step(last_legal(None, env.action_masks()))[2]


def test_autoreset_never_hands_over_an_empty_mask():
    envs = gymnasium.make_vec("bloodberets-v0", 2, mission="drill_march", rules=DRILLS)
    _, info = envs.reset(seed=0)
    ended = 0
    while ended < 4:
        assert info["action_mask"].any(axis=1).all()
        assert np.array_equal(info["action_mask"], envs.call("action_masks"))
        _, _, over, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        ended += over.sum()


@pytest.mark.parametrize("duplicate", COPIES)
@pytest.mark.parametrize("opponent", ["sara", bb.Agent("scripted", 1), rl.Policy(last_legal)])
def test_a_copy_of_an_environment_plays_alike(duplicate, opponent):
    env = rl.gym_env("descent", opponent=opponent, actions="moves")
    info = play(env, env.reset(seed=2)[1], 30)[-1][4]
    twin = duplicate(env)
    np.testing.assert_equal(play(twin, info, 60), play(env, info, 60))


@pytest.mark.parametrize("duplicate", COPIES)
@pytest.mark.parametrize("mission", ["descent", "drill_duel", "kourat_qadam"])
@pytest.mark.parametrize("opponent", [None, "sara"])
def test_a_copy_of_a_vector_plays_alike(duplicate, mission, opponent):
    rules = DRILLS if mission == "drill_duel" else None
    env = rl.vector_env(mission, 3, opponent=opponent, rules=rules, actions="moves", threads=2)
    env.reset(seed=2)
    run(env, 40)
    twin = duplicate(env)
    np.testing.assert_equal(run(twin, 60), run(env, 60))
    np.testing.assert_equal(twin.reset(), env.reset())


@pytest.mark.parametrize("mode", [{}, RICH])
def test_any_number_of_threads_play_the_same_games(mode):
    envs = [
        rl.vector_env("drill_duel", 37, "berets", rules=DRILLS, threads=n, **mode)
        for n in (1, 2, 5)
    ]
    results = [(env.reset(seed=1), run(env, 40)) for env in envs]
    assert sum(step[2].sum() for step in results[0][1]) > 0
    np.testing.assert_equal(results[1], results[0])
    np.testing.assert_equal(results[2], results[0])


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_vector_with_threads_goes_on_in_a_forked_process():
    env = rl.vector_env("descent", 8, threads=2)
    env.reset(seed=0)
    child = multiprocessing.get_context("fork").Process(target=run, args=(env, 5), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize("mode", [{}, RICH])
def test_with_a_list_of_seeds_each_row_is_the_game_of_its_own(mode):
    vector, aec = rl.vector_env("ambush", 3, **mode), rl.aec_env("ambush", **mode)
    seen, info = vector.reset(seed=[4, np.int64(9), None])
    aec.reset(seed=9)
    for _ in range(60):
        side = aec.agent_selection
        shown = {"observation": seen[1], "action_mask": info["action_mask"][1]}
        np.testing.assert_equal(shown, aec.observe(side))
        assert aec.infos[side]["counters"] == {
            name: info["counters"][name][1] for name in ("kills", "losses", "wounds", "progress")
        }
        ids = vector.random_actions()
        assert vector.action_of(ids[1], 1) == aec.action_of(ids[1])
        aec.step(ids[1])
        seen, _, _, _, info = vector.step(ids[:, None])


def test_a_reset_mask_restarts_only_its_rows():
    env = rl.vector_env("descent", 3)
    first, _ = env.reset(seed=5)
    later = run(env, 20)[-1][0]
    seen, _ = env.reset(seed=5, options={"reset_mask": np.array([False, True, False])})
    assert np.array_equal(seen, [later[0], first[1], later[2]])
    assert not np.array_equal(first[1], later[1])


def test_a_vectors_spaces_sample_from_its_mask():
    env = rl.vector_env("descent", 4)
    mask = env.reset(seed=0)[1]["action_mask"]
    for given in (mask, tuple(mask), tuple(mask.astype(np.int8))):
        assert mask[range(4), env.action_space.sample(given)].all()
    assert mask[0, env.single_action_space.sample(mask[0])]
    infos = gymnasium.wrappers.vector.DictInfoToList(env).reset(seed=0)[1]
    assert infos[3]["counters"] == {"kills": 0, "losses": 0, "wounds": 0, "progress": 0}


def test_other_threads_run_while_a_vector_deals():
    def deal():
        rl.vector_env("descent", 300).reset(seed=0)

    turns, dealer = 0, threading.Thread(target=deal)
    interval = sys.getswitchinterval()
    # Now this thread gets a turn only when the other lets go of the GIL.
    sys.setswitchinterval(1000)
    try:
        dealer.start()
        while dealer.is_alive():
            dealer.join(0.0005)
            turns += 1
    finally:
        sys.setswitchinterval(interval)
    assert turns > 5


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: rl.vector_env("descent", 2, threads=0),
        lambda: rl.vector_env("descent", 2).reset(seed=[1]),
        lambda: rl.vector_env("descent", 2).reset(seed=[1, -1]),
        lambda: rl.vector_env("descent", 2).reset(options={"reset_mask": [0, 1]}),
        lambda: rl.vector_env("descent", 2).action_of(0, 2),
    ],
)
def test_mistakes_are_named(mistake):
    with pytest.raises(bb.ArgumentError):
        mistake()


def test_a_row_with_no_seed_gets_a_new_game_each_time():
    env = rl.vector_env("descent", 2, side="legion", observation="planes")
    first, second = (env.reset(seed=[5, None])[0] for _ in range(2))
    assert [np.array_equal(*rows) for rows in zip(first, second, strict=True)] == [True, False]


def test_an_interrupt_after_a_step_loses_no_game():
    class Interrupted:
        def step(self, *arguments):
            games.step(*arguments)
            raise KeyboardInterrupt

    env = rl.vector_env("descent", 2, opponent="scripted")
    ids = env.random_actions()
    games, env._games = env._games, Interrupted()
    with pytest.raises(KeyboardInterrupt):
        env.step(ids)
    env._games = games
    assert not env.step(env.random_actions())[4]["refused"].any()


def test_a_spec_hides_no_mask_and_planes_need_an_order():
    assert gymnasium.make(rl.gym_env("descent").spec).action_masks
    with pytest.raises(bb.ArgumentError, match="a list"):
        rl.gym_env("descent", observation={"own", "enemy"})
