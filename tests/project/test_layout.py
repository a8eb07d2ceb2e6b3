"""The shape of the source tree."""

import re
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
SOURCES = sorted(TOP.glob("src/**/*.[ch]"))


def layer(path):
    return path.relative_to(TOP / "src").parts[0]


class LayoutTest(unittest.TestCase):
    def test_a_folder_uses_only_those_above_it(self):
        table = (TOP / "docs/architecture.md").read_text()
        order = re.findall(r"^\| `(\w+)` \|", table, re.M)
        self.assertCountEqual(order, {layer(path) for path in SOURCES})

        headers = {path.name: path for path in SOURCES}
        for path in SOURCES:
            for name in re.findall(r'^#include "(.+)"', path.read_text(), re.M):
                self.assertNotIn("/", name, path)
                used = layer(headers.get(name, path))
                self.assertLessEqual(order.index(used), order.index(layer(path)), (path, name))

    def test_only_the_window_uses_the_toolkit(self):
        for path in SOURCES:
            if layer(path) not in ("ui", "app"):
                self.assertNotRegex(path.read_text(), r"#include <(gtk|gdk|adwaita)", path)

    def test_only_the_list_of_games_knows_a_game(self):
        own = {path.name: path.parent for path in TOP.glob("src/games/*/*.h")}
        for path in SOURCES:
            for name in re.findall(r'^#include "(.+)"', path.read_text(), re.M):
                if name in own and path.name != "krait-games.c":
                    self.assertEqual(own[name], path.parent, (path, name))

    def test_links_in_the_docs_lead_somewhere(self):
        for page in [TOP / "README.md", *TOP.glob("docs/*.md")]:
            for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), (page, target))


if __name__ == "__main__":
    unittest.main(verbosity=2)
