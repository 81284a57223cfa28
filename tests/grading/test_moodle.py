"""The worksheet, read and filled in, and the feedback zip."""

import codecs
import csv
import io
import zipfile

import pytest

import arbitre
from classes import folder, zipped
from marked import FRENCH, TWO_STEPS, export, graded, sheet, table

CLASS = {export("Élève A", 101): "13", export("Élève B", 102): "?"}
PEOPLE = (101, "Élève A"), (102, "Élève B"), (103, "Élève C")

TEAMS = """Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)
Participant 1,Élève A,Team 1/A,,10.00,-
Participant 2,Élève B,Team 1/A,,10.00,-
Participant 3,Élève C,Default group,,10.00,-
Participant 4,Élève D,Team 2,,10.00,-
"""


def marks(book, place, column="Note"):
    book.to_moodle(place / "out.csv")
    return [line[column] for line in table(place / "out.csv")]


@pytest.mark.parametrize(
    ("start", "encoding", "separator", "ending"),
    [
        (b"", "utf-8", ",", "\n"),
        (codecs.BOM_UTF8, "utf-8", ",", "\r\n"),
        (b"", "cp1252", ";", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\t", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", ";", "\r"),
    ],
)
def test_only_marks_and_comments_change(start, encoding, separator, ending, tmp_path):
    lines, output = list(csv.reader(sheet(*PEOPLE).splitlines())), io.StringIO()
    lines[1][2] = 'Remis; "en retard",\r\nde 2 jours'
    csv.writer(output, delimiter=separator, lineterminator=ending, quoting=1).writerows(lines)
    saved = start + output.getvalue().encode(encoding)
    overrides = "élève;exercice;note;commentaire\nÉlève A;;;Bien ♠ si a<b"
    graded(tmp_path, CLASS, worksheet=saved, overrides=overrides).to_moodle(tmp_path / "out.csv")

    written = (tmp_path / "out.csv").read_bytes()
    assert written.startswith(
        start + output.getvalue().partition("Participant")[0][:-1].encode(encoding)
    )
    assert written.endswith(saved[saved.index("Participant102".encode(encoding)) :])
    content = io.StringIO(written.removeprefix(start).decode(encoding), newline="")
    filled = list(csv.reader(content, delimiter=separator))
    assert f"Bien {'&#9824;' if encoding == 'cp1252' else '♠'} si a&lt;b" in filled[1][7]
    lines[1][3], lines[1][7] = "13,00", filled[1][7]
    assert filled == lines


@pytest.mark.parametrize(
    ("heading", "top", "expected"),
    [
        ("Identifiant;Note;Note maximale", "10,00", "6,50"),
        ("Identifiant;Note;Note maximale", "10", "6,5"),
        ("Identifier;Grade;Maximum grade", "100.00", "65.00"),
        ("Identifier;Grade;Maximum Grade", "5", "3.25"),
        ("Identifier;Grade;Maximum Grade", "1,00000", "0,65000"),
    ],
)
def test_blind_marking_on_the_sheets_own_scale(heading, top, expected, tmp_path):
    people = f"{heading}\nParticipant 7;;{top}\nParticipant 8;;{top}\nParticipant 9;;{top}"
    files = {export("Participant", 7): "13", export("Participant", 8): "?"}
    book = graded(tmp_path, files, worksheet=people)
    book.to_moodle(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == people.replace("7;;", f"7;{expected};")
    assert list(book.totals) == [f"Participant ({number})" for number in (7, 8, 9)]


def test_the_comment_gives_each_steps_points(tmp_path):
    book = graded(tmp_path, {"a.py": "20 10"}, assignment=TWO_STEPS, worksheet=sheet((1, "A")))
    (comment,) = marks(book, tmp_path, "Feedback par commentaires")
    assert all(part in comment for part in ("17,5/20", "15/15", "Trier des lancers", "2,5/5"))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        # Namesakes are told apart by their numbers.
        ({export("Léa Test", 2): "5", export("Léa Test", 1): "6"}, ["6,00", "5,00", ""]),
        ({"ESSAI_noe.py": "5", "x.py": "6"}, ["", "", "5,00"]),
        ({"Léa Test.py": "5", "Noé.py": "6"}, ["", "", ""]),
        ({"Noé Essai.py": "5", "essai_noe.py": "6"}, ["", "", ""]),
        # A name that changed, a number that is someone else's, and a namesake from elsewhere.
        ({export("Léa Test", 1): "5", export("Autre Nom", 3): "6"}, ["5,00", "", "6,00"]),
        ({export("Noé Essai", 1): "5", export("x", 9): "6"}, ["", "", ""]),
        ({export("Groupe 1", 1): "5", export("Groupe 2", 3): "6"}, ["", "", ""]),
        ({export("Léa Test", 1): "5", export("Noé Essai", 9): "6"}, ["5,00", "", ""]),
    ],
)
def test_a_mark_goes_only_where_it_surely_belongs(files, expected, tmp_path):
    people = sheet((1, "Léa Test"), (2, "Léa Test"), (3, "Noé Essai"))
    book = graded(tmp_path, files, worksheet=people)
    assert marks(book, tmp_path) == expected
    told = [note for note in book.to_dict()["notes"] if note.startswith("No sure line")]
    for own in (own for own in book.rows if own.file):
        assert (own.learner in "".join(told)) == (f"{own.mark * 20:.0f},00" not in expected)


def zip_names(book, place):
    book.write_feedback(place / "feedback.zip")
    with zipfile.ZipFile(place / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_teams_mark_and_page_go_to_its_members(tmp_path):
    files = {export("Team 1A", 4): "13", export("Default group", ""): "20"}
    book = graded(tmp_path, files, worksheet=TEAMS)
    assert marks(book, tmp_path, "Grade") == ["6.50", "6.50", "10.00", ""]
    pages = zip_names(book, tmp_path)
    assert {name.split("_")[1]: "Team 1A" in page for name, page in pages.items()} == {
        "1": True,
        "2": True,
        "3": False,
    }
    with pytest.raises(arbitre.ArbitreError, match="in the group"):
        graded(tmp_path, files, worksheet=TEAMS, overrides="learner,mark\nÉlève B,3")


def test_a_folder_for_each_member_of_a_team(tmp_path):
    files = {export("Team 1A-Élève A", 1): "13", export("Team 1A-Élève B", 2): "13"}
    book = graded(tmp_path, files, worksheet=TEAMS)
    assert marks(book, tmp_path, "Grade") == ["6.50", "6.50", "", ""]


def test_the_feedback_zip(tmp_path, capsys):
    files = {export("Élève A", 101): "13", "b_c/tp.py": "9", "other/tp.py": "3"}
    book = graded(tmp_path, files, worksheet=sheet(*PEOPLE, (104, ".B_C")))
    pages = zip_names(book, tmp_path)
    assert set(pages) == {
        "Élève A_101_assignsubmission_file/retour.html",
        "B C_104_assignsubmission_file/retour.html",
        "other.html",
    }
    assert sum("Élève A" in page for page in pages.values()) == 1
    assert "the pages of other," in capsys.readouterr().err


@pytest.mark.parametrize(("typed", "total"), [("16,50", 0.825), ("0", 0), ("ABS", 0.65)])
def test_what_the_teacher_typed_stays(typed, total, tmp_path):
    people = sheet((101, "Élève A", typed, "Vu en classe"), (102, "Élève B"))
    book = graded(tmp_path, CLASS, worksheet=people)
    book.to_moodle(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes() == people.encode()
    assert book.totals["Élève A"] == total
    assert "another mark for Élève A" in str(book)


def test_overrides_outrank_the_sheet_and_keep_its_comment(tmp_path):
    people = sheet((101, "Élève A", "16", "Vu"), (102, "Élève B", "", "À revoir"))
    overrides = "learner,exercise,mark,comment\n101,trier,9,Oral\nParticipant102,,11,"
    book = graded(tmp_path, CLASS, worksheet=people, overrides=overrides)
    assert marks(book, tmp_path) == ["9,00", "11,00"]
    first, second = marks(book, tmp_path, "Feedback par commentaires")
    assert (first.startswith("Vu "), "Oral" in first, second) == (True, True, "À revoir")


def test_a_filled_sheet_gives_up_our_marks_and_not_the_teachers(tmp_path):
    files = {"a.py": "10", "b.py": "11", "c.py": "12"}
    people = sheet((1, "A"), (2, "B"), (3, "C"))
    book = graded(tmp_path, files, worksheet=people, overrides="learner,mark\nc,19")
    book.to_moodle(tmp_path / "out.csv")
    edited = (tmp_path / "out.csv").read_bytes().replace(b'"11,00"', b"17")
    again = graded(tmp_path, dict.fromkeys(files, "14"), worksheet=edited)
    assert marks(again, tmp_path) == ["14,00", "17", "19,00"]
    assert marks(again, tmp_path, "Feedback par commentaires")[0].count("/20") == 1


def test_a_locked_mark_is_left(tmp_path):
    book = graded(tmp_path, CLASS, worksheet=sheet(*PEOPLE).replace("Oui", "Non"))
    assert marks(book, tmp_path) == ["", "", ""]
    assert "Élève A is locked" in str(book)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (zipped({"xl/workbook.xml": ""}), "CSV UTF-8"),
        ("", "not a Moodle grading worksheet"),
        ("Kennung,Bewertung\nTeilnehmer/in1,", "not a Moodle grading worksheet"),
        (FRENCH, "lists nobody"),
        (sheet((1, "A"), (1, "B")), "line 3: Participant1 is already on line 2"),
        (sheet((1, "A")) + 'Participant2,"B\n', "line 3: a quotation mark"),
        (sheet((1, "A")).replace("Participant1", "A"), "not an identifier"),
        (sheet((1, "A")).replace('"', ""), "more cells"),
        ('Identifier,Grade,Scale\nParticipant 1,,"Poor\nGood"', "rather than a scale"),
    ],
)
def test_a_bad_worksheet_is_refused_before_marking(content, told, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder(tmp_path, {"a.py": ""})
    (tmp_path / "in.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    ran = cli("grade", "class", "--worksheet", "in.csv", "--moodle", "out.csv")
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


def test_there_is_no_sheet_to_fill_without_a_worksheet(cli, tmp_path):
    with pytest.raises(arbitre.ArbitreError, match="no worksheet"):
        graded(tmp_path, CLASS).to_moodle(tmp_path / "out.csv")
    assert "--worksheet" in cli("grade", tmp_path, "--moodle", tmp_path / "out.csv").err
