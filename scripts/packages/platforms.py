"""The platforms that native libraries are built for, and how each is compiled from here."""

import platform
from dataclasses import dataclass
from pathlib import Path

from .common import TARGET_DIR, WORK, run

# That of manylinux2014, which every Linux since 2014 has.
GLIBC = "2.17"
# The first macOS for Apple's processors.
MACOS = "11.0"


@dataclass(frozen=True)
class Platform:
    name: str
    system: str  # As `uname` gives it.
    target: str
    zig_target: str
    library: str
    godot_tag: str
    unity_target: str
    unity_cpu: str

    @property
    def built(self) -> Path:
        """Where Cargo leaves its libraries."""
        return TARGET_DIR / self.target / "release"

    @property
    def folder(self) -> Path:
        """Where its shared library and its Godot extension are kept."""
        return WORK / "native" / self.name

    @property
    def extension(self) -> str:
        """The name of its Godot extension."""
        return f"libbloodberets_godot.{self.name}{Path(self.library).suffix}"

    @property
    def uses_zig(self) -> bool:
        """Zig links against an old glibc, and for a Mac from elsewhere. Windows takes MinGW."""
        return self.system == "Linux" or (self.system == "Darwin" != platform.system())

    def std(self) -> tuple[list[str], dict[str, str]]:
        """The flags and the environment that build Rust's library, if the toolchain lacks it."""
        if Path(run("rustc", "--print", "target-libdir", "--target", self.target).strip()).is_dir():
            return [], {}
        return ["-Zbuild-std"], {"RUSTC_BOOTSTRAP": "1"}

    def c_compiler(self) -> list[str]:
        if self.uses_zig:
            return ["python-zig", "cc", "-target", self.zig_target]
        return (
            ["x86_64-w64-mingw32-gcc"]
            if self.system == "Windows"
            else ["cc", f"-mmacosx-version-min={MACOS}"]
        )


PLATFORMS = [
    Platform(
        name="linux-x86_64",
        system="Linux",
        target="x86_64-unknown-linux-gnu",
        zig_target=f"x86_64-linux-gnu.{GLIBC}",
        library="libbloodberets.so",
        godot_tag="linux.x86_64",
        unity_target="Linux64",
        unity_cpu="x86_64",
    ),
    Platform(
        name="linux-aarch64",
        system="Linux",
        target="aarch64-unknown-linux-gnu",
        zig_target=f"aarch64-linux-gnu.{GLIBC}",
        library="libbloodberets.so",
        godot_tag="linux.arm64",
        unity_target="",
        unity_cpu="",
    ),
    Platform(
        name="windows-x86_64",
        system="Windows",
        target="x86_64-pc-windows-gnu",
        zig_target="",
        library="bloodberets.dll",
        godot_tag="windows.x86_64",
        unity_target="Win64",
        unity_cpu="x86_64",
    ),
    Platform(
        name="macos-aarch64",
        system="Darwin",
        target="aarch64-apple-darwin",
        zig_target=f"aarch64-macos.{MACOS}",
        library="libbloodberets.dylib",
        godot_tag="macos.arm64",
        unity_target="OSXUniversal",
        unity_cpu="ARM64",
    ),
]
