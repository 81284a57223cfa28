"""The marks of a class, as data. Like reports, they pickle as their fields."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from arbitre._model import migration
from arbitre._model.display import renderer
from arbitre._model.report import FORMAT
from arbitre._model.row import Row
from arbitre._model.steps import GivenMark, Step
from arbitre._model.text import Text, pick, say, verbatim
from arbitre._model.totals import Standing, step_results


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
    #: The assignment's steps. Without one, each exercise is worth one point.
    _steps: tuple[Step, ...] = ()
    #: The learners of the worksheet who handed in nothing.
    _absent: tuple[str, ...] = ()
    #: The totals that the teacher gave.
    _given: Mapping[str, GivenMark] = field(default_factory=dict, compare=False)
    #: What the teacher wrote to a learner without giving a mark.
    _comments: tuple[tuple[str, tuple[Text, ...]], ...] = ()
    #: The members of each team.
    _teams: tuple[tuple[str, tuple[str, ...]], ...] = ()
    #: Each learner's surname, where the worksheet gives it.
    _surnames: tuple[tuple[str, str], ...] = ()

    @property
    def totals(self) -> Mapping[str, float | None]:
        """Each learner's mark from 0 to 1, or None while some work waits for the teacher."""
        return {own.learner: own.total for own in self._standings()}

    def _all_steps(self) -> tuple[Step, ...]:
        steps = {step.name: step for step in self._steps}
        return tuple(
            steps.get(name) or Step(name=name, title=verbatim(name)) for name in self.exercises
        )

    def _standings(self) -> list[Standing]:
        steps, learners, absent = self._all_steps(), self._by_learner(), set(self._absent)
        comments, teams = dict(self._comments), dict(self._teams)
        standings = []
        for learner in dict.fromkeys([*learners, *self.unmarked, *self._absent]):
            rows = learners.get(learner, [])
            has_results = learner not in absent or any(row._given for row in rows)
            standing = Standing(
                learner=learner,
                results=step_results(steps, rows) if has_results else (),
                given=self._given.get(learner),
                is_absent=learner in absent,
                comments=comments.get(learner, ()),
                members=teams.get(learner, ()),
            )
            standings.append(standing)
        return standings

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data, with "format": 1."""
        fields = ("exercise", "learner", "file", "size")
        ranking = [
            {"rank": rank, **{name: getattr(row, name) for name in fields}}
            for rank, row in self._ranking()
        ]
        steps = [
            {
                "name": step.name,
                "title": renderer("standings").step_title(step, lang),
                "points": float(step.points),
                "covers": list(step.covers),
            }
            for step in self._all_steps()
        ]
        return {
            "format": FORMAT,
            "exercises": list(self.exercises),
            "steps": steps,
            "totals": dict(self.totals),
            "given": {learner: given.to_dict() for learner, given in self._given.items()},
            "absent": list(self._absent),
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
            ranks: dict[int | None, int] = {}
            places = enumerate(best.values(), 1)
            ranking += [(ranks.setdefault(row.size, place), row) for place, row in places]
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
