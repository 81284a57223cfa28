"""Reads a function's bytecode, without running it."""

import builtins
import dis
import functools
import sys
from collections.abc import Iterator, Sequence
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from arbitre._running import frames

# Past so many, a container is a table of data, and is not searched for functions.
_MAX_ITEMS = 200


def codes(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of the functions, classes and comprehensions in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes(constant)


def is_empty(function: object) -> bool:
    """Whether its body uses no variable, as with `pass` or `raise NotImplementedError`."""
    code = getattr(function, "__code__", None)
    return isinstance(code, CodeType) and not any(
        step.opname.startswith(("LOAD_FAST", "LOAD_DEREF", "LOAD_CLOSURE", "LOAD_GLOBAL"))
        and step.argval != "NotImplementedError"
        for step in dis.get_instructions(code)
    )


def first_use(function: object, forbidden: Sequence[str]) -> tuple[str, str, int] | None:
    """A forbidden name that the function or its helpers use, with the file and the line.

    The learner's own variables, functions and attributes never count, whatever their names.
    """
    reached = list(_reach(function))
    functions = [value for value in reached if _is_own(value) and isinstance(value, FunctionType)]
    own = {
        name
        for value in reached
        if isinstance(value, type) and _is_own(value)
        for name in vars(value)
    }
    own.update(
        step.argval
        for value in functions
        for step, _ in _steps(value)
        if step.opname == "STORE_ATTR"
    )
    own.update(
        name
        for value in reached
        if isinstance(value, ModuleType) and _is_own(value)
        for name, member in vars(value).items()
        if _is_own(member)
    )
    for value in functions:
        for step, line in _steps(value):
            used = _names_used(value, step, own)
            if name := next((name for name in forbidden if name in used), None):
                return name, value.__code__.co_filename, line
    # It may also be handed over as it is, or be held by a partial, a default or a table.
    held = {name for value in reached for name in _names_of(value)}
    return next(((name, "", 0) for name in forbidden if name in held), None)


def _names_used(function: FunctionType, step: dis.Instruction, own: set[str]) -> set[str]:
    """Every way in which a teacher may have written what one instruction uses."""
    name = step.argval
    if step.opname == "IMPORT_NAME":
        return {name, name.partition(".")[0]}
    if step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM") and name not in own:
        owners = [*function.__code__.co_names, "list", "str", "dict", "set", "tuple", "int"]
        modules = [function.__globals__.get(owner) for owner in owners]
        owners += [module.__name__ for module in modules if isinstance(module, ModuleType)]
        return {name, *(f"{owner}.{name}" for owner in owners)}
    if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
        return _names_of(function.__globals__.get(name, vars(builtins).get(name)))
    return set()


def _names_of(value: Any) -> set[str]:
    """The names of a library's module, class or function, whatever the learner calls it."""
    if _is_own(value) or not (isinstance(value, ModuleType) or callable(value)):
        return set()
    name = str(getattr(value, "__name__", ""))
    if isinstance(value, ModuleType):
        return {name, name.partition(".")[0]}
    # Such as `heapq.heappush`, which says that it is from `_heapq`.
    home = getattr(value, "__module__", None) or type(getattr(value, "__self__", None)).__module__
    home = str(home).lstrip("_")
    return {
        name,
        home,
        home.partition(".")[0],
        f"{home}.{name}",
        getattr(value, "__qualname__", ""),
    }


def _steps(function: FunctionType) -> Iterator[tuple[dis.Instruction, int]]:
    for code in codes(function.__code__):
        starts, line = dict(dis.findlinestarts(code)), code.co_firstlineno
        for step in dis.get_instructions(code):
            line = starts.get(step.offset) or line
            yield step, line


def _is_own(value: object) -> bool:
    if isinstance(value, FunctionType):
        # The methods that a dataclass generates have no file, and are not the learner's.
        file = value.__code__.co_filename
        return frames.is_learners(file) and "__create_fn__" not in repr(value.__code__.co_consts)
    if isinstance(value, ModuleType):
        file = vars(value).get("__file__") or ""
        return frames.is_learners(file) if file else value.__name__ == "__main__"
    if hasattr(value, "__wrapped__") and callable(value):
        return _is_own(value.__wrapped__)
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ not in sys.modules or _is_own(sys.modules[kind.__module__])


def _reach(function: object) -> Iterator[Any]:
    """The function, then all that it can get at by names, defaults, closures and attributes."""
    seen: dict[int, object] = {}
    pending = [function]
    while pending:
        value = pending.pop(0)
        if id(value) not in seen and not isinstance(value, str | int | float):
            seen[id(value)] = value
            yield value
            pending += _parts(value)


def _parts(value: Any) -> list[object]:
    if isinstance(value, FunctionType) and _is_own(value):
        steps = [step for step, _ in _steps(value)]
        names = [step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")]
        imported = [sys.modules.get(step.argval) for step in steps if step.opname == "IMPORT_NAME"]
        found = [*map(value.__globals__.get, names), *filter(_is_own, imported)]
        found += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        found += [
            cell.cell_contents for cell in value.__closure__ or () if "empty" not in repr(cell)
        ]
        attributes = [name for code in codes(value.__code__) for name in code.co_names]
        modules = [module for module in found if isinstance(module, ModuleType) and _is_own(module)]
        return found + [vars(module).get(name) for module in modules for name in attributes]
    if isinstance(value, functools.partial):
        return [value.func, *value.args, *value.keywords.values()]
    if isinstance(value, MethodType | staticmethod | classmethod):
        return [value.__func__, getattr(value, "__self__", None)]
    if isinstance(value, property):
        return [value.fget, value.fset]
    if isinstance(value, dict | list | tuple) and len(value) <= _MAX_ITEMS:
        return list(value.values() if isinstance(value, dict) else value)
    if callable(value) and hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    if isinstance(value, type) and _is_own(value):
        return [
            member for member in (*vars(value).values(), *value.__bases__) if _is_member(member)
        ]
    return [type(value)] if _is_own(value) and not isinstance(value, ModuleType) else []


def _is_member(member: object) -> bool:
    """Whether the learner wrote this part of a class, which Python fills with its own too."""
    return _is_own(member) or isinstance(member, staticmethod | classmethod | property)
