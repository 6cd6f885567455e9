"""Rules from data frames."""

from math import isfinite, isnan
from typing import Any

from .._errors import ArgumentError
from .._extras import need
from .table import Table


def _cell(value: Any) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, float) and not isfinite(value):
        return None if isnan(value) else str(value)
    if value is None or isinstance(value, str | int | float | list | tuple | dict):
        return value
    return str(value)


def cells(*frames: Any) -> list[list[list[Any]]]:
    """The rows of each data frame, its header first. Ids may be in a pandas index."""
    tables = []
    for frame in frames:
        if isinstance(frame, Table):
            columns, rows = list(frame.columns), [list(row.values()) for row in frame]
        else:
            narwhals = need("narwhals", "Reading a data frame")
            try:
                frame = narwhals.from_native(frame, eager_only=True)
            except TypeError as error:
                cause = f"expected a pandas or polars data frame, not a {type(frame).__name__}"
                raise ArgumentError(cause, "bad_value") from error
            columns, rows = list(frame.columns), [list(row) for row in frame.iter_rows()]
            index = narwhals.maybe_get_index(frame)
            if index is not None and index.dtype.kind not in "iu":
                columns.insert(0, index.name)
                rows = [[label, *row] for label, row in zip(index, rows, strict=True)]
        tables.append([list(map(_cell, row)) for row in (columns, *rows)])
    return tables
