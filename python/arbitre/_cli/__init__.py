"""The `arbitre` command."""

import contextlib
import errno
import os
import sys
from collections.abc import Sequence

import click

from arbitre._cli import (
    advise,
    check,
    console,
    dice421,
    equity,
    grade,
    new,
    notebook,
    poker,
    shieldwall,
    usage,
)
from arbitre._core import ArbitreError, __version__, set_language, text

PIPE_CLOSED = 141


@click.group("arbitre", cls=usage.Group, help="cli-about", invoke_without_command=True)
@click.version_option(__version__, help="cli-option-version", message="%(prog)s %(version)s")
@usage.lang_option
@click.pass_context
def _arbitre(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


for _module in (poker, dice421, shieldwall, equity, advise, check, new, notebook, grade):
    _arbitre.add_command(_module.command)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    args = list(sys.argv[1:] if argv is None else argv)
    console.prepare_streams()
    _choose_language(args)
    try:
        status = _run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        console.complain(text("cli-interrupted"))
        return usage.INTERRUPTED
    except OSError as error:
        # Python flushes once more at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return PIPE_CLOSED
        console.complain(text("cli-cannot-write", reason=error.strerror or ""))
        return usage.BAD_INPUT
    return status


def _run(args: list[str]) -> int:
    # Not click's own `main`, which reports errors in English and exits with 1.
    try:
        with _arbitre.make_context("arbitre", args, help_option_names=["-h", "--help"]) as context:
            return _arbitre.invoke(context) or 0
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        console.complain(usage.explain(error))
    except ArbitreError as error:
        from arbitre._running.channel import MachineError

        console.complain(str(error))
        if isinstance(error, MachineError):
            return usage.MACHINE_FAULT
    return usage.BAD_INPUT


def _choose_language(args: list[str]) -> None:
    """Act on `--lang` before parsing, so that a mistake in the arguments is told in it."""
    for arg, following in zip(args, [*args[1:], ""], strict=False):
        name, joined, value = arg.partition("=")
        if name == "--lang":
            with contextlib.suppress(ArbitreError):
                set_language(value if joined else following)
