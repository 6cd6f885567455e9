"""A file is written whole or not at all."""

import subprocess
import sys

import pytest

import bloodberets as bb

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX's limits")

DISK_FILLS = """
import resource, sys
import bloodberets as bb

thing = bb.draw(bb.Game("descent")) if sys.argv[1].endswith("svg") else bb.Rules()
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
try:
    thing.save(sys.argv[1])
except bb.Error:
    print("refused")
"""


@pytest.mark.parametrize("extension", ["toml", "json", "csv", "xlsx", "svg"])
def test_a_disk_that_fills_leaves_the_old_file_and_no_other(tmp_path, extension):
    path = tmp_path / f"old.{extension}"
    path.write_text("as it was")
    run = subprocess.run([sys.executable, "-c", DISK_FILLS, path], capture_output=True, text=True)
    assert run.stdout == "refused\n", run.stderr
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "as it was")]


def test_a_link_and_the_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real.toml", tmp_path / "link.toml"
    real.touch(0o600)
    link.symlink_to(real)
    bb.Rules().save(link)
    assert link.is_symlink()
    assert (bb.Rules.load(real), real.stat().st_mode & 0o777) == (bb.Rules(), 0o600)


@pytest.mark.parametrize("name", ["kept.toml", "kept.svg"])
def test_a_read_only_file_is_left_alone(tmp_path, name):
    path, thing = tmp_path / name, bb.draw(bb.Game("descent")) if "svg" in name else bb.Rules()
    path.touch(0o444)
    with pytest.raises(bb.Error, match="permission denied"):
        thing.save(path)
    assert path.read_text() == ""


def test_rules_too_large_for_a_workbook_are_not_written_as_one(tmp_path):
    # Each ampersand takes five bytes there.
    entries = [("profiles", "trooper"), ("weapons", "smg")]
    changes = {
        f"{section}.copy{n}": {"base": base, "name": f"{base}{n}" + "&" * 980}
        for section, base in entries
        for n in range(900)
    }
    with pytest.raises(bb.RulesError, match=r"save these rules as \.toml"):
        bb.Rules().tweak(changes).save(tmp_path / "large.xlsx")
    assert list(tmp_path.iterdir()) == []
