"""Any value as code that a learner can read."""

import reprlib
from typing import Any

from arbitre._core import excerpt
from arbitre._model.snapshots import ADDRESS
from arbitre._model.values import instance_parts


class _WithAttributes(reprlib.Repr):
    """Shows what an instance holds, where Python would show its address."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxlist, self.maxtuple, self.maxdict = 8, 30, 30, 30

    def repr_instance(self, value: Any, level: int) -> str:
        name, parts = type(value).__name__, instance_parts(value)
        if not ADDRESS.search(repr(value)) or parts is None or level <= 0:
            return f"{name}(...)" if ADDRESS.search(repr(value)) else repr(value)
        fields = (f"{key}={self.repr1(item, level - 1)}" for key, item in parts.attributes.items())
        return f"{name}({', '.join(fields)})"


def show(value: object, limit: int = 600) -> str:
    try:
        code = repr(value)
        code = _WithAttributes().repr(value) if ADDRESS.search(code) else code
    except Exception:
        # Python refuses to write a number of more than 4,300 digits.
        return "..."
    # NumPy sets out an array on several lines.
    return excerpt(" ".join(map(str.strip, code[: 20 * limit].split("\n"))), limit)
