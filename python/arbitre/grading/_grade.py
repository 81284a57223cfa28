"""`arbitre.grade`."""

import contextlib
import functools
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import replace
from pathlib import PurePath
from typing import Any, TypeAlias

from arbitre import _progress
from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.assignment import Assignment
from arbitre._exercises.exercise import Exercise
from arbitre._judging.case_runner import DEFAULT_TIMEOUT, Options
from arbitre._model.arguments import wrong_type
from arbitre._model.text import Text, say
from arbitre._running.channel import MachineError
from arbitre._running.sandbox import uses_sandbox, why_blocked
from arbitre.grading import (
    _entries,
    _matching,
    _overrides,
    _planning,
    _settling,
    _worksheet,
    _writing,
)
from arbitre.grading._companions import Companions
from arbitre.grading._gradebook import Gradebook, PathLike
from arbitre.grading._marking import mark
from arbitre.grading._place import Place
from arbitre.grading._pool import Pool
from arbitre.grading._programs import mark_programs
from arbitre.grading._roster import Learner, roster
from arbitre.grading._selection import Selection
from arbitre.grading._task import Plan, Result, Task, make_task, unmarked

_Submit: TypeAlias = Callable[[Callable[[Task], Result], Task], "Future[Result]"]

# Tasks hold their files, so only so many wait for an executor whose size is unknown.
_WAITING = 256

# A function that only looks like an attempt makes an exercise count if so many have one.
_SHARE_OF_GUESSES = 0.25


def grade(
    path: PathLike,
    *,
    exercises: str | Exercise | Iterable[str | Exercise] | None = None,
    assignment: Assignment | PathLike | None = None,
    worksheet: PathLike | None = None,
    overrides: PathLike | None = None,
    functions: Mapping[str, str] | None = None,
    takes: Mapping[str, str] | None = None,
    returns: Mapping[str, Mapping[Any, Any] | str] | None = None,
    skip: str | Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    budget: float | None = None,
    sandbox: bool | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    command: str | Sequence[str] | None = None,
    build: str | Sequence[str] | None = None,
    files: str | Iterable[str] | Mapping[str, str | Iterable[str]] | None = None,
) -> Gradebook:
    """Mark every .py and .ipynb file of a folder or a zip, each in its own process.

    Without `exercises`, the built-in ones that anyone attempted are marked.
    `worksheet` is the sheet downloaded from Moodle, which also gives the class list, and
    `overrides` is a CSV of the teacher's own marks, out of 20. `functions`, `takes` and
    `returns` map an exercise to what is imposed for it. `skip`, `timeout` and `budget` are
    as in `check`. `sandbox=True` demands bubblewrap, False does without it, and None uses
    it where it works. `jobs` learners are marked at once, by default one on each core, or
    `executor` marks them. After Ctrl-C, what was marked is returned, flagged `.partial`.

    With `command`, such as "node {}", the submissions are whole programs in any language: the
    files that match `files`, such as "*.js". `build`, such as "cc {} -o prog", is run first.
    """
    source = _writing.read_path("path", path)
    options, count = Options.read(False, timeout, budget), _planning.read_jobs(jobs)
    if sandbox is not None and not isinstance(sandbox, bool):
        raise wrong_type("sandbox", sandbox, text("python-want-flag"))
    if executor is not None and not isinstance(executor, Executor):
        raise wrong_type("executor", executor, text("grade-want-executor"))
    if lesson := _planning.read_assignment(assignment, exercises):
        exercises = lesson.exercises
    if exercises is None and command is not None and isinstance(files, Mapping) and files:
        exercises = list(files)
    chosen = _planning.read_exercises(exercises)
    programs = Selection.read(command, build, files, [exercise.name for exercise in chosen])
    imposed = {"functions": functions, "takes": takes, "returns": returns}
    sheet = None if worksheet is None else _worksheet.read(worksheet)
    written = None if overrides is None else _overrides.read(overrides)
    place = path if isinstance(path, Place) else Place(source)
    teachers = [*(own.path for own in (sheet, written) if own), *(lesson._files if lesson else ())]
    results: dict[str, Result] = {}
    with _progress.quiet_interrupt(), contextlib.ExitStack() as stack:
        specifications = _planning.specify(chosen, imposed, skip, options, lesson)
        plan = _planning.make_plan(source, chosen, specifications, options, sandbox, lesson)
        is_boxed = sandbox is not False if executor else uses_sandbox(sandbox)
        entries = stack.enter_context(_entries.listing(source, takes_any_file=bool(programs)))
        ignored = place.teachers_own(entries, teachers)
        find_learners = functools.partial(
            roster, ignored=ignored, is_single=place.is_single, lent=plan.lent
        )
        if programs is None or not entries:
            learners, notes = find_learners(entries)
        else:
            _planning.try_programs(programs, specifications, plan, is_boxed, bool(executor))
            programs, learners, notes = _programs_of(entries, programs, find_learners)
            plan = replace(plan, programs=programs)
        if not learners:
            raise ArbitreError(text("grade-empty", name=excerpt(str(source))))
        place.refuse_a_class(entries)
        companions = {own.name: Companions.of(own, plan) for own in learners}
        class_list = _matching.match(learners, sheet)
        steps = _planning.steps_of(lesson, chosen)
        called = {own.name: own.functions for own in specifications}
        given = _overrides.resolve(written, class_list, steps, called) if written else []
        pool = executor or stack.enter_context(contextlib.closing(Pool(min(count, len(learners)))))
        waiting = pool.room if isinstance(pool, Pool) else count if jobs else _WAITING
        mark_all = functools.partial(_mark_all, pool.submit, waiting)
        names, named = list(plan.names), [own.name for own in specifications if own.functions]
        with contextlib.suppress(KeyboardInterrupt):
            mark_all(learners, replace(plan, judges_helpers=exercises is not None), results)
            for name in _attempted(list(results.values()), names, named):
                late: dict[str, Result] = {}
                waiting_for = [own for own in learners if name in results[own.name].deferred]
                mark_all(waiting_for, replace(plan, names=(name,)), late)
                results |= {own: _completed(results[own], name, late[own]) for own in late}
            attempted = _attempted(list(results.values()), names, named)
            if exercises is None and len(attempted) == 1:
                # The class has one exercise, so that is what its other programs are for.
                unplaced = [own for own in learners if results[own.name].has_unplaced]
                mark_all(unplaced, replace(plan, names=tuple(attempted)), results)

    if exercises is None:
        names = _attempted(list(results.values()), names, named)
    results = {own: result for own, result in results.items() if result.deferred.isdisjoint(names)}
    done = [results[learner.name] for learner in learners if learner.name in results]
    titles = Counter(title for result in done for title in result.handouts if exercises is None)
    notes += [say("handout-not-all-steps", title=own, count=n) for own, n in titles.most_common(3)]
    if sandbox is None and not is_boxed:
        notes = [*why_blocked(), *notes]
    folder = os.path.basename(os.path.abspath(source))  # noqa: PTH100, PTH119 (folds "..")
    rows = (
        companions[own.name].amended(
            [row for row in results[own.name].rows if row.exercise in names], lesson is not None
        )
        for own in learners
        if own.name in results
    )
    book = Gradebook(
        rows=tuple(row for own in rows for row in own),
        exercises=tuple(names),
        isolation=_isolation(is_boxed and not any(own.ran_bare for own in done)),
        partial=len(done) < len(learners),
        unmarked=tuple(learner.name for learner in learners if learner.name not in results),
        _title=folder if lesson is None else f"{lesson.title} ({folder})",
        _notes=tuple(notes),
        _steps=tuple(step for step in steps if step.name in names),
        _topics={own.name: tuple(own.topics) for own in specifications if own.name in names},
    )
    return _settling.settled(book, class_list, sheet, given)


grade.__module__ = "arbitre.grading"


def _isolation(is_boxed: bool) -> str:
    if sys.platform != "emscripten":
        return "bubblewrap" if is_boxed else "process"
    from arbitre._running.browser import web_worker

    return "none" if web_worker.start_worker is None else "browser"


def _programs_of(
    entries: list[_entries.Entry],
    programs: Selection,
    find_learners: Callable[..., tuple[list[Learner], list[Text]]],
) -> tuple[Selection, list[Learner], list[Text]]:
    """The programs with their patterns settled, the learners, and notes."""
    guesses = []
    if not programs.every_pattern:
        programs = programs.guessed(entries)
        guesses = [say("program-guessed-files", pattern=excerpt(programs.every_pattern[0]))]
    endings = {entry.suffix for entry in entries if programs.exercises_of(entry.parts)}
    endings |= {PurePath(pattern).suffix.lower() for pattern in programs.every_pattern}
    learners, notes = find_learners(entries, endings)
    return programs, learners, [*guesses, *notes]


def _mark_all(
    submit: _Submit, waiting: int, learners: list[Learner], plan: Plan, results: dict[str, Result]
) -> None:
    _run_tasks(submit, waiting, learners, plan, results)
    # What broke one task may have broken its neighbours, so each is tried again alone.
    spoiled = [learner for learner in learners if _is_spoiled(results[learner.name])]
    _run_tasks(submit, 1, spoiled, plan, results)


def _completed(result: Result, exercise: str, late: Result) -> Result:
    """With the rows of an exercise that was deferred, each in its place."""
    names = dict.fromkeys(row.exercise for row in result.rows)
    rows = [*(row for row in result.rows if row.exercise != exercise), *late.rows]
    rows.sort(key=lambda row: list(names).index(row.exercise))
    return replace(result, rows=rows, deferred=result.deferred - {exercise})


def _run_tasks(
    submit: _Submit, waiting: int, learners: list[Learner], plan: Plan, results: dict[str, Result]
) -> None:
    pending: dict[Future[Result], Task] = {}
    queue = learners[::-1]
    try:
        with _progress.bar(len(learners)) as advance:
            while queue or pending:
                while queue and len(pending) < waiting:
                    task = make_task(queue.pop(), plan)
                    try:
                        pending[submit(mark_programs if plan.programs else mark, task)] = task
                    except Exception as error:
                        results[task.learner] = _spoiled(task, error)
                # With a time limit, or Windows would not deliver Ctrl-C.
                wait(pending, timeout=0.2, return_when=FIRST_COMPLETED)
                for future in [future for future in pending if future.done()]:
                    task = pending.pop(future)
                    try:
                        results[task.learner] = future.result()
                    except Exception as error:
                        results[task.learner] = _spoiled(task, error)
                advance(len(learners) - len(queue) - len(pending))
    finally:
        for future in pending:
            future.cancel()


def _spoiled(task: Task, error: Exception) -> Result:
    if isinstance(error, ArbitreError) and not isinstance(error, MachineError):
        # It is about what the teacher asked for, and would be the same for every learner.
        raise error
    if not task.code:
        return unmarked(task)
    return unmarked(
        task, error if isinstance(error, MachineError) else MachineError("other", error)
    )


def _is_spoiled(result: Result) -> bool:
    return any(row._is_machine_fault for row in result.rows)


def _attempted(results: list[Result], names: list[str], named: list[str]) -> list[str]:
    sure = {*named, *(name for result in results for name in result.attempted)}
    guesses = Counter(name for result in results for name in result.guessed)
    likely = {name for name, count in guesses.items() if count >= _SHARE_OF_GUESSES * len(results)}
    attempted = sure | likely or set(guesses)
    return [name for name in names if name in attempted] or names
