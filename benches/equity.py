"""Exact hold'em equity beside poker-equity, sampled equity beside OMPEval, and harder questions.

The comparison with OMPEval needs OMPEVAL_PROGRAM, the path of a program that calls that library.
It is started as `PROGRAM SAMPLES RUNS RANGE...`, and samples on one thread. For each run it prints
a line: the processor seconds of that run, the deals that it drew, and each player's share.
"""

import os
import statistics
import subprocess
import time
from functools import partial
from typing import NamedTuple

import poker_equity

from _measure import best_times
from arbitre import poker

ours = partial(poker.equity, threads=1)
theirs = partial(poker_equity.exact_from_text, "holdem")

RANGES = ["QQ+,AKs", "random"]
THEIR_RANGES = ["QQ+,AKs", "**"]
OPENING = "22+,A2s+,KTs+,QJs,ATo+,KQo"

# The players of a table are alike, so their true shares are equal.
TABLES = [["random"] * 3, [OPENING] * 6, ["TT+"] * 6]
SAMPLES = 1_000_000


class Run(NamedTuple):
    seconds: float
    deals: float
    shares: list[float]


def show(times: dict[str, float]) -> None:
    for name, seconds in times.items():
        print(f"  {name:<56}{seconds * 1e3:>10,.2f} ms")


def exact() -> None:
    print("Exact, on one thread")
    times = best_times(
        {
            "hands": partial(ours, ["AhKh", "QsQd"]),
            "hands, poker-equity": partial(theirs, ["AhKh", "QsQd"]),
            "ranges on the flop": partial(ours, RANGES, board="2c7d9h"),
            "ranges on the flop, poker-equity": partial(theirs, THEIR_RANGES, "2c 7d 9h"),
            "ranges before it": partial(ours, RANGES),
        },
        passes=7,
    )
    show(times)
    for name in ("hands", "ranges on the flop"):
        print(f"  {name}: {times[f'{name}, poker-equity'] / times[name]:,.0f} times as fast")

    # Many passes, as both cores must be free during one of them.
    works = {str(threads): partial(ours, RANGES, threads=threads) for threads in (1, 2)}
    times = best_times(works, passes=40)
    print(f"  two threads, before the flop: {times['1'] / times['2']:.2f} times as fast")


def our_run(players: list[str], samples: int) -> Run:
    start = time.process_time()
    result = ours(players, samples=samples)
    return Run(time.process_time() - start, result.deals, list(result.shares))


def peer_run(program: str, players: list[str], samples: int) -> Run:
    """The second of two runs, since the first pays for a cold process."""
    output = subprocess.check_output([program, str(samples), "2", *players], text=True)
    seconds, deals, *shares = map(float, output.splitlines()[-1].split())
    return Run(seconds, deals, shares)


def take_turns(
    program: str, players: list[str], samples: int, peer_samples: int, *, passes: int
) -> tuple[list[Run], list[Run]]:
    turns = [
        (our_run(players, samples), peer_run(program, players, peer_samples)) for _ in range(passes)
    ]
    return [own for own, _ in turns], [peer for _, peer in turns]


def speed(runs: list[Run]) -> float:
    return statistics.median(run.deals / run.seconds for run in runs)


def true_error(runs: list[Run]) -> float:
    """The root mean square of the distances from the true share."""
    squares = ((share - 1 / len(run.shares)) ** 2 for run in runs for share in run.shares)
    return statistics.fmean(squares) ** 0.5


def sampled(program: str, players: list[str]) -> None:
    print(f"Sampled, on one thread: {len(players)} players with {players[0]}")
    for samples, passes in ((10_000, 25), (100_000, 25), (10 * SAMPLES, 3), (SAMPLES, 100)):
        own, peer = take_turns(program, players, samples, samples, passes=passes)
        print(
            f"  {samples:>10,} samples: {speed(own) / 1e6:.1f} M/s,"
            f" OMPEval {speed(peer) / 1e6:.1f} M/s, ratio {speed(own) / speed(peer):.2f}"
        )
    error, peer_error = true_error(own), true_error(peer)
    print(f"  their true error: {error:.6f}, OMPEval {peer_error:.6f}")

    needed = round(peer[0].deals * (peer_error / error) ** 2)
    both = take_turns(program, players, SAMPLES, needed, passes=15)
    seconds, peer_seconds = (statistics.median(run.seconds for run in runs) for runs in both)
    print(
        f"  time to an error of {error:.6f}: {seconds * 1e3:.1f} ms, OMPEval"
        f" {peer_seconds * 1e3:.1f} ms for {needed:,} samples, ratio {peer_seconds / seconds:.1f}"
    )


def harder() -> None:
    print("Harder questions, on one thread")
    questions = {
        "random v random": partial(ours, ["random"] * 2),
        "the same with 2c 3d 4h dead, so that no suits are alike": partial(
            ours, ["random"] * 2, dead="2c 3d 4h"
        ),
        "AA v KK v random, exact": partial(ours, ["AA", "KK", "random"]),
        "1,000,000 samples, 9 random players": partial(ours, ["random"] * 9, samples=SAMPLES),
        "1,000,000 samples, 9 players with TT+": partial(ours, ["TT+"] * 9, samples=SAMPLES),
        "1,000,000 samples, 9 players with any two of T to A": partial(
            ours, ["TT+,AT+,KT+,QT+,JT"] * 9, samples=SAMPLES
        ),
    }
    show(best_times(questions, passes=2))


def main() -> None:
    exact()
    if program := os.environ.get("OMPEVAL_PROGRAM"):
        for players in TABLES:
            sampled(program, players)
    else:
        print("Sampled: not compared, as OMPEVAL_PROGRAM is not set")
    harder()


if __name__ == "__main__":
    main()
