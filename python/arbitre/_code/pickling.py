"""Pickles a function for another process."""

import contextlib
import functools
import io
import marshal
import sys
import threading
from collections.abc import Callable, Container, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from arbitre import dice421
from arbitre._code import frames

# cloudpickle keeps one list of modules for the whole process.
_registry = threading.Lock()

_Cached = type(functools.lru_cache(len))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def persistent_id(self, value: object) -> str | None:
        # By name, so that the worker sees it being used.
        return "ROLLS" if value is dice421.ROLLS else None

    def reducer_override(self, value: Any) -> Any:
        # cloudpickle drops the file's name, without which the learner's line cannot be shown.
        if type(value) is CodeType:
            return marshal.loads, (marshal.dumps(value),)
        # It would be pickled by its name, which the worker does not have.
        if type(value) is _Cached and (
            value.__module__ == "__main__" or _is_learners(sys.modules.get(value.__module__))
        ):
            return _cache, (value.__wrapped__, value.cache_parameters())
        try:
            return super().reducer_override(value)
        except Exception:
            if type(value) is not FunctionType:
                raise
        # cloudpickle evaluates annotations, which from Python 3.14 may name what does not exist.
        return super().reducer_override(_without_annotations(value))


def _without_annotations(function: FunctionType) -> FunctionType:
    copy = FunctionType(
        function.__code__, function.__globals__, None, function.__defaults__, function.__closure__
    )
    for name in ("__name__", "__qualname__", "__module__", "__doc__", "__kwdefaults__", "__dict__"):
        setattr(copy, name, getattr(function, name))
    return copy


def _cache(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return functools.lru_cache(**parameters)(function)


def pickles(function: object, imported: Container[str] = ()) -> Iterator[bytes]:
    """The ways in which a function, or what holds one, can be sent, best first.

    The learner's modules go by value if they can: importing one again would run its demo,
    and would read a file that may have changed since. The `imported` ones never do, as
    their classes must be the same as those of the arguments.
    """
    for way in (functools.partial(_by_value, imported), contextlib.nullcontext):
        buffer = io.BytesIO()
        try:
            with _registry, way():
                _Pickler(buffer).dump(function)
        except Exception:
            continue
        yield buffer.getvalue()


def _is_learners(module: object) -> bool:
    if type(module) is not ModuleType:
        return module is None
    file = vars(module).get("__file__")
    if not isinstance(file, str):
        return module.__name__ == "__main__"
    return file.endswith(".py") and frames.is_learners(file)


@contextlib.contextmanager
def _by_value(imported: Container[str]) -> Iterator[None]:
    already = cloudpickle.list_registry_pickle_by_value()
    with contextlib.ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            is_new = module is not None and name not in already and name not in imported
            if is_new and _is_learners(module) and module.__name__ == name:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        yield
