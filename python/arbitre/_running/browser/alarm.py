"""Calls a function at short intervals while other Python code runs, and can end that code.

Pyodide reads item 0 of its interrupt buffer as it runs, and raises the signal that it finds
there. An object with a getter can stand for that buffer, which costs far less than tracing, and
needs none of the HTTP headers that shared memory does.
"""

import contextlib
import functools
import importlib
import signal
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, NoReturn

from arbitre._code import frames
from arbitre._running.host import Abandoned

_MILLISECONDS = 25

# It passes on what the host, such as JupyterLite's stop button, writes in its own buffer.
_ARM = """(pyodide, signal, period) => {
    const host = pyodide._module.Py_EmscriptenSignalBuffer;
    let due = Date.now() + period;
    pyodide.setInterruptBuffer({
        get 0() {
            const own = host ? host[0] : 0, now = Date.now();
            if (own) { host[0] = 0; return own; }
            if (now < due && now >= due - period) return 0;
            due = now + period;
            return signal;
        },
        set 0(_) {},
    });
    return () => pyodide.setInterruptBuffer(host);
}"""

# Every Python that Pyodide offers has it. Tools 3 and 4 are those that none reserves.
_monitoring: Any = getattr(sys, "monitoring", None)
_TOOL = 4


@contextlib.contextmanager
def ticking(
    on_tick: Callable[[FrameType | None], None], on_interrupt: Callable[[], None]
) -> Iterator[None]:
    """Either function may call `abandon`."""
    tick = signal.Signals["SIGVTALRM"]

    def handle(number: int, frame: FrameType | None) -> None:
        # What follows is no part of the steps that are being counted.
        trace = sys.gettrace()
        sys.settrace(None)
        try:
            on_tick(frame) if number == tick else on_interrupt()
        finally:
            sys.settrace(trace)

    with contextlib.ExitStack() as stack:
        for number in (tick, signal.SIGINT):
            stack.callback(signal.signal, number, signal.signal(number, handle) or signal.SIG_DFL)
        stack.callback(_monitoring.set_events, _tool(), 0)
        if sys.version_info < (3, 13):
            _watch(_monitoring.events.PY_START, _Recursion().notice)
        stack.callback(_arm()(int(tick), _MILLISECONDS))
        yield


def abandon() -> NoReturn:
    """Raise `Abandoned`, and again on each of the learner's lines, so that no `except` holds it."""
    _watch(_monitoring.events.LINE, _raise_again)
    raise Abandoned


def _raise_again(code: CodeType, _: int) -> None:
    if frames.is_learners(code.co_filename):
        raise Abandoned


def _watch(event: int, callback: Callable[..., object]) -> None:
    _monitoring.register_callback(_tool(), event, callback)
    _monitoring.set_events(_tool(), event)


@functools.cache
def _tool() -> int:
    if _monitoring.get_tool(_TOOL) is None:
        _monitoring.use_tool_id(_TOOL, "arbitre")
    return _TOOL


@functools.cache
def _arm() -> Callable[[int, int], Callable[[], None]]:
    arm = importlib.import_module("pyodide.code").run_js(_ARM)
    return functools.partial(arm, importlib.import_module("pyodide_js"))


class _Recursion:
    """Python 3.12 reads the buffer only in a loop, or after a call of a built-in function.

    So each function that may call itself gets such a call as it starts.
    """

    #: For each function that has started, the names that it uses.
    _uses: dict[str, set[str]] = {}

    def __init__(self) -> None:
        self._recursive: set[CodeType] = set()

    def notice(self, code: CodeType, _: int) -> object:
        if code not in self._recursive:
            if not frames.is_learners(code.co_filename) or not self._may_recur(code):
                return _monitoring.DISABLE
            self._recursive.add(code)
        return hash(None)

    def _may_recur(self, code: CodeType) -> bool:
        """Of functions that call each other, the last to start closes the circle."""
        names = {*code.co_names, *code.co_freevars}
        self._uses.setdefault(code.co_name, set()).update(names)
        pending = list(names)
        while pending:
            further = self._uses.get(pending.pop(), set()) - names
            names |= further
            pending += further
        is_nameless = code.co_name == "<lambda>" or code.co_name.startswith("__")
        return code.co_name in names or is_nameless
