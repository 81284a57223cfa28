"""Work is taken as it comes, and none is lost."""

import contextlib
import stat
import unicodedata
import zipfile
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre import grade
from arbitre.grading._entries import Entry
from arbitre.grading._roster import roster
from classes import QUICK, RIGHT, WRONG, archive, folder, notebook, statuses, zipped
from conftest import ROOT
from learners import source

KEY, _, SORT = RIGHT.rpartition("\n\n\n")


@pytest.mark.parametrize("pack", [folder, archive])
def test_loose_files(pack, tmp_path):
    accented = "# Trié à la main\n" + RIGHT
    files = {
        unicodedata.normalize("NFD", "Zoé B (1).py"): accented.encode("cp1252"),
        "bom.py": accented.encode("utf-8-sig"),
        "wide.PY": accented.replace("\n", "\r\n").encode("utf-16"),
        "twin.py": RIGHT,
        "twin.ipynb": notebook(WRONG),
        "report.pdf": b"%PDF-1.7",
        "notepad.txt": RIGHT,
        "empty.py": "",
        "copier.py": "from bom import *\n",
        "__MACOSX/._bom.py": b"\0\5",
        ".ipynb_checkpoints/twin-checkpoint.ipynb": notebook(RIGHT),
        ".DS_Store": b"\0",
    }
    path = pack(tmp_path, files)
    before = {it: it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()}
    assert statuses(grade(path, **QUICK)) == {
        **dict.fromkeys(["Zoé B (1)", "bom", "wide", "twin.py", "notepad"], "passed"),
        "twin.ipynb": "failed",
        "report": "unloadable",
        "empty": "missing",
        "copier": "missing",
    }
    assert before == {it: it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()}


def test_a_moodle_export(tmp_path):
    def own(name, number):
        return f"TP/{name}_{number}_assignsubmission_file_"

    files = {
        f"{own('Élève A', 1)}/tp.zip": zipped(
            {"tp/main.py": f"from k import key\n{SORT}", "tp/k.py": KEY}
        ),
        f"{own('Élève A', 2)}/sujet.pdf": b"%PDF",
        f"{own('Élève B', 3)}/v1.py": WRONG,
        f"{own('Élève B', 3)}/v2.py": RIGHT,
        f"{own('Élève B', 3)}/brouillon.py": "print(1)",
        f"{own('Élève C', 4)}/solution.py": RIGHT,
        f"{own('Élève C', 4)}/test_solution.py": "from solution import sort\nassert sort([])",
        f"{own('Élève D', 5)}solution.py": "import outils\nprint(outils.sort(['421']))",
        f"{own('Élève D', 5)}outils.py": RIGHT,
        f"{own('Élève E', 6)}/": "",
    }
    rows = grade(archive(tmp_path, files), **QUICK).rows
    assert [(it.learner, it.file.rpartition("_file_")[2], it.status) for it in rows] == [
        ("Élève A (1)", "/tp.zip/tp/main.py", "passed"),
        ("Élève A (2)", "/sujet.pdf", "unloadable"),
        ("Élève B", "/v1.py", "failed"),
        ("Élève B", "/v2.py", "passed"),
        ("Élève C", "/solution.py", "passed"),
        ("Élève D", "solution.py", "passed"),
        ("Élève E", "", "unloadable"),
    ]
    assert "sujet.pdf" in rows[1].notes[0]


def test_an_ilias_export_with_data(tmp_path):
    table = "ORDER = open('order.txt').read().split()\n"
    table += "def f(rolls):\n    return sorted(rolls, key=ORDER.index)"
    files = {
        "Exercise/Exercise.xlsx": b"PK",
        "Exercise/Submissions/A_B_ab_12/a.py": table,
        "Exercise/Submissions/A_B_ab_12/order.txt": " ".join(map(str, arbitre.dice421.ROLLS)),
        "Exercise/Submissions/C_D_cd_13/a.py": table,
    }
    book = grade(folder(tmp_path, files), **QUICK)
    assert statuses(book) == {"A_B_ab_12": "passed", "C_D_cd_13": "unjudged"}
    assert "order.txt was not found" in book.rows[1].notes[0]
    assert "Exercise.xlsx" in str(book)


def test_loose_helpers_are_lent_and_have_no_row(tmp_path):
    files = {"a.py": f"from a_keys import key\n{SORT}", "a_keys.py": KEY, "b.py": RIGHT}
    assert statuses(grade(folder(tmp_path, files), **QUICK)) == {"a": "passed", "b": "passed"}


def test_names_from_a_french_windows(tmp_path):
    data = zipped({"ZoX.py": RIGHT, "x\\y.py": RIGHT}).replace(b"ZoX", "Zoé".encode("cp850"))
    (tmp_path / "class.zip").write_bytes(data)
    assert list(statuses(grade(tmp_path / "class.zip", **QUICK))) == ["x", "Zoé"]


def test_what_loads_and_what_does_not(tmp_path):
    old = RIGHT.replace("    if b == 1:", "    print 'aces'\n    if b == 1:")
    files = {
        "asks.ipynb": notebook("n = input()", "def f(:", WRONG, "%%time\n" + RIGHT, "!false"),
        "old.py": RIGHT + "\nprint 'done'\n",
        "older.py": old.replace("return sorted(", "print rolls\n    return sorted("),
        "other.py": "def hello(name):\n    return 'hi ' + name\n",
        "torn.ipynb": '{"cells": [',
    }
    book = grade(folder(tmp_path, files), **QUICK)
    assert statuses(book) == {
        **{"asks": "passed", "old": "passed", "older": "passed"},
        **{"other": "missing", "torn": "unloadable"},
    }
    notes = {row.learner: " ".join(row.notes) for row in book.rows}
    assert [name for name in notes if "Python 2" in notes[name]] == ["old", "older"]
    assert "cell 2" in notes["asks"]
    assert "cell 5" not in notes["asks"]


def test_which_function_is_marked(tmp_path):
    both = RIGHT + "def mine(rolls):\n    return sorted(rolls)\n"
    files = {"a.py": both, "b.py": both + "arbitre.check('dice421.sort', mine)", "c.py": RIGHT}
    path = folder(tmp_path, files)
    rows = [(it.function, it.chosen, it.status) for it in grade(path, **QUICK).rows]
    assert rows[:2] == [("sort", "found", "passed"), ("mine", "checked", "failed")]
    book = grade(path, functions={"dice421.sort": "mine"}, **QUICK)
    rows = [(it.function, it.chosen, it.status) for it in book.rows]
    assert rows == [("mine", "named", "failed")] * 2 + [(None, None, "unjudged")]
    assert "sort seems to be meant for mine" in book.rows[2].notes[0]


def test_the_exercises_are_those_that_anyone_attempted(tmp_path):
    files = {"a/des.py": RIGHT, "a/mur.py": source("wall"), "b.py": WRONG}
    book = grade(folder(tmp_path, files), skip="lists")
    assert [(it.file, it.exercise, it.status) for it in book.rows] == [
        ("a/des.py", "dice421.sort", "passed"),
        ("a/mur.py", "shieldwall.battle", "passed"),
        ("b.py", "dice421.sort", "failed"),
        ("b.py", "shieldwall.battle", "missing"),
    ]


def test_a_helper_that_is_a_key_counts_only_if_the_class_has_that_exercise(tmp_path):
    path = folder(tmp_path, {"a.py": source("counting").partition("\n\n\ndef compare")[0]})
    skip = ["pair", "high-card", "kickers"]
    assert grade(path, skip=skip).exercises == ("poker.classify",)
    (path / "b.py").write_text(source("counting"))
    rows = [(it.function, it.status) for it in grade(path, skip=skip).rows]
    assert rows == [(name, "passed") for name in ("classify", "score", "classify", "compare")]


def test_what_the_teacher_imposes(tmp_path):
    path = folder(tmp_path, {"a.py": RIGHT})
    assert grade(path, takes={"dice421.sort": "strings"}, **QUICK).rows[0].status == "passed"
    assert grade(path, takes={"dice421.sort": "ints"}, **QUICK).rows[0].status == "failed"
    assert grade(path, returns={"dice421.sort": "in-place"}, **QUICK).rows[0].status == "failed"


def test_bad_entries_are_refused_by_name_and_the_rest_are_marked(tmp_path):
    link = zipfile.ZipInfo("link.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    damaged = bytearray(zipped({"a.py": RIGHT}))
    damaged[60] ^= 255
    files = {
        "good.py": RIGHT,
        "../up.py": RIGHT,
        f"{tmp_path}/absolute.py": RIGHT,
        link: "good.py",
        "big.py": b"#" * (51 << 20),
        "swollen.zip": zipped({f"{at}.txt": bytes(45 << 20) for at in range(5)}),
        "crowded.zip": zipped({f"{at}.txt": "" for at in range(2001)}),
        "deep.zip": zipped({"2.zip": zipped({"3.zip": zipped({"a.py": RIGHT})})}),
        "odd.zip": zipped({"a.py": RIGHT}, zipfile.ZIP_BZIP2),
        "damaged.zip": bytes(damaged),
        "fake.zip": "not a zip",
    }
    (tmp_path / "in").mkdir()
    book = grade(archive(tmp_path / "in", files), **QUICK)
    told = {row.learner: " ".join(row.notes) for row in book.rows if row.status == "unloadable"}
    reasons = {
        **{"up": "outside", "absolute": "outside", "link": "link", "big": "50 MB"},
        **{"swollen": "200 MB", "crowded": "entries", "deep": "inside two", "odd": "compression"},
        **{"damaged": "damaged", "fake": "damaged"},
    }
    assert told.keys() == reasons.keys()
    for name, note in told.items():
        assert name in note
        assert reasons[name] in note
    assert statuses(book)["good"] == "passed"
    assert [it.name for it in tmp_path.rglob("*")] == ["in", "class.zip"]


def test_a_link_in_a_folder_is_refused(tmp_path):
    (tmp_path / "solution.py").write_text(RIGHT)
    path = folder(tmp_path, {"a.pdf": ""})
    with contextlib.suppress(OSError):
        (path / "b.py").symlink_to(tmp_path / "solution.py")
    if not (path / "b.py").is_symlink():
        pytest.skip("no link can be made here: Windows needs a privilege, and Wine only pretends")
    assert "is a link" in grade(path, **QUICK).rows[1].notes[0]


NAMES = st.sampled_from(
    ["a", "A", "a.py", "a.ipynb", "a.zip", "a #2", "b_1_assignsubmission_file_"]
)


@given(st.lists(st.lists(NAMES, min_size=1, max_size=3).map(tuple), min_size=1, max_size=8))
def test_every_file_has_one_learner_or_a_note_and_every_learner_one_name(paths):
    entries = [Entry(parts, at, partial(bytes, at)) for at, parts in enumerate(paths)]
    learners, notes = roster(entries)
    assert len({it.name for it in learners}) == len(learners)
    owned = [entry for it in learners for _, entry in it.files]
    assert len(set(owned)) == len(owned)
    told = " ".join(english for english, _ in notes if "no row" in english)
    for entry in set(entries).difference(owned):
        assert entry.parts[0] in told


@pytest.mark.parametrize(
    ("options", "error", "told"),
    [
        ({"path": "nowhere"}, arbitre.ArbitreError, "nowhere"),
        ({"path": 3}, TypeError, "path"),
        (
            {"path": ROOT / "LICENSE"},
            arbitre.ArbitreError,
            "zip",
        ),
        ({"exercises": ["poker"]}, arbitre.ArbitreError, "poker.classify"),
        ({"exercises": []}, arbitre.ArbitreError, "empty"),
        ({"functions": "sort"}, TypeError, "dictionary"),
        ({"functions": {"sort": "f"}}, arbitre.ArbitreError, "dice421.sort"),
        ({"functions": {"dice421.sort": "f()"}}, arbitre.ArbitreError, "name alone"),
        ({"skip": "tie"}, arbitre.ArbitreError, "ties"),
        ({"jobs": 0}, arbitre.ArbitreError, "jobs"),
        ({"jobs": True}, TypeError, "jobs"),
        ({"sandbox": "yes"}, TypeError, "sandbox"),
        ({"executor": map}, TypeError, "get_executor"),
        ({}, arbitre.ArbitreError, "holds no work"),
    ],
)
def test_bad_arguments(options, error, told, tmp_path):
    with pytest.raises(error, match=told):
        grade(**{"path": tmp_path, **options})
