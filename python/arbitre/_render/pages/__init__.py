"""The gradebook as HTML: a page for the teacher, and one for each learner.

`work` sets out one learner's results and `listings` their code. `attention` and `teaching`
look across the class. `templating` fills the templates with what they found.
"""

import statistics

from arbitre._core import excerpt, text
from arbitre._model.marks import Marks
from arbitre._model.names import name_order
from arbitre._model.totals import Standing
from arbitre._render.hiding import for_learner
from arbitre._render.pages import attention, teaching
from arbitre._render.pages.templating import GENERATOR, render
from arbitre._render.pages.work import Work, work_of
from arbitre._render.standings import step_title

__all__ = ["GENERATOR", "class_page", "learner_page", "overview"]


def class_page(book: Marks, out_of: float, lang: str) -> str:
    works = _works(book, lang)
    totals = [own.total for own in works if own.total is not None]
    return render(
        "class.html",
        out_of,
        lang,
        reader="teacher",
        title=text("page-title", lang=lang, name=excerpt(book._title, 300)),
        book=book,
        works=works,
        anchors={own.learner: f"learner-{number}" for number, own in enumerate(works)},
        titles={step.name: step_title(step, lang) for step in book._all_steps()},
        totals=totals,
        statistics=statistics,
        attention=attention.of_class(book, works, lang),
        steps=teaching.step_summaries(book._all_steps(), works, lang),
        mistakes=teaching.mistakes(works, lang),
    )


def learner_page(book: Marks, standing: Standing, out_of: float, lang: str) -> str:
    """It is made of the standing alone, so nothing of another learner can be in it."""
    work = work_of(for_learner(standing), lang)
    title = excerpt(standing.learner)
    return render("learner.html", out_of, lang, reader="learner", title=title, work=work)


def overview(book: Marks, out_of: float, lang: str) -> str:
    """The table of marks alone, for a notebook."""
    titles = [step_title(step, lang) for step in book._all_steps()]
    return render("overview.html", out_of, lang, book=book, works=_works(book, lang), titles=titles)


def _works(book: Marks, lang: str) -> list[Work]:
    """By name, after those who wait for the teacher."""
    standings = sorted(
        book._standings(), key=lambda own: (not own.is_waiting, name_order(own.learner))
    )
    return [work_of(standing, lang) for standing in standings]
