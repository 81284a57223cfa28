"""In the worker: the ways to call a loaded program that might answer an exercise."""

import ast
import contextlib
import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from arbitre._code import signatures
from arbitre._loading import slicing
from arbitre._running.host import arities

_MAX_CANDIDATES = 80

# A function that reaches these is not called on a guess.
_EFFECTS = {"open", "os", "shutil", "subprocess", "Path", "pathlib", "turtle", "tkinter", "socket"}


def find(
    functions: Mapping[str, Any],
    is_own: Callable[[object], bool],
    statements: list[slicing.Statement],
) -> list[list[object]]:
    """For each: its code, name, parameters and arities, and if it has effects."""
    found: list[list[object]] = []
    for name, value in reversed(list(functions.items())):
        try:
            if len(found) < _MAX_CANDIDATES and is_own(value):
                has_effects = bool(slicing.reach([_last(name)], statements) & _EFFECTS)
                found[:0] = [_described(*way, has_effects) for way in _ways(name, value)]
        except Exception:
            continue
    return found[-_MAX_CANDIDATES:]


def lambdas(nodes: list[ast.stmt], namespace: dict[str, Any]) -> list[list[object]]:
    """The same for those that stand alone with no name, as in code golf."""
    found = []
    for node in _lone_lambdas(nodes):
        with contextlib.suppress(Exception):
            function = eval(code := f"({ast.unparse(node)})", namespace)
            found.append(_described(code, "lambda", function, arities(function), False))
    return found[-_MAX_CANDIDATES:]


def parsed(code: str, nodes: list[ast.stmt]) -> ast.Expression:
    """A candidate's code. A lambda of the file keeps its lines, and any other code has none."""
    for node in _lone_lambdas(nodes):
        if code == f"({ast.unparse(node)})":
            return ast.Expression(node)
    expression = ast.parse(code, mode="eval")
    return ast.increment_lineno(expression, -1)


def _lone_lambdas(nodes: list[ast.stmt]) -> list[ast.Lambda]:
    values = (node.value for node in nodes if isinstance(node, ast.Expr))
    return [value for value in values if isinstance(value, ast.Lambda)]


def _last(name: str) -> str:
    return name.rpartition(".")[2]


def _described(code: str, name: str, function: Any, counts: list[int], *more: bool) -> list[object]:
    return [code, name, " ".join(signatures.signature(function).parameters), counts, *more]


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
