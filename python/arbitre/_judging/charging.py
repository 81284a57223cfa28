"""Gives each finding its cost, from the function's answers to the core.

Every check runs the core, so neither the budget, nor the speed of the code or of the machine,
has a say in a mark.
"""

import contextlib
import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arbitre._judging import pricing
from arbitre._judging.case_runner import CaseRunner, OutOfTimeError
from arbitre._judging.pricing import Cost, Entry
from arbitre._model.calls import Fault, are_alike, is_costly
from arbitre._model.costs import Cause, cause_of
from arbitre._model.exercise import Answers, Case, Evidence, Specification, Substance, spread
from arbitre._model.report import Finding
from arbitre._model.text import NO_TEXT, join, say

# After an endless loop, so many of each topic's cases that were dropped stand for them all.
_SAMPLED = 8

# Each is stopped after so many steps, plus so many times those of a call that ended.
_STEPS, _STEPS_FACTOR, _MAX_COUNTED_STEPS = 20_000, 20, 50_000

# So many of those calls may cost a worker, where steps cannot stop them.
_MAX_LOSSES = 2


class _Answer(NamedTuple):
    weight: float
    case: Case
    #: Its index in the evidence, or None if it could not be run.
    at: int | None
    is_dropped: bool


def charged(findings: Sequence[Finding], evidence: Evidence, cases: CaseRunner) -> list[Finding]:
    exercise, causes = cases.exercise, list(map(_cause, findings))
    if Cause.BARRED in causes:
        return worthless(findings)
    sampler = _Sampler(evidence, cases)
    answers, evidence = list(_answers(exercise, evidence, sampler)), sampler.evidence()
    posed = [own.at for own in answers if own.at is not None]
    said = dict(zip(posed, exercise.suite.substance(evidence, posed), strict=True))
    if idleness := _idleness(exercise, evidence, said):
        return worthless([_with_idleness(own, idleness) for own in findings], idleness)
    entries = list(_entries(exercise, findings, answers, evidence, said))
    return with_costs(findings, pricing.costs_of(causes, entries))


def worthless(findings: Sequence[Finding], kind: str = "all") -> list[Finding]:
    """For code of which no answer counts."""
    kind = "barred" if Cause.BARRED in map(_cause, findings) else kind
    return with_costs(findings, pricing.everything(len(findings), kind))


def free(findings: Sequence[Finding]) -> list[Finding]:
    """For a report that has no mark."""
    return with_costs(findings, [Cost(0, NO_TEXT)] * len(findings))


def with_costs(findings: Sequence[Finding], costs: Sequence[Cost]) -> list[Finding]:
    return [
        dataclasses.replace(own, _cost=points, _why=why, _spoils=frozenset(), _cause=None)
        for own, (points, why) in zip(findings, costs, strict=True)
    ]


def _cause(finding: Finding) -> Cause:
    return finding._cause or cause_of(finding.code)


def _answers(exercise: Specification, evidence: Evidence, sampler: "_Sampler") -> Iterator[_Answer]:
    """Each topic has its weight, which its cases share equally."""
    suite, scope = exercise.suite, exercise.suite.cases()
    members: dict[int, list[Case]] = defaultdict(list)
    for at in scope.core:
        members[scope.topics[at]].append(scope.inputs[at])
    weights = {topic: exercise.weights.get(suite.topics[topic], 1) for topic in members}
    # Their sum may be too large for a float.
    weights = {topic: own / max(weights.values()) for topic, own in weights.items()}
    places = {case: at for at, case in enumerate(evidence.answers.cases)}
    for topic, own in members.items():
        weight = weights[topic] / sum(weights.values()) / len(own)
        yield from (_Answer(weight, case, places[case], False) for case in own if case in places)
        if dropped := [case for case in own if case not in places]:
            sample = spread(dropped, _SAMPLED)
            weight *= len(dropped) / len(sample)
            for case, place in zip(sample, sampler.run(sample), strict=True):
                yield _Answer(weight, case, place, True)


class _Sampler:
    """Runs cases that a costly fault left out, and stops each call by its steps."""

    def __init__(self, evidence: Evidence, cases: CaseRunner) -> None:
        self._evidence, self._cases, self._more = evidence, cases, Answers()
        self._losses, self._steps = 0, 0

    def evidence(self) -> Evidence:
        """The first answers, and then its own."""
        first = self._evidence
        if not self._more.cases:
            return first
        return Evidence(first.takes, first.answers + self._more, first.reading)

    def run(self, sample: list[Case]) -> list[int | None]:
        """The index of each case's answer. The first call that costs a worker is the last."""
        places: list[int | None] = []
        losses = self._losses
        with contextlib.suppress(OutOfTimeError):
            while len(places) < len(sample) and self._losses == losses < _MAX_LOSSES:
                self._pose(sample[len(places)])
                places.append(len(self._evidence.meanings) + len(self._more.cases) - 1)
        return places + [None] * (len(sample) - len(places))

    def _pose(self, case: Case) -> None:
        cases = self._cases
        self._steps = self._steps or _STEPS + _STEPS_FACTOR * self._usual_steps()
        limits = dataclasses.replace(cases.limits, steps=self._steps, stops_past_steps=True)
        (outcome,) = cases.call(self._evidence.takes, [case], limits=limits)
        self._losses += is_costly(outcome) and not cases.runner.is_running
        self._more += cases.answers([case], [outcome])

    def _usual_steps(self) -> int:
        cases, answers = self._cases, self._evidence.answers
        pairs = zip(answers.cases, answers.given, strict=True)
        ended = [case for case, outcome in pairs if not isinstance(outcome, Fault)]
        if not ended:
            return 0
        limits = dataclasses.replace(cases.limits, steps=_MAX_COUNTED_STEPS)
        cases.call(self._evidence.takes, ended[-1:], limits=limits)
        return min(cases.runner.steps, _MAX_COUNTED_STEPS)


def _idleness(exercise: Specification, evidence: Evidence, said: Mapping[int, Substance]) -> str:
    """Why no answer counts, if the function is a constant or only hands back its input."""
    if said.keys().isdisjoint(evidence.wrong):
        return ""
    meant, outcomes = {given for _, given in said.values()}, evidence.answers.given
    if meant == {None}:
        return "all"
    if len(meant) == 1 or are_alike(outcomes[at] for at in said):
        return "constant"
    return "echo" if all(exercise.suite.is_echo(evidence, at) for at in said) else ""


def _with_idleness(finding: Finding, idleness: str) -> Finding:
    """To follow the code on one case would not help whoever has yet to write it."""
    if idleness != "constant" or finding.code != "unexplained" or finding._is_teachers:
        return finding
    message = join(" ", [say("check-constant"), say("check-use-input")])
    return dataclasses.replace(finding, _title=say("check-constant-title"), _message=message)


def _entries(
    exercise: Specification,
    findings: Sequence[Finding],
    answers: Sequence[_Answer],
    evidence: Evidence,
    said: Mapping[int, Substance],
) -> Iterator[Entry]:
    suite, blame, wrong = exercise.suite, _Blame(exercise, findings, evidence), set(evidence.wrong)
    for weight, case, place, is_dropped in answers:
        due, given = (object(), None) if place is None else said[place]
        blamed = blame.known(case)
        if blame.backwards is not None and given is not None:
            # The other mistakes are those that would be left, with the answers turned round.
            given = exercise.notation.opposite(given) or given
            blamed += (blame.backwards,) * (given == due and place in wrong)
        entry = Entry(weight, due, given, suite.luck(case), blamed)
        if blamed or (given == due and place not in wrong):
            yield entry
        else:
            for at, part in blame.likely(given is None, is_dropped).items():
                yield entry._replace(weight=weight * part, blamed=(at,))


class _Blame:
    """Which findings answer for a case, by their indices."""

    def __init__(
        self, exercise: Specification, findings: Sequence[Finding], evidence: Evidence
    ) -> None:
        suite, cases, given = exercise.suite, evidence.answers.cases, evidence.answers.given
        codes = [own.code for own in findings]
        #: The one that turns every answer round, if there is one.
        self.backwards = codes.index(suite.backwards) if suite.backwards in codes else None
        others = {at: own._spoils for at, own in enumerate(findings) if at != self.backwards}
        costly = {cases[at] for at, fault in evidence.faults() if fault.is_costly}
        blank = {cases[at] for at, _ in evidence.faults()}
        blank.update(cases[at] for at in evidence.wrong if evidence.reading.is_silent(given[at]))
        self._stopping = [at for at, own in others.items() if own & costly]
        self._blank = [at for at, own in others.items() if own and own <= blank]
        self._spoils = {at: set(map(suite.likeness, own)) for at, own in others.items()}
        self._likeness = suite.likeness

    def known(self, case: Case) -> tuple[int, ...]:
        likeness = self._likeness(case)
        return tuple(at for at, own in self._spoils.items() if likeness in own)

    def likely(self, is_blank: bool, is_dropped: bool) -> dict[int, float]:
        """For a wrong answer that no finding lists: those that may cause it, and their parts."""
        unlisted = [at for at, own in self._spoils.items() if not own]
        alike = [at for at in self._spoils if (at in self._blank) == is_blank]
        last = list(self._spoils) if self.backwards is None else [self.backwards]
        suspects = self._stopping * is_dropped or unlisted or alike or last
        sizes = Counter({at: len(self._spoils.get(at, ())) or 1 for at in suspects})
        return {at: size / sizes.total() for at, size in sizes.items()}
