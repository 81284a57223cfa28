"""`arbitre 421`."""

import click

from arbitre import dice421
from arbitre._cli import console, json_output, lists, usage
from arbitre._core import text


@click.command("421", cls=usage.Command, help="cli-421")
@click.argument("rolls", nargs=-1)
@click.option(
    "--top", type=usage.Whole(), default=10, metavar="cli-meta-number", help="cli-option-top"
)
@usage.json_option
@usage.lang_option
def command(rolls: tuple[str, ...], top: int, as_json: bool) -> int:
    rolls = tuple(lists.rolls(rolls))
    if not rolls:
        raise usage.Misuse(text("cli-no-roll"), click.get_current_context())
    ranked = [dice421.Roll(roll) for roll in dice421.sort(rolls)]
    scored = [(roll, dice421.points(roll, top=top)) for roll in ranked]
    if as_json:
        json_output.write({"rolls": [_to_json(roll, points) for roll, points in scored]})
    else:
        rows = [(str(roll), points, roll.describe()) for roll, points in scored]
        console.table(["cli-roll", "cli-points", "cli-name"], rows)
    return 0


def _to_json(roll: dice421.Roll, points: int) -> dict[str, object]:
    return {
        "roll": str(roll),
        "points": points,
        "rank": roll.rank,
        "kind": roll.kind.value,
        "description": roll.describe(),
    }
