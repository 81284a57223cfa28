"""The commands that build and run a program. They are lists of words, which no shell reads."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from arbitre._core import text
from arbitre._model.arguments import bad_value, quoted, read_items, wrong_type

Words: TypeAlias = tuple[str, ...]

#: Stands for the learner's file.
FILE = "{}"

_OPERATOR = re.compile(r"&&?|\|\|?|;|\d?[<>].*")
_AROUND_A_FILE = re.compile(r"[\w./=:,+-]*")
_SHELL = re.compile(r"((ba|da|z|k|fi|c|tc|pw)?sh|cmd|powershell)(\.exe)?", re.I)
_SCRIPT_FOLLOWS = re.compile(r"-[a-z]*c|/c|-command", re.I)


@dataclass(frozen=True)
class Commands:
    run: Words
    build: Words = ()

    @classmethod
    def read(cls, command: object, build: object, prefix: str = "") -> "Commands":
        """Each is a list of words, or a line of them. `prefix` comes before their names."""
        building = () if build is None else _read_template(f"{prefix}build", build)
        commands = cls(_read_template(f"{prefix}command", command), building)
        if os.path.isabs(made := commands.run[0]) and made in building[1:]:  # noqa: PTH117
            raise bad_value(f"{prefix}build", "program-builds-outside", item=quoted(made))
        return commands

    def of(self, main: str, sources: Sequence[str] = ()) -> "Commands":
        """For one program. Its build is given all its `sources`, where it has several."""
        return Commands(_filled(self.run, [main]), _filled(self.build, sources or [main]))


def read_words(argument: str, given: object) -> Words:
    if isinstance(given, str | bytes) or not isinstance(given, Sequence):
        raise wrong_type(argument, given, text("program-want-words"))
    words = []
    for word in read_items(argument, given):
        if not isinstance(word, str | os.PathLike):
            raise wrong_type(argument, word, text("program-want-words"))
        words.append(os.fsdecode(word))
    if not words or not words[0] or any("\0" in word for word in words):
        raise bad_value(argument, "program-no-command")
    return tuple(words)


def _read_template(argument: str, given: object) -> Words:
    words = read_words(argument, _split(argument, given) if isinstance(given, str) else given)
    for at, word in enumerate(words):
        has_shell = any(_SHELL.fullmatch(os.path.basename(own)) for own in words[:at])  # noqa: PTH119
        is_script = has_shell and _SCRIPT_FOLLOWS.fullmatch(words[at - 1])
        if FILE in word and (is_script or not _AROUND_A_FILE.fullmatch(word.replace(FILE, ""))):
            raise bad_value(argument, "program-file-in-script", item=quoted(word))
    return words


def _split(argument: str, line: str) -> list[str]:
    # On Windows, a backslash is part of a path.
    line = line.replace("\\", "\\\\") if os.name == "nt" else line
    try:
        words = shlex.split(line)
    except ValueError:
        raise bad_value(argument, "program-open-quote", item=quoted(line)) from None
    for word in words:
        if _OPERATOR.fullmatch(word) and not re.search(f"[\"']{re.escape(word)}", line):
            raise bad_value(argument, "program-no-shell", item=quoted(word))
    return words


def _filled(words: Words, files: Sequence[str]) -> Words:
    """Each name starts with "./", so that none is taken for an option."""
    paths = [f"./{file}" for file in files]
    filled: list[str] = []
    for word in words:
        filled += paths if word in (FILE, f"./{FILE}") else [word.replace(FILE, paths[0])]
    return tuple(filled)
