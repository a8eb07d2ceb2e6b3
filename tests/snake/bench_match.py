"""Six snakes on a 92×66 level beside GNOME Nibbles, both measured from outside in one run."""

import json
import os
import shutil
import statistics
import sys

from desktop import SKIPPED
from targets import Targets
from window_meter import measure

ROUNDS = int(os.environ.get("ROUNDS", 3))
NIBBLES = shutil.which("gnome-nibbles", path=f"{os.environ['PATH']}:/usr/games")
MATCH = "--play snake --level stadium --rivals 5 --strength hard --autopilot --seed 1"
CASES = {
    "Krait": {"command": [os.environ["KRAIT"], *MATCH.split()]},
    "Nibbles": {"command": [NIBBLES, "--mute", "--start", "-p", "1", "-s", "1"], "do": "sleep 4.5"},
}

if not NIBBLES:
    print("skipped: this needs gnome-nibbles")
    sys.exit(SKIPPED)

rounds = [{name: measure(**case) for name, case in CASES.items()} for _ in range(ROUNDS)]
krait, nibbles = (
    {figure: round(statistics.median(each[name][figure] for each in rounds), 2)
     for figure in ("fps", "cpu_percent", "gap_p99_ms")}
    for name in CASES
)
print("Krait", json.dumps(krait), "\nNibbles", json.dumps(nibbles))

targets = Targets()
targets.at_least("frames a second", krait["fps"], 59.5)
targets.at_most("CPU share, to Nibbles'", krait["cpu_percent"] / nibbles["cpu_percent"], 0.5)
targets.finish()
