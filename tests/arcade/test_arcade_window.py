"""Blocks and Paddle in the real window, with real keys."""

import json
import time

import desktop
from desktop import tool, wait_for, xdotool


class ArcadeTest(desktop.WindowTest):
    def checked(self):
        (path,) = wait_for(self.replays, "a replay")
        return json.loads(tool("check", "--json", path).stdout)

    def test_blocks_from_its_card_to_a_stored_run(self):
        krait = self.launch()
        krait.click("Blocks")
        krait.wait_for_text("Fit the falling pieces")
        krait.press("Return")
        krait.wait_for_text("Lines: 0")

        def is_over():
            krait.press(*["space"] * 8)
            return "Game Over" in krait.names()

        wait_for(is_over, "the stack to reach the top")
        krait.press("space")
        time.sleep(0.6)  # a button answers a key after a quarter of a second
        self.assertIn("Game Over", krait.names())
        krait.stop()
        self.assertLessEqual({"game": "blocks", "verified": True, "outcome": "lost"}.items(),
                             self.checked().items())

    def test_a_blocks_race_shows_the_ghost_and_keeps_my_handling(self):
        path = self.home / "rival.kraitreplay"
        tool("run", "blocks", "--shift-rate", 0, "--autopilot", "--ticks", 9000, "-o", path)
        krait = self.launch(path)
        krait.wait_for_text("Verified")
        krait.press("r")
        krait.wait_for_text("Ahead: ")
        krait.press("space")
        krait.wait_for_text("Behind: ")

        def get_lower_left():
            picture = krait.screenshot()
            width, height = picture.size
            return picture.crop((0, height * 3 // 4, width // 2 - height // 4, height)).tobytes()

        before = get_lower_left()
        wait_for(lambda: get_lower_left() != before, "the ghost's well to change")
        krait.stop()
        self.assertTrue(self.checked()["verified"])
        self.assertNotIn("options", json.loads(self.replays()[0].read_text()))

    def test_a_held_key_outlasts_a_pause_and_the_countdown_drops_no_piece(self):
        krait = self.launch("--play", "blocks")
        krait.wait_for_text("Lines: 0")
        krait.press("Up")
        wait_for(lambda: "Time: 0:00" not in krait.names(), "the first second")
        krait.press("p")
        krait.wait_for_text("Paused")
        xdotool("keydown", "Down")
        self.addCleanup(xdotool, "keyup", "Down")
        krait.press("p", "space", "space")
        wait_for(lambda: "Score: 0" not in krait.names(), "the soft drop's points")
        krait.stop()
        script = tool("convert", self.replays()[0], "-").stdout
        self.assertEqual([line.split()[1] for line in script.splitlines()][:2],
                         ["rotate", "soft-drop"])
        self.assertNotIn("hard-drop", script)

    def test_paddle_is_continued(self):
        krait = self.launch("--play", "paddle", "--autopilot")
        wait_for(lambda: {"Score: 0"}.isdisjoint(names := krait.names()) and "Speed" in names)
        krait.stop()
        before = self.checked()

        krait = self.launch()
        krait.wait_for_text("Paddle · Score")
        krait.press("alt+c")
        krait.wait_for_text("Speed: ")
        wait_for(lambda: self.checked()["ticks"] > before["ticks"], "the run to go on")
        self.assertTrue(self.checked()["verified"])


if __name__ == "__main__":
    desktop.main()
