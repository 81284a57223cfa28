"""The reasons why a verdict on the code that was found may not be true of its file."""

import re
from collections.abc import Mapping

from arbitre._core import excerpt
from arbitre._judging import looks, ways
from arbitre._judging.choosing import Choice
from arbitre._judging.unusable import ERRATIC, VAGUE
from arbitre._judging.ways import Way
from arbitre._loading import notes
from arbitre._loading.outline import TOP
from arbitre._loading.submission import Submission
from arbitre._model.exercise import Signs, Specification
from arbitre._model.report import Finding, Report
from arbitre._model.text import Text, join, say

_UNDEFINED = re.compile(r"NameError: name '(\w+)'")
# The second wording is that of Pyodide 0.26.
_NO_MODULE = re.compile(r"ModuleNotFoundError: (?:No module named|The module) '([\w.]+)'")
_NO_FILE = re.compile(r"FileNotFoundError: [^'\"]*['\"]([^'\"]*)")

# A statement that fails in one of these ways may well work on the learner's own computer.
_ELSEWHERE = ("ModuleNotFoundError", "ImportError", "FileNotFoundError")

# Python 3 raises these on code that Python 2 runs, and keeps a dictionary in another order.
_NEW_ERRORS = re.compile(r"TypeError|NameError|AttributeError|RuntimeError|Unicode")
_OLD_BUILTINS = {
    *("apply", "basestring", "buffer", "coerce", "execfile", "intern", "long", "raw_input"),
    *("reload", "unichr", "unicode", "xrange", "StandardError"),
}
_PYTHON_3 = re.compile(r"""\bprint\(|\bf["']|\) ->|:=|\barbitre\b""")
_DICTIONARY_ORDER = {"items", "keys", "values", "most_common", "popitem"}

_UNNAMED = {*VAGUE, "unknown-convention", "no-answer", "not-repeatable"}

# Answers that mean nothing also earn these.
_NOISE = {*_UNNAMED, *ERRATIC, "tie-missed", "not-sorted"}

# Code that is right on so many of the easy cases is no mere helper.
_NEARLY_ALL = 0.9


def doubt(choice: Choice, report: Report, exercise: Specification) -> Text | None:
    way = choice.way
    if report.mark is None:
        return None
    if not report.passed and (reason := _of_python_2(choice, report)):
        return reason
    if exercise.signs is None or choice.how != "found":
        return None
    if report.passed and way.hides_a_trace:
        # What was left unread may be the wrong answer that counts.
        return say("check-doubt-way", name=excerpt(way.name))
    if report.passed:
        return _of_key(way, exercise.signs) if choice.is_key and way.parts else None
    if any(finding._is_unwritten for finding in report.findings):
        return None
    return _of_callers(choice, report, exercise) or _of_choice(choice, report, exercise)


def of_rivals(right: Way, wrong: Way, file: str) -> Text:
    name, other, top = excerpt(right.name), excerpt(wrong.name), int(wrong.parts == (TOP,))
    told = [say("check-doubt-rivals", name=name, other=other, top=top)]
    if right.is_named_function:
        told.append(say("check-name-yours", file=file, name=name))
    return join(" ", told)


def says_yes_or_no(report: Report) -> bool:
    return isinstance(report.returns, Mapping) and set(report.returns) == {True, False}


def _of_key(way: Way, signs: Signs) -> Text | None:
    """Whether the file holds another attempt at the exercise, which could not be run."""
    others = (ways.function(way.submission, own.code) for own in way.submission.candidates)
    named = [own for own in others if looks.is_named_for(signs, own) and not looks.is_aide(own)]
    attempts = [own.name for own in named if not way.reach.issuperset(own.parts)]
    attempts[:0] = way.submission.outline.orderers(way.parts[-1])
    return _part_of(way, attempts[0]) if attempts else None


def _of_callers(choice: Choice, report: Report, exercise: Specification) -> Text | None:
    """Whether code that could not be run may make up for what is wrong here."""
    way, outline = choice.way, choice.way.submission.outline
    callers = outline.callers(way.parts[-1:])
    for user in callers:
        others = outline.reach([user], way.reach) - {user}
        rules = looks.rules_among(exercise, others.intersection(outline.deciding))
        # Code that gets every easy case right can only lack a rule for the rare ones.
        if exercise.signs and choice.share == 1:
            rules = [own for own in rules if re.search(exercise.signs.rare_helpers, own)]
        if rules:
            return _part_of(way, user)
    # A function may count on its caller to sort the cards.
    if way.kind == "function" and any(own.code == "card-order-matters" for own in report.findings):
        for user in callers:
            if not {"sort", "sorted"}.isdisjoint(outline.mentions[user]):
                return _part_of(way, user)
    # A yes or a no is enough for a caller that only counts the first player's wins.
    if says_yes_or_no(report) and [finding.code for finding in report.findings] == ["tie-missed"]:
        counting = (user for user in callers if user in outline.counting)
        return next((_part_of(way, user) for user in counting), None)
    return None


def _of_choice(choice: Choice, report: Report, exercise: Specification) -> Text | None:
    """Whether what failed may not be the solution, or may have been given the wrong thing."""
    way, outline = choice.way, choice.way.submission.outline
    is_named = exercise.signs is not None and looks.is_named_for(exercise.signs, way)
    is_guess, is_ours = choice.intent == "guess", way.kind != "function"
    if choice.share < _NEARLY_ALL and not (is_named and set(outline.callers(way.parts)) <= {TOP}):
        rest = set(outline.deciding) - way.reach - {TOP}
        is_minor = is_guess and len(rest) > len(way.reach) and not is_named
        if is_minor or not looks.holds_the_rules(exercise, way):
            return say("check-doubt-helper", name=excerpt(way.name))
    if _uses_an_unknown_name(report, way.submission):
        return None
    codes = {finding.code for finding in report.findings}
    if (
        (is_ours and "not-repeatable" in codes)
        or (way.has_guessed_items and "raises" in codes)
        # None may well stand for a high card in an attribute, which nothing has to return.
        or (way.kind == "chain" and codes == {"no-answer"} and not way.way_in.call.endswith(")"))
        # A spare argument of ours may have found its way into the answer.
        or (way.kind == "chain" and codes == {"stray-answer"})
        # Answers that are worth nothing may be objects whose result was not found.
        or (way.kind == "chain" and report.mark == 0 and "raises" not in codes)
        or (is_ours and is_guess and codes <= _NOISE)
        or (choice.wraps_better and codes <= _UNNAMED)
    ):
        return say("check-doubt-way", name=excerpt(way.name))
    return None


def _undefined(report: Report) -> set[str]:
    return {name for own in report.findings for name in _UNDEFINED.findall(str(own.obtained))}


def _uses_an_unknown_name(report: Report, submission: Submission) -> bool:
    """No input and no way of running the file can be the cause of that."""
    return bool(_undefined(report).difference(submission.outline.bound))


def _part_of(way: Way, caller: str) -> Text:
    name = excerpt(way.name)
    return say("check-doubt-part", name=name, caller=excerpt(caller), top=int(caller == TOP))


def _errors(report: Report) -> str:
    return " ".join(str(own.obtained) for own in report.findings if own.code == "raises")


def of_loading(choice: Choice, report: Report) -> Text | None:
    """Whether the code may only fail because some of what it needs could not be loaded."""
    if report.passed or report.mark is None:
        return None
    submission, undefined = choice.way.submission, _undefined(report)
    unknown = undefined.difference(submission.outline.bound)
    # `from module import *` binds no name that could be seen.
    for item in notes.bearing_on(submission, [*undefined, *["*"] * bool(unknown)]):
        is_elsewhere = item.detail.startswith(_ELSEWHERE) or item.kind not in ("error", "syntax")
        if is_elsewhere or (item.kind == "syntax" and choice.how != "found"):
            return say("check-doubt-loading", problem=notes.describe(submission, item))
    for pattern, message in ((_NO_MODULE, "check-doubt-module"), (_NO_FILE, "check-doubt-file")):
        if absent := pattern.search(_errors(report)):
            # A name that the code made up may hold an input of a hidden topic.
            is_written = any(absent[1] in cell.source for cell in submission.program.every_cell)
            is_secret = not is_written and any(finding._is_hidden for finding in report.findings)
            return say(message, name="..." if is_secret else excerpt(absent[1], 60))
    for item in notes.bearing_on(submission, choice.way.parts[-1:]):
        if "'return' outside" in item.detail:
            return say("check-doubt-syntax", problem=notes.describe(submission, item))
    for stray in submission.strays:
        if stray.name in unknown and stray.why == "text":
            return say("check-doubt-loading", problem=notes.of_stray(submission, stray))
    return None


def _of_python_2(choice: Choice, report: Report) -> Text | None:
    submission, errors, undefined = choice.way.submission, _errors(report), _undefined(report)
    if submission.is_python_2:
        words = submission.outline.words(choice.way.parts)
        codes = {finding.code for finding in report.findings}
        may_be_order = words & _DICTIONARY_ORDER and codes & {"unexplained", "card-order-matters"}
        for name in undefined.difference(submission.outline.bound, _OLD_BUILTINS):
            errors = errors.replace(f"NameError: name '{name}'", "")
        if may_be_order or _NEW_ERRORS.search(errors):
            return say("check-doubt-python2")
    elif choice.how == "found" and report.findings and all(map(_orders_none, report.findings)):
        # Python 2 ranks None lowest, and a file that prints nothing may be written for either.
        is_new = any(_PYTHON_3.search(cell.source) for cell in submission.program.every_cell)
        return None if is_new else say("check-doubt-python2")
    return None


def _orders_none(finding: Finding) -> bool:
    found = re.search("not supported between instances of .*NoneType", str(finding.obtained))
    return finding.code == "raises" and found is not None
