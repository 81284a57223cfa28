"""Why a function gave no two different answers that could be read, in any convention."""

import dataclasses
from typing import NamedTuple

from arbitre._judging.findings import FindingWriter
from arbitre._model.calls import Fault, Opaque
from arbitre._model.exercise import Evidence
from arbitre._model.report import Finding
from arbitre._model.text import Text, say


class Explanation(NamedTuple):
    findings: list[Finding]
    #: False if the function may be right, in a convention that was not found.
    is_surely_wrong: bool = True


def unwritten(writer: FindingWriter, evidence: Evidence) -> Finding:
    finding = writer.finding("no-answer", evidence, 0, say("check-not-written"))
    return dataclasses.replace(finding, _is_unwritten=True)


def is_blank(evidence: Evidence) -> bool:
    """Whether every call returned None or `...`, or raised NotImplementedError."""
    return all(
        evidence.reading.is_silent(outcome)
        or outcome == Opaque("Ellipsis", "Ellipsis")
        or (isinstance(outcome, Fault) and outcome.error == "NotImplementedError")
        for outcome in evidence.answers.given
    )


def explain(
    writer: FindingWriter, evidence: Evidence, others: list[Evidence], fits: bool
) -> Explanation:
    """`others` are all the attempts, and `fits` says if the function has the right parameters."""
    exercise, given = writer.exercise, evidence.answers.given

    def not_understood(at: int, problem: Text) -> Explanation:
        return Explanation([writer.not_understood(evidence, at, problem)], exercise.is_imposed)

    if reference := next(filter(None, map(writer.calls_reference, others)), None):
        return Explanation([reference])
    if given and is_blank(evidence):
        if any(evidence.faults()):
            return Explanation([unwritten(writer, evidence)])
        return Explanation([writer.finding("no-answer", evidence, 0, say("check-no-answer"))])
    if given and not fits:
        call = writer.call(evidence, evidence.answers.cases[0])
        return not_understood(0, say("check-parameters", call=call))

    # An error that no form of input can cause is a mistake, however the input is meant.
    for other in (evidence, *others):
        if not all(fault.may_be_the_input for _, fault in other.faults()):
            return Explanation(writer.faults(other))
    # Nor is the input to blame if it is imposed, or if the error is the same whatever it is.
    faults = len(list(evidence.faults()))
    outcomes = {repr(outcome) for other in others for outcome in other.answers.given}
    if faults and (any(exercise.takes) or len(outcomes) == 1 or faults < len(given)):
        return Explanation(writer.faults(evidence))
    if faults:
        return Explanation([writer.not_understood(evidence, 0, say("check-always-raises"))], False)

    readable = [at for at in evidence.wrong if evidence.meanings[at] is not None]
    if len(set(map(repr, given))) == 1 or readable:
        at = (readable or evidence.wrong)[0]
        return Explanation([writer.not_understood(evidence, at, say("check-constant"))])
    at = next((at for at in evidence.wrong if not evidence.reading.is_silent(given[at])), 0)
    return not_understood(at, say("check-unreadable"))
