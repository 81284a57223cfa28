"""The heap and the stack of a Python that runs as WebAssembly."""

import contextlib
import functools
import importlib
from collections.abc import Iterator
from typing import Any

# It holds about 300 calls of a cached function, which fit in the stack of a Chromium Worker.
_STACK_BYTES = 150_000


@functools.cache
def _emscripten() -> Any:
    return importlib.import_module("pyodide_js")._module


def heap_size() -> int:
    """In bytes. It never shrinks."""
    return int(_emscripten().HEAP8.length)


@contextlib.contextmanager
def shallow_stack() -> Iterator[None]:
    """Have Python raise `RecursionError` before the browser's stack is full, which is fatal.

    Only recursion through compiled code, such as `functools.cache`, fills that stack. Before
    3.14, Python has a low limit of its own for this.
    """
    module = _emscripten()
    if not hasattr(module, "_PyUnstable_ThreadState_SetStackProtection"):
        yield
        return
    thread, top = module._PyThreadState_Get(), module._emscripten_stack_get_current()
    module._PyUnstable_ThreadState_SetStackProtection(thread, top - _STACK_BYTES, _STACK_BYTES)
    try:
        yield
    finally:
        module._PyUnstable_ThreadState_ResetStackProtection(thread)
