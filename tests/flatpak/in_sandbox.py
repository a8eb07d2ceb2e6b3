"""The installed Flatpak, used as a player does. `flatpak/prove` sets it up and runs this."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from types import SimpleNamespace

import desktop
from desktop import running, wait_for, xdotool
from journeys import Journeys

APP = "games.krait.Krait"
EXPORTS = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LEVEL = {"format": "krait-level", "version": 1, "name": "Cul-de-sac", "food": 0, "goal": {"eat": 9}}
LEVEL["rows"] = ["..>**#", *["......"] * 3]


def run(*words, **options):
    return subprocess.run(list(map(str, words)), capture_output=True, timeout=120, **options)


def tool(*words, grant=(), **options):
    return run("flatpak", "run", *grant, "--command=krait-tool", APP, *words, **options)


def is_on_bus(name):
    ask = "dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner"
    return b"true" in run(*ask.split(), f"string:{name}").stdout


def focused_entry(program):
    from gi.repository import Atspi

    states = (Atspi.StateType.FOCUSED, Atspi.StateType.EDITABLE)
    for _, node in program.widgets():
        if all(map(node.get_state_set().contains, states)):
            return node
    return None


class Sandboxed(desktop.Krait):
    """X11 knows it by its process ID in the sandbox, and AT-SPI by that of Flatpak's proxy."""

    def __init__(self):
        pid = wait_for(self._find_proxy, "Krait in AT-SPI")

        def poll():
            return None if Path(f"/proc/{pid}").exists() else "unknown"

        super().__init__(SimpleNamespace(pid=pid, poll=poll, returncode="unknown"))

    def _find_proxy(self):
        from gi.repository import Atspi, GLib

        while GLib.MainContext.default().iteration(False):
            pass
        root = Atspi.get_desktop(0)
        with contextlib.suppress(GLib.Error, OSError):
            programs = map(root.get_child_at_index, range(root.get_child_count()))
            for program in filter(None, programs):
                pid = program.get_process_id()
                if Path(f"/proc/{pid}/comm").read_text().strip() == "xdg-dbus-proxy":
                    return pid
        return None

    def _find_window(self):
        return xdotool("search", "--onlyvisible", "--class", "^krait$").split("\n")[0]

    def close(self):
        self.activate()
        self.press("ctrl+q")
        wait_for(lambda: not is_on_bus(APP) and not self._find_proxy(), "Krait to end")


class FolderTest(unittest.TestCase):
    """Each test has a folder that the sandbox cannot see, with a level in it."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="it's 1:0 ")))
        self.level = self.folder / "own.kraitlevel"
        self.level.write_text(json.dumps(LEVEL))


class ToolTest(FolderTest):
    def advice(self, done, cause):
        """The grant that a refusal names, as a shell in the folder would read it."""
        self.assertEqual(done.returncode, 1)
        self.assertIn(cause, done.stderr.decode())
        option = "--filesystem" + done.stderr.decode().split("--filesystem")[1].split(" after ")[0]
        return shlex.split(option.replace("$PWD", str(self.folder)))

    def test_standard_input_and_output(self):
        replay = tool("run", "snake", "--autopilot", "--ticks", 50, "-o", "-").stdout
        self.assertTrue(json.loads(tool("check", "--json", "-", input=replay).stdout)["verified"])
        for ending, magic in (("png", b"\x89PNG"), ("gif", b"GIF8"), ("webm", b"\x1aE\xdf\xa3")):
            done = tool("convert", "-", "-", "--format", ending, "--size", 240, input=replay)
            self.assertEqual(done.stdout[:4], magic, done.stderr)

    def test_a_file_that_it_cannot_see(self):
        grant = self.advice(tool("check", self.level), "cannot see")
        self.assertEqual(tool("check", self.level, grant=grant).returncode, 0)
        missing = tool("check", self.folder / "none", grant=grant)
        self.assertIn(b"No such file", missing.stderr)

    def test_output_that_would_vanish(self):
        for folder in ("/", "/home/player", "/tmp", "/dev/shm", "/run/user/0", Path.home()):
            self.advice(tool("run", "snake", "-o", Path(folder, "a.kraitreplay")), "would vanish")
        self.assertEqual(tool("run", "snake", "-o", "/dev/null").returncode, 0)

        words = ("convert", "-", self.folder / "out.png")
        grant = self.advice(tool(*words, input=self.level.read_bytes()), "would vanish")
        tool(*words, grant=grant, input=self.level.read_bytes(), check=True)
        self.assertEqual(words[2].read_bytes()[:4], b"\x89PNG")

    def test_a_relative_path(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        words = ("run", "snake", "-o", "out.kraitreplay")
        grant = self.advice(tool(*words, cwd=self.folder), "would vanish")
        tool(*words, grant=grant, cwd=self.folder, check=True)
        self.assertTrue((self.folder / "out.kraitreplay").exists())

    def test_profile(self):
        code = tool("code", "-", input=tool("run", "snake", "-o", "-").stdout).stdout.decode()
        words = (APP, "--profile", self.folder / "frames.csv", code.strip())
        grant = self.advice(run("flatpak", "run", *words), "would vanish")
        run("flatpak", "run", *grant, *words, check=True)
        self.assertEqual(tool("profile", "-", input=words[2].read_bytes()).returncode, 0)


class PlayerTest(FolderTest):
    portal = None  # the process that shows file choosers

    def setUp(self):
        super().setUp()
        self.forget_the_player()

    def forget_the_player(self):
        """The home folder is the private desktop's own."""
        shutil.rmtree(Path.home() / ".var/app" / APP, ignore_errors=True)

    def launch(self):
        self.started = self.enterContext(running(["flatpak", "run", APP]))
        return Sandboxed()

    def choose(self, krait, key, path):
        from gi.repository import GLib

        krait.press(key)
        chooser = desktop.Krait(self.portal)
        chooser.press("ctrl+l")
        entry = wait_for(lambda: focused_entry(chooser), "the chooser's location entry")

        # Typing would race with the entry's completion, and a key could outlive the chooser.
        def is_accepted():
            with contextlib.suppress(GLib.Error):
                entry.set_text_contents(str(path))
                time.sleep(0.5)  # it ignores a path that it has not looked up yet
                entry.do_action(0)
            with contextlib.suppress(AssertionError):
                return wait_for(lambda: not chooser._find_window(), seconds=3)

        wait_for(is_accepted, "the chooser to close", 60)
        wait_for(lambda: xdotool("getactivewindow"), "the focus to come back")


class JourneyTest(Journeys, PlayerTest):
    def arrive(self):
        self.forget_the_player()
        return self.launch()

    def leave(self, krait):
        krait.close()

    def check(self, path):
        return tool("check", "--json", "-", input=path.read_bytes()).stdout


class WindowTest(PlayerTest):
    def test_play_relaunch_and_save_through_the_portal(self):
        krait = self.launch()
        krait.wait_for_text("Press a direction")
        krait.resize(820, 700)
        size = xdotool("getwindowgeometry", krait.window).split()[-1]
        self.choose(krait, "ctrl+o", self.level)
        krait.wait_for_text("Steer with")
        krait.press("Right")
        krait.wait_for_text("You ran into a wall")
        krait.close()

        krait = self.launch()
        self.assertEqual(xdotool("getwindowgeometry", krait.window).split()[-1], size)
        krait.press("alt+3")
        krait.wait_for_text(LEVEL["name"])

        (stored,) = Path.home().glob(f".var/app/{APP}/data/krait/replays/*.kraitreplay")
        run("flatpak", "run", APP, stored, check=True)
        krait.wait_for_text("Take Over")
        saved = self.folder / "saved.kraitreplay"
        self.choose(krait, "ctrl+s", saved)
        wait_for(saved.exists, "the saved replay")
        krait.close()
        result = json.loads(tool("check", "--json", "-", input=saved.read_bytes()).stdout)
        self.assertEqual((result["verified"], result["score"]), (True, 20))

    def test_a_double_click_or_a_link_starts_it(self):
        code = tool("code", "-", input=self.level.read_bytes()).stdout.decode().strip()
        for target in (self.level, code):
            done = run("gio", "open", target)
            self.assertEqual(done.returncode, 0, done.stderr)
            krait = Sandboxed()
            krait.wait_for_text("Steer with")
            krait.wait_for_text(LEVEL["name"])
            krait.close()


def start_portals(stack):
    for program, name in (
        ("xdg-permission-store", "impl.portal.PermissionStore"),
        ("xdg-document-portal", "portal.Documents"),
        ("xdg-desktop-portal-gtk", "impl.portal.desktop.gtk"),
        ("xdg-desktop-portal", "portal.Desktop"),
        ("flatpak-session-helper", "Flatpak"),
    ):
        process = stack.enter_context(running([f"/usr/libexec/{program}"], **QUIET))
        wait_for(lambda: is_on_bus(f"org.freedesktop.{name}"), program)
        if program.endswith("gtk"):
            PlayerTest.portal = process


def main():
    services = f"<servicedir>{EXPORTS}/dbus-1/services</servicedir></busconfig>"
    desktop.BUS_CONFIG = desktop.BUS_CONFIG.replace("</busconfig>", services)
    with desktop.accessible_desktop(), contextlib.ExitStack() as stack:
        del os.environ["GSETTINGS_BACKEND"]
        os.environ["LC_ALL"] = "C.UTF-8"
        os.environ["XDG_RUNTIME_DIR"] = "/run/user/0"
        os.environ["XDG_CURRENT_DESKTOP"] = "GNOME"
        os.environ["XDG_DATA_DIRS"] = f"{EXPORTS}:/usr/share"
        run("dbus-update-activation-environment", "--all", check=True)
        start_portals(stack)
        unittest.main(verbosity=2, warnings="ignore")


if __name__ == "__main__":
    main()
