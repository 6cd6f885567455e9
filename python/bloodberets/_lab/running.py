"""Playing batches of games, here or on an executor. How they are split changes no result."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from .._arguments import Mission, kept, side_of, whole
from .._core import MAX_GAMES, MAX_ROWS, MAX_THREADS, Agent, Game, Rules, Series
from .._errors import ArgumentError
from .._extras import need

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from ..types import Action, View

Player: TypeAlias = "str | Agent | Callable[[View, list[Action]], Mapping[str, Any]]"
Players: TypeAlias = "Player | Mapping[str, Player]"
Progress: TypeAlias = bool | Callable[[int, int], object] | None

# The most games in one piece of work, here and on an executor; and the most pieces under way.
LOCAL_GAMES = 20_000
REMOTE_GAMES = 500
IN_FLIGHT = 1024


class Cluster(Protocol):
    """A Dask client."""

    def get_executor(self, **kwargs: Any) -> Any:
        """A `concurrent.futures` executor that runs on it."""


@dataclass(frozen=True)
class Match:
    """All that decides how game number `n` goes."""

    mission: Mission
    rules: Rules
    seed: int
    players: tuple[Player, ...]

    @classmethod
    def of(cls, mission: Mission, rules: Rules | None, seed: int, agents: Players) -> Match:
        """Checks what a user gave. A side that `agents` leaves out is played by `scripted`."""
        rules = Game(mission, rules=rules).rules
        if isinstance(agents, Mapping):
            by_side = {side_of(rules, side): player for side, player in agents.items()}
            players = tuple(by_side.get(side, "scripted") for side in rules.sides)
        else:
            players = (agents, agents)
        match = cls(kept(mission), rules, whole(seed, "seed", 0, 2**64 - 1), players)
        match.series()
        return match

    @property
    def title(self) -> str:
        """What to call it in a sentence."""
        return self.mission if isinstance(self.mission, str) else "a position"

    def start(self) -> Any:
        """The referee's view of how its games begin."""
        return Game(self.mission, rules=self.rules).view("referee")

    def series(self) -> Series:
        """What plays its games."""
        return Series(self.rules, self.mission, self.seed, self.players)


@dataclass
class Tally:
    """Counts over some games. Only `rows` and `winners` grow with their number."""

    games: int = 0
    decisions: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    # By side, profile, killer and weapon; and by side, x and y.
    deaths: Counter[tuple[str, str, str | None, str]] = field(default_factory=Counter)
    graves: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    rows: list[tuple[Any, ...]] = field(default_factory=list)
    winners: bytearray = field(default_factory=bytearray, compare=False)

    def add(self, start: int, counts: Mapping[str, Any], winners: bytes) -> None:
        """Takes in the counts of some games from number `start`. They may come in any order."""
        self.games += counts["games"]
        self.decisions += counts["decisions"]
        self.wins.update(counts["wins"])
        self.reasons.update(counts["reasons"])
        self.turns.update({turn: games for turn, games in enumerate(counts["turns"]) if games})
        for it in counts["deaths"]:
            self.deaths[it["side"], it["profile"], it["killer"], it["weapon"]] += it["count"]
        for it in counts["graves"]:
            self.graves[it["side"], it["at"][0], it["at"][1]] += it["count"]
        self.rows += (tuple(row.values()) for row in counts["rows"])
        if winners:
            self.winners += bytes(max(start - len(self.winners), 0))
            self.winners[start : start + len(winners)] = winners


@dataclass(frozen=True)
class Job:
    """Some games of one match: what is sent to a worker."""

    slot: int
    match: Match
    games: range
    threads: int
    rows: bool
    paired: bool


Done: TypeAlias = tuple[dict[str, Any], bytes]


def play_games(job: Job, watch: Callable[[int], object] = int) -> Done:
    """Does a job."""
    counts, winners = job.match.series().play(
        job.games.start, job.games.stop, job.threads, job.rows or job.paired, watch
    )
    if not job.rows:
        counts["rows"] = []
    return counts, winners if job.paired else b""


def _here(jobs: Iterator[Job], watch: Callable[[int], object]) -> Any:
    return ((job, play_games(job, watch)) for job in jobs)


def _ways_to_wait(executor: Any) -> tuple[Callable[..., Any], Callable[[Any], Any]]:
    """How to hand a job to an executor, and how to get those of some futures that are done."""
    if hasattr(executor, "get_executor"):
        # Dask's own executor fails a job if its worker dies just as the result arrives.
        wait = need("distributed", "A Dask client").wait
        return partial(executor.submit, pure=False), partial(wait, return_when="FIRST_COMPLETED")
    if not hasattr(executor, "submit"):
        kinds = "a concurrent.futures executor or a Dask client"
        raise ArgumentError(f"executor must be {kinds}, not {executor!r}", "bad_value")
    from concurrent import futures

    # Windows delivers Ctrl-C only between waits.
    return executor.submit, partial(futures.wait, timeout=0.1, return_when="FIRST_COMPLETED")


def _elsewhere(jobs: Iterator[Job], executor: Executor | Cluster) -> Any:
    submit, wait = _ways_to_wait(executor)
    pending: dict[Future[Done], Job] = {}
    try:
        while True:
            for job in islice(jobs, IN_FLIGHT - len(pending)):
                pending[submit(play_games, job)] = job
            if not pending:
                return
            for future in wait(list(pending)).done:
                yield pending.pop(future), future.result()
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def meter(progress: Progress, total: int) -> Iterator[Callable[[int], object]]:
    """A function to be told how many games have ended."""
    if callable(progress):
        told = progress
        yield lambda done: told(done, total)
        return
    if progress is None:
        from importlib.util import find_spec

        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        delay, progress = 0.5, watched and find_spec("tqdm") is not None
    else:
        delay = 0
    if not progress:
        yield int
        return
    tqdm = need("tqdm.auto", "A progress bar").tqdm
    with tqdm(total=total, unit="game", delay=delay, leave=False) as bar:
        yield lambda done: bar.update(done - bar.n)


def run(
    matches: Sequence[Match],
    games: int,
    *,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    rows: bool = False,
    paired: bool = False,
) -> list[Tally]:
    """Plays games 0 to `games` of each match. `paired` keeps a byte for each game's winner."""
    games = whole(games, "games", 1)
    total, done = games * len(matches), 0
    most, what = (MAX_ROWS, "games with rows") if rows else (MAX_GAMES, "games")
    if total > most:
        cause = f"{total:,} {what} are over the limit of {most:,} in one call"
        raise ArgumentError(cause, "too_large")
    if executor is None:
        size, cores = LOCAL_GAMES, 0
    else:
        size, cores = min(total // 64 + 1, REMOTE_GAMES), 1
    if threads is not None:
        cores = whole(threads, "threads", 1, MAX_THREADS)
    jobs = (
        Job(slot, match, range(start, min(start + size, games)), cores, rows, paired)
        for slot, match in enumerate(matches)
        for start in range(0, games, size)
    )
    tallies = [Tally() for _ in matches]
    with meter(progress, total) as tell:
        if executor is None:
            results = _here(jobs, lambda ended: tell(done + ended))
        else:
            results = _elsewhere(jobs, executor)
        with closing(results):
            for job, result in results:
                tallies[job.slot].add(job.games.start, *result)
                done += len(job.games)
                tell(done)
    for tally in tallies:
        tally.rows.sort()
    return tallies
