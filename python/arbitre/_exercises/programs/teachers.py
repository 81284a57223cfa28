"""A teacher's exercise for a program: a line for each argument, and the answer printed."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.programs import doubts, writing
from arbitre._exercises.programs.cuts import Cut, Sample, in_last_line
from arbitre._exercises.programs.layouts import LAYOUTS, lay_out
from arbitre._exercises.programs.parsing import Habits, Parser
from arbitre._exercises.programs.prompts import Frame
from arbitre._exercises.teacher.notation import TeacherNotation
from arbitre._model.calls import Fault, Outcome
from arbitre._model.exercise import InputConvention, Specification
from arbitre._model.programs import Reader, Run, Runs, TextForm
from arbitre._model.values import encode

# The answers that say "there is none".
_NOTHING = ("", "[]", "{}", "null", "-1")

# Words of the program's own, and not its language's word for a value.
_PHRASE = re.compile(r"\b(?!(?:none|null|nil|undefined|nan|true|false)\b)[^\W\d]{3}", re.I)


class TeacherForm(TextForm):
    layouts = tuple(own for own in LAYOUTS if own != "rows")

    def __init__(self, exercise: Specification) -> None:
        assert isinstance(exercise.notation, TeacherNotation)
        self.key = key = exercise.notation.key
        comparison, scope = key.comparison, exercise.suite.cases()
        if comparison.returns_a_value + comparison.prints + len(comparison.changes) > 1:
            raise ArbitreError(text("program-several-results", name=exercise.name))
        cases = [scope.inputs[at] for at in scope.small_core]
        self.example = min(
            (isinstance(key.expected[own], Fault), exercise.suite.is_hidden(own), own)
            for own in cases
        )[2]
        try:
            given = {case: writing.plain(key.inputs[case].arguments) for case in cases}
            answers = [writing.plain(self.value(case, key.expected[case])) for case in cases]
            count = max(map(len, given.values()))
            columns = ([own[at] for own in given.values() if at < len(own)] for at in range(count))
            ways = list(map(writing.simplifier, columns))
            self._simplify_answer = writing.simplifier(answers)
            self._arguments = {
                case: [simplify(own) for simplify, own in zip(ways, row, strict=False)]
                for case, row in given.items()
            }
            # Python refuses to write an integer of thousands of digits.
            for row in self._arguments.values():
                lay_out(row, "rows")
        except (TypeError, ValueError, RecursionError) as error:
            kind = excerpt(str(error) if isinstance(error, TypeError) else "int / list", 60)
            raise ArbitreError(text("program-not-text", name=exercise.name, kind=kind)) from None
        self.habits = _habits(answers, list(given.values()))

    def value(self, case: int, outcome: object) -> Any:
        """The one result of a call that a program prints."""
        if not isinstance(outcome, Outcome):
            return None
        return self.key.comparison.aspects(self.key.inputs[case], outcome)[0].value

    def outcome(self, case: int, value: object) -> Outcome:
        """That of a call with this result."""
        comparison = self.key.comparison
        if comparison.prints:
            return Outcome("null", str(value))
        if not comparison.changes:
            return Outcome(encode(value), "")
        arguments, changed = self.key.inputs[case].arguments, comparison.changes[0][0]
        after = tuple(value if at == changed else own for at, own in enumerate(arguments))
        return Outcome("null", "", encode(after))

    def write(self, takes: InputConvention, case: int) -> str:
        return lay_out(self._arguments[case], takes.get("layout", "rows"))

    def answer(self, takes: InputConvention, case: int) -> str:
        value = self.value(case, self.key.expected[case])
        if isinstance(value, str):
            return value
        return lay_out([self._simplify_answer(writing.plain(value))], "rows").removesuffix("\n")

    def reader(self, takes: InputConvention, runs: Runs) -> Reader:
        answered = {
            case: run
            for case, run in runs.items()
            if run.fault is None and isinstance(self.key.expected[case], Outcome)
        }
        frame = Frame.around(run.printed for run in answered.values())
        samples = {
            case: Sample(self.write(takes, case), run.printed, self.answer(takes, case))
            for case, run in answered.items()
        }
        readers = []
        for cut in self._cuts(frame, list(samples.values())):
            readers.append(reader := _Values(self, cut, answered))
            if len(reader.right) == len(answered):
                break
        best = max(readers, key=lambda own: (len(own.right), -len(own.unread)))
        has_faults = any(
            isinstance(self.key.expected[own], Outcome) for own in runs.keys() - answered
        )
        inside = {
            case: own._replace(printed=frame.inside(own.printed)) for case, own in samples.items()
        }
        if len(best.right) < len(answered):
            best.doubt = self._doubt_of_failure(best, inside)
        elif not has_faults:
            best.doubt = self._doubt_of_pass(best, inside)
        return best

    def _cuts(self, frame: Frame, samples: list[Sample]) -> Iterator[Cut]:
        yield str
        yield frame.inside
        if not self.key.comparison.prints:
            yield from in_last_line(frame, samples)

    def _doubt_of_failure(
        self, reader: "_Values", samples: dict[int, Sample]
    ) -> tuple[str, int] | None:
        wrong = [case for case in sorted(samples) if case not in reader.right]
        if not any(own.printed.strip() for own in samples.values()):
            return "silent", wrong[0]
        if 3 * len(reader.unread) > 2 * len(samples):
            return "unreadable", min(reader.unread)
        if self.key.comparison.prints:
            return None
        values = {case: self.value(case, self.key.expected[case]) for case in wrong}
        held = [
            case
            for case in wrong
            if doubts.holds_the_answer(samples[case], isinstance(values[case], int | float))
        ]
        if 2 * len(held) > len(wrong) and 4 * len(held) > len(samples):
            return "unreadable", held[0]
        # An answer such as "no" or "nothing" has more spellings than can be listed.
        value, printed = values[wrong[0]], samples[wrong[0]].printed.strip()
        if isinstance(value, bool):
            is_unknown = wrong[0] in reader.unread or not (printed or value)
        else:
            is_unknown = samples[wrong[0]].answer in _NOTHING and bool(_PHRASE.search(printed))
        right = [samples[case] for case in reader.right]
        if is_unknown and doubts.is_own_spelling([samples[own] for own in wrong], right):
            return "unreadable" if printed else "silent", wrong[0]
        return None

    def _doubt_of_pass(
        self, reader: "_Values", samples: dict[int, Sample]
    ) -> tuple[str, int] | None:
        if reader.guessed:
            return "too-short", min(reader.guessed)
        # A trace of numbers is usual. One of the exercise's own words is a second answer.
        answers = {own.answer.lower() for own in samples.values()}
        words = {own for own in answers if own[:1].isalpha()}
        if not any("\n" in own for own in answers):
            for case in sorted(samples):
                is_scalar = isinstance(self.value(case, self.key.expected[case]), str | bool)
                if is_scalar and doubts.gives_several(samples[case].printed, words):
                    return "several", case
        return None


def _habits(answers: list[Any], inputs: list[Any]) -> Habits:
    def leaves(value: Any) -> Iterator[Any]:
        if isinstance(value, list | dict):
            for item in value.values() if isinstance(value, dict) else value:
                yield from leaves(item)
        else:
            yield value

    floats = [abs(own) for own in leaves(answers) if isinstance(own, float) and own == own]
    texts = [own for own in leaves(answers) if isinstance(own, str)]
    every = [own for own in leaves([answers, inputs]) if isinstance(own, str)]
    return Habits(
        scale=min(max(floats, default=1), 1),
        has_phrases=not all(map(writing.is_word, texts)),
        keeps_spaces=any(own != own.strip() or " \n" in own for own in every),
        keeps_quotes=any(own[:1] in ("'", '"', "«") for own in every),
    )


class _Values(Reader):
    def __init__(self, form: TeacherForm, cut: Cut, answered: Runs) -> None:
        self._form, self._cut = form, cut
        # Whether the program's exit status means anything.
        self._sets_status = any(run.status == 0 for run in answered.values())
        self.unread, self.guessed = set[int](), set[int]()
        expected = form.key.expected
        self.right = {
            case
            for case, run in answered.items()
            if self._is_alike(case, expected[case], self.outcome(case, run), True)
        }

    def outcome(self, case: int, run: Run) -> object:
        form, key = self._form, self._form.key
        expected = key.expected[case]
        is_refusal = run.fault or (run.status and self._sets_status)
        if isinstance(expected, Fault) and is_refusal and not run.limit:
            # That is how C's `assert` and an uncaught exception of C++ end a program.
            return expected if run.signal in ("", "SIGABRT") else run.fault
        if run.fault:
            return run.fault
        printed = self._cut(run.printed)
        if key.comparison.prints:
            return form.outcome(case, printed)
        # A known mistake is recognised in fewer digits too.
        outcomes = []
        for model in (expected, *(own.outcomes.get(case) for own in key.mistakes)):
            if isinstance(model, Outcome) or model is expected:
                parser = Parser(form.habits)
                with contextlib.suppress(ValueError, ArithmeticError, RecursionError):
                    outcomes.append(
                        form.outcome(case, parser.read(printed, form.value(case, model)))
                    )
                    if self._is_alike(case, model, outcomes[-1], model is expected):
                        self.guessed |= {case} if parser.has_guessed else set()
                        return outcomes[-1]
        if not outcomes:
            self.unread.add(case)
        return outcomes[0] if outcomes else form.outcome(case, printed.strip())

    def _is_alike(self, case: int, model: object, outcome: object, accepts: bool) -> bool:
        key = self._form.key
        return key.comparison.is_alike(key.inputs[case], model, outcome, accepts=accepts)
