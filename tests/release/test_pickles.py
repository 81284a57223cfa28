"""What users stored opens whole. Text that a pickle holds is data, so it must come back too."""

import base64
import dataclasses
import pickle
import re
from xml.etree import ElementTree

import pytest

from arbitre import dice421, poker, shieldwall
from release import FOLDER, in_order, observing, recorded
from release.values import ENGINES, ODDS

MEMBERS = [poker.Category.FLUSH, poker.Suit.HEARTS, dice421.Kind.PLAIN, shieldwall.Outcome.DRAW]

HELD = {kind: recorded(kind) for kind in ("reports", "findings", "gradebooks")}
LANGUAGES = ("en", "fr")


def stored(name):
    return pickle.loads((FOLDER / "pickles" / f"{name}.pickle").read_bytes())


def each(*kinds):
    """Runs a test on each stored value, as it opens and once it has been pickled again."""
    cases = [(kind, name, again) for kind in kinds for name in HELD[kind] for again in (0, 1)]
    return pytest.mark.parametrize("opened", cases, indirect=True, ids=str)


@pytest.fixture
def opened(request):
    kind, name, again = request.param
    value = stored(kind)[name]
    return pickle.loads(pickle.dumps(value)) if again else value, HELD[kind][name]


def assert_holds(current, released, path=""):
    """The same data, except that an object may have gained fields."""
    assert type(current) is type(released), path
    if isinstance(released, dict):
        for name, item in released.items():
            assert_holds(current[name], item, f"{path}.{name}")
    elif isinstance(released, list):
        assert len(current) == len(released), path
        for pair in zip(current, released, strict=True):
            assert_holds(*pair, f"{path}[]")
    else:
        assert current == released, path


def shapes(svg):
    elements = ElementTree.fromstring(svg).iter()
    return {(element.tag, element.get("d"), element.get("r")) for element in elements}


@pytest.mark.parametrize(("name", "values"), [("engines-1", ENGINES + MEMBERS), ("odds-1", ODDS)])
def test_values(name, values):
    assert stored(name) == values
    assert pickle.loads(pickle.dumps(stored(name))) == values
    for value, fresh in zip(stored(name), values, strict=True):
        for method in ("describe", "svg"):
            for lang in LANGUAGES if hasattr(fresh, method) else ():
                assert getattr(value, method)(lang) == getattr(fresh, method)(lang)


def test_the_earliest_report():
    report = stored("report-1")
    assert [finding.code for finding in report.findings] == ["ace-low-missed", "tie-missed"]
    assert report.to_dict()["topics"]["ties"] is False
    assert "A-2-3-4-5" in report.describe("en")


def test_the_earliest_gradebook():
    book = stored("gradebook-1")
    rows = [(row["learner"], row["status"], row["score"]) for row in book.to_dict()["rows"]]
    assert rows == [("a", "passed", 1), ("b", "failed", 0.8), ("c", "unloadable", 0)]
    assert "<table" in book._repr_html_()


@each("reports", "findings")
def test_a_report_or_a_finding_keeps_its_data_and_its_text(opened):
    value, held = opened
    assert observing.fields(value) == held["fields"]
    assert dataclasses.replace(value) == value
    assert hash(dataclasses.replace(value)) == hash(value)
    assert value.describe("en") != value.describe("fr")
    for lang in LANGUAGES:
        assert_holds(value.to_dict(lang), held[lang])
        for finding in held[lang].get("findings", [held[lang]]):
            assert finding["call"] in value.describe(lang)
            for line in finding["message"].splitlines():
                assert line.strip() in value.describe(lang)


@each("reports")
def test_a_report_keeps_its_verdict(opened):
    report, held = opened
    assert bool(report) == held["en"]["passed"]
    assert list(report.topics.items()) == list(held["en"]["topics"].items())
    messages = [finding["message"] for finding in held["en"]["findings"]]
    assert [finding.message for finding in report.findings] == messages
    if report:
        report.assert_passed()
    else:
        with pytest.raises(AssertionError, match=re.escape(report.findings[0].call)):
            report.assert_passed()


@each("reports", "findings")
def test_a_report_or_a_finding_still_draws_its_case(opened):
    value, held = opened
    html = value._repr_html_()
    assert observing.drawn(html) == held["drawn"]
    assert "text/html" in value._repr_mimebundle_()
    figures = re.findall(r"data:image/svg\+xml;base64,([^\"]+)", html)
    assert figures or not held["drawn"]
    assert value.svg("en") != value.svg("fr")
    for lang in LANGUAGES:
        whole = shapes(value.svg(lang))
        for figure in figures[:1]:
            assert shapes(base64.b64decode(figure)) <= whole


@each("gradebooks")
def test_a_gradebook_keeps_its_data(opened):
    book, held = opened
    assert observing.fields(book) == held["fields"]
    assert [observing.fields(row) for row in book.rows] == held["rows"]
    assert [row.notes for row in book.rows] == [row["notes"] for row in held["en"]["rows"]]
    assert dataclasses.replace(book) == book
    for lang in LANGUAGES:
        current, released = book.to_dict(lang), dict(held[lang])
        # Only the last note is stored. The others are worded when they are asked for.
        notes = released.pop("notes")
        assert notes[-1] in current["notes"]
        assert len(current["notes"]) >= len(notes)
        assert_holds(current, released)


@each("gradebooks")
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_gradebook_writes_the_released_columns(opened, lang, tmp_path):
    book, held = opened
    header, *lines = observing.spreadsheet(book, tmp_path / "marks.csv", lang)
    columns, *released = held["csv"][lang]
    assert in_order(columns, header)
    assert len(lines) == len(released)
    # Learner, file, exercise and function; then each topic, the mistakes and the isolation.
    names = columns[:4]
    notes_at = columns.index("Isolation") - 1
    results = [*columns[7:notes_at], "Isolation"]
    rows = [*book.rows, *[None] * len(book.unmarked)]
    for row, line, old_line in zip(rows, lines, released, strict=True):
        cells, old = dict(zip(header, line, strict=True)), dict(zip(columns, old_line, strict=True))
        for column in names + (results if row and row.report is not None else []):
            assert cells[column] == old[column], column
        if row and row.status == "passed":
            assert cells[columns[6]] == "20"


@each("gradebooks")
def test_a_gradebook_writes_its_pages(opened, tmp_path):
    book, held = opened
    learners = {row["learner"] for row in held["en"]["rows"]}
    for lang in LANGUAGES:
        book.to_html(tmp_path / "marks.html", lang=lang)
        page = (tmp_path / "marks.html").read_text("utf-8")
        for shown in (page, book._repr_html_(), repr(book)):
            assert all(learner in shown for learner in learners)
        assert all(learner in page for learner in held[lang]["unmarked"])
        paths = book.write_feedback(tmp_path / lang, lang=lang)
        assert set(paths) >= learners
        for row in book.rows:
            own = paths[row.learner].read_text("utf-8")
            assert row.learner in own
            if row.report is not None and row.report.findings:
                assert all(row.function in shown and "<svg" in shown for shown in (own, page))
