"""The built-in exercises by name. Only the entry points look one up."""

from dataclasses import dataclass

from arbitre._exercises.builtin import classify, compare, dice421, shieldwall
from arbitre._exercises.builtin.card_spelling import CardSpeller
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._exercises.builtin.roll_spelling import RollSpeller
from arbitre._exercises.builtin.suite import GameSuite
from arbitre._exercises.builtin.wall_spelling import WallSpeller
from arbitre._model.exercise import Signs
from arbitre._model.ways import Speller


@dataclass(frozen=True)
class Builtin:
    suite: type[GameSuite]
    notation: GameNotation
    signs: Signs
    speller: Speller


BUILTINS = {
    builtin.suite.name: builtin
    for builtin in (
        Builtin(classify.Hands, classify.Classify(), classify.SIGNS, CardSpeller("hand", 1)),
        Builtin(compare.Deals, compare.Compare(), compare.SIGNS, CardSpeller("two-hands", 2)),
        Builtin(dice421.Rolls, dice421.Sort(), dice421.SIGNS, RollSpeller()),
        Builtin(shieldwall.Battles, shieldwall.Fight(), shieldwall.SIGNS, WallSpeller()),
    )
}
