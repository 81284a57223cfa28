"""Pictures of a card, a hand and a showdown."""

from collections.abc import Collection, Sequence

from arbitre._core import Card, Hand, Showdown, text
from arbitre._render.pictures import cards
from arbitre._render.pictures.colours import AMBER, GOLD, INK, PALE, PAPER, SLATE
from arbitre._render.pictures.picture import Block, Figure, Picture, Text
from arbitre._render.pictures.svg import Shape, box, join, move, pill, use

MOST_PLAYERS = 10

_STEP = cards.WIDTH + 9
_EDGE = 3
_LIFT = 10
_APART = 20
_TAG_HEIGHT = 22
_LONGEST_VERDICT = 300

_FRAME = box(cards.WIDTH + 2, cards.HEIGHT + 2, 7, fill="none", stroke=AMBER, stroke_width=3)
_DIMMER = box(cards.WIDTH - 1, cards.HEIGHT - 1, 6, fill=PALE, opacity=0.5)


def spread(
    shown: Sequence[Card],
    lang: str,
    *,
    raised: Collection[Card] = (),
    dimmed: Collection[Card] = (),
    tags: Sequence[tuple[Card, Shape]] = (),
) -> Figure:
    """Cards side by side. The `raised` are also framed, and `tags` hang under their cards."""
    lift = _LIFT if 0 < len(raised) < len(shown) else 0
    bottom = _EDGE + lift + cards.HEIGHT
    shapes = []
    for place, card in enumerate(shown):
        x = _EDGE + cards.WIDTH / 2 + place * _STEP
        y = bottom - cards.HEIGHT / 2 - (lift if card in raised else 0)
        mark = [use(_FRAME)] if card in raised else [use(_DIMMER)] if card in dimmed else []
        shapes.append(move(join(cards.face(card, lang), *mark), x, y))
        under = y + cards.HEIGHT / 2 + 14
        shapes.extend(move(tag, x, under) for tagged, tag in tags if tagged == card)
    width = 2 * _EDGE + cards.WIDTH + (len(shown) - 1) * _STEP
    height = bottom + _EDGE + (_TAG_HEIGHT if tags else 0)
    return Figure(join(*shapes), width, height, ", ".join(cards.name(card, lang) for card in shown))


def hand_figure(
    hand: Hand,
    lang: str,
    *,
    order: Sequence[Card] | None = None,
    tags: Sequence[tuple[Card, Shape]] = (),
) -> Figure:
    """A hand whose category stands out, and whose cards outside the best five are dimmed."""
    unused = [card for card in hand if card not in hand.best]
    return spread(order or hand, lang, raised=hand._making, dimmed=unused, tags=tags)


def card_picture(card: Card, lang: str) -> Picture:
    name = cards.name(card, lang)
    plain = f"{cards.symbol(card, lang)}  {name}"
    return Picture(name, [spread([card], lang), Text(name, "title")], plain)


def hand_picture(hand: Hand, lang: str) -> Picture:
    name = hand.describe(lang)
    plain = f"{_symbols(hand, lang)}  {name}"
    return Picture(name, [hand_figure(hand, lang), Text(name, "title")], plain)


def showdown_picture(showdown: Showdown, lang: str) -> Picture:
    hands, board = showdown.hands, showdown._board
    blocks: list[Block] = []
    lines = []
    if board:
        title = text("picture-board", lang=lang)
        blocks += [Text(title, "title"), spread(board, lang)]
        lines.append(_located(title, _symbols(board, lang), lang))

    players = _players_shown(showdown)
    for player in players:
        hand = hands[player]
        own = hand[: len(hand) - len(board)]
        who = text("picture-player", lang=lang, number=player + 1)
        heading = _located(who, hand.describe(lang), lang)
        blocks += [Text(heading, "title"), player_figure(showdown, player, lang)]
        lines.append(_located(who, f"{_symbols(own, lang)}  {hand.describe(lang)}", lang))

    if len(players) < len(hands):
        lines.append(text("picture-players-cut", lang=lang, shown=len(players), count=len(hands)))
        blocks.append(Text(lines[-1], "note"))
    verdict = _shorten(showdown.describe(lang))
    if len(hands) > 1:
        blocks.append(Text(verdict, "title"))
        lines.append(verdict)
    return Picture(verdict, blocks, "\n".join(lines))


def _players_shown(showdown: Showdown) -> list[int]:
    """Up to MOST_PLAYERS players, always including the two whom the verdict compares."""
    runner_up = showdown._decider[:1] if showdown._decider else ()
    by_interest = dict.fromkeys([*runner_up, *showdown.winners, *range(len(showdown.hands))])
    return sorted(list(by_interest)[:MOST_PLAYERS])


def player_figure(
    showdown: Showdown, player: int, lang: str, *, order: Sequence[Card] | None = None
) -> Figure:
    """Without an `order`, the best five come first, in the order in which they are compared."""
    winners, hands, board = showdown.winners, showdown.hands, showdown._board
    hand = hands[player]
    runner_up, position = showdown._decider or (None, None)
    tags = []
    if position is not None and player in winners:
        tags.append((hand.best[position], pill(text("picture-decides", lang=lang), GOLD, INK)))
    elif position is not None and player == runner_up:
        tags.append((hand.best[position], pill(text("picture-beaten", lang=lang), SLATE, PAPER)))
    if board:
        best = hand_figure(hand, lang, order=hand.best, tags=tags)
        figure = _beside(spread(hand[: -len(board)], lang), best, lang)
    else:
        order = order or [*hand.best, *(card for card in hand if card not in hand.best)]
        figure = hand_figure(hand, lang, order=order, tags=tags)
    if len(hands) == 1:
        return figure

    # Every row has room for the mark, so that a narrow page shrinks them all alike.
    shape, alt = figure.shape, figure.alt
    if player in winners:
        word = text("picture-wins" if len(winners) == 1 else "picture-ties", lang=lang)
        y = figure.height - _TAG_HEIGHT * len(tags) - _EDGE - cards.HEIGHT / 2
        mark = move(pill(word, GOLD, INK, size=15, width=70), figure.width + 44, y)
        shape, alt = join(shape, mark), _located(word, alt, lang)
    return Figure(shape, figure.width + 80, figure.height, alt)


def _beside(own: Figure, best: Figure, lang: str) -> Figure:
    """A player's own cards, then the five that he makes with the board, each under its name."""
    shapes, alts, x = [], [], 0.0
    for figure, message in ((own, "picture-own-cards"), (best, "picture-best-five")):
        name = text(message, lang=lang)
        heading = pill(name, PALE, INK, width=figure.width - 2 * _EDGE)
        shapes += [move(heading, x + figure.width / 2, 9), move(figure.shape, x, _TAG_HEIGHT)]
        alts.append(_located(name, figure.alt, lang))
        x += figure.width + _APART
    return Figure(join(*shapes), x - _APART, best.height + _TAG_HEIGHT, ". ".join(alts))


def _symbols(shown: Sequence[Card], lang: str) -> str:
    return " ".join(cards.symbol(card, lang) for card in shown)


def _located(place: str, what: str, lang: str) -> str:
    return text("located", lang=lang, place=place, problem=what)


def _shorten(verdict: str) -> str:
    """Cut the middle of a long verdict, which is only a list of the players who tie."""
    if len(verdict) <= _LONGEST_VERDICT:
        return verdict
    return f"{verdict[:60].rpartition(', ')[0]}, …, {verdict[-200:].partition(', ')[2]}"
