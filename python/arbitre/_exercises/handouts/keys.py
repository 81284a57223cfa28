"""The visible part of a teacher's exercise, to and from JSON data."""

import base64
import math
import pickle
from collections.abc import Callable, Collection, Sequence
from typing import Any

from arbitre._exercises.teacher.answer_key import AnswerKey, KnownMistake
from arbitre._exercises.teacher.comparing import Comparison
from arbitre._exercises.teacher.inputs import Classes, Input
from arbitre._exercises.teacher.recorded import Recorded
from arbitre._model import values
from arbitre._model.calls import Fault, Outcome


def to_data(recorded: Recorded, topics: Collection[str]) -> dict[str, Any]:
    """Only the cases of these topics are kept. They must be the visible ones."""
    key, comparison = recorded.key, recorded.key.comparison
    count = len(key.inputs) - len(recorded.hidden)
    mistakes = [
        {
            "code": mistake.code,
            "sentence": mistake.sentence,
            "outcomes": [[case, _outcome_data(own)] for case, own in shown.items()],
        }
        for mistake in key.mistakes
        if (shown := {case: own for case, own in mistake.outcomes.items() if case < count})
    ]
    return {
        "topics": [[own, recorded.titles[own], sorted(recorded.members[own])] for own in topics],
        "inputs": [_input_data(given, comparison.classes) for given in key.inputs[:count]],
        "expected": list(map(_outcome_data, key.expected[:count])),
        "sizes": list(key.sizes[:count]),
        "mistakes": mistakes,
        "returns": comparison.returns_a_value,
        "prints": comparison.prints,
        "changes": comparison.changes,
        # Its digits would be those of an answer, which may be a hidden one.
        "tolerance": _power_of_ten(comparison.tolerance)
        if recorded.hidden
        else comparison.tolerance,
        "guards_engines": key.guards_engines,
    }


def from_data(data: dict[str, Any], accept: Callable[[Any, Any, Any], object] | None) -> Recorded:
    classes, expected = Classes(), list(map(_outcome, data["expected"]))
    inputs = [_input(own, classes) for own in data["inputs"]]
    for outcome in expected:
        if isinstance(outcome, Outcome):
            classes.require(outcome.value)
            classes.require(outcome.arguments or "")
    changes = [(at, name) for at, name in data["changes"]]
    comparison = Comparison(
        classes, data["returns"], data["prints"], changes, data["tolerance"], accept
    )
    mistakes = [
        KnownMistake(
            own["code"],
            (own["sentence"][0], own["sentence"][1]),
            {case: _outcome(outcome) for case, outcome in own["outcomes"]},
        )
        for own in data["mistakes"]
    ]
    return Recorded(
        AnswerKey(inputs, expected, comparison, mistakes, data["sizes"], data["guards_engines"]),
        {topic: set(cases) for topic, _, cases in data["topics"]},
        {topic: (english, french) for topic, (english, french), _ in data["topics"]},
    )


def _power_of_ten(number: float) -> float:
    return 10.0 ** math.floor(math.log10(number)) if number else 0.0


def _input_data(given: Input, classes: Classes) -> list[str]:
    """Its text. That cannot tell a list that is there twice, or a Counter: those add a pickle."""
    rebuilt = pickle.dumps(values.decode(given.written, classes.find))
    is_whole = rebuilt == given.pickled or _is_plain(given.arguments, set())
    return (
        [given.written] if is_whole else [given.written, base64.b64encode(given.pickled).decode()]
    )


def _is_plain(value: Any, seen: set[int]) -> bool:
    """Whether it is made of Python's own types, with no container that is reached twice."""
    kind = type(value)
    if kind in (list, dict, set, bytearray):
        if id(value) in seen:
            return False
        seen.add(id(value))
    if kind in (list, tuple, dict):
        return all(
            _is_plain(own, seen) for own in ([*value, *value.values()] if kind is dict else value)
        )
    return kind.__module__ == "builtins" or values.is_array(value)


def _input(data: Sequence[str], classes: Classes) -> Input:
    classes.require(written := data[0])
    arguments = values.decode(written, classes.find)
    pickled = base64.b64decode(data[1]) if data[1:] else pickle.dumps(arguments)
    return Input.of(written, pickled, len(arguments))


def _outcome_data(outcome: object) -> object:
    """A fault keeps neither its message nor its place in the teacher's file."""
    if isinstance(outcome, Fault):
        return {"fault": outcome.kind, "errors": outcome.errors}
    assert isinstance(outcome, Outcome)
    return [outcome.value, outcome.stdout, outcome.arguments]


def _outcome(data: Any) -> Outcome | Fault:
    return Fault(data["fault"], tuple(data["errors"])) if isinstance(data, dict) else Outcome(*data)
