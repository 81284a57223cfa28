"""Tries a way into a file on a few easy cases, to see whether it answers an exercise."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from arbitre._judging.case_runner import CaseRunner, Options
from arbitre._judging.detection import Detector
from arbitre._judging.ways import Way
from arbitre._model.exercise import Evidence, Specification
from arbitre._model.ways import Takes

# A way that is a guess of ours is stopped after so many steps of one call.
_MAX_STEPS = 300_000


@dataclass(frozen=True)
class Screened:
    #: With the conventions that are still open to it.
    way: Way
    share: float = 0
    is_key: bool = False
    #: Whether it failed in a way that no notation explains.
    is_broken: bool = False
    is_endless: bool = False
    #: Its answers to the easy cases, if it was run.
    evidence: Evidence | None = None

    @property
    def is_numbered(self) -> bool:
        return self.evidence is not None and self.evidence.reading.numbered


def screen(way: Way, exercise: Specification, options: Options) -> Screened:
    """The file's own notation is kept if it works, even where another would do better."""
    if not way.select():
        return Screened(way, is_broken=True)
    exercise = dataclasses.replace(exercise, way=way.way_in)
    # Functions that only show something often pause between two lines.
    cases = CaseRunner(way.submission.runner, exercise, options, skips_sleep=True)
    if way.kind != "function":
        cases.limits = dataclasses.replace(cases.limits, steps=_MAX_STEPS, stops_past_steps=True)
    own = _best(way, way.shown, cases) if way.shown else Screened(way)
    if way.is_seen or own.share == 1 or (own.is_endless and not own.share):
        return own
    other = _best(way, way.way_in.takes, cases)
    return own if way.shown and own.share >= 0.9 * other.share else other


def _best(way: Way, conventions: Sequence[Takes], cases: CaseRunner) -> Screened:
    exercise, results = cases.exercise, list[tuple[Takes, Screened]]()
    for seen in conventions:
        for imposed in exercise.takes:
            results.append((seen, _attempt(way, {**seen, **imposed}, cases)))
        if results[-1][1].is_endless and not results[-1][1].share:
            break
    best = max((result for _, result in results), key=lambda result: result.share)
    kept = tuple(seen for seen, result in results if result.share >= 0.9 * best.share or not seen)
    way_in = dataclasses.replace(way.way_in, takes=kept)
    return dataclasses.replace(best, way=dataclasses.replace(way, way_in=way_in))


def _attempt(way: Way, imposed: Takes, cases: CaseRunner) -> Screened:
    notation, detector = cases.exercise.notation, Detector(cases, imposed, quick=True)
    takes, probes = notation.screen(detector)
    attempt = detector.attempt(takes, probes)
    faults = (fault for own in detector.attempts for _, fault in own.evidence.faults())
    return Screened(
        way,
        attempt.merit / len(probes),
        way.is_key or notation.is_key(takes),
        not all(fault.may_be_the_input for fault in faults),
        detector.has_met_endless_loop,
        attempt.evidence,
    )
