"""Playing batches of games, here or on an executor. How they are split changes no result."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from .._arguments import whole
from .._core import MAX_GAMES, MAX_ROWS, MAX_THREADS
from .._errors import ArgumentError
from .._extras import need
from .checkpoint import Checkpoint, CheckpointPath, open_checkpoint
from .fingerprints import fingerprint
from .jobs import Cluster, Job, elsewhere, here
from .match import Match, Piece, Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor

Progress: TypeAlias = bool | Callable[[int, int], object] | None

# The most games in one job, here and on an executor.
LOCAL_GAMES = 20_000
REMOTE_GAMES = 500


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


def _resume(tally: Tally, pieces: Iterable[Piece], games: int) -> list[range]:
    """Adds kept pieces, which come in the order of their games, and gives the games to play."""
    gaps, reached = [], 0
    for piece in pieces:
        # A study that has the same match twice has kept its games twice.
        if piece.games.start >= reached:
            tally.add(piece)
            gaps.append(range(reached, piece.games.start))
            reached = piece.games.stop
    return [*gaps, range(reached, games)]


def run(
    matches: Sequence[Match],
    games: int,
    *,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
    rows: bool = False,
    paired: bool = False,
    checkpoint: Checkpoint | None = None,
) -> list[Tally]:
    """Plays games 0 to `games` of each match. `paired` keeps a byte for each game's winner.

    Games that the `checkpoint` holds are not played again, and the others are added to it.
    """
    games = whole(games, "games", 1)
    total = games * len(matches)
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
    tallies = [Tally() for _ in matches]
    keys, to_play = [], [[range(games)] for _ in matches]
    if checkpoint is not None:
        keys = [fingerprint([match, games, rows, paired]) for match in matches]
        pieces_kept = (checkpoint.pieces(key, games) for key in keys)
        to_play = [_resume(*it, games) for it in zip(tallies, pieces_kept, strict=True)]
    done = sum(tally.games for tally in tallies)
    brief = checkpoint is not None or executor is not None
    jobs = (
        Job(slot, match, gap[start : start + size], cores, rows, paired, brief)
        for slot, match in enumerate(matches)
        for gap in to_play[slot]
        for start in range(0, len(gap), size)
    )
    with meter(progress, total) as tell:
        if done:
            tell(done)
        if executor is None:
            results = here(jobs, lambda ended: tell(done + ended))
        else:
            results = elsewhere(jobs, executor)
        with closing(results):
            for job, pieces in results:
                for piece in pieces:
                    if checkpoint is not None:
                        checkpoint.keep(keys[job.slot], piece)
                    tallies[job.slot].add(piece)
                    done += len(piece.games)
                tell(done)
    for tally in tallies:
        tally.rows.sort()
    return tallies


@dataclass
class Runner:
    """Makes several calls of `run` under one progress bar and one checkpoint."""

    threads: int | None
    executor: Executor | Cluster | None
    checkpoint: Checkpoint | None
    tell: Callable[[int], object]
    done: int = 0

    def run(self, matches: Sequence[Match], games: int, paired: bool = False) -> list[Tally]:
        """As `run`."""
        tallies = run(
            matches,
            games,
            threads=self.threads,
            executor=self.executor,
            progress=lambda done, _: self.tell(self.done + done),
            paired=paired,
            checkpoint=self.checkpoint,
        )
        self.done += games * len(matches)
        return tallies


@contextmanager
def running(
    study: str,
    arguments: Mapping[str, Any],
    total: int,
    threads: int | None,
    executor: Executor | Cluster | None,
    progress: Progress,
    checkpoint: CheckpointPath,
) -> Iterator[Runner]:
    """The runner of a study that plays at most `total` games."""
    with open_checkpoint(checkpoint, study, arguments) as kept, meter(progress, total) as tell:
        runner = Runner(threads, executor, kept, tell)
        yield runner
        if runner.done < total:
            tell(total)
