"""A teacher's own code may loop for ever on a learner's value, such as a circular list."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

_Result = TypeVar("_Result")


def within_steps(steps: int, function: Callable[..., _Result], *arguments: object) -> _Result:
    """Call a function, and raise TimeoutError in it once it has executed so many lines."""

    def trace(*_: object) -> Any:
        nonlocal steps
        if (steps := steps - 1) < 0:
            raise TimeoutError
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        return function(*arguments)
    finally:
        sys.settrace(before)
