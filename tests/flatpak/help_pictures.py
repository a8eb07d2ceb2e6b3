"""Takes the help's pictures from the real window: `ninja -C _build help-pictures`."""

import shutil
import time
from pathlib import Path

import desktop
from desktop import tool, wait_for

TOP = Path(__file__).parents[2]
FIGURES = TOP / "help/C/figures"
LEVELS = TOP / "data/levels"


class Pictures(desktop.WindowTest):
    def show(self, *words, size=(640, 540)):
        krait = self.launch(*words)
        krait.resize(*size)
        krait.point(size[0] + 50, size[1] + 50)
        return krait

    def take(self, krait, name, settle=2):
        time.sleep(settle)  # thumbnails and transitions give no sign that they are done
        krait.screenshot().quantize(256, method=2).save(FIGURES / f"{name}.png", optimize=True)
        self.assertEqual([text for text in krait.names() if text.startswith("Cannot")], [])
        krait.stop()

    def wait_for_score(self, krait, least):
        def score():
            found = [name.split()[1] for name in krait.names() if name.startswith("Score: ")]
            return int(found[0].replace(",", "")) if found else 0

        wait_for(lambda: score() >= least, f"a score of {least}", 120)

    def replay(self):
        path = self.home / "run.kraitreplay"
        words = ("--level", "courtyard", "--seed", 3, "--autopilot", "--ticks", 900, "-o", path)
        self.assertEqual(tool("run", "snake", *words).returncode, 0)
        return path

    def test_snake(self):
        words = ("--level", "courtyard", "--seed", 1, "--speed", "fast", "--autopilot")
        krait = self.show("--play", "snake", *words)
        self.wait_for_score(krait, 150)
        self.take(krait, "snake", settle=0.3)

    def test_rivals(self):
        words = ("--level", LEVELS / "arena.kraitlevel", "--seed", 1, "--rivals", 3, "--autopilot")
        self.take(self.show("--play", "snake", *words), "rivals", settle=9)

    def test_retro(self):
        settings = self.home / "config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text("[games/krait/Krait]\ndisplay-style='retro'\ntheme='console'\n")
        words = ("--level", LEVELS / "medium.kraitlevel", "--seed", 1, "--autopilot")
        krait = self.show("--play", "snake", *words, size=(480, 520))
        self.take(krait, "retro", settle=14)

    def test_blocks(self):
        krait = self.show("--play", "blocks", "--seed", 1, "--autopilot", size=(480, 540))
        self.take(krait, "blocks", settle=12)

    def test_paddle(self):
        krait = self.show("--play", "paddle", "--seed", 1, "--autopilot", size=(480, 540))
        self.take(krait, "paddle", settle=12)

    def test_levels(self):
        krait = self.show()
        krait.press("alt+2")
        krait.wait_for_text("First Bites")
        self.take(krait, "levels")

    def test_editor(self):
        levels = self.data / "levels"
        levels.mkdir(parents=True)
        shutil.copy(LEVELS / "campaign/crossed-wires.kraitlevel", levels)
        krait = self.show(size=(900, 620))
        krait.press("alt+2")
        krait.click("Yours")
        wait_for(lambda: "Crossed Wires" in (krait.focused() or "") or krait.press("Tab"), "a tile")
        krait.press("ctrl+e")
        krait.wait_for_text("Pencil")
        self.take(krait, "editor")

    def test_replay(self):
        krait = self.show(self.replay(), size=(640, 640))
        krait.wait_for_text("Verified")
        krait.press("space", *["n"] * 22, "period", "period", "period")
        self.take(krait, "replay")

    def test_profiler(self):
        krait = self.show(self.replay(), size=(900, 660))
        krait.wait_for_text("Verified")
        krait.press(*["n"] * 15, "F12")
        self.take(krait, "profiler", settle=8)


if __name__ == "__main__":
    desktop.main()
