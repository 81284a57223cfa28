"""Takes out of what a learner is given the hidden inputs, and the advice for the teacher."""

import functools
import re
from dataclasses import replace

from arbitre._core import text
from arbitre._model.report import Finding
from arbitre._model.row import Row
from arbitre._model.text import LANGUAGES, NO_TEXT, Aside, Text, say
from arbitre._model.totals import Standing

# The messages that only whoever runs the marking can act on. Others include them.
_ADVICE = (
    "check-give-returns",
    "check-give-takes",
    "grade-give-command",
    "grade-read-online",
    "handout-give-assignment",
    "program-give-files",
)


def for_learner(standing: Standing) -> Standing:
    def shown(row: Row) -> Row:
        return _without_advice(_without_hidden_inputs(row))

    results = (
        replace(own, row=shown(own.row), others=tuple(map(shown, own.others)))
        for own in standing.results
    )
    return replace(standing, results=tuple(results))


@functools.cache
def _advice(lang: str) -> re.Pattern[str]:
    blanks = dict.fromkeys(("takes", "exercise", "file"), "BLANK")
    sentences = "|".join(re.escape(text(id, lang=lang, **blanks)) for id in _ADVICE)
    return re.compile(rf"\s?(?:{sentences.replace('BLANK', '.*?')})")


def _plain(words: Text) -> Text:
    english, french = (_advice(lang).sub("", words[at]) for at, lang in enumerate(LANGUAGES))
    return Aside((english, french)) if isinstance(words, Aside) else (english, french)


def _without_advice(row: Row) -> Row:
    report = row.report
    if report is not None:
        findings = tuple(
            replace(own, _message=_plain(own._message), _contrast=_plain(own._contrast))
            for own in report.findings
        )
        report = replace(report, findings=findings, _notes=tuple(map(_plain, report._notes)))
    return replace(row, report=report, _notes=tuple(map(_plain, row._notes)))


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
