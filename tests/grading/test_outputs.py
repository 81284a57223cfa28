"""The spreadsheet, the pages and the command."""

import csv
import dataclasses
import json
import os
import pickle
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre.grading._writing import file_names
from classes import QUICK, RIGHT, WRONG, archive, folder
from systems import IS_WINDOWS

pytest_plugins = ["jupyter_lab"]

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = {
        "=1+1.py": RIGHT,
        "Zoé; B.py": WRONG + "\n# zoes_own_line",
        f"{HOSTILE}.py": WRONG.replace(
            "return sorted(", f"assert '654' not in rolls, {HOSTILE!r}\n    return sorted("
        ),
        "pdf\x1b[2J.pdf": "",
    }
    return arbitre.grade(archive(tmp_path_factory.mktemp("class"), files), **QUICK)


@pytest.mark.parametrize(("lang", "separator", "mark"), [("en", ",", "7.5"), ("fr", ";", "7,5")])
def test_the_spreadsheet(book, lang, separator, mark, tmp_path):
    book.to_csv(tmp_path / "marks.csv", out_of=7.5, lang=lang)
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *lines = csv.reader(file, delimiter=separator)
    rows = {line[0]: dict(zip(header, line, strict=True)) for line in lines}
    assert rows["'=1+1"][header[6]] == mark
    assert header[7:12] == ["plain", "straights", "triples", "two-aces", "top-rolls"]
    assert [rows["Zoé; B"][topic] for topic in header[7:12]] == ["1", "1", "1", "0", "1"]
    assert {row["Isolation"] for row in rows.values()} == {book.isolation}
    assert not any(re.match(r"\s*[-=+@]", cell) or "\x1b" in cell for it in lines for cell in it)


@pytest.mark.parametrize(
    ("lang", "options"), [("en", "44,34,76,1,,1033"), ("fr", "59,34,76,1,,1036")]
)
def test_libreoffice_reads_marks_as_numbers_and_names_as_text(book, lang, options, tmp_path):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    book.to_csv(tmp_path / "marks.csv", out_of=7.5, lang=lang)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [
        "soffice",
        profile,
        "--headless",
        f"--infilter=CSV:{options}",
        "--convert-to",
        "fods",
    ]
    subprocess.run([*command, "marks.csv"], cwd=tmp_path, check=True, capture_output=True)
    cells = list(ElementTree.parse(tmp_path / "marks.fods").iterfind(".//{*}table-cell"))
    attributes = [{key.partition("}")[2]: it for key, it in cell.items()} for cell in cells]
    assert not any("formula" in it for it in attributes)
    marks = {round(row.mark * 7.5, 2) for row in book.rows if row.mark is not None}
    assert marks <= {float(it["value"]) for it in attributes if "value" in it}
    assert "Zoé; B" in {"".join(cell.itertext()).strip() for cell in cells}


def open_page(page, path):
    events = []
    page.on("request", lambda request: events.append(request.url))
    page.on("dialog", events.append)
    page.goto(path.as_uri())
    assert events == [path.as_uri()]
    assert page.locator("script:not(#marks + script), img[src=x]").count() == 0


def test_the_teachers_page(book, page, tmp_path):
    book.to_html(tmp_path / "marks.html")
    open_page(page, tmp_path / "marks.html")
    marks = page.locator("table.marks tbody tr").all_inner_texts()
    assert f"Zoé; B\t◕ {round(20 * book.totals['Zoé; B'])}/20" in marks
    assert "=1+1\t✓ 20/20" in marks
    commonest = page.locator(".mistakes article").first.inner_text()
    assert "two aces" in commonest.lower()
    assert "2 learners" in commonest
    assert "1 of 3 passed" in page.locator(".summary summary").inner_text()
    assert page.get_by_text("Isolation:").is_visible()
    page.locator("table.marks").get_by_text(HOSTILE).click()
    section = page.locator(":target")
    assert f"AssertionError: {HOSTILE}" in section.inner_text()
    assert section.locator("svg[role=img]").first.bounding_box()["width"] > 50


def test_a_teachers_names_stay_text(book, page, tmp_path):
    exercise, topic = f"{HOSTILE} costs $1 or $2", f"{HOSTILE} \\(x\\)"
    passed = next(row for row in book.rows if row.status == "passed")
    report = dataclasses.replace(passed.report, exercise=exercise, topics={topic: True})
    row = dataclasses.replace(passed, learner="$a$", exercise=exercise, report=report)
    book = dataclasses.replace(book, rows=(row,), exercises=(exercise,))
    assert not re.search(r"<img|\$[^<]*\$", book._repr_html_())

    book.to_html(tmp_path / "marks.html")
    open_page(page, tmp_path / "marks.html")
    assert page.locator(".summary b").inner_text() == exercise
    assert page.locator(".summary p > span").first.inner_text() == topic
    open_page(page, book.write_feedback(tmp_path / "feedback")["$a$"])
    assert page.title() == "$a$"
    assert page.locator("h3").inner_text().startswith(exercise)


def test_feedback_shows_nobody_else(book, page, tmp_path):
    paths = book.write_feedback(tmp_path / "new" / "feedback", lang="fr")
    assert sorted(paths.values()) == sorted((tmp_path / "new" / "feedback").iterdir())
    assert len(paths) == 4
    for learner, path in paths.items():
        assert ("Zoé" in path.read_text("utf-8")) == (learner == "Zoé; B")
        assert ("onerror" in path.read_text("utf-8")) == (learner == HOSTILE)
    open_page(page, paths["Zoé; B"])
    assert page.locator(".next").get_by_text("Les deux as sont mal placés").is_visible()


@given(
    st.lists(st.text("aA./\\:(2) ", max_size=6) | st.sampled_from(["con", "NUL.x"]), unique=True)
)
def test_feedback_files_never_collide_or_escape(titles):
    names = list(file_names(titles, ".html").values())
    assert len({name.casefold() for name in names}) == len(titles)
    assert not any(re.search(r"[/\\:]|^\.|^(con|nul)\.", name.lower()) for name in names)


def test_a_failed_write_leaves_the_old_file(book, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "marks.csv").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(arbitre.ArbitreError, match="No space"):
        book.to_csv(tmp_path / "marks.csv")
    assert [it.read_text() for it in tmp_path.iterdir()] == ["old"]


def test_plain_data(book):
    data = book.to_dict()
    assert json.loads(json.dumps(data)) == data
    assert (data["format"], data["partial"], len(data["rows"])) == (1, False, 4)
    assert pickle.loads(pickle.dumps(book)).to_dict() == data


def test_the_command_and_a_second_run_in_the_same_folder(cli, tmp_path):
    # Windows refuses the first form of this code in a name.
    escape = "\x9b" if IS_WINDOWS else "\x1b["
    path = folder(tmp_path, {"a.py": RIGHT, f"b{escape}2J.py": WRONG})
    outputs = "--csv", path / "m.csv", "--html", path / "m.html", "--feedback", path / "pages"
    options = "--exercise", "dice421.sort", "--skip", "lists", "--function", "sort", *outputs
    ran = cli("grade", path, *options, "--out-of", "10")
    assert ran.status == 0
    # One slip leaves 12 to 19 out of 20.
    assert re.search(r"sort +failed +[6-9](\.5)?/10 +two-aces-misplaced", ran.out)
    assert escape[0] not in ran.out
    assert len(cli("grade", path, *options, "--json").json["rows"]) == 2


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--csv nowhere/marks.csv", "folder does not exist"),
        ("--html class", "is a folder"),
        ("--csv class/a.py", "not replaced"),
        ("--feedback class/a.py", "cannot be written"),
        ("--csv x --html x", "same name"),
        ("--function sort", "which exercise"),
        ("--out-of 0", "top mark"),
    ],
)
def test_a_bad_option_is_refused_before_marking(cli, options, told, tmp_path, monkeypatch):
    folder(tmp_path, {"a.py": f"X = open({str(tmp_path / 'ran')!r}, 'w')\ndef f(x): X"})
    monkeypatch.chdir(tmp_path)
    ran = cli("grade", "class", "--no-sandbox", *options.split())
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err
    assert not (tmp_path / "ran").exists()
