"""Arrays of seven-card hands: each vector path beside rs_poker, then the call from Python."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np

from _measure import best_times
from arbitre import poker

HANDS = 4_000_000
BYTES_PER_HAND = 7 + 2

# In a new process, since a peak never comes down.
MEMORY = """
import resource, sys
from arbitre import poker
import numpy as np
ids = np.empty((40_000_000, 7), dtype=sys.argv[1], order=sys.argv[2])
ids[:] = range(7)
poker.strengths(ids[:1_000_000])
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
result = poker.strengths(ids)
grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
print(grown * (1 if sys.platform == "darwin" else 1024) / result.nbytes)
"""


def show(times: dict[str, float], hands: int = HANDS) -> None:
    for name, seconds in times.items():
        print(f"  {name:<28}{seconds * 1e3:>8.1f} ms {hands / seconds / 1e6:>7,.0f} M/s")


def paths() -> float:
    """Returns the time of rs_poker at its best."""
    command = ["cargo", "bench", "--locked", "--quiet", "--bench", "rows"]
    lines = subprocess.check_output(command, cwd=Path(__file__).parent.parent, text=True)
    times = {name: float(seconds) for name, seconds in map(str.split, lines.splitlines())}
    read = times.pop("read")
    peer = min(seconds for name, seconds in times.items() if name.startswith("rs_poker"))
    print(f"{HANDS:,} hands in Rust, on one thread")
    show(times)
    bandwidth = 7 * HANDS / read
    print(f"  Only reading the same bytes: {bandwidth / 1e9:.1f} GB/s")
    for name in (name for name in times if not name.startswith("rs_poker")):
        share = BYTES_PER_HAND * HANDS / times[name] / bandwidth
        print(f"  {name}: {peer / times[name]:.2f} times rs_poker, {share:.0%} of that bandwidth")
    return peer


def main() -> None:
    # First, as a child starts with its parent's peak.
    if sys.platform != "win32":
        print("Growth of the process, over the size of the result")
        for layout in (("uint8", "C"), ("int16", "F")):
            grown = subprocess.check_output([sys.executable, "-c", MEMORY, *layout])
            print(f"  {' in order '.join(layout)}: {float(grown):.2f}")

    peer = paths()

    many = poker.sample(10 * HANDS, cards=7, seed=1)
    ids = many[:HANDS]
    layouts = {
        "uint8": ids,
        "uint8, by columns": np.asfortranarray(ids),
        "uint8, backwards": ids[::-1],
        "int64": ids.astype(np.int64),
        "int64, by columns (pandas)": np.asfortranarray(ids.astype(np.int64)),
    }
    print("poker.strengths, on one thread")
    works = {name: partial(poker.strengths, it, threads=1) for name, it in layouts.items()}
    times = best_times(works, passes=15)
    show(times)
    print(f"  uint8: {peer / times['uint8']:.2f} times rs_poker")

    print("Scaling")
    times = best_times(
        {
            "few": partial(poker.strengths, ids, threads=1),
            "many": partial(poker.strengths, many, threads=1),
            "few, shared": partial(poker.strengths, ids, threads=2),
            "many, shared": partial(poker.strengths, many, threads=2),
        },
        passes=100,
    )
    print(f"  ten times the rows: {times['many'] / times['few']:.2f} times the cost")
    for size, hands in (("few", HANDS), ("many", len(many))):
        gain = times[size] / times[f"{size}, shared"]
        print(f"  two threads, {hands:,} hands: {gain:.2f} times as fast")

    print("Making arrays, for 1,000,000 hands")
    deck = np.array([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"])
    texts = list(map("".join, deck[ids[:1_000_000]].tolist()))
    works = {
        "encode": partial(poker.encode, texts, notation="en"),
        "sample": partial(poker.sample, len(texts), cards=7),
    }
    show(best_times(works, passes=7), len(texts))


if __name__ == "__main__":
    main()
