"""The gradebook as HTML: a page for the teacher, and one for each learner."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import jinja2
from markupsafe import Markup

from arbitre._core import excerpt, text
from arbitre._pictures import colours
from arbitre._pictures.picture import Gallery, html_text
from arbitre._pictures.report import report_picture
from arbitre.checking._words import pick
from arbitre.grading._gradebook import Gradebook, mark
from arbitre.grading._row import Row

# `grade` looks for this tag, to tell its own pages from submissions.
GENERATOR = Markup('<meta name="generator" content="arbitre">')


def class_page(book: Gradebook, out_of: float, lang: str) -> str:
    learners = book._by_learner()
    return _render(
        "class.html",
        out_of,
        lang,
        title=text("grade-title", lang=lang, name=excerpt(book._title)),
        book=book,
        learners=learners,
        numbers={learner: number for number, learner in enumerate(learners)},
        mistakes=_mistakes(book),
    )


def learner_page(learner: str, rows: Sequence[Row], out_of: float, lang: str) -> str:
    return _render("learner.html", out_of, lang, title=excerpt(learner), rows=rows)


def overview(book: Gradebook, out_of: float, lang: str) -> str:
    """The table of marks alone, for a notebook."""
    return _render("overview.html", out_of, lang, book=book, learners=book._by_learner())


def _mistakes(book: Gradebook) -> list[tuple[tuple[str, str], dict[str, None]]]:
    """Each exercise and code, with the learners who made that mistake, commonest first."""
    makers: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for row in book.rows:
        for finding in row.report.findings if row.report is not None else ():
            makers[row.exercise, finding.code][row.learner] = None
    return sorted(makers.items(), key=lambda mistake: -len(mistake[1]))


def _row_mark(row: Row) -> float | None:
    """The mark that every page shows and averages, from 0 to 1. None shows no mark."""
    return row.score


def _escaped(value: object) -> Markup:
    """Escapes every value of a template, also against Jupyter's `$...$` maths."""
    return value if isinstance(value, Markup) else Markup(html_text(str(value)))


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__.rpartition(".")[0], "_templates"),
    autoescape=True,
    finalize=_escaped,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(excerpt=excerpt, mark=_row_mark)
_TEMPLATES.globals.update(
    colours=colours, generator=GENERATOR, pick=pick, report_picture=report_picture
)


def _render(template: str, out_of: float, lang: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(
        lang=lang,
        say=partial(text, lang=lang),
        scaled=partial(mark, out_of=out_of, lang=lang),
        gallery=Gallery(),
        **values,
    )
