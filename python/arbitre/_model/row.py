"""How one file did on one exercise, as data. Like reports, rows pickle as their fields."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias, final

from arbitre._model.report import Report
from arbitre._model.steps import GivenMark
from arbitre._model.text import Text, pick

Status: TypeAlias = Literal["passed", "failed", "missing", "unloadable", "unjudged"]


class Listing(NamedTuple):
    """A notebook's cell, numbered from 1 among all cells, or a whole file, numbered 0."""

    file: str
    number: int
    source: str


@final
@dataclass(frozen=True, kw_only=True)
class Row:
    """How one file did on one exercise.

    `file` is its path inside the folder or zip. `chosen` says why `function` was the one
    marked: it was "named" by the teacher, "checked" by the learner, or "found". Both are
    None, as is `report`, where there was no function to mark. A whole program has a report
    and no function. `size` is the solution's source in bytes, or None if there is no report.
    """

    __module__ = "arbitre.grading"

    learner: str
    file: str
    exercise: str
    function: str | None = None
    chosen: str | None = None
    status: Status
    report: Report | None = field(default=None, repr=False)
    size: int | None = field(default=None, repr=False)
    _notes: tuple[Text, ...] = field(default=(), repr=False)
    #: Those of its notes that the teacher should read before trusting its mark.
    _caveats: tuple[Text, ...] = field(default=(), repr=False)
    #: Whether it is unjudged because of a fault of the machine.
    _is_machine_fault: bool = field(default=False, repr=False)
    #: Whether the learner is on the class list, and handed in nothing.
    _is_absent: bool = field(default=False, repr=False)
    #: Whether it is unjudged because the function is under another name, or in the wrong place.
    _is_misplaced: bool = field(default=False, repr=False)
    _given: GivenMark | None = field(default=None, repr=False)
    #: The file's code, then that of the learner's modules that it uses.
    _code: tuple[Listing, ...] = field(default=(), repr=False, compare=False)

    @property
    def score(self) -> float:
        """The share of topics that passed, from 0 to 1."""
        return 0.0 if self.report is None else self.report.score

    @property
    def mark(self) -> float | None:
        """From 0 to 1, or None where arbitre cannot tell."""
        return self._own_mark if self._given is None else self._given.mark

    @property
    def _own_mark(self) -> float | None:
        """What the check of this file alone gives."""
        if self.report is None:
            return 0.0 if self.status == "missing" and not self._is_absent else None
        return self.report.mark

    @property
    def _is_unwritten(self) -> bool:
        return self.status == "missing" or (self.report is not None and self.report._is_unwritten)

    @property
    def notes(self) -> list[str]:
        """Why it has no mark, what was refused or passed over, and if the file is Python 2."""
        return self._all_notes(None)

    def _worth(self, points: float) -> "Row":
        """As a step of an assignment, whose report says what it earns of these points."""
        return (
            self
            if self.report is None
            else replace(self, report=replace(self.report, _points=points))
        )

    def _all_notes(self, lang: str | None) -> list[str]:
        own = () if self.report is None else self.report._notes
        return [pick(note, lang) for note in (*self._notes, *own)]

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data."""
        return {
            "learner": self.learner,
            "file": self.file,
            "exercise": self.exercise,
            "function": self.function,
            "chosen": self.chosen,
            "status": self.status,
            "score": self.score,
            "mark": self.mark,
            "given": self._given and self._given.to_dict(),
            "size": self.size,
            "notes": self._all_notes(lang),
            "report": None if self.report is None else self.report.to_dict(lang),
        }
