"""A file's functions, loaded by any runner. The caller runs none of the file's code itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre._core import excerpt
from arbitre._loading import loader
from arbitre._loading.places import locate
from arbitre._loading.sources import Source
from arbitre._model.text import Text, join, say, verbatim
from arbitre._running.channel import LostError
from arbitre._running.runner import FIRST_CALL_FACTOR, Runner

# Each statement that hangs or crashes costs a new worker.
_MAX_RESTARTS = 8

# Importing a large library takes so long, however short the time-out.
_LEAST_SECONDS = 3

_MAX_LISTED = 8


@dataclass(frozen=True)
class Candidate:
    """`code` gives a function when evaluated in the learner's program."""

    code: str
    name: str
    parameters: str
    arities: tuple[object, ...]
    helpers: tuple[object, ...]
    has_effects: bool


class Submission:
    def __init__(self, runner: Runner, program: Source) -> None:
        self.runner, self.program = runner, program
        self.candidates: list[Candidate] = []
        #: For each exercise, the code of the function that the learner gave to `check`.
        self.checked: dict[str, str] = {}
        self._sources = {cell.key: (cell.number, cell.source) for cell in program.every_cell}
        self._passed_over: list[tuple[str, int, str, str]] = []
        self._demos, self._is_python_2 = 0, False

    def load(self, wanted: Sequence[str], timeout: float) -> bool:
        """Load all that can be, with the `wanted` names, and say whether it got to the end."""
        seconds = max(FIRST_CALL_FACTOR * timeout, _LEAST_SECONDS)
        avoided: list[tuple[str, int]] = []
        while len(avoided) <= _MAX_RESTARTS:
            try:
                request = loader.load, self.program, wanted, avoided
                return self._take(self.runner.load(request, seconds))
            except LostError as lost:
                if not lost.loading[0] or lost.loading in avoided:
                    break
                avoided.append(lost.loading)
                self._passed_over.append((*lost.loading, lost.fault.kind, ""))
                if lost.fault.is_endless:
                    seconds = max(timeout, _LEAST_SECONDS)
        return False

    def _take(self, reply: object) -> bool:
        match reply:
            case [list(found), list(checked), list(over), int(demos), bool(is_python_2)]:
                self._demos, self._is_python_2 = demos, is_python_2
            case _:
                return False
        for item in found + checked + over:
            match item:
                case [str(code), str(name), str(names), list(counts), list(used), bool(effects)]:
                    candidate = Candidate(code, name, names, tuple(counts), tuple(used), effects)
                    self.candidates.append(candidate)
                case [str(exercise), str(code)]:
                    self.checked[exercise] = code
                case [str(file), int(line), str(kind), str(detail)]:
                    self._passed_over.append((file, line, kind, detail))
        return True

    def select(self, code: str) -> bool:
        """Give the runner a function, if there is such a one."""
        return self.runner.adopt(code, (loader.select, code), after_load=True) is None

    def locate(self, file: str, line: int) -> tuple[Text, str]:
        # Never from the disk: the worker could name any file.
        return locate(file, line, *self._sources.get(file, (0, "")))

    @property
    def has_syntax_errors(self) -> bool:
        return any(kind == "syntax" for _, _, kind, _ in self._passed_over)

    def notes(self) -> list[Text]:
        """What the learner should know of how the file was loaded."""
        notes = [say("check-python2")] if self._is_python_2 else []
        order = {key: at for at, key in enumerate(self._sources)}
        listed = sorted(self._passed_over, key=lambda item: (order.get(item[0], 0), item[1]))
        items = [
            say("check-over", place=self.locate(file, line)[0], kind=kind, detail=excerpt(why, 120))
            for file, line, kind, why in listed[:_MAX_LISTED]
        ]
        if len(listed) > _MAX_LISTED:
            items.append(say("check-over-more", count=len(listed) - _MAX_LISTED))
        if items:
            lines = join("", [verbatim("\n  "), join("\n  ", items)])
            notes.append(say("check-passed-over", items=lines))
        return [*notes, say("check-demos", count=self._demos)] if self._demos else notes
