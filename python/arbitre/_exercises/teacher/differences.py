"""Whether an answer equals the expected one, and else where they first differ."""

import cmath
import numbers
import operator
import os
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from arbitre._exercises.teacher.showing import show
from arbitre._exercises.teacher.step_limit import within_steps
from arbitre._model.calls import Opaque
from arbitre._model.text import NO_TEXT, Text, say
from arbitre._model.values import instance_parts, is_array

_RELATIVE_TOLERANCE = 1e-9

# Shorter texts are compared at a glance.
_LONG_TEXT = 30

_STEPS_TO_COMPARE = 200_000

# Below this, a whole number may stand for a float. Above, its last digits must be right.
_SMALL_NUMBER = 10**6

# How many members of a set, or keys, are matched by closeness once equality has failed.
_MAX_LOOSE_MEMBERS = 200

_KINDS = (bool, numbers.Number, str, (bytes, bytearray), list, tuple, dict, (set, frozenset))

_ABSENT = object()


class Difference(NamedTuple):
    """`path` is such as `[2]['name']`. One of the two values may be absent."""

    path: str
    expected: Any
    obtained: Any

    @property
    def is_of_type(self) -> bool:
        """Whether the whole answer is of another type."""
        is_member = self.expected is _ABSENT or self.obtained is _ABSENT
        return not self.path and not is_member and _kind(self.expected) != _kind(self.obtained)

    def describe(self, start: str = "") -> Text:
        """Nothing, where the two whole values say it all."""
        path, expected, obtained = self
        if isinstance(expected, str) and isinstance(obtained, str) and len(expected) > _LONG_TEXT:
            at = len(os.path.commonprefix([expected, obtained]))  # noqa: RUF071 (not paths)
            path, expected, obtained = f"{path}[{at}:]", expected[at:], obtained[at:]
        kind = "extra" if expected is _ABSENT else "missing" if obtained is _ABSENT else "other"
        if not path and kind == "other":
            return NO_TEXT
        values = {"expected": show(expected, 80), "obtained": show(obtained, 80)}
        return say(
            "exercise-difference",
            kind=kind if path else f"{kind}-member",
            path=start + path,
            **values,
        )


def _kind(value: object) -> object:
    if is_array(value):
        return list
    return next((kind for kind in _KINDS if isinstance(value, kind)), type(value))


class Comparer:
    """Python's `==`, except that floats need only be close, and True is not 1."""

    def __init__(self, absolute_tolerance: float) -> None:
        self._tolerance = absolute_tolerance
        # The pairs of containers being compared. Meeting one again means a cycle.
        self._open: set[tuple[int, int]] = set()

    def first(self, expected: Any, obtained: Any, path: str = "") -> Difference | None:
        pair = id(expected), id(obtained)
        if pair in self._open:
            return None
        self._open.add(pair)
        try:
            return next(filter(None, self._differences(expected, obtained, path)), None)
        finally:
            self._open.remove(pair)

    def _differences(self, expected: Any, obtained: Any, path: str) -> Iterator[Difference | None]:
        here = Difference(path, expected, obtained)
        if is_array(expected) or is_array(obtained):
            ours, theirs = (own.tolist() if is_array(own) else own for own in (expected, obtained))
            yield self.first(ours, theirs, path)
        elif _kind(expected) != _kind(obtained) or isinstance(obtained, Opaque):
            yield here
        elif isinstance(expected, float | complex) or (
            type(obtained) is float and type(expected) is int and abs(expected) < _SMALL_NUMBER
        ):
            yield None if self._is_close(expected, obtained) else here
        elif isinstance(expected, list | tuple | deque):
            pairs = enumerate(zip([*expected, _ABSENT], [*obtained, _ABSENT], strict=False))
            yield from (self.first(*pair, path=f"{path}[{at}]") for at, pair in pairs)
        elif isinstance(expected, dict):
            for key, own in self._matched(expected, obtained):
                pair = expected.get(key, _ABSENT), obtained.get(own, _ABSENT)
                if key is _ABSENT or own is _ABSENT or self.first(*pair):
                    yield self.first(
                        *pair, path=f"{path}[{show(own if key is _ABSENT else key, 40)}]"
                    )
        elif isinstance(expected, set | frozenset):
            for pair in self._matched(sorted(expected, key=show), sorted(obtained, key=show)):
                if pair[0] is _ABSENT or pair[1] is _ABSENT:
                    yield here if path else Difference("", *pair)
        elif not _is_equal(expected, obtained):
            yield self._inside(here)

    def _inside(self, here: Difference) -> Difference | None:
        """Instances that `==` tells apart are still alike if all that they hold is."""
        is_simple = isinstance(here.expected, str | bytes | numbers.Number | range)
        ours, theirs = instance_parts(here.expected), instance_parts(here.obtained)
        if is_simple or ours is None or theirs is None:
            return here
        for name in {**ours.attributes, **theirs.attributes}:
            pair = ours.attributes.get(name, _ABSENT), theirs.attributes.get(name, _ABSENT)
            if difference := self.first(*pair, path=f"{here.path}.{name}"):
                return difference
        return (
            here
            if self.first(ours._replace(attributes={}), theirs._replace(attributes={}))
            else None
        )

    def _matched(
        self, expected: Iterable[Any], obtained: Iterable[Any]
    ) -> Iterator[tuple[Any, Any]]:
        """Each member with the one that it stands for, or with none."""
        left = {member: member for member in obtained}
        for member in expected:
            near = (
                [left[member]] if member in left else list(left) * (len(left) <= _MAX_LOOSE_MEMBERS)
            )
            own = next((other for other in near if not self.first(member, other)), _ABSENT)
            left.pop(own, None)
            yield member, own
        yield from ((_ABSENT, member) for member in left)

    def _is_close(self, expected: Any, obtained: Any) -> bool:
        try:
            if cmath.isnan(expected):
                return cmath.isnan(obtained)
            return cmath.isclose(
                expected, obtained, rel_tol=_RELATIVE_TOLERANCE, abs_tol=self._tolerance
            )
        except (OverflowError, TypeError, ValueError):
            return False


def _is_equal(expected: object, obtained: object) -> bool:
    try:
        return bool(within_steps(_STEPS_TO_COMPARE, operator.eq, expected, obtained))
    except Exception:
        return False
