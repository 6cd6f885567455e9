"""The Godot addon: the GDScript classes, and the extension for each platform."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from .common import ROOT, VERSION, WORK, archive, fresh, run
from .notices import write_licences
from .platforms import Platform

SOURCE = ROOT / "examples/godot/bloodberets"
# What Rust's standard library needs beside it.
LINKING = {
    "Linux": [
        "-fPIC",
        "-lunwind",
        "-lpthread",
        "-ldl",
        "-lm",
        "-Wl,--gc-sections",
        f"-Wl,--version-script={ROOT / 'packages/godot/exports.map'}",
    ],
    "Darwin": ["-Wl,-dead_strip", "-Wl,-install_name,@rpath/libbloodberets_godot.dylib"],
    "Windows": ["-static", "-lntdll", "-luserenv", "-lws2_32", "-lbcrypt", "-Wl,--gc-sections"],
}


def interface() -> Path:
    """The folder of gdextension_interface.h: GDEXTENSION_INTERFACE, or else as Godot writes it."""
    if given := os.environ.get("GDEXTENSION_INTERFACE"):
        return Path(given).resolve()
    folder = fresh(WORK / "gdextension")
    godot = os.environ.get("GODOT", "godot")
    run(godot, "--headless", "--quiet", "--dump-gdextension-interface", cwd=folder)
    return folder


def extensions(platforms: list[Platform], _: Path) -> Iterator[Path]:
    includes = [f"-I{interface()}", f"-I{ROOT / 'include'}"]
    for platform in platforms:
        inputs = [*SOURCE.glob("*.c"), (platform.built / "libbloodberets.a").resolve(strict=True)]
        extension = platform.folder / platform.extension
        platform.folder.mkdir(parents=True, exist_ok=True)
        options = ["-std=c11", "-O2", "-s", "-shared", *includes, *inputs]
        run(*platform.c_compiler(), *options, *LINKING[platform.system], "-o", extension)
        yield extension


def addon(platforms: list[Platform], out: Path) -> Iterator[Path]:
    addons = fresh(WORK / "addons")
    folder = fresh(addons / "bloodberets/bin").parent
    for file in [*SOURCE.glob("*.gd"), ROOT / "packages/godot/README.md"]:
        shutil.copy(file, folder)
    write_licences(folder)
    head = (SOURCE / "bloodberets.gdextension").read_text("utf-8").partition("[libraries]")[0]
    lines = [head + "[libraries]\n"]
    for platform in platforms:
        shutil.copy(platform.folder / platform.extension, folder / "bin")
        lines.append(f'{platform.godot_tag} = "bin/{platform.extension}"')
    (folder / "bloodberets.gdextension").write_text("\n".join(lines) + "\n", "utf-8")
    yield archive(addons, out / f"bloodberets-godot-{VERSION}", "zip")
