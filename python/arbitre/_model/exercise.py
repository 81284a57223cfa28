"""What judging knows of an exercise, built in or a teacher's: its `Specification`.

A case and a meaning are hashable values that only their exercise can read. An answer is right
if its meaning equals the expected one.
"""

import abc
import functools
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias

from arbitre._model.calls import Calls, Fault
from arbitre._model.costs import Cause
from arbitre._model.text import NO_TEXT, Text
from arbitre._model.ways import Speller, WayIn

Case: TypeAlias = Any
Meaning: TypeAlias = Any

#: The answer that is due, and the one that a function meant, in whatever form, or else None.
Substance: TypeAlias = tuple[Hashable, Hashable]

#: How a function takes its input: a word for each aspect, such as the shape of a hand.
InputConvention: TypeAlias = Mapping[str, str]

#: How it gives its answer: the name of a convention, or what each answer means.
Returns: TypeAlias = str | Mapping[Any, str]


class Cases(NamedTuple):
    """Cases, smallest first, each with its right meaning and the index of its topic."""

    inputs: list[Case]
    expected: list[Meaning]
    topics: Sequence[int]
    #: The indices of those that are run first, and on which slow code is judged.
    core: Sequence[int] = ()
    #: The indices of at most 200 of those, for a program that starts once for each.
    small_core: Sequence[int] = ()


@dataclass(frozen=True)
class Answers:
    """Cases, their right meanings, and the outcome of the call for each. None is ever edited."""

    cases: list[Case] = field(default_factory=list)
    expected: list[Meaning] = field(default_factory=list)
    given: list[object] = field(default_factory=list)

    @functools.cached_property
    def kinds(self) -> set[type]:
        return set(map(type, self.given))

    @functools.cached_property
    def recurring(self) -> dict[object, Case] | None:
        """If there are only a few different outcomes, each of them, with one of its cases."""
        try:
            distinct = dict(zip(self.given, self.cases, strict=True))
        except TypeError:
            return None
        return distinct if 100 * len(distinct) < len(self.given) else None

    def __add__(self, other: "Answers") -> "Answers":
        return Answers(
            self.cases + other.cases, self.expected + other.expected, self.given + other.given
        )

    def at(self, indices: Sequence[int]) -> "Answers":
        columns: tuple[list[Any], ...] = self.cases, self.expected, self.given
        return Answers(*([column[index] for index in indices] for column in columns))


class Shown(NamedTuple):
    """An answer as a finding has it: as data, in words, and where it first goes wrong."""

    value: Any
    text: Text
    difference: Text = NO_TEXT


class Reading(abc.ABC):
    """One way to understand a function's answers."""

    #: Whether the answers are numbers that stand in an order.
    numbered = False
    #: Whether the answers are printed instead of returned, and whether a contract forbids that.
    printed = must_return = False
    #: Whether no answer says what it means, so that all the meanings come from the right answers.
    is_fitted = False
    #: Whether the answers only say if the first contender wins, so that a tie is a "no".
    omits_ties = False

    @abc.abstractmethod
    def read(self, answers: Answers) -> list[Meaning]:
        """What each answer means, or None if it has no meaning."""

    def flaws(self, answers: Answers, meanings: list[Meaning]) -> Mapping[int, str]:
        """The answers that are understood, but not given as they must be, each with its code."""
        return {}

    @abc.abstractmethod
    def is_silent(self, outcome: object) -> bool:
        """Whether a call ended without giving any answer."""

    @abc.abstractmethod
    def show_expected(self, case: Case, meaning: Meaning) -> Shown: ...

    @abc.abstractmethod
    def show_obtained(self, case: Case, outcome: Any, meaning: Meaning) -> Shown:
        """The outcome is never a `Fault`."""

    def returns(self) -> Returns | None:
        """This reading, as `check` accepts it."""
        return None

    def describe(self) -> Text:
        """A sentence on what the function returns or prints."""
        return NO_TEXT


class Evidence:
    """A function's answers under one convention, and the indices of the wrong ones."""

    def __init__(self, takes: InputConvention, answers: Answers, reading: Reading) -> None:
        self.takes, self.answers, self.reading = takes, answers, reading
        self.meanings = reading.read(answers)
        pairs = enumerate(zip(self.meanings, answers.expected, strict=True))
        is_all_right = self.meanings == answers.expected
        #: Those whose meaning is wrong. The others that are `wrong` only have a flaw.
        self.mistaken = [] if is_all_right else [at for at, (own, due) in pairs if own != due]
        self.flaws = reading.flaws(answers, self.meanings)
        self.wrong = sorted({*self.mistaken, *self.flaws}) if self.flaws else self.mistaken

    def faults(self) -> Iterator[tuple[int, Fault]]:
        """The wrong answers that are faults."""
        given = self.answers.given
        return ((at, fault) for at in self.wrong if isinstance(fault := given[at], Fault))

    def misread(self) -> list[int]:
        """The other answers whose meaning is wrong."""
        return [at for at in self.mistaken if not isinstance(self.answers.given[at], Fault)]


class Prober(Protocol):
    """Tries input conventions on a few cases, for `Notation.detect`."""

    first_parameter: str

    def best(
        self, candidates: Iterable[InputConvention], probes: list[Case]
    ) -> list[InputConvention]:
        """Those that do best, in their order. It stops at one that makes no mistake."""

    def misses(self, takes: InputConvention, probes: list[Case]) -> tuple[int, int]:
        """How many probes are not answered rightly, and how many of them not at all."""


class Notation(abc.ABC):
    """How cases go into a function, and how its answers are read."""

    #: A case that shows well how the function is called.
    example: Case
    #: Easy cases on which conventions are tried. There are none if only one is allowed.
    probes: list[Case] = []
    #: Code that adapts a function `{name}` which takes the learner's own objects.
    adapter_example = ""
    #: The modules of the classes that inputs and answers are made of.
    modules: frozenset[str] = frozenset()
    #: The name of the convention in which a function leaves its answer in its argument.
    in_place = ""

    @abc.abstractmethod
    def calls(self, takes: InputConvention, cases: list[Case]) -> Calls: ...

    @abc.abstractmethod
    def arguments(self, takes: InputConvention, case: Case) -> tuple[Any, ...]:
        """Fresh arguments, as the function itself gets them."""

    @abc.abstractmethod
    def arities(self, takes: InputConvention) -> set[int]:
        """The numbers of arguments that the function must accept."""

    @abc.abstractmethod
    def call_text(self, takes: InputConvention, name: str, case: Case) -> str:
        """The call, as code to paste."""

    @abc.abstractmethod
    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        """The fair reading under which the most answers are right."""

    def spell(self, takes: InputConvention) -> str:
        """A convention, as `check` accepts it."""
        return ""

    def read_takes(self, takes: object) -> InputConvention:
        """The words of a stated `takes`. It raises `ArbitreError` if it is not valid."""
        return {}

    def read_returns(self, returns: object) -> Returns | None:
        """The same for `returns`. Where there is only one convention, neither says anything."""
        return None

    def narrowed(self, takes: InputConvention, words: InputConvention) -> InputConvention:
        """A convention, with some of its words replaced."""
        return {**takes, **words}

    def detect(self, prober: Prober) -> InputConvention:
        """The convention in which the function does best."""
        return {}

    def screen(self, prober: Prober) -> tuple[InputConvention, list[Case]]:
        """A quick `detect`, to choose among a file's functions, and the probes that it used."""
        return self.detect(prober), self.probes

    def alternatives(self, takes: InputConvention) -> Iterable[InputConvention]:
        """Conventions that the probes may fail to tell from this one."""
        return ()

    def rivals(self, takes: InputConvention) -> tuple[Iterable[InputConvention], list[Case]]:
        """What the author of a right function may have meant instead, and cases to try."""
        return (), []

    def is_unlikely(self, takes: InputConvention) -> bool:
        """Whether a function that is nearly right in a rival convention likelier means that."""
        return False

    def is_key(self, takes: InputConvention) -> bool:
        """Whether the function only gives a sortable key, and the checker does the rest."""
        return False

    def opposite(self, meaning: Meaning) -> Meaning:
        """What a function that has everything backwards would answer."""
        return None


@dataclass(frozen=True)
class Mistake:
    """What a diagnosis says. It becomes a finding if the function is wrong on `example`."""

    code: str
    rule: Text
    example: Case
    count: int = 0
    #: A case to set beside the example, if the mistake is in how they differ.
    contrast: Case = None
    #: Other ways to write the example, on all of which the function must be wrong too.
    variants: Sequence[Case] = ()
    #: The cases on which this mistake is why the function raises, does not end or gives None.
    faults: frozenset[Case] = frozenset()
    #: Whether `rule` is a teacher's sentence, and `code` the name of the teacher's function.
    is_teachers: bool = False
    #: The other cases that it spoils, as far as they are known.
    spoils: frozenset[Case] = frozenset()
    #: What it may cost, where its code does not say.
    cause: Cause | None = None


class Examiner(Protocol):
    """Gets further answers under the convention in use, for `Suite.follow_up`."""

    #: Whether each call takes so long that few should be made.
    is_slow: bool
    #: The cases on which the function is being judged.
    cases: list[Case]

    def pose(self, cases: list[Case]) -> Evidence:
        """The answers as far as the first costly fault."""

    def refit(self, answers: Answers) -> Evidence: ...


class Suite(abc.ABC):
    """The cases, their right answers, and the explanation of wrong ones."""

    #: The name of each topic, and the titles of those that the catalogue does not translate.
    topics: Sequence[str]
    titles: Mapping[str, Text] = {}
    #: In how many batches the further cases of an exhaustive check come.
    batches = 0
    #: Whether those include the default cases.
    batches_repeat_cases = False
    #: The kind of picture that shows a case, if there is one.
    drawing = ""
    #: For the code of a mistake, the topic that is named after the rule that it breaks.
    blames: Mapping[str, str] = {}
    #: The code of the mistake that turns every answer into its opposite.
    backwards = ""

    @abc.abstractmethod
    def cases(self) -> Cases:
        """The default cases. They are shared: do not edit them."""

    def batch(self, index: int) -> Cases:
        raise IndexError(index)

    @abc.abstractmethod
    def answer(self, case: Case) -> Meaning: ...

    @abc.abstractmethod
    def coverage(self, count: int, exhaustive: bool) -> Text:
        """A sentence on the `count` cases that were run."""

    def is_hidden(self, case: Case) -> bool:
        """Whether a learner's feedback must not reveal this case."""
        return False

    @abc.abstractmethod
    def substance(self, evidence: Evidence, indices: Sequence[int]) -> list[Substance]:
        """What some of the answers say, for the mark."""

    def known_answers(self) -> Mapping[str, str]:
        """For the visible cases, plain arguments and the value to return, as `values` texts."""
        return {}

    def is_echo(self, evidence: Evidence, at: int) -> bool:
        """Whether a call only handed back its input."""
        return False

    def luck(self, case: Case) -> float:
        """How often a blind guess is right on it."""
        return 0

    def likeness(self, case: Case) -> Hashable:
        """Equal for the ways to write one case that `follow_up` may pose."""
        return case  # type: ignore[no-any-return]

    def left_out(self, evidence: Evidence, silent: Sequence[int]) -> Text | None:
        """A sentence on what is yet to be written, if these calls show more than one slip."""
        return None

    def follow_up(self, evidence: Evidence, examiner: Examiner) -> tuple[Evidence, list[Mistake]]:
        """Make the further calls that wrong answers suggest.

        Gives the evidence to diagnose, and the mistakes that those calls showed directly.
        Evidence from `refit` also replaces the first, when the topics are marked.
        """
        return evidence, []

    @abc.abstractmethod
    def diagnose(self, evidence: Evidence, known: list[Mistake]) -> list[Mistake]:
        """The other mistakes behind the wrong answers. It makes no call."""


@dataclass(frozen=True)
class Signs:
    """What shows that one of a file's functions is meant for an exercise."""

    #: Exercises of one game may share helper functions.
    game: str
    #: Regular expressions for the names of such a function, and of its parameters.
    names: str
    parameters: str
    #: One for the words of a file about the game, and one for the functions that hold its rules.
    words: str
    helpers: str
    #: The numbers of arguments that each form of call needs, the most usual form first.
    arities: Sequence[set[int]]
    #: Which of the functions that hold rules may hold one that no easy case needs.
    rare_helpers: str = ""
    #: Names for a lone parameter that suit no other exercise.
    telling_parameters: Sequence[str] = ()
    #: The share of `Notation.screen`'s probes that is proof enough.
    convincing: float = 0.75
    #: The share that makes a function worth a check, if none is convincing.
    promising: float = 0.75
    #: The share that answers which mean nothing may reach.
    chance: float = 0.6


@dataclass(frozen=True, kw_only=True)
class Specification:
    """An exercise with all that its teacher imposes. It holds no reference function."""

    name: str
    suite: Suite
    notation: Notation
    #: In a file, the function has one of these names. With none, `signs` find it.
    functions: tuple[str, ...] = ()
    signs: Signs | None = None
    signs_of_others: tuple[Signs, ...] = ()
    speller: Speller | None = None
    #: What the file that is being judged shows of how its code is called.
    way: WayIn = field(default_factory=WayIn)
    #: The imposed words of the input convention. Where there are several sets, any will do.
    takes: tuple[InputConvention, ...] = ({},)
    returns: Returns | None = None
    skip: tuple[str, ...] = ()
    weights: Mapping[str, float] = field(default_factory=dict)
    hints: tuple[Text, ...] = ()
    forbid: tuple[str, ...] = ()
    #: In a starter, the same step with the names and the cards of the other language.
    twin: "Specification | None" = None

    @property
    def is_imposed(self) -> bool:
        """Whether the learner was told how the function must be called, or must answer."""
        return not self.notation.probes or any(self.takes) or self.returns is not None

    @property
    def states_input(self) -> bool:
        """Whether the way to call the function is known, and so is no guess."""
        return not self.notation.probes or any(self.takes)

    @property
    def states_answers(self) -> bool:
        return not self.notation.probes or self.returns is not None

    @property
    def must_return(self) -> bool:
        """Whether a contract says what a function returns, so that printing it will not do."""
        can_return = bool(self.notation.probes) and not self.way.is_whole
        return can_return and self.returns not in (None, "printed")

    @property
    def topics(self) -> list[str]:
        """Those that have cases left."""
        return [self.suite.topics[at] for at in sorted(set(self.suite.cases().topics))]


def spread(items: Sequence[Any], count: int) -> list[Any]:
    """About `count` items, evenly spaced. The step is odd, as cases often come in pairs."""
    return list(items[:: len(items) // count | 1])
