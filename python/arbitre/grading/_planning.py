"""The arguments of `grade`, validated before anything is marked."""

import functools
import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import SupportsIndex

from arbitre._code import pickling
from arbitre._core import ArbitreError, text
from arbitre._exercises import assignment_file
from arbitre._exercises.assignment import Assignment
from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre._exercises.exercise import Exercise, read_exercise
from arbitre._exercises.lending import modules_to_lend
from arbitre._exercises.programs import text_form
from arbitre._judging.case_runner import Options
from arbitre._judging.recording import recorder
from arbitre._model.arguments import bad_value, quoted, read_items, read_topics, wrong_type
from arbitre._model.exercise import Specification
from arbitre._model.steps import Step
from arbitre._running import tools
from arbitre.grading._selection import Selection
from arbitre.grading._task import Plan

_MAX_JOBS = 1024


def read_assignment(given: object, exercises: object) -> Assignment | None:
    """It stands in the place of `exercises`."""
    if given is not None and exercises is not None:
        raise ArbitreError(text("assignment-or-exercises"))
    return None if given is None else assignment_file.read_assignment(given)


def steps_of(assignment: Assignment | None, exercises: Sequence[Exercise]) -> tuple[Step, ...]:
    if assignment is not None:
        return assignment._steps
    return tuple(Step(name=own.name, title=own._title, points=own.points) for own in exercises)


def read_exercises(given: object) -> list[Exercise]:
    """Without a choice, all the built-in ones."""
    items = dict[str, object]()
    for item in read_items("exercises", list(BUILTINS) if given is None else given):
        if items.setdefault(name := read_exercise(item).name, item) != item:
            raise bad_value("exercises", "grade-same-name", item=quoted(name))
    if not items:
        raise ArbitreError(text("grade-no-exercise", names=list(BUILTINS)))
    return list(map(read_exercise, items.values()))


def specify(
    exercises: Sequence[Exercise],
    imposed: Mapping[str, object],
    skip: object,
    options: Options,
    assignment: Assignment | None,
) -> list[Specification]:
    """`imposed` holds `functions`, `takes` and `returns`, in that order."""
    names = [exercise.name for exercise in exercises]
    mappings = [_by_exercise(option, mapping, names) for option, mapping in imposed.items()]
    topics = dict.fromkeys(topic for exercise in exercises for topic in exercise._topics)
    skipped = read_topics("skip", skip, list(topics))
    specifications = []
    record = functools.partial(recorder, options.timeout, assignment and assignment._folder)
    for exercise in exercises:
        function, takes, returns = (mapping.get(exercise.name) for mapping in mappings)
        own = exercise._with(function, takes, returns, set(skipped).intersection(exercise._topics))
        specifications.append(exercise._specify(own, record))
    return specifications


def _by_exercise(option: str, mapping: object, names: list[str]) -> Mapping[object, object]:
    if mapping is None:
        return {}
    if not isinstance(mapping, Mapping):
        raise wrong_type(option, mapping, text("grade-want-mapping", exercise=names[0]))
    named = {key.name if isinstance(key, Exercise) else key: own for key, own in mapping.items()}
    for name in named:
        if name not in names:
            raise bad_value(option, "grade-not-marked", item=quoted(name), names=names)
    return named


def make_plan(
    source: Path,
    exercises: Sequence[Exercise],
    specifications: Sequence[Specification],
    options: Options,
    sandbox: bool | None,
    assignment: Assignment | None,
) -> Plan:
    solutions = [file for exercise in exercises for file in exercise._own_files]
    secrets = map(str, [source.absolute(), *solutions, *(assignment._files if assignment else ())])

    # Learners' code must be able to import the classes that the inputs are made of.
    modules = {name for own in specifications for name in own.notation.modules}
    lent = {**modules_to_lend(modules, solutions), **(assignment._lent if assignment else {})}

    pickled = next(pickling.pickles(specifications, modules), None)
    if pickled is None:
        raise bad_value("accept", "grade-cannot-send")
    return Plan(
        tuple(own.name for own in specifications), pickled, options, sandbox, tuple(secrets), lent
    )


def try_programs(
    programs: Selection,
    specifications: Sequence[Specification],
    plan: Plan,
    is_boxed: bool,
    is_elsewhere: bool,
) -> None:
    """Refuses now what would fail for every learner. An executor has its own tools."""
    for specification in specifications:
        text_form(specification)
    if not is_elsewhere:
        tools.require_working(programs.commands, plan.hidden if is_boxed else None)


def read_jobs(jobs: object) -> int:
    if jobs is None:
        usable = getattr(os, "sched_getaffinity", None)
        return len(usable(0)) if usable else os.cpu_count() or 1
    if isinstance(jobs, bool) or not isinstance(jobs, SupportsIndex):
        raise wrong_type("jobs", jobs, text("python-want-integer"))
    if not 1 <= operator.index(jobs) <= _MAX_JOBS:
        raise bad_value("jobs", "python-out-of-range", item=quoted(jobs), low=1, high=_MAX_JOBS)
    return operator.index(jobs)
