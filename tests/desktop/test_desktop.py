"""Preferences, gamepads, sound and accessibility, in the real window."""

import array
import os
import re
import threading
import time
import unittest
from pathlib import Path

import desktop
from desktop import tool, wait_for

# Nothing on it kills, so no test depends on how soon a key arrives.
ENDLESS = {"rows": ["..>*....", *["........"] * 7], "wrap": True, "food": 0, "goal": {"eat": 99}}
SOUTH, EAST, START, UP, DOWN = 0x130, 0x131, 0x13B, 0x220, 0x221
CONTROL_ROLES = ("button", "check box", "combo box", "slider", "text", "entry", "page tab")

# GTK 4.8 falls back on a widget's type. It also lists the preferences' search, which never shows.
NO_NAME = r"|(?!GtkSearchEntry)(Gtk|Adw|Krait)[A-Z]\w+"

SESSION_MANAGER = """<node><interface name='org.gnome.SessionManager'>
<method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='s'/><arg type='u'/>
<arg type='u' direction='out'/></method><method name='Uninhibit'><arg type='u'/></method>
<method name='RegisterClient'><arg type='s'/><arg type='s'/><arg type='o' direction='out'/></method>
</interface></node>"""


class DesktopTest(desktop.WindowTest):
    def setUp(self):
        super().setUp()
        self.settings = self.home / "config/glib-2.0/settings/keyfile"

    def configure(self, *lines):
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("\n".join(["[games/krait/Krait]", *lines, ""]))

    def play(self, **variables):
        krait = self.launch("--play", "snake", "--level", self.write_level(**ENDLESS), **variables)
        self.wait_for_state(krait, "Waiting for the first move")
        return krait

    def wait_for_state(self, krait, text):
        def is_described():
            return any(n == "Board" and w.get_description() == text for n, w in krait.widgets())

        wait_for(is_described, f"the state {text!r}")

    def pressed(self, krait):
        wait_for(self.replays, "a replay")
        krait.stop()
        return tool("convert", self.replays()[0], "-").stdout.split()[1::2]

    def test_a_changed_key_shows_its_clash_and_is_remembered(self):
        krait = self.play()
        krait.press("ctrl+comma")
        krait.wait_for_text("Move in Whole Cells")
        krait.press("alt+c")
        for key, shown in (("a", "A is also “Left”"), ("u", "Up, first key: U")):
            krait.click(krait.wait_for_text("Up, first key"))
            krait.wait_for_text("Up, first key: Press a Key")
            krait.press(key)
            krait.wait_for_text(shown)
        self.assertNotIn("A is also “Left”", krait.names())
        wait_for(lambda: "snake/0/up" in self.settings.read_text(), "the setting")
        krait.stop()

        krait = self.play()
        krait.press("Up", "u")
        self.assertEqual(self.pressed(krait), ["up"])

    def hebrew(self):
        """GTK goes by the locale's name, so the built-in one will do under that name."""
        (self.home / "he_IL.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        return {"LOCPATH": str(self.home), "LC_ALL": "he_IL.UTF-8", "LANGUAGE": "he"}

    def test_right_to_left_mirrors_all_but_the_directions(self):
        from gi.repository import Atspi

        self.configure("screen-buttons='always'")
        krait = self.play(**self.hebrew())
        krait.resize(360, 640)

        def box(name):
            node = next(w for n, w in krait.widgets() if n == name)
            return node.get_extents(Atspi.CoordType.WINDOW)

        wait_for(lambda: 0 < box("Right").x + box("Right").width <= 360, "the new layout")
        self.assertGreater(box("Back").x, 180)
        self.assertLess(box("←").x, box("→").x)
        self.assertLess(box("Left").x, box("Right").x)
        krait.point(box("Down").x + 20, box("Down").y + 20, "click", 1)
        self.wait_for_state(krait, "Playing")
        krait.press("Left", "p")
        self.wait_for_state(krait, "Paused")
        self.assertEqual(self.pressed(krait), ["down", "left"])

    @unittest.skipUnless("FAKE_MANETTE" in os.environ, "built without gamepads")
    def test_a_gamepad_works_the_menus_and_the_game(self):
        os.mkfifo(self.home / "pads")
        pipe = self.enterContext(open(self.home / "pads", "r+b", buffering=0))

        def send(verb, code=0, value=0):
            pipe.write(f"0 {verb} {code} {value}\n".encode())

        def push(*buttons):
            for button in buttons:
                send("button-press-event", button)
                send("button-release-event", button)

        self.configure(f"level='{self.write_level(**ENDLESS)}'")
        krait = self.launch(LD_LIBRARY_PATH=os.environ["FAKE_MANETTE"], FAKE_PADS=pipe.name)
        krait.wait_for_text("Press a direction")
        send("device-connected")
        push(SOUTH)
        self.wait_for_state(krait, "Waiting for the first move")
        push(DOWN)
        send("absolute-axis-event", 0, -1)
        send("absolute-axis-event", 0, 0)
        push(START)
        self.wait_for_state(krait, "Paused")
        push(SOUTH)
        self.wait_for_state(krait, "Playing")
        send("device-disconnected")
        self.wait_for_state(krait, "Paused")

        send("device-connected")
        push(EAST)
        before = wait_for(lambda: "Board" not in krait.names() and krait.focused(), "the home")
        push(DOWN)
        wait_for(lambda: krait.focused() != before, "the focus to move")
        self.assertEqual(self.pressed(krait), ["down", "left"])

    def test_sound_starts_when_needed_and_sleeps(self):
        wave = self.home / "heard.wav"
        config = self.home / "alsoft.conf"
        config.write_text(f"[general]\nsample-type=int16\n[wave]\nfile={wave}\n")
        self.configure("mute=true")
        krait = self.play(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(config))
        krait.press("Right")
        krait.wait_for_text("Score: 10")
        self.assertNotIn("libopenal", Path(f"/proc/{krait.process.pid}/maps").read_text())

        def loudest():
            data = wave.read_bytes()[100:] if wave.exists() else b""
            return max(array.array("h", data[: len(data) // 2 * 2]), default=0)

        def sleeps():
            def switches():
                threads = Path(f"/proc/{krait.process.pid}/task").iterdir()
                return [(thread / "schedstat").read_text() for thread in threads]

            before = switches()
            time.sleep(1)
            return switches() == before

        krait.press("ctrl+m", "r", "Right")
        wait_for(lambda: loudest() > 1000, "a sound")
        krait.press("p")
        wait_for(sleeps, "a second with no wake-up")

    def serve_session_manager(self):
        """Return the flags of each request to inhibit that stands."""
        from gi.repository import Gio, GLib

        standing = []

        def on_call(bus, sender, path, interface, method, arguments, call):
            if method == "Inhibit":
                standing.append(arguments[3])
                call.return_value(GLib.Variant("(u)", [len(standing)]))
            elif method == "RegisterClient":
                call.return_value(GLib.Variant("(o)", ["/client"]))
            else:
                standing.pop()
                call.return_value(None)

        # A thread of its own, since Krait waits for each answer.
        context = GLib.MainContext()
        context.push_thread_default()
        flags = Gio.DBusConnectionFlags
        bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        interface = Gio.DBusNodeInfo.new_for_xml(SESSION_MANAGER).interfaces[0]
        bus.register_object("/org/gnome/SessionManager", interface, on_call)
        context.pop_thread_default()
        request = GLib.Variant("(su)", (interface.name, 0))
        daemon = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
        bus.call_sync(*daemon, "RequestName", request, None, 0, -1)
        threading.Thread(target=GLib.MainLoop(context).run, daemon=True).start()
        self.addCleanup(bus.close_sync)
        return standing

    def test_the_screen_stays_on_only_while_something_moves(self):
        idle = 8
        standing = self.serve_session_manager()
        krait = self.play()
        if not krait.widgets()[0][1].get_toolkit_version().startswith("4.8."):
            self.skipTest("the newest GTK does not ask this stand-in for a session manager")
        self.assertEqual(standing, [])
        krait.press("Right")
        wait_for(lambda: standing == [idle], "play to hold the screen")
        krait.press("p")
        wait_for(lambda: not standing, "a pause to let go")
        krait.stop()

        replay = self.home / "long.kraitreplay"
        tool("run", "snake", "--autopilot", "--ticks", 3000, "-o", replay)
        krait = self.launch(replay)
        wait_for(lambda: standing == [idle], "a replay to hold the screen")
        krait.press("Escape")
        wait_for(lambda: not standing, "leaving to let go")

    def test_the_session_asks_before_logging_out_loses_work(self):
        logout = 1
        standing = self.serve_session_manager()
        self.data.mkdir(parents=True)
        (self.data / "levels").write_text("in the way")
        krait = self.launch(self.write_level(**ENDLESS))
        krait.wait_for_text("Cannot Save")
        asks = krait.widgets()[0][1].get_toolkit_version().startswith("4.8.")
        wait_for(lambda: standing == [logout] * asks, "the request")
        (self.data / "levels").unlink()
        wait_for(lambda: list(self.data.glob("levels/*.kraitlevel")) and not standing, "its end")

    def test_text_that_changes_leaves_no_specks(self):
        krait = self.launch()
        krait.resize(360, 640)
        krait.point(500, 700)
        for game, tagline in (("Blocks", "Fit the falling"), ("Paddle", "Keep the ball up")):
            krait.click(game)
            text = krait.wait_for_text(tagline)
            time.sleep(0.5)  # for it to be drawn
        box = krait.locate(dict(krait.widgets())[text])
        area = (box.x, box.y - 30, box.x + box.width, box.y + box.height)
        patched = krait.screenshot().crop(area)
        krait.resize(400, 640)
        krait.wait_for_text(text)
        krait.resize(360, 640)
        wait_for(lambda: krait.screenshot().crop(area) == patched, "a full repaint to match", 10)

    def test_a_tall_result_keeps_its_buttons_in_a_low_window(self):
        krait = self.launch("--play", "snake", "--level", "first-bites")
        krait.resize(720, 400)
        krait.wait_for_text("Level 1 of 30")
        krait.press("Down")
        krait.wait_for_text("Game Over")
        node = next(w for name, w in krait.widgets() if desktop.is_named(name, "Watch"))
        box = wait_for(lambda: (box := krait.locate(node)).height and box, "a place")
        self.assertLess(box.y + box.height, 400)

    def assert_all_named(self, krait):
        nameless = [
            f"{w.get_role_name()} in {w.get_parent().get_name()!r}"
            for name, w in krait.widgets()
            if re.fullmatch(NO_NAME, name) and w.get_role_name().endswith(CONTROL_ROLES)
        ]
        self.assertEqual(nameless, [])

    def test_every_control_has_a_name(self):
        self.configure("screen-buttons='always'")
        krait = self.play()
        self.assert_all_named(krait)
        for keys, text in (("ctrl+comma", "Move in Whole Cells"), ("alt+c", "Up, first key")):
            with self.subTest(text):
                krait.press(keys)
                krait.wait_for_text(text)
                self.assert_all_named(krait)


if __name__ == "__main__":
    desktop.main()
