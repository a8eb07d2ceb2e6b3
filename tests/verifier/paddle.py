"""Paddle, as docs/paddle.md describes it."""

from game import Game, write_options

C = 65536
RADIUS, TOKEN_RADIUS = 3 * C // 8, 5 * C // 8
CONTACT = 20 * C - RADIUS


def divide(a, b):
    return abs(a) // b * (-1 if a < 0 else 1)


def clamp(value, low, high):
    return max(low, min(high, value))


def fold(x):
    return 2 * clamp(x, RADIUS, 20 * C - RADIUS) - x


class Paddle(Game):
    ACTIONS = ["left", "right", "serve", "point"]
    USUAL = {"ball-speed": "normal", "paddle-speed": "normal", "power-ups": "on"}
    AXIS, CHECKPOINT_TICKS, tick_ns = 3, 1200, 8_333_334

    def __init__(self, replay, options):
        super().__init__(f"paddle/1//{write_options(options, self.USUAL)}", int(replay["seed"]))
        self.start = 546 * {"slow": 12, "fast": 24}.get(options.get("ball-speed"), 17)
        self.pace = 546 * {"slow": 16, "fast": 30}.get(options.get("paddle-speed"), 22)
        self.has_tokens = options.get("power-ups") != "off"
        self.x, self.y, self.middle, self.reach = 10 * C, CONTACT, 10 * C, 2 * C
        self.heading = self.target = self.token = None
        self.way, self.down, self.serves, self.effects = 0, set(), False, [0] * 4

    def within(self, bound):
        return self.below(2 * bound + 1) - bound

    def input(self, player, action, value):
        action = self.ACTIONS[action]
        way = {"left": -1, "right": 1}.get(action)
        self.serves |= action == "serve"
        if action == "point" and self.way == 0:
            self.target = min(value, 1000) * 20 * C // 1000
        if way and (way in self.down) != value:
            self.down ^= {way}
            if value:
                self.way, self.target = way, None

    def send_up(self, slant):
        across = clamp(abs(slant), 96, 886)
        self.heading = [-across if slant < 0 else across, -int((1024**2 - across**2) ** 0.5)]

    def meets(self, xs, old_y, new_y, radius):
        left, right = sorted((self.old_middle, self.middle))
        return (new_y >= 20 * C - radius and old_y <= 20 * C + 5 * C // 8 + radius
                and max(xs) >= left - self.reach - radius
                and min(xs) <= right + self.reach + radius)

    def move_paddle(self):
        wanted = 3 * C if self.effects[0] else 5 * C // 4 if self.effects[1] else 2 * C
        self.reach += clamp(wanted - self.reach, -C // 32, C // 32)
        self.old_middle, step = self.middle, self.way * self.pace
        if self.target is not None:
            step = clamp(self.target - self.middle, -3 * self.pace, 3 * self.pace)
        self.middle = clamp(self.middle + step, self.reach, 20 * C - self.reach)
        if (self.way or 1) not in self.down:
            self.way = sum(self.down)

    def move_ball(self):
        speed = min(self.start + 273 * self.score // 10, 44 * 546)
        speed = speed * 2 // 3 if self.effects[2] else speed * 5 // 4 if self.effects[3] else speed
        x, y, (dx, dy) = self.x, self.y, (divide(part * speed, 1024) for part in self.heading)
        self.x, self.y = fold(x + dx), RADIUS + abs(y + dy - RADIUS)
        self.heading[0] *= 1 if self.x == x + dx else -1
        self.heading[1] *= 1 if self.y == y + dy else -1
        contact = dy > 0 and fold(x + divide(dx * max(CONTACT - y, 0), dy))
        if dy > 0 and self.meets((contact, self.x), y, self.y, RADIUS):
            self.x, self.y, self.score = contact, max(y, CONTACT), self.score + 10
            slant = divide((contact - self.middle) * 886, self.reach + RADIUS)
            self.send_up(slant + self.within(16))
            if self.has_tokens and not self.token and self.score % 30 == 0:
                self.token = self.below(4), 10 * C + self.within(8 * C), -TOKEN_RADIUS
        if self.y >= 22 * C:
            self.outcome = "lost"

    def move_token(self):
        number, x, old_y = self.token
        y = old_y + 6 * 546
        self.token = (number, x, y) if y < 22 * C + TOKEN_RADIUS else None
        if self.meets((x,), old_y, y, TOKEN_RADIUS):
            self.token, self.effects[number], self.effects[number ^ 1] = None, 1200, 0

    def tick(self):
        self.effects = [max(left - 1, 0) for left in self.effects]
        self.move_paddle()
        if self.heading:
            self.move_ball()
        else:
            self.x = self.middle
            if self.serves or self.ticks == 240:
                self.send_up(self.within(443))
        if self.token:
            self.move_token()
        self.fold(self.x << 42 | self.y << 21 | self.middle)
