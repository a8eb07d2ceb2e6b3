"""Kills Krait at random moments of playing, editing and saving, always in one home folder.

KRAIT_KILLS sets how often, and KRAIT_SEED which moments.
"""

import itertools
import json
import os
import random
import signal
import time

from desktop import main, tool, wait_for
from mishaps import MishapTest, count_walls, read

KILLS = int(os.environ.get("KRAIT_KILLS", 4))
MOST_LOST_S = 5
LONGEST_LIFE_S = 8
STEPS_OF_A_SAVE = ["half-written", "opened", "written", "renamed"]
TICKS_A_SECOND = {"snake": 10, "blocks": 120, "paddle": 120}


def find_widget(krait, text):
    return wait_for(lambda: [w for name, w in krait.widgets() if name.startswith(text)], text)[0]


class Kills(MishapTest):
    def end(self, krait, crash):
        """Kill it now, or at that step of its next save."""
        if not crash:
            krait.stop(signal.SIGKILL)
            return
        with self.mishap(f"crash-{crash}"):
            self.assertEqual(krait.process.wait(60), -signal.SIGKILL)

    def play(self, life_s, crash):
        """Return the seconds lost, at most. With so much food, Snake's score is a fine clock."""
        game = next(self.games)
        setup = [game, "--seed", self.dice.randrange(1000), "--autopilot"]
        if game == "snake":
            setup += ["--level", self.write_level([">" + "." * 29, *["." * 30] * 24], food=50)]
        before = self.replays()
        krait = self.launch("--play", *setup)
        began = time.time()
        score = find_widget(krait, "Score: ")
        time.sleep(life_s)
        seen = int(score.get_name().removeprefix("Score: "))
        self.end(krait, crash)
        ended = time.time()

        # By the game's own time, which a busy machine slows down.
        new = set(self.replays()) - set(before)
        ticks = sum(read(path)["ticks"] for path in new) + MOST_LOST_S * TICKS_A_SECOND[game]
        later = json.loads(tool("run", *setup, "--ticks", ticks, "--json").stdout)
        self.assertLessEqual(seen, later["score"])
        return ended - max([began, *(path.stat().st_mtime for path in new)])

    def draw(self, life_s, crash):
        """Return the seconds since the first wall that is lost."""
        before = self.levels()
        krait = self.edit(width=200)
        board = find_widget(krait, "Row 4, column")
        drawn = []
        deadline = time.time() + life_s
        while time.time() < deadline and len(drawn) < 95:
            krait.press("Right", "space")
            wait_for(lambda: f"column {102 + len(drawn)}: wall" in board.get_name(), "the wall")
            drawn.append(time.time())
            time.sleep(self.dice.uniform(0.02, 0.4))
        if crash:
            with self.mishap(f"crash-{crash}"):
                krait.press("Right", "space")
                self.assertEqual(krait.process.wait(60), -signal.SIGKILL)
        else:
            krait.stop(signal.SIGKILL)
        ended = time.time()

        kept = sum(map(count_walls, set(self.levels()) - set(before)))
        lost_s = ended - drawn[kept] if kept < len(drawn) else 0
        self.assertLessEqual(lost_s, MOST_LOST_S)
        return lost_s

    def check_files(self, before):
        after = self.stored()
        self.assertEqual({path: after.get(path) for path in before}, before)
        for path in after.keys() - before.keys():
            opened = tool("check" if path.suffix == ".kraitreplay" else "code", path)
            self.assertEqual(opened.returncode, 0, opened.stderr)
        self.assertLessEqual({path.name for path in self.data.rglob(".*")}, {".saving"})
        return after

    def test_stored_files_open_and_little_work_is_gone(self):
        self.dice = random.Random(int(os.environ.get("KRAIT_SEED", 1)))
        self.games = itertools.cycle(TICKS_A_SECOND)
        stored, losses = {}, {}
        for number in range(KILLS):
            work = (self.play, self.draw)[number % 2]
            crash = STEPS_OF_A_SAVE[number // 4 % 4] if number % 4 >= 2 else None
            # The first lives are long enough to lose too much.
            life_s = self.dice.uniform(MOST_LOST_S + 1 if number < 2 else 0, LONGEST_LIFE_S)
            lost_s = work(life_s / 2 if crash else life_s, crash)
            losses.setdefault(work.__name__ + (", in a save" if crash else ""), []).append(lost_s)
            stored = self.check_files(stored)

        krait = self.launch()
        krait.wait_for_text("Continue")
        krait.press("alt+2", "alt+y")
        krait.wait_for_text("Draft, Not playable yet")
        print(f"\n{len(stored)} files are whole")
        for work, each in losses.items():
            print(f"{work}: {len(each)} kills, at most {max(each):.2f} s of work lost")


if __name__ == "__main__":
    main()
