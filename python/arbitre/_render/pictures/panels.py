"""Blocks that arrange other blocks, or that set out code.

Their tints are translucent and their text has the page's colour, so they suit any theme.
Every style here is one that Jupyter keeps in an untrusted notebook.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from arbitre._render.pictures import svg, typeset
from arbitre._render.pictures.colours import GREY, INK, PAPER
from arbitre._render.pictures.picture import (
    WIDEST_TEXT,
    Block,
    Embed,
    Text,
    html_blocks,
    html_runs,
    html_text,
    stack,
)
from arbitre._render.pictures.svg import Shape
from arbitre._render.pictures.typeset import Run

_INDENT = 16
_PADDING = 8
_TINT = 0.12
_WIDEST = 780


def _tint(colour: str) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return "rgba({},{},{},{})".format(*bytes.fromhex(digits), _TINT)


@dataclass(frozen=True)
class Panel:
    """Blocks with a coloured bar down their left."""

    blocks: Sequence[Block]
    tone: str
    tinted: bool = False

    @property
    def width(self) -> float:
        return max(block.width for block in self.blocks) + _INDENT + _PADDING * self.tinted

    def html(self, embed: Embed) -> str:
        style = f"margin:12px 0;padding:2px 12px;max-width:56em;border-left:4px solid {self.tone}"
        tint = f";background-color:{_tint(self.tone)}" if self.tinted else ""
        return f'<div style="{style}{tint}">{html_blocks(self.blocks, embed)}</div>'

    def lay_out(self, width: float) -> tuple[Shape, float]:
        padding = _PADDING * self.tinted
        inside, height = stack(self.blocks, width - _INDENT - padding)
        height += 2 * padding
        tint = svg.tag("rect", width=width, height=height, fill=self.tone, opacity=_TINT)
        bar = svg.tag("rect", width=4, height=height, fill=self.tone)
        panel = svg.join(tint if self.tinted else Shape(), bar, svg.move(inside, _INDENT, padding))
        return svg.move(panel, 0, 4), height + 8


@dataclass(frozen=True)
class Fold:
    """Blocks that a click on their `summary` reveals. In a file, they are always shown."""

    summary: str
    blocks: Sequence[Block]

    @property
    def width(self) -> float:
        return max(block.width for block in self._unfolded)

    @property
    def _unfolded(self) -> list[Block]:
        return [Text(self.summary, "title"), *self.blocks]

    def html(self, embed: Embed) -> str:
        return (
            '<details style="margin:6px 0"><summary style="cursor:pointer;display:list-item">'
            f"<b>{html_text(self.summary)}</b></summary>{html_blocks(self.blocks, embed)}</details>"
        )

    def lay_out(self, width: float) -> tuple[Shape, float]:
        return stack(self._unfolded, width)


@dataclass(frozen=True)
class Columns:
    """Stacks of blocks, side by side where there is room."""

    columns: Sequence[Sequence[Block]]

    @property
    def _widths(self) -> list[float]:
        return [max(block.width for block in column) for column in self.columns]

    @property
    def width(self) -> float:
        reaches = itertools.accumulate(room + _INDENT for room in self._widths)
        return max([*self._widths, *(reach - _INDENT for reach in reaches if reach <= _WIDEST)])

    def html(self, embed: Embed) -> str:
        style = f"display:inline-block;vertical-align:top;margin-right:{_INDENT}px;max-width:100%"
        columns = (
            f'<div style="{style}">{html_blocks(column, embed)}</div>' for column in self.columns
        )
        return f"<div>{''.join(columns)}</div>"

    def lay_out(self, width: float) -> tuple[Shape, float]:
        shapes, x, y, bottom = [], 0.0, 0.0, 0.0
        for column, room in zip(self.columns, self._widths, strict=True):
            if x and x + room > width + 1:
                x, y = 0, bottom + _PADDING
            shape, height = stack(column, room)
            shapes.append(svg.move(shape, x, y))
            x, bottom = x + room + _INDENT, max(bottom, y + height)
        return svg.join(*shapes), bottom


@dataclass(frozen=True)
class Code:
    """Code on a tinted background. Copying it from a page gives the exact text, even if wrapped."""

    code: str

    @property
    def width(self) -> float:
        natural = typeset.natural_width([Run(self.code, is_code=True)], 14)
        return min(natural + 2 * _PADDING, WIDEST_TEXT)

    def html(self, embed: Embed) -> str:
        style = (
            f"margin:6px 0;padding:4px 8px;background-color:{_tint(GREY)};"
            "white-space:pre-wrap;font-family:monospace"
        )
        return f'<div style="{style}">{html_text(self.code)}</div>'

    def lay_out(self, width: float) -> tuple[Shape, float]:
        runs = [Run(self.code, is_code=True)]
        lines, height = typeset.paragraph(runs, width - 2 * _PADDING, 14, "normal", INK)
        plate = svg.tag("rect", width=width, height=height + 8, fill=GREY, opacity=_TINT)
        return svg.join(plate, svg.move(lines, _PADDING, 4)), height + 8


@dataclass(frozen=True)
class Line:
    """A badge with the background colour `fill`, followed by text."""

    badge: str
    fill: str
    runs: Sequence[Run]


@dataclass(frozen=True)
class Badges:
    """Lines whose badges have one width, so that their texts align."""

    lines: Sequence[Line]

    @property
    def _badge_width(self) -> int:
        return math.ceil(max(svg.text_width(line.badge, 12) for line in self.lines)) + 16

    @property
    def width(self) -> float:
        longest = max(typeset.natural_width(line.runs, 14) for line in self.lines)
        return min(self._badge_width + _PADDING + longest, WIDEST_TEXT)

    def html(self, embed: Embed) -> str:
        left = self._badge_width + _PADDING
        badge = (
            f"float:left;width:{self._badge_width}px;margin:2px 0 0 -{left}px;text-align:center;"
            f"font-size:12px;line-height:18px;border-radius:4px;color:{PAPER}"
        )
        lines = (
            f'<div><b style="{badge};background-color:{line.fill}">{html_text(line.badge)}</b> '
            f"{html_runs(line.runs)}</div>"
            for line in self.lines
        )
        return f'<div style="margin:8px 0 8px {left}px;line-height:22px">{"".join(lines)}</div>'

    def lay_out(self, width: float) -> tuple[Shape, float]:
        shapes, y, left = [], 0.0, self._badge_width + _PADDING
        for line in self.lines:
            badge = svg.pill(line.badge, line.fill, PAPER, 12, self._badge_width)
            text, height = typeset.paragraph(line.runs, width - left, 14, "normal", INK)
            shapes += [svg.use(badge, self._badge_width / 2, y + 9.5), svg.move(text, left, y)]
            y += height + 3
        return svg.join(*shapes), y
