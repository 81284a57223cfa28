"""For both poker exercises: the mistake of a function that raises on every card of one rank."""

from arbitre._model.exercise import Evidence, Mistake
from arbitre._model.text import say

_TEN = 10

# The errors of looking up, or converting, what is not there.
_NOT_FOUND = frozenset({"KeyError", "ValueError"})

# With fewer, the failing hands could share a rank by chance.
_ENOUGH = 10


def _ranks(case: bytes) -> set[int]:
    return {id // 4 + 2 for id in case}


def diagnose(evidence: Evidence, *, long_ten: bool) -> list[Mistake]:
    """The mistake of the one rank, if any, that is in all the failing cases and in no other."""
    cases, faults = evidence.answers.cases, dict(evidence.faults())
    failing = [cases[at] for at, fault in faults.items() if _NOT_FOUND.intersection(fault.errors)]
    if len(failing) < _ENOUGH:
        return []
    shared = set.intersection(*map(_ranks, failing))
    for at, case in enumerate(cases):
        if shared and at not in faults:
            shared -= _ranks(case)
    if len(shared) != 1:
        return []
    (rank,) = shared
    code, rule = "rank-missing", say("rule-rank-raises", rank=rank)
    details = {fault.detail for fault in faults.values()}
    # The error shows whether the whole rank was looked up, or one character.
    if (
        rank == _TEN
        and long_ten
        and not any("10" in detail.rpartition(":")[2] for detail in details)
    ):
        code, rule = "ten-misread", say("rule-ten-raises")
    return [Mistake(code, rule, failing[0], len(failing), faults=frozenset(failing))]
