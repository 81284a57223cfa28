"""In the worker: completes an exercise around a function that only gives a key, or compares two.

A key may be any object, so it is compared where it was made.
"""

import copy
import functools
from collections.abc import Callable
from typing import Any


def compare_by_key(key: Callable[[Any], Any], first: object, second: object) -> int | None:
    ours, theirs = key(first), key(second)
    if ours is None or theirs is None:
        return None
    return bool(theirs < ours) - bool(ours < theirs)


def sort_by_key(key: Callable[[Any], Any], items: list[Any], reverse: bool) -> list[Any] | None:
    # The function may change the list that it is given.
    keys = [key(item[:] if type(item) is list else item) for item in items]
    if any(own is None for own in keys):
        return None
    return [items[at] for at in sorted(range(len(items)), key=keys.__getitem__, reverse=reverse)]


def sort_by_pairs(
    compare: Callable[[Any, Any], Any], items: list[Any], reverse: bool
) -> list[Any] | None:
    """Both seats are asked, so that a sign, a truth value, a seat or the better item will do."""
    silent = []

    def order(first: Any, second: Any) -> int:
        ours, theirs = (
            compare(*copy.deepcopy(pair)) for pair in ((first, second), (second, first))
        )
        if ours == theirs and ours in (first, second):
            # The roll that is given back must be the better one, whichever way numbers run.
            return (int(ours == first) - int(ours == second)) * (1 if reverse else -1)
        if ours is None or theirs is None:
            silent.append(first)
            return 0
        return int(ours > theirs) - int(ours < theirs)

    result = sorted(items, key=functools.cmp_to_key(order), reverse=reverse)
    return None if silent else result
