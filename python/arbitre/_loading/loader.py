"""In the worker: runs a file's needed statements one by one, and goes on past failures."""

import ast
import contextlib
import functools
import importlib.abc
import importlib.util
import re
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, TypeAlias

from arbitre._loading import candidates, checks, imports, parsing, python2, slicing
from arbitre._loading.outline import Outline
from arbitre._loading.slicing import Statement
from arbitre._loading.sources import Cell, Source, package_of
from arbitre._loading.windows import NoWindows
from arbitre._running import progress_file, reference_guard
from arbitre._running.host import Host

Place: TypeAlias = tuple[str, int]

_MAIN = "solution"


def load(host: Host, source: Source, wanted: Sequence[str], avoided: list[Place]) -> object:
    """A request. Replies with the candidates, the checked functions, and what was left out."""
    host.loaded = Loader(host, source, wanted, avoided)
    return host.loaded.load()


def select(host: Host, expression: str) -> object:
    """A request: take a function of the loaded file."""
    loader = host.loaded
    return loader.hand_over(lambda: loader.evaluate(expression), expression)


class _NoShell:
    """Stands for IPython, so that a magic or a shell escape in a function does nothing."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *_, **__: None


class Loader(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """It also imports the learner's own modules, in the same forgiving way."""

    def __init__(
        self, host: Host, source: Source, wanted: Sequence[str], avoided: list[Place]
    ) -> None:
        self._host, self.source, self._wanted, self._avoided = host, source, wanted, avoided
        #: The learner's modules, and the folders that hold them.
        self.module_names = {
            name.rsplit(".", depth)[0] for name in source.modules for depth in range(10)
        }
        #: The globals of the main file.
        self.namespace: dict[str, Any] = {}
        self._is_python_2 = any(
            python2.is_written_in_it(cell.source) for cell in source.every_cell if not cell.number
        )
        # For each module, by its first cell: all its statements, and the needed ones.
        self._compiled: dict[Cell | None, list[Statement]] = {}
        self._plans: dict[Cell | None, list[Statement]] = {}
        self._passed_over: dict[Place, list[object]] = {}
        self._sieves: dict[Cell | None, checks.Sieve] = {}
        self._checked: dict[str, str] = {}
        self._demos = 0
        # Names whose values came from arbitre's engines, and from which.
        self._borrowed: dict[str, str] = {}
        self._defined: dict[str, Any] = {}

    def load(self) -> object:
        sys.meta_path[:0] = self, NoWindows()
        vars(sys.modules["arbitre"])["check"] = checks.Inert()
        self.start()
        main = self.nodes(self.source.cells)
        others = [node for cells in self.source.modules.values() for node in self.nodes(cells)]
        self.outline = outline = Outline.of(main, others)
        found = candidates.find(self.functions(), self.is_own, self._needed)
        found += candidates.lambdas(main, self.namespace)
        return [
            [*found, *map(list, self._checked.items()), *self._passed_over.values()],
            outline.written(),
            self._demos,
            self._is_python_2,
        ]

    def start(self) -> None:
        """Load the file, or load it again with its variables as they first were."""
        for name in self.module_names:
            if getattr(sys.modules.get(name), "__loader__", None) is self:
                del sys.modules[name]
        self.module = module = sys.modules[_MAIN] = ModuleType(_MAIN)
        self.namespace = vars(module)
        self._defined = self._run(module, self.source.cells)
        self._defined = self._nested() | self._defined
        for name in self.module_names & sys.modules.keys():
            if "." not in name:
                self.namespace.setdefault(name, sys.modules[name])

    def hand_over(self, make: Callable[[], Any], code: str) -> object:
        """Give the host the function that `make` gives, which is written as `code`."""

        def guarded() -> Any:
            for name in slicing.reach(re.findall(r"\w+", code), self._needed):
                if name in self._borrowed:
                    return reference_guard.guard(self._host.io, make(), self._borrowed[name])
            return make()

        def again() -> Any:
            self.start()
            return guarded()

        return self._host.adopt(guarded, again)

    def evaluate(self, expression: str) -> Any:
        functions = self.functions()
        # Python's own `max` must not stand for a `max` that the learner did not write.
        if expression.isidentifier():
            return functions[expression]
        file = self.source.cells[0].key if self.source.cells else ""
        code = compile(candidates.parsed(expression, self.nodes(self.source.cells)), file, "eval")
        return eval(code, self.globals(), functions)

    def globals(self) -> dict[str, Any]:
        """Those of the main file, in which every name of `functions` can be used."""
        for name, function in self._defined.items():
            self.namespace.setdefault(name, function)
        return self.namespace

    def functions(self) -> dict[str, Any]:
        """All that can be called, by the code that names it in the main file."""
        # A demo such as `winner = winner(a, b)` must not hide a function.
        own = {name: value for name, value in self.namespace.items() if callable(value)}
        own = self._defined | own
        elsewhere = {
            f"{module}.{name}": value
            for module in self.source.modules
            for name, value in vars(sys.modules.get(module, ModuleType(""))).items()
            if callable(value)
            and getattr(value, "__module__", None) == module
            and not any(value is other for other in own.values())
        }
        return elsewhere | own

    def names(self) -> dict[str, Any]:
        """The globals of all the learner's modules."""
        modules = [vars(sys.modules[name]) for name in self.source.modules if name in sys.modules]
        return {
            f"{at} {name}": value
            for at, namespace in enumerate([self.namespace, *modules])
            for name, value in namespace.items()
            if not name.startswith("__")
        }

    def is_own(self, value: object) -> bool:
        """Whether the learner wrote this function or class."""
        inner = value.func if isinstance(value, functools.partial) else value
        module = getattr(inner, "__module__", None) if callable(inner) else None
        return module in (_MAIN, "__main__") or module in self.source.modules

    def code_of(self, kind: type) -> str:
        """How the main file can name one of the learner's classes."""
        is_here = kind.__module__ not in self.source.modules
        if is_here or self.namespace.get(kind.__name__) is kind:
            return kind.__qualname__.rpartition("<locals>.")[2]
        return f"{kind.__module__}.{kind.__qualname__}"

    def fresh_namespace(self) -> dict[str, Any]:
        """The globals with which the main file starts as a script."""
        return {"__name__": "__main__", **self._first_names(self.source.cells)}

    @property
    def main_statements(self) -> list[Statement]:
        """All of them, demos too, except those that have cost a worker."""
        statements = self._statements(self.source.cells)
        return [statement for statement in statements if _place(statement) not in self._avoided]

    def nodes(self, cells: Sequence[Cell]) -> list[ast.stmt]:
        return [statement.node for statement in self._statements(cells)]

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in self.module_names:
            return None
        return importlib.util.spec_from_loader(name, self, is_package=True)

    def exec_module(self, module: ModuleType) -> None:
        self._run(module, self.source.modules.get(module.__name__, ()))

    @property
    def _needed(self) -> list[Statement]:
        return [statement for plan in self._plans.values() for statement in plan]

    def _first_names(self, cells: Sequence[Cell]) -> dict[str, Any]:
        names: dict[str, Any] = {
            "__file__": cells[0].file if cells else "",
            "get_ipython": _NoShell,
        }
        self._statements(cells)
        names |= dict.fromkeys(self._sieves[next(iter(cells), None)].unbound, checks.Inert())
        return names | python2.NAMES if self._is_python_2 else names

    def _run(self, module: ModuleType, cells: Sequence[Cell]) -> dict[str, Any]:
        namespace, defined = vars(module), {}
        namespace.update(self._first_names(cells))
        if (key := next(iter(cells), None)) not in self._plans:
            self._plans[key] = self._plan(cells)
        for statement in self._plans[key]:
            if isinstance(outcome := self._execute(statement, namespace), dict):
                self._note(statement, *outcome["fault"][:3])
            if statement.is_definition:
                defined.update(
                    {name: namespace[name] for name in statement.binds & namespace.keys()}
                )
        return defined

    def _execute(self, statement: Statement, namespace: dict[str, Any]) -> object:
        if _place(statement) in self._avoided:
            return None
        self._host.progress.note(progress_file.LOADING, *_place(statement))
        self._host.progress.position[0] += 1
        outcome: Any = 0
        try:
            exec(statement.code, namespace)
        except BaseException as error:
            outcome = self._host.explain(error)
        return self._host.io.finish_call(outcome)

    def _nested(self) -> dict[str, Any]:
        """What is defined inside a function such as `main()`, whose body loads like a module."""
        found: dict[str, Any] = {}
        for outer in self._statements(self.source.cells):
            node = outer.node
            if not isinstance(node, ast.FunctionDef) or node.args.args:
                continue
            if not any(isinstance(part, ast.FunctionDef | ast.ClassDef) for part in node.body):
                continue
            body = []
            for part in node.body:
                with contextlib.suppress(SyntaxError):
                    body.append(_compiled(part, outer.code.co_filename, outer.flags))
            namespace = dict(self.namespace)
            for statement, is_needed in zip(body, slicing.needed(body, set()), strict=True):
                if is_needed:
                    self._execute(statement, namespace)
            names = (name for own in body if own.is_definition for name in own.binds)
            found |= {name: namespace[name] for name in names if name in namespace}
        return found

    def _note(self, statement: Statement, kind: str, errors: list[str], detail: str) -> None:
        if kind == "reference":
            self._borrowed.update(dict.fromkeys(statement.binds | statement.changes, detail))
        else:
            detail = ": ".join([*errors[:1], detail])
            self._pass_over(_place(statement), kind, detail, sorted(statement.binds))

    def _pass_over(
        self, place: Place, kind: str, detail: str = "", names: Sequence[str] = ()
    ) -> None:
        self._passed_over[place] = [*place, kind, detail, " ".join(names)]

    def _plan(self, cells: Sequence[Cell]) -> list[Statement]:
        statements = self._statements(cells)
        if cells is self.source.cells:
            made = self._sieves[next(iter(cells), None)].checks
            self._checked = {own.exercise: own.code for own in made if own.exercise}
            users = " ".join([*(own.code for own in made), *self._wanted])
        else:
            users = " ".join(cell.source for cell in self.source.every_cell if cell not in cells)
        chosen = slicing.needed(statements, set(re.findall(r"\w+", users)))
        kept = []
        for statement, is_needed in zip(statements, chosen, strict=True):
            # A table that is written out may be what a function's spare parameter needs.
            if is_needed or _is_table(statement.node):
                kept.append(statement)
            elif "get_ipython" in statement.reads:
                self._pass_over(_place(statement), "shell")
            else:
                # A docstring or a lone constant is not worth a mention.
                calls = (isinstance(node, ast.Call) for node in ast.walk(statement.node))
                self._demos += bool(statement.reads) or any(calls)
        return kept

    def _statements(self, cells: Sequence[Cell]) -> list[Statement]:
        if (key := next(iter(cells), None)) not in self._compiled:
            module = next((name for name, own in self.source.modules.items() if own is cells), "")
            sieve = self._sieves[key] = checks.Sieve()
            self._compiled[key] = [
                own
                for cell in cells
                for own in self._compile(cell, package_of(module, cell), sieve)
            ]
        return self._compiled[key]

    def _compile(self, cell: Cell, package: str, sieve: checks.Sieve) -> list[Statement]:
        statements, flags = [], 0
        source = python2.translated(cell.source) if self._is_python_2 else cell.source
        old_meanings = python2.OldMeanings(cell.source)
        for item in parsing.statements(source):
            if isinstance(item, parsing.Unreadable):
                self._pass_over((cell.key, item.line), "syntax", item.message)
                continue
            for node in slicing.separated(item):
                try:
                    imports.make_absolute(node, package)
                    if not sieve.keeps(node, cell.key):
                        continue
                    ready = old_meanings.visit(node) if self._is_python_2 else node
                    statements.append(_compiled(ready, cell.key, flags))
                except (SyntaxError, RecursionError, ValueError) as error:
                    line = getattr(error, "lineno", None) or node.lineno
                    message = getattr(error, "msg", type(error).__name__)
                    self._pass_over((cell.key, line), "syntax", message)
                else:
                    flags |= statements[-1].flags
        return statements


def _compiled(node: ast.stmt, file: str, flags: int) -> Statement:
    return Statement.of(node, compile(ast.Module([node], []), file, "exec", flags, True))


def _is_table(node: ast.stmt) -> bool:
    match node:
        case ast.Assign(targets=[ast.Name()], value=ast.Dict(keys=keys, values=values)):
            return len(keys) > 10 and all(type(own) is ast.Constant for own in (*keys, *values))
    return False


def _place(statement: Statement) -> Place:
    return statement.code.co_filename, statement.node.lineno
