"""In the worker: runs a file's needed statements one by one, and goes on past failures."""

import ast
import contextlib
import functools
import os
import re
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, TypeAlias

from arbitre._loading import candidates, checks, python2, slicing, strays
from arbitre._loading.compiling import Compiled, compiled
from arbitre._loading.importer import Importer
from arbitre._loading.outline import Outline
from arbitre._loading.slicing import Statement
from arbitre._loading.sources import Cell, Source
from arbitre._loading.timeline import Timeline
from arbitre._loading.windows import NoWindows
from arbitre._running import progress_file, reference_guard
from arbitre._running.host import Host

Place: TypeAlias = tuple[str, int]

#: Its kind, the names of the exception's classes, and its message.
_Fault: TypeAlias = tuple[str, list[str], str]

_MAIN = "solution"

# How often a notebook's statement is tried again, if it uses a name that comes further down.
_RETRIES = 3

_MAX_CHECKS = 100


def load(host: Host, source: Source, wanted: Sequence[str], avoided: list[Place]) -> object:
    """A request. Replies with what `Submission` holds."""
    host.loaded = Loader(host, source, wanted, avoided)
    return host.loaded.load()


def select(host: Host, expression: str, version: int | None = None) -> object:
    """A request: take a function of the loaded file.

    With a `version`, as `load` numbers them, it is taken from a file that nothing has used yet.
    """
    loader: Loader = host.loaded
    if (version or 0) != loader.version or (version is not None and host.has_called):
        loader.start(version or 0)
    return loader.hand_over(lambda: loader.evaluate(expression), expression)


class Loader(Importer):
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
        # For each module by its name, which is "" for the main file: its code, and what is run.
        self._compiled: dict[str, Compiled] = {}
        self._plans: dict[str, list[Statement]] = {}
        #: Which of `_versions` is loaded. The first is the main file as it is written.
        self.version, self._versions = 0, list[list[Statement]]()
        self._failed: dict[int, list[object]] = {}
        self._is_first_load, self._has_demo = True, False
        # Names whose values came from arbitre's engines, and from which.
        self._borrowed: dict[str, str] = {}
        self._defined: dict[str, Any] = {}
        self._libraries, self._folder = set(sys.modules), os.getcwd()  # noqa: PTH109

    @staticmethod
    def of(host: Host) -> "Loader":
        """The host's own, with the file as it is written, for code that may run any of it."""
        loader: Loader = host.loaded
        if loader.version:
            loader.start()
        host.has_called = True
        return loader

    def load(self) -> object:
        sys.meta_path[:0] = self, NoWindows()
        vars(sys.modules["arbitre"])["check"] = checks.Inert()
        self._versions.append(self._plan(""))
        self.start()
        self._is_first_load = False
        # If what follows takes too long, the last statement is not to blame.
        self._host.progress.note(progress_file.LOADING, "", 0)
        self._host.progress.position[0] += 1
        main = self.nodes(self.source.cells)
        others = [node for cells in self.source.modules.values() for node in self.nodes(cells)]
        self.outline = outline = Outline.of(main, others)
        found = candidates.find(self.functions(), self.is_own, self._needed)
        found += candidates.lambdas(main, self.namespace)
        unreadable = [
            [file, own.line, "syntax", own.message, " ".join(own.names)]
            for code in self._compiled.values()
            for file, own in code.unreadable
        ]
        statements = (own for code in self._compiled.values() for own in code.statements)
        out_of_reach = strays.find(self.source, statements)
        return [
            [*found, *self._failed.values(), *unreadable, *self._history(), *out_of_reach],
            sorted(name for own in self._needed if slicing.is_stub(own.node) for name in own.binds),
            outline.written(),
            self._has_demo,
            self._is_python_2,
        ]

    def _history(self) -> list[object]:
        """The checks from the first to the last, and the versions of each function in question."""
        timeline = Timeline(self._versions[0], self.source.cells)
        made = sorted(self._code("").sieve.checks, key=timeline.time_of)[-_MAX_CHECKS:]
        last = dict.fromkeys(self._wanted, None) | {own.code: own for own in made}
        versions: list[object] = []
        for code, check in last.items():
            for statements, changed in timeline.versions(set(re.findall(r"\w+", code)), check):
                is_new = list(map(id, statements)) != list(map(id, self._versions[0]))
                self._versions += [statements] * is_new
                places = [[name, *_place(own)] for name, own in changed.items()]
                versions.append([code, is_new * (len(self._versions) - 1), places])
        return [*(own.written(self.namespace) for own in made), *versions]

    def start(self, version: int = 0) -> None:
        """Load the file, or load it again with its variables as they first were."""
        for name in sys.modules.keys() - self._libraries:
            members = getattr(sys.modules[name], "__dict__", {})
            # The others that lie beside the file are those that the teacher lends.
            is_beside = os.path.dirname(members.get("__file__") or "") == self._folder  # noqa: PTH120
            if members.get("__loader__") is self or is_beside:
                del sys.modules[name]
        self.version, self._host.has_called = version, False
        self.module = module = sys.modules[_MAIN] = ModuleType(_MAIN)
        self.namespace = vars(module)
        self._defined = self._run("", module, self._versions[version])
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
            self.start(self.version)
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
        return {"__name__": "__main__", **self._first_names("")}

    @property
    def main_statements(self) -> list[Statement]:
        """All of them, demos too, except those that have cost a worker."""
        statements = self._code("").statements
        return [statement for statement in statements if _place(statement) not in self._avoided]

    def nodes(self, cells: Sequence[Cell]) -> list[ast.stmt]:
        module = next((name for name, own in self.source.modules.items() if own is cells), "")
        return [statement.node for statement in self._code(module).statements]

    def provides(self, name: str) -> bool:
        return name in self.module_names

    def exec_module(self, module: ModuleType) -> None:
        self._run(module.__name__, module, self._plan(module.__name__))

    @property
    def _needed(self) -> list[Statement]:
        return [statement for plan in self._plans.values() for statement in plan]

    def _first_names(self, module: str) -> dict[str, Any]:
        cells = self._cells(module)
        names: dict[str, Any] = {"__file__": cells[0].file if cells else ""}
        names |= dict.fromkeys(["get_ipython", *self._code(module).sieve.unbound], checks.Inert())
        return names | python2.NAMES if self._is_python_2 else names

    def _run(self, name: str, module: ModuleType, plan: list[Statement]) -> dict[str, Any]:
        """Gives what its definitions made. A notebook's cells may have been run in any order."""
        namespace, defined = vars(module), dict[str, Any]()
        namespace.update(self._first_names(name))

        def run(statement: Statement) -> bool:
            """Says whether it only lacked a name."""
            fault = self._execute(statement, namespace)
            if self._is_first_load or name:
                self._note(statement, fault)
            if statement.is_definition:
                defined.update({own: namespace[own] for own in statement.binds & namespace.keys()})
            return fault is not None and fault[1][:1] == ["NameError"]

        waiting: list[Statement] = []
        for statement in plan:
            if run(statement):
                waiting += [statement] * bool(self._cells(name)[0].number)
            elif waiting:
                waiting = [own for own in waiting if own.sets.isdisjoint(statement.sets)]
        for _ in range(_RETRIES):
            waiting = list(filter(run, waiting))
        return defined

    def _execute(self, statement: Statement, namespace: dict[str, Any]) -> _Fault | None:
        if _place(statement) in self._avoided:
            return "avoided", [], ""
        self._host.progress.note(progress_file.LOADING, *_place(statement))
        self._host.progress.position[0] += 1
        outcome: Any = 0
        try:
            exec(statement.code, namespace)
        except BaseException as error:
            outcome = self._host.explain(error)
        outcome = self._host.io.finish_call(outcome)
        return tuple(outcome["fault"][:3]) if isinstance(outcome, dict) else None

    def _nested(self) -> dict[str, Any]:
        """What is defined inside a function such as `main()`, whose body loads like a module."""
        found: dict[str, Any] = {}
        for outer in self._code("").statements:
            node = outer.node
            if not isinstance(node, ast.FunctionDef) or node.args.args:
                continue
            if not any(isinstance(part, ast.FunctionDef | ast.ClassDef) for part in node.body):
                continue
            body = []
            for part in node.body:
                with contextlib.suppress(SyntaxError):
                    body.append(compiled(part, outer.code.co_filename, outer.flags))
            namespace = dict(self.namespace)
            for statement, is_needed in zip(body, slicing.needed(body, set()), strict=True):
                if is_needed:
                    self._execute(statement, namespace)
            names = (name for own in body if own.is_definition for name in own.binds)
            found |= {name: namespace[name] for name in names if name in namespace}
        return found

    def _note(self, statement: Statement, fault: _Fault | None) -> None:
        place, names = _place(statement), statement.binds
        if fault is None:
            self._failed.pop(id(statement), None)
            return
        kind, errors, detail = fault
        if kind == "reference":
            self._borrowed.update(dict.fromkeys(names | statement.changes, detail))
            return
        if isinstance(statement.node, ast.ImportFrom) and not names:
            names = {"*"}
        elif not statement.defines:
            names = slicing.writes([*self._definitions, statement], set())[-1]
        detail = ": ".join([*errors[:1], detail])
        self._failed[id(statement)] = [*place, kind, detail, " ".join(sorted(names))]

    @functools.cached_property
    def _definitions(self) -> list[Statement]:
        return [own for own in self._code("").statements if own.is_definition]

    def _plan(self, module: str) -> list[Statement]:
        """The statements of a module that are run, in the order in which they are written."""
        if module in self._plans:
            return self._plans[module]
        code = self._code(module)
        if module:
            own_cells = set(self._cells(module))
            users = [cell.source for cell in self.source.every_cell if cell not in own_cells]
        else:
            users = [*self._wanted, *(own.mentions for own in code.sieve.checks)]
        wanted = set(re.findall(r"\w+", " ".join(users)))
        statements = slicing.without_stale_stubs(code.statements, set() if module else wanted)
        plan = self._plans[module] = []
        for statement, is_needed in zip(
            statements, slicing.needed(statements, wanted), strict=True
        ):
            # A table that is written out may be what a function's spare parameter needs.
            if is_needed or _is_table(statement.node):
                plan.append(statement)
            elif "get_ipython" not in statement.reads:
                calls = (isinstance(node, ast.Call) for node in ast.walk(statement.node))
                self._has_demo |= bool(statement.reads) or any(calls)
        return plan

    def _cells(self, module: str) -> Sequence[Cell]:
        return self.source.modules.get(module, ()) if module else self.source.cells

    def _code(self, module: str) -> Compiled:
        if module not in self._compiled:
            self._compiled[module] = Compiled(module, self._cells(module), self._is_python_2)
        return self._compiled[module]


def _is_table(node: ast.stmt) -> bool:
    match node:
        case ast.Assign(targets=[ast.Name()], value=ast.Dict(keys=keys, values=values)):
            return len(keys) > 10 and all(type(own) is ast.Constant for own in (*keys, *values))
    return False


def _place(statement: Statement) -> Place:
    return statement.code.co_filename, statement.node.lineno
