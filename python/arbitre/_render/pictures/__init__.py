"""Pictures of the engines' values and of reports. It is imported on the first picture.

`svg` makes shapes, and `picture` sets figures and text on a page. `cards`, `dice` and
`shields` draw the pieces of each game; `poker`, `dice`, `wall`, `battle` and `odds` compose
them. `report` draws what the checker found, out of `panels` and each exercise's `cases`.
"""

from collections.abc import Callable
from typing import Any

from arbitre._core import Battle, Card, Hand, Roll, Round, Showdown
from arbitre._core.odds import Advice, Equity
from arbitre._model.progress import Progress
from arbitre._model.report import Finding, Report
from arbitre._model.text import language_of
from arbitre._render.pictures import battle, dice, odds, poker, progress, report
from arbitre._render.pictures.picture import Picture

_PICTURE_FUNCTIONS: dict[type, Callable[[Any, str], Picture]] = {
    Card: poker.card_picture,
    Hand: poker.hand_picture,
    Showdown: poker.showdown_picture,
    Roll: dice.roll_picture,
    Round: battle.round_picture,
    Battle: battle.battle_picture,
    Equity: odds.equity_picture,
    Advice: odds.advice_picture,
    Report: report.report_picture,
    Finding: report.finding_picture,
    Progress: progress.progress_picture,
}


def draw(value: object, lang: str | None) -> Picture:
    return _PICTURE_FUNCTIONS[type(value)](value, language_of(lang))
