"""Signs that a program's output was misread."""

import re
from collections.abc import Container, Iterable, Sequence

from arbitre._exercises.programs.cuts import Sample, tokens

# What a list may be printed with.
_PUNCTUATION = set(",;[](){}'\"")


def holds_the_answer(sample: Sample, is_number: bool) -> bool:
    """Whether the right answer is there, among what cannot be part of a wrong one."""
    given, printed, answer = (
        [own for own in tokens(it) if own not in _PUNCTUATION] for it in sample
    )
    if not answer or printed == answer or not _has_in_order(printed, answer):
        return False
    known = {*given, *answer}
    has_words = any(own not in known and not own[-1].isdigit() for own in printed)
    has_echo = bool(given) and printed in (given + answer, answer + given)
    return is_number or has_words or has_echo


def _has_in_order(items: Iterable[str], wanted: Sequence[str]) -> bool:
    left = iter(items)
    return all(own in left for own in wanted)


def is_own_spelling(wrong: Sequence[Sample], right: Sequence[Sample]) -> bool:
    """Whether one answer alone is missed, always and in one way, as when "none" stands for []."""
    answers = {own.answer for own in wrong}
    words = {re.sub(r"\d+", "", own.printed).strip() for own in wrong}
    is_regular = len(answers) == len(words) == 1
    return is_regular and bool(right) and answers.isdisjoint(own.answer for own in right)


def gives_several(printed: str, answers: Container[str]) -> bool:
    """Whether a line before the last is another case's answer, as when `elif` was meant."""
    lines = [line.strip().lower() for line in printed.strip().split("\n")]
    return any(line in answers and line != lines[-1] for line in lines[:-1])
