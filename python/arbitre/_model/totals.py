"""From a learner's rows to one mark."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from arbitre._model.row import Row
from arbitre._model.steps import GivenMark, Step
from arbitre._model.text import Text


@dataclass(frozen=True)
class StepResult:
    step: Step
    #: The row that counts, and the learner's other versions of the same step.
    row: Row
    others: tuple[Row, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Standing:
    """One learner's results. An absentee has none, unless the teacher marked a step."""

    learner: str
    results: tuple[StepResult, ...] = ()
    #: The teacher's own total.
    given: GivenMark | None = None
    is_absent: bool = False
    #: What the teacher wrote without giving a mark.
    comments: tuple[Text, ...] = ()
    #: The members of a team, as the worksheet names them.
    members: tuple[str, ...] = ()

    @property
    def is_waiting(self) -> bool:
        """Whether there is work that only the teacher can mark."""
        return bool(self.results) and self.total is None

    @property
    def is_by_teacher(self) -> bool:
        """Whether the teacher gave the total, or the mark of a step."""
        given = [self.given, *(own.row._given for own in self.results)]
        return any(own is not None and own.origin == "teacher" for own in given)

    @property
    def total(self) -> float | None:
        """From 0 to 1, or None while some work waits for the teacher."""
        return self.own_total if self.given is None else self.given.mark

    @property
    def own_total(self) -> float | None:
        """The total of the steps, by their points."""
        marks = [(own.step.points, own.row.mark) for own in self.results]
        earned = [points * mark for points, mark in marks if mark is not None]
        if not marks or len(earned) < len(marks):
            return None
        return math.fsum(earned) / math.fsum(points for points, _ in marks)


def step_results(steps: Sequence[Step], rows: Sequence[Row]) -> tuple[StepResult, ...]:
    """The rows are those of one learner."""
    versions = {step.name: [row for row in rows if row.exercise == step.name] for step in steps}
    results = []
    for step in steps:
        if versions[step.name]:
            counted, *others = sorted(versions[step.name], key=_precedence)
            results.append(StepResult(step, counted, tuple(others)))
    return tuple(results)


def _precedence(row: Row) -> tuple[bool, float]:
    """The best version counts. One that has no mark may be the best, unless another passes."""
    return row.mark != 1, -2 if row.mark is None else -row.mark


def with_covers(steps: Sequence[Step], rows: Sequence[Row]) -> list[Row]:
    """One learner's rows, where a step that is left unwritten has the mark of what covers it."""
    counted = {own.step.name: own.row for own in step_results(steps, rows)}
    for step in reversed(steps):
        covering = [own.name for own in steps if step.name in own.covers]
        later = [counted[name] for name in covering if name in counted]
        written = [row for row in later if not row._is_unwritten or row._given]
        versions = [row for row in rows if row.exercise == step.name]
        # A function that is misplaced, such as inside the later one, could not earn more.
        is_done = any(row.mark == 1 for row in written)
        is_left = all(
            (row._is_unwritten or (is_done and row._is_misplaced)) and not row._given
            for row in versions
        )
        if written and versions and is_left:
            best = min(written, key=_precedence)
            given = GivenMark(mark=best.mark, origin="covers", step=best.exercise)
            counted[step.name] = replace(counted[step.name], _given=given)
    taken: Mapping[str, GivenMark | None] = {name: row._given for name, row in counted.items()}
    return [replace(row, _given=row._given or taken[row.exercise]) for row in rows]
