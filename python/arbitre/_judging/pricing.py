"""The arithmetic of a mark: from weighted answers, and who is to blame for each, to costs."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from arbitre._model import costs
from arbitre._model.costs import FULL, LEAST, MOST_FOR_A_SLIP, Cause
from arbitre._model.text import Text, join, say

_CAP = MOST_FOR_A_SLIP / FULL

# A share that is smaller is not worth a sentence.
_TELLING = 0.01


class Entry(NamedTuple):
    """A case, and what the function made of it."""

    #: Its part of the exercise. The weights add up to 1.
    weight: float
    due: Hashable
    #: What the function meant, in whatever form it said it. None if it gave no answer.
    given: Hashable
    #: How often a blind guess is right on it.
    luck: float = 0
    #: The index of each finding that spoils it.
    blamed: tuple[int, ...] = ()

    @property
    def is_wrong_guess(self) -> bool:
        return self.given not in (None, self.due)


class Cost(NamedTuple):
    points: int
    why: Text


class _Price(NamedTuple):
    points: float
    why: Text


def costs_of(causes: Sequence[Cause], entries: Sequence[Entry]) -> list[Cost]:
    """A cost for each finding, given its cause."""
    prices = [_price(at, causes, entries) for at in range(len(causes))]
    return _rounded(prices)


def everything(count: int, kind: str) -> list[Cost]:
    """The findings share the whole mark, for the reason that `kind` names."""
    return _rounded([_Price(FULL / count, _why(kind))] * count)


def behind(mark: float) -> list[Cost]:
    """For one slip that spoils every answer, in code that would otherwise get this mark."""
    return _rounded([_capped(1, 1 - mark, "unconfirmed")])


def inherited(mark: float) -> list[Cost]:
    """For a step that would get this mark, were the earlier ones right."""
    left = _Price(FULL * (1 - mark), _why("inherited-in-part", counted=1 - mark))
    return _rounded([_Price(LEAST, _why("inherited")) if mark == 1 else left])


def _rounded(prices: Sequence[_Price]) -> list[Cost]:
    whole = costs.whole([own.points for own in prices])
    return [
        Cost(points, join(" ", [own.why, _why("rest")]) if points <= own.points - 1 else own.why)
        for points, own in zip(whole, prices, strict=True)
    ]


def _price(at: int, causes: Sequence[Cause], entries: Sequence[Entry]) -> _Price:
    own = [entry for entry in entries if at in entry.blamed]
    if causes[at] is Cause.UNKNOWN:
        return _of_unknown(at, causes, entries)
    # Where a guess is right on one case in two, a broken rule only shows on half of its cases.
    share = _share(own)
    counted = share + sum(
        entry.weight * entry.luck / (1 - entry.luck) for entry in own if entry.is_wrong_guess
    )
    reasons = [_why("share" if causes[at] is Cause.SLIP else "missing", share)]
    if causes[at] is Cause.SLIP and share > _CAP:
        return _bounded(_CAP, *reasons, _why("cap"))
    if counted - share >= _TELLING:
        reasons.append(_why("double", counted=min(counted, 1)))
    if causes[at] is Cause.SLIP and counted > _CAP:
        return _bounded(_CAP, *reasons, _why("cap"))
    return _bounded(counted, *reasons)


def _of_unknown(at: int, causes: Sequence[Cause], entries: Sequence[Entry]) -> _Price:
    own = [entry for entry in entries if at in entry.blamed]
    blank = [entry for entry in own if entry.given is None]
    guessed = _share(entry for entry in own if entry.is_wrong_guess)
    # These have the right answer in a wrong form.
    slip = _share(entry for entry in own if entry.given == entry.due)
    plain = _sum(slip, _share(blank), guessed, _chance(causes, entries))
    shares = _shares((entry.due, entry.weight) for entry in blank)
    usual = max(shares, key=shares.__getitem__, default=None)
    is_recurring = sum(entry.due == usual for entry in blank) > 1
    if not is_recurring or shares[usual] + slip <= _CAP:
        return plain
    # To give nothing in the place of one answer is one slip. Once it is mended, the other
    # cases that got nothing get that answer, and are wrong.
    mended = [
        entry._replace(given=usual) if at in entry.blamed and entry.given is None else entry
        for entry in entries
    ]
    slip += shares[usual]
    capped = _sum(slip, 0, _share(own) - slip, _chance(causes, mended))
    return capped if capped.points < plain.points else plain


def _sum(slip: float, blank: float, guessed: float, chance: float) -> _Price:
    """The price of three shares: one with a cap, one as it is, and one beyond chance."""
    share, counted = slip + blank + guessed, blank + guessed / max(1 - chance, 1e-9)
    if slip > _CAP:
        return _capped(slip, counted)
    lucky = [_why("luck", chance, min(slip + counted, 1))] * (slip + counted - share >= _TELLING)
    return _bounded(slip + counted, _why("share", share), *lucky)


def _capped(share: float, hidden: float, kind: str = "behind") -> _Price:
    others = [_why(kind, counted=min(hidden, 1 - _CAP))] * (hidden >= _TELLING)
    return _bounded(_CAP + hidden, _why("share", share), _why("cap"), *others)


def _bounded(counted: float, *reasons: Text) -> _Price:
    if FULL * counted < LEAST:
        return _Price(LEAST, _why("least"))
    return _Price(FULL * min(counted, 1), join(" ", reasons))


def _chance(causes: Sequence[Cause], entries: Sequence[Entry]) -> float:
    """How often the function's answers would be right, if they were dealt out at random.

    The answers that a named mistake spoils are taken as mended, so it is not charged twice.
    """
    if len({entry.due for entry in entries}) < 2:
        return 0

    def meant(entry: Entry) -> Hashable:
        own = {causes[at] for at in entry.blamed}
        is_open = Cause.UNKNOWN in own or (Cause.MISSING in own and entry.given is None)
        return entry.given if is_open else entry.due

    answered = [entry for entry in entries if meant(entry) is not None]
    due = _shares((entry.due, entry.weight) for entry in answered)
    given = _shares((meant(entry), entry.weight) for entry in answered)
    # An answer that is right on just one case is not found by luck.
    counts = Counter(entry.due for entry in entries)
    agreement = sum(due[own] * given.get(own, 0) for own in due if counts[own] > 1)
    luck, total = sum(entry.weight * entry.luck for entry in answered), _share(answered)
    return max(agreement / total / total, luck / total) if total else 0


def _share(entries: Iterable[Entry]) -> float:
    return sum(entry.weight for entry in entries)


def _shares(pairs: Iterable[tuple[Hashable, float]]) -> Mapping[Hashable, float]:
    shares: dict[Hashable, float] = defaultdict(float)
    for answer, weight in pairs:
        shares[answer] += weight
    return shares


def _why(kind: str, share: float = 0, counted: float = 0) -> Text:
    return say("check-why", kind=kind, percent=round(100 * share), counted=round(100 * counted))
