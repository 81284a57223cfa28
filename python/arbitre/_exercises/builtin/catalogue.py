"""The built-in exercises by name. Only the entry points look one up."""

from dataclasses import dataclass

from arbitre._exercises.builtin import classify, compare, dice421, shieldwall
from arbitre._exercises.builtin.notation import GameNotation
from arbitre._exercises.builtin.suite import GameSuite
from arbitre._model.exercise import Signs


@dataclass(frozen=True)
class Builtin:
    suite: type[GameSuite]
    notation: GameNotation
    signs: Signs


BUILTINS = {
    builtin.suite.name: builtin
    for builtin in (
        Builtin(classify.Hands, classify.Classify(), classify.SIGNS),
        Builtin(compare.Deals, compare.Compare(), compare.SIGNS),
        Builtin(dice421.Rolls, dice421.Sort(), dice421.SIGNS),
        Builtin(shieldwall.Battles, shieldwall.Fight(), shieldwall.SIGNS),
    )
}
