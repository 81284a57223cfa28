"""Marks one learner. This runs wherever the executor puts it, and runs no learner's code."""

import dataclasses
import functools
import pickle
import posixpath
import re
from collections.abc import Sequence

from arbitre._judging.files import Judged, without_report
from arbitre._loading.sources import Source, UnreadableSourceError, read_program
from arbitre._model.exercise import Specification
from arbitre._model.row import Listing, Row
from arbitre._model.text import Text
from arbitre._running import sandbox
from arbitre._running.channel import MachineError
from arbitre.checking._contracts import handout_with_steps, judge_as_handed
from arbitre.grading._task import File, Result, Task, unmarked

_TEST = re.compile(r"tests?(_.*)?\.py|.*_tests?\.py|conftest\.py|setup\.py|__init__\.py", re.I)


def mark(task: Task) -> Result:
    """Each file that answers an exercise gets a row. Helper modules count if none does."""
    if not task.code:
        return unmarked(task)
    is_boxed = sandbox.uses_sandbox(task.plan.sandbox)
    programs = {file: _program(task, file) for file in task.code}
    imported = {
        _beside(file, cells[0].file)
        for file, program in programs.items()
        if isinstance(program, Source) and not _TEST.fullmatch(file.parts[-1])
        for cells in program.modules.values()
        if cells and cells[0].file != file.parts[-1]
    }

    def is_helper(file: File) -> bool:
        return file.parts in imported or bool(_TEST.fullmatch(file.parts[-1]))

    listings = {file: _listings(program) for file, program in programs.items()}
    exercises = [own for own in _unpickled(task.plan.exercises) if own.name in task.plan.names]
    results: list[Judged] = []
    for file in sorted(programs, key=is_helper):
        done = {row.exercise for row, intent, _ in results if intent in ("sure", "helper")}
        wanted = [own for own in exercises if own.name not in done or not is_helper(file)]
        try:
            judged = _judge(task, file, programs[file], wanted, is_boxed) if wanted else []
        except MachineError as error:
            return dataclasses.replace(unmarked(task, error), ran_bare=not is_boxed)
        attempted = {row.exercise for row, *_ in results if row.status != "missing"}
        for row, intent, is_key in judged:
            # A key in a module must not stand for the file that uses it.
            if not (is_key and is_helper(file) and row.exercise in attempted):
                size = None if row.report is None else _size(file, programs[file])
                own = dataclasses.replace(
                    row, learner=task.learner, file=file.path, size=size, _code=listings[file]
                )
                results.append(Judged(own, intent))

    rows = [row for row, *_ in results]
    kept = [row for name in task.plan.names for row in _best_attempts(name, results)]
    return Result(
        rows=[_with_notes(row, rows, task.notes) for row in kept],
        attempted={row.exercise for row, intent, _ in results if intent == "sure"},
        guessed={row.exercise for row, intent, _ in results if intent == "guess"},
        deferred={
            row.exercise for row in kept if Judged(row, "helper") in results and row.report is None
        },
        ran_bare=not is_boxed,
        handouts=frozenset(filter(None, (handout_with_steps(file.data) for file in task.code))),
    )


@functools.lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> list[Specification]:
    """It is the teacher's own, and the same for the whole class."""
    return list(pickle.loads(pickled))


def _beside(file: File, path: str) -> tuple[str, ...]:
    """Where a path such as "../cards.py" leads from a file's folder."""
    return tuple(posixpath.normpath("/".join([*file.parts[:-1], path])).split("/"))


def _program(task: Task, file: File) -> Source | Text:
    """The file's source, or why it has none."""
    files = {other.parts: other.data for other in (*task.others, *task.code)}
    try:
        return read_program(file.parts[-1], file.data, lambda name: files.get(_beside(file, name)))
    except UnreadableSourceError as error:
        return error.reason


def _judge(
    task: Task, file: File, program: Source | Text, wanted: Sequence[Specification], is_boxed: bool
) -> list[Judged]:
    if not isinstance(program, Source):
        return [without_report(exercise, "unloadable", program) for exercise in wanted]
    plan, folder = task.plan, file.parts[:-1]
    files = {(*folder, *parts): data for parts, data in plan.lent.items()}
    files |= {other.parts: other.data for other in (*task.others, *task.code)}
    with sandbox.scratch(files, folder, plan.hidden if is_boxed else None) as launch:
        own = dataclasses.replace(launch, recursion_limit=plan.recursion_limit)
        work = file.parts[-1], file.data, program
        return judge_as_handed(own, *work, wanted, plan.options, judges_helpers=plan.judges_helpers)


def _listings(program: Source | Text) -> tuple[Listing, ...]:
    cells = program.every_cell if isinstance(program, Source) else []
    return tuple(Listing(cell.file, cell.number, cell.source) for cell in cells)


def _size(file: File, program: Source | Text) -> int:
    """The bytes of a script or of a notebook's code, and of the learner's modules that it uses."""
    cells = program.every_cell if isinstance(program, Source) else []
    is_script = bool(cells) and not cells[0].number and "arbitre.handout" not in cells[0].source
    others = (cell.source.encode(errors="replace") for cell in cells[is_script:])
    return is_script * len(file.data) + sum(map(len, others))


def _best_attempts(exercise: str, results: list[Judged]) -> list[Row]:
    own = [result[:2] for result in results if result.row.exercise == exercise]
    # A blank copy of the handout may lie beside the one that was filled in.
    is_written = any(row.status != "unloadable" and not row._is_unwritten for row, _ in own)
    own = [(row, intent) for row, intent in own if not (is_written and row._is_unwritten)]
    sure = [row for row, intent in own if intent in ("sure", "helper")]
    guesses = [row for row, intent in own if intent or row.status == "unjudged"]
    # With no function at all, a file that could not be read says most.
    return (
        sure or guesses or [min((row for row, _ in own), key=lambda row: row.status == "missing")]
    )


def _with_notes(row: Row, rows: list[Row], refusals: tuple[Text, ...]) -> Row:
    """Add why the learner's other files could not be read, so that none goes unmentioned."""
    others = [own._notes[0] for own in rows if own.status == "unloadable" and own.file != row.file]
    return dataclasses.replace(row, _notes=tuple(dict.fromkeys([*row._notes, *others, *refusals])))
