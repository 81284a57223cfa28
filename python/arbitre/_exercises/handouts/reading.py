"""From a handout's data back to its steps."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre._exercises.exercise import Exercise
from arbitre._exercises.handouts import accepting, envelope, keys
from arbitre._model import values
from arbitre._model.progress import Progress
from arbitre._model.row import Row
from arbitre._model.steps import Step
from arbitre._model.text import LANGUAGES, Text


@dataclass(frozen=True)
class HandedStep:
    step: Step
    functions: tuple[str, ...]
    is_provisional: bool
    #: For a built-in exercise, its `takes` and `returns` as a specification has them.
    contract: Mapping[str, Any] | None


@dataclass(frozen=True)
class Outline:
    title: Text
    lang: str
    steps: tuple[HandedStep, ...]

    def progress(self, rows: Iterable[Row]) -> Progress:
        """Where a learner stands, given a row for each step that was checked."""
        return Progress(
            title=self.title,
            steps=[own.step for own in self.steps],
            rows=list(rows),
            functions={own.step.name: own.functions[0] for own in self.steps},
            is_provisional=any(own.is_provisional for own in self.steps),
        )


class Contents:
    """All that a handout holds."""

    def __init__(self, packed: str) -> None:
        outline, self._rest = envelope.unpack(packed)
        self.outline = _outline(outline)
        self.lent = envelope.lent_in(self._rest)

    def is_checked(self, index: int) -> bool:
        """It is not, if all its topics are hidden."""
        return self.outline.steps[index].contract is not None or "key" in self._rest["steps"][index]

    def exercise(self, index: int) -> Exercise:
        """The lent modules must be importable by now."""
        handed, data = self.outline.steps[index], self._rest["steps"][index]
        imposed = {
            "functions": handed.functions,
            "weights": data["weights"],
            "skip": tuple(data["skip"]),
            "hints": tuple(map(tuple, data["hints"])),
            "forbid": tuple(data["forbid"]),
            **(handed.contract or {}),
        }
        if handed.contract is not None:
            return Exercise._handed_out(handed.step.name, BUILTINS[handed.step.name], imposed)
        try:
            accept = accepting.from_data(data["accept"]) if "accept" in data else None
            source = keys.from_data(data["key"], accept)
        except ImportError as error:
            name = excerpt(error.name or str(error))
            raise ArbitreError(text("handout-needs-module", name=name)) from None
        return Exercise._handed_out(handed.step.name, source, imposed)


def outline_in(file: bytes) -> Outline | None:
    """That of the handout in a learner's file, if there is one and it is sound."""
    try:
        return _outline(envelope.outline_in(file))
    except (ArbitreError, LookupError, TypeError, ValueError, AttributeError):
        return None


def _outline(data: Any) -> Outline:
    steps = tuple(
        HandedStep(
            Step(
                name=str(own["name"]),
                title=_text(own["title"]),
                points=own["points"],
                covers=tuple(own["covers"]),
            ),
            tuple(map(str, own["functions"])),
            own["is_provisional"],
            _contract(own["name"], own["contract"]),
        )
        for own in data["steps"]
    )
    return Outline(_text(data["title"]), LANGUAGES[LANGUAGES.index(data["lang"])], steps)


def _text(data: Any) -> Text:
    english, french = map(str, data)
    return english, french


def _contract(name: str, data: Any) -> dict[str, Any] | None:
    """It is read as a teacher's options are, since a learner may have changed it."""
    if data is None:
        return None
    notation, returns = BUILTINS[name].notation, values.decode(data["returns"], lambda *_: None)
    return {
        "takes": tuple(map(notation.read_takes, data["takes"][:2])) or ({},),
        "returns": None if returns is None else notation.read_returns(returns),
    }
