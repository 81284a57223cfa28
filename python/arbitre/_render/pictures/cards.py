"""The face of a playing card, centred on the origin."""

import functools

from arbitre._core import Card, text
from arbitre._render.pictures.colours import GOLD, GREY, INK, NAVY, PAPER, RED, SKIN
from arbitre._render.pictures.svg import Shape, box, join, label, path, tag, use

WIDTH = 70
HEIGHT = 98

# In the order of Suit. Each is about 14 wide, and takes its colour from the card.
_SUITS = (
    path(
        "M-2.6-1.6a3.4 3.4 0 1 1 5.2 0A3.4 3.4 0 1 1 .7 3Q.9 6 3 7.5H-3"
        "Q-.9 6-.7 3a3.4 3.4 0 1 1-1.9-4.6"
    ),
    path("M0-8Q2.6-3.6 6 0 2.6 3.6 0 8-2.6 3.6-6 0-2.6-3.6 0-8"),
    path("M0 7.5C-2 4-7 1-7-3c0-4.5 6-5.5 7-.7C1-8.5 7-7.5 7-3 7 1 2 4 0 7.5"),
    path(
        "M0-8C2-4.5 6.5-2 6.5 1.5c0 3.5-4.5 4.2-5.9 1.3Q.9 6 3 7.5H-3"
        "Q-.9 6-.6 2.8C-2 5.7-6.5 5-6.5 1.5-6.5-2-2-4.5 0-8"
    ),
)
_INKS = (INK, RED, RED, INK)

_TOP_PAIR = ((-11, -33), (11, -33))
_INNER_PAIR = ((-11, -11), (11, -11))
_MIDDLE_PAIR = ((-11, 0), (11, 0))
_Spots = tuple[tuple[float, float], ...]
# For each rank, the pips that are repeated upside down, and those that are not.
_PIPS: dict[int, tuple[_Spots, _Spots]] = {
    2: (((0, -33),), ()),
    3: (((0, -33),), ((0, 0),)),
    4: (_TOP_PAIR, ()),
    5: (_TOP_PAIR, ((0, 0),)),
    6: (_TOP_PAIR, _MIDDLE_PAIR),
    7: (_TOP_PAIR, (*_MIDDLE_PAIR, (0, -16.5))),
    8: ((*_TOP_PAIR, (0, -16.5)), _MIDDLE_PAIR),
    9: ((*_TOP_PAIR, *_INNER_PAIR), ((0, 0),)),
    10: ((*_TOP_PAIR, *_INNER_PAIR, (0, -22)), ()),
}

_HEAD = join(
    tag("ellipse", cy=-22, rx=6, ry=7.5, fill=SKIN),
    path("M-3.5-23h2m3 0h2M-1.5-18.3h3", stroke_width=1),
)
_ROBE = path("M-18 .4q0-13 13-14.4H5q13 1.4 13 14.4")
# The upper half of each figure. The robe takes the colour of the suit.
_COURT = {
    11: join(
        _ROBE,
        path("M-8-28q-3 9-1 11H9q2-2-1-11", "#a9713a"),
        path("M-7-14 0-7l7-7zM-2-7h4v7h-4z", PAPER),
        _HEAD,
        path("M2-32q4-8 13-6-3 7-13 6", GOLD),
        path("M-8-27q-5-7 7-7t9 7z"),
    ),
    12: join(
        _ROBE,
        path("M-6-29q-6 6-5 14 0 4-2 6H13q-2-2-2-6 1-8-5-14", GOLD),
        path("M-7-9q1-4 5-6h4q4 2 5 6-7 7-14 0", SKIN),
        _HEAD,
        path("M-6-28l-2-6 5 2 3-6 3 6 5-2-2 6z"),
    ),
    13: join(
        _ROBE,
        path("M-11-13-5 .4H5L11-13z", GOLD),
        path("M-7-28q-4 8-2 13H9q2-5-2-13", PAPER),
        _HEAD,
        path("M-6-21Q-7-11 0-7q7-4 6-14-3 3-6 1-3 2-6-1M-2-17h4", PAPER),
        path("M-8-27l-2-11 5 5 5-6 5 6 5-5-2 11z", GOLD),
    ),
}


def name(card: Card, lang: str) -> str:
    """The card in words, such as "Roi de pique"."""
    return text("picture-card", lang=lang, rank=card.rank, suit=int(card.suit))


def symbol(card: Card, lang: str) -> str:
    """The card as its corner shows it, such as "R♠"."""
    return text("poker-card", lang=lang, rank=card.rank, suit=str(card.suit))


@functools.cache
def face(card: Card, lang: str) -> Shape:
    """The whole card. As on a real one, the lower half is the upper half upside down."""
    suit, index = _SUITS[card.suit], symbol(card, lang)[:-1]
    narrowed = {"transform": "matrix(.8 0 0 1 -4.2 0)"} if len(index) > 1 else {}
    corner = join(
        label(index, 16, None, -26.5, -37, **narrowed),
        use(suit, transform="matrix(.72 0 0 .72 -26.5 -22)"),
    )
    if card.rank in _PIPS:
        pip = use(suit, transform="scale(.88)")
        twice, once = (join(*(use(pip, *spot) for spot in spots)) for spots in _PIPS[card.rank])
    elif card.rank in _COURT:
        figure = tag("g", _COURT[card.rank], stroke=INK, stroke_width=0.6)
        twice = use(figure, fill=RED if _INKS[card.suit] == RED else NAVY)
        once = use(box(36, 82, 2, fill="#fdf6e0", stroke=GREY, stroke_width=0.6))
    else:
        twice, once = Shape(), use(suit, transform="scale(2.4)")
    half = join(corner, twice)
    blank = use(box(WIDTH, HEIGHT, 6, fill=PAPER, stroke=GREY))
    return tag("g", blank, once, use(half), use(half, transform="scale(-1)"), fill=_INKS[card.suit])
