"""Reports, findings and marks as plain text. The pictures and the pages use its words too."""

from arbitre._core import excerpt, text
from arbitre._model.report import Finding, Report
from arbitre._model.text import pick


def describe(value: Report | Finding, lang: str | None) -> str:
    return _report(value, lang) if isinstance(value, Report) else _finding(value, lang)


def verdict(report: Report, lang: str | None) -> str:
    id = "check-verdict"
    if report.mark is None:
        id = "check-verdict-unjudged"
    elif report._is_unwritten:
        id = "check-verdict-unwritten"
    elif report.passed and report._is_core_only:
        id = "check-verdict-core"
    function, count = excerpt(report.function, 80), len(report.findings)
    # An exercise that is named after its function is not named twice.
    exercise = (
        text("check-this-exercise", lang=lang) if report.exercise == function else report.exercise
    )
    return text(id, lang=lang, function=function, exercise=exercise, count=count)


def topic_title(report: Report, topic: str, lang: str | None) -> tuple[str, str]:
    """Its title, and its name too if the title does not give it."""
    if report._titles:
        return pick(report._titles[topic], lang), ""
    return text("check-topic", lang=lang, topic=topic), topic


def title(finding: Finding, lang: str | None) -> str:
    if finding._is_teachers:
        return pick(finding._message, lang)
    id = "program-title" if finding._is_program else "check-title"
    return text(id, lang=lang, code=finding.code)


def tag(finding: Finding, lang: str | None) -> str:
    return text("check-tag", lang=lang, code=finding.code, count=finding.count)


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
    heading = f"{title(finding, lang)} ({tag(finding, lang)})"
    return "\n".join([heading, *filter(None, lines)]).replace("\n", "\n   ")


def _report(report: Report, lang: str | None) -> str:
    heading, notes = verdict(report, lang), [pick(note, lang) for note in report._notes]
    tips = [
        text("located", lang=lang, place=name, problem=hint) for name, hint in hints(report, lang)
    ]
    if report._is_unwritten:
        first = report.findings[0]
        start = text(
            "check-first-step", lang=lang, call=first.call, answer=pick(first._expected, lang)
        )
        return "\n".join([heading, rule(first, lang), *[start] * bool(first.call), *tips])
    marks = [text("check-mark", lang=lang, passed=passed) for passed in (0, 1)]
    topics = []
    for topic, passed in report.topics.items() if report._assumed else ():
        words, name = topic_title(report, topic, lang)
        topics.append(
            f"  {marks[passed]:{max(map(len, marks))}}  {words}{f' ({name})' * bool(name)}"
        )
    reason = [notes.pop(0)] if report.mark is None else []
    parts = [
        [heading, *reason, *(pick(line, lang) for line in (*report._assumed, report._covered))],
        topics,
        *([f"{at}. {_finding(finding, lang)}"] for at, finding in enumerate(report.findings, 1)),
        tips,
        notes,
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if lines)


def scaled(mark: float | None, out_of: float, lang: str | None) -> str:
    """A mark with at most two decimals, as a language writes it. No mark is no text."""
    if mark is None:
        return ""
    digits = f"{mark * out_of:.2f}".rstrip("0").rstrip(".")
    return digits.replace(".", text("grade-decimal-mark", lang=lang))
