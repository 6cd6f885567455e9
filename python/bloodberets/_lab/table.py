"""Small tables that print well, show in a notebook and become data frames."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from html import escape
from os import PathLike
from typing import TYPE_CHECKING, Any

from .._extras import need
from .._html import check_page_name, save_page
from .._text import percent, printable

if TYPE_CHECKING:
    import pandas
    import polars

    from .names import Names
    from .page import Page

# A longer table is shown by its first rows.
MOST_SHOWN = 120


class Table:
    """Rows of named values. Iterating gives each row as a dict, and `table["name"]` a column."""

    __module__ = "bloodberets"
    columns: tuple[str, ...]

    def __init__(
        self,
        columns: Iterable[str],
        rows: Iterable[Sequence[Any]],
        formats: Mapping[str, str] | None = None,
    ) -> None:
        self.columns = tuple(columns)
        self._rows = [tuple(row) for row in rows]
        self._formats = dict(formats or {})
        self._headings = [name if "." in name else name.replace("_", " ") for name in self.columns]

    def to_pandas(self) -> pandas.DataFrame:
        """The table as a pandas data frame, with fractions as floats."""
        frame: pandas.DataFrame = need("pandas", "to_pandas").DataFrame(self._plain())
        return frame

    def to_polars(self) -> polars.DataFrame:
        """The table as a polars data frame, with fractions as floats."""
        library = need("polars", "to_polars", "polars")
        frame: polars.DataFrame = library.DataFrame(self._plain(), strict=False)
        return frame

    def _plain(self) -> dict[str, list[Any]]:
        return {
            name: [float(value) if isinstance(value, Fraction) else value for value in self[name]]
            for name in self.columns
        }

    def _records(self) -> list[dict[str, Any]]:
        rows = zip(*self._plain().values(), strict=True)
        return [dict(zip(self.columns, row, strict=True)) for row in rows]

    def _cell(self, column: str, value: Any) -> str:
        if value is None:
            return ""
        if self._formats.get(column) == ".1%":
            return percent(value)
        if column in self._formats:
            return format(float(value), self._formats[column])
        return printable(str(value))

    def _named(self, names: Names) -> Table:
        """The same for people: with names in place of ids, unless a column has them already."""
        columns = self.columns[1:] if self.columns[1:2] == ("name",) else self.columns
        rows = ([names.cell(column, row) for column in columns] for row in self)
        named = Table(columns, rows, self._formats)
        named._headings = list(map(names.heading, columns))
        return named

    def _shown(self, most: int = MOST_SHOWN) -> list[list[str]]:
        rows = [list(map(self._cell, self.columns, row)) for row in self._rows[:most]]
        return [list(map(printable, self._headings)), *rows]

    def _is_text(self) -> list[bool]:
        rows = self._rows[:MOST_SHOWN]
        return [any(isinstance(row[i], str) for row in rows) for i in range(len(self.columns))]

    def _rest(self, most: int = MOST_SHOWN) -> str:
        return f"... and {len(self) - most:,} more rows" if len(self) > most else ""

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.columns, row, strict=True)) for row in self._rows)

    def __getitem__(self, column: str) -> list[Any]:
        if column not in self.columns:
            known = ", ".join(self.columns)
            raise KeyError(f"no column {column!r}; there are {known}, and list(table) is the rows")
        index = self.columns.index(column)
        return [row[index] for row in self._rows]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Table):
            return NotImplemented
        return (self.columns, self._rows) == (other.columns, other._rows)

    def __repr__(self) -> str:
        rows, texts = self._shown(), self._is_text()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        specs = [f"{'<' if text else '>'}{n}" for text, n in zip(texts, widths, strict=True)]
        lines = ["  ".join(map(format, row, specs)).rstrip() for row in rows]
        return "\n".join([*lines, self._rest()]).rstrip("\n")

    def _repr_html_(self) -> str:
        return self._html(MOST_SHOWN)

    def _html(self, most: int) -> str:
        aligns = ["left" if text else "right" for text in self._is_text()]

        def line(tag: str, row: list[str]) -> str:
            cells = zip(aligns, map(escape, row), strict=True)
            html = (f'<{tag} style="text-align:{align}">{text}</{tag}>' for align, text in cells)
            return f"<tr>{''.join(html)}</tr>"

        head, *body = self._shown(most)
        rows = "".join(line("td", row) for row in body)
        table = f"<table><thead>{line('th', head)}</thead><tbody>{rows}</tbody></table>"
        return table + self._rest(most)


class Result:
    """An answer that shows as some words over a table."""

    __slots__ = ()

    def table(self) -> Table:
        """Its main table."""
        raise NotImplementedError

    def to_pandas(self) -> pandas.DataFrame:
        """Its main table, as a pandas data frame."""
        return self.table().to_pandas()

    def to_polars(self) -> polars.DataFrame:
        """Its main table, as a polars data frame."""
        return self.table().to_polars()

    def save(self, path: str | PathLike[str]) -> None:
        """Writes one HTML file that opens offline, with its charts, rules, agents and seed."""
        check_page_name(path)
        save_page(path, self._page().html())

    def _page(self) -> Page:
        raise NotImplementedError

    def _parts(self) -> Sequence[str | Table]:
        return [self.table()]

    def __repr__(self) -> str:
        lines = "\n\n".join(map(str, self._parts())).split("\n")
        return "\n".join(map(printable, lines))

    def _repr_html_(self) -> str:
        def html(part: str | Table) -> str:
            if isinstance(part, Table):
                return part._repr_html_()
            return "<p>" + escape(part).replace("\n", "<br>") + "</p>"

        return "".join(map(html, self._parts()))
