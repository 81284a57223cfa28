"""A `Recorder` for the starters' own functions, which need no worker: they end, and only return."""

import contextlib
import pickle
from collections.abc import Callable, Iterator

from arbitre._model.calls import Calls, Fault, Outcome, Recording
from arbitre._model.values import encode


@contextlib.contextmanager
def recorder(
    function: Callable[..., object], _: object
) -> Iterator[Callable[[Calls, int, bool], Recording]]:
    def outcome(pickled: bytes) -> Outcome | Fault:
        try:
            return Outcome(encode(function(*pickle.loads(pickled))), "")
        except IndexError:
            return Fault("error", ("IndexError", "LookupError"))

    yield lambda calls, *_: Recording([outcome(pickled) for pickled, _ in calls.arguments], 0)
