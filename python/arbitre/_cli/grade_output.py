"""What `arbitre grade` prints: a line for each learner, and first those who need the teacher."""

import statistics
from typing import TYPE_CHECKING

from arbitre._cli import console
from arbitre._core import excerpt, language, text

if TYPE_CHECKING:
    from arbitre._model.totals import Standing
    from arbitre.grading import Gradebook

_LONGEST_REMARK = 400


def show(book: "Gradebook", out_of: int, is_programs: bool) -> None:
    from arbitre._render import standings as words

    standings = words.waiting_first(book._standings())
    if len(book.exercises) > 1:
        columns = ["learner", "total", "steps-passed", "remarks"]
        lines = [_line_of_steps(own, out_of) for own in standings]
    else:
        what = "file" if is_programs else "function"
        columns = ["learner", "exercise", what, "status", "mark", "remarks"]
        lines = [_line_of_exercise(own, out_of, is_programs) for own in standings]
    console.table([f"cli-column-{column}" for column in columns], lines)
    print()
    if book._is_golf:
        _show_ranking(book)
    totals = [own.total for own in standings if own.total is not None]
    if len(totals) > 1:
        mean = words.fraction(statistics.fmean(totals), out_of)
        print(text("grade-mean", mean=mean, count=len(totals)))
    if count := sum(own.is_waiting for own in standings):
        print(text("grade-waiting-for-you", count=count))
    print(*book._remarks(None), sep="\n")


def _line_of_steps(standing: "Standing", out_of: int) -> list[str]:
    from arbitre._render import standings as words

    results, remarks = standing.results, words.remarks(standing, None)
    passed = sum(own.row.mark == 1 for own in results)
    missed = [own for own in results if own.row.mark not in (1, None)]
    if missed and not standing.is_waiting:
        # A step that was skipped has the mark of a later one, where the mistake is.
        step = min(missed, key=lambda own: bool(own.row._given and own.row._given.step)).step
        first = excerpt(words.step_title(step, None), 60)
        remarks.append(words.one_stop(text("grade-first-missed", step=first)))
    return [
        excerpt(standing.learner, 40),
        words.fraction(standing.total, out_of),
        text("grade-so-many-of", count=passed, total=len(results)) if passed or missed else "",
        excerpt(" ".join(remarks), _LONGEST_REMARK),
    ]


def _line_of_exercise(standing: "Standing", out_of: int, is_programs: bool) -> list[str]:
    from arbitre._render import standings as words

    cells, remarks = ["", "", ""], words.remarks(standing, None, is_beside_status=True)
    for result in standing.results:
        row = result.row
        name = row.file.rpartition("/")[2] if is_programs else row.function or ""
        cells = [words.step_title(result.step, None), excerpt(name, 30), words.status(row, None)]
        remarks += ["Python 2."] * (text("check-python2") in row.notes)
        if row.mark is None:
            continue
        findings = row.report.findings if row.report is not None else ()
        # A code is a few words of English, and so is for those who read it.
        codes = [", ".join(dict.fromkeys(own.code for own in findings))] * bool(findings)
        mistakes = codes if language() == "en" else words.mistakes(row, None)
        remarks = [*(mistakes or row.notes[:1] * (row.status != "passed")), *remarks]
    mark = words.fraction(standing.total, out_of)
    return [
        excerpt(standing.learner, 40),
        *cells,
        mark,
        excerpt(" ".join(remarks), _LONGEST_REMARK),
    ]


def _show_ranking(book: "Gradebook") -> None:
    from arbitre._render.standings import step_title

    titles = {step.name: step_title(step, None) for step in book._all_steps()}
    rows = [
        (titles[row.exercise], rank, excerpt(row.learner, 40), row.size or 0, excerpt(row.file, 60))
        for rank, row in book._ranking()
    ]
    print(text("program-golf" if rows else "program-golf-none"), end="\n\n")
    if rows:
        columns = "cli-column-exercise", "program-rank", "cli-column-learner", "program-bytes"
        console.table([*columns, "cli-column-file"], rows)
        print()
