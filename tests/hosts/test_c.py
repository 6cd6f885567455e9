"""The C library, as it is installed."""

import json
import re
import sys

import pytest
from hosts import CC, EXAMPLES, MISSIONS, ROOT, STRICT, compile_c, need, play_in_python, run

import bloodberets as bb

TESTS = ROOT / "tests/c"
elf_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads ELF files")


@pytest.fixture(scope="module")
def programs(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("c")
    sources = [*TESTS.glob("*.c"), EXAMPLES / "c/play.c"]
    return {source.stem: compile_c(source, prefix, folder) for source in sources}


def test_the_api_keeps_the_promises_of_the_header(programs):
    assert run(programs["api"]).stdout == "ok\n"


def test_random_calls_never_panic_and_failures_change_nothing(programs):
    counts = json.loads(run(programs["fuzz"], 1, 10_000, *MISSIONS).stdout)
    assert all(counts.values()), counts


@pytest.mark.parametrize("command", [["api"], ["fuzz", 2, 300, *MISSIONS]], ids=["api", "fuzz"])
def test_valgrind_finds_no_fault_and_no_leak(programs, command):
    options = ["--error-exitcode=9", "--leak-check=full", f"--suppressions={TESTS}/valgrind.supp"]
    report = run(need("valgrind"), *options, "--num-callers=99", programs[command[0]], *command[1:])
    assert "ERROR SUMMARY: 0 errors" in report.stderr


def test_c_replays_the_golden_games(programs, golden):
    golden.check(run(programs["replay"], golden.script).stdout)


def test_the_example_plays_a_whole_game(programs):
    game = play_in_python("descent", 7)
    assert run(programs["play"]).stdout == f"{game.board('referee')}\n{game.checksum}\n"
    refusal = run(programs["play"], '{"mission": "decent"}', status=1).stderr
    assert refusal == "unknown_mission: unknown mission decent; did you mean descent?\n"


@pytest.mark.parametrize("mission", MISSIONS)
def test_one_seed_is_one_game_in_rust_python_and_c(built, programs, tmp_path, mission):
    seed = 2**64 - 5
    game = bb.Game(mission, seed=seed)
    game.play(bb.Agent("scripted", seed))
    events = game.events("referee")

    story = "".join(event["text"] + "\n" for event in events)
    in_rust = run(built["play"], mission, seed).stdout
    assert in_rust.startswith(f"{story}\n{game.board('referee')}")
    assert in_rust.endswith(f"checksum {game.checksum}\n")

    script = tmp_path / "game.jsonl"
    lines = [{"mission": mission, "seed": str(seed)}, *game.history()]
    script.write_text("\n".join(map(json.dumps, lines)))
    in_c = json.loads(run(programs["replay"], script).stdout)
    assert in_c == {"checksum": game.checksum, "events": events}


@pytest.mark.parametrize(("language", "standard"), [("c", "c99"), ("c++", "c++17")])
def test_the_header_compiles_by_itself(prefix, language, standard):
    compiler = CC if language == "c" else need("c++")
    header = prefix / "include/bloodberets.h"
    run(compiler, "-x", language, f"-std={standard}", *STRICT, "-fsyntax-only", header)


def test_every_type_in_the_header_has_one_size_in_every_language():
    header = re.sub(r"//.*|#.*", "", (ROOT / "include/bloodberets.h").read_text())
    varying = r"\b(_Bool|bool|short|int|long|unsigned|s?size_t|u?intptr_t|wchar_t|enum)\b"
    assert re.findall(varying, header) == []
    assert re.findall(r"\b(?:struct|union)\b[^;]*{", header) == []
    assert "uint32_t capacity" in header


@elf_only
def test_the_library_has_a_soname_and_exports_just_the_header(prefix):
    library = prefix / "lib/libbloodberets.so"
    assert "soname: [libbloodberets.so.1]" in run(need("readelf"), "-d", library).stdout
    exported = run(need("nm"), "-D", "--defined-only", "--format=just-symbols", library).stdout
    header = (prefix / "include/bloodberets.h").read_text()
    declared = re.findall(r"^\w[^(\n]*\b(bb_(?!wasm)\w+)\(", header, re.MULTILINE)
    assert sorted(exported.split()) == sorted(declared)


@elf_only
@pytest.mark.parametrize("static", [False, True], ids=["shared", "static"])
def test_pkg_config_gives_working_flags(prefix, library_path, tmp_path, static):
    query = [need("pkg-config"), "--cflags", "--libs", *["--static"] * static, "bloodberets"]
    flags = run(*query, env={"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}).stdout.split()
    run(CC, EXAMPLES / "c/play.c", *flags, *["-static"] * static, "-o", tmp_path / "play")
    output = run(tmp_path / "play", env=None if static else library_path).stdout
    assert output.split()[-1] == play_in_python("descent", 7).checksum


def test_the_sample_in_the_manual_plays_a_whole_game(prefix, tmp_path):
    manual = (ROOT / "docs/embedding.md").read_text("utf-8")
    (sample,) = re.findall(r"```c\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "sample.c").write_text(sample)
    status = json.loads(run(compile_c(tmp_path / "sample.c", prefix, tmp_path)).stdout)

    game, legion = bb.Game("descent", seed=7), bb.Agent("scripted", seed=1)
    while game.play({"legion": legion}) is None:
        game.apply_id(game.legal_ids()[0])
    assert status["outcome"] == {"winner": game.outcome.winner, "reason": game.outcome.reason}
