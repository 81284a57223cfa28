"""Warriors and their blows, each centred on the origin.

The sides differ by shape as well as by colour: a Viking's shield is round, and a Saxon's
is pointed.
"""

import functools
import math

from arbitre._render.pictures.colours import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    GREY,
    NAVY,
    PALE,
    PAPER,
    RUST,
    SLATE,
)
from arbitre._render.pictures.svg import Shape, box, join, label, move, path, tag, use

# The distance from a warrior to his neighbour, and to the enemy in front.
STEP = 44
REACH = 92
# The distance from the centre of a shield to the centre of the HP gauge behind it.
BEHIND = 30

TONES = {"vikings": RUST, "saxons": BLUE}
FIELDS = {"vikings": "#9c2f14", "saxons": NAVY}
# Which way each side strikes: down the page, or up.
FACING = {"vikings": 1, "saxons": -1}

_OUTLINES = {
    "vikings": tag("circle", r=17),
    "saxons": path("M-15-15Q0-19 15-15V-2Q15 11 0 19-15 11-15-2z"),
}
_RIVETS = tag(
    "circle",
    r=13.5,
    fill="none",
    stroke=GOLD,
    stroke_width=1.8,
    stroke_dasharray=".01 7.06",
    stroke_linecap="round",
)
_TRIM = path("M-11.5-12Q0-15 11.5-12V-2Q11.5 8.5 0 15-11.5 8.5-11.5-2z", "none", stroke="#a9c6ee")
_CROSS = path("M-15-15-7-7M7 7l8 8M15-15 7-7M-7 7l-8 8", stroke=GREY, stroke_width=3.5)
_STAR = path(
    "M"
    + " ".join(
        f"{radius * math.sin(angle):.1f} {radius * math.cos(angle):.1f}"
        for radius, angle in ((7 if n % 2 else 10.5, n * math.pi / 8) for n in range(16))
    )
    + "z",
    GOLD,
    stroke=AMBER,
)
_GAUGE = 34


@functools.cache
def shield(side: str, letter: str, *, alive: bool = True) -> Shape:
    """A shield with its letter. A dead warrior's is pale and crossed out."""
    outline, y = _OUTLINES[side], 0 if side == "vikings" else -1
    if not alive:
        pale = use(outline, fill=PALE, stroke=GREY, stroke_width=1.5)
        return join(use(join(pale, _CROSS)), label(letter, 15, SLATE, y=y))
    painted = use(outline, fill=FIELDS[side], stroke=TONES[side], stroke_width=2)
    ornament = _RIVETS if side == "vikings" else _TRIM
    return join(use(join(painted, ornament)), label(letter, 17, PAPER, y=y))


def gap(side: str) -> Shape:
    """The empty place of a warrior who died earlier, when ranks do not close."""
    return use(_OUTLINES[side], fill="none", stroke=GREY, stroke_dasharray="3 3")


@functools.cache
def gauge(hp: int, full: int) -> Shape:
    """An HP bar that empties from the right, with the number on it."""
    plate = use(box(_GAUGE + 2, 15, 2, fill=PAPER, stroke=GREY))
    left = round(_GAUGE * min(hp / full, 1), 1)
    bar = path(f"M-17-6.5h{left:g}v13H-17", "#8fd6a0") if hp else Shape()
    return join(plate, bar, label(str(hp), 12))


def damage(side: str, amount: int, *, bonus: bool) -> Shape:
    """The damage shown on an arrow: in a disc, or in a star if it includes a bonus."""
    disc = tag("circle", r=7.5, fill=PAPER, stroke=TONES[side], stroke_width=1.5)
    return join(use(_STAR if bonus else disc), label(str(amount), 11))


def arrow(side: str, x: float, y: float) -> Shape:
    """An arrow from the origin to (x, y)."""
    length, angle = math.hypot(x, y), math.degrees(math.atan2(y, x))
    outline = f"M0-1.2H{length - 9:.0f}V-5l9 5-9 5V1.2H0"
    return path(outline, TONES[side], transform=f"rotate({angle:.0f})")


@functools.cache
def blow(side: str, sideways: int, amount: int, *, bonus: bool) -> Shape:
    """An arrow from the attacker's shield to a target `sideways` places to the right.

    Each side keeps to its own lane, so that blows given and taken never overlap.
    """
    facing = FACING[side]
    if sideways:
        way = math.copysign(1, sideways)
        start, end = 3 * way, sideways * STEP - 17 * way
    else:
        start = end = -8 * facing
    tail = join(
        use(arrow(side, end - start, (REACH - 29 - (16 if sideways else 19)) * facing)),
        damage(side, amount, bonus=bonus),
    )
    return move(tail, start, 29 * facing)


# The mark on the shield of a Saxon whom a Priest has protected.
PROTECTED = join(
    tag("circle", r=7, fill=PAPER, stroke=GREEN, stroke_width=1.5),
    path("M0-4.5v9M-3.5-1h7", stroke=GREEN, stroke_width=2.2),
)
