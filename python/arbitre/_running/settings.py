"""Python's own settings that change a function's answers, and so must follow it to a worker."""

import copy
import sys
from typing import Any, NamedTuple


class Settings(NamedTuple):
    #: The precision and the rounding of `decimal`, if that is in use.
    decimal_context: Any
    #: The most digits of an integer that is written or read, where Python has that limit.
    max_digits: int | None

    @classmethod
    def current(cls) -> "Settings":
        # A learner's own file may be named like the module.
        context = getattr(sys.modules.get("decimal"), "getcontext", lambda: None)()
        return cls(context, getattr(sys, "get_int_max_str_digits", lambda: None)())

    def apply(self) -> None:
        if self.decimal_context is not None:
            import decimal

            decimal.setcontext(copy.copy(self.decimal_context))
        if self.max_digits is not None:
            sys.set_int_max_str_digits(self.max_digits)
