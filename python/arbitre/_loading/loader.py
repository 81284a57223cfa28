"""In the worker: runs a program's needed statements one by one, and goes on past failures."""

import __future__

import ast
import importlib.abc
import importlib.util
import re
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, TypeAlias

from arbitre._loading import candidates, parsing, slicing
from arbitre._loading.slicing import Statement
from arbitre._loading.sources import Cell, Source
from arbitre._running import progress_file, reference_guard
from arbitre._running.host import Host

Place: TypeAlias = tuple[str, int]

_MAIN = "solution"

_PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "basestring", "unichr"}
_PYTHON_2_METHODS = re.compile(r"\.(?:iteritems|itervalues|iterkeys|has_key)\(")


def load(host: Host, program: Source, wanted: Sequence[str], avoided: list[Place]) -> object:
    """A request. Replies with the candidates, the checked functions, and what was left out."""
    host.loaded = Loader(host, program, wanted, avoided)
    return host.loaded.load()


def select(host: Host, expression: str) -> object:
    """A request: take a function of the loaded program."""
    loader = host.loaded
    return host.adopt(lambda: loader.evaluate(expression), lambda: loader.reload(expression))


class _NoShell:
    """Stands for IPython, so that a magic or a shell escape in a function does nothing."""

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *_, **__: None


class Loader(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """It also imports the learner's own modules, in the same forgiving way."""

    def __init__(
        self, host: Host, program: Source, wanted: Sequence[str], avoided: list[Place]
    ) -> None:
        self._host, self._program, self._wanted, self._avoided = host, program, wanted, avoided
        self._plans: dict[str, list[Statement]] = {}
        self._passed_over: dict[Place, list[object]] = {}
        self._checked: dict[str, str] = {}
        self._demos = 0
        self._is_python_2 = False
        # Names whose values came from arbitre's engines, and from which.
        self._borrowed: dict[str, str] = {}
        self._namespace: dict[str, Any] = {}
        self._defined: dict[str, Any] = {}

    @property
    def _statements(self) -> list[Statement]:
        return [statement for plan in self._plans.values() for statement in plan]

    def load(self) -> object:
        sys.meta_path.insert(0, self)
        self._start()
        own = {_MAIN, *self._program.modules}
        found = candidates.find(self._functions(), own, self._statements)
        checked = [list(pair) for pair in self._checked.items()]
        return [found, checked, list(self._passed_over.values()), self._demos, self._is_python_2]

    def evaluate(self, expression: str) -> Any:
        functions = self._functions()
        # Python's own `max` must not stand for a `max` that the learner did not write.
        function = (
            functions[expression]
            if expression.isidentifier()
            else eval(expression, self._namespace, functions)
        )
        if self._borrowed:
            for name in slicing.reach(re.findall(r"\w+", expression), self._statements):
                if name in self._borrowed:
                    return reference_guard.guard(self._host.io, function, self._borrowed[name])
        return function

    def reload(self, expression: str) -> Any:
        self._start()
        return self.evaluate(expression)

    def _functions(self) -> dict[str, Any]:
        """A demo such as `winner = winner(a, b)` must not hide a function."""
        names = self._namespace.items()
        return self._defined | {name: value for name, value in names if callable(value)}

    def _start(self) -> None:
        for name in self._program.modules:
            if getattr(sys.modules.get(name), "__loader__", None) is self:
                del sys.modules[name]
        module = sys.modules[_MAIN] = ModuleType(_MAIN)
        self._namespace = vars(module)
        self._defined = self._run(module, self._program.cells)

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return (
            importlib.util.spec_from_loader(name, self) if name in self._program.modules else None
        )

    def exec_module(self, module: ModuleType) -> None:
        self._run(module, self._program.modules[module.__name__])

    def _run(self, module: ModuleType, cells: Sequence[Cell]) -> dict[str, Any]:
        namespace, defined = vars(module), {}
        namespace.update(__file__=cells[0].file if cells else "", get_ipython=_NoShell)
        key = cells[0].key if cells else ""
        if key not in self._plans:
            self._plans[key] = self._plan(cells, is_main=cells is self._program.cells)
        for statement in self._plans[key]:
            if _place(statement) in self._avoided:
                continue
            self._host.progress.note(progress_file.LOADING, *_place(statement))
            self._host.progress.position[0] += 1
            outcome: Any = 0
            try:
                exec(statement.code, namespace)
            except BaseException as error:
                outcome = self._host.explain(error)
            if isinstance(outcome := self._host.io.finish_call(outcome), dict):
                self._note(statement, *outcome["fault"][:3])
            if statement.is_definition:
                defined.update(
                    {name: namespace[name] for name in statement.binds & namespace.keys()}
                )
        return defined

    def _note(self, statement: Statement, kind: str, errors: list[str], detail: str) -> None:
        if kind == "reference":
            self._borrowed.update(dict.fromkeys(statement.binds | statement.changes, detail))
        else:
            self._pass_over(_place(statement), kind, ": ".join([*errors[:1], detail]))

    def _pass_over(self, place: Place, kind: str, detail: str = "") -> None:
        self._passed_over[place] = [*place, kind, detail]

    def _plan(self, cells: Sequence[Cell], *, is_main: bool) -> list[Statement]:
        statements = [statement for cell in cells for statement in self._compile(cell)]
        if is_main:
            self._checked = candidates.checked([statement.node for statement in statements])
            users = " ".join([*self._checked.values(), *self._wanted])
        else:
            users = " ".join(cell.source for cell in self._program.every_cell if cell not in cells)
        chosen = slicing.needed(statements, set(re.findall(r"\w+", users)))

        unbound = _PYTHON_2_NAMES.difference(*(statement.binds for statement in statements))
        self._is_python_2 |= any(statement.reads & unbound for statement in statements)
        self._is_python_2 |= any(_PYTHON_2_METHODS.search(cell.source) for cell in cells)
        kept = []
        for statement, is_needed in zip(statements, chosen, strict=True):
            if is_needed:
                kept.append(statement)
            elif "get_ipython" in statement.reads:
                self._pass_over(_place(statement), "shell")
            else:
                # A docstring or a lone constant is not worth a mention.
                self._demos += bool(statement.reads)
        return kept

    def _compile(self, cell: Cell) -> list[Statement]:
        statements, flags = [], 0
        for item in parsing.statements(cell.source):
            if isinstance(item, parsing.Unreadable):
                self._pass_over((cell.key, item.line), "syntax", item.message)
                self._is_python_2 |= item.is_python_2
                continue
            for node in slicing.unguarded(item):
                try:
                    code = compile(
                        ast.Module([node], []), cell.key, "exec", flags, dont_inherit=True
                    )
                    statements.append(Statement.of(node, code))
                except (SyntaxError, RecursionError, ValueError) as error:
                    line = getattr(error, "lineno", None) or node.lineno
                    message = getattr(error, "msg", type(error).__name__)
                    self._pass_over((cell.key, line), "syntax", message)
                else:
                    flags |= code.co_flags & __future__.annotations.compiler_flag
        return statements


def _place(statement: Statement) -> Place:
    return statement.code.co_filename, statement.node.lineno
