"""What an output would replace is kept, and outputs stand or fall alone."""

import functools
import json

import pytest

import arbitre
import arbitre.grading
from arbitre import Assignment, Exercise
from arbitre.grading import Gradebook
from classes import folder, zipped
from marked import Told, export, graded, sheet, table

CLASS = {"a.py": "10", "b.py": "20"}
OUTPUTS = {"totals": "t.csv", "csv": "m.csv", "html": "m.html", "moodle": "out.csv"}


def contents(place):
    files = (path for path in place.rglob("*") if path.is_file())
    return {path.relative_to(place).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def run(cli, monkeypatch):
    """The command, where each file tells its own marks."""
    told = functools.partial(arbitre.grading.grade, executor=Told())
    monkeypatch.setattr(arbitre.grading, "grade", told)
    return lambda *args: cli("grade", *args, "--exercise", "dice421.sort", "--no-sandbox")


@pytest.mark.parametrize("method", ["to_csv", "to_totals", "to_html"])
def test_a_file_that_is_not_ours_is_renamed(method, tmp_path, capsys):
    book, path = graded(tmp_path, CLASS), tmp_path / "out" / "marks.csv"
    path.parent.mkdir()
    for content in (sheet((1, "A")), "other", "other"):
        path.write_bytes(content.encode())
        getattr(book, method)(path)
        assert "is kept as" in capsys.readouterr().err
    kept = contents(path.parent)
    assert b"20" in kept.pop("marks.csv")
    assert kept == {"marks.old-1.csv": sheet((1, "A")).encode(), "marks.old-2.csv": b"other"}


@pytest.mark.parametrize(
    "edit", [(b",10,", b",11,"), (b"\r\nb", b",seen\r\nb"), (b"\r\nb", b"\r\nc,5\r\nb")]
)
@pytest.mark.parametrize("method", ["to_csv", "to_totals"])
def test_an_edit_by_hand_is_kept(method, edit, tmp_path):
    write, path = getattr(graded(tmp_path, CLASS), method), tmp_path / "marks.csv"
    write(path)
    fresh = path.read_bytes()
    path.write_bytes(fresh.replace(*edit))
    write(path)
    assert path.read_bytes() == fresh
    assert (tmp_path / "marks.old-1.csv").read_bytes() == fresh.replace(*edit)


@pytest.mark.parametrize("method", ["to_csv", "to_totals", "to_moodle"])
def test_a_partial_table_gives_way_and_a_complete_one_is_kept(method, tmp_path):
    people, path = sheet((1, "A"), (2, "B")), tmp_path / "marks.csv"
    whole = graded(tmp_path, CLASS, worksheet=people)
    partial = graded(tmp_path, CLASS, worksheet=people, executor=Told(stop_at=1))
    assert partial.totals == {"a": 0.5, "b": None}
    getattr(partial, method)(path)
    getattr(whole, method)(path)
    assert not list(tmp_path.glob("marks.old*"))
    complete = path.read_bytes()
    getattr(partial, method)(path)
    assert (tmp_path / "marks.old-1.csv").read_bytes() == complete != path.read_bytes()


def test_pages_of_an_earlier_class_leave_the_folder(tmp_path, capsys):
    pages = tmp_path / "out" / "pages"
    earlier = graded(tmp_path / "1", {"a.py": "3", "z.py": "4"})
    earlier.write_feedback(pages)
    before = contents(pages)
    earlier.to_html(pages / "class.html")
    (pages / "mine.html").write_text("<p>My own page")
    graded(tmp_path / "2", CLASS).write_feedback(pages)
    assert set(contents(pages)) == {"a.html", "b.html", "class.html", "mine.html"}
    assert contents(tmp_path / "out" / "pages.old-1") == before
    assert "2 earlier pages" in capsys.readouterr().err


def test_a_page_that_fails_does_not_cost_the_others(tmp_path):
    (tmp_path / "pages" / "a.html").mkdir(parents=True)
    with pytest.raises(arbitre.ArbitreError, match="is a folder"):
        graded(tmp_path, CLASS).write_feedback(tmp_path / "pages")
    assert set(contents(tmp_path / "pages")) == {"b.html"}


def test_a_zip_of_work_is_never_replaced(tmp_path):
    (tmp_path / "work.zip").write_bytes(zipped({"a.py": ""}))
    with pytest.raises(arbitre.ArbitreError, match="not replaced"):
        graded(tmp_path, CLASS).write_feedback(tmp_path / "work.zip")


@pytest.mark.parametrize("feedback", ["pages", "pages.zip", "."])
def test_runs_inside_the_class_find_the_same_learners(feedback, run, tmp_path, monkeypatch):
    files = {export("A", 1): "# 10", export("B", 2): "# 20", "in.csv": sheet((1, "A"), (2, "B"))}
    monkeypatch.chdir(path := folder(tmp_path, files))
    outputs = [f"--{kind}={name}" for kind, name in {**OUTPUTS, "feedback": feedback}.items()]
    options = ".", "--worksheet=in.csv", "--json", *outputs
    first, written = run(*options), contents(tmp_path)
    assert (first.status, first.err, first.json["totals"]) == (0, "", {"A": 0.5, "B": 1})
    assert (run(*options), contents(tmp_path)) == (first, written)

    (path / export("A", 1)).write_text("# 12")
    assert "is kept as" in run(*options).err
    assert run(*options).json["totals"] == run(".", "--json").json["totals"] == {"A": 0.6, "B": 1}


def test_an_assignment_in_the_class_is_nobodys_work(tmp_path):
    path = folder(tmp_path, {"a.py": "# 10", "b.py": "# 20", "dice.py": "SIDES = 6"})
    lesson = Assignment("Dice", [Exercise.builtin("dice421.sort")], lend=[path / "dice.py"])
    assert graded(tmp_path, {}, assignment=lesson).totals == {"a": 0.5, "b": 1}


def test_an_output_that_fails_does_not_cost_the_others(run, tmp_path, monkeypatch):
    def full(*_, **__):
        raise arbitre.ArbitreError("The disk is full.")

    monkeypatch.setattr(Gradebook, "to_csv", full)
    monkeypatch.chdir(tmp_path)
    folder(tmp_path, {"a.py": "# 10", "b.py": "# 20"})
    ran = run("class", "--csv=m.csv", "--html=m.html", "--totals=t.csv", "--feedback=p", "--json")
    assert (ran.status, ran.err) == (2, "The disk is full.\n")
    assert json.loads(ran.out)["totals"] == {"a": 0.5, "b": 1}
    assert len(table(tmp_path / "t.csv")) == len(contents(tmp_path / "p")) == 2
    assert (tmp_path / "m.html").exists()
