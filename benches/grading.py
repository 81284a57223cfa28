"""Marking notebooks beside nbgrader, on one core, and 1,000 learners beside 100."""

import contextlib
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from _measure import verdict
from arbitre._cli import main
from classes import archive
from learners import source

NOTEBOOKS = 30

# What teachers usually ask of nbgrader: a few assertions. arbitre runs all its cases.
TESTS = "assert classify(['2s', '2h', '5d', '9c', 'Ks']) == 1"

# The work is as cheap as can be, so that it hides no cost that grows with the class.
LESSON = """
from arbitre import Assignment, Exercise

def double(n):
    return 2 * n

lesson = Assignment("Doubling", [Exercise(double, range(10))])
"""

OUTPUTS = {
    "totals": "totals.csv",
    "csv": "marks.csv",
    "html": "marks.html",
    "moodle": "out.csv",
    "feedback": "feedback.zip",
}


def cell(code, name, *, is_test):
    marks = {"grade": is_test, "solution": not is_test, "locked": is_test, "task": False}
    points = {"points": 1} if is_test else {}
    metadata = {"nbgrader": {"grade_id": name, "schema_version": 3, **marks, **points}}
    return nbformat.v4.new_code_cell(code, metadata=metadata)


def run(course, *args):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", *args], cwd=course, check=True, capture_output=True)
    return time.perf_counter() - began


def beside_nbgrader(course):
    solution = source("counting").partition("\n\n\ndef compare")[0]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    cells = [cell(solution, "answer", is_test=False), cell(TESTS, "tests", is_test=True)]
    (course / "source" / "poker").mkdir(parents=True)
    teachers = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
    nbformat.write(teachers, course / "source" / "poker" / "p.ipynb")
    run(course, "nbgrader", "generate_assignment", "poker")

    work = nbformat.read(course / "release" / "poker" / "p.ipynb", 4)
    for number in range(NOTEBOOKS):
        wrong = solution.replace("[14, 5, 4, 3, 2]", "[]")
        work.cells[0].source = wrong if number % 2 else solution
        place = course / "submitted" / f"learner{number}" / "poker"
        place.mkdir(parents=True)
        nbformat.write(work, place / "p.ipynb")

    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        theirs = run(course, "nbgrader", "autograde", "poker") / NOTEBOOKS
        grade = course, "arbitre", "grade", "submitted"
        ours = run(*grade, "--exercise=poker.classify") / NOTEBOOKS
        searching = run(*grade) / NOTEBOOKS
    finally:
        os.sched_setaffinity(0, cores)
    print(f"A notebook on one core, start-up included: nbgrader {theirs:.2f} s, ours {ours:.2f} s")
    print(f"  Without --exercise: {searching:.2f} s")
    verdict("nbgrader / arbitre", theirs / ours, at_least=5)


def mark_a_class(place, size):
    """Seconds on the clock and of processor time, from Moodle's zip to every output."""
    place.mkdir()
    right, wrong = "def double(n):\n    return n + n\n", "def double(n):\n    return n * n\n"
    work = {
        f"Learner {at}_{at}_assignsubmission_file/work.py": wrong if at % 2 else right
        for at in range(size)
    }
    people = "".join(f"Participant {at},Learner {at},,20.00,\n" for at in range(size))
    given = "".join(f"Learner {at},,10,Seen\n" for at in range(1, size, 10))
    inputs = {
        "assignment": ("lesson.py", LESSON),
        "worksheet": (
            "in.csv",
            f"Identifier,Full name,Grade,Maximum grade,Feedback comments\n{people}",
        ),
        "overrides": ("mine.csv", f"learner,exercise,mark,comment\n{given}"),
    }
    for name, content in inputs.values():
        (place / name).write_text(content)
    files = {**{option: name for option, (name, _) in inputs.items()}, **OUTPUTS}
    options = [f"--{option}={place / name}" for option, name in files.items()]
    command = ["grade", str(archive(place, work)), *options, "--lang=en"]

    began, used = time.perf_counter(), sum(os.times()[:4])
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(command) == 0
    seconds = time.perf_counter() - began, sum(os.times()[:4]) - used
    assert (place / "out.csv").read_text().count("20.00,20.00") == size // 2
    print(f"{size} learners: {seconds[0]:.1f} s, and {seconds[1]:.1f} s of processor time")
    return seconds


def scale(place):
    # The first run pays for the imports, which would flatter the ratio.
    _, few, many = (mark_a_class(place / str(size), size) for size in (2, 100, 1000))
    verdict("1,000 / 100, on the clock", many[0] / few[0], at_most=12)
    verdict("1,000 / 100, in processor time", many[1] / few[1], at_most=12)


if __name__ == "__main__":
    for measure in (beside_nbgrader, scale):
        with tempfile.TemporaryDirectory() as name:
            measure(Path(name))
