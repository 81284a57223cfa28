"""The way to a `Host`, and the ways in which it fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from arbitre._core import ArbitreError, excerpt
from arbitre._model.calls import Fault
from arbitre._model.text import Text, pick, say

#: The kind of a loss that cannot be put down to one call. The next worker's will be.
UNPLACED = "unplaced"


def seconds_for_a_request(waiting: float) -> float:
    """However well a worker seems to go on, it gets so many calls of full length and no more."""
    return 30 + 100 * waiting


def nothing() -> None:
    """No work to do meanwhile."""


class Channel(Protocol):
    #: What the calls have cost so far: processor time, and time spent asleep.
    seconds: float

    def ask(
        self,
        request: Sequence[object],
        seconds: float,
        waiting: float,
        meanwhile: Callable[[], object],
    ) -> object:
        """The host's reply. Each call may use `seconds` of processor time, and wait `waiting`.

        `meanwhile` is work for the caller to do while it would only wait.
        """

    def close(self) -> None: ...


class MachineError(ArbitreError):
    """A fault of the machine, for which no learner is to blame."""

    def __init__(self, why: str, detail: object = "") -> None:
        if isinstance(detail, BaseException):
            detail = f"{type(detail).__name__}: {detail}".removesuffix(": ")
        self.why, self.detail = why, excerpt(str(detail))
        self.reason: Text = say(
            "check-browser-fault" if why == "browser" else "check-machine-fault",
            why=why,
            detail=self.detail,
        )
        super().__init__(pick(self.reason))

    def __reduce__(self) -> tuple[object, ...]:
        return MachineError, (self.why, self.detail)


@dataclass
class LostError(Exception):
    """The worker died or was killed.

    Besides those of calls, the fault may be of the kinds "killed" (from outside) and
    "stalled" (it neither ran nor slept).
    """

    fault: Fault
    #: The index of the call in progress, and the place of the statement being loaded.
    index: int
    loading: tuple[str, int]
