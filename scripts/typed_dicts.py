"""Turns the JSON Schemas into the source of bloodberets.types."""

import json
import keyword
import textwrap
from dataclasses import dataclass, replace
from typing import Any

Schema = dict[str, Any]

HEAD = '''\
"""The shapes of the JSON data that games take and give.

`Action`, `Event`, `View`, `Roll`, `Reach`, `Description` and `Updates` fit any rule system: each
has every key that can occur. For strict checking, cast to one system's type, such as `BeretsEvent`
or `AlkemyView`; its actions and events are unions that a test of `["type"]` narrows.
"""

# Generated from schema/ by scripts/generate. Do not edit.
# fmt: off

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
'''
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
# What games give, and so what a type must be found for before the rule system is known.
SHARED = ["action", "event", "view", "roll", "reach", "describe", "updates"]


@dataclass(frozen=True)
class Field:
    type: str
    required: bool
    doc: str

    def __str__(self) -> str:
        return self.type if self.required else f"NotRequired[{self.type}]"


Record = dict[str, Field]


def camel(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in name.split("_"))


def type_name(kind: str) -> str:
    """That of a schema's file, which is named after the query that it answers."""
    return "Description" if kind == "describe" else camel(kind)


def docstring(text: str) -> list[str]:
    lines = textwrap.wrap(text.split("\n\n")[0].replace('"', "'"), 88)
    if len(lines) > 1:
        return [f'"""{lines[0]}', *lines[1:], '"""']
    return [f'"""{line}"""' for line in lines]


def bracketed(start: str, items: list[str], end: str) -> str:
    line = f"{start}{', '.join(items)}{end}"
    if len(line) <= 100:
        return line
    return "\n".join([start, *(f"    {item}," for item in items), end])


def record_source(name: str, doc: str, fields: Record) -> str:
    if any(keyword.iskeyword(key) or not key.isidentifier() for key in fields):
        items = [f'"{key}": {field}' for key, field in fields.items()]
        return bracketed(f'{name} = TypedDict("{name}", {{', items, "})")
    body = [*docstring(doc or f"{name}, as JSON."), ""]
    for key, field in fields.items():
        body += [f"{key}: {field}", *docstring(field.doc)]
    return f"class {name}(TypedDict):\n" + textwrap.indent("\n".join(body), "    ")


class System:
    """Adds the types of one rule system to `sources`, each after those that it uses."""

    def __init__(self, name: str, sources: dict[str, str]) -> None:
        self.prefix = camel(name.split("_")[-1])
        self.sources = sources
        self.links: Schema = {}
        self.records: dict[str, list[Record]] = {}

    def add(self, kind: str, schema: Schema) -> list[Record]:
        """Defines a whole document, and returns the objects that it can be."""
        self.links = schema.get("$defs", {})
        return self.records.get(self.define(type_name(kind), schema), [])

    def define(self, title: str, schema: Schema) -> str:
        name = self.prefix + title
        if name in self.sources:
            return name
        options = schema.get("oneOf", [])
        if "properties" in schema:
            fields = {
                key: Field(
                    self.type_of(value),
                    key in schema.get("required", []),
                    value.get("description", ""),
                )
                for key, value in schema["properties"].items()
            }
            self.records[name] = [fields]
            self.sources[name] = record_source(name, schema.get("description", ""), fields)
        elif options and all("type" in option.get("properties", {}) for option in options):
            tags = [camel(option["properties"]["type"]["const"]) for option in options]
            names = [self.define(t + title, o) for t, o in zip(tags, options, strict=True)]
            self.records[name] = [self.records[option][0] for option in names]
            self.sources[name] = f"{name}: TypeAlias = (\n    " + "\n    | ".join(names) + "\n)"
        elif words := words_of(schema):
            self.sources[name] = bracketed(f"{name}: TypeAlias = Literal[", words, "]")
        else:
            return self.type_of(schema)
        return name

    def type_of(self, schema: Schema) -> str:
        kind = schema.get("type")
        if schema.keys() <= {"description"}:
            return "Any"
        if "$ref" in schema:
            title = schema["$ref"].rpartition("/")[2]
            return self.define(title, self.links[title])
        if words := words_of(schema):
            return f"Literal[{', '.join(words)}]"
        if isinstance(kind, list):
            return self.union([{**schema, "type": each} for each in kind])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.union(options)
        if kind == "array":
            return f"list[{self.union(schema.get('prefixItems') or [schema['items']])}]"
        if kind == "object":
            values = schema.get("additionalProperties")
            return f"dict[str, {self.type_of(values) if isinstance(values, dict) else 'Any'}]"
        return SCALARS[kind]

    def union(self, options: list[Schema]) -> str:
        return " | ".join(dict.fromkeys(map(self.type_of, options)))


def words_of(schema: Schema) -> list[str]:
    """The strings that a schema lists, quoted; none if it allows anything else."""
    if "oneOf" in schema:
        lists = [words_of(option) for option in schema["oneOf"]]
        return [word for words in lists for word in words] if all(lists) else []
    words = [schema["const"]] if "const" in schema else schema.get("enum", [])
    return [json.dumps(word) for word in words]


def merged(records: list[Record]) -> Record:
    """One record that fits all of these. A key whose types differ is left unchecked."""
    whole = {}
    for key in dict.fromkeys(key for record in records for key in record):
        fields = [record[key] for record in records if key in record]
        field = fields[0]
        if len({each.type for each in fields}) > 1:
            field = replace(field, type="str" if key == "type" else "Any")
        required = len(fields) == len(records) and all(each.required for each in fields)
        whole[key] = Field(field.type, required, "")
    return whole


def module(schemas: dict[str, dict[str, Schema]]) -> str:
    sources: dict[str, str] = {}
    records: dict[str, list[Record]] = {kind: [] for kind in SHARED}
    for name, kinds in schemas.items():
        system = System(name, sources)
        for kind in SHARED:
            records[kind] += system.add(kind, kinds[kind])
        system.add("position", kinds["position"])
        if "reach_area" in kinds:
            system.add("reach_areas", kinds["reach_area"])
    for kind in SHARED:
        doc = f"Any rule system's {kind}."
        sources[kind] = record_source(type_name(kind), doc, merged(records[kind]))
    return "\n\n\n".join([HEAD.rstrip(), *sources.values()]) + "\n"
