import pickle
import random

import pytest

import bloodberets as bb
from bloodberets import rl

pyspiel = pytest.importorskip("pyspiel")

SYSTEMS = ["blood_berets", "alkemy"]
MISSIONS = [mission for system in SYSTEMS for mission in bb.Rules(system).missions]


def load(mission, turn_limit, **params):
    rules = bb.Game(mission).rules
    rules = rules.tweak({f"missions.{mission}.turn_limit": turn_limit})
    rl.register_openspiel("bloodberets_brief", rules=rules)
    return pyspiel.load_game("bloodberets_brief", {"mission": mission, **params})


@pytest.mark.parametrize("mission", MISSIONS)
def test_openspiel_accepts_the_game(mission):
    pyspiel.random_sim_test(load(mission, 1), num_sims=1, serialize=True, verbose=False)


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
    game = pickle.loads(pickle.dumps(load("ambush", 2)))
    assert game.new_initial_state().game.rules["missions.ambush.turn_limit"] == 2
    with pytest.raises(bb.ArgumentError):
        rl.register_openspiel("chess")
