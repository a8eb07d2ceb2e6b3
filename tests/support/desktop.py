"""A private X11 desktop, in which tests use the real window as a player does.

Keys and the pointer go through the X server, and the window is read through AT-SPI.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PATIENCE_S = 30
SKIPPED = 77  # as Meson reads an exit status

# This bus starts no services, so no portal or settings daemon of the machine's joins in.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<policy context='default'><allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/>
</policy></busconfig>"""


def wait_for(condition, what="a condition", seconds=PATIENCE_S):
    """Return the first true value of condition()."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.03)
    return value


@contextlib.contextmanager
def running(command, **options):
    # Should the test itself be killed, its servers must not live on.
    command = ["setpriv", "--pdeathsig", "TERM", *command]
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        try:
            process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


def home_variables(home):
    folders = {f"XDG_{kind}_HOME": f"{home}/{kind.lower()}" for kind in ("CONFIG", "DATA", "STATE")}
    return folders | {"HOME": str(home), "GSETTINGS_BACKEND": "keyfile"}


@contextlib.contextmanager
def desktop(screen="2560x1600"):
    """Yield the environment of a fresh X server with a window manager and a session bus."""
    quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        env = {k: v for k, v in os.environ.items() if k not in ("WAYLAND_DISPLAY", "XAUTHORITY")}
        env |= home_variables(folder) | {"XDG_RUNTIME_DIR": folder, "GDK_BACKEND": "x11"}
        env |= {"XDG_CACHE_HOME": f"{folder}/cache"}
        config = Path(folder, "bus.conf")
        config.write_text(BUS_CONFIG.format(folder=folder))

        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp"]
        bus = ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"]
        server = stack.enter_context(running([*xvfb, "-noreset"], **quiet))
        session_bus = stack.enter_context(running(bus, **quiet))
        env["DISPLAY"] = ":" + server.stdout.readline().strip()
        env["DBUS_SESSION_BUS_ADDRESS"] = session_bus.stdout.readline().strip()
        manager = ["openbox", "--startup", "echo ready"]
        stack.enter_context(running(manager, env=env, **quiet)).stdout.readline()
        yield env


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    return done.stdout.strip()


def tool(*words, **options):
    """Run krait-tool, and return the completed process."""
    command = [os.environ["KRAIT_TOOL"], *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def paste(kind="UTF8_STRING"):
    command = ["xclip", "-selection", "clipboard", "-target", kind, "-out"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def copy(text, kind="UTF8_STRING"):
    command = ["xclip", "-selection", "clipboard", "-target", kind]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(command, input=text, text=True, check=True, **quiet)
    wait_for(lambda: paste(kind) == text, "the clipboard")


def is_named(found, name):
    """GTK 4.8 names a button with a mnemonic "_Watch Watch"."""
    return found.replace("_", "") in (name, f"{name} {name}")


class Krait:
    """One running `krait`."""

    def __init__(self, process):
        self.process = process
        self.window = wait_for(self._find_window, "the window")
        self.activate()

    def _find_window(self):
        if self.process.poll() is not None:
            raise AssertionError(f"krait ended with status {self.process.returncode}")
        # Openbox can sit on a request that came as it started, until another event wakes it.
        xdotool("set_num_desktops", 1)
        found = xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", "")
        return found.split("\n")[0]

    def activate(self):
        xdotool("windowactivate", "--sync", self.window)

    def resize(self, width, height):
        xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        wait_for(lambda: f" {width}x{height}" in xdotool("getwindowgeometry", self.window), "size")

    def press(self, *keys):
        xdotool("key", "--delay", 0, *keys)

    def type(self, text):
        xdotool("type", "--delay", 5, text)

    def point(self, x, y, *then):
        """Move the pointer within the window, and go on with more xdotool commands."""
        xdotool("mousemove", "--window", self.window, int(x), int(y), *then)

    def screenshot(self, path=None):
        """Return the window as a PIL image."""
        from PIL import Image
        from Xlib import X, display

        with contextlib.closing(display.Display()) as screen:
            window = screen.create_resource_object("window", int(self.window))
            size = window.get_geometry()
            data = window.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFFFF).data
        image = Image.frombytes("RGB", (size.width, size.height), data, "raw", "BGRX")
        if path:
            image.save(path)
        return image

    def widgets(self):
        """Every accessible object of the program that is not hidden."""
        from gi.repository import Atspi, GLib

        def walk(node):
            yield node
            for index in range(node.get_child_count()):
                child = node.get_child_at_index(index)
                if child and child.get_state_set().contains(Atspi.StateType.VISIBLE):
                    yield from walk(child)

        if self.process.poll() is not None:
            raise RuntimeError(f"krait ended with status {self.process.returncode}")
        while GLib.MainContext.default().iteration(False):
            pass
        root = Atspi.get_desktop(0)
        with contextlib.suppress(GLib.Error):  # a widget went away while it was read
            for program in map(root.get_child_at_index, range(root.get_child_count())):
                if program and program.get_process_id() == self.process.pid:
                    program.set_cache_mask(Atspi.Cache.NONE)
                    return [(node.get_name(), node) for node in walk(program)]
        return []

    def names(self):
        return [name for name, _ in self.widgets() if name]

    def focused(self):
        """The name of the widget that has the keyboard focus."""
        from gi.repository import Atspi

        state = Atspi.StateType.FOCUSED
        return next((n for n, w in self.widgets() if w.get_state_set().contains(state)), None)

    def wait_for_text(self, text):
        """Wait for a widget whose name contains text, and return that name."""
        try:
            return wait_for(lambda: next((n for n in self.names() if text in n), None), repr(text))
        except AssertionError as error:
            raise AssertionError(f"{error}; the window has {self.names()}") from None

    def click(self, name):
        """Activate the control with this name, as a screen reader would."""

        def find():
            for found, node in self.widgets():
                action = node.get_action_iface() if is_named(found, name) else None
                if action and action.get_n_actions() and node.get_role_name() != "label":
                    return action
            return None

        wait_for(find, f"the control {name!r}").do_action(0)

    def locate(self, node):
        from gi.repository import Atspi

        return node.get_extents(Atspi.CoordType.WINDOW)

    def tap(self, name, role=("button", "tab", "text", "entry")):
        """Click with the pointer on the control with this name, once it has stopped moving."""

        def find():
            named = (node for found, node in self.widgets() if is_named(found, name))
            return next((node for node in named if node.get_role_name().endswith(role)), None)

        def is_still():
            box = self.locate(node)
            # Past its middle: GTK 4.22 leaves the padding of its ancestors out of its place.
            x, y = (size / 2 + min(size / 3, 12) for size in (box.width, box.height))
            seen.append((box.x + x, box.y + y))
            return box.width > 0 and seen[-1] == seen[-2]

        node, seen = wait_for(find, f"the control {name!r}"), [None]
        wait_for(is_still, f"a place for {name!r}")
        self.point(*seen[-1], "click", 1)

    def choose_file(self, key, path):
        """Press a key that opens a file chooser, and give that the path."""
        before = wait_for(lambda: xdotool("getactivewindow"), "a window with the focus")
        self.press(key)
        wait_for(lambda: xdotool("getactivewindow") not in ("", before), "the chooser")
        chooser = xdotool("getactivewindow")
        self.press("ctrl+a")
        self.type(str(path))

        # It ignores a path that it has not looked up yet.
        def accept():
            if xdotool("getactivewindow") != chooser:
                return True
            xdotool("key", "Return", "sleep", 0.5)
            return False

        wait_for(accept, "the chooser to close")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_S)


class WindowTest(unittest.TestCase):
    """Each test has a home folder of its own. A GLib warning ends the program, and fails it."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.home / "data/krait"

    def environment(self, **variables):
        own = home_variables(self.home) | {"XDG_CACHE_HOME": str(self.home / "cache")}
        # The toolkit keeps its caches until exit, which LeakSanitizer would report.
        return os.environ | own | {"ASAN_OPTIONS": "detect_leaks=0"} | variables

    def launch(self, *words, **variables):
        command = [os.environ["KRAIT"], *map(str, words)]
        process = self.enterContext(running(command, env=self.environment(**variables)))
        self.addCleanup(lambda: self.assertIn(process.poll(), (None, 0, -signal.SIGKILL)))
        return Krait(process)

    def write_level(self, rows, name="Test", **members):
        path = self.home / f"{name}.kraitlevel"
        level = {"format": "krait-level", "version": 1, "name": name, "rows": rows, **members}
        path.write_text(json.dumps(level))
        return path

    def replays(self):
        return sorted(self.data.glob("replays/*.kraitreplay"))


@contextlib.contextmanager
def accessible_desktop():
    """Make a fresh desktop, with AT-SPI, this process's own."""
    with desktop() as env:
        # GLib reads G_DEBUG as it loads. Warnings are fatal for Krait, not for this process.
        os.environ.clear()
        import gi

        gi.require_version("Atspi", "2.0")
        os.environ.update(env)
        launcher = ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"]
        ask = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress"
        with running(launcher, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
            wait_for(lambda: subprocess.run(ask.split(), capture_output=True).returncode == 0)
            yield


def main():
    """Run the window tests of the calling file."""
    if missing := [name for name in ("Xvfb", "openbox", "xdotool") if not shutil.which(name)]:
        print("skipped: these are not installed:", *missing)
        sys.exit(SKIPPED)
    with accessible_desktop():
        unittest.main(verbosity=2, warnings="ignore")
