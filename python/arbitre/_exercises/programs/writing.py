"""A teacher's values as lines of text."""

import json
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from arbitre._model.values import is_array


def plain(value: Any) -> Any:
    """Only what JSON has. Raises TypeError for anything else."""
    if is_array(value):
        return plain(value.tolist())
    if isinstance(value, set | frozenset):
        items = list(map(plain, value))
        return sorted(items, key=None if len(set(map(type, items))) == 1 else repr)
    if isinstance(value, list | tuple | range | deque):
        return list(map(plain, value))
    if isinstance(value, dict) and all(type(key) in (str, int) for key in value):
        return {key: plain(item) for key, item in value.items()}
    if value is None or type(value) in (bool, int, float, str):
        return value
    raise TypeError(type(value).__name__)


def simplifier(values: Sequence[Any]) -> Callable[[Any], Any]:
    """Writes these plain values as JSON, unless all are bare or all are lists of words."""
    are_words = all(isinstance(own, list) and all(map(is_word, own)) for own in values)
    return (lambda value: value) if are_words or all(map(_is_bare, values)) else _json


def is_word(value: object) -> bool:
    return _is_bare(value) and (not isinstance(value, str) or value.split() == [value])


def _is_bare(value: object) -> bool:
    if isinstance(value, str):
        return "\0" not in value and "".join(value.splitlines()) == value
    return not isinstance(value, list | dict)


def bare(value: object) -> str:
    return value if isinstance(value, str) else _json(value)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
