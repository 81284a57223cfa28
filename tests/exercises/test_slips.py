"""Slips are named together, once each. `benches/naming.py` tries many more combinations."""

import pytest

import slips
from arbitre import check

# Each slip is the part that it spoils, and its place among that part's slips.
COMBINATIONS = [
    ("poker.classify", {"ranks": 2, "categories": 1}),
    ("poker.classify", {"ranks": 1, "straights": 1}),
    ("poker.classify", {"ranks": 4, "flushes": 1}),
    ("poker.classify", {"ace": 0, "categories": 0}),
    ("poker.compare", {"straights": 2, "high cards": 3, "two pairs": 0, "full houses": 0}),
    ("poker.compare", {"categories": 1, "high cards": 1, "pairs": 2, "ties": 0}),
    ("dice421.sort", {"421": 0, "111": 0, "plain rolls": 0}),
    ("dice421.sort", {"straights": 0, "direction": 0}),
    ("shieldwall.battle", {"neighbours": 0, "warriors": 0}),
]


@pytest.mark.parametrize(("exercise", "chosen"), COMBINATIONS)
def test_each_slip_is_one_finding_with_its_own_title(exercise, chosen):
    made = [slips.SUBJECTS[exercise][2][part][place] for part, place in chosen.items()]
    report = slips.report(exercise, made)
    assert sorted(it.code for it in report.findings) == sorted(it.code for it in made), report
    assert "A wrong answer" not in report.describe("en")
    assert "Une réponse fausse" not in report.describe("fr")


def test_rolls_sorted_as_text_know_no_combination():
    report = check("dice421.sort", lambda rolls: sorted(rolls, reverse=True))
    assert [finding.code for finding in report.findings] == ["no-combination"]
