"""A teacher's exercise for a program: a line for each argument, and the answer printed."""

import contextlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.programs import writing
from arbitre._exercises.programs.parsing import NUMBER, Parser
from arbitre._exercises.programs.prompts import Frame
from arbitre._exercises.teacher.notation import TeacherNotation
from arbitre._model.calls import Fault, Outcome
from arbitre._model.exercise import InputConvention, Specification
from arbitre._model.programs import Reader, Run, Runs, TextForm
from arbitre._model.values import encode

#: Picks the answer out of an output.
Cut: TypeAlias = Callable[[str], str]

# Where a sentence has its answer: after a caption, in a number, or in its last word.
_IN_A_SENTENCE = [
    re.compile(pattern)
    for pattern in (
        r".*(?:[:=?]|->)\s*(?P<answer>.*)",
        rf".*(?<![\w.,+-])(?P<answer>{NUMBER.pattern})\D*",
        rf"\D*?(?P<answer>{NUMBER.pattern}).*",
        r".*\s(?P<answer>[^\s.!]+)[\s.!]*",
    )
]

_LONGEST_SENTENCE = 2000


class TeacherForm(TextForm):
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
            writers, self._write_answer = (
                list(map(writing.writer, columns)),
                writing.writer(answers),
            )
            self._inputs = {
                case: "".join(f"{write(own)}\n" for write, own in zip(writers, row, strict=False))
                for case, row in given.items()
            }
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
        return self._inputs[case]

    def answer(self, takes: InputConvention, case: int) -> str:
        value = self.value(case, self.key.expected[case])
        return value if isinstance(value, str) else self._write_answer(writing.plain(value))

    def reader(self, takes: InputConvention, runs: Runs) -> Reader:
        answered = {
            case: run
            for case, run in runs.items()
            if run.fault is None and isinstance(self.key.expected[case], Outcome)
        }
        readers = []
        for cut in self._cuts({case: run.printed for case, run in answered.items()}):
            readers.append(reader := _Values(self, cut, answered))
            if len(reader.right) == len(answered):
                break
        best = max(readers, key=lambda own: (len(own.right), -len(own.unread)))
        has_faults = any(
            isinstance(self.key.expected[own], Outcome) for own in runs.keys() - answered
        )
        best.doubt = self._doubt(best, answered, has_faults)
        return best

    def _cuts(self, outputs: dict[int, str]) -> Iterator[Cut]:
        """One way serves for all the cases, the most literal first."""
        frame = Frame.around(outputs.values())
        yield str
        yield frame.inside
        if self.key.comparison.prints:
            return

        def last_line(output: str) -> str:
            return frame.inside(output).rstrip().rpartition("\n")[2]

        yield last_line
        for pattern in _IN_A_SENTENCE:

            def match(output: str, pattern: re.Pattern[str] = pattern) -> re.Match[str] | None:
                return pattern.fullmatch(last_line(output)[-_LONGEST_SENTENCE:])

            def cut(output: str, match: Callable[[str], Any] = match) -> str:
                return str(found["answer"]) if (found := match(output)) else output

            # The words around the answer must be the program's own, and mostly the same.
            wordings = Counter(
                _wording(found, self._inputs[case])
                for case, output in outputs.items()
                if (found := match(output))
            )
            if any(words and 2 * count > len(outputs) for words, count in wordings.items()):
                yield cut

    def _doubt(self, reader: "_Values", runs: Runs, has_faults: bool) -> tuple[str, int] | None:
        wrong = [case for case in sorted(runs) if case not in reader.right]
        if wrong and not any(own.printed.strip() for own in runs.values()):
            return "silent", wrong[0]
        if 3 * len(reader.unread) > 2 * len(runs):
            return "unreadable", min(reader.unread)
        # A text is always readable, so a sentence around it shows only in this way.
        worded = [case for case in wrong if self._is_among_words(case, runs[case].printed)]
        if 2 * len(worded) > len(runs) and not self.key.comparison.prints:
            return "unreadable", worded[0]
        is_right = not wrong and not has_faults
        return ("too-short", min(reader.guessed)) if reader.guessed and is_right else None

    def _is_among_words(self, case: int, printed: str) -> bool:
        answer = self.answer({}, case)
        rest, count = re.subn(rf"(?<![\w-]){re.escape(answer)}(?!\w)", " ", printed, count=1)
        own = set(re.findall(r"[^\W\d]{2,}", rest)) - set(re.findall(r"\w+", self._inputs[case]))
        return bool(answer and count and own)


def _wording(sentence: re.Match[str], given: str) -> str:
    """What is left of a sentence without its answer, its numbers and the words of the input."""
    line = sentence.string
    if line.strip() in given:
        return ""
    rest = f"{line[: sentence.start('answer')]} {line[sentence.end('answer') :]}"
    echoed = set(re.findall(r"[^\W\d]+", given))
    return " ".join(own for own in re.findall(r"[^\W\d]+|[:=?>]", rest) if own not in echoed)


def _habits(answers: list[Any], inputs: list[Any]) -> tuple[float, bool, bool]:
    """What `Parser` needs to know of an exercise's values."""

    def leaves(value: Any) -> Iterator[Any]:
        if isinstance(value, list | dict):
            for item in value.values() if isinstance(value, dict) else value:
                yield from leaves(item)
        else:
            yield value

    floats = [abs(own) for own in leaves(answers) if isinstance(own, float) and own == own]
    texts = [own for own in leaves(answers) if isinstance(own, str)]
    every = (own for own in leaves([answers, inputs]) if isinstance(own, str))
    keeps_spaces = any(own != own.strip() or " \n" in own for own in every)
    return min(max(floats, default=1), 1), not all(map(writing.is_word, texts)), keeps_spaces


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
                parser = Parser(*form.habits)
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
