"""`arbitre poker`: reads hands from arguments, a file, a random deal or a prompt."""

import contextlib
import sys

import click

from arbitre import poker
from arbitre._cli import console, poker_file, poker_output, usage
from arbitre._core import ArbitreError, Judge, count_cards, text


@click.command("poker", cls=usage.Command, help="cli-poker")
@click.argument("hands", nargs=-1)
@click.option("--board", metavar="cli-meta-cards", help="cli-option-board")
@click.option("--file", "path", metavar="cli-meta-file", help="cli-option-file")
@click.option("--summary", is_flag=True, help="cli-option-summary")
@click.option("--deal", type=usage.Whole(), metavar="cli-meta-number", help="cli-option-deal")
@click.option("--cards", type=usage.Whole(), metavar="cli-meta-number", help="cli-option-cards")
@click.option("--seed", type=usage.Whole(), metavar="cli-meta-number", help="cli-option-seed")
@click.option("--notation", type=usage.Code(), help="cli-option-notation")
@click.option("--one-deck/--no-one-deck", default=True, help="cli-option-no-one-deck")
@usage.json_option
@usage.lang_option
def command(
    hands: tuple[str, ...],
    board: str | None,
    path: str | None,
    summary: bool,
    deal: int | None,
    cards: int | None,
    seed: int | None,
    notation: str | None,
    one_deck: bool,
    as_json: bool,
) -> int:
    on_terminal = sys.stdin is not None and sys.stdin.isatty()
    if hands == ("-",) and path is None:
        hands, path = (), "-"
    if not (hands or on_terminal) and path is None and deal is None and board is None:
        path = "-"

    _at_most_one({text("cli-meta-hand"): hands or None, "--file": path, "--deal": deal})
    _at_most_one({"--board": board, "--file": path, "--deal": deal})
    _only_with("--file", path, {"--summary": summary or None})
    _only_with("--deal", deal, {"--cards": cards, "--seed": seed})

    judge = Judge(notation=notation, one_deck=one_deck)
    if path is not None:
        return poker_file.run(judge, path, summary=summary, as_json=as_json)
    if deal is not None:
        showdown = poker.showdown(poker.deal(deal, cards=5 if cards is None else cards, seed=seed))
    elif hands or not on_terminal:
        showdown = _from_arguments(judge, hands, board)
    else:
        showdown = _ask(judge, board)
    poker_output.show(showdown, as_json=as_json)
    return 0


def _at_most_one(options: dict[str, object]) -> None:
    given = [name for name, value in options.items() if value is not None]
    if len(given) > 1:
        raise usage.Misuse(text("cli-exclusive", options=given), click.get_current_context())


def _only_with(needed: str, value: object, options: dict[str, object]) -> None:
    for name, given in options.items():
        if given is not None and value is None:
            message = text("cli-only-with", option=name, needed=needed)
            raise usage.Misuse(message, click.get_current_context())


def _from_arguments(judge: Judge, args: tuple[str, ...], board: str | None) -> poker.Showdown:
    """Each argument is a hand, unless the quotes were left out."""
    unquoted = all(count_cards(arg) <= 1 for arg in args)
    line = " ".join(args)
    if not args or (len(args) > 1 and not unquoted):
        return judge.hands(args, board)
    if board is None:
        return judge.line(line)
    # Refuse unquoted cards of two players, which with a flop would be read as one hand of seven.
    if len(args) > 1 and count_cards(line) > 2:
        raise usage.Misuse(text("cli-quote-hands"), click.get_current_context())
    return judge.hands([line], board)


def _ask(judge: Judge, board: str | None) -> poker.Showdown:
    """Ask until an empty line. A bad hand is explained, and asked for again."""
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` its arrow keys)

    console.complain(text("cli-ask-intro"))
    hands: list[str] = []
    while answer := _prompt(text("cli-ask-hand", number=len(hands) + 1) + " "):
        try:
            console.complain("  " + judge.hands([*hands, answer], board).hands[-1].describe())
        except ArbitreError as error:
            console.complain(f"  {error}")
        else:
            hands.append(answer)
    if not hands:
        raise click.exceptions.Exit
    return judge.hands(hands, board)


def _prompt(question: str) -> str:
    try:
        if sys.stdout.isatty():
            return input(question).strip()
        print(question, end="", file=sys.stderr, flush=True)
        return input().strip()
    except UnicodeDecodeError as error:
        return error.object.decode("cp1252", "replace").strip()
    except EOFError:
        console.complain("")
        return ""
