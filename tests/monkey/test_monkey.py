"""Random clicks and keys on every page raise no GLib warning and no sanitizer report.

EVENTS is how many, SEED picks them, and PAGES is where they begin.
FATAL=fatal-warnings gives a warning its stack.
"""

import collections
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

import desktop
from desktop import Krait, running, tool, xdotool
from monkey import Monkey

EVENTS = int(os.environ.get("EVENTS", 400))
SEED = os.environ.get("SEED", "1")
EVENTS_A_VISIT = min(EVENTS // 10, 250)
SIZES = [(360, 640), (700, 560), (1100, 800)]

# How to reach each page: arguments, keys, and a control to activate.
VISITS = {
    "daily": ([], [], "Daily Challenge"),
    "play": ([], ["alt+1"], None),
    "levels": ([], ["alt+2"], None),
    "editor": ([], ["alt+2"], "New Level"),
    "game": (["--play", "{game}"], [], None),
    "replays": ([], ["alt+3"], None),
    "viewer": (["{files}/{game}.kraitreplay"], [], None),
    "export": (["{files}/{game}.kraitreplay"], ["ctrl+e"], None),
    "profiler": (["--play", "{game}", "--autopilot"], ["F12"], None),
    "preferences": ([], ["ctrl+comma"], None),
}
PAGES = os.environ.get("PAGES", "").split() or list(VISITS)
GAMES = ["snake", "blocks", "paddle"]

# What GTK says of its own state in any program.
TOOLKIT_OWN = [
    "Broken accounting of active state",  # a menu opened under a held button
    "unexpected blinking selection",  # a text field's cursor
    "GDK_IS_MONITOR (monitor)",  # 4.8 on X11: a menu opened from a button beyond the screen
]

# A stray click must start nothing: the desktop has no menu, and links and help open `true`.
NO_BINDINGS = "<openbox_config><keyboard/><mouse/></openbox_config>"
SCHEMES = [f"x-scheme-handler/{name}" for name in ("help", "http", "https")] + ["inode/directory"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


class MonkeyTest(desktop.WindowTest):
    def setUp(self):
        super().setUp()
        self.chance = random.Random(SEED)
        self.monkey = Monkey(self.chance)
        self.files = self.home / "files"
        self.faults = []
        self.n_toolkit_warnings = 0
        self.krait = None
        self.fence_in()
        self.make_files()

    def fence_in(self):
        write(Path(os.environ["XDG_CONFIG_HOME"], "openbox/rc.xml"), NO_BINDINGS)
        subprocess.run(["openbox", "--reconfigure"], check=True)
        entry = "[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n"
        write(self.home / "data/applications/nothing.desktop", entry)
        defaults = "".join(f"{scheme}=nothing.desktop\n" for scheme in SCHEMES)
        write(self.home / "config/mimeapps.list", f"[Default Applications]\n{defaults}")
        portal = [sys.executable, Path(__file__).with_name("portal.py"), self.files, SEED]
        self.enterContext(running(portal, stdout=subprocess.PIPE)).stdout.readline()

    def make_files(self):
        write(self.files / "junk.kraitlevel", '{"format": "krait-level", "rows": [')
        write(self.files / "map.txt", "######\n#.>.*#\n#....#\n######\n")
        for game in GAMES:
            out = self.files / f"{game}.kraitreplay"
            tool("run", game, "--autopilot", "--ticks", 400, "-o", out).check_returncode()

    def start(self, words):
        animations = self.chance.choice(["true", "false"])
        settings = f"[Settings]\ngtk-enable-animations={animations}\n"
        write(self.home / "config/gtk-4.0/settings.ini", settings)
        # The toolkit is not instrumented: its use of freed memory shows only if that is spoilt.
        reports = "detect_leaks=0:handle_abort=1:handle_sigtrap=1:max_free_fill_size=4096"
        env = self.environment(GDK_DEBUG="portals,gl-disable", ASAN_OPTIONS=reports)
        env["G_DEBUG"] = os.environ.get("FATAL", "")
        self.log = (self.home / "log").open("w+")
        command = [os.environ["KRAIT"], *words]
        self.krait = Krait(self.enterContext(running(command, env=env, stderr=self.log)))

    def finish(self, page):
        """It may have been closed already, by its own button."""
        status = self.krait.stop()
        self.krait = None
        with self.log:
            self.log.seek(0)
            log = self.log.read()
        warnings = re.findall(r"(?:-WARNING \*\*|-CRITICAL \*\*|runtime error): .*", log)
        ours = [line for line in warnings if not any(text in line for text in TOOLKIT_OWN)]
        self.n_toolkit_warnings += len(warnings) - len(ours)
        if status != 0 or ours:
            self.faults.append(page)
            print(f"status {status} on a visit to {page}, after", *self.monkey.trace)
            print(log, flush=True)
        self.monkey.trace.clear()

    def keep_pace(self):
        """Wait for its main loop to answer. False if it has ended."""
        from gi.repository import Gio, GLib

        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        name, path = "games.krait.Krait", "/games/krait/Krait"
        try:
            bus.call_sync(name, path, "org.gtk.Actions", "List", None, None, 0, 120_000)
        except GLib.Error as error:
            self.assertNotEqual(error.code, Gio.IOErrorEnum.TIMED_OUT, "Krait hangs")
            return False
        return True

    def go_to(self, page):
        words, keys, control = VISITS[page]
        fields = {"game": self.chance.choice(GAMES), "files": self.files}
        self.start(word.format(**fields) for word in words)
        xdotool("windowsize", self.krait.window, *self.chance.choice(SIZES))
        if words:
            self.krait.wait_for_text("Game Menu" if "--play" in words else "Take Over")
        self.krait.press(*keys)
        if control:
            self.krait.click(self.krait.wait_for_text(control))

    def visit(self, page):
        """Return how many events it took."""
        self.go_to(page)
        done = 0
        while done < EVENTS_A_VISIT and self.keep_pace():
            if not self.monkey.find_active_area():  # it was minimised
                xdotool("windowactivate", self.krait.window)
            self.monkey.act()
            time.sleep(self.chance.choice([0, 0.002, 0.002, 0.02]))
            done += 1
        self.finish(page)
        return done

    def test_random_clicks_and_keys(self):
        counts = collections.Counter()
        while counts.total() < EVENTS:
            (self.home / "config/glib-2.0/settings/keyfile").unlink(missing_ok=True)
            for page in PAGES:
                counts[page] += self.visit(page)
            print(counts.total(), "events,", len(self.faults), "faults,", end=" ")
            print(self.n_toolkit_warnings, "of the toolkit's own warnings", flush=True)
        self.assertEqual(self.faults, [])
        stored = [*self.data.glob("*/*.kraitreplay")]
        self.assertEqual(tool("check", *stored, self.files / "snake.kraitreplay").stderr, "")


if __name__ == "__main__":
    desktop.main()
