"""For both poker exercises: the mistake of an answer that depends on the order of the cards."""

import dataclasses
import functools
import re
from collections import Counter
from collections.abc import Callable, Iterable

from arbitre._exercises.builtin import rank_errors
from arbitre._exercises.builtin.notation import GameReading
from arbitre._exercises.builtin.suite import GameSuite
from arbitre._model.calls import is_costly
from arbitre._model.exercise import Evidence, Examiner, Mistake, spread
from arbitre._model.text import say


def _groups_first(ids: bytes) -> list[int]:
    counts = Counter(id // 4 for id in ids)
    return sorted(ids, key=lambda id: (counts[id // 4], id), reverse=True)


def _rotated(by: int, ids: bytes) -> bytes:
    return ids[by:] + ids[:by]


_ORDERS: list[Callable[[bytes], Iterable[int]]] = [
    sorted,
    functools.partial(sorted, reverse=True),
    _groups_first,
    *(functools.partial(_rotated, by) for by in range(1, 5)),
]


def _reordered(case: bytes, order: Callable[[bytes], Iterable[int]]) -> bytes:
    return b"".join(bytes(order(case[at : at + 5])) for at in range(0, len(case), 5))


class PokerSuite(GameSuite):
    def likeness(self, case: bytes) -> bytes:
        return _reordered(case, sorted)

    def follow_up(self, evidence: Evidence, examiner: Examiner) -> tuple[Evidence, list[Mistake]]:
        """All that another order mends is one mistake. The others are sought in that order."""
        cases, given, wrong = evidence.answers.cases, evidence.answers.given, evidence.misread()
        sample = [cases[at] for at in wrong[:8] + spread(wrong, 8 if examiner.is_slow else 60)]
        tries = [examiner.pose([_reordered(case, order) for case in sample]) for order in _ORDERS]
        mended = [sorted(set(range(len(own.meanings))) - set(own.mistaken)) for own in tries]
        if not any(mended):
            return evidence, []
        order, turns = max(zip(_ORDERS, mended, strict=True), key=lambda pair: len(pair[1]))
        example, rule = sample[turns[0]], say("rule-card-order-matters")
        mistake = Mistake("card-order-matters", rule, example, contrast=_reordered(example, order))
        cheap = (case for case, outcome in zip(cases, given, strict=True) if not is_costly(outcome))
        return examiner.pose([_reordered(case, order) for case in cheap]), [mistake]

    def diagnose(self, evidence: Evidence, known: list[Mistake]) -> list[Mistake]:
        mistakes = super().diagnose(evidence, known)
        # Some wrong table of ranks fits almost any answers that depend on the order or the seat.
        if known or any(mistake.code == "seat-decides" for mistake in mistakes):
            mistakes = _without_tables(mistakes)
        mistakes += rank_errors.diagnose(evidence, long_ten=self.writes_long_ten(evidence))
        return [_in_every_order(mistake) for mistake in mistakes] if known else mistakes

    def writes_long_ten(self, evidence: Evidence) -> bool:
        assert isinstance(evidence.reading, GameReading)
        notation = evidence.reading.notation
        written = repr(notation.arguments(evidence.takes, notation.example))
        return re.search(r"""10[^'",)\]]""", written) is not None


def _without_tables(mistakes: list[Mistake]) -> list[Mistake]:
    codes = ("unexplained", "rank-missing", "ranks-misordered")
    vague = [mistake for mistake in mistakes if mistake.code in codes]
    if all(mistake.code == "unexplained" for mistake in vague):
        return mistakes
    count, rule = sum(mistake.count for mistake in vague), say("check-wrong-answer")
    named = [mistake for mistake in mistakes if mistake.code not in codes]
    spoils = frozenset().union(*(mistake.spoils for mistake in vague))
    return [*named, Mistake("unexplained", rule, vague[0].example, count, spoils=spoils)]


def _in_every_order(mistake: Mistake) -> Mistake:
    variants = [_reordered(mistake.example, order) for order in _ORDERS]
    return dataclasses.replace(mistake, variants=variants)
