"""Under a 256 MB memory cap, input at each limit works and input just over it is refused."""

import json
import tempfile
import unittest
from pathlib import Path

from desktop import tool
from limits import LIMITS, MIB, cap_memory, presses, read_capped


class LimitsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.path = self.folder / "input"

    def test_at_the_limit_works(self):
        for limit in LIMITS:
            with self.subTest(limit.name):
                self.path.write_text(limit.make(limit.most), "utf-8")
                done = read_capped(limit, self.path)
                self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_over_the_limit_is_refused(self):
        for limit in LIMITS:
            self.path.write_text(limit.make(limit.most + 1), "utf-8")
            for piped in (False, True):
                with self.subTest(limit.name, piped=piped):
                    done = read_capped(limit, self.path, piped)
                    self.assertEqual((done.returncode, done.stdout), (1, ""))
                    self.assertIn(limit.cause, done.stderr)

    def test_a_file_may_have_more_inputs_than_a_run_records(self):
        """The first release stored such a replay when it was given one."""
        replay, saved = presses(1000001), self.folder / "saved.kraitreplay"
        self.path.write_text(json.dumps(replay))
        self.assertEqual(tool("convert", self.path, saved).stderr, "")
        self.assertEqual(json.loads(saved.read_text()), replay)
        self.assertEqual(tool("check", saved).returncode, 0)

    def test_a_script_may_be_longer_than_a_run(self):
        script = "99 up\n98 up\n" * (32 * MIB // 12 - 1) + "0 up\n"
        done = tool("run", "snake", "--inputs", "-", "--json", input=script, preexec_fn=cap_memory)
        self.assertEqual(json.loads(done.stdout)["head"], [15, 0])

    def test_indenting_takes_no_file_over_the_limit(self):
        replay = presses((16 * MIB - len(json.dumps(presses(0)))) // 3)
        saved = self.folder / "saved.kraitreplay"
        self.path.write_text(json.dumps(replay))
        self.assertEqual(tool("convert", self.path, saved).stderr, "")
        self.assertLessEqual(saved.stat().st_size, 16 * MIB)
        self.assertEqual(json.loads(saved.read_text()), replay)


if __name__ == "__main__":
    unittest.main(verbosity=2)
