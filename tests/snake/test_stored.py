"""A stored run of each mode and kind of match, so that their rules cannot change unnoticed."""

import os
import subprocess
import unittest
from pathlib import Path

STORED = sorted(Path(__file__).with_name("stored").glob("*.kraitreplay"))


class Stored(unittest.TestCase):
    def test_they_verify(self):
        self.assertGreaterEqual(len(STORED), 9)
        checked = subprocess.run([os.environ["KRAIT_TOOL"], "check", *STORED],
                                 capture_output=True, text=True, check=False)
        self.assertEqual(checked.returncode, 0, checked.stderr)


if __name__ == "__main__":
    unittest.main()
