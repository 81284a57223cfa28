"""Prints a result that a script would drop, as when it ends in a bare `check(...)`."""

import dis
from types import FrameType
from typing import TypeVar

_Result = TypeVar("_Result")


def printed_if_dropped(result: _Result, caller: FrameType) -> _Result:
    """A prompt and a cell's last line do not drop their value: they show it themselves."""
    if caller.f_globals.get("__name__") == "__main__":
        later = (own for own in dis.get_instructions(caller.f_code) if own.offset > caller.f_lasti)
        if next((own.opname for own in later), "") == "POP_TOP":
            print(result)
    return result
