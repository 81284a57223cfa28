"""The gradebook as HTML: a page for the teacher, and one for each learner."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

import jinja2
from markupsafe import Markup

from arbitre._core import excerpt, text
from arbitre._model.marks import Marks
from arbitre._model.report import Finding
from arbitre._model.row import Row
from arbitre._model.text import NO_TEXT, pick, say
from arbitre._model.totals import Standing
from arbitre._render import text as words
from arbitre._render.pictures import colours
from arbitre._render.pictures.picture import Gallery, html_text
from arbitre._render.pictures.report import report_picture

# `grade` looks for this tag, to tell its own pages from submissions.
GENERATOR = Markup('<meta name="generator" content="arbitre">')


def class_page(book: Marks, out_of: float, lang: str) -> str:
    learners = book._by_learner()
    return _render(
        "class.html",
        out_of,
        lang,
        title=text("grade-title", lang=lang, name=excerpt(book._title)),
        book=book,
        learners=learners,
        numbers={learner: number for number, learner in enumerate(learners)},
        mistakes=_mistakes(book, lang),
    )


def learner_page(book: Marks, standing: Standing, out_of: float, lang: str) -> str:
    versions = (row for result in standing.results for row in (result.row, *result.others))
    rows = list(map(_without_hidden_inputs, versions))
    return _render("learner.html", out_of, lang, title=excerpt(standing.learner), rows=rows)


def overview(book: Marks, out_of: float, lang: str) -> str:
    """The table of marks alone, for a notebook."""
    return _render("overview.html", out_of, lang, book=book, learners=book._by_learner())


def _without_hidden_inputs(row: Row) -> Row:
    def hide(finding: Finding) -> Finding:
        note = say("check-hidden-case")
        # These two rules ask the learner to try the call.
        message = NO_TEXT if finding.code in ("raises", "unexplained") else finding._message
        # A program's own message may quote its input.
        finding = replace(finding, _place=NO_TEXT) if finding._is_program else finding
        return replace(
            finding, _message=message, call="", _expected=NO_TEXT, _obtained=NO_TEXT, _contrast=note
        )

    if row.report is None:
        return row
    findings = tuple(hide(own) if own._is_hidden else own for own in row.report.findings)
    return replace(row, report=replace(row.report, findings=findings))


def _mistakes(book: Marks, lang: str) -> list[tuple[tuple[str, str, str], dict[str, None]]]:
    """Each exercise, code and title, with the learners who made that mistake, commonest first."""
    makers: dict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
    for row in book.rows:
        for finding in row.report.findings if row.report is not None else ():
            makers[row.exercise, finding.code, words.title(finding, lang)][row.learner] = None
    return sorted(makers.items(), key=lambda mistake: -len(mistake[1]))


def _best_rows(book: Marks, exercise: str) -> list[Row]:
    """A row for each learner: the best, for one who sent several files."""
    best: dict[str, Row] = {}
    for row in sorted(book.rows, key=lambda row: -1 if row.mark is None else row.mark):
        if row.exercise == exercise:
            best[row.learner] = row
    return list(best.values())


def _escaped(value: object) -> Markup:
    """Escapes every value of a template, also against Jupyter's `$...$` maths."""
    return value if isinstance(value, Markup) else Markup(html_text(str(value)))


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__.rpartition(".")[0], "templates"),
    autoescape=True,
    finalize=_escaped,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(excerpt=excerpt)
_TEMPLATES.globals.update(
    colours=colours,
    generator=GENERATOR,
    pick=pick,
    words=words,
    best_rows=_best_rows,
    report_picture=report_picture,
)


def _render(template: str, out_of: float, lang: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(
        lang=lang,
        say=partial(text, lang=lang),
        scaled=partial(words.scaled, out_of=out_of, lang=lang),
        gallery=Gallery(),
        **values,
    )
