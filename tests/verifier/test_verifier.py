"""Krait and an independent reading of its docs agree on the frozen runs, and on random ones."""

import json
import pathlib
import random
import re
import unittest

import verifier
from desktop import tool

HERE = pathlib.Path(__file__).parent
FROZEN = HERE / "../frozen/rules-1"
OPTIONS = {
    "snake": {"mode": ["walls", "poison", "portal", "twin", "peaceful", "time-attack"],
              "speed": ["normal", "fast"], "food": [1, 2], "rivals": [1, 2], "people": [1, 2],
              "strength": ["easy", "hard"], "match": ["race", "duel"], "rounds": [1, 2]},
    "blocks": {"mode": ["marathon", "sprint", "attack"], "start-level": [1, 6, 15],
               "shift-delay": [50, 117, 167], "shift-rate": [0, 8, 33],
               "soft-drop": ["slow", "normal", "fast", "instant"]},
    "paddle": {"ball-speed": ["slow", "normal", "fast"], "paddle-speed": ["slow", "normal", "fast"],
               "power-ups": ["on", "off"]},
}
HELD = ("left", "right", "soft-drop")
NOISE = {"blocks": [*HELD, "rotate", "rotate-back"] * 6 + ["hold", "hard-drop"],
         "paddle": ["left", "right", "serve", "point 400", "point 2000"]}


def random_run(rng, game):
    """The words of a command line."""
    return ["run", game, "--seed", rng.getrandbits(64), "-o", "-",
            *(f"--{name}={rng.choice(values)}" for name, values in OPTIONS[game].items()
              if rng.random() < 0.5)]


def random_level(rng):
    width, height = rng.randint(5, 14), rng.randint(5, 12)
    tiles = rng.choices(".#*", [20, rng.choice([0, 2, 5]), 1], k=width * height)
    ends = rng.sample(range(width * height), 10)
    for _ in range(4):
        tiles[ends.pop()] = rng.choice("^>v<")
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


class Verifier(unittest.TestCase):
    def agree(self, run):
        self.assertEqual(run.returncode, 0, run.stderr)
        replay = json.loads(run.stdout)
        verifier.verify(replay)
        return replay["outcome"]

    def test_frozen_runs(self):
        paths = sorted(FROZEN.glob("*.kraitreplay"))
        self.assertGreaterEqual(len(paths), 140)
        for path in paths:
            with self.subTest(path.name):
                verifier.verify(json.loads(path.read_text(encoding="utf-8")))

    def test_documented_example_verifies(self):
        page = (HERE / "../../docs/replay-format.md").read_text(encoding="utf-8")
        example = re.search("```json\n(.*?)```", page, re.S)[1]
        verifier.verify(json.loads(example))
        self.assertEqual(tool("check", "-", input=example).returncode, 0)

    def test_snake_on_random_levels(self):
        rng, outcomes = random.Random(1), set()
        for _ in range(150):
            level, words = json.dumps(random_level(rng)), random_run(rng, "snake")
            with self.subTest(level=level, words=words):
                outcomes.add(self.agree(
                    tool(*words, "--level", "-", "--autopilot", "--ticks", 600, input=level)))
        self.assertEqual(outcomes, {"won", "lost", "unfinished"})

    def test_blocks_and_paddle_by_the_autopilot_and_then_random_keys(self):
        rng = random.Random(1)
        for game in [*NOISE] * 8:
            words, ticks = random_run(rng, game), rng.randrange(6000)
            piloted = tool(*words, "--autopilot", "--ticks", ticks).stdout
            script = tool("convert", "-", "-", input=piloted).stdout
            for action in rng.choices(NOISE[game], k=600):
                ticks += rng.choice([0, 1, 3, 20])
                release = action in HELD and rng.random() < 0.5
                script += f"{ticks} {action}{' release' * release}\n"
            self.agree(tool(*words, "--inputs", "-", "--ticks", ticks + 1, input=script))

    def test_both_name_the_first_tick_known_to_differ(self):
        replay = json.loads((FROZEN / "snake-classic.kraitreplay").read_text(encoding="utf-8"))
        replay["checkpoints"] = replay["checkpoints"][:16] + "0" * 8 + replay["checkpoints"][24:]
        with self.assertRaisesRegex(verifier.Mismatch, "tick 768$"):
            verifier.verify(replay)
        checked = tool("check", "-", input=json.dumps(replay))
        self.assertEqual(checked.returncode, 1)
        self.assertIn("tick 768 ", checked.stderr)


if __name__ == "__main__":
    unittest.main()
