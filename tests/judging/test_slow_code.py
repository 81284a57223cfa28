"""Slow code is not wrong code."""

import pytest

from arbitre import check
from arbitre._judging import case_runner
from learners import solution, source

SUBJECTS = {
    "poker.classify": ("counting", "classify", "hand"),
    "poker.compare": ("counting", "compare", "first, second"),
    "dice421.sort": ("rolls", "sort", "rolls"),
    "shieldwall.battle": ("wall", "battle", "vikings, saxons"),
}

BUSY = "for _ in range(20_000): pass"
ASLEEP = "__import__('time').sleep(0.002)"
# One step, however long it takes.
IN_C = "sum(range(200_000))"


def slowed(exercise, line, *edits):
    file, name, parameters = SUBJECTS[exercise]
    head = f"def {name}({parameters}):\n"
    return solution(file, name, (head, f"{head}    {line}\n"), *edits)


@pytest.mark.parametrize(
    ("exercise", "line"),
    [
        *((exercise, BUSY) for exercise in SUBJECTS),
        ("dice421.sort", ASLEEP),
        ("poker.classify", IN_C),
    ],
)
def test_a_slow_right_function_passes_on_the_core(exercise, line):
    report = check(exercise, slowed(exercise, line), budget=10)
    assert (report.passed, report.mark) == (True, 1), report
    assert report.cases <= 1000
    assert "too slow for all" in report.to_dict()["covered"]
    assert "every case" not in str(report)


def test_a_slow_wrong_function_is_told_its_mistake():
    function = slowed("poker.classify", BUSY, ("ranks == [14, 5, 4, 3, 2]", "False"))
    report = check("poker.classify", function)
    assert [finding.code for finding in report.findings] == ["ace-low-missed"]
    assert report.cases <= 1000
    quick = solution("counting", "classify", ("ranks == [14, 5, 4, 3, 2]", "False"))
    assert 0.6 <= report.mark == check("poker.classify", quick).mark < 1


def test_an_exhaustive_check_never_falls_back():
    report = check("dice421.sort", slowed("dice421.sort", ASLEEP), exhaustive=True, budget=2)
    assert (report.passed, report.mark, report.findings) == (False, None, ())
    assert "No verdict" in str(report)
    assert "budget" in str(report)
    careless = slowed("dice421.sort", ASLEEP, ("if b == 1:", "if False:"))
    report = check("dice421.sort", careless, exhaustive=True, budget=2)
    assert [finding.code for finding in report.findings] == ["two-aces-misplaced"]


def test_a_function_too_slow_for_the_core_has_no_mark(monkeypatch):
    monkeypatch.setattr(case_runner, "_SECONDS_FOR_THE_CORE", 1)
    function = slowed("poker.classify", "__import__('time').sleep(0.01)")
    report = check("poker.classify", function, budget=1)
    assert (report.passed, report.mark, report.findings) == (False, None, ())


def test_a_helper_that_pauses_does_not_hold_up_the_choice(cli, tmp_path):
    pauses = "import time\ndef montrer(hand):\n    time.sleep(1000)\n    print(hand)\n"
    text = source("counting", ("def classify", "def f")) + pauses
    (tmp_path / "a.py").write_text(text)
    ran = cli("check", "poker.classify", tmp_path / "a.py", "--json", "--timeout", "500")
    assert (ran.status, ran.json["function"]) in ((0, "f"), (0, "score"))
