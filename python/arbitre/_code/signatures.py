"""The parameters of a function and the fields of a class, with no annotation evaluated.

From Python 3.14, an annotation may name what does not exist, and raises only when it is read.
"""

import inspect
import sys
from collections.abc import Callable
from typing import Any

_UNEVALUATED: dict[str, Any] = {}
if sys.version_info >= (3, 14):
    import annotationlib

    _UNEVALUATED = {"annotation_format": annotationlib.Format.STRING}


def signature(function: Callable[..., object], *, follow_wrapped: bool = True) -> inspect.Signature:
    return inspect.signature(function, follow_wrapped=follow_wrapped, **_UNEVALUATED)


def annotated_names(kind: type) -> list[str]:
    if sys.version_info >= (3, 14):
        return list(annotationlib.get_annotations(kind, format=annotationlib.Format.STRING))
    return list(getattr(kind, "__annotations__", ()))
