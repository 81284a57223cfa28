"""In the worker: runs a file's own demo, and notes which values its functions are given."""

import contextlib
import random
import sys
from collections import Counter
from collections.abc import Iterator
from types import FrameType
from typing import Any

from arbitre._code import frames
from arbitre._loading import fields, literals, traces
from arbitre._loading.literals import MAX_ROWS
from arbitre._loading.loader import Loader
from arbitre._loading.slicing import Statement
from arbitre._loading.trials import Trials
from arbitre._loading.values import Values
from arbitre._model.ways import Example
from arbitre._running.host import Host, arities

_CALLS_OF_A_FUNCTION = 3
_MAX_OBJECTS = 2000
_MAX_EXAMPLES = 1500


def written(host: Host) -> object:
    """A request. Replies with the examples that can be had without running anything more."""
    loader = Loader.of(host)
    found = [
        example
        for cells in (loader.source.cells, *loader.source.modules.values())
        for example in literals.examples(loader.nodes(cells), is_main=cells is loader.source.cells)
    ]
    held = _Watcher(loader).held(list(loader.names().values()))
    return _reply([*fields.examples(loader), *found, *held])


def watch(host: Host, avoided: list[str]) -> object:
    """A request. Replies with the demo's examples and plain arguments, and if it left traces."""
    loader = Loader.of(host)
    watcher, trials, cells = _Watcher(loader), Trials(host, avoided), loader.source.cells
    namespace, results, dealt = loader.fresh_namespace(), [], dict[str, Example]()
    numbers = {id(own): at for at, own in enumerate(literals.numbered(loader.nodes(cells)))}
    random.seed(0)
    sys.setprofile(watcher.notice)
    try:
        for statement in loader.main_statements:
            trials.attempt(f"line {statement.node.lineno}", exec, statement.code, namespace)
            for example in watcher.dealt(statement, namespace):
                place = [numbers[id(statement.node)]]
                dealt.setdefault(example.variable, example._replace(literals=place))
        # Among them is often one that builds a deck.
        for name, value in loader.functions().items():
            if loader.is_own(value) and 0 in arities(value):
                results.append(trials.attempt(name, value))
    finally:
        sys.setprofile(None)
    values = [*results, *namespace.values()]
    found = [
        *watcher.given,
        *dealt.values(),
        *watcher.made(),
        *watcher.held(values),
    ]
    random.seed()
    loader.start()
    files = cells, *loader.source.modules.values()
    nodes = (node for own in files for node in loader.nodes(own))
    calls = [[name, *spares] for name, spares in watcher.spares.items()]
    return [_reply(found), calls, traces.may_leave_any(nodes, loader.module_names)]


def _reply(examples: list[Example]) -> object:
    unique = {
        repr(example): [*example[:3], list(example.literals), *example[4:]] for example in examples
    }
    return list(unique.values())[:_MAX_EXAMPLES]


class _Watcher(Values):
    def __init__(self, loader: Loader) -> None:
        super().__init__(loader.is_own, loader.code_of)
        #: What functions were given, and the code of the plain arguments of their first calls.
        self.given: list[Example] = []
        self.spares: dict[str, list[str]] = {}
        self._loader = loader
        self._calls: Counter[object] = Counter()

    def notice(self, frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        if event != "call" or not code.co_argcount or not frames.is_learners(code.co_filename):
            return
        self._calls[code] += 1
        is_made = code.co_name == "__init__" and len(self.objects) < _MAX_OBJECTS
        if code.co_name.startswith("<") or not (
            is_made or self._calls[code] <= _CALLS_OF_A_FUNCTION
        ):
            return
        with contextlib.suppress(Exception):
            name, values = code.co_name, frame.f_locals
            arguments = [values[own] for own in code.co_varnames[: code.co_argcount]]
            if code.co_name == "__init__":
                self._note_object(arguments[0], arguments[1:])
                name = type(arguments[0]).__name__
            if self._calls[code] <= _CALLS_OF_A_FUNCTION:
                arguments = arguments[code.co_varnames[0] in ("self", "cls") :]
                self.spares.setdefault(name, list(map(_plain_code, arguments)))
                self.given += [own._replace(receiver=name) for own in self.held(arguments)]

    def _note_object(self, made: object, arguments: list[object]) -> None:
        if id(made) not in self.objects and self._loader.is_own(type(made)):
            items = (("", self.item(argument) or ("None", [])) for argument in arguments)
            call = literals.joined(f"{self._loader.code_of(type(made))}(", items, ")")
            self.objects[id(made)] = made, call

    def made(self) -> Iterator[Example]:
        """All the objects of each class."""
        for example in literals.grouped(call for _, call in self.objects.values()):
            yield example._replace(
                rows=list(map(list, dict.fromkeys(map(tuple, example.rows))))[:MAX_ROWS]
            )

    def dealt(self, statement: Statement, namespace: dict[str, Any]) -> Iterator[Example]:
        """The lists that a statement has just made or filled, unless they are written in it."""
        names = statement.binds | statement.changes
        lists = [name for name in sorted(names) if type(namespace.get(name)) is list]
        short = [name for name in lists if 1 < len(namespace[name]) <= literals.MAX_LEAVES]
        is_written = any(own.literals for own in literals.examples([statement.node], is_main=True))
        for name in () if is_written or statement.defines else short:
            found = list(literals.grouped(map(self.item, namespace[name])))
            # What the statement made beside it may come from the same cards.
            if len(short) == 1 == len(found) and len(found[0].rows) == len(namespace[name]):
                yield found[0]._replace(variable=name, is_dealt=True)


def _plain_code(value: object) -> str:
    """The code of a value that could fill a spare parameter, or nothing."""
    is_plain = type(value) in (str, int, float, bool, type(None)) or value in ([], {})
    return repr(value) if is_plain and len(repr(value)) < 40 else ""
