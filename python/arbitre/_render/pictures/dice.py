"""Pictures of dice."""

from collections.abc import Sequence

from arbitre._core import Roll, text
from arbitre._render.pictures.colours import GREY, INK, PAPER, RED
from arbitre._render.pictures.picture import Block, Figure, Picture, Row, Text
from arbitre._render.pictures.svg import Shape, box, join, move, path, tag, use

SIDE = 48
MOST_ROLLS = 56

_STEP = SIDE + 8
_BLANK = box(SIDE, SIDE, 9, fill=PAPER, stroke=GREY, stroke_width=1.5)
# For each pair of opposite pips: the lowest face that has it, then the x and y of one pip.
_PAIRS = ((2, 12, -12), (4, 12, 12), (6, 12, 0))


def die(value: int) -> Shape:
    """One face, centred on the origin. The ace is large and red, as on a café's dice."""
    if value == 1:
        return join(use(_BLANK), tag("circle", r=7, fill=RED))
    spots = [(x * way, y * way) for least, x, y in _PAIRS if value >= least for way in (1, -1)]
    spots += [(0, 0)] * (value % 2)
    # A round-ended line of almost no length is a dot, in a third of the bytes of a circle.
    dots = "".join(f"M{x} {y}h.01" for x, y in spots)
    return join(use(_BLANK), path(dots, stroke=INK, stroke_width=9, stroke_linecap="round"))


def dice_figure(values: Sequence[int]) -> Figure:
    """Dice side by side, in the order given."""
    centre = SIDE / 2 + 1
    shapes = [move(die(value), centre + at * _STEP, centre) for at, value in enumerate(values)]
    width = 2 * centre + (len(values) - 1) * _STEP
    return Figure(join(*shapes), width, 2 * centre, "-".join(map(str, values)))


def rolls_blocks(rolls: Sequence[Roll], lang: str) -> list[Block]:
    """A list of rolls, drawn small."""
    shown = rolls[:MOST_ROLLS]
    blocks: list[Block] = [Row([(dice_figure(roll.dice).scaled(0.5), "") for roll in shown])]
    if len(shown) < len(rolls):
        cut = text("picture-rolls-cut", lang=lang, shown=len(shown), count=len(rolls))
        blocks.append(Text(cut, "note"))
    return blocks


def roll_picture(roll: Roll, lang: str) -> Picture:
    name = roll.describe(lang)
    return Picture(name, [dice_figure(roll.dice), Text(name, "title")], f"{roll}  {name}")
