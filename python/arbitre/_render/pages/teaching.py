"""What to teach again: how each step went, and the mistakes that learners share."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arbitre._core import excerpt, text
from arbitre._model.costs import INHERITED
from arbitre._model.report import Finding
from arbitre._model.steps import Step
from arbitre._model.text import pick
from arbitre._render import text as words
from arbitre._render.pages.work import Part, Work
from arbitre._render.standings import step_title

# These say that an answer is wrong, and nothing of why.
_UNNAMED = ("unexplained", "stray-answer")


@dataclass(frozen=True)
class StepSummary:
    number: int
    title: str
    points: float
    #: How many learners are at each level, of those who have a mark.
    levels: Counter[str]
    mean: float | None
    #: Each topic's title, and how many of the `judged` learners passed it.
    topics: list[tuple[str, int]]
    judged: int


class Sample(NamedTuple):
    learner: str
    part: Part
    finding: Finding


@dataclass(frozen=True)
class Mistake:
    title: str
    example: Sample
    learners: list[str]
    #: Whether it only gathers the wrong answers that are like no other.
    is_the_rest: bool = False


def step_summaries(steps: Sequence[Step], works: Sequence[Work], lang: str) -> list[StepSummary]:
    marked = defaultdict(list)
    for part in (part for work in works for part in work.parts if part.mark is not None):
        marked[part.step.name].append(part)
    return [_summary(at, step, marked[step.name], lang) for at, step in enumerate(steps, 1)]


def _summary(number: int, step: Step, parts: Sequence[Part], lang: str) -> StepSummary:
    judged = (part.row.report for part in parts if part.counted.level not in ("blank", "open"))
    reports = [report for report in judged if report is not None]
    topics = [
        (
            words.topic_title(report, topic, lang)[0],
            sum(own.topics.get(topic, False) for own in reports),
        )
        for report in reports[:1]
        for topic in report.topics
    ]
    return StepSummary(
        number=number,
        title=step_title(step, lang),
        points=step.points,
        levels=Counter(part.level for part in parts),
        mean=statistics.fmean(part.mark or 0 for part in parts) if parts else None,
        topics=topics,
        judged=len(reports),
    )


def mistakes(works: Sequence[Work], lang: str) -> list[Mistake]:
    """The commonest first. A learner counts once in each, for the version that was marked."""
    groups: dict[Hashable, list[Sample]] = defaultdict(list)
    for work in works:
        for sample in _samples(work):
            groups[sample.part.step.name, _kind(sample.finding)].append(sample)
    found, odd = [], defaultdict[str, list[Sample]](list)
    for samples in groups.values():
        if len(samples) == 1 and _is_unnamed(samples[0].finding):
            odd[samples[0].part.step.name] += samples
        else:
            found.append(_mistake(_title(samples[0].finding, lang), samples))
    for samples in odd.values():
        title = text("page-odd-answers", lang=lang, count=len(samples))
        found.append(_mistake(title, samples, is_the_rest=True))
    return sorted(
        found, key=lambda own: (own.is_the_rest, -len(own.learners), own.example.part.number)
    )


def _samples(work: Work) -> Iterator[Sample]:
    """A faulty line that several steps run is one mistake, of the first of them."""
    lines = set()
    for part in work.parts:
        for finding in part.counted.findings:
            line = part.row.file, finding.code, finding._place
            if finding.code != INHERITED and (finding.line is None or line not in lines):
                yield Sample(work.learner, part, finding)
            lines.add(line)


def _is_unnamed(finding: Finding) -> bool:
    return finding.code in _UNNAMED and not finding._is_teachers


def _kind(finding: Finding) -> Hashable:
    """What the findings of one mistake have in common."""
    if finding._is_teachers:
        return finding._message
    if _is_unnamed(finding):
        # The functions may have different names, and the hands different notations.
        return finding._case or _arguments(finding), finding._obtained
    if finding.code == "raises" and not finding._is_program:
        return finding.code, _error(finding, "en")
    return finding.code


def _arguments(finding: Finding) -> str:
    """A program's one argument is its input."""
    is_run = finding._is_program and finding._args
    return str(finding._args[0]) if is_run else finding.call.partition("(")[2]


def _error(finding: Finding, lang: str) -> str:
    """Its class, such as KeyError."""
    return excerpt(pick(finding._obtained, lang).partition(":")[0].strip(), 60)


def _title(finding: Finding, lang: str) -> str:
    if _is_unnamed(finding):
        return text("page-same-answer", lang=lang)
    title = words.title(finding, lang)
    is_error = finding.code == "raises" and not (finding._is_program or finding._is_teachers)
    return f"{title} ({_error(finding, lang)})" if is_error else title


def _mistake(title: str, samples: Sequence[Sample], is_the_rest: bool = False) -> Mistake:
    """The example is one that may be shown in class, from work that has few other mistakes."""
    example = min(samples, key=lambda own: (own.finding._is_hidden, len(own.part.counted.findings)))
    return Mistake(title, example, list(dict.fromkeys(own.learner for own in samples)), is_the_rest)
