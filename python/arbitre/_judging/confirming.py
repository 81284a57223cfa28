"""Further calls that confirm what the first answers suggest, or rule it out."""

import dataclasses
from dataclasses import dataclass

from arbitre._core import excerpt
from arbitre._judging.case_runner import CaseRunner
from arbitre._judging.detection import Detector
from arbitre._judging.findings import FindingWriter
from arbitre._model.calls import Fault, is_costly
from arbitre._model.exercise import Answers, Case, Evidence, InputConvention, Mistake, spread
from arbitre._model.report import Finding
from arbitre._model.text import NO_TEXT, Text, say

# The share of its cases that a convention must pass to have been the intended one.
_NEARLY = 0.75


@dataclass
class Examiner:
    """What a suite's `follow_up` may ask for."""

    runner: CaseRunner
    evidence: Evidence
    cases: list[Case]
    is_slow: bool

    def pose(self, cases: list[Case]) -> Evidence:
        return self.runner.pose_like(self.evidence, cases)

    def refit(self, answers: Answers) -> Evidence:
        return self.runner.fit(self.evidence.takes, answers)


def _cheaply_wrong(evidence: Evidence) -> list[int]:
    return [at for at in evidence.mistaken if not is_costly(evidence.answers.given[at])]


def better_convention(
    cases: CaseRunner, detector: Detector, evidence: Evidence
) -> InputConvention | None:
    """A convention close to the detected one, under which what failed comes out right."""
    notation = cases.exercise.notation
    failing = [evidence.answers.cases[at] for at in spread(_cheaply_wrong(evidence), 8)]
    if not failing or any(fault.is_endless for _, fault in evidence.faults()):
        return None
    for takes in detector.allowed(notation.alternatives(evidence.takes)):
        if takes != evidence.takes:
            # Most are wrong or raise at once, which spares them the other probes.
            first = detector.attempt(takes, failing[:2]).evidence.answers.given
            is_hopeful = first and not any(isinstance(outcome, Fault) for outcome in first)
            if is_hopeful and detector.misses(takes, failing + notation.probes)[0] == 0:
                return takes
    return None


def not_repeatable(examiner: Examiner, writer: FindingWriter) -> Finding | None:
    """Poses some cases again in another order, then once more to a function that starts afresh."""
    evidence, size = examiner.evidence, 16 if examiner.is_slow else 200
    cases, given = evidence.answers.cases, evidence.answers.given
    wrong = spread(_cheaply_wrong(evidence), size)
    others = [at for at in spread(range(len(given)), size) if not is_costly(given[at])]
    sample = wrong + others[::-1]
    for afresh in (False, True) if wrong else (False,):
        if afresh:
            examiner.runner.runner.reset()
        again = examiner.pose([cases[at] for at in sample])
        for turn, (at, meaning) in enumerate(zip(sample, again.meanings, strict=False)):
            if meaning != evidence.meanings[at] and not is_costly(again.answers.given[turn]):
                both = [(evidence, at), (again, turn)]
                bad, good = both if at in evidence.wrong else both[::-1]
                english, french = (excerpt(own) for own in writer.obtained(*good).text)
                other = say("check-another-time", answer=(english, french))
                message = say("check-not-repeatable")
                finding = writer.finding("not-repeatable", *bad, message)
                # What the function kept from earlier calls may be hidden inputs.
                is_hidden = any(map(writer.exercise.suite.is_hidden, cases))
                return dataclasses.replace(finding, _contrast=other, _is_hidden=is_hidden)
    return None


def shown_by_example(examiner: Examiner, writer: FindingWriter, mistake: Mistake) -> Finding | None:
    """A mistake is told only with a call on which the function was seen to be wrong."""

    def observe(case: Case) -> Evidence:
        known = examiner.evidence
        if case not in known.answers.cases:
            return examiner.pose([case])
        wrong = (at for at in known.wrong if known.answers.cases[at] == case)
        at = next(wrong, known.answers.cases.index(case))
        return Evidence(known.takes, known.answers.at([at]), known.reading)

    example, variants = observe(mistake.example), examiner.pose(list(mistake.variants))
    if not example.wrong or len(variants.wrong) < len(variants.meanings):
        return None
    if mistake.code == "unknown-convention":
        return writer.not_understood(example, 0, mistake.rule)
    contrast = NO_TEXT
    if mistake.contrast is not None:
        other = observe(mistake.contrast)
        call, answer = writer.call(other, mistake.contrast), writer.obtained(other, 0).text
        contrast = say("check-contrast", call=call, answer=answer)
    finding = writer.finding(
        mistake.code, example, 0, mistake.rule, count=mistake.count, contrast=contrast
    )
    return dataclasses.replace(
        finding,
        _is_teachers=mistake.is_teachers,
        _spoils=mistake.spoils | mistake.faults,
        _cause=mistake.cause,
    )


def nearly_met(examiner: Examiner, detector: Detector, writer: FindingWriter) -> list[Text]:
    """For a right function, a note if it is nearly right in a convention that it may intend."""
    runner, own = examiner.runner, examiner.evidence.takes
    notation, nearest = runner.exercise.notation, None
    rivals, cases = notation.rivals(own)
    cases = spread(cases, 100) if examiner.is_slow else cases
    for takes in detector.allowed(() if runner.exercise.skip else rivals):
        if takes == own:
            continue
        attempt = detector.attempt(takes, notation.probes)
        if attempt.merit < _NEARLY * len(notation.probes):
            continue
        answers = runner.pose(takes, cases)
        reading = runner.fit(takes, attempt.evidence.answers + answers).reading
        rival = Evidence(takes, answers, reading)
        if not rival.wrong:
            return []
        if nearest is None or len(rival.wrong) < len(nearest.wrong):
            nearest = rival
    if nearest is None or len(nearest.wrong) > (1 - _NEARLY) * len(cases):
        return []
    shown = writer.finding("unexplained", nearest, nearest.wrong[0], NO_TEXT)
    texts = {"expected": shown._expected, "obtained": shown._obtained}
    return [say("check-nearly-met", takes=notation.spell(nearest.takes), call=shown.call, **texts)]
