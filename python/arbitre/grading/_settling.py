"""From the checks' results to the class's marks: absentees, the teacher's marks, and covers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from arbitre._model.display import renderer
from arbitre._model.names import name_order
from arbitre._model.row import Row
from arbitre._model.steps import GivenMark, Step
from arbitre._model.text import LANGUAGES, Text, say, verbatim
from arbitre._model.totals import with_covers
from arbitre.grading._filling import stands
from arbitre.grading._gradebook import Gradebook
from arbitre.grading._matching import ClassList, listed
from arbitre.grading._overrides import Override
from arbitre.grading._worksheet import Line, Worksheet


def settled(
    book: Gradebook, class_list: ClassList, sheet: Worksheet | None, overrides: Sequence[Override]
) -> Gradebook:
    steps = {step.name: step for step in book._all_steps()}
    unused = [own for own in overrides if own.step and own.step not in steps]
    notes = [say("grade-unused-override", line=str(own.line)) for own in unused]
    marks: dict[tuple[str, str], GivenMark] = {}
    comments = defaultdict(list)
    for own in (own for own in overrides if not own.step or own.step in steps):
        if own.mark is None:
            comments[own.learner].append(_comment(own.comment, steps.get(own.step)))
        else:
            given = GivenMark(mark=own.mark, origin="teacher", comment=own.comment)
            marks[own.learner, own.step] = given

    learners = book._by_learner()
    for name in class_list.absent:
        row = Row(learner=name, file="", exercise="", status="missing", _is_absent=True)
        learners[name] = [
            replace(row, exercise=step, _notes=(say("grade-absent"),)) for step in steps
        ]
    rows = []
    for name in sorted(learners, key=name_order) if class_list.absent else learners:
        own_rows = [replace(row, _given=marks.get((name, row.exercise))) for row in learners[name]]
        rows += with_covers(list(steps.values()), own_rows)

    book = replace(
        book,
        rows=tuple(rows),
        _notes=(*book._notes, *class_list.notes, *notes),
        _absent=tuple(class_list.absent),
        _given={name: given for (name, step), given in marks.items() if not step},
        _comments=tuple((name, tuple(own)) for name, own in comments.items()),
        _teams=tuple(
            (team, tuple(line.name or line.identifier for line in class_list.lines[team]))
            for team in sorted(class_list.teams)
        ),
        _surnames=tuple(
            (name, lines[0].surname)
            for name, lines in class_list.lines.items()
            if lines and lines[0].surname and name not in class_list.teams
        ),
        _worksheet=sheet.data if sheet else b"",
        _participants=tuple(class_list.participants.items()),
    )
    return _with_typed_marks(book, class_list.lines) if sheet else book


def _comment(comment: str, step: Step | None) -> Text:
    if step is None:
        return verbatim(comment)
    english, french = (renderer("standings").step_title(step, lang) for lang in LANGUAGES)
    return say("located", place=(english, french), problem=comment)


def _with_typed_marks(book: Gradebook, lines: Mapping[str, Sequence[Line]]) -> Gradebook:
    """A mark that is already in the worksheet is the teacher's total, in every output."""
    given = dict(book._given)
    kept, replaced, locked = list[str](), list[str](), list[str]()
    for standing in book._standings():
        own = lines[standing.learner]
        locked += [_name(line) for line in own if line.is_locked and standing.total is not None]
        differing = [line for line in own if line.typed and _differs(line, standing.total)]
        staying = [line for line in differing if stands(line, standing)]
        kept += map(_name, staying)
        replaced += [_name(line) for line in differing if line not in staying]
        # The members of a team may each have their own mark, and then none is the team's.
        typed = {line.typed_mark for line in own}
        if staying and len(typed) == 1 and None not in typed:
            mark = GivenMark(mark=typed.pop(), origin="teacher", is_from_worksheet=True)
            given[standing.learner] = mark
    told = {"grade-typed-kept": kept, "grade-typed-replaced": replaced, "grade-locked": locked}
    notes = [say(id, names=listed(names)) for id, names in told.items() if names]
    return replace(book, _given=given, _notes=(*book._notes, *notes))


def _differs(line: Line, total: float | None) -> bool:
    typed, top = line.typed_mark, line.top or 0
    return typed is None or total is None or round(typed * top, 2) != round(total * top, 2)


def _name(line: Line) -> str:
    return line.name or line.identifier
