"""Reads a function's bytecode, without running it."""

import builtins
import dis
import functools
import sys
from collections.abc import Container, Iterator, Sequence
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from arbitre._code import frames, signatures

# Past so many, a container is a table of data, and is not searched for functions.
_MAX_ITEMS = 200

_GLOBALS = ("LOAD_GLOBAL", "LOAD_NAME")
# The second flag is that of Python 3.14, whose annotations are a function.
_HAS_ANNOTATIONS = 4 | 16
_TYPE_TESTS = ("isinstance", "type")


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


def has_classes(function: object) -> bool:
    """Whether the learner has defined a class, in the function's module or for its use."""
    nearby = [*getattr(function, "__globals__", {}).values(), *_reach(function, ())]
    return any(isinstance(value, type) and _is_own(value) for value in nearby)


def uses(function: object, other: object) -> bool:
    """Whether it names the other, directly or through its helpers."""
    return function is not other and any(own is other for own in _reach(function, ()))


def own_functions(function: object) -> list[FunctionType]:
    """The function, and the learner's helpers that it uses."""
    return [own for own in _reach(function, ()) if isinstance(own, FunctionType) and _is_own(own)]


def first_use(
    function: object, forbidden: Sequence[str], lent: Container[str]
) -> tuple[str, str, int] | None:
    """A forbidden name that the function or its helpers use, with the file and the line.

    The learner's own names never count, nor does the code of the `lent` modules.
    """
    reached = _reach(function, lent)
    functions = [value for value in reached if isinstance(value, FunctionType) and _is_own(value)]
    own = {name for value in reached if _is_own(value) for name in _defined_by(value)}
    for value in functions:
        steps = list(_steps(value))
        # There, a class such as `list` is named without being used, unless it is called.
        typing_lines = {line for step, line in steps if _is_about_types(step)}
        for step, line in steps:
            is_class = step.opname in _GLOBALS and isinstance(vars(builtins).get(step.argval), type)
            if not is_class or line not in typing_lines or "NULL" in step.argrepr:
                used = _names_used(value, step, own)
                if name := next((name for name in forbidden if name in used), None):
                    return name, value.__code__.co_filename, line
    # It may also be handed over as it is, or be held by a partial, a default or a table.
    held = {name for value in reached for name in _names_of(value)}
    if any(type(value).__name__ == "_lru_cache_wrapper" and _is_own(value) for value in reached):
        held |= {"functools", "cache", "lru_cache", "functools.cache", "functools.lru_cache"}
    return next(((name, "", 0) for name in forbidden if name in held), None)


def _is_about_types(step: dis.Instruction) -> bool:
    if step.opname in ("MAKE_FUNCTION", "SET_FUNCTION_ATTRIBUTE"):
        return bool((step.arg or 0) & _HAS_ANNOTATIONS)
    return step.opname == "MATCH_CLASS" or (step.opname in _GLOBALS and step.argval in _TYPE_TESTS)


def _defined_by(value: Any) -> list[str]:
    """The attributes that the learner's own function, class or module defines."""
    if isinstance(value, FunctionType):
        return [step.argval for step, _ in _steps(value) if step.opname == "STORE_ATTR"]
    if isinstance(value, type):
        return [*vars(value), *signatures.annotated_names(value)]
    members = vars(value).items() if isinstance(value, ModuleType) else ()
    return [name for name, member in members if _is_own(member)]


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
    if step.opname in _GLOBALS:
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


def lines(code: CodeType) -> Iterator[tuple[dis.Instruction, int]]:
    """Each instruction, with its line."""
    starts, line = dict(dis.findlinestarts(code)), code.co_firstlineno
    for step in dis.get_instructions(code):
        line = starts.get(step.offset) or line
        yield step, line


def _steps(function: FunctionType) -> Iterator[tuple[dis.Instruction, int]]:
    for code in codes(function.__code__):
        yield from lines(code)


def _is_own(value: object) -> bool:
    if isinstance(value, FunctionType):
        # The methods that a dataclass or a named tuple generates are not the learner's.
        file = value.__code__.co_filename
        return frames.is_learners(file) and not (file == "<string>" and "__" in value.__name__)
    if isinstance(value, ModuleType):
        file = vars(value).get("__file__") or ""
        return frames.is_learners(file) if file else value.__name__ == "__main__"
    if hasattr(value, "__wrapped__") and callable(value):
        return _is_own(value.__wrapped__)
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ not in sys.modules or _is_own(sys.modules[kind.__module__])


def _reach(function: object, lent: Container[str]) -> list[Any]:
    """The function, and all that it gets at by names, defaults, closures and attributes."""
    found: dict[int, Any] = {}
    pending, attributes = [function], set[str]()
    while pending:
        for value in pending:
            if not isinstance(value, str | int | float) and id(value) not in found:
                found[id(value)] = value
                if getattr(value, "__module__", None) not in lent:
                    pending += _parts(value)
                if isinstance(value, FunctionType) and _is_own(value):
                    attributes.update(*(code.co_names for code in codes(value.__code__)))
        # A method that nothing names is not used. Python itself calls those like `__lt__`.
        owners = [
            own for own in found.values() if isinstance(own, type | ModuleType) and _is_own(own)
        ]
        pending = [
            member
            for owner in owners
            for name, member in vars(owner).items()
            if (name in attributes or (isinstance(owner, type) and name.startswith("__")))
            and (_is_own(member) or isinstance(member, staticmethod | classmethod | property))
            and id(member) not in found
            and not isinstance(member, str | int | float)
        ]
    return [
        value
        for value in found.values()
        if not (isinstance(value, FunctionType) and value.__module__ in lent)
    ]


def _parts(value: Any) -> list[object]:
    if isinstance(value, FunctionType) and _is_own(value):
        steps = [step for step, _ in _steps(value)]
        names = [step.argval for step in steps if step.opname in _GLOBALS]
        imported = [sys.modules.get(step.argval) for step in steps if step.opname == "IMPORT_NAME"]
        found = [*map(value.__globals__.get, names), *filter(_is_own, imported)]
        found += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        found += [
            cell.cell_contents for cell in value.__closure__ or () if "empty" not in repr(cell)
        ]
        return found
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
    if isinstance(value, ModuleType) or not _is_own(value):
        return []
    return list(filter(_is_own, value.__bases__)) if isinstance(value, type) else [type(value)]
