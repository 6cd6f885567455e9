"""The manual's Python samples run, a page at a time, and its links lead somewhere.

The Rust samples are doctests, and the C one is built by the tests of the hosts.
"""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "core/README.md", *sorted(ROOT.glob("docs/*.md"))]


def samples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if samples(page)], ids=lambda p: p.name)
def test_the_samples_run(page, tmp_path):
    script = tmp_path / "page.py"
    for name, text in re.findall(
        r"Save it as `(.*?)`:\s+```toml\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
    ):
        (tmp_path / name).write_text(text, "utf-8")
    script.write_text("\n".join(samples(page)), "utf-8")
    run = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / link if link else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            bare = (re.sub(r"[^\w -]", "", heading) for heading in headings)
            assert anchor in [heading.lower().replace(" ", "-") for heading in bare]
