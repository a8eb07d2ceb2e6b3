"""A game's options and actions on the command line."""

import unittest

from desktop import tool


class Options(unittest.TestCase):
    def test_what_a_game_lacks_is_named(self):
        for words, script, status, message in (
            (["blocks", "--speed", "fast"], "", 2, "Blocks has no option “speed”"),
            (["paddle", "--level", "classic"], "", 2, "Paddle is not played on levels"),
            (["snake", "--mode", "sprint"], "", 2, "“mode” cannot be “sprint”"),
            (["paddle", "--inputs", "-"], "0 rotate", 1, "“rotate” is not an action"),
        ):
            done = tool("run", *words, input=script)
            self.assertEqual(done.returncode, status)
            self.assertIn(message, done.stderr)


if __name__ == "__main__":
    unittest.main()
