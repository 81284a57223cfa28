from collections.abc import Callable, Sequence
from typing import Any, final

from typing_extensions import Self

__all__ = ["Copier"]

@final
class Copier:
    def __new__(
        cls, text_limit: int, widths: Sequence[int], other: Callable[[Any, int], object]
    ) -> Self: ...
    def copy(self, value: object, depth: int = 0) -> object: ...
