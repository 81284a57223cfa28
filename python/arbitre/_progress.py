"""What slow work shows, on a terminal or in a notebook: a progress bar, and its interruption."""

import contextlib
import html
import sys
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass

from arbitre._core import text

# Shorter work would only make a bar flicker.
_SECONDS_BEFORE_A_BAR = 0.4
_SECONDS_BEFORE_A_CHECKS_BAR = 1

_WHOLE = 1000

_SECONDS_BETWEEN_UPDATES = 0.2

#: On arbitre's own page, what is given the work done and its total, in place of a bar.
observer: Callable[[int, int | None], None] | None = None


@dataclass
class _Check:
    show: Callable[[int], None]
    #: The part of the whole that is being done, and how far the whole has come, from 0 to 1.
    span: tuple[float, float] = 0, 1
    share: float = 0


_check: ContextVar[_Check | None] = ContextVar("check", default=None)


@contextlib.contextmanager
def checking() -> Iterator[None]:
    """Around a check. If it is slow, a bar shows what `reach` is told from inside it."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(quiet_interrupt())
        if _check.get() is None:
            show = stack.enter_context(bar(_WHOLE, _SECONDS_BEFORE_A_CHECKS_BAR))
            stack.callback(_check.reset, _check.set(_Check(show)))
        yield


@contextlib.contextmanager
def part(index: int, count: int) -> Iterator[None]:
    """Around one of several equal parts of a check, such as a step."""
    check = _check.get() or _Check(lambda _: None)
    start, end = check.span
    check.span = start + (end - start) * index / count, start + (end - start) * (index + 1) / count
    try:
        yield
        reach(1, 1)
    finally:
        check.span = start, end


def reach(done: int, total: int) -> None:
    """Tell how far the present part of a check has come. The bar never goes back."""
    if check := _check.get():
        start, end = check.span
        check.share = max(check.share, start + (end - start) * done / total)
        pulse()


def pulse() -> None:
    """Let the bar of a check appear, even while one call takes long."""
    if check := _check.get():
        check.show(int(check.share * _WHOLE))


@contextlib.contextmanager
def bar(total: int | None, delay: float = _SECONDS_BEFORE_A_BAR) -> Iterator[Callable[[int], None]]:
    """Yield a function that takes the work done so far."""
    if (tell := observer) is not None:
        tell(0, total)
        yield lambda done: tell(done, total)
        return
    due = time.monotonic() + delay
    update: Callable[[int], None] | None = None

    def advance(done: int) -> None:
        nonlocal due, update
        if time.monotonic() >= due:
            update = update or stack.enter_context(_open(total))
            update(done)
            due = time.monotonic() + _SECONDS_BETWEEN_UPDATES

    with contextlib.ExitStack() as stack:
        yield advance


@contextlib.contextmanager
def quiet_interrupt() -> Iterator[None]:
    """Ctrl-C then shows one line in a notebook, and little of our code in a script."""
    try:
        yield
    except KeyboardInterrupt:
        interrupt = KeyboardInterrupt()
        vars(interrupt)["_render_traceback_"] = lambda: [text("cli-interrupted")]
        raise interrupt from None


def _open(total: int | None) -> contextlib.AbstractContextManager[Callable[[int], None]]:
    # Basthon's IPython is only a stub, and no wheel for Pyodide has rich.
    has_handles = hasattr(sys.modules.get("IPython.display"), "DisplayHandle")
    if has_handles and hasattr(sys.modules["IPython"].get_ipython(), "kernel"):
        return _in_notebook(total)
    if sys.platform != "emscripten" and sys.stderr is not None and sys.stderr.isatty():
        return _on_terminal(total)
    return contextlib.nullcontext(lambda _: None)


@contextlib.contextmanager
def _on_terminal(total: int | None) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn(text("cli-working")),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True, markup=False, emoji=False, highlight=False),
        transient=True,
        redirect_stdout=False,
    ) as shown:
        task = shown.add_task("", total=total)
        yield lambda done: shown.update(task, completed=done)


@contextlib.contextmanager
def _in_notebook(total: int | None) -> Iterator[Callable[[int], None]]:
    handle = sys.modules["IPython.display"].DisplayHandle()

    def update(done: int) -> None:
        label = f"{text('cli-working')} {100 * done // (total or done or 1)} %"
        element = f'<progress value="{done}" max="{total or done}"></progress> {html.escape(label)}'
        handle.update({"text/plain": label, "text/html": element}, raw=True)

    handle.display({"text/plain": ""}, raw=True)
    try:
        yield update
    finally:
        handle.update({"text/plain": ""}, raw=True)
