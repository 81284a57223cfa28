"""What a learner is told of how their file was loaded. Only what calls for some action is."""

import re
from collections.abc import Collection, Sequence

from arbitre._core import excerpt
from arbitre._loading.submission import PassedOver, Stray, Submission, Version
from arbitre._model.text import NO_TEXT, Aside, Text, join, say, verbatim

# The variants of `check-syntax`, and what Python's message holds. The first one wins.
_SYNTAX = {
    "colon": "expected ':'",
    "block": "expected an indented block",
    "indent": "indent",
    "bracket": "never closed",
    "quote": "unterminated",
    "equals": "'=='",
    "comma": "forgot a comma",
    "return": "'return' outside",
}

# The variants of `check-over` for what lay beside the file on the learner's own computer.
_ABSENT = {
    "module": re.compile(r"ModuleNotFoundError: No module named '([^']*)'"),
    "file": re.compile(r"FileNotFoundError: [^']*'([^']*)'"),
}

_MAX_LISTED = 8


def describe(submission: Submission, item: PassedOver) -> Text:
    place, code, _ = submission.locate(item.file, item.line)
    kind, detail = item.kind, item.detail
    for absent, pattern in _ABSENT.items():
        if found := pattern.match(item.detail):
            kind, detail = absent, found[1]
    told = say("check-over", place=place, kind=kind, detail=excerpt(detail, 120))
    if item.kind != "syntax":
        return told
    cause = next((own for own, words in _SYNTAX.items() if words in item.detail), "other")
    return join("\n    ", [told, verbatim(code), say("check-syntax", cause=cause)])


def listing(
    submission: Submission, passed_over: Sequence[PassedOver], said: Text = NO_TEXT
) -> list[Text]:
    """That the file is Python 2 if it is, and those statements that were not `said` already."""
    notes: list[Text] = [Aside(say("check-python2"))] if submission.is_python_2 else []
    order = {cell.key: at for at, cell in enumerate(submission.program.every_cell)}
    listed = sorted(passed_over, key=lambda item: (order.get(item.file, 0), item.line))
    items = [describe(submission, item) for item in listed[:_MAX_LISTED]]
    items = [item for item in items if item[0] not in said[0]]
    if len(listed) > _MAX_LISTED:
        items.append(say("check-over-more", count=len(listed) - _MAX_LISTED))
    if items:
        lines = join("", [verbatim("\n  "), join("\n  ", items)])
        notes.append(say("check-passed-over", items=lines))
    return notes


def bearing_on(submission: Submission, names: Collection[str]) -> list[PassedOver]:
    """The statements that would have made one of these names, and those that they lacked."""
    makers: dict[str, list[PassedOver]] = {}
    for item in submission.passed_over:
        for name in item.names.split():
            makers.setdefault(name, []).append(item)
    found, pending = dict[PassedOver, None](), list(names)
    while pending:
        for item in makers.pop(pending.pop(), ()):
            found[item] = None
            lacking = re.findall(r"^NameError: name '(\w+)'", item.detail)
            pending += [*lacking, "*"] if lacking else []
    return list(found)


def of_stray(submission: Submission, stray: Stray) -> Text:
    place = submission.locate(stray.file, stray.line).words
    name, holder = excerpt(stray.name, 60), excerpt(stray.holder, 60)
    return say("check-stray", place=place, name=name, why=stray.why, holder=holder)


def changes(submission: Submission, version: Version | None) -> list[Text]:
    """What was changed after the learner's check, and is left out of the verdict."""
    return [
        say(
            "check-changed-later", place=submission.locate(file, line).words, name=excerpt(name, 40)
        )
        for name, file, line in (version.changed_later[:_MAX_LISTED] if version else ())
    ]
