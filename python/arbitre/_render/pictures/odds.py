"""Pictures of hold'em equity and of 421 advice."""

from arbitre._core import text
from arbitre._core.odds import Advice, Equity
from arbitre._render.pictures import dice, poker
from arbitre._render.pictures.colours import AMBER, GOLD, GREY, INK, NAVY, PALE, PAPER, SLATE
from arbitre._render.pictures.picture import Block, Figure, Picture, Row, Text
from arbitre._render.pictures.svg import Shape, box, join, label, move, pill, tag, text_width

_BAR_WIDTH = 300
_BAR_HEIGHT = 24
_CARD_SCALE = 0.62
_HOLDING_WIDTH = 130
_LONGEST_RANGE = 60

_DIE_STEP = 76
_FRAME = box(dice.SIDE + 8, dice.SIDE + 8, 12, fill="none", stroke=AMBER, stroke_width=3)
_DIMMER = box(dice.SIDE, dice.SIDE, 9, fill=PALE, opacity=0.6)


def _bar(share: float, outright: float, words: str) -> Shape:
    """A bar from the origin, with `outright` in a dark tone and the rest of `share` in gold."""
    height = _BAR_HEIGHT
    track = tag("rect", width=_BAR_WIDTH, height=height, fill=PAPER, stroke=GREY)
    shared = tag("rect", width=_BAR_WIDTH * share, height=height, fill=GOLD)
    alone = tag("rect", width=_BAR_WIDTH * outright, height=height, fill=NAVY)
    figure = move(pill(words, PALE, INK, size=15, width=78), _BAR_WIDTH + 47, height / 2)
    return join(track, shared, alone, figure)


def equity_picture(equity: Equity, lang: str) -> Picture:
    blocks: list[Block] = []
    for cards, title in ((equity._board, "picture-board"), (equity._dead, "picture-dead-cards")):
        rows = [cards[at : at + 10] for at in range(0, len(cards), 10)]
        blocks += [Text(text(title, lang=lang), "title")] * bool(cards)
        blocks += [poker.spread(row, lang).scaled(_CARD_SCALE) for row in rows]
    for player, (holding, share, wins, ties) in enumerate(equity._rows(lang)):
        who = text("picture-player", lang=lang, number=player + 1)
        short = holding if len(holding) <= _LONGEST_RANGE else f"{holding[:_LONGEST_RANGE]}…"
        blocks += [
            Text(text("located", lang=lang, place=who, problem=short), "title"),
            _player(equity, player, holding, share, lang),
            Text(text("picture-wins-and-ties", lang=lang, wins=wins, ties=ties), "note"),
        ]
    keys = ((NAVY, "picture-won-alone"), (GOLD, "picture-won-in-ties"))
    blocks.append(Row([(_swatch(colour), text(key, lang=lang)) for colour, key in keys]))
    blocks.append(Text(equity._method(lang), "note"))
    return Picture(text("picture-equity", lang=lang), blocks, equity.describe(lang))


def _player(equity: Equity, player: int, holding: str, share: str, lang: str) -> Figure:
    if cards := equity._cards[player]:
        held = poker.spread(cards, lang).scaled(_CARD_SCALE)
        shape, height = held.shape, held.height
    else:
        fits = text_width(holding, 12) < _HOLDING_WIDTH - 14
        words = holding if fits else text("picture-range", lang=lang)
        height = _BAR_HEIGHT + 4
        shape = move(
            pill(words, SLATE, PAPER, 12, _HOLDING_WIDTH - 12), _HOLDING_WIDTH / 2 - 5, height / 2
        )
    bar = _bar(equity.shares[player], equity.wins[player] / equity.deals, share)
    shape = join(shape, move(bar, _HOLDING_WIDTH, (height - _BAR_HEIGHT) / 2))
    return Figure(shape, _HOLDING_WIDTH + _BAR_WIDTH + 88, height, share)


def _swatch(colour: str) -> Figure:
    return Figure(move(box(12, 12, 2, fill=colour, stroke=GREY), 7, 7), 14, 14, "")


def advice_picture(advice: Advice, lang: str) -> Picture:
    sentence = advice.describe(lang)
    blocks: list[Block] = [_advised_dice(advice, lang), Text(sentence, "title")]
    if advice._target is not None:
        percent = text("picture-percent", lang=lang, number=round(100 * float(advice.value), 2))
        bar = _bar(float(advice.value), float(advice.value), percent)
        blocks.append(Figure(move(bar, 1, 1), _BAR_WIDTH + 89, _BAR_HEIGHT + 2, percent))
    blocks.append(Text(text("picture-throws-left", lang=lang, count=advice._throws), "note"))
    return Picture(sentence, blocks, sentence)


def _advised_dice(advice: Advice, lang: str) -> Figure:
    """The dice, each labelled "keep" or "throw". Before the first throw they are blank."""
    to_keep, shapes, alts = list(advice.keep), [], []
    middle = dice.SIDE / 2 + 6
    for place, value in enumerate(advice._roll.dice if advice._roll else (0, 0, 0)):
        is_kept = value in to_keep
        if is_kept:
            to_keep.remove(value)
        word = text("picture-keep" if is_kept else "picture-throw", lang=lang)
        face = dice.die(value) if value else join(dice.die(0), label("?", 24, SLATE))
        colours = (GOLD, INK) if is_kept else (SLATE, PAPER)
        under = move(pill(word, *colours, 12, _DIE_STEP - 8), 0, middle + 12)
        marked = join(face, _FRAME if is_kept else _DIMMER if value else Shape(), under)
        shapes.append(move(marked, (place + 0.5) * _DIE_STEP - 3, middle))
        alts.append(text("located", lang=lang, place=str(value or "?"), problem=word))
    return Figure(join(*shapes), 3 * _DIE_STEP, 2 * middle + 24, ", ".join(alts))
