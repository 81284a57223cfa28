"""What a runner is asked to do, and what it tells of each call.

The outcome of a call is a `Fault`, an `Outcome`, or the bare value that it returned. Most
calls only return a value, and a batch of bare values is small and quick to read.
"""

import gc
import marshal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

#: The most arguments of one call.
MAX_ARGUMENTS = 20

_OTHER_COSTLY_KINDS = ("crash", "memory", "flood", "recursion", "arguments")

# No way of writing the input makes a right function raise one of these.
_OWN_ERRORS = {
    *("NameError", "ZeroDivisionError", "ImportError", "ModuleNotFoundError", "OverflowError"),
    *("FileNotFoundError", "NotImplementedError", "RuntimeError", "KeyboardInterrupt"),
}


@dataclass(frozen=True)
class Calls:
    """A batch of calls to one function."""

    #: For each call, a tuple of fresh, plain arguments. In an exact batch, the pickle of any
    #: tuple, and the largest size of a value that the call may give.
    arguments: Sequence[Any]
    #: Called in the function's place, with the function before the arguments.
    adapter: Callable[..., object] | None = None
    #: Whether a call that returns None also tells what its first argument has become.
    may_work_in_place: bool = False
    #: Whether every call gives an `Outcome` of whole `values` texts, and not a snapshot.
    is_exact: bool = False
    #: Whether an exact batch is about one of arbitre's games, as every other batch is.
    guards_engines: bool = False

    def first(self, count: int) -> "Calls":
        return replace(self, arguments=self.arguments[:count])

    def __reduce__(self) -> tuple[object, ...]:
        packed = self.arguments if isinstance(self.arguments, Packed) else Packed(self.arguments)
        others = self.adapter, self.may_work_in_place, self.is_exact, self.guards_engines
        return _unpack, (packed.data, *others)


class Packed(Sequence[Any]):
    """The arguments of a batch, ready to send. They are fresh each time that they are read."""

    def __init__(self, arguments: Sequence[Any]) -> None:
        # marshal is twice as quick as pickle on thousands of small lists.
        self.data, self._count = marshal.dumps(list(arguments)), len(arguments)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return marshal.loads(self.data)[index]

    def __iter__(self) -> Iterator[Any]:
        yield from marshal.loads(self.data)


def _unpack(arguments: bytes, *others: Any) -> Calls:
    return Calls(without_collecting(marshal.loads, arguments), *others)


def without_collecting(decode: Callable[[bytes], Any], data: bytes) -> Any:
    """Thousands of new lists would have the garbage collector search them again and again."""
    if not gc.isenabled():
        return decode(data)
    gc.disable()
    try:
        return decode(data)
    finally:
        gc.enable()


#: What a function that gave None may have meant to return: what it last changed or assigned, an
#: expression that it drops at its end, its first argument, or its first variables.
GUESSES = ("last", "dropped", "argument", "first", "second", "pair")


@dataclass(frozen=True)
class Mends:
    """What is put right in a learner's code, to see how much of the rest works."""

    #: One of `GUESSES`, if the results that are not returned are to be.
    guess: str = ""
    #: For some helpers, by name, the right answers to some arguments, all as `values` texts.
    known: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: Whether those helpers may not return their results, on other arguments.
    is_forgetful: bool = False
    #: Whether each call finds the function's variables as they first were.
    starts_afresh: bool = False

    @property
    def watches(self) -> bool:
        """Whether each call is followed step by step, which slows it down."""
        return bool(self.guess) or self.is_forgetful


@dataclass(frozen=True)
class Limits:
    """What one call may take."""

    #: Seconds of processor time. It may also wait for as long.
    seconds: float
    #: Up to how many steps to count, a step being a line or a call that is executed.
    steps: int = 0
    #: Whether a call that goes past `steps` is stopped, or only no longer counted.
    stops_past_steps: bool = False
    #: Whether `time.sleep` returns at once.
    skips_sleep: bool = False
    #: Whether a call that gives None, or fails, gives instead a `Fault` on that None's origin.
    seeks_none: bool = False
    mends: Mends | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """A call's value, what it printed, and what its arguments became, if that was asked."""

    value: Any
    stdout: str
    arguments: Any = None


@dataclass(frozen=True, slots=True)
class Fault:
    """A call that gave no answer. `kind` selects its message in `check-fault`."""

    kind: str
    #: The name of the exception's class, and then those of its parents.
    errors: tuple[str, ...] = ()
    detail: str = ""
    file: str = ""
    line: int = 0

    @property
    def error(self) -> str:
        return self.errors[0] if self.errors else ""

    @property
    def is_endless(self) -> bool:
        return self.kind in ("timeout", "blocked", "steps")

    @property
    def is_costly(self) -> bool:
        """Whether it takes too long to be met on every case."""
        return self.is_endless or self.kind in _OTHER_COSTLY_KINDS

    @property
    def may_be_the_input(self) -> bool:
        """Whether a right function might raise this on input in another notation."""
        return self.kind == "error" and self.error not in _OWN_ERRORS


@dataclass(frozen=True, slots=True)
class Opaque:
    """An object that stayed in the worker: its repr, its str or name, and what it holds."""

    shown: str
    text: str = ""
    inside: object = None
    #: The keys or the names of attributes, if `inside` lists their values.
    names: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return self.shown


def is_costly(outcome: object) -> bool:
    return isinstance(outcome, Fault) and outcome.is_costly


def are_alike(outcomes: Iterable[object]) -> bool:
    """Whether there are some, and all the same. Objects that differ may be shown alike."""
    every = list(outcomes)
    return len(set(map(repr, every))) == 1 and every.count(every[0]) == len(every)


@dataclass(frozen=True)
class Recording:
    """The outcomes of a teacher's function, and the steps that were counted."""

    outcomes: list[Any]
    steps: int
