"""Levels and replays on their way into the window and out of it."""

import json
import os
import sys
from pathlib import Path

from desktop import WindowTest, copy, main, paste, running, tool, wait_for, xdotool
from PIL import Image

ROWS = ["........", "..>.....", "........", "........"]


class ShareTest(WindowTest):
    def level_code(self, name):
        return tool("code", self.write_level(ROWS, name)).stdout.strip()

    def drop(self, krait, what):
        command = [sys.executable, Path(__file__).with_name("drag_source.py"), what]
        with running(command, env=os.environ | {"GSK_RENDERER": "cairo", "GTK_A11Y": "none"}):
            source = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "Drag Source"))
            xdotool("windowmove", "--sync", source, 700, 100)

            def drag():
                xdotool("mousemove", 750, 150, "mousedown", 1)
                for x in range(730, 200, -40):
                    xdotool("mousemove", x, 150, "sleep", 0.02)
                xdotool("mouseup", 1, "sleep", 0.3)
                return any("Dropped" in name for name in krait.names())

            wait_for(drag, "the drop")

    def watch(self, ticks, **members):
        path = self.home / "run.kraitreplay"
        tool("run", "snake", "--autopilot", "--ticks", ticks, "-o", path)
        path.write_text(json.dumps(json.loads(path.read_text()) | members))
        krait = self.launch(path)
        krait.wait_for_text("Verified")
        return krait

    def open_dialog(self, krait, key, title):
        wait_for(lambda: xdotool("getactivewindow") != "", "a window with the focus")
        krait.press(key)
        wait_for(lambda: xdotool("getactivewindow", "getwindowname") == title, title)

    def save_as(self, krait, key, title, name):
        self.open_dialog(krait, key, title)
        krait.press("ctrl+a")
        krait.type(str(self.home / name))

        def accept():
            if xdotool("getactivewindow", "getwindowname") != title:
                return True
            xdotool("key", "Return", "sleep", 0.5)
            return False

        wait_for(accept, "the chooser to close")
        return self.home / name

    def test_copy_and_save_leave_out_the_star(self):
        krait = self.watch(50, marks=["tool", "starred"])
        krait.press("ctrl+c")
        krait.wait_for_text("Code copied")
        copied = tool("convert", paste(), "-", "--format", "kraitreplay").stdout
        self.assertEqual(json.loads(copied)["marks"], ["tool"])

        saved = self.save_as(krait, "ctrl+s", "Save Replay", "mine.kraitreplay")
        self.assertEqual(wait_for(lambda: saved.exists() and saved.read_text()), copied)

    def test_export_a_span(self):
        krait = self.watch(100)
        self.open_dialog(krait, "ctrl+e", "Export Replay")
        krait.press("alt+r", "ctrl+a")
        krait.type("0:08\t")
        krait.wait_for_text("Length: 0:02.0")
        path = self.save_as(krait, "alt+e", "Export", "<end>.gif")
        krait.wait_for_text("Saved “<end>.gif”")
        with Image.open(path) as gif:
            self.assertEqual(gif.n_frames, 51)

    def test_cancel_an_export(self):
        krait = self.watch(100000)
        descriptors = Path(f"/proc/{krait.process.pid}/fd")

        def is_exporting():
            return any("krait-export" in os.path.realpath(fd) for fd in descriptors.iterdir())

        self.open_dialog(krait, "ctrl+e", "Export Replay")
        path = self.save_as(krait, "alt+e", "Export", "long.gif")
        wait_for(is_exporting, "the export to start")
        krait.click("Cancel")
        wait_for(lambda: not is_exporting(), "the export to stop", seconds=10)
        self.assertEqual(list(self.home.glob(f"{path.name}*")), [])
        self.assertNotIn("Export Replay", krait.names())

    def test_paste(self):
        krait = self.launch()
        code = self.level_code("From <a> Chat")
        for text, kind, shown in (
            ("hello", "UTF8_STRING", "not a level, replay or code"),
            (f"Try it:\n> `{code[:30]}\n> {code[30:]}`", "UTF8_STRING", "From <a> Chat"),
            (self.write_level(ROWS, "A File").as_uri(), "text/uri-list", "A File"),
            (code[:-5], "UTF8_STRING", "cut off"),
        ):
            copy(text, kind)
            krait.press("ctrl+v")
            krait.wait_for_text(shown)

    def test_drop(self):
        for what in (self.write_level(ROWS, "Dropped File"), self.level_code("Dropped Code")):
            krait = self.launch()
            krait.resize(600, 500)
            self.drop(krait, what)
            krait.stop()


if __name__ == "__main__":
    main()
