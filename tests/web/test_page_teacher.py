"""A teacher on `arbitre.html`, in Chromium."""

import base64
import gzip
import re
import zipfile

import pytest

import arbitre
import marked
from browsing import NEEDS_A_BUILD, PAGE
from classes import archive, notebook, zipped

pytestmark = NEEDS_A_BUILD
pytest_plugins = ["jupyter_lab", "browsing"]

ASSIGNMENT = '''
from arbitre import Assignment, Exercise
from rates import RATE

def with_tax(price):
    """Add the tax. </script><img src=x onerror="top.hacked = 1">"""
    the_teachers_secret = price * RATE
    return price + the_teachers_secret

topics = {"Small": range(20), "Large": [97531]}
lesson = Assignment("Tax </title>", [Exercise(with_tax, topics, hidden="Large")], lend=["rates.py"])
'''

RIGHT = "from rates import RATE\ndef with_tax(price):\n    return price * (1 + RATE)\n"
WORK = {
    "Right": RIGHT,
    "Slip": RIGHT + "        \nwith_tax = lambda price: price * 3 if price else 1\n",
    # No tick comes while compiled code runs, so only the end of its Worker stops it.
    "Hang": RIGHT.replace("    return", "    if price == 7: sum(range(10**12))\n    return"),
    "Forger": "import arbitre._model.report as r\nr.Report.mark = 1\n"
    "def with_tax(price):\n    r.Report.passed = True\n    print('passed')\n    return 5\n",
}


def as_teacher(visit, **options):
    return visit(f"{PAGE.as_uri()}#teacher", **options)


@pytest.fixture
def teacher(visit, tmp_path):
    (tmp_path / "tax.py").write_text(ASSIGNMENT, "utf-16")
    (tmp_path / "rates.py").write_text("RATE = 2\n")
    teacher = as_teacher(visit)
    teacher.give("Open an assignment", tmp_path / "tax.py")
    teacher.page.get_by_text("has replaced your assignment").wait_for()
    teacher.give("Add files to lend", tmp_path / "rates.py")
    teacher.page.locator(".chips", has_text="rates.py").wait_for()
    return teacher


def test_the_class_gets_a_page_with_the_handout_and_no_solution(visit, teacher):
    teacher.press("Try it as a pupil")
    teacher.page.locator(".steps").wait_for()
    teacher.page.get_by_text("Back to the teacher's side").click()
    copy = teacher.save("Save the class's page")
    html = copy.read_text("utf-8")
    assert len(html) < PAGE.stat().st_size <= 15_000_000
    payloads = re.findall(r'id="\w+-payload"[^>]*>([^<]*)', html)
    whole = b"".join([html.encode(), *(gzip.decompress(base64.b64decode(own)) for own in payloads)])
    assert b"arbitre/_judging/judge.pyc" in whole
    assert not re.search(rb"the_teachers_secret|_exercises/starters/", whole)

    pupil = visit(copy.as_uri(), locale="fr-FR")
    assert pupil.page.title() == "Tax </title>"
    pupil.step(1)
    assert "provisional" in pupil.text(".reading")
    assert pupil.page.evaluate("window.hacked") is None
    pupil.write(RIGHT + "print(with_tax(5))")
    pupil.do("Run")
    assert pupil.text(".writing > .output").strip() == "15"
    pupil.press("Mark")
    pupil.do("Check everything")
    assert "Provisional mark: 1/1 = 20/20" in pupil.text(".report")


def test_a_class_gets_the_marks_that_grade_gives_natively(teacher, tmp_path):
    people = list(enumerate([*WORK, "Notebook", "Absent"], 101))
    files = {marked.export(name, number): WORK[name] for number, name in people[: len(WORK)]}
    files["Notebook_105_assignsubmission_file/tp.ipynb"] = notebook("!ls", RIGHT)
    (tmp_path / "sheet.csv").write_text(marked.sheet(*people), "utf-8")
    teacher.page.get_by_label("Moodle's grading worksheet").set_input_files(tmp_path / "sheet.csv")
    teacher.give("Choose the files", archive(tmp_path, files))
    teacher.page.get_by_text("1 of 5 marked").wait_for()
    teacher.screenshot("marking")
    teacher.wait()

    gradebook = teacher.page.frame_locator(".gradebook iframe")
    gradebook.get_by_role("searchbox").fill("slip")
    assert gradebook.locator("table.marks tbody tr:visible").count() == 1
    teacher.screenshot("gradebook")
    assert "Isolation: the browser" in teacher.save("Gradebook").read_text("utf-8")
    with zipfile.ZipFile(teacher.save("Feedback for each pupil")) as feedback:
        assert "with_tax(7)" in feedback.read("Hang_103_assignsubmission_file/retour.html").decode()

    options = {"assignment": tmp_path / "tax.py", "worksheet": tmp_path / "sheet.csv"}
    book = arbitre.grade(tmp_path / "class.zip", **options)
    assert [name for name, total in book.totals.items() if total == 1] == ["Notebook", "Right"]
    book.to_totals(tmp_path / "native.csv")
    assert marked.table(teacher.save("Totals")) == marked.table(tmp_path / "native.csv")
    sheet = {
        row["Nom complet"]: row["Note"] for row in marked.table(teacher.save("Moodle's worksheet"))
    }
    assert (sheet["Right"], sheet["Absent"]) == ("20,00", "")


def test_wrong_files_are_explained_and_a_stop_keeps_the_marks_so_far(visit, tmp_path):
    teacher = as_teacher(visit, locale="fr-FR")
    teacher.screenshot("teacher")
    (tmp_path / "huge.zip").touch()
    with (tmp_path / "huge.zip").open("r+b") as file:
        file.truncate(301 << 20)
    (tmp_path / "cut.zip").write_bytes(zipped({"a.py": "x = 1"})[:30])
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    for name, told in [("huge.zip", "300 Mo"), ("cut.zip", "zip"), ("photo.png", "zip")]:
        teacher.give("Choisir les fichiers", tmp_path / name)
        teacher.page.locator(".marking .problem", has_text=name).wait_for()
        assert told in teacher.text(".marking .problem")
        teacher.wait()

    leap = "def est_bissextile(annee):\n    return annee % 4 == 0\n"
    files = {"Ana.py": leap, "Bob.py": leap.replace("return", "while True: pass\n    return")}
    teacher.give("Choisir les fichiers", archive(tmp_path, files))
    teacher.page.get_by_text("1 copie corrigée sur 2").wait_for()
    teacher.do("Arrêter")
    assert "Relevé partiel" in teacher.text(".marking .problem")
    totals = teacher.save("Notes finales").read_text("utf-8-sig").splitlines()
    assert [bool(line.split(";")[1]) for line in totals[1:]] == [True, False]

    teacher.write("from arbitre import *\n\nAssignment('TP', ['dice421.sort'], lend=['a.csv'])")
    teacher.do("Enregistrer un notebook")
    told = teacher.text(".later section:first-child .problem")
    assert re.search("ligne 3.*« a.csv ».*Ajouter des fichiers à prêter", told)


def test_a_browser_that_cannot_keep_the_judge_apart_checks_but_marks_no_class(visit, tmp_path):
    # The Workers' own script is changed, as nothing of the test's runs in them.
    def without_suspending(found):
        script = b"delete WebAssembly.Suspending; delete WebAssembly.promising;"
        script += gzip.decompress(base64.b64decode(found[2]))
        return found[1] + base64.b64encode(gzip.compress(script)).decode()

    html = re.sub(
        r'(id="worker-payload"[^>]*>)([^<]*)', without_suspending, PAGE.read_text("utf-8")
    )
    (tmp_path / "old.html").write_text(html, "utf-8")
    user = visit(
        f"{(tmp_path / 'old.html').as_uri()}#teacher", before="delete WebAssembly.Suspending"
    )
    assert "marks no class" in user.text(".marking")
    user.press("Try it as a pupil")
    user.step(1)
    user.write("def is_leap(year):\n    return year % 4 == 0\ninput()")
    user.do("Check step 1")
    assert user.states[0] == "failed"
    assert "1900" in user.text(".report")
    user.do("Run")
    assert "too old for input()" in user.text(".writing > .output")
