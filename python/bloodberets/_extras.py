"""Optional libraries, imported when they are first needed."""

from importlib import import_module
from typing import Any


def need(module: str, purpose: str, extra: str = "notebook") -> Any:
    """The module, or an error that says what to install."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{purpose} needs {module.partition('.')[0]}: pip install 'bloodberets[{extra}]'",
            name=error.name,
        ) from error
