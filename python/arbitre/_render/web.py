"""A lesson and the results of a check, as the data that `arbitre.html` shows."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from arbitre._core import text
from arbitre._model.lessons import Lesson
from arbitre._model.progress import Progress
from arbitre._model.row import Row
from arbitre._render import handouts
from arbitre._render import progress as words
from arbitre._render.pictures import draw
from arbitre._render.pictures.colours import BLUE
from arbitre._render.pictures.panels import Panel
from arbitre._render.pictures.picture import Picture, Text


def lesson(given: Lesson, pictures_of: Callable[[str], Sequence[object]]) -> dict[str, Any]:
    """`pictures_of` gives what the code of an example shows."""
    lang, code = given.lang, list[str]()

    def blocks(*paragraphs: str) -> Iterator[dict[str, object]]:
        for kind, part in handouts.parts_of("\n\n".join(paragraphs)):
            if kind == "picture":
                yield {"code": part.rstrip(), "shown": pictures_of(part)}
            elif kind == "run":
                code.append(part.strip())
                yield {"markdown": f"```python\n{part}```"}
            else:
                yield {"markdown": part}

    introduction, steps = list(blocks(given.statement, *handouts.lent_files(given))), []
    for number, step in enumerate(given.steps, 1):
        steps.append(
            {
                "title": step.title,
                "heading": handouts.heading(number, step, step.title, lang),
                "function": step.function,
                "isChecked": step.is_checked,
                "blocks": list(blocks(step.statement, *handouts.remarks(step, lang))),
            }
        )
        code.append(handouts.stub(step, lang))
    # A pupil keeps their work when the teacher only mends a statement or adds cases.
    names = "\n".join([given.title, *(step.function for step in given.steps)])
    return {
        "id": hashlib.sha256(names.encode(errors="replace")).hexdigest()[:16],
        "lang": lang,
        "title": given.title,
        "introduction": introduction,
        "steps": steps,
        "fileName": text("handout-work-file", lang=lang),
        "code": "\n\n\n".join(code) + "\n",
        "ending": handouts.ending(given),
        "data": given.data,
    }


def checked(progress: Progress, only: str | None, lang: str) -> dict[str, Any]:
    """For each step, its state and its report, or None if it was not checked this time."""
    rows = {own.step.name: own.row for own in progress.results}
    steps = [
        {"state": line.state, "html": _report(rows[step.name], lang)} if step.name in rows else None
        for step, line in zip(progress.steps, words.step_lines(progress, lang), strict=True)
    ]
    return {"steps": steps, "total": None if only else draw(progress, lang).html()}


def _report(row: Row, lang: str) -> str:
    if row.report is not None:
        return draw(row.report, lang).html()
    verdict = text("handout-no-report", lang=lang, status=row.status)
    lines = [Text(verdict, "heading"), *(Text(own, calls=True) for own in row._all_notes(lang))]
    return Picture(verdict, [Panel(lines, BLUE, tinted=True)], "").html()
