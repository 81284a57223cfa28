"""Fills a template. Every value is escaped, and a page can run no script but its own."""

import base64
import functools
import hashlib
import re

import jinja2
import jinja2.ext
from markupsafe import Markup

from arbitre._core import excerpt, text
from arbitre._model.report import Finding, Report
from arbitre._model.text import paragraph, pick
from arbitre._render import text as words
from arbitre._render.pages import listings, work
from arbitre._render.pictures import colours
from arbitre._render.pictures.cases import DRAWINGS
from arbitre._render.pictures.picture import Gallery, html_blocks, html_text
from arbitre._render.pictures.report import report_picture
from arbitre._render.standings import fraction

# `grade` looks for this tag, to tell its own pages from submissions.
GENERATOR = Markup('<meta name="generator" content="arbitre">')

# A finding with so many rounds of a battle still fits on a sheet of paper.
_MOST_ROUNDS = 6

# What holds code, and so keeps its spaces, or else a space that French does not break a line at.
_SPACES = re.compile(
    r"<(style|script|title|svg|pre|code|\w+(?= style=\"[^\"]*monospace))\b.*?</\1>"
    r"|(?:<ol start|</small></li>).*?(?=<small>|</ol>)"
    r"|\n {4}[^\n<]*|(?P<space> (?=[:;!?»%])|(?<=«) )",
    re.S,
)


def _escaped(value: object) -> Markup:
    """Also against Jupyter's `$...$` maths, with tags: so no user's text goes in an attribute."""
    return value if isinstance(value, Markup) else Markup(html_text(str(value)))


class _Unindented(jinja2.ext.Extension):
    """A template's indentation would be written again for each learner."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return "\n".join(line.lstrip() for line in source.splitlines())


_LOADER = jinja2.PackageLoader("arbitre._render", "templates")
_TEMPLATES = jinja2.Environment(
    loader=_LOADER,
    extensions=[_Unindented],
    autoescape=True,
    finalize=_escaped,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(excerpt=excerpt, paragraph=paragraph)
_TEMPLATES.globals.update(colours=colours, generator=GENERATOR, words=words, HALF=work.HALF)


@functools.cache
def _script() -> tuple[Markup, str]:
    """The script, which holds no data, and the hash by which a page's policy allows it."""
    source = _LOADER.get_source(_TEMPLATES, "class.js")[0].replace("\r\n", "\n")
    digest = base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
    return Markup(source), f"sha256-{digest}"


def render(template: str, out_of: float, lang: str, **values: object) -> str:
    gallery = Gallery()

    def picture(report: Report) -> Markup:
        # The step's heading gives the verdict, and the page says why there is none.
        drawn = report_picture(
            report, lang, most_rounds=_MOST_ROUNDS, out_of=out_of, shows_verdict=report.passed
        )
        return Markup(drawn.html(gallery.embed))

    def drawing(finding: Finding) -> Markup:
        blocks = DRAWINGS[finding._drawing](finding._case, lang, 0) if finding._drawing else []
        return Markup(html_blocks(blocks, gallery.embed))

    script, script_hash = _script()
    page = _TEMPLATES.get_template(template).render(
        lang=lang,
        say=functools.partial(text, lang=lang),
        pick=functools.partial(pick, lang=lang),
        scaled=functools.partial(words.scaled, out_of=out_of, lang=lang),
        figure=functools.partial(words.scaled, out_of=1, lang=lang),
        fraction=functools.partial(fraction, out_of=out_of, lang=lang),
        files_of=functools.partial(listings.files_of, lang=lang),
        picture=picture,
        drawing=drawing,
        gallery=gallery,
        script=script,
        script_hash=script_hash,
        **values,
    )
    if lang != "fr":
        return page
    return _SPACES.sub(lambda found: "\xa0" if found["space"] else found[0], page)
