"""Text for people: on a terminal, in a pipe, and on consoles that lack some characters."""

import contextlib
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from arbitre import _progress
from arbitre._core import text
from arbitre._model import plain_output

if TYPE_CHECKING:
    from rich.console import Console

_LONGEST_RULE = 100


def prepare_streams() -> None:
    """Make output safe in any encoding, and where there is no console at all."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        plain_output.never_fail(getattr(sys, name))


def complain(message: str) -> None:
    """Write to standard error, after whatever was printed before."""
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    print(message, file=sys.stderr)


def width() -> int | None:
    """The terminal's width, or None if standard output is something else."""
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or None
    except (OSError, ValueError):
        return None


def table(
    headers: Sequence[str],
    rows: Iterable[Sequence[str | int]],
    *,
    marked: Sequence[int] = (),
) -> None:
    """Print a table. `headers` are message ids; `marked` rows stand out."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header, first in zip(headers, rows[0], strict=True):
        justify_right = isinstance(first, int)
        result.add_column(
            text(header), justify="right" if justify_right else "left", overflow="fold"
        )
    for index, row in enumerate(rows):
        cells = [
            Text(cell if isinstance(cell, str) else text("number", number=cell)) for cell in row
        ]
        for cell in cells:
            cell.highlight_regex(r"\w+[♥♦]", "red")
        result.add_row(*cells, style="bold" if index in marked else None)

    console = _console()
    with console.capture() as captured:
        console.print(result)
    lines = [line.rstrip() for line in captured.get().splitlines()]
    if not width():
        # One long cell would stretch the rule over several lines of whatever shows it.
        lines[1] = lines[1][: max(len(lines[0]), _LONGEST_RULE)]
    if console.legacy_windows and console.is_terminal:
        # The classic console shows escape codes as they are, so rich must set the colours itself.
        console.print(Text.from_ansi("\n".join(lines)), soft_wrap=True)
    else:
        print(*lines, sep="\n")


def _console() -> "Console":
    from rich.console import Console

    # In a pipe, a row must stay on one line.
    wide = None if width() else 1_000
    return Console(width=wide, markup=False, emoji=False, highlight=False)


def progress(
    total: int | None, *, printing: bool
) -> contextlib.AbstractContextManager[Callable[[int], None]]:
    """Yield a function that takes the work done so far, and shows a bar if the work is slow.

    There is no bar if the work is `printing` its own lines on the terminal.
    """
    if printing and sys.stdout.isatty():
        return contextlib.nullcontext(lambda _: None)
    return _progress.bar(total)
