"""Pictures of the engines' values. The bindings import this on the first picture.

`svg` makes shapes, and `picture` sets figures and text on a page. `cards`, `dice` and
`shields` draw the pieces of each game; `poker`, `dice`, `wall`, `battle` and `odds` compose
them. `report` draws what the checker found, out of `panels` and each exercise's `cases`.
"""

from collections.abc import Callable
from typing import Any

from arbitre._core import Battle, Card, Hand, Roll, Round, Showdown
from arbitre._core.odds import Advice, Equity
from arbitre._pictures import battle, dice, odds, poker
from arbitre._pictures.picture import Picture

_PICTURE_FUNCTIONS: dict[type, Callable[[Any, str], Picture]] = {
    Card: poker.card_picture,
    Hand: poker.hand_picture,
    Showdown: poker.showdown_picture,
    Roll: dice.roll_picture,
    Round: battle.round_picture,
    Battle: battle.battle_picture,
    Equity: odds.equity_picture,
    Advice: odds.advice_picture,
}


def draw(value: object, lang: str) -> Picture:
    """The picture of a value, in "fr" or "en"."""
    return _PICTURE_FUNCTIONS[type(value)](value, lang)
