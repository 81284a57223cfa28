"""What a process of its own would keep from the caller: modules, paths, built-ins and the like."""

import builtins
import contextlib
import math
import os
import random
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from arbitre._code import frames
from arbitre._running import wire
from arbitre._running.captured_io import replaced
from arbitre._running.launch import Launch

# The modules whose attributes each side keeps for itself.
_UNSHARED = (builtins, math, random)

# The names in `sys.modules` that are known to be Python's, a library's or ours.
_libraries: set[str] = set()


@dataclass
class _State:
    modules: dict[str, Any]
    attributes: list[dict[str, Any]]
    path: list[str]
    finders: list[Any]
    folder: str
    chance: tuple[Any, ...]
    recursion_limit: int

    @classmethod
    def taken(cls) -> "_State":
        """The present one. Its own modules are taken out of `sys.modules`."""
        others = sys.modules.keys() - _libraries
        _libraries.update(name for name in others if _is_library(name, sys.modules[name]))
        return cls(
            {name: sys.modules.pop(name) for name in others - _libraries},
            [vars(module).copy() for module in _UNSHARED],
            sys.path,
            sys.meta_path,
            _current_folder(),
            _get_chance(),
            sys.getrecursionlimit(),
        )

    def restore_attributes(self) -> None:
        """It calls nothing that a learner's code could have replaced."""
        for module, saved in _zip(_UNSHARED, self.attributes):
            for name in module.__dict__.keys() - saved.keys():
                del module.__dict__[name]
            module.__dict__.update(saved)

    def restore(self) -> None:
        self.restore_attributes()
        sys.modules.update(self.modules)
        # The lists themselves are exchanged: Basthon's finders are in one that takes no slice.
        sys.path, sys.meta_path = self.path, self.finders
        with contextlib.suppress(OSError):
            os.chdir(self.folder)
        _set_chance(self.chance)
        sys.setrecursionlimit(self.recursion_limit)


_zip, _get_chance, _set_chance = zip, random.getstate, random.setstate


class Surroundings:
    def __init__(self, launch: Launch) -> None:
        self._state = _State(
            {"__main__": ModuleType("__main__")},
            [vars(module).copy() for module in _UNSHARED],
            list(launch.path),
            list(sys.meta_path),
            str(launch.folder or _current_folder()),
            random.Random().getstate(),
            # In a process, the learner's function would start near the bottom of the stack.
            launch.recursion_limit + len(frames.stack(sys._getframe())),
        )
        # cloudpickle would take a class that it sent for the caller's own, and change that one.
        self._classes: dict[str, type] = {}
        self._package: dict[str, Any] = {}

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        package = vars(sys.modules["arbitre"])
        with contextlib.ExitStack() as stack:
            if pickler := sys.modules.get("cloudpickle.cloudpickle"):
                stack.enter_context(
                    replaced(pickler, "_DYNAMIC_CLASS_TRACKER_BY_ID", self._classes)
                )
            stack.enter_context(warnings.catch_warnings())
            warnings.simplefilter("ignore")
            stack.enter_context(replaced(sys, "argv", [""]))
            stack.enter_context(replaced(sys, "breakpointhook", lambda *_, **__: None))
            os.environ[wire.INSIDE_WORKER] = "1"
            stack.callback(os.environ.pop, wire.INSIDE_WORKER, None)
            callers, check = _State.taken(), _exchange(package, "check", self._package)
            try:
                self._state.restore()
                yield
            finally:
                attributes = [module.__dict__.copy() for module in _UNSHARED]
                callers.restore_attributes()
                self._state = _State.taken()
                self._state.attributes = attributes
                self._package = _exchange(package, "check", check)
                callers.restore()


def _exchange(names: dict[str, Any], name: str, new: dict[str, Any]) -> dict[str, Any]:
    old = {name: names.pop(name)} if name in names else {}
    names.update(new)
    return old


def _current_folder() -> str:
    try:
        return os.getcwd()  # noqa: PTH109
    except OSError:
        return "/"


def _is_library(name: str, module: object) -> bool:
    """The loader makes its modules, and its stand-ins for libraries, out of plain `ModuleType`."""
    if type(module) is not ModuleType:
        return True
    file, loader = vars(module).get("__file__"), vars(module).get("__loader__")
    if name == "__main__" or type(loader).__module__.startswith("arbitre."):
        return False
    return not (isinstance(file, str) and frames.is_learners(file))
