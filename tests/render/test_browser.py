"""What a reader sees of the pictures, in JupyterLab and in an exported page.

Set ARBITRE_TEST_SCREENSHOTS to a folder to keep a screenshot of each.
"""

import io
import json
import os
from pathlib import Path

import pytest

from arbitre import check, dice421, poker, shieldwall
from arbitre._render import pictures as _pictures
from arbitre._render.pictures.picture import Gallery
from conftest import python
from learners import source

Image = pytest.importorskip("PIL.Image")
ImageChops = pytest.importorskip("PIL.ImageChops")
ImageStat = pytest.importorskip("PIL.ImageStat")

pytest_plugins = ["jupyter_lab"]

HOSTILE = r"<img src=x onerror=alert(1)> $a$ \(b\) &amp;"
SET_UP = """
import arbitre
from arbitre import dice421, poker, shieldwall
from arbitre._render.pictures.picture import Picture, Text
arbitre.set_language("fr")
"""
# Each cell, and a line that must be read under it.
CELLS = {
    'poker.Card("D♥")': "Dame de cœur",
    'poker.Hand("Rp 5t Dc Rt 5c 2k 3k")': "Double paire, Rois et Cinq",
    'poker.showdown(["1p9c", "1k8c"], board="1t Rp Vk 4t 2c")': "Joueur 2 : Paire d'As",
    "dice421.Roll(221)": "Nénette",
    'next(shieldwall.battle("MSCBM", "WKP").replay())': "Tour 1",
    'shieldwall.battle("BJB", "FEF")': "Avant la bataille",
    f"display(Picture('', [Text({HOSTILE!r})], '').bundle(), raw=True)": HOSTILE,
}


def write_notebook(path, sources):
    code = {"cell_type": "code", "metadata": {}, "execution_count": None, "outputs": []}
    cells = [{**code, "id": str(at), "source": it} for at, it in enumerate([SET_UP, *sources])]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    path.write_text(json.dumps(notebook))


def photograph(element, name):
    png = element.screenshot()
    if folder := os.environ.get("ARBITRE_TEST_SCREENSHOTS"):
        Path(folder, f"{name}.png").write_bytes(png)
    return Image.open(io.BytesIO(png)).convert("L")


def look(outputs, name):
    """Check that each output can be read, and give its text and its images' words and sizes."""
    outputs.nth(len(CELLS) - 1).wait_for()
    seen = []
    for at, (output, line) in enumerate(zip(outputs.all(), CELLS.values(), strict=True)):
        darkest, lightest = photograph(output, f"{name}-{at}").getextrema()
        assert lightest - darkest > 150
        lines = output.inner_text().replace("\xa0", " ").splitlines()
        assert line in lines
        images = output.locator("img").evaluate_all(
            "all => all.map(it => [it.alt, it.naturalWidth, it.width])"
        )
        assert bool(images) == (line != HOSTILE)
        assert all(natural > 0 and shown > 0.8 * natural for _, natural, shown in images)
        seen.append(([it.strip() for it in lines if it.strip()], [it[:2] for it in images]))
    return seen


def open_untrusted(lab, name, copy):
    """Any change from outside breaks the signature, as in a notebook from someone else."""
    lab.save()
    notebook = json.loads((lab.folder / name).read_text("utf-8"))
    notebook["metadata"]["title"] = "theirs"
    (lab.folder / copy).write_text(json.dumps(notebook))
    lab.open(copy)
    assert not lab.trusted


@pytest.mark.slow
def test_pictures_are_the_same_trusted_untrusted_and_exported_in_both_themes(lab, tmp_path):
    write_notebook(lab.folder / "mine.ipynb", CELLS)
    lab.page.set_viewport_size({"width": 1200, "height": 1800})
    lab.open("mine.ipynb")
    lab.run_all()
    assert lab.trusted
    first = look(lab.outputs, "trusted-light")
    lab.theme("Dark")
    assert look(lab.outputs, "trusted-dark") == first
    assert ImageStat.Stat(photograph(lab.outputs.last, "page-dark")).median[0] < 40
    open_untrusted(lab, "mine.ipynb", "theirs.ipynb")
    assert look(lab.outputs, "untrusted-dark") == first
    lab.theme("Light")
    assert look(lab.outputs, "untrusted-light") == first

    # The exported page names scripts on the web. The pictures must do without them.
    lab.page.route("http*://**", lambda route: route.abort())
    export = ("-m", "nbconvert", "--to", "html", lab.folder / "theirs.ipynb")
    ran = python(*export, "--output-dir", tmp_path, JUPYTER_CONFIG_DIR=str(tmp_path))
    assert ran.status == 0, ran.err
    lab.page.goto((tmp_path / "theirs.html").as_uri())
    exported = look(lab.page.locator(".jp-OutputArea-output"), "exported")
    assert [lines for lines, _ in exported] == [lines for lines, _ in first]


ANSWER = "<img src=x onerror=alert(1)> $a$ " + "W" * 200
# It dawdles until the test has seen the bar.
DAWDLING = """
import os, time
def trier(lancers):
    if len(lancers) == 3 and not os.path.exists("seen"):
        time.sleep(0.0002)
    return sort(lancers)
arbitre.check("dice421.sort", trier, exhaustive=True)
"""
REPORTS = [
    source("rolls") + DAWDLING,
    f"def combinaison(main):\n    return {ANSWER!r}\narbitre.check('poker.classify', combinaison)",
    source("wall", (", i + shift - 1, i + shift + 1", ","))
    + "arbitre.check('shieldwall.battle', battle)",
    "def comparer(a, b):\n    pass\narbitre.check('poker.compare', comparer)",
]


def read_reports(lab, name):
    """Check what can be seen of each report, and give its text and its height."""
    reports = lab.outputs.filter(has=lab.page.locator("b"))
    reports.nth(len(REPORTS) - 1).wait_for()
    right, hostile, wall, unwritten = reports.all()
    assert right.inner_text().startswith("Réussi")
    assert unwritten.inner_text().startswith("La fonction comparer n'est pas encore écrite")
    assert repr(ANSWER) in hostile.inner_text()
    assert hostile.locator("img").count() == 1

    first_round = wall.get_by_text("Tour 1", exact=True)
    assert not first_round.is_visible()
    wall.locator("summary").first.click()
    assert first_round.is_visible()
    seen = []
    for at, report in enumerate(reports.all()):
        darkest, lightest = photograph(report, f"report-{name}-{at}").getextrema()
        assert lightest - darkest > 150
        assert report.evaluate("it => it.scrollWidth <= it.clientWidth")
        assert all(report.locator("img").evaluate_all("all => all.map(it => it.naturalWidth)"))
        seen.append((report.inner_text(), round(report.bounding_box()["height"])))
    wall.locator("summary").first.click()
    return seen


@pytest.mark.slow
def test_reports_are_read_and_unfolded_after_a_progress_bar(lab):
    alerts = []
    lab.page.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.dismiss()))
    write_notebook(lab.folder / "checks.ipynb", REPORTS)
    lab.page.set_viewport_size({"width": 1300, "height": 1800})
    lab.open("checks.ipynb")
    lab.theme("Light")
    lab.start_all()

    bar = lab.outputs.locator("progress")
    lab.page.wait_for_function("document.querySelector('progress')?.position > 0")
    first = bar.evaluate("it => it.position")
    assert 0 < first < 1
    lab.page.wait_for_function("at => document.querySelector('progress')?.position > at", arg=first)
    photograph(lab.notebook, "progress")
    (lab.folder / "seen").touch()

    light = read_reports(lab, "trusted-light")
    assert bar.count() == 0
    lab.theme("Dark")
    open_untrusted(lab, "checks.ipynb", "handed-in.ipynb")
    assert read_reports(lab, "untrusted-dark") == light
    assert alerts == []


VALUES = [
    poker.showdown(["AsKs", "QhQd"], board="Qs Js Ts 2c 2d"),
    dice421.Roll(421),
    shieldwall.battle("MSCBJBM", "FPWKE", close_ranks=False),
]


def test_a_gallery_draws_what_images_do(page):
    pictures, gallery = [_pictures.draw(value, "en") for value in VALUES], Gallery()
    shots = []
    for name, body in (
        ("images", "".join(it.html() for it in pictures)),
        ("gallery", "".join(it.html(gallery.embed) for it in pictures) + gallery.html()),
    ):
        page.set_content(f"<!doctype html><body style='font:14px/20px sans-serif'>{body}")
        shots.append(photograph(page.locator("body"), name))
    assert shots[0].size == shots[1].size
    assert ImageStat.Stat(shots[0]).stddev[0] > 20
    assert ImageStat.Stat(ImageChops.difference(*shots)).mean[0] < 1


@pytest.fixture(scope="module")
def reports():
    return [
        check("poker.compare", lambda first, second: ANSWER),
        check("shieldwall.battle", lambda vikings, saxons: None),
        check("dice421.sort", sorted),
    ]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_saved_file_holds_all_of_its_drawing(page, tmp_path, reports, lang):
    others = [poker.Card("Ks"), shieldwall.battle("M" * 40, "W" * 30), *reports]
    for at, value in enumerate([*VALUES, *others]):
        (tmp_path / f"{at}.svg").write_text(value.svg(lang))
        page.goto((tmp_path / f"{at}.svg").as_uri())
        drawn, sheet = page.evaluate(
            """[document.documentElement, document.querySelector("svg > rect")]
                .map(it => it.getBBox()).map(it => [it.x, it.y, it.width, it.height])"""
        )
        assert drawn == sheet
