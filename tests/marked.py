"""Gradebooks with chosen marks, for which no learner's code is run."""

import csv
import io
import pickle
from concurrent.futures import Executor, Future

import arbitre
from arbitre import Assignment, Exercise
from arbitre.checking import Finding, Report
from arbitre.grading import Row
from arbitre.grading._task import Result
from classes import folder

ONE_STEP = Assignment("Dice", [Exercise.builtin("dice421.sort", function="trier")])
TWO_STEPS = Assignment(
    "Games",
    [
        Exercise.builtin("poker.classify", function="nommer", points=6),
        Exercise.builtin("dice421.sort", function="trier", points=2),
    ],
)

FRENCH = (
    "Identifiant,Nom complet,Statut,Note,Note maximale,La note peut être modifiée,"
    "Dernière modification (note),Feedback par commentaires"
)


def row(learner, exercise, mark, topics=("all",), file="tp.py"):
    """`mark` is out of 20, or "?" for work that is not judged, or "-" for none."""
    known = {"learner": learner, "file": file, "exercise": exercise}
    if mark in ("?", "-"):
        return Row(**known, status="unjudged" if mark == "?" else "missing")
    lost = 20 - int(mark)
    facts = dict.fromkeys(("expected", "obtained", "line", "source"))
    finding = Finding(code="unexplained", call="f(1)", count=1, _cost=lost, **facts)
    report = Report(
        exercise=exercise,
        function="f",
        passed=not lost,
        topics=dict.fromkeys(topics, not lost),
        findings=(finding,) * bool(lost),
        cases=1,
        takes="",
        returns=None,
    )
    return Row(**known, function="f", status="failed" if lost else "passed", report=report)


class Told(Executor):
    """Each file is a comment that gives its marks, one for each step: "# 20 ?"."""

    def __init__(self, stop_at=None):
        self.learners, self.stop_at = [], stop_at

    def submit(self, function, task):
        if len(self.learners) == self.stop_at:
            raise KeyboardInterrupt
        self.learners.append(task.learner)
        rows = [
            row(task.learner, step.name, file.data.decode().split()[at], step.topics, file.path)
            for at, step in enumerate(pickle.loads(task.plan.exercises), 1)
            for file in task.code
        ]
        future = Future()
        future.set_result(Result(rows) if rows else function(task))
        return future


def graded(place, marks, *, assignment=ONE_STEP, executor=None, **sheets):
    """`marks` has those of each file. `worksheet` and `overrides` are given as their contents."""
    path = folder(place, {name: f"# {own}" for name, own in marks.items()})
    for name, content in sheets.items():
        (place / f"{name}.csv").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
    paths = {name: place / f"{name}.csv" for name in sheets}
    executor = executor or Told()
    return arbitre.grade(
        path, assignment=assignment, executor=executor, jobs=1, sandbox=False, **paths
    )


def sheet(*people):
    """A French worksheet. Each is a number and a name, then perhaps a mark and a comment."""
    output = io.StringIO()
    for number, name, mark, comment in ((*own, "", "")[:4] for own in people):
        cells = f"Participant{number}", name, "Remis", mark, "20,00", "Oui", "-", comment
        csv.writer(output).writerow(cells)
    return f"{FRENCH}\r\n{output.getvalue()}"


def export(name, number):
    return f"{name}_{number}_assignsubmission_file/tp.py"


def table(path, separator=",", encoding="utf-8-sig"):
    with path.open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))
