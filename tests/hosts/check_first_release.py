"""Programs that were written for the first release run unchanged on this one.

scripts/check-packages runs this. It takes them from git's history.
"""

import re
import shutil
import sys

import pytest
from hosts import GOLDEN, ROOT, Golden, compile_c, run

RELEASE = "0469b2e"
PAGES = ["agents", "alkemy", "designing", "learning", "python", "sara"]


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """The tree of that release."""
    folder = tmp_path_factory.mktemp("first_release")
    run("git", "archive", "--output", folder / "tree.tar", RELEASE)
    shutil.unpack_archive(folder / "tree.tar", folder)
    return folder


def samples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", ["README", *(f"docs/{name}" for name in PAGES)])
def test_its_python_samples_run(old, page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(samples(old / f"{page}.md", "python")), "utf-8")
    run(sys.executable, "page.py", cwd=tmp_path)


def test_its_rust_samples_run(old, tmp_path):
    """They are doctests, of a crate that stands on today's."""
    core = f'{{ path = "{ROOT / "core"}", features = ["tables"] }}'
    manifest = ["[package]", 'name = "samples"', 'edition = "2024"', "[dependencies]"]
    manifest += [f"bloodberets-core = {core}", 'serde_json = "1"']
    (tmp_path / "Cargo.toml").write_text("\n".join(manifest))
    shutil.copy(ROOT / "Cargo.lock", tmp_path)
    (tmp_path / "src").mkdir()
    # Wording is not promised, and one sample compares a sentence.
    page = (old / "core/README.md").read_text("utf-8")
    page = re.sub(
        r'assert_eq!\((events.0..to_string..), ".*"\)', r'assert!(\1.contains("6"))', page
    )
    (tmp_path / "src/page.md").write_text(page, "utf-8")
    (tmp_path / "src/lib.rs").write_text('#![doc = include_str!("page.md")]')
    (tmp_path / "examples").mkdir()
    for name in ["play", "duel"]:
        shutil.copy(old / f"core/examples/{name}.rs", tmp_path / "examples")
    assert "4 passed" in run("cargo", "test", "--doc", cwd=tmp_path).stdout
    for example in [["play"], ["duel", "descent", "scripted", "random", 2]]:
        assert run("cargo", "run", "--example", *example, cwd=tmp_path).stdout


def test_its_c_programs_run_on_its_header(old, prefix, tmp_path):
    (sample,) = samples(old / "docs/embedding.md", "c")
    (tmp_path / "sample.c").write_text(sample)
    for source in [tmp_path / "sample.c", old / "examples/c/play.c"]:
        assert run(compile_c(source, prefix, tmp_path, old / "include")).stdout
    replay = compile_c(old / "tests/c/replay.c", prefix, tmp_path, old / "include")
    for golden in (Golden(path, tmp_path) for path in GOLDEN):
        golden.check(run(replay, golden.script).stdout)
