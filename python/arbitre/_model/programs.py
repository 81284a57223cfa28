"""A whole program, as judging sees it: a text goes in, and a text comes out."""

import abc
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from arbitre._model.calls import Fault
from arbitre._model.exercise import Case, InputConvention, Returns
from arbitre._model.text import NO_TEXT, Text


@dataclass(frozen=True)
class Run:
    """What one start of a program gave."""

    printed: str = ""
    #: The end of its standard error.
    errors: str = ""
    status: int = 0
    #: What killed it, such as "SIGSEGV".
    signal: str = ""
    #: The limit at which it was stopped, as the kind of a `Fault`.
    limit: str = ""

    @property
    def fault(self) -> Fault | None:
        """A status alone is none, after an answer: C's `void main()` leaves any status at all."""
        if self.limit:
            return Fault(self.limit)
        if self.signal or (self.status and (self.errors.strip() or not self.printed.strip())):
            return Fault("error", (self.signal or "status",))
        return None


Runs: TypeAlias = Mapping[Case, Run]


class Reader(abc.ABC):
    """Finds the answers in what one program prints."""

    #: Why a failure would be no verdict, as the kind in `program-doubt`, and a case that shows it.
    doubt: tuple[str, Case] | None = None

    @abc.abstractmethod
    def outcome(self, case: Case, run: Run) -> object:
        """The outcome of a function that does as the program did."""


class TextForm(abc.ABC):
    """How an exercise is put to a program."""

    #: The documented way to write a case, then any others that a program may have been made for.
    spellings: Sequence[InputConvention] = ({},)
    #: The other ways to set it out in lines. One may be added to a spelling, as its "layout".
    layouts: Sequence[str] = ()
    returns: Returns | None = None
    #: One of the small core, or any case, that shows well how the program is run.
    example: Case

    @abc.abstractmethod
    def write(self, takes: InputConvention, case: Case) -> str:
        """The whole of the standard input."""

    @abc.abstractmethod
    def reader(self, takes: InputConvention, runs: Runs) -> Reader: ...

    @abc.abstractmethod
    def answer(self, takes: InputConvention, case: Case) -> str:
        """One way to print the right answer."""

    def describe(self, takes: InputConvention) -> Text:
        """A note on a spelling that is not the documented one."""
        return NO_TEXT
