"""Explains Python's commonest errors in plain words, from their class and their message."""

import re

from arbitre._core import excerpt
from arbitre._model.calls import Fault
from arbitre._model.text import Text, say

# For each class, the variants of `check-error`, and what the message holds. The first one wins.
_CAUSES = {
    "NameError": {
        "capital": r"name '(true|false|none)' is not",
        "undefined": r"name '(\w+)' is not defined",
    },
    "UnboundLocalError": {"unbound": r"variable '(\w+)'"},
    "KeyError": {"key": r"(.+)"},
    "IndexError": {"empty": r"empty", "assigned-index": r"assignment index"},
    "AttributeError": {
        "none": r"'NoneType' object",
        "attribute": r"'(\w+)' object has no attribute '(\w+)'",
    },
    "TypeError": {
        "none": r"NoneType",
        "uncalled": r"'(?:builtin_function_or_method|function|method)'",
        "text-and-number": r"'str' and '(?:int|float)'|'(?:int|float)' and 'str'"
        r'|concatenate str \(not "(?:int|float)"|string formatting',
        "mixed": r"(?:instances of|operand type.*:) '(\w+)' and '(\w+)'",
        "joined": r'concatenate (\w+) \(not "(\w+)"',
        "float-index": r"indices must be .* not '?float|'float' object cannot be interpreted",
        "index": r"indices must be",
        "not-callable": r"'(\w+)' object is not callable",
        "not-a-collection": r"'(\w+)' object is not (?:subscriptable|iterable)"
        r"|non-iterable (\w+)|type '(\w+)' (?:has no len|is not (?:a container or )?iterable)",
        "immutable": r"'(\w+)' object does not support item",
        "unhashable": r"unhashable type: '(\w+)'",
        "arguments": r"(\w+)\(\) (?:missing \d+ required|takes )",
        "join": r"sequence item \d+: expected str",
    },
    "ValueError": {
        "not-a-number": r"(?:invalid literal for int.*?|convert string to float): (.+)",
        "unpack": r"values to unpack",
        "absent": r"not in (?:list|tuple)|substring not found",
        "empty": r"empty",
    },
    "RuntimeError": {"resized": r"changed size during iteration"},
    "ModuleNotFoundError": {"module": r"No module named '([\w.]+)'"},
}


def explain(fault: Fault) -> Text:
    for cause, pattern in _CAUSES.get(fault.error, {}).items():
        if found := re.search(pattern, fault.detail[:300]):
            first, second, *_ = *(excerpt(own, 60) for own in found.groups() if own), "", ""
            return say("check-error", cause=cause, first=first, second=second)
    return say("check-advice", error=excerpt(fault.error))


def wants_an_object(outcome: object) -> bool:
    """Whether a call asked its input for an attribute that no plain value has."""
    detail = outcome.detail if isinstance(outcome, Fault) else ""
    found = re.search(r"'(?:str|list|tuple|int)' object has no attribute '(\w+)'", detail)
    return bool(found and not any(hasattr(kind, found[1]) for kind in (str, list, dict, set)))
