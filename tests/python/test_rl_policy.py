"""A policy as a player."""

from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from learning import DRILLS, MODES, RICH, last_legal, mode_name

import bloodberets as bb
from bloodberets import rl

pytest.importorskip("gymnasium")

GRENADES = DRILLS.tweak(
    {
        "abilities.grenade": {"on": "use", "targets": "enemy", "range": 6, "do": "hit(target, 12)"},
        "profiles.sergeant.abilities": ["grenade"],
        "profiles.legionnaire.abilities": ["grenade"],
        "missions.drill_duel.legion": ["necromutant", "legionnaire"],
    }
)


class Recorder:
    def __init__(self):
        self.shown = []

    def __call__(self, seen, mask):
        self.shown.append((seen, mask))
        legal = np.flatnonzero(mask)
        return legal[[len(self.shown) * 7 % len(legal)]]


@pytest.mark.parametrize("mode", MODES, ids=mode_name)
@pytest.mark.parametrize("mission", ["drill_raid", "ambush", "kourat_qadam"])
def test_a_policy_is_shown_what_its_environment_shows(mission, mode):
    rules = DRILLS if mission == "drill_raid" else bb.Game(mission).rules
    rules = rules.tweak({f"missions.{mission}.turn_limit": 1})
    side, other = rules.sides
    in_env, in_play = Recorder(), Recorder()
    env = rl.gym_env(mission, side, bb.Agent("random", 5), rules=rules, **mode)
    seen, over = env.reset(seed=3)[0], False
    while not over:
        seen, _, over, _, _ = env.step(in_env(seen, env.action_masks()))
    game = bb.Game(mission, 3, rules=rules, quick_setup=True)
    game.play({side: rl.Policy(in_play, **mode), other: bb.Agent("random", 5)})
    np.testing.assert_equal(in_play.shown, in_env.shown)
    assert game.checksum == env.game.checksum


def test_the_script_sets_up_unless_the_policy_was_trained_to():
    def first_is_of_setup(**options):
        recorder = Recorder()
        policy = rl.Policy(recorder, observation=["phase_setup"], **options)
        bb.simulate("drill_duel", 1, rules=DRILLS, agents={"berets": policy})
        return recorder.shown[0][0].all()

    assert (first_is_of_setup(), first_is_of_setup(quick_setup=False)) == (False, True)


def test_a_policy_that_heads_for_the_goal_wins_in_every_study():
    env = rl.gym_env("drill_march", rules=DRILLS, **RICH)
    goal = env.planes.index("own_goal")

    def marcher(seen, mask):
        cells = np.argwhere(mask[-96:].reshape(8, 12))
        if not len(cells):
            return mask.argmax()
        y, x = cells[np.abs(cells - np.argwhere(seen[goal])[0]).sum(axis=1).argmin()]
        return len(mask) - 96 + y * 12 + x

    games = {"games": 30, "agents": {"berets": rl.Policy(marcher, like=env), "legion": "random"}}
    report = bb.simulate("drill_march", rules=DRILLS, **games)
    assert report.agents["berets"] == "marcher"
    assert report.win_rate("berets") > 0.8
    assert report.replay(0).outcome is not None
    # The goal is 11 cells off or more, and a move of 1 covers 6 in the two turns.
    slow = DRILLS.tweak({"profiles.trooper.move": 1})
    assert bb.compare("drill_march", DRILLS, slow, **games).after.win_rate("berets") == 0
    pytest.importorskip("optuna")
    vary = {"profiles.trooper.move": [1, 3]}
    tuning = bb.tune("drill_march", 0.9, vary=vary, rules=DRILLS, trials=4, **games)
    assert tuning.rules["profiles.trooper.move"] == 3


def test_under_other_rules_a_policy_gets_the_planes_and_ids_that_it_knows():
    env = rl.gym_env("drill_duel", rules=DRILLS, **RICH)
    assert rl.gym_env("drill_duel", rules=GRENADES, **RICH).action_space.n > env.action_space.n
    shown = []
    for rules in (DRILLS, GRENADES):
        recorder = Recorder()
        agents = {"berets": rl.Policy(recorder, like=env), "legion": "scripted"}
        game = bb.simulate("drill_duel", 5, rules=rules, agents=agents).replay(0)
        shown += [(seen.shape, mask.shape) for seen, mask in recorder.shown]
        assert any(action["type"] == "step" for action in game.history())
    assert set(shown) == {(env.observation_space.shape, (env.action_space.n,))}

    def reached(rules):
        """Where it goes, when it takes the cell [1, 4] by the id that it knows."""
        game = bb.Game("drill_duel", 0, rules=rules, quick_setup=True)
        wanted, picks = env.action_space.n - 96 + 4 * 12 + 1, []

        def once(_seen, mask):
            picks.append(wanted if mask[wanted] and wanted not in picks else mask.argmax())
            return picks[-1]

        game.play({"berets": rl.Policy(once, like=env), "legion": lambda _, legal: legal[-1]})
        return [it["to"] for it in game.history() if it["type"] == "step"][-1]

    assert reached(GRENADES) == reached(DRILLS) == [1, 4]


def test_a_policy_plays_in_other_processes_and_in_a_widget():
    policy = rl.Policy(last_legal, **RICH)
    games = {"games": 6, "rules": DRILLS, "agents": {"legion": policy}}
    with ProcessPoolExecutor(1) as executor:
        assert bb.simulate("drill_duel", executor=executor, **games).turns == (
            bb.simulate("drill_duel", **games).turns
        )
    pytest.importorskip("anywidget")
    recorder = Recorder()
    widget = bb.play(bb.Game("descent"), opponent=rl.Policy(recorder, quick_setup=False))
    assert recorder.shown
    assert widget.game.to_act == "berets"


def test_a_policy_is_the_opponent_of_a_vector_as_of_one_environment():
    options = {"opponent": rl.Policy(last_legal, **RICH), "rules": DRILLS, "actions": "moves"}
    vector = rl.vector_env("drill_firefight", 2, threads=2, **options)
    env = rl.gym_env("drill_firefight", **options)
    vector.reset(seed=[0, 8])
    env.reset(seed=8)
    over = False
    while not over:
        ids = vector.random_actions()
        seen, _, over, _, _ = env.step(ids[1])
        assert np.array_equal(vector.step(ids)[0][1], seen)


def test_what_a_policy_raises_comes_out_and_its_vector_asks_for_a_reset():
    def broken(_seen, _mask):
        raise KeyError("no weights")

    env = rl.vector_env("drill_duel", 2, opponent=rl.Policy(broken), rules=DRILLS)
    with pytest.raises(KeyError, match="no weights"):
        [env.step(env.random_actions()) for _ in range(200)]
    with pytest.raises(bb.ArgumentError, match="reset"):
        env.step([0, 0])


def test_mistakes_are_named():
    def simulate(policy, mission="drill_duel", rules=DRILLS):
        bb.simulate(mission, 1, rules=rules, agents={"berets": policy})

    with pytest.raises(bb.IllegalAction, match="4000 is not a legal id"):
        simulate(rl.Policy(lambda seen, mask: 4000))
    with pytest.raises(bb.ArgumentError, match="one whole number"):
        simulate(rl.Policy(lambda seen, mask: (np.array(1), None)))
    with pytest.raises(bb.ArgumentError, match="boards of its own size"):
        simulate(rl.Policy(last_legal, like=rl.gym_env("descent", **RICH)))
    with pytest.raises(bb.ArgumentError, match="train it on planes"):
        simulate(rl.Policy(last_legal, like=rl.gym_env("drill_duel", rules=DRILLS)), rules=GRENADES)
    for options in [{"like": "descent"}, {"like": rl.gym_env("descent"), "actions": "moves"}]:
        with pytest.raises(bb.ArgumentError, match="like"):
            rl.Policy(last_legal, **options)
    with pytest.raises(bb.ArgumentError):
        rl.Policy("scripted")


def test_a_checkpoint_tells_two_policies_apart(tmp_path):
    def simulate(choose):
        agents = {"berets": rl.Policy(choose)}
        bb.simulate("drill_march", 4, rules=DRILLS, agents=agents, checkpoint=tmp_path / "run.bb")

    simulate(lambda seen, mask: mask.argmax())
    simulate(lambda seen, mask: mask.argmax())
    with pytest.raises(bb.Error, match="other arguments"):
        simulate(lambda seen, mask: np.flatnonzero(mask)[-1])


def test_a_policy_lays_out_the_second_level_as_it_does_in_its_environment():
    game = bb.Game("lightning", 0, quick_setup=True)
    agents = {"berets": bb.Agent("scripted", 0), "legion": bb.Agent("random", 0)}
    while game.view("spectator")["phase"] != "setup":
        game.apply(agents[game.to_act].choose(game))
    recorder = Recorder()
    game.play({game.to_act: rl.Policy(recorder, observation=["phase_setup"])})
    assert recorder.shown[0][0].all()


def test_a_wrapper_that_changes_observations_is_not_dropped_in_silence():
    wrappers = pytest.importorskip("gymnasium.wrappers")
    env = rl.gym_env("drill_duel", rules=DRILLS)
    rl.Policy(last_legal, like=wrappers.RecordEpisodeStatistics(env))
    with pytest.raises(bb.ArgumentError, match="unwrapped"):
        rl.Policy(last_legal, like=wrappers.FrameStackObservation(env, 3))
