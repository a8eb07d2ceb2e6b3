"""Blocks and Paddle in the real window, with real keys."""

import json
import time

import desktop
from desktop import tool, wait_for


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
