"""Compares what a function did with what the reference did."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from arbitre._core import excerpt
from arbitre._exercises.teacher.differences import Comparer, Difference
from arbitre._exercises.teacher.inputs import Classes, Input
from arbitre._exercises.teacher.showing import show
from arbitre._exercises.teacher.step_limit import within_steps
from arbitre._model.arguments import bad_value
from arbitre._model.calls import Fault, Outcome
from arbitre._model.exercise import Shown
from arbitre._model.text import NO_TEXT, Text, join, say, verbatim
from arbitre._model.values import decode

# `accept` may take so many steps, and more on large values.
_STEPS_TO_ACCEPT = 2_000_000


class Aspect(NamedTuple):
    """One thing that a call did: "value", "arguments" or "stdout"."""

    kind: str
    value: Any
    #: For an argument, its parameter.
    name: str = ""


class Mismatch(NamedTuple):
    """The first aspect that is wrong. It has no `difference` if `accept` refused it."""

    expected: Aspect
    obtained: Aspect
    difference: Difference | None


@dataclass(frozen=True)
class Comparison:
    """What counts in a call. Whatever the reference does on one input counts on all."""

    classes: Classes
    returns_a_value: bool
    prints: bool
    #: The position and the name of each parameter whose argument the reference changes.
    changes: Sequence[tuple[int, str]]
    tolerance: float
    accept: Callable[[Any, Any, Any], object] | None

    def aspects(self, given: Input, outcome: Outcome) -> list[Aspect]:
        """The first is the answer, and the one that `accept` is asked about."""
        others = []
        if self.changes:
            after: Any = decode(outcome.arguments or given.written, self.classes.find)
            after = (
                after
                if type(after) is tuple and len(after) == given.count
                else [after] * given.count
            )
            others = [
                Aspect("arguments", after[at], name)
                for at, name in self.changes
                if at < given.count
            ]
        if self.prints:
            others.append(Aspect("stdout", _printed(outcome)))
        value = Aspect("value", decode(outcome.value, self.classes.find))
        if self.returns_a_value:
            return [value, *others]
        # To also return the argument that was changed in place is no mistake.
        changed = [own.value for own in others if own.kind == "arguments"]
        is_echo = any(not Comparer(0).first(own, value.value) for own in changed)
        return [*others, Aspect("value", None) if is_echo else value]

    def summary(self, outcome: object) -> object:
        """Equal for two outcomes that are surely alike."""
        if not isinstance(outcome, Outcome):
            is_fault = isinstance(outcome, Fault) and not outcome.is_endless
            return (outcome.kind, outcome.error) if is_fault else "endless"  # type: ignore[attr-defined]
        arguments = str(outcome.arguments) if self.changes else ""
        return str(outcome.value), arguments, _printed(outcome) if self.prints else ""

    def is_alike(self, given: Input, expected: object, obtained: object, *, accepts: bool) -> bool:
        """With `accepts`, the teacher's `accept` has the last word on the answer."""
        if self.summary(expected) == self.summary(obtained):
            return True
        if isinstance(expected, Outcome) and isinstance(obtained, Outcome):
            return self.mismatch(given, expected, obtained, accepts=accepts) is None
        if isinstance(expected, Fault) and isinstance(obtained, Fault):
            return expected.kind == obtained.kind == "error" and expected.error in obtained.errors
        return False

    def mismatch(
        self, given: Input, expected: Outcome, obtained: Outcome, *, accepts: bool = True
    ) -> Mismatch | None:
        pairs = zip(self.aspects(given, expected), self.aspects(given, obtained), strict=True)
        for turn, (right, own) in enumerate(pairs):
            difference = Comparer(self.tolerance).first(right.value, own.value)
            if difference and not (accepts and turn == 0 and self.accept):
                return Mismatch(right, own, difference)
            if difference and not self.is_accepted(given, expected, obtained):
                return Mismatch(right, own, None)
        return None

    def is_accepted(self, given: Input, expected: Outcome, obtained: Outcome) -> bool:
        """An answer on which `accept` raises or loops is wrong, unless `accept` is broken."""
        assert self.accept is not None
        right, own = (self.aspects(given, outcome)[0].value for outcome in (expected, obtained))
        try:
            steps = _STEPS_TO_ACCEPT + 100 * (len(given.written) + len(expected.value))
            return bool(within_steps(steps, self.accept, given.arguments, right, own))
        except UnboundLocalError:
            return False
        except (NameError, ImportError) as error:
            detail = excerpt(f"{type(error).__name__}: {error}")
            raise bad_value("accept", "exercise-accept-raises", error=detail) from error
        except Exception:
            return False

    def show(self, given: Input, outcome: Outcome) -> Shown:
        aspects = self.aspects(given, outcome)
        # A function that works by its effects is not said to return None.
        if not self.returns_a_value and aspects[:-1] and aspects[-1].value is None:
            aspects.pop()
        texts = [
            verbatim(show(value))
            if kind == "value" and turn == 0
            else say("exercise-did", kind=kind, name=name, value=show(value))
            for turn, (kind, value, name) in enumerate(aspects)
        ]
        return Shown(aspects[0].value, join(" ; ", texts))


def _printed(outcome: Outcome) -> str:
    """Spaces at the end of a line, and blank lines at the end, cannot be seen."""
    return "\n".join(line.rstrip() for line in outcome.stdout.rstrip().split("\n"))


def where(mismatch: Mismatch) -> Text:
    """Where a long or nested answer first goes wrong."""
    expected, obtained, difference = mismatch
    if difference is None:
        return NO_TEXT
    if expected.kind != "stdout" or "\n" not in expected.value + obtained.value:
        return difference.describe(expected.name)
    ours, theirs = ([*aspect.value.split("\n"), None] for aspect in (expected, obtained))
    at = next(at for at, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1])
    kind = "extra" if ours[at] is None else "missing" if theirs[at] is None else "other"
    lines = {"expected": show(ours[at], 120), "obtained": show(theirs[at], 120)}
    return say("exercise-printed-line", kind=kind, line=str(at + 1), **lines)
