"""Tries input conventions on a function, to find the one that it was written for.

The search is bounded by counts, and reads no clock.
"""

import dataclasses
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from arbitre._judging.case_runner import CaseRunner
from arbitre._model.calls import Fault, is_costly
from arbitre._model.exercise import Case, Evidence, InputConvention

# A convention is given up once so many calls have failed with no answer among them.
_PATIENCE = 6

# Wrong input can make a right function loop or crash, but each time costs a new worker.
_MAX_STOPS = 6
_MAX_STOPS_WHEN_QUICK = 2

# Past those, calls are stopped after so many steps, which keeps the worker.
_STEPS = 30_000
_MAX_CHEAP_STOPS = 150


@dataclass(frozen=True)
class Attempt:
    evidence: Evidence
    #: How many answers are right, or are all backwards. Nothing if they are all alike.
    merit: int
    answered: int

    @property
    def rank(self) -> tuple[int, int, int, int]:
        evidence = self.evidence
        # Beside right answers, a missing one is no worse a sign than a wrong one.
        silent = sum(map(evidence.reading.is_silent, evidence.answers.given)) if self.merit else 0
        unread = sum(meaning is None for meaning in evidence.meanings)
        readable = len(evidence.meanings) - max(unread - silent, 0)
        # Among conventions that all fail, the one that gets furthest says most.
        reached = max((_reach(fault) for _, fault in self.evidence.faults()), default=0)
        return self.merit, readable, self.answered, 0 if self.answered else reached


def _reach(fault: Fault) -> int:
    """A guess at how far a call got before it failed."""
    if fault.is_endless:
        # The line at which a loop is stopped is chance, but the function had accepted its input.
        return sys.maxsize
    # A bracket, a comma or a small letter that a table lacks: the notation was refused.
    is_refusal = fault.error == "KeyError" and re.fullmatch(r"'[^A-Z\d]+'", fault.detail)
    return 0 if is_refusal else fault.line


class Detector:
    """The `Prober` that a notation's `detect` works with. `imposed` overrides every candidate."""

    def __init__(self, cases: CaseRunner, imposed: InputConvention, *, quick: bool = False) -> None:
        self.first_parameter = cases.runner.first_parameter
        self.has_met_endless_loop = self._has_answered = False
        # The function may have been tried before, to choose it or under other imposed words.
        self._has_raised = True
        self._cases, self._notation = cases, cases.exercise.notation
        self._imposed, self._quick = imposed, quick
        self._given: dict[str, dict[Case, object]] = {}
        self._attempts: dict[tuple[str, tuple[Case, ...]], Attempt] = {}
        # Probes on which a function that does answer was lost, in whichever convention.
        self._fatal: set[Case] = set()
        self._stops_left = _MAX_STOPS_WHEN_QUICK if quick else _MAX_STOPS
        self._cheap_stops_left = _MAX_CHEAP_STOPS

    @property
    def attempts(self) -> list[Attempt]:
        return list(self._attempts.values())

    def detect(self) -> Attempt:
        """The best attempt in the convention that the notation settles on."""
        takes = self._notation.detect(self)
        attempt = self.attempt(takes, self._notation.probes)
        own = [other for other in self.attempts if other.evidence.takes == takes]
        return attempt if attempt.merit else max(own, key=lambda other: other.rank)

    def allowed(self, candidates: Iterable[InputConvention]) -> Iterable[InputConvention]:
        """Each candidate as it is imposed, once, if the function can be so called."""
        seen = set()
        for candidate in candidates:
            takes = self._notation.narrowed(candidate, self._imposed)
            if (spelled := self._notation.spell(takes)) not in seen and self.fits(takes):
                seen.add(spelled)
                yield takes

    def fits(self, takes: InputConvention) -> bool:
        if self._notation.is_key(takes) and not self._cases.exercise.way.may_be_key:
            return False
        return all(count in self._cases.runner.arities for count in self._notation.arities(takes))

    def best(
        self, candidates: Iterable[InputConvention], probes: list[Case]
    ) -> list[InputConvention]:
        candidates, tried = list(candidates), list[Attempt]()
        for takes in self.allowed(candidates):
            tried.append(self.attempt(takes, probes))
            if tried[-1].merit == len(probes):
                break
        if not tried:
            return [self._notation.narrowed(candidates[0], self._imposed)]
        top = max(attempt.rank for attempt in tried)
        return [attempt.evidence.takes for attempt in tried if attempt.rank == top]

    def misses(self, takes: InputConvention, probes: list[Case]) -> tuple[int, int]:
        attempt = self.attempt(self._notation.narrowed(takes, self._imposed), probes)
        return len(probes) - attempt.merit, len(probes) - attempt.answered

    def attempt(self, takes: InputConvention, probes: list[Case]) -> Attempt:
        key = self._notation.spell(takes), tuple(probes)
        if key not in self._attempts:
            given = self._pose(takes, probes)
            posed = [case for case in probes if case in given]
            answers = self._cases.answers(posed, [given[case] for case in posed])
            evidence = self._cases.fit(takes, answers)
            answered = sum(not isinstance(outcome, Fault) for outcome in answers.given)
            merit = self._merit(evidence)
            # Any value at all is a key, and one that means nothing is right half the time.
            if self._notation.is_key(takes) and merit < 0.6 * len(probes):
                merit = 0
            self._attempts[key] = Attempt(evidence, merit, answered)
        return self._attempts[key]

    def _merit(self, evidence: Evidence) -> int:
        if len(set(evidence.meanings) - {None}) < 2:
            return 0
        right = len(evidence.meanings) - len(evidence.mistaken)
        pairs = zip(evidence.meanings, evidence.answers.expected, strict=True)
        backwards = sum(
            own is not None and own == self._notation.opposite(due) for own, due in pairs
        )
        return backwards - 1 if backwards > 3 * right + 1 else right

    def _pose(self, takes: InputConvention, probes: list[Case]) -> dict[Case, object]:
        given = self._given.setdefault(self._notation.spell(takes), {})
        known = given.keys() | self._fatal
        pending = [case for case in dict.fromkeys(probes) if case not in known]
        if (
            pending
            and self._has_raised
            and not self._quick
            and self._cases.runner.is_quick_to_reset
        ):
            # What a call left half done in the function's variables must not spoil the next try.
            self._cases.runner.reset()
            self._has_raised = False
        failures, has_answered = 0, False
        while pending and self._stops_left > 0 and (has_answered or failures < _PATIENCE):
            got = self._cases.call(takes, pending, 0 if has_answered else _PATIENCE - failures)
            given.update(zip(pending, got, strict=False))
            are_faults = [isinstance(outcome, Fault) for outcome in got]
            has_answered, self._has_raised = (
                has_answered or not all(are_faults),
                self._has_raised or any(are_faults),
            )
            failures, self._has_answered = failures + len(got), self._has_answered or has_answered
            if is_costly(last := got[-1]):
                self.has_met_endless_loop |= isinstance(last, Fault) and last.is_endless
                # A function that has never answered most likely loops whatever its input.
                is_hopeless = len(self._given) > 1 and not self._has_answered
                self._stops_left -= 2 if is_hopeless else 1
                failures += _PATIENCE if is_hopeless else _PATIENCE // 2
                if has_answered:
                    self._fatal.add(pending[len(got) - 1])
            pending = pending[len(got) :]
        if self._stops_left <= 0 and self._has_answered and not self._quick:
            self._pose_within_steps(takes, pending, given)
        return given

    def _pose_within_steps(
        self, takes: InputConvention, pending: list[Case], given: dict[Case, object]
    ) -> None:
        """Loops on some probes must not leave the rest of the convention to chance."""
        limits = dataclasses.replace(self._cases.limits, steps=_STEPS, stops_past_steps=True)
        loops = []
        while pending and self._cheap_stops_left > 0:
            got = self._cases.call(takes, pending, limits=limits)
            pairs = zip(pending, got, strict=False)
            given.update((case, outcome) for case, outcome in pairs if not is_costly(outcome))
            if is_costly(got[-1]):
                loops.append(pending[len(got) - 1])
                self._cheap_stops_left -= 1 if self._cases.runner.is_running else _MAX_CHEAP_STOPS
            pending = pending[len(got) :]
        # Where most calls loop, the convention may be to blame, and not the probes.
        if len(loops) < sum(not isinstance(outcome, Fault) for outcome in given.values()):
            self._fatal.update(loops)
