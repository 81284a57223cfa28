"""`arbitre.Assignment`: exercises in order, each worth points."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import final

from arbitre._core import excerpt, text
from arbitre._exercises import lending
from arbitre._exercises.exercise import Exercise, Translated
from arbitre._model.arguments import bad_value, quoted, read_items, read_text, wrong_type
from arbitre._model.steps import Step
from arbitre._model.text import pick

_MAX_TITLE = 200


@final
class Assignment:
    """A lesson in steps, for `grade` and for a handout.

    >>> from arbitre import Assignment, Exercise
    >>> lesson = Assignment("Dice", [Exercise.builtin("dice421.sort", function="sort_rolls")])
    >>> lesson.title
    'Dice'

    The `exercises` are its steps, in order. `statement` is the Markdown that comes before
    them. `lend` lists the files or folders that every submission may import or open. They are
    looked for beside the file that makes the assignment.
    """

    __module__ = "arbitre"

    def __init__(
        self,
        title: Translated,
        exercises: Iterable[Exercise | str],
        *,
        statement: Translated | None = None,
        lend: Iterable[str | os.PathLike[str]] = (),
    ) -> None:
        self._title = read_text("title", title)
        for own in self._title:
            if not own.strip() or len(own) > _MAX_TITLE or len(own.splitlines()) > 1:
                raise bad_value("title", "assignment-bad-title", item=quoted(own))
        self._statement = None if statement is None else read_text("statement", statement)
        self._exercises = _read_exercises(exercises)
        self._steps = tuple(
            Step(
                name=own.name,
                title=own._title,
                points=own.points,
                covers=_covered(own, self._exercises[:at]),
            )
            for at, own in enumerate(self._exercises)
        )

        written_in = sys._getframe(1).f_globals.get("__file__")
        here = Path(written_in).absolute() if isinstance(written_in, str) else None
        folder = here.parent if here else Path.cwd()
        solutions = [file for own in self._exercises for file in own._own_files]
        #: The contents of the lent files, and where they are.
        self._lent, places = lending.read_lent(lend, folder, [*solutions, *filter(None, [here])])
        #: Where the teacher's functions run, if that is not the current folder.
        self._folder = folder if self._lent else None
        #: The teacher's own files, which are nobody's submission.
        self._files: tuple[Path, ...] = (*filter(None, [here]), *solutions, *places)

    @property
    def title(self) -> str:
        """In the language in force, if it was given in both."""
        return pick(self._title)

    @property
    def statement(self) -> str | None:
        """In Markdown."""
        return self._statement and pick(self._statement)

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        """Its steps, in order."""
        return self._exercises

    def __repr__(self) -> str:
        return f"Assignment({self.title!r}, {list(self._exercises)!r})"


def _read_exercises(given: object) -> tuple[Exercise, ...]:
    exercises, names, functions = [], set[str](), set[str]()
    for item in read_items("exercises", given):
        if not isinstance(item, Exercise | str):
            raise wrong_type("exercises", item, text("assignment-want-exercises"))
        exercises.append(own := item if isinstance(item, Exercise) else Exercise.builtin(item))
        if own.name in names:
            raise bad_value("exercises", "grade-same-name", item=quoted(own.name))
        if shared := functions.intersection(own._functions):
            raise bad_value("exercises", "assignment-same-function", name=min(shared))
        names.add(own.name)
        functions.update(own._functions)
    if not exercises:
        raise bad_value("exercises", "assignment-no-step")
    return tuple(exercises)


def _covered(exercise: Exercise, earlier: Sequence[Exercise]) -> tuple[str, ...]:
    """A step may be given as itself, by its name, by its title or by its function's name."""
    names = []
    for given in exercise._covers:
        steps = [own for own in earlier if given in (own, own.name, *own._title, *own._functions)]
        if not steps:
            raise bad_value(
                "covers",
                "assignment-bad-covers",
                step=excerpt(exercise.name),
                item=quoted(getattr(given, "name", given)),
                names=[excerpt(own.name) for own in earlier],
                count=len(earlier),
            )
        names.append(steps[0].name)
    return tuple(dict.fromkeys(names))
