"""Turns the JSON Schemas into C# classes, which Newtonsoft.Json reads and writes."""

import re
import textwrap
from xml.sax.saxutils import escape

from typed_dicts import camel

from .schemas import Schema, definitions, name_of

HEAD = """\
// Made from the JSON Schemas of bloodberets. Do not edit.

using System.Collections.Generic;
using System.Runtime.Serialization;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
"""
AS_JSON = """\
/// <summary>Its JSON.</summary>
public override string ToString() => Json.Write(this);

/// <summary>Whether the other has the same JSON.</summary>
public override bool Equals(object other) =>
    other?.GetType() == GetType() && other.ToString() == ToString();

/// <inheritdoc/>
public override int GetHashCode() => GetType().GetHashCode();"""
SCALARS = {"string": "string", "integer": "int", "number": "double", "boolean": "bool"}
# These are written by hand, in Json.cs.
STRUCTS = {
    "BeretsCell": "Cell",
    "AlkemyPoint": "Point",
    "BeretsChance": "Chance",
    "AlkemyChance": "Chance",
}


def source() -> str:
    types = Types(definitions())
    blocks = [block for name in types.named for block in types.declarations(name)]
    body = textwrap.indent("\n\n".join(blocks), "    ")
    return f"{HEAD}\nnamespace BloodBerets\n{{\n{body}\n}}\n"


def summary(schema: Schema, otherwise: str) -> str:
    text = " ".join(schema.get("description", otherwise).partition("\n\n")[0].split())
    text = re.sub("`(.*?)`", r"<c>\1</c>", escape(text))
    return f"/// <summary>{text}</summary>"


def block(head: list[str], members: list[str]) -> str:
    return "\n".join([*head, "{", textwrap.indent("\n\n".join(members), "    "), "}"])


class Types:
    def __init__(self, named: dict[str, Schema]) -> None:
        self.named = named
        unions = (it for it in named if self.variants(it))
        self.union_of = {variant: union for union in unions for variant in self.variants(union)}

    def variants(self, name: str) -> list[str]:
        return [name_of(it) for it in self.named[name].get("oneOf", []) if "$ref" in it]

    def words(self, name: str) -> list[Schema]:
        options = self.named[name].get("oneOf", [])
        return options if all("const" in option for option in options) else []

    def declarations(self, name: str) -> list[str]:
        """None for a definition that is only another name for a string or a number."""
        schema = self.named[name]
        if self.variants(name):
            return [self.base_class(name), self.converter(name)]
        if self.words(name):
            return [self.enum(name)]
        if name in self.union_of:
            return [self.variant(name)]
        if "properties" in schema:
            members = [self.member(schema, key) for key in schema["properties"]]
            return [block([summary(schema, name), f"public sealed class {name}"], members)]
        return []

    def enum(self, name: str) -> str:
        members = [
            f'{summary(it, name)}\n[EnumMember(Value = "{it["const"]}")] {camel(it["const"])},'
            for it in self.words(name)
        ]
        return block([summary(self.named[name], name), f"public enum {name}"], members)

    def shared_keys(self, union: str) -> list[str]:
        """The keys that every kind of action or event has."""
        first, *others = (self.named[it]["properties"] for it in self.variants(union))
        return [key for key in first if all(key in other for other in others)]

    def base_class(self, name: str) -> str:
        first = self.named[self.variants(name)[0]]
        kind = "/// <summary>Its kind, as the JSON names it.</summary>"
        members = [
            f'{kind}\n[Preserve, JsonProperty("type")] public string Type {{ get; protected set; }}'
        ]
        members += [self.member(first, key) for key in self.shared_keys(name) if key != "type"]
        members += [f"internal {name}() {{ }}", AS_JSON]
        about = summary({}, f"The base of every {name}. Match on its classes.")
        head = [about, f"[JsonConverter(typeof({name}Converter))]", f"public class {name}"]
        return block(head, members)

    def variant(self, name: str) -> str:
        schema, union = self.named[name], self.union_of[name]
        own = [key for key in schema["properties"] if key not in self.shared_keys(union)]
        about = summary({}, "With no field set.")
        maker = f'{about}\npublic {name}() => Type = "{self.tag(name)}";'
        members = [maker, *(self.member(schema, key) for key in own)]
        return block([summary(schema, name), f"public sealed class {name} : {union}"], members)

    def tag(self, variant: str) -> str:
        return self.named[variant]["properties"]["type"]["const"]

    def converter(self, name: str) -> str:
        cases = [f'case "{self.tag(it)}": return new {it}();' for it in self.variants(name)]
        switch = block(["switch (type)"], ["\n".join([*cases, f"default: return new {name}();"])])
        create = block(["protected override object Create(string type)"], [switch])
        return block([f"sealed class {name}Converter : UnionConverter"], [create])

    def member(self, owner: Schema, key: str) -> str:
        schema = owner["properties"][key]
        # The odds of either game give these as bare pairs.
        kind = "List<Cell>" if key == "cells" else self.type_of(schema)
        # A flag that is left out is false.
        if key not in owner.get("required", []) and kind != "bool":
            kind = self.nullable(kind)
        declared = f'[Preserve, JsonProperty("{key}")] public {kind} {camel(key)} {{ get; set; }}'
        return f"{summary(schema, f'Its {key}.')}\n{declared}"

    def nullable(self, kind: str) -> str:
        is_enum = kind in self.named and self.words(kind)
        is_value = is_enum or kind in ("int", "long", "double", "bool", *STRUCTS.values())
        return f"{kind}?" if is_value else kind

    def type_of(self, schema: Schema | bool) -> str:
        if isinstance(schema, bool):
            return "JToken"
        if "$ref" in schema:
            name = name_of(schema)
            is_declared = self.named[name].keys() & {"properties", "oneOf"}
            return STRUCTS.get(name) or (name if is_declared else self.type_of(self.named[name]))
        kind = schema.get("type")
        options = (
            [{**schema, "type": it} for it in kind]
            if isinstance(kind, list)
            else schema.get("anyOf")
        )
        if options:
            others = [it for it in options if it.get("type") != "null"]
            return self.nullable(self.type_of(others[0])) if len(others) == 1 else "JToken"
        if kind == "array":
            return f"List<{self.type_of(schema['items'])}>"
        if kind == "object":
            return f"Dictionary<string, {self.type_of(schema.get('additionalProperties', True))}>"
        if schema.get("format") == "int64":
            return "long"
        return SCALARS.get(str(kind), "JToken")
