"""A learner on `arbitre.html`, in Chromium."""

import re

import pytest

import arbitre
import handouts
from browsing import NEEDS_A_BUILD, PAGE, served
from classes import notebook

pytestmark = NEEDS_A_BUILD
pytest_plugins = ["jupyter_lab", "browsing"]


def dice(*edits, lang="fr"):
    return "\n\n\n".join(handouts.solution("421", lang, *edits).values()) + "\n"


def open_dice(visit, *args, **options):
    pupil = visit(*args, **options)
    pupil.page.locator(".card", has_text="421").click()
    return pupil


def test_from_the_first_step_to_the_file_that_is_handed_in(visit, tmp_path):
    pupil = open_dice(visit, locale="fr-FR")
    pupil.screenshot("introduction")
    pupil.press("Passer à la première étape")
    pupil.do("Vérifier l'étape 1")
    assert "lire_les_des('" in pupil.text(".report")

    code = dice(("return 7", "return 6"))
    pupil.write(code + "print(points_du_lancer(input('Lancer ? ')))\nprint(inconnu)")
    pupil.press("Exécuter")
    pupil.page.get_by_label("Tapez votre réponse").fill("421")
    pupil.page.keyboard.press("Enter")
    pupil.wait()
    printed = pupil.text(".writing > .output")
    assert printed.startswith("Lancer ? 421\n10\n")
    assert "Le nom inconnu n'est pas défini" in printed

    pupil.step(5)
    pupil.do("Vérifier l'étape 5")
    assert "points_du_lancer('111')" in pupil.text(".report")
    pupil.press("English")
    assert "Expected" in pupil.text(".report")
    pupil.press("Mark")
    pupil.do("Check everything")
    assert pupil.states == ["passed"] * 4 + ["failed"] * 3
    pupil.step(7)
    assert pupil.page.locator(".report img").count()
    pupil.screenshot("report")
    pupil.press("Mark")
    pupil.press("Switch between light and dark")
    pupil.screenshot("total-dark")
    shown = pupil.text(".report")

    pupil.page.reload()
    assert pupil.states == ["passed"] * 4 + ["failed"] * 3
    pupil.page.get_by_label("Your name").fill("Zoé <Martin>")
    handed_in = pupil.save("Download my work")
    assert handed_in.read_text("utf-8").startswith(code)
    ((learner, total),) = arbitre.grade(tmp_path, assignment="421").totals.items()
    assert learner == "Zoé Martin"
    assert 0.6 < total < 1
    assert f"Mark: {round(20 * total, 1):g}/20" in shown

    pupil.press("Start again")
    assert "return None" in pupil.code
    pupil.give("Open a file", handed_in)
    pupil.page.get_by_text("The file has replaced your code").wait_for()
    content = handed_in.read_bytes()
    assert pupil.save("Download my work").read_bytes() == content
    pupil.page.reload()
    pupil.press("Undo")
    assert "return None" in pupil.code


def test_any_run_can_be_stopped_and_no_crash_loses_the_code(visit):
    with served(PAGE.parent) as (address, asked):
        pupil = open_dice(visit, f"{address}/arbitre.html")
        pupil.step(1)
        pupil.write("def read_dice(roll):\n    return sum(range(10**12))\nprint(1)\nread_dice(1)")
        pupil.press("Run")
        pupil.page.locator(".output .printed").wait_for()
        pupil.do("Stop")
        assert "Stopped" in pupil.text(".writing > .output")
        pupil.press("Check step 1")
        pupil.page.wait_for_timeout(2000)
        pupil.do("Stop")
        assert "Stopped" in pupil.text(".report")

        pupil.write("while True:\n    print('again')")
        pupil.do("Run")
        assert "printed more than" in pupil.text(".output .note")
        pupil.write("import os\nos.abort()")
        pupil.do("Run")
        assert "stopped unexpectedly" in pupil.text(".writing > .output")
        assert "os.abort()" in pupil.code

        pupil.write(dice(lang="en"))
        pupil.page.keyboard.press("Control+Shift+Enter")
        pupil.wait()
        assert pupil.states[0] == "passed"
    assert asked == ["/arbitre.html"]


PROBES = """
import js
from pyodide.code import run_js
from pyodide.ffi import run_sync

def request(url):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", url, False)
    asking.send()

for name, attempt in {
    "fetch": lambda: run_sync(js.fetch("ADDRESS/fetch")),
    "request": lambda: request("ADDRESS/request"),
    "script": lambda: js.importScripts("ADDRESS/script"),
    "module": lambda: run_sync(run_js("import('ADDRESS/module')")),
    "socket": lambda: run_sync(run_js(
        "new Promise((onopen, fail) => Object.assign("
        "new WebSocket('ADDRESS/socket'.replace('http', 'ws')),"
        "{onopen, onerror: () => fail(new Error())}))"
    )),
    "database": lambda: js.indexedDB.open("work"),
    "caches": lambda: run_sync(js.caches.keys()),
    "storage": lambda: js.localStorage,
    "solutions": lambda: __import__("arbitre._exercises.starters.dice421"),
}.items():
    try:
        attempt()
    except Exception:
        print("refused:", name)
"""


def test_code_has_no_network_no_storage_and_no_solutions(visit):
    with served(PAGE.parent) as (address, asked):
        pupil = open_dice(visit, f"{address}/arbitre.html")
        pupil.step(1)
        pupil.write(PROBES.replace("ADDRESS", address))
        pupil.do("Run")
    refused = "fetch request script module socket database caches storage solutions"
    assert re.findall(r"refused: (\w+)", pupil.text(".writing > .output")) == refused.split()
    assert asked == ["/arbitre.html"]


def test_a_notebook_opens_as_its_code_and_other_files_are_refused(visit, cli, tmp_path):
    pupil = open_dice(visit, viewport={"width": 820, "height": 1180}, has_touch=True)
    pupil.step(1)
    assert cli("notebook", "poker", tmp_path / "poker.ipynb").status == 0
    (tmp_path / "work.pdf").write_bytes(b"%PDF-1.4")
    (tmp_path / "own.ipynb").write_text(notebook("%matplotlib inline", "x = 421", "check(x)"))
    (tmp_path / "empty.py").touch()
    refusals = {"poker.ipynb": "another assignment", "work.pdf": "work.pdf", "empty.py": "no code"}
    for name, told in refusals.items():
        pupil.give("Open a file", tmp_path / name)
        pupil.page.locator(".notice", has_text=told).wait_for()
        assert "def read_dice" in pupil.code
    pupil.screenshot("tablet")
    pupil.give("Open a file", tmp_path / "own.ipynb")
    pupil.page.get_by_text("The file has replaced your code").wait_for()
    assert pupil.code.strip() == "x = 421"


@pytest.mark.parametrize(
    ("before", "told"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw 1; }})", "does not let"),
        (
            "let n = 1 << 23; while (n) try { localStorage[Math.random()] = 'x'.repeat(n); }"
            "catch { n >>= 1; }",
            "no room left",
        ),
        ("delete window.DecompressionStream", "too old"),
    ],
)
def test_a_browser_that_falls_short_says_so_and_the_work_can_be_downloaded(visit, before, told):
    pupil = open_dice(visit, before=before)
    pupil.write("mine = 1")
    assert told in pupil.text(".notice")
    pupil.page.locator(".brand").click()
    pupil.page.locator(".card", has_text="421").click()
    assert pupil.save("Download my work").read_text("utf-8").startswith("mine = 1\n")
