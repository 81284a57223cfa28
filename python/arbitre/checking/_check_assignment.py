"""Checks every step of an assignment in one file, as `arbitre check` does."""

import dataclasses
import functools
from pathlib import Path

from arbitre._core import ArbitreError, text
from arbitre._exercises import lending
from arbitre._exercises.assignment import Assignment
from arbitre._judging.case_runner import Options
from arbitre._judging.recording import recorder
from arbitre._model.progress import Progress
from arbitre._model.row import Row
from arbitre._model.steps import Step
from arbitre._running.commands import Commands
from arbitre.checking._check_file import check_file
from arbitre.checking._check_program import check_source


def check_assignment(
    assignment: Assignment, path: Path, commands: Commands | None, options: Options
) -> Progress:
    """With `commands`, the file is a whole program, which can answer only one step."""
    if commands is not None and len(assignment.exercises) > 1:
        raise ArbitreError(text("assignment-one-program"))
    record = functools.partial(recorder, options.timeout, assignment._folder)
    exercises = [own._specify(own._imposed, record) for own in assignment.exercises]
    modules = {name for own in exercises for name in own.notation.modules}
    lent = {**lending.modules_to_lend(modules, ()), **assignment._lent}
    if commands is None:
        rows = check_file(path, exercises, options, lent)
    else:
        rows = [check_source(path, commands, exercises[0], options)]
    return Progress(
        title=assignment._title,
        steps=assignment._steps,
        rows=[_as_step(row, path, own) for row, own in zip(rows, assignment._steps, strict=True)],
    )


def _as_step(row: Row, path: Path, step: Step) -> Row:
    return dataclasses.replace(row._worth(step.points), file=str(path))
