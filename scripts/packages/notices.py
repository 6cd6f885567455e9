"""The licences of the crates that are linked into the library, which ship beside it."""

import json
import shutil
from collections import defaultdict
from functools import cache
from pathlib import Path

from .common import ROOT, WORK, fresh, run

HEAD = "bloodberets is linked with Rust's standard library (MIT or Apache-2.0) and these crates.\n"


def write_licences(folder: Path, own_name: str = "LICENSE") -> None:
    shutil.copy(ROOT / "LICENSE", folder / own_name)
    (folder / "THIRD-PARTY.txt").write_text(_notices("bloodberets-ffi"), "utf-8")


def add_licences(wheel: Path, out: Path) -> Path:
    """Copies a wheel to `out`, with the licences of the extension's crates beside its own."""
    work = fresh(WORK / "unpacked")
    run("wheel", "unpack", "--dest", work, wheel)
    (tree,) = work.iterdir()
    (folder,) = tree.glob("*.dist-info/licenses")
    (folder / "THIRD-PARTY.txt").write_text(_notices("bloodberets-python"), "utf-8")
    run("wheel", "pack", "--dest-dir", work, tree)
    (packed,) = work.glob("*.whl")
    return Path(shutil.copy(packed, out))


@cache
def _notices(package: str) -> str:
    options = ["--package", package, "--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = run("cargo", "tree", "--locked", "--target", "all", *options)
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(run("cargo", "metadata", "--locked", "--format-version", 1))["packages"]
    lines, users = [HEAD], defaultdict(list)
    for crate in crates:
        name = f"{crate['name']} v{crate['version']}"
        if name in linked and crate["source"]:
            lines.append(f"{name}: {crate['license']}")
            for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
                if file.is_file() and file.name.upper().startswith(("LICEN", "COPYRIGHT")):
                    users[file.read_text("utf-8").strip()].append(name)
    lines += [f"\n{'=' * 79}\n{', '.join(names)}\n\n{text}" for text, names in users.items()]
    return "\n".join(lines) + "\n"
