"""Help and usage errors for click, in the user's language.

Every `help=` and `metavar=` in this package is the id of a catalogue message.
"""

import difflib
from collections.abc import Iterable

import click

from arbitre._core import excerpt, text

BAD_INPUT = 2
MACHINE_FAULT = 3
INTERRUPTED = 130


class Misuse(click.UsageError):
    """A usage error whose message is already translated."""


class Command(click.Command):
    """A command whose help comes from the catalogue."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadOptionUsage as error:
            name = error.option_name
            flags = [option for option in _options(ctx) if option.is_flag]
            is_flag = any(name in flag.opts + flag.secondary_opts for flag in flags)
            problem = "cli-option-takes-no-value" if is_flag else "cli-option-needs-value"
            raise Misuse(text(problem, option=name), ctx) from None

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        usage = text(f"{self.help}-usage")
        formatter.write_usage(ctx.command_path, usage, prefix=text("cli-usage") + " ")
        formatter.write_paragraph()
        formatter.write_text(text(self.help or ""))
        if isinstance(self, click.Group):
            commands = [(name, text(command.help or "")) for name, command in self.commands.items()]
            _section(formatter, "cli-commands", commands)
        _section(formatter, "cli-options", [_describe(option) for option in _options(ctx)])
        formatter.write_paragraph()
        formatter.write(text("cli-examples") + "\n")
        for line in text(f"{self.help}-examples").splitlines():
            formatter.write(f"  {line}\n")


class Group(Command, click.Group):
    """The top command."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands:
            names = list(self.commands)
            raise Misuse(text("cli-no-such-command", item=excerpt(args[0]), commands=names), ctx)
        return super().resolve_command(ctx, args)


class Code(click.Choice[str]):
    """A language code: `fr` or `en`."""

    def __init__(self) -> None:
        super().__init__(["fr", "en"], case_sensitive=False)

    def get_invalid_choice_message(self, value: object, ctx: click.Context | None) -> str:
        wanted = text("python-want-either", first="fr", second="en")
        return text("python-unknown-choice", item=_quoted(value), wanted=wanted)


class Whole(click.ParamType):  # type: ignore[type-arg]
    """An integer. Its range is checked by the engine that receives it."""

    name = "integer"

    def convert(
        self, value: str | int, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        try:
            return int(value)
        except ValueError:
            self.fail(text("cli-not-whole", item=_quoted(value)), param, ctx)


class Seconds(click.ParamType):  # type: ignore[type-arg]
    """A duration, with a decimal point or a decimal comma."""

    name = "seconds"

    def convert(
        self, value: str | float, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            return float(str(value).replace(",", "."))
        except ValueError:
            self.fail(text("cli-not-seconds", item=_quoted(value)), param, ctx)


lang_option = click.option("--lang", type=Code(), expose_value=False, help="cli-option-lang")
json_option = click.option("--json", "as_json", is_flag=True, help="cli-option-json")


def explain(error: click.UsageError) -> str:
    """What is wrong with the arguments, and where to find help."""
    if isinstance(error, Misuse):
        problem = error.message
    elif isinstance(error, click.NoSuchOption):
        close = difflib.get_close_matches(error.option_name, error.possibilities or [], n=1)
        problem = text("cli-no-such-option", item=excerpt(error.option_name))
        problem += "".join(" " + text("cli-did-you-mean", option=name) for name in close)
    elif isinstance(error, click.BadParameter) and error.param is not None:
        problem = text("located", place=error.param.opts[0], problem=error.message)
    else:
        problem = text("cli-bad-arguments")
    command = error.ctx.command_path if error.ctx else "arbitre"
    return f"{problem}\n{text('cli-see-help', command=command)}"


def _options(ctx: click.Context) -> list[click.Option]:
    return [param for param in ctx.command.get_params(ctx) if isinstance(param, click.Option)]


def _quoted(value: object) -> str:
    return text("quoted", item=excerpt(str(value), 48))


def _describe(option: click.Option) -> tuple[str, str]:
    names = ", ".join(sorted(option.secondary_opts or option.opts, key=len))
    if isinstance(option.type, Code):
        names += " fr|en"
    elif option.metavar:
        names += " " + text(option.metavar)
    return names, text("cli-option-help" if "--help" in option.opts else option.help or "")


def _section(formatter: click.HelpFormatter, title: str, rows: Iterable[tuple[str, str]]) -> None:
    formatter.write_paragraph()
    formatter.write(text(title) + "\n")
    with formatter.indentation():
        formatter.write_dl(list(rows))
