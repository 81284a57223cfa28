"""Runs all the cases under one convention: the core first, then the rest if there is time."""

import dataclasses
import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from arbitre import _progress
from arbitre._judging.case_runner import BATCH, CaseRunner, OutOfTimeError
from arbitre._model.calls import is_costly
from arbitre._model.exercise import Answers, Cases, Evidence, InputConvention, spread

# In how many topics a costly fault is met before a sweep ends.
_MAX_STOPS = 4

# Steps are counted on so many cases. Each second of the budget allows so many in the whole
# check, which is several times fewer than Python makes: the count decides before the clock.
_COUNTED_CASES = 16
_STEPS_PER_SECOND = 5_000_000

# How long the calls will take is foretold once they have taken so many seconds. Giving up on the
# core leaves no verdict, so that waits until one slow call cannot sway the forecast.
_SECONDS_TO_FORETELL = 0.1
_SECONDS_TO_FORETELL_THE_CORE = 15

# An exhaustive check keeps so many wrong answers from each batch, and in all.
_KEPT_PER_BATCH = 20
_KEPT = 2000


@dataclass
class Run:
    evidence: Evidence
    #: The cases that the verdict is about, whether or not a costly fault left some out.
    scope: Cases
    count: int
    #: Whether the function was too slow for the cases beyond the core.
    is_cut_short: bool
    #: The topics that failed among an exhaustive check's cases.
    failed_later: set[int] = dataclasses.field(default_factory=set)


class Sweep:
    def __init__(self, cases: CaseRunner, takes: InputConvention) -> None:
        self._cases, self._takes = cases, takes
        # For each topic with a costly fault, its index. Only smaller cases are still run.
        self._stops: dict[int, int] = {}
        self._calls, self._seconds = 0, 0.0

    def run(self) -> Run:
        cases, options = self._cases, self._cases.options
        scope, limit = cases.exercise.suite.cases(), options.seconds_for_a_verdict
        core = set(scope.core)
        rest = list(itertools.filterfalse(core.__contains__, range(len(scope.inputs))))
        is_slow = bool(rest) and not options.exhaustive and self._takes_too_many_steps(scope)
        cases.runner.reset()

        given: dict[int, object] = {}
        if not self._run(scope, scope.core, given, limit):
            raise OutOfTimeError(limit)
        is_cut_short = is_slow or not self._run(scope, rest, given, options.budget)
        evidence = cases.fit(self._takes, _answers(scope, given))
        if is_cut_short:
            # How many others were run depends on the machine, but a wrong answer always counts.
            kept = sorted(core.union(map(sorted(given).__getitem__, evidence.wrong)))
            given = {at: given[at] for at in kept if at in given}
            evidence = Evidence(self._takes, _answers(scope, given), evidence.reading)
            scope = Cases(*([column[at] for at in kept] for column in scope[:3]))
        run = Run(evidence, scope, len(given), is_cut_short)
        if options.exhaustive and not is_cut_short:
            self._run_exhaustive_cases(run)
        if options.exhaustive and run.is_cut_short and not run.evidence.wrong:
            raise OutOfTimeError(options.budget)
        return run

    def _takes_too_many_steps(self, scope: Cases) -> bool:
        cases, steps = self._cases, 0
        usual = min(cases.options.budget * _STEPS_PER_SECOND / len(scope.inputs), 1e5)
        limits = dataclasses.replace(cases.limits, steps=int(4 * usual) + 1)
        pending = [scope.inputs[at] for at in spread(scope.core, _COUNTED_CASES)]
        allowed = cases.options.budget * _STEPS_PER_SECOND * len(pending) / len(scope.inputs)
        while pending and steps <= allowed:
            outcomes = cases.call(self._takes, pending, limits=limits)
            if is_costly(outcomes[-1]):
                return False
            steps, pending = steps + cases.runner.steps, pending[len(outcomes) :]
        return steps > allowed

    def _run(
        self, scope: Cases, pending: Sequence[int], given: dict[int, object], limit: float
    ) -> bool:
        """Add outcomes to `given`. False if the calls would take the check past `limit`."""
        cases = self._cases
        least = _SECONDS_TO_FORETELL_THE_CORE if pending is scope.core else _SECONDS_TO_FORETELL
        while pending := self._still_wanted(pending, scope.topics):
            left = limit - cases.seconds
            can_foretell = self._calls > _COUNTED_CASES and self._seconds > least
            if left < 0 or (can_foretell and self._seconds / self._calls * len(pending) > left):
                return False
            before, is_first = cases.seconds, not cases.runner.is_used
            outcomes = cases.call(self._takes, [scope.inputs[at] for at in pending[: 2 * BATCH]])
            given.update(zip(pending, outcomes, strict=False))
            if is_costly(outcomes[-1]):
                at = pending[len(outcomes) - 1]
                self._stops[scope.topics[at]] = at
            elif not is_first:
                self._calls += len(outcomes)
                self._seconds += cases.seconds - before
            pending = pending[len(outcomes) :]
            if not cases.options.exhaustive:
                _progress.reach(len(given), len(scope.inputs))
        return True

    def _still_wanted(self, pending: Sequence[int], topics: Sequence[int]) -> Sequence[int]:
        if len(self._stops) >= _MAX_STOPS:
            return []
        stops = self._stops
        return [at for at in pending if at <= stops.get(topics[at], at)] if stops else pending

    def _run_exhaustive_cases(self, run: Run) -> None:
        """Only a few of the wrong answers are kept, so that memory stays small."""
        suite, further, kept = self._cases.exercise.suite, 0, Answers()
        for turn in range(suite.batches):
            self._stops = dict.fromkeys(self._stops, -1)
            # Batches differ in size: out of order, they make the bar move evenly.
            batch, given = suite.batch(turn * 1009 % suite.batches), dict[int, object]()
            indices = range(len(batch.inputs))
            run.is_cut_short = not self._run(batch, indices, given, self._cases.options.budget)
            answers = _answers(batch, given)
            wrong = Evidence(self._takes, answers, run.evidence.reading).wrong
            if wrong:
                failed = map(sorted(given).__getitem__, wrong)
                run.failed_later.update(batch.topics[at] for at in failed)
                kept += answers.at(wrong[: min(_KEPT_PER_BATCH, _KEPT - len(kept.cases))])
            further += len(given)
            _progress.reach(turn + 1, suite.batches)
            if run.is_cut_short:
                break
        run.evidence = Evidence(self._takes, run.evidence.answers + kept, run.evidence.reading)
        run.count = max(run.count, further) if suite.batches_repeat_cases else run.count + further


def _answers(scope: Cases, given: dict[int, object]) -> Answers:
    """In the order of the cases."""
    if len(given) == len(scope.inputs):
        return Answers(scope.inputs, scope.expected, list(map(given.get, range(len(given)))))
    done = sorted(given)
    columns = scope.inputs, scope.expected, given
    return Answers(*([column[at] for at in done] for column in columns))
