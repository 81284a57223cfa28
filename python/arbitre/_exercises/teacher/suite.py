"""A teacher's cases, and the diagnosis of wrong answers by the teacher's own mistakes."""

import dataclasses
import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from arbitre._core import excerpt
from arbitre._exercises.teacher import gists
from arbitre._exercises.teacher.answer_key import AnswerKey, KnownMistake
from arbitre._exercises.teacher.notation import RIGHT
from arbitre._exercises.teacher.showing import show
from arbitre._exercises.wording import meant
from arbitre._model.arguments import MAX_NAMES
from arbitre._model.calls import Fault, Opaque, Outcome
from arbitre._model.costs import Cause
from arbitre._model.exercise import Cases, Evidence, Mistake, Substance, Suite
from arbitre._model.text import Text, say

CORE_SIZE = 500
SMALL_CORE_SIZE = 200

# The known answers travel with each batch of calls.
_MAX_KNOWN_LENGTH = 200_000

# The share of the cases that reveal a mistake on which a learner who makes it goes wrong.
_AGREEMENT = 0.9

# So many different wrong answers are not the same as a mistake's by chance.
_TELLING_ANSWERS = 3

# A fixed word is the answer to several cases, and is one of a few.
_USES_OF_A_WORD = 2
_MAX_WORDS = 15
_LETTERS_OF_A_WORD = 3


class TeacherSuite(Suite):
    """`members` gives the cases of each topic, and `hidden` those that no visible topic has."""

    def __init__(
        self,
        key: AnswerKey,
        members: Mapping[str, set[int]],
        titles: Mapping[str, Text],
        hidden: frozenset[int],
    ) -> None:
        self._key, self._hidden = key, hidden
        self.topics, self.titles = list(members), titles
        pairs = sorted((case, topic) for topic, own in enumerate(members.values()) for case in own)
        inputs, topics = [case for case, _ in pairs], [topic for _, topic in pairs]
        cores = (_core(key, inputs, topics, size) for size in (CORE_SIZE, SMALL_CORE_SIZE))
        self._cases = Cases(inputs, [RIGHT] * len(inputs), topics, *cores)

    def cases(self) -> Cases:
        return self._cases

    def answer(self, case: int) -> object:
        return RIGHT

    def coverage(self, count: int, exhaustive: bool) -> Text:
        return say("exercise-covered", count=count)

    def is_hidden(self, case: int) -> bool:
        return case in self._hidden

    def known_answers(self) -> Mapping[str, str]:
        key, comparison = self._key, self._key.comparison
        if comparison.prints or comparison.changes or comparison.classes.by_name:
            return {}
        known, room = {}, _MAX_KNOWN_LENGTH
        for case in sorted(set(self._cases.inputs) - self._hidden):
            if isinstance(outcome := key.expected[case], Outcome):
                if (room := room - len(key.inputs[case].written) - len(outcome.value)) < 0:
                    break
                known[key.inputs[case].written] = outcome.value
        return known

    def substance(self, evidence: Evidence, indices: Sequence[int]) -> list[Substance]:
        key, answers, pairs = self._key, evidence.answers, list[Substance]()
        for at in indices:
            case, outcome = answers.cases[at], answers.given[at]
            due = gists.of(key, case, key.expected[case])
            is_right = evidence.meanings[at] is RIGHT or self._is_a_near_miss(case, outcome)
            pairs.append((due, due if is_right else gists.meant(key, case, outcome)))
        return gists.with_yes_and_no(pairs)

    def _is_a_near_miss(self, case: int, outcome: object) -> bool:
        is_answer = isinstance(outcome, Outcome)
        return is_answer and self._sort(case, outcome, False)[0] == "answer-misspelt"  # type: ignore[arg-type]

    def is_echo(self, evidence: Evidence, at: int) -> bool:
        return gists.is_echo(self._key, evidence.answers.cases[at], evidence.answers.given[at])

    def _is_constant(self, mistake: KnownMistake) -> bool:
        """Such a mistake shows nothing of the rest of a learner's code."""
        key = self._key
        outcomes = (mistake.outcomes.get(case, own) for case, own in enumerate(key.expected))
        return len(set(map(key.comparison.summary, outcomes))) == 1

    def diagnose(self, evidence: Evidence, known: list[Mistake]) -> list[Mistake]:
        cases, given = evidence.answers.cases, evidence.answers.given
        wrong: dict[int, Any] = {cases[at]: given[at] for at in evidence.wrong}
        made = self._made(set(cases), wrong)
        mistakes, left = [], dict(wrong)
        for mistake, same in made:
            # Where two mistakes meet, the answer is like that of neither.
            shared = {case for other, _ in made if other is not mistake for case in other.outcomes}
            own = [
                case
                for case in left
                if case in same or (case in shared and case in mistake.outcomes)
            ]
            if shown := [case for case in own if case in same]:
                faults = frozenset(own)
                mistakes.append(
                    Mistake(
                        mistake.code,
                        mistake.sentence,
                        shown[0],
                        len(own),
                        faults=faults,
                        is_teachers=True,
                        cause=Cause.UNKNOWN if self._is_constant(mistake) else Cause.SLIP,
                    )
                )
                left = {case: outcome for case, outcome in left.items() if case not in faults}
        others: dict[str, Mistake] = {}
        members: dict[str, list[int]] = defaultdict(list)
        prints = self._prints_its_answers(left)
        for case, outcome in left.items():
            expects_an_error = isinstance(self._key.expected[case], Fault)
            if isinstance(outcome, Outcome) or (expects_an_error and outcome.kind == "error"):
                code, message, details = self._sort(case, outcome, prints)
                if code not in others:
                    others[code] = Mistake(code, say(message, **details), case)
                members[code].append(case)
        return mistakes + [
            dataclasses.replace(own, count=len(members[code]), faults=frozenset(members[code]))
            for code, own in others.items()
        ]

    def _prints_its_answers(self, wrong: Mapping[int, object]) -> bool:
        """Whether the calls that only print mostly print the answer, and not just a trace."""
        key, found = self._key, list[bool]()
        for case, outcome in wrong.items():
            expected = key.expected[case]
            if isinstance(outcome, Outcome) and isinstance(expected, Outcome) and outcome.stdout:
                right, own = (
                    key.comparison.aspects(key.inputs[case], one)[0].value
                    for one in (expected, outcome)
                )
                answer = right.strip() if isinstance(right, str) else show(right)
                found += [outcome.stdout.rstrip().endswith(answer)] * (own is None)
        return not key.comparison.prints and 2 * sum(found) > len(found)

    @functools.cached_property
    def _answers(self) -> Counter[str]:
        """How many cases have each text as their answer."""
        key = self._key
        outcomes = ((case, key.expected[case]) for case in set(self._cases.inputs))
        values = (
            key.comparison.aspects(key.inputs[case], outcome)[0].value
            for case, outcome in outcomes
            if isinstance(outcome, Outcome)
        )
        return Counter(value for value in values if isinstance(value, str))

    def _is_misspelt(self, right: object, own: object) -> bool:
        """Only a fixed word can be: a text that is computed from the input is just wrong."""
        if not isinstance(right, str) or not isinstance(own, str) or own in self._answers:
            return False
        names = [name for name, count in self._answers.items() if count >= _USES_OF_A_WORD]
        is_fixed = right in names and len(names) <= _MAX_WORDS
        return is_fixed and len(right) >= _LETTERS_OF_A_WORD and meant(own, names) == right

    def _made(
        self, posed: set[int], wrong: Mapping[int, object]
    ) -> list[tuple[KnownMistake, set[int]]]:
        """The mistakes that the answers prove, each with the cases that are just like its own."""
        key, suspects = self._key, []
        for mistake in key.mistakes:
            revealing = mistake.outcomes.keys() & posed
            failed = revealing & wrong.keys()
            same = {
                case
                for case in failed
                if key.comparison.is_alike(
                    key.inputs[case], mistake.outcomes[case], wrong[case], accepts=False
                )
            }
            if same and len(failed) >= _AGREEMENT * len(revealing):
                suspects.append((mistake, same))
        # A function that answers True or False agrees with any mistake wherever both are wrong.
        explained = {case for mistake, _ in suspects for case in mistake.outcomes if case in wrong}
        explains_most = len(explained) >= _AGREEMENT * len(wrong)

        def is_proved(mistake: KnownMistake, same: set[int]) -> bool:
            if len({key.comparison.summary(wrong[case]) for case in same}) >= _TELLING_ANSWERS:
                return True
            others = (other.outcomes for other, _ in suspects if other is not mistake)
            alone = (mistake.outcomes.keys() & posed).difference(*others) | same
            return explains_most and len(same) >= _AGREEMENT * len(alone)

        proved = [pair for pair in suspects if is_proved(*pair)]
        return sorted(proved, key=lambda pair: -len(pair[1]))

    def _sort(self, case: int, outcome: Outcome, prints: bool) -> tuple[str, str, dict[str, str]]:
        """A code, a message and its details, for an answer that no known mistake gives."""
        expected, comparison = self._key.expected[case], self._key.comparison
        if isinstance(expected, Fault):
            return "error-expected", "exercise-must-raise", {"error": excerpt(expected.error)}
        mismatch = comparison.mismatch(self._key.inputs[case], expected, outcome)
        if mismatch is None:
            return "unexplained", "check-wrong-answer", {}
        right, own, difference = mismatch
        if right.kind == "stdout":
            return (
                "wrong-printing",
                "exercise-misprints" if outcome.stdout else "exercise-must-print",
                {},
            )
        if right.kind == "arguments":
            message = "exercise-changes-wrongly" if outcome.arguments else "exercise-must-change"
            return "wrong-in-place", message, {"name": right.name}
        if own.value is None:
            if prints and outcome.stdout:
                return "prints-instead", "check-prints-instead", {}
            return "no-answer", "check-no-answer", {}
        if difference and self._is_misspelt(right.value, own.value):
            return "answer-misspelt", "check-misspelt", {}
        if right.value is None and not comparison.returns_a_value:
            return "wrong-type", "exercise-must-return-nothing", {}
        is_too_long = isinstance(own.value, Opaque) and own.value.shown.endswith("...")
        if difference and difference.is_of_type and right.value is not None and not is_too_long:
            return "wrong-type", "exercise-wrong-type", {"kind": type(right.value).__name__}
        return "unexplained", "check-wrong-answer", {}


def _core(key: AnswerKey, inputs: list[int], topics: list[int], size: int) -> list[int]:
    """The smallest cases that reveal each mistake, then an equal share of each topic."""
    core: set[int] = set()
    for mistake in key.mistakes:
        revealing = (at for at, case in enumerate(inputs) if case in mistake.outcomes)
        # Room is left for a case of each topic.
        room = size - MAX_NAMES - len(core)
        core.update(itertools.islice(revealing, min(_TELLING_ANSWERS, room)))
    members = defaultdict(list)
    for at, topic in enumerate(topics):
        members[topic].append(at)
    # Small topics come first, and leave to the others what they do not need.
    for turn, own in enumerate(sorted(members.values(), key=len)):
        share = min(len(own), (size - len(core)) // (len(members) - turn))
        core.update(own[step * (len(own) - 1) // max(share - 1, 1)] for step in range(share))
    return sorted(core)
