"""Past a limit the answer is a short refusal, in little memory."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it caps memory as Linux does")
bombs = pytest.importorskip("bombs")


@pytest.mark.parametrize("name", bombs.BOMBS)
def test_it_is_refused_under_a_cap_on_memory_and_time(name):
    script = Path(__file__).with_name("bombs.py")
    run = subprocess.run([sys.executable, script, name], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert f", {name}: " in run.stdout
    assert len(run.stdout) < 700
