"""Where the files of a request are, in the Worker's own memory."""

from pathlib import Path

HOME = Path("/request")

#: The page fills the first four, and takes what it finds in the last.
ASSIGNMENT, WORK, WORKSHEET, OVERRIDES, RESULTS = (
    HOME / name for name in ("assignment", "work", "worksheet", "overrides", "results")
)
LENT = HOME / "lent"
