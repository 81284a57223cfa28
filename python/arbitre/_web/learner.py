"""Checks what is in a learner's editor, as `grade` will check the file that they hand in."""

import functools
import re
from typing import Any

from arbitre._core import ArbitreError, excerpt, text
from arbitre._exercises.handouts.reading import Contents, outline_in
from arbitre._exercises.lending import write_lent
from arbitre._judging.case_runner import Options
from arbitre._loading import magics
from arbitre._loading.sources import read_program
from arbitre._model.exercise import Specification
from arbitre._model.row import Row
from arbitre._model.text import LANGUAGES, pick
from arbitre._render import web
from arbitre._running import sandbox
from arbitre._web import folders
from arbitre.checking._check import specify
from arbitre.checking._contracts import judge_as_handed

_OPTIONS = Options()

# The lines by which a handout checks itself, each with the comment above it.
_CHECKING = re.compile(
    r'^(?:#.*\n)?(?:from arbitre\.handout import load\s+check = load\(\s*"""[^"]*"""\s*\)'
    r"|print\(check\.total\(\)\)|check(?:\.total)?\(\w*\))[ \t]*$\n*",
    re.M,
)


def warm_up(data: str) -> None:
    """Do, while the learner reads, what the first check would have to."""
    _exercises(data)


def check(data: str, name: str, file: str, step: int | None) -> dict[str, Any]:
    """`file` is the text that the learner would download. Without a `step`, all are checked."""
    contents, exercises = _exercises(data)
    steps = contents.outline.steps
    if step is not None and not contents.is_checked(step):
        raise ArbitreError(text("handout-unchecked"))
    only = None if step is None else steps[step].step.name
    points = {own.step.name: own.step.points for own in steps}
    rows = _judge(contents, exercises, name, file.encode(errors="replace"), only)
    progress = contents.outline.progress(row._worth(points[row.exercise]) for row in rows)
    return {lang: web.checked(progress, only, lang) for lang in LANGUAGES}


def _judge(
    contents: Contents, exercises: list[Specification], name: str, data: bytes, only: str | None
) -> list[Row]:
    program = read_program(name, data, lambda _: None)
    with sandbox.scratch({**contents.lent, (name,): data}, (), None) as launch:
        judged = judge_as_handed(launch, name, data, program, exercises, _OPTIONS, only=only)
    return [own.row for own in judged]


def _exercises(data: str) -> tuple[Contents, list[Specification]]:
    # Those that use the teacher's modules last only as long as the files of one request.
    contents = _contents(data)
    write_lent(contents.lent, folders.LENT)
    return contents, (_specify.__wrapped__ if contents.lent else _specify)(contents)


_contents = functools.lru_cache(maxsize=1)(Contents)


@functools.lru_cache(maxsize=1)
def _specify(contents: Contents) -> list[Specification]:
    checked = filter(contents.is_checked, range(len(contents.outline.steps)))
    return [specify(contents.exercise(index), None, None, (), _OPTIONS) for index in checked]


def read_work(data: str) -> str:
    """The learner's own code, out of a script or a notebook that they have saved."""
    (path,) = folders.WORK.iterdir()
    if path.suffix.lower() not in (".py", ".ipynb", ".txt"):
        raise ArbitreError(text("check-not-source", file=excerpt(path.name)))
    saved, outline = path.read_bytes(), _contents(data).outline
    cells = read_program(path.name, saved, lambda _: None).cells
    other, functions = outline_in(saved), {own.functions[0] for own in outline.steps}
    theirs = {own.functions[0] for own in other.steps} if other else functions
    # Two assignments may share a helper, and a teacher may have added steps to one.
    if other and 2 * len(theirs & functions) < len(theirs):
        title = excerpt(pick(other.title), 80)
        raise ArbitreError(text("handout-other-work", name=excerpt(path.name), title=title))
    codes = (magics.as_python(own.source) if own.number else own.source for own in cells)
    kept = (_CHECKING.sub("", code).rstrip().lstrip("\n") for code in codes)
    if not (code := "\n\n\n".join(filter(None, kept))):
        raise ArbitreError(text("handout-empty-work", name=excerpt(path.name)))
    return f"{code}\n"
