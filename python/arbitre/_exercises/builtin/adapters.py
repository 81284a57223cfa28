"""In the worker: completes an exercise around a function that only gives a sortable key.

A key may be any object, so it is compared where it was made.
"""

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
