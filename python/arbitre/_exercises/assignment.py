"""`arbitre.Assignment`: exercises in order, each worth points."""

import os
from collections.abc import Iterable
from typing import final

from arbitre._exercises.exercise import Exercise, Translated
from arbitre._model.arguments import read_text
from arbitre._model.steps import Step
from arbitre._model.text import pick, verbatim


@final
class Assignment:
    """A lesson in steps, for `grade` and for a handout."""

    __module__ = "arbitre"

    def __init__(
        self,
        title: Translated,
        exercises: Iterable[Exercise],
        *,
        statement: Translated | None = None,
        lend: Iterable[str | os.PathLike[str]] = (),
    ) -> None:
        self._title, self._exercises = read_text("title", title), tuple(exercises)
        self._steps = tuple(
            Step(
                name=own.name,
                title=verbatim(own.name),
                points=own.points,
                covers=tuple(str(getattr(step, "name", step)) for step in own._covers),
            )
            for own in self._exercises
        )

    @property
    def title(self) -> str:
        return pick(self._title)

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        """Its steps, in order."""
        return self._exercises
