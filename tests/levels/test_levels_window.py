"""The Levels page and the campaign, in the real window."""

import json
import time

from desktop import WindowTest, main, tool, wait_for, xdotool


class Levels(WindowTest):
    def own_names(self):
        paths = self.data.glob("levels/*.kraitlevel")
        return sorted(json.loads(path.read_text())["name"] for path in paths)

    def suspend_before_the_first_win(self):
        (self.data / "replays").mkdir(parents=True)
        path = self.data / "replays/first.kraitreplay"
        words = ["run", "snake", "--level", "first-bites", "--inputs", "-", "--ticks", 33]
        tool(*words, "-o", path, input="11 up\n19 left\n31 down\n")
        path.write_text(json.dumps(json.loads(path.read_text()) | {"marks": ["suspended"]}))

    def test_a_win_leads_on_and_its_medal_outlives_the_replay(self):
        self.suspend_before_the_first_win()
        krait = self.launch()
        krait.wait_for_text("Campaign 1: First Bites")
        krait.wait_for_text("First Bites · Score 60")
        krait.press("Tab", "Return")
        krait.wait_for_text("Gold Medal")
        krait.press("Return")
        krait.wait_for_text("Level 2 of 30")
        self.assertEqual(krait.stop(), 0)

        for replay in self.replays():
            replay.unlink()
        krait = self.launch()
        krait.wait_for_text("Campaign 2: Orchard")
        krait.press("alt+2")
        krait.wait_for_text("1. First Bites, Best 0:05.9, Gold Medal")
        krait.wait_for_text("1 of 30 levels won · 3 of 90 medals")

    def test_toasts_in_quick_succession(self):
        krait = self.launch(MALLOC_PERTURB_="25")
        krait.press("alt+2")
        krait.wait_for_text("2. Orchard")
        xdotool("key", "--delay", 60, *["ctrl+c"] * 30, "ctrl+d", "Delete")
        krait.wait_for_text("Undo")
        self.assertEqual(krait.stop(), 0)

    def test_going_full_screen_as_a_dialog_closes(self):
        krait = self.launch(MALLOC_PERTURB_="25")
        krait.resize(360, 640)
        krait.press("alt+2", "ctrl+shift+slash")
        krait.wait_for_text("Pause or Resume")
        time.sleep(0.6)  # for it to slide in
        krait.press("Escape", "F11")
        wait_for(lambda: (names := krait.names()) and "Pause or Resume" not in names, "its end")
        self.assertEqual(krait.stop(), 0)

    def test_duplicate_rename_delete_and_undo(self):
        krait = self.launch()
        krait.press("alt+2")
        krait.wait_for_text("2. Orchard")
        krait.press("ctrl+d")
        krait.wait_for_text("First Bites (Copy)")

        krait.press("F2")
        krait.wait_for_text("Level Name")
        krait.type("<b>Mine & more")
        krait.press("Return")
        wait_for(lambda: self.own_names() == ["<b>Mine & more"], "the new name")

        krait.press("Delete")
        krait.click("Undo")
        krait.wait_for_text("<b>Mine & more, 19×15")
        self.assertEqual(self.own_names(), ["<b>Mine & more"])
        krait.press("alt+2", "Delete")
        krait.wait_for_text("No Levels of Your Own")
        self.assertEqual(krait.stop(), 0)
        self.assertEqual(self.own_names(), [])

    def test_the_menu_works_by_keys_for_a_card_out_of_sight(self):
        krait = self.launch()
        krait.resize(500, 500)
        krait.press("alt+2")
        krait.wait_for_text("2. Orchard")
        krait.press("Right")
        krait.point(250, 300, "click", "--repeat", 100, "--delay", 5, 5)
        krait.wait_for_text("30. ")
        krait.press("Menu")
        krait.wait_for_text("Edit a Copy")
        krait.press("Down", "Down", "Return")
        wait_for(lambda: self.own_names() == ["Orchard (Copy)"], "the copy")

    def test_an_opened_map_is_played_and_kept(self):
        path = self.home / "My Map.txt"
        path.write_text("xxxxxxxx\r\nx      x\r\nx      x\r\nxxxxxxxx\r\n")
        krait = self.launch(path)
        krait.wait_for_text("My Map")
        wait_for(lambda: self.own_names() == ["My Map"], "the imported level")


if __name__ == "__main__":
    main()
