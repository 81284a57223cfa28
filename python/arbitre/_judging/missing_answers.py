"""Says why calls gave no answer, by making some again and watching where their None came from."""

import contextlib
import dataclasses
from collections import defaultdict
from collections.abc import Container, Sequence

from arbitre._core import excerpt
from arbitre._judging.case_runner import CaseRunner, OutOfTimeError
from arbitre._judging.findings import FindingWriter
from arbitre._model.calls import Fault, is_costly
from arbitre._model.exercise import Case, Evidence, spread
from arbitre._model.report import Finding
from arbitre._model.text import Text, say

_WATCHED = 200
_WATCHED_IF_SLOW = 12

# Watching slows a call down.
_TIME_FACTOR = 10

_MAX_FINDINGS = 4

# The code and the message for each kind of origin.
_EXPLANATIONS = {
    "end": ("return-missing", "check-return-missing"),
    "in-place": ("none-from-method", "check-none-from-method"),
    "print": ("prints-instead", "check-prints-instead"),
    "placeholder": ("no-answer", "check-placeholder"),
    "value": ("no-answer", "check-no-answer"),
}

# The origins that are a slip wherever the None ends up. The others may be meant.
_SLIPS = ("end", "in-place", "print")


@dataclasses.dataclass(frozen=True)
class MissingAnswers:
    cases: CaseRunner
    writer: FindingWriter
    is_slow: bool = True

    def of_silences(self, evidence: Evidence, silent: Sequence[int]) -> list[Finding]:
        """One finding for each origin of the Nones that were given as answers."""
        if evidence.reading.printed and not self.writer.exercise.must_return:
            rule = say("check-no-output")
            return [self._finding("no-answer", rule, evidence, silent, len(silent))]
        findings = []
        for origin, own, count in self._origins(evidence, silent):
            code, rule = _explain(origin)
            left_out = self.writer.exercise.suite.left_out(evidence, own)
            if left_out and origin and origin.kind in ("end", "placeholder", "print"):
                code, rule = "partly-written", left_out
            findings.append(self._finding(code, rule, evidence, own, count, origin))
        return findings

    def of_early_return(self, evidence: Evidence) -> Finding | None:
        """For a function that looks empty, as the stub's `return None` was left above its code."""
        for origin, own, _ in self._origins(evidence, evidence.wrong[:1]):
            if origin and origin.kind == "placeholder" and self._is_followed(origin):
                return self._finding(
                    "no-answer", say("check-early-return"), evidence, own, 0, origin
                )
        return None

    def _is_followed(self, origin: Fault) -> bool:
        return self.writer.locate(origin.file, origin.line).is_followed

    def of_faults(self, evidence: Evidence, explained: Container[Case] = ()) -> list[Finding]:
        """A finding for each error. One that a stray None causes is told as that None."""
        posed = evidence.answers.cases
        left = [(at, fault) for at, fault in evidence.faults() if posed[at] not in explained]
        on_none = [at for at, fault in left if "NoneType" in fault.detail]
        origins = self._origins(evidence, on_none)
        if not origins or not all(own and own.kind in _SLIPS for own, _, _ in origins):
            return self.writer.faults(evidence, explained)
        findings = []
        for origin, own, count in origins:
            code, rule = _explain(origin)
            findings.append(self._finding(code, rule, evidence, own, count, origin))
        rest = {posed[at] for at, fault in left if "NoneType" not in fault.detail}
        return findings + self.writer.faults(evidence, set(posed) - rest)

    def _finding(
        self,
        code: str,
        rule: Text,
        evidence: Evidence,
        own: Sequence[int],
        count: int,
        origin: Fault | None = None,
    ) -> Finding:
        return self.writer.finding(
            code, evidence, own[0], rule, count=count, spoils=own, origin=origin
        )

    def _origins(
        self, evidence: Evidence, indices: Sequence[int]
    ) -> list[tuple[Fault | None, list[int], int]]:
        """Each origin, the calls that were seen to meet it, and how many do in all."""
        sample = spread(indices, _WATCHED_IF_SLOW if self.is_slow else _WATCHED)
        outcomes = self._watch(evidence, [evidence.answers.cases[at] for at in sample])
        groups: dict[object, list[tuple[int, Fault]]] = defaultdict(list)
        for at, origin in zip(sample, outcomes, strict=False):
            if isinstance(origin, Fault) and origin.kind in _EXPLANATIONS:
                # A function has one end, however many paths lead to it.
                line = 0 if origin.kind in ("end", "print") else origin.line
                groups[origin.kind, origin.file, origin.detail, line].append((at, origin))
        seen = sum(map(len, groups.values()))
        if not seen:
            return [(None, list(indices), len(indices))] if indices else []
        if len(groups) == 1:
            return [(own[0][1], [own[0][0], *indices], len(indices)) for own in groups.values()]
        return [
            (own[0][1], [at for at, _ in own], len(own) * len(indices) // seen)
            for own in list(groups.values())[:_MAX_FINDINGS]
        ]

    def _watch(self, evidence: Evidence, cases: list[Case]) -> list[object]:
        seconds = _TIME_FACTOR * self.cases.limits.seconds
        limits = dataclasses.replace(self.cases.limits, seconds=seconds, seeks_none=True)
        outcomes: list[object] = []
        with contextlib.suppress(OutOfTimeError):
            while len(outcomes) < len(cases) and not any(map(is_costly, outcomes[-1:])):
                outcomes += self.cases.call(evidence.takes, cases[len(outcomes) :], limits=limits)
        return outcomes


def _explain(origin: Fault | None) -> tuple[str, Text]:
    code, message = _EXPLANATIONS[origin.kind if origin else "value"]
    return code, say(message, name=excerpt(origin.detail, 60) if origin else "")


def merged(findings: list[Finding]) -> list[Finding]:
    """One None may be both returned and stumbled on, and is still one slip."""
    kept: dict[object, Finding] = {}
    codes = {code for kind, (code, _) in _EXPLANATIONS.items() if kind in _SLIPS}
    for at, finding in enumerate(findings):
        key = (finding.code, finding._message) if finding.code in codes else at
        first = kept.setdefault(key, finding)
        if first is not finding:
            count, spoils = first.count + finding.count, first._spoils | finding._spoils
            kept[key] = dataclasses.replace(first, count=count, _spoils=spoils)
    return list(kept.values())
