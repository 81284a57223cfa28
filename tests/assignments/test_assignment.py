"""`Assignment`, the teacher's file that makes one, and `arbitre new`."""

import sys
from pathlib import Path

import pytest

import arbitre
from arbitre import ArbitreError, Assignment, Exercise
from arbitre._exercises.assignment_file import read_assignment


def double(n):
    return 2 * n


def triple(n):
    return 3 * n


LESSON = """\
from arbitre import Assignment, Exercise

def double(n):
    "Doublé, s'il vous plaît."
    return 2 * n

lesson = Assignment("Été", [Exercise(double, range(5))])
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def test_a_step_covers_another_by_itself_by_its_name_or_by_its_function():
    first = Exercise(double, [1], name="Twice")
    for given in (first, "Twice", "double"):
        lesson = Assignment("T", [first, Exercise(triple, [1], covers=given, points=3)])
        assert [(it.name, it.points, it.covers) for it in lesson._steps] == [
            ("Twice", 1, ()),
            ("triple", 3, ("Twice",)),
        ]


def test_its_texts_follow_the_language():
    both = {"fr": "Dés", "en": "Dice"}
    lesson = Assignment(both, ["dice421.sort"], statement=both)
    arbitre.set_language("fr")
    assert (lesson.title, lesson.statement) == ("Dés", "Dés")


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda: Assignment("", ["dice421.sort"]), "title"),
        (lambda: Assignment("a\nb", ["dice421.sort"]), "title"),
        (lambda: Assignment("T", []), "exercises"),
        (lambda: Assignment("T", [double]), "double"),
        (lambda: Assignment("T", ["chess"]), "chess"),
        (lambda: Assignment("T", iter(lambda: "dice421.sort", 0)), "100"),
        (lambda: Assignment("T", [Exercise(double, [1]), Exercise(double, [2])]), "double"),
        (lambda: Assignment("T", [Exercise(double, [1], name=it) for it in ("A", "B")]), "double"),
        (lambda: Assignment("T", [Exercise(double, [1], covers="double")]), "double"),
        (
            lambda: Assignment(
                "T", [Exercise(double, [1], covers="triple"), Exercise(triple, [1])]
            ),
            "triple",
        ),
        (lambda: Assignment("T", ["dice421.sort"], lend=["nowhere.py"]), "nowhere.py"),
        (lambda: Assignment("T", ["dice421.sort"], lend=["a\0b"]), "lend"),
        (lambda: Assignment("T", ["dice421.sort"], lend=[3]), "lend"),
        (lambda: Assignment("T", ["dice421.sort"], lend=[__file__]), "test_assignment.py"),
        (lambda: Assignment("T", ["dice421.sort"], lend=["."]), "test_assignment.py"),
        (lambda: arbitre.grade(".", assignment="pokre"), "pokre"),
        (lambda: arbitre.grade(".", assignment=3), "Assignment"),
        (lambda: arbitre.grade(".", assignment="poker", exercises="dice421.sort"), "exerci"),
    ],
)
def test_a_teachers_slip_is_named_in_both_languages(make, told):
    messages = set()
    for lang in ("en", "fr"):
        arbitre.set_language(lang)
        with pytest.raises((ArbitreError, TypeError), match=told) as caught:
            make()
        messages.add(str(caught.value))
    assert len(messages) == 2


def test_lent_files_keep_their_place_beside_the_assignment(tmp_path):
    for name in ("tp/cards/deck.py", "tp/cards/__pycache__/x.pyc", "tp/a.txt", "far/b.txt"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(name)
    lend = "lend=['cards', 'a.txt', 'a.txt', '../far/b.txt'])"
    Path("tp/tp.py").write_text(LESSON.replace("5))])", f"5))], {lend}"), "utf-8")
    assert read_assignment("tp/tp.py")._lent == {
        ("cards", "deck.py"): b"tp/cards/deck.py",
        ("a.txt",): b"tp/a.txt",
        ("b.txt",): b"far/b.txt",
    }


def test_too_much_is_not_lent(tmp_path):
    with (tmp_path / "big.bin").open("wb") as file:
        file.truncate(1 << 32)
    with pytest.raises(ArbitreError, match="16 MB"):
        Assignment("T", ["dice421.sort"], lend=[tmp_path / "big.bin"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_file_is_read_however_it_was_saved(encoding, line_end):
    Path("tp.py").write_bytes(LESSON.replace("\n", line_end).encode(encoding))
    lesson = read_assignment(Path("tp.py"))
    assert (lesson.title, lesson.exercises[0].statement) == ("Été", "Doublé, s'il vous plaît.")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (LESSON.replace("2 * n", "2 *"), "line 5. SyntaxError"),
        (LESSON.replace("range(5)", "rang(5)"), "line 7. NameError"),
        (LESSON.replace("range(5)", "[]"), "line 7. cases: there is no input"),
        (LESSON + "raise SystemExit(3)", "line 8. SystemExit"),
        (LESSON.replace("lesson = ", "# "), "makes no assignment"),
        (LESSON + "other = Assignment('B', ['dice421.sort'])", "lesson.* other"),
        ("open('ran', 'w')", "makes no assignment"),
    ],
)
def test_a_faulty_file_is_told_by_its_line(tmp_path, source, told):
    Path("tp").mkdir()
    Path("tp/tp.py").write_text(source, "utf-8")
    path = list(sys.path)
    with pytest.raises(ArbitreError, match=told):
        read_assignment("tp/tp.py")
    assert (Path.cwd(), sys.path, Path("tp/ran").exists()) == (tmp_path, path, False)


def test_the_file_runs_quietly_and_not_as_a_script(capsys):
    Path("tp.py").write_text(f"{LESSON}print(1)\nif __name__ == '__main__':\n    1 / 0", "utf-8")
    assert read_assignment("tp.py").title == "Été"
    assert capsys.readouterr() == ("", "1\n")


def test_each_file_imports_its_own_neighbours():
    for folder in ("first", "second"):
        Path(folder).mkdir()
        Path(folder, "neighbour.py").write_text(f"TITLE = {folder!r}")
        source = "import neighbour\n" + LESSON.replace('"Été"', "neighbour.TITLE")
        Path(folder, "tp.py").write_text(source, "utf-8")
        assert read_assignment(f"{folder}/tp.py").title == folder


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_example_passes_its_own_check_and_is_never_overwritten(cli, lang):
    assert cli("new", "tp", "--lang", lang, "--json").json["path"] == "tp.py"
    written = Path("tp.py").read_text("utf-8")
    Path("mine.py").write_text(written.partition("= Exercise(")[0].rpartition("\n")[0], "utf-8")
    ran = cli("check", "tp.py", "mine.py", "--json")
    assert (ran.status, ran.json["total"]) == (0, 1)
    assert [step["points"] for step in ran.json["steps"]] == [8, 12]

    Path("tp.py").write_text("mine")
    assert (cli("new", "tp.py").status, Path("tp.py").read_text()) == (2, "mine")


@pytest.mark.parametrize("args", [["new"], ["new", "."], ["new", "a", "b"], ["new", "no/a.py"]])
def test_new_needs_one_file(cli, tmp_path, args):
    assert (cli(*args).status, list(tmp_path.iterdir())) == (2, [])
