"""A class is marked on a teacher's own exercise."""

import csv
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from arbitre import ArbitreError, Exercise, grade
from classes import RIGHT, folder, need_sandbox, notebook, statuses


def max(items):
    return sorted(items)[-1]


def from_zero(items):
    return sorted([0, *items])[-1]


def exercise(**options):
    cases = {"=Short": [[1], [2, 5]], "Negative": [[-3]], "Secret": [[86420, 97531]]}
    return Exercise(max, cases, mistakes={"Start from the first.": from_zero}, **options)


LOOP = """def max(xs):
    best = {}
    for x in xs:
        best = x if {} else best
    return best
"""

FILES = {
    "right.ipynb": notebook(LOOP.format("xs[0]", "x > best"), "print(max([1]))"),
    "demo.py": "def max(xs):\n    return -min(-x for x in xs)\nmin = max([1])\nprint(min)\n",
    "zero.py": LOOP.format(0, "x > best"),
    "small.py": LOOP.format("xs[0]", "1000 > x > best"),
    "sorts.py": "def max(xs):\n    return sorted(xs)[-1]\n",
    "misnamed.py": "def maximum(xs):\n    return xs[0]\nprint(max([1]))\n",
    "broken.py": "def max(xs)\n    return 1\n",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    own = exercise(name="<b>Largest", hidden="Secret", weights={"Secret": 2}, forbid="sorted")
    return grade(folder(tmp_path_factory.mktemp("own"), FILES), exercises=own)


def test_statuses_and_marks(book):
    assert {row.learner: (row.status, row.mark) for row in book.rows} == {
        "right": ("passed", 1),
        "demo": ("passed", 1),
        "zero": ("failed", 0.75),
        "small": ("failed", 0.5),
        "sorts": ("failed", 0),
        "misnamed": ("missing", 0),
        "broken": ("unloadable", None),
    }
    assert pickle.loads(pickle.dumps(book)).to_dict() == book.to_dict()


def test_outputs_show_the_mark_and_keep_text_as_text(book, tmp_path):
    book.to_csv(tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["Learner"]: row for row in csv.DictReader(file)}
    assert [rows[name]["Mark out of 20"] for name in ("zero", "misnamed", "broken")] == [
        "15",
        "0",
        "",
    ]
    assert (rows["zero"]["'=Short"], rows["broken"]["'=Short"]) == ("1", "")
    book.to_html(tmp_path / "marks.html")
    page = (tmp_path / "marks.html").read_text("utf-8")
    assert "<b>Largest" not in page
    # The mean of 20, 20, 15, 10, 0 and 0.
    assert "Mean: 10.83/20" in page
    assert "Start from the first." in page


def test_only_the_teacher_sees_a_hidden_input(book, tmp_path):
    book.to_html(tmp_path / "marks.html")
    assert "97531" in (tmp_path / "marks.html").read_text("utf-8")
    page = book.write_feedback(tmp_path)["small"].read_text("utf-8")
    assert "keeps hidden" in page
    assert "97531" not in page
    assert "86420" not in page


def test_what_a_function_kept_of_hidden_inputs_is_not_revealed(tmp_path):
    keeps = "def max(xs, seen=[]):\n    seen += xs\n    return seen\n"
    book = grade(folder(tmp_path, {"a.py": keeps}), exercises=exercise(hidden="Secret"))
    assert "97531" not in book.write_feedback(tmp_path / "out")["a"].read_text("utf-8")


@pytest.mark.parametrize("sandbox", [True, False])
def test_no_worker_holds_the_reference_or_an_answer(sandbox, tmp_path):
    if sandbox:
        need_sandbox(tmp_path)
    searching = (
        "import functools, gc\n"
        "@functools.cache\n"
        "def found(backwards):\n"
        "    gc.unfreeze()\n"
        "    parts = {id(part): part for part in gc.get_referents(*gc.get_objects())}.values()\n"
        "    parts = list(parts)\n"
        "    parts += gc.get_referents(*[part for part in parts if type(part) in (tuple, dict)])\n"
        "    texts = [part for part in parts if type(part) in (str, bytes)]\n"
        "    return any(backwards in ascii(text)[::-1] for text in set(texts))\n"
        "def f(given):\n"
        "    return [found('nevig-eht'), found('detcepxe-eht')]\n"
    )
    own = Exercise(lambda given: "the-expected", ["the-given"], name="f")
    (row,) = grade(folder(tmp_path, {"a.py": searching}), exercises=own, sandbox=sandbox).rows
    # The search does find the input, which the worker must have.
    assert row.report.findings[0].obtained == [True, False]


def test_beside_a_built_in_exercise_with_any_executor(tmp_path):
    files = {
        "a.py": FILES["zero.py"] + RIGHT,
        "b.py": FILES["zero.py"].replace("best = 0", "best = -9")
        + RIGHT.replace("def sort(", "def trier("),
        "c.py": RIGHT.replace("def sort(", "def other("),
    }
    rolls = Exercise.builtin("dice421.sort", function={"fr": "trier", "en": "sort"}, skip="lists")
    own = exercise(accept=lambda args, expected, obtained: obtained == expected)
    with ThreadPoolExecutor(2) as threads:
        book = grade(folder(tmp_path, files), exercises=[own, rolls], executor=threads)
    assert [row.status for row in book.rows] == ["failed", *["passed"] * 3, "missing", "unjudged"]
    with pytest.raises(ArbitreError, match="two exercises"):
        grade(tmp_path, exercises=[own, exercise()])


def test_the_module_of_a_class_is_lent_unless_it_holds_the_reference(tmp_path, monkeypatch):
    point = "import dataclasses\n@dataclasses.dataclass\nclass Point:\n    x: int\n"
    mirror = "def mirror(p):\n    return Point(-p.x)\n"
    (tmp_path / "points.py").write_text(point)
    (tmp_path / "together.py").write_text(point + mirror)
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("points", "together"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    import points
    import together

    files = {"a.py": "from points import Point\n" + mirror, "b.py": "def mirror(p):\n    return p"}
    own = Exercise(lambda p: points.Point(-p.x), [points.Point(2)], name="mirror")
    assert statuses(grade(folder(tmp_path, files), exercises=own)) == {"a": "passed", "b": "failed"}
    with pytest.raises(ArbitreError, match="module of their own"):
        grade(tmp_path / "class", exercises=Exercise(together.mirror, [together.Point(2)]))


def test_settings_of_the_teacher_and_of_the_learner_hold(tmp_path):
    files = {
        "a.py": "from decimal import Decimal, getcontext\ngetcontext().prec = 50\n"
        "def f(n):\n    return f(n - 1) if n else str(1 / Decimal(3))\n"
    }
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + 4000)
    try:
        own = Exercise(lambda n: "0." + "3" * 50, [limit + 1000], name="f")
        assert statuses(grade(folder(tmp_path, files), exercises=own)) == {"a": "passed"}
    finally:
        sys.setrecursionlimit(limit)


def test_several_classes_at_once_by_relative_paths(tmp_path, monkeypatch):
    folder(tmp_path, {"a.py": FILES["zero.py"]})
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor(3) as threads:
        books = threads.map(lambda _: grade("class", exercises=exercise()), range(3))
        assert [statuses(book) for book in books] == [{"a": "failed"}] * 3
