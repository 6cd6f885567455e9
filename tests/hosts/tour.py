"""A tour of every call, in Python. Each host takes the same tour through its own binding.

A host reads its inputs from a file, and prints its answers. Both are lines of a label, a tab and
JSON. A label starts with the name of the function or of the query.
"""

import json
from fractions import Fraction

import bloodberets as bb

# Its quotes, its backslash and its new line must all be escaped on the way in.
CATALOGUE = 'turn-began = Runde "{ $turn }" \\ läuft.\nname-specialist = Spezialist'
LAST_SEED = 2**64 - 1
# A save keeps the order of these keys, and Lua and Godot write them sorted.
POSITION = {
    "figures": [
        {"at": [0, 0], "equipment": ["flamer"], "facing": "s", "id": "b1", "profile": "specialist"},
        {"at": [2, 3], "facing": "s", "id": "b2", "profile": "trooper"},
        {"at": [2, 5], "facing": "n", "id": "l1", "profile": "legionnaire"},
    ],
    "map": ["......"] * 7,
}
QUESTION = {"attacker": "trooper", "defender": "legionnaire", "cover": "veiled"}
ACTIVATE = {"type": "activate", "unit": "b1"}
MOVE = {"type": "move", "to": [2, 1]}
BURN = {"type": "attack", "target": "l1", "weapon": "flamer"}
STAB = {"type": "attack", "target": "l1", "weapon": "knife"}
AIM = {"type": "aim", "target": "l1"}
TURN = {"type": "face", "facing": "se"}


def as_json(odds):
    """Python's odds, as the C library writes them."""

    def fraction(chance: Fraction):
        return f"{chance.numerator}/{chance.denominator}"

    return {
        "need": odds.need,
        "success": fraction(odds.success),
        "kill": fraction(odds.kill),
        "wounds": list(map(fraction, odds.wounds)),
        "rolls": odds.rolls,
        "using": odds.using,
        "victims": {unit: fraction(chance) for unit, chance in odds.victims.items()},
        "cells": odds.cells,
    }


def refusal_of(error):
    return error and {
        "code": error.code,
        "text": str(error),
        "key": error.key,
        "arguments": error.arguments,
    }


def status_of(game):
    outcome = game.outcome and {"winner": game.outcome.winner, "reason": game.outcome.reason}
    return {
        "system": game.rules.system,
        "mission": game.mission,
        "sides": list(game.sides),
        "to_act": game.to_act,
        "outcome": outcome,
        "pending_roll": game.pending_roll,
    }


def an_alkemy_move():
    """A game of Alkemy, and a move that its active model can make."""
    game, agent = bb.Game("kourat_qadam", seed=7, quick_setup=True), bb.Agent("scripted", 1)
    while (action := agent.choose(game))["type"] != "move":
        game.apply(action)
    return game, action


class Tour:
    """`inputs` is the file for a host, and `answers` what it should print."""

    def __init__(self, folder):
        self.answers = {}
        alkemy, stride = an_alkemy_move()
        inputs = {
            "setup": {"position": POSITION, "seed": 3},
            "question": QUESTION,
            "activate": ACTIVATE,
            "move": MOVE,
            "burn": BURN,
            "stab": STAB,
            "aim": AIM,
            "turn": TURN,
            "alkemy": json.loads(alkemy.save()),
            "stride": stride,
        }
        self.inputs = folder / "inputs.txt"
        lines = (f"{label}\t{json.dumps(value)}\n" for label, value in inputs.items())
        self.inputs.write_text("".join(lines))

        game = self._start()
        self._knowledge(game)
        self._previews(game, alkemy, stride)
        self._hosting(game)
        self._set_up()
        self._agents()

    def check(self, output):
        """A host's output has each answer, and nothing else that has a label."""
        lines = [line.split("\t", 1) for line in output.split("\n") if "\t" in line]
        assert [label for label, _ in lines] == list(self.answers)
        for label, answer in lines:
            assert json.loads(answer) == self.answers[label], label

    def _say(self, label, answer):
        self.answers[label] = answer

    def _attempt(self, label, ask):
        try:
            self._say(label, ask())
        except bb.Error as error:
            self._say(label, {"refused": error.code})

    def _preview(self, label, after, ask):
        """Each option changes the answer, which shows that a binding has passed it on."""
        self._attempt(label, ask)
        self._attempt(f"{label} after", lambda: ask(after=after))
        self._attempt(f"{label} for nobody", lambda: ask(viewer="nobody"))
        plain, later, unknown = list(self.answers.values())[-3:]
        assert plain != later != unknown != plain, label

    def _start(self):
        rules = bb.Rules().tweak({"profiles.trooper": {"shooting": 9, "name": "Béret"}})
        self._say("version", bb.__version__)
        self._say("rules_get", rules["profiles.trooper.name"])
        odds = bb.odds(QUESTION["attacker"], QUESTION["defender"], cover="veiled", rules=rules)
        self._say("rules_odds", as_json(odds))
        game = bb.Game.from_position(POSITION, seed=3, rules=rules)
        self._say("apply", game.apply(ACTIVATE))
        self._say("rules", {"format": 1, "system": "blood_berets", **game.rules.to_dict()})
        return game

    def _knowledge(self, game):
        german = bb.Language("de", CATALOGUE)
        self._say("to_act", game.sides.index(game.to_act))
        self._say("legal_actions", game.legal_actions())
        self._say("legal_ids", game.legal_ids())
        self._say("status", status_of(game))
        self._attempt("status in no language", lambda: game.names(language="xx"))
        self._say("view", game.view("legion"))
        self._say("view in French", game.view("legion", language="fr"))
        self._say("board", game.board("berets"))
        self._say("observe", list(game.observe("berets")))
        self._say("events", game.events("berets", since=1))
        self._say("events in French", game.events("berets", since=1, language="fr"))
        self._say("events in German", game.events("berets", language=german))
        self._say("names", game.names())
        self._say("names in German", game.names(language=german))
        self._say("query", game.can_undo)

    def _previews(self, game, alkemy, stride):
        preview, french = self._preview, {"language": "fr"}
        preview("reachable", MOVE, game.reachable)
        preview("visible", MOVE, lambda **how: game.visible("b1", **how))
        preview("sight", MOVE, lambda **how: game.sight("b1", "l1", **how))
        preview("odds", MOVE, lambda **how: as_json(game.odds(BURN, **how, **french)))
        preview("check", MOVE, lambda **how: refusal_of(game.check(AIM, **how, **french)))
        preview("describe", MOVE, lambda **how: game.describe(TURN, **how, **french))
        preview("reach_area", stride, alkemy.reach_area)
        self._say("check of a stab", refusal_of(game.check(STAB, **french)))
        self._say("sight of a cell", game.sight("b2", [2, 6]))
        self._say("sight of a point", alkemy.sight("s1", [17.5, 20.25]))

    def _hosting(self, game):
        game.apply(MOVE)
        news = game.updates("legion", None)
        self._say("updates", news)
        self._say("history", game.history())
        self._say("can_undo", game.can_undo)
        game.undo()
        self._say("updates after undo", game.updates("legion", news["cursor"], language="fr"))
        game.apply_id(game.legal_ids()[0])
        self._say("checksum", game.checksum)
        self._say("rewind", game.rewind(1).checksum)
        self._say("save", game.save())
        self._say("load", bb.Game.load(game.save()).checksum)
        self._say("save_for", game.save(viewer="legion"))
        self._say("sample", game.sample("berets", LAST_SEED).save())
        copy = game.copy()
        game.resign("berets")
        self._say("copy", copy.checksum)
        self._say("resign", status_of(game))
        self._say("can_undo at the end", game.can_undo)

    def _set_up(self):
        game = bb.Game("descent", seed=LAST_SEED)
        game.quick_setup(game.to_act)
        self._say("quick_setup", game.checksum)
        self._preview("zones", MOVE, lambda **how: game.zones(4, **how))
        self._say("zones for the Legion", game.zones(4, viewer="legion"))

    def _agents(self):
        game = bb.Game.from_position(POSITION, seed=3)
        game.apply(ACTIVATE)
        search, slices = bb.Agent("search", LAST_SEED, budget=24), 1
        while (action := search.think(game, simulations=2)) is None:
            slices += 1
        assert slices > 1
        self._say("think", action)
        self._say("think slices", slices)
        self._say("explain", search.explain())

        game, agent = bb.Game("descent", seed=1), bb.Agent("random", LAST_SEED)
        for _ in range(3):
            game.apply(agent.choose(game))
        self._say("play", game.checksum)
        self._say("agent_save", agent.save())
        self._say("choose", bb.Agent.load(agent.save()).choose(game))
