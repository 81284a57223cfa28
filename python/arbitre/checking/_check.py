"""`arbitre.check`."""

import dataclasses
import functools
import inspect
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from arbitre import _progress
from arbitre._code.pickling import pickles
from arbitre._core import ArbitreError, text
from arbitre._exercises.exercise import Exercise, read_exercise
from arbitre._judging.case_runner import DEFAULT_TIMEOUT, Options
from arbitre._judging.judge import judge
from arbitre._judging.recording import recorder
from arbitre._loading.places import locate
from arbitre._loading.values import Values
from arbitre._model.arguments import wrong_type
from arbitre._model.exercise import Specification
from arbitre._model.report import Report
from arbitre._model.text import say
from arbitre._model.ways import PLAIN, WayIn
from arbitre._running import wire
from arbitre._running.runner import holding
from arbitre.checking._program import Program
from arbitre.checking._unread import printed_if_dropped

_MAX_GLOBALS = 200


def check(
    exercise: str | Exercise,
    function: Callable[..., Any] | Program,
    *,
    takes: str | None = None,
    returns: Mapping[Any, Any] | str | None = None,
    skip: str | Iterable[str] = (),
    exhaustive: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    budget: float | None = None,
) -> Report:
    """Run a function on an exercise's cases, and report each mistake that it makes.

    The exercise is an `Exercise`, or one of "poker.classify", "poker.compare", "dice421.sort"
    and "shieldwall.battle". Give the function itself, without parentheses, or a `Program`.

    For these four, how it takes its input and gives its answer is detected, unless imposed by
    `takes` (such as "list fr") or `returns` (such as {1: "first", 2: "second", 0: "tie"}).
    `skip` leaves out topics, such as "ace-low". `exhaustive` runs far more cases.
    `timeout` is seconds of processor time per call, five times that for the first. A function
    too slow for `budget` seconds, 60 by default, is judged on the core of the cases.

    A script that does nothing with the report has it printed.
    """
    options = Options.read(exhaustive, timeout, budget)
    chosen = read_exercise(exercise)
    if not callable(function) and not isinstance(function, Program):
        raise wrong_type("function", function, text("check-want-function"))
    if wire.INSIDE_WORKER in os.environ:
        raise ArbitreError(text("check-inside-check"))
    caller = sys._getframe(1)
    if isinstance(function, Program):
        from arbitre.checking._check_program import check_command

        with _progress.checking():
            specification = specify(chosen, takes, returns, skip, options)
            report = check_command(function._command, specification, options)
        return printed_if_dropped(report, caller)
    name = _name(function, {**caller.f_globals, **caller.f_locals})
    with _progress.checking():
        specification = specify(chosen, takes, returns, skip, options)
        report = check_function(specification, function, name, options)
    return printed_if_dropped(report, caller)


check.__module__ = "arbitre.checking"


def check_function(
    exercise: Specification, function: Callable[..., Any], name: str, options: Options
) -> Report:
    exercise = _with_own_spelling(exercise, function)
    pickled = pickles(function, exercise.notation.modules)
    with holding(name, function, pickled, meanwhile=exercise.suite.cases) as runner:
        notes = [say("check-in-process")] * runner.is_in_process
        return judge(runner, exercise, options, locate, notes)


def specify(
    exercise: Exercise, takes: object, returns: object, skip: object, options: Options
) -> Specification:
    imposed = exercise._with(None, takes, returns, skip)
    return exercise._specify(imposed, functools.partial(recorder, options.timeout, None))


def _with_own_spelling(exercise: Specification, function: object) -> Specification:
    """The notations of the deck and the hands that lie beside a function are tried too."""
    if exercise.speller is None or exercise.states_input:
        return exercise
    names = getattr(function, "__globals__", {})
    held = [value for name, value in names.items() if name[0] != "_" and name not in ("In", "Out")]
    spellings = exercise.speller.spellings(list(Values().held(held[-_MAX_GLOBALS:])))
    shown = next(([own.takes] for own in spellings if own.example and own.item == PLAIN), [])
    return dataclasses.replace(exercise, way=WayIn(({}, *shown)))


def _name(function: Callable[..., Any], variables: Mapping[str, object]) -> str:
    """What to write before the parentheses, where `check` was called, to call the function."""

    def find(value: object) -> str | None:
        names = (name for name, own in variables.items() if own is value)
        return next((name for name in names if name.isidentifier() and name[0] != "_"), None)

    own = getattr(function, "__name__", None)
    if not isinstance(own, str) or not own.isidentifier():
        return find(function) or "function"
    if variables.get(own) is function:
        return own
    if inspect.ismethod(function):
        owner = function.__self__
        made = owner.__name__ if isinstance(owner, type) else f"{type(owner).__name__}()"
        return f"{find(owner) or made}.{own}"
    module = find(sys.modules.get(getattr(function, "__module__", None) or "", variables))
    return find(function) or (f"{module}.{own}" if module else own)
