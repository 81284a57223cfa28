"""What the teacher's page and the learners' pages say."""

import dataclasses
import re
from fractions import Fraction
from importlib import resources

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

import lesson
from arbitre import grade
from arbitre._core import text
from arbitre._model.row import Listing
from arbitre._model.steps import GivenMark
from arbitre._model.text import Aside, verbatim
from arbitre._render import pages
from classes import folder
from lesson import HOSTILE, LONG_NAME, SCRIPT, SECRET


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return lesson.marked(tmp_path_factory.mktemp("lesson"))


@pytest.fixture(scope="module")
def page(book):
    return class_page(book)


def class_page(book, lang="en", out_of=20):
    return BeautifulSoup(pages.class_page(book, out_of, lang), "html.parser")


def own_page(book, learner, lang="en", out_of=20):
    (standing,) = (own for own in book._standings() if own.learner == learner)
    return BeautifulSoup(pages.learner_page(book, standing, out_of, lang), "html.parser")


def words(element):
    return " ".join(element.get_text().split())


def each(element, selector):
    return list(map(words, element.select(selector)))


def copy_of(page, learner):
    (copy,) = (own for own in page.select(".copy") if own.h3.get_text() == learner)
    return copy


def changed(book, learner, **fields):
    """That learner alone, with these fields in each row."""
    rows = (dataclasses.replace(row, **fields) for row in book.rows if row.learner == learner)
    return dataclasses.replace(book, rows=tuple(rows), _absent=(), _given={})


def test_work_without_a_mark_stands_first_with_its_reason_and_what_to_do(page):
    assert page.main.section["id"] == "attention"
    (waiting,) = each(page, ".waiting li")
    assert waiting.startswith("syntaxe")
    assert all(own in waiting for own in ("Step 3", "def moyenne(xs)", "To do: read the code"))
    assert each(page, ".marks tbody tr")[0].startswith("syntaxe ? no mark yet")


def test_a_reason_that_all_the_steps_share_is_given_once(book):
    page = class_page(dataclasses.replace(book, _given={}))
    waiting = each(page, ".waiting li")[0]
    assert waiting.startswith("papier")
    assert waiting.count("All the steps") == 1
    assert "ask for the work again" in waiting


def test_absentees_versions_and_the_teachers_marks_are_told_apart(page):
    rows = {words(row.th): words(row.td) for row in page.select(".marks tbody tr")}
    assert rows["absente"] == "\N{EN DASH} nothing handed in"
    assert rows["papier"] == "◕ 11/20 your mark"
    assert rows["versions"].endswith("several versions")
    assert "the version with the best mark counts" in words(page.select_one("#attention"))
    assert each(page, ".versions li p") == [
        "Steps 2 and 3 · Counted: v1.py. Left aside: v2.py.",
        "Step 1 · Counted: v2.py. Left aside: v1.py.",
    ]
    by_hand = each(page, ".people.teacher li")
    assert "11/20, where arbitre gave none" in by_hand[0]
    assert "1. double · 15/20, in the place of" in by_hand[1]
    assert by_hand[1].endswith(HOSTILE)


def test_a_covered_step_says_whose_mark_it_took(book, page):
    for shown in (copy_of(page, "direct"), own_page(book, "direct")):
        row = each(shown, ".sum tbody tr")[1]
        assert "takes the mark of step 3" in row
        assert row.endswith("20/203/3")


def test_an_interrupted_run_and_a_fault_of_the_machine_are_announced(book):
    broken = changed(book, "papier", status="unjudged", _is_machine_fault=True)
    page = class_page(dataclasses.replace(broken, partial=True, unmarked=("tard",)))
    assert len(each(page, "header .warning")) == 2
    assert "mend the machine" in words(page.select_one(".waiting"))
    assert each(page, "#attention .names") == ["tard"]


def test_only_notes_that_ask_for_something_are_in_view(book):
    notes = verbatim("Look at this."), Aside(verbatim("Never mind."))
    page = class_page(dataclasses.replace(changed(book, "juste", _notes=notes), _notes=notes))
    for part in (page.select_one("#attention"), copy_of(page, "juste")):
        assert words(part).count("Look at this.") == 1
        assert "Never mind." not in words(part)


def test_each_mistake_has_its_count_and_one_example(page):
    cards = page.select(".mistakes article")
    assert [(words(own.b), words(own.h4), words(own.pre), each(own, "dd")) for own in cards] == [
        ("2 learners", "The same wrong answer", "double(1)", ["2", "1"]),
        # A third made it in a version that does not count.
        ("2 learners", "Le premier manque.", "total([2])", ["2", "0"]),
        (
            "1 learner",
            "The function stops with an error (KeyError)",
            f"moyenne([{SECRET}, 1])",
            ["48766.0", f"KeyError: {SECRET}"],
        ),
        ("1 learner", "A wrong answer that nobody else gives", "double(1)", ["2", "3"]),
    ]


def test_every_link_leads_somewhere(book, page):
    for shown in (page, *(own_page(book, name) for name in book.totals)):
        ids = [element["id"] for element in shown.select("[id]")]
        assert len(ids) == len(set(ids))
        assert {link["href"][1:] for link in shown.select("a")} <= set(ids)


@pytest.mark.parametrize(
    ("mark", "badge"), [(1, "✓ 20/20"), (0.9, "◕ 18/20"), (0.5, "◕ 10/20"), (0.45, "✗ 9/20")]
)
def test_a_badge_follows_the_mark_and_a_blank_has_its_own(book, mark, badge):
    totals = {"juste": GivenMark(mark=mark, origin="teacher")}
    page = class_page(dataclasses.replace(book, _given=totals))
    badges = [copy_of(page, name).select_one(".badge") for name in ("juste", "vide")]
    assert list(map(words, badges)) == [badge, "○ 0/20"]
    assert badges[0]["class"] != badges[1]["class"]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 60), min_size=3, max_size=3), st.sampled_from([20, 100, 7]))
def test_the_sum_of_a_total_can_be_checked_by_hand(book, sixtieths, out_of):
    rows = [
        dataclasses.replace(row, _given=GivenMark(mark=own / 60, origin="teacher"))
        for row, own in zip(book._by_learner()["juste"], sixtieths, strict=True)
    ]
    page = own_page(dataclasses.replace(book, rows=tuple(rows)), "juste", out_of=out_of)
    form = r"(.*) ([=≈]) (\S+) out of 10, which makes (\S+)/(\d+)\."
    terms, sign, earned, mark, top = re.fullmatch(form, each(page, "p.total")[0]).groups()
    assert (sum(map(Fraction, terms.split(" + "))) == Fraction(earned)) == (sign == "=")
    exact = sum(Fraction(own, 60) * its for own, its in zip(sixtieths, (2, 3, 5), strict=True))
    assert abs(Fraction(mark) - exact / 10 * out_of) <= Fraction(1, 200)
    assert int(top) == out_of


def test_a_notebook_is_shown_once_by_cell_with_its_faulty_line(book, page):
    for shown in (copy_of(page, "cahier"), own_page(book, "cahier")):
        assert each(shown, ".source summary") == ["tp.ipynb"]
        assert each(shown, ".cell > small") == ["Cell 1", "Cell 2", "Cell 3"]
        assert each(shown, "mark") == ["return {}[xs[0]]"]
        assert each(shown, "li.near")[0].startswith("def total(xs):▲ Step 2")
    assert each(copy_of(page, "syntaxe"), "mark") == ["def moyenne(xs)"]
    assert each(copy_of(page, "juste"), "li.fault, li.near") == []


def test_of_two_equal_lines_only_the_faulty_one_is_marked(book):
    twins = tuple(Listing("tp.ipynb", number, lesson.RAISES) for number in (1, 3, 13))
    cells = own_page(changed(book, "cahier", _code=twins), "cahier").select(".cell")
    assert [bool(cell.mark) for cell in cells] == [False, True, False]
    others = twins[0], twins[2]
    assert own_page(changed(book, "cahier", _code=others), "cahier").mark is None


def test_a_line_that_several_steps_run_is_one_mistake_with_one_label(book):
    raising = book._by_learner()["cahier"][2].report
    page = class_page(changed(book, "cahier", report=raising))
    assert len(page.select(".mistakes article")) == 1
    assert each(page, "li.fault small") == ["▲ All the steps · The function stops with an error"]


def test_a_handouts_own_cells_are_left_out(book):
    start = '# Run it.\nfrom arbitre.handout import load\n\ncheck = load("""...""")'
    cells = start, lesson.DOUBLE, "check(double)", "", "check(double)\nx = 1", "check.total()"
    code = tuple(Listing("tp.ipynb", *cell) for cell in enumerate(cells, 1))
    page = own_page(changed(book, "cahier", _code=code), "cahier")
    assert each(page, ".cell > small") == ["Cell 2", "Cell 5"]


def test_data_is_left_out_and_the_lines_keep_their_numbers(page):
    copy = copy_of(page, "juste")
    assert "QUJD" not in str(page)
    assert each(copy, ".gap") == ["3 lines of data, not shown"]
    assert [run["start"] for run in copy.select("ol")] == ["1", "11"]


def test_a_huge_file_is_cut_but_not_at_its_faulty_line(book):
    filler = (Listing("tp.ipynb", at, ("x = " + "1 + " * 999 + "1\n") * 90) for at in range(4, 40))
    code = *filler, Listing("tp.ipynb", 3, lesson.RAISES)
    page = own_page(changed(book, "cahier", _code=code), "cahier")
    assert each(page, "mark") == ["return {}[xs[0]]"]
    assert len(page.select(".cell li")) < 810
    assert each(page, ".cell li")[0].endswith("… (3761 more characters)")
    assert each(page, ".gap")[-1] == f"{27 * 90} lines not shown"


@pytest.mark.parametrize(
    ("learner", "told"),
    [
        ("cahier", "Go back to “total”, and start with this: Le premier manque."),
        ("vide", "Write the function for “double”."),
        ("syntaxe", "Your file could not be run for “moyenne”."),
        ("juste", "Everything passed."),
        ("papier", "Your teacher marked this work."),
    ],
)
def test_a_learners_page_leads_with_what_to_do_next(book, learner, told):
    first = own_page(book, learner).h1.find_next_sibling()
    assert words(first).startswith(f"What to do next {told}")


def test_steps_that_are_not_written_make_no_column_of_failures(book):
    page = own_page(book, "vide")
    assert len(page.select("section.step")) == 1
    assert page.select(".far") == []


def test_a_learner_sees_nobody_else_and_no_hidden_input(book, page):
    assert str(SECRET) in words(page)
    for learner in book.totals:
        own = own_page(book, learner)
        assert str(SECRET) not in str(own)
        assert own.script is None
        for other in {"cahier", "syntaxe", "papier", "revu", LONG_NAME} - {learner}:
            assert other not in str(own)
    assert "Your teacher's commentSur papier." in words(own_page(book, "papier"))


def test_a_users_text_stays_text(book, page):
    attack = f"\"'>{HOSTILE}{SCRIPT} $a$"
    steps = [dataclasses.replace(step, title=verbatim(attack)) for step in book._steps]
    fields = {"learner": attack, "file": attack, "function": attack, "_notes": (verbatim(attack),)}
    rows = [dataclasses.replace(row, **fields) for row in book.rows if row.learner == LONG_NAME]
    totals = {attack: GivenMark(mark=0.5, origin="teacher", comment=attack)}
    book = dataclasses.replace(
        book, rows=tuple(rows), _steps=tuple(steps), _given=totals, _title=attack
    )
    teachers = class_page(book)
    assert [own.string for own in teachers.select("script")] == [page.script.string]
    for shown in (teachers, own_page(book, attack)):
        assert shown.select("img, [onerror]") == []
        assert attack in words(shown.h1)
        assert f"# {SCRIPT} {HOSTILE}" in each(shown, ".cell li")
    assert not re.search(r"<img|<script|\$[^<]*\$", book._repr_html_())


def test_a_french_page_holds_no_english(book):
    english = r"\b(the|of|and|is|not|mark|step|passed|failed|missing|unexplained|raises|learner)\b"
    for shown in (class_page(book, "fr"), *(own_page(book, name, "fr") for name in book.totals)):
        labels = [own["aria-label"] for own in shown.select("[aria-label]")]
        assert not re.findall(english, " ".join([shown.body.get_text(" "), *labels]), re.I)


def test_a_french_page_gives_a_built_in_exercise_its_title(tmp_path):
    book = grade(folder(tmp_path, {"a.py": "x = 1\n"}), exercises="dice421.sort", sandbox=False)
    for shown in (class_page(book, "fr"), own_page(book, "a", "fr")):
        assert "ne répond à « Trier des lancers »" in words(shown)
        assert "dice421" not in str(shown)


def test_the_templates_ask_only_for_messages_that_exist():
    templates = (resources.files("arbitre._render") / "templates").iterdir()
    ids = {id for own in templates for id in re.findall(r'say\("([\w-]+)"', own.read_text("utf-8"))}
    assert len(ids) > 30
    assert [id for id in ids if text(id) == id] == []


@pytest.mark.slow
def test_the_page_grows_no_faster_than_the_class(book):
    small, large = (pages.class_page(lesson.multiplied(book, it), 20, "en") for it in (100, 1000))
    assert large.count('<details class="copy') == 1000
    assert len(large) <= 10 * len(small)
