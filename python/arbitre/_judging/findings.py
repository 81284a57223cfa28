"""Words what a function did as findings. Nothing here calls the function."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeAlias

from arbitre._core import excerpt
from arbitre._judging import errors
from arbitre._loading.places import Place
from arbitre._model.calls import Fault, are_alike
from arbitre._model.exercise import Case, Evidence, Shown, Specification
from arbitre._model.report import Finding
from arbitre._model.text import NO_TEXT, Text, join, say, verbatim

#: Gives the place of one of the learner's lines in words, and its text.
Locate: TypeAlias = Callable[[str, int], Place]

_MAX_FAULTS = 4


@dataclasses.dataclass(frozen=True)
class FindingWriter:
    exercise: Specification
    function: str
    locate: Locate
    timeout: float
    counts_cases: bool
    #: Whether the learner has classes of their own. It is only asked when it matters.
    has_classes: Callable[[], bool]

    def call(self, evidence: Evidence, case: Case) -> str:
        if self.exercise.way.call:
            return self.exercise.way.call_text(
                self.exercise.notation.arguments(evidence.takes, case)
            )
        return self.exercise.notation.call_text(evidence.takes, self.function, case)

    def obtained(self, evidence: Evidence, at: int) -> Shown:
        """An answer, and what it was taken to mean."""
        case, outcome = evidence.answers.cases[at], evidence.answers.given[at]
        if not isinstance(outcome, Fault):
            return evidence.reading.show_obtained(case, outcome, evidence.meanings[at])
        error = ": ".join(map(excerpt, filter(None, [outcome.error, outcome.detail])))
        words = say("check-obtained-fault", kind=outcome.kind, error=error)
        return Shown(words[0], words)

    def finding(
        self,
        code: str,
        evidence: Evidence,
        at: int,
        message: Text,
        *,
        count: int = 0,
        spoils: Iterable[int] = (),
        contrast: Text = NO_TEXT,
        origin: Fault | None = None,
    ) -> Finding:
        """`spoils` are indices, as `at` is.

        `origin` gives the line to show, if it is not the one where the call stopped.
        """
        answers, suite = evidence.answers, self.exercise.suite
        case, outcome, obtained = answers.cases[at], answers.given[at], self.obtained(evidence, at)
        expected = evidence.reading.show_expected(case, answers.expected[at])
        line, source, place = self._place(origin or outcome)
        return Finding(
            code=code,
            call=self.call(evidence, case),
            expected=expected.value,
            obtained=obtained.value,
            line=line,
            source=source,
            count=count if self.counts_cases else 0,
            _args=self.exercise.notation.arguments(evidence.takes, case),
            _message=message,
            _expected=expected.text,
            _obtained=obtained.text,
            _place=place,
            _contrast=join("\n", [obtained.difference, contrast]),
            _drawing=suite.drawing,
            _case=case if suite.drawing else b"",
            _is_hidden=suite.is_hidden(case),
            _spoils=frozenset(map(answers.cases.__getitem__, spoils)),
        )

    def forbidden(self, use: Fault) -> Finding:
        """It is about the code, and so has no call."""
        line, source, place = self._place(use)
        message = say("check-forbidden", name=excerpt(use.detail))
        return Finding(
            code="forbidden",
            call="",
            expected=None,
            obtained=None,
            line=line,
            source=source,
            count=0,
            _message=message,
            _place=place,
        )

    def _place(self, outcome: object) -> tuple[int | None, str | None, Text]:
        if not isinstance(outcome, Fault) or outcome.line <= 0:
            return None, None, NO_TEXT
        where, source, _ = self.locate(outcome.file, outcome.line)
        return outcome.line, source or None, join("\n", [where, verbatim(source)])

    def of_fault(
        self, evidence: Evidence, at: int, fault: Fault, spoils: Sequence[int] = ()
    ) -> Finding:
        detail = f"{self.timeout:g}" if fault.is_endless else excerpt(fault.detail)
        message = say("check-fault", kind=fault.kind, detail=detail)
        if fault.error == "NotImplementedError":
            rule = say("check-not-implemented")
            return self.finding(
                "partly-written", evidence, at, rule, count=len(spoils), spoils=spoils
            )
        if fault.kind == "error":
            message = join(" ", [errors.explain(fault), message])
        code = "calls-reference" if fault.kind == "reference" else "raises"
        code, count = "timeout" if fault.is_endless else code, 0 if fault.is_costly else len(spoils)
        return self.finding(code, evidence, at, message, count=count, spoils=spoils)

    def calls_reference(self, evidence: Evidence) -> Finding | None:
        found = ((at, fault) for at, fault in evidence.faults() if fault.kind == "reference")
        return next((self.of_fault(evidence, at, fault) for at, fault in found), None)

    def faults(self, evidence: Evidence, explained: Container[Case] = ()) -> list[Finding]:
        """One finding for each line that fails, then one for all endless loops."""
        groups: dict[object, list[tuple[int, Fault]]] = defaultdict(list)
        for at, fault in evidence.faults():
            if evidence.answers.cases[at] not in explained:
                place = fault.kind, fault.error, fault.file, fault.line
                groups[None if fault.is_endless else place].append((at, fault))
        endless = groups.pop(None, [])
        shown = filter(None, [*list(groups.values())[:_MAX_FAULTS], endless])
        return [self.of_fault(evidence, *group[0], [at for at, _ in group]) for group in shown]

    def not_understood(self, evidence: Evidence, at: int, problem: Text) -> Finding:
        message = join(" ", [problem, self._advice(evidence, at)])
        return self.finding("unknown-convention", evidence, at, message)

    def _advice(self, evidence: Evidence, at: int) -> Text:
        """What may settle it, of the things that the reader is free to do."""
        exercise, outcome = self.exercise, evidence.answers.given[at]
        if not exercise.notation.probes:
            return NO_TEXT
        varies = not are_alike(evidence.answers.given)
        is_unread = (evidence.meanings[at] is None or varies) and not isinstance(outcome, Fault)
        if is_unread and not exercise.states_answers:
            return say("check-print-words" if evidence.reading.printed else "check-give-returns")
        if is_unread or exercise.states_input:
            return say("check-imposed")
        if self.has_classes() or errors.wants_an_object(outcome):
            adapter = exercise.notation.adapter_example.format(name=self.function)
            return say("check-adapter", call=f'check("{exercise.name}", {adapter})')
        return say("check-give-takes", takes=exercise.notation.spell(evidence.takes))
