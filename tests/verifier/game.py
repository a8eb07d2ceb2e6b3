"""What the games share: the digest and the random numbers."""

MASK = 2**64 - 1
GOLDEN = 0x9e3779b97f4a7c15


class Game:
    """A subclass has input(player, action, value), tick(), and the length of a tick as tick_ns."""

    AXIS = None

    def __init__(self, name, seed):
        self.random, self.outcome = seed, "unfinished"
        self.digest = self.score = self.ticks = self.elapsed_ns = 0
        for value in [*name.encode(), seed]:
            self.fold(value)

    def fold(self, value):
        mixed = (self.digest ^ value) * GOLDEN & MASK
        self.digest = (mixed << 31 | mixed >> 33) & MASK

    def below(self, bound):
        while True:
            z = self.random = self.random + GOLDEN & MASK
            for shift, factor in ((30, 0xbf58476d1ce4e5b9), (27, 0x94d049bb133111eb), (31, 1)):
                z = (z ^ z >> shift) * factor & MASK
            if z >= 2**64 % bound:
                return z % bound


def write_options(options, usual):
    """Those that make a difference, in the order of usual."""
    return " ".join(f"{name}={options[name]}" for name, value in usual.items()
                    if options.get(name, value) != value)
