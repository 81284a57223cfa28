"""Where one learner stands in an assignment, as the learner sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from arbitre._model.display import Displayed, renderer
from arbitre._model.row import Row
from arbitre._model.steps import Step
from arbitre._model.text import Text, pick
from arbitre._model.totals import Standing, StepResult, step_results, with_covers


@dataclass(frozen=True, kw_only=True, repr=False)
class Progress(Displayed):
    title: Text
    #: Every step, and a row for each of those that could be checked.
    steps: Sequence[Step]
    rows: Sequence[Row]
    #: The name of each step's function, where one is imposed.
    functions: Mapping[str, str] = field(default_factory=dict)
    #: Whether the teacher has cases that were not run here.
    is_provisional: bool = False

    @property
    def results(self) -> tuple[StepResult, ...]:
        checked = {row.exercise for row in self.rows}
        steps = [step for step in self.steps if step.name in checked]
        return step_results(steps, with_covers(steps, self.rows))

    @property
    def mark(self) -> float | None:
        """From 0 to 1, or None if a step has no verdict."""
        return Standing(learner="", results=self.results).total

    def describe(self, lang: str | None = None) -> str:
        """The reports that ask for something, then each step's points and the total."""
        return str(renderer("progress").describe(self, lang))

    def to_dict(self, lang: str | None = None) -> dict[str, Any]:
        """Plain JSON data."""
        steps = [
            {
                "title": pick(own.step.title, lang),
                "points": own.step.points,
                **own.row.to_dict(lang),
            }
            for own in self.results
        ]
        for step in steps:
            del step["learner"]
        return {"assignment": pick(self.title, lang), "total": self.mark, "steps": steps}

    def __repr__(self) -> str:
        return self.describe()
