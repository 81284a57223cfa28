"""What the picture of a report shows, read back from its markup."""

import dataclasses
import functools
import pickle
import re
import xml.etree.ElementTree as ET

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arbitre
from arbitre import check, dice421, poker, shieldwall
from arbitre._exercises.builtin.catalogue import BUILTINS
from arbitre._model.text import Aside
from arbitre._render.pictures import colours
from arbitre._render.pictures.cases import DRAWINGS
from arbitre._render.pictures.panels import Badges, Code, Columns, Fold, Line, Panel
from arbitre._render.pictures.picture import Gallery, Picture, Text
from arbitre._render.pictures.report import report_picture
from arbitre._render.pictures.typeset import Run, with_calls
from conftest import python
from learners import solution
from reading import Drawing, Page, say

HOSTILE = "<img src=x onerror=alert(1)>"


def fragile(hand):
    if hand[0][0] == "A":
        return {}["</div><script>"]
    return CLASSIFY(hand)


CLASSIFY = solution("counting", "classify")
FUNCTIONS = {
    "classify": (
        "poker.classify",
        solution("counting", "classify", ("[14, 5, 4, 3, 2]", "[]"), ("1): 2,", "1): 6,")),
    ),
    "compare": (
        "poker.compare",
        solution("counting", "compare", ("[shape], ranks", "[shape], ranks[:2]")),
    ),
    "rolls": ("dice421.sort", solution("rolls", "sort", ("(2, 0, roll)", "(1, 0, roll)"))),
    "wall": (
        "shieldwall.battle",
        solution("wall", "battle", (", i + shift - 1, i + shift + 1", ","), ('"KE"', '"K"')),
    ),
    "right": ("dice421.sort", solution("rolls", "sort")),
    "raises": ("poker.classify", fragile),
    "hostile": ("poker.classify", lambda hand: HOSTILE),
    "unwritten": ("shieldwall.battle", lambda vikings, saxons: None),
}


@functools.cache
def report(name):
    return check(*FUNCTIONS[name])


def page(value):
    return Page(value._repr_html_())


def words(text):
    """Without the punctuation that the plain text has in place of a layout."""
    return re.findall(r"[\w<>]+", text)


def is_within(some, others):
    rest = iter(others)
    return all(it in rest for it in some)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", [name for name in FUNCTIONS if name != "unwritten"])
def test_a_picture_says_all_that_the_text_does_in_the_same_order(name, lang):
    arbitre.set_language(lang)
    for value in (report(name), *report(name).findings):
        bundle = value._repr_mimebundle_(include=None, exclude=None)
        assert bundle == {"text/html": value._repr_html_(), "text/plain": value.describe()}
        shown, file = page(value), Drawing(value.svg())
        assert is_within(words(value.describe()), words(" ".join(shown.lines)))
        assert is_within(
            words(value.describe()), words(" ".join(it.text or "" for it in file.texts))
        )
        assert {tag for tag, _ in shown.elements} <= {
            "div",
            "span",
            "b",
            "img",
            "details",
            "summary",
        }
        assert {key for _, attrs in shown.elements for key in attrs} <= {"style", "alt", "src"}


def test_each_topic_is_listed_and_each_call_can_be_pasted():
    lines, function = page(report("classify")).lines, FUNCTIONS["classify"][1]
    ok, failed = (it.split(" \N{MIDDLE DOT} ") for it in lines if it.startswith(("ok ", "FAILED ")))
    topics = report("classify").topics
    assert [it.split()[-1] for it in failed] == [f"({it})" for it in topics if not topics[it]]
    assert len(ok) == sum(topics.values())
    calls = [it for it in lines if it.startswith("classify(")]
    assert [eval(it, {"classify": function}) for it in calls] == [6, 0]
    assert [it for it in lines if it.startswith(("Expected", "Obtained"))] == [
        *("Expected 2 (Two pair)", "Obtained 6 (Full house)"),
        *("Expected 4 (Straight)", "Obtained 0 (High card)"),
    ]


def names(cards):
    return ", ".join(page(poker.Card(it, notation="en")).alts[0] for it in cards)


def test_cards_are_drawn_in_the_order_of_the_call():
    for finding in report("classify").findings:
        assert page(finding).alts == [names(*finding.args)]
    (finding,) = report("compare").findings
    winner = 0 if finding.expected == 1 else 1
    assert page(finding).alts == [
        "Wins: " * (seat == winner) + names(hand) for seat, hand in enumerate(finding.args)
    ]
    labels = [{it.text for it in figure.texts} for figure in page(finding).figures]
    assert "decides" in labels[winner]
    assert "beaten" in labels[1 - winner]


def test_a_few_rolls_are_named_and_many_are_sorted():
    (finding,) = report("rolls").findings
    (rolls,), shown = finding.args, page(finding)
    assert shown.alts == ["Highest: " * (it == finding.expected[0]) + "-".join(it) for it in rolls]
    assert [int(it.split()[-2]) for it in shown.lines[1:3]] == list(map(dice421.points, rolls))

    many = page(dataclasses.replace(finding, _case=bytes([55, 0, 12, 3])))
    assert [it.replace("-", "") for it in many.alts] == [
        *("221", "421", "654", "666"),
        *("421", "666", "654", "221"),
    ]


def rounds(html):
    return [int(it[6:]) for it in Page(html).lines if re.fullmatch(r"Round \d+", it)]


def test_a_wall_finding_unfolds_the_right_battle():
    for finding in report("wall").findings:
        fight = shieldwall.battle(*finding.args)
        root = ET.fromstring(re.sub(r"(<img .*?)>", r"\1/>", finding._repr_html_()))
        (fold,) = root.iter("details")
        assert "open" not in fold.attrib
        start, *others = page(fight).alts
        assert [it.get("alt") for it in fold.iter("img")] == others
        assert [it.get("alt") for it in root.iter("img")] == [start, *others]
        assert fight.describe() in fold.itertext()
        assert rounds(finding._repr_html_()) == list(range(1, fight.rounds + 1))


def test_a_shortened_battle_gives_the_call_that_shows_it_whole():
    wall = dataclasses.replace(report("wall"), findings=report("wall").findings[:1])
    fight = shieldwall.battle(*wall.findings[0].args)
    html = report_picture(wall, "en", most_rounds=4).html()
    assert rounds(html) == [1, 2, fight.rounds]
    (call,) = (it[it.index("display(") :] for it in Page(html).lines if "display(" in it)
    assert eval(call, {"arbitre": arbitre, "display": lambda *it: it}) == tuple(fight.replay())

    none = Page(report_picture(wall, "en", most_rounds=0).html())
    assert len(none.figures) == 1
    assert fight.describe() in none.lines


def test_a_function_that_is_not_written_is_not_blamed():
    unwritten = report("unwritten")
    assert page(unwritten).lines[0] == say(
        "check-verdict-unwritten", "en", function="function", exercise="shieldwall.battle"
    )
    for value in (unwritten, *unwritten.findings):
        shown = page(value)
        assert unwritten.findings[0].call in shown.lines
        assert not [it for it in shown.lines if it.startswith(("FAILED", "Obtained"))]
        styles = " ".join(attrs.get("style", "") for _, attrs in shown.elements)
        assert set(re.findall(r"#\w+", styles)) == {colours.BLUE, colours.MOSS, colours.PAPER}


def test_the_line_that_raises_and_a_hostile_answer_stay_text():
    (finding,) = report("raises").findings
    assert page(finding).lines[-4:-1] == [
        "Obtained KeyError: '</div><script>'",
        f"In test_report_pictures.py, function fragile, at line {finding.line}:",
        'return {}["</div><script>"]',
    ]
    assert f"Obtained {HOSTILE!r}" in page(report("hostile")).lines


def test_notes_are_shown():
    noted = dataclasses.replace(report("right"), _notes=(("One\n  f(1)", "Un"), ("Two", "Deux")))
    assert page(noted).lines[1:3] == ["One\n  f(1)", "Two"]


def test_a_note_that_needs_no_action_is_folded_with_the_details():
    noted = dataclasses.replace(report("right"), _notes=(Aside(("Idle", "Un")), ("Act", "Deux")))
    lines = page(pickle.loads(pickle.dumps(noted))).lines
    assert lines.index("Act") < lines.index("Details of the check") < lines.index("Idle")


def test_a_stored_report_is_drawn_in_the_language_asked_for():
    french = pickle.loads(pickle.dumps(report("compare"))).svg("fr")
    assert french.isascii()
    assert french != report("compare").svg()
    arbitre.set_language("fr")
    assert french == report("compare").svg()
    with pytest.raises(arbitre.ArbitreError):
        report("compare").svg("de")


@pytest.mark.parametrize("exercise", BUILTINS.values(), ids=BUILTINS)
def test_an_exercise_draws_every_sort_of_case(exercise):
    cases = exercise.suite().cases().inputs
    for case in [
        exercise.notation.example,
        min(cases, key=len),
        max(cases, key=len),
        *cases[::1999],
    ]:
        picture = Picture("", DRAWINGS[exercise.suite.drawing](case, "fr", 4), "")
        assert Page(picture.html()).alts[0]
        assert Drawing(picture.svg()).texts


def test_the_heaviest_report_stays_under_500_kb():
    cases, _, _ = arbitre._core.exercises.Suite("shieldwall.battle", ()).cases()
    finding = dataclasses.replace(report("wall").findings[0], _case=max(cases, key=len))
    for count in (1, 3, 6, 14):
        heavy = dataclasses.replace(report("wall"), findings=(finding,) * count)
        assert len(heavy._repr_html_().encode()) < 500_000


def test_120_learners_who_fail_every_exercise_fit_on_a_page():
    gallery = Gallery()
    pictures = [report_picture(report(it), "fr", most_rounds=6) for it in list(FUNCTIONS)[:4]]
    learner = "".join(picture.html(gallery.embed) for picture in pictures)
    assert 120 * len(learner.encode()) + len(gallery.html()) < 4_000_000


def test_checking_loads_no_picture_until_one_is_shown():
    code = (
        "import arbitre, sys\n"
        "report = arbitre.check('dice421.sort', sorted)\n"
        "print('arbitre._render.pictures' in sys.modules, bool(report.svg()))"
    )
    assert python("-c", code).out == "False True\n"


@given(st.text(st.characters(exclude_categories=())) | st.just(f'">{HOSTILE}' * 40))
def test_any_text_stays_text_in_every_block(text):
    line = Line("ok", colours.MOSS, [Run(text, is_code=True), Run(text)])
    blocks = [Text(text, calls=True, aside=text), Code(text), Badges([line])]
    picture = Picture("", [Panel([Fold(text, [Columns([blocks, blocks])])], colours.RUST)], "")
    shown, file = Page(picture.html()), Drawing(picture.svg())
    assert {tag for tag, _ in shown.elements} <= {"div", "span", "b", "details", "summary"}
    assert {mark.kind for mark in file.marks} == {"rect", "text"}
    assert file.width < 900
    if text.isprintable() and text.strip():
        assert text in shown.lines
        assert "".join(text.split()) in "".join("".join(it.text or "" for it in file.texts).split())


@pytest.mark.parametrize(
    ("sentence", "calls"),
    [
        ("Yet a.f([(1, 'p')]) gives 1 (a tie), as g() does", ["a.f([(1, 'p')])", "g()"]),
        ("A Skald (S) deals 2(1) or f(never closed", []),
    ],
)
def test_calls_in_a_sentence_are_code(sentence, calls):
    runs = list(with_calls(sentence))
    assert "".join(run.text for run in runs) == sentence
    assert [run.text for run in runs if run.is_code] == calls
