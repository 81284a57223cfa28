"""What a learner's own calls of `check` say of an exercise: the function, and its contract."""

import contextlib
import dataclasses
from collections.abc import Mapping

from arbitre._core import ArbitreError
from arbitre._loading.submission import Submission
from arbitre._model.exercise import Specification


def names_by_likelihood(submission: Submission, exercise: Specification) -> list[str]:
    """Of the names that a function may have, one that is written comes before a stub."""
    written = {own.code for own in submission.candidates}.difference(submission.stubs)
    checked = {own.code for own in submission.checks}
    return sorted(exercise.functions, key=lambda name: (name not in written, name not in checked))


def under_own_contract(submission: Submission, exercise: Specification) -> Specification:
    """The exercise with the last `takes` and `returns` that were stated for its function.

    The teacher's own outrank them. One that `check` refuses states nothing, and `skip` and the
    other options are the teacher's alone.
    """
    codes = [*names_by_likelihood(submission, exercise), submission.checked.get(exercise.name)]
    for check in reversed(submission.checks):
        if (check.exercise, check.code) == (exercise.name, codes[0]):
            with contextlib.suppress(ArbitreError):
                exercise = _completed(exercise, check.takes, check.returns)
    return exercise


def _completed(exercise: Specification, takes: object, returns: object) -> Specification:
    notation = exercise.notation
    if takes is not None and not any(exercise.takes):
        stated = takes.values() if isinstance(takes, Mapping) else [takes]
        conventions = tuple(map(notation.read_takes, stated))
        exercise = dataclasses.replace(exercise, takes=conventions or exercise.takes)
    if returns is not None and exercise.returns is None:
        exercise = dataclasses.replace(exercise, returns=notation.read_returns(returns))
    return exercise
