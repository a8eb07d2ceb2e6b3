"""The daily challenge in the real window."""

import datetime
import json
import os
import subprocess
import time

import desktop
from desktop import tool, wait_for


def day(offset=0):
    return str(datetime.datetime.now(datetime.UTC).date() + datetime.timedelta(offset))


def played(date, /, **notes):
    """The text of a run that could have been a person's first attempt."""
    run = tool("run", "snake", "--daily", date, "--autopilot", "--ticks", 90, "-o", "-").stdout
    return json.dumps(json.loads(run) | {"marks": []} | notes)


class DailyTest(desktop.WindowTest):
    def setUp(self):
        super().setUp()
        if (left := 86400 - time.time() % 86400) < 120:
            time.sleep(left + 1)  # these tests are about one day

    def marks(self):
        return sorted(json.loads(path.read_text()).get("marks", []) for path in self.replays())

    def test_only_the_first_attempt_counts_even_if_abandoned(self):
        record = self.data / f"daily/{day()}.kraitreplay"
        krait = self.launch("--play", "snake", "--daily")
        krait.wait_for_text("Every fifth food")
        self.assertNotIn("Daily Challenge · Practice", krait.names())
        krait.press("Right")
        wait_for(record.exists, "the record of the attempt")
        krait.press("r")
        krait.wait_for_text("Practice")
        krait.stop()
        first = record.read_bytes()
        for path in self.replays():
            path.unlink()

        krait = self.launch("--play", "snake", "--daily")
        krait.wait_for_text("Practice")
        krait.press("Right")
        wait_for(self.replays, "the practice run")
        krait.stop()
        self.assertIn("practice", self.marks()[0])
        self.assertEqual(record.read_bytes(), first)

    def test_streak_result_and_friends(self):
        (self.data / "daily").mkdir(parents=True)
        (self.data / "replays").mkdir()
        for date in (day(0), day(-1), day(-3)):
            (self.data / f"daily/{date}.kraitreplay").write_text(played(date))
        friend = played(day(), player="<b>Ada", marks=["imported"], date="2100-01-01T00:00:00Z")
        (self.data / "replays/friend.kraitreplay").write_text(friend)

        krait = self.launch()
        krait.wait_for_text("Streak: 2 days")
        krait.click("Daily Challenge")
        krait.wait_for_text("1. You")
        krait.wait_for_text("2. <b>Ada")
        krait.press("alt+c")
        krait.wait_for_text("Result copied")
        text = subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], text=True)
        self.assertIn(day(), text)
        result = json.loads(tool("check", "--json", "-", input=text).stdout)
        self.assertEqual((result["verified"], result["seed"]), (True, day().replace("-", "")))

        krait.click("Race")
        krait.wait_for_text("Ahead")

    def test_the_card_and_the_page_move_on_at_midnight(self):
        (self.data / "daily").mkdir(parents=True)
        (self.data / f"daily/{day()}.kraitreplay").write_text(played(day()))
        for on_its_page in (False, True):
            ahead = str(86400 - int(time.time()) % 86400 - 6)
            krait = self.launch(LD_PRELOAD=os.environ["KRAIT_MISHAPS_MODULE"], KRAIT_AHEAD=ahead)
            if on_its_page:
                krait.click("Daily Challenge")
                krait.wait_for_text("Days Before")
            krait.wait_for_text("Your first attempt counts")
            krait.wait_for_text("Streak: 1 day")
            krait.stop()

    def test_the_page_continues_the_attempt_that_counts(self):
        (self.data / "replays").mkdir(parents=True)
        (self.data / "replays/left.kraitreplay").write_text(played(day(), marks=["suspended"]))
        krait = self.launch()
        krait.click("Daily Challenge")
        krait.wait_for_text("Days Before")
        krait.wait_for_text("Continue")
        krait.press("Return")
        wait_for(lambda: "continued" in self.marks()[0], "the run to go on")
        self.assertEqual(len(self.replays()), 1)

    def test_an_impossible_date(self):
        done = tool("run", "snake", "--daily", "2027-02-30")
        self.assertEqual(done.returncode, 2)
        self.assertIn("no date 2027-02-30", done.stderr)


if __name__ == "__main__":
    desktop.main()
