"""An exercise's suite and notation, as they are for a program."""

import re
import shlex
from collections.abc import Sequence
from typing import Any

from arbitre._core import excerpt
from arbitre._model.calls import Calls
from arbitre._model.exercise import (
    Answers,
    Case,
    Cases,
    InputConvention,
    Notation,
    Prober,
    Reading,
    Returns,
    Suite,
)
from arbitre._model.programs import Reader, TextForm
from arbitre._model.text import Text, say
from arbitre._running.program_runner import shown


class SmallSuite:
    """A suite with only its small core. All else is that suite's own."""

    def __init__(self, whole: Suite) -> None:
        scope = whole.cases()
        self._whole = whole
        inputs, expected, topics = ([own[at] for at in scope.small_core] for own in scope[:3])
        self._cases = Cases(inputs, expected, topics, range(len(inputs)))

    def cases(self) -> Cases:
        return self._cases

    def coverage(self, count: int, exhaustive: bool) -> Text:
        return say("program-covered", count=count, total=len(self._whole.cases().inputs))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._whole, name)


class ProgramNotation(Notation):
    def __init__(
        self,
        notation: Notation,
        form: TextForm,
        takes: InputConvention,
        reader: Reader,
        command: Sequence[str],
    ) -> None:
        self._notation, self._form, self._takes = notation, form, takes
        self._reader, self._command = reader, command
        self.example = form.example

    def calls(self, takes: InputConvention, cases: list[Case]) -> Calls:
        return Calls([(*self.arguments(takes, case), case) for case in cases], self._reader.outcome)

    def arguments(self, takes: InputConvention, case: Case) -> tuple[Any, ...]:
        return (self._form.write(self._takes, case),)

    def arities(self, takes: InputConvention) -> set[int]:
        return {1}

    def call_text(self, takes: InputConvention, name: str, case: Case) -> str:
        return shell_line(self._form.write(self._takes, case), self._command)

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        return self._notation.fit(self._takes, answers, imposed)

    def spell(self, takes: InputConvention) -> str:
        return self._notation.spell(self._takes)

    def detect(self, prober: Prober) -> InputConvention:
        return self._takes

    def opposite(self, meaning: Any) -> Any:
        return self._notation.opposite(meaning)


def shell_line(given: str, command: Sequence[str]) -> str:
    """What to paste in a shell, to run a command on this input."""
    lines = given.split("\n")[:-1]
    # Some shells' echo reads options and backslashes.
    is_plain = len(lines) == 1 and not re.search(r"\\|^-[a-zA-Z]", given)
    words = ["echo"] if is_plain else ["printf", "%s\\n" if lines else ""]
    return f"{excerpt(shlex.join([*words, *lines]), 2000)} | {shown(command)}"
