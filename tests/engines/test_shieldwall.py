import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plain_wall
from arbitre.shieldwall import Blow, Fighter, Outcome, battle

WORKED = ("MMMBBCJCBBMMM", "FFFWWKEKWWFFF")

# The statement's figures, with its seven misprints corrected by the rules.
WORKED_ROUNDS = [
    ("7 7 7 4 3 8 14 8 3 4 7 7 7", "4 4 4 5 5 8 18 8 5 5 4 4 4"),
    ("6 6 6 2 0 6 13 6 0 2 6 6 6", "3 3 3 2 2 6 16 6 2 2 3 3 3"),
    ("4 5 4 0 4 12 4 0 4 5 4", "3 2 2 1 0 4 14 4 0 1 2 2 3"),
    ("2 4 1 2 11 2 1 4 2", "3 1 1 0 2 12 2 0 1 1 3"),
    ("1 3 0 0 10 0 0 3 1", "2 0 0 0 10 0 0 0 2"),
    ("1 2 9 2 1", "0 8 0"),
    ("1 2 8 2 1", "4"),
    ("1 2 7 2 1", "0"),
]

# Walls, the published winner, the winner by the written rules, and its rounds.
TEST_CASES = [
    ("MMBCBCJCBCBMM", "FFWKWKEKWKWFF", "vikings", "saxons", 7),
    ("MMMMMMMMMM", "WWWWWWWWWW", "saxons", "saxons", 4),
    ("BCMBCMMCBMCBM", "WFWFEEEFWFW", "vikings", "vikings", 11),
    ("BBBJBBB", "WWWWKKKEKKKWWWW", "saxons", "saxons", 6),
    ("J", "E", "vikings", "vikings", 10),
    ("CCCCBBMMMMJJJMMMMBBCCCC", "KKKKKKKKKKWEWKKKKKKKKKK", "saxons", "saxons", 8),
    ("MMSCBJBCSMM", "FKPWKEKWPKF", "saxons", "saxons", 8),
]


def hp(wall):
    return " ".join(str(fighter.hp) for fighter in wall)


def figures(fight):
    return [(hp(round_.vikings), hp(round_.saxons)) for round_ in fight.replay()]


def pairs(wall):
    return [(fighter.letter, fighter.hp) for fighter in wall]


def test_the_worked_example():
    fight = battle(*WORKED)
    assert (fight.outcome, fight.rounds, hp(fight.vikings)) == ("vikings", 8, "1 2 7 2 1")
    assert figures(fight) == WORKED_ROUNDS
    assert figures(battle(*WORKED, diagonal=False)) != WORKED_ROUNDS


@pytest.mark.parametrize(("vikings", "saxons", "published", "by_the_rules", "rounds"), TEST_CASES)
def test_published_cases(vikings, saxons, published, by_the_rules, rounds):
    fight = battle(vikings, saxons)
    assert (fight.outcome, fight.rounds) == (by_the_rules, rounds)
    assert battle(vikings, saxons, diagonal=False).outcome == published


def test_the_survivors_of_the_erratum():
    assert hp(battle(*TEST_CASES[0][:2]).saxons) == "3 1 1 6 1 1 3"


@pytest.mark.parametrize(
    ("vikings", "saxons", "after_one_round"),
    [
        pytest.param("SS", "FF", ("7 7", "5 5"), id="a Skald beside a Skald deals nothing"),
        pytest.param("SMS", "FFF", ("7 7 7", "5 3 5"), id="two Skalds give one bonus"),
        pytest.param("SSS", "KWE", ("6 5 7", "10 8 20"), id="a Warrior gains once"),
        pytest.param("SBS", "PFP", ("8 5 8", "15 2 15"), id="two Priests stop one"),
        pytest.param("MMMM", "FP", ("8 7 8 8", "4 13"), id="a Priest stops one from the total"),
        pytest.param("JJ", "PP", ("15 15", "14 14"), id="a Priest protects a Priest"),
        pytest.param("J", "P", ("15", "13"), id="but never himself"),
        pytest.param("J", "FFFF", ("12", "5 3 5 5"), id="the extra warrior is on the right"),
    ],
)
def test_readings(vikings, saxons, after_one_round):
    assert figures(battle(vikings, saxons))[0] == after_one_round


@pytest.mark.parametrize("diagonal", [True, False])
@pytest.mark.parametrize(
    ("vikings", "saxons", "outcome", "rounds"),
    [
        ("C", "K", Outcome.DRAW, 5),
        ("SSS", "PPP", Outcome.STALEMATE, 0),
        ("M", "PP", Outcome.STALEMATE, 0),
        ("S", "F", Outcome.SAXONS, 8),
    ],
)
def test_how_battles_end(vikings, saxons, outcome, rounds, diagonal):
    fight = battle(vikings, saxons, diagonal=diagonal)
    assert fight.outcome is outcome
    assert fight.rounds == len(list(fight.replay())) == rounds


@pytest.mark.parametrize(
    ("vikings", "saxons", "attacker", "target"),
    [
        pytest.param("SJS", "EFP", 1, 2, id="the fewest HP, on the right"),
        pytest.param("SJS", "PFE", 1, 0, id="the fewest HP, on the left"),
        pytest.param("SJSSS", "PFPPP", 1, 0, id="nearer the left end"),
        pytest.param("SSSJS", "PPPFP", 3, 4, id="nearer the right end"),
        pytest.param("SSJSS", "PPFPP", 2, 1, id="a remaining tie goes left"),
    ],
)
def test_the_target_beside_a_gap(vikings, saxons, attacker, target):
    # The Jarl deals 3, less 1 for a Priest, so the Fyrd in front falls in round 3.
    fourth = list(battle(vikings, saxons, close_ranks=False).replay())[3]
    assert fourth.saxons[attacker].hp == 0
    assert fourth.blows[0] == Blow("vikings", attacker, target, 3)


def test_a_gap_gives_no_bonus():
    rounds = list(battle("SJ", "KE", close_ranks=False).replay())
    assert [round_.blows[0].damage for round_ in rounds[3:5]] == [3, 2]
    assert str(rounds[3]) == "Round 4\nVikings  S0  J11\nSaxons   K10 E8"
    assert str(rounds[4]) == "Round 5\nVikings  .   J8\nSaxons   K10 E6"


def test_a_round_is_drawn_aligned():
    assert str(next(battle("J", "FEKF").replay())) == (
        "Round 1\nVikings      J11\nSaxons   F5  E18 K10 F5"
    )


@pytest.mark.parametrize(
    "wall", ["[M,M,B,J]", "m m b j", "['M', 'M', 'B', 'J']", [*"mmbj"], iter("MMBJ")]
)
def test_ways_to_write_a_wall(wall):
    assert battle(wall, "E") == battle("MMBJ", "E")


def test_names():
    french = "Jarl,Berserker,Chef,Homme libre,Scalde,Comte,Chevalier,Guerrier,Fyrd,Prêtre"
    assert ",".join(Fighter(letter, 1).label("fr") for letter in "JBCMSEKWFP") == french
    assert Fighter("M", 1).label() == "Free man"
    assert f"{Outcome.DRAW}" == str(Outcome.DRAW) == Outcome.DRAW == "draw"


def assert_agrees_with_plain_python(vikings, saxons, **rules):
    outcome, *survivors, rounds = plain_wall.fight(vikings, saxons, **rules)
    fight = battle(vikings, saxons, **rules)
    assert (fight.outcome, fight.rounds) == (outcome, len(rounds))
    assert [pairs(fight.vikings), pairs(fight.saxons)] == survivors
    for number, (ours, plain) in enumerate(zip(fight.replay(), rounds, strict=True), 1):
        blows = [(blow.side, blow.attacker, blow.target, blow.damage) for blow in ours.blows]
        assert (ours.number, pairs(ours.vikings), pairs(ours.saxons), blows) == (number, *plain)


@settings(max_examples=300)
@given(
    st.text("JBCMS", min_size=1, max_size=30),
    st.text("EKWFP", min_size=1, max_size=30),
    st.booleans(),
    st.booleans(),
)
def test_any_battle_agrees_with_plain_python(vikings, saxons, diagonal, close_ranks):
    assert_agrees_with_plain_python(vikings, saxons, diagonal=diagonal, close_ranks=close_ranks)


@pytest.mark.parametrize("close_ranks", [True, False])
def test_long_and_lopsided_battles_agree_with_plain_python(close_ranks):
    rng = random.Random(1)
    for _ in range(1500):
        vikings, saxons = (
            "".join(rng.choices(side, [rng.random() ** 3 for _ in side], k=rng.randint(1, 20)))
            for side in ("JBCMS", "EKWFP")
        )
        assert_agrees_with_plain_python(vikings, saxons, close_ranks=close_ranks)


def test_walls_at_the_limit():
    # A Priest beside another loses 1 a round, and the last one 2.
    assert battle("J", "P" * 10_000).rounds == 9_999 * 15 + 8
    fight = battle("S" * 5_000 + "M" + "S" * 4_999, "P" * 10_000)
    assert fight.outcome is Outcome.VIKINGS
    assert next(fight.replay()).saxons[5_000].hp == 14
