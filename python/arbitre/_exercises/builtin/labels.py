"""Reads answers that are one of a few: a category, a winning seat, a winning side.

Each answer is reduced to a label. A label that says what it means, such as "Brelan" or
"Saxons", keeps that meaning. Any other takes the meaning of the cases that get it most.
"""

import functools
import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from arbitre._exercises.builtin.notation import Flaw, GameNotation, ValueReading
from arbitre._exercises.wording import meant, words
from arbitre._model.calls import Fault, Opaque
from arbitre._model.exercise import Answers, Returns
from arbitre._model.text import NO_TEXT, Text, explained, say

Label: TypeAlias = Hashable
Meanings: TypeAlias = dict[Label, int]


class Named(NamedTuple):
    """The label of a text that holds a known name."""

    meaning: int


#: The label of an answer that can never have a meaning.
VOID = frozenset[None]()

# What a function says when it gives up.
_PLACEHOLDER = re.compile(
    r"^(none|null|nan|todo|pass)$|erreur|error|invalid|inconnu|unknown|undefined"
    r"|indefini|impossible|implement|a faire|probleme|\bbug|\boo?u?ps"
)

_NUMBER = re.compile(r"\s*[-+]?\d{1,18}(\.\d{1,18})?\s*")

_CONSTANTS = {"True": True, "False": False, "None": None}

# The most answers that a description lists. If there are more and all are names, it says so.
_MAX_LISTED = 12

_CACHE_SIZE = 50_000


def is_number(label: object) -> bool:
    return type(label) in (int, float)


def head(answer: object) -> object:
    """The part of an answer that holds its label."""
    depth = 0
    while True:
        if isinstance(answer, (tuple, list)):
            if not answer:
                return ()
            answer, depth = answer[0], depth + 1
        elif depth > 1 and isinstance(answer, str):
            # Nested strings are cards, not labels.
            return VOID
        elif isinstance(answer, Opaque):
            if answer.text or answer.inside is None:
                return answer.text
            answer = answer.inside
        else:
            return VOID if isinstance(answer, Fault) else answer


class Labels(ValueReading):
    """A reading by labels. `find_name` gives the label of a line of text, or None."""

    def __init__(self, notation: GameNotation, find_name: Callable[[str], Label | None]) -> None:
        self.notation = notation
        self.meanings: Meanings = {}
        #: The name of this reading, such as "sign", if a mapping of answers cannot express it.
        self.convention: str | None = None
        self._find_name = find_name
        self._labels: dict[object, Label] = {}
        self._imposed: Mapping[object, str] | None = None

    def label(self, case: bytes, answer: object) -> Label:
        if self._imposed is not None:
            return self._look_up(answer)
        part = answer if type(answer) in (str, int) else head(answer)
        label = self._labels.get(part, self)  # None is a valid label, so `self` marks a miss.
        if label is self:
            label = self._label_text(part) if isinstance(part, str) else part
            if len(self._labels) < _CACHE_SIZE:
                self._labels[part] = label
        return label

    def _label_text(self, text: str) -> Label:
        # Start from the last line, because earlier ones are mostly for debugging.
        lines = [line for line in reversed(text.splitlines()) if line.strip()] or [""]
        if len(lines) > 1:
            lines.sort(key=self.is_commentary)
        if _NUMBER.fullmatch(lines[0]):
            return float(lines[0]) if "." in lines[0] else int(lines[0])
        named = next((label for label in map(self._find_name, lines) if label is not None), None)
        return lines[0].strip() if named is None else named

    def is_commentary(self, line: str) -> bool:
        """Whether a line is unlikely to be the answer, and so is read after the others."""
        return False

    def is_in_words(self, case: bytes, value: object) -> bool:
        return isinstance(self.label(case, value), Named)

    def has_names(self) -> bool:
        return any(isinstance(label, Named) for label in self.meanings)

    def statement(self, lines: Sequence[str]) -> str | None:
        naming = [line for line in lines if isinstance(self._find_name(line), Named)]
        if len(naming) > 1:
            naming = [line for line in naming if not self.is_commentary(line)]
        return naming[0] if len(naming) == 1 else None

    def flaw(self, value: str | float) -> Flaw | None:
        for answer, meaning in self.meanings.items() if self._imposed else ():
            if type(answer) is not type(value) and str(answer) == str(value):
                return Flaw("wrong-type", bytes([meaning]))
        if not isinstance(value, str) or gives_up(value) or self.numbered:
            return None
        # The label of "Brellan de 7" is without its rank.
        label = self._labels.get(value)
        name = meant(label if isinstance(label, str) else value, self._spellings)
        return None if name is None else Flaw("answer-misspelt", bytes([self._spellings[name]]))

    @functools.cached_property
    def _spellings(self) -> dict[str, int]:
        """The texts of which an answer may be a misspelling."""
        names = {own: meaning for own, meaning in self._answers().items() if isinstance(own, str)}
        if self._imposed is not None:
            return names
        return dict(list(names.items())[:_MAX_LISTED]) | self.notation.names()

    def impose(self, mapping: Mapping[object, str]) -> None:
        self._imposed = mapping
        self.meanings = {key: self.notation.meanings.index(name) for key, name in mapping.items()}

    def _look_up(self, answer: object) -> Label:
        part = head(answer)
        keys = [answer, part]
        if isinstance(answer, Opaque):
            keys.append(answer.inside)
        if self.printed and isinstance(part, str):
            last = part.rpartition("\n")[2].strip()
            is_whole = re.fullmatch(r"-?\d{1,18}", last)
            keys += [last, int(last) if is_whole else _CONSTANTS.get(last, last)]
        for key in keys:
            try:
                if key in self.meanings:
                    return key
            except TypeError:
                continue
        return VOID

    def _label_all(self, answers: Answers) -> tuple[Sequence[Hashable], dict[Hashable, Label]]:
        """A key for each answer, and the label of each key.

        A few answers that recur cannot depend on the case, so each of them is read once.
        """
        if few := answers.recurring:
            return answers.given, {answer: self.label(case, answer) for answer, case in few.items()}
        labels = list(map(self.label, answers.cases, answers.given))
        return labels, dict(zip(labels, labels, strict=True))

    def tally(self, answers: Answers) -> "Tally":
        keys, labels = self._label_all(answers)
        counts = Counter[tuple[Label, bytes]]()
        for (key, due), count in Counter(zip(keys, answers.expected, strict=True)).items():
            counts[labels[key], due] += count
        return Tally(counts)

    def meaning(self, label: Label) -> int | None:
        found = self.meanings.get(label)
        return label.meaning if found is None and isinstance(label, Named) else found

    def read(self, answers: Answers) -> list[bytes | None]:
        keys, labels = self._label_all(answers)
        known = ((key, self.meaning(label)) for key, label in labels.items())
        meanings = {key: bytes([meaning]) for key, meaning in known if meaning is not None}
        return list(map(meanings.get, keys))

    def _answers(self) -> dict[object, int]:
        """Each answer that has a meaning, whether it was given or not."""
        if self._imposed is not None:
            return dict(self.meanings)
        known = ((part, self.meaning(label)) for part, label in self._labels.items())
        found = {part: meaning for part, meaning in known if meaning is not None}
        given = set(self._labels.values())
        unseen = (label for label in self.meanings if label not in given and is_number(label))
        return found | {number: self.meanings[number] for number in unseen}

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        answers = [answer for answer, means in self._answers().items() if means == meaning[0]]
        # If several answers have this meaning, they may depend on the case, like "Pair of Kings".
        return (answers[0],) if len(answers) == 1 and self.convention is None else ()

    def returns(self) -> Returns:
        if self.convention is not None:
            return self.convention
        answers = self._answers()
        are_names = all(isinstance(label, Named) for label in self.meanings)
        if self._imposed is None and len(answers) > _MAX_LISTED and are_names:
            return "names"
        ordered = sorted(answers.items(), key=lambda pair: pair[1])
        return {answer: self.notation.meanings[meaning] for answer, meaning in ordered}

    def how(self) -> Text:
        returns = self.returns()
        if isinstance(returns, str):
            return say(f"check-returns-{returns}")
        meanings = self.notation.meanings
        pairs = [
            explained(answer, self.notation.describe(bytes([meanings.index(name)])), 40)
            for answer, name in list(returns.items())[:_MAX_LISTED]
        ]
        return say("check-list", items=pairs) if pairs else NO_TEXT


class Tally:
    """For each label, the share of each meaning's cases that got it."""

    def __init__(self, counts: Mapping[tuple[Label, bytes], int]) -> None:
        totals = Counter[int]()
        for (_, expected), count in counts.items():
            totals[expected[0]] += count
        self.shares = {
            (label, expected[0]): count / totals[expected[0]]
            for (label, expected), count in counts.items()
            if label is not VOID
        }
        self.labels = list(dict.fromkeys(label for label, _ in self.shares))

    def score(self, meanings: Meanings) -> float:
        return sum(self.shares.get(pair, 0) for pair in meanings.items())

    def commonest(self, meaning: int, among: Callable[[Label], bool]) -> Label:
        """Of the labels that `among` accepts, the one that a meaning's cases get most, or VOID."""
        shares = {label: self.shares.get((label, meaning), 0) for label in self.labels}
        best = max(filter(among, shares), key=shares.__getitem__, default=VOID)
        return best if shares.get(best) else VOID

    def assign(self, wanted: Sequence[int], known: Meanings, *, min_share: float) -> Meanings:
        """Extend `known` with one label for each wanted meaning that it never gives rightly.

        If a meaning could have two labels, a function could give up on some cases and still pass.
        """
        meanings = dict(known)
        taken = {meaning for label, meaning in known.items() if (label, meaning) in self.shares}
        for (label, meaning), share in sorted(self.shares.items(), key=lambda entry: -entry[1]):
            if share < min_share:
                break
            is_free = label not in meanings and not gives_up(label)
            if is_free and meaning in wanted and meaning not in taken:
                meanings[label] = meaning
                taken.add(meaning)
        return meanings

    def named(self) -> Meanings:
        return {label: label.meaning for label in self.labels if isinstance(label, Named)}


def gives_up(label: Label) -> bool:
    if isinstance(label, str):
        return label.strip(" ?.") == "" or bool(_PLACEHOLDER.search(words(label)))
    return label is None or label == ()


def is_placeholder(answer: object) -> bool:
    """Such as `...`, "???" or "TODO"."""
    return answer == Opaque("Ellipsis", "Ellipsis") or gives_up(head(answer))
