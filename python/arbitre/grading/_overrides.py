"""The teacher's own marks: a CSV of learner, exercise, mark and comment."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from arbitre._core import ArbitreError, excerpt, text
from arbitre._model.display import renderer
from arbitre._model.names import name_key, words_of
from arbitre._model.steps import Step
from arbitre._model.text import LANGUAGES, paragraph
from arbitre.grading import _table, _writing
from arbitre.grading._matching import ClassList
from arbitre.grading._table import Record, Table

_SCALE = r"(?: (?:sur |out of )?\d+(?: \d+)?)?"

_HEADINGS = {
    "learner": [
        "(learner|student|pupil|eleve|etudiante?|apprenante?)s?( e)?",
        "(full |learner |student )?name|nom( complet| de l eleve| prenom)?|participant|copie",
    ],
    "exercise": ["(exercise|exercice|step|etape|question)s?", "function|fonction"],
    "mark": [f"(mark|note|grade|score){_SCALE}", f"(marks|notes|grades){_SCALE}"],
    "comment": [
        "(comment|commentaire|appreciation)s?|feedback",
        "(remark|remarque|observation)s?",
    ],
}

_TOTAL = ("", "-", "total")

_MAX_CHOICES = 12

# A comment may well hold these, which would else be spelled out like control characters.
_UNSEEN = str.maketrans({"\t": " ", "\N{ZERO WIDTH JOINER}": ""})


@dataclass(frozen=True)
class Override:
    line: int
    learner: str
    #: Empty for the total.
    step: str
    #: From 0 to 1, or None for a comment alone.
    mark: float | None
    comment: str


@dataclass(frozen=True)
class Overrides:
    """As they are written, before their names are looked up."""

    path: Path
    lines: list[Override]

    def __fspath__(self) -> str:
        return str(self.path)


def columns_of(cells: Sequence[str]) -> Mapping[str, int] | None:
    columns = _table.columns_in(cells, _HEADINGS)
    return columns if {"learner", "mark"} <= columns.keys() else None


def read(given: object, out_of: float = 20) -> Overrides:
    if isinstance(given, Overrides):
        return given
    path = _writing.read_path("overrides", given)
    table = _table.parse(str(path), _table.read_bytes(path), columns_of)
    if table is None:
        raise ArbitreError(text("grade-not-overrides", name=excerpt(str(path))))
    headings = table.head[-1]
    strange = [
        cell
        for at, cell in enumerate(headings.cells)
        if cell.strip() and at not in table.columns.values()
    ]
    if strange and "exercise" not in table.columns:
        # If it names the exercise, a step's mark would be taken for a total.
        raise table.error(headings, text("grade-strange-column", item=excerpt(strange[0], 60)))
    if scale := re.search(r"\d{1,9}([.,]\d{1,9})?", table.cell(headings, "mark")):
        out_of = float(scale[0].replace(",", "."))
    lines = [_override(table, own, out_of) for own in table.records if own.cells != headings.cells]
    return Overrides(path, [own for own in lines if own.mark is not None or own.comment])


def _override(table: Table, record: Record, out_of: float) -> Override:
    width, written = len(table.head[-1].cells), table.cell(record, "mark")
    following = "".join(record.cells[table.columns["mark"] + 1 :][:1])
    if table.separator == "," and written.isdigit() and re.fullmatch(r"\d\d?(/\d+)?", following):
        item = f"{excerpt(written, 20)},{excerpt(following, 20)}"
        raise table.error(record, text("grade-split-mark", item=item))
    comment = table.cell(record, "comment")
    if any(cell.strip() for cell in record.cells[width:]):
        if table.columns.get("comment") != width - 1:
            raise table.error(record, text("grade-extra-cells", separator=table.separator))
        comment = table.separator.join(record.cells[width - 1 :]).strip()
    mark, learner = _table.read_mark(written, out_of), table.cell(record, "learner")
    if written and mark is None:
        top = renderer("text").scaled(1, out_of, None)
        raise table.error(record, text("grade-bad-mark", item=excerpt(written, 40), top=top))
    step = table.cell(record, "exercise")
    if not learner and (written or comment):
        raise table.error(record, text("grade-no-learner"))
    return Override(record.line, learner, step, mark, paragraph(comment.translate(_UNSEEN)))


class _Index:
    """Finds what a name stands for: as it is written, or else by its `key`."""

    def __init__(self, names: Mapping[str, Iterable[str]], key: Callable[[str], Hashable]) -> None:
        self._names, self._key = names, key
        self._owners: dict[Hashable, dict[str, None]] = defaultdict(dict)
        for owner, others in names.items():
            for name in (owner, *others):
                self._owners[key(name)][owner] = None

    def find(self, written: str) -> list[str]:
        if written in self._names:
            return [written]
        key = self._key(written)
        return list(self._owners.get(key, ())) if key else []


def resolve(
    written: Overrides,
    class_list: ClassList,
    steps: Sequence[Step],
    functions: Mapping[str, Iterable[str]],
) -> list[Override]:
    """With the names that the gradebook uses. `functions` has those of each step."""
    title = renderer("standings").step_title
    titles = {step.name: title(step, None) for step in steps}
    step_names = {
        step.name: [*(title(step, lang) for lang in LANGUAGES), *functions[step.name]]
        for step in steps
    }
    names = {
        learner: [
            name
            for full, number in class_list.participants.get(learner, ())
            for name in (full, number, f"{full} {number}", f"Participant {number}")
            if learner not in class_list.teams
        ]
        for learner in class_list.lines
    }
    learners, exercises = _Index(names, name_key), _Index(step_names, words_of)

    resolved: dict[tuple[str, str], Override] = {}
    for line in written.lines:
        found = learners.find(line.learner)
        own_steps = exercises.find(line.step)
        if len(found) != 1:
            problem = _learner_problem(line.learner, found, class_list)
        elif len(own_steps) > 1 or (not own_steps and line.step.lower() not in _TOTAL):
            choices = [excerpt(titles[name], 60) for name in own_steps or titles]
            item, count = excerpt(line.step, 60), len(own_steps)
            problem = text("grade-which-step", item=item, count=count, names=choices)
        else:
            own = replace(line, learner=found[0], step="".join(own_steps))
            first = resolved.setdefault((own.learner, own.step), own)
            if (first.mark, first.comment) == (own.mark, own.comment):
                continue
            problem = text("grade-listed-twice", item=excerpt(own.learner), line=str(first.line))
        raise _table.error_at(str(written.path), line.line, problem)
    return list(resolved.values())


def _learner_problem(written: str, found: list[str], class_list: ClassList) -> str:
    item, key = excerpt(written, 80), name_key(written)
    if found:
        return text(
            "grade-which-learner", item=item, names=list(map(excerpt, found[:_MAX_CHOICES]))
        )
    for team in class_list.teams:
        if any(name_key(line.name) == key for line in class_list.lines[team]):
            return text("grade-in-a-team", item=item, team=excerpt(team))
    spaced = {" ".join(name_key(name)): name for name in class_list.lines}
    close = [name for name in class_list.lines if key and {*key} <= {*name_key(name)}]
    close = close or [spaced[own] for own in difflib.get_close_matches(" ".join(key)[:80], spaced)]
    names = [excerpt(name) for name in (close or list(class_list.lines))[:_MAX_CHOICES]]
    return text("grade-unknown-learner", item=item, count=len(close), names=names)
