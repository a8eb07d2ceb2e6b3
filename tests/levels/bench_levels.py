"""Opening and scrolling a library of 1,000 levels, measured from outside."""

import contextlib
import json
import random
import subprocess
from pathlib import Path

from Xlib import display

import window_meter
from desktop import desktop, running

LEVELS = 1000
SECONDS = 3


def write_levels(folder, large_every):
    """Levels of 30×25, of which one in large_every is 1000×1000 instead."""
    folder.mkdir(parents=True)
    dice = random.Random(1)
    for number in range(1, LEVELS + 1):
        width, height = (1000, 1000) if number % large_every == 0 else (30, 25)
        rows = ["".join(dice.choices(".#", (6, 1), k=width)) for _ in range(min(height, 50))]
        rows = [">" + "." * (width - 1), *dice.choices(rows, k=height - 1)]
        level = {"format": "krait-level", "version": 1, "name": f"Level {number}", "rows": rows}
        (folder / f"{number}.kraitlevel").write_text(json.dumps(level))


def scroll(env, screen):
    with running([env["KRAIT"]], env=env) as program:
        window = window_meter.wait_for_first_frame(screen, program)
        at = f"mousemove --window {window.id}"
        for name, before, during in [
            ("opening", "sleep 1 key alt+2 sleep 1", "sleep 0.2 key alt+y"),
            ("idle", f"{at} 400 400 sleep 4", "sleep 0"),
            ("wheel, up to 100 notches a second", "sleep 0", "click --repeat 350 --delay 10 5"),
        ]:
            subprocess.run(["xdotool", *before.split()], env=env, check=True)
            with running(["xdotool", *during.split()], env=env):
                figures = window_meter.watch(screen, window, program, SECONDS)
            print(f"  {name}:", json.dumps({key: round(n, 1) for key, n in figures.items()}))


def main():
    with desktop() as env, contextlib.closing(display.Display(env["DISPLAY"])) as screen:
        screen.damage_query_version()
        for name in ("G_DEBUG", "G_SLICE", "MALLOC_PERTURB_"):
            env.pop(name, None)
        for large_every in (LEVELS + 1, 20):
            home = Path(env["HOME"], str(large_every))
            write_levels(home / "krait/levels", large_every)
            print(f"{LEVELS} levels, {LEVELS // large_every} of them 1000×1000")
            scroll(env | {"XDG_DATA_HOME": str(home), "GTK_A11Y": "none"}, screen)


if __name__ == "__main__":
    main()
