"""In the worker: the ways to call a loaded program that might answer an exercise."""

import ast
import functools
import inspect
import re
from collections.abc import Container, Iterator, Mapping
from typing import Any

from arbitre._loading import slicing
from arbitre._running.host import arities, first_parameter

_MAX_CANDIDATES = 80

# A function that reaches these is not called on a guess.
_EFFECTS = {"open", "os", "shutil", "subprocess", "Path", "pathlib", "turtle", "tkinter", "socket"}


def checked(nodes: list[ast.stmt]) -> dict[str, str]:
    """For each exercise, the code of the last function that the learner gave to `check`."""
    found = {}
    for call in (part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Call)):
        keywords = {keyword.arg: keyword.value for keyword in call.keywords}
        named = [keywords[name] for name in ("exercise", "function") if name in keywords]
        match getattr(call.func, "id", None) or getattr(call.func, "attr", None), call.args + named:
            case "check", [ast.Constant(value=str(exercise)), function] if "." in exercise:
                code = ast.unparse(function)
                found[exercise] = f"({code})" if isinstance(function, ast.Lambda) else code
    return found


def find(
    functions: Mapping[str, Any], modules: Container[str], statements: list[slicing.Statement]
) -> list[list[object]]:
    """For each: its code, name, parameters, arities, the names it uses, and if it has effects."""
    found: list[list[object]] = []
    cards = [name for name, value in functions.items() if _is_card_class(value, modules)]
    for name, value in functions.items():
        try:
            inner = value.func if isinstance(value, functools.partial) else value
            if getattr(inner, "__module__", None) not in modules:
                continue
            used = slicing.reach([name], statements)
            helpers = sorted(used & functions.keys() - {name})
            ways = list(_ways(name, value))
            # What never makes a card itself may expect to be given them.
            if cards and cards[-1] not in used and inspect.isfunction(value):
                ways[:0] = _with_cards(name, value, cards[-1], arities(functions[cards[-1]]))
            for code, title, function, counts in ways:
                parameters = " ".join(inspect.signature(function).parameters)
                if any(counts):
                    found.append([code, title, parameters, counts, helpers, bool(used & _EFFECTS)])
        except Exception:
            continue
    return found[-_MAX_CANDIDATES:]


def _ways(name: str, value: Any) -> Iterator[tuple[str, str, Any, list[int]]]:
    if not isinstance(value, type):
        yield name, name, value, arities(value)
        return
    if issubclass(value, BaseException):
        return
    if {"__lt__", "__gt__"} & vars(value).keys():
        yield name, name, value, arities(value)
    made_from, needs_nothing = arities(value), 0 in arities(value)
    for method, member in vars(value).items():
        title = f"{name}.{method}"
        if method.startswith("_"):
            continue
        if isinstance(member, staticmethod | classmethod):
            yield title, title, getattr(value, method), arities(getattr(value, method))
        elif inspect.isfunction(member):
            counts = [count - 1 for count in arities(member) if count]
            if needs_nothing and any(counts):
                yield f"{name}().{method}", title, member, counts
            if 1 in made_from and 0 in counts:
                yield f"(lambda x: {name}(x).{method}())", title, value, [1]
            if 1 in made_from and 1 in counts:
                yield f"(lambda a, b: {name}(a).{method}({name}(b)))", title, value, [2]
            if 2 in made_from and 0 in counts:
                yield f"(lambda a, b: {name}(a, b).{method}())", title, value, [2]


def _is_card_class(value: object, modules: Container[str]) -> bool:
    is_own_class = isinstance(value, type) and value.__module__ in modules
    return is_own_class and bool(re.search(r"(card|carte)$", getattr(value, "__name__", ""), re.I))


def _with_cards(
    name: str, function: Any, card: str, made_from: list[int]
) -> Iterator[tuple[str, str, Any, list[int]]]:
    """The function, given the learner's own cards."""
    made = f"{card}(*c)" if 2 in made_from else f"{card}(c)"
    counts, first = arities(function), first_parameter(function)
    if 1 in counts and first.lower() in ("hands", "mains"):
        yield f"(lambda x: {name}([[{made} for c in h] for h in x]))", name, function, [1]
    elif 1 in counts:
        yield f"(lambda h: {name}([{made} for c in h]))", name, function, [1]
    if 2 in counts:
        hands = f"[{made} for c in a], [{made} for c in b]"
        yield f"(lambda a, b: {name}({hands}))", name, function, [2]
