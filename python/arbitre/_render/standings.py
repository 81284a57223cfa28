"""A class's results as plain text. The spreadsheets and the pages use its words too."""

from collections.abc import Iterable, Mapping

from arbitre._core import excerpt, text
from arbitre._model.marks import Marks
from arbitre._model.row import Row
from arbitre._model.steps import Step
from arbitre._model.text import pick
from arbitre._model.totals import Standing
from arbitre._render.text import exercise_title, scaled, title


def status(row: Row, lang: str | None) -> str:
    return text("grade-status", lang=lang, status="absent" if row._is_absent else row.status)


def fraction(mark: float | None, out_of: float, lang: str | None = None) -> str:
    return "" if mark is None else f"{scaled(mark, out_of, lang)}/{scaled(1, out_of, lang)}"


def step_title(step: Step, lang: str | None) -> str:
    return exercise_title(pick(step.title, lang), lang)


def mistakes(row: Row, lang: str | None) -> list[str]:
    """A sentence for each."""
    findings = row.report.findings if row.report is not None else ()
    return list(dict.fromkeys(sentence(title(finding, lang)) for finding in findings))


def origin(row: Row, steps: Mapping[str, Step], lang: str | None) -> str:
    """Where a mark comes from, if not from its own check."""
    if (given := row._given) is None:
        return ""
    if given.origin == "covers":
        step = step_title(steps[given.step], lang)
        return text("grade-from-step", lang=lang, step=step, is_misplaced=int(row._is_misplaced))
    return " ".join(filter(None, [text("grade-from-teacher", lang=lang), given.comment]))


def teachers_comments(standing: Standing, lang: str | None) -> list[str]:
    """All that the teacher wrote to this learner."""
    comments = [standing.given.comment] if standing.given else []
    for own in standing.results:
        if own.row._given and own.row._given.comment:
            place, comment = step_title(own.step, lang), own.row._given.comment
            comments.append(text("located", lang=lang, place=place, problem=comment))
    return [*filter(None, comments), *(pick(comment, lang) for comment in standing.comments)]


def caveats(standing: Standing, lang: str | None) -> list[str]:
    """Why a mark may be too low, unless the teacher or a later step has replaced it."""
    rows = (own.row for own in standing.results if not (standing.given or own.row._given))
    return list(dict.fromkeys(pick(note, lang) for row in rows for note in row._caveats))


def remarks(standing: Standing, lang: str | None, *, is_beside_status: bool = False) -> list[str]:
    """Why there is no total, or what a teacher should know about it."""
    results, lines = standing.results, []
    if standing.is_absent:
        lines.append(text("grade-absent", lang=lang))
    elif not results:
        lines.append(text("grade-not-reached", lang=lang))
    if standing.is_waiting:
        waiting = [own for own in results if own.row.mark is None]
        names = [excerpt(step_title(own.step, lang), 60) for own in waiting]
        count = len(names) if len(names) < len(results) else 0
        heading = one_stop(text("grade-waiting", lang=lang, steps=names, count=count))
        lines += [heading] * (not is_beside_status)
        lines += [note for own in waiting for note in own.row._all_notes(lang)[:1]][:1]
    lines += caveats(standing, lang)
    if standing.given:
        lines.append(text("grade-from-teacher", lang=lang))
    elif standing.is_by_teacher:
        given = [own.step for own in results if own.row._given and not own.row._given.step]
        names = [excerpt(step_title(step, lang), 60) for step in given]
        lines.append(one_stop(text("grade-steps-from-teacher", lang=lang, steps=names)))
    lines += map(sentence, teachers_comments(standing, lang))
    if any(own.others and not own.row._given for own in results) and not standing.given:
        lines.append(text("grade-several-versions", lang=lang))
    if standing.members:
        lines.append(text("grade-members", lang=lang, names=list(map(excerpt, standing.members))))
    return lines


def sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."


def one_stop(words: str) -> str:
    """A sentence may end in a title that is a question."""
    return sentence(words.removesuffix("."))


def waiting_first(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda own: not own.is_waiting)


def class_list(book: Marks) -> str:
    lines = []
    for own in waiting_first(book._standings()):
        cells = [excerpt(own.learner)]
        if len(own.results) == 1:
            cells += [step_title(own.results[0].step, None), status(own.results[0].row, None)]
        said = remarks(own, None, is_beside_status=len(own.results) == 1)
        cells += [fraction(own.total, 20), excerpt(" ".join(said), 400)]
        lines.append("  ".join(filter(None, cells)))
    return "\n".join([*lines, *book._remarks(None)])
