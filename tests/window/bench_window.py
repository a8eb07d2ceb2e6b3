"""Krait's window beside other desktop Snakes, all measured from outside in one run."""

import json
import os
import shutil
import statistics
import sys
from pathlib import Path

from desktop import SKIPPED, tool
from targets import Targets
from window_meter import measure

ROUNDS = int(os.environ.get("ROUNDS", 3))
KRAIT = os.environ["KRAIT"]
AUTOPILOT = [KRAIT, "--play", "snake", "--level", "classic", "--autopilot"]
PEERS = {name: shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
         for name in ("gnome-nibbles", "ksnakeduel")}


def leave_a_nearly_full_board(env):
    """Store a run of about 700 cells out of 750 for Continue, which the autopilot then plays."""
    run = json.loads(tool("run", "snake", "--autopilot", "--ticks", 70500, "-o", "-").stdout)
    path = Path(env["XDG_DATA_HOME"], "krait/replays/full.kraitreplay")
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(run | {"marks": ["autopilot", "suspended"]}))


def choose_retro(env):
    path = Path(env["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
    path.parent.mkdir(parents=True)
    path.write_text("[games/krait/Krait]\ndisplay-style='retro'\n")


CASES = {
    "Krait": {"command": AUTOPILOT},
    "Krait, 2400×1500": {"command": AUTOPILOT, "size": "2400x1500"},
    "Krait, nearly full": {
        "command": [KRAIT], "prepare": leave_a_nearly_full_board, "do": "key alt+c; sleep 2",
    },
    "Retro": {"command": AUTOPILOT, "prepare": choose_retro},
    "Retro, 2400×1500": {"command": AUTOPILOT, "prepare": choose_retro, "size": "2400x1500"},
    "Krait, paused": {"command": AUTOPILOT, "do": "key p; sleep 6", "seconds": 3},
    "Krait, Play page": {"command": [KRAIT], "do": "sleep 6", "seconds": 3},
    "Nibbles": {
        "command": [PEERS["gnome-nibbles"], "--mute", "--start", "-p", "1", "-s", "1"],
        "do": "sleep 4.5",
    },
    "KSnakeDuel": {
        "command": [PEERS["ksnakeduel"], "--snake"],
        "do": "sleep 1; key ctrl+n; sleep 0.3; key Up",
        "seconds": 1.2,
    },
}


def main():
    if not all(PEERS.values()):
        print("skipped: this needs", *PEERS)
        sys.exit(SKIPPED)

    rounds = [{name: measure(**case) for name, case in CASES.items()} for _ in range(ROUNDS)]
    medians = {}
    for name in CASES:
        runs = [each[name] for each in rounds]
        medians[name] = {k: statistics.median(run.get(k, 0) for run in runs) for k in runs[0]}
        print(name, json.dumps({k: round(v, 2) for k, v in medians[name].items()}))

    def ratio(figure, name, other):
        return medians[name][figure] / medians[other][figure]

    krait, cpu = medians["Krait"], "cpu_ms_per_frame"
    targets = Targets()
    targets.at_least("frames a second", krait["fps"], 59.5)
    targets.at_most("99th-percentile gap, in frames", krait["gap_p99_ms"] * 60 / 1000, 1.25)
    targets.at_most("CPU a frame, to Nibbles'", ratio(cpu, "Krait", "Nibbles"), 0.25)
    targets.at_most("CPU a frame, to KSnakeDuel's", ratio(cpu, "Krait", "KSnakeDuel"), 0.5)
    for name in ("Krait, 2400×1500", "Krait, nearly full"):
        targets.at_most(f"{name}: CPU a frame, to the small case", ratio(cpu, name, "Krait"), 1.5)
    for size in ("", ", 2400×1500"):
        # By the refresh: the retro screen sends no frame when none of its pixels has changed.
        retro = ratio("cpu_percent", f"Retro{size}", f"Krait{size}")
        targets.at_most(f"Retro{size}: CPU a refresh, to the smooth style's", retro, 1)
    memory = max(ratio("rss_mb", "Krait", peer) for peer in ("Nibbles", "KSnakeDuel"))
    targets.at_most("memory, to the lighter peer's", memory, 0.5)
    for name in ("Krait", "Krait, Play page"):
        launch = ratio("first_frame_ms", name, "Nibbles")
        targets.at_most(f"{name}: first frame, to Nibbles'", launch, 0.7)
    for name in ("Krait, paused", "Krait, Play page"):
        targets.at_most(f"{name}: frames a second", medians[name]["fps"], 0)
        targets.at_most(f"{name}: wake-ups a second", medians[name]["wakeups_per_s"], 0)
    targets.finish()


if __name__ == "__main__":
    main()
