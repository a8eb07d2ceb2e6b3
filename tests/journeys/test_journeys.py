"""The journeys, on the program as it is built."""

import tempfile
from pathlib import Path

import desktop
from journeys import Journeys


class JourneyTest(Journeys, desktop.WindowTest):
    def setUp(self):
        super().setUp()
        self.folder = self.home

    def arrive(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        krait = self.launch()
        self.started = krait.process
        return krait

    def leave(self, krait):
        krait.press("ctrl+q")
        self.assertEqual(krait.process.wait(desktop.PATIENCE_S), 0)

    def choose(self, krait, key, path):
        krait.choose_file(key, path)

    def check(self, path):
        return desktop.tool("check", "--json", path).stdout


if __name__ == "__main__":
    desktop.main()
