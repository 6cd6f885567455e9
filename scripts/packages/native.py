"""The C library of a platform, its wheels, and the source package."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from .common import ROOT, TARGET_DIR, VERSION, WORK, archive, fresh, run
from .notices import add_licences, write_licences
from .platforms import GLIBC, MACOS, Platform


def build(platform: Platform) -> None:
    """Compiles the shared and the static library."""
    flags, env = platform.std()
    target = platform.target + (f".{GLIBC}" if platform.system == "Linux" else "")
    cargo = "cargo-zigbuild" if platform.uses_zig else "cargo"
    options = ["--locked", "--release", "--package", "bloodberets-ffi", "--lib", *flags]
    options += ["--crate-type", "cdylib,staticlib", "--target", target]
    env["MACOSX_DEPLOYMENT_TARGET"] = MACOS
    run(cargo, "rustc", *options, "--target-dir", TARGET_DIR, "--", "-Cstrip=symbols", env=env)


def add_msvc_import_library(folder: Path) -> None:
    header = (ROOT / "include/bloodberets.h").read_text("utf-8")
    functions = re.findall(r"^\w[^(\n]*\b(bb_(?!wasm)\w+)\(", header, re.MULTILINE)
    exports = "\n".join(["LIBRARY bloodberets.dll", "EXPORTS", *functions, ""])
    (folder / "bloodberets.def").write_text(exports, "utf-8")
    options = ["-m", "i386:x86-64", "-d", "bloodberets.def", "-l", "bloodberets.lib"]
    run("python-zig", "dlltool", *options, cwd=folder)


def c_library(platforms: list[Platform], out: Path) -> Iterator[Path]:
    for platform in platforms:
        build(platform)
        platform.folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(platform.built / platform.library, platform.folder)
        tree = fresh(WORK / f"bloodberets-{VERSION}-{platform.name}")
        install = ["scripts/install", tree.as_posix(), "--from", platform.built.as_posix()]
        run("bash", *install, env={"SYSTEM": platform.system, "DESTDIR": ""})
        write_licences(tree)
        if platform.system == "Windows":
            add_msvc_import_library(tree / "lib")
        yield archive(tree, out / tree.name, "zip" if platform.system == "Windows" else "gztar")


def wheels(platforms: list[Platform], out: Path) -> Iterator[Path]:
    for platform in platforms:
        flags, env = platform.std()
        options = ["--locked", "--release", "--strip", "--target", platform.target, *flags]
        options += ["--zig"] if platform.uses_zig else []
        options += ["--compatibility", "manylinux2014"] if platform.system == "Linux" else []
        folder = fresh(WORK / "wheel")
        run("maturin", "build", *options, "--target-dir", TARGET_DIR, "--out", folder, env=env)
        yield from (add_licences(wheel, out) for wheel in folder.glob("*.whl"))


def sdist(_: list[Platform], out: Path) -> Iterator[Path]:
    run("maturin", "sdist", "--out", out)
    yield out / f"bloodberets-{VERSION}.tar.gz"
