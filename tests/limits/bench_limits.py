"""How soon input over a limit is refused, and what ten times the size costs each command."""

import random
import resource
import tempfile
import time
from pathlib import Path

from desktop import tool
from limits import HEADINGS, LIMITS, level, read_capped
from targets import Targets

RUNS = 3
MOST_GROWTH = 12  # about ten times


def scattered(side):
    """A board with a wall in one cell of twelve, and room to start."""
    cells = random.Random(side).choices("#.", [1, 11], k=side * side)
    cells[:4] = "..>."
    return ["".join(cells[y * side:(y + 1) * side]) for y in range(side)]


def board(cells):
    return level(rows=scattered(round(cells**0.5)), wrap=True, food=5)


def bare_map(cells):
    return "\n".join(scattered(round(cells**0.5))).replace(">", ".")


def script(lines):
    draw = random.Random(lines)
    return "".join(f"{tick * 2} {draw.choice(['up', 'down', 'left', 'right'])}\n"
                   for tick in range(lines))


def capture(frames):
    draw = random.Random(frames)
    return HEADINGS + "".join(
        f"{i},{i * 16.667:.3f},{draw.lognormvariate(2.8, 0.2):.3f},{draw.random():.3f},"
        f"{draw.random():.3f},{draw.random():.3f},{i // 6}\n" for i in range(frames))


def replay_of(setup):
    def make(inputs):
        return tool("run", *setup.split(), "--inputs", "-", "--ticks", 2 * inputs, "-o", "-",
                    input=script(inputs)).stdout
    return make


wandering = replay_of("snake --mode peaceful")


def wandering_code(inputs):
    return tool("code", "-", input=wandering(inputs)).stdout


# The command, what IN holds, the unit of its size, and the smaller size. N is the size.
CASES = [
    ("check IN", board, "cells of a level", 10**5),
    ("check IN", bare_map, "cells of a map", 10**5),
    ("code IN", board, "cells", 10**5),
    ("convert IN OUT.kraitlevel", board, "cells", 10**5),
    ("convert IN OUT.png", board, "cells", 10**5),
    ("run snake --level IN --autopilot --ticks 2000", board, "cells", 10**5),
    ("run snake --mode peaceful --inputs IN --ticks 800000", script, "lines", 40000),
    ("run snake --autopilot --ticks N", str, "ticks", 5000),
    ("run snake --autopilot --level arena --rivals 3 --rounds 5 --ticks N", str, "ticks", 500),
    ("run blocks --autopilot --ticks N", str, "ticks", 10000),
    ("run paddle --autopilot --ticks N", str, "ticks", 10000),
    ("check IN", wandering, "inputs of a replay", 40000),
    ("check IN", wandering_code, "inputs of a code", 40000),
    ("code IN", wandering, "inputs", 40000),
    ("convert IN OUT.kraitreplay", wandering, "inputs", 40000),
    ("convert IN OUT.txt", wandering, "inputs", 40000),
    ("convert IN OUT.png", wandering, "inputs", 40000),
    ("convert IN OUT.gif", wandering, "inputs", 30),
    ("convert IN OUT.webm", wandering, "inputs", 30),
    ("profile IN", capture, "frames", 150000),
]


def cpu_seconds(words):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = tool(*words)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert done.returncode == 0, done.stderr
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(command, make, size, path):
    path.write_text(make(size))
    words = [{"IN": path, "N": size}.get(word, word.replace("OUT", str(path)))
             for word in command.split()]
    return min(cpu_seconds(words) for _ in range(RUNS))


def time_refusal(limit, path):
    path.write_text(limit.make(limit.most + 1), "utf-8")
    slowest = 0
    for piped in (False, True):
        began = time.monotonic()
        assert limit.cause in read_capped(limit, path, piped).stderr
        slowest = max(slowest, time.monotonic() - began)
    return slowest


def main():
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input"
        for limit in LIMITS:
            targets.at_most(f"seconds to refuse: {limit.name}", time_refusal(limit, path), 1)
        for command, make, unit, size in CASES:
            small, large = (measure(command, make, n, path) for n in (size, 10 * size))
            targets.at_most(f"{command}, {size:,} {unit} in {small * 1000:.0f} ms of CPU and ten "
                            f"times that in {large * 1000:.0f} ms", large / small, MOST_GROWTH)
    targets.finish()


if __name__ == "__main__":
    main()
