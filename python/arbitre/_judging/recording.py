"""Runs a teacher's own functions, under the same limits as a learner's."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from arbitre._judging.case_runner import BATCH, DEFAULT_TIMEOUT
from arbitre._model.calls import Calls, Fault, Limits, Recording
from arbitre._running.launch import Launch
from arbitre._running.runner import holding


@contextlib.contextmanager
def recorder(
    timeout: float, folder: Path | None, function: Callable[..., object], pickles: Iterable[bytes]
) -> Iterator[Callable[[Calls, int, bool], Recording]]:
    """Yields what makes every call of a batch, with up to so many steps counted or allowed.

    The function runs in the teacher's `folder`, if one is given.
    """
    launch = Launch(folder, [*Launch().path, str(folder)]) if folder else None
    with holding("", function, pickles, launch=launch) as runner:

        def record(calls: Calls, steps: int, stops_past_steps: bool) -> Recording:
            # A short time-out is meant for learners.
            limits = Limits(max(timeout, DEFAULT_TIMEOUT), steps, stops_past_steps)
            outcomes, counted = list[object](), 0
            while rest := calls.arguments[len(outcomes) : len(outcomes) + BATCH]:
                outcomes += runner.run(dataclasses.replace(calls, arguments=rest), limits)
                counted += runner.steps
                # A fault that costs a worker ends it, as every other call may have it too.
                if isinstance(outcomes[-1], Fault) and not runner.is_running:
                    break
            return Recording(outcomes, counted)

        yield record
