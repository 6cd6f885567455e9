import json
import os
from pathlib import Path

import hosts
import pytest
from hosts import ROOT, run
from tour import Tour


@pytest.fixture(scope="session")
def built():
    """The files of Cargo's targets, by name. scripts/test has compiled the same selection."""
    selection = "--profile test --workspace --all-features --example header --bin play"
    output = run("cargo", "build", "--locked", *selection.split(), "--message-format=json").stdout
    messages = map(json.loads, output.splitlines())
    return {m["target"]["name"]: Path(m["filenames"][0]) for m in messages if "filenames" in m}


@pytest.fixture(scope="session")
def prefix(request, tmp_path_factory):
    """An installed library that has then been moved. Every host is built on it.

    BLOODBERETS_PREFIX names one that is already installed, which spares the build.
    """
    if installed := os.environ.get("BLOODBERETS_PREFIX"):
        return Path(installed).resolve()
    built = request.getfixturevalue("built")
    folder = tmp_path_factory.mktemp("installed")
    run(ROOT / "scripts/install", folder / "first place", "--from", built["bloodberets"].parent)
    return (folder / "first place").rename(folder / "prefix")


@pytest.fixture(scope="session")
def library_path(prefix):
    """The environment in which a host finds the library by its name."""
    return dict.fromkeys(["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"], prefix / "lib")


@pytest.fixture(scope="session")
def tour(tmp_path_factory):
    return Tour(tmp_path_factory.mktemp("tour"))


@pytest.fixture(params=hosts.GOLDEN, ids=lambda path: path.stem)
def golden(request, tmp_path):
    return hosts.Golden(request.param, tmp_path)
