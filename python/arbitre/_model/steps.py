"""What a gradebook keeps of an assignment, and the marks that do not come from a check."""

from dataclasses import dataclass
from typing import Literal

from arbitre._model.text import Text


@dataclass(frozen=True, kw_only=True)
class Step:
    """An exercise, as a part of a total."""

    name: str
    title: Text
    points: float = 1
    #: The names of the earlier steps that take this one's mark, if they are left unwritten.
    covers: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GivenMark:
    """A mark from 0 to 1 that stands in the place of arbitre's own."""

    mark: float | None
    #: The "teacher" gave it, or it is that of the later `step` that "covers" this one.
    origin: Literal["teacher", "covers"]
    step: str = ""
    comment: str = ""
    #: Whether the teacher typed it in Moodle's worksheet, rather than in the overrides.
    is_from_worksheet: bool = False

    def to_dict(self) -> dict[str, object]:
        return {"mark": self.mark, "by": self.origin, "step": self.step, "comment": self.comment}
