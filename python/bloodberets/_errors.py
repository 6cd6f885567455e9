"""The package's exceptions."""

from collections.abc import Mapping
from typing import Any


class Error(Exception):
    """A refusal. Nothing has changed, and the message tells no secret.

    `code` is a word for programs to match on, such as "no_sight". It never changes. `key` and
    `arguments` are those of the message in the catalogues.
    """

    __module__ = "bloodberets"
    code: str
    key: str
    arguments: dict[str, Any]

    def __init__(
        self,
        message: str,
        code: str = "error",
        key: str = "error",
        arguments: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.key = key
        self.arguments = {"message": message} if arguments is None else dict(arguments)


class IllegalAction(Error):
    """The action cannot be taken now, or is no action at all."""

    __module__ = "bloodberets"


class RulesError(Error):
    """Rules or a position are malformed or impossible."""

    __module__ = "bloodberets"


class SaveError(Error):
    """A save is cut short, impossible or from a newer format."""

    __module__ = "bloodberets"


class ArgumentError(Error, ValueError):
    """Another argument is wrong, such as the name of a side or an agent."""

    __module__ = "bloodberets"
