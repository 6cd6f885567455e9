"""Times `bb.odds` against icepool on the same sum. Both must give the same fraction."""

from fractions import Fraction
from timeit import repeat

import icepool

import bloodberets as bb

RULES = bb.Rules().tweak(
    {
        "profiles.trooper.shooting": 7,
        "profiles.legionnaire": {"armour": 10, "wounds": 1},
        "weapons.invader.damage": 13,
    }
)


def ours():
    return bb.odds("trooper", "legionnaire", weapon="invader", cover="veiled", rules=RULES).kill


def theirs():
    def wounds(attack, armour):
        damage = 13 + 4 * (attack == 1)
        return int(attack <= 6 and armour > 10 + 10 - damage)

    return icepool.map(wounds, icepool.d20, icepool.d20).probability(1)


def microseconds(function):
    return min(repeat(function, number=20, repeat=200)) / 20 * 1e6


if __name__ == "__main__":
    assert ours() == theirs() == Fraction(41, 200)
    fast, slow = microseconds(ours), microseconds(theirs)
    print(f"bloodberets {fast:.1f} µs, icepool {slow:.0f} µs: {slow / fast:.0f} times as fast")
