import json
from pathlib import Path

import hosts
import pytest
from hosts import ROOT, run


@pytest.fixture(scope="session")
def built():
    """The files of Cargo's targets, by name. scripts/test has compiled the same selection."""
    selection = "--profile test --workspace --all-features --example header --bin play"
    output = run("cargo", "build", "--locked", *selection.split(), "--message-format=json").stdout
    messages = map(json.loads, output.splitlines())
    return {m["target"]["name"]: Path(m["filenames"][0]) for m in messages if "filenames" in m}


@pytest.fixture(scope="session")
def prefix(built, tmp_path_factory):
    """An installed library that has then been moved. Every host is built on it."""
    folder = tmp_path_factory.mktemp("installed")
    run(ROOT / "scripts/install", folder / "first place", "--from", built["bloodberets"].parent)
    return (folder / "first place").rename(folder / "prefix")


@pytest.fixture(scope="session")
def library_path(prefix):
    """The environment in which a host finds the library by its name."""
    return dict.fromkeys(["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"], prefix / "lib")


@pytest.fixture(params=hosts.GOLDEN, ids=lambda path: path.stem)
def golden(request, tmp_path):
    return hosts.Golden(request.param, tmp_path)
