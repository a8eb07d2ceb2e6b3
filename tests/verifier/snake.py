"""Snake's tick, as docs/rules.md and docs/rivals.md describe it."""

import math

from game import Game, write_options
from level import PACES, Level
from snake_board import FOODS, Board, Snake
from snake_modes import MATCHES, MODES, SECOND

CRASH = 0xffffffff


class SnakeGame(Game):
    CHECKPOINT_TICKS = 256

    def __init__(self, replay, options):
        level = Level(replay["level"])
        self.n_people = int(options.get("people", 1))
        starts = level.starts[:self.n_people + int(options.get("rivals", 0))]
        match = options.get("match", "race") if len(starts) > 1 else "solo"
        mode = "plain" if match == "duel" else options.get("mode", level.mode)
        super().__init__(f"snake/1/{level.identity()}/{name_options(options, level, match, mode)}",
                         int(replay["seed"]))

        self.pace = PACES.get(options.get("speed"), level.pace)
        self.wanted = int(options.get("food", level.food))
        goal = level.goal or ({} if self.wanted else {"eat": level.tiles.count("*")})
        self.goal_meals = goal.get("eat", math.inf)
        self.goal_ns = goal.get("survive", math.inf) * SECOND
        self.rounds_left, self.meal_ns, self.treat = int(options.get("rounds", 3)), 0, None
        self.board = Board(self, level, starts)
        self.snakes = [Snake(level, start) for start in starts]
        self.match = MATCHES[match](self)
        self.mode = MODES[mode](self)
        self.begin_round()

    def apply(self, moment, *arguments):
        for rule in self.mode, self.match:
            getattr(rule, moment)(*arguments)

    def begin_round(self):
        self.meals, self.round_began_ns, self.rounds_left = 0, self.elapsed_ns, self.rounds_left - 1
        for snake in self.snakes:
            if snake.lives:
                self.board.lay(snake, snake.start)
        self.apply("begin_round")
        self.top_up()
        self.apply("serve")

    @property
    def tick_ns(self):
        start, step, floor = self.pace
        return max(start - step * self.meals, floor) * 10**6

    def top_up(self):
        count = min(self.wanted - len(self.board.find("food")), len(self.board.free))
        for _ in range(count):
            self.board.place(self.board.pick(), "food")
        return count > 0

    def withdraw_treat(self):
        if self.treat is not None:
            self.board.clear(self.treat)
        self.treat = None

    def offer_treat(self, kind, seconds):
        self.withdraw_treat()
        if self.board.free:
            self.treat, self.treat_ends_ns = self.board.pick(), self.elapsed_ns + seconds * SECOND
            self.board.place(self.treat, kind)

    def kill(self, snake):
        snake.is_alive, snake.lives, snake.crash_tick = False, snake.lives - 1, self.ticks
        self.fold(CRASH)

    def input(self, player, action, value):
        self.snakes[player].press(action)

    def find_survivors(self, targets, growing):
        survivors = {
            snake for snake, target in targets.items()
            if self.board.is_floor(target) and not any(
                target == theirs or (target, theirs) == (other.body[-1], snake.body[-1])
                for other, theirs in targets.items() if other is not snake)}
        while True:
            leaving = {snake.body[0] for snake in survivors - growing}
            blocked = {snake for snake in survivors
                       if not self.board.is_clear(targets[snake]) and targets[snake] not in leaving}
            if not blocked:
                return survivors
            survivors -= blocked

    def move(self):
        """Return what each snake ate."""
        board, targets = self.board, {}
        for snake in self.snakes:
            snake.moved_tail = False
            if snake.is_alive and not snake.rest:
                snake.heading = snake.queue.pop(0) if snake.queue else snake.heading
                targets[snake] = board.aim(snake)
            snake.rest = max(snake.rest - 1, 0)

        growing = {snake for snake, target in targets.items()
                   if len(snake.body) < snake.full_length or board.things.get(target) in FOODS}
        survivors = self.find_survivors(targets, growing)
        for snake, target in list(targets.items()):
            if snake in survivors:
                self.fold(target)
                snake.moved_tail = snake not in growing
                board.shed_to(snake, len(snake.body) - snake.moved_tail)
            else:
                self.mode.crash(snake)
                del targets[snake]

        eaten = {snake: board.things[cell] for snake, cell in targets.items()
                 if cell in board.things}
        for snake, target in targets.items():
            if snake in eaten:
                board.clear(target)
                self.treat = None if target == self.treat else self.treat
            board.put(target, snake)
            board.came[target] = snake.heading
            snake.body.append(target)
        return eaten

    def tick(self):
        for snake, thing in self.move().items():
            if thing in FOODS:
                self.meals, self.meal_ns = self.meals + 1, self.elapsed_ns
                snake.full_length, snake.score = snake.full_length + 1, snake.score + 10
                snake.meal_tick = self.ticks
                self.apply("meal", snake, thing)
            else:
                self.apply("treat", snake, thing)
        if self.treat is not None and self.elapsed_ns >= self.treat_ends_ns:
            self.withdraw_treat()
        if self.top_up() or self.meal_ns == self.elapsed_ns:
            self.apply("serve")
        self.apply("tick")
        self.score = max(snake.score for snake in self.snakes[:self.n_people])


def name_options(options, level, match, mode):
    speed = next((name for name, pace in PACES.items() if pace == level.pace), None)
    usual = {"speed": speed, "food": str(level.food), "mode": level.mode, "rivals": None,
             "strength": "medium", "people": "1", "match": "race", "rounds": "3"}
    idle = {"speed": mode == "daily", "food": match == "duel", "mode": match == "duel",
            "strength": "rivals" not in options, "match": match == "solo",
            "rounds": match == "solo" or mode == "time-attack"}
    return write_options({name: options[name] for name in options if not idle.get(name)}, usual)
