"""Has a learner's code read its data files alike on every system.

`open(name)` reads Windows-1252 on a French Windows, and UTF-8 elsewhere. Code that works with
its own file on its author's computer must work on the one that judges it, so both are read.
"""

import builtins
import functools
import io
import sys
from typing import Any

from arbitre._decoding import or_windows_1252

_open = io.open
_ERRORS = or_windows_1252()


# Like the built-in, it must not become a method where a class holds it.
@staticmethod  # type: ignore[misc]
@functools.wraps(_open)
def _open_either(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    *others: Any,
    **named: Any,
) -> Any:
    if encoding is None and isinstance(mode, str) and "r" in mode and "b" not in mode:
        encoding, errors = "utf-8", _ERRORS
    return _open(file, mode, buffering, encoding, errors, *others, **named)


#: Each is an owner, a name and its new value. pathlib asks `text_encoding` before it opens.
REPLACEMENTS: list[tuple[object, str, object]] = [
    (builtins, "open", _open_either),
    (io, "open", _open_either),
    (io, "text_encoding", lambda encoding, _=2: encoding),
]
if sys.version_info < (3, 11):
    import pathlib

    # There, pathlib keeps its own reference to `open`.
    REPLACEMENTS.append((vars(pathlib)["_NormalAccessor"], "open", _open_either))
