"""The teacher's own marks."""

import json

import pytest

import arbitre
from arbitre import Assignment, Exercise
from classes import folder, zipped
from marked import TWO_STEPS, Told, export, graded, sheet, table

CLASS = {"Léa Test.py": "10 ?", "b.py": "20 20"}
HEADINGS = "learner,exercise,mark,comment\n"


@pytest.mark.parametrize(
    "content",
    [
        HEADINGS + "Léa Test,dice421.sort,12.5,Très bien, merci",
        HEADINGS + '"TEST, lea",trier(),"12,5","Très bien, merci"\n,,,\n\nb,,,',
        "Élève;Exercice;Note;Commentaire\r\nLéa Test;trier;12,5;Très bien, merci".encode("cp1252"),
        "\ufeffsep=;\nnom;étape;note /40;remarque\nléa test;Trier des lancers;25;Très bien, merci",
        (
            "TP 3\nNote\tExercice\tCommentaire\tÉlève\n"
            "5 / 8\ttrier\tTrès bien, merci\tLe\u0301a Test"
        ).encode("utf-16"),
        "student;step;grade;comments;room\n Léa  Test ; TRIER ;62,5 %;Très bien, merci;B12",
    ],
)
def test_overrides_as_people_save_them(content, tmp_path):
    book = graded(tmp_path, CLASS, assignment=TWO_STEPS, overrides=content)
    assert book.totals == {"b": 1, "Léa Test": (6 * 10 + 2 * 12.5) / 160}
    given = [row["given"] for row in book.to_dict()["rows"] if row["given"]]
    assert [(own["by"], own["comment"]) for own in given] == [("teacher", "Très bien, merci")]


def test_a_total_is_shown_as_the_teachers_even_for_an_absentee(tmp_path):
    overrides = HEADINGS + "Léa Test,,0,Copied\nC,total,15/20,Oral\nb,trier,,Neat"
    people = sheet((1, "Léa Test"), (2, "B"), (3, "C"))
    book = graded(tmp_path, CLASS, assignment=TWO_STEPS, overrides=overrides, worksheet=people)
    book.to_totals(tmp_path / "t.csv")
    lines = [tuple(line.values()) for line in table(tmp_path / "t.csv")]
    assert lines == [
        ("b", "20", "Sort the rolls: Neat."),
        ("C", "15", "Nothing was handed in under this name. Mark given by the teacher. Oral."),
        ("Léa Test", "0", "Mark given by the teacher. Copied."),
    ]


def test_a_covered_step_follows_the_teachers_mark(tmp_path):
    first = Exercise.builtin("poker.classify")
    lesson = Assignment("Poker", [first, Exercise.builtin("poker.compare", covers=first)])
    overrides = HEADINGS + "a,poker.compare,15,\nb,poker.classify,5,"
    book = graded(tmp_path, {"a.py": "- ?", "b.py": "- 20"}, assignment=lesson, overrides=overrides)
    assert book.totals == {"a": 0.75, "b": 0.625}


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (HEADINGS + "Test,,12,", "line 2: nobody in the class .* Léa Test"),
        (HEADINGS + "Léa Test,,12,", r"several learners: Léa Test \(1\) and Léa Test \(2\)"),
        (HEADINGS + "1,tri,12,", 'no exercise is called "tri"'),
        (HEADINGS + "1,?,12,", "no exercise is called"),
        (HEADINGS + "1,,12,\nParticipant 1,,13,", "line 3: .* already on line 2"),
        (HEADINGS + "1,,12,5", "12,5 may be one mark"),
        (HEADINGS + "1,,12,5,Good", "12,5 may be one mark"),
        (HEADINGS + ",,12,", "names no learner"),
        (HEADINGS + '1,,12,"Good\n2,,13,', "line 2: a quotation mark"),
        *(
            (f"{HEADINGS}1,,{mark},", "not a mark from 0 to 20")
            for mark in ("21", "-1", "nan", "1e1", "3/0", "15-déc", "12/05/2020", "ABS")
        ),
        ("learner,part,mark\n1,trier,12", 'column "part" is unknown'),
        ("1,,12,", "no headings"),
        (zipped({"content.xml": ""}), "not a CSV file"),
    ],
)
def test_a_doubtful_override_is_refused_before_marking(content, told, tmp_path):
    files, executor = {export("Léa Test", number): "10" for number in (1, 2)}, Told()
    with pytest.raises(arbitre.ArbitreError, match=told):
        graded(tmp_path, files, overrides=content, executor=executor)
    assert not executor.learners


def test_the_command_reads_overrides_on_its_own_scale(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(folder(tmp_path, {"a.pdf": "", "mine.csv": HEADINGS + "a,,7,"}))
    options = "--exercise", "dice421.sort", "--overrides", "mine.csv", "--out-of", "10"
    assert json.loads(cli("grade", ".", *options, "--json").out)["totals"] == {"a": 0.7}
    ran = cli("grade", ".", *options, "--totals", "mine.csv")
    assert (ran.status, "cannot also be written" in ran.err) == (2, True)
