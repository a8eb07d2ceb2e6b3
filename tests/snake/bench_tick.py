"""Instructions and allocations in one tick of a replayed run, counted by callgrind."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from targets import Targets


def count(width, height, length, ticks):
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        valgrind = ["valgrind", "-q", "--tool=callgrind", "--toggle-collect=measured"]
        words = map(str, (sys.argv[1], width, height, length, ticks))
        subprocess.run([*valgrind, f"--callgrind-out-file={out}", *words], check=True)
        profile = out.read_text()
    instructions = int(re.search(r"^totals: (\d+)", profile, re.M)[1])
    return instructions / ticks, len(re.findall(r"fn=.*alloc", profile))


targets = Targets()
small, small_allocators = count(30, 25, 3, 50_000)
large, large_allocators = count(1000, 1000, 100_000, 200_000)
targets.at_most("instructions a tick, 30×25", small, 100)
targets.at_most("instructions a tick, 1000×1000 with a snake of 100,000", large, 1.5 * small)
targets.at_most("allocating functions called", small_allocators + large_allocators, 0)
targets.finish()
