"""Draw the README's pictures again, in docs/images. A test fails if they are out of date.

.venv/bin/python scripts/readme_pictures.py [FOLDER]
"""

import sys
from collections import Counter
from pathlib import Path

from arbitre import check, shieldwall

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"

GROUPS = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


def score(hand: list[str]) -> tuple[int, list[int]]:
    """Score a hand, with the commonest mistake: forgetting that the ace can be low."""
    counts = Counter("23456789TJQKA".index(card[0]) for card in hand)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if len(ranks) < 5:
        return GROUPS[tuple(counts[rank] for rank in ranks)], ranks
    straight, flush = ranks[0] - ranks[4] == 4, len({card[1] for card in hand}) == 1
    return 8 if straight and flush else 5 if flush else 4 if straight else 0, ranks


def compare(first: list[str], second: list[str]) -> int:
    ours, theirs = score(first), score(second)
    return (ours > theirs) - (ours < theirs)


def main(folder: Path) -> None:
    pictures = {
        "report.svg": check("poker.compare", compare).svg("en"),
        "battle.svg": shieldwall.battle("CBSBJ", "WKP").svg("en"),
    }
    folder.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        (folder / name).write_text(picture, "ascii", newline="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
