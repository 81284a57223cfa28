"""Pictures of a round and of a whole battle."""

import itertools
from collections.abc import Sequence

from arbitre._core import Battle, Round, text
from arbitre._render.pictures import shields
from arbitre._render.pictures.panels import Columns
from arbitre._render.pictures.picture import Block, Figure, Picture, Row, Text
from arbitre._render.pictures.svg import Shape, join, move
from arbitre._render.pictures.wall import MOST_PLACES, View

MOST_ROUNDS = 20

# A battle keeps no history, so showing its last rounds means replaying all of them. This limit
# on warriors times rounds keeps that to a few tenths of a second.
_MOST_REPLAYED = 30_000_000
_RULES_OFF = {"diagonal": "picture-no-diagonal", "close_ranks": "picture-no-close-ranks"}


class _BattleBuilder:
    """Builds a picture and its plain text together."""

    def __init__(self, lang: str, widest: View) -> None:
        self._lang = lang
        self._widest = widest
        self._views: list[View] = []
        self._blocks: list[Block] = []
        self._paragraphs: list[str] = []
        # Narrow rounds follow each other across the page, as in a comic strip.
        self._strip: list[list[Block]] = []

    def add_text(self, words: Text) -> None:
        self._strip = []
        self._blocks.append(words)
        self._paragraphs.append(words.text)

    def add_view(self, title: str, view: View) -> None:
        self._views.append(view)
        if not self._strip:
            self._blocks.append(Columns(self._strip))
        self._strip.append([Text(title, "title"), view.figure(self._lang, self._widest)])
        self._paragraphs.append(f"{title}\n{view.plain(self._lang)}")

    def add_round(self, round_: Round) -> None:
        self.add_view(text("wall-round", lang=self._lang, number=round_.number), View(round_))

    def finish(self, title: str, verdict: Text | None = None) -> Picture:
        if verdict:
            self.add_text(verdict)
        if self._widest.is_cut:
            self.add_text(
                Text(text("picture-walls-cut", lang=self._lang, shown=MOST_PLACES), "note")
            )
        blocks = [*self._blocks, *key(self._views, self._lang)]
        return Picture(title, blocks, "\n\n".join(self._paragraphs))


def round_picture(round_: Round, lang: str) -> Picture:
    title, view = text("wall-round", lang=lang, number=round_.number), View(round_)
    builder = _BattleBuilder(lang, view)
    builder.add_view(title, view)
    return builder.finish(title)


def battle_picture(
    battle: Battle, lang: str, most_rounds: int = MOST_ROUNDS, *, in_report: bool = False
) -> Picture:
    """The walls, the rounds and the verdict. Past `most_rounds`, the middle is left out.

    With `in_report`, the starting walls are left out, since the report shows them.
    """
    start = battle._start
    view = View(start)
    builder = _BattleBuilder(lang, view)
    for rule in battle._rules_off:
        builder.add_text(Text(text(_RULES_OFF[rule], lang=lang), "note"))
    if not in_report:
        builder.add_view(text("picture-start", lang=lang), view)

    replay = battle.replay()
    is_long = battle.rounds > most_rounds
    # Show one round fewer than the limit, so that the cut always hides at least two.
    opening, ending = (most_rounds // 2, (most_rounds - 1) // 2) if is_long else (most_rounds, 0)
    for round_ in itertools.islice(replay, opening):
        builder.add_round(round_)
    if is_long:
        if battle.rounds * (len(start.vikings) + len(start.saxons)) > _MOST_REPLAYED:
            ending = 0
        last = battle.rounds - ending
        cut = text("picture-rounds-cut", lang=lang, first=opening + 1, last=last)
        builder.add_text(
            Text(f"{cut} {_how_to_see_all(battle, lang, in_report=in_report)}", calls=True)
        )
        if ending:
            for round_ in itertools.islice(replay, last - opening, None):
                builder.add_round(round_)
        elif battle.vikings or battle.saxons:
            survivors = View(Round(battle.rounds, battle.vikings, battle.saxons, ()))
            builder.add_view(text("picture-survivors", lang=lang), survivors)
    verdict = battle.describe(lang)
    return builder.finish(verdict, Text(verdict, "title"))


def _how_to_see_all(battle: Battle, lang: str, *, in_report: bool) -> str:
    """How to see every round. A report's reader has no Battle, so give the call that makes it."""
    if not in_report:
        return text("picture-see-replay", lang=lang)
    start = battle._start
    walls = ("".join(fighter.letter for fighter in wall) for wall in (start.vikings, start.saxons))
    call = 'display(*arbitre.shieldwall.battle("{}", "{}").replay())'.format(*walls)
    return text("picture-see-battle", lang=lang, call=call)


def key(views: Sequence[View], lang: str) -> list[Block]:
    """The legend of the letters and signs that appear in these views."""
    places = [place for view in views for place in view.places]
    strikes = [strike for view in views for strike in view.strikes]
    fighters = [place.fighter for place in places if place.fighter]
    names = {
        (place.side, place.fighter.letter): place.fighter.label(lang)
        for place in places
        if place.fighter
    }
    letters = [
        Text(
            ", ".join(
                text("wall-letter", lang=lang, letter=letter, name=name)
                for (fighter_side, letter), name in sorted(names.items())
                if fighter_side == side
            ),
            "note",
        )
        for side in shields.FACING
    ]
    arrow = join(shields.arrow("vikings", 30, 0), shields.damage("vikings", 2, bonus=False))
    signs = [
        (bool(fighters), "picture-key-hp", _legend_icon(shields.gauge(5, 8), 38)),
        (bool(strikes), "picture-key-blow", _legend_icon(move(arrow, -11, 0), 40)),
        (
            any(strike.bonus for strike in strikes),
            "picture-key-bonus",
            _legend_icon(shields.damage("vikings", 3, bonus=True)),
        ),
        (
            any(place.protected for place in places),
            "picture-key-protected",
            _legend_icon(shields.PROTECTED),
        ),
        (
            any(fighter.hp == 0 for fighter in fighters),
            "picture-key-dead",
            _legend_icon(move(shields.shield("vikings", "M", alive=False), 0, 0, 0.65)),
        ),
        (
            len(fighters) < len(places),
            "picture-key-gap",
            _legend_icon(move(shields.gap("vikings"), 0, 0, 0.6)),
        ),
    ]
    row = Row([(sign, text(meaning, lang=lang)) for needed, meaning, sign in signs if needed])
    return [row, *(line for line in letters if line.text)]


def _legend_icon(shape: Shape, width: int = 24) -> Figure:
    return Figure(move(shape, width / 2, 12), width, 24, "")
