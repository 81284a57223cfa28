"""One whole check: connect, run, confirm, diagnose, mark. Every verdict is reached here."""

import contextlib
import dataclasses
import itertools
from collections.abc import Container, Iterator, Sequence

from arbitre._core import excerpt
from arbitre._judging import charging, confirming, pricing, unusable
from arbitre._judging.case_runner import CaseRunner, Options, OutOfTimeError, UnusableInputError
from arbitre._judging.confirming import Examiner
from arbitre._judging.detection import Attempt, Detector
from arbitre._judging.findings import FindingWriter, Locate
from arbitre._judging.missing_answers import MissingAnswers, merged
from arbitre._judging.sweep import Run, Sweep
from arbitre._model.calls import GUESSES, Mends
from arbitre._model.costs import UNRETURNED, is_low
from arbitre._model.exercise import Evidence, Mistake, Specification
from arbitre._model.report import Finding, Report
from arbitre._model.text import NO_TEXT, Text, join, say, verbatim
from arbitre._running.channel import MachineError
from arbitre._running.runner import Runner

# The modules that make answers differ from run to run.
_CHANCY = ("random", "secrets", "time", "datetime", "uuid")


def judge(
    runner: Runner,
    exercise: Specification,
    options: Options,
    locate: Locate,
    notes: Sequence[Text] = (),
) -> Report:
    """The report on the function that the runner holds."""
    check = _Check(runner, exercise, options, locate, notes)
    try:
        recoveries, report = runner.recoveries, check.judge()
        if not report.passed and runner.recoveries != recoveries:
            # A function may count on what its earlier calls kept, as a memoised recursion does.
            runner.close()
            check = _Check(runner, exercise, options, locate, notes)
            report = check.judge()
        for other, how in _without_the_slip(runner, exercise, options, report):
            mark = _Check(runner, other, how, locate, notes).judge().mark
            findings = charging.with_costs(report.findings, pricing.behind(mark or 0))
            mended = dataclasses.replace(report, findings=tuple(findings))
            report = max(report, mended, key=lambda own: own.mark or 0)
            if mark == 1:
                break
        return _with_kept_variable(runner, report)
    except OutOfTimeError as error:
        return check.without_verdict("time", error.reason)
    except UnusableInputError as error:
        return check.without_verdict("input", say("check-no-input", detail=excerpt(str(error))))
    except MachineError as error:
        return check.without_verdict("machine", error.reason)


def _without_the_slip(
    runner: Runner, exercise: Specification, options: Options, report: Report
) -> Iterator[tuple[Specification, Options]]:
    """Ways to see the answers that one slip hides: it drops them, or keeps the earlier ones."""
    is_costly = report.mark is not None and is_low(report.mark)
    if not is_costly or report._is_unwritten or len(report.findings) != 1:
        return
    code, mends = report.findings[0].code, options.mends or Mends()
    if code == "not-repeatable" and runner.is_quick_to_reset and not _is_chancy(runner):
        yield exercise, options.mending(dataclasses.replace(mends, starts_afresh=True))
    if code not in UNRETURNED:
        return
    if exercise.notation.in_place not in ("", exercise.returns):
        yield dataclasses.replace(exercise, returns=exercise.notation.in_place), options
    for guess in GUESSES:
        yield exercise, options.mending(dataclasses.replace(mends, guess=guess))


def _is_chancy(runner: Runner) -> bool:
    return runner.read_code(_CHANCY, frozenset())[1] is not None


def _with_kept_variable(runner: Runner, report: Report) -> Report:
    """Name the variable that may be why the answers change, or why they no longer do."""
    match report.findings:
        case [own] if own.code == "not-repeatable" or own._title == say("check-constant-title"):
            if name := runner.kept_variable():
                message = join(" ", [own._message, say("check-kept", name=excerpt(name, 60))])
                finding = dataclasses.replace(own, _message=message)
                return dataclasses.replace(report, findings=(finding,))
    return report


class _Check:
    def __init__(
        self,
        runner: Runner,
        exercise: Specification,
        options: Options,
        locate: Locate,
        notes: Sequence[Text],
    ) -> None:
        self._exercise, self._options = exercise, options
        self._cases = CaseRunner(runner, exercise, options)
        name, counts_cases = runner.name, not options.exhaustive
        self._writer = FindingWriter(
            exercise, name, locate, options.timeout, counts_cases, runner.has_classes
        )
        # What the report says until each stage replaces it.
        self._report = Report(
            exercise=exercise.name,
            function=name,
            passed=False,
            topics=dict.fromkeys(exercise.topics, False),
            findings=(),
            cases=0,
            takes="",
            returns=exercise.returns,
            _notes=tuple(notes),
            _titles=exercise.suite.titles,
        )

    def judge(self) -> Report:
        cases, writer = self._cases, self._writer
        is_empty, forbidden = cases.runner.read_code(
            self._exercise.forbid, self._exercise.notation.modules
        )
        if forbidden is not None:
            return self._mark(charging.worthless([writer.forbidden(forbidden)]))

        detector, attempt = self._connect()
        evidence, fits = attempt.evidence, detector.fits(attempt.evidence.takes)
        self._note(evidence, len(evidence.answers.cases))
        if is_empty and evidence.wrong and unusable.is_blank(evidence):
            early = MissingAnswers(cases, writer).of_early_return(evidence)
            return self._mark(charging.worthless([early or unusable.unwritten(writer, evidence)]))
        is_read = self._exercise.states_answers and len(set(evidence.meanings) - {None}) > 1
        is_usable = attempt.merit or is_read or unusable.is_partial(evidence)
        if not fits or (self._exercise.notation.probes and not is_usable):
            others = [other.evidence for other in detector.attempts]
            missing = MissingAnswers(cases, writer)
            findings, is_surely_wrong = unusable.explain(missing, evidence, others, fits)
            report = self._mark(charging.worthless(findings))
            return report if is_surely_wrong else self._not_understood()

        run = self._run(detector, attempt)
        self._note(run.evidence, run.count, is_read=True)
        is_slow = run.is_cut_short or len(run.scope.inputs) == len(run.scope.core)
        examiner = Examiner(cases, run.evidence, run.scope.inputs, is_slow)
        self._note_coverage(run, run.evidence)
        spoiled = writer.calls_reference(run.evidence)
        with contextlib.suppress(OutOfTimeError):
            spoiled = spoiled or confirming.not_repeatable(examiner, writer)
        if spoiled is not None and _is_chancy(cases.runner):
            # The share of its right answers would differ from one check to the next.
            return self._mark(charging.worthless([spoiled], "random"))
        if spoiled is not None:
            return self._mark(charging.charged([spoiled], run.evidence, cases))
        findings = self._diagnose(examiner) if run.evidence.wrong else []
        if any(finding.code == "unknown-convention" for finding in findings):
            report = self._mark(charging.worthless(findings))
            return report if self._exercise.states_answers else self._not_understood()
        probes_right = attempt.merit / max(len(self._exercise.notation.probes), 1)
        if unusable.may_be_misread(self._exercise, examiner.evidence, findings, probes_right):
            self._mark(findings)
            return self.without_verdict("convention", say("check-mostly-wrong"))
        if not findings:
            with contextlib.suppress(OutOfTimeError):
                self._add_notes(*(notes := confirming.nearly_met(examiner, detector, writer)))
                if notes and self._exercise.notation.is_unlikely(run.evidence.takes):
                    reason = say("check-unlikely", takes=self._report.takes)
                    return self.without_verdict("convention", reason)
        self._note_coverage(run, examiner.evidence)
        passed = self._passed_topics(run, examiner.evidence)
        passed -= {self._exercise.suite.blames.get(finding.code) for finding in findings}
        return self._mark(findings and charging.charged(findings, examiner.evidence, cases), passed)

    def _connect(self) -> tuple[Detector, Attempt]:
        """Find how the function takes its input. If there is only one way, try one call."""
        notation = self._exercise.notation
        starts = itertools.product(self._exercise.way.takes, self._exercise.takes)
        detectors = [Detector(self._cases, {**shown, **imposed}) for shown, imposed in starts]
        if not notation.probes:
            return detectors[0], detectors[0].attempt({}, [notation.example])
        found = []
        for detector in detectors:
            found.append((detector, attempt := detector.detect()))
            if attempt.merit == len(notation.probes):
                break
        return max(found, key=lambda pair: pair[1].rank)

    def _run(self, detector: Detector, attempt: Attempt) -> Run:
        run = Sweep(self._cases, attempt.evidence.takes).run()
        with contextlib.suppress(OutOfTimeError):
            if other := confirming.better_convention(self._cases, detector, run.evidence):
                runs = run, Sweep(self._cases, other).run()
                run = min(runs, key=lambda own: (len(own.evidence.wrong), -own.count))
        evidence = run.evidence
        if (
            not evidence.wrong
            and not self._exercise.skip
            and evidence.takes == attempt.evidence.takes
        ):
            # A probe belongs to no topic, but an endless loop on one is still a fault.
            endless = [at for at, fault in attempt.evidence.faults() if fault.is_endless]
            if endless:
                answers = evidence.answers + attempt.evidence.answers.at(endless)
                run.evidence = Evidence(evidence.takes, answers, evidence.reading)
        return run

    def _diagnose(self, examiner: Examiner) -> list[Finding]:
        suite, first = self._exercise.suite, examiner.evidence
        evidence, mistakes = first, list[Mistake]()
        with contextlib.suppress(OutOfTimeError):
            evidence, mistakes = suite.follow_up(first, examiner)
        if evidence.reading is not first.reading:
            examiner.evidence = evidence
            self._note(evidence, max(self._report.cases, len(evidence.meanings)), is_read=True)
        findings, explained = [], set[object]()
        missing, silent = MissingAnswers(self._cases, self._writer, examiner.is_slow), set[object]()
        for mistake in mistakes + suite.diagnose(evidence, mistakes):
            if mistake.code == "no-answer" and not mistake.is_teachers:
                silent |= mistake.faults
            elif finding := confirming.shown_by_example(examiner, self._writer, mistake):
                if mistake.code == "unknown-convention":
                    return [finding]
                findings.append(finding)
                explained |= mistake.faults
        if indices := [at for at in evidence.wrong if evidence.answers.cases[at] in silent]:
            findings += missing.of_silences(evidence, indices)
        findings = merged(findings + missing.of_faults(examiner.evidence, explained))
        rule = say("check-wrong-answer")
        return findings or [self._writer.finding("unexplained", first, first.wrong[0], rule)]

    def _note_coverage(self, run: Run, evidence: Evidence) -> None:
        is_whole = len(evidence.answers.cases) >= len(run.scope.inputs)
        if is_whole and not (run.is_cut_short and self._options.exhaustive):
            suite, skip, count = self._exercise.suite, self._exercise.skip, self._report.cases
            covered = suite.coverage(count, self._options.exhaustive)
            if skip:
                covered = say("check-covered-skip", count=count, topics=list(map(excerpt, skip)))
            if run.is_cut_short:
                covered = say("check-covered-core", count=count, total=len(suite.cases().inputs))
            self._update(_covered=covered, _is_core_only=run.is_cut_short)

    def _passed_topics(self, run: Run, evidence: Evidence) -> set[str]:
        """Those all of whose cases were run, and were right."""
        scope, posed, failed = run.scope, evidence.answers.cases, set(run.failed_later)
        if evidence.wrong or len(posed) < len(scope.inputs):
            right = set(posed).difference(posed[at] for at in evidence.wrong)
            pairs = zip(scope.inputs, scope.topics, strict=True)
            failed.update(topic for case, topic in pairs if case not in right)
        names = self._exercise.suite.topics
        return (
            set(names) - {names[topic] for topic in failed}
            if failed or not evidence.wrong
            else set()
        )

    def _mark(self, findings: list[Finding], passed_topics: Container[str] = ()) -> Report:
        topics = {topic: topic in passed_topics for topic in self._report.topics}
        passed = all(topics.values()) and not findings
        hints = () if passed else self._exercise.hints
        return self._update(passed=passed, topics=topics, findings=tuple(findings), _hints=hints)

    def _not_understood(self) -> Report:
        return self.without_verdict("convention", say("check-no-convention"))

    def without_verdict(self, obstacle: str, reason: Text) -> Report:
        notes = reason, *self._report._notes
        findings = tuple(charging.free(self._report.findings))
        return self._update(
            findings=findings, _obstacle=obstacle, _notes=notes, _assumed=(), _hints=()
        )

    def _note(self, evidence: Evidence, count: int, *, is_read: bool = False) -> None:
        """Record the convention and, once it is settled, what was assumed of the function."""
        notation, covered = self._exercise.notation, say("check-covered-part", count=count)
        self._update(takes=notation.spell(evidence.takes), cases=count, _covered=covered)
        if is_read:
            call = self._writer.call(evidence, notation.example)
            if self._exercise.suite.is_hidden(notation.example):
                call = f"{self._writer.function}(...)"
            how = join(" ", [self._exercise.way.how, verbatim(call)])
            is_plain = self._exercise.way.how == NO_TEXT
            assumed = (
                say("check-takes", call=call) if is_plain else how,
                evidence.reading.describe(),
            )
            self._update(
                returns=evidence.reading.returns() or None,
                _assumed=tuple(sentence for sentence in assumed if sentence != NO_TEXT),
            )

    def _add_notes(self, *notes: Text) -> None:
        self._update(_notes=(*self._report._notes, *notes))

    def _update(self, **fields: object) -> Report:
        self._report = dataclasses.replace(self._report, **fields)  # type: ignore[arg-type]
        return self._report
