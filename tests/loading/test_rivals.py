"""A right helper earns no pass for a wrong caller, and loses none to a caller with another job."""

import pytest

from learners import source

SCORE = source("counting").partition("\n\n\ndef classify")[0].replace("score", "tool")
NAMES = "high card,pair,two pair,three of a kind,straight,flush,full house,four of a kind"

# For each exercise: a right function called `inner`, its parameters, and an input.
HELPERS = {
    "poker.classify": (
        f"{SCORE}\nNAMES = '{NAMES},straight flush'.split(',')\n"
        "def inner(hand):\n    return tool(hand)[0]\n",
        "hand",
        "['2s', '2h', '5d', '9c', 'Ks']",
    ),
    "poker.compare": (
        f"{SCORE}\ndef inner(a, b):\n    return (tool(a) > tool(b)) - (tool(a) < tool(b))\n",
        "a, b",
        "['2s', '2h', '5d', '9c', 'Ks'], ['3s', '3h', '5c', '9d', 'Kd']",
    ),
    "dice421.sort": (
        source("rolls").partition("\n\n\ndef force")[0].replace("def sort(", "def inner(") + "\n",
        "rolls",
        "['321', '652', '421']",
    ),
}


@pytest.fixture
def with_helper(cli, tmp_path):
    def run(exercise, code):
        helper, _, given = HELPERS[exercise]
        (tmp_path / "work.py").write_text(helper + code.replace("GIVEN", given), "utf-8")
        return cli("check", exercise, tmp_path / "work.py", "--json", "--budget", "0.01").json

    return run


@pytest.fixture
def checked(with_helper):
    def run(exercise, caller, body):
        parameters = HELPERS[exercise][1]
        code = f"def {caller}({parameters}):\n    got = inner({parameters})\n    {body}\n"
        return with_helper(exercise, f"{code}print({caller}(GIVEN))\n")

    return run


@pytest.mark.parametrize(
    ("exercise", "caller", "body", "code"),
    [
        ("poker.classify", "category", "return NAME[got]", "raises"),
        ("poker.classify", "category", "NAMES[got]", "return-missing"),
        ("poker.classify", "category", "return NAMES[got] if got < 2 else None", "partly-written"),
        ("dice421.sort", "sort", "return rolls", "not-sorted"),
    ],
)
def test_a_wrong_caller_that_is_named_for_the_exercise_fails(checked, exercise, caller, body, code):
    report = checked(exercise, caller, body)
    assert (report["function"], [own["code"] for own in report["findings"]]) == (caller, [code])


@pytest.mark.parametrize(
    ("exercise", "body"),
    [
        ("poker.classify", "return NAMES[got - 1]"),
        ("poker.classify", "print(NAMES[got - 1])"),
        ("poker.classify", "return 3 if got == 6 else got"),
        ("poker.compare", "return 'Player 1 wins' if got else 'Player 2 wins'"),
        ("poker.compare", "return result"),
        # These may be right for another job.
        ("poker.compare", "return ['nobody', 'Player 2', 'Player 1'][got]"),
        ("dice421.sort", "return got[:3]"),
        ("dice421.sort", "return got[::-1]"),
    ],
)
def test_any_other_caller_with_wrong_answers_leaves_no_verdict(checked, exercise, body):
    report = checked(exercise, "last", body)
    assert (report["passed"], report["mark"]) == (False, None)
    assert "inner gives the right answers, but last does not" in report["notes"][0]
    assert "work.py:inner to arbitre check" in report["notes"][0]


@pytest.mark.parametrize(
    ("exercise", "caller", "body"),
    [
        ("poker.classify", "payout", "return [0, 0, 1, 2, 4, 6, 9, 25, 50][got]"),
        ("poker.classify", "last", "return got >= 3"),
        ("poker.classify", "evaluate", "return got * 1000 + sum(ord(card[0]) for card in hand)"),
        ("dice421.sort", "best", "return got[0]"),
    ],
)
def test_a_caller_with_another_job_leaves_the_pass(checked, exercise, caller, body):
    report = checked(exercise, caller, body)
    assert (report["function"], report["passed"]) == ("inner", True)


@pytest.mark.parametrize(
    ("exercise", "code", "slip"),
    [
        ("poker.classify", "print(NAMES[inner(GIVEN) - 0])", ("- 0", "- 1")),
        (
            "dice421.sort",
            "rolls = input().split()\nrolls = inner(rolls)\nprint(rolls)",
            ("rolls = inner", "inner"),
        ),
        (
            "poker.classify",
            "def name(hand):\n    return NAMES[inner(hand)]\n"
            "def points(hand):\n    return 10 * inner(hand)",
            ("NAMES[inner(hand)]", "NAMES[{4: 5, 5: 4}.get(inner(hand), inner(hand))]"),
        ),
    ],
)
def test_a_slip_in_what_shows_the_answer_takes_the_pass_away(with_helper, exercise, code, slip):
    assert with_helper(exercise, code)["passed"]
    assert not with_helper(exercise, code.replace(*slip))["passed"]


def test_a_helper_is_not_called_right_for_its_easy_cases(with_helper):
    code = "def podium(rolls):\n    return inner(rolls)[:3]\nprint(podium(GIVEN))\n"
    slip = "usual = key\ndef key(roll):\n    return usual('321' if roll == '432' else roll)\n"
    report = with_helper("dice421.sort", slip + code)
    assert (report["function"], report["passed"], report["mark"] is None) == ("inner", False, False)
