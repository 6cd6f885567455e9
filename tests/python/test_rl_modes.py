"""Planes, whole moves and counters."""

import re
from pathlib import Path

import numpy as np
import pytest
from learning import DRILLS, MODES, RICH, SAMPLES, mode_name, play

import bloodberets as bb
from bloodberets import rl

env_checker = pytest.importorskip("gymnasium.utils.env_checker")
pettingzoo_test = pytest.importorskip("pettingzoo.test")

# A trooper has 3 actions of 3 points, and a Nepharite 3 wounds.
CORRIDOR = {
    "map": ["..t.........", "###########."],
    "figures": [
        {"id": "b1", "at": [0, 0], "facing": "e", "profile": "trooper"},
        {"id": "l1", "at": [11, 0], "facing": "sw", "profile": "nepharite", "wounds": 1},
    ],
    "active": "b1",
}


def spots(env, seen, name):
    return [[int(x), int(y)] for y, x in np.argwhere(seen[env.planes.index(name)])]


@pytest.mark.parametrize("mode", MODES, ids=mode_name)
@pytest.mark.parametrize("mission", SAMPLES)
def test_gymnasium_and_pettingzoo_accept_every_mode(mission, mode, recwarn):
    rules = SAMPLES[mission]
    for side in rules.sides:
        env = rl.gym_env(mission, side, "random", rules=rules, **mode)
        env_checker.check_env(env, skip_render_check=True)
    assert not recwarn
    pettingzoo_test.api_test(rl.aec_env(mission, rules=rules, **mode), num_cycles=30)
    pettingzoo_test.seed_test(lambda: rl.aec_env(mission, rules=rules, **mode), num_cycles=15)


def test_planes_show_a_position():
    env = rl.gym_env(CORRIDOR, "berets", **RICH)
    seen, _ = env.reset(seed=0)
    assert (seen.dtype, seen.shape) == (np.float32, (len(env.planes), 8, 12))
    expected = {
        "own": [[0, 0]],
        "enemy": [[11, 0]],
        "active": [[0, 0]],
        "thicket": [[2, 0]],
        "wall": [[x, 1] for x in range(11)],
        "profile:nepharite": [[11, 0]],
        "weapon:invader": [[0, 0]],
        "ability:commander": [[11, 0]],
        "facing_e": [[0, 0]],
        "facing_s": [[11, 0]],
        "facing_w": [[11, 0]],
    }
    assert {name: spots(env, seen, name) for name in expected} == expected
    # A count n is n / (n + usual), and 2 is usual for wounds and for actions.
    assert seen[env.planes.index("wounds"), 0, 11] == pytest.approx(1 / 3)
    assert seen[env.planes.index("max_wounds"), 0, 11] == pytest.approx(3 / 5)
    assert seen[env.planes.index("actions_left")] == pytest.approx(np.full((8, 12), 3 / 5))


def test_only_the_legions_planes_hold_its_chart():
    env = rl.aec_env("ambush", observation="planes")
    env.reset(seed=3)
    chart = env.game.view("legion")["chart"]
    berets, legion = (env.observe(side)["observation"] for side in env.game.sides)

    def jungle(rows):
        return [[x, y] for y, row in enumerate(rows) for x, it in enumerate(row) if it == "J"]

    assert spots(env, legion, "jungle") == jungle(chart["map"])
    assert spots(env, berets, "jungle") == jungle(env.game.view("berets")["map"])
    assert len(jungle(chart["map"])) > len(spots(env, berets, "jungle"))
    decoys = [marker["at"] for marker in chart["markers"] if marker["profile"] == "decoy"]
    assert len(decoys) == 4
    assert all(at in spots(env, legion, "hidden_decoys") for at in decoys)
    for name in ("hidden_decoys", "hidden_fighters", "hidden_mine", "piece", "units_room"):
        assert (bool(spots(env, berets, name)), bool(spots(env, legion, name))) == (False, True)


def test_each_model_of_alkemy_has_a_cell_of_its_own():
    env = rl.aec_env("kourat_qadam", observation="planes")
    env.reset(seed=1)
    seen = env.observe("north")["observation"]
    figures = env.game.view("north")["figures"]
    for name, side in [("own", "north"), ("enemy", "south")]:
        centres = np.array([it["at"] for it in figures if it["side"] == side])
        cells = np.array(spots(env, seen, name)) + 0.5
        assert len(cells) == len(centres) == 7
        assert np.abs(centres[:, None] - cells).max(axis=2).min(axis=1).max() <= 1.5


@pytest.mark.parametrize("mission", SAMPLES)
def test_twins_get_the_same_planes_and_counters(mission):
    rules = SAMPLES[mission]
    for side in rules.sides:
        source, env = (rl.gym_env(mission, side, rules=rules, **RICH) for _ in range(2))
        info = source.reset(seed=1)[1]
        for seed in range(8):
            twins = [source.game, source.game.sample(side, seed)]
            np.testing.assert_equal(*(env.reset(options={"game": twin}) for twin in twins))
            play(source, info, 7, seed)
            info = {"action_mask": source.action_masks()}


def test_planes_can_be_picked_by_name():
    whole = rl.gym_env("descent", observation="planes")
    names = ["enemy", "profile:unheard_of", "own", "wall"]
    few = rl.gym_env("descent", observation=names)
    seen, picked = whole.reset(seed=2)[0], few.reset(seed=2)[0]
    assert few.planes == tuple(names)
    assert not picked[1].any()
    for place in (0, 2, 3):
        assert np.array_equal(picked[place], seen[whole.planes.index(names[place])])
    with pytest.raises(bb.ArgumentError, match="enemy"):
        rl.gym_env("descent", observation=["own", "ennemy"])


@pytest.mark.parametrize("mission", SAMPLES)
def test_the_manual_names_every_plane(mission):
    manual = (Path(__file__).parents[2] / "docs/planes.md").read_text("utf-8")
    named = re.findall(r"`([\w:*]+)`", manual)
    patterns = [re.sub(r"\*|(?<=:)ID", ".+", name) for name in named]
    planes = rl.gym_env(mission, rules=SAMPLES[mission], observation="planes").planes
    assert [it for it in planes if not any(re.fullmatch(p, it) for p in patterns)] == []


def test_a_move_is_one_id_for_each_cell_in_reach():
    env = rl.gym_env(CORRIDOR, "berets", actions="moves")
    env.reset(seed=0)
    first = env.game.id_count
    assert env.action_space.n == first + 8 * 12
    actions = {id: env.action_of(id) for id in np.flatnonzero(env.action_masks())}
    # Nine points, of which the thicket takes two.
    moves = {id: it["to"] for id, it in actions.items() if it["type"] in ("move", "step")}
    assert moves == {first + x: [x, 0] for x in range(1, 9)}
    env.step(first + 5)
    assert env.game.view("berets")["figures"][0]["at"] == [5, 0]
    assert env.game.view("berets")["active"]["actions"] == 1
    with pytest.raises(bb.IllegalAction):
        env.action_of(first + 11)


@pytest.mark.parametrize("mission", SAMPLES)
def test_no_decision_is_forced_and_each_id_is_its_action(mission):
    env = rl.aec_env(mission, rules=SAMPLES[mission], actions="moves", quick_setup=False)
    env.reset(seed=4)
    rng = np.random.default_rng(4)
    for _ in range(250):
        if env.game.outcome:
            break
        legal = np.flatnonzero(env.observe(env.agent_selection)["action_mask"])
        assert len(legal) > 1
        chosen, game = rng.choice(legal), env.game.copy()
        game.apply(env.action_of(chosen))
        while len(only := game.legal_actions()) == 1 and only[0]["type"] != "step":
            game.apply(only[0])
        env.step(chosen)
        assert env.game.checksum == game.checksum or only[0]["type"] == "step"


def test_counters_count_the_dead_the_wounds_and_the_goals():
    goals = [{"side": "berets", "kill": "l1"}]
    env = rl.aec_env({**CORRIDOR, "goals": goals})
    game = bb.Game({**CORRIDOR, "goals": goals}, dice="supplied")
    env.reset(options={"game": game})
    # Two of three wounds for the goal, and none of one fighter for a wipe-out.
    berets = {"kills": 0, "losses": 0, "wounds": 2, "progress": pytest.approx((2 / 3 + 0) / 2)}
    assert env.infos["berets"]["counters"] == berets

    env = rl.gym_env(CORRIDOR, "berets", "random")
    for seed in range(40):
        env.reset(seed=seed)
        ids = np.flatnonzero(env.action_masks())
        shot = next(id for id in ids if env.action_of(id)["type"] == "attack")
        _, reward, over, _, info = env.step(shot)
        if over:
            break
    assert (reward, info["counters"]) == (1, {"kills": 1, "losses": 0, "wounds": 3, "progress": 1})


@pytest.mark.parametrize("system", ["blood_berets", "alkemy"])
def test_the_drills_share_their_ids_and_reward_skill(system):
    rules = rl.curriculum(system)
    drills = [it for it in rules.missions if it not in bb.Rules(system).missions]
    envs = [rl.gym_env(it, rules=rules, **RICH) for it in drills]
    assert len({(env.action_space.n, env.observation_space.shape[1:]) for env in envs}) == 1
    for drill in drills:
        rates = [
            bb.simulate(
                drill, 100, rules=rules, agents={rules.sides[0]: it, rules.sides[1]: "random"}
            ).win_rate()
            for it in ("random", "scripted")
        ]
        assert rates[0] < 0.6 < 0.9 < rates[1], drill


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: rl.gym_env("descent", observation="plane"),
        lambda: rl.gym_env("descent", observation=3),
        lambda: rl.gym_env("descent", observation=[]),
        lambda: rl.gym_env("descent", observation=["own", "own"]),
        lambda: rl.aec_env("descent", actions="move"),
        lambda: rl.vector_env("descent", 60_000, observation="planes"),
        lambda: rl.gym_env("drill_duel", rules=DRILLS, **RICH).reset(
            options={"game": bb.Game("descent")}
        ),
    ],
)
def test_mistakes_are_named(mistake):
    with pytest.raises(bb.ArgumentError):
        mistake()
