"""The pages in Chromium: on a phone, by keyboard, and on paper.

Set ARBITRE_TEST_SCREENSHOTS to a folder to keep a screenshot of each.
"""

import dataclasses
import os
import re
import subprocess
from pathlib import Path

import pytest

import lesson
from arbitre import grade
from classes import folder
from conftest import require_tools
from learners import source
from lesson import LONG_NAME

pytest_plugins = ["jupyter_lab"]
pytestmark = pytest.mark.slow

UNFOLD = "document.querySelectorAll('details').forEach(it => it.open = true)"

# The words of a name that are drawn on more than one line.
BROKEN_WORDS = r"""name => {
    const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let seen = 0;
    while (walker.nextNode()) {
        const node = walker.currentNode, start = node.data.indexOf(name);
        for (const word of start < 0 ? [] : name.matchAll(/[^\s-]+/g)) {
            const range = new Range();
            range.setStart(node, start + word.index);
            range.setEnd(node, start + word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(it => it.top));
            seen += lines.size;
            if (lines.size > 1) broken.push(word[0]);
        }
    }
    return seen ? broken : ["not shown"];
}"""

COLOURS = """[...new Set([...document.querySelectorAll("h1, small, a, .badge, td, li")]
    .map(it => getComputedStyle(it).color))]"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return lesson.marked(tmp_path_factory.mktemp("lesson"))


@pytest.fixture(scope="module")
def battles(tmp_path_factory):
    wrong = source("wall", (", i + shift - 1, i + shift + 1", ","))
    files = {"a.py": wrong, "b.py": source("wall")}
    place = folder(tmp_path_factory.mktemp("walls"), files)
    return grade(place, exercises="shieldwall.battle", sandbox=False)


@pytest.fixture
def visit(page, tmp_path):
    """Opens the teacher's page, or a learner's. Nothing else may be loaded, nor go wrong."""
    events = []
    page.on("request", lambda request: request.is_navigation_request() or events.append(request))
    for kind in ("dialog", "pageerror", "console"):
        page.on(kind, lambda event: events.append(event))

    def visit(book, lang="en", learner=None):
        path = tmp_path / f"{lang}.html"
        if learner:
            path = book.write_feedback(tmp_path / lang, lang=lang)[learner]
        else:
            book.to_html(path, lang=lang)
        page.goto(path.as_uri())

    yield visit
    assert events == []


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = [int(own) / 255 for own in re.findall(r"\d+", colour)]
        light = [own / 12.92 if own <= 0.04045 else ((own + 0.055) / 1.055) ** 2.4 for own in parts]
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def names(page):
    return page.evaluate(
        """[...document.querySelectorAll(".marks tbody th")]
            .filter(it => it.checkVisibility()).map(it => it.textContent)"""
    )


@pytest.mark.parametrize(("lang", "scheme"), [("fr", "light"), ("en", "dark")])
@pytest.mark.parametrize("learner", [None, LONG_NAME])
def test_a_phone_shows_whole_names_and_readable_text(book, page, visit, lang, scheme, learner):
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(color_scheme=scheme)
    visit(book, lang, learner)
    if place := os.environ.get("ARBITRE_TEST_SCREENSHOTS"):
        page.screenshot(path=Path(place, f"page-{scheme}-{bool(learner)}.png"), full_page=True)
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.evaluate(BROKEN_WORDS, LONG_NAME) == []
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (contrast(paper, "0 0 0") < 2) == (scheme == "dark")
    assert min(contrast(paper, ink) for ink in page.evaluate(COLOURS)) >= 4.5


def test_the_keyboard_sorts_the_totals_and_opens_a_learners_work(book, page, visit):
    visit(book)
    page.get_by_label("Find a learner").focus()
    for key in ("Tab", "Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    assert page.locator("th[aria-sort=descending]").inner_text() == "Total"
    totals = [book.totals[name] for name in names(page)]
    assert totals == [*sorted(filter(None, book.totals.values()), reverse=True), 0, None, None]

    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.locator(".copy[open] > summary h3").all_inner_texts() == ["juste"]
    page.locator(":target").get_by_text("Back to the marks").press("Enter")
    assert page.locator("tr:target th").inner_text() == "juste"


def test_a_thousand_learners_make_no_tall_table_and_each_can_be_found(book, page, visit):
    page.set_viewport_size({"width": 390, "height": 800})
    visit(lesson.multiplied(book, 1000))
    heights = page.evaluate(
        """[...document.querySelectorAll("table")]
            .filter(it => it.checkVisibility()).map(it => it.offsetHeight)"""
    )
    assert 0 < max(heights) < 2000
    assert page.locator("#marks").bounding_box()["y"] < 10_000
    page.fill("#search", "987 COPIÉ")
    assert names(page) == ["copie 987"]
    page.click(".marks tr:not([hidden]) a")
    assert page.locator(":target").is_visible()
    page.fill("#search", "")
    page.click("#all")
    assert len(names(page)) == 1000


def test_without_scripts_the_page_is_whole(book, browser, tmp_path):
    lesson.multiplied(book, 50).to_html(tmp_path / "marks.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "marks.html").as_uri())
        assert len(names(page)) == 50
        assert not page.get_by_label("Find a learner").is_visible()


def sheets(page, tmp_path):
    """The text of each sheet of paper."""
    require_tools("pdftotext")
    page.pdf(path=tmp_path / "printed.pdf", format="A4", print_background=False)
    command = ["pdftotext", "-enc", "UTF-8", "-layout", tmp_path / "printed.pdf", "-"]
    printed = subprocess.run(command, check=True, capture_output=True).stdout.decode()
    return [" ".join(sheet.split()) for sheet in printed.split("\f")]


@pytest.mark.parametrize(("lang", "scheme"), [("fr", "dark"), ("en", "light")])
@pytest.mark.parametrize("learner", [None, "a"])
def test_paper_shows_what_is_folded_and_needs_no_background(
    battles, page, visit, tmp_path, lang, scheme, learner
):
    page.emulate_media(color_scheme=scheme)
    visit(battles, lang, learner)
    first_round = {"fr": "Tour 1", "en": "Round 1"}[lang]
    assert not page.get_by_text(first_round, exact=True).first.is_visible()
    printed = " ".join(sheets(page, tmp_path))
    assert first_round in printed
    assert learner or re.search(r"a [✗◕] \d+/20 b ✓ 20/20", printed)
    assert page.locator(".report details[open]").count() == 0

    page.emulate_media(media="print")
    badges = page.locator(".report b").evaluate_all(
        "all => all.map(it => getComputedStyle(it).color)"
    )
    assert min(contrast("255 255 255", ink) for ink in [*badges, *page.evaluate(COLOURS)]) >= 4.5


@pytest.mark.parametrize("learner", [None, "cahier"])
def test_no_finding_is_split_between_two_sheets(book, page, visit, tmp_path, learner):
    row = book._by_learner()["cahier"][1]
    (finding,) = row.report.findings
    findings = [
        dataclasses.replace(finding, _message=(f"Top{at}",) * 2, _contrast=(f"Foot{at}",) * 2)
        for at in range(10, 50)
    ]
    report = dataclasses.replace(row.report, findings=tuple(findings))
    rows = (dataclasses.replace(row, report=report),)
    visit(dataclasses.replace(book, rows=rows), learner=learner)
    pairs = [
        (re.findall(r"\d\. Top(\d+)", sheet), re.findall(r"Foot(\d+)", sheet))
        for sheet in sheets(page, tmp_path)
    ]
    assert sum(bool(feet) for _, feet in pairs) > 3
    assert all(tops == feet for tops, feet in pairs)
