"""A function that is not found, or is still a stub, may be elsewhere in its file.

It then has no mark. Only what is written nowhere is missing.
"""

import itertools
import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence

from arbitre._core import excerpt
from arbitre._loading import notes
from arbitre._loading.outline import TOP
from arbitre._loading.submission import Candidate, PassedOver, Submission
from arbitre._model.exercise import Specification
from arbitre._model.row import Status
from arbitre._model.text import Text, exercise_name, join, say

_MAX_NAMES = 12

# How many functions are tried under other names than their own, for one exercise.
_MAX_TRIED = 3

# A shorter name is one letter away from too many others.
_LEAST_LETTERS = 4

# A helper that earns less than this mark is no attempt at the exercise that it is named like.
_AN_ATTEMPT = 0.25


def is_near(name: str, wanted: str) -> bool:
    """Whether they differ by capitals, accents and underscores, and by one typo at most."""
    ours, theirs = _folded(name), _folded(wanted)
    if len(theirs) < _LEAST_LETTERS:
        return ours == theirs
    start = sum(itertools.takewhile(bool, map(operator.eq, ours, theirs)))
    ours, theirs = ours[start:], theirs[start:]
    if any(rest[:1].isdigit() for rest in (ours, theirs)) and wanted[-1].isdigit():
        return False
    is_swapped = ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]
    return is_swapped or theirs[1:] in (ours, ours[1:]) or ours[1:] == theirs


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[:300]))).casefold()


class Search:
    """Looks for one exercise's function, once it is known not to be where it should."""

    def __init__(
        self, submission: Submission, file: str, exercise: Specification, taken: Collection[str]
    ) -> None:
        """`taken` holds the names of the functions of all the exercises."""
        self._submission, self._file, self._exercise = submission, file, exercise
        checked = submission.checked.get(exercise.name, "")
        self._names: Sequence[str] = exercise.functions or [checked] * checked.isidentifier()
        self._others = set(taken).difference(self._names)
        self._has_stub = any(name in submission.stubs for name in self._names)

    def whereabouts(
        self, mark_of: Callable[[str], float | None]
    ) -> tuple[Status, list[Text]] | None:
        """`mark_of` judges another of the file's functions in its place."""
        submission = self._submission
        if lost := self._lost():
            is_syntax = any(own.kind == "syntax" for own in lost)
            reason = say("check-lost" if is_syntax else "check-not-loaded", file=self._file)
            return "unloadable" if is_syntax else "unjudged", [
                reason,
                *notes.listing(submission, lost),
            ]
        for stray in submission.strays:
            # A statement may show a function as an example, and a helper may be named like one.
            is_told_apart = self._has_stub and (
                stray.why == "example" or not self._is_same(stray.name)
            )
            if self._is_meant(stray.name) and not is_told_apart:
                return "unjudged", [notes.of_stray(submission, stray)]
        for name in self._renamed(mark_of):
            wanted = min(
                self._names, key=lambda own: (not is_near(name, own), own not in submission.stubs)
            )
            reason = say("check-renamed", name=excerpt(name, 60), wanted=excerpt(wanted, 60))
            is_named = self._exercise.functions and not self._has_stub
            return "unjudged", [join(" ", [self.nowhere(), reason]) if is_named else reason]
        return None

    def nowhere(self) -> Text:
        exercise = self._exercise
        if not exercise.functions and exercise.signs is not None:
            return say("check-no-function", file=self._file, exercise=exercise_name(exercise.name))
        names = list(dict.fromkeys(own.name for own in self._submission.candidates))
        shown = [excerpt(name, 40) for name in names[:_MAX_NAMES]]
        wanted = excerpt(exercise.functions[0])
        return say(
            "check-no-such-function", file=self._file, name=wanted, names=shown, count=len(shown)
        )

    def _is_same(self, name: str) -> bool:
        return _folded(name) in map(_folded, self._names)

    def _is_meant(self, name: str) -> bool:
        signs = self._exercise.signs
        if name in self._others:
            return False
        if self._names or signs is None:
            return any(is_near(name, own) for own in self._names)
        return bool(re.search(signs.names, name[:100].lower()))

    def _lost(self) -> list[PassedOver]:
        """The statements that could not be run, and that would have defined it."""
        submission, lost = self._submission, []
        # All that the file lacks may be in a module that was not handed in.
        is_hollow = not self._has_stub and not any(
            own.code in self._others for own in submission.candidates
        )
        for item in submission.passed_over:
            names = item.names.split()
            if not self._names and item.kind != "syntax":
                continue
            if any(map(self._is_meant, names)) or (names == ["*"] and is_hollow):
                lost.append(item)
        return lost

    def _renamed(self, mark_of: Callable[[str], float | None]) -> Iterator[str]:
        """Those that are named nearly like it, and then those that pass and that nothing uses."""
        submission = self._submission
        spare = [
            own
            for own in reversed(submission.candidates if self._names else [])
            if own.code.isidentifier()
            and own.code not in (*self._names, *self._others, *submission.stubs)
        ]
        for own in [own for own in spare if self._is_meant(own.code)][:_MAX_TRIED]:
            is_helper = self._has_stub and self._is_used(own) and not self._is_same(own.code)
            if not is_helper or (self._fits(own) and (mark_of(own.code) or 0) >= _AN_ATTEMPT):
                yield own.code
        unused = [own for own in spare if self._fits(own) and not self._is_used(own)]
        yield from (own.code for own in unused[:_MAX_TRIED] if mark_of(own.code) == 1)

    def _is_used(self, candidate: Candidate) -> bool:
        """A step that calls it has merely followed its name, unless the step's own stub is left."""
        users = set(self._submission.outline.users(candidate.code)) - {TOP}
        return bool(users if self._has_stub else users - self._others)

    def _fits(self, candidate: Candidate) -> bool:
        exercise = self._exercise
        counts = exercise.signs.arities[0] if exercise.signs else exercise.notation.arities({})
        return counts.issubset(candidate.arities) and not candidate.has_effects
