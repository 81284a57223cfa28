"""Looks at the callers of code that has passed: a right helper earns no pass for a wrong caller.

A caller that is mostly right is chosen in the first place. One that is mostly wrong may be a
faulty answer, or may do something else, such as pay a bet. It is given the input that its helper
is known to understand, and its answers show which it is.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from arbitre._judging import looks
from arbitre._judging.case_runner import Options
from arbitre._judging.choosing import Choice
from arbitre._judging.screening import Screened, screen
from arbitre._judging.ways import Way
from arbitre._model.exercise import Evidence, Specification
from arbitre._model.report import Report

_PAYOUT = re.compile(r"pay|pai|gain|win|prize|bet|mise|score|point|money|credit|reward|bonus", re.I)

# Numbers are a numbering with a slip if so many are right. Half of them can be so by chance.
_MOSTLY = 0.7

_UNDEFINED = re.compile(r"name '(\w+)'")


class Wrapper(NamedTuple):
    way: Way
    #: Whether it is surely the file's answer. Otherwise it only may be.
    is_the_answer: bool


def wrong_wrapper(
    choice: Choice, report: Report, exercise: Specification, options: Options
) -> Wrapper | None:
    """`report` is that of the chosen way. If that fails, its callers are of no account."""
    signs, found = exercise.signs, []
    if signs is None or not choice.wrappers or not report.passed:
        return None
    takes = exercise.notation.read_takes(report.takes)
    for way in choice.wrappers:
        screened = screen(replace(way, shown=(takes,), is_seen=True), exercise, options)
        if screened.share == 1 or screened.is_key or screened.evidence is None:
            continue
        is_named = looks.is_named_for(signs, way)
        if _is_an_attempt(way, screened.evidence, exercise):
            outranks = is_named and not looks.is_named_for(signs, choice.way)
            # What it prints may be a table or a remark, and a chain is a guess of ours.
            is_plain = way.kind == "function" and not screened.evidence.reading.printed
            found.append(Wrapper(screened.way, outranks and is_plain))
        elif _is_a_numbering(screened) or (is_named and _is_no_score(screened.evidence)):
            found += [Wrapper(way, is_the_answer=False)] * (not looks.is_aide(way))
    return max(found, key=lambda own: own.is_the_answer, default=None)


def _is_an_attempt(way: Way, evidence: Evidence, exercise: Specification) -> bool:
    """Whether it states wrong answers, uses an unknown name, or fails to give an awaited result."""
    if _states_answers(evidence, exercise):
        return True
    outline = way.submission.outline
    errors = (fault.detail for _, fault in evidence.faults() if fault.error == "NameError")
    unknown = {name for error in errors for name in _UNDEFINED.findall(error)} - set(outline.bound)
    is_awaited_in_vain = way.parts[-1] in outline.valued and _is_silent(evidence)
    return (bool(unknown) or is_awaited_in_vain) and not looks.is_aide(way)


def _states_answers(evidence: Evidence, exercise: Specification) -> bool:
    """Each must follow from the right answer or be the input, which shows that it read that."""
    indices = range(len(evidence.meanings))
    if all(exercise.suite.is_echo(evidence, at) for at in indices):
        return True
    said = {own for own in exercise.suite.substance(evidence, indices) if own[1] is not None}
    return not evidence.reading.is_fitted and 0 < len(said) == len({due for due, _ in said})


def _is_a_numbering(screened: Screened) -> bool:
    is_nearly_right = screened.is_numbered and screened.share >= _MOSTLY
    return is_nearly_right and not _PAYOUT.search(screened.way.parts[-1])


def _is_no_score(evidence: Evidence) -> bool:
    """Whether it gives nothing at all, or some of the exercise's own answers."""
    has_answers = not evidence.reading.is_fitted and set(evidence.meanings) != {None}
    return has_answers or _is_silent(evidence)


def _is_silent(evidence: Evidence) -> bool:
    return all(map(evidence.reading.is_silent, evidence.answers.given))
