"""The starter notebooks that the release handed out still run, and are still marked."""

import ast
import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import arbitre
from handouts import run_here
from learners import source
from release import FOLDER

LABELS = [category.label("en") for category in arbitre.poker.Category]

# For each notebook: the solution that a learner pastes, and what each function then returns.
ANSWERS = {
    "poker.en": ("counting", f"{LABELS}[my_classify(hand)]", "my_compare(first, second)"),
    "poker.fr": (
        "debutant",
        "my_combinaison(' '.join(main))",
        "[0, 1, -1][gagnant(' '.join(main1), ' '.join(main2))]",
    ),
    "421.en": ("rolls", "sorted(rolls, key=key, reverse=True)"),
    "421.fr": ("rolls", "sorted(lancers, key=key, reverse=True)"),
    "wall.en": ("wall", "my_battle(vikings, saxons).lower()"),
    "wall.fr": ("wall", "my_battle(vikings, saxons).lower()"),
}


def filled_in(name):
    notebook = json.loads((FOLDER / "recorded" / f"{name}.ipynb").read_text("utf-8"))
    file, *answers = ANSWERS[name]
    helpers = re.sub(r"\b(combinaison|classify|compare|battle)\(", r"my_\1(", source(file))
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
        if cell["source"].endswith("    return None"):
            cell["source"] = f"{helpers}\n\n{cell['source'].removesuffix('None')}{answers.pop(0)}"
    assert not answers
    return notebook


def shown_by(notebook):
    """Runs each cell, and lists the values of its expressions, docstrings aside."""
    shown = []
    names = {"__name__": "__main__", "display": lambda *values: shown.extend(values)}
    for cell in notebook["cells"]:
        for statement in ast.parse(cell["source"]).body if cell["cell_type"] == "code" else ():
            if isinstance(statement, ast.Expr):
                shown.append(eval(ast.unparse(statement), names))
            else:
                exec(ast.unparse(statement), names)
    return [value for value in shown if not isinstance(value, str | None)]


@pytest.mark.parametrize("name", ANSWERS)
@pytest.mark.slow
def test_a_filled_in_notebook_runs_and_is_marked(name, tmp_path):
    notebook = filled_in(name)
    shown = shown_by(notebook)
    assert all(value._repr_html_() for value in shown)
    reports = [value for value in shown if isinstance(value, arbitre.checking.Report)]
    assert [report.passed for report in reports] == [True] * len(ANSWERS[name][1:])

    (tmp_path / "learner.ipynb").write_text(json.dumps(notebook), "utf-8")
    with ThreadPoolExecutor(1) as executor:
        rows = arbitre.grade(tmp_path, timeout=30, executor=executor).rows
    marked = [(row.exercise, row.function, row.status) for row in rows]
    assert marked == [(report.exercise, report.function, "passed") for report in reports]


def test_a_handout_of_format_1_still_checks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    check, a_factor = map(
        run_here(
            FOLDER / "recorded" / "handout-1.py",
            {"a_factor": "def a_factor(n):\n    return n if n > 1 else int('x')"},
        ).get,
        ["check", "a_factor"],
    )
    assert (tmp_path / "note.txt").read_text() == "lent\n"
    # The largest factor is accepted, and covers the first step. The last step is left unwritten.
    assert check(a_factor).passed
    total = check.total()
    assert total.mark == (1 + 3) / (1 + 3 + 4)
    assert "Note provisoire" in str(total)
