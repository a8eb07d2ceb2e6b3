"""Verifies the replay files that it is given, from the docs alone and with none of Krait's code."""

import collections
import json
import string
import sys

from blocks import Blocks
from paddle import Paddle
from snake import SnakeGame

GAMES = {"snake": SnakeGame, "blocks": Blocks, "paddle": Paddle}
DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"


class Mismatch(Exception):
    pass


def read_numbers(text):
    number = shift = 0
    for digit in map(DIGITS.index, text):
        number, shift = number | digit % 32 << shift, shift + 5
        if digit < 32:
            yield number
            number = shift = 0


def read_inputs(text, axis):
    """Yields (tick, phase, player, action, value)."""
    numbers, tick = read_numbers(text), 0
    for wait, code, phase in zip(numbers, numbers, numbers):
        tick, action = tick + wait, code % 16
        value = next(numbers) if action == axis else 1 - code // 16 % 2
        yield tick, phase, code // 32, action, value


def verify(replay):
    """Raises Mismatch unless the parsed file's inputs give all that it claims."""
    options = dict(word.split("=") for word in replay.get("options", "").split())
    game = GAMES[replay["game"]](replay, options)
    inputs = collections.deque(read_inputs(replay["inputs"], game.AXIS))
    checkpoints = ""
    while True:
        while inputs and inputs[0][0] == game.ticks:
            tick, phase, player, action, value = inputs.popleft()
            game.fold(tick << 32 | value << 16 | phase << 7 | player << 4 | action)
            game.input(player, action, value)
        if game.ticks == replay["ticks"] or game.outcome != "unfinished":
            break
        game.ticks, game.elapsed_ns = game.ticks + 1, game.elapsed_ns + game.tick_ns
        game.tick()
        if game.ticks % game.CHECKPOINT_TICKS == 0:
            checkpoints += f"{game.digest % 2**32:08x}"
            if not replay["checkpoints"].startswith(checkpoints):
                raise Mismatch(f"differs by tick {game.ticks}")

    found = {"outcome": game.outcome, "score": game.score, "ticks": game.ticks,
             "duration_ms": (game.elapsed_ns + 500_000) // 10**6, "digest": f"{game.digest:016x}",
             "checkpoints": checkpoints}
    if inputs or any(replay[name] != value for name, value in found.items()):
        raise Mismatch(f"differs by tick {game.ticks}")


if __name__ == "__main__":
    for path in sys.argv[1:]:
        with open(path, encoding="utf-8") as file:
            verify(json.load(file))
