"""No binding lacks a function of the header or a type of query, and no wrapper goes untried.

These tests read the sources, so they need none of the hosts.
"""

import json
import re

import pytest
from hosts import EXAMPLES, HERE, ROOT

HEADER = (ROOT / "include/bloodberets.h").read_text("utf-8")
FUNCTIONS = re.findall(r"^\w[^(\n]*\b(bb_\w+)\(", HEADER, re.MULTILINE)
SCHEMA = json.loads((ROOT / "schema/blood_berets/query.json").read_text("utf-8"))
QUERIES = [query["properties"]["type"]["const"] for query in SCHEMA["oneOf"]]

# The files of each binding, under examples/.
BINDINGS = {
    "cpp": ["cpp/bloodberets.hpp"],
    "csharp": ["csharp/BloodBerets.cs"],
    "godot": [f"godot/bloodberets/{name}.gd" for name in ["handle", "rules", "game", "agent"]],
    "love": ["love/bloodberets.lua"],
    "web": ["web/bloodberets.js"],
}
EXTENSION = ["godot/bloodberets/methods.c", "godot/bloodberets/extension.c"]
# What names a function and does not call it.
COMMENTS = r"(?:^|\s)(?://|--|#) .*|///.*|## .*|(?s:/\*.*?\*/)"
DECLARATIONS = r"static extern [^;]*;|(?s:ffi\.cdef\(\[\[.*?\]\]\))"
# How each binding declares a public method, and the tour that must call it.
METHODS = {
    "cpp": (r"^ *///.*\n *(?:[\w:<>]+ )+\*?([a-z_]+)\(", "cpp/tour.cpp"),
    "csharp": (r"^ *public (?:static )?(?!override)[\w\[\]]+ (\w+)(?:\(| =>)", "csharp/Tour.cs"),
    "godot": (r"^(?:static )?func ([a-z]\w*)\(", "godot/tour.gd"),
    "love": (r"^function \w+[.:](\w+)\(", "love/tour.lua"),
}
# What a binding offers besides its wrappers.
HELPERS = {"cpp": {"get"}, "godot": {"chance"}}


def source_of(files):
    return "\n".join((EXAMPLES / file).read_text("utf-8") for file in files)


def code_of(files):
    return re.sub(f"{COMMENTS}|{DECLARATIONS}", "", source_of(files), flags=re.MULTILINE)


def test_the_header_and_the_schema_are_read_whole():
    assert set(FUNCTIONS) == set(re.findall(r"\b(bb_\w+)\(", HEADER))
    assert {"status", "odds", "reach_area", "updates"} < set(QUERIES)


@pytest.mark.parametrize("host", BINDINGS)
def test_a_binding_calls_every_function(host):
    code = code_of(EXTENSION if host == "godot" else BINDINGS[host])
    wanted = {name for name in FUNCTIONS if host == "web" or not name.startswith("bb_wasm_")}
    assert wanted - set(re.findall(r"\bbb_\w+", code)) == set()


def test_gdscript_calls_every_method_of_the_extension():
    offered = set(re.findall(r"TAKES\(\d, (\w+)\)", code_of(EXTENSION)))
    unseen = r"_free$|check_abi|wasm"
    assert offered == {name[3:] for name in FUNCTIONS if not re.search(unseen, name)}
    called = re.findall(
        r"(?:_native|BloodBeretsNative\.new\(\))\.(\w+)\(", code_of(BINDINGS["godot"])
    )
    assert set(called) == offered


@pytest.mark.parametrize("host", BINDINGS)
def test_a_binding_has_a_method_for_every_query(host):
    code = code_of(BINDINGS[host])

    def is_wrapped(query):
        # In any case: reach_area, reachArea or ReachArea.
        method = rf"(?i)\b{query.replace('_', '_?')}(\(| =>)"
        return re.search(method, code) and f'"{query}"' in code

    assert [query for query in QUERIES if not is_wrapped(query)] == []


@pytest.mark.parametrize("host", METHODS)
def test_the_tour_calls_every_wrapper(host):
    declaration, tour = METHODS[host]
    methods = set(re.findall(declaration, source_of(BINDINGS[host]), re.MULTILINE))
    called = set(re.findall(r"[.:](\w+)", (HERE / tour).read_text("utf-8")))
    assert len(methods) > len(QUERIES)
    assert methods - called == HELPERS.get(host, set())


def test_typescript_declares_every_method_of_the_javascript_binding():
    methods = re.findall(r"^    (?:static |get )?(\w+)\(.*\) \{", code_of(BINDINGS["web"]), re.M)
    types = (ROOT / "packages/npm/bloodberets.d.ts").read_text("utf-8")
    declared = re.findall(r"^ +(?:readonly )?(\w+)[(<:]", types, re.M)
    assert len(methods) > len(QUERIES)
    assert set(methods) - set(declared) == set()


def test_typed_csharp_has_every_query_that_answers_with_data():
    code = source_of(["../packages/unity/Game.cs.in", "../scripts/packages/unity.py"])
    wrapped = {name.lower() for name in re.findall(r"\bRaw\.(\w+)\(", code)}
    assert {query.replace("_", "") for query in QUERIES} - wrapped == {"canundo", "rules"}
