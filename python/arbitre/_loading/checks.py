"""In the worker: the statements that only call on arbitre, which are no part of a solution.

They load a handout, check a function, or draw a picture. None is run, but each check tells
which function the learner meant, at what moment, and under which contract.
"""

import ast
import builtins
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from arbitre._model.snapshots import snapshot

_ENGINES = ("poker", "dice421", "shieldwall")
_SHOWING = {*dir(builtins), "display"}


class Check(NamedTuple):
    """A call of `check`, in the top-level statement at this line of this cell."""

    cell: str
    line: int
    #: A built-in exercise, or nothing for a handout's step or a teacher's exercise.
    exercise: str
    #: The code of the function.
    code: str
    takes: ast.expr | None
    returns: ast.expr | None

    @property
    def mentions(self) -> str:
        """All the code of its arguments that matter."""
        return " ".join(
            [self.code, *(ast.unparse(own) for own in (self.takes, self.returns) if own)]
        )

    def written(self, namespace: dict[str, Any]) -> list[object]:
        """For a worker's reply. A mapping is given as its pairs."""
        stated = (_value(own, namespace) for own in (self.takes, self.returns))
        return [self.exercise, self.code, *stated]


def _value(node: ast.expr | None, namespace: dict[str, Any]) -> object:
    """None, unless it can be had without calling any of the learner's functions."""
    called = {
        ast.unparse(own.func) for own in ast.walk(node or ast.Pass()) if type(own) is ast.Call
    }
    if node is None or called - {"dict", "zip", "enumerate"}:
        return None
    try:
        value = eval(ast.unparse(node), dict(namespace))
        if isinstance(value, Mapping):
            return snapshot(
                [(key, int(own) if isinstance(own, int) else own) for key, own in value.items()]
            )
    except Exception:
        return None
    return value if isinstance(value, str) else None


class Inert:
    """Stands for `check`, for IPython, and for all that they give. It does nothing."""

    def __call__(self, *_: object, **__: object) -> "Inert":
        return self

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __format__(self, _: str) -> str:
        return ""

    def __repr__(self) -> str:
        return ""


class Sieve:
    """Is given a module's top-level statements in order, and follows what each name means."""

    def __init__(self) -> None:
        self.checks: list[Check] = []
        #: The names that the statements which were left out would have bound.
        self.unbound: set[str] = set()
        self._has_imported_it = False
        # The cell that imports them may have been deleted after it was run.
        self._meanings = {"check": "check", "arbitre": "arbitre"}

    def keeps(self, node: ast.stmt, cell: str) -> bool:
        calls = [own for own in ast.walk(node) if isinstance(own, ast.Call)]
        self.checks += (own for call in calls for own in self._read(call, cell, node.lineno))
        match node:
            case ast.ImportFrom(module="arbitre.handout", names=names):
                self._follow(node)
                self.unbound.update(own.asname or own.name for own in names)
                return False
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=function)) if (
                self._meaning(function) == "load"
            ):
                self._meanings[name] = "check"
                self.unbound.add(name)
                return False
            case ast.Expr() | ast.Assert() | ast.Assign() if self._checks(node):
                targets = getattr(node, "targets", ())
                self.unbound.update(own.id for own in targets if isinstance(own, ast.Name))
                return False
            case ast.Expr() if self._is_picture(node):
                return False
        self._follow(node)
        return True

    def _meaning(self, node: ast.expr) -> str:
        """What a name stands for: "arbitre", "check", "load", "engine", or nothing of ours."""
        match node:
            case ast.Name(id=name):
                return self._meanings.get(name, "")
            case ast.Attribute(value=ast.Name() | ast.Attribute() as owner, attr=name):
                return _member(name) if self._meaning(owner) == "arbitre" else ""
        return ""

    def _checks(self, node: ast.stmt) -> bool:
        """Whether it calls `check`, or one of its methods, outside any function."""
        if isinstance(getattr(node, "value", None), ast.Lambda):
            return False
        called = (own.func for own in ast.walk(node) if isinstance(own, ast.Call))
        return any(
            "check" in (self._meaning(own), self._meaning(getattr(own, "value", own)))
            for own in called
        )

    def _is_picture(self, node: ast.Expr) -> bool:
        names = {own.id for own in ast.walk(node) if isinstance(own, ast.Name)}
        ours = {name for name in names if self._meanings.get(name)}
        return bool(ours) and names - ours <= _SHOWING.difference(self._meanings)

    def _read(self, call: ast.Call, cell: str, line: int) -> Iterator[Check]:
        if self._meaning(call.func) != "check":
            return
        options = {keyword.arg: keyword.value for keyword in call.keywords}
        match call.args + [options[name] for name in ("exercise", "function") if name in options]:
            case [ast.Constant(value=str(exercise)), function] if "." in exercise:
                pass
            case [function] | [_, function]:
                exercise = ""
            case _:
                return
        code = ast.unparse(function)
        code = f"({code})" if isinstance(function, ast.Lambda) else code
        yield Check(cell, line, exercise, code, options.get("takes"), options.get("returns"))

    def _follow(self, node: ast.AST) -> None:
        """Note the names that a statement binds. A learner may have a `check` of their own."""
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                self._meanings[name] = ""
            case ast.Name(id=name, ctx=ast.Store()):
                self._meanings[name] = ""
            case ast.Import(names=aliases):
                for alias in aliases:
                    first, _, rest = alias.name.partition(".")
                    meaning = _member(rest) if rest and alias.asname else "arbitre"
                    self._meanings[alias.asname or first] = meaning * (first == "arbitre")
            case ast.ImportFrom(module=module, names=aliases):
                first, _, rest = (module or "").partition(".")
                for alias in aliases:
                    meaning = "engine" if rest in _ENGINES else _member(alias.name)
                    self._meanings[alias.asname or alias.name] = meaning * (first == "arbitre")
                if module == "arbitre" and aliases[0].name == "*":
                    self._meanings.update({own: _member(own) for own in ("check", *_ENGINES)})
                elif aliases[0].name == "*" and not self._has_imported_it:
                    self._meanings["check"] = ""
                self._has_imported_it |= first == "arbitre"
            case _:
                for child in ast.iter_child_nodes(node):
                    self._follow(child)


def _member(name: str) -> str:
    if name in ("checking", "handout"):
        return "arbitre"
    return name if name in ("check", "load") else "engine"
