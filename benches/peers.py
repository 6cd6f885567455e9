"""The peers: OpenSpiel's dark_chess for play, and icepool for odds.

Each function does one piece of work, and returns how many units that was.
"""

import itertools
import random

import icepool
import pyspiel

DARK_CHESS = pyspiel.load_game("dark_chess")
_seeds = itertools.count()
_choose = random.Random(0).choice
_bots = [pyspiel.make_uniform_random_bot(player, player + 1) for player in (0, 1)]


def native_game():
    state = DARK_CHESS.new_initial_state()
    pyspiel.evaluate_bots(state, _bots, next(_seeds))
    return state.move_number()


def python_game(moves=float("inf")):
    state, decisions = DARK_CHESS.new_initial_state(), 0
    while not state.is_terminal() and decisions < moves:
        state.apply_action(_choose(state.legal_actions()))
        decisions += 1
    return state


_midgame = python_game(20)


def python_loop():
    return python_game().move_number()


def copies():
    for _ in range(1000):
        _midgame.clone()
    return 1000


def kill_chance(need=6, save=7, critical=4):
    """One shot. A 1 always hits and adds damage, and a 20 always misses."""
    d20 = icepool.d20

    def wound(face):
        if face == 20 or (face > need and face != 1):
            return False
        return d20 > max(1, save - critical * (face == 1))

    return d20.map(wound).probability(True)
