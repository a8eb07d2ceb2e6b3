"""Snake in the real window, with real keys."""

import json
import os
import signal
import subprocess
import time

import desktop
from desktop import tool, wait_for, xdotool

# Nothing on it kills, so no test depends on how soon a key arrives.
ENDLESS = {"wrap": True, "food": 0, "goal": {"eat": 99}}
FIELD = ["..>*....", *["........"] * 7]


class PlayTest(desktop.WindowTest):
    def play(self, rows=FIELD, *words, **members):
        krait = self.launch("--play", "snake", "--level", self.write_level(rows, **members), *words)
        krait.wait_for_text("Steer with")
        return krait

    def stored(self):
        """The one stored run, which must verify."""
        (path,) = wait_for(self.replays, "a replay")
        self.assertEqual(tool("check", path).returncode, 0)
        return json.loads(path.read_text())

    def play_on(self, krait):
        """Wait until the time on the screen has moved."""
        before = krait.wait_for_text("Time: ")
        wait_for(lambda: krait.wait_for_text("Time: ") != before, "the time to move")

    def pressed(self):
        return tool("convert", self.replays()[0], "-").stdout.split()[1::2]

    def test_a_level_written_by_hand_to_a_record(self):
        krait = self.launch(self.write_level(["..>**#", *["......"] * 3], food=0, goal={"eat": 9}))
        krait.wait_for_text("Steer with")
        krait.press("Right")
        for text in ("You ran into a wall", "New Record", "Score: 20", "Length: 5", "Best: 20"):
            krait.wait_for_text(text)
        self.assertEqual(self.stored()["score"], 20)

        krait.press("Up", "Left", "d")
        self.assertIn("Game Over", krait.names())
        krait.press("Return")
        krait.wait_for_text("Score: 0")
        krait.press("Right")
        krait.wait_for_text("Your best is 20")

    def test_one_key_from_launch_to_a_moving_snake(self):
        krait = self.launch()
        krait.wait_for_text("Press a direction")
        krait.press("Up")
        krait.wait_for_text("You ran into the edge")
        self.assertEqual(self.stored()["ticks"], 13)

    def test_two_keys_within_a_tick_make_a_u_turn(self):
        krait = self.play(["......", "......", "...>..", "......"], speed={"start": 500})
        krait.press("Up", "Left")
        krait.wait_for_text("You ran into the edge")
        report = json.loads(tool("check", "--json", *wait_for(self.replays)).stdout)
        self.assertEqual(report["head"], [0, 1])

    def test_key_repeat_is_no_input(self):
        krait = self.play(**ENDLESS)
        xdotool("keydown", "Right", "sleep", 1.5, "key", "Up", "keyup", "Right", "key", "p")
        krait.wait_for_text("Paused")
        krait.stop()
        self.assertEqual(self.pressed(), ["right", "up"])

    def test_letters_steer_by_position(self):
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        subprocess.run(["setxkbmap", "us", "-variant", "colemak"], check=True)
        krait = self.play(**ENDLESS)
        krait.press("25", "38", "39", "40")  # the third types R here, and must not restart
        self.play_on(krait)
        krait.stop()
        self.assertEqual(self.pressed(), ["up", "left", "down", "right"])

    def test_one_stroke_makes_several_turns(self):
        krait = self.play(**ENDLESS)
        krait.point(400, 400, "mousedown", 1)
        self.addCleanup(xdotool, "mouseup", 1)
        for x, y in ((400, 430), (400, 460), (370, 460), (340, 460), (340, 430), (340, 400)):
            krait.point(x, y, "sleep", 0.1)
        self.play_on(krait)
        krait.stop()
        self.assertEqual(self.pressed(), ["down", "left", "up"])

    def test_losing_focus_pauses_and_then_nothing_wakes(self):
        krait = self.play(**ENDLESS)
        xdotool("keydown", "Down")
        self.play_on(krait)
        xdotool("windowminimize", "--sync", krait.window, "keyup", "Down")
        krait.activate()
        krait.wait_for_text("Paused")

        def sleeps():
            def switches():
                with open(f"/proc/{krait.process.pid}/schedstat") as file:
                    return file.read()

            before = switches()
            time.sleep(1)
            return switches() == before

        wait_for(sleeps, "a second with no wake-up")
        krait.press("space")
        wait_for(lambda: "Paused" not in krait.names(), "the count")
        krait.press("Down")
        self.play_on(krait)
        krait.stop()
        self.assertEqual(self.pressed(), ["down", "down"])
        self.assertIn("paused", self.stored()["marks"])

    def test_a_run_outlives_the_process(self):
        for ending in ("close", signal.SIGTERM, signal.SIGKILL):
            with self.subTest(ending):
                krait = self.play(**ENDLESS)
                krait.press("Right")
                krait.wait_for_text("Score: 10")
                if ending == signal.SIGKILL:
                    wait_for(lambda: self.stored()["duration_ms"] > 2000, "a later save", 15)
                if ending == "close":
                    krait.press("ctrl+w")
                    krait.process.wait(desktop.PATIENCE_S)
                else:
                    krait.stop(ending)
                ticks = self.stored()["ticks"]

                krait = self.launch()
                krait.wait_for_text("Test · Score 10")
                krait.press("alt+c")
                wait_for(lambda: self.stored()["ticks"] > ticks, "the run to go on")
                krait.stop()
                self.assertIn("continued", self.stored()["marks"])
                self.replays()[0].unlink()

    def test_restarting(self):
        krait = self.play(FIELD, "--seed", 7, **ENDLESS)
        krait.press("Down")
        wait_for(self.replays, "the first save")
        krait.press("shift+r")
        wait_for(lambda: not self.replays(), "the run that never scored to go")

        krait.press("Right")
        krait.wait_for_text("Score: 10")
        krait.press("r")
        krait.wait_for_text("Score: 0")
        krait.stop()
        run = self.stored()
        self.assertEqual((run["seed"], run["marks"]), ("7", ["chosen-seed"]))

    def test_choices_are_remembered(self):
        krait = self.launch()
        krait.wait_for_text("Press a direction")
        settings = self.home / "config/glib-2.0/settings/keyfile"
        for _ in range(8):
            krait.press("Tab")
            if krait.focused() == "Speed":
                break
        krait.press("Return")
        wait_for(lambda: "Speeding Up" in krait.names(), "the list of speeds")
        krait.press("End", "Return")
        wait_for(lambda: settings.exists() and "speed=ramp" in settings.read_text(), "the setting")
        krait.stop()

        krait = self.launch()
        krait.wait_for_text("Press a direction")
        krait.press("Up")
        self.assertEqual(self.stored()["options"], "speed=ramp")

    def test_a_bad_file_gets_a_message_and_is_left_alone(self):
        path = self.data / "replays/<b>cut.kraitreplay"
        path.parent.mkdir(parents=True)
        path.write_text('{"format": "krait-replay", "vers')
        krait = self.launch(path)
        self.assertIn("<b>cut", krait.wait_for_text("cut off"))
        krait.stop()
        self.assertEqual(path.read_text(), '{"format": "krait-replay", "vers')

    def test_a_folder_that_cannot_be_written_loses_nothing(self):
        self.data.mkdir(parents=True)
        (self.data / "replays").write_text("in the way")
        krait = self.play(**ENDLESS)
        krait.press("Right")
        krait.wait_for_text("Cannot Save")
        (self.data / "replays").unlink()
        krait.stop()
        self.assertEqual(self.stored()["score"], 10)

    def test_tiles_are_sharp_and_have_no_seams(self):
        for scale in (1, 2):
            with self.subTest(scale):
                rows = [">" + "." * 29, *["." * 30] * 24]
                words = ["--play", "snake", "--level", self.write_level(rows, **ENDLESS)]
                krait = self.launch(*words, GDK_SCALE=str(scale))
                krait.wait_for_text("Steer with")
                image = wait_for(lambda: (shot := krait.screenshot()).getcolors(9) is None and shot)
                width, height = image.size
                floor = image.crop((width // 5, height // 4, width * 4 // 5, height * 3 // 5))
                self.assertEqual(len(floor.getcolors()), 2)
                krait.stop()

    def test_every_retro_pixel_is_the_same_size(self):
        from PIL import Image, ImageChops

        krait = self.play(**ENDLESS)
        krait.press("Right")
        krait.wait_for_text("Score: 10")
        krait.press("F9")
        surround = (0xD7, 0xD9, 0xC8)  # the retro screen's own, in the default theme

        def find_screen(width):
            shot = krait.screenshot()
            apart = ImageChops.difference(shot, Image.new("RGB", shot.size, surround))
            box = apart.convert("L").point(lambda v: 255 * (v == 0)).getbbox()
            return box and box[2] - box[0] == width and shot.crop(box)

        for size, times in (((400, 560), 2), ((1366, 720), 3), ((860, 1120), 5)):
            krait.resize(*size)
            screen = wait_for(lambda: find_screen(160 * times), f"a screen at ×{times}")
            small = screen.resize((160, 192), Image.NEAREST)
            self.assertEqual(screen.size, (160 * times, 192 * times))
            self.assertEqual(small.resize(screen.size, Image.NEAREST), screen)
            self.assertGreater(len(small.getcolors()), 3)
        krait.stop()
        self.assertEqual(self.stored()["marks"], ["paused", "suspended"])
        self.assertEqual(self.pressed(), ["right"])

    def test_wrong_usage_needs_no_display(self):
        env = {k: v for k, v in os.environ.items() if k != "DISPLAY"}
        for line in ("--play chess", "--seed 1", "--play snake --speed warp", "a b"):
            command = [os.environ["KRAIT"], *line.split()]
            done = subprocess.run(command, env=env, capture_output=True)
            self.assertEqual(done.returncode, 2, line)


if __name__ == "__main__":
    desktop.main()
