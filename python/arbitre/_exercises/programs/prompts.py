"""What a program prints on every run, before and after its answer."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

# Up to the end of the last prompt or line.
_PROMPTS = re.compile(r".*(?:[:?=>][ \t]*|\n)", re.S)

# A line of numbers is part of the answer.
_WORDED = re.compile(r"[^\W\d]|[:?=>]")


class Frame(NamedTuple):
    """Such as "Your hand? " and a last line "Goodbye"."""

    before: str = ""
    after: str = ""

    @classmethod
    def around(cls, outputs: Iterable[str]) -> "Frame":
        distinct = [own for own in dict.fromkeys(map(str.rstrip, outputs)) if own]
        if len(distinct) < 2:
            return cls()
        prompts = _PROMPTS.match(os.path.commonprefix(distinct))  # noqa: RUF071 (not paths)
        before = prompts[0] if prompts and _WORDED.search(prompts[0]) else ""
        backwards = [own.removeprefix(before)[::-1] for own in distinct]
        _, newline, after = os.path.commonprefix(backwards)[::-1].partition("\n")  # noqa: RUF071
        return cls(before, newline + after if _WORDED.search(after) else "")

    def inside(self, output: str) -> str:
        if self.after and output.rstrip().endswith(self.after):
            output = output.rstrip().removesuffix(self.after)
        return output.removeprefix(self.before)
