"""However a file fills a table, its function is judged with that table."""

from arbitre import Exercise, grade
from classes import folder, notebook, statuses


def vowels(word):
    return sum(letter in "aeiouy" for letter in word)


VOWELS = Exercise(vowels, ["", "a", "pique", "carreau", "yoyo", "brr"])
FUNCTION = "def vowels(word):\n    return len([letter for letter in word if letter in V])\n"

FILLINGS = {
    "alias": "V = []\nL = V\nL.extend('aeiouy')",
    "both": "V = L = []\nL += ['a', 'e', 'i', 'o', 'u', 'y']",
    "alias of an alias": "V = []\nL = V\nM = L\nfor letter in 'aeiouy':\n    M.append(letter)",
    "part": "V = []\nALL = {'vowels': V}\nALL['vowels'].extend('aeiouy')",
    "local": "V = []\ndef fill():\n    own = V\n    own.extend('aeiouy')\nfill()",
    "argument": "V = []\ndef fill(own):\n    own.extend('aeiouy')\n    return 6\ncount = fill(V)",
    "shown": "V = []\ndef fill(own):\n    own.extend('aeiouy')\n    return own\nprint(fill(V))",
}


def test_a_table_that_is_filled_under_another_name(tmp_path):
    files = {f"{name}.py": f"{filling}\n{FUNCTION}" for name, filling in FILLINGS.items()}
    book = grade(folder(tmp_path, files), exercises=VOWELS)
    assert statuses(book) == dict.fromkeys(FILLINGS, "passed")


def test_the_variables_of_a_timeit_cell_are_its_own(tmp_path):
    files = {
        "beside.ipynb": notebook((1, f"V = 'aeiouy'\n{FUNCTION}"), (2, "%%timeit -n 3\nV = 'a'")),
        "inside.ipynb": notebook((1, f"%%timeit\nV = 'aeiouy'\n{FUNCTION}")),
        "time.ipynb": notebook((1, f"V = 'aeiouy'\n{FUNCTION}"), (2, "%%time\nV = 'a'")),
    }
    book = grade(folder(tmp_path, files), exercises=VOWELS)
    assert statuses(book) == {"beside": "passed", "inside": "passed", "time": "failed"}
