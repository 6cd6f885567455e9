"""The JSON Schemas as one set of named definitions, which the typed bindings are made from.

The names are those of `bloodberets.types` in Python: `BeretsView`, `AlkemyMoveAction`.
"""

import json
from typing import Any

from typed_dicts import camel, type_name

from .common import ROOT

Schema = dict[str, Any]

SYSTEMS = {"blood_berets": "Berets", "alkemy": "Alkemy"}
DOCUMENTS = ["view", "action", "event", "reach", "describe", "odds", "status", "updates"]
# These are lists or options of the definitions that they bring.
HOLDERS = ["check", "sight", "reach_area"]


def name_of(reference: Schema) -> str:
    return reference["$ref"].rpartition("/")[2]


def definitions(*more: str) -> dict[str, Schema]:
    """Those of what games give and take in play, and of some `more` documents."""
    found: dict[str, Schema] = {}
    for system, prefix in SYSTEMS.items():
        for kind in [*DOCUMENTS, *more, *HOLDERS]:
            path = ROOT / "schema" / system / f"{kind}.json"
            if not path.exists():
                continue
            text = path.read_text("utf-8").replace('"#/$defs/', f'"#/$defs/{prefix}')
            document = json.loads(text)
            parts = document.pop("$defs", {})
            if kind not in HOLDERS:
                parts[type_name(kind)] = {
                    k: v for k, v in document.items() if k not in ("$schema", "title")
                }
            for title, schema in parts.items():
                _define(found, prefix, title, schema)
    return found


def _define(found: dict[str, Schema], prefix: str, title: str, schema: Schema) -> None:
    """Gives each kind of action or event a name of its own."""
    if prefix + title in found:
        return
    options = schema.get("oneOf", [])
    if options and all("type" in option.get("properties", {}) for option in options):
        names = [prefix + camel(it["properties"]["type"]["const"]) + title for it in options]
        found.update(zip(names, options, strict=True))
        schema = {**schema, "oneOf": [{"$ref": f"#/$defs/{name}"} for name in names]}
    found[prefix + title] = schema
