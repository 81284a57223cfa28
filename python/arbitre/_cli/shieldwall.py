"""`arbitre wall`."""

import json
from collections.abc import Iterable, Iterator

import click

from arbitre._cli import console, json_output, lists, usage
from arbitre._core import text
from arbitre.shieldwall import Battle, Fighter, Round


@click.command("wall", cls=usage.Command, help="cli-wall")
@click.argument("walls", nargs=-1)
@click.option("--replay", is_flag=True, help="cli-option-replay")
@click.option("--diagonal/--no-diagonal", default=True, help="cli-option-no-diagonal")
@click.option("--close-ranks/--no-close-ranks", default=True, help="cli-option-no-close-ranks")
@usage.json_option
@usage.lang_option
def command(
    walls: tuple[str, ...], replay: bool, diagonal: bool, close_ranks: bool, as_json: bool
) -> int:
    walls = tuple(lists.walls(walls))
    if len(walls) != 2:
        raise usage.Misuse(text("cli-two-walls", count=len(walls)), click.get_current_context())
    battle = Battle(walls[0], walls[1], diagonal=diagonal, close_ranks=close_ranks)
    (_print_json if as_json else _print_text)(battle, replay=replay)
    return 0


def _rounds(battle: Battle) -> Iterator[Round]:
    with console.progress(battle.rounds, printing=True) as advance:
        for round_ in battle.replay():
            yield round_
            advance(round_.number)


def _print_text(battle: Battle, *, replay: bool) -> None:
    if replay:
        for round_ in _rounds(battle):
            print(round_._draw(console.width()) + "\n")
    print(battle.describe())
    for side, survivors in (("vikings", battle.vikings), ("saxons", battle.saxons)):
        if survivors:
            wall = " ".join(f"{fighter.letter}{fighter.hp}" for fighter in survivors)
            print(text("located", place=text("wall-side", side=side), problem=wall))


def _print_json(battle: Battle, *, replay: bool) -> None:
    stream = json_output.Stream()
    stream.fields(
        {
            "outcome": battle.outcome.value,
            "rounds": battle.rounds,
            "vikings": _wall_to_json(battle.vikings),
            "saxons": _wall_to_json(battle.saxons),
            "description": battle.describe(),
        }
    )
    if replay:
        stream.items("replay", (json.dumps(_round_to_json(round_)) for round_ in _rounds(battle)))
    stream.close()


def _round_to_json(round_: Round) -> dict[str, object]:
    return {
        "number": round_.number,
        "vikings": _wall_to_json(round_.vikings),
        "saxons": _wall_to_json(round_.saxons),
        "blows": [
            {name: getattr(blow, name) for name in ("side", "attacker", "target", "damage")}
            for blow in round_.blows
        ],
    }


def _wall_to_json(wall: Iterable[Fighter]) -> list[dict[str, object]]:
    return [{"letter": fighter.letter, "hp": fighter.hp} for fighter in wall]
