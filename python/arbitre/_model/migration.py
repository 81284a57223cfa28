"""Brings the pickles of format 1's first release up to today's fields."""

import dataclasses
from typing import Any

from arbitre._core.exercises import Suite
from arbitre._model import costs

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


def report(state: dict[str, Any]) -> dict[str, Any]:
    """That release kept no cost, so the findings share the topics that failed."""
    if "_obstacle" in state:
        return state
    findings, topics = state["findings"], state["topics"]
    failed = 1 - sum(topics.values()) / len(topics)
    counts = [own.count or state["cases"] or 1 for own in findings]
    points = []
    for own, count in zip(findings, counts, strict=True):
        share = failed * count / sum(counts)
        if own.code in ("no-answer", "raises") and own.count and state["_assumed"]:
            share = min(share, own.count / state["cases"])
        points.append(costs.bounded(share, costs.cause_of(own.code)))
    pairs = zip(findings, costs.whole(points), strict=True)
    state["findings"] = tuple(dataclasses.replace(own, _cost=cost) for own, cost in pairs)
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
