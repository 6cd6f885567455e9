"""The example notebooks run from top to bottom."""

from pathlib import Path

import pytest
from optional import library

FOLDER = Path(__file__).parents[2] / "examples" / "notebooks"


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.ipynb")))
def test_a_notebook_runs_and_every_cell_shows_something(name):
    needed = ("nbclient", "nbformat", "ipykernel", "altair", "anywidget", "optuna", "pandas")
    nbclient, nbformat, *_ = map(library, needed)
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(FOLDER), timeout=300)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert cell.outputs, cell.source
            assert not [it.text for it in cell.outputs if it.get("name") == "stderr"]
