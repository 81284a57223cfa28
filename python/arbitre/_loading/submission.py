"""A file's functions, loaded by any runner. The caller runs none of the file's code itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arbitre._loading import composing, loader, watching
from arbitre._loading.outline import Outline
from arbitre._loading.places import Place, locate
from arbitre._loading.sources import Source
from arbitre._model.calls import Opaque
from arbitre._model.ways import Example, Samples
from arbitre._running.channel import LostError
from arbitre._running.runner import FIRST_CALL_FACTOR, Runner

# Each statement or trial that hangs or crashes costs a new worker.
_MAX_LOST_STATEMENTS, _MAX_LOST_TRIALS = 24, 8

# Importing a large library takes so long, however short the time-out.
_LEAST_SECONDS = 3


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


class Checked(NamedTuple):
    """A call of `check`. Its exercise is empty unless it is built in."""

    exercise: str
    code: str
    takes: object
    returns: object


class Version(NamedTuple):
    """The file as it was at some moment."""

    number: int
    #: The names that the function uses and that changed afterwards, each with the file and line.
    changed_later: tuple[tuple[str, str, int], ...] = ()


class Stray(NamedTuple):
    """A function that loading does not reach. `why` selects its message in `check-stray`."""

    name: str
    file: str
    line: int
    why: str
    holder: str


class Submission:
    def __init__(self, runner: Runner, program: Source) -> None:
        self.runner, self.program = runner, program
        self.candidates: list[Candidate] = []
        #: The learner's calls of `check`, from the first that was made to the last.
        self.checks: list[Checked] = []
        #: For each function that is wanted or was checked, its versions, the likeliest first.
        self.versions: dict[str, list[Version]] = {}
        self.strays: list[Stray] = []
        #: The functions that have nothing written in them.
        self.stubs: list[str] = []
        self.outline = Outline()
        self.passed_over: list[PassedOver] = []
        #: Whether it has top-level statements that no function needs.
        self.has_demo = False
        self.is_python_2 = False
        cells = *program.every_cell, *program.prose
        self._sources = {cell.key: (cell.number, cell.source) for cell in cells}
        self._seconds, self._lost_trials = 0.0, list[str]()

    @property
    def checked(self) -> dict[str, str]:
        """For each built-in exercise, the code of the last function that was given to `check`."""
        return {own.exercise: own.code for own in self.checks if own.exercise}

    def load(self, wanted: Sequence[str], timeout: float) -> bool:
        """Load all that can be, with the `wanted` names, and say whether it got to the end."""
        self._seconds = seconds = max(FIRST_CALL_FACTOR * timeout, _LEAST_SECONDS)
        avoided: list[tuple[str, int]] = []
        while len(avoided) <= _MAX_LOST_STATEMENTS:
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
            case [list(items), list(stubs), outline, bool(has_demo), bool(is_python_2)]:
                self.has_demo, self.is_python_2 = has_demo, is_python_2
                self.stubs, self.outline = list(map(str, stubs)), Outline.read(outline)
            case _:
                return False
        lost = {(own.file, own.line): own.kind for own in self.passed_over}
        self.passed_over = []
        for item in items:
            match item:
                case [str(code), str(name), str(names), list(counts), bool(effects)]:
                    self.candidates.append(Candidate(code, name, names, tuple(counts), effects))
                case [str(file), int(line), str(kind), str(detail), str(names)]:
                    kind = lost.get((file, line), kind) if kind == "avoided" else kind
                    self.passed_over.append(PassedOver(file, line, kind, detail, names))
                case [str(exercise), str(code), takes, returns]:
                    self.checks.append(Checked(exercise, code, _stated(takes), _stated(returns)))
                case [str(code), int(number), list(changed)]:
                    self.versions.setdefault(code, []).append(Version(number, _changes(changed)))
                case [str(name), str(file), int(line), str(why), str(holder)]:
                    self.strays.append(Stray(name, file, line, why, holder))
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
        if not isinstance(reply, list) or reply[2:] != [False]:
            self.runner.close()
        match reply:
            case [examples, list(calls), _]:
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
                is_last = len(self._lost_trials) == _MAX_LOST_TRIALS
                if trial in ("", *self._lost_trials) or is_last:
                    return None
                self._lost_trials.append(trial)

    def locate(self, file: str, line: int) -> Place:
        # Never from the disk: the worker could name any file.
        return locate(file, line, *self._sources.get(file, (0, "")))

    @property
    def has_syntax_errors(self) -> bool:
        return any(item.kind == "syntax" for item in self.passed_over)


def _stated(reply: object) -> object:
    """A mapping comes as its pairs. An answer that is an object is known by its name."""
    if not isinstance(reply, list):
        return reply
    try:
        return {(key.text or key.shown) if type(key) is Opaque else key: own for key, own in reply}
    except (TypeError, ValueError):
        return None


def _changes(reply: list[object]) -> tuple[tuple[str, str, int], ...]:
    found = []
    for item in reply:
        match item:
            case [str(name), str(file), int(line)]:
                found.append((name, file, line))
    return tuple(found)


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
