"""What ten times the input costs, up to the limits. Each time is the least of three."""

import os
import tempfile
import time
from functools import partial

import bloodberets as bb


def seconds(work):
    def once():
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(once() for _ in range(3))


def copies(count, system="blood_berets", **bases):
    changes = {
        section: {f"copy{n}": {"base": base} for n in range(count)}
        for section, base in bases.items()
    }
    return partial(bb.Rules(system).tweak, changes)


def reading(extension, count):
    path = f"{count}.{extension}"
    copies(count, profiles="trooper", weapons="smg", tiles="quarters")().save(path)
    return partial(bb.Rules.load, path)


def writing(extension, count):
    return partial(reading(extension, count)().save, f"copy.{extension}")


def long_game(turns):
    """Twenty figures that wander, with a wall between the sides."""
    figures = [
        {"id": f"{side}{n}", "at": [x, n], "profile": "trooper"}
        for side, x in (("b", 0), ("l", 20))
        for n in range(1, 11)
    ]
    rows = ["." * 11 + "##" + "." * 11] * 12
    game = bb.Game.from_position({"map": rows, "figures": figures, "turn_limit": turns})
    game.play("random")
    return game


def events(game):
    return lambda: game.copy().events("referee")


def polling(game):
    """Asks for the new events after each action, as a remote client would."""
    actions = game.history()

    def work():
        replay, heard = game.rewind(0), 0
        for action in actions:
            replay.apply(action)
            heard += len(replay.events("berets", since=heard))

    return work


# Each makes the work for a size, and gives the larger of the two sizes.
WORK = {
    "missions, added to the rules": (lambda n: copies(n, missions="lightning"), 900),
    "Alkemy missions, added": (lambda n: copies(n, "alkemy", missions="sous_controle"), 900),
    **{
        f"profiles, weapons and tiles, {verb} {extension}": (partial(work, extension), 900)
        for verb, work in (("read from", reading), ("written to", writing))
        for extension in ("toml", "json", "csv", "xlsx")
    },
    "turns, played": (lambda n: partial(long_game, n), 900),
    "turns, saved": (lambda n: long_game(n).save, 900),
    "turns, loaded": (lambda n: partial(bb.Game.load, long_game(n).save()), 900),
    "turns, with all their events asked for at the end": (lambda n: events(long_game(n)), 900),
    "turns, with events asked for after each action": (lambda n: polling(long_game(n)), 900),
    "games": (lambda n: partial(bb.simulate, "descent", n, threads=1, progress=False), 2000),
}

if __name__ == "__main__":
    print("| input | sizes | ms | ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, (make, size) in WORK.items():
            small, large = (1000 * seconds(make(n)) for n in (size // 10, size))
            times = f"{small:.1f}, {large:.0f}"
            print(f"| {name} | {size // 10}, {size} | {times} | {large / small:.1f} |", flush=True)
