"""A seeded sample of the mutants. `benches/mutation.py` runs them all."""

import random

import pytest

pytest.importorskip("cosmic_ray")

import mutants


@pytest.mark.slow
def test_no_mutant_that_changes_an_answer_passes():
    generator, verdicts = random.Random(0), []
    for exercise, file, name in mutants.SUBJECTS:
        text, mutations = mutants.mutations(file, name)
        sample = (mutants.mutant(text, *it) for it in generator.sample(mutations, 2))
        for mutant, core_only in zip(sample, (True, False), strict=True):
            verdicts.append(mutants.verdict(exercise, name, mutant, 1000, core_only=core_only))
    assert "missed" not in verdicts
    assert verdicts.count("caught") > len(verdicts) / 2


def test_the_judge_of_survivors_can_object():
    text = mutants.source("counting")
    report = mutants.check("poker.compare", mutants.define(text, "compare"))
    assert mutants.is_right(report, mutants.define(text, "compare"), 5000)
    wrong = mutants.define(text.replace("return 5, ranks", "return 5, ranks[:4]"), "compare")
    assert not mutants.is_right(report, wrong, 5000)
