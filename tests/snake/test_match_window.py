"""A match in the real window."""

import json

from desktop import WindowTest, main, tool, wait_for


class Match(WindowTest):
    def test_a_duel_is_played_to_its_end_and_kept(self):
        level = self.write_level(["..>.......", *["." * 10] * 4, ".......<.."], speed="fast")
        krait = self.launch("--play", "snake", "--level", level, "--rivals", 1, "--strength",
                            "hard", "--match", "duel", "--rounds", 1)
        krait.wait_for_text("Rival 1")
        krait.press("Up")
        krait.wait_for_text("A rival won the match")
        krait.wait_for_text("Rival 1: 10")

        wait_for(self.replays, "the replay")
        result = json.loads(tool("check", "--json", self.replays()[0]).stdout)
        self.assertEqual((result["verified"], result["outcome"]), (True, "lost"))


if __name__ == "__main__":
    main()
