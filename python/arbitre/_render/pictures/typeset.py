"""Measures and wraps text for SVG files, since SVG does not wrap text."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre._render.pictures import svg
from arbitre._render.pictures.colours import SLATE
from arbitre._render.pictures.svg import Shape

MONOSPACE = "Menlo,Consolas,Liberation Mono,monospace"

# Not \s, which would also break at the French no-break spaces.
_WORD = re.compile(r"\n| *[^ \n]+| +")
_CALL_START = re.compile(r"(?<![\w.])[^\W\d][\w.]*\(")


class Run(NamedTuple):
    """A stretch of a paragraph in one font. An aside is code, but small and pale."""

    text: str
    is_code: bool = False
    is_aside: bool = False

    def scale(self) -> float:
        return 0.8 if self.is_aside else 0.93 if self.is_code else 1

    def width(self, size: float) -> float:
        if not self.is_code:
            return svg.text_width(self.text, size)
        cells = sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in self.text)
        return cells * size * self.scale() * 0.61


def aside(code: str) -> list[Run]:
    """An identifier, such as a finding's code, to show in small type after a title."""
    return [Run(" "), Run(f" {code}", is_code=True, is_aside=True)] if code else []


def with_calls(sentence: str) -> Iterator[Run]:
    """Split a sentence into runs, marking whatever reads like `name(...)` as code."""
    done = 0
    while found := _CALL_START.search(sentence, done):
        depths = itertools.accumulate(
            (char == "(") - (char == ")") for char in sentence[found.end() :]
        )
        end = next((at for at, depth in enumerate(depths, found.end() + 1) if depth < 0), None)
        if end is None:
            break
        yield Run(sentence[done : found.start()])
        yield Run(sentence[found.start() : end], is_code=True)
        done = end
    yield Run(sentence[done:])


def natural_width(runs: Sequence[Run], size: float) -> float:
    """The width of the longest line, without wrapping."""
    return max(sum(run.width(size) for run in line) for line in _wrap(runs, float("inf"), size))


def paragraph(
    runs: Sequence[Run], width: float, size: int, weight: str, ink: str
) -> tuple[Shape, float]:
    """The lines, from the top left corner, and their height."""
    leading = size + 5
    lines = [
        svg.tag("text", *_spans(line, size), y=size + leading * at, **{"xml:space": "preserve"})
        for at, line in enumerate(_wrap(runs, width, size))
    ]
    font = {"font_weight": weight, "text_anchor": "start"}
    return svg.tag("g", *lines, font_size=size, fill=ink, **font), leading * len(lines)


def _spans(line: Sequence[Run], size: int) -> Iterator[Shape | str]:
    for font, runs in itertools.groupby(line, lambda run: run._replace(text="")):
        words = "".join(run.text for run in runs)
        if font.is_code:
            code = {"font_family": MONOSPACE, "font_weight": "normal"}
            ink = SLATE if font.is_aside else None
            yield svg.tag("tspan", words, **code, font_size=size * font.scale(), fill=ink)
        else:
            yield words


def _wrap(runs: Sequence[Run], width: float, size: float) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for word in _words(runs, width, size):
        # The 0.01 allows for rounding errors in sums of widths.
        if word.text == "\n" or (line and used + word.width(size) > width + 0.01):
            yield line
            line, used = [], 0
            word = word._replace(text=word.text.lstrip(" \n"))
        line.append(word)
        used += word.width(size)
    yield line


def _words(runs: Sequence[Run], width: float, size: float) -> Iterator[Run]:
    """Each word with its leading spaces. A word wider than a line is split into letters."""
    for run in runs:
        for text in _WORD.findall(svg.printable(run.text).expandtabs(4)):
            fits = run._replace(text=text).width(size) <= width
            yield from (run._replace(text=piece) for piece in ([text] if fits else text))
