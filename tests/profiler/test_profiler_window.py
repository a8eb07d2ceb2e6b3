"""The profiler in the real window, checked against what is done to it and seen of it from outside.

A loaded machine adds stutters of its own, so these tests look for theirs among the others.
"""

import contextlib
import csv
import json
import mmap
import os
import re
import shutil
import signal
import socket
import statistics
import struct
import subprocess
import threading
import time
import unittest
from pathlib import Path

import desktop
from desktop import Krait, WindowTest, running, tool, wait_for
from window_meter import SAME_FRAME_S, events, is_damage
from Xlib import display
from Xlib.ext import damage

AUTOPILOT = ("--play", "snake", "--autopilot", "--seed", "1")
LONG_STUTTER = re.compile(r"\d\d+ dropped at")
WINDOW_COORDINATES = 1  # in AT-SPI


def play_on(krait):
    """Wait until the game's clock has moved on."""
    before = krait.wait_for_text("Time: ")
    wait_for(lambda: krait.wait_for_text("Time: ") != before, "the game to go on")


def stop_for(process, seconds):
    process.send_signal(signal.SIGSTOP)
    time.sleep(seconds)
    process.send_signal(signal.SIGCONT)


@contextlib.contextmanager
def outside_meter(krait):
    """Yield a function that returns the times of the screen updates in the next seconds."""
    with contextlib.closing(display.Display()) as screen:
        screen.damage_query_version()
        window = screen.create_resource_object("window", int(krait.window))
        window.damage_create(damage.DamageReportRawRectangles)

        def watch(seconds):
            times = []
            for event in events(screen, time.monotonic() + seconds):
                if is_damage(screen, event):
                    if not times or event.timestamp - times[-1] > SAME_FRAME_S * 1000:
                        times.append(event.timestamp)
            return times

        yield watch


def serve_sysprof_rings(control, rings):
    """Stand in for Sysprof, which gives each thread that asks a ring buffer to write to."""
    size = 256 * mmap.PAGESIZE
    while control.recv(64):
        fd = os.memfd_create("ring")
        os.ftruncate(fd, mmap.PAGESIZE + size)
        rings.append(mmap.mmap(fd, 0))
        struct.pack_into("4I", rings[-1], 0, 0, 0, mmap.PAGESIZE, size)
        socket.send_fds(control, [b"\0"], [fd])
        os.close(fd)


class ProfilerTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.capture = self.home / "capture.csv"

    def rows(self):
        with self.capture.open() as file:
            return list(csv.DictReader(file))

    def column(self, name):
        return [float(row[name]) for row in self.rows() if row[name]]

    def write_replay(self, ticks):
        path = self.home / "run.kraitreplay"
        tool("run", "snake", "--autopilot", "--ticks", ticks, "-o", path).check_returncode()
        return path

    def test_a_stop_is_one_stutter_and_the_snake_does_not_jump(self):
        krait = self.launch("--profile", self.capture, *AUTOPILOT)
        play_on(krait)
        stop_for(krait.process, 0.2)
        play_on(krait)
        self.assertEqual(krait.stop(), 0)

        rows = self.rows()
        long = [i for i, row in enumerate(rows) if float(row["interval_ms"]) >= 195]
        long = [i for i in long if int(rows[i]["tick"]) > 5]  # not while the window opens
        self.assertEqual(len(long), 1)
        stutter = rows[long[0]]
        self.assertEqual(stutter["cause"], "not_run")
        self.assertLess(float(stutter["paint_ms"]), 17)
        self.assertLessEqual(int(stutter["tick"]) - int(rows[long[0] - 1]["tick"]), 1)

    def test_frame_count_agrees_with_the_x_server(self):
        krait = self.launch("--profile", self.capture, *AUTOPILOT)
        krait.resize(900, 700)
        with outside_meter(krait) as watch:
            watch(0.5)
            # Two stops mark the same span in both records.
            stop_for(krait.process, 0.4)
            seen = watch(4)
            stop_for(krait.process, 0.4)
            seen += watch(0.5)
        self.assertEqual(krait.stop(), 0)

        def count_between_stops(times):
            stops = [i for i in range(1, len(times)) if times[i] - times[i - 1] > 390]
            return stops[-1] - stops[-2]

        with self.subTest("count"):
            outside = count_between_stops([seen[0] - 400, *seen])
            inside = count_between_stops(self.column("time_ms"))
            self.assertAlmostEqual(inside, outside, delta=0.02 * outside)
        first = self.rows()[0]
        self.assertEqual((first["window_width"], first["window_height"]), ("900", "700"))
        self.assertEqual(first["renderer"], "GskCairoRenderer")

    def test_a_pause_draws_nothing_and_drops_nothing(self):
        krait = self.launch("--profile", self.capture, *AUTOPILOT)
        krait.press("F12")
        krait.wait_for_text("Frame Profiler")
        krait.press("p")
        krait.wait_for_text("Paused")
        with outside_meter(krait) as watch:
            wait_for(lambda: not watch(1), "a second without a frame")
        krait.press("p")
        wait_for(lambda: "Paused" not in krait.names())
        self.assertEqual(krait.stop(), 0)

        self.assertGreater(max(self.column("idle_ms")), 1000)
        self.assertLess(max(self.column("interval_ms")), 1000)
        self.assertGreater(max(self.column("panel_ms")), 0)
        self.assertTrue(self.column("latency_ms"))

    def test_a_stutter_opens_its_replay(self):
        krait = self.launch(*AUTOPILOT)
        krait.resize(1100, 900)
        krait.press("F12")
        krait.wait_for_text("Frame Profiler")
        play_on(krait)
        stop_for(krait.process, 0.5)
        krait.click("Stutters")
        text = wait_for(lambda: next(filter(LONG_STUTTER.match, krait.names()), None), "the row")
        tick = text.split()[-1]
        box = wait_for(lambda: dict(krait.widgets()).get(text)).get_extents(WINDOW_COORDINATES)
        krait.point(box.x + box.width / 2, box.y, "click", 1)
        wait_for(lambda: f"Tick: {tick}" in krait.names(), "the viewer at that tick")
        krait.press("F12")
        wait_for(lambda: "Frame Profiler" not in krait.names(), "the panel to close")

    def test_a_replay_is_played_through_beside_a_running_krait(self):
        self.launch()
        trace = self.home / "capture.json"
        command = [os.environ["KRAIT"], "--profile", trace, self.write_replay(10)]
        with running(command, env=self.environment(), stdout=subprocess.PIPE, text=True) as process:
            summary = process.communicate(timeout=60)[0]
        self.assertEqual(process.returncode, 0)
        frames = [e for e in json.loads(trace.read_text())["traceEvents"] if e["name"] == "frame"]
        self.assertRegex(summary, rf"Frames +{len(frames)}\n")
        self.assertGreaterEqual(frames[-1]["args"]["tick"], 9)

    def test_sysprof_gets_marks(self):
        if b"SYSPROF_CONTROL_FD" not in Path(os.environ["KRAIT"]).read_bytes():
            self.skipTest("built without sysprof-capture")
        control, theirs = socket.socketpair()
        rings = []
        threading.Thread(target=serve_sysprof_rings, args=(control, rings), daemon=True).start()
        # GTK 4.8's own marks raise a critical for a style sheet that has no file.
        env = self.environment(SYSPROF_CONTROL_FD=str(theirs.fileno()), G_DEBUG="")
        command = [os.environ["KRAIT"], *AUTOPILOT]
        with theirs, running(command, env=env, pass_fds=[theirs.fileno()]) as process:
            Krait(process)
            for mark in (b"Krait\0", b"paint\0", b"frame 3, tick "):
                wait_for(lambda: any(ring.find(mark, 0) >= 0 for ring in rings), mark)

    @unittest.skipUnless(shutil.which("mutter"), "Mutter is not installed")
    def test_presentation_times_under_mutter(self):
        replay = self.write_replay(20)
        for hertz in (60, 144):
            name = f"krait-{hertz}"
            mutter = ["mutter", "--headless", "--wayland", "--no-x11", "--wayland-display", name]
            mutter += ["--virtual-monitor", f"1024x768@{hertz}"]
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            with self.subTest(hertz), running(mutter, env=self.environment(G_DEBUG=""), **quiet):
                wait_for(lambda: os.path.exists(f"{os.environ['XDG_RUNTIME_DIR']}/{name}"))
                env = self.environment(GDK_BACKEND="wayland", WAYLAND_DISPLAY=name)
                command = [os.environ["KRAIT"], "--profile", self.capture, replay]
                subprocess.run(command, env=env, check=True, timeout=60, stdout=subprocess.DEVNULL)

                figures = json.loads(tool("profile", "--json", self.capture).stdout)
                self.assertEqual(figures["clock"], "presentation")
                self.assertAlmostEqual(figures["refresh_hz"], hertz, delta=0.5)
                self.assertGreater(statistics.median(self.column("interval_ms")), 900 / hertz)


if __name__ == "__main__":
    desktop.main()
