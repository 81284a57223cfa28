"""Brings the pickles of format 1's first release up to today's fields."""

from typing import Any

from arbitre._core.exercises import Suite

_DRAWINGS = {
    "poker.classify": "hand",
    "poker.compare": "deal",
    "dice421.sort": "rolls",
    "shieldwall.battle": "walls",
}

# That release knew an unwritten function only by this sentence.
_NOT_WRITTEN = "Write its body, end with return and your answer, then check it again."


def finding(state: dict[str, Any]) -> dict[str, Any]:
    if "_exercise" in state:
        state["_drawing"] = _DRAWINGS[state.pop("_exercise")]
        state["_is_unwritten"] = state["_message"][0] == _NOT_WRITTEN
    return state


def gradebook(state: dict[str, Any]) -> dict[str, Any]:
    if "_topics" not in state:
        reports = {row.exercise: row.report for row in state["rows"] if row.report is not None}
        state["_topics"] = {
            name: tuple(reports[name].topics if name in reports else Suite(name, ()).topics)
            for name in state["exercises"]
        }
    state.setdefault("_given", {})
    return state
