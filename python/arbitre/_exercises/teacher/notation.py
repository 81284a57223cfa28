"""How a teacher's cases go into a function, and how its answers are read: there is one way."""

import re
from typing import Any

from arbitre._core import excerpt
from arbitre._exercises.teacher import comparing
from arbitre._exercises.teacher.answer_key import AnswerKey
from arbitre._exercises.teacher.showing import show
from arbitre._model.calls import Calls, Fault, Outcome
from arbitre._model.exercise import Answers, InputConvention, Notation, Reading, Returns, Shown
from arbitre._model.text import NO_TEXT, join, say

#: The meaning of every right answer. That of a wrong one is its summary.
RIGHT = True

_NOTHING = ("null", '{"opaque":"Ellipsis"}')


class TeacherNotation(Notation, Reading):
    def __init__(self, key: AnswerKey, cases: list[int]) -> None:
        self._key, self._comparison = key, key.comparison
        self.modules = key.comparison.classes.modules
        self._arities = {key.inputs[case].count for case in cases}
        # The smallest case on which a function that does nothing is wrong.
        telling = (case for case in cases if isinstance(key.expected[case], Outcome))
        self.example = next(
            (case for case in telling if not self.is_silent(key.expected[case])), cases[0]
        )

    @property
    def key(self) -> AnswerKey:
        return self._key

    def calls(self, takes: InputConvention, cases: list[int]) -> Calls:
        key = self._key
        arguments = [(key.inputs[case].pickled, key.sizes[case]) for case in cases]
        return Calls(arguments, is_exact=True, guards_engines=key.guards_engines)

    def arguments(self, takes: InputConvention, case: int) -> tuple[Any, ...]:
        return self._key.inputs[case].arguments

    def arities(self, takes: InputConvention) -> set[int]:
        return self._arities

    def call_text(self, takes: InputConvention, name: str, case: int) -> str:
        return self._key.inputs[case].call_text(name)

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        return self

    def read(self, answers: Answers) -> list[object]:
        key, comparison = self._key, self._comparison
        return [
            RIGHT
            if comparison.is_alike(key.inputs[case], key.expected[case], outcome, accepts=True)
            else comparison.summary(outcome)
            for case, outcome in zip(answers.cases, answers.given, strict=True)
        ]

    def is_silent(self, outcome: object) -> bool:
        if not isinstance(outcome, Outcome):
            return False
        return outcome.value in _NOTHING and not outcome.stdout.strip() and not outcome.arguments

    def show_expected(self, case: int, meaning: object) -> Shown:
        expected = self._key.expected[case]
        if isinstance(expected, Fault):
            return Shown(expected.error, say("exercise-raises", error=excerpt(expected.error)))
        shown = self._comparison.show(self._key.inputs[case], expected)
        if self._comparison.accept is None:
            return shown
        return shown._replace(text=join(" ", [shown.text, say("exercise-or-another")]))

    def show_obtained(self, case: int, outcome: Outcome, meaning: object) -> Shown:
        given, expected = self._key.inputs[case], self._key.expected[case]
        value, words, _ = self._comparison.show(given, outcome)
        mismatch = isinstance(expected, Outcome) and self._comparison.mismatch(
            given, expected, outcome
        )
        # Users must not store our own `Opaque`, nor a cycle on which a class's repr may loop.
        written = f"{outcome.value}{outcome.arguments}"
        is_whole = not re.search(r'{"(opaque|cycle)":', written) and "object>" not in words[0]
        return Shown(
            value if is_whole else show(value),
            words,
            comparing.where(mismatch) if mismatch else NO_TEXT,
        )
