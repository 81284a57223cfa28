"""Runs an exercise's cases on a function, within the check's budget."""

import math
from dataclasses import dataclass

from arbitre._core import text
from arbitre._model.arguments import read_seconds, wrong_type
from arbitre._model.calls import Calls, Fault, Limits, Mends, is_costly
from arbitre._model.exercise import Answers, Case, Evidence, InputConvention, Specification
from arbitre._model.text import Text, say
from arbitre._running.channel import nothing
from arbitre._running.runner import Runner

BATCH = 4096

_NONE = None, Calls([])

DEFAULT_TIMEOUT = 2.0
_DEFAULT_BUDGET = 60.0

# However small the budget, a verdict on the core may take so long.
_SECONDS_FOR_THE_CORE = 300.0

_TIME_FACTOR_TO_WATCH = 3


@dataclass(frozen=True)
class Options:
    exhaustive: bool = False
    timeout: float = DEFAULT_TIMEOUT
    budget: float = _DEFAULT_BUDGET
    mends: Mends | None = None

    @classmethod
    def read(cls, exhaustive: object, timeout: object, budget: object) -> "Options":
        if not isinstance(exhaustive, bool):
            raise wrong_type("exhaustive", exhaustive, text("python-want-flag"))
        if budget is None:
            budget = math.inf if exhaustive else _DEFAULT_BUDGET
        return cls(exhaustive, read_seconds("timeout", timeout), read_seconds("budget", budget))

    def mending(self, mends: Mends) -> "Options":
        """Mended code only gets the core, and more time if it is watched."""
        is_slower = mends.watches and not (self.mends and self.mends.watches)
        return Options(False, self.timeout * (_TIME_FACTOR_TO_WATCH if is_slower else 1), 0, mends)

    @property
    def seconds_for_a_verdict(self) -> float:
        return max(self.budget, _SECONDS_FOR_THE_CORE)


@dataclass
class OutOfTimeError(Exception):
    """The calls would cost more than these seconds."""

    seconds: float

    @property
    def reason(self) -> Text:
        return say("check-out-of-time", seconds=f"{self.seconds:g}")


class UnusableInputError(Exception):
    """The worker cannot rebuild the arguments. The exception's argument says why."""


class CaseRunner:
    def __init__(
        self,
        runner: Runner,
        exercise: Specification,
        options: Options,
        *,
        skips_sleep: bool = False,
    ) -> None:
        self.runner, self.exercise, self.options = runner, exercise, options
        self.limits = Limits(options.timeout, skips_sleep=skips_sleep, mends=options.mends)
        self._began = runner.seconds
        # The next batch is made while the worker runs one: what it is for, and its calls.
        self._ahead: tuple[object, Calls] = _NONE

    @property
    def seconds(self) -> float:
        return self.runner.seconds - self._began

    def call(
        self,
        takes: InputConvention,
        cases: list[Case],
        patience: int = 0,
        limits: Limits | None = None,
    ) -> list[object]:
        """The outcomes of the first cases, as `Runner.run` gives them."""
        if self.seconds > self.options.seconds_for_a_verdict:
            raise OutOfTimeError(self.options.seconds_for_a_verdict)
        batch = cases[: BATCH if self.runner.is_used else 1]
        make_calls = self.exercise.notation.calls
        prepared_for, prepared = self._ahead
        self._ahead = _NONE

        def prepare_next() -> None:
            if following := cases[len(batch) : len(batch) + BATCH]:
                self._ahead = (takes, following), make_calls(takes, following)

        calls = prepared if prepared_for == (takes, batch) else make_calls(takes, batch)
        meanwhile = prepare_next if len(batch) == BATCH else nothing
        outcomes = self.runner.run(calls, limits or self.limits, patience, meanwhile)
        if isinstance(last := outcomes[-1], Fault) and last.kind == "arguments":
            raise UnusableInputError(last.detail)
        return outcomes

    def pose(self, takes: InputConvention, cases: list[Case]) -> Answers:
        """A few cases, as far as the first costly fault."""
        given: list[object] = []
        while len(given) < len(cases) and not (given and is_costly(given[-1])):
            given += self.call(takes, cases[len(given) :])
        return self.answers(cases[: len(given)], given)

    def answers(self, cases: list[Case], given: list[object]) -> Answers:
        return Answers(cases, list(map(self.exercise.suite.answer, cases)), given)

    def fit(self, takes: InputConvention, answers: Answers) -> Evidence:
        reading = self.exercise.notation.fit(takes, answers, self.exercise.returns)
        reading.must_return = self.exercise.must_return
        return Evidence(takes, answers, reading)

    def pose_like(self, evidence: Evidence, cases: list[Case]) -> Evidence:
        """Further cases, called and read in the same way."""
        return Evidence(evidence.takes, self.pose(evidence.takes, cases), evidence.reading)
