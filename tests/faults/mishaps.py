"""Window tests in which the disk and the clock misbehave on demand: see mishaps.c."""

import contextlib
import json
import os
import subprocess

from desktop import WindowTest, tool, wait_for, xdotool


def read(path):
    return json.loads(path.read_text())


def count_walls(path):
    return "".join(read(path)["rows"]).count("#")


def dismiss(krait, *texts):
    """Expect a message with each of these texts, and close it."""
    for text in texts:
        krait.wait_for_text(text)
    wait_for(lambda: is_gone(krait, texts[0]) or xdotool("key", "Escape", "sleep", 0.3), "Escape")
    krait.activate()


def is_gone(krait, text):
    return (names := krait.names()) and not any(text in name for name in names)


def choose(title, text=None):
    """Accept the file chooser with this title, after pasting text, which its completion would
    garble if it were typed."""
    def is_open():
        return xdotool("getactivewindow", "getwindowname") == title

    wait_for(is_open, title)
    if text:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), **quiet)
        xdotool("key", "ctrl+l", "ctrl+a", "ctrl+v", "sleep", 0.5)
    wait_for(lambda: not is_open() or xdotool("key", "Return", "sleep", 0.5), "the chooser's end")


class MishapTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.mishaps = self.home / "mishaps"
        self.mishaps.mkdir()

    def environment(self, **variables):
        preload = {"LD_PRELOAD": os.environ["KRAIT_MISHAPS_MODULE"]}
        return super().environment(KRAIT_MISHAPS=str(self.mishaps), **preload, **variables)

    @contextlib.contextmanager
    def mishap(self, name):
        (self.mishaps / name).touch()
        yield
        (self.mishaps / name).unlink()

    def levels(self):
        return sorted(self.data.glob("levels/*.kraitlevel"))

    def stored(self):
        """The bytes of each of the player's files."""
        return {path: path.read_bytes() for path in self.data.rglob("[!.]*") if path.is_file()}

    def edit(self, name="Draft", width=8):
        """A level with no start opens in the editor, with the cursor in its middle."""
        krait = self.launch(self.write_level(["." * width] * 6, name))
        krait.point(1, 1)
        krait.wait_for_text("Row 4, column")
        return krait

    def store_run(self, name, **members):
        path = self.data / f"replays/{name}.kraitreplay"
        path.parent.mkdir(parents=True, exist_ok=True)
        tool("run", "snake", "--autopilot", "--ticks", 50, "-o", path)
        path.write_text(json.dumps(read(path) | {"title": name} | members))
        return path

    def wait_for_walls(self, count):
        """Return the level that has so many."""
        return wait_for(lambda: [p for p in self.levels() if count_walls(p) == count], "walls")[0]
