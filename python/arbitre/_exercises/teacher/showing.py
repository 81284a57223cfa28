"""Any value as code that a learner can read."""

import reprlib
from typing import Any

from arbitre._core import excerpt
from arbitre._exercises.teacher.step_limit import within_steps
from arbitre._model.snapshots import ADDRESS
from arbitre._model.values import instance_parts

_STEPS_TO_SHOW = 100_000


class _WithAttributes(reprlib.Repr):
    """Shows what an instance holds, where Python would show its address."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxlist, self.maxtuple, self.maxdict = 8, 30, 30, 30

    def repr_instance(self, value: Any, level: int) -> str:
        name, parts = type(value).__name__, instance_parts(value)
        if code := _own_repr(value):
            return code
        if parts is None or level <= 0:
            return f"{name}(...)"
        fields = (f"{key}={self.repr1(item, level - 1)}" for key, item in parts.attributes.items())
        return f"{name}({', '.join(fields)})"


def _own_repr(value: object) -> str:
    """Nothing if it only gives an address, or does not end."""
    try:
        code = within_steps(_STEPS_TO_SHOW, repr, value)
    except TimeoutError:
        return ""
    return "" if ADDRESS.search(code) else code


def show(value: object, limit: int = 600) -> str:
    try:
        code = _own_repr(value) or _WithAttributes().repr(value)
    except Exception:
        # Python refuses to write a number of more than 4,300 digits.
        return "..."
    # NumPy sets out an array on several lines.
    return excerpt(" ".join(map(str.strip, code[: 20 * limit].split("\n"))), limit)
