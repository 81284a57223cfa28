"""What a teacher and a learner are each told about work that is out of the ordinary."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import arbitre
from arbitre import Assignment, Exercise
from arbitre._cli import console, grade_files
from arbitre._model.row import Listing
from arbitre._model.text import join, say
from arbitre._render import pages
from classes import folder
from marked import TWO_STEPS, export, graded, sheet, table

MEAN = "def mean(values):\n    return sum(values) / len(values)\n"
CAREFUL = "def careful(values):\n    return mean(values)\n"


def mean(values):
    return sum(values) / len(values)


def careful(values):
    return mean(values) if values else 0


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    place = tmp_path_factory.mktemp("class")
    (place / "data.txt").write_text("1")
    topics = {"Some": [[1, 2], [3], [4, 8]], "None": [[]]}
    steps = [
        Exercise(mean, [[1, 2], [3], [2, 9]]),
        Exercise(careful, topics, hidden="None", covers=["mean"]),
    ]
    blank = "def mean(values):\n    pass\n"
    files = {
        "paper/tp.py": blank,
        "paper/answers.pdf": "%PDF-1.4",
        "blank/tp.py": blank,
        "blank/data.txt": "1",
        "blank/mine.csv": "1,2",
        "edited/tp.py": MEAN + CAREFUL,
        "edited/data.txt": "2",
        "edited/photo.png": "picture",
        "renamed/tp.py": (MEAN + CAREFUL[:-1] + " if values else 0").replace("mean", "Mean"),
    }
    lesson = Assignment("Means", steps, lend=[place / "data.txt"])
    return arbitre.grade(folder(place, files), assignment=lesson, sandbox=False)


def page(book, learner, lang="en"):
    (standing,) = (own for own in book._standings() if own.learner == learner)
    return BeautifulSoup(pages.learner_page(book, standing, 20, lang), "html.parser")


def changed(book, **fields):
    return replace(book, rows=tuple(replace(row, **fields) for row in book.rows))


def test_a_blank_file_beside_a_document_has_no_mark(book):
    assert (book.totals["paper"], book.totals["blank"]) == (None, 0)
    assert book.totals["edited"] > 0.5
    assert all("answers.pdf" in row.notes[0] for row in book.rows if row.learner == "paper")


def test_an_edited_lent_file_is_named_where_a_step_fails(book, tmp_path):
    noted = [(row.learner, row.exercise) for row in book.rows if "data.txt" in str(row.notes)]
    assert noted == [("edited", "careful")]
    book.to_totals(tmp_path / "totals.csv", lang="en")
    assert "data.txt" in table(tmp_path / "totals.csv")[1]["Notes"]


def test_a_hidden_mistake_promises_no_example_and_blames_no_right_function(book, tmp_path):
    shown = page(book, "edited")
    assert shown.select_one(".next a").text == "See the details"
    assert not shown.select("li.fault")
    assert shown.select_one("li.near").text.startswith("def careful")
    assert "appelle\xa0:" in page(book, "edited", "fr").select_one("li.near small").text
    alone = replace(book, rows=tuple(row for row in book.rows if row.learner == "edited"))
    alone.to_gradescope(tmp_path / "results.json", lang="en")
    assert "example below" not in (tmp_path / "results.json").read_text()


def test_a_renamed_function_with_full_marks_is_neither_unwritten_nor_to_mend(book):
    shown = page(book, "renamed", "fr").main.text
    assert book.totals["renamed"] == 1
    assert "sous un autre nom" in shown
    assert not re.search("non traitée|Nommez", shown)


def test_a_french_heading_has_no_english_topic(book, tmp_path):
    book.to_csv(tmp_path / "rows.csv", lang="fr")
    assert "mean (tous les cas)" in table(tmp_path / "rows.csv", ";")[0]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_option_reaches_a_learner(lang, tmp_path):
    notes = (
        say("grade-no-code", names=["tp.pdf"], count=1),
        say("program-unplaced", file="a.c", title="Dice", exercise="dice421.sort"),
        say("handout-other-exercise", title="Wall"),
        join(" ", [("Odd.", "Odd."), say("check-give-takes", takes="list")]),
        join(" ", [("Unread.", "Unread."), say("check-give-returns")]),
    )
    book = changed(graded(tmp_path, {"a.py": "?"}), _notes=notes)
    book.to_gradescope(tmp_path / "results.json", lang=lang)
    output = json.loads((tmp_path / "results.json").read_text())["tests"][0]["output"]
    for shown in (page(book, "a", lang).main.text, output):
        assert "--" not in shown
        assert all(word in shown for word in ("tp.pdf", "a.c", "Wall", "Odd.", "Unread."))
    assert "--command" in pages.class_page(book, 20, lang)


def test_moodles_comment_follows_an_edited_mark(tmp_path):
    files = {export("A", 1): "20 10", export("B", 2): "20 10"}
    people = sheet((1, "A", "19", "[arbitre : 17,5/20. Par étape : 15/15] Bravo"), (2, "B"))
    overrides = "élève;exercice;note;commentaire\nB;nommer;;ok"
    book = graded(tmp_path, files, assignment=TWO_STEPS, worksheet=people, overrides=overrides)
    book.to_moodle(tmp_path / "out.csv")
    first, second = (line["Feedback par commentaires"] for line in table(tmp_path / "out.csv"))
    assert first.replace("\xa0", " ") == "[arbitre, revu par l'enseignant : 19/20.] Bravo"
    assert "ok. Par étape" in second
    again = (tmp_path / "out.csv").read_bytes()
    (tmp_path / "again").mkdir()
    book = graded(tmp_path / "again", files, assignment=TWO_STEPS, worksheet=again)
    assert book.totals["A"] == 0.95


@pytest.mark.parametrize("kind", ["totals", "csv", "moodle"])
@pytest.mark.parametrize("name", ["n.xlsx", "n.ODS", "n.xls"])
def test_a_workbooks_name_is_refused(kind, name, book, tmp_path):
    options = dict.fromkeys(grade_files._KINDS) | {kind: tmp_path / name}
    with pytest.raises(arbitre.ArbitreError, match=r"n\.csv"):
        grade_files.prepared(options, Path("class"), None)
    with pytest.raises(arbitre.ArbitreError, match=r"n\.csv"):
        getattr(book, f"to_{kind}")(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_totals_follow_the_worksheets_surnames(tmp_path):
    people = (
        "Identifiant;Nom complet;Nom de famille;Note;Note maximale\n"
        "Participant1;Alpha Zêta;Zêta;;20\nParticipant2;Oméga Bêta;Bêta;;20\n"
        "Participant3;Delta Êta;Êta;;20"
    )
    files = {export("Alpha Zêta", 1): "20", export("Oméga Bêta", 2): "10"}
    graded(tmp_path, files, worksheet=people).to_totals(tmp_path / "out.csv", lang="en")
    names = [line["Learner"] for line in table(tmp_path / "out.csv")]
    assert names == ["Oméga Bêta", "Delta Êta", "Alpha Zêta"]


def test_a_long_remark_does_not_stretch_the_rule(capsys):
    console.table(["cli-column-learner", "cli-column-remarks"], [["a", "word " * 60]])
    _, rule, line = capsys.readouterr().out.splitlines()
    assert len(rule) <= 100 < len(line)


def test_a_statement_is_told_from_the_learners_comments_and_code_keeps_its_spaces(tmp_path):
    banner = "# " + "=" * 86
    lines = ["from arbitre.handout import load", banner, "# Step 1", banner, "# Do it.", ""]
    own = ["# Mine", "def f(x) :", "    return x"]
    code = (Listing("a.py", 0, "\n".join(lines + own)),)
    shown = page(changed(graded(tmp_path, {"a.py": "20"}), _code=code), "a", "fr")
    assert [line.text for line in shown.select("ol:not(.statement) li")] == [lines[0], *own]
    assert "Votre note\xa0:" in shown.main.text
