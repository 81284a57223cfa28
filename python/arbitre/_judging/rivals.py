"""Whether a file holds both right code and wrong code, so that its verdict rests on the choice.

A right helper earns no pass for a wrong caller, and a caller that has another job, such as to
name the loser or to pay a bet, costs its helper nothing. Their answers and names tell which it is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from arbitre._judging import doubts, looks
from arbitre._judging.case_runner import Options
from arbitre._judging.choosing import Choice, wraps
from arbitre._judging.screening import Screened, screen
from arbitre._judging.ways import Way
from arbitre._model.exercise import Evidence, Signs, Specification
from arbitre._model.report import Report

_PAYOUT = re.compile(r"pay|pai|gain|win|prize|bet|mise|score|point|money|credit|reward|bonus", re.I)

# Numbers are a numbering with a slip if so many are right. Half of them can be so by chance.
_MOSTLY = 0.7

_UNDEFINED = re.compile(r"name '(\w+)'")

# What a function is found guilty of if its job is to name the loser, or to keep the best three.
_OF_ANOTHER_JOB = {"loser-named", "lowest-first", "rolls-lost"}

# The kinds of way that are called, and do not run a whole script.
_CALLED = "function", "chain"


class Rivals(NamedTuple):
    right: Way
    wrong: Way
    #: Whether the wrong one is surely the file's answer. Otherwise either may be.
    is_wrong_one_meant: bool = False


def rivals(
    choice: Choice, report: Report, exercise: Specification, options: Options
) -> Rivals | None:
    """`report` is that of the chosen way."""
    signs, chosen = exercise.signs, choice.screened
    if signs is None or chosen is None or chosen.is_key or report.mark is None:
        return None
    search = _Search(chosen, choice.others, report, exercise, options)
    if not report.passed:
        return next(search.right_helpers(signs), None)
    found = [*search.wrong_callers(), *search.wrong_in_words()]
    return max(found, key=lambda own: own.is_wrong_one_meant, default=None)


@dataclass(frozen=True)
class _Search:
    chosen: Screened
    others: tuple[Screened, ...]
    report: Report
    exercise: Specification
    options: Options

    def right_helpers(self, signs: Signs) -> Iterator[Rivals]:
        """Those of code that may only have failed because it has another job."""
        way, is_yes_or_no = self.chosen.way, doubts.says_yes_or_no(self.report)
        codes = {finding.code for finding in self.report.findings}
        is_reworked = way.kind in _CALLED and (is_yes_or_no or bool(codes & _OF_ANOTHER_JOB))
        is_demo_of_one_input = way.kind == "literal" and signs.arities[0] == {1}
        for other in (own for own in self.others if wraps(self.chosen, own)):
            is_mixed = is_demo_of_one_input and _mixes_inputs(way, other.way)
            if is_mixed or (is_reworked and not _outranks(way, other.way, signs)):
                inner = self._tried(other)
                makes_words = looks.is_named_for(signs, way) and inner.is_numbered
                if inner.share == 1 and not inner.is_key and not makes_words:
                    yield Rivals(inner.way, way)

    def wrong_callers(self) -> Iterator[Rivals]:
        """A caller that is mostly right would have been chosen. These are the others."""
        inner, exercise = self.chosen.way, self.exercise
        takes = exercise.notation.read_takes(self.report.takes)
        callers = set(inner.submission.outline.callers(inner.parts[-1:]))
        for other in self.others:
            way, found = other.way, None
            if not wraps(other, self.chosen) or callers.isdisjoint(way.parts[-1:]):
                continue
            if way.kind == inner.kind and way.kind in _CALLED:
                # Its helper is known to understand this input.
                alike = screen(replace(way, shown=(takes,), is_seen=True), exercise, self.options)
                found = _as_attempt(alike, inner, exercise)
            if found or _states_wrong_answers(self._tried(other), exercise):
                yield found or Rivals(inner, way)

    def wrong_in_words(self) -> Iterator[Rivals]:
        """Right points, or a right count of wins, do not make up for a function's wrong words."""
        way, evidence = self.chosen.way, self.chosen.evidence
        is_figure = self.chosen.is_numbered or (evidence and evidence.reading.omits_ties)
        for other in self.others if is_figure and way.kind in _CALLED else ():
            if other.way.kind == "function" and _states_wrong_answers(other, self.exercise):
                yield Rivals(way, other.way)

    def _tried(self, other: Screened) -> Screened:
        return other if other.evidence else screen(other.way, self.exercise, self.options)


def _mixes_inputs(demo: Way, inner: Way) -> bool:
    """Whether a demo reaches the helper through a function of two hands: only one is ours."""
    callers = demo.reach.intersection(demo.submission.outline.callers(inner.parts[-1:]))
    of_two = (own for own in demo.submission.candidates if own.arities == (2,))
    return any(own.name in callers for own in of_two)


def _as_attempt(caller: Screened, inner: Way, exercise: Specification) -> Rivals | None:
    way, evidence, signs = caller.way, caller.evidence, exercise.signs
    if signs is None or evidence is None or caller.share == 1 or caller.is_key:
        return None
    is_aide = looks.is_aide(way)
    if _stated(evidence, exercise) or (_is_broken(way, evidence) and not is_aide):
        # What it prints may be a table or a remark, and a chain is a guess of ours.
        is_plain = way.kind == "function" and not evidence.reading.printed
        return Rivals(inner, way, is_plain and _outranks(way, inner, signs))
    is_payout = bool(_PAYOUT.search(way.parts[-1]))
    is_numbering = caller.is_numbered and caller.share >= _MOSTLY and not is_payout
    has_answers = not evidence.reading.is_fitted and set(evidence.meanings) != {None}
    is_no_score = has_answers or (_is_silent(evidence) and not is_aide)
    is_suspect = is_numbering or (is_no_score and looks.is_named_for(signs, way))
    return Rivals(inner, way) if is_suspect else None


def _states_wrong_answers(screened: Screened, exercise: Specification) -> bool:
    if screened.evidence is None or screened.is_key or screened.share == 1:
        return False
    return _stated(screened.evidence, exercise) > 1


def _outranks(outer: Way, inner: Way, signs: Signs) -> bool:
    return looks.is_named_for(signs, outer) and not looks.is_named_for(signs, inner)


def _stated(evidence: Evidence, exercise: Specification) -> int:
    """How many different answers it states.

    They only count if each follows from the right answer, or is the input: it has then read that.
    """
    indices = range(len(evidence.meanings))
    if all(exercise.suite.is_echo(evidence, at) for at in indices):
        return len(indices)
    said = {own for own in exercise.suite.substance(evidence, indices) if own[1] is not None}
    is_steady = not evidence.reading.is_fitted and len(said) == len({due for due, _ in said})
    return len({given for _, given in said}) if is_steady else 0


def _is_broken(way: Way, evidence: Evidence) -> bool:
    """Whether it uses a name that nothing defines, or gives nothing where a result is awaited."""
    outline = way.submission.outline
    errors = (fault.detail for _, fault in evidence.faults() if fault.error == "NameError")
    unknown = {name for error in errors for name in _UNDEFINED.findall(error)} - set(outline.bound)
    return bool(unknown) or (way.parts[-1] in outline.valued and _is_silent(evidence))


def _is_silent(evidence: Evidence) -> bool:
    return all(map(evidence.reading.is_silent, evidence.answers.given))
