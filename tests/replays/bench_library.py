"""Launching, scrolling and watching with a library of 10,000 runs, measured from outside."""

import contextlib
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from Xlib import display

import window_meter
from desktop import desktop, running, wait_for

RUNS = 10000
LAUNCHES = 11
SECONDS = 3


@contextlib.contextmanager
def launch(env, screen):
    started = time.monotonic()
    with running([env["KRAIT"]], env=env) as program:
        window = window_meter.wait_for_first_frame(screen, program)
        yield program, window, 1000 * (time.monotonic() - started)


def time_launches(homes, screen):
    times = {name: [] for name in homes}
    for _ in range(LAUNCHES):
        for name, env in homes.items():
            with launch(env, screen) as (_, _, milliseconds):
                times[name].append(milliseconds)
    for name, each in times.items():
        print(f"launch, {name}: {statistics.median(each):.0f} ms (median of {LAUNCHES})")


def time_frames(env, screen):
    with launch(env, screen) as (program, window, _):
        def report(name, before, during="sleep 0"):
            subprocess.run(["xdotool", *before.split(), "sleep", "1"], env=env, check=True)
            with running(["xdotool", *during.split()], env=env):
                figures = window_meter.watch(screen, window, program, SECONDS)
            shown = ("fps", "gap_p99_ms", "gap_max_ms", "cpu_ms_per_frame", "rss_mb")
            print(f"{name}:", *(f"{key} {figures.get(key, 0):.1f}" for key in shown))

        at = f"mousemove --window {window.id}"
        right = window.get_geometry().width - 10
        # At once: a button that rests on the bar first would put it into its slow mode.
        drag = "mousedown 1" + "".join(f" {at} {right} {y} sleep 0.008" for y in range(200, 650))
        report("idle list", f"sleep 1 key alt+3 sleep 1 {at} 400 400 sleep 3")
        report("wheel, 120 notches a second", "", "click --repeat 450 --delay 8 5")
        report("dragging the scroll bar", f"{at} {right} 200 sleep 0.5", drag)
        report("viewer", f"mouseup 1 {at} 400 400 click 1")
        report("viewer without the input queue", "key i")
        report("viewer, paused", "key space")


def main():
    with desktop() as env, contextlib.closing(display.Display(env["DISPLAY"])) as screen:
        screen.damage_query_version()
        env["GTK_A11Y"] = "none"
        home = Path(env["HOME"], "large")
        large = env | {"XDG_DATA_HOME": str(home), "XDG_CACHE_HOME": str(home / "cache")}
        subprocess.run([env["KRAIT_MAKE_LIBRARY"], home / "krait/replays", str(RUNS)], check=True)

        with launch(large, screen):
            started = time.monotonic()
            wait_for(lambda: list(home.glob("cache/krait/*")), "the index", seconds=120)
            print(f"verifying {RUNS} new runs, in the background:",
                  f"{time.monotonic() - started:.1f} s")
        if "frames" not in sys.argv:
            time_launches({"no runs": env, f"{RUNS} runs": large}, screen)
        time_frames(large, screen)


if __name__ == "__main__":
    for variable in ("G_DEBUG", "G_SLICE", "MALLOC_PERTURB_"):
        os.environ.pop(variable, None)
    main()
