import pickle
import random

import pytest
from learning import MODES, SAMPLES, mode_name

import bloodberets as bb
from bloodberets import rl

pyspiel = pytest.importorskip("pyspiel")

SYSTEMS = ["blood_berets", "alkemy"]
MISSIONS = [mission for system in SYSTEMS for mission in bb.Rules(system).missions]


def load(mission, turn_limit, **params):
    rules = SAMPLES.get(mission) or bb.Game(mission).rules
    rules = rules.tweak({f"missions.{mission}.turn_limit": turn_limit})
    rl.register_openspiel("bloodberets_brief", rules=rules)
    return pyspiel.load_game("bloodberets_brief", {"mission": mission, **params})


@pytest.mark.parametrize("mission", MISSIONS)
def test_openspiel_accepts_the_game(mission):
    pyspiel.random_sim_test(load(mission, 1), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("mode", MODES, ids=mode_name)
@pytest.mark.parametrize("mission", SAMPLES)
def test_openspiel_accepts_every_mode(mission, mode):
    game = load(mission, 1, quick_setup=True, **mode)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    env = rl.aec_env(mission, rules=SAMPLES[mission], **mode)
    side = env.possible_agents[0]
    assert (
        tuple(game.observation_tensor_shape()) == env.observation_space(side)["observation"].shape
    )
    assert game.num_distinct_actions() == env.action_space(side).n


def test_chance_draws_a_quick_setup_unless_a_seed_fixes_it():
    def charts(**params):
        game, rng = load("descent", 3, quick_setup=True, **params), random.Random(0)
        for _ in range(5):
            state = game.new_initial_state()
            while state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            yield str(state.game.view("legion")["chart"]["tiles"])

    assert len(set(charts())) == 5
    seeded = bb.Game("descent", 3, quick_setup=True)
    assert set(charts(seed=3)) == {str(seeded.view("legion")["chart"]["tiles"])}


@pytest.mark.parametrize("actions", ["steps", "moves"])
@pytest.mark.parametrize(("mission", "player"), [("descent", 1), ("swamp", 1), ("kourat_qadam", 0)])
def test_a_resampled_state_has_a_history_that_leads_to_it(mission, player, actions):
    game = load(mission, 8, quick_setup=True, actions=actions)
    state, rng, changed = game.new_initial_state(), random.Random(3), set()
    script = bb.Agent("scripted")
    for step in range(400):
        if state.is_terminal():
            break
        is_card = state.game.view("spectator")["phase"] == "card"
        if step % 100 == 2 or (is_card and len(changed) < 2):
            twin, replayed = (
                state.resample_from_infostate(player, rng.random),
                game.new_initial_state(),
            )
            for action in twin.history():
                replayed.apply_action(action)
            assert len(twin.history()) == len(state.history())
            assert replayed.game.checksum == twin.game.checksum
            for anyone in (0, 1):
                told = [it.information_state_string(anyone) for it in (twin, replayed)]
                assert told[0] == told[1]
            changed.add(twin.game.checksum != state.game.checksum)
        legal = state.legal_actions()
        if mission == "kourat_qadam" and not state.is_chance_node():
            # Those who close in come to play cards.
            kind = script.choose(state.game)["type"]
            legal = [it for it in legal if f'"{kind}"' in state.action_to_string(it)] or legal
        state.apply_action(rng.choice(legal))
    assert (True in changed) == (mission == "kourat_qadam")


def test_the_berets_resampled_history_is_their_own_decisions_and_the_dice():
    state, rng = load("descent", 3).new_initial_state(), random.Random(4)
    for _ in range(150):
        state.apply_action(rng.choice(state.legal_actions()))
    known = [(it.player, it.action) for it in state.full_history() if it.player != 1]
    twin = state.resample_from_infostate(0, rng.random)
    assert [(it.player, it.action) for it in twin.clone().full_history()] == known
    assert 20 < len(known) < 150


def test_a_whole_game_is_the_engines_own():
    rl.register_openspiel()
    state = pyspiel.load_game("bloodberets").new_initial_state()
    game, rng = bb.Game("descent", dice="supplied"), random.Random(1)
    while not state.is_terminal():
        action = rng.choice(state.legal_actions())
        if state.is_chance_node():
            assert len(state.chance_outcomes()) == game.pending_roll["sides"]
            game.apply({"type": "roll", "face": action + 1})
        else:
            assert game.sides[state.current_player()] == game.to_act
            game.apply_id(action)
        state.apply_action(action)
    assert state.game.checksum == game.checksum
    assert state.returns()[game.sides.index(game.outcome.winner)] == 1


@pytest.mark.parametrize("mission", MISSIONS)
def test_twins_have_the_same_information_state(mission):
    state, rng = load(mission, 3, quick_setup=True).new_initial_state(), random.Random(2)
    for _ in range(150):
        if (player := state.current_player()) >= 0:
            twin = state.resample_from_infostate(player, rng.random)
            assert twin.information_state_string(player) == state.information_state_string(player)
            assert twin.observation_tensor(player) == state.observation_tensor(player)
            assert twin.legal_actions() == state.legal_actions()
        elif state.is_terminal():
            break
        state.apply_action(rng.choice(state.legal_actions()))


def test_the_berets_learn_nothing_from_how_the_legion_lays_the_tiles():
    game = load("descent", 3)
    states = [game.new_initial_state(), game.new_initial_state()]
    for state, pick in zip(states, (0, -1), strict=True):
        for _ in range(9):
            state.apply_action(state.legal_actions()[pick])
    told = [[state.information_state_string(player) for state in states] for player in (0, 1)]
    assert told[0][0] == told[0][1]
    assert told[1][0] != told[1][1]


def test_a_game_pickles_and_no_other_is_replaced():
    pickled = pickle.dumps(load("ambush", 2))
    load("ambush", 7)
    games = pickle.loads(pickled), pyspiel.load_game("bloodberets_brief", {"mission": "ambush"})
    limits = [it.new_initial_state().game.rules["missions.ambush.turn_limit"] for it in games]
    assert limits == [2, 7]
    with pytest.raises(bb.ArgumentError):
        rl.register_openspiel("chess")


def test_a_resampled_state_waits_where_the_true_one_does():
    rng, game = random.Random(1), load("descent", 4, quick_setup=True, actions="moves")
    for _ in range(3):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.current_player() == 1:
                twin = state.resample_from_infostate(0, rng.random)
                assert twin.game.observe("berets") == state.game.observe("berets")
            state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.parametrize("digit", [-3, 255])
def test_a_digit_of_the_setup_that_is_no_outcome_is_refused(digit):
    state = load("descent", 1, quick_setup=True).new_initial_state()
    with pytest.raises(bb.IllegalAction):
        state.apply_action(digit)
    assert state.history() == []
