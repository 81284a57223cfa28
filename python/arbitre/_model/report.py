"""The result of a check. It holds only data, with its text in both languages.

Reports pickle as their fields. So a field is never renamed, and a new one has a default.
"""

import copy
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, final

from arbitre._model import costs, migration
from arbitre._model.display import Displayed, renderer
from arbitre._model.snapshots import ADDRESS
from arbitre._model.text import NO_TEXT, Text, join, pick

FORMAT = 1


@final
@dataclass(frozen=True, kw_only=True)
class Finding(Displayed):
    """One mistake, with the smallest input that shows it.

    `call` is code to paste, and `function(*finding.args)` makes the same call. `expected`
    and `obtained` are in the learner's own notation. For an exception or a time-out,
    `line` is the number of the learner's line and `source` its text. `count` is how many
    cases the mistake spoils, or 0 if they were not counted.
    """

    __module__ = "arbitre.checking"

    code: str
    call: str
    # Findings compare by their texts, since arrays and NaN do not compare with `==`.
    expected: Any = field(compare=False)
    obtained: Any = field(compare=False)
    line: int | None
    source: str | None
    count: int = field(repr=False)
    _args: tuple[Any, ...] = field(default=(), repr=False, compare=False)
    _message: Text = field(default=NO_TEXT, repr=False)
    #: Its title, where that of its code would say too little.
    _title: Text = field(default=NO_TEXT, repr=False)
    _expected: Text = field(default=NO_TEXT, repr=False)
    _obtained: Text = field(default=NO_TEXT, repr=False)
    _place: Text = field(default=NO_TEXT, repr=False)
    _contrast: Text = field(default=NO_TEXT, repr=False)
    #: The kind of picture that shows the input, and the input as that picture reads it.
    _drawing: str = field(default="", repr=False)
    _case: bytes = field(default=b"", repr=False)
    _is_unwritten: bool = field(default=False, repr=False)
    #: Whether the message is a teacher's sentence, which also serves as the title.
    _is_teachers: bool = field(default=False, repr=False)
    #: Whether it may reveal an input of a hidden topic.
    _is_hidden: bool = field(default=False, repr=False)
    #: Whether it is about a whole program, whose message then stands in `_place`.
    _is_program: bool = field(default=False, repr=False)
    #: The points that it takes from the mark, out of `costs.FULL`, and why so many.
    _cost: int = field(default=0, repr=False)
    _why: Text = field(default=NO_TEXT, repr=False)
    #: The cases that it spoils. They are only kept until its cost is known.
    _spoils: frozenset[Any] = field(default=frozenset(), repr=False, compare=False)
    _cause: costs.Cause | None = field(default=None, repr=False, compare=False)

    @property
    def args(self) -> tuple[Any, ...]:
        """Fresh arguments that show the mistake."""
        return copy.deepcopy(self._args)

    @property
    def message(self) -> str:
        """The rule that was missed, or what went wrong and what to do."""
        return pick(self._explanation)

    @property
    def _explanation(self) -> Text:
        return self._message if self._is_teachers else join("\n", [self._message, self._place])

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data."""
        return {
            "code": self.code,
            "message": pick(self._explanation, lang),
            "call": self.call,
            "args": _json(self._args),
            "expected": _json(self.expected),
            "obtained": _json(self.obtained),
            "line": self.line,
            "source": self.source,
            "count": self.count,
            "cost": self._cost / costs.FULL,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migration.finding(state))

    def __str__(self) -> str:
        return self.describe()

    def __hash__(self) -> int:
        return hash((self.code, self.call))


@final
@dataclass(frozen=True, kw_only=True, repr=False)
class Report(Displayed):
    """What `check` found. It is true if the function passed.

    `topics` says of each topic whether it passed, and `findings` has one `Finding` for
    each distinct mistake. `cases` is how many were run. `takes` and `returns` are the
    conventions that were used, as `check` accepts them.
    """

    __module__ = "arbitre.checking"

    exercise: str
    function: str
    passed: bool
    topics: Mapping[str, bool]
    findings: tuple[Finding, ...]
    cases: int
    takes: str
    returns: Mapping[Any, str] | str | None
    _assumed: tuple[Text, ...] = ()
    _covered: Text = NO_TEXT
    _notes: tuple[Text, ...] = ()
    _titles: Mapping[str, Text] | None = None
    _hints: tuple[Text, ...] = ()
    #: Whether the function was too slow for all the cases, and was judged on the core.
    _is_core_only: bool = False
    #: Where there is no verdict, what stood in its way: "convention", "input", "time", "machine".
    _obstacle: str = ""
    #: What it is worth, where it is shown as one step of an assignment.
    _points: float = 0
    #: An earlier step's function that it uses, and that fails too.
    _relies_on: str = ""

    @property
    def score(self) -> float:
        """The share of topics that passed, from 0 to 1."""
        return sum(self.topics.values()) / len(self.topics)

    @property
    def mark(self) -> float | None:
        """1 less the findings' costs, or None where arbitre cannot tell. Only a pass gets 1."""
        if self._obstacle:
            return None
        lost = sum(finding._cost for finding in self.findings)
        return (costs.FULL - max(lost, 0 if self.passed else costs.LEAST)) / costs.FULL

    def assert_passed(self) -> None:
        """Raise AssertionError with the report's text, unless the function passed."""
        __tracebackhide__ = True
        if not self.passed:
            raise AssertionError(self.describe())

    @property
    def _is_unwritten(self) -> bool:
        return any(finding._is_unwritten for finding in self.findings)

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data, with "format": 1."""
        returns: object = self.returns
        if isinstance(self.returns, Mapping):
            returns = [[_json(answer), meaning] for answer, meaning in self.returns.items()]
        return {
            "format": FORMAT,
            "exercise": self.exercise,
            "function": self.function,
            "passed": self.passed,
            "score": self.score,
            "mark": self.mark,
            "sum": renderer("text").mark_sum(self, costs.FULL, lang),
            "topics": dict(self.topics),
            "findings": [finding.to_dict(lang) for finding in self.findings],
            "cases": self.cases,
            "covered": pick(self._covered, lang),
            "takes": self.takes,
            "returns": returns,
            "notes": [pick(note, lang) for note in self._notes],
            "hints": [pick(hint, lang) for hint in self._hints],
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(migration.report(state))

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        # At a prompt, the report is what a learner needs to see.
        return self.describe()

    def __hash__(self) -> int:
        return hash((self.exercise, self.function, self.findings))


def _json(value: Any, around: tuple[int, ...] = ()) -> object:
    """What JSON has no form for, such as a set or NaN, is given as its repr."""
    inside = (*around, id(value))
    if id(value) in around:
        return "..."
    if hasattr(value, "tolist"):
        return _json(value.tolist(), inside)
    if isinstance(value, list | tuple):
        return [_json(item, inside) for item in value]
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        return {key: _json(item, inside) for key, item in value.items()}
    if isinstance(value, int) and value.bit_length() > 10_000:
        return hex(value)
    if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    try:
        return ADDRESS.sub("", repr(value))
    except Exception:
        return "..."
