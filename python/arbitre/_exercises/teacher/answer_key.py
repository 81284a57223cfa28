"""Runs a teacher's reference and mistakes once, and refuses those that cannot be trusted."""

import contextlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from arbitre._code import signatures
from arbitre._core import excerpt, text
from arbitre._exercises.teacher.comparing import Comparison
from arbitre._exercises.teacher.differences import Comparer
from arbitre._exercises.teacher.inputs import MAX_TOTAL_LENGTH, Classes, Input, not_data
from arbitre._model import values
from arbitre._model.arguments import bad_value, quoted
from arbitre._model.calls import Calls, Fault, Outcome, Recording
from arbitre._model.exercise import spread
from arbitre._model.text import Text

#: Given a function and its pickles, what makes its calls. See `judging.recording`.
Recorder: TypeAlias = Callable[
    [Callable[..., object], Sequence[bytes]],
    contextlib.AbstractContextManager[Callable[[Calls, int, bool], Recording]],
]

# No reference raises these on purpose.
_SLIPS = ("NameError", "ImportError", "NotImplementedError", "SyntaxError")

# A mistake may loop. It is stopped after so many steps, plus so many times the reference's.
_STEPS_FOR_A_MISTAKE = 20_000
_STEPS_FACTOR = 20
_MAX_COUNTED_STEPS = 1_000_000


class Frozen(NamedTuple):
    """A teacher's function, pickled at once: a learner's cell may later redefine its helpers."""

    function: Callable[..., object]
    pickles: Sequence[bytes]


@dataclass(frozen=True)
class KnownMistake:
    code: str
    sentence: Text
    #: What it does, on each case that reveals it.
    outcomes: Mapping[int, object]


@dataclass(frozen=True)
class AnswerKey:
    """All that judging needs of a teacher's functions. A case is an index into `inputs`."""

    inputs: Sequence[Input]
    expected: Sequence[Outcome | Fault]
    comparison: Comparison
    mistakes: Sequence[KnownMistake]
    #: For each case, the largest size of an answer that is read whole.
    sizes: Sequence[int]
    #: Whether the exercise is about one of arbitre's games, so that its engines may not answer.
    guards_engines: bool = False


def make_key(
    recorder: Recorder,
    reference: Frozen,
    name: str,
    inputs: Sequence[Input],
    classes: Classes,
    mistakes: Mapping[Text, Frozen],
    accept: Callable[[Any, Any, Any], object] | None,
) -> AnswerKey:
    calls = Calls([(given.pickled, values.MAX_LENGTH) for given in inputs], is_exact=True)
    with recorder(*reference) as record:
        expected = record(calls, 0, False).outcomes
        lengths = [
            _admit(given, name, own, classes) for given, own in zip(inputs, expected, strict=False)
        ]
        # In the other order, which shows a state that is kept between calls.
        again = record(Calls(calls.arguments[::-1], is_exact=True), 0, False)
        counted = [Calls([own], is_exact=True) for own in spread(calls.arguments[::-1], 8)]
        steps = (
            max(record(own, _MAX_COUNTED_STEPS, False).steps for own in counted) if mistakes else 0
        )
    if sum(lengths) > MAX_TOTAL_LENGTH:
        raise bad_value("reference", "exercise-too-much", limit=MAX_TOTAL_LENGTH // 10**6)
    if all(isinstance(outcome, Fault) for outcome in expected):
        raise _reference_fails(inputs[0], name, expected[0])

    comparison = _comparison(reference.function, inputs, expected, classes, accept)
    raises = any(isinstance(outcome, Fault) for outcome in expected)
    if not (comparison.returns_a_value or comparison.prints or comparison.changes or raises):
        raise bad_value("reference", "exercise-does-nothing", name=name)
    for given, first, second in zip(inputs[::-1], expected[::-1], again.outcomes, strict=False):
        if not comparison.is_alike(given, first, second, accepts=True):
            raise bad_value("reference", "exercise-not-repeatable", call=given.call_text(name))
        if (
            accept
            and isinstance(first, Outcome)
            and not comparison.is_accepted(given, first, first)
        ):
            raise bad_value("accept", "exercise-accept-refuses", call=given.call_text(name))

    known = []
    for number, (sentence, mistake) in enumerate(mistakes.items(), 1):
        with recorder(*mistake) as record:
            outcomes = record(calls, _STEPS_FOR_A_MISTAKE + _STEPS_FACTOR * steps, True).outcomes
        triples = enumerate(zip(inputs, expected, outcomes, strict=False))
        wrong = {
            case: own[2] for case, own in triples if not comparison.is_alike(*own, accepts=True)
        }
        place = f"mistakes[{quoted(sentence[0])}]"
        if not wrong:
            raise bad_value(place, "exercise-mistake-unseen")
        code = getattr(mistake.function, "__name__", "")
        code = code if code.isidentifier() else f"mistake-{number}"
        known.append(KnownMistake(code, sentence, wrong))
    pairs = zip(inputs, lengths, strict=True)
    sizes = [4 * (len(given.written) + length) + 2000 for given, length in pairs]
    return AnswerKey(inputs, expected, comparison, known, sizes)


def _admit(given: Input, name: str, outcome: Outcome | Fault, classes: Classes) -> int:
    """The length of one of the reference's outcomes, if it can serve as an answer."""
    if isinstance(outcome, Fault):
        if outcome.kind != "error" or set(_SLIPS).intersection(outcome.errors):
            raise _reference_fails(given, name, outcome)
        return 0
    if not classes.admit(outcome.value) or not classes.admit(outcome.arguments or ""):
        raise not_data("reference", text("exercise-answer-of", call=given.call_text(name)))
    return len(outcome.value) + len(outcome.stdout) + len(outcome.arguments or "")


def _reference_fails(given: Input, name: str, fault: Fault) -> Exception:
    kind = "endless" if fault.is_endless else fault.kind
    error = excerpt(": ".join(filter(None, [fault.error, fault.detail])))
    return bad_value(
        "reference", "exercise-reference-fails", call=given.call_text(name), kind=kind, error=error
    )


def _comparison(
    reference: Callable[..., object],
    inputs: Sequence[Input],
    expected: Sequence[Outcome | Fault],
    classes: Classes,
    accept: Callable[[Any, Any, Any], object] | None,
) -> Comparison:
    outcomes = [pair for pair in zip(inputs, expected, strict=True) if isinstance(pair[1], Outcome)]
    changed, floats, has_value, prints = set[int](), [0.0], False, False
    for given, outcome in outcomes:
        assert isinstance(outcome, Outcome)
        has_value, prints = (
            has_value or outcome.value != "null",
            prints or bool(outcome.stdout.strip()),
        )
        for written in filter(None, (outcome.value, outcome.arguments)):
            json.loads(written, parse_float=lambda digits: floats.append(abs(float(digits))))
        if outcome.arguments is not None:
            pairs = zip(
                given.arguments, values.decode(outcome.arguments, classes.find), strict=True
            )
            changed.update(at for at, pair in enumerate(pairs) if Comparer(0).first(*pair))
    names = list(signatures.signature(reference).parameters)
    changes = [(at, names[min(at, len(names) - 1)]) for at in sorted(changed)]
    # Rounding leaves a trace where 0.0 is due. Where all the answers are tiny, so is that trace.
    tolerance = 1e-12 * min(max(floats) or 1, 1)
    return Comparison(classes, has_value, prints, changes, tolerance, accept)
