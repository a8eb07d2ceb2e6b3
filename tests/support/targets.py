"""Prints a benchmark's figures beside their targets, and fails if one is missed."""

import sys


class Targets:
    def __init__(self):
        self.missed = 0

    def _report(self, name, value, relation, bound, met):
        self.missed += not met
        print(f"{'met   ' if met else 'MISSED'} {name}: {value:.4g} ({relation} {bound:.4g})")

    def at_most(self, name, value, bound):
        self._report(name, value, "at most", bound, value <= bound)

    def at_least(self, name, value, bound):
        self._report(name, value, "at least", bound, value >= bound)

    def finish(self):
        sys.exit(1 if self.missed else 0)
