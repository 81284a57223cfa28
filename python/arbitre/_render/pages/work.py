"""One learner's results, set out for a page. What several steps have to say is said once."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from arbitre._model.report import Finding, Report
from arbitre._model.row import Row
from arbitre._model.steps import GivenMark, Step
from arbitre._model.text import Text, without_asides
from arbitre._model.totals import Standing
from arbitre._render.standings import caveats, step_title

Level: TypeAlias = Literal["passed", "close", "far", "blank", "absent", "open"]

#: From this mark on, work is shown as on its way.
HALF = 0.5


def level_of(mark: float | None, is_blank: bool = False) -> Level:
    if mark is None:
        return "open"
    if is_blank:
        return "blank"
    return "passed" if mark == 1 else "close" if round(mark, 6) >= HALF else "far"


@dataclass(frozen=True)
class Version:
    """One file's row for a step."""

    row: Row
    #: The file's name, with its folders only if the learner has two of that name.
    file: str
    #: The notes that no other step has.
    notes: tuple[Text, ...]

    @property
    def level(self) -> Level:
        return level_of(self.row._own_mark, self.row._is_unwritten)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Those of a verdict on something that is written."""
        is_failed = self.level in ("close", "far")
        return self.row.report.findings if is_failed and self.row.report is not None else ()

    @property
    def is_telling(self) -> bool:
        """Whether its report says more than its mark does."""
        report = self.row.report
        if report is None or report._is_unwritten:
            return False
        is_guessed = report.passed and self.row.chosen == "found"
        return bool(report.findings) or is_guessed or report._is_core_only

    def report(self, with_hints: bool) -> Report:
        """Without what the page says around it: the exercise's name, and the other notes."""
        report = self.row.report
        assert report is not None
        reason = report._notes[:1] if report.mark is None else ()
        hints = report._hints if with_hints else ()
        return replace(report, exercise=report.function, _notes=reason, _hints=hints)


@dataclass(frozen=True)
class Part:
    """A step, with the version that counts and the others."""

    number: int
    step: Step
    title: str
    counted: Version
    others: tuple[Version, ...]
    #: The number of the later step whose mark it takes, or 0.
    covered_by: int

    @property
    def row(self) -> Row:
        return self.counted.row

    @property
    def mark(self) -> float | None:
        return self.row.mark

    @property
    def given(self) -> GivenMark | None:
        """The teacher's own mark."""
        return None if self.covered_by else self.row._given

    @property
    def level(self) -> Level:
        if self.row._given is None and self.row._is_absent:
            return "absent"
        return level_of(self.mark, self.row._is_unwritten and self.row._given is None)

    @property
    def earned(self) -> float | None:
        return None if self.mark is None else self.mark * self.step.points

    @property
    def has_detail(self) -> bool:
        own = self.counted
        return bool(own.is_telling or own.notes or self.others or self.given)


class Reason(NamedTuple):
    """Why arbitre gave some steps no mark."""

    numbers: list[int]
    file: str
    notes: tuple[Text, ...]
    #: A variant of `page-remedy`.
    kind: str
    is_settled: bool


@dataclass(frozen=True)
class Work:
    standing: Standing
    learner: str
    total: float | None
    parts: tuple[Part, ...]
    reasons: tuple[Reason, ...]
    #: The notes that several steps share, and those that say why a step was not found.
    remarks: tuple[Text, ...]
    not_found: tuple[Text, ...]
    #: Why the mark may be too low.
    caveats: tuple[str, ...]

    @property
    def level(self) -> Level:
        if self.standing.is_absent and self.total is None:
            return "absent"
        is_blank = all(part.level == "blank" for part in self.parts)
        return level_of(self.total, is_blank and self.standing.given is None)

    @property
    def has_versions(self) -> bool:
        return any(part.others for part in self.parts)

    @property
    def points(self) -> float:
        return math.fsum(part.step.points for part in self.parts)

    @property
    def earned(self) -> float:
        return math.fsum(part.earned or 0 for part in self.parts)

    @property
    def adds_up(self) -> bool:
        """Whether the points, each shown with two decimals, add up to their sum as it is shown."""
        shown = math.fsum(round(part.earned or 0, 2) for part in self.parts)
        return round(shown, 2) == round(self.earned, 2)

    @property
    def next_step(self) -> tuple[str, Part | None]:
        """A variant of `page-next`, and the first step that leaves something to do."""
        if self.standing.is_absent:
            return "read" if self.standing.is_by_teacher else "hand", None
        for part in self.parts:
            if part.covered_by or part.level == "passed":
                continue
            if part.counted.findings:
                return "mend", part
            if part.level == "blank":
                return "write", part
            is_waiting = part.mark is None and self.total is None
            if part.row.status == "unloadable" and (is_waiting or part.row._code):
                return "load", part
            if is_waiting:
                return "wait", part
        is_done = all(part.level == "passed" for part in self.parts) and self.total == 1
        return "done" if is_done else "read", None


def work_of(standing: Standing, lang: str) -> Work:
    results = standing.results
    numbers = {result.step.name: number for number, result in enumerate(results, 1)}
    rows = [row for result in results for row in (result.row, *result.others)]
    names = short_names(row.file for row in rows)
    uses = Counter(note for row in rows for note in notes_of(row))
    counted = [result.row for result in results]
    reasons = _reasons(counted, standing.given is not None)
    told = {note for reason in reasons for note in reason.notes}
    absences = [row._notes[:1] for row in counted if row.status == "missing"]
    told.update(*absences, *(row._notes[:1] for row in counted if _is_made_up_for(row)))

    def version(row: Row) -> Version:
        own = (note for note in notes_of(row) if uses[note] == 1 and note not in told)
        return Version(row, names[row.file], tuple(own))

    parts = (
        Part(
            number=numbers[result.step.name],
            step=result.step,
            title=step_title(result.step, lang),
            counted=version(result.row),
            others=tuple(map(version, result.others)),
            covered_by=numbers.get(result.row._given.step, 0) if result.row._given else 0,
        )
        for result in results
    )
    unfound = (row for row in counted if row.status == "missing" and not row._given)
    return Work(
        standing=standing,
        learner=standing.learner,
        total=standing.total,
        parts=tuple(parts),
        reasons=reasons,
        remarks=tuple(note for note, count in uses.items() if count > 1 and note not in told),
        not_found=tuple(dict.fromkeys(note for row in unfound for note in row._notes[:1])),
        caveats=tuple(caveats(standing, lang)),
    )


def short_names(paths: Iterable[str]) -> dict[str, str]:
    """For each path, its last part, unless another ends the same way."""
    last = {path: path.rpartition("/")[2] for path in paths}
    uses = Counter(last.values())
    return {path: name if uses[name] == 1 else path for path, name in last.items()}


def notes_of(row: Row) -> tuple[Text, ...]:
    """Those that ask for something. Where there is no mark, the first says why."""
    own, report = row._notes, () if row.report is None else row.report._notes
    return without_asides(dict.fromkeys([*report, *own]))


def _reasons(rows: Sequence[Row], has_total: bool) -> tuple[Reason, ...]:
    steps = defaultdict(list)
    for number, row in enumerate(rows, 1):
        # A misplaced function that has a later step's full mark leaves nothing to do.
        if row._own_mark is None and not _is_made_up_for(row):
            is_settled = has_total or row.mark is not None
            steps[row.file, notes_of(row), _remedy(row), is_settled].append(number)
    return tuple(Reason(numbers, *key) for key, numbers in steps.items())


def _is_made_up_for(row: Row) -> bool:
    return row._is_misplaced and row._given is not None and row._given.origin == "covers"


def _remedy(row: Row) -> str:
    if row._is_machine_fault:
        return "machine"
    if row._is_absent:
        return "absent"
    return row.status if row._code else "unreadable"
