"""Window tests in which the disk and the clock misbehave on demand: see mishaps.c."""

import contextlib
import json
import os

from desktop import WindowTest, wait_for


def read(path):
    return json.loads(path.read_text())


def count_walls(path):
    return "".join(read(path)["rows"]).count("#")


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

    def wait_for_walls(self, count):
        """Return the level that has so many."""
        return wait_for(lambda: [p for p in self.levels() if count_walls(p) == count], "walls")[0]
