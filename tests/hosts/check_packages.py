"""What scripts/package made, used as its users would, away from the checkout.

scripts/check-packages runs this. It needs every package in dist/, or in BLOODBERETS_DIST.
"""

import gzip
import json
import os
import re
import shutil
import struct
import sys
import zipfile
from pathlib import Path

import pytest
from hosts import EXAMPLES, HERE, PLAY, ROOT, STRICT, compile_c, need, play_in_python, run

import bloodberets as bb

DIST = Path(os.environ.get("BLOODBERETS_DIST", ROOT / "dist")).resolve()
TOOLS = ROOT / ".tools"
PROGRAMS = HERE / "packages"
REPLAY = ROOT / "tests/c/replay.c"
MINGW = "x86_64-w64-mingw32-gcc"


def package(pattern):
    (found,) = (path for path in DIST.glob(pattern) if f"-{bb.__version__}" in path.name)
    return found


def unpacked(pattern, folder):
    """The one folder that an archive holds."""
    shutil.unpack_archive(package(pattern), folder)
    (tree,) = folder.iterdir()
    return tree


def readme_sample(folder, language):
    (sample,) = re.findall(rf"```{language}\n(.*?)```", (folder / "README.md").read_text(), re.S)
    return sample


# The C library


@pytest.fixture(scope="module")
def linux(tmp_path_factory):
    folder = tmp_path_factory.mktemp("linux")
    return compile_c(REPLAY, unpacked("c/*-linux-x86_64.tar.gz", folder), folder)


def test_linux_replays_the_golden_games(linux, golden):
    golden.check(run(linux, golden.script).stdout)


@pytest.mark.parametrize("platform", ["linux-x86_64", "linux-aarch64"])
def test_the_linux_libraries_need_only_glibc_2_17(platform, tmp_path):
    library = unpacked(f"c/*-{platform}.tar.gz", tmp_path) / "lib/libbloodberets.so"
    needed = re.findall(r"GLIBC_2\.(\d+)", run("readelf", "--version-info", library).stdout)
    assert max(map(int, needed)) <= 17


@pytest.fixture(scope="module")
def aarch64(tmp_path_factory):
    folder = tmp_path_factory.mktemp("aarch64")
    prefix = unpacked("c/*-linux-aarch64.tar.gz", folder)
    compiler = [TOOLS / "zig/bin/python-zig", "cc", "-target", "aarch64-linux-gnu"]
    linking = [f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-lbloodberets"]
    run(*compiler, f"-I{prefix}/include", REPLAY, *linking, "-o", folder / "replay")
    return [need("qemu-aarch64"), "-L", "/usr/aarch64-linux-gnu", folder / "replay"]


def test_aarch64_replays_the_golden_games(aarch64, golden):
    golden.check(run(*aarch64, golden.script).stdout)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    return unpacked("c/*-windows-x86_64.zip", tmp_path_factory.mktemp("windows"))


@pytest.fixture(scope="module")
def wine(windows, tmp_path_factory):
    """Runs a program from beside the DLL."""
    shim = [PROGRAMS / "bcryptprimitives.c", "-o", windows / "bin/bcryptprimitives.dll"]
    run(need(MINGW), "-shared", *shim)
    env = {"WINEPREFIX": tmp_path_factory.mktemp("wine"), "WINEDEBUG": "-all"}
    return lambda *command: run(need("wine"), *command, cwd=windows / "bin", env=env).stdout


@pytest.fixture(scope="module")
def windows_replay(windows):
    program = windows / "bin/replay.exe"
    linking = [f"-L{windows}/lib", "-lbloodberets"]
    run(need(MINGW), "-std=c99", *STRICT, f"-I{windows}/include", REPLAY, *linking, "-o", program)
    assert "bloodberets.dll" in run("x86_64-w64-mingw32-objdump", "-p", program).stdout
    return program


def test_the_windows_dll_replays_the_golden_games(windows_replay, wine, golden):
    golden.check(wine(windows_replay, golden.script))


@pytest.mark.parametrize("library", ["bloodberets", "static"])
def test_cmake_finds_the_windows_libraries(windows, wine, library, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.16)
        project(play C)
        find_package(bloodberets REQUIRED)
        add_executable(play {EXAMPLES / "c/play.c"})
        target_link_libraries(play bloodberets::{library})
    """)
    settings = [f"-DCMAKE_PREFIX_PATH={windows}", f"-DCMAKE_C_COMPILER={MINGW}"]
    run("cmake", "-B", "build", "-DCMAKE_SYSTEM_NAME=Windows", *settings, cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    program = shutil.copy(tmp_path / "build/play.exe", windows / "bin")
    assert wine(program).split()[-1] == play_in_python("descent", 7).checksum


def test_the_import_library_for_msvc_leads_to_the_dll(windows, wine):
    program, library = windows / "bin/by_lib.exe", windows / "lib/bloodberets.lib"
    run(need(MINGW), f"-I{windows}/include", EXAMPLES / "c/play.c", library, "-o", program)
    assert wine(program).split()[-1] == play_in_python("descent", 7).checksum


@pytest.mark.parametrize("pattern", ["c/*-macos-*", "godot/*.zip", "unity/*.tgz"])
def test_the_macos_libraries_ask_for_macos_11(pattern, tmp_path):
    # The load command of a build's version: its kind, its size, the platform and the least version.
    command = re.escape(struct.pack("<I", 0x32)) + b"....\\x01\\0\\0\\0..(.)\\0"
    library = next(unpacked(pattern, tmp_path).rglob("*.dylib")).read_bytes()
    assert re.search(command, library, re.S)[1][0] == 11


@pytest.mark.parametrize("pattern", ["c/*.zip", "godot/*.zip", "unity/*.tgz", "npm/*.tgz"])
def test_the_licences_of_linked_crates_are_included(pattern, tmp_path):
    (notices,) = unpacked(pattern, tmp_path).rglob("THIRD-PARTY.txt")
    assert "serde_json" in notices.read_text()
    assert "Permission is hereby granted" in notices.read_text()


def test_each_wheel_holds_the_licences_of_its_own_crates():
    wheels = sorted(DIST.glob(f"python/*-{bb.__version__}-*.whl"))
    assert len(wheels) == 4
    for wheel in wheels:
        name = f"bloodberets-{bb.__version__}.dist-info/licenses/THIRD-PARTY.txt"
        notices = zipfile.Path(wheel, name).read_text("utf-8")
        assert "pyo3" in notices
        assert "Permission is hereby granted" in notices


def test_the_macos_library_holds_every_function(tmp_path):
    prefix = unpacked("c/*-macos-aarch64.tar.gz", tmp_path)
    compiler = [TOOLS / "zig/bin/python-zig", "cc", "-target", "aarch64-macos"]
    # It cannot be run here, but this program calls them all, and it links.
    inputs = [ROOT / "tests/c/api.c", prefix / "lib/libbloodberets.dylib"]
    run(*compiler, f"-I{prefix}/include", *inputs, "-o", tmp_path / "api")


# npm


@pytest.fixture(scope="module")
def typescript(tmp_path_factory):
    """A fresh project under `strict`, compiled."""
    project = tmp_path_factory.mktemp("typescript")
    (project / "package.json").write_text('{"type": "module", "private": true}')
    run("npm", "install", package("npm/*.tgz"), "typescript@5", "@types/node@20", cwd=project)
    for source in PROGRAMS.glob("*.ts"):
        shutil.copy(source, project)
    (project / "readme.ts").write_text(readme_sample(project / "node_modules/bloodberets", "ts"))
    options = [
        "--strict",
        "--noUncheckedIndexedAccess",
        "--module",
        "nodenext",
        "--target",
        "es2022",
    ]
    run("npx", "tsc", *options, *project.glob("*.ts"), cwd=project)
    return project


def test_typescript_replays_the_golden_games(typescript, golden):
    golden.check(run("node", "replay.js", golden.script, cwd=typescript).stdout)


def test_a_worker_of_node_plays_a_whole_game(typescript):
    output = run("node", "worker.js", cwd=typescript).stdout
    assert output.strip() == play_in_python("descent", 7).checksum


def test_the_sample_of_the_npm_package_runs(typescript):
    assert int(run("node", "readme.js", cwd=typescript).stdout.split()[-1]) > 0


def test_the_wasm_download_is_under_a_megabyte(typescript):
    module = (typescript / "node_modules/bloodberets/bloodberets.wasm").read_bytes()
    assert len(gzip.compress(module)) < 1_000_000


def test_the_browser_game_plays_on_the_packed_module(typescript):
    module = typescript / "node_modules/bloodberets/bloodberets.wasm"
    tests = [HERE / "test_web.py", HERE / "test_web_page.py"]
    run(sys.executable, "-m", "pytest", *tests, env={"BLOODBERETS_WASM": module})


# C#


@pytest.fixture(scope="module")
def unity(tmp_path_factory):
    return unpacked("unity/*.tgz", tmp_path_factory.mktemp("unity"))


@pytest.fixture(scope="module")
def dotnet(unity, tmp_path_factory):
    """Builds a program on the package's C#, in the version that Unity has, and runs it."""
    home = TOOLS / "checks/lib/dotnet"
    (newtonsoft,) = home.glob("sdk/*/Newtonsoft.Json.dll")
    env = {"DOTNET_CLI_TELEMETRY_OPTOUT": 1, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1}

    def build(source, nullable="disable"):
        project = tmp_path_factory.mktemp("dotnet")
        (project / "Program.cs").write_text(source)
        shutil.copy(PROGRAMS / "program.csproj", project)
        places = [
            f"-p:Package={unity}",
            f"-p:Newtonsoft={newtonsoft}",
            f"-p:NullableChecks={nullable}",
            "--source",
            project,
        ]
        command = [home / "dotnet", "build", "--disable-build-servers", "-o", "out", *places]
        run(*command, cwd=project, env=env)
        shutil.copy(unity / "Runtime/Plugins/linux-x86_64/libbloodberets.so", project / "out")
        return lambda *more: (
            run(home / "dotnet", project / "out/program.dll", *more, env=env).stdout
        )

    return build


@pytest.fixture(scope="module")
def typed_replay(dotnet):
    return dotnet((PROGRAMS / "TypedReplay.cs").read_text())


def test_the_csharp_types_replay_the_golden_games(typed_replay, golden):
    golden.check(typed_replay(golden.script))


@pytest.mark.parametrize("file", sorted(ROOT.glob("tests/expansions/*.toml")), ids=lambda p: p.stem)
def test_the_csharp_types_hold_abilities_and_goals(typed_replay, file, tmp_path):
    rules = bb.Rules.load(file)
    for mission in set(rules.missions) - set(bb.Rules(rules.system).missions):
        game = play_in_python(mission, 3, file)
        lines = [{"mission": mission, "seed": 3}, *game.history()]
        script = tmp_path / "script.jsonl"
        script.write_text("".join(json.dumps(line) + "\n" for line in lines))
        assert game.checksum in typed_replay(script, file)


def test_the_sample_of_the_csharp_package_runs(dotnet, unity):
    assert "Sergeant at [" in dotnet(readme_sample(unity, "csharp"), nullable="enable")()


def test_unity_finds_a_meta_file_for_everything(unity):
    metas = set(unity.rglob("*.meta"))
    assert {Path(f"{path}.meta") for path in set(unity.rglob("*")) - metas} == metas
    guids = {re.search(r"guid: (\w{32})\n", meta.read_text())[1] for meta in metas}
    assert len(guids) == len(metas)


# Godot


@pytest.fixture(scope="module")
def godot_project(tmp_path_factory):
    """An empty project, with the addon unzipped in it."""
    project = tmp_path_factory.mktemp("godot")
    (project / "project.godot").write_text("config_version=5\n")
    shutil.unpack_archive(package("godot/*.zip"), project)
    return project


@pytest.fixture(scope="module")
def godot(godot_project, tmp_path_factory):
    """Runs a script in that project, once the editor has opened it."""
    home = tmp_path_factory.mktemp("home")
    env = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"], home)
    command = [need("godot"), "--headless", "--path", godot_project]
    run(*command, "--editor", "--quit-after", 200, env=env)

    def run_script(text, *arguments):
        (godot_project / "main.gd").write_text(text)
        done = run(*command, "--script", "main.gd", "--", *arguments, env=env, timeout=120)
        assert "ERROR" not in done.stderr, done.stderr
        return done.stdout

    return run_script


def test_the_addon_replays_the_golden_games(godot, golden):
    script = (HERE / "godot/replay.gd").read_text().replace("res://", "res://addons/")
    golden.check(godot(script, golden.script))


def test_the_sample_of_the_addon_runs(godot, godot_project):
    sample = readme_sample(godot_project / "addons/bloodberets", "gdscript")
    script = f"extends SceneTree\n{sample}\nfunc _init():\n\t_ready()\n\tquit()\n"
    assert "b1" in godot(script).lower()


def test_the_addon_has_each_library_that_it_names(godot_project):
    addon = godot_project / "addons/bloodberets"
    named = re.findall(r'"(bin/.*)"', (addon / "bloodberets.gdextension").read_text())
    assert {addon / name for name in named} == set(addon.glob("bin/*"))
    assert {".so", ".dll"} <= {Path(name).suffix for name in named}


def test_windows_loads_the_addon_s_library(godot_project, windows, wine):
    (library,) = godot_project.glob("addons/bloodberets/bin/*.dll")
    program = windows / "bin/find_entry.exe"
    run(need(MINGW), PROGRAMS / "find_entry.c", "-o", program)
    assert wine(program, library, "bloodberets_init").strip() == "found"


# Python, Rust and the workflows


def installed_and_played(requirement, folder, env):
    run(sys.executable, "-m", "venv", folder / "venv")
    python = folder / "venv/bin/python"
    run(python, "-m", "pip", "install", "--no-cache-dir", requirement, cwd=folder, env=env)
    return run(python, "-I", "-c", PLAY, cwd=folder, env=env).stdout.split()[-1]


def test_a_wheel_plays_with_no_rust(tmp_path):
    wheel = package("python/*manylinux*x86_64.whl")
    checksum = installed_and_played(wheel, tmp_path, {"PATH": tmp_path / "nothing"})
    assert checksum == play_in_python("descent", 7).checksum


@pytest.fixture(scope="module")
def unoptimised(tmp_path_factory):
    """Only the packaging is in question, so nothing is optimised, and builds are shared."""
    target = tmp_path_factory.mktemp("target")
    return {"CARGO_TARGET_DIR": target, "MATURIN_PEP517_ARGS": "--profile dev"}


@pytest.mark.parametrize("source", ["sdist", "git"])
def test_the_sources_build_and_play(source, unoptimised, tmp_path):
    requirement = package("python/*.tar.gz") if source == "sdist" else f"git+file://{ROOT}"
    checksum = installed_and_played(requirement, tmp_path, unoptimised)
    assert checksum == play_in_python("descent", 7).checksum


def test_the_crate_builds_and_plays(unoptimised, tmp_path):
    options = ["--locked", "--no-verify", "--allow-dirty", "--package", "bloodberets-core"]
    run("cargo", "package", *options, env=unoptimised)
    (crate,) = unoptimised["CARGO_TARGET_DIR"].glob("package/*.crate")
    shutil.unpack_archive(crate, tmp_path, "gztar")
    (folder,) = tmp_path.iterdir()
    # The packed manifest lists its examples, so the game takes the place of one.
    shutil.copy(EXAMPLES / "rust/play.rs", folder / "examples/copying.rs")
    assert run("cargo", "run", "--example", "copying", cwd=folder, env=unoptimised).stdout


def test_the_workflows_are_sound():
    run(TOOLS / "checks/bin/actionlint", *ROOT.glob(".github/workflows/*.yml"))
