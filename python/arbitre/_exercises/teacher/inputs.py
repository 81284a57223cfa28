"""A teacher's inputs: read, checked, and put in order of size."""

import importlib
import inspect
import itertools
import json
import pickle
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.teacher import strategies
from arbitre._exercises.teacher.showing import show
from arbitre._model import values
from arbitre._model.arguments import MAX_NAMES, bad_value, quoted, wrong_type
from arbitre._model.calls import MAX_ARGUMENTS

#: The name of the only topic, where the teacher gives none.
ONLY_TOPIC = "all"

#: The module as which an assignment's file is run. Like a script, it cannot be imported.
ASSIGNMENT_MODULE = "__assignment__"

MAX_INPUTS = 100_000

#: The most characters that all the inputs, or all the answers, may take as text.
MAX_TOTAL_LENGTH = 50_000_000


class Classes:
    """The classes that the teacher's own inputs and answers are made of."""

    def __init__(self) -> None:
        self.by_name: dict[str, type] = {}

    @property
    def modules(self) -> frozenset[str]:
        return frozenset(kind.__module__ for kind in self.by_name.values())

    def find(self, module: str, name: str) -> type | None:
        """For a learner's answer. A class that was pasted stands for the teacher's own."""
        return self.by_name.get(name.rpartition(".")[2])

    def admit(self, written: str) -> bool:
        """Note the classes of a teacher's value, and say whether it can travel whole."""
        if '{"instance":' not in written and '{"array":' not in written:
            return '{"opaque":' not in written
        again = values.encode(values.decode(written, self._import))
        return '{"opaque":' not in written and again == written

    def require(self, written: str) -> None:
        """Note the classes of a value from a handout. Raises `ImportError` without them."""
        for module in re.findall(r'"class":\["([\w.]+)"', written):
            importlib.import_module(module)
        if '{"array":' in written:
            importlib.import_module("numpy")
        self.admit(written)

    def _import(self, module: str, name: str) -> type | None:
        try:
            kind: Any = importlib.import_module(module)
            for part in name.split("."):
                kind = getattr(kind, part)
        except (ImportError, AttributeError):
            return None
        if module in ("__main__", ASSIGNMENT_MODULE) or not isinstance(kind, type):
            return None
        return self.by_name.setdefault(kind.__name__, kind)


@dataclass(frozen=True)
class Input:
    """The arguments of one call."""

    #: As `values` text, which is the same for equal arguments.
    written: str
    pickled: bytes = field(compare=False)
    count: int
    #: How many items and characters they hold, then the sum of their numbers.
    size: tuple[int, float]

    @classmethod
    def of(cls, written: str, pickled: bytes, count: int) -> "Input":
        return cls(written, pickled, count, _size(json.loads(written)))

    @property
    def arguments(self) -> tuple[Any, ...]:
        """Fresh ones."""
        arguments: tuple[Any, ...] = pickle.loads(self.pickled)
        return arguments

    def call_text(self, function: str) -> str:
        return f"{function}({', '.join(show(argument, 1000) for argument in self.arguments)})"


def read_cases(
    cases: object, signature: inspect.Signature, classes: Classes
) -> dict[str, list[Input]]:
    """The inputs of each topic."""
    given = cases if isinstance(cases, Mapping) else {ONLY_TOPIC: cases}
    if not given or len(given) > MAX_NAMES:
        raise bad_value("cases", "exercise-topic-count", limit=MAX_NAMES)
    topics, room, length = dict[str, list[Input]](), MAX_INPUTS, 0
    for title, source in given.items():
        if not isinstance(title, str) or not title.strip():
            raise wrong_type("cases", title, text("exercise-want-title"))
        place = f"cases[{quoted(title)}]" if given is cases else "cases"
        topics[title] = []
        for item in _items(place, source, room):
            topics[title].append(own := _read_input(place, item, signature, classes))
            if (length := length + len(own.written)) > MAX_TOTAL_LENGTH:
                raise bad_value(place, "exercise-too-much", limit=MAX_TOTAL_LENGTH // 10**6)
        room -= len(topics[title])
    return topics


def _items(place: str, source: Any, room: int) -> list[object]:
    if isinstance(source, str | bytes | Mapping) or not (
        strategies.is_strategy(source) or isinstance(source, Iterable)
    ):
        raise wrong_type(place, source, text("exercise-want-inputs"))
    try:
        items = strategies.draw(source) if strategies.is_strategy(source) else source
        found = list(itertools.islice(items, room + 1))
    except Exception as error:
        detail = excerpt(f"{type(error).__name__}: {error}")
        raise bad_value(place, "exercise-inputs-raise", error=detail) from error
    if not found:
        raise bad_value(place, "exercise-empty-topic")
    if len(found) > room:
        raise bad_value(place, "exercise-endless-inputs", limit=MAX_INPUTS)
    return found


def _read_input(place: str, item: Any, signature: inspect.Signature, classes: Classes) -> Input:
    parameters = [own for own in signature.parameters.values() if own.kind < own.KEYWORD_ONLY]
    is_alone = len(parameters) == 1 and parameters[0].kind != parameters[0].VAR_POSITIONAL
    arguments = (item,) if is_alone else item
    try:
        if not isinstance(arguments, tuple) or len(arguments) > MAX_ARGUMENTS:
            raise TypeError
        signature.bind(*arguments)
    except TypeError:
        names = f"({', '.join(signature.parameters)})"
        raise bad_value(place, "exercise-arity", item=quoted(item), parameters=names) from None
    written = values.encode(tuple(arguments))
    try:
        pickled = pickle.dumps(tuple(arguments)) if classes.admit(written) else b""
    except Exception:
        pickled = b""
    if not pickled:
        raise not_data(place, show(item, 60))
    return Input.of(written, pickled, len(arguments))


def not_data(place: str, shown: str) -> ArbitreError:
    limits = {"depth": values.MAX_DEPTH, "limit": values.MAX_LENGTH // 10**6}
    return bad_value(place, "exercise-not-data", item=shown, **limits)


def _size(written: object) -> tuple[int, float]:
    count, total, pending = 0, 0.0, [written]
    while pending:
        node = pending.pop()
        count += 1 + (len(node) if isinstance(node, str) else 0)
        if isinstance(node, list | dict):
            pending += node.values() if isinstance(node, dict) else node
        elif isinstance(node, int | float):
            # NaN is the largest.
            total += abs(node) if node == node else float("inf")
    return count, total
