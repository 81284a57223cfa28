"""A marked class with one learner of each kind that a page has to show."""

import dataclasses

from arbitre import Assignment, Exercise, grade
from classes import folder, notebook

HOSTILE = "<img src=x onerror=alert(1)>"
SCRIPT = "</script><script>alert(2)</script>"
LONG_NAME = "Anne-Charlotte Quatrevingtdouze de Vingtetunième"
SECRET = 97531
DATA = "QUJD" * 1000


def double(n):
    return 2 * n


def total(xs):
    return sum(xs)


def moyenne(xs):
    return sum(xs) / len(xs)


def skips_first(xs):
    return sum(xs[1:])


def assignment():
    lists = [[0, 1], [2], [0, 0, 3], [0, 5, 7], [0, 4, 4, 1], [0, 9], [0, 8], [0, 6], [0, 2], [0]]
    doubles = Exercise(double, range(1, 11), points=2)
    totals = Exercise(total, lists, mistakes={"Le premier manque.": skips_first}, points=3)
    topics = {"Petites": [[4], [1, 2], [3, 5], [2, 2, 5]], "Grandes": [[SECRET, 1]]}
    means = Exercise(moyenne, topics, hidden="Grandes", points=5, covers=[totals], hints=["Somme."])
    return Assignment("TP", [doubles, totals, means])


DOUBLE = "def double(n):\n    return n + n\n"
TOTAL = "def total(xs):\n    return sum(xs)\n"
MEAN = "def moyenne(xs):\n    return sum(xs) / len(xs)\n"
SLIP = TOTAL.replace("(xs)\n", "(xs[1:])\n")
# It fails on the hidden input alone, with an error that quotes it.
RAISES = MEAN.replace("    return", "    if xs[0] > 99:\n        return {}[xs[0]]\n    return")

FILES = {
    "juste/tp.py": DOUBLE + TOTAL + MEAN + f'DONNEES = """\n{DATA}\n{DATA}\n{DATA}\n"""\n',
    f"{LONG_NAME}/tp.py": DOUBLE + SLIP + MEAN + f"# {SCRIPT} {HOSTILE}\n",
    "cahier/tp.ipynb": notebook(DOUBLE, SLIP, RAISES),
    "direct/tp.py": DOUBLE.replace("n + n", "n * n") + MEAN,
    "syntaxe/tp.py": DOUBLE + TOTAL + MEAN.replace("):", ")"),
    "versions/v1.py": DOUBLE.replace("n + n", "n ** 2") + TOTAL + MEAN,
    "versions/v2.py": DOUBLE + SLIP + MEAN,
    "vide/tp.py": "def double(n):\n    pass\n",
    "carre/tp.py": DOUBLE.replace("n + n", "n**2") + TOTAL + MEAN,
    "revu/tp.py": DOUBLE.replace("n + n", "n + 2") + TOTAL + MEAN,
    "papier/tp.pdf": "%PDF",
}
OVERRIDES = f"learner,exercise,mark,comment\nrevu,double,15,{HOSTILE}\npapier,,11,Sur papier.\n"


def marked(place):
    learners = [*dict.fromkeys(path.partition("/")[0] for path in FILES), "absente"]
    lines = [f"Participant {at},{name},,20,-" for at, name in enumerate(learners, 1)]
    header = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)"
    (place / "sheet.csv").write_text("\n".join([header, *lines]), "utf-8")
    (place / "own.csv").write_text(OVERRIDES, "utf-8")
    options = {"worksheet": place / "sheet.csv", "overrides": place / "own.csv"}
    return grade(folder(place, FILES), assignment=assignment(), sandbox=False, **options)


def multiplied(book, size):
    """A class of that size, whose learners hand in the same work again under other names."""
    works = list(book._by_learner().values())
    rows = (
        dataclasses.replace(row, learner=f"copie {at}")
        for at in range(size)
        for row in works[at % len(works)]
    )
    return dataclasses.replace(book, rows=tuple(rows), _absent=(), _given={})
