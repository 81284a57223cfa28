"""Why a function gave no two different answers that could be read, in any convention."""

import dataclasses
from typing import NamedTuple

from arbitre._judging.findings import FindingWriter
from arbitre._judging.missing_answers import MissingAnswers
from arbitre._model.calls import Fault, Opaque, are_alike
from arbitre._model.exercise import Evidence, Specification
from arbitre._model.report import Finding
from arbitre._model.text import Text, join, say

# The codes of findings that show a wrong answer without naming its cause.
VAGUE = ("unexplained", "stray-answer", "raises", "timeout")

# Those of findings that answers given at random would also earn.
ERRATIC = ("card-order-matters", "suit-decides", "seat-decides")

_NEARLY_ALL = 0.75

# What a faulty model that fits well may leave unexplained.
_LEFTOVER = 0.02

_FEW_NOTATIONS = 3

# The share of wrong answers from which they may be given at random.
_CHANCE = 0.6


class Explanation(NamedTuple):
    findings: list[Finding]
    #: False if the function may be right, in a convention that was not found.
    is_surely_wrong: bool = True


def unwritten(writer: FindingWriter, evidence: Evidence) -> Finding:
    finding = writer.finding("no-answer", evidence, 0, say("check-not-written"))
    return dataclasses.replace(finding, _is_unwritten=True)


def is_blank(evidence: Evidence) -> bool:
    """Whether every call returned None or `...`, or raised NotImplementedError."""
    return all(_is_blank(evidence, outcome) for outcome in evidence.answers.given)


def _is_blank(evidence: Evidence, outcome: object) -> bool:
    return (
        evidence.reading.is_silent(outcome)
        or outcome == Opaque("Ellipsis", "Ellipsis")
        or (isinstance(outcome, Fault) and outcome.error == "NotImplementedError")
    )


def is_partial(evidence: Evidence) -> bool:
    """Whether some calls were blank, and most of the others right."""
    given = evidence.answers.given
    blank = sum(_is_blank(evidence, given[at]) for at in evidence.mistaken)
    return blank > 0 and len(given) - len(evidence.mistaken) > len(evidence.mistaken) - blank


def explain(
    missing: MissingAnswers, evidence: Evidence, others: list[Evidence], fits: bool
) -> Explanation:
    """`others` are all the attempts, and `fits` says if the function has the right parameters."""
    writer, exercise, given = missing.writer, missing.writer.exercise, evidence.answers.given

    def not_understood(at: int, problem: Text, is_sure: bool) -> Explanation:
        return Explanation([writer.not_understood(evidence, at, problem)], is_sure)

    if reference := next(filter(None, map(writer.calls_reference, others)), None):
        return Explanation([reference])
    if given and is_blank(evidence):
        if any(evidence.faults()):
            return Explanation(writer.faults(evidence))
        findings = missing.of_silences(evidence, range(len(given)))
        return Explanation([dataclasses.replace(finding, count=0) for finding in findings])
    if given and not fits:
        call = writer.call(evidence, evidence.answers.cases[0])
        return not_understood(0, say("check-parameters", call=call), exercise.is_imposed)

    # An error that no form of input can cause is a mistake, however the input is meant.
    for other in (evidence, *others):
        if not all(fault.may_be_the_input for _, fault in other.faults()):
            return Explanation(writer.faults(other))
    # Nor is the input to blame if it is imposed, or if the error is the same whatever it is.
    faults = len(list(evidence.faults()))
    outcomes = (outcome for other in others for outcome in other.answers.given)
    is_constant = are_alike(outcomes) and len(others) > _FEW_NOTATIONS
    if faults and (any(exercise.takes) or is_constant or faults < len(given)):
        return Explanation(missing.of_faults(evidence))
    if faults and (own := missing.of_faults(evidence))[0].code == "none-from-method":
        return Explanation(own)
    if faults:
        return not_understood(0, say("check-always-raises"), False)

    readable = [at for at in evidence.wrong if evidence.meanings[at] is not None]
    # Answers that differ, but are all read alike, may differ in a way that is not understood.
    answered = (own for own in given if not evidence.reading.is_silent(own))
    is_read_alike = readable and (are_alike(answered) or exercise.states_answers)
    if is_read_alike or are_alike(given):
        at = (readable or evidence.wrong)[0]
        return Explanation([_constant(writer, evidence, at)])
    at = next((at for at in evidence.wrong if not evidence.reading.is_silent(given[at])), 0)
    return not_understood(at, say("check-unreadable"), exercise.states_answers)


def _constant(writer: FindingWriter, evidence: Evidence, at: int) -> Finding:
    """Under a contract, an answer that is understood leaves no doubt on the notation."""
    finding = writer.not_understood(evidence, at, say("check-constant"))
    exercise = writer.exercise
    if exercise.states_input and exercise.states_answers and evidence.meanings[at] is not None:
        message = join(" ", [say("check-constant"), say("check-use-input")])
        finding = dataclasses.replace(finding, _message=message)
    return dataclasses.replace(finding, _title=say("check-constant-title"))


def may_be_misread(
    exercise: Specification, evidence: Evidence, findings: list[Finding], probes_right: float
) -> bool:
    """Whether a guess of ours, rather than a mistake, may be why a function does so badly.

    It may if no known mistake explains most of what is wrong, and that is most of the cases,
    or too many of the easy ones.
    """
    if exercise.signs is None or (exercise.states_input and exercise.states_answers):
        return False
    faults = [fault for _, fault in evidence.faults()]
    pairs = ((evidence.meanings[at], evidence.answers.expected[at]) for at in evidence.mistaken)
    backwards = sum(
        own is not None and own == exercise.notation.opposite(due) for own, due in pairs
    )
    if backwards > _NEARLY_ALL * len(evidence.meanings):
        return False
    doubtful = 0 if exercise.states_input else sum(fault.may_be_the_input for fault in faults)
    others = {*VAGUE, *evidence.flaws.values()}
    named, wrong = [own for own in findings if own.code not in others], len(evidence.mistaken)
    # Answers that are no better than chance also depend on the suits and on the seats.
    is_noise = len(evidence.misread()) > _CHANCE * len(evidence.meanings)
    codes = {finding.code for finding in findings}
    # Findings may count only some cases, such as the pairs that explain longer lists.
    explained = sum(own.count or wrong for own in named)
    vague = sum(own.count for own in findings if own.code in ("unexplained", "stray-answer"))
    is_fitted = vague < _LEFTOVER * explained and codes.isdisjoint(ERRATIC)
    if named and (is_fitted or not is_noise or "unexplained" not in codes):
        doubtful += (wrong - len(faults)) * vague // (vague + explained or 1)
    else:
        doubtful += wrong - len(faults)
    is_poor = probes_right < exercise.signs.convincing
    return 2 * doubtful > (len(evidence.wrong) if is_poor else len(evidence.meanings))
