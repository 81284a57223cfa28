"""The picture of a learner's steps and total."""

from arbitre._model.progress import Progress
from arbitre._render import progress as words
from arbitre._render.pictures.colours import BLUE, BRICK, GREEN, GREY, MOSS
from arbitre._render.pictures.panels import Badges, Line, Panel
from arbitre._render.pictures.picture import Picture, Text
from arbitre._render.pictures.typeset import Run, aside

_FILLS = {"passed": MOSS, "failed": BRICK}


def progress_picture(progress: Progress, lang: str) -> Picture:
    total = words.total(progress, lang)
    heading = [Text(total, "heading"), *map(Text, words.advice(progress, lang))]
    lines = [
        Line(own.label, _FILLS.get(own.state, GREY), [Run(own.title), *aside(own.points)])
        for own in words.step_lines(progress, lang)
    ]
    panel = Panel(heading, GREEN if progress.mark == 1 else BLUE, tinted=True)
    return Picture(total, [panel, Badges(lines)], progress.describe(lang))
