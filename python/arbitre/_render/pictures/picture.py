"""A picture is a column of blocks, shown as HTML in a notebook or saved as one SVG file.

In HTML each figure is an <img> whose data URL holds the SVG. Jupyter strips <svg> and <style>
from an untrusted notebook but keeps such images, and the ids of one cannot clash with those of
another. Sentences stay HTML, so that they wrap and take the colour of the theme.
"""

import base64
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from arbitre._render.pictures import svg, typeset
from arbitre._render.pictures.colours import INK, PAPER, SLATE
from arbitre._render.pictures.svg import Shape
from arbitre._render.pictures.typeset import Run

WIDEST_TEXT = 520

_MARGIN = 12
_GAP = 6
_SPACES_KEPT = "white-space:pre-wrap"


class Block(Protocol):
    """What a picture is made of."""

    @property
    def width(self) -> float:
        """Its preferred width in an SVG file."""

    def html(self, embed: "Embed") -> str:
        """An element that takes a line of its own. `embed` writes each of its figures."""

    def lay_out(self, width: float) -> tuple[Shape, float]:
        """Its shape in a file of that width, from the top left corner, and its height."""


def stack(blocks: Sequence[Block], width: float) -> tuple[Shape, float]:
    """Blocks from top to bottom in a file, and their height."""
    shapes, y = [], 0.0
    for block in blocks:
        shape, height = block.lay_out(width)
        shapes.append(svg.move(shape, 0, y))
        y += height + _GAP
    return svg.join(*shapes), y - _GAP


def html_blocks(blocks: Sequence[Block], embed: "Embed") -> str:
    """Blocks from top to bottom, as HTML."""
    return "".join(block.html(embed) for block in blocks)


def html_text(text: str) -> str:
    """Escape text for HTML, and keep Jupyter from reading $...$ and \\(...\\) as formulas."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", svg.escape(text))


def html_runs(runs: Sequence[Run]) -> str:
    """The inside of a paragraph. Code keeps its spaces, as one of them may be the mistake."""

    def run_html(run: Run) -> str:
        if not run.is_code:
            return html_text(run.text)
        style = "font-size:12px;font-weight:400;opacity:.7" if run.is_aside else _SPACES_KEPT
        return f'<span style="font-family:monospace;{style}">{html_text(run.text)}</span>'

    return "".join(map(run_html, runs))


@dataclass(frozen=True)
class Figure:
    """A drawing from (0, 0) to (width, height), with its alternative text."""

    shape: Shape
    width: float
    height: float
    alt: str

    def scaled(self, scale: float) -> "Figure":
        """A copy of the figure, resized by `scale`."""
        width, height = math.ceil(self.width * scale), math.ceil(self.height * scale)
        return replace(self, shape=svg.move(self.shape, 0, 0, scale), width=width, height=height)

    def image(self) -> str:
        """An <img>, which can stand in a line of text or the cell of a table."""
        file = svg.with_short_ids(svg.document(self.shape, self.width, self.height))
        data = base64.b64encode(file.encode())
        return (
            f'<img alt="{svg.escape(self.alt)}" style="max-width:100%;margin:0;'
            f'vertical-align:middle" src="data:image/svg+xml;base64,{data.decode()}">'
        )

    def html(self, embed: "Embed") -> str:
        return f'<div style="margin:4px 0">{embed(self)}</div>'

    def lay_out(self, width: float) -> tuple[Shape, float]:
        return self.shape, self.height


Embed = Callable[[Figure], str]


class Gallery:
    """Collects the figures of a standalone page, so that each shape is stored only once.

    Pass `embed` to every `Picture.html`, then put `html()` anywhere in the page. This is
    inline SVG, which an untrusted notebook would strip.
    """

    def __init__(self) -> None:
        self._defs: dict[str, str] = {}

    def embed(self, figure: Figure) -> str:
        """An <svg> that only refers to its drawing."""
        copy = svg.use(figure.shape)
        self._defs.update(copy.defs)
        style = "max-width:100%;height:auto;vertical-align:middle"
        return svg.viewport(
            figure.width, figure.height, copy, role="img", aria_label=figure.alt, style=style
        ).markup

    def html(self) -> str:
        """A hidden <svg> that defines the shapes of all the figures embedded so far."""
        hidden = {"width": "0", "height": "0", "style": "position:absolute", "aria_hidden": "true"}
        return svg.tag("svg", svg.definitions(self._defs), **hidden).markup


_STYLES = {
    "body": (14, "normal", INK, "margin:4px 0"),
    "heading": (15, "bold", INK, "margin:6px 0;font-weight:bold;font-size:110%"),
    "title": (14, "bold", INK, "margin:8px 0 4px;font-weight:bold"),
    "note": (12, "normal", SLATE, "margin:4px 0;font-size:90%"),
}


@dataclass(frozen=True)
class Text:
    """A paragraph. It may hold anything that a user wrote, and keeps its line breaks.

    With `calls`, whatever reads like a call is set as code. An `aside` follows in small type.
    """

    text: str
    style: Literal["body", "heading", "title", "note"] = "body"
    calls: bool = False
    aside: str = ""

    @property
    def _runs(self) -> list[Run]:
        runs = typeset.with_calls(self.text) if self.calls else [Run(self.text)]
        return [*runs, *typeset.aside(self.aside)]

    @property
    def width(self) -> float:
        return min(typeset.natural_width(self._runs, _STYLES[self.style][0]), WIDEST_TEXT)

    def html(self, embed: Embed) -> str:
        style = _STYLES[self.style][3] + (f";{_SPACES_KEPT}" if "\n" in self.text else "")
        return f'<div style="{style}">{html_runs(self._runs)}</div>'

    def lay_out(self, width: float) -> tuple[Shape, float]:
        size, weight, ink, _ = _STYLES[self.style]
        return typeset.paragraph(self._runs, width, size, weight, ink)


@dataclass(frozen=True)
class Row:
    """Small figures, each with a few words on its right, on as many lines as they need."""

    items: Sequence[tuple[Figure, str]]

    @property
    def width(self) -> float:
        return min(sum(self._item_width(*item) for item in self.items), WIDEST_TEXT)

    def html(self, embed: Embed) -> str:
        items = "".join(
            '<span style="display:inline-block;margin:2px 14px 2px 0">'
            f"{embed(figure)} {html_text(words)}</span>"
            for figure, words in self.items
        )
        return f'<div style="{_STYLES["note"][3]}">{items}</div>'

    def lay_out(self, width: float) -> tuple[Shape, float]:
        leading = max((figure.height for figure, _ in self.items), default=0) + 4
        shapes, x, y = [], 0.0, 0.0
        for figure, words in self.items:
            if x and x + self._item_width(figure, words) > width:
                x, y = 0, y + leading
            caption, height = Text(words, "note").lay_out(math.inf)
            shapes.append(svg.move(figure.shape, x, y + (leading - figure.height) / 2))
            shapes.append(svg.move(caption, x + figure.width + 4, y + (leading - height) / 2))
            x += self._item_width(figure, words)
        return svg.join(*shapes), y + leading

    @staticmethod
    def _item_width(figure: Figure, words: str) -> float:
        return figure.width + Text(words, "note").width + 12


@dataclass(frozen=True)
class Picture:
    """Blocks from top to bottom, a `title` of one line, and the same thing in `plain` text."""

    title: str
    blocks: Sequence[Block]
    plain: str

    def html(self, embed: Embed = Figure.image) -> str:
        """A fragment with no script and no style sheet."""
        return f'<div style="word-wrap:break-word">{html_blocks(self.blocks, embed)}</div>'

    def bundle(self) -> dict[str, str]:
        """Jupyter's MIME bundle. It has no SVG, which would make a PDF export need Inkscape."""
        return {"text/html": self.html(), "text/plain": self.plain}

    def svg(self) -> str:
        """An SVG file with a white background. It is ASCII, so it can be saved in any encoding."""
        width = math.ceil(max(block.width for block in self.blocks))
        column, height = stack(self.blocks, width)
        size = {"width": width + 2 * _MARGIN, "height": math.ceil(height + 2 * _MARGIN)}
        sheet = svg.join(svg.tag("rect", **size, fill=PAPER), svg.move(column, _MARGIN, _MARGIN))
        head = svg.tag("title", self.title), svg.tag("desc", self.plain)
        file = svg.for_old_readers(svg.document(sheet, size["width"], size["height"], *head))
        return file.encode("ascii", "xmlcharrefreplace").decode()
