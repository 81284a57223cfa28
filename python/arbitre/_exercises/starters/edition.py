"""Makes a starter's steps in one language."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import resources
from typing import Any

from arbitre._exercises.assignment import Assignment
from arbitre._exercises.exercise import Exercise, title_of
from arbitre._exercises.teacher.definition import Definition
from arbitre._model.text import LANGUAGES, Bilingual, Text, pick

#: How a handout writes the function of each built-in exercise, unless the teacher names it.
SIGNATURES = {
    "poker.classify": ("classify(hand)", "combinaison(main)"),
    "poker.compare": ("compare(first, second)", "comparer(main1, main2)"),
    "dice421.sort": ("sort_rolls(rolls)", "trier(lancers)"),
    "shieldwall.battle": ("winner(vikings, saxons)", "vainqueur(vikings, saxons)"),
}


class Edition:
    def __init__(self, name: str, lang: str) -> None:
        self.lang, self._name = lang, name
        self._steps: list[Exercise] = []
        source = resources.files("arbitre._exercises.starters").joinpath(f"{name}.{lang}.md")
        parts = re.split(r"^<!-- (\S+) -->$", source.read_text("utf-8"), flags=re.M)
        self._sections = dict(zip(parts[1::2], map(str.strip, parts[2::2]), strict=True))

    def section(self, name: str) -> str:
        return self._sections[name].replace("<<rules>>", self._sections["rules"])

    def assignment(self, add_steps: Callable[["Edition"], None]) -> Assignment:
        add_steps(self)
        title = _mapping(title_of(f"starter.{self._name}"))
        return Assignment(title, self._steps, statement=self.section("introduction"))

    def step(
        self,
        name: str,
        signature: Text,
        reference: Callable[..., object],
        *,
        points: int,
        topics: Mapping[Text, Iterable[Any]],
        mistakes: Mapping[Text, Callable[..., object]],
        hints: Sequence[Text],
    ) -> None:
        """Add a small step. Its `signature` is written as in a `def`, in both languages."""
        exercise = Exercise(
            _with_signature(reference, pick(signature, self.lang)),
            {Bilingual(title): list(inputs) for title, inputs in topics.items()},
            statement=self.section(name),
            mistakes={Bilingual(sentence): own for sentence, own in mistakes.items()},
            hints=map(_mapping, hints),
            points=points,
        )
        assert isinstance(exercise._source, Definition)
        exercise._source.is_starter = True
        # Both editions have one name, so that a class may mix them.
        exercise._name, exercise._title = name, title_of(name)
        self._steps.append(exercise)

    def whole(self, name: str, *, points: int, takes: str, returns: Any) -> None:
        """Add a built-in exercise, which covers all the steps before it."""
        self._steps.append(
            Exercise.builtin(
                name,
                function=pick(SIGNATURES[name], self.lang).partition("(")[0],
                takes=takes,
                returns=returns,
                points=points,
                covers=list(self._steps),
                statement=self.section(name),
            )
        )


def _mapping(both: Text) -> dict[str, str]:
    return dict(zip(LANGUAGES, both, strict=True))


def _with_signature(function: Callable[..., object], signature: str) -> Callable[..., object]:
    def renamed(*arguments: object) -> object:
        return function(*arguments)

    renamed.__name__, *names = re.findall(r"\w+", signature)
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    parameters = [inspect.Parameter(name, kind) for name in names]
    vars(renamed)["__signature__"] = inspect.Signature(parameters)
    return renamed
