"""The reasons why a verdict on the code that was found may not be true of its file."""

import re

from arbitre._core import excerpt
from arbitre._judging.choosing import Choice
from arbitre._judging.unusable import VAGUE
from arbitre._loading.outline import TOP
from arbitre._loading.submission import Submission
from arbitre._model.exercise import Signs
from arbitre._model.report import Report
from arbitre._model.text import Text, say

_UNDEFINED = re.compile(r"NameError: name '(\w+)'")

# A statement that fails in one of these ways may well work on the learner's own computer.
_ELSEWHERE = ("ModuleNotFoundError", "ImportError", "FileNotFoundError")

# Python 3 raises these on code that Python 2 runs, and keeps a dictionary in another order.
_NEW_ERRORS = re.compile(r"TypeError|NameError|AttributeError|RuntimeError|Unicode")
_DICTIONARY_ORDER = {"items", "keys", "values", "most_common", "popitem"}

_UNNAMED = (*VAGUE, "unknown-convention", "no-answer", "not-repeatable")


def doubt(
    choice: Choice, report: Report, submission: Submission, signs: Signs | None
) -> Text | None:
    if report.mark is None:
        return None
    if not report.passed and (reason := _of_loading(choice, report, submission)):
        return reason
    if signs is None or choice.how != "found":
        return None
    way, outline = choice.way, submission.outline
    name = excerpt(way.name)
    if report.passed:
        callers = outline.orderers(way.parts[-1]) if choice.is_key and way.parts else []
        return _part_of(name, callers[0]) if callers else None

    if any(finding._is_unwritten for finding in report.findings):
        return None
    for user in outline.callers(way.parts[-1:]):
        # The caller has rules of its own, with which it may make up for what is missing here.
        others = outline.reach([user], way.reach) - {user}
        if any(re.search(signs.helpers, own.lower()) for own in others if own in outline.deciding):
            return _part_of(name, user)
    codes = [finding.code for finding in report.findings]
    is_named = not set(codes) <= set(_UNNAMED)
    is_ours = way.kind != "function"
    if is_ours and "not-repeatable" in codes:
        return say("check-doubt-way", name=name)
    if not is_named and (choice.wraps_better or (is_ours and choice.intent == "guess")):
        return say("check-doubt-way", name=name)
    return None


def _part_of(name: str, caller: str) -> Text:
    return say("check-doubt-part", name=name, caller=excerpt(caller), top=int(caller == TOP))


def _of_loading(choice: Choice, report: Report, submission: Submission) -> Text | None:
    """Whether the code may only fail because of how it was loaded here."""
    errors = " ".join(str(own.obtained) for own in report.findings if own.code == "raises")
    undefined = set(_UNDEFINED.findall(errors))
    for item in submission.passed_over:
        is_elsewhere = item.detail.startswith(_ELSEWHERE) or item.kind not in ("error", "syntax")
        # `from module import *` binds no name that could be seen.
        if is_elsewhere and undefined.intersection(item.names.split() or undefined):
            return say("check-doubt-loading", problem=submission.describe(item))
    if submission.is_python_2:
        words = submission.outline.words(choice.way.parts)
        codes = {finding.code for finding in report.findings}
        may_be_order = words & _DICTIONARY_ORDER and codes & {"unexplained", "card-order-matters"}
        if may_be_order or _NEW_ERRORS.search(errors):
            return say("check-doubt-python2")
    return None
