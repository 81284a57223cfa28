"""Reports, findings and marks as plain text. The pictures and the pages use its words too."""

import itertools

from arbitre._core import excerpt, text
from arbitre._model.costs import FULL, INHERITED
from arbitre._model.report import Finding, Report
from arbitre._model.row import Row
from arbitre._model.text import Aside, language_of, pick, without_asides


def describe(value: Report | Finding, lang: str | None, out_of: float = FULL) -> str:
    return _report(value, lang, out_of) if isinstance(value, Report) else _finding(value, lang)


def verdict(report: Report, lang: str | None) -> str:
    id = "check-verdict"
    if report.mark is None:
        id = "check-verdict-unjudged"
    elif report._is_unwritten:
        id = "check-verdict-unwritten"
    elif report.passed and report._is_core_only:
        id = "check-verdict-core"
    function, count = excerpt(report.function, 80), len(report.findings)
    # An exercise that is named after its function is not named twice, nor is a step.
    exercise = exercise_title(report.exercise, lang)
    named = int(report.exercise != report.function and not report._points)
    return text(id, lang=lang, function=function, exercise=exercise, named=named, count=count)


def exercise_title(name: str, lang: str | None) -> str:
    """A built-in exercise's name is English, and so is put in words for other readers."""
    return text("check-exercise", lang=lang, key=name.replace(".", "-"), name=name)


def next_step(report: Report, lang: str | None) -> str:
    """What to do now, if the report has mistakes to mend."""
    if report.mark is None or not report.findings:
        return ""
    if report._relies_on and report.findings[0].code == INHERITED:
        return text("check-next-inherited", lang=lang, name=excerpt(report._relies_on, 60))
    if report._relies_on:
        return text("check-next-earlier", lang=lang, name=excerpt(report._relies_on, 60))
    id = "check-next" if report.findings[0].call else "check-next-no-example"
    return text(id, lang=lang, count=len(report.findings))


def mark_sum(report: Report, out_of: float, lang: str | None) -> str:
    """The mark as a subtraction, then a line for each of its terms. No mark is no text."""
    if report.mark is None:
        return ""
    full, mark = scaled(1, out_of, lang), scaled(report.mark, out_of, lang)
    charged = [(at, own) for at, own in enumerate(report.findings, 1) if own._cost]
    worth = ""
    if report._points:
        earned, points = (scaled(own, report._points, lang) for own in (report.mark, 1))
        worth = text("progress-worth", lang=lang, earned=earned, points=points)
    if not charged:
        return text("check-sum-alone", lang=lang, mark=mark, full=full) + worth
    # Each term is the gap between two rounded marks, so that the terms add up.
    left = itertools.accumulate((-own._cost for _, own in charged), initial=FULL)
    marks = [round(points / FULL * out_of, 2) for points in left]
    terms = [scaled(before - after, 1, lang) for before, after in itertools.pairwise(marks)]
    lines = [
        text(
            "check-sum",
            lang=lang,
            sum=" \N{MINUS SIGN} ".join([full, *terms]),
            mark=mark,
            full=full,
        )
        + worth
    ]
    for (number, own), term in zip(charged, terms, strict=True):
        line = text(
            "check-sum-term",
            lang=lang,
            cost=term,
            number=number,
            title=title(own, lang).rstrip("."),
        )
        lines.append(" ".join(filter(None, [line, pick(own._why, lang)])))
    return "\n".join(lines)


def topic_lists(report: Report, lang: str | None) -> list[tuple[bool, str, str]]:
    """For the topics that passed, then the others: whether they did, a label, and their titles."""
    lists = []
    for passed in (True, False) if report._assumed and len(report.topics) > 1 else ():
        own = (
            topic_title(report, name, lang) for name, ok in report.topics.items() if ok == passed
        )
        titles = [f"{words} ({name})" if name and not passed else words for words, name in own]
        label = text("check-topics", lang=lang, passed=int(passed))
        lists += [(passed, label, " \N{MIDDLE DOT} ".join(titles))] * bool(titles)
    return lists


def details(report: Report, lang: str | None) -> list[str]:
    """How the function was called and read, on which cases, and what else needs no action."""
    asides = (note for note in report._notes if isinstance(note, Aside))
    lines = (pick(line, lang) for line in (*report._assumed, report._covered, *asides))
    return list(filter(None, lines))


def notes(value: Report | Row, lang: str | None) -> list[str]:
    """Those that a learner must read. A row's do not include its report's."""
    return [pick(note, lang) for note in without_asides(value._notes)]


def topic_title(report: Report, topic: str, lang: str | None) -> tuple[str, str]:
    """Its title, and its name too if the title does not give it and the reader reads English."""
    if report._titles:
        return pick(report._titles[topic], lang), ""
    return text("check-topic", lang=lang, topic=topic), topic if language_of(lang) == "en" else ""


def title(finding: Finding, lang: str | None) -> str:
    if finding._is_teachers:
        return pick(finding._message, lang)
    if any(finding._title) and not finding._is_program:
        return pick(finding._title, lang)
    id = "program-title" if finding._is_program else "check-title"
    return text(id, lang=lang, code=finding.code)


def tag(finding: Finding, lang: str | None) -> str:
    """How many cases it spoils, after its code if the reader reads English."""
    count = text("check-tag", lang=lang, count=finding.count) if finding.count else ""
    return ", ".join(filter(None, [finding.code * (language_of(lang) == "en"), count]))


def rule(finding: Finding, lang: str | None) -> str:
    """The message, unless the title has said it."""
    return "" if finding._is_teachers else pick(finding._message, lang)


def hints(report: Report, lang: str | None) -> list[tuple[str, str]]:
    """Each one's heading and its sentence."""
    numbered = enumerate(report._hints, 1)
    return [(text("check-hint", lang=lang, number=at), pick(hint, lang)) for at, hint in numbered]


def _answer(id: str, words: tuple[str, str], lang: str | None) -> str:
    answer = pick(words, lang)
    return text(id, lang=lang, answer=answer) if answer else ""


def _finding(finding: Finding, lang: str | None) -> str:
    lines = [
        finding.call,
        _answer("check-expected", finding._expected, lang),
        _answer("check-obtained", finding._obtained, lang),
        pick(finding._contrast, lang),
        pick(finding._place, lang).replace("\n", "\n    "),
        rule(finding, lang),
    ]
    aside = tag(finding, lang)
    heading = title(finding, lang) + f" ({aside})" * bool(aside)
    return "\n".join([heading, *filter(None, lines)]).replace("\n", "\n   ")


def _report(report: Report, lang: str | None, out_of: float) -> str:
    heading, remarks = verdict(report, lang), notes(report, lang)
    tips = [
        text("located", lang=lang, place=name, problem=hint) for name, hint in hints(report, lang)
    ]
    if report._is_unwritten:
        first = report.findings[0]
        start = text(
            "check-first-step", lang=lang, call=first.call, answer=pick(first._expected, lang)
        )
        return "\n".join([heading, rule(first, lang), *[start] * bool(first.call), *tips, *remarks])
    topics = topic_lists(report, lang)
    width = max((len(label) for _, label, _ in topics), default=0)
    reason = remarks.pop(0) if report.mark is None else next_step(report, lang)
    parts = [
        [heading, reason],
        *([f"{at}. {_finding(finding, lang)}"] for at, finding in enumerate(report.findings, 1)),
        tips,
        remarks,
        [mark_sum(report, out_of, lang).replace("\n", "\n  ")],
        [*(f"{label:{width}}  {titles}" for _, label, titles in topics), *details(report, lang)],
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if any(lines))


def scaled(mark: float | None, out_of: float, lang: str | None) -> str:
    """A mark with at most two decimals, as a language writes it. No mark is no text."""
    if mark is None:
        return ""
    digits = f"{mark * out_of:.2f}".rstrip("0").rstrip(".")
    return digits.replace(".", text("grade-decimal-mark", lang=lang))
