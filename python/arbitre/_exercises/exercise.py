"""`arbitre.Exercise`: what a teacher writes, and its way to the `Specification` that is judged."""

import contextlib
import dataclasses
import inspect
import keyword
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, final

from arbitre._code import frames
from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.builtin.catalogue import BUILTINS, Builtin
from arbitre._model import arguments
from arbitre._model.arguments import bad_value, quoted, read_items, read_text, unknown, wrong_type
from arbitre._model.exercise import Specification
from arbitre._model.text import Text, paragraph, pick, say, verbatim

if TYPE_CHECKING:
    from arbitre._exercises.teacher.answer_key import Recorder
    from arbitre._exercises.teacher.definition import Definition
    from arbitre._exercises.teacher.recorded import Recorded

#: A string, or its two values under "fr" and "en".
Translated: TypeAlias = str | Mapping[str, str]

_DOTTED_NAME = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*")


@final
class Exercise:
    """An exercise for `check` and `grade`, made of a right function and some inputs.

    >>> from arbitre import Exercise
    >>> def double(n):
    ...     return 2 * n
    >>> exercise = Exercise(double, {"Small": [0, 1, 2], "Negative": range(-9, 0)})
    >>> exercise.name
    'double'

    `cases` is a list of inputs or a Hypothesis strategy, or maps topics to such. With several
    parameters, an input is a tuple. `mistakes` maps a sentence for the learner to a function
    that makes that mistake. `accept(args, expected, obtained)` allows other right answers.
    `weights` maps topics to their part in the mark, and feedback pages reveal no input of the
    `hidden` ones. A failing report offers the `hints`. `forbid` names built-ins, methods or
    modules that a solution may not use. `points` and `covers` are for a lesson in steps.
    """

    __module__ = "arbitre"

    _source: "Builtin | Definition | Recorded"
    _title: Text
    #: In a starter, the same step in the other language.
    _twin: "Exercise | None" = None
    #: A built-in exercise's `takes`, as the teacher wrote it.
    _takes: Sequence[object] = ()

    def __init__(
        self,
        reference: Callable[..., Any],
        cases: Any,
        *,
        name: Translated | None = None,
        statement: Translated | None = None,
        mistakes: Mapping[str, Callable[..., Any]] | None = None,
        accept: Callable[[Any, Any, Any], object] | None = None,
        points: float = 1,
        weights: Mapping[str, float] | None = None,
        hidden: str | Iterable[str] = (),
        covers: "str | Exercise | Iterable[str | Exercise]" = (),
        hints: Translated | Iterable[Translated] = (),
        forbid: str | Iterable[str] = (),
    ) -> None:
        from arbitre._exercises.teacher.definition import Definition

        title = None if name is None else pick(read_text("name", name))
        if title is not None and (not title.strip() or excerpt(title) != title):
            raise bad_value("name", "exercise-bad-title", item=quoted(title))
        self._source = source = Definition(reference, cases, title, mistakes, accept, hidden)
        statement = inspect.getdoc(reference) if statement is None else statement
        self._describe(title or source.function, source.topics, statement, points, weights, covers)
        self._title = self._title if name is None else read_text("name", name)
        both = _read_names("name", name) if title == source.function else (source.function,)
        self._imposed.update(
            functions=both,
            hints=tuple(_sentence(hint) for hint in read_items("hints", hints)),
            forbid=tuple(_read_name("forbid", word) for word in read_items("forbid", forbid)),
        )

    @classmethod
    def builtin(
        cls,
        name: str,
        *,
        function: Translated | None = None,
        takes: Translated | None = None,
        returns: Mapping[Any, Any] | str | None = None,
        skip: str | Iterable[str] = (),
        points: float = 1,
        weights: Mapping[str, float] | None = None,
        covers: "str | Exercise | Iterable[str | Exercise]" = (),
        statement: Translated | None = None,
    ) -> "Exercise":
        """A built-in exercise, with what the teacher imposes.

        `function` is the name that it must have in a file. The others are as in `check`.
        """
        if not isinstance(name, str):
            raise wrong_type("exercise", name, text("check-want-exercise", names=list(BUILTINS)))
        if name not in BUILTINS:
            raise unknown("exercise", name, list(BUILTINS))
        self = cls.__new__(cls)
        self._source = source = BUILTINS[name]
        self._describe(name, source.suite().topics, statement, points, weights, covers)
        self._imposed = self._with(function, takes, returns, skip, "function")
        self._title = title_of(name)
        self._takes = () if takes is None else _in_both_languages("takes", takes)
        return self

    @classmethod
    def _handed_out(
        cls, name: str, source: "Builtin | Recorded", imposed: dict[str, Any]
    ) -> "Exercise":
        """A step of a handout. It serves only to check."""
        self = cls.__new__(cls)
        topics = source.suite().topics if isinstance(source, Builtin) else list(source.members)
        self._describe(name, topics, None, 1, None, ())
        self._source, self._imposed = source, imposed
        return self

    def _describe(
        self,
        name: str,
        topics: Sequence[str],
        statement: object,
        points: float,
        weights: object,
        covers: object,
    ) -> None:
        arguments.read_amount("points", points)
        self._name, self._topics, self._points = name, topics, points
        self._title = verbatim(name)
        self._statement = None if statement is None else read_text("statement", statement)
        self._covers = tuple(read_items("covers", covers))
        for step in self._covers:
            if not isinstance(step, str | Exercise):
                raise wrong_type("covers", step, text("exercise-want-steps"))
        weights = {} if weights is None else weights
        if not isinstance(weights, Mapping):
            raise wrong_type("weights", weights, text("exercise-want-weights"))
        weighted = arguments.read_topics("weights", weights.keys(), topics)
        amounts = {topic: arguments.read_amount("weights", weights[topic]) for topic in weighted}
        #: Fields of the specification.
        self._imposed: dict[str, Any] = {"weights": amounts, "skip": ()}

    @property
    def name(self) -> str:
        """What reports and gradebooks call it."""
        return self._name

    @property
    def statement(self) -> str | None:
        """In Markdown, and in the language in force if it was given in both."""
        return self._statement and pick(self._statement)

    @property
    def points(self) -> float:
        """Its part in a total."""
        return self._points

    @property
    def _functions(self) -> tuple[str, ...]:
        """The names that its function may have in a file. With none, any will do."""
        return tuple(self._imposed.get("functions", ()))

    def _with(
        self,
        function: object,
        takes: object,
        returns: object,
        skip: object,
        argument: str = "functions",
    ) -> dict[str, Any]:
        """What is imposed, with the options of one `check` or `grade` on top."""
        imposed, source = dict(self._imposed), self._source
        if function is not None:
            imposed["functions"] = _read_names(argument, function)
        for option, value in (("takes", takes), ("returns", returns)):
            if value is not None and not isinstance(source, Builtin):
                raise bad_value(option, "exercise-no-conventions", name=self._name)
        if takes is not None and isinstance(source, Builtin):
            written = _in_both_languages("takes", takes)
            imposed["takes"] = tuple(map(source.notation.read_takes, written))
        if returns is not None and isinstance(source, Builtin):
            imposed["returns"] = source.notation.read_returns(returns)
        skipped = {*imposed["skip"], *arguments.read_topics("skip", skip, self._topics)}
        imposed["skip"] = tuple(topic for topic in self._topics if topic in skipped)
        if skipped and (
            len(skipped) == len(self._topics)
            or (isinstance(source, Builtin) and not source.suite(imposed["skip"]).cases().inputs)
        ):
            raise ArbitreError(text("check-nothing-left"))
        return imposed

    def _specify(self, imposed: dict[str, Any], recorder: "Recorder") -> Specification:
        own, twin = self._specify_alone(imposed, recorder), self._twin
        if twin is None:
            return own
        options = {name: it for name, it in imposed.items() if it != self._imposed.get(name)}
        return dataclasses.replace(own, twin=twin._specify_alone(twin._imposed | options, recorder))

    def _specify_alone(self, imposed: dict[str, Any], recorder: "Recorder") -> Specification:
        source = self._source
        if not isinstance(source, Builtin):
            suite, notation = source.record(recorder).prepare(imposed["skip"])
            return Specification(name=self._name, suite=suite, notation=notation, **imposed)
        others = (other.signs for other in BUILTINS.values() if other.signs != source.signs)
        return Specification(
            name=self._name,
            suite=source.suite(imposed["skip"]),
            notation=source.notation,
            signs=source.signs,
            signs_of_others=tuple(others),
            speller=source.speller,
            **imposed,
        )

    @property
    def _own_files(self) -> list[Path]:
        """Where the teacher's own functions are written."""
        files = []
        for function in self._own_functions:
            with contextlib.suppress(TypeError):
                file = os.path.abspath(inspect.getfile(inspect.unwrap(function)))  # noqa: PTH100
                files += [Path(file)] * frames.is_learners(file)
        return files

    @property
    def _own_functions(self) -> list[Callable[..., object]]:
        """Those of the teacher, which a learner's code must not reach."""
        source = self._source
        return [] if isinstance(source, Builtin) else source.functions

    def __repr__(self) -> str:
        if isinstance(self._source, Builtin):
            return f"Exercise.builtin({self._name!r})"
        return f"Exercise({self._functions[0]}, ...)"

    def _repr_markdown_(self) -> str | None:
        return self.statement


def title_of(name: str) -> Text:
    """That of a built-in exercise, of a starter's step, or of "starter.poker" and the like."""
    return say("assignment-title", key=name.replace(".", "-"), name=name)


def read_exercise(exercise: Any) -> Exercise:
    """The entry points take a built-in exercise by its name too."""
    return exercise if isinstance(exercise, Exercise) else Exercise.builtin(exercise)


def _in_both_languages(argument: str, given: object) -> list[object]:
    """One value, or the distinct values of a mapping, that of the language in force first."""
    if not isinstance(given, Mapping):
        return [given]
    both = read_text(argument, given)
    return list(dict.fromkeys([pick(both), *both]))


def _read_names(argument: str, given: object) -> tuple[str, ...]:
    return tuple(_read_name(argument, name) for name in _in_both_languages(argument, given))


def _read_name(argument: str, name: object) -> str:
    if not isinstance(name, str):
        raise wrong_type(argument, name, text("exercise-want-name"))
    if len(name) > 200 or not _DOTTED_NAME.fullmatch(name) or keyword.iskeyword(name):
        raise bad_value(argument, "exercise-bad-name", item=quoted(name))
    return name


def _sentence(hint: object) -> Text:
    english, french = map(paragraph, read_text("hints", hint))
    return english, french
