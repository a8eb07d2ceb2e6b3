"""Whatever a name holds, it is plain text in the window, and one harmless part of a file's name."""

import json
import os

from desktop import main, wait_for
from mishaps import MishapTest, choose, dismiss, read

ROWS = [">.*.....", *["........"] * 3]

# Markup that does not parse would end the program, since warnings are fatal.
NAME = "=../<b>_a&\n🐍/\u202e\u05d0\u05d1"
SHOWN = "=../<b>_a& 🐍/ \u05d0\u05d1"
STEM = "=..--b-_a& 🐍- \u05d0\u05d1"


class Names(MishapTest):
    def write_odd_level(self):
        path = self.write_level(ROWS, food=0, author=NAME)
        path.write_text(json.dumps(read(path) | {"name": NAME}))
        return path

    def launch_in_own_folder(self, *words):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.home)
        return self.launch(*words)

    def expect(self, krait, text):
        krait.wait_for_text(text)
        self.assertEqual([name for name in krait.names() if "a&\n" in name or "\u202e" in name], [])

    def test_a_level(self):
        krait = self.launch(self.write_odd_level())
        self.expect(krait, SHOWN)
        kept = wait_for(self.levels)[0]
        self.assertRegex(kept.name, r"\Ab-a-[0-9a-f]{12}\.kraitlevel\Z")
        self.assertEqual(read(kept)["name"], NAME)

        krait.press("alt+Left", "alt+2", "alt+y")
        self.expect(krait, f"{SHOWN}, 8×4")
        krait.press("ctrl+e")
        krait.wait_for_text("Row 3, column 5")
        self.expect(krait, SHOWN)
        krait.press("alt+Left", "Delete")
        self.expect(krait, f"“{SHOWN}” deleted")

    def test_a_run(self):
        self.store_run("run", title=NAME, player=NAME, marks=[])
        krait = self.launch()
        krait.press("alt+3")
        self.expect(krait, f"{SHOWN} · ")
        krait.press("Return")
        krait.wait_for_text("Tick: ")
        self.expect(krait, SHOWN)

    def test_the_name_of_a_saved_file(self):
        self.store_run("run", title=NAME)
        krait = self.launch_in_own_folder()
        krait.press("alt+3")
        krait.wait_for_text(SHOWN)
        krait.press("ctrl+s")
        choose("Save Replay")
        self.expect(krait, f"Saved “{STEM}.kraitreplay”")
        self.assertEqual(read(self.home / f"{STEM}.kraitreplay")["title"], NAME)

    def test_the_name_of_a_damaged_file(self):
        name = NAME.replace("/", "")
        for kind in ("level", "replay"):
            (self.data / f"{kind}s").mkdir(parents=True)
            (self.data / f"{kind}s/{name}.krait{kind}").write_text("{")
        krait = self.launch()
        for kind, keys in (("replay", ["alt+3"]), ("level", ["alt+2", "alt+y"])):
            shown = f"{SHOWN.replace('/', '')}.krait{kind}"
            krait.press(*keys)
            self.expect(krait, shown)
            krait.press("Return")
            self.expect(krait, f"{shown}: ")
            dismiss(krait, "Cannot Open")


if __name__ == "__main__":
    main()
