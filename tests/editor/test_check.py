"""krait-tool check on levels: warnings with row and column, proofs, and when it fails."""

import json
import os
import subprocess
import unittest

SEALED = [">..#..", "...#.*", "...#..", "#.##.."]
CORRIDOR = [">.*.", "....", "....", "...."]


def check(rows, *options, **members):
    level = json.dumps({"format": "krait-level", "version": 1, "rows": rows, **members})
    return subprocess.run([os.environ["KRAIT_TOOL"], "check", *options, "-"], input=level,
                          capture_output=True, encoding="utf-8", check=False)


class Check(unittest.TestCase):
    def test_warnings_name_their_place_and_do_not_fail(self):
        result = check(SEALED)
        self.assertEqual(result.returncode, 0)
        self.assertEqual([line.split("warning: ")[1] for line in result.stdout.splitlines()[1:]], [
            "Row 2, column 6: Unreachable food",
            "Row 1, column 5: 8 cells of unreachable floor",
            "Row 4, column 2: Dead end",
        ])

    def test_json_is_one_line(self):
        (line,) = check(SEALED, "--json").stdout.splitlines()
        self.assertEqual(json.loads(line)["findings"][2],
                         {"check": "dead-end", "fatal": False, "row": 4, "column": 2, "cells": 1})

    def test_a_long_list_is_cut_short(self):
        rows = [">" + "." * 59, "." * 60, "." * 60, "#." * 30]
        self.assertIn("Dead end, in 10 more places", check(rows).stdout)
        self.assertEqual(json.loads(check(rows, "--json").stdout)["finding_count"], 30)

    def test_unplayable_levels_fail(self):
        for result, cause in ((check(["...."] * 4), "no start"),
                              (check([">..."] * 4, food=0), "no goal and no food")):
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)

    def test_proof_is_played_again(self):
        proof = {"seed": "1", "inputs": ""}
        report = json.loads(check(CORRIDOR, "--json", food=0, proof=proof).stdout)
        self.assertEqual((report["proof"], report["author_score"]), ("verified", 10))
        moved = check([">...", "..*.", "....", "...."], food=0, proof=proof)
        self.assertEqual(moved.returncode, 0)
        self.assertIn("The proof does not win", moved.stdout)
        self.assertEqual(json.loads(check(CORRIDOR, "--json").stdout)["proof"], "none")


if __name__ == "__main__":
    unittest.main()
