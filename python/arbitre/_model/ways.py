"""What a file shows of how its code takes its input, and the ways in that follow from it."""

import abc
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from arbitre._model.text import NO_TEXT, Text

Leaf: TypeAlias = str | int
Takes: TypeAlias = Mapping[str, str]

#: Stands for a string or a number in a template.
HOLE = "$"

#: The template of one whole text, which may hold several cards, rolls or warriors.
TEXT = ""

#: The template of the separator at which a file splits a text.
SEPARATOR = "split"

#: The template of one row: what makes an item, then the names of its fields.
FIELDS = "fields"

#: What makes an item that has keys, and one whose class the file does not hold.
DICTIONARY, STAND_IN = "dict", "SimpleNamespace"

#: The code of an item that is given just as its input convention writes it.
PLAIN = "c"


class Example(NamedTuple):
    """Like items, written in a file or seen while it ran. They may be anything at all."""

    #: The code of an item, such as `Carte($, $)`, and what fills it in for each.
    template: str
    rows: Sequence[Sequence[Leaf]]
    #: The function that was seen to be given them.
    receiver: str = ""
    #: Where they are in the main file: in one expression, or in one for each item.
    literals: Sequence[int] = ()
    #: The variable that holds them there.
    variable: str = ""
    #: Whether the place is a statement that fills the variable, such as by drawing cards.
    is_dealt: bool = False

    def filled(self, codes: Sequence[str]) -> str:
        """The template, with some code in each hole."""
        first, *parts = self.template.split(HOLE)
        return first + "".join(code + part for code, part in zip(codes, parts, strict=False))


@dataclass(frozen=True)
class Spelling:
    """How a file writes cards, rolls or warriors."""

    #: The words of an input convention that the file settles.
    takes: Takes
    #: The code that makes the file's own item from a plain one, `c`.
    item: str = PLAIN
    #: The example that it comes from, unless it was put together from tables or prose.
    example: Example | None = None
    #: How many arguments' worth the example holds: 1 for a hand, 2 for a deal, else 0.
    holds: int = 0
    #: Whether the example is a list of many such.
    is_series: bool = False

    @property
    def is_guessed(self) -> bool:
        """Whether the item is made from the names of its fields, and was never seen."""
        return self.example is not None and self.example.template == FIELDS

    def of(self, code: str) -> str:
        """The code that turns a list of plain items into the file's own."""
        return code if self.item == PLAIN else f"[{self.item} for c in {code}]"


@dataclass(frozen=True)
class Samples:
    """Inputs on which to try a file's functions, with none of their answers."""

    #: Each is one argument. Where two are needed, neighbours are paired.
    inputs: Sequence[Any]
    #: The code that makes the file's own form of the argument `$0`.
    code: str
    #: Whether the answer may be the same items in another order.
    are_sorted: bool = False


class Speller(abc.ABC):
    """Recognises an exercise's input among a file's examples."""

    #: The form of a call that has one argument for each hand, list of rolls or wall.
    form: str
    arguments: int
    #: The forms of a call whose only argument holds them all: end to end, or in a list.
    joined_form = listed_form = ""
    #: The shapes in which a file's functions are tried, where it shows none.
    shapes: Sequence[str]
    #: Whether the exercise is to put the items of the input in order.
    sorts = False
    #: What a data file holds, where the script does not show it.
    data_file: Takes = {}

    @abc.abstractmethod
    def spellings(self, examples: Sequence[Example]) -> Iterator[Spelling]:
        """Those of the examples, in their order, and then those that tables suggest."""

    @abc.abstractmethod
    def samples(self, takes: Takes) -> list[Any]:
        """Easy arguments. `takes` gives a shape, and perhaps more."""


@dataclass(frozen=True)
class WayIn:
    """How the code that is judged is reached, where its file shows it."""

    #: Any of these will do. Unlike a contract, they are only evidence.
    takes: tuple[Takes, ...] = ({},)
    #: The call to show, where `$0` and `$1` are the arguments and `$*` all of their items.
    call: str = ""
    #: A sentence on how the code was run, which the call then follows.
    how: Text = NO_TEXT
    #: Whether a whole script or program is run, which can only print its answer.
    is_whole: bool = False

    @property
    def may_be_key(self) -> bool:
        """Only a function that is called as it is can be completed by the checker."""
        return not self.call

    def call_text(self, arguments: Sequence[object]) -> str:
        code = self.call.replace("$*", ", ".join(map(repr, lines(arguments))))
        for at, argument in enumerate(arguments):
            code = code.replace(f"${at}", repr(argument))
        return code


def lines(value: object) -> list[str]:
    """What someone types to give these values, one for each question."""
    if isinstance(value, list | tuple):
        return [line for item in value for line in lines(item)]
    return [str(value)]
