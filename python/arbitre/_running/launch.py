"""What a worker is started with, whatever kind of worker it is."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

MEMORY = 1 << 30


@dataclass(frozen=True)
class Launch:
    """Where and how a worker runs. By default, it is as the caller does."""

    folder: Path | None = None
    path: Sequence[str] = field(default_factory=lambda: list(map(str, sys.path)))
    variables: Mapping[str, str] = field(default_factory=lambda: dict(os.environ))
    limits: Mapping[str, int] = field(default_factory=dict)
    recursion_limit: int = field(default_factory=sys.getrecursionlimit)
    #: The start of a command that runs the rest in a sandbox, given a file to let in.
    wrap: Callable[[Path], list[str]] = lambda _: []
    #: The most processes that the worker may have started at any time.
    children: int = 256
    #: Whether to search the whole system for what it started, once it is over.
    kill_orphans: bool = False
    #: The scratch folder that holds all its files, if it has one. `folder` is inside it.
    scratch: Path | None = None
