"""The core's imports run downward, and no two of its files import each other."""

import graphlib
import re
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "core/src"
# Each may import those after it. The two games share a layer, and do not know each other.
LAYERS = ["dynamic", "lab", "agents", "berets alkemy", "goals", "abilities", "files", "engine"]
DEPTH = {folder: depth for depth, layer in enumerate(LAYERS) for folder in layer.split()}


def module_of(path):
    parts = path.relative_to(SOURCE).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


MODULES = {module_of(path): path.read_text("utf-8") for path in SOURCE.rglob("*.rs")}


def imports(module, keyword="use"):
    """The full path of each of this crate's names in a module's `use` lines."""
    for head, names in re.findall(
        rf"^{keyword} ([\w:]+)::({{.*?}}|\w+)", MODULES[module], re.M | re.S
    ):
        first, *rest = head.split("::")
        start = {"crate": (), "super": module[:-1], "self": module}.get(first, (*module, first))
        if start in MODULES:
            yield from ((*start, *rest, name) for name in re.findall(r"(?<!as )\b\w+", names))


def defining_module(path):
    """Follows a name through the modules that only pass it on."""
    if path in MODULES:
        return path
    for passed_on in imports(path[:-1], r"pub(?:\(crate\))? use"):
        if passed_on[-1] == path[-1] and passed_on != path:
            return defining_module(passed_on)
    return path[:-1]


IMPORTS = {
    module: {defining_module(path) for path in imports(module)} - {module}
    for module in MODULES
    if module and module[0] in DEPTH and "tests" not in module
}


def test_every_folder_has_a_layer():
    assert {module[0] for module in MODULES if module} == {*DEPTH, "conformance"}


def test_imports_run_downward():
    upward = [
        (module, other)
        for module, others in IMPORTS.items()
        for other in others
        if other[0] != module[0] and DEPTH[other[0]] <= DEPTH[module[0]]
    ]
    assert upward == []


def test_no_files_import_each_other():
    assert ("engine", "error") in IMPORTS["engine", "save"], "names are followed to their files"
    assert list(graphlib.TopologicalSorter(IMPORTS).static_order())
