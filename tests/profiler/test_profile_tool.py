"""`krait-tool profile`, and the errors that `krait --profile` gives before it needs a display."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import tool


class ProfileTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.smooth = self.write("smooth.csv", [10] * 100)
        self.rough = self.write("rough.csv", [10] * 99 + [1000])

    def write(self, name, intervals):
        rows = [f"{i},{sum(intervals[:i + 1])},{ms},0,1,2,{i}" for i, ms in enumerate(intervals)]
        headings = "frame,time_ms,interval_ms,update_ms,paint_ms,render_ms,tick"
        (self.folder / name).write_text("\r\n".join([headings, *rows]), encoding="utf-8-sig")
        return self.folder / name

    def test_summary(self):
        text = tool("profile", self.rough).stdout
        self.assertRegex(text, r"Frame rate +50\.25 fps")
        self.assertIn("frame 99, tick 99: Process not run", text)
        figures = json.loads(tool("profile", "--json", "-", input=self.rough.read_text()).stdout)
        self.assertEqual([figures[k] for k in ("dropped", "p99_ms", "cpu_ms")], [99, 10, None])

    def test_comparison(self):
        text = tool("profile", self.smooth, self.rough).stdout
        self.assertRegex(text, r"Frame rate +100\.00 fps +50\.25 fps +-50%")

    def test_thresholds(self):
        for status, message, *words in [
            (0, "", self.rough, "--max", "dropped=99", "--min", "fps=50"),
            (1, "dropped is 99, above the limit of 0", self.rough, "--max", "dropped=0"),
            (1, "below the limit of 90", self.smooth, self.rough, "--min", "fps=90%"),
            (0, "", self.rough, self.smooth, "--min", "fps=90%"),
            (1, "cpu_ms was not measured", self.rough, "--max", "cpu_ms=1"),
            (2, "needs two captures", self.rough, "--max", "fps=90%"),
            (2, "names no figure", self.rough, "--max", "speed=1"),
            (2, "not a threshold", self.rough, "--max", "fps=1,5"),
        ]:
            with self.subTest(words):
                result = tool("profile", *words)
                self.assertEqual(result.returncode, status)
                self.assertIn(message, result.stderr)

    def test_too_large(self):
        os.truncate(self.rough, 256 * 2**20 + 1)
        result = tool("profile", self.rough)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "rough.csv: .*256 MiB")

    def test_window_fails_at_the_start(self):
        env = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
        kept = self.smooth.read_bytes()
        for message, *words in [
            ("a.csv: No such file", self.folder / "missing/a.csv"),
            ("Is a directory", self.folder),
            ("b.kraitreplay: No such file", self.smooth, self.folder / "b.kraitreplay"),
        ]:
            with self.subTest(words):
                command = [os.environ["KRAIT"], "--profile", *words]
                result = subprocess.run(command, env=env, capture_output=True, text=True)
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr)
        self.assertEqual(self.smooth.read_bytes(), kept)
        self.assertEqual(sorted(self.folder.iterdir()), [self.rough, self.smooth])


if __name__ == "__main__":
    unittest.main()
