"""Two walls face to face: as much of a round as fits on a page."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre._core import Fighter, Round, text
from arbitre._render.pictures import shields
from arbitre._render.pictures.colours import PAPER, SLATE
from arbitre._render.pictures.picture import Figure
from arbitre._render.pictures.svg import Shape, join, move, pill, use

MOST_PLACES = 25

_ENEMY = {"vikings": "saxons", "saxons": "vikings"}
_TOP = shields.BEHIND + 9
_Y = {"vikings": _TOP, "saxons": _TOP + shields.REACH}
_NAME_WIDTH = 62
# The width of the count of warriors who are outside the view.
_COUNT_WIDTH = 52


@dataclass(frozen=True)
class Place:
    """Where a warrior stands, counted from the left of the view. A gap has no fighter."""

    side: str
    column: int
    fighter: Fighter | None
    protected: bool


@dataclass(frozen=True)
class Strike:
    """A blow, between two columns of the view."""

    side: str
    start: int
    end: int
    damage: int
    bonus: bool


class View:
    """At most MOST_PLACES columns of a round: the middle, unless the fight is elsewhere."""

    def __init__(self, round_: Round) -> None:
        self._walls = {"vikings": round_.vikings, "saxons": round_.saxons}
        self._offsets = dict(zip(self._walls, round_._offsets, strict=True))
        self._round = round_
        # A Round built by hand may hold blows whose indices are outside the walls.
        self._blows = [
            blow
            for blow in round_.blows
            if blow.attacker < len(self._walls[blow.side])
            and blow.target < len(self._walls[_ENEMY[blow.side]])
        ]
        total = max(map(len, self._walls.values()))
        self.columns = min(total, MOST_PLACES)
        self.is_cut = total > self.columns
        self._first = self._first_column(total)
        self.places = list(self._places())
        self.strikes = list(self._strikes())

    def _first_column(self, total: int) -> int:
        first = (total - self.columns) // 2
        busy = (self._offsets[blow.side] + blow.attacker for blow in self._blows)
        nearest = min(busy, key=lambda column: abs(column - total // 2), default=total // 2)
        if first < nearest < first + self.columns - 1:
            return first
        return max(0, min(nearest - self.columns // 2, total - self.columns))

    def _places(self) -> Iterator[Place]:
        struck = {(_ENEMY[blow.side], blow.target) for blow in self._blows}
        protected = {("saxons", index) for index in self._round._protected}
        for side, wall in self._walls.items():
            for column in range(self.columns):
                index = column + self._first - self._offsets[side]
                if 0 <= index < len(wall):
                    fighter = wall[index] if wall[index].hp or (side, index) in struck else None
                    yield Place(side, column, fighter, (side, index) in protected)

    def _strikes(self) -> Iterator[Strike]:
        drawn = set()
        for blow in self._blows:
            start = blow.attacker + self._offsets[blow.side] - self._first
            end = blow.target + self._offsets[_ENEMY[blow.side]] - self._first
            # A blow may come from just outside the view, or land there.
            seen = min(start, end) < self.columns and max(start, end) >= 0 and abs(end - start) < 2
            if seen and (blow.side, start) not in drawn:
                drawn.add((blow.side, start))
                bonus = blow.damage > self._walls[blow.side][blow.attacker]._damage
                yield Strike(blow.side, start, end, blow.damage, bonus)

    def left_out(self, side: str) -> tuple[int, int]:
        """How many living warriors are beyond each end of the view."""
        wall, first = self._walls[side], self._first - self._offsets[side]
        left, right = wall[: max(first, 0)], wall[max(first + self.columns, 0) :]
        return sum(fighter.hp > 0 for fighter in left), sum(fighter.hp > 0 for fighter in right)

    def plain(self, lang: str) -> str:
        """The two lines of `str(round)`, cut as the figure is."""
        names = {side: text("wall-side", lang=lang, side=side) for side in self._walls}
        lines = []
        for side, name in names.items():
            cells = [""] * self.columns
            for place in self.places:
                if place.side == side:
                    fighter = place.fighter
                    cells[place.column] = f"{fighter.letter}{fighter.hp}" if fighter else "."
            left, right = (f"(+{count})" if count else "" for count in self.left_out(side))
            margin = f"{name:{max(map(len, names.values())) + 2}}{left:{8 * self.is_cut}}"
            lines.append(f"{margin}{''.join(f'{cell:4}' for cell in cells)}{right}".rstrip())
        return "\n".join(lines)

    def figure(self, lang: str, within: "View | None" = None) -> Figure:
        """The drawing. Given a wider view `within`, it takes that view's width and centre."""
        frame = within or self
        ends = _COUNT_WIDTH * frame.is_cut
        width = _NAME_WIDTH + 6 + frame.columns * shields.STEP + 2 * ends
        left = _NAME_WIDTH + 6 + ends + (frame.columns - self.columns + 1) * shields.STEP // 2
        # With no arrow to draw, the walls stand closer.
        ys = _Y if self._blows else {**_Y, "saxons": _TOP + shields.STEP}

        shapes: list[Shape] = []
        for side, y in ys.items():
            name = text("wall-side", lang=lang, side=side)
            plate = pill(name, shields.FIELDS[side], PAPER, 12, _NAME_WIDTH - 2)
            shapes.append(use(plate, _NAME_WIDTH / 2, y))
            centres = (_NAME_WIDTH + 4 + ends / 2, width - ends / 2)
            for x, count in zip(centres, self.left_out(side), strict=True):
                if count:
                    shapes.append(use(pill(f"+{count}", SLATE, PAPER), x, y))
            shapes.append(move(self._wall(side), left, y))
        alt = " / ".join(" ".join(line.split()) for line in self.plain(lang).splitlines())
        return Figure(join(*shapes), width, ys["saxons"] + _TOP, alt)

    def _wall(self, side: str) -> Shape:
        """One side and its blows, with the first column's shield at the origin."""
        shapes, gauges = [], []
        for place in (place for place in self.places if place.side == side):
            x, fighter = place.column * shields.STEP, place.fighter
            if fighter is None:
                shapes.append(use(shields.gap(side), x))
                continue
            shapes.append(use(shields.shield(side, fighter.letter, alive=fighter.hp > 0), x))
            gauges.append(use(shields.gauge(fighter.hp, fighter._full_hp), x))
            if place.protected:
                shapes.append(use(shields.PROTECTED, x + 13, 12))
        for strike in (strike for strike in self.strikes if strike.side == side):
            arrow = shields.blow(side, strike.end - strike.start, strike.damage, bonus=strike.bonus)
            shapes.append(use(arrow, strike.start * shields.STEP))
        return join(*shapes, move(join(*gauges), 0, -shields.BEHIND * shields.FACING[side]))
