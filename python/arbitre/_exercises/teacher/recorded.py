"""A teacher's exercise once its functions have been run. It no longer holds them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from arbitre._exercises.teacher.answer_key import AnswerKey
from arbitre._exercises.teacher.notation import TeacherNotation
from arbitre._exercises.teacher.suite import TeacherSuite
from arbitre._model.text import Text


@dataclass(frozen=True)
class Recorded:
    key: AnswerKey
    #: The cases and the title of each topic.
    members: Mapping[str, set[int]]
    titles: Mapping[str, Text]
    #: The cases that no visible topic has. They come after all the others.
    hidden: frozenset[int] = frozenset()

    @property
    def functions(self) -> list[Callable[..., object]]:
        return []

    def record(self, _: object) -> "Recorded":
        """It stands where a `Definition` would."""
        return self

    def prepare(self, skip: Sequence[str]) -> tuple[TeacherSuite, TeacherNotation]:
        members = {topic: own for topic, own in self.members.items() if topic not in skip}
        suite = TeacherSuite(self.key, members, self.titles, self.hidden)
        return suite, TeacherNotation(self.key, suite.cases().inputs)
