"""Fits the exercises to what a learner's file shows of the handout that it came from."""

import contextlib
import dataclasses
import re
from collections.abc import Sequence
from typing import Any

from arbitre._core import excerpt
from arbitre._exercises.handouts.reading import HandedStep, Outline, outline_in
from arbitre._judging.case_runner import Options
from arbitre._judging.files import Judged, judge_file
from arbitre._loading.sources import Source
from arbitre._model.exercise import Specification
from arbitre._model.row import Row
from arbitre._model.text import Text, say
from arbitre._running.launch import Launch
from arbitre._running.runner import Runner

_DEFINED = re.compile(r"^(?:def[ \t]+(\w+)|(\w+)[ \t]*=[ \t]*lambda\b)", re.M)

# The cell of a notebook that asks for a built-in exercise's function alone, with no small step.
_WHOLE_CHECK = re.compile(r"""^check\(\s*["'][\w.]+["'],\s*\w+,\s*takes=""", re.M)


def handout_with_steps(file: bytes) -> Text | None:
    """The title of a file's handout, if it has steps that only its assignment can mark."""
    outline = outline_in(file)
    return _title(outline) if outline and not all(own.contract for own in outline.steps) else None


def judge_as_handed(
    launch: Launch,
    name: str,
    file: bytes,
    program: Source,
    exercises: Sequence[Specification],
    options: Options,
    **how: Any,
) -> list[Judged]:
    """As `judge_file` with `how`, in workers of this launch, and under the file's own handout."""
    contracts = _Contracts(file, program, exercises)
    with contextlib.closing(Runner.in_workers(launch)) as runner:
        judged = judge_file(runner, name, program, contracts.exercises, options, **how)
    return [own._replace(row=contracts.amended(own.row)) for own in judged]


def _title(outline: Outline) -> Text:
    english, french = (excerpt(own, 80) for own in outline.title)
    return english, french


class _Contracts:
    def __init__(self, file: bytes, program: Source, exercises: Sequence[Specification]) -> None:
        self._source = "\n".join(cell.source for cell in program.every_cell)
        self._outline = outline_in(file)
        self._has_whole_check = not self._outline and bool(_WHOLE_CHECK.search(self._source))
        #: What the file is to be judged on.
        self.exercises = list(map(self._with_contract, self._edition(exercises)))

    def _edition(self, exercises: Sequence[Specification]) -> Sequence[Specification]:
        """A starter's steps, in the language of the names that the file gives its functions."""
        twins = [dataclasses.replace(own.twin, twin=own) if own.twin else own for own in exercises]
        names = {first or second for first, second in _DEFINED.findall(self._source)}
        handed = self._outline.steps if self._outline else ()

        def evidence(edition: Sequence[Specification]) -> tuple[int, int]:
            functions = {name for own in edition for name in own.functions}
            return len(functions & names), sum(own.functions[0] in functions for own in handed)

        chosen = max(exercises, twins, key=evidence)
        if self._outline or self._has_whole_check:
            return chosen
        # No cell told this learner how cards are written, so either language will do.
        return [
            dataclasses.replace(
                own, takes=(*first.takes, *second.takes)[:: 1 if own is first else -1]
            )
            if first.takes != second.takes
            else own
            for own, first, second in zip(chosen, exercises, twins, strict=True)
        ]

    def _handed(self, exercise: Specification) -> HandedStep | None:
        for own in self._outline.steps if self._outline else ():
            if own.step.name == exercise.name or not set(own.functions).isdisjoint(
                exercise.functions
            ):
                return own
        return None

    def _with_contract(self, exercise: Specification) -> Specification:
        """The handout's contract binds wherever the teacher has stated none."""
        handed = self._handed(exercise)
        if handed is None or handed.contract is None or handed.step.name != exercise.name:
            return exercise
        is_defined = any(
            re.search(rf"\bdef\s{re.escape(own)}\b", self._source) for own in handed.functions[:2]
        )
        return dataclasses.replace(
            exercise,
            functions=exercise.functions or handed.functions[:2] * is_defined,
            takes=exercise.takes if any(exercise.takes) else handed.contract["takes"],
            returns=exercise.returns or handed.contract["returns"],
        )

    def amended(self, row: Row) -> Row:
        """Nobody loses points for an exercise that was not in their handout."""
        exercise = next(own for own in self.exercises if own.name == row.exercise)
        if self._has_whole_check and exercise.twin is not None and exercise.signs is None:
            # A helper may be named like a small step, and mean something else.
            return Row(learner="", file="", exercise=row.exercise, status="missing")
        if self._outline and row.status == "missing" and self._handed(exercise) is None:
            note = say("handout-other-exercise", title=_title(self._outline))
            return dataclasses.replace(row, status="unjudged", _notes=(note,))
        return row
