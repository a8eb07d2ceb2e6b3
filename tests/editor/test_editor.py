"""The editor in the real window: by keyboard, by pointer, in test play and through a crash."""

import json
import signal

from desktop import WindowTest, main, tool, wait_for

EMPTY = ["........"] * 6


class Editor(WindowTest):
    def edit(self, rows, **members):
        """Open a level of the player's own. The cursor is then in row 4, column 5."""
        self.path = self.data / "levels/own.kraitlevel"
        self.path.parent.mkdir(parents=True)
        self.write_level(rows, "Own", **members).rename(self.path)
        return self.open_editor()

    def open_editor(self):
        krait = self.launch()
        krait.press("alt+2")
        krait.wait_for_text("Own, ")
        krait.press("alt+2", "ctrl+e")
        krait.wait_for_text("Row 4, column 5")
        return krait

    def saved(self):
        return json.loads(self.path.read_text())

    def wait_for_rows(self, rows):
        try:
            wait_for(lambda: self.saved()["rows"] == rows.split())
        except AssertionError:
            self.assertEqual(self.saved()["rows"], rows.split())

    def test_keyboard_alone_and_an_unplayable_draft_outlives_a_crash(self):
        krait = self.edit(EMPTY)
        krait.wait_for_text("1 Problem")
        krait.press("ctrl+Up", "ctrl+Left", "m", "shift+Right", "Down", "2", "space")
        self.assertEqual(krait.wait_for_text("Row 2, column 2: food"), krait.focused())
        krait.press("r", "1", "Down", "Down", "space", "Down", "Right", "space")
        krait.press("w", "ctrl+Left", "space", "Up", "Up", "space")
        krait.wait_for_text("Row 3, column 1: two-way portal to row 5, column 1")
        krait.press("ctrl+z", "ctrl+z", "ctrl+shift+z")
        self.wait_for_rows("##....## .*....*. ........ .##..##. .##..##. ........")
        krait.stop(signal.SIGKILL)

        krait = self.open_editor()
        krait.press("Right")
        krait.wait_for_text("Row 4, column 6: wall")
        krait.press("t")
        krait.wait_for_text("Place a start first")

    def test_pointer_draws_and_the_clipboard_pastes(self):
        krait = self.edit(EMPTY)
        krait.press("F9")
        krait.resize(420, 560)
        krait.point(30, 340)
        wait_for(lambda: krait.point(31, 340) or "column 1:" in krait.focused(), "the layout")
        krait.point(30, 340, "mousedown", 1, "mousemove_relative", 360, 0, "mouseup", 1)
        krait.point(30, 340, "click", 3)
        self.wait_for_rows("........ ........ ........ .####### ........ ........")

        krait.press("s", "shift+Right", "ctrl+x", "ctrl+Up", "Down", "ctrl+v", "z")
        self.wait_for_rows("........ ........ .#...... ..###### ........ ........")

    def test_settings_and_resize_are_saved_and_undone(self):
        krait = self.edit([">......#", *EMPTY[1:]])
        krait.press("F2")
        wait_for(lambda: krait.focused() == "Name", "the name")
        krait.type("<i>Steps & more")
        krait.press("alt+2", "Tab")
        krait.type("6")
        krait.wait_for_text("Cuts off 1 start, 1 wall")
        krait.click("Resize")
        self.wait_for_rows("...... " * 6)
        self.assertEqual(self.saved()["name"], "<i>Steps & more")
        krait.press("ctrl+z", "ctrl+z")
        self.assertEqual(krait.stop(), 0)
        self.assertEqual((self.saved()["name"], self.saved()["rows"][0]), ("Own", ">......#"))

    def test_a_win_from_the_start_is_the_proof_until_the_layout_changes(self):
        krait = self.edit([*EMPTY[:3], "..>...*.", *EMPTY[4:]], food=0)
        for key, news in (("shift+t", "Win from the start"), ("t", "now the level’s proof")):
            krait.press(key)
            krait.wait_for_text("Steer with")
            krait.press("Right")
            krait.wait_for_text(news)
            krait.press("Escape")
            krait.wait_for_text("Row 4, column 5")

        krait.wait_for_text("8×6 · Beaten")
        wait_for(lambda: "proof verified; Score: 10" in tool("check", self.path).stdout, "a proof")
        self.assertEqual(self.replays(), [])
        krait.press("Up", "space", "alt+3")
        krait.wait_for_text("Changed Since It Was Beaten")
        krait.press("ctrl+z")
        krait.wait_for_text("Author’s score 10")

    def test_a_built_in_level_is_edited_as_a_copy(self):
        krait = self.launch()
        krait.press("alt+2")
        krait.wait_for_text("2. Orchard")
        krait.press("ctrl+e")
        krait.wait_for_text("Your Copy")
        self.assertEqual(list(self.data.glob("levels/*")), [])
        krait.press("ctrl+a", "z")
        wait_for(lambda: list(self.data.glob("levels/*.kraitlevel")), "the copy")


if __name__ == "__main__":
    main()
