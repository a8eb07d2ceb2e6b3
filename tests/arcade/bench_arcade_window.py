"""Each game under its autopilot, measured from outside beside Snake."""

import os
import statistics

from targets import Targets
from window_meter import measure

ROUNDS = int(os.environ.get("ROUNDS", 3))
GAMES = ("snake", "blocks", "paddle")


def main():
    command = [os.environ["KRAIT"], "--autopilot", "--play"]
    rounds = [{game: measure([*command, game]) for game in GAMES} for _ in range(ROUNDS)]

    def median(game, figure):
        return statistics.median(each[game][figure] for each in rounds)

    targets = Targets()
    for game in GAMES:
        cpu = median(game, "cpu_ms_per_frame")
        print(f"{game}: {cpu:.2f} ms of CPU and {median(game, 'damaged_px'):.0f} pixels a frame")
        targets.at_least(f"{game}: frames a second", median(game, "fps"), 59.5)
        if game != "snake":
            ratio = cpu / median("snake", "cpu_ms_per_frame")
            targets.at_most(f"{game}: CPU a frame, to Snake's", ratio, 1.5)
    targets.finish()


if __name__ == "__main__":
    main()
