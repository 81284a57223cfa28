"""`arbitre.grade`."""

import contextlib
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Any

from arbitre import _progress
from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.exercise import Exercise
from arbitre._judging.case_runner import Options
from arbitre._model.arguments import wrong_type
from arbitre._running.channel import MachineError
from arbitre._running.sandbox import uses_sandbox
from arbitre.grading import _entries, _planning, _writing
from arbitre.grading._gradebook import Gradebook, PathLike
from arbitre.grading._marking import mark
from arbitre.grading._pool import Pool
from arbitre.grading._roster import Learner, roster
from arbitre.grading._task import Plan, Result, Task, make_task, unmarked

# Tasks hold their files, so only so many wait for an executor whose size is unknown.
_WAITING = 256

# A function that only looks like an attempt makes an exercise count if so many have one.
_SHARE_OF_GUESSES = 0.25


def grade(
    path: PathLike,
    *,
    exercises: str | Exercise | Iterable[str | Exercise] | None = None,
    functions: Mapping[str, str] | None = None,
    takes: Mapping[str, str] | None = None,
    returns: Mapping[str, Mapping[Any, Any] | str] | None = None,
    skip: str | Iterable[str] = (),
    timeout: float = 2.0,
    budget: float | None = None,
    sandbox: bool | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Gradebook:
    """Mark every .py and .ipynb file of a folder or a zip, each in its own process.

    Without `exercises`, the built-in ones that anyone attempted are marked.
    `functions`, `takes` and
    `returns` map an exercise to what is imposed for it. `skip`, `timeout` and `budget` are
    as in `check`. `sandbox=True` demands bubblewrap, False does without it, and None uses
    it where it works. `jobs` learners are marked at once, by default one on each core, or
    `executor` marks them. After Ctrl-C, what was marked is returned, flagged `.partial`.
    """
    source = _writing.read_path("path", path)
    options, count = Options.read(False, timeout, budget), _planning.read_jobs(jobs)
    if sandbox is not None and not isinstance(sandbox, bool):
        raise wrong_type("sandbox", sandbox, text("python-want-flag"))
    if executor is not None and not isinstance(executor, Executor):
        raise wrong_type("executor", executor, text("grade-want-executor"))
    chosen = _planning.read_exercises(exercises)
    imposed = {"functions": functions, "takes": takes, "returns": returns}
    results: dict[str, Result] = {}
    with _progress.quiet_interrupt(), contextlib.ExitStack() as stack:
        specifications = _planning.specify(chosen, imposed, skip, options)
        plan = _planning.make_plan(source, chosen, specifications, options, sandbox)
        is_boxed = sandbox is not False if executor else uses_sandbox(sandbox)
        learners, notes = roster(stack.enter_context(_entries.listing(source)))
        if not learners:
            raise ArbitreError(text("grade-empty", name=excerpt(str(source))))
        pool = executor or stack.enter_context(contextlib.closing(Pool(min(count, len(learners)))))
        waiting = 2 * count if executor is None else count if jobs else _WAITING
        with contextlib.suppress(KeyboardInterrupt):
            _mark_all(learners, plan, pool.submit, waiting, results)
            # What broke one task may have broken its neighbours, so each is tried again alone.
            _mark_all(
                [own for own in learners if _is_spoiled(results[own.name])],
                plan,
                pool.submit,
                1,
                results,
            )

    done = [results[learner.name] for learner in learners if learner.name in results]
    names = list(plan.names)
    if exercises is None:
        names = _attempted(done, names, [own.name for own in specifications if own.functions])
    return Gradebook(
        rows=tuple(row for result in done for row in result.rows if row.exercise in names),
        exercises=tuple(names),
        isolation="bubblewrap" if is_boxed and not any(own.ran_bare for own in done) else "process",
        partial=len(done) < len(learners),
        unmarked=tuple(learner.name for learner in learners if learner.name not in results),
        _title=os.path.basename(os.path.abspath(source)),  # noqa: PTH100, PTH119 (folds "..")
        _notes=tuple(notes),
        _topics={own.name: tuple(own.topics) for own in specifications if own.name in names},
    )


grade.__module__ = "arbitre.grading"


def _mark_all(
    learners: list[Learner],
    plan: Plan,
    submit: Callable[[Callable[[Task], Result], Task], "Future[Result]"],
    waiting: int,
    results: dict[str, Result],
) -> None:
    pending: dict[Future[Result], Task] = {}
    queue = learners[::-1]
    try:
        with _progress.bar(len(learners)) as advance:
            while queue or pending:
                while queue and len(pending) < waiting:
                    task = make_task(queue.pop(), plan)
                    try:
                        pending[submit(mark, task)] = task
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
