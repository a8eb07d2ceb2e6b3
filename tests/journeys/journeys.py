"""What a newcomer does with the README and the help alone, by real keys and pointer.

They look at nothing but the window, the clipboard and the files that they ask for, so that they run
unchanged on the built program (test_journeys.py) and in the Flatpak (flatpak/in_sandbox.py).
"""

import json
import re
import signal
import time

import psutil
from desktop import copy, paste, wait_for, xdotool
from PIL import Image

COLUMNS, ROWS = 30, 25  # of a new level
PLACE = re.compile(r"Row (\d+), column (\d+)")


class Canvas:
    """The editor's board, on which the pointer finds its way by what the board says of itself."""

    def __init__(self, krait):
        def find():
            found = (node for name, node in krait.widgets() if PLACE.match(name))
            return next((node for node in found if node.get_role_name() != "label"), None)

        self.krait = krait
        self.node = wait_for(find, "the board")
        box = krait.locate(self.node)
        self.x, self.y = box.x + box.width / 2, box.y + box.height / 2
        self.step = 0.6 * min(box.width / COLUMNS, box.height / ROWS)

    def move_to(self, column, row):
        ways = [None]

        def has_arrived():
            self.krait.point(self.x + 1, self.y, "mousemove_relative", "--", -1, 0, "sleep", 0.05)
            at_row, at_column = map(int, PLACE.match(self.node.get_name()).groups())
            ways.append([max(-2, min(2, way)) for way in (column - at_column, row - at_row)])
            self.x += self.step * ways[-1][0]
            self.y += self.step * ways[-1][1]
            return ways[-1] == ways[-2] == [0, 0]

        wait_for(has_arrived, f"the pointer in row {row}, column {column}")

    def drag(self, start, end):
        self.move_to(*start)
        xdotool("mousedown", 1)
        self.move_to(*end)
        xdotool("mouseup", 1)


def fill_in(krait, name, text):
    krait.tap(name)
    krait.press("ctrl+a")
    krait.type(text)


class Journeys:
    """A test case that mixes these in has a `folder` for files, and these methods:

    arrive()                   start Krait as a player who has never used it
    leave(krait)               quit it
    choose(krait, key, path)   press the key, and give the file chooser that path
    check(path)                what `krait-tool check --json` prints of the file
    """

    def start(self):
        krait = self.arrive()
        krait.resize(1000, 860)
        krait.wait_for_text("Press a direction")
        return krait

    def save_the_run(self, krait):
        """From the card with its result."""
        path = self.folder / f"{len(list(self.folder.iterdir()))}.kraitreplay"
        krait.press("alt+w")  # for Watch
        krait.wait_for_text("Tick: ")
        self.choose(krait, "ctrl+s", path)
        wait_for(path.exists, "the saved replay")
        return json.loads(self.check(path))

    def test_play_each_game(self):
        krait = self.start()
        for game, tagline, keys in (
            ("Snake", "Eat, grow", ["Up"]),
            ("Blocks", "Fit the falling pieces", ["space"] * 8),
            ("Paddle", "Keep the ball up", ["space"]),
        ):
            krait.tap(game)
            krait.wait_for_text(tagline)
            krait.tap("Play", role="button")
            krait.wait_for_text("P pauses")

            def is_over():
                if game == "Paddle":
                    krait.point(20 + time.monotonic() * 50 % 10, 400)  # far from the ball
                krait.press(*keys)
                return "Game Over" in krait.names()

            wait_for(is_over, f"the end of {game}", 90)
            run = self.save_the_run(krait)
            self.assertEqual((run["game"], run["verified"]), (game.lower(), True))
            self.assertEqual(run["outcome"], "lost")
            krait.tap("Back")
            krait.wait_for_text("Game Over")
            krait.tap("Back")
        self.leave(krait)

    def design_a_portal_level(self, krait):
        """A wall from edge to edge has the only food behind it."""
        krait.tap("Levels")
        krait.tap("New Level")
        for name, text in (("Name", "Through the Wall"), ("Author", "Ada"), ("Foods", "1")):
            fill_in(krait, name, text)
        fill_in(krait, "Random Food", "0")

        canvas = Canvas(krait)
        krait.tap("Line")
        canvas.drag((15, 1), (15, ROWS))
        krait.tap("Pencil")
        krait.tap("Food")
        canvas.drag((23, 5), (23, 5))
        krait.wait_for_text("Unreachable food")
        krait.tap("Portal")
        canvas.drag((12, 13), (20, 5))
        krait.wait_for_text("0 Problems")

    def win(self, krait):
        krait.wait_for_text("Steer with")
        krait.press("Right")
        krait.wait_for_text("You Win")

    def test_design_a_level_and_have_a_friend_race_it(self):
        krait = self.start()
        self.design_a_portal_level(krait)
        krait.tap("Test")
        self.win(krait)
        krait.wait_for_text("now the level’s proof")
        krait.press("Return")
        krait.wait_for_text("Beaten")
        krait.press("ctrl+shift+c")
        code = wait_for(lambda: (text := paste()).startswith("krait:") and text, "the code")
        self.leave(krait)

        krait = self.start()
        copy(f"Can you beat me?\n{code}\nAda")
        krait.press("ctrl+v")
        krait.wait_for_text("Through the Wall")
        best = krait.wait_for_text("Author’s best: ").split()[-1]
        self.win(krait)
        krait.wait_for_text("Race the Author")
        krait.press("alt+u")
        krait.wait_for_text("Ahead")
        self.win(krait)
        krait.wait_for_text(f"You tie with the ghost’s {best}")

        run = self.save_the_run(krait)
        self.assertEqual((run["verified"], run["outcome"], run["head"]), (True, "won", [22, 4]))
        krait.press("ctrl+e")
        wait_for(lambda: xdotool("getactivewindow", "getwindowname") == "Export Replay", "a dialog")
        clip = self.folder / "race.gif"
        self.choose(krait, "alt+e", clip)
        krait.wait_for_text("Saved “race.gif”")
        with Image.open(clip) as gif:
            self.assertGreater(gif.n_frames, run["ticks"])
        self.leave(krait)

    def test_find_a_planted_stutter(self):
        krait = self.start()
        krait.press("Return")
        krait.wait_for_text("Steer with")
        krait.press("F10")
        krait.wait_for_text("Autopilot")
        krait.press("a")
        krait.wait_for_text("Time: 0:01")
        krait.press("F12")
        krait.wait_for_text("Stutters")
        time.sleep(1)  # for the panel to have frames

        started = psutil.Process(self.started.pid)
        (program,) = (p for p in [started, *started.children(True)] if p.name() == "krait")
        program.send_signal(signal.SIGSTOP)
        time.sleep(2)
        program.send_signal(signal.SIGCONT)

        # The longest comes first, among any that a busy machine adds.
        def find_row():
            names = krait.names()
            rows = (name for name in names if re.match(r"\d+ dropped at", name))
            lasted_seconds = any(re.fullmatch(r"\d{4,}\.\d ms", name) for name in names)
            return lasted_seconds and next(rows, None)

        krait.tap("Stutters")
        row = wait_for(find_row, "the stutter")
        self.assertIn("Process not run", krait.names())
        krait.tap(row, role="label")
        wait_for(lambda: f"Tick: {row.split()[-1]}" in krait.names(), "the replay at that tick")
        self.assertNotIn("Verified", " ".join(krait.names()))  # no offer to keep one’s own run
        self.leave(krait)
