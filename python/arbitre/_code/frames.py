"""Tells a learner's own code from Python's, from installed libraries' and from ours."""

import functools
import os
import sys
from collections.abc import Iterable
from types import FrameType, TracebackType

PACKAGE = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120 (pathlib slows start-up)
# Not from `os`, which is frozen: where the library is zipped, it names a folder that is empty.
_STANDARD = os.path.dirname(functools.__file__) + os.sep  # noqa: PTH120


@functools.lru_cache(maxsize=4096)
def is_learners(file: str) -> bool:
    if file.startswith((PACKAGE + os.sep, _STANDARD, "<frozen ")):
        return False
    if any(f"{os.sep}{name}-packages{os.sep}" in file for name in ("site", "dist")):
        return False
    return not file.startswith(os.path.join(sys.base_prefix, "DLLs"))  # noqa: PTH118


def place(frame: FrameType) -> tuple[str, int]:
    return frame.f_code.co_filename, frame.f_lineno or 0


def innermost(places: Iterable[tuple[str, int]]) -> tuple[str, int]:
    """The learner's last file and line in a stack, or ("", 0)."""
    own = [(file, line) for file, line in places if is_learners(file)]
    # Generated methods, such as a dataclass's, have no line to show.
    written = [(file, line) for file, line in own if file != "<string>"]
    return (written or own or [("", 0)])[-1]


def raised_at(traceback: TracebackType | None) -> tuple[str, int]:
    places = []
    while traceback is not None:
        places.append((traceback.tb_frame.f_code.co_filename, traceback.tb_lineno or 0))
        traceback = traceback.tb_next
    return innermost(places)


def lasting(earlier: list[FrameType], now: list[FrameType]) -> list[FrameType]:
    """The frames of an earlier stack that have not returned, or else all those of `now`."""
    return [old for old, new in zip(earlier, now, strict=False) if old is new] or now


def stack(frame: FrameType | None, limit: int = 2000) -> list[FrameType]:
    """The frames that lead to this one, outermost first."""
    frames: list[FrameType] = []
    while frame is not None and len(frames) < limit:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]
