"""A file's functions, loaded by any runner. The caller runs none of the file's code itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arbitre._core import excerpt
from arbitre._loading import composing, loader, watching
from arbitre._loading.outline import Outline
from arbitre._loading.places import locate
from arbitre._loading.sources import Source
from arbitre._model.text import Aside, Text, join, say, verbatim
from arbitre._model.ways import Example, Samples
from arbitre._running.channel import LostError
from arbitre._running.runner import FIRST_CALL_FACTOR, Runner

# Each statement or trial that hangs or crashes costs a new worker.
_MAX_RESTARTS = 8

# Importing a large library takes so long, however short the time-out.
_LEAST_SECONDS = 3

# The variants of `check-syntax`, and what Python's message holds. The first one wins.
_SYNTAX = {
    "colon": "expected ':'",
    "block": "expected an indented block",
    "indent": "indent",
    "bracket": "never closed",
    "quote": "unterminated",
    "equals": "'=='",
    "comma": "forgot a comma",
}

_MAX_LISTED = 8


@dataclass(frozen=True)
class Candidate:
    """`code` gives a function when evaluated in the learner's program."""

    code: str
    name: str
    parameters: str
    arities: tuple[object, ...]
    has_effects: bool


class Chain(NamedTuple):
    """Code that leads from the inputs `$0` and `$1` to an answer, as `composing` finds it."""

    code: str
    is_key: bool
    used: tuple[str, ...]


class PassedOver(NamedTuple):
    """A statement that could not be run, and the names that it would have bound."""

    file: str
    line: int
    kind: str
    detail: str = ""
    names: str = ""


class Submission:
    def __init__(self, runner: Runner, program: Source) -> None:
        self.runner, self.program = runner, program
        self.candidates: list[Candidate] = []
        #: For each exercise, the code of the function that the learner gave to `check`.
        self.checked: dict[str, str] = {}
        self.outline = Outline()
        self.passed_over: list[PassedOver] = []
        #: How many top-level statements no function needs.
        self.demos = 0
        self.is_python_2 = False
        self._sources = {cell.key: (cell.number, cell.source) for cell in program.every_cell}
        self._seconds, self._lost_trials = 0.0, list[str]()

    def load(self, wanted: Sequence[str], timeout: float) -> bool:
        """Load all that can be, with the `wanted` names, and say whether it got to the end."""
        self._seconds = seconds = max(FIRST_CALL_FACTOR * timeout, _LEAST_SECONDS)
        avoided: list[tuple[str, int]] = []
        while len(avoided) <= _MAX_RESTARTS:
            try:
                request = loader.load, self.program, wanted, avoided
                return self._take(self.runner.load(request, seconds))
            except LostError as lost:
                if not lost.loading[0] or lost.loading in avoided:
                    break
                avoided.append(lost.loading)
                self.passed_over.append(PassedOver(*lost.loading, lost.fault.kind))
                if lost.fault.is_endless:
                    seconds = max(timeout, _LEAST_SECONDS)
        return False

    def _take(self, reply: object) -> bool:
        match reply:
            case [list(items), outline, int(demos), bool(is_python_2)]:
                self.demos, self.is_python_2 = demos, is_python_2
                self.outline = Outline.read(outline)
            case _:
                return False
        for item in items:
            match item:
                case [str(code), str(name), str(names), list(counts), bool(effects)]:
                    self.candidates.append(Candidate(code, name, names, tuple(counts), effects))
                case [str(exercise), str(code)]:
                    self.checked[exercise] = code
                case [str(file), int(line), str(kind), str(detail), str(names)]:
                    self.passed_over.append(PassedOver(file, line, kind, detail, names))
        return True

    def select(self, name: str, request: Sequence[object]) -> bool:
        """Give the runner the function that a request makes, if there is such a one."""
        return self.runner.adopt(name, request, after_load=True) is None

    def written(self) -> list[Example]:
        """The examples that can be had without running a demo."""
        return _examples(self._ask(watching.written))

    def watch(self) -> tuple[list[Example], dict[str, list[str]]]:
        """The examples that the demo shows, and the plain arguments of each function."""
        reply = self._ask(watching.watch, self._lost_trials)
        # A demo may leave anything behind.
        self.runner.close()
        match reply:
            case [examples, list(calls)]:
                spares = (list(map(str, call)) for call in calls if isinstance(call, list) and call)
                return _examples(examples), {name: codes for name, *codes in spares}
        return [], {}

    def chains(self, samples: Samples, inputs: int, spares: Mapping[str, list[str]]) -> list[Chain]:
        reply, found = self._ask(composing.search, self._lost_trials, samples, inputs, spares), []
        for item in reply if isinstance(reply, list) else ():
            match item:
                case [str(code), bool(is_key), *used] if used:
                    found.append(Chain(code, is_key, tuple(map(str, used))))
        return found

    def _ask(self, request: Callable[..., object], *arguments: object) -> object:
        """It is asked again without each trial that costs a worker."""
        while True:
            try:
                return self.runner.ask((request, *arguments), self._seconds)
            except LostError as lost:
                trial = lost.loading[0]
                if trial in ("", *self._lost_trials) or len(self._lost_trials) == _MAX_RESTARTS:
                    return None
                self._lost_trials.append(trial)

    def locate(self, file: str, line: int) -> tuple[Text, str]:
        # Never from the disk: the worker could name any file.
        return locate(file, line, *self._sources.get(file, (0, "")))

    @property
    def has_syntax_errors(self) -> bool:
        return any(item.kind == "syntax" for item in self.passed_over)

    def describe(self, item: PassedOver) -> Text:
        place, code = self.locate(item.file, item.line)
        told = say("check-over", place=place, kind=item.kind, detail=excerpt(item.detail, 120))
        if item.kind != "syntax":
            return told
        cause = next((own for own, words in _SYNTAX.items() if words in item.detail), "other")
        return join("\n    ", [told, verbatim(code), say("check-syntax", cause=cause)])

    def notes(self) -> list[Text]:
        """What the learner should know of how the file was loaded."""
        notes: list[Text] = [Aside(say("check-python2"))] if self.is_python_2 else []
        order = {key: at for at, key in enumerate(self._sources)}
        listed = sorted(self.passed_over, key=lambda item: (order.get(item.file, 0), item.line))
        items = list(map(self.describe, listed[:_MAX_LISTED]))
        if len(listed) > _MAX_LISTED:
            items.append(say("check-over-more", count=len(listed) - _MAX_LISTED))
        if items:
            lines = join("", [verbatim("\n  "), join("\n  ", items)])
            notes.append(say("check-passed-over", items=lines))
        return notes


def _examples(reply: object) -> list[Example]:
    found = []
    for item in reply if isinstance(reply, list) else ():
        match item:
            case [str(template), list(rows), str(receiver), [*literals], str(variable), is_dealt]:
                kinds = {
                    type(leaf) for row in rows for leaf in (row if type(row) is list else [0.0])
                }
                if rows and all(rows) and kinds <= {str, int} and {*map(type, literals)} <= {int}:
                    found.append(Example(template, rows, receiver, literals, variable, is_dealt))
    return found
