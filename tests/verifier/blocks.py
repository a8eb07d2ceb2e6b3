"""Blocks, as docs/blocks.md describes it."""

from game import Game, write_options


def read_kicks(*rows):
    return [[tuple(map(int, kick.split(","))) for kick in row.split()] for row in rows]


PICTURES = [".... #### .... ....", "#.. ### ...", "..# ### ...", ".##. .##.", ".## ##. ...",
            ".#. ### ...", "##. .## ..."]
I_PIECE, O_PIECE, T_PIECE = 0, 3, 5
I_KICKS = read_kicks("0,0 -2,0 1,0 -2,1 1,-2", "0,0 -1,0 2,0 -1,-2 2,1",
                     "0,0 2,0 -1,0 2,-1 -1,2", "0,0 1,0 -2,0 1,2 -2,-1")
KICKS = read_kicks("0,0 -1,0 -1,-1 0,2 -1,2", "0,0 1,0 1,1 0,-2 1,-2",
                   "0,0 1,0 1,-1 0,2 1,2", "0,0 -1,0 -1,1 0,-2 -1,-2")
GRAVITY = [547, 689, 885, 1156, 1538, 2085, 2880, 4054, 5818, 8514, 12708, 19355, 30085, 47742,
           77372, 128094, 216713, 374799, 662859, 1199245]
POINTS = {None: [0, 100, 300, 500, 800], "mini": [100, 200, 400, 1600],
          "full": [400, 800, 1200, 1600], "empty": [0, 800, 1200, 1800, 2000]}


class Blocks(Game):
    ACTIONS = ["left", "right", "soft-drop", "hard-drop", "rotate", "rotate-back", "hold"]
    USUAL = {"mode": "marathon", "start-level": "1", "shift-delay": "167", "shift-rate": "33",
             "soft-drop": "normal"}
    CHECKPOINT_TICKS, tick_ns = 1200, 8_333_334

    def __init__(self, replay, options):
        super().__init__(f"blocks/1//{write_options(options, self.USUAL)}", int(replay["seed"]))
        self.mode, self.start = options.get("mode"), int(options.get("start-level", 1))
        self.delay = round(int(options.get("shift-delay", 167)) * 0.12)
        self.rate = round(int(options.get("shift-rate", 33)) * 0.12)
        self.soft = {"slow": 10, "fast": 40, "instant": 65536}.get(options.get("soft-drop"), 20)
        self.field, self.bag, self.waiting, self.keys, self.down = set(), [], [], set(), set()
        self.lines = self.combo = self.direction = self.wait = 0
        self.held, self.has_held, self.was_hard = None, False, False
        self.previews = [self.draw() for _ in range(5)]
        self.enter()

    def draw(self):
        self.bag = self.bag or list(range(7))
        index = self.below(len(self.bag))
        self.bag[index], self.bag[-1] = self.bag[-1], self.bag[index]
        return self.bag.pop()

    def level(self):
        return min(20, self.start + (self.mode != "sprint") * (self.lines // 10))

    def cells(self, dx=0, dy=0, turn=0):
        rows = PICTURES[self.piece].split()
        for _ in range((self.piece != O_PIECE) * (self.facing + turn) % 4):
            rows = list(zip(*rows[::-1]))
        return {(self.x + dx + x, self.y + dy + y)
                for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}

    def taken(self, x, y):
        return (x, y) in self.field or not (0 <= x < 10 and 0 <= y < 40)

    def fits(self, *change):
        return not any(self.taken(*cell) for cell in self.cells(*change))

    def enter(self, piece=None):
        if piece is None:
            piece = self.previews.pop(0)
            self.previews.append(self.draw())
        self.piece, self.facing, self.x, self.y, self.entered = piece, 0, 3, 18, self.ticks
        if self.fits():
            self.y += self.fits(0, 1)
        else:
            self.outcome = "lost"
        self.fall, self.lock_time, self.resets, self.lowest, self.kick = 0, 0, 0, self.y, None

    def move(self, dx, dy, turn=0, kick=None):
        if not self.fits(dx, dy, turn):
            return False
        self.x, self.y, self.facing = self.x + dx, self.y + dy, (self.facing + turn) % 4
        self.kick = kick
        if (dx or turn) and self.lock_time and self.resets < 15:
            self.lock_time, self.resets = 0, self.resets + 1
        if self.y > self.lowest:
            self.lowest, self.lock_time, self.resets = self.y, 0, 0
        return True

    def turn(self, way):
        kicks = (I_KICKS if self.piece == I_PIECE else KICKS)[(self.facing - (way < 0)) % 4]
        any(self.move(way * x, way * y, way, index) for index, (x, y) in enumerate(kicks))

    def drop(self, rows, points):
        self.score += points * sum(self.move(0, 1) for _ in range(rows) if self.fits(0, 1))

    def find_spin(self):
        corners = [self.taken(self.x + x, self.y + y) for x, y in ((0, 0), (2, 0), (2, 2), (0, 2))]
        if self.piece != T_PIECE or self.kick is None or sum(corners) < 3:
            return None
        ahead = corners[self.facing] and corners[(self.facing + 1) % 4]
        return "full" if ahead or self.kick == 4 else "mini"

    def lock(self):
        spin, cells = self.find_spin(), self.cells()
        self.field |= cells
        full = {y for _, y in cells if all((x, y) in self.field for x in range(10))}
        self.field = {(x, y + sum(f > y for f in full)) for x, y in self.field if y not in full}
        points = POINTS[spin][len(full)]
        if full:
            hard = len(full) == 4 or spin is not None
            points += (hard and self.was_hard) * points // 2 + 50 * self.combo
            points += (not self.field) * POINTS["empty"][len(full)]
            self.was_hard = hard
        self.score += points * self.level()
        self.combo = self.combo + 1 if full else 0
        self.lines, self.has_held = self.lines + len(full), False
        if self.mode == "sprint" and self.lines >= 40:
            self.outcome = "won"
        elif not full and all(y < 20 for _, y in cells):
            self.outcome = "lost"
        else:
            self.enter()

    def input(self, player, action, value):
        action = self.ACTIONS[action]
        is_held = action in self.ACTIONS[:3]
        if (value and len(self.waiting) >= 16) or (is_held and (action in self.keys) == value):
            return
        self.keys ^= {action}
        self.waiting.append((action, value))

    def act(self, action, pressed):
        self.down ^= {action}
        if way := {"left": -1, "right": 1}.get(action):
            if pressed or way == self.direction:
                self.direction = way if pressed else -way * bool(self.down & {"left", "right"})
                self.wait = self.delay
            if pressed:
                self.move(way, 0)
        elif action == "soft-drop":
            self.drop(pressed, 1)
        elif action == "hard-drop":
            self.drop(40, 2)
            self.lock()
        elif action != "hold":
            self.turn(1 if action == "rotate" else -1)
        elif not self.has_held:
            other, self.held, self.has_held = self.held, self.piece, True
            self.enter(other)

    def sink(self):
        soft = "soft-drop" in self.down
        speed = min(GRAVITY[self.level() - 1] * (self.soft if soft else 1), 40 * 65536)
        rows, self.fall = divmod(self.fall + speed, 65536)
        self.drop(rows, soft)
        if not self.fits(0, 1):
            self.fall, self.lock_time = 0, self.lock_time + 1
            if self.lock_time == 60:
                self.lock()

    def tick(self):
        while self.waiting and self.outcome == "unfinished":
            self.act(*self.waiting.pop(0))
        if self.direction and self.outcome == "unfinished":
            if self.wait == 0:
                for _ in range(1 if self.rate else 10):
                    self.move(self.direction, 0)
                self.wait = self.rate or 1
            self.wait -= 1
        if self.entered != self.ticks and self.outcome == "unfinished":
            self.sink()
        if (self.mode, self.ticks, self.outcome) == ("attack", 14400, "unfinished"):
            self.outcome = "won"
        self.fold(self.score << 32 | self.piece << 24 | self.facing << 16 | self.x + 4 << 8
                  | self.y + 4)
