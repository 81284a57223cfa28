"""Outcomes as they travel from a worker: JSON, so that reading one runs no learner's code.

A snapshot of a value keeps only what the built-in exercises read: None, booleans, numbers,
strings, and short lists and tuples. Anything else comes back as an `Opaque`.
"""

import enum
import functools
import itertools
import json
import math
import numbers
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence, ValuesView
from collections.abc import Set as AbstractSet
from types import ModuleType
from typing import Any

from arbitre._core.snapshots import Copier
from arbitre._model.calls import Fault, Opaque, Outcome, without_collecting

_TEXT_LIMIT = 2000

# How many items are kept at each depth. The longest right answer has 56 rolls.
_WIDTHS = (128, 64, 8, 5)

_MAX_FIELDS = 16

ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def _snapshot_other(value: Any, depth: int) -> object:
    """For a value that is too large to copy as it is, or that is not plain data."""
    if type(value) is str:
        return value[:_TEXT_LIMIT]
    if type(value) is int:
        return value if value.bit_length() < 1000 else _opaque("...", "")
    return _snapshot_object(value, depth) if depth < len(_WIDTHS) else _opaque("...", "")


#: A copy of a value in the form that `dumps` takes, cut down if it is huge.
snapshot = Copier(_TEXT_LIMIT, _WIDTHS, _snapshot_other).copy


def _snapshot_object(value: Any, depth: int) -> object:
    # An answer that cannot be shown or compared is broken: let either raise.
    shown = repr(value)
    _ = value == value
    if isinstance(value, enum.Enum):
        return _opaque(shown, str(value.name), snapshot(value.value, depth + 1))
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return snapshot(value.tolist(), depth + (value.dtype.kind == "O"))
    if isinstance(value, str):
        return snapshot("".join(value[:_TEXT_LIMIT]))
    if isinstance(value, numbers.Real) and math.isfinite(value):
        return snapshot(round(float(value)) if value % 1 == 0 else float(value))
    if isinstance(value, tuple | list | deque | Iterator | ValuesView):
        items = itertools.islice(value, _WIDTHS[depth])
        return snapshot(tuple(items) if isinstance(value, tuple) else list(items), depth)
    if isinstance(value, AbstractSet):
        return _opaque(shown, "", snapshot(list(itertools.islice(value, _MAX_FIELDS)), depth))
    if isinstance(value, Mapping):
        return _with_fields(shown, "", value.items(), depth)
    return _with_fields(shown, str(value), _attributes(value) if depth < 2 else (), depth)


def _attributes(value: object) -> Iterable[tuple[str, object]]:
    if callable(value) or isinstance(value, ModuleType):
        return ()
    slots = getattr(type(value), "__slots__", ())
    held = {name: getattr(value, name, None) for name in slots} | getattr(value, "__dict__", {})
    return held.items()


def _with_fields(shown: str, text: str, fields: Iterable[tuple[Any, Any]], depth: int) -> object:
    kept = list(itertools.islice(fields, _MAX_FIELDS))
    if text and not kept:
        return _opaque(shown, text)
    inside = [snapshot(value, depth + 1) for _, value in kept]
    return _opaque(shown, text, inside, [str(name)[:100] for name, _ in kept])


def _opaque(shown: str, text: str, inside: object = None, names: Sequence[str] = ()) -> object:
    texts = (ADDRESS.sub("", own[:_TEXT_LIMIT]) for own in (shown, text))
    return {"opaque": [*texts, inside, names]}


def fault(
    kind: str, errors: Sequence[str] = (), detail: str = "", file: str = "", line: int = 0
) -> dict[str, list[Any]]:
    """A `Fault` in the form that `dumps` takes."""
    names = [name[:100] for name in errors[:20]]
    return {"fault": [kind, names, detail[:_TEXT_LIMIT], file[:_TEXT_LIMIT], line]}


def dumps(snapshots: object) -> bytes:
    return json.dumps(snapshots, separators=(",", ":"), check_circular=False).encode()


def dumps_within(reply: Any, limit: int) -> bytes:
    """The caller asks again for the outcomes that do not fit."""
    while len(data := dumps(reply)) > limit and len(reply) > 2:
        reply = reply[: 1 + len(reply) // 2]
    return data


def loads(data: bytes) -> object:
    """Raises ValueError for anything that `dumps` could not have written."""
    try:
        return without_collecting(functools.partial(json.loads, object_hook=_restore), data)
    except RecursionError:
        raise ValueError from None


def _restore(fields: dict[str, Any]) -> object:
    items = fields.get("tuple")
    if type(items) is list:
        return tuple(items)
    match fields:
        case {"opaque": [str(shown), str(text), inside, list(names)]}:
            return Opaque(shown, text, inside, tuple(map(str, names)))
        case {"outcome": [value, str(stdout), arguments]}:
            return Outcome(value, stdout, arguments)
        case {"fault": [str(kind), list(errors), str(detail), str(file), int(line)]}:
            return Fault(kind, tuple(map(str, errors)), detail, file, line)
    raise ValueError
