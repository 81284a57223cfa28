"""A built-in exercise's cases and diagnosis, from Rust."""

import functools
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from arbitre._core import exercises
from arbitre._exercises.builtin.labels import is_placeholder
from arbitre._exercises.builtin.notation import GameReading
from arbitre._model.costs import Cause
from arbitre._model.exercise import Cases, Evidence, Mistake, Substance, Suite
from arbitre._model.text import Text, say

_FLAWS = {
    "prints-instead": "check-prints-instead",
    "wrong-type": "check-wrong-type",
    "answer-misspelt": "check-misspelt",
}


class _SmallCore(Sequence[int]):
    """Picked on first use, as only whole programs need it."""

    def __init__(self, pick: Callable[[], list[int]]) -> None:
        self._indices = functools.cache(pick)

    def __len__(self) -> int:
        return len(self._indices())

    def __getitem__(self, index: Any) -> Any:
        return self._indices()[index]


@functools.lru_cache(maxsize=8)
def default_cases(name: str, skip: tuple[str, ...]) -> Cases:
    engine = exercises.Suite(name, skip)
    return Cases(*engine.cases(), engine.core(), _SmallCore(engine.small_core))


class GameSuite(Suite):
    name: str
    #: The messages that say what the default cases are, and the exhaustive ones.
    covers: tuple[str, str]
    #: The meaning of an endless loop, if a faulty model can foretell one.
    endless: bytes | None = None

    def __init__(self, skip: tuple[str, ...] = ()) -> None:
        self._skip, self._engine = skip, exercises.Suite(self.name, skip)
        self.topics, self.batches = self._engine.topics, self._engine.batches

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._skip,)

    def cases(self) -> Cases:
        return default_cases(self.name, self._skip)

    def batch(self, index: int) -> Cases:
        return Cases(*self._engine.batch(index))

    def answer(self, case: bytes) -> bytes:
        return self._engine.answer(case)

    def coverage(self, count: int, exhaustive: bool) -> Text:
        return say("check-covered", count=count, what=say(self.covers[exhaustive]))

    def seen(self, evidence: Evidence) -> dict[bytes, bytes]:
        """The cases whose outcome has a meaning, each with it."""
        meanings = list(evidence.meanings)
        for at, fault in evidence.faults():
            meanings[at] = self.endless if fault.kind == "timeout" else None
        pairs = zip(evidence.answers.cases, meanings, strict=True)
        return {case: meaning for case, meaning in pairs if meaning is not None}

    def substance(self, evidence: Evidence, indices: Sequence[int]) -> list[Substance]:
        return [(evidence.answers.expected[at], self.meant(evidence, at)) for at in indices]

    def meant(self, evidence: Evidence, at: int) -> Hashable:
        meaning: Hashable = evidence.meanings[at]
        is_wrong = meaning != evidence.answers.expected[at]
        return (
            None if is_wrong and evidence.reading.is_silent(evidence.answers.given[at]) else meaning
        )

    def left_out(self, evidence: Evidence, silent: Sequence[int]) -> Text | None:
        """A forgotten `return` loses one answer or two. Work that is not done loses more."""
        assert isinstance(evidence.reading, GameReading)
        notation, expected = evidence.reading.notation, evidence.answers.expected
        lost, count = sorted({expected[at] for at in silent}), len(notation.meanings)
        if not count or len(lost) <= max(count // 3, 2) or len(evidence.mistaken) == len(expected):
            return None
        pairs = zip(evidence.meanings, expected, strict=True)
        given = {due for own, due in pairs if own == due}
        # The statement has no word for a royal flush.
        absent = (own for own in lost if own not in given and own[0] in notation.names().values())
        never = list(filter(None, map(notation.describe, absent)))
        return say("check-partly-written", count=len(never), names=never)

    def writes_long_ten(self, evidence: Evidence) -> bool:
        """Whether the function is given a ten as "10", in one string with its suit."""
        return False

    def diagnose(self, evidence: Evidence, known: list[Mistake]) -> list[Mistake]:
        reading, cases, given = evidence.reading, evidence.answers.cases, evidence.answers.given
        assert isinstance(reading, GameReading)

        def shown_by(indices: list[int], code: str, message: str) -> list[Mistake]:
            own = frozenset(map(cases.__getitem__, indices))
            faults = own if code == "no-answer" else frozenset()
            # The answers that have a flaw are also diagnosed, so a flaw hides nothing.
            cause = Cause.SLIP if code in _FLAWS else None
            return [
                Mistake(
                    code,
                    say(message),
                    cases[at],
                    len(indices),
                    faults=faults,
                    spoils=own,
                    cause=cause,
                )
                for at in indices[:1]
            ]

        misread = evidence.misread()
        unread = [at for at in misread if evidence.meanings[at] is None]
        silent = [at for at in unread if reading.is_silent(given[at])]
        strange = [at for at in unread if not reading.is_silent(given[at])]
        if 3 * len(strange) > (1 if reading.is_fitted else 2) * len(cases):
            return shown_by(strange, "unknown-convention", "check-unreadable")

        mistakes, seen = [], self.seen(evidence)
        for code, message in _FLAWS.items():
            # An answer that is otherwise right shows the flaw best.
            flawed = [at for at, own in evidence.flaws.items() if own == code]
            flawed.sort(key=lambda at: evidence.meanings[at] != evidence.answers.expected[at])
            mistakes += shown_by(flawed, code, message)
        several = [at for at in misread if reading.names_several_answers(given[at])]
        # Where right answers name several too, the other lines are for debugging.
        if several and 2 * len(several) > sum(map(reading.names_several_answers, given)):
            mistakes += shown_by(several, "several-answers", "check-several-answers")
            for at in several:
                seen.pop(cases[at], None)
        failing = {cases[at]: given[at] for at in evidence.mistaken}
        if not seen.keys().isdisjoint(failing):
            found = self._engine.diagnose(
                list(seen.items()), reading.numbered, self.writes_long_ten(evidence)
            )
            for code, example, contrast, spoiled, rule in found:
                if code == "unexplained" and reading.is_silent(failing.get(example, "")):
                    silent = [at for at in misread if reading.is_silent(given[at])]
                else:
                    count, own = len(spoiled), frozenset(spoiled)
                    mistakes.append(Mistake(code, rule, example, count, contrast, spoils=own))
        mistakes += shown_by(silent, "no-answer", "check-no-answer")
        undone = [at for at in strange if is_placeholder(reading.answer_in(given[at]))]
        if left_out := self.left_out(evidence, undone):
            example, own = cases[undone[0]], frozenset(map(cases.__getitem__, undone))
            mistakes.append(Mistake("partly-written", left_out, example, len(undone), spoils=own))
            strange = sorted(set(strange) - set(undone))
        return mistakes + shown_by(strange, "stray-answer", "check-stray-answer")
