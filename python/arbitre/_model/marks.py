"""The marks of a class, as data. Like reports, they pickle as their fields."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, final

from arbitre._model import migration
from arbitre._model.report import FORMAT, Report
from arbitre._model.text import Text, pick, say

Status: TypeAlias = Literal["passed", "failed", "missing", "unloadable", "unjudged"]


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
    #: Whether it is unjudged because of a fault of the machine.
    _is_machine_fault: bool = field(default=False, repr=False)

    @property
    def score(self) -> float:
        """The share of topics that passed, from 0 to 1."""
        return 0.0 if self.report is None else self.report.score

    @property
    def mark(self) -> float | None:
        """From 0 to 1, or None where arbitre cannot tell."""
        if self.report is None:
            return 0.0 if self.status == "missing" else None
        return self.report.mark

    @property
    def notes(self) -> list[str]:
        """Why it has no mark, what was refused or passed over, and if the file is Python 2."""
        return self._all_notes(None)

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
            "size": self.size,
            "notes": self._all_notes(lang),
            "report": None if self.report is None else self.report.to_dict(lang),
        }


@dataclass(frozen=True, kw_only=True, repr=False)
class Marks:
    """The data of a `Gradebook`, which adds the ways to write it."""

    rows: tuple[Row, ...]
    exercises: tuple[str, ...]
    isolation: str
    partial: bool
    unmarked: tuple[str, ...]
    _title: str = ""
    _notes: tuple[Text, ...] = ()
    #: The topics of each exercise, which no row gives if none has a report.
    _topics: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)
    #: Whether its outputs rank the solutions by size.
    _is_golf: bool = False

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data, with "format": 1."""
        fields = ("exercise", "learner", "file", "size")
        ranking = [
            {"rank": rank, **{name: getattr(row, name) for name in fields}}
            for rank, row in self._ranking()
        ]
        return {
            "format": FORMAT,
            "exercises": list(self.exercises),
            "isolation": self.isolation,
            "partial": self.partial,
            "unmarked": list(self.unmarked),
            "notes": self._remarks(lang),
            "rows": [row.to_dict(lang) for row in self.rows],
            **({"golf": ranking} if self._is_golf else {}),
        }

    def _ranking(self) -> list[tuple[int, Row]]:
        """For each exercise, each learner's shortest pass. Equal sizes share a rank."""
        ranking = []
        for exercise in self.exercises if self._is_golf else ():
            passes = [
                row for row in self.rows if (row.exercise, row.status) == (exercise, "passed")
            ]
            best: dict[str, Row] = {}
            for row in sorted(passes, key=lambda row: row.size or 0):
                best.setdefault(row.learner, row)
            sizes = [row.size for row in best.values()]
            ranking += [(sizes.index(row.size) + 1, row) for row in best.values()]
        return ranking

    def _by_learner(self) -> dict[str, list[Row]]:
        learners = defaultdict(list)
        for row in self.rows:
            learners[row.learner].append(row)
        return learners

    @property
    def _machine_faults(self) -> int:
        """How many learners the machine left without some mark."""
        return len({row.learner for row in self.rows if row._is_machine_fault})

    def _remarks(self, lang: str | None) -> list[str]:
        """Whether it is partial or spoiled, its isolation, and what was left aside."""
        remarks = [say("grade-partial", count=len(self.unmarked))] * self.partial
        if count := self._machine_faults:
            remarks.append(say("grade-machine-faults", count=count))
        remarks += [say("grade-isolation", isolation=self.isolation), *self._notes]
        return [pick(remark, lang) for remark in remarks]

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migration.gradebook(state))
