"""The editor in the real window: by keyboard, by pointer, in test play and through a crash."""

import json
import signal

from desktop import WindowTest, main, tool, wait_for

EMPTY = ["........"] * 6


def read(path):
    return json.loads(path.read_text())


class Editor(WindowTest):
    def edit(self, rows, **members):
        """A level with no start opens in the editor, with the cursor in row 4, column 5."""
        krait = self.launch(self.write_level(rows, "Own", **members))
        krait.point(1, 1)
        krait.wait_for_text("Row 4, column 5")
        krait.press("F9")
        return krait

    def drafts(self):
        return sorted(self.data.glob("levels/*.kraitlevel"))

    def wait_for_rows(self, rows):
        """Return the path of the draft that has these rows."""
        def find():
            return next((p for p in self.drafts() if read(p)["rows"] == rows.split()), None)

        try:
            return wait_for(find)
        except AssertionError:
            self.fail(f"no draft is {rows}: {[read(path)['rows'] for path in self.drafts()]}")

    def test_keyboard_alone_and_an_unplayable_draft_outlives_a_crash(self):
        krait = self.edit(EMPTY)
        krait.wait_for_text("1 Problem")
        krait.press("ctrl+Up", "ctrl+Left", "m", "shift+Right", "Down", "2", "space")
        self.assertEqual(krait.wait_for_text("Row 2, column 2: food"), krait.focused())
        krait.press("r", "1", "Down", "Down", "space", "Down", "Right", "space")
        krait.press("w", "ctrl+Left", "space", "Up", "Up", "space")
        krait.wait_for_text("Row 3, column 1: two-way portal to row 5, column 1")
        krait.press("ctrl+z", "ctrl+z", "ctrl+shift+z")
        draft = self.wait_for_rows("##....## .*....*. ........ .##..##. .##..##. ........")
        krait.stop(signal.SIGKILL)

        krait = self.launch(draft)
        krait.point(1, 1)
        krait.wait_for_text("Row 4, column 5")
        krait.press("Right")
        krait.wait_for_text("Row 4, column 6: wall")

    def test_pointer_draws_and_the_clipboard_pastes(self):
        krait = self.edit(EMPTY)
        krait.resize(420, 560)
        krait.point(30, 340)
        wait_for(lambda: krait.point(31, 340) or "column 1:" in str(krait.focused()), "the layout")
        krait.point(30, 340, "mousedown", 1, "mousemove_relative", 360, 0, "mouseup", 1)
        krait.point(30, 340, "click", 3)
        self.wait_for_rows("........ ........ ........ .####### ........ ........")

        krait.press("s", "shift+Right", "ctrl+x", "ctrl+Up", "Down", "ctrl+v", "z")
        self.wait_for_rows("........ ........ .#...... ..###### ........ ........")

    def test_settings_and_resize_are_saved_and_undone(self):
        krait = self.edit(["*......#", *EMPTY[1:]])
        krait.press("F2", "ctrl+a")
        krait.type("<i>A & B")
        krait.press("alt+2", "ctrl+a", "6")
        krait.wait_for_text("Cuts off 1 food, 1 wall")
        krait.press("alt+r")
        draft = self.wait_for_rows("...... " * 6)
        self.assertEqual(read(draft)["name"], "<i>A & B")
        krait.press("ctrl+z", "ctrl+z", "space")
        self.wait_for_rows("*......# ........ ........ ...#.... ........ ........")
        self.assertEqual(read(draft)["name"], "Own")

    def test_a_win_from_the_start_is_the_proof_until_the_layout_changes(self):
        krait = self.edit([*EMPTY[:3], "......*.", *EMPTY[4:]], food=0)
        krait.press("n", "Left", "space", "Left", "p")
        draft = self.wait_for_rows("........ ........ ........ ...>..*. ........ ........")
        for key, news in (("shift+t", "Win from the start"), ("t", "now the level’s proof")):
            krait.press(key)
            krait.wait_for_text("Steer with")
            krait.press("Right")
            krait.wait_for_text(news)
            krait.press("Escape")
            krait.wait_for_text("Row 4, column 3")

        krait.wait_for_text("8×6 · Beaten")
        wait_for(lambda: "proof verified; Score: 10" in tool("check", draft).stdout, "a proof")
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
        self.assertEqual(self.drafts(), [])
        krait.press("ctrl+a", "z")
        wait_for(self.drafts, "the copy")


if __name__ == "__main__":
    main()
