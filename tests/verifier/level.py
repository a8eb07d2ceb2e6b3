"""A level's layout and identity, as docs/level-format.md describes them."""

import hashlib

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
STARTS = "^>v<"
PACES = {"slow": (160, 0, 160), "normal": (100, 0, 100), "fast": (60, 0, 60),
         "ramp": (250, 10, 50)}
ONE_WAY, TWO_WAY, RANDOM = range(3)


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
        self.mode = members.get("mode", "plain")
        self.starts = [cell for cell, tile in enumerate(self.tiles) if tile in STARTS]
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
        if self.mode != "plain":
            lines.append(f"mode {self.mode}")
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
        return {ONE_WAY: there, TWO_WAY: self.step(there, heading)}.get(kind)

    def distance(self, one, other):
        gaps = [abs(a - b) for a, b in zip(divmod(one, self.width), divmod(other, self.width))]
        return sum(min(gap, side - gap) if self.wrap else gap
                   for gap, side in zip(gaps, (self.height, self.width)))

    def find_open(self, starts):
        beside_random = [self.step(here, side) for kind, here, _ in self.portals
                         if kind == RANDOM for side in range(4)]
        found, pending = set(), list(starts)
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
