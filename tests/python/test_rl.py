import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import bloodberets as bb
from bloodberets import rl

gymnasium = pytest.importorskip("gymnasium")
pettingzoo_test = pytest.importorskip("pettingzoo.test")
env_checker = pytest.importorskip("gymnasium.utils.env_checker")

SYSTEMS = ["blood_berets", "alkemy"]
MISSIONS = [mission for system in SYSTEMS for mission in bb.Rules(system).missions]
SEATS = [(mission, side) for mission in MISSIONS for side in bb.Game(mission).sides]
# The Legion wins as soon as the first turn ends.
BRIEF = bb.Rules().tweak({"missions.descent.turn_limit": 1})


# PettingZoo's advice on names and on dicts does not suit sides with names, or masks.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("mission", MISSIONS)
def test_pettingzoo_accepts_the_aec_environment(mission):
    pettingzoo_test.api_test(rl.aec_env(mission, quick_setup=False), num_cycles=200)
    pettingzoo_test.seed_test(lambda: rl.aec_env(mission), num_cycles=100)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("mission", "side"), SEATS)
def test_gymnasium_accepts_the_environment(mission, side):
    env_checker.check_env(rl.gym_env(mission, side=side, opponent="sara"))


@pytest.mark.parametrize("mission", MISSIONS)
def test_an_aec_episode_is_the_game_of_its_seed(mission):
    env, game = rl.aec_env(mission), bb.Game(mission, seed=7, quick_setup=True)
    env.reset(seed=7)
    agent, rewards = bb.Agent("random"), {}
    for side in env.agent_iter():
        seen, rewards[side], over, _, _ = env.last()
        if over:
            env.step(None)
            continue
        assert seen["observation"].tobytes() == game.observe(game.to_act).tobytes()
        assert np.flatnonzero(seen["action_mask"]).tolist() == sorted(game.legal_ids())
        chosen = game.legal_ids()[game.legal_actions().index(agent.choose(game))]
        env.step(chosen)
        game.apply_id(chosen)
    winner = game.outcome.winner
    assert rewards == {
        side: 0 if not winner else 1 if side == winner else -1 for side in game.sides
    }


@pytest.mark.parametrize(("mission", "side"), SEATS)
def test_twins_get_the_same_observations(mission, side):
    source, aec, gym = rl.gym_env(mission, side), rl.aec_env(mission), rl.gym_env(mission, side)
    _, info = source.reset(seed=1)
    source.action_space.seed(1)
    differed = False
    for seed in range(60):
        twins = [source.game, source.game.sample(side, seed)]
        differed |= twins[0].view("referee") != twins[1].view("referee")
        seen = []
        for twin in twins:
            aec.reset(options={"game": twin})
            seen.append([aec.observe(side), aec.infos, gym.reset(options={"game": twin})])
        np.testing.assert_equal(*seen)
        _, _, over, _, info = source.step(source.action_space.sample(info["action_mask"]))
        if over:
            break
    assert differed or side != "berets"


@pytest.mark.parametrize(("side", "reward"), [("berets", -1), ("legion", 1)])
def test_the_reward_is_the_learners(side, reward):
    env = rl.gym_env("descent", side, lambda view, legal: legal[-1], rules=BRIEF)
    env.reset(seed=0)
    rewards, over = [], False
    while not over:
        _, gained, over, _, info = env.step(env.action_masks().argmax())
        rewards.append(gained)
    assert (rewards[-1], sum(rewards), info["reason"]) == (reward, reward, "turn_limit")


def test_an_illegal_action_changes_nothing_until_patience_runs_out():
    env = rl.gym_env("descent", patience=3)
    env.reset(seed=0)
    before = env.game.checksum
    for action in (-1, 10**9, env.action_masks().argmin()):
        _, reward, over, _, info = env.step(action)
        assert (reward, over, info["refused"], env.game.checksum) == (0, False, True, before)
    _, reward, over, _, info = env.step(-1)
    assert (reward, over, info["reason"]) == (-1, True, "forfeit")

    aec = rl.aec_env("descent")
    aec.reset(seed=0)
    with pytest.raises(bb.IllegalAction):
        aec.step(-1)


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize("opponent", [None, "random"])
def test_a_vector_repeats_and_its_lanes_are_independent(mission, opponent):
    wide, narrow = (rl.vector_env(mission, count, opponent=opponent) for count in (4, 1))
    first, _ = wide.reset(seed=5)
    kept = first.copy()
    narrow.reset(seed=5)
    for _ in range(300):
        ids = wide.random_actions()
        seen, rewards, over, _, info = wide.step(ids)
        alone, reward, ended, _, own = narrow.step(ids[:1])
        assert not info["refused"].any()
        assert np.array_equal(seen[:1], alone)
        assert np.array_equal(info["action_mask"][:1], own["action_mask"])
        assert (rewards[0], over[0]) == (reward[0], ended[0])
    assert seen in wide.observation_space
    assert np.array_equal(first, kept)


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_vector_shows_what_the_game_shows(mission):
    # Before any die has been thrown, all games of a mission are alike.
    env, game = rl.vector_env(mission, 2, quick_setup=False), bb.Game(mission, dice="supplied")
    seen, info = env.reset(seed=0)
    while game.to_act != "dice":
        assert env.sides[info["side"][1]] == game.to_act
        assert seen[1].tobytes() == game.observe(game.to_act).tobytes()
        assert np.flatnonzero(info["action_mask"][1]).tolist() == sorted(game.legal_ids())
        chosen = env.random_actions()[0]
        game.apply_id(chosen)
        seen, _, _, _, info = env.step([chosen, chosen])
    assert info["action_mask"].shape == (2, game.id_count)


@pytest.mark.parametrize("side", [None, "berets", "legion"])
def test_a_vector_rewards_the_side_shown_and_then_starts_afresh(side):
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        rl.vector_env("descent", 3, side, rules=BRIEF, copy=False)
    )
    env.reset(seed=0)
    ended = np.zeros(3, bool)
    while env.episode_count < 9:
        _, rewards, over, _, info = env.step(env.unwrapped.random_actions())
        assert rewards.tolist() == np.where(over, 2 * info["side"].astype(int) - 1, 0).tolist()
        assert not (ended & over).any()
        assert info["action_mask"].any(axis=1).all()
        assert side is None or {env.unwrapped.sides[i] for i in info["side"]} == {side}
        ended = over


def test_a_vector_is_as_patient_as_one_environment():
    env = rl.vector_env("descent", 2, "berets", patience=1)
    before, _ = env.reset(seed=0)
    seen, _, over, _, info = env.step([-1, env.random_actions()[1]])
    assert (info["refused"].tolist(), over.any()) == ([True, False], False)
    assert np.array_equal(seen[0], before[0])
    _, rewards, over, _, _ = env.step([-1, -1])
    assert (rewards.tolist(), over.tolist()) == ([-1, 0], [True, False])


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: rl.gym_env("descent", side="beret"),
        lambda: rl.gym_env("descent", opponent="sarah"),
        lambda: rl.gym_env("descent", opponent=3),
        lambda: rl.gym_env("descent", patience=-1),
        lambda: rl.gym_env("descent").step(0),
        lambda: rl.aec_env("descent", render_mode="video"),
        lambda: rl.aec_env("descent").reset(options={"game": "descent"}),
        lambda: rl.vector_env("descent", 0),
        lambda: rl.vector_env("descent", 10**9),
        lambda: rl.vector_env("descent", 2, opponent=print),
        lambda: rl.vector_env("descent", 2).step([0]),
        lambda: rl.vector_env("descent", 2).step([0.5, 1]),
    ],
)
def test_mistakes_are_named(mistake):
    with pytest.raises(bb.ArgumentError):
        mistake()


def test_the_package_imports_without_the_extras_and_says_what_to_install():
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel"]))
from bloodberets import rl
for make in (rl.aec_env, rl.gym_env, lambda name: rl.vector_env(name, 2), rl.register_openspiel):
    try:
        make("descent")
    except ImportError as error:
        print(str(error).split()[-1])
"""
    ran = subprocess.run([sys.executable, "-c", script], text=True, capture_output=True, check=True)
    assert ran.stdout.split() == ["'bloodberets[rl]'"] * 3 + ["'bloodberets[openspiel]'"]


def test_the_example_trains_a_policy_that_beats_random():
    example = Path(__file__).parents[2] / "examples" / "train_policy.py"
    ran = subprocess.run([sys.executable, example], text=True, capture_output=True, check=True)
    random, trained = re.findall(r"95%: ([\d.]+)% to ([\d.]+)%", ran.stdout)
    assert float(trained[0]) > max(float(random[1]), 50)
