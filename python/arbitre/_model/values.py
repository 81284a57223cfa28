"""Whole values as JSON text, for exercises whose answers are compared with a reference's.

Reading such a text builds only plain data, NumPy arrays, and instances of the classes that
the reader names. It is how an answer leaves a worker without being unpickled.
"""

import contextlib
import copyreg
import enum
import json
import math
import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from arbitre._model.calls import Opaque
from arbitre._model.snapshots import ADDRESS

MAX_DEPTH = 100
MAX_LENGTH = 4_000_000

#: Gives the class of a module and a qualified name, or None if it must not be built.
FindClass: TypeAlias = Callable[[str, str], type | None]

_SCALARS = frozenset([type(None), bool, float, str])
_COLLECTIONS = {kind.__name__: kind for kind in (tuple, set, frozenset)}
_BYTES = {kind.__name__: kind for kind in (bytes, bytearray)}
_CONTAINERS = (list, tuple, dict, set, frozenset)
_BASES: tuple[Any, ...] = (int, float, str, bytes, *_CONTAINERS)


def encode(value: object, max_size: int = MAX_LENGTH) -> str:
    """A value that is too deep, or that holds more than `max_size` items and characters, is
    read back as an `Opaque` that shows its start.
    """
    with contextlib.suppress(OverflowError, RecursionError):
        written = json.dumps(_Encoder(max_size).encode(value), separators=(",", ":"))
        if len(written) <= MAX_LENGTH:
            return written
    written = ""
    with contextlib.suppress(ValueError):
        written = reprlib.repr(value) if not isinstance(value, str) else repr(value[:80])
    return json.dumps({"opaque": f"{written[:200]} ..."}, separators=(",", ":"))


def decode(written: str, find_class: FindClass) -> Any:
    """A text that `encode` could not have written gives an `Opaque`."""
    try:
        return _decode(json.loads(written), find_class, [])
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError, RecursionError):
        return Opaque("...")


def is_array(value: object) -> bool:
    """Without importing NumPy."""
    return type(value).__module__.partition(".")[0] == "numpy" and hasattr(value, "flat")


class Parts(NamedTuple):
    """What rebuilds an instance, as in pickling."""

    #: Whether the class is called with the `arguments`, or only its `__new__`.
    is_called: bool
    arguments: tuple[Any, ...]
    attributes: dict[str, Any] = {}
    #: In place of the attributes, what the class's own `__setstate__` takes.
    state: Any = None
    items: list[Any] = []
    pairs: dict[Any, Any] = {}


def instance_parts(value: Any) -> Parts | None:
    """None if more than the class is needed to rebuild it."""
    if isinstance(value, enum.Enum):
        return Parts(True, (value.value,))
    try:
        reduced: list[Any] = [*value.__reduce_ex__(2), None, None, None]
        make, arguments, state, items, pairs = reduced[:5]
        is_called, attributes = make is type(value), {}
        if not is_called and make is not vars(copyreg)["__newobj__"]:
            return None
        if not hasattr(value, "__setstate__"):
            usual, slots = state if isinstance(state, tuple) else (state, None)
            attributes, state = {**(usual or {}), **(slots or {})}, None
        arguments = arguments if is_called else arguments[1:]
        return Parts(is_called, arguments, attributes, state, list(items or ()), dict(pairs or ()))
    except Exception:
        return None


class _Encoder:
    def __init__(self, most_items: int) -> None:
        self._left, self._depth = most_items, 0
        # The containers around the value in progress, by id, with their depths.
        self._around: dict[int, int] = {}

    def encode(self, value: Any) -> object:
        kind = type(value)
        self._left -= 1 + (len(value) if kind in (str, bytes) else 0)
        if self._left < 0 or self._depth > MAX_DEPTH:
            raise OverflowError
        if kind in _SCALARS:
            return value
        if kind is int:
            # Python refuses to write or read a very long number in decimal.
            return value if value.bit_length() < 1000 else {"int": hex(value)}
        self._depth += 1
        try:
            return self._compound(value)
        finally:
            self._depth -= 1

    def _compound(self, value: Any) -> object:
        kind = type(value)
        if id(value) in self._around:
            return {"cycle": self._around[id(value)]}
        if kind is tuple:
            return {"tuple": list(map(self.encode, value))}
        if kind in (set, frozenset):
            return {kind.__name__: sorted(map(self.encode, value), key=repr)}
        if kind in (bytes, bytearray):
            return {kind.__name__: value.hex()}
        if kind is complex:
            return {"complex": [value.real, value.imag]}
        if kind is range:
            return {"range": [value.start, value.stop, value.step]}
        if is_array(value):
            if not hasattr(value, "__len__") or isinstance(value, str):
                return self.encode(value.item())
            return {"array": [value.dtype.str, value.shape, [*map(self.encode, value.flat)]]}
        self._around[id(value)] = len(self._around)
        try:
            if kind is list:
                return list(map(self.encode, value))
            # A Counter or a defaultdict equals the dictionary of its items.
            if isinstance(value, dict) and kind.__module__ in ("builtins", "collections"):
                return {"dict": self._pairs(value)}
            return self._instance(value)
        finally:
            del self._around[id(value)]

    def _pairs(self, mapping: dict[Any, Any]) -> list[list[object]]:
        return [[self.encode(key), self.encode(item)] for key, item in mapping.items()]

    def _instance(self, value: Any) -> object:
        kind, parts = type(value), instance_parts(value)
        if parts is None:
            return {"opaque": ADDRESS.sub("", repr(value)[:200])}
        plain = self._plain_form(value)
        # What a named tuple or another subclass holds is written once, as its plain form.
        if isinstance(value, _CONTAINERS):
            parts = Parts(False, (), parts.attributes)
        fields = {
            "class": [kind.__module__, kind.__qualname__],
            "called": parts.is_called,
            "arguments": list(map(self.encode, parts.arguments)),
            "attributes": self._pairs(parts.attributes),
            "state": None if parts.state is None else self.encode(parts.state),
            "items": list(map(self.encode, parts.items)),
            "pairs": self._pairs(parts.pairs),
        }
        return {
            "instance": {name: own for name, own in fields.items() if own not in (None, [])} | plain
        }

    def _plain_form(self, value: Any) -> dict[str, object]:
        """What stands for an instance whose class the reader does not know."""
        for base in _BASES:
            if isinstance(value, base):
                return {"plain": self.encode("".join(value) if base is str else base(value))}
        if type(value).__module__ in ("fractions", "decimal"):
            is_whole = math.isfinite(value) and value == int(value)
            return {"plain": self.encode(int(value) if is_whole else float(value))}
        return {}


def _decode(node: Any, find_class: FindClass, around: list[Any]) -> Any:
    """`around` holds the containers that are being filled, to which a cycle may lead back."""

    def each(nodes: Any, inside: list[Any] = around) -> list[Any]:
        return [_decode(item, find_class, inside) for item in nodes]

    if type(node) is list:
        items: list[Any] = []
        items += each(node, [*around, items])
        return items
    if type(node) is not dict:
        return node
    ((kind, content),) = node.items()
    if kind in _COLLECTIONS:
        return _COLLECTIONS[kind](each(content))
    if kind in _BYTES:
        return _BYTES[kind](bytes.fromhex(content))
    match kind:
        case "int":
            return int(content, 16)
        case "cycle":
            return around[content]
        case "complex" | "range":
            return (complex if kind == "complex" else range)(*content)
        case "dict":
            mapping: dict[Any, Any] = {}
            mapping.update(each(pair, [*around, mapping]) for pair in content)  # type: ignore[misc]
            return mapping
        case "array":
            import numpy

            dtype, shape, items = numpy.dtype(content[0]), content[1], each(content[2])
            if dtype.itemsize * len(items) > 16 * MAX_LENGTH:
                raise OverflowError
            return numpy.fromiter(items, dtype, len(items)).reshape(shape)
        case "instance":
            return _rebuild(content, find_class, around)
    return Opaque(str(content))


def _rebuild(fields: dict[str, Any], find_class: FindClass, around: list[Any]) -> Any:
    inside: list[Any] = [*around, Opaque("...")]

    def read(node: object) -> Any:
        return _decode(node, find_class, inside)

    module, name = fields["class"]
    kind: Any = find_class(module, name)
    unknown = Opaque(f"<{name.rpartition('.')[2]} object>")
    if kind is None:
        return read(fields["plain"]) if "plain" in fields else unknown
    try:
        arguments = list(map(read, fields.get("arguments", ())))
        if issubclass(kind, _CONTAINERS):
            base: Any = next(own for own in _CONTAINERS if issubclass(kind, own))
            made = base.__new__(kind, plain := read(fields["plain"]))
            base.__init__(made, *[plain] * (base in (list, dict, set)))
        else:
            made = kind(*arguments) if fields["called"] else kind.__new__(kind, *arguments)
        inside[-1] = made
        for attribute, item in fields.get("attributes", ()):
            object.__setattr__(made, attribute, read(item))
        if "state" in fields:
            made.__setstate__(read(fields["state"]))
        for item in fields.get("items", ()):
            made.append(read(item))
        for key, item in fields.get("pairs", ()):
            made[read(key)] = read(item)
    except Exception:
        return unknown
    return made
