"""The difference between two sets of rules."""

import json
from typing import Any

from .table import Table


def _shown(value: Any) -> str:
    return "(none)" if value is None else json.dumps(value, ensure_ascii=False)


class Diff(dict[str, tuple[Any, Any]]):
    """What changed, as `key: (old, new)`. None stands for a key that was not there."""

    __module__ = "bloodberets"

    def table(self) -> Table:
        """A row for each key, with both values as text."""
        rows = ((key, _shown(old), _shown(new)) for key, (old, new) in self.items())
        return Table(("key", "old", "new"), rows)

    def __repr__(self) -> str:
        lines = (f"{row['key']}: {row['old']} -> {row['new']}" for row in self.table())
        return "\n".join(lines) or "no changes"

    def _repr_html_(self) -> str:
        return self.table()._repr_html_() if self else "<p>no changes</p>"
