"""Where the answer to a teacher's exercise may stand in what a program prints."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from arbitre._exercises.programs.parsing import NUMBER
from arbitre._exercises.programs.prompts import Frame

#: Picks the answer out of an output.
Cut: TypeAlias = Callable[[str], str]

# Where a sentence has its answer: after a caption, in a number, or in its last word.
_IN_A_SENTENCE = [
    re.compile(pattern)
    for pattern in (
        r".*(?:[:=?]|->)\s*(?P<answer>.*)",
        rf".*(?<![\w.,+-])(?P<answer>{NUMBER.pattern})\D*",
        rf"\D*?(?P<answer>{NUMBER.pattern}).*",
        r".*\s(?P<answer>[^\s.!]+)[\s.!]*",
    )
]

_LONGEST_SENTENCE = 2000

# A sentence's own pattern is sought in so many runs, and may repeat so many words of the input.
_SEARCHED, _MAX_ECHOES = 30, 4

# Neither can be matched in many ways, so a line of spaces or of dots is refused at once.
_GAP, _ECHO = r"\s*(?!\s)", r"-?\b\w+(?:\.\w+){0,3}\b"

_TOKEN = re.compile(r"-?\d+(?:\.\d+)?(?!\w)|\w+|\S")


class Sample(NamedTuple):
    """One run's input and output, and one way to print its right answer."""

    given: str
    printed: str
    answer: str


def tokens(text: str) -> list[str]:
    """Its numbers, its words and its other signs."""
    return _TOKEN.findall(text)


def in_last_line(frame: Frame, samples: Sequence[Sample]) -> Iterator[Cut]:
    """One way serves for all the cases, the most literal first."""

    def last_line(output: str) -> str:
        return frame.inside(output).rstrip().rpartition("\n")[2]

    yield last_line
    lines = [own._replace(printed=last_line(own.printed)[-_LONGEST_SENTENCE:]) for own in samples]
    for pattern in (*_IN_A_SENTENCE, *_own_sentence(lines[:_SEARCHED])):

        def cut(output: str, pattern: re.Pattern[str] = pattern) -> str:
            found = pattern.fullmatch(last_line(output)[-_LONGEST_SENTENCE:])
            return found["answer"] if found else frame.inside(output)

        # The words around the answer must be the program's own, and mostly the same.
        wordings = Counter(
            _wording(found, own.given) for own in lines if (found := pattern.fullmatch(own.printed))
        )
        if any(words and 2 * count > len(lines) for words, count in wordings.items()):
            yield cut


def _own_sentence(lines: Sequence[Sample]) -> list[re.Pattern[str]]:
    """The commonest sentence in which nothing varies but the answer and the input."""
    if any(len(own.answer.split()) != 1 for own in lines):
        # What stands beside a list or a phrase may be an item too many.
        return []
    patterns = Counter[str]()
    for given, line, answer in lines:
        echoed = {own for own in tokens(given) if own[-1].isalnum()}
        for found in re.finditer(rf"(?<![\w-])(?<!\d[.,]){re.escape(answer)}(?!\w|[.,]\d)", line):
            sides = [tokens(line[: found.start()]), tokens(line[found.end() :])]
            if sum(own in echoed for side in sides for own in side) <= _MAX_ECHOES:
                before, after = (
                    r"\s*".join(_ECHO if own in echoed else re.escape(own) for own in side)
                    for side in sides
                )
                patterns[rf"{_GAP}{before}{_GAP}(?P<answer>(?:.*?\S)??){_GAP}{after}{_GAP}"] += 1
    return [re.compile(own) for own, count in patterns.most_common(1) if 3 * count > len(lines)]


def _wording(sentence: re.Match[str], given: str) -> frozenset[str]:
    """What is left of a sentence without its answer, its numbers and the words of the input."""
    line = sentence.string
    if line.strip() in given:
        return frozenset()
    rest = f"{line[: sentence.start('answer')]} {line[sentence.end('answer') :]}"
    return frozenset(re.findall(r"[^\W\d]+|[:=?>]", rest)) - set(re.findall(r"[^\W\d]+", given))
