"""What the pictures show, read back from their markup."""

import json
import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arbitre
from arbitre import dice421, poker, shieldwall
from arbitre._render import pictures as _pictures
from arbitre._render.pictures import colours, dice
from arbitre._render.pictures.picture import Figure, Gallery, Picture, Row, Text
from arbitre._render.pictures.svg import label
from arbitre.shieldwall import Blow, Fighter, battle
from conftest import python
from reading import Drawing, Page

VALUES = [
    poker.Card("Qh"),
    poker.Hand("Ks 5c Qh Kc 5h"),
    poker.showdown(["AsKs", "QhQd"], board="Qs Js Ts 2c 2d"),
    dice421.Roll(421),
    next(battle("MSM", "FPF").replay()),
    battle("MSM", "FPF"),
    poker.equity(["AhKh", "QQ+"], board="2c7d9h"),
    dice421.advise("652", throws=1, make=421),
]
each_value = pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)


def page(value):
    return Page(value._repr_html_())


def plain(value):
    return value._repr_mimebundle_()["text/plain"]


# Every picture


@each_value
def test_a_picture_needs_nothing_from_outside_and_touches_nothing_there(value):
    bundle = value._repr_mimebundle_(include=None, exclude=None)
    assert bundle.keys() == {"text/html", "text/plain"}
    shown = Page(bundle["text/html"])
    assert {tag for tag, _ in shown.elements} <= {"div", "span", "img"}
    assert {name for _, attrs in shown.elements for name in attrs} == {"style", "alt", "src"}
    assert shown.alts[0]
    for drawing in [*shown.figures, Drawing(value.svg())]:
        assert {it.kind for it in drawing.marks} <= {"rect", "path", "circle", "ellipse", "text"}
    # Suits and shields are paths, which need no font.
    assert all(it.text.isascii() for figure in shown.figures for it in figure.texts if it.text)


@each_value
def test_a_file_is_in_the_language_asked_for_and_holds_the_plain_text(value):
    french = value.svg("fr")
    assert french.isascii()
    assert french != value.svg() == value.svg(lang="en")
    arbitre.set_language("fr")
    assert value.svg() == french
    assert Drawing(french).root.findtext("{*}desc") == plain(value)
    with pytest.raises(arbitre.ArbitreError, match="de"):
        value.svg("de")
    with pytest.raises(TypeError):
        value.svg(1)


def test_pictures_load_on_first_use_and_load_nothing_heavy():
    code = (
        "import sys, arbitre; print(*sys.modules);"
        "arbitre.dice421.Roll(421).svg(); print(*sys.modules)"
    )
    before, after = (set(line.split()) for line in python("-c", code).out.splitlines())
    assert "arbitre._render.pictures" in after - before
    assert not after & {"numpy", "rich", "click", "IPython"}


@given(st.text(st.characters(exclude_categories=())) | st.just('"><img src=x onerror=alert(1)>'))
def test_any_text_stays_text(words):
    words = f"[{words}]"
    figure = Figure(label(words, 12), 10, 10, words)
    picture = Picture(words, [Text(words), Row([(figure, words)])], words)
    shown, file = Page(picture.html()), Drawing(picture.svg())
    assert [tag for tag, _ in shown.elements if tag not in ("div", "span")] == ["img"]
    assert {mark.kind for mark in file.marks} == {"rect", "text"}
    if words.isprintable():
        read = [shown.lines[0], shown.alts[0], shown.figures[0].texts[0].text]
        assert {*read, file.root.findtext("{*}title")} == {words}


def test_a_class_of_learners_fits_in_a_small_page():
    inputs = [poker.deal(seed=seed)[0] for seed in range(40)]
    inputs += [battle("MSCBJBM"[cut:], "FPWKE") for cut in range(5)]
    pictures, gallery = [_pictures.draw(value, "fr") for value in inputs], Gallery()
    findings = random.Random(0).choices(pictures, k=120 * 4)
    html = "".join(picture.html(gallery.embed) for picture in findings) + gallery.html()
    elements = Page(html).elements
    ids = [f"#{attrs['id']}" for _, attrs in elements if "id" in attrs]
    assert sorted(ids) == sorted({attrs["href"] for tag, attrs in elements if tag == "use"})
    assert len(html) < 700_000


def contrast(*pair):
    """As WCAG 2 defines it."""

    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else "".join(2 * it for it in colour[1:])
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(digits)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", ["GREY", "AMBER", "RUST", "BLUE", "GREEN"])
def test_bare_lines_stand_out_in_both_themes(name):
    assert min(contrast(getattr(colours, name), page) for page in ("#fff", "#212121")) >= 3


# Cards and dice


def read_cards(figure):
    """Each card's index from the left, with ^ if it is framed and ~ if it is veiled."""
    read = []
    for mark in figure.marks:
        if mark.kind == "rect" and (mark["height"], mark["fill"]) == ("98", "#fff"):
            read.append("")
        elif mark.kind == "text" and read and not read[-1]:
            read[-1] = mark.text
        elif mark["stroke"] == colours.AMBER or mark["opacity"]:
            read[-1] += "~" if mark["opacity"] else "^"
    return " ".join(read)


def read_tags(figure):
    """Each word, and how many cards start to its left."""
    edges = [it.at.real for it in figure.marks if it["height"] == "98"]
    words = [it for it in figure.texts if len(it.text) > 2]
    return {it.text: sum(edge < it.at.real for edge in edges) for it in words}


@pytest.mark.parametrize(("lang", "court"), [("fr", "VDRA"), ("en", "JQKA")])
def test_every_card_has_its_index_colour_and_pips(lang, court):
    arbitre.set_language(lang)
    suits = {}
    for card in map(poker.Card.from_id, range(52)):
        (figure,) = page(card).figures
        index = str(card.rank) if card.rank <= 10 else court[card.rank - 11]
        ink = colours.RED if str(card.suit) in "♥♦" else colours.INK
        assert [(it.text, it["fill"]) for it in figure.texts] == [(index, ink)] * 2
        pips = [it for it in figure.marks if it.kind == "path" and not it["stroke"]]
        besides_corners = {11: 0, 12: 0, 13: 0, 14: 1}.get(card.rank, card.rank)
        assert len({it.at for it in pips}) == 2 + besides_corners
        assert {suits.setdefault(it["d"], card.suit) for it in pips} == {card.suit}
    assert len(suits) == 4


@pytest.mark.parametrize(
    ("cards", "read"),
    [
        ("2s 9h Kd 5c 7s", "2 9 K^ 5 7"),
        ("2s 9h Kd 9c 7s", "2 9^ K 9^ 7"),
        ("Ks 5c Qh Kc 5h", "K^ 5^ Q K^ 5^"),
        ("7s 7h 2d 7c As", "7^ 7^ 2 7^ A"),
        ("As 2h 3d 4c 5s Kd", "A^ 2^ 3^ 4^ 5^ K~"),
        ("As 2h 2d 9c 9s Jh Jd", "A 2~ 2~ 9^ 9^ J^ J^"),
        ("3s 3h 3d 3c Ts", "3^ 3^ 3^ 3^ 10"),
    ],
)
def test_the_cards_that_make_the_category_stand_out(cards, read):
    shown = page(poker.Hand(cards))
    assert read_cards(shown.figures[0]) == read
    assert shown.lines == [poker.Hand(cards).describe()]


def test_a_showdown_marks_the_winner_and_the_deciding_card():
    showdown = poker.showdown(["5s Kd 2d Kc 8h", "2s 9d Ks 5c Kh", "3s 4s 7d 8d Qc"])
    shown = page(showdown)
    assert list(map(read_cards, shown.figures)) == ["K^ K^ 8 5 2", "K^ K^ 9 5 2", "Q^ 8 7 4 3"]
    assert list(map(read_tags, shown.figures)) == [{"beaten": 3}, {"decides": 3, "Wins": 5}, {}]
    assert shown.lines[-1] == plain(showdown).splitlines()[-1] == showdown.describe()


def test_a_showdown_with_a_board_shows_who_holds_what():
    shown = page(poker.showdown(["As 2d", "Ah 3c"], board="Ad Ks Qh 9c 7d"))
    assert list(map(read_cards, shown.figures)) == [
        "A K Q 9 7",
        "A 2 A^ A^ K Q 9",
        "A 3 A^ A^ K Q 9",
    ]
    assert ["Ties" in read_tags(figure) for figure in shown.figures] == [False, True, True]


def test_a_crowded_showdown_keeps_the_two_players_that_matter():
    hands = ["2s 9h Kd 5c 7s"] * 9_998 + ["2s 2h Kd 5c 7s", "3s 3h Kd 5c 7s"]
    lines = page(poker.showdown(hands, one_deck=False)).lines
    assert [line.partition(": ")[2] for line in lines[8:10]] == ["Pair of Twos", "Pair of Threes"]
    assert lines[10] == "Only 10 of the 10,000 players are shown."
    assert len(page(poker.showdown(hands[:-2], one_deck=False)).lines[-1]) < 300


def test_every_roll_has_its_pips_and_name():
    for roll in dice421.ROLLS:
        shown = page(roll)
        pips = [it for it in shown.figures[0].marks if it.kind != "rect"]
        counts = [len(set(it["d"].split("M")[1:])) if it["d"] else 1 for it in pips]
        assert "".join(map(str, counts)) == str(roll)
        assert shown.lines == [roll.describe()]


def test_a_long_list_of_rolls_is_cut():
    shown = Page(Picture("", dice.rolls_blocks(dice421.ROLLS * 2, "en"), "").html())
    assert shown.alts == ["-".join(str(roll)) for roll in dice421.ROLLS]
    assert shown.lines == ["Only the first 56 of the 112 rolls are shown."]


# The shield wall


class Walls:
    """A figure of two walls, read by where things are."""

    def __init__(self, figure):
        letters = [it for it in figure.texts if re.fullmatch("[A-Z]", it.text)]
        self.shields = {
            side: sorted((it for it in letters if it.text in names), key=lambda it: it.at.real)
            for side, names in (("vikings", "JBCMS"), ("saxons", "EKWFP"))
        }
        self._letters = letters
        numbers = [it for it in figure.texts if it.text.isdigit()]
        self.warriors = {
            side: [(it.text, self._hp(it, numbers)) for it in wall]
            for side, wall in self.shields.items()
        }
        self.blows = []
        for arrow in figure.marks:
            if arrow.kind == "path" and arrow["fill"] in (colours.RUST, colours.BLUE):
                tip = arrow.place(int(re.search(r"H(\d+)", arrow["d"])[1]) + 9)
                side, attacker = self._nearest(arrow.at)
                damage = min(numbers, key=lambda it: abs(it.at - arrow.at)).text
                assert self._nearest(tip)[0] != side
                self.blows.append(Blow(side, attacker, self._nearest(tip)[1], int(damage)))
        self.bonuses = self._under(figure, "path", "fill", colours.GOLD)
        self.protected = self._under(figure, "circle", "stroke", colours.GREEN)
        self.crossed = self._under(figure, "path", "stroke-width", "3.5")
        self.gaps = sum(it["stroke-dasharray"] == "3 3" for it in figure.marks)
        self.counts = [int(it.text) for it in figure.texts if it.text.startswith("+")]

    def _hp(self, shield, numbers):
        above_or_below = [it for it in numbers if it.at.real == shield.at.real]
        return int(min(above_or_below, key=lambda it: abs(it.at - shield.at)).text)

    def _nearest(self, point):
        shield = min(self._letters, key=lambda it: abs(it.at - 6j - point))
        side = "vikings" if shield in self.shields["vikings"] else "saxons"
        return side, self.shields[side].index(shield)

    def _under(self, figure, kind, name, value):
        marks = [it for it in figure.marks if it.kind == kind and it[name] == value]
        return [self._nearest(it.at) for it in marks]


def test_a_round_shows_blows_bonuses_and_protection():
    walls = Walls(page(next(battle("MSCBM", "WKP").replay())).figures[0])
    assert walls.warriors == {
        "vikings": [("M", 8), ("S", 5), ("C", 8), ("B", 6), ("M", 8)],
        "saxons": [("W", 6), ("K", 8), ("P", 11)],
    }
    assert walls.shields["saxons"][0].at.real == walls.shields["vikings"][1].at.real
    assert [(it.side[0], it.attacker, it.target, it.damage) for it in walls.blows] == [
        *[("v", 0, 0, 2), ("v", 2, 1, 3), ("v", 3, 2, 3), ("v", 4, 2, 1)],
        *[("s", 0, 1, 3), ("s", 1, 2, 2)],
    ]
    assert walls.bonuses == [("vikings", 0), ("vikings", 2), ("saxons", 0)]
    assert walls.protected == [("saxons", 1)]


def test_a_priest_protects_in_the_round_that_kills_him_and_not_after():
    rounds = list(battle("BB", "PE", close_ranks=False).replay())
    fifth, sixth = (Walls(page(it).figures[0]) for it in rounds[4:6])
    assert (fifth.crossed, fifth.protected, fifth.gaps) == ([("saxons", 0)], [("saxons", 1)], 0)
    assert (sixth.protected, sixth.gaps) == ([], 1)


@settings(max_examples=25)
@given(st.text("JBCMS", min_size=1, max_size=9), st.text("EKWFP", min_size=1, max_size=9))
def test_every_round_reads_back_as_it_was_fought(vikings, saxons):
    for round_ in list(battle(vikings, saxons).replay())[:8]:
        walls = Walls(page(round_).figures[0])
        assert tuple(walls.blows) == round_.blows
        for side in ("vikings", "saxons"):
            assert walls.warriors[side] == [(it.letter, it.hp) for it in getattr(round_, side)]
            dead = [(side, at) for at, it in enumerate(getattr(round_, side)) if not it.hp]
            assert [it for it in walls.crossed if it[0] == side] == dead
        assert plain(round_) == str(round_)


def test_a_battle_shows_its_rounds_in_order_then_its_verdict():
    shown = page(battle("J", "E", diagonal=False))
    assert shown.lines[:13] == [
        "Fought without diagonal blows.",
        "Before the battle",
        *(f"Round {number}" for number in range(1, 11)),
        "The Vikings win in 10 rounds, with 1 survivor.",
    ]
    assert [Walls(figure).warriors for figure in shown.figures[:11]] == [
        {"vikings": [("J", 15 - number)], "saxons": [("E", 20 - 2 * number)]}
        for number in range(11)
    ]


def test_a_long_battle_keeps_both_ends_and_says_so():
    lines = page(battle("J", "PPPPP")).lines
    total = battle("J", "PPPPP").rounds
    assert [int(line[6:]) for line in lines if re.fullmatch(r"Round \d+", line)] == [
        *range(1, 11),
        *range(total - 8, total + 1),
    ]
    assert lines[11].startswith(f"Rounds 11 to {total - 9} are not shown.")


def test_a_wide_round_counts_those_left_out():
    shown = page(next(battle("M" * 100, "F" * 31).replay()))
    walls = Walls(shown.figures[0])
    assert Counter(it for wall in walls.warriors.values() for it in wall) == {
        ("M", 7): 25,
        ("F", 4): 25,
    }
    assert walls.counts == [37, 38, 3, 3]
    assert shown.lines[1].startswith("The walls are too wide")


def test_a_wide_round_is_shown_where_the_fight_is():
    walls = Walls(page(next(battle("S" * 99 + "J", "P" * 100).replay())).figures[0])
    assert walls.blows == [Blow("vikings", 24, 24, 3)]


def motley(letters, count):
    return random.Random(count).choices(letters, k=count)


@pytest.mark.parametrize("close_ranks", [True, False])
@pytest.mark.parametrize(
    "walls",
    [
        (motley("JBCMS", 25), motley("EKWFP", 25)),
        (motley("JBCMS", 10_000), motley("EKWFP", 10_000)),
        (motley("JCMSS", 60), motley("EKFPP", 2_000)),
        ("J", "P" * 10_000),
        ("S" * 10_000, "P" * 10_000),
    ],
    ids=["full", "huge", "uneven", "endless", "stalemate"],
)
def test_any_battle_stays_under_500_kb(walls, close_ranks):
    fight = battle(*walls, close_ranks=close_ranks)
    bundle = fight._repr_mimebundle_()
    assert max(len(json.dumps(bundle)), len(fight.svg())) < 500_000
    assert fight.describe() in bundle["text/plain"].splitlines()


fighters = st.lists(st.builds(Fighter, st.sampled_from("JSEP"), st.integers(0, 8)), max_size=30)
indices = st.integers(0, 32)
blows = st.builds(Blow, st.sampled_from(["vikings", "saxons"]), indices, indices, st.integers(1, 4))


@given(fighters, fighters, st.lists(blows))
def test_a_round_built_by_hand_is_drawn_however_odd(vikings, saxons, blows):
    round_ = shieldwall.Round(3, vikings, saxons, blows)
    assert page(round_).lines[0] == Drawing(round_.svg()).texts[0].text == "Round 3"


# Odds


def test_a_bar_is_as_long_as_the_share_and_sets_split_pots_apart():
    # Of the 44 rivers, 9 hearts win for the first player, and all the others tie.
    equity = poker.equity(["AhKh", "AsKd"], board="2h 7h Qc 3d")
    _, *players = page(equity).figures[:3]
    for figure, alone, share in zip(players, (9 / 44, 0), (26.5 / 44, 17.5 / 44), strict=True):
        track, shared, own = [float(it["width"]) for it in figure.marks if it["height"] == "24"]
        assert (own / track, shared / track) == pytest.approx((alone, share), abs=1e-3)


def test_advice_marks_each_die_once():
    shown = page(dice421.advise("442", throws=1, make=421))
    assert shown.alts[0] == "4: keep, 4: throw, 2: keep"
    assert shown.alts[1] == "16.67%"
    assert page(dice421.advise(throws=3)).alts == ["?: throw, ?: throw, ?: throw"]
