"""Presses keys, clicks, drags and scrolls at random, through the X server."""

import collections
import contextlib
import time

from Xlib import X, XK, display, error
from Xlib.ext import xtest

MODIFIERS = {"ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L"}
MOVES = "Up Down Left Right Tab Tab shift+Tab Return space".split()
OTHERS = """Escape Delete BackSpace Home End Prior Next Pause Menu F1 F2 F5 shift+F5 F9 F10 F11 F12
alt+1 alt+2 alt+3 alt+Left alt+a alt+s alt+w ctrl+o ctrl+v ctrl+m ctrl+comma ctrl+shift+slash ctrl+f
ctrl+d ctrl+z ctrl+shift+z ctrl+c ctrl+shift+c ctrl+s ctrl+e ctrl+x ctrl+a shift+Up shift+Right
comma period minus equal slash shift+comma shift+7""".split()
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
HEADER_HEIGHT = 46
WINDOW_BUTTONS_WIDTH = 130


class Monkey:
    def __init__(self, chance):
        self.chance = chance
        self.screen = display.Display()
        self.x = self.y = 0
        self.trace = collections.deque(maxlen=60)

    def press(self, chord):
        self.trace.append(chord)
        names = [MODIFIERS.get(name, name) for name in chord.split("+")]
        codes = [self.screen.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
        for code in codes:
            xtest.fake_input(self.screen, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(self.screen, X.KeyRelease, code)
        self.screen.sync()

    def find_active_area(self):
        root = self.screen.screen().root
        active = root.get_full_property(self.screen.get_atom("_NET_ACTIVE_WINDOW"), 0)
        with contextlib.suppress(error.XError):  # it has just closed, or there is none
            window = self.screen.create_resource_object("window", active.value[0])
            size, corner = window.get_geometry(), root.translate_coords(window, 0, 0)
            return corner.x, corner.y, size.width, size.height
        return None

    def _aim(self):
        """Controls crowd the header, and a menu opens by the last click."""
        left, top, width, height = self.find_active_area() or (0, 0, 1, 1)
        between, where = self.chance.randint, self.chance.random()
        if where < 0.12:
            x, y = between(0, max(1, width - WINDOW_BUTTONS_WIDTH)), HEADER_HEIGHT // 2
        elif where < 0.45:
            x, y = self.x - left + between(-90, 90), self.y - top + between(-60, 260)
        else:
            x, y = between(0, width), between(0, height)
        self.x, self.y = left + min(max(x, 0), width - 1), top + min(max(y, 0), height - 1)
        self.trace.append(f"{self.x - left},{self.y - top}/{width}x{height}+{left}+{top}")
        xtest.fake_input(self.screen, X.MotionNotify, x=self.x, y=self.y)

    def _click(self, button, times=1, drags=0):
        self._aim()
        for _ in range(times):
            self.trace.append(f"button{button}" + "…" * bool(drags))
            xtest.fake_input(self.screen, X.ButtonPress, button)
            for _ in range(drags):
                self._aim()
                self.screen.sync()
                time.sleep(0.005)
                if self.chance.random() < 0.1:
                    self.press(self.chance.choice(OTHERS))
            xtest.fake_input(self.screen, X.ButtonRelease, button)
        self.screen.sync()

    def act(self):
        pick = self.chance.choice
        acts = {
            lambda: self.press(pick(MOVES)): 28,
            lambda: self.press(pick(OTHERS)): 10,
            lambda: self.press(pick(LETTERS)): 17,
            lambda: self._click(1): 32,
            lambda: self._click(1, times=2): 2,
            lambda: self._click(pick([2, 3, 3])): 3,
            lambda: self._click(pick([4, 5]), times=3): 4,
            lambda: self._click(1, drags=3): 4,
        }
        self.chance.choices(list(acts), acts.values())[0]()
