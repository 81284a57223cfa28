"""Lists as the statements write them, such as `[[3, 2, 1], [4, 2, 1]]`, among the arguments."""

import re
from collections.abc import Iterator, Sequence

_OPENING, _CLOSING = "[({", "])}"

_INNERMOST = re.compile(r"[\[({][^\[\](){}]*[\])}]")


def rejoined(args: Sequence[str]) -> list[str]:
    """The arguments, with each list that the shell split at its spaces whole again."""
    whole, parts, depth = [], [], 0
    for arg in args:
        parts.append(arg)
        depth += sum(map(arg.count, _OPENING)) - sum(map(arg.count, _CLOSING))
        if depth <= 0:
            whole.append(" ".join(parts))
            parts, depth = [], 0
    return [arg for arg in whole + parts if arg not in (",", ";")]


def inner_lists(arg: str) -> list[str]:
    """The innermost lists, if an argument has nothing else. Otherwise, the argument itself."""
    outside = _INNERMOST.sub("", arg).strip(f"{_OPENING}{_CLOSING},; \t\r\n")
    return [arg] if outside else _INNERMOST.findall(arg) or [arg]


def rolls(args: Sequence[str]) -> Iterator[str]:
    """Each roll, whether it is an argument or an item of a list."""
    for arg in rejoined(args):
        for group in inner_lists(arg):
            items = re.findall(r"""'[^']*'|"[^"]*"|[^\s,;\[\](){}]+""", group)
            # In [4, 2, 1] the items are dice, and in [421, 654] they are rolls.
            are_rolls = any(len(re.findall(r"[\d⚀-⚅]", item)) >= 3 for item in items)
            yield from items if are_rolls else [group]


def walls(args: Sequence[str]) -> list[str]:
    """Each wall, whether it is an argument or an item of a list of lists."""
    whole = rejoined(args)
    return inner_lists(whole[0]) if len(whole) == 1 else whole
