"""Whether running a file may leave something behind, that loading it again would not undo."""

import ast
from collections.abc import Container, Iterable

#: Code that names one of these may change what the whole process shares.
SHARED_STATE = {
    *("sys", "os", "builtins", "__builtins__", "setattr", "signal", "threading", "locale"),
    *("seed", "getcontext", "setcontext", "seterr", "setrecursionlimit", "chdir"),
}

_OTHER_WAYS = {"open", "exec", "eval", "globals", "vars", "delattr", "__import__", "__dict__"}

# They hold no state that a solution depends on, and cannot reach a file.
_PLAIN_MODULES = {
    *("__future__", "collections", "copy", "dataclasses", "enum", "functools", "itertools"),
    *("math", "operator", "random", "re", "string", "time", "typing"),
}


def may_leave_any(statements: Iterable[ast.stmt], own_modules: Container[str]) -> bool:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", None) or own.name for node in imports for own in node.names}
    if any(own not in _PLAIN_MODULES and own not in own_modules for own in modules):
        return True
    if {getattr(node, "id", getattr(node, "attr", "")) for node in nodes} & (
        SHARED_STATE | _OTHER_WAYS
    ):
        return True
    # Any attribute but an object's own may be that of a library, as in `math.pi = 3`.
    return bool(imports) and any(
        type(node) is ast.Attribute
        and type(node.ctx) is not ast.Load
        and getattr(node.value, "id", "") != "self"
        for node in nodes
    )
