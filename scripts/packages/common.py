"""The project's folders, its version, and running its tools."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["workspace"]["package"]["version"]
# What is built on the way. Each platform's libraries are kept for the packages that hold several.
WORK = ROOT / "build/package"
TARGET_DIR = ROOT / "target/package"
# scripts/get-cross-tools fills these.
TOOLS = [ROOT / ".tools" / folder for folder in ("cross/bin", "zig/bin", "bin")]
PATH = os.pathsep.join([*map(str, TOOLS), os.environ["PATH"]])


def run(program: str, *arguments: object, cwd: Path = ROOT, env: Mapping[str, str] = {}) -> str:
    """Runs a tool and gives its output, or ends with a message."""
    found = shutil.which(program, path=PATH)
    if found is None:
        sys.exit(f"{program} is missing: see docs/packages.md")
    command = [found, *map(str, arguments)]
    env = {**os.environ, "PATH": PATH, **env}
    done = subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{done.stdout}{' '.join(command)} failed")
    return done.stdout


def fresh(folder: Path) -> Path:
    """That folder, empty."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def filled(template: Path, **values: str) -> str:
    """A file's text, with each @NAME@ replaced."""
    text = template.read_text("utf-8")
    for name, value in {"VERSION": VERSION, **values}.items():
        text = text.replace(f"@{name}@", value)
    return text


def archive(folder: Path, name: Path, kind: str) -> Path:
    """Packs a folder, under its own name, as `name` with the suffix of "zip" or "gztar"."""
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))
