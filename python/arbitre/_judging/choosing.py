"""Finds which way into a file answers an exercise: the outermost that does. It reads no clock."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from arbitre._judging import looks, ways
from arbitre._judging.case_runner import Options
from arbitre._judging.contracts import names_by_likelihood
from arbitre._judging.screening import Screened, screen
from arbitre._judging.ways import Evidence, Way, Ways
from arbitre._loading.outline import TOP
from arbitre._model.exercise import Signs, Specification

# A helper that gives a key is often right when the function that uses it is not.
_KEY_HANDICAP = 0.3
_CONVINCING_KEY = 0.95

# How much better a function must do, to be chosen over one whose name fits.
_NAME_BONUS = 0.1

# Enough to settle a tie.
_QUIET_BONUS = 0.001


@dataclass(frozen=True)
class Choice:
    way: Way
    #: "named" by the teacher, "checked" by the learner, or "found".
    how: str
    #: "sure" if its answers show that it is meant for the exercise, "guess" if only its looks
    #: do, and "helper" if it answers but was written for another exercise's function.
    intent: str = "sure"
    is_key: bool = False
    #: Whether it calls something that does better, and might have been judged in its place.
    wraps_better: bool = False
    #: Of the easy cases, those on which it was right.
    share: float = 1
    #: If its answers chose it: how it did, and the other ways. Some have not been tried.
    screened: Screened | None = None
    others: tuple[Screened, ...] = ()


class Chooser:
    def __init__(self, evidence: Evidence, options: Options, is_alone: bool) -> None:
        """`is_alone` says that the file is meant for the one exercise that is asked."""
        self._evidence, self._submission = evidence, evidence.submission
        self._options, self._is_alone = options, is_alone
        self._endless: set[str] = set()
        # The game of each function that has been found, and of its helpers.
        self._games: dict[str, str] = {}
        self._chosen: list[tuple[object, ...]] = []
        #: For each exercise, the ways that were tried.
        self.tried: dict[str, list[Way]] = {}

    def choose(self, exercise: Specification) -> Choice | None:
        submission, signs = self._submission, exercise.signs
        self.tried[exercise.name] = []
        if exercise.functions or signs is None:
            # A method may stand for a function of a built-in exercise.
            methods = [
                candidate.code
                for candidate in (submission.candidates if signs else ())
                if {candidate.name, looks.last(candidate.name)} & set(exercise.functions)
            ]
            codes = [*names_by_likelihood(submission, exercise), *methods]
            named = (ways.as_checked(submission, code) for code in codes)
            way = next(filter(Way.select, named), None)
            if way and signs is None:
                self._games[way.name] = ""
            return Choice(self._as_shown(way, exercise), "named") if way else None
        way = ways.as_checked(submission, submission.checked.get(exercise.name, ""))
        if way.name and way.select():
            choice: Choice | None = Choice(self._as_shown(way, exercise), "checked")
        else:
            choice = self._find(exercise, signs)
        if choice is not None and choice.intent != "guess":
            if TOP not in choice.way.parts:
                self._games.update(dict.fromkeys([choice.way.name, *choice.way.reach], signs.game))
            self._chosen.append(choice.way.request)
        return choice

    def is_taken(self, choice: Choice) -> bool:
        """Whether a guess turned out to be another exercise's function."""
        return choice.intent == "guess" and choice.way.request in self._chosen

    def _ways(self, exercise: Specification) -> Ways | None:
        """None under a contract, which leaves nothing to find out."""
        is_bound = any(takes.keys() & {"form", "shape"} for takes in exercise.takes)
        return None if is_bound or not exercise.speller else Ways(self._evidence, exercise.speller)

    def _as_shown(self, way: Way, exercise: Specification) -> Way:
        """A function that is not in doubt, with the input that its file gives it."""
        found = self._ways(exercise)
        if found is None or exercise.signs is None:
            return way
        own = found.with_evidence(way)
        if own is not None and not own.shown and own.way_in == way.way_in:
            return own
        results = [self._screen(own, exercise)] if own else []
        if not any(result.share >= exercise.signs.convincing for result in results):
            chains = (chain for group in found.chains() for chain in group)
            ending = (chain for chain in chains if chain.parts[-1:] == way.parts[-1:])
            results += self._convincing(self._screen_all(ending, exercise), exercise.signs)
        return max(results, key=lambda result: result.share).way if results else way

    def _find(self, exercise: Specification, signs: Signs) -> Choice | None:
        found = self._ways(exercise)
        fitting = self._functions(found, signs)
        functions = self._screen_all(fitting, exercise)
        screened, plain_demos = list(functions), list[Way]()
        if found and (self._is_alone or found.spellings or self._shows(signs, functions)):
            followed, plain_demos = self._follow(found, functions, exercise, signs)
            screened += followed
        sure = self._convincing(screened, signs)
        users = (own.way for own in functions if not looks.is_aide(own.way))
        used = {name for way in users for name in way.reach - set(way.parts)}
        plausible = [
            result
            for result in screened
            if result.way.request not in self._chosen
            and not used.intersection(result.way.parts[-1:])
            and looks.is_plausible(signs, exercise.signs_of_others, result)
        ]
        if not sure:
            whole = [own for own in plausible if looks.holds_the_rules(exercise, own.way)]
            if not plausible:
                return None
            best = max(whole or plausible, key=lambda result: _worth(signs, result))
            return Choice(best.way, "found", "guess", best.is_key, share=best.share)

        best = max(_outermost(sure), key=lambda result: _worth(signs, result))
        if best.is_key:
            # A function that is named for the exercise, or wraps a right key, is the answer.
            outer = (own for own in plausible if looks.outranks_key(signs, own, best.way))
            wrappers = (own for own in screened if looks.compares_with(signs, own, best.way))
            best = next(itertools.chain(outer, wrappers), best)
        name = best.way.name
        is_helper = best.is_key and name in self._games and best.way.request not in self._chosen
        wraps_better = any(
            own.share > best.share and not own.is_key and wraps(best, own) for own in sure
        )
        intent = "helper" if is_helper else "sure"
        tried = {own.way.name for own in functions}
        untried = [way for way in fitting if way.name not in tried] + plain_demos
        others = *(own for own in screened if own is not best), *map(Screened, untried)
        return Choice(
            best.way, "found", intent, best.is_key, wraps_better, best.share, best, others
        )

    def _functions(self, found: Ways | None, signs: Signs) -> list[Way]:
        """The likeliest first: by name, then the outermost, then the last written."""
        fitting = [
            ways.function(self._submission, candidate.code)
            for candidate in reversed(self._submission.candidates)
            if any(needed.issubset(candidate.arities) for needed in signs.arities)
            and self._games.get(candidate.code, signs.game) == signs.game
        ]
        used = {name for way in fitting for name in way.reach - set(way.parts)}
        fitting.sort(key=lambda way: (not looks.is_named_for(signs, way), way.name in used))
        # One that may write files or run commands is only called among copies, as a chain.
        harmless = [
            way
            for way in fitting
            if not (way.candidate and way.candidate.has_effects and fitting[1:])
            or looks.is_named_for(signs, way)
        ]
        return list(filter(None, map(found.with_evidence, harmless))) if found else harmless

    def _follow(
        self, found: Ways, functions: list[Screened], exercise: Specification, signs: Signs
    ) -> tuple[list[Screened], list[Way]]:
        """The ways through the file's own code, where its functions alone may not be the whole.

        The demos that only call a function and show its answer are given apart, untried.
        """
        outline, screened = self._submission.outline, list[Screened]()
        whole = [own for own in self._convincing(functions, signs) if not own.is_key]
        if not any(own.share == 1 and not looks.is_passed_on(signs, own) for own in whole):
            # What calls a right function, and can take its input, needs no steps before it.
            right = [own for own in whole if own.share == 1]
            running = (own for own in functions if own.evidence and not any(own.evidence.faults()))
            direct = {own.way.name for own in running if any(wraps(own, it) for it in right)}
            for group in found.chains():
                chains = (way for way in group if way.name not in direct)
                screened += self._screen_all(chains, exercise)
                if any(own.share == 1 and not own.is_key for own in screened):
                    break
        whole += [own for own in self._convincing(screened, signs) if not own.is_key]
        screened += self._screen_all(found.scripts(), exercise)
        inner = {name for own in whole for name in own.way.reach}
        demos, plain = list[Way](), list[Way]()
        for way in found.literals():
            (plain if whole and not outline.decides(way.reach - inner) else demos).append(way)
        return screened + self._screen_all(demos, exercise), plain

    def _screen_all(self, found: Iterable[Way], exercise: Specification) -> list[Screened]:
        """A way is skipped if one that enters the same parts, or wraps it, makes no mistake."""
        results: list[Screened] = []
        for way in found:
            perfect = (own.way for own in results if own.share == 1 and not own.is_key)
            if not any(own.reach.issuperset(way.parts) for own in perfect if own.parts):
                results.append(self._screen(way, exercise))
        return results

    def _screen(self, way: Way, exercise: Specification) -> Screened:
        self.tried[exercise.name].append(way)
        if repr(way.request) in self._endless:
            return Screened(way, is_broken=True)
        result = screen(way, exercise, self._options)
        if result.is_endless and not result.share:
            self._endless.add(repr(way.request))
        return result

    @staticmethod
    def _convincing(results: list[Screened], signs: Signs) -> list[Screened]:
        return [
            own
            for own in results
            if own.share >= (_CONVINCING_KEY if own.is_key else signs.convincing)
        ]

    def _shows(self, signs: Signs, functions: list[Screened]) -> bool:
        """Whether anything in the file is about the exercise's game."""
        cells = self._submission.program.every_cell
        has_words = any(re.search(signs.words, cell.source, re.I) for cell in cells)
        return has_words or bool(self._convincing(functions, signs))


def wraps(outer: Screened, inner: Screened) -> bool:
    ours, theirs = outer.way, inner.way
    return bool(ours.reach.issuperset(theirs.parts) and not theirs.reach.issuperset(ours.parts))


def _outermost(sure: list[Screened]) -> list[Screened]:
    """Numbers that say less than what they are made from are a score or a payout, and no answer."""
    whole = [own for own in sure if not own.is_key] or sure
    kept = [
        own
        for own in whole
        if not own.is_numbered or not any(it.share > own.share and wraps(own, it) for it in whole)
    ]
    return [own for own in kept if not any(wraps(other, own) for other in kept)]


def _worth(signs: Signs, screened: Screened) -> float:
    bonus = _NAME_BONUS * looks.is_named_for(signs, screened.way)
    bonus += _NAME_BONUS * (screened.is_broken and not screened.share)
    # The answers of a script that is wrong on easy cases are read more surely without its trace.
    bonus += _QUIET_BONUS * (screened.way.hides_a_trace and screened.share < 1)
    return screened.share + bonus - _KEY_HANDICAP * screened.is_key
