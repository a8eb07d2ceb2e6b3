"""Krait agrees with the documented rules of Blocks and Paddle, on stored and random runs."""

import json
import random
import unittest
from pathlib import Path

import models
from desktop import tool

STORED = sorted((Path(__file__).parent / "stored").glob("*.kraitreplay"))
OPTIONS = {
    "blocks": {"mode": ["marathon", "sprint", "attack"], "start-level": [1, 6, 15],
               "shift-delay": [50, 117, 167], "shift-rate": [0, 8, 33],
               "soft-drop": ["slow", "normal", "fast", "instant"]},
    "paddle": {"ball-speed": ["slow", "normal", "fast"], "paddle-speed": ["slow", "normal", "fast"],
               "power-ups": ["on", "on", "off"]},
}
HELD = ("left", "right", "soft-drop")
NOISE = {"blocks": [*HELD, "rotate", "rotate-back"] * 6 + ["hold", "hard-drop"],
         "paddle": ["left", "right", "serve", "point 400", "point 2000"]}


class Rules(unittest.TestCase):
    def agree(self, text):
        """Return the replay's inputs as a script."""
        replay, script = json.loads(text), tool("convert", "-", "-", input=text).stdout
        result = models.play(replay, script)
        self.assertEqual(result, {name: replay[name] for name in result})
        return script

    def test_stored_runs(self):
        self.assertEqual(len(STORED), 2)
        for path in STORED:
            self.assertEqual(tool("check", path).returncode, 0)
            self.agree(path.read_text())

    def test_the_autopilot_and_then_random_keys(self):
        rng = random.Random(1)
        for game in [*OPTIONS] * 8:
            words = ["run", game, "--seed", rng.getrandbits(64), "-o", "-"]
            words += [f"--{name}={rng.choice(values)}" for name, values in OPTIONS[game].items()]
            ticks = rng.randrange(6000)
            script = self.agree(tool(*words, "--autopilot", "--ticks", ticks).stdout)
            for action in rng.choices(NOISE[game], k=600):
                ticks += rng.choice([0, 1, 3, 20])
                release = action in HELD and rng.random() < 0.5
                script += f"{ticks} {action}{' release' * release}\n"
            self.agree(tool(*words, "--inputs", "-", "--ticks", ticks + 1, input=script).stdout)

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
