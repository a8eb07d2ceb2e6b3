"""krait-tool's run and check, and what the readers make of bad and untidy files."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import tool

ROWS = ["########", "#..>.*.#", "#......#", "########"]
CORRIDOR = {"format": "krait-level", "version": 1, "name": "Corridor", "food": 0, "rows": ROWS}

# Each name, and how a line of the report shows it.
NAMES = {name: name for name in ("<b>&amp;</b> %s%n", "../../a/b", "=1+1", "👩\u200d🔧", "שלום")} | {
    "a\x1b[2J\r\nb": "a [2J  b", "a\x9bb\x1fc\u202ed\u2028e": "a b c d e"}
CONTROLS = "[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e]"


def level(**changes):
    return json.dumps(CORRIDOR | changes, indent=1)


class ToolTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, content, name="file"):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def result(self, *words, **options):
        done = tool(*words, "--json", **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_fails(self, status, cause, *words, **options):
        done = tool(*words, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertIn(cause, done.stderr)
        return done

    def test_runs_a_level_written_by_hand(self):
        self.assertEqual(
            self.result("run", "snake", "--level", self.write(level())),
            {"kind": "replay", "game": "snake", "verified": True, "outcome": "won", "score": 10,
             "ticks": 2, "duration_ms": 200, "seed": "0", "speed": "normal", "length": 4,
             "head": [5, 1], "food_left": 0},
        )

    def test_describes_a_level(self):
        expected = {"kind": "level", "name": "Corridor", "width": 8, "height": 4, "walls": 20,
                    "starts": 1, "portals": 0}
        self.assertLessEqual(expected.items(), self.result("check", "-", input=level()).items())

    def test_counts_the_fatal_tick(self):
        run = self.result("run", "snake", "--inputs", "-", "--speed", "slow", input="0 up\n")
        self.assertEqual((run["outcome"], run["ticks"], run["head"]), ("lost", 13, [15, 0]))
        self.assertEqual(run["duration_ms"], 13 * 160)

    def test_a_script_from_a_replay_gives_the_same_result(self):
        replay, script = self.folder / "a.kraitreplay", self.folder / "a.txt"
        setup = ["run", "snake", "--seed", 2**64 - 1, "--food", 5, "--ticks", 900]
        first = self.result(*setup, "--autopilot", "-o", replay)
        tool("convert", replay, script)
        self.assertEqual(self.result(*setup, "--inputs", script), first)
        self.assertEqual(self.result("check", replay), first)
        self.assertEqual(self.result(*setup, "--autopilot", "--level", replay), first)

    def test_a_script_from_a_match_moves_its_rivals(self):
        setup = ["run", "snake", "--level", "arena", "--rivals", 2, "--ticks", 200, "-o", "-"]
        first = tool(*setup, "--autopilot").stdout
        script = tool("convert", "-", "-", input=first).stdout
        again = tool(*setup, "--inputs", "-", input=script).stdout
        self.assertEqual(json.loads(again)["digest"], json.loads(first)["digest"])

    def test_a_replay_goes_through_a_pipe(self):
        replay = tool("run", "snake", "--autopilot", "--ticks", 50, "-o", "-").stdout
        self.assertEqual(self.result("check", "-", input=replay)["ticks"], 50)

    def test_untidy_files_give_the_same_run(self):
        def digest(level_text, script):
            words = ["--level", self.write(level_text), "--inputs", self.write(script, "script")]
            return json.loads(tool("run", "snake", *words, "-o", "-").stdout)["digest"]

        rows = ["..v.....", "........", "....*...", "........"]
        clean = digest(level(rows=rows, speed="fast"), "1 right\n3 down\n")
        untidy = level(rows=[f" {row.upper()} " for row in rows], speed=" Fast")
        untidy = "\ufeff\r\n" + untidy.replace('"food"', '"Food"').replace("\n", "\r\n") + "\r\n"
        self.assertEqual(digest(untidy, "\ufeff\r\n 3\tDOWN \r\r1  Right # turn"), clean)

    def test_a_game_is_named_in_any_way(self):
        replay = json.loads(tool("run", "snake", "-o", "-").stdout) | {"game": " Snake "}
        self.assertTrue(self.result("check", "-", input=json.dumps(replay))["verified"])

    def test_bad_levels_name_their_cause(self):
        cases = {
            "empty": b"",
            "cut off": level()[:-9],
            "UTF-8": level().encode("utf-16"),
            "newer Krait": level(version=2),
            "Row 2, column 4": level(rows=[ROWS[0], "#..é.*.#", *ROWS[2:]]),
            "Row 3 has a length of 7": level(rows=[*ROWS[:2], "#.....#", ROWS[3]]),
            "at least 4": level(rows=ROWS[:3]),
            "limit of 1000": level(rows=[">" + "." * 1000] * 4),
            "“food” must be a whole number from 0 to 50": level(food=51),
            "“food” must be a whole number": level().replace('"food": 0', f'"food": {2**64 + 1}'),
            "true or false": level(wrap="yes"),
            "no start": level(rows=["....", "..*.", "....", "...."]),
            "no goal and no food": level(rows=["....", "..>.", "....", "...."]),
            "limit of 32": '{"a": ' + "[" * 100000,
            "limit of 100000": level(junk=[0] * 100000),
            "limit of 16 MiB": level(junk="x" * (16 << 20)),
            "no comments": level().replace("{", "{ /* [ */", 1),
            "stands twice": level().replace('"food": 0', '"food": 0, "food": 1'),
            "start with 0": level().replace('"food": 0', '"food": 010'),
            "follows this comma": level()[:-1] + ",}",
            "no character": level().replace("Corridor", "C:\\levels"),
            "more text": level() + level(),
            "not valid JSON": level().replace('"food": 0', '"food" 0'),
        }
        for cause, content in cases.items():
            with self.subTest(cause):
                path = self.write(content)
                before = path.read_bytes()
                self.assertIn(str(path), self.assert_fails(1, cause, "check", path).stderr)
                self.assert_fails(1, cause, "run", "snake", "--level", path)
                self.assertEqual(path.read_bytes(), before)

    def test_bad_replays_name_their_cause(self):
        good = json.loads(tool("run", "snake", "--autopilot", "--ticks", 600, "-o", "-").stdout)
        cases = {
            "claims a score": {"score": good["score"] + 10},
            "by tick 512": {"checkpoints": good["checkpoints"][:8] + "00000000"},
            "inputs are damaged": {"inputs": good["inputs"][:-1]},
            "newer Krait": {"rules": 99},
            "no game “chess”": {"game": "chess"},
            "24 hours": {"duration_ms": 24 * 3600 * 1000 + 1},
            "“digest” is missing": {"digest": None},
        }
        for cause, changes in cases.items():
            with self.subTest(cause):
                self.assert_fails(1, cause, "check", self.write(json.dumps(good | changes)))

    def test_bad_scripts_name_their_line(self):
        for script in ("0 up\n\n3 jump", "0 up\n\n-3 up", "0 up\r\n\r\nup", "\n\n3 up p2"):
            with self.subTest(script):
                self.assert_fails(1, "Line 3", "run", "snake", "--inputs", "-", input=script)

    def test_wrong_usage(self):
        for line in ("", "fly", "check", "run", "run chess", "run snake --speed warp",
                     "run snake --seed -1", "run snake --food 51", "run snake --ticks x",
                     "run snake --autopilot --inputs a", "convert a b.doc", "check --no a"):
            with self.subTest(line):
                self.assert_fails(2, "krait-tool", *line.split())

    def test_checks_every_file_despite_a_bad_one(self):
        done = self.assert_fails(1, "absent", "check", "--json", "absent", self.write(level()))
        self.assertEqual(json.loads(done.stdout)["name"], "Corridor")

    def test_names_stay_text(self):
        for name, shown in NAMES.items():
            with self.subTest(name):
                path = self.write(level(name=name))
                self.assertIn(f"“{shown}”", tool("check", path).stdout)
                self.assertEqual(self.result("check", tool("code", path).stdout)["name"], name)
                self.assertNotRegex(tool("check", path, "--json").stdout, CONTROLS)
                self.assertNotRegex(tool("convert", path, "-", "-f", "kraitlevel").stdout, CONTROLS)
                self.assertEqual(os.listdir(self.folder), [path.name])

    def test_what_is_quoted_cannot_steer_a_terminal(self):
        odd = "a\x1b[2J\x9b\u202e\x07"
        replay = json.loads(tool("run", "snake", "-o", "-").stdout)
        files = [level(rows=[odd] * 4), level().replace("0", odd), odd, "0 " + odd, "0 up " + odd,
                 json.dumps(replay | {"game": odd}), json.dumps(replay | {"options": odd}),
                 "frame,time_ms,interval_ms,update_ms,paint_ms,render_ms,tick\n" + odd]
        commands = [["check"], ["profile"], ["run", "snake", "--inputs"]]
        calls = [[*words, self.write(text, f"{odd}{i}")]
                 for i, text in enumerate(files) for words in commands]
        calls += [[odd], ["run", odd], ["check", "--" + odd], ["run", "snake", "--level", odd],
                  ["run", "snake", "--speed", odd], ["run", "snake", "--daily", odd],
                  ["check", self.write("\n".join(ROWS), odd)],
                  ["run", "snake", "-o", self.folder / "absent" / odd]]
        for words in calls:
            with self.subTest(words):
                done = tool(*words)
                self.assertTrue(done.stdout + done.stderr)
                self.assertNotRegex(done.stdout + done.stderr, CONTROLS)

    def test_a_replaced_file_stays_private(self):
        path = self.write(level(), "a.kraitlevel")
        path.chmod(0o600)
        self.assertEqual(tool("convert", path, path).returncode, 0)
        self.assertEqual(path.stat().st_mode & 0o777, 0o600)

    def test_never_replaces_its_input_with_less(self):
        path = self.write(level(), "a.txt")
        self.assert_fails(2, "input too", "convert", path, path)
        self.assert_fails(2, "input too", "run", "snake", "--level", path, "-o", path)
        self.assertEqual(path.read_text(), level())

    def test_links_no_toolkit(self):
        linked = subprocess.check_output(["ldd", os.environ["KRAIT_TOOL"]], text=True)
        self.assertIn("libglib", linked)
        self.assertNotIn("libgtk", linked)


if __name__ == "__main__":
    unittest.main(verbosity=2)
