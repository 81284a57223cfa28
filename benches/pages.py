"""The pages of a class of 1,000 beside those of a class of 100."""

import functools
import tempfile
from pathlib import Path

import lesson
from _measure import best_times, verdict
from arbitre._render import pages


def feedback(book):
    return [pages.learner_page(book, own, 20, "fr") for own in book._standings()]


def class_page(book):
    return pages.class_page(book, 20, "fr")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        marked = lesson.marked(Path(name))
    books = {size: lesson.multiplied(marked, size) for size in (100, 1000)}
    for what, draw in (("The teacher's page", class_page), ("Feedback pages", feedback)):
        works = {str(size): functools.partial(draw, book) for size, book in books.items()}
        small, large = best_times(works, passes=5).values()
        print(f"{what}: {small:.2f} s for 100 learners, {large:.2f} s for 1,000")
        verdict("time, 1,000 / 100", large / small, at_most=12)
    small, large = (len(class_page(book).encode()) / 1e6 for book in books.values())
    print(f"The teacher's page: {small:.2f} MB for 100 learners, {large:.2f} MB for 1,000")
    verdict("size, 1,000 / 100", large / small, at_most=12)
