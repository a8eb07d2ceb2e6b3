"""What recording and the open panel add to a frame, as an outside meter sees it.

The cases of a round run at the same time, each on its own desktop, so that the machine's changes
of pace touch them alike. A second plain case shows how far two of the same still differ.
"""

import os
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor

from window_meter import measure

PLAY = [os.environ["KRAIT"], "--play", "snake", "--autopilot", "--seed", "1"]


def cost(case):
    command, steps = case
    return measure(command, do=steps, seconds=6)["cpu_ms_per_frame"]


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(4) as pool:
        cases = {
            "plain": (PLAY, "sleep 1"),
            "plain again": (PLAY, "sleep 1"),
            "recording": ([*PLAY, "--profile", f"{folder}/capture.csv"], "sleep 1"),
            "panel open": (PLAY, "key F12; sleep 1"),
        }
        results = [list(pool.map(cost, cases.values())) for _ in range(rounds)]

    for index, name in enumerate(cases):
        added = [costs[index] / costs[0] - 1 for costs in results]
        print(
            f"{name}: {statistics.median(costs[index] for costs in results):.3f} ms of CPU a frame,"
            f" {statistics.median(added):+.1%} ({min(added):+.1%} to {max(added):+.1%})"
        )


if __name__ == "__main__":
    main()
