"""Whatever befalls the disk, the files or the clock: a clear message, and no work lost."""

import json
import shutil

from desktop import PATIENCE_S, main, tool, wait_for
from mishaps import MishapTest, choose, count_walls, dismiss, is_gone, read

FULL, READ_ONLY = "No space left on device", "Read-only file system"
LAP = {"rows": [">.*.....", *["........"] * 3], "wrap": True, "food": 0}


class Disk(MishapTest):
    def play_laps(self):
        """A run that scores once and goes on for ever."""
        level = self.write_level(**LAP | {"rows": [*LAP["rows"], "*......."]})
        krait = self.launch("--play", "snake", "--level", level)
        krait.wait_for_text("Steer with")
        krait.press("Right")
        return krait

    def close_with_unsaved_wall(self):
        krait = self.edit()
        (self.mishaps / "full").touch()
        krait.press("space")
        dismiss(krait, "Cannot Save", FULL)
        krait.press("ctrl+q")
        krait.wait_for_text("Some Work Is Not Saved")
        return krait

    def test_a_draft_is_saved_once_there_is_room_again(self):
        krait = self.edit()
        krait.press("space")
        draft = self.wait_for_walls(1)
        before = self.stored()
        with self.mishap("full"):
            krait.press("Right", "space")
            dismiss(krait, "Cannot Save", FULL)
            self.assertEqual(self.stored(), before)
            draft.chmod(0o600)  # which is not another's version
        self.assertEqual([self.wait_for_walls(2)], self.levels())
        self.assertEqual(list(self.data.rglob(".*")), [])

    def test_a_run_is_saved_once_the_folder_can_be_written(self):
        with self.mishap("read-only"):
            krait = self.play_laps()
            dismiss(krait, "Cannot Save", READ_ONLY)
            self.assertFalse(self.data.exists())
        self.assertEqual(tool("check", wait_for(self.replays)[0]).returncode, 0)

    def test_what_cannot_be_deleted_is_listed_again(self):
        path = self.store_run("Keepsake")
        with self.mishap("read-only"):
            krait = self.launch()
            krait.press("alt+3")
            krait.wait_for_text("Keepsake")
            krait.press("Delete")
            dismiss(krait, "Cannot Delete", READ_ONLY)
            krait.wait_for_text("Keepsake")
        self.assertEqual(self.replays(), [path])

    def test_closing_asks_each_time(self):
        krait = self.close_with_unsaved_wall()
        for _ in range(2):
            dismiss(krait, "Some Work Is Not Saved", FULL)
            krait.press("ctrl+q")
        dismiss(krait, "Some Work Is Not Saved")
        (self.mishaps / "full").unlink()
        krait.press("ctrl+q")
        self.assertEqual(krait.process.wait(PATIENCE_S), 0)
        self.assertEqual([count_walls(path) for path in self.levels()], [1])

    def test_closing_can_discard(self):
        krait = self.close_with_unsaved_wall()
        krait.click("Discard")
        self.assertEqual(krait.process.wait(PATIENCE_S), 0)
        self.assertEqual(self.stored(), {})

    def test_closing_can_save_elsewhere(self):
        krait = self.close_with_unsaved_wall()
        stick = self.home / "stick"
        stick.mkdir()
        krait.click("Save Elsewhere…")
        choose("Choose a Folder for Your Work", str(stick))
        self.assertEqual(krait.process.wait(PATIENCE_S), 0)
        self.assertEqual([count_walls(p) for p in stick.glob("Unsaved Krait Work/levels/*")], [1])

    def test_a_run_outlives_its_folder(self):
        krait = self.play_laps()
        ticks = read(wait_for(self.replays)[0])["ticks"]
        self.data.rename(self.home / "trash")
        self.assertGreater(read(wait_for(self.replays)[0])["ticks"], ticks)
        krait.press("Escape")
        krait.stop()
        self.assertEqual(tool("check", *self.replays()).returncode, 0)


class Files(MishapTest):
    def test_damaged_files_are_named_and_left_alone(self):
        whole = self.store_run("Whole")
        (self.data / "replays/cut.kraitreplay").write_bytes(whole.read_bytes()[:90])
        (self.data / "levels").mkdir()
        shutil.copy(self.write_level(LAP["rows"], "Sound"), self.data / "levels")
        (self.data / "levels/noise.kraitlevel").write_bytes(bytes(range(256)))
        before = self.stored()
        (self.data / "campaign.json").write_text("{")

        krait = self.launch()
        dismiss(krait, "Cannot Keep Campaign Progress", "was kept as")
        krait.press("alt+3")
        for text in ("Whole", "cut.kraitreplay", "cut off"):
            krait.wait_for_text(text)
        krait.press("alt+2", "alt+y")
        krait.wait_for_text("Sound, 8×4")
        krait.wait_for_text("noise.kraitlevel, Cannot be read")
        krait.press("Return")
        dismiss(krait, "Cannot Open", "not UTF-8")
        self.assertEqual(krait.stop(), 0)
        aside = next(self.data.glob("campaign.json.*.bak"))
        self.assertEqual(self.stored(), before | {aside: b"{"})

    def test_a_draft_whose_file_is_deleted_is_saved_again(self):
        krait = self.edit()
        with self.mishap("vanishing"):
            krait.press("space")
            krait.wait_for_text("Its file was deleted")
        self.wait_for_walls(1).unlink()
        self.wait_for_walls(1)

    def test_the_list_follows_the_tool_while_a_run_is_saved(self):
        krait = self.launch("--play", "snake", "--autopilot")
        own = wait_for(self.replays)[0]
        ticks, others = read(own)["ticks"], []
        while read(own)["ticks"] == ticks or len(others) < 2:
            others.append(self.store_run(f"Tool {len(others)}", date="2020-01-01T00:00:00Z"))
        krait.press("alt+Left", "alt+3")
        krait.wait_for_text("Autopilot")
        self.assertEqual(tool("check", own, *others).returncode, 0)

        for path in others[1:]:
            path.unlink()
        krait.wait_for_text("Tool 0")
        wait_for(lambda: is_gone(krait, "Tool 1"), "the deleted runs to go")

    def overwrite_with_tool(self, draft):
        tool("convert", self.write_level(["#####.", *["......"] * 5], "Theirs"), draft)

    def test_the_tool_overwrites_a_draft_and_undo_brings_it_back(self):
        krait = self.edit()
        krait.press("space")
        draft = self.wait_for_walls(1)
        self.overwrite_with_tool(draft)
        krait.wait_for_text("Changed outside the editor")
        self.assertEqual(count_walls(draft), 5)
        krait.press("ctrl+z")
        self.assertEqual([self.wait_for_walls(1)], self.levels())

    def test_both_write_a_draft_and_both_versions_are_kept(self):
        krait = self.edit()
        krait.press("space")
        draft = self.wait_for_walls(1)
        with self.mishap("full"):  # which holds the window's save back
            krait.press("Right", "space")
            dismiss(krait, "Cannot Save")
            self.overwrite_with_tool(draft)
        dismiss(krait, "Both versions are kept")
        self.assertEqual(self.wait_for_walls(2), draft)
        krait.press("alt+Left", "alt+2", "alt+y")
        krait.wait_for_text("Theirs")


class Clock(MishapTest):
    def test_a_clock_set_back_in_mid_run_stops_and_replaces_nothing(self):
        krait = self.launch("--play", "snake", "--autopilot", "--level", "small")
        first = wait_for(self.replays)[0]
        with self.mishap("last-year"):
            ticks = read(first)["ticks"]
            wait_for(lambda: read(first)["ticks"] > ticks, "the next save")
            self.assertEqual(krait.stop(), 0)
            before = self.stored()

            krait = self.launch("--play", "snake", "--autopilot", "--level", "large")
            wait_for(lambda: len(self.replays()) == 2, "a second run")
            krait.press("alt+Left")
            krait.wait_for_text("Large · Score")  # is the one to continue
            krait.press("alt+3")
            krait.wait_for_text("dated later than this computer’s clock")
        self.assertEqual(first.read_bytes(), before[first])
        self.assertEqual(json.loads(tool("check", "--json", first).stdout)["verified"], True)


if __name__ == "__main__":
    main()
