"""What the release a858cca offers, and every later one must keep. Only public names are used.

`record.py` made `recorded/` and most of `pickles/` from that release. If a test here fails, mend
the code: never record again from a later commit.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def recorded(name):
    return json.loads((FOLDER / "recorded" / f"{name}.json").read_text("utf-8"))


def in_order(released, current):
    """Whether all the released items are still there, in the same order."""
    return [item for item in current if item in released] == list(released)
