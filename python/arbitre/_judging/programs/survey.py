"""Runs a program once on each of its cases, and finds how it spells them and answers."""

import dataclasses
import itertools
from dataclasses import dataclass
from typing import cast

from arbitre._judging.case_runner import Options, OutOfTimeError
from arbitre._judging.programs.adapting import ProgramNotation, SmallSuite
from arbitre._model.exercise import (
    Answers,
    Case,
    Evidence,
    InputConvention,
    Specification,
    Suite,
    spread,
)
from arbitre._model.programs import Reader, Run, Runs, TextForm
from arbitre._model.ways import WayIn
from arbitre._running.program_runner import ProgramRunner

# A survey ends once so many runs have been stopped at a limit.
_MAX_STOPS = 2

# Or once so many first runs have given no answer at all.
_PATIENCE = 24

# Another spelling is tried on about so many wrong cases, in groups, and must mend most.
_SAMPLE, _GROUP = 12, 4

# A program is meant for an exercise if it is right on this share of so many cases.
_CONVINCING, _SCREENED = 0.8, 30

# How long the runs will take is foretold after so many, and so many seconds.
_RUNS_TO_FORETELL, _SECONDS_TO_FORETELL = 5, 15


@dataclass(frozen=True)
class Survey:
    takes: InputConvention
    runs: Runs
    reader: Reader
    evidence: Evidence

    @property
    def right(self) -> list[Case]:
        wrong = set(self.evidence.wrong)
        return [case for at, case in enumerate(self.evidence.answers.cases) if at not in wrong]

    @property
    def is_cut_short(self) -> bool:
        return sum(bool(run.limit) for run in self.runs.values()) >= _MAX_STOPS


class Surveyor:
    def __init__(
        self, runner: ProgramRunner, exercise: Specification, form: TextForm, options: Options
    ) -> None:
        self._runner, self._exercise, self._form, self._options = runner, exercise, form, options
        self._suite = SmallSuite(exercise.suite)
        self._began = runner.seconds
        # Varied from the start, in case it ends early. What hidden cases leave behind comes last.
        cases = list(dict.fromkeys(self._suite.cases().inputs))
        turns = {case: at * 0.618034 % 1 for at, case in enumerate(cases)}
        self._cases = sorted(cases, key=lambda own: (exercise.suite.is_hidden(own), turns[own]))

    def survey(self, count: int | None = None) -> Survey:
        """In the documented form, unless another mends most of what is wrong."""
        (usual, *others), cases = self._form.spellings, self._cases[:count]
        best = self._survey(usual, cases)
        for takes in others:
            best = self._better(best, takes, cases)
        # A program that is hardly ever right may want both another spelling and another layout.
        spellings = [best.takes] if 10 * len(best.right) > len(cases) else self._form.spellings
        for takes, layout in itertools.product(spellings, self._form.layouts):
            if len(best.right) < _CONVINCING * len(cases):
                best = self._better(best, {**takes, "layout": layout}, cases)
        return best

    def seems_meant(self) -> bool:
        """Whether a few runs show that the program was written for this exercise."""
        survey = self.survey(_SCREENED)
        answers = {self._form.answer(survey.takes, case) for case in survey.right}
        return len(answers) > 1 and len(survey.right) >= _CONVINCING * len(self._cases[:_SCREENED])

    def read(self, takes: InputConvention, runs: Runs) -> Survey:
        reader, cases = self._form.reader(takes, runs), list(runs)
        given = [reader.outcome(case, run) for case, run in runs.items()]
        answers = Answers(cases, list(map(self._exercise.suite.answer, cases)), given)
        reading = self._exercise.notation.fit(takes, answers, self._form.returns)
        return Survey(takes, runs, reader, Evidence(takes, answers, reading))

    def specification(self, survey: Survey) -> Specification:
        """The exercise for a runner of programs."""
        exercise, runs = self._exercise, survey.runs
        probes = [*survey.right, *sorted(runs, key=lambda case: bool(runs[case].limit))]
        notation = ProgramNotation(
            exercise.notation, self._form, survey.takes, survey.reader, self._runner.commands.run
        )
        # Answers that are read, though never right, need no search for a convention.
        read = [own for own in survey.evidence.meanings if own is not None]
        is_read = 2 * len(read) > len(runs) and len(set(read)) > 2
        has_probes = exercise.notation.probes and (survey.right or not is_read)
        notation.probes = list(dict.fromkeys(probes)) if has_probes else []
        return dataclasses.replace(
            exercise,
            suite=cast(Suite, self._suite),
            notation=notation,
            takes=(survey.takes,),
            returns=self._form.returns,
            forbid=(),
            way=WayIn(is_whole=True),
        )

    def _survey(self, takes: InputConvention, cases: list[Case]) -> Survey:
        runs: dict[Case, Run] = {}
        began, limit, stops = self._runner.seconds, self._options.seconds_for_a_verdict, 0
        for case in cases:
            taken = self._runner.seconds - began
            can_foretell = len(runs) >= _RUNS_TO_FORETELL and taken > _SECONDS_TO_FORETELL
            foretold = taken / len(runs) * (len(cases) - len(runs)) if can_foretell else 0
            if self._runner.seconds - self._began + foretold > limit:
                raise OutOfTimeError(limit)
            runs[case] = self._run(takes, case)
            if (stops := stops + bool(runs[case].limit)) == _MAX_STOPS:
                break
            is_mute = len(runs) == _PATIENCE and not any(map(_has_answer, runs.values()))
            if is_mute and not self.read(takes, runs).right:
                break
        return self.read(takes, runs)

    def _better(self, best: Survey, takes: InputConvention, cases: list[Case]) -> Survey:
        if not best.evidence.wrong or best.is_cut_short or not self._mends(best, takes):
            return best
        # To skip the first item is not to read a count.
        is_counted = takes.get("layout", "").startswith("counted")
        other = self._survey(takes, cases)
        if is_counted and self._ignores_the_count(other):
            return best
        return other if 2 * (len(cases) - len(other.right)) < len(cases) - len(best.right) else best

    def _ignores_the_count(self, survey: Survey) -> bool:
        takes, sample = {**survey.takes, "layout": "miscounted"}, spread(survey.right, _SAMPLE)
        runs = {**survey.runs, **{case: self._run(takes, case) for case in sample}}
        return set(self.read(takes, runs).right).issuperset(sample)

    def _mends(self, survey: Survey, takes: InputConvention) -> bool:
        runs = {case: survey.runs[case] for case in survey.right}
        sample = spread([case for case in survey.runs if case not in runs], _SAMPLE)
        for count, case in enumerate(sample, 1):
            runs[case] = self._run(takes, case)
            if runs[case].limit:
                return False
            is_mute = count == 2 and not any(_has_answer(runs[own]) for own in sample[:2])
            if is_mute or count % _GROUP == 0 or count == len(sample):
                mended = set(sample).intersection(self.read(takes, runs).right)
                if 2 * len(mended) < count:
                    return False
        return True

    def _run(self, takes: InputConvention, case: Case) -> Run:
        return self._runner.run_on(self._form.write(takes, case), self._options.timeout)


def _has_answer(run: Run) -> bool:
    return run.fault is None and bool(run.printed.strip())
