"""A snake, and what lies on the board: docs/rules.md, with the harmless cells of docs/rivals.md."""

import bisect
import collections

from level import ONE_WAY, RANDOM, STARTS

FOODS = ("food", "placed")
DEADLY = ("poison", "wall")


class Snake:
    def __init__(self, level, start):
        self.start, self.start_heading = start, STARTS.index(level.tiles[start])
        self.body = collections.deque()  # from tail to head
        self.is_alive, self.lives, self.score, self.crash_tick = False, 1, 0, None
        self.start_cells, cell = 1, start
        while self.start_cells < level.start_length:
            cell = level.step(cell, self.start_heading ^ 2, wrap=False)
            if cell is None or level.tiles[cell] != ".":
                break
            self.start_cells += 1

    def press(self, direction):
        if self.is_alive and len(self.queue) < 2 and (
                direction - [self.heading, *self.queue][-1]) % 2:
            self.queue.append(direction)


class Board:
    def __init__(self, game, level, starts):
        self.game, self.level = game, level
        self.open = level.find_open(starts)
        self.things = {cell: "placed" for cell in self.open if level.tiles[cell] == "*"}
        self.free = sorted(self.open - set(self.things))
        self.exits = {there for kind, _, there in level.portals if kind == ONE_WAY}
        self.pairs, self.came = {}, {}  # came: the heading with which a head reached each cell

    def find(self, *kinds):
        """In the order in which they were placed."""
        return [cell for cell, thing in self.things.items() if thing in kinds]

    def clear(self, cell):
        del self.things[cell]
        bisect.insort(self.free, cell)

    def put(self, cell, thing):
        del self.free[bisect.bisect_left(self.free, cell)]
        self.things[cell] = thing

    def place(self, cell, thing):
        self.put(cell, thing)
        self.pairs.pop(cell, None)
        self.game.fold(cell)

    def pick(self):
        return self.free[self.game.below(len(self.free))]

    def is_free(self, cell):
        return cell in self.open and cell not in self.things

    def is_floor(self, cell):
        return cell in self.open and self.things.get(cell) not in DEADLY

    def is_clear(self, cell):
        return self.is_floor(cell) and not isinstance(self.things.get(cell), Snake)

    def has_room(self, cell, heading):
        for _ in range(3):
            if not self.is_clear(cell := self.level.step(cell, heading)):
                return False
        return True

    def pick_landing(self, heading):
        landing = None
        for _ in range(16 if self.free else 0):
            if self.has_room(landing := self.pick(), heading):
                break
        return landing

    def look(self, cell, heading):
        """None for a deadly edge or a random portal."""
        cell = self.level.step(cell, heading)
        if cell in self.level.entrances:
            cell = self.level.beyond(cell, heading)
        return self.pairs.get(cell, cell) if self.things.get(cell) == "food" else cell

    def aim(self, snake):
        kind, _ = self.level.entrances.get(self.level.step(snake.body[-1], snake.heading), (0, 0))
        if kind == RANDOM:
            return self.pick_landing(snake.heading)
        return self.look(snake.body[-1], snake.heading)

    def is_harmless(self, cell, heads):
        step, ring = self.level.step, []
        for side in range(4):
            beside = step(cell, side)
            ring += [beside, None if beside is None else step(beside, (side + 1) % 4)]
        floors = list(map(self.is_floor, ring))
        return (cell not in self.exits and not set(ring) & set(self.level.entrances)
                and all(self.level.distance(head, cell) >= 4 for head in heads)
                and sum(floors[i - 1] and not floors[i] for i in range(8)) <= 1
                and all(sum(self.is_floor(step(beside, side)) for side in range(4)) >= 3
                        for beside in ring[::2] if self.is_floor(beside)))

    def place_harmless(self, thing, snakes):
        heads = [snake.body[-1] for snake in snakes if snake.is_alive]
        for _ in range(200 if self.free else 0):
            if self.is_harmless(cell := self.pick(), heads):
                self.place(cell, thing)
                return True
        return False

    def lay(self, snake, cell):
        snake.heading, snake.full_length = snake.start_heading, self.level.start_length
        snake.is_alive, snake.queue, snake.rest, snake.meal_tick = True, [], 0, None
        while len(snake.body) < snake.start_cells and self.is_free(cell):
            snake.body.appendleft(cell)
            self.put(cell, snake)
            self.came[cell] = snake.heading
            cell = self.level.step(cell, snake.heading ^ 2, wrap=False)

    def shed_to(self, snake, length):
        while len(snake.body) > length:
            self.clear(snake.body.popleft())

    def reverse(self, snake):
        body = list(snake.body)
        self.came.update({cell: self.came[after] ^ 2
                          for cell, after in zip(body, body[1:] + body[-1:])})
        snake.body.reverse()
        snake.heading, snake.queue = self.came[snake.body[-1]], []
