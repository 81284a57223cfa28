"""Has an installed wheel judge the examples, as a learner and a teacher would."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

CLASS = Path(__file__).resolve().parent.parent / "examples" / "class"


def arbitre(*args: str | Path) -> Any:
    command = [sys.executable, "-m", "arbitre", *args, "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)


def expect(found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"Expected {wanted}, but found {found}.")


for name, is_right in (("copie-1.py", True), ("copie-2.py", False)):
    expect(arbitre("check", "poker.classify", CLASS / name)["passed"], is_right)
rows = arbitre("grade", CLASS, "--exercise", "poker.classify")["rows"]
expect([row["status"] for row in rows], ["passed", "failed", "passed", "failed", "unloadable"])
print("check and grade give the expected verdicts.")
