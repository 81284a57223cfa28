"""Finds a variable in which a function keeps something from one call to the next.

It only reads the code, so it serves for a hint and never for a verdict.
"""

import dis
import itertools
from collections.abc import Iterator, MutableMapping, MutableSequence, MutableSet
from types import FunctionType

from arbitre._code import bytecode

_ADDING = {"append", "appendleft", "extend", "insert", "add", "update"}


def kept_variable(function: object) -> str:
    """The first that it or a helper changes, and that none of them starts again. It may be ""."""
    uses = [use for own in bytecode.own_functions(function) for use in _changes(own)]
    started_again = {name for name, is_started in uses if is_started}
    return next((name for name, _ in uses if name not in started_again), "")


def _changes(function: FunctionType) -> Iterator[tuple[str, bool]]:
    """Each lasting variable that it changes, and whether it then drops what was there."""
    code, defaults = function.__code__, function.__defaults__ or ()
    parameters = dict(zip(code.co_varnames[: code.co_argcount][::-1], defaults[::-1], strict=False))
    read, has_branched = set[str](), False
    for step, following in itertools.pairwise(dis.get_instructions(code)):
        # One instruction may load two variables.
        name = (
            step.argval[-1] if "FAST" in step.opname and type(step.argval) is tuple else step.argval
        )
        has_branched |= "JUMP" in step.opname or step.opname == "FOR_ITER"
        if step.opname == "STORE_GLOBAL":
            yield name, not has_branched and name not in read
        elif step.opname.startswith(("LOAD_GLOBAL", "LOAD_FAST")):
            read.add(name)
            value = (parameters if "FAST" in step.opname else function.__globals__).get(name)
            is_collection = isinstance(value, MutableSequence | MutableSet | MutableMapping)
            method = following.argval if following.opname in ("LOAD_ATTR", "LOAD_METHOD") else ""
            if is_collection and method in (*_ADDING, "clear"):
                yield name, method == "clear"
