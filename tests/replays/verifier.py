"""Verifies Snake replays from the documented format and rules, with none of Krait's code."""

import collections
import hashlib
import json
import string
import sys

MASK = 2**64 - 1
GOLDEN = 0x9e3779b97f4a7c15
DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
STARTS = "^>v<"
PACES = {"slow": (160, 0, 160), "normal": (100, 0, 100), "fast": (60, 0, 60),
         "ramp": (250, 10, 50)}
ONE_WAY, TWO_WAY, RANDOM = range(3)


class Mismatch(Exception):
    pass


def read_inputs(text):
    """Yields (tick, action, phase)."""
    numbers, number, shift = [], 0, 0
    for digit in map(DIGITS.index, text):
        number, shift = number | digit % 32 << shift, shift + 5
        if digit < 32:
            numbers.append(number)
            number = shift = 0
    tick = 0
    for wait, code, phase in zip(*[iter(numbers)] * 3):
        tick += wait
        yield tick, code, phase


def read_pace(speed):
    if isinstance(speed, str):
        return PACES[speed]
    start, step, floor = speed["start"], speed.get("step", 0), speed.get("floor", 20)
    return (start, step, floor) if step and floor < start else (start, 0, start)


class Level:
    def __init__(self, members):
        self.members = members
        self.width, self.height = len(members["rows"][0]), len(members["rows"])
        self.tiles = "".join(members["rows"])
        self.wrap = members.get("wrap", False)
        self.food = members.get("food", 1)
        self.start_length = members.get("start_length", 3)
        self.pace = read_pace(members.get("speed", "normal"))
        self.goal = members.get("goal", {})
        self.start = next(i for i, tile in enumerate(self.tiles) if tile in STARTS)
        self.portals = [self.read_portal(portal) for portal in members.get("portals", [])]
        self.entrances = {here: (kind, there) for kind, here, there in self.portals}
        self.entrances.update({there: (kind, here) for kind, here, there in self.portals
                               if kind == TWO_WAY})

    def read_portal(self, portal):
        here = portal["from"][1] * self.width + portal["from"][0]
        if portal["to"] == "random":
            return RANDOM, here, 0
        there = portal["to"][1] * self.width + portal["to"][0]
        return (TWO_WAY, *sorted([here, there])) if portal.get("two_way") \
            else (ONE_WAY, here, there)

    def identity(self):
        goal = 1 if "eat" in self.goal else 2 if self.goal else 0
        lines = [f"size {self.width} {self.height}", f"wrap {self.wrap:d}", f"food {self.food}",
                 f"length {self.start_length}", "pace %d %d %d" % self.pace,
                 f"goal {goal} {sum(self.goal.values())}"]
        if "seed" in self.members:
            lines.append(f"seed {self.members['seed']}")
        lines += sorted("portal %d %d %d" % portal for portal in self.portals)
        return hashlib.sha256("\n".join(lines + [self.tiles]).encode()).hexdigest()

    def step(self, cell, heading, wrap=True):
        x, y = cell % self.width + STEPS[heading][0], cell // self.width + STEPS[heading][1]
        if wrap and self.wrap or (0 <= x < self.width and 0 <= y < self.height):
            return y % self.height * self.width + x % self.width
        return None

    def beyond(self, entrance, heading):
        kind, there = self.entrances[entrance]
        return there if kind == ONE_WAY else self.step(there, heading)

    def find_reachable(self):
        beside_random = [self.step(here, side) for kind, here, _ in self.portals
                         if kind == RANDOM for side in range(4)]
        found, pending = set(), [self.start]
        while pending:
            cell = pending.pop()
            if cell is None or cell in found or cell in self.entrances or self.tiles[cell] == "#":
                continue
            found.add(cell)
            for heading in range(4):
                target = self.step(cell, heading)
                if target not in self.entrances:
                    pending.append(target)
                elif self.entrances[target][0] == RANDOM:
                    pending += beside_random
                else:
                    pending.append(self.beyond(target, heading))
        return found


class Snake:
    def __init__(self, replay):
        self.level = level = Level(replay["level"])
        options = dict(word.split("=") for word in replay.get("options", "").split())
        self.pace = PACES.get(options.get("speed"), level.pace)
        self.wanted = int(options.get("food", level.food))
        self.goal = level.goal or ({} if self.wanted else {"eat": level.tiles.count("*")})
        self.digest = self.ticks = self.duration = self.meals = 0
        self.outcome, self.queue, self.food = "unfinished", [], set()
        self.random = int(replay["seed"])

        words = [f"speed={options.get('speed')}"] * (self.pace != level.pace)
        words += [f"food={self.wanted}"] * (self.wanted != level.food)
        for value in [*f"snake/1/{level.identity()}/{' '.join(words)}".encode(), self.random]:
            self.fold(value)

        self.reachable = level.find_reachable()
        self.free = {cell for cell in self.reachable if level.tiles[cell] != "*"}
        self.lay_body()
        self.top_up()

    def lay_body(self):
        level = self.level
        self.heading = STARTS.index(level.tiles[level.start])
        self.body = collections.deque([level.start])
        while len(self.body) < level.start_length:
            cell = level.step(self.body[0], self.heading ^ 2, wrap=False)
            if cell not in self.free or level.tiles[cell] != ".":
                break
            self.body.appendleft(cell)
        self.free -= set(self.body)

    def fold(self, value):
        mixed = (self.digest ^ value) * GOLDEN & MASK
        self.digest = (mixed << 31 | mixed >> 33) & MASK

    def pick_free_cell(self):
        while True:
            z = self.random = self.random + GOLDEN & MASK
            z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9 & MASK
            z = (z ^ z >> 27) * 0x94d049bb133111eb & MASK
            z ^= z >> 31
            if z >= 2**64 % len(self.free):
                return sorted(self.free)[z % len(self.free)]

    def top_up(self):
        while len(self.food) < self.wanted and self.free:
            cell = self.pick_free_cell()
            self.free.remove(cell)
            self.food.add(cell)
            self.fold(cell)

    def press(self, tick, action, phase):
        self.fold(tick << 32 | 1 << 16 | phase << 7 | action)
        if len(self.queue) < 2 and (action - [self.heading, *self.queue][-1]) % 2:
            self.queue.append(action)

    def is_open(self, cell):
        return cell in self.reachable and cell not in self.body

    def has_room(self, cell, count):
        ahead = self.level.step(cell, self.heading)
        return count == 0 or self.is_open(ahead) and self.has_room(ahead, count - 1)

    def pick_landing(self):
        landing = None
        for _ in range(16 if self.free else 0):
            landing = self.pick_free_cell()
            if self.has_room(landing, 3):
                break
        return landing

    def aim(self):
        if self.queue:
            self.heading = self.queue.pop(0)
        target = self.level.step(self.body[-1], self.heading)
        if target not in self.level.entrances:
            return target
        if self.level.entrances[target][0] == RANDOM:
            return self.pick_landing()
        return self.level.beyond(target, self.heading)

    def tick(self):
        start, step, floor = self.pace
        self.ticks += 1
        self.duration += max(start - step * self.meals, floor)
        target = self.aim()
        grown = len(self.body) == self.level.start_length + self.meals
        if not self.is_open(target) and not (grown and target == self.body[0]):
            self.fold(0xffffffff)
            self.outcome = "lost"
            return

        self.fold(target)
        if target not in self.free and target != self.body[0]:
            self.meals += 1
            if target in self.food:
                self.food.remove(target)
                self.top_up()
        elif grown:
            self.free.add(self.body.popleft())
        self.free.discard(target)
        self.body.append(target)

        if (len(self.body) == len(self.reachable) or self.meals == self.goal.get("eat")
                or self.duration >= 1000 * self.goal.get("survive", float("inf"))):
            self.outcome = "won"


def verify(replay):
    """Raises Mismatch unless the parsed file's inputs give all that it claims."""
    game = Snake(replay)
    inputs = collections.deque(read_inputs(replay["inputs"]))
    checkpoints = ""
    while True:
        while inputs and inputs[0][0] == game.ticks:
            game.press(*inputs.popleft())
        if game.ticks == replay["ticks"] or game.outcome != "unfinished":
            break
        game.tick()
        if game.ticks % 256 == 0:
            checkpoints += f"{game.digest % 2**32:08x}"
            if not replay["checkpoints"].startswith(checkpoints):
                raise Mismatch(f"differs by tick {game.ticks}")

    found = {"outcome": game.outcome, "score": 10 * game.meals, "ticks": game.ticks,
             "duration_ms": game.duration, "digest": f"{game.digest:016x}",
             "checkpoints": checkpoints}
    if inputs or any(replay[name] != value for name, value in found.items()):
        raise Mismatch(f"differs by tick {game.ticks}")


if __name__ == "__main__":
    for path in sys.argv[1:]:
        with open(path, encoding="utf-8") as file:
            verify(json.load(file))
