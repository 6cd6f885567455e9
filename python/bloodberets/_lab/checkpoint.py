"""A file of the games that a study has played, so that it can go on where it stopped.

It is only ever added to. The first line is `MAGIC` and the format's number. The second is JSON: the
study, the engine's version and a fingerprint of each argument. Then come records: a length and a
CRC-32, then the match's fingerprint, the first game and the one after the last, and zipped JSON.
"""

from __future__ import annotations

import json
import os
import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from time import monotonic
from typing import Any, BinaryIO, TypeAlias

from .._core import __version__
from .._errors import ArgumentError, Error, SaveError
from .._text import printable
from .fingerprints import fingerprint
from .match import Piece, Tally

# Where a user wants a checkpoint, if anywhere.
CheckpointPath: TypeAlias = str | os.PathLike[str] | None

MAGIC = b"bloodberets checkpoint "
FORMAT = 1
FRAME = struct.Struct("<II")
PLACE = struct.Struct("<16sQQ")
LONGEST_LINE = 1 << 16
# Several times the JSON of a record with as many rows as one can have.
LONGEST_TEXT = 8 << 20
# A record outlives its process once it is written, and a power cut once it is synced.
SYNC_SECONDS = 2.0


class Checkpoint:
    """The pieces that were played before, and the place to keep new ones."""

    def __init__(self, path: Path, about: Mapping[str, Any]) -> None:
        self._path = path
        self._head = b"%b%d\n%b\n" % (MAGIC, FORMAT, json.dumps(about, sort_keys=True).encode())
        self._records: defaultdict[str, list[tuple[int, int, bytes]]] = defaultdict(list)
        # The length of the file as it was found, and of the part that can be trusted.
        self._length = self._sound = 0
        self._file: FileIO | None = None
        self._synced = monotonic()
        with self._naming_the_file():
            if path.exists():
                self._read(about)
            elif not os.access(path.parent, os.W_OK):
                raise OSError(0, "its folder is missing or cannot be written to")

    def pieces(self, key: str, games: int) -> Iterator[Piece]:
        """What the file held of the match with that fingerprint, in the order of its games."""
        for start, stop, zipped in sorted(self._records.get(key, ())):
            try:
                piece = _unpacked(range(games)[start:stop], zipped)
            except (zlib.error, ValueError, TypeError, LookupError, AttributeError, RecursionError):
                raise self._refusal("has a record that cannot be read", "malformed") from None
            yield piece

    def keep(self, key: str, piece: Piece) -> None:
        """Adds a piece of the match with that fingerprint."""
        text = json.dumps([piece.counts, list(piece.winners)], separators=(",", ":"))
        body = PLACE.pack(bytes.fromhex(key), piece.games.start, piece.games.stop)
        body += zlib.compress(text.encode(), 1)
        data = FRAME.pack(len(body), zlib.crc32(body)) + body
        with self._naming_the_file():
            if self._file is None:
                # Not before now, or a call that fails on a bad argument would claim the file.
                self._file = FileIO(self._path, "a")
                if os.fstat(self._file.fileno()).st_size != self._length:
                    raise self._refusal("is being written by something else")
                self._file.truncate(self._sound)
                data = data if self._sound else self._head + data
            while data:
                data = data[self._file.write(data) :]
            if monotonic() - self._synced > SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = monotonic()

    def close(self) -> None:
        """Makes sure that all of it is on the disk."""
        if self._file is not None:
            with self._file, suppress(OSError):
                os.fsync(self._file.fileno())

    def _read(self, about: Mapping[str, Any]) -> None:
        if not self._path.is_file():
            raise self._refusal("is not a file", "malformed")
        self._length = self._path.stat().st_size
        with self._path.open("rb") as file:
            first, second = file.readline(LONGEST_LINE), file.readline(LONGEST_LINE)
            if first + second == self._head:
                self._read_records(file)
            elif not self._head.startswith(first + second):
                raise self._mismatch(first, second, about)

    def _read_records(self, file: BinaryIO) -> None:
        """Reads up to the first record that is cut short or damaged."""
        self._sound = file.tell()
        while len(frame := file.read(FRAME.size)) == FRAME.size:
            length, crc = FRAME.unpack(frame)
            body = file.read(min(length, self._length))
            if len(body) <= PLACE.size or zlib.crc32(body) != crc:
                return
            key, start, stop = PLACE.unpack_from(body)
            self._records[key.hex()].append((start, stop, body[PLACE.size :]))
            self._sound = file.tell()

    def _mismatch(self, first: bytes, second: bytes, about: Mapping[str, Any]) -> Error:
        """Why a file that starts with those lines is not this study's."""
        if not first.startswith(MAGIC):
            return self._refusal("is not a checkpoint", "malformed")
        if not self._head.startswith(first):
            return self._refusal(f"is not a checkpoint of format {FORMAT}", "newer_format")
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            found = json.loads(second)
            if found["version"] != about["version"]:
                return self._refusal(f"was made by version {found['version']!r} of the engine")
            if found["study"] != about["study"]:
                return self._refusal(f"is a checkpoint of {found['study']!r}")
            ours, theirs = about["arguments"], dict(found["arguments"])
            if names := [it for it in ours | theirs if ours.get(it) != theirs.get(it)]:
                return self._refusal(f"was made with other arguments ({', '.join(names)})")
        return self._refusal("is damaged at its start", "malformed")

    def _refusal(self, cause: str, code: str = "bad_value") -> Error:
        cure = "it is left as it is, so name another file or delete this one"
        return SaveError(f"{printable(str(self._path))} {cause}; {cure}", code)

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveError(f"{printable(str(self._path))}: {error.strerror}", "io") from error


def _unpacked(games: range, zipped: bytes) -> Piece:
    """Raises unless the record holds just those games, in a shape that a tally takes."""
    counts, winners = json.loads(zlib.decompressobj().decompress(zipped, LONGEST_TEXT))
    if counts["games"] != len(games) or len(winners) not in (0, len(games)):
        raise ValueError("it holds other games")
    Tally().add(Piece(games, counts, b""))
    return Piece(games, counts, bytes(winners))


@contextmanager
def open_checkpoint(
    path: CheckpointPath, study: str, arguments: Mapping[str, Any]
) -> Iterator[Checkpoint | None]:
    """What to pass as `run(checkpoint=)`, as often as the study needs. With no path it is None.

    `arguments` are all that decide the study's games: rules, missions, players, matches, numbers.
    A file that was made with others is refused.
    """
    if path is None:
        yield None
        return
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise ArgumentError(f"checkpoint must be the path of a file, not {path!r}", "bad_value")
    prints = {name: fingerprint(value) for name, value in arguments.items()}
    about = {"study": study, "version": __version__, "arguments": prints}
    # A player may change the working directory before the first piece is kept.
    checkpoint = Checkpoint(Path(path).absolute(), about)
    try:
        yield checkpoint
    finally:
        checkpoint.close()
