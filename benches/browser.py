"""Pyodide beside the native package, and what a user of `arbitre.html` waits for.

`scripts/dev.py web` must have been run.
"""

import shutil
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import handouts
from browsing import PAGE, Visitor, under_pyodide
from conftest import ROOT, python

sys.path.append(str(ROOT / "scripts"))

from web_page import NODE

SCRIPT = Path(__file__).with_name("_in_either_python.py")
ABIS = {"314": "2026_0", "0.26": "2024_0"}


def in_each_python(what):
    found = {"native": python(SCRIPT, what).json}
    return found | {
        name: under_pyodide(abi, SCRIPT, what, cwd=ROOT, node=NODE) for name, abi in ABIS.items()
    }


def checks():
    passes = [in_each_python("times") for _ in range(3)]
    for exercise in passes[0]["native"]:
        native, *others = (min(own[name][exercise] for own in passes) for name in passes[0])
        ratios = (
            f"{name} {own / native:.1f} times" for name, own in zip(ABIS, others, strict=True)
        )
        print(f"{exercise}: native {native:.2f} s, {', '.join(ratios)}")
    reports = in_each_python("reports")
    for name in ABIS:
        same = sum(map(str.__eq__, reports["native"], reports[name]))
        print(f"Pyodide {name}: {same} of {len(reports['native'])} reports are the native one")


def waits(playwright):
    """In a new browser, with nothing cached."""
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        pupil = Visitor(browser.new_page(locale="en"), None)
        start, times = time.perf_counter(), {}
        pupil.page.goto(PAGE.as_uri(), wait_until="commit")
        pupil.page.locator(".card", has_text="Poker").click()
        pupil.write("\n\n\n".join(handouts.solution("poker", "en").values()))
        times["from opening to typing"] = time.perf_counter() - start
        pupil.step(1)
        pupil.do("Check step 1")
        times["from opening to the first verdict"] = time.perf_counter() - start
        for place, name in [(2, "Check step 2"), ("Mark", "Check everything")]:
            pupil.step(place)
            pupil.page.wait_for_timeout(3000)
            start = time.perf_counter()
            pupil.do(name)
            times[name] = time.perf_counter() - start
        assert set(pupil.states) == {"passed"}
        return times


def main():
    if not PAGE.exists():
        print("Run `scripts/dev.py web` first.")
        return
    with sync_playwright() as playwright:
        visits = [waits(playwright) for _ in range(5)]
    for name in visits[0]:
        print(f"{name}: {statistics.median(visit[name] for visit in visits):.1f} s")
    checks()


if __name__ == "__main__":
    main()
