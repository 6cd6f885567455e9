"""Doing jobs of games, here or on an executor, in such a way that they can be stopped."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from time import monotonic
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from .._errors import ArgumentError, Error
from .._extras import need
from ..rl._policy import Policy
from .match import Match, Piece, Player

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# The most jobs that an executor holds at once.
IN_FLIGHT = 1024
# A brief job comes back after about this long, or after one game on each thread.
BRIEF_SECONDS = 1.0
# How much larger a piece may be than the one whose speed it goes by.
GROWTH = 16


class Cluster(Protocol):
    """A Dask client."""

    def get_executor(self, **kwargs: Any) -> Any:
        """A `concurrent.futures` executor that runs on it."""


@dataclass(frozen=True)
class Job:
    """Some games of one match: what is sent to a worker. `threads` is 0 for every core."""

    slot: int
    match: Match
    games: range
    threads: int
    rows: bool
    paired: bool
    brief: bool

    def after(self, pieces: list[Piece]) -> Job:
        """What is left of it."""
        return replace(self, games=range(pieces[-1].games.stop, self.games.stop))


Results: TypeAlias = Generator[tuple[Job, list[Piece]], None, None]


def _games_at_once(job: Job) -> int:
    if any(map(callable, job.match.players)):
        return 1
    return job.threads or os.cpu_count() or 1


def play(job: Job, watch: Callable[[int], object]) -> list[Piece]:
    """Does a job or, if it is brief, the start of it. `watch` is told how many games have ended."""
    series, pieces, left = job.match.series(), [], job.games
    least, began = _games_at_once(job), monotonic()
    size = least if job.brief else len(left)
    done = 0

    def tell(ended: int) -> None:
        watch(done + ended)

    while left:
        games, left = left[:size], left[size:]
        with_rows = job.rows or job.paired
        counts, winners = series.play(games.start, games.stop, job.threads, with_rows, tell)
        if not job.rows:
            counts["rows"] = []
        pieces.append(Piece(games, counts, winners if job.paired else b""))
        done += len(games)
        spent = max(monotonic() - began, 1e-6)
        size = min(int((BRIEF_SECONDS - spent) * done / spent), size * GROWTH)
        if size < least or spent > BRIEF_SECONDS / 2:
            break
    return pieces


def here(jobs: Iterator[Job], watch: Callable[[int], object]) -> Results:
    """Does the jobs in turn, and gives each part as it ends."""
    for job in jobs:
        while job.games:
            pieces = play(job, watch)
            yield job, pieces
            job = job.after(pieces)


@dataclass
class Lease:
    """A worker's leave to go on: an executor cannot cancel what has already started.

    A thread sees `ended`. A process of this machine sees that the folder at `path` has gone.
    """

    path: str | None = None
    ended: bool = False

    def check(self, _games: int = 0) -> None:
        """Raises if nobody waits for the games any more."""
        if self.ended or (self.path is not None and not os.path.exists(self.path)):
            raise Error("the batch was cancelled", "cancelled")

    def guard(self, player: Player) -> Player:
        """The same player. A callable checks at each decision, since its games may be long."""
        if not callable(player):
            return player
        if isinstance(player, Policy):
            return player._through(self.guard)

        def guarded(view: Any, legal: Any) -> Any:
            self.check()
            return player(view, legal)

        return guarded


@contextmanager
def _lease_for(executor: object) -> Iterator[Lease]:
    from concurrent.futures import ProcessPoolExecutor
    from tempfile import TemporaryDirectory

    with ExitStack() as stack:
        lease = Lease()
        if isinstance(executor, ProcessPoolExecutor):
            lease.path = stack.enter_context(TemporaryDirectory(prefix="bloodberets-"))
        try:
            yield lease
        finally:
            lease.ended = True


def play_on_lease(job: Job, lease: Lease) -> list[Piece]:
    """What a worker runs."""
    lease.check()
    match = replace(job.match, players=tuple(map(lease.guard, job.match.players)))
    return play(replace(job, match=match), lease.check)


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


def elsewhere(jobs: Iterator[Job], executor: Executor | Cluster) -> Results:
    """Shares the jobs out, and gives each part as it ends. Closing it stops the workers."""
    submit, wait = _ways_to_wait(executor)
    pending: dict[Future[list[Piece]], Job] = {}
    unfinished: deque[Job] = deque()
    with _lease_for(executor) as lease:
        try:
            while True:
                unfinished += islice(jobs, IN_FLIGHT - len(pending) - len(unfinished))
                while unfinished:
                    job = unfinished.popleft()
                    pending[submit(play_on_lease, job, lease)] = job
                if not pending:
                    return
                # Failures come last, so that a checkpoint keeps what ended beside them.
                for future in sorted(wait(list(pending)).done, key=_failed):
                    job, pieces = pending.pop(future), future.result()
                    yield job, pieces
                    if (rest := job.after(pieces)).games:
                        unfinished.append(rest)
        finally:
            for future in pending:
                future.cancel()


def _failed(future: Future[Any]) -> bool:
    return future.exception() is not None
