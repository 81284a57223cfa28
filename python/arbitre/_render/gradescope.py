"""One learner's results as Gradescope's `results.json`, with a test for each step."""

import json
import math
from collections.abc import Mapping

from arbitre._core import excerpt, text
from arbitre._model.steps import Step
from arbitre._model.totals import Standing, StepResult
from arbitre._render import standings
from arbitre._render.hiding import for_learner
from arbitre._render.text import describe, notes


def results(standing: Standing, out_of: float, lang: str) -> str:
    """What has no mark has no score, and then neither has the whole."""
    standing = for_learner(standing)
    steps = {own.step.name: own.step for own in standing.results}
    points = math.fsum(step.points for step in steps.values())
    tests = [_test(own, steps, out_of * own.step.points / points, lang) for own in standing.results]
    if standing.total is None:
        head: dict[str, object] = {"output": text("grade-provisional", lang=lang)}
    else:
        output = "\n".join(standings.remarks(standing, lang))
        head = {"score": round(standing.total * out_of, 2), "output": output}
    return json.dumps({**head, "output_format": "text", "tests": tests}, indent=2) + "\n"


def _test(
    result: StepResult, steps: Mapping[str, Step], worth: float, lang: str
) -> dict[str, object]:
    row = result.row
    lines = [standings.origin(row, steps, lang)]
    if result.others:
        lines.append(text("grade-version-counted", lang=lang, file=excerpt(row.file)))
    if row._given is None or row._given.origin != "covers":
        lines += notes(row, lang)
        if row.report is not None:
            lines.append(describe(row.report, lang))
    test: dict[str, object] = {"name": standings.step_title(result.step, lang)}
    if row.mark is None:
        lines.insert(0, text("grade-step-waits", lang=lang))
    else:
        test |= {"score": round(row.mark * worth, 4), "max_score": round(worth, 4)}
        test["status"] = "passed" if row.mark == 1 else "failed"
    output = "\n\n".join(filter(None, lines))
    return {**test, "output": output, "output_format": "text", "visibility": "visible"}
