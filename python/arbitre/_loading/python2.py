"""In the worker: runs Python 2 as Python 3. fissix translates the syntax, line for line.

It leaves `/` and `cmp` alone, so they get their old meanings here.
"""

import ast
import functools
import operator
import re
from collections.abc import Callable, Iterable
from typing import Any

from arbitre._loading import parsing

_MARKS = re.compile(
    r"\A#!.*python2|^[^#\n]*(?:\b(?:xrange|raw_input|unichr)\(|\.(?:iter(?:items|values|keys)"
    r"|has_key)\()",
    re.M,
)

# Code that gives such a name a meaning is written for Python 3 too.
_SHIM = re.compile(r"\b(?:xrange|raw_input|unichr|iter\w+s)(?:\s*=[^=]|\s*$)|def (?:xr|raw_|iter)")

# The first would add a line, the second needs the disk, and the rest are only matters of style.
_UNWANTED = ("reduce", "import", "idioms", "ws_comma", "set_literal", "buffer", "sorted")

_ORDERS = ("lt", "le", "gt", "ge", "eq", "ne")


def is_written_in_it(source: str) -> bool:
    if "arbitre.handout" in source:
        return False
    if _MARKS.search(source) and not any(map(_SHIM.search, source.split("\n"))):
        return True
    items = parsing.statements(source)
    return any(isinstance(item, parsing.Unreadable) and item.is_python_2 for item in items)


def translated(source: str) -> str:
    """The source as Python 3, or unchanged if it is not valid Python 2."""
    spaced = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(8), source)
    try:
        return str(_translator().refactor_string(spaced + "\n", ""))
    except Exception:
        return source


@functools.cache
def _translator() -> Any:
    from fissix import refactor

    fixers = refactor.get_fixers_from_package("fissix.fixes")
    tool: Any = refactor.RefactoringTool
    return tool([name for name in fixers if name.partition(".fix_")[2] not in _UNWANTED])


class OldMeanings(ast.NodeTransformer):
    """Rewrites a translated module to call the functions of `NAMES`."""

    def __init__(self, source: str) -> None:
        self._floors = not re.search(r"from\s+__future__\s+import[^\n]*\bdivision", source)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self._floors and isinstance(node.op, ast.Div):
            return _call("_old_division", node, node.left, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if not self._floors or not isinstance(node.op, ast.Div):
            return node
        before = ast.parse(ast.unparse(node.target), mode="eval").body
        value = _call("_old_division", node, before, node.value)
        return ast.fix_missing_locations(ast.copy_location(ast.Assign([node.target], value), node))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "sort":
            return _call("_old_sort", node, node.func.value, *node.args, keywords=node.keywords)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        if any(getattr(member, "name", "") == "__cmp__" for member in node.body):
            node.decorator_list.append(ast.copy_location(ast.Name("_old_order", ast.Load()), node))
        return node


def _call(
    name: str, place: ast.AST, *arguments: ast.expr, keywords: Iterable[ast.keyword] = ()
) -> ast.Call:
    call = ast.Call(ast.Name(name, ast.Load()), list(arguments), list(keywords))
    return ast.fix_missing_locations(ast.copy_location(call, place))


def _division(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def _cmp(a: Any, b: Any) -> int:
    return int(a > b) - int(a < b)


def _sorted(items: Iterable[Any], cmp: Any = None, key: Any = None, reverse: Any = False) -> Any:
    if cmp is None:
        return sorted(items, key=key, reverse=reverse)
    order = functools.cmp_to_key(cmp)
    return sorted(items, key=lambda item: order(key(item) if key else item), reverse=reverse)


def _sort(items: Any, *arguments: Any, **options: Any) -> Any:
    if not isinstance(items, list):
        return items.sort(*arguments, **options)
    items[:] = _sorted(items, *arguments, **options)
    return None


def _open(name: str, mode: str = "r", *_: object) -> Any:
    """Even a binary file held strings."""
    return open(name, re.sub("[bU]", "", mode) or "r")  # noqa: PTH123


def _order(kind: type) -> type:
    def method(test: Callable[[int, int], bool]) -> Callable[[Any, Any], bool]:
        return lambda self, other: test(self.__cmp__(other), 0)

    for name in _ORDERS:
        if f"__{name}__" not in vars(kind):
            setattr(kind, f"__{name}__", method(getattr(operator, name)))
    return kind


#: What a translated module starts with.
NAMES: dict[str, object] = {
    "_old_division": _division,
    "_old_sort": _sort,
    "_old_order": _order,
    "cmp": _cmp,
    "sorted": _sorted,
    "reduce": functools.reduce,
    "open": _open,
    "file": _open,
}
