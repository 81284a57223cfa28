"""Handouts, filled in as a learner would."""

import json
import re
from pathlib import Path

from arbitre.poker import Category
from learners import source

SOLUTIONS = {"poker": "poker_steps", "421": "rolls_steps", "wall": "wall_steps"}

# The English name of each French function, in the order of the steps.
ENGLISH = {
    "poker": "card_rank card_suit sorted_ranks is_flush is_straight group_sizes classify "
    "tie_break_order compare",
    "421": "read_dice count_aces is_three_of_a_kind is_straight roll_points is_stronger sort_rolls",
    "wall": "hit_points neighbours damage is_protected target losses survivors winner",
}


def solution(starter, lang="fr", *edits):
    """From the name of each step's function to its source. The edits are made in French."""
    text = source(SOLUTIONS[starter], *edits)
    if lang == "en":
        names = dict(zip(re.findall(r"def (\w+)", text), ENGLISH[starter].split(), strict=True))
        text = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)
        text = text.replace(
            '"V": 11, "D": 12, "R": 13, "1"', '"T": 10, "J": 11, "Q": 12, "K": 13, "A"'
        )
        for category in Category:
            text = text.replace(f'"{category.label("fr")}"', f'"{category.label("en")}"')
    return {re.match(r"def (\w+)", it)[1]: it.rstrip() for it in text.split("\n\n\n")[1:]}


def filled(text, functions):
    """A script or a cell, with these functions in the place of their stubs."""
    stub = r"(?m)^def (\w+)\(.*\n    #.*\n    return None$"
    return re.sub(stub, lambda found: functions.get(found[1], found[0]), text)


def fill(path, functions, to=None):
    """Writes the functions into a handout, or into a copy of it."""
    text, to = Path(path).read_text("utf-8"), Path(to or path)
    if to.suffix == ".ipynb":
        notebook = json.loads(text)
        for cell in notebook["cells"]:
            cell["source"] = filled("".join(cell["source"]), functions)
        text = json.dumps(notebook)
    to.parent.mkdir(exist_ok=True)
    to.write_text(text if to.suffix == ".ipynb" else filled(text, functions), "utf-8")
    return to


def run_here(path, functions=None):
    """The `check` of a script's first lines, with the functions defined beside it."""
    names = {"__name__": "__main__"}
    text = filled(Path(path).read_text("utf-8"), functions or {})
    exec(compile(text.removesuffix("print(check.total())\n"), path, "exec"), names)
    return names
