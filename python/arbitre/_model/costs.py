"""What a mistake may cost. A mark is `FULL` points, less a whole number of them for each."""

import enum
import math
from collections.abc import Sequence

FULL = 20
LEAST = 1
MOST_FOR_A_SLIP = 8

#: The codes of a result that may have been worked out, and was not returned.
UNRETURNED = ("return-missing", "none-from-method", "no-answer", "prints-instead")

#: The code of a step that fails because of an earlier one.
INHERITED = "earlier-step"


class Cause(enum.Enum):
    """What is known of why some answers are wrong."""

    #: One thing to mend, in code that is otherwise seen to work. Its cost has a cap.
    SLIP = enum.auto()
    #: A part that is not written.
    MISSING = enum.auto()
    #: Nothing is known, so the answers that are right may be lucky.
    UNKNOWN = enum.auto()
    #: The work breaks the exercise's terms, and earns nothing.
    BARRED = enum.auto()


_CAUSES = {
    Cause.MISSING: ("category-missing", "no-combination", "partly-written", "error-expected"),
    # These tell what was seen, and not why.
    Cause.UNKNOWN: (
        *("unexplained", "stray-answer", "seat-decides", "not-sorted", "rolls-lost"),
        *("loser-named", "lowest-first"),
        *("raises", "timeout", "no-answer", "return-missing", "none-from-method"),
        *("prints-instead", "wrong-type", "answer-misspelt", "wrong-printing", "wrong-in-place"),
        *("not-repeatable", "unknown-convention"),
    ),
    Cause.BARRED: ("calls-reference", "forbidden"),
}


def cause_of(code: str) -> Cause:
    """What one of arbitre's own codes says, unless the answers show more."""
    return next((cause for cause, codes in _CAUSES.items() if code in codes), Cause.SLIP)


def is_low(mark: float) -> bool:
    """Whether it is below what one slip leaves."""
    return mark < 1 - MOST_FOR_A_SLIP / FULL


def bounded(share: float, cause: Cause) -> float:
    """The points for a share of the exercise."""
    return min(max(FULL * share, LEAST), MOST_FOR_A_SLIP if cause is Cause.SLIP else FULL)


def whole(points: Sequence[float]) -> list[int]:
    """Whole points, at most `FULL` in all. The total is rounded, so more never costs less."""
    exact = [round(own, 6) for own in points]
    total, costs = min(math.floor(round(sum(points), 6) + 0.5), FULL), list(map(int, exact))
    places = range(len(costs))
    while sum(costs) < total:
        costs[max(places, key=lambda at: exact[at] - costs[at])] += 1
    while sum(costs) > total:
        costs[max(reversed(places), key=costs.__getitem__)] -= 1
    return costs
