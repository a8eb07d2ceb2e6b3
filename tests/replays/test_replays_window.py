"""The main journeys through the Replays page and the viewer."""

import json
import os
import subprocess

from desktop import WindowTest, main, tool, wait_for


def read(path):
    return json.loads(path.read_text())


def wait_for_name(krait, name):
    wait_for(lambda: name in krait.names(), repr(name))


def wait_for_absence(krait, name):
    wait_for(lambda: (names := krait.names()) and name not in names, f"no {name!r}")


class Viewer(WindowTest):
    def write_run(self, **changes):
        """Eats at ticks 2 and 5, and dies at tick 10. Up comes 20 ms too late."""
        rows = ["............", "..>.*..*....", "............", "...........*"]
        path = self.home / "run.kraitreplay"
        tool("run", "snake", "--level", self.write_level(rows, food=0), "-o", path)
        run = read(path) | {"marks": [], "inputs": "KAE"}
        mixed = (int(run["digest"], 16) ^ (10 << 32 | 1 << 16 | 4 << 7)) * 0x9E3779B97F4A7C15
        run["digest"] = f"{(mixed << 31 | mixed % 2**64 >> 33) % 2**64:016x}"
        path.write_text(json.dumps(run | changes))
        return path

    def test_watch_step_and_take_over(self):
        krait = self.launch(self.write_run())
        krait.wait_for_text("Up came 20 ms after the last tick")
        for keys, tick in (("Home n", 2), ("n period", 6), ("comma comma", 4), ("p", 2)):
            krait.press("XF86AudioPause", *keys.split())
            wait_for_name(krait, f"Tick: {tick}")

        krait.press("t")
        krait.wait_for_text("You ran into the edge")
        taken = read(wait_for(lambda: [p for p in self.replays() if "lost" in p.read_text()])[0])
        self.assertEqual((taken["marks"], taken["score"], taken["inputs"]), (["practice"], 20, ""))

    def test_race(self):
        krait = self.launch(self.write_run())
        krait.wait_for_text("Verified")
        krait.press("r")
        krait.wait_for_text("Ahead: ")

    def test_keep_under_the_name_typed(self):
        krait = self.launch(self.write_run(marks=["starred"]))
        krait.click("Keep")
        krait.wait_for_text("Whose run is this?")
        krait.type(" <b>Ada & Co ")
        krait.press("Return")
        krait.wait_for_text("Verified, and in your replays")
        kept = read(wait_for(self.replays)[0])
        self.assertEqual((kept["player"], kept["marks"]), ("<b>Ada & Co", ["imported"]))

        krait.press("Escape")
        krait.click("Replays")
        krait.click("High Scores")
        wait_for_name(krait, "Snake · Test")
        wait_for_name(krait, "<b>Ada & Co")
        wait_for_name(krait, "Imported")

    def test_false_claim_is_named_and_cannot_be_kept(self):
        krait = self.launch(self.write_run(score=990))
        krait.wait_for_text("claims a score of 990, but at tick 10 its inputs give 20")
        self.assertFalse([name for name in krait.names() if "Keep" in name])


class Library(WindowTest):
    def open_page(self, count=3):
        folder = self.data / "replays"
        subprocess.run([os.environ["KRAIT_MAKE_LIBRARY"], folder, str(count)], check=True)
        (self.data / "replays/empty.kraitreplay").write_text("")
        krait = self.launch()
        krait.click("Replays")
        krait.wait_for_text("It is empty" if count == 3 else "Replay Menu")
        return krait

    def test_rename_star_and_search(self):
        krait = self.open_page()
        newest = self.replays()[2]
        krait.press("Home", "F2")
        krait.wait_for_text("Name of the Replay")
        krait.type("Cafe <1>")
        krait.press("Return")
        wait_for_name(krait, "Cafe <1>")
        krait.press("ctrl+d")
        wait_for(lambda: read(newest).get("marks") == ["starred"], "the star")
        self.assertEqual(read(newest)["title"], "Cafe <1>")
        self.assertEqual(tool("check", newest).returncode, 0)

        krait.press("ctrl+f")
        krait.type("CAFE <")
        wait_for_absence(krait, "It is empty")
        krait.press("Return", "Return")
        krait.wait_for_text("Tick: ")
        self.assertIn("Cafe <1>", krait.names())

    def test_menu_names_its_items_and_gives_the_keys_back(self):
        krait = self.open_page()
        krait.point(400, 190, "click", 3)
        krait.wait_for_text("Race This Run")
        krait.press("Escape")
        wait_for(lambda: "Race This Run" not in str(krait.names()), "the menu to close")
        krait.press("End", "Delete")
        wait_for_absence(krait, "It is empty")

    def test_the_menu_of_a_run_out_of_sight_acts_on_that_run(self):
        krait = self.open_page(60)
        newest = self.replays()[59]
        krait.press("Home")
        krait.point(400, 300, "click", "--repeat", 100, "--delay", 5, 5)
        krait.wait_for_text("It is empty")
        krait.press("Menu")
        krait.wait_for_text("Race This Run")
        krait.press("Down", "Down", "Down", "Return")
        wait_for(lambda: read(newest).get("marks") == ["starred"], "the star")

    def test_the_cursor_stays_with_its_run_when_another_arrives(self):
        krait = self.open_page()
        oldest, middle, newest = self.replays()[:3]
        krait.press("Home", "Down")
        arrival = read(oldest) | {"title": "Arrival", "date": read(newest)["date"]}
        (self.data / "replays/z.kraitreplay").write_text(json.dumps(arrival))
        wait_for_name(krait, "Arrival")
        krait.press("ctrl+d")
        wait_for(lambda: read(middle).get("marks") == ["starred"], "the star")

    def test_delete_and_undo(self):
        krait = self.open_page()
        before = self.replays()
        krait.press("ctrl+a", "Down", "Return")
        krait.wait_for_text("3 selected")
        krait.press("Delete", "ctrl+z")  # at once, since the toast does not wait
        wait_for_absence(krait, "3 selected")
        self.assertEqual(self.replays(), before)

        krait.press("ctrl+a", "Home", "Return", "Delete")
        wait_for_absence(krait, "It is empty")
        self.assertEqual(krait.stop(), 0)
        self.assertEqual(self.replays(), [before[2]])


if __name__ == "__main__":
    main()
