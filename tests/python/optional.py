"""What some tests need beyond the package. With BLOODBERETS_ALL_HOSTS set, none may be absent."""

import importlib
import os

import pytest


def absent(reason):
    if os.environ.get("BLOODBERETS_ALL_HOSTS"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def library(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        return absent(f"{name} is not installed")
