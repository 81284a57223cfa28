"""The ways to set a case's arguments out in lines. Each is a bare value or a list of those."""

import json
from collections.abc import Sequence
from typing import Any

from arbitre._exercises.programs.writing import bare

#: Those that a program may have been made for, the likeliest first.
LAYOUTS = ("rows", "one-line", "column", "counted-rows", "counted-column", "commas", "json")


def lay_out(arguments: Sequence[Any], layout: str) -> str:
    lines = [line for argument in arguments for line in _lines(argument, layout)]
    return "".join(f"{line}\n" for line in ([" ".join(lines)] if layout == "one-line" else lines))


def _lines(argument: Any, layout: str) -> list[str]:
    if not isinstance(argument, list):
        return [bare(argument)]
    items = list(map(bare, argument))
    match layout:
        case "column":
            return items
        case "counted-rows":
            return [str(len(items)), " ".join(items)]
        case "counted-column":
            return [str(len(items)), *items]
        case "miscounted":
            return [" ".join(["1", *items])]
        case "commas":
            return [",".join(items)]
        case "json":
            return [json.dumps(argument, ensure_ascii=False)]
    return [" ".join(items)]
