"""The documented format: Krait and an independent verifier agree on stored and random runs."""

import json
import os
import pathlib
import random
import re
import subprocess
import unittest

import verifier

HERE = pathlib.Path(__file__).parent
STORED = sorted((HERE / "stored").glob("*.kraitreplay"))


def tool(*args, text=None):
    return subprocess.run([os.environ["KRAIT_TOOL"], *args], input=text, capture_output=True,
                          encoding="utf-8", check=False)


def random_level(rng):
    width, height = rng.randint(5, 14), rng.randint(5, 12)
    tiles = rng.choices(".#*", [20, rng.choice([0, 2, 5]), 1], k=width * height)
    start, *ends = rng.sample(range(width * height), 7)
    tiles[start] = rng.choice("^>v<")
    portals = []
    for pair in zip(ends[:rng.randint(0, 3)], ends[3:]):
        tiles[pair[0]] = tiles[pair[1]] = "."
        here, there = ([cell % width, cell // width] for cell in pair)
        portals.append({"from": here, **rng.choice(
            [{"to": there}, {"to": there, "two_way": True}, {"to": "random"}])})
    return {"format": "krait-level", "version": 1, "portals": portals,
            "rows": re.findall("." * width, "".join(tiles)), "wrap": rng.random() < 0.5,
            "food": rng.randint("*" not in tiles, 3), "start_length": rng.randint(1, 6),
            "speed": rng.choice(["slow", "normal", "ramp", {"start": 90, "step": 7}]),
            **rng.choice([{}, {"seed": "7"}, {"goal": {"eat": 9}}, {"goal": {"survive": 20}}])}


class Format(unittest.TestCase):
    def test_stored_replays_verify(self):
        self.assertGreater(len(STORED), 5)
        checked = tool("check", *STORED)
        self.assertEqual(checked.returncode, 0, checked.stderr)
        for path in STORED:
            replay = json.loads(path.read_text(encoding="utf-8"))
            if replay["game"] == "snake":
                with self.subTest(path.name):
                    verifier.verify(replay)

    def test_documented_example_verifies(self):
        page = (HERE / "../../docs/replay-format.md").read_text(encoding="utf-8")
        example = re.search("```json\n(.*?)```", page, re.S)[1]
        verifier.verify(json.loads(example))
        self.assertEqual(tool("check", "-", text=example).returncode, 0)

    def test_verifier_agrees_on_random_levels(self):
        rng, outcomes = random.Random(1), set()
        for _ in range(100):
            level = json.dumps(random_level(rng))
            options = rng.choice([[], ["--speed", "normal"], ["--food", "2", "--speed", "fast"]])
            run = tool("run", "snake", "--level", "-", "--seed", str(rng.getrandbits(64)),
                       *options, "--autopilot", "--ticks", "600", "-o", "-", text=level)
            with self.subTest(level):
                self.assertEqual(run.returncode, 0, run.stderr)
                replay = json.loads(run.stdout)
                verifier.verify(replay)
                outcomes.add(replay["outcome"])
        self.assertEqual(outcomes, {"won", "lost", "unfinished"})

    def test_both_name_the_first_tick_known_to_differ(self):
        replay = json.loads((HERE / "stored/classic.kraitreplay").read_text(encoding="utf-8"))
        replay["checkpoints"] = replay["checkpoints"][:16] + "0" * 8 + replay["checkpoints"][24:]
        with self.assertRaisesRegex(verifier.Mismatch, "tick 768$"):
            verifier.verify(replay)
        checked = tool("check", "-", text=json.dumps(replay))
        self.assertEqual(checked.returncode, 1)
        self.assertIn("tick 768 ", checked.stderr)


if __name__ == "__main__":
    unittest.main()
