"""A notebook that the release handed out gets, in `grade`, the marks that its learner saw."""

import json

import pytest

import arbitre
from learners import source
from release import FOLDER

nbclient = pytest.importorskip("nbclient")
nbformat = pytest.importorskip("nbformat")

pytestmark = pytest.mark.slow

HELPERS = """\
VALEURS = {str(n): n for n in range(2, 11)} | {"V": 11, "D": 12, "R": 13, "1": 14}
NOMS = ["Carte haute", "Paire", "Double paire", "Brelan", "Suite", "Couleur", "Full", "Carré"]
FORMES = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}

def force(main):
    valeurs = []
    for carte in main:
        valeurs.append(VALEURS[carte[:-1]])
    v = sorted(set(valeurs), key=lambda x: (valeurs.count(x), x), reverse=True)
    if len(v) < 5:
        return [FORMES[tuple(map(valeurs.count, v))], *v]
    if v == [14, 5, 4, 3, 2]:
        v = [5, 4, 3, 2, 1]
    suite, couleur = v[0] - v[4] == 4, len({carte[-1] for carte in main}) == 1
    return [8 if suite and couleur else 5 if couleur else 4 if suite else 0, *v]
"""
NAME = 'return [*NOMS, "Quinte"][force(main)[0]]'
COMPARE = "a, b = force(main1), force(main2)\n    return (a > b) - (a < b)"
LOOP = """a, b, i = force(main1), force(main2), 0
    while a[i] == b[i]:
        i = (i + 1) % len(a)
    return 1 if a[i] > b[i] else -1"""
SORT = "return sorted(rolls, key=key, reverse=True)"
ROLLS = source("rolls").partition("def sort(")[0]
WALL = source("wall", ("def battle", "def fight"))

# The notebook, its helpers, the body of each function, and whether each is right.
LEARNERS = {
    "swapped": ("poker.fr", HELPERS, [NAME, COMPARE.replace("a, b", "b, a")], [True, False]),
    "loops on ties": ("poker.fr", HELPERS, ["return None", LOOP], [False, False]),
    "ten misread": (
        "poker.fr",
        HELPERS.replace("[:-1]", "[0]"),
        [NAME, "return None"],
        [False] * 2,
    ),
    "in place": ("421.en", ROLLS, ["rolls.sort(key=key, reverse=True)"], [False]),
    "prints": ("wall.fr", WALL, ["print(fight(vikings, saxons).lower())"], [False]),
}

# It keeps each report, and does not wait long for a loop that never ends.
SPY = """\
import arbitre, json
seen, original = [], arbitre.check
def spy(*arguments, **options):
    seen.append(original(*arguments, timeout=0.5, **options))
    return seen[-1]
arbitre.check = spy
"""
SAVE = "json.dump([own.to_dict('en') for own in seen], open('seen.json', 'w'))"


def filled_in(name, helpers, bodies):
    notebook, bodies = nbformat.read(FOLDER / "recorded" / f"{name}.ipynb", 4), list(bodies)
    for cell in notebook.cells:
        if cell.source.endswith("    return None"):
            cell.source = f"{helpers}\n{cell.source.removesuffix('return None')}{bodies.pop(0)}"
            helpers = ""
    return notebook


def verdict(report):
    findings = [(own["code"], own["call"], own["obtained"]) for own in report["findings"]]
    return report["exercise"], report["passed"], report["mark"], report["takes"], findings


@pytest.mark.parametrize("learner", LEARNERS)
def test_the_mark_is_the_one_that_the_check_cell_gave(learner, tmp_path):
    name, helpers, bodies, are_right = LEARNERS[learner]
    notebook, new_cell = filled_in(name, helpers, bodies), nbformat.v4.new_code_cell
    notebook.cells = [new_cell(SPY), *notebook.cells, new_cell(SAVE)]
    nbclient.execute(notebook, cwd=str(tmp_path), kernel_name="python3")
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert [own["passed"] for own in seen] == are_right

    notebook.cells = notebook.cells[1:-1]
    (tmp_path / "class").mkdir()
    nbformat.write(notebook, tmp_path / "class" / "work.ipynb")
    rows = arbitre.grade(tmp_path / "class", timeout=0.5, jobs=1).rows
    assert [verdict(row.report.to_dict("en")) for row in rows] == list(map(verdict, seen))
    assert [row.notes for row in rows] == [own["notes"] for own in seen]
    assert learner != "loops on ties" or "KeyError" not in str(rows[1].report)
