"""What the notations of the built-in exercises share.

Their cases and meanings are bytes, as `src/exercises` defines them.
"""

import abc
import ast
import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from arbitre._core import ArbitreError, excerpt, text
from arbitre._model import snapshots
from arbitre._model.arguments import unknown, wrong_type
from arbitre._model.calls import Calls, Opaque, Outcome, Packed
from arbitre._model.exercise import Answers, InputConvention, Notation, Reading, Returns, Shown
from arbitre._model.text import NO_TEXT, Text, explained

_LEAST_CASES_KEPT = 500


class GameNotation(Notation):
    #: The words of `takes`, by what they describe, most usual first.
    parts: Mapping[str, Sequence[str]]
    #: The words of `returns`, and the meanings that a mapping may give.
    conventions: Sequence[str]
    meanings: Sequence[str] = ()

    @abc.abstractmethod
    def writer(self, takes: InputConvention) -> Callable[[bytes], tuple[Any, ...]]:
        """A function that gives fresh arguments for a case."""

    def describe(self, meaning: bytes) -> Text | None:
        """A meaning in words, unless an answer always speaks for itself."""
        return None

    def names(self) -> dict[str, int]:
        """The statement's own words for the meanings."""
        return {name: meaning for meaning, name in enumerate(self.meanings)}

    def calls(self, takes: InputConvention, cases: list[bytes]) -> Calls:
        if len(cases) < _LEAST_CASES_KEPT:
            return self.new_calls(takes, cases)
        return _kept_calls(type(self), frozenset(takes.items()), tuple(cases))

    def new_calls(self, takes: InputConvention, cases: list[bytes]) -> Calls:
        return Calls(list(map(self.writer(takes), cases)))

    def arguments(self, takes: InputConvention, case: bytes) -> tuple[Any, ...]:
        return self.writer(takes)(case)

    def arities(self, takes: InputConvention) -> set[int]:
        return {len(self.writer(takes)(case)) for case in (self.example, self.probes[0])}

    def call_text(self, takes: InputConvention, name: str, case: bytes) -> str:
        return _call_text(name, self.arguments(takes, case))

    def is_key(self, takes: InputConvention) -> bool:
        return takes.get("form", "").startswith("key")

    def spell(self, takes: InputConvention) -> str:
        return " ".join(takes[part] for part in self.parts)

    @property
    def usual(self) -> InputConvention:
        return {part: words[0] for part, words in self.parts.items()}

    def vary(self, bases: Iterable[InputConvention], *parts: str) -> Iterable[InputConvention]:
        """Each base with every word for some parts."""
        for base in bases:
            for words in itertools.product(*(self.parts[part] for part in parts)):
                yield {**base, **dict(zip(parts, words, strict=True))}

    @property
    def words(self) -> list[str]:
        """The words of `takes` to suggest."""
        return [word for words in self.parts.values() for word in words]

    def parse(self, word: str) -> dict[str, str]:
        """The parts that a word of `takes` settles: none if it is unknown."""
        return {part: word for part, words in self.parts.items() if word in words}

    def read_takes(self, takes: object) -> InputConvention:
        example, parts = self.spell(self.usual), dict[str, str]()
        if not isinstance(takes, str):
            raise wrong_type("takes", takes, text("check-want-takes", example=example))
        for word in takes.split(maxsplit=len(self.parts)) or [takes]:
            settled = self.parse(word) if len(word) < 200 else {}
            if not settled:
                raise unknown("takes", word, self.words)
            if any(parts.setdefault(part, own) != own for part, own in settled.items()):
                raise ArbitreError(text("check-takes-clash", item=excerpt(word), example=example))
        return parts

    def meaning_of(self, value: object) -> str | None:
        """The member of `meanings` that a value of `returns` stands for."""
        return value if isinstance(value, str) and value in self.meanings else None

    def read_returns(self, returns: object) -> Returns:
        if isinstance(returns, str) or not self.meanings:
            if not isinstance(returns, str) or returns not in self.conventions:
                raise unknown("returns", returns, self.conventions)
            return returns
        if not isinstance(returns, Mapping):
            wanted = text("check-want-returns", meanings=list(self.meanings))
            raise wrong_type("returns", returns, wanted)
        mapping = {}
        for answer, value in returns.items():
            if (meaning := self.meaning_of(value)) is None:
                raise unknown("returns", value, self.meanings)
            key = snapshots.loads(snapshots.dumps(snapshots.snapshot(answer)))
            mapping[key.text or key.shown if isinstance(key, Opaque) else key] = meaning
        return mapping


@functools.lru_cache(maxsize=64)
def _kept_calls(
    notation: type[GameNotation], takes: frozenset[tuple[str, str]], cases: tuple[bytes, ...]
) -> Calls:
    """A learner checks again and again, and a class shares a few conventions."""
    calls = notation().new_calls(dict(takes), list(cases))
    return dataclasses.replace(calls, arguments=Packed(calls.arguments))


class GameReading(Reading):
    notation: GameNotation
    #: Whether `returns` was given.
    is_imposed = False

    @abc.abstractmethod
    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        """The answer by which the function would give a meaning, if it has one."""

    def names_several_answers(self, outcome: object) -> bool:
        return False

    def answer_in(self, outcome: object) -> object:
        return outcome.value if isinstance(outcome, Outcome) else outcome

    def is_silent(self, outcome: object) -> bool:
        return self.answer_in(outcome) is None

    def show_expected(self, case: bytes, meaning: bytes) -> Shown:
        words = self.notation.describe(meaning)
        if own := self.write(case, meaning):
            return Shown(own[0], explained(own[0], words))
        return Shown(self.notation.meanings[meaning[0]], words or NO_TEXT)

    def show_obtained(self, case: bytes, outcome: object, meaning: bytes | None) -> Shown:
        answer = self.answer_in(outcome)
        words = None if meaning is None else self.notation.describe(meaning)
        return Shown(_plain(answer), explained(answer, words))


class Flaw(NamedTuple):
    """What a value was meant to say, and the code of what is wrong with its form."""

    code: str
    meaning: bytes


class ValueReading(GameReading):
    """Reads what stands at one place of each outcome. `locating` finds that place."""

    #: Whether any value can say what it means.
    has_words = True

    def fit(self, answers: Answers, imposed: Returns | None) -> None:
        """Settle what the values mean."""

    @abc.abstractmethod
    def how(self) -> Text:
        """What the values are, in words that may follow "It returns"."""

    def flaw(self, value: str | float) -> Flaw | None:
        """For a value that has no meaning as it stands."""
        return None

    def is_in_words(self, case: bytes, value: object) -> bool:
        """Whether a value says what it means, as "Brelan" does and 3 does not."""
        return False

    def has_names(self) -> bool:
        """Whether any of the values that it was fitted to says what it means."""
        return True

    def statement(self, lines: Sequence[str]) -> str | None:
        """The line that gives an answer in words, if there is just one."""
        return None


def _plain(value: object, depth: int = 0) -> object:
    """An answer without our own classes, which must not end up in what users store."""
    if isinstance(value, list | tuple) and depth < 8:
        return type(value)(_plain(item, depth + 1) for item in value)
    return value if isinstance(value, str | int | float | None) else excerpt(repr(value), 600)


def _call_text(function: str, arguments: Sequence[object]) -> str:
    """A lambda that only passes its parameters on is left out, as a person would."""
    call = f"{function}({', '.join(map(repr, arguments))})"
    try:
        node = ast.parse(function, mode="eval").body
    except (SyntaxError, ValueError):
        return call
    if not isinstance(node, ast.Lambda) or len(node.args.args) != len(arguments):
        return call
    inner = list(ast.walk(node.body))
    names = [part for part in inner if isinstance(part, ast.Name)]
    uses = [[name for name in names if name.id == parameter.arg] for parameter in node.args.args]
    # A name that is used twice, or bound again, cannot simply be replaced.
    if any(len(own) != 1 for own in uses) or any(isinstance(part, ast.Lambda) for part in inner):
        return call
    for (name,), argument in zip(uses, arguments, strict=True):
        name.id = repr(argument)
    return ast.unparse(node.body)
