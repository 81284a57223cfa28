"""The input of a finding. `DRAWINGS` has the kinds of picture that a suite may ask for."""

from collections.abc import Callable

from arbitre._core import Card, Hand, Roll, battle, points, showdown, text
from arbitre._render.pictures import dice, poker
from arbitre._render.pictures.battle import battle_picture
from arbitre._render.pictures.colours import GOLD, INK
from arbitre._render.pictures.panels import Columns, Fold
from arbitre._render.pictures.picture import Block, Figure, Text
from arbitre._render.pictures.svg import join, move, pill
from arbitre._render.pictures.wall import View
from arbitre.dice421 import ROLLS

_SCALE = 0.76
_MOST_NAMED_ROLLS = 3


def _hand(ids: bytes) -> Hand:
    return Hand(map(Card.from_id, ids))


def hand(ids: bytes, lang: str, _: int) -> list[Block]:
    """Five cards, in the order in which the function got them."""
    cards = _hand(ids)
    return [Text(cards.describe(lang), "note"), poker.hand_figure(cards, lang).scaled(_SCALE)]


def deal(ids: bytes, lang: str, _: int) -> list[Block]:
    """Two hands as the function got them, with the winner and the card that decides."""
    judged = showdown([_hand(ids[:5]), _hand(ids[5:])], one_deck=False)
    columns: list[list[Block]] = []
    for seat, cards in enumerate(judged.hands):
        name = text("picture-seat", lang=lang, seat=seat + 1, hand=cards.describe(lang))
        figure = poker.player_figure(judged, seat, lang, order=cards)
        columns.append([Text(name, "note"), figure.scaled(_SCALE)])
    return [Columns(columns)]


def rolls(indices: bytes, lang: str, _: int) -> list[Block]:
    """A few rolls with their names and points, or a longer list and its right order."""
    given = [ROLLS[index] for index in indices]
    if len(given) <= _MOST_NAMED_ROLLS:
        return [Columns([_named(own, lang, len(given) > 1 and own == max(given)) for own in given])]
    return [
        Text(text("picture-rolls-given", lang=lang), "note"),
        *dice.rolls_blocks(given, lang),
        Text(text("picture-rolls-sorted", lang=lang), "note"),
        *dice.rolls_blocks(sorted(given, reverse=True), lang),
    ]


def _named(roll: Roll, lang: str, is_highest: bool) -> list[Block]:
    name = text("picture-roll-worth", lang=lang, name=roll.describe(lang), points=points(roll))
    figure = dice.dice_figure(roll.dice)
    shape, alt = figure.shape, figure.alt
    if is_highest:
        word = text("picture-highest", lang=lang)
        mark = move(pill(word, GOLD, INK, size=15, width=96), figure.width + 56, figure.height / 2)
        shape, alt = join(shape, mark), text("located", lang=lang, place=word, problem=alt)
    marked = Figure(shape, figure.width + 130, figure.height, alt)
    return [Text(name, "note"), marked.scaled(_SCALE)]


def walls(letters: bytes, lang: str, most_rounds: int) -> list[Block]:
    """The two walls, and the right battle to unfold unless `most_rounds` is 0."""
    fight = battle(*letters.decode().split())
    start = View(fight._start).figure(lang)
    if not most_rounds:
        return [start, Text(fight.describe(lang), "note")]
    story = battle_picture(fight, lang, most_rounds, in_report=True)
    summary = text("picture-right-battle", lang=lang, count=fight.rounds)
    return [start, Fold(summary, story.blocks)]


#: Each takes a case, the language, and the most rounds of a battle to show.
DRAWINGS: dict[str, Callable[[bytes, str, int], list[Block]]] = {
    drawing.__name__: drawing for drawing in (hand, deal, rolls, walls)
}
