"""A handout as its reader sees it, in one language."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class LessonStep:
    title: str
    points: float
    #: In Markdown, where a block of `python run` is code to be run. One of `python picture` is
    #: run only in a notebook.
    statement: str
    function: str
    #: As they stand between the parentheses of a `def`.
    parameters: str
    #: The numbers, from 1, of the earlier steps that it covers.
    covers: tuple[int, ...]
    #: Whether the handout can check any of it, and whether the teacher has further cases.
    is_checked: bool
    is_provisional: bool


@dataclass(frozen=True, kw_only=True)
class Lesson:
    lang: str
    title: str
    statement: str
    steps: tuple[LessonStep, ...]
    #: The names of the files that its first cell writes.
    lent: tuple[str, ...]
    #: What that cell gives to `arbitre.handout.load`.
    data: str
