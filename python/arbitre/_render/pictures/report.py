"""Pictures of a report and of a finding."""

import contextlib

from arbitre._core import text
from arbitre._model.costs import FULL
from arbitre._model.report import Finding, Report
from arbitre._model.text import pick
from arbitre._render import text as words
from arbitre._render.pictures.battle import MOST_ROUNDS
from arbitre._render.pictures.cases import DRAWINGS
from arbitre._render.pictures.colours import BLUE, BRICK, GREEN, GREY, MOSS, RUST
from arbitre._render.pictures.panels import Badges, Code, Fold, Line, Panel
from arbitre._render.pictures.picture import Block, Picture, Text
from arbitre._render.pictures.typeset import Run

# For all the battles of a report together, which keeps it light however many there are.
_ROUNDS_IN_ALL = 48
_FEWEST_ROUNDS = 3


def report_picture(
    report: Report,
    lang: str,
    *,
    most_rounds: int = MOST_ROUNDS,
    out_of: float = FULL,
    shows_mark: bool = True,
    shows_verdict: bool = True,
) -> Picture:
    """What `describe` says. No battle shows more than `most_rounds`, and with 0 none unfolds."""
    verdict, notes = words.verdict(report, lang), words.notes(report, lang)
    blocks: list[Block]
    if report._is_unwritten:
        blocks = _first_step(report.findings[0], verdict, lang, most_rounds)
    else:
        tone = GREEN if report.passed else BLUE if report.mark is None else RUST
        reason = notes.pop(0) if report.mark is None else words.next_step(report, lang)
        lines = [Text(verdict, "heading"), *[Text(reason)] * bool(reason)]
        blocks = [Panel(lines, tone, tinted=True)] if shows_verdict else []
        share = max(_ROUNDS_IN_ALL // max(len(report.findings), 1), _FEWEST_ROUNDS)
        for number, finding in enumerate(report.findings, 1):
            title = f"{number}. {words.title(finding, lang)}"
            blocks.append(_finding(finding, title, lang, min(most_rounds, share)))
    # Each hint is folded inside the one before, so that they are read in order.
    hints: list[Block] = []
    for heading, hint in reversed(words.hints(report, lang)):
        hints = [Fold(heading, [Text(hint, calls=True), *hints])]
    blocks += [Panel(hints, BLUE)] if hints else []
    if notes:
        blocks.append(Panel([Text(note, calls=True) for note in notes], GREY))
    if not report._is_unwritten:
        blocks += _mark(report, out_of, lang) if shows_mark else []
        blocks += _details(report, lang)
    return Picture(verdict, blocks, words.describe(report, lang, out_of))


def finding_picture(finding: Finding, lang: str) -> Picture:
    title = words.title(finding, lang)
    if finding._is_unwritten:
        blocks = _first_step(finding, title, lang, MOST_ROUNDS)
    else:
        blocks = [_finding(finding, title, lang, MOST_ROUNDS)]
    return Picture(title, blocks, finding.describe(lang))


def _mark(report: Report, out_of: float, lang: str) -> list[Block]:
    total, *terms = words.mark_sum(report, out_of, lang).split("\n")
    return [Panel([Text(total, "title"), *map(Text, terms)], GREY)] if total else []


def _details(report: Report, lang: str) -> list[Block]:
    """What needs no action stays folded."""
    topics = [
        Line(label, MOSS if passed else BRICK, [Run(titles)])
        for passed, label, titles in words.topic_lists(report, lang)
    ]
    blocks: list[Block] = [Badges(topics)] if topics else []
    blocks += [Text(line, "note", calls=True) for line in words.details(report, lang)]
    return [Fold(text("picture-details", lang=lang), blocks)] if blocks else []


def _example(finding: Finding, lang: str, most_rounds: int) -> tuple[list[Block], list[Block]]:
    """The case, its call and the answers, then what unfolds."""
    if not finding.call:
        return [], []
    blocks = (
        DRAWINGS[finding._drawing](finding._case, lang, most_rounds) if finding._drawing else []
    )
    expected, obtained = pick(finding._expected, lang), pick(finding._obtained, lang)
    lines = [
        Line(
            text("picture-expected", lang=lang),
            MOSS,
            _answer(expected, finding.expected, not finding._drawing),
        ),
        Line(text("picture-obtained", lang=lang), BRICK, _answer(obtained, finding.obtained, True)),
    ]
    seen: list[Block] = [block for block in blocks if not isinstance(block, Fold)]
    seen += [Code(finding.call), Badges(lines[:1] if finding._is_unwritten else lines)]
    return seen, [block for block in blocks if isinstance(block, Fold)]


def _answer(shown: str, value: object, is_code: bool) -> list[Run]:
    """The value as code, then what it means, if that is what `shown` holds."""
    # A number may be too long for Python to write.
    with contextlib.suppress(ValueError):
        if shown.startswith(code := repr(value)):
            return [Run(code, is_code=True), Run(shown[len(code) :])]
    return [Run(shown, is_code=is_code)]


def _finding(finding: Finding, title: str, lang: str, most_rounds: int) -> Block:
    example, folds = _example(finding, lang, most_rounds)
    blocks = [Text(title, "heading", aside=words.tag(finding, lang)), *example]
    if contrast := pick(finding._contrast, lang):
        blocks.append(Text(contrast, calls=True))
    where, _, source = pick(finding._place, lang).partition("\n")
    blocks += [Text(where)] if where else []
    blocks += [Code(source)] if source else []
    if rule := words.rule(finding, lang):
        blocks.append(Text(rule, calls=True))
    return Panel([*blocks, *folds], RUST)


def _first_step(finding: Finding, title: str, lang: str, most_rounds: int) -> list[Block]:
    """Nothing is wrong with a function that is yet to be written: it only needs an example."""
    example, folds = _example(finding, lang, most_rounds)
    welcome = Panel([Text(title, "heading"), Text(words.rule(finding, lang))], BLUE, tinted=True)
    start = Text(text("picture-first-step", lang=lang), "title")
    return [welcome, Panel([start, *example, *folds], BLUE)] if example else [welcome]
