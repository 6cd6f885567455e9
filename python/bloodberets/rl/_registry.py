"""Makes `gymnasium.make` know the environment, whichever of the two packages is imported first.

Gymnasium has no plug-ins, and importing it here would slow down every user who does not learn.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

ID = "bloodberets-v0"
ENTRY_POINT = "bloodberets.rl._gym:GymEnv"
# It checks its own use, and wrappers would hide `action_masks` and `planes`.
UNWRAPPED: dict[str, Any] = {"order_enforce": False, "disable_env_checker": True}


def register_with_gymnasium() -> None:
    """Registers it now, or as soon as Gymnasium has been imported."""
    if gymnasium := sys.modules.get("gymnasium"):
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Watcher())


def _register(gymnasium: Any) -> None:
    if ID not in gymnasium.registry:
        gymnasium.register(ID, ENTRY_POINT, **UNWRAPPED)


class _Watcher:
    """Finds Gymnasium as the other finders do, with a loader that goes on to register."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        others = (it for it in sys.meta_path if not isinstance(it, _Watcher))
        spec = next(filter(None, (it.find_spec(name, path, target) for it in others)), None)
        if spec is not None and spec.loader is not None:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: Any) -> None:
        module.__spec__.loader = module.__loader__ = self._loader
        self._loader.exec_module(module)
        _register(module)
