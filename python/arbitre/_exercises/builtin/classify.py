"""poker.classify: name the category of five cards."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from arbitre._exercises.builtin import cards
from arbitre._exercises.builtin.answer_places import lines_of, text_views
from arbitre._exercises.builtin.card_order import PokerSuite
from arbitre._exercises.builtin.cards import hand
from arbitre._exercises.builtin.category_names import QUINTE, ROYAL, category_in
from arbitre._exercises.builtin.labels import VOID, Labels, Meanings, Named, Tally, is_number
from arbitre._exercises.builtin.locating import Locator
from arbitre._exercises.builtin.notation import GameReading
from arbitre._exercises.wording import words
from arbitre._model.exercise import (
    Answers,
    Evidence,
    Examiner,
    InputConvention,
    Mistake,
    Reading,
    Returns,
    Shown,
    Signs,
)
from arbitre._model.text import Text, pick, say
from arbitre.poker import Category

_CATEGORIES = range(9)
_QUINTE_MEANINGS = Category.STRAIGHT_FLUSH, Category.STRAIGHT
_HIGH_CARD = bytes([Category.HIGH_CARD])
_STRAIGHT_FLUSH, _ROYAL = bytes([Category.STRAIGHT_FLUSH]), bytes([ROYAL])

_OF_STRAIGHTS = (
    *("top-straight-missed", "wraparound-straight", "paired-straight"),
    *("ace-completes-straight", "four-card-straight"),
)

SIGNS = Signs(
    game="poker",
    names=r"classif|categor|combin|figure|nature|identif|evalu|(hand|main)_?(type|name|rank)"
    r"|(type|nom|rang)_?(de_)?main|(rank|check|score)_?hand",
    parameters=cards.PARAMETERS,
    words=cards.WORDS,
    helpers=cards.HELPERS,
    arities=({1}, {5}, {2}),
    rare_helpers="straight|suite|quinte",
    convincing=0.5,
    promising=0.4,
    chance=0.39,
)


class Hands(PokerSuite):
    name = "poker.classify"
    drawing = "hand"
    covers = "check-covers-classes", "check-covers-all-hands"
    batches_repeat_cases = True
    blames = {
        **dict.fromkeys(_OF_STRAIGHTS, "straight"),
        **dict.fromkeys(("four-card-flush", "suits-confused"), "flush"),
        "ace-low-missed": "ace-low",
    }

    def follow_up(self, evidence: Evidence, examiner: Examiner) -> tuple[Evidence, list[Mistake]]:
        if _is_chance_numbering(evidence) or _says_more_than_is_read(evidence):
            example = evidence.answers.cases[evidence.misread()[0]]
            return evidence, [Mistake("unknown-convention", say("check-unreadable"), example)]
        if _is_silent_on_nothing(evidence):
            example = evidence.answers.cases[evidence.wrong[0]]
            return evidence, [
                Mistake("unknown-convention", say("check-silent-on-nothing"), example)
            ]
        return super().follow_up(evidence, examiner)


def _is_chance_numbering(evidence: Evidence) -> bool:
    """Whether a numbering was fitted by chance, as one can be to any numbers.

    A real one is right on most categories, or else on the high card and on one more.
    """
    if not evidence.reading.numbered:
        return False
    answers = evidence.answers
    posed = Counter(answers.expected)
    found = posed - Counter(answers.expected[at] for at in evidence.mistaken)
    posed -= Counter(answers.expected[at] for at, _ in evidence.faults())
    known = {right for right, count in posed.items() if 3 * found[right] >= 2 * count}
    is_real = 2 * len(known) > len(posed) or (_HIGH_CARD in known and len(known) > 1)
    return not is_real and bool(evidence.misread())


def _is_silent_on_nothing(evidence: Evidence) -> bool:
    """Whether its only fault is to print nothing for a high card, as video poker may."""
    reading, answers = evidence.reading, evidence.answers
    if not isinstance(reading, GameReading) or reading.is_imposed or not reading.printed:
        return False
    silent = [at for at in evidence.wrong if reading.is_silent(answers.given[at])]
    is_high_card = [at for at, due in enumerate(answers.expected) if due == _HIGH_CARD]
    return evidence.wrong == silent == is_high_card


def _says_more_than_is_read(evidence: Evidence) -> bool:
    """Whether the number that is read is only a detail of answers that tell the categories apart.

    Such is the count of pairs in a dictionary that has one entry for each category.
    """
    if not isinstance(evidence.reading, GameReading) or not evidence.reading.numbered:
        return False
    answers = evidence.answers
    if len(set(answers.expected)) <= len(set(evidence.meanings)) + 2:
        return False
    shown = [repr(evidence.reading.answer_in(own)) for own in answers.given]
    pairs = Counter(zip(shown, answers.expected, strict=True))
    usual = {answer: right for (answer, right), _ in reversed(pairs.most_common())}
    is_few = len(usual) <= 3 * len(_CATEGORIES)
    return is_few and len(set(usual.values())) > len(set(evidence.meanings)) + 2


class Classify(cards.PokerNotation):
    parts = {"form": ("hand", "five-cards", "ranks-and-suits"), **cards.PARTS}
    conventions = ("names", "printed")
    meanings = (*(category.name.lower().replace("_", "-") for category in Category), "royal-flush")
    adapter_example = "lambda hand: {name}([MyCard(card[0], card[1]) for card in hand])"
    example = hand("KTQA5")

    easy_probes = [
        *cards.EASY_HANDS,
        *(hand("24679"), hand("23588"), hand("22699"), hand("34777"), hand("56789")),
        *(hand("23578", "sssss"), hand("33444"), hand("27777"), hand("23456", "ccccc")),
    ]
    rank_probes = [
        *(hand("T9876"), hand("JJ742"), hand("QQQ63"), hand("KK883"), hand("AAAA5")),
        *(hand("JT987"), hand("QJT98"), hand("KQJT9"), hand("AKQJT"), hand("TJQKA")),
        *(hand("AKQJT", "hdcsh"), hand("5432A"), hand("QT987"), hand("KJT98"), hand("AQJT9")),
        *(hand("AKQJ2"), hand("TTJJ3"), hand("QQKKK"), hand("AT742", "ccccc"), hand("JJQ72")),
    ]
    suit_probes = list(cards.SUIT_HANDS)

    def meaning_of(self, value: object) -> str | None:
        if isinstance(value, int) and not isinstance(value, bool) and value in _CATEGORIES:
            return self.meanings[value]
        if isinstance(value, str) and isinstance(named := category_in(value), Named):
            return self.meanings[Category.STRAIGHT_FLUSH if named == QUINTE else named.meaning]
        return None

    def writer(self, takes: InputConvention) -> Callable[[bytes], tuple[Any, ...]]:
        write = cards.hand_writer(takes)
        if takes["form"] == "five-cards":
            return lambda case: tuple(_only_card(write(bytes([id]))) for id in case)
        if takes["form"] == "ranks-and-suits":
            shape = "int-tuples" if "int-" in takes["shape"] else "tuples"
            shape += "-suit-first" * takes["shape"].endswith("-suit-first")
            pairs = cards.hand_writer({**takes, "shape": shape})
            return lambda case: tuple(map(list, zip(*pairs(case), strict=True)))
        return lambda case: (write(case),)

    def fit(self, takes: InputConvention, answers: Answers, imposed: Returns | None) -> Reading:
        return Locator(lambda: _Categories(self, category_in), text_views, imposed).locate(answers)

    def names(self) -> dict[str, int]:
        return {name: category for category in _CATEGORIES for name in _name(category)}

    def describe(self, meaning: bytes) -> Text:
        if meaning == _ROYAL:
            return say("check-royal-flush")
        return say("rule-category-name", category=meaning[0])


def _name(category: int) -> Text:
    """As the statement writes it."""
    return say("poker-category", category=min(category, Category.STRAIGHT_FLUSH.value))


def _only_card(written: Any) -> object:
    return written if isinstance(written, str) else written[0]


class _Categories(Labels):
    _wants_names = False

    def fit(self, answers: Answers, imposed: Returns | None) -> None:
        self._wants_names = imposed == "names"
        if imposed is not None and not isinstance(imposed, str):
            self.impose(imposed)
            return
        tally = self.tally(answers)
        names = max((_names(tally, quinte) for quinte in _QUINTE_MEANINGS), key=tally.score)
        if imposed is None:
            texts = Tally({})
            texts.shares = {
                pair: share for pair, share in tally.shares.items() if isinstance(pair[0], str)
            }
            texts.shares |= {pair: 1.0 for pair in names.items() if pair in tally.shares}
            # Require over half: a category may have just two probes, and an echo would match one.
            names = texts.assign(_CATEGORIES, names, min_share=0.55)
            # A falsy answer beside names says that there is no combination. None is a slip.
            if names and Category.HIGH_CARD not in names.values():
                nothing = tally.commonest(Category.HIGH_CARD, lambda own: own in (False, "", ()))
                names |= {} if nothing is VOID else {nothing: Category.HIGH_CARD.value}
        numbers = max(_numberings(tally) if imposed is None else [], key=tally.score, default={})
        self.numbered = tally.score(numbers) > tally.score(names)
        self.meanings = numbers if self.numbered else names

    def meaning(self, label: object) -> int | None:
        meaning = super().meaning(label)
        return Category.STRAIGHT_FLUSH if meaning == QUINTE.meaning else meaning

    def read(self, answers: Answers) -> list[bytes | None]:
        meanings = super().read(answers)
        for at, right in enumerate(answers.expected):
            if right == _ROYAL and meanings[at] == _STRAIGHT_FLUSH:
                meanings[at] = _ROYAL
        return meanings

    def names_several_answers(self, answer: object) -> bool:
        labels = map(category_in, lines_of(answer))
        return len({label for label in labels if isinstance(label, Named)}) > 1

    def write(self, case: bytes, meaning: bytes) -> tuple[object] | tuple[()]:
        if meaning == _ROYAL and ROYAL not in self.meanings.values():
            meaning = _STRAIGHT_FLUSH
        return super().write(case, meaning)

    def show_expected(self, case: bytes, meaning: bytes) -> Shown:
        """Without a single name of the function's own, it is the statement's."""
        uses_names = self._wants_names or any(isinstance(own, Named) for own in self.meanings)
        if self.write(case, meaning) or self.numbered or not uses_names:
            return super().show_expected(case, meaning)
        english, french = _name(meaning[0])
        if meaning[0] >= Category.STRAIGHT_FLUSH and self.meanings.get(QUINTE) == Category.STRAIGHT:
            french = say("rule-category-name", category=Category.STRAIGHT_FLUSH.value)[1]
        used = {words(part) for part in itertools.islice(self._labels, 200) if type(part) is str}
        in_english, in_french = (
            sum(words(name) in own for name in names for own in used)
            for names in zip(*map(_name, _CATEGORIES), strict=True)
        )
        if in_english != in_french:
            english = french = french if in_french > in_english else english
        return Shown(pick((english, french)), (repr(english), repr(french)))


def _names(tally: Tally, quinte: int) -> Meanings:
    return {label: quinte if label == QUINTE else named for label, named in tally.named().items()}


def _numberings(tally: Tally) -> Iterator[Meanings]:
    """Numberings that rise or fall with the categories, and might be the function's."""
    usual: list[Any] = [tally.commonest(category, is_number) for category in _CATEGORIES]
    known = [(category, number) for category, number in enumerate(usual) if number is not VOID]
    scales = []
    if len({number for _, number in known}) == len(_CATEGORIES):
        scales += [sorted(usual), sorted(usual, reverse=True)]
    for (low, first), (high, second) in itertools.combinations(known, 2):
        step, rest = divmod(second - first, high - low)
        if step and not rest:
            scales.append([first + step * (category - low) for category in _CATEGORIES])
    royal: Any = tally.commonest(ROYAL, is_number)
    for scale in scales:
        meanings: Meanings = {number: category for category, number in enumerate(scale)}
        steps = {round(after - before, 9) for before, after in itertools.pairwise(scale)}
        if royal is not VOID and royal not in meanings:
            step = round(royal - scale[-1], 9)
            # A royal flush may have its own number, but only one that continues the scale.
            if step in steps or (len(steps) > 1 and step * min(steps) > 0):
                meanings[royal] = ROYAL
        yield meanings

    # A function that forgets a category may number only the other eight.
    for forgotten in reversed(_CATEGORIES):
        others = [(number, category) for category, number in known if category != forgotten]
        numbers = [number for number, _ in others]
        is_shared = usual[forgotten] in numbers and len(set(numbers)) == len(_CATEGORIES) - 1
        if is_shared and sorted(numbers) in (numbers, numbers[::-1]):
            is_next = royal == 2 * numbers[-1] - numbers[-2]
            yield dict([*others, (royal, ROYAL)] if is_next else others)
