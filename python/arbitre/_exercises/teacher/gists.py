"""What an answer to a teacher's exercise says, apart from the form in which it is given."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Any

from arbitre._exercises.teacher.answer_key import AnswerKey
from arbitre._exercises.teacher.differences import Comparer
from arbitre._exercises.teacher.showing import show
from arbitre._model.calls import Fault, Outcome
from arbitre._model.exercise import Substance
from arbitre._model.values import decode

_LENGTH = 100_000

_NO_DECIMALS = re.compile(r"(?<=\d)\.0(?![\d.])")


def of(key: AnswerKey, case: int, outcome: object) -> Hashable:
    """Equal for outcomes that only differ in their types, their spaces or their capitals."""
    if not isinstance(outcome, Outcome):
        return key.comparison.summary(outcome)
    return tuple(_plain(own.value) for own in key.comparison.aspects(key.inputs[case], outcome))


def meant(key: AnswerKey, case: int, outcome: object) -> Hashable:
    """The gist of a wrong outcome, or that of the right one if it holds the right answer."""
    expected, comparison = key.expected[case], key.comparison
    if not isinstance(outcome, Outcome):
        return None
    if isinstance(expected, Fault):
        return None if outcome.value == "null" else of(key, case, outcome)
    right, own = (comparison.aspects(key.inputs[case], one) for one in (expected, outcome))
    answer, value = _plain(right[0].value), decode(outcome.value, comparison.classes.find)
    if all(_is_equal(one.value, other.value) for one, other in zip(right, own, strict=True)):
        return of(key, case, expected)
    # The answer may be printed, returned or left in an argument, where another way is due.
    is_alone = sum(aspect.value is not None for aspect in right) == 1
    if is_alone and not comparison.returns_a_value and _plain(value) == answer:
        return of(key, case, expected)
    if value is not None or not comparison.returns_a_value:
        return of(key, case, outcome)
    words = outcome.stdout.split()
    endings = (_plain("".join(words[-count:])) for count in range(1, len(words[:50]) + 1))
    if is_alone and (answer in endings or answer in map(_plain, _arguments(key, case, outcome))):
        return of(key, case, expected)
    return (_plain(outcome.stdout.strip().rpartition("\n")[2]),) if words else None


def is_echo(key: AnswerKey, case: int, outcome: object) -> bool:
    """Whether a call gave back an argument as it came, or all of them."""
    if not isinstance(outcome, Outcome) or outcome.arguments or outcome.stdout.strip():
        return False
    value = decode(outcome.value, key.comparison.classes.find)
    arguments = key.inputs[case].arguments
    return any(not Comparer(0).first(own, value) for own in (*arguments, tuple(arguments)))


def with_yes_and_no(pairs: list[Substance]) -> list[Substance]:
    """Where there are only two answers, two other words may stand for them."""
    answers, uses = {due for due, _ in pairs}, defaultdict[Hashable, Counter[Hashable]](Counter)
    for due, given in pairs:
        if given is not None and given not in answers:
            uses[given][due] += 1
    if len(answers) != 2 or len(uses) > 2 or len(pairs) < 4 * len(uses):
        return pairs
    totals = Counter(due for due, _ in pairs)
    words = {word: max(own, key=lambda due: own[due] / totals[due]) for word, own in uses.items()}
    # A word beside the answer that it would stand for is a third answer, and a wrong one.
    if len(set(words.values()) - {given for _, given in pairs}) < len(words):
        return pairs
    return [(due, words.get(given, given)) for due, given in pairs]


def _arguments(key: AnswerKey, case: int, outcome: Outcome) -> tuple[Any, ...]:
    """As the call left them. Only a list can have been worked on in place."""
    after = decode(outcome.arguments or key.inputs[case].written, key.comparison.classes.find)
    return tuple(own for own in after if type(own) is list) if type(after) is tuple else ()


def _is_equal(right: object, own: object) -> bool:
    is_truth = type(right) is bool and type(own) is int and right == own
    return is_truth or _plain(right) == _plain(own)


def _plain(value: object) -> str:
    value = list(value) if type(value) is tuple else value
    written = value if isinstance(value, str) else show(value, _LENGTH)
    return _NO_DECIMALS.sub("", "".join(written.split()).casefold())
