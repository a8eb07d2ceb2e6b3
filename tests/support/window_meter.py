"""Measure any X11 program from outside, so that Krait and its peers meet the same yardstick.

    first_frame_ms    launch until the program first paints its window
    fps, gap_*_ms     screen updates seen by the X server, and the gaps between them
    damaged_px        mean pixels sent to the screen per update
    cpu_percent       of one core, the program with all its threads and children
    cpu_ms_per_frame  the same, per screen update
    wakeups_per_s     times that its threads went to sleep and woke
    rss_mb, anon_mb   resident memory, and the part of it that no file backs
"""

import argparse
import contextlib
import json
import os
import select
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from Xlib import X, Xatom, display, error
from Xlib.ext import damage

from desktop import desktop, running

SAME_FRAME_S = 0.004  # damage this close to a frame's first rectangle belongs to that frame
SMALLEST_WINDOW_PX = 200  # toolkits also map tiny helper windows


def events(screen: display.Display, until: float) -> Iterator:
    while (left := until - time.monotonic()) > 0:
        if screen.pending_events() or select.select([screen], [], [], left)[0]:
            while screen.pending_events():
                yield screen.next_event()


def is_damage(screen: display.Display, event) -> bool:
    return event.type == screen.extension_event.DamageNotify


def is_painted(window) -> bool:
    """A mapped window shows one flat colour until its program paints it."""
    size = window.get_geometry()
    column = window.get_image(size.width // 2, 0, 1, size.height, X.ZPixmap, 0xFFFFFF).data
    return len({column[i : i + 3] for i in range(0, len(column), 4)}) > 2


def wait_for_first_frame(screen: display.Display, program: subprocess.Popen):
    root, clients = screen.screen().root, screen.intern_atom("_NET_CLIENT_LIST")
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline and program.poll() is None:
        listed = root.get_full_property(clients, X.AnyPropertyType)
        for number in listed.value if listed else []:
            window = screen.create_resource_object("window", number)
            with contextlib.suppress(error.XError):  # not viewable yet, or gone again
                if window.get_geometry().width >= SMALLEST_WINDOW_PX and is_painted(window):
                    return window
        # Openbox can sit on a request that came as it started, until another event wakes it.
        root.change_property(Xatom.CUT_BUFFER7, Xatom.STRING, 8, b"")
        time.sleep(0.004)
    sys.exit("the program painted no window")


def usage(program: subprocess.Popen) -> dict[str, float]:
    total = dict.fromkeys(("cpu_s", "wakeups", "rss", "anon"), 0.0)
    leader = psutil.Process(program.pid)
    for process in [leader, *leader.children(recursive=True)]:
        with contextlib.suppress(OSError, psutil.Error):
            for thread in Path(f"/proc/{process.pid}/task").iterdir():
                ran_ns, _, slices = (thread / "schedstat").read_text().split()
                total["cpu_s"] += int(ran_ns) / 1e9
                total["wakeups"] += int(slices)
            memory = process.memory_info()
            total["rss"] += memory.rss
            total["anon"] += memory.rss - memory.shared
    return total


def watch(screen: display.Display, window, program: subprocess.Popen, seconds: float):
    window.damage_create(damage.DamageReportRawRectangles)
    for _ in events(screen, time.monotonic() + 0.1):  # the first report covers the whole window
        pass
    before, frames, pixels = usage(program), [], 0
    for event in events(screen, time.monotonic() + seconds):
        if is_damage(screen, event):
            now = time.monotonic()
            pixels += event.area.width * event.area.height
            if not frames or now - frames[-1] > SAME_FRAME_S:
                frames.append(now)
    if program.poll() is not None:
        sys.exit("the program ended while it was watched")
    after = usage(program)
    cpu_s = after["cpu_s"] - before["cpu_s"]
    figures = {
        "fps": len(frames) / seconds,
        "cpu_percent": 100 * cpu_s / seconds,
        "wakeups_per_s": (after["wakeups"] - before["wakeups"]) / seconds,
        "rss_mb": after["rss"] / 1e6,
        "anon_mb": after["anon"] / 1e6,
    }
    if gaps := sorted(1000 * (b - a) for a, b in zip(frames, frames[1:])):
        figures |= {
            "gap_p50_ms": gaps[len(gaps) // 2],
            "gap_p99_ms": gaps[len(gaps) * 99 // 100],
            "gap_max_ms": gaps[-1],
            "damaged_px": pixels / len(frames),
            "cpu_ms_per_frame": 1000 * cpu_s / len(frames),
        }
    return figures


def measure(command, size="1280x900", do="sleep 1", seconds=5.0, prepare=None):
    """Run command on a fresh desktop, perform the xdotool steps in do, and watch it.

    prepare(env), if given, may fill the home folder first.
    """
    with desktop() as env:
        # Font caches stay warm between runs, as they are for a returning player.
        env["XDG_CACHE_HOME"] = f"{tempfile.gettempdir()}/krait-meter-cache-{os.getuid()}"
        env |= {"GTK_A11Y": "none", "NO_AT_BRIDGE": "1"}
        for name in ("G_DEBUG", "G_SLICE", "MALLOC_PERTURB_"):
            env.pop(name, None)
        if prepare:
            prepare(env)

        screen = display.Display(env["DISPLAY"])
        screen.damage_query_version()
        launched = time.monotonic()
        with contextlib.closing(screen), running(command, env=env, stdout=sys.stderr) as program:
            window = wait_for_first_frame(screen, program)
            figures = {"first_frame_ms": 1000 * (time.monotonic() - launched)}
            place = f"windowmove {window.id} 0 0; windowsize {window.id} {size.replace('x', ' ')}"
            for step in filter(str.strip, f"{place}; sleep 0.3; {do}".split(";")):
                subprocess.run(["xdotool", *shlex.split(step)], env=env, check=True)
            return figures | watch(screen, window, program, seconds)


def main():
    parser = argparse.ArgumentParser(description="Measure an X11 program from outside.")
    parser.add_argument("--size", default="1280x900")
    parser.add_argument("--do", default="sleep 1", help="xdotool commands, separated by ;")
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("command", nargs="+")
    figures = measure(**vars(parser.parse_args()))
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
