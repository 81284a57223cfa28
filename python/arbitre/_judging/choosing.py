"""Finds which of a file's functions answers an exercise. It reads no clock."""

import re
from dataclasses import dataclass

from arbitre._judging.case_runner import CaseRunner, Options
from arbitre._judging.detection import Detector
from arbitre._loading.submission import Candidate, Submission
from arbitre._model.exercise import Signs, Specification

# A helper that gives a key is often right when the function that uses it is not.
_KEY_HANDICAP = 0.3

# How much better a function must do, to be chosen over one whose name fits.
_NAME_BONUS = 0.1

# The names of functions that take the same input as the answer, and only test, read or show it.
_AIDE = re.compile(r"(is|has|est|a)(_|[A-Z])|display|show|print|affich|pars|convert|read|lire|lit_")


@dataclass(frozen=True)
class Choice:
    code: str
    #: "named" by the teacher, "checked" by the learner, or "found".
    how: str
    #: "sure" if its answers show that it is meant for the exercise, "guess" if only its looks
    #: do, and "helper" if it answers but was written for another exercise's function.
    intent: str = "sure"


@dataclass(frozen=True)
class _Screened:
    candidate: Candidate
    share: float = 0
    is_key: bool = False
    #: Whether it failed in a way that no notation explains.
    is_broken: bool = False


class Chooser:
    def __init__(self, submission: Submission, options: Options) -> None:
        self._submission, self._options = submission, options
        self._endless: set[str] = set()
        # The game of each function that has been found, and of its helpers.
        self._games: dict[object, str] = {}
        self._chosen: set[str] = set()

    def choose(self, exercise: Specification) -> Choice | None:
        submission, signs = self._submission, exercise.signs
        if exercise.functions or signs is None:
            # A method may stand for a function of a built-in exercise.
            methods = [
                candidate.code
                for candidate in (submission.candidates if signs else ())
                if {candidate.name, _last(candidate.name)} & set(exercise.functions)
            ]
            code = next(filter(submission.select, [*exercise.functions, *methods]), None)
            if code and signs is None:
                self._games[code] = ""
            return Choice(code, "named") if code else None
        if (code := submission.checked.get(exercise.name)) and submission.select(code):
            choice: Choice | None = Choice(code, "checked")
        else:
            choice = self._find(exercise, signs)
        if choice is not None and choice.intent != "guess":
            found = [own.helpers for own in submission.candidates if own.code == choice.code]
            self._games.update(dict.fromkeys([choice.code, *(found or [()])[0]], signs.game))
            self._chosen.add(choice.code)
        return choice

    def is_taken(self, choice: Choice) -> bool:
        """Whether a guess turned out to be another exercise's function."""
        return choice.intent == "guess" and choice.code in self._chosen

    def _find(self, exercise: Specification, signs: Signs) -> Choice | None:
        fitting = [
            candidate
            for candidate in reversed(self._submission.candidates)
            if any(needed.issubset(candidate.arities) for needed in signs.arities)
            and self._games.get(candidate.code, signs.game) == signs.game
        ]
        used = {name for own in fitting for name in own.helpers if isinstance(name, str)}
        # The likeliest first: by name, then the outermost, then the last written.
        fitting.sort(key=lambda own: (not _is_named_for(signs, own), own.name in used))
        screened, sure = [], []
        for candidate in fitting:
            if candidate.has_effects and not _is_named_for(signs, candidate) and fitting[1:]:
                continue
            screened.append(result := self._screen(candidate, exercise))
            if result.share >= (0.95 if result.is_key else signs.convincing):
                sure.append(result)
                if result.share == 1 and not result.is_key:
                    break
        plausible = [
            result
            for result in screened
            if result.candidate.name not in used
            and result.candidate.code not in self._chosen
            and _is_plausible(signs, exercise.signs_of_others, result)
        ]
        best = max(sure or plausible, key=lambda result: _worth(signs, result), default=None)
        if best is None or not sure:
            return None if best is None else Choice(best.candidate.code, "found", "guess")
        if best.is_key:
            # A function that is named for the exercise, or wraps a right key, is the answer.
            key = best.candidate.name
            best = next((result for result in plausible if _outranks(signs, result, key)), best)
        code = best.candidate.code
        is_helper = best.is_key and code in self._games and code not in self._chosen
        return Choice(code, "found", "helper" if is_helper else "sure")

    def _screen(self, candidate: Candidate, exercise: Specification) -> _Screened:
        if candidate.code in self._endless or not self._submission.select(candidate.code):
            return _Screened(candidate, is_broken=True)
        # Functions that only show something often pause between two lines.
        cases = CaseRunner(self._submission.runner, exercise, self._options, skips_sleep=True)
        results = []
        for imposed in exercise.takes:
            detector = Detector(cases, imposed, quick=True)
            takes, probes = exercise.notation.screen(detector)
            share = detector.attempt(takes, probes).merit / len(probes)
            if detector.has_met_endless_loop and not share:
                self._endless.add(candidate.code)
            faults = (fault for own in detector.attempts for _, fault in own.evidence.faults())
            is_broken = not all(fault.may_be_the_input for fault in faults)
            results.append(_Screened(candidate, share, exercise.notation.is_key(takes), is_broken))
        return max(results, key=lambda result: result.share)


def _last(name: str) -> str:
    return name.rpartition(".")[2]


def _is_named_for(signs: Signs, candidate: Candidate) -> bool:
    return bool(re.search(signs.names, _last(candidate.name).lower()))


def _takes_its_input(signs: Signs, candidate: Candidate) -> bool:
    return any(re.search(signs.parameters, name) for name in candidate.parameters.lower().split())


def _takes_all_of_it(signs: Signs, candidate: Candidate) -> bool:
    return candidate.parameters.lower() in signs.telling_parameters


def _outranks(signs: Signs, screened: _Screened, key: str) -> bool:
    candidate = screened.candidate
    wraps_it = bool(screened.share) and key in candidate.helpers
    return not screened.is_key and (
        _is_named_for(signs, candidate) or screened.is_broken or wraps_it
    )


def _is_plausible(signs: Signs, others: tuple[Signs, ...], screened: _Screened) -> bool:
    """Whether a function that does badly still looks like an attempt at this exercise."""
    candidate = screened.candidate
    takes_input = _takes_its_input(signs, candidate)
    if not takes_input and any(_takes_its_input(other, candidate) for other in others):
        return False
    if _is_named_for(signs, candidate) or _takes_all_of_it(signs, candidate):
        return True
    if _AIDE.match(_last(candidate.name)) or any(
        _takes_all_of_it(other, candidate) or _is_named_for(other, candidate) for other in others
    ):
        return False
    if screened.share >= signs.promising and not screened.is_key:
        return True
    # Hands are a key's input and a whole exercise's too, so only the usual form is a sign.
    return signs.arities[0].issubset(candidate.arities) and (takes_input or screened.is_broken)


def _worth(signs: Signs, screened: _Screened) -> float:
    bonus = _NAME_BONUS * _is_named_for(signs, screened.candidate)
    return screened.share + bonus - _KEY_HANDICAP * screened.is_key
