"""The C# package, laid out for Unity's Package Manager."""

import shutil
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from . import csharp_types
from .common import ROOT, VERSION, WORK, archive, filled, fresh
from .platforms import Platform

SOURCE = ROOT / "packages/unity"
NAME = "org.bloodberets.engine"

ZONES = """
        /// <summary>The cells of each zone of a tile; none if the viewer cannot know.</summary>
        public List<List<Cell>> Zones(uint tile, string viewer = null, BeretsAction after = null) =>
            Json.Read<List<List<Cell>>>(Raw.Zones(tile, viewer, Json.Write(after)));"""
REACH_AREA = """
        /// <summary>Where a move can end, at each pace.</summary>
        public List<AlkemyReachArea> ReachArea(string viewer = null, AlkemyAction after = null) =>
            Json.Read<List<AlkemyReachArea>>(Raw.ReachArea(viewer, Json.Write(after)));"""
GAMES = [
    {
        "PREFIX": "Berets",
        "SYSTEM": "blood_berets",
        "TITLE": "Blood Berets",
        "VISIBLE": "Cell",
        "OWN": ZONES,
    },
    {
        "PREFIX": "Alkemy",
        "SYSTEM": "alkemy",
        "TITLE": "Alkemy",
        "VISIBLE": "string",
        "OWN": REACH_AREA,
    },
]
EDITOR_SYSTEMS = {"Linux": "Linux", "Windows": "Windows", "Darwin": "OSX"}


def write_sources(folder: Path) -> None:
    """All the C#."""
    shutil.copy(ROOT / "examples/csharp/BloodBerets.cs", folder)
    shutil.copy(SOURCE / "Json.cs", folder)
    (folder / "Types.cs").write_text(csharp_types.source(), "utf-8")
    for game in GAMES:
        text = filled(SOURCE / "Game.cs.in", **game)
        (folder / f"{game['PREFIX']}Game.cs").write_text(text, "utf-8")


def package(platforms: list[Platform], out: Path) -> Iterator[Path]:
    # Unity wants a tarball's one folder to have this name.
    folder = fresh(WORK / "unity/package")
    runtime = fresh(folder / "Runtime")
    write_sources(runtime)
    shutil.copy(SOURCE / "BloodBerets.Runtime.asmdef", runtime)
    shutil.copy(SOURCE / "README.md", folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.md")
    (folder / "package.json").write_text(filled(SOURCE / "package.json.in"), "utf-8")
    importers = {}
    for platform in (it for it in platforms if it.unity_target):
        plugins = fresh(runtime / "Plugins" / platform.name)
        library = Path(shutil.copy(platform.folder / platform.library, plugins))
        importers[library] = _plugin_importer(platform)
    for path in list(folder.rglob("*")):
        _write_meta(path, folder, importers.get(path, ""))
    packed = archive(folder, WORK / "unity/packed", "gztar")
    yield Path(shutil.move(packed, out / f"{NAME}-{VERSION}.tgz"))


def _plugin_importer(platform: Platform) -> str:
    return filled(
        SOURCE / "plugin.meta.in",
        CPU=platform.unity_cpu,
        OS=EDITOR_SYSTEMS[platform.system],
        TARGET=platform.unity_target,
    )


def _write_meta(path: Path, package: Path, importer: str) -> None:
    """Unity passes over a package's file that has no .meta. Its id must last between releases."""
    guid = sha256(f"{NAME}/{path.relative_to(package).as_posix()}".encode()).hexdigest()[:32]
    kind = "folderAsset: yes\n" if path.is_dir() else importer
    Path(f"{path}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n{kind}", "utf-8")
