"""The `check` of a handout, in the learner's own notebook or script."""

import dataclasses
import functools
import importlib
import linecache
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import FunctionType
from typing import Any

from arbitre import _progress
from arbitre._code import bytecode
from arbitre._core import ArbitreError, excerpt, set_language, text
from arbitre._exercises.handouts.reading import Contents
from arbitre._exercises.lending import write_lent
from arbitre._judging import reliance
from arbitre._judging.absence import is_near
from arbitre._judging.case_runner import Options
from arbitre._model.arguments import quoted
from arbitre._model.exercise import Specification
from arbitre._model.progress import Progress
from arbitre._model.report import Report
from arbitre._model.row import Row, Status
from arbitre._model.text import say
from arbitre.checking._check import check_function, specify
from arbitre.checking._unread import printed_if_dropped


class Checker:
    def __init__(self, data: str, variables: Mapping[str, Any]) -> None:
        """`variables` are those of the learner's notebook or script, as they will change."""
        if not isinstance(data, str):
            raise ArbitreError(text("handout-damaged"))
        self._data, self._contents, self._variables = data, Contents(data), variables
        self._steps = self._contents.outline.steps
        self._options = Options()
        self._specifications: dict[int, Specification] = {}
        set_language(self._contents.outline.lang)
        if (basthon := sys.modules.get("basthon")) and isinstance(variables, dict):
            # Statements use it, as Jupyter defines it.
            variables.setdefault("display", basthon.display)
        script = variables.get("__file__")
        write_lent(self._contents.lent, Path(script).parent if isinstance(script, str) else Path())

    def __call__(self, function: Callable[..., Any]) -> Report:
        """The report on one step's function."""
        if not callable(function):
            raise TypeError(text("handout-not-a-function", item=quoted(function)))
        names = [name for name, own in self._variables.items() if own is function]
        for name in [getattr(function, "__name__", None), *names]:
            for index, step in enumerate(self._steps):
                if name in step.functions:
                    report = self._check(index, str(name), function)
                    report = self._with_reliance(report, function, index, {})
                    return printed_if_dropped(report, sys._getframe(1))
        item = excerpt(getattr(function, "__name__", None) or quoted(function))
        known = [step.functions[0] for step in self._steps]
        raise ArbitreError(text("handout-no-such-step", item=item, names=known))

    def total(self) -> Progress:
        """Checks every step again, with the functions as they now stand."""
        rows: dict[int, Row] = {}
        with _progress.checking():
            for index in filter(self._contents.is_checked, range(len(self._steps))):
                with _progress.part(index, len(self._steps)):
                    rows[index] = row = self._row(index)
                    if row.report is not None:
                        function = self._written(index)[1]
                        report = self._with_reliance(row.report, function, index, rows)
                        rows[index] = dataclasses.replace(row, report=report)
        progress = self._contents.outline.progress(rows.values())
        return printed_if_dropped(progress, sys._getframe(1))

    def _written(self, index: int) -> tuple[str, Any]:
        """The name of a step's function and its value, which is None if nothing has that name."""
        names = self._steps[index].functions
        defined = [name for name in names if name in self._variables]
        name = max(defined or names, key=lambda own: callable(self._variables.get(own)))
        return name, self._variables.get(name)

    def _row(self, index: int) -> Row:
        name, function = self._written(index)
        row = Row(learner="", file="", exercise=self._steps[index].step.name, status="unjudged")
        is_written = callable(function) and not bytecode.is_empty(function)
        if not is_written and (other := self._renamed(name)):
            note = say("check-renamed", name=excerpt(other, 60), wanted=name)
            return dataclasses.replace(row, _notes=(note,), _is_misplaced=True)
        if function is None:
            note = say("handout-undefined", name=name)
            return dataclasses.replace(row, status="missing", _notes=(note,))
        if not callable(function):
            note = say("handout-overwritten", name=name, item=quoted(function))
            return dataclasses.replace(row, _notes=(note,))
        report = self._check(index, name, function)
        status: Status = "unjudged" if report.mark is None else "passed" if report else "failed"
        return dataclasses.replace(row, function=name, status=status, report=report)

    def _renamed(self, wanted: str) -> str | None:
        """A function that is named nearly like a step's, and that no step uses."""
        steps = [self._written(index)[1] for index in range(len(self._steps))]
        is_defined = wanted in self._variables
        for name, own in self._variables.items():
            if isinstance(own, FunctionType) and is_near(name, wanted):
                is_used = is_defined and any(bytecode.uses(step, own) for step in steps)
                if not (is_used or bytecode.is_empty(own) or any(own is step for step in steps)):
                    return name
        return None

    def _with_reliance(
        self, report: Report, function: Callable[..., Any], index: int, rows: Mapping[int, Row]
    ) -> Report:
        """`rows` holds those of the earlier steps that have just been checked."""
        if not reliance.fails(report):
            return report
        steps = list(filter(self._contents.is_checked, range(index)))
        row_of = functools.cache(lambda step: rows.get(step) or self._row(step))
        causes = {}
        for step in steps:
            name, helper = self._written(step)
            is_used = callable(helper) and bytecode.uses(function, helper)
            if is_used and reliance.fails(row_of(step).report):
                causes[name] = self._specifications[step], row_of(step)

        def again(options: Options) -> Report:
            with _progress.checking():
                return check_function(
                    self._specifications[index], function, report.function, options
                )

        return reliance.with_causes(report, causes, map(row_of, steps), self._options, again)

    def _check(self, index: int, name: str, function: Callable[..., Any]) -> Report:
        if not self._contents.is_checked(index):
            raise ArbitreError(text("handout-unchecked"))
        with _progress.checking():
            if index not in self._specifications:
                exercise = self._contents.exercise(index)
                self._specifications[index] = specify(exercise, None, None, (), self._options)
            report = check_function(self._specifications[index], function, name, self._options)
        notes = [say("handout-provisional")] * self._steps[index].is_provisional
        if not report.passed and (lines := _definitions(function))[1:]:
            notes.append(say("handout-defined-twice", name=name, first=lines[-2], last=lines[-1]))
        points = self._steps[index].step.points
        return dataclasses.replace(report, _notes=(*report._notes, *notes), _points=points)

    def __repr__(self) -> str:
        return text("handout-usage", name=self._steps[0].functions[0])

    def __reduce__(self) -> tuple[object, ...]:
        # A learner's function that names `check` must not carry the answers to its worker.
        return importlib.import_module("arbitre.handout").load, ("",)


def _definitions(function: object) -> list[int]:
    """The lines of its script or its cell that define its name, as far as its own."""
    if not isinstance(function, FunctionType):
        return []
    code = function.__code__
    lines = linecache.getlines(code.co_filename)[: code.co_firstlineno]
    return [at for at, line in enumerate(lines, 1) if line.startswith(f"def {code.co_name}(")]
