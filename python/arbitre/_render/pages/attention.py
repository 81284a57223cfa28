"""Who needs the teacher, and what the teacher should check."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre._model.marks import Marks
from arbitre._model.text import Aside, pick
from arbitre._render.pages.work import Work


@dataclass(frozen=True)
class Attention:
    #: That the run was interrupted, or that the machine failed.
    warnings: list[str]
    waiting: list[Work]
    #: Those whose mark may be too low.
    doubtful: list[Work]
    unreached: list[Work]
    absent: list[Work]
    versions: list[Work]
    by_teacher: list[Work]
    #: What was assumed of the class, or left out of it.
    notes: list[str]
    #: What needs no action.
    asides: list[str]


def of_class(book: Marks, works: Sequence[Work], lang: str) -> Attention:
    remarks, count = book._remarks(lang), book.partial + bool(book._machine_faults)
    notes = [pick(note, lang) for note in book._notes if not isinstance(note, Aside)]
    told = {*remarks[:count], *notes}
    without_work = [own for own in works if not own.parts and own.total is None]
    return Attention(
        warnings=remarks[:count],
        waiting=[own for own in works if own.standing.is_waiting],
        doubtful=[own for own in works if own.caveats],
        unreached=[own for own in without_work if not own.standing.is_absent],
        absent=[own for own in without_work if own.standing.is_absent],
        versions=[own for own in works if own.has_versions],
        by_teacher=[own for own in works if own.standing.is_by_teacher],
        notes=notes,
        asides=[remark for remark in remarks if remark not in told],
    )
