"""The built-in exercises for a program: one line in, and an answer that their own readers read."""

import re
from collections.abc import Mapping

from arbitre._exercises.builtin.notation import GameNotation
from arbitre._exercises.programs.doubts import gives_several
from arbitre._exercises.programs.layouts import LAYOUTS, lay_out
from arbitre._exercises.programs.prompts import Frame
from arbitre._model.calls import Outcome
from arbitre._model.exercise import Answers, Evidence, InputConvention, Specification
from arbitre._model.programs import Reader, Run, Runs, TextForm
from arbitre._model.text import Text, say

_CARDS = [
    {"ranks": ranks, "suits": suits}
    for ranks, suits in (
        ("A/K/Q/J/10", "s/h/d/c"),
        ("1/R/D/V/10", "p/c/k/t"),
        ("A/R/D/V/10", "p/c/k/t"),
        ("A/R/D/V/T", "p/c/k/t"),
        ("A/K/Q/J/T", "S/H/D/C"),
    )
]

# The words of `takes` that make one line of a case, and the other spellings of that line.
_LINES: Mapping[str, tuple[InputConvention, list[dict[str, str]]]] = {
    "poker.classify": ({"form": "hand", "shape": "text"}, _CARDS),
    "poker.compare": ({"form": "two-hands", "shape": "text"}, _CARDS),
    "dice421.sort": ({"form": "text", "shape": "strings"}, [{"dice": "lowest-first"}]),
    "shieldwall.battle": ({"form": "two-walls", "shape": "text"}, []),
}

_VALUE = re.compile(r"[-+]?\d+(\.\d+)?|true|false|vrai|faux", re.I)

# A last line such as "Total: 123 points", whose number may look like a roll.
_FOOTNOTE = re.compile(r"\n[^\w\n]*[^\W\d][^\d\n]*\d+[^\d\n]*\Z")

# How much of the end of an output is read.
_KEPT = 4000


class GameForm(TextForm):
    layouts = tuple(own for own in LAYOUTS if own != "one-line")

    def __init__(self, exercise: Specification) -> None:
        assert isinstance(exercise.notation, GameNotation)
        self.exercise, self._notation = exercise, exercise.notation
        self.example = exercise.notation.example
        line, others = _LINES[exercise.name]
        usual, spellings = self._notation.usual, []
        for imposed in exercise.takes:
            # The order of the walls is the only form that a line can show.
            kept = {"form": "saxons-first"} if imposed.get("form") == "saxons-first" else {}
            spellings += [{**usual, **own, **imposed, **line, **kept} for own in ({}, *others)]
        self.spellings = list({self._notation.spell(own): own for own in spellings}.values())
        # A program can only print its rolls.
        self.returns = exercise.returns if self._notation.meanings else "printed"

    def write(self, takes: InputConvention, case: bytes) -> str:
        arguments = [_items(own) for own in self._notation.arguments(takes, case)]
        return lay_out(arguments, takes.get("layout", "one-line"))

    def answer(self, takes: InputConvention, case: bytes) -> str:
        meaning = self.exercise.suite.answer(case)
        if not self._notation.meanings:
            return " ".join(self._notation.arguments(takes, meaning))
        name = self._notation.meanings[meaning[0]]
        imposed = self.returns.items() if isinstance(self.returns, Mapping) else ()
        return next((str(own) for own, means in imposed if means == name), name.replace("-", " "))

    def describe(self, takes: InputConvention) -> Text:
        usual, own = (
            self.write(spelling, self._notation.example).strip()
            for spelling in (self.spellings[0], takes)
        )
        return say("program-other-spelling", usual=usual, own=own)

    def reader(self, takes: InputConvention, runs: Runs) -> Reader:
        bare = _Printed(self, takes, Frame())
        outputs = [bare.text(case, run) for case, run in runs.items() if run.fault is None]
        reader = _Printed(self, takes, Frame.around(outputs))
        evidence = reader.evidence(runs)
        is_sort = not self._notation.meanings
        if is_sort and evidence.wrong and all(map(_FOOTNOTE.search, outputs)):
            brief = _Printed(self, takes, Frame.around(outputs), has_footnote=True)
            if len((own := brief.evidence(runs)).wrong) < len(evidence.wrong):
                reader, evidence = brief, own
        # "Loser: Saxons" has no prompt.
        if 2 * len(evidence.wrong) > len(runs) and not bare.evidence(runs).wrong:
            return bare
        reader.doubt = self._doubt(reader, runs, evidence)
        return reader

    def _doubt(
        self, reader: "_Printed", runs: Runs, evidence: Evidence
    ) -> tuple[str, bytes] | None:
        cases = evidence.answers.cases
        texts = {at: reader.text(own, runs[own]) for at, own in enumerate(cases)}
        texts = {at: own for at, own in texts.items() if runs[cases[at]].fault is None}
        unread = [at for at in texts if evidence.meanings[at] is None]
        distinct = set(texts.values())
        if len(distinct) == 1 and self._notation.meanings:
            # Any one text can be given a meaning, so only a name or a value counts.
            named = self._notation.fit(reader.takes, evidence.answers, "names")
            is_answer = any(named.read(evidence.answers)) or _VALUE.fullmatch(min(distinct))
            unread = [] if is_answer else list(texts)
        if 3 * len(unread) > 2 * len(texts):
            # A short example, but more than a lone roll.
            at = min(unread, key=lambda at: (len(cases[at]) < 2, len(cases[at])))
            return "unreadable" if texts[at] else "silent", cases[at]
        # Perl and PHP print nothing for false.
        if len(distinct) == 2 and "" in distinct and len(self._notation.meanings) == 2:
            return "silent", next(cases[at] for at in texts if not texts[at])
        last_lines = {own.rpartition("\n")[2].strip().lower() for own in distinct}
        words = {own for own in last_lines if own[:1].isalpha()}
        several = [at for at in texts if gives_several(texts[at], words)]
        # What every run prints is a heading.
        if self._notation.meanings and not evidence.wrong and 0 < len(several) < len(texts):
            return "several", cases[several[0]]
        return None


def _items(argument: str) -> object:
    """The cards of a hand, or the rolls. A wall is one word."""
    if argument.isalpha():
        return argument
    return [int(own) if own.isdigit() else own for own in argument.split()]


class _Printed(Reader):
    def __init__(
        self, form: GameForm, takes: InputConvention, frame: Frame, has_footnote: bool = False
    ) -> None:
        self.takes, self._form, self._frame = takes, form, frame
        self._has_footnote = has_footnote

    def text(self, case: bytes, run: Run) -> str:
        """Without an echo of the input, unless the answer is itself made of the input."""
        printed = run.printed
        if self._form.returns != "printed":
            rest = printed.replace(self._form.write(self.takes, case).strip(), "", 1)
            printed = rest if re.search(r"\w", rest) else printed
        printed = self._frame.inside(printed.strip()).strip()[-_KEPT:]
        return _FOOTNOTE.sub("", printed) if self._has_footnote else printed

    def outcome(self, case: bytes, run: Run) -> object:
        text = self.text(case, run)
        return run.fault or (Outcome(None, text) if text else None)

    def evidence(self, runs: Runs) -> Evidence:
        exercise, cases = self._form.exercise, list(runs)
        given = [self.outcome(case, run) for case, run in runs.items()]
        answers = Answers(cases, list(map(exercise.suite.answer, cases)), given)
        reading = exercise.notation.fit(self.takes, answers, self._form.returns)
        return Evidence(self.takes, answers, reading)
