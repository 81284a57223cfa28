"""Advice for 421, against published values and a plain search of every play."""

import functools
import itertools
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre import ArbitreError, NotationError, SizeError, dice421
from arbitre.dice421 import ROLLS, Roll, advise


def plain_search(reward):
    """What it is worth to keep some dice, with so many throws left."""

    @functools.cache
    def keeping(kept, throws):
        if len(kept) == 3:
            return Fraction(reward(Roll(kept)))
        falls = list(itertools.product(range(1, 7), repeat=3 - len(kept)))
        return sum(best(Roll(kept + fall).dice, throws - 1) for fall in falls) / len(falls)

    @functools.cache
    def best(dice, throws):
        sizes = range(4) if throws else [3]
        return max(keeping(kept, throws) for n in sizes for kept in itertools.combinations(dice, n))

    return keeping, best


def test_published_values():
    chances = [advise(throws=throws, make="421").value for throws in (1, 2, 3)]
    assert chances == [Fraction(1, 36), Fraction(299, 2592), Fraction(42571, 186624)]
    assert (advise(throws=3).value, advise(throws=3).keep) == (Fraction(176723, 46656), ())


@settings(max_examples=30)
@given(st.sampled_from(["make", "beat", "top"]), st.sampled_from(ROLLS), st.integers(0, 4))
def test_every_roll_matches_a_plain_search(goal, target, throws):
    top = 7 + target.rank
    rewards = {
        "make": lambda roll: roll == target,
        "beat": lambda roll: roll > target,
        "top": lambda roll: dice421.points(roll, top=top),
    }
    keeping, best = plain_search(rewards[goal])
    for roll in ROLLS:
        advice = advise(roll, throws=throws, **{goal: top if goal == "top" else target})
        assert advice.value == best(roll.dice, throws) == keeping(advice.keep, throws)
        assert advice.keep in itertools.combinations(roll.dice, len(advice.keep))


def test_a_hundred_throws_stay_exact():
    # For three aces, each die is thrown until it shows one.
    assert advise(throws=100, make=111).value == (1 - Fraction(5, 6) ** 100) ** 3
    assert advise("421", throws=100, top=2**64 - 1).value == 2**64 - 1


def test_it_stops_when_throwing_gains_nothing():
    assert advise("652", throws=3, beat="421").keep == (6, 5, 2)
    assert advise("665", throws=3, beat="221").keep == (6, 6, 5)


@pytest.mark.parametrize(
    ("advice", "english", "french"),
    [
        (
            advise("652", throws=1, make=421),
            "Keep the 2, and throw the other two dice. Chance to make 421: 5.56% (1/18).",
            "Gardez le 2, et relancez les deux autres dés. "
            "Probabilité de faire 421 : 5,56 % (1/18).",
        ),
        (
            advise("642", throws=100, beat=111),
            "Keep the 4 and the 2, and throw the other die. Chance to beat 111: over 99.99%.",
            "Gardez le 4 et le 2, et relancez l'autre dé. "
            "Probabilité de battre 111 : plus de 99,99 %.",
        ),
        (
            advise("116", throws=0),
            "Stop, and keep 611. Points on average: 6.00.",
            "Arrêtez-vous, et gardez 611. Points en moyenne : 6,00.",
        ),
    ],
)
def test_descriptions(advice, english, french):
    assert (str(advice), advice.describe("fr")) == (english, french)


@pytest.mark.parametrize(
    ("roll", "options", "error", "said"),
    [
        ("652", {"throws": 101}, SizeError, "0 to 100"),
        ("652", {"throws": -1}, SizeError, "0 to 100"),
        ("652", {"throws": True}, TypeError, "throws"),
        (None, {"throws": 0}, SizeError, "nothing to play"),
        ("657", {"throws": 1}, NotationError, "657"),
        ("652", {"throws": 1, "make": "42"}, SizeError, "make: "),
        ("652", {"throws": 1, "beat": 4.21}, TypeError, "beat: "),
        ("652", {"throws": 1, "make": 421, "beat": 654}, ArbitreError, "one goal"),
        ("652", {"throws": 1, "top": 7}, SizeError, "too low"),
    ],
)
def test_bad_input(roll, options, error, said):
    with pytest.raises(error, match=re.escape(said)):
        advise(roll, **options)


def test_the_command(cli):
    assert cli("advise", 6, 5, 2, "--throws", 2).out == f"{advise(652, throws=2)}\n"
    found = cli("advise", "--throws", 2, "--make", 124, "--json").json
    assert (found["roll"], found["goal"], found["target"]) == (None, "make", "421")
    assert (found["keep"], found["fraction"], found["value"]) == ([], "299/2592", 299 / 2592)
    assert cli("advise", 421, "--throws", 1, "--top", 11, "--json").json["value"] == 11
    assert cli("advise", 652, "--throws", 1, "--beat", 111, "--json").json["keep"] == [2]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["652"], "--throws 2"),
        (["652", "--throws", "1", "--make", "421", "--beat", "654"], "--make and --beat"),
        (["652", "421", "--throws", "1"], "6 dice"),
    ],
)
def test_the_command_refuses(cli, args, said):
    ran = cli("advise", *args)
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err
