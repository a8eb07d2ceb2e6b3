"""The modes and kinds of match of docs/rivals.md."""

import math

SECOND = 10**9


class Rule:
    def __init__(self, game):
        self.game, self.board, self.snakes = game, game.board, game.snakes
        self.start()

    def nothing(self, *_):
        pass

    start = begin_round = meal = treat = serve = tick = nothing

    def crash(self, snake):
        self.game.kill(snake)


class Walls(Rule):
    def meal(self, snake, food):
        self.board.place_harmless("wall", self.snakes)


class Poison(Rule):
    def meal(self, snake, food):
        for cell in self.board.find("poison"):
            self.board.clear(cell)

    def serve(self):
        wanted = min(3 + self.game.meals // 2, 24, len(self.board.open) // 16)
        for _ in range(wanted - len(self.board.find("poison"))):
            if not self.board.place_harmless("poison", self.snakes):
                break


class Portal(Rule):
    def start(self):
        self.game.wanted *= 2

    def meal(self, snake, food):
        other = self.board.pairs.get(snake.body[-1])
        if food == "food" and self.board.things.get(other) == "food":
            self.board.clear(other)

    def serve(self):
        singles = [cell for cell in self.board.find("food") if cell not in self.board.pairs]
        for one, other in zip(singles[::2], singles[1::2]):
            self.board.pairs.update({one: other, other: one})


class Twin(Rule):
    def meal(self, snake, food):
        snake.rest = 4

    def tick(self):
        for snake in self.snakes:
            if snake.meal_tick == self.game.ticks - 1:
                self.board.reverse(snake)


class Peaceful(Rule):
    def start(self):
        to_fill = max(len(self.board.open) - self.board.level.start_length, 1)
        self.game.goal_meals, self.held_up = min(self.game.goal_meals, to_fill), []

    def crash(self, snake):
        snake.heading, snake.queue = self.board.came[snake.body[-1]], []
        self.held_up.append(snake)

    def has_way(self, snake):
        ways = [self.board.look(snake.body[-1], (snake.heading + turn) % 4) for turn in (0, 1, 3)]
        return any(map(self.board.is_clear, ways)) or (
            snake.body[0] in ways and len(snake.body) == snake.full_length)

    def tick(self):
        while self.held_up:
            if self.has_way(snake := self.held_up.pop(0)):
                continue
            if len(snake.body) > 1:
                self.board.shed_to(snake, len(snake.body) - 1)
            else:
                self.board.reverse(snake)


class TimeAttack(Rule):
    def start(self):
        self.game.goal_ns = 120 * SECOND
        if self.game.wanted:
            self.game.goal_meals = math.inf


class Daily(Rule):
    def start(self):
        self.game.pace = 170, 3, 70

    def meal(self, snake, food):
        if self.game.meals % 5 == 0:
            self.game.offer_treat("star", 8)

    def treat(self, snake, kind):
        snake.score += 10 * max(1, -((self.game.elapsed_ns - self.game.treat_ends_ns) // SECOND))

    def tick(self):
        if self.snakes[0].is_alive and self.game.elapsed_ns - self.game.meal_ns >= 30 * SECOND:
            self.game.kill(self.snakes[0])


class Solo(Rule):
    def tick(self):
        game, (snake,) = self.game, self.snakes
        has_filled = len(snake.body) == len(self.board.open) - len(self.board.find("wall"))
        if not snake.is_alive:
            game.outcome = "lost"
        elif (has_filled and not snake.moved_tail or game.meals >= game.goal_meals
              or game.elapsed_ns >= game.goal_ns):
            game.outcome = "won"


class Match(Rule):
    break_ticks = 0

    def is_one_sided(self):
        living = [snake.lives > 0 for snake in self.snakes]
        return sum(living) <= 1 or not any(living[:self.game.n_people])

    def end_round(self, is_last):
        if is_last or not self.game.rounds_left:
            standings = list(map(self.get_standing, self.snakes))
            best = max(standings)
            has_won = standings.count(best) == 1 and standings.index(best) < self.game.n_people
            self.game.outcome = "won" if has_won else "lost"
        self.break_ticks = 15
        for snake in self.snakes:
            snake.rest = 15

    def tick(self):
        if not self.break_ticks:
            self.play()
            return
        self.break_ticks -= 1
        if not self.break_ticks:
            self.next_round()

    def next_round(self):
        self.game.withdraw_treat()
        for snake in self.snakes:
            self.board.shed_to(snake, 0)
        for cell in self.board.find("food", "poison", "wall"):
            self.board.clear(cell)
        self.game.begin_round()
        for snake in self.snakes:
            snake.rest = 12


class Race(Match):
    def start(self):
        self.game.wanted = max(self.game.wanted, len(self.snakes) // 2)
        self.game.goal_meals, self.game.goal_ns = 5 * len(self.snakes), math.inf
        for snake in self.snakes:
            snake.lives = 5

    def get_standing(self, snake):
        return snake.lives > 0, snake.score

    def meal(self, snake, food):
        snake.full_length += 2
        if self.game.meals % 4 == 0:
            self.game.offer_treat(("blueberry", "cherries", "heart")[self.game.below(3)], 10)

    def treat(self, snake, kind):
        snake.score += 30 if kind == "cherries" else 10
        if kind == "heart":
            snake.lives = min(snake.lives + 1, 9)
        elif kind == "cherries":
            snake.full_length = min(2 * snake.full_length, 10**6 + len(self.board.level.tiles))
        else:
            snake.full_length = max(snake.full_length // 2, 3)
            self.board.shed_to(snake, snake.full_length)

    def revive(self, snake):
        cell, heading = snake.start, snake.start_heading
        if not (self.board.is_free(cell) and self.board.has_room(cell, heading)):
            cell = self.board.pick_landing(heading)
        if cell is not None:
            self.board.lay(snake, cell)
            snake.rest = 12

    def play(self):
        game = self.game
        is_last = self.is_one_sided() or game.elapsed_ns >= game.goal_ns
        if (is_last or game.meals >= game.goal_meals
                or game.elapsed_ns - game.round_began_ns >= 300 * SECOND):
            self.end_round(is_last)
            return
        for snake in self.snakes:
            if not snake.is_alive and game.ticks - snake.crash_tick >= 8:
                self.board.shed_to(snake, 0)
                if snake.lives:
                    self.revive(snake)


class Duel(Match):
    def start(self):
        self.game.wanted = 0
        for cell in self.board.find("placed"):
            self.board.clear(cell)

    def get_standing(self, snake):
        return snake.score

    def begin_round(self):
        for snake in self.snakes:
            snake.full_length = math.inf

    def next_round(self):
        for snake in self.snakes:
            snake.lives = 1
        super().next_round()

    def play(self):
        n_crashed = sum(snake.crash_tick == self.game.ticks for snake in self.snakes)
        for snake in self.snakes:
            snake.score += 10 * n_crashed * snake.is_alive
        if self.is_one_sided():
            self.end_round(False)


MODES = {"plain": Rule, "walls": Walls, "poison": Poison, "portal": Portal, "twin": Twin,
         "peaceful": Peaceful, "time-attack": TimeAttack, "daily": Daily}
MATCHES = {"solo": Solo, "race": Race, "duel": Duel}
