"""The help is valid, is installed whole, and speaks of the program as it is."""

import html
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import desktop

TOP = Path(__file__).parents[2]
HELP = TOP / "help/C"
PAGES = sorted(HELP.glob("*.page"))


def labels_in(page):
    found = ElementTree.parse(page).iter("{http://projectmallard.org/1.0/}gui")
    return {" ".join(label.text.split()) for label in found}


class HelpTest(desktop.WindowTest):
    def test_yelp_check(self):
        for check in ("validate --strict", "links", "ids", "media", "orphans"):
            done = subprocess.run(["yelp-check", *check.split(), *PAGES], capture_output=True)
            self.assertEqual((done.returncode, done.stdout), (0, b""), done.stderr)

    def test_every_file_is_installed(self):
        listed = re.findall(r"'(\S+\.(?:page|png))'", (TOP / "help/meson.build").read_text())
        files = [str(path.relative_to(HELP)) for path in HELP.rglob("*") if path.is_file()]
        self.assertCountEqual(listed, files)

    def test_the_controls_that_it_names_exist(self):
        sources = [*TOP.glob("src/**/*.c"), *TOP.glob("src/**/*.ui")]
        text = html.unescape("".join(path.read_text() for path in sources)).replace("_", "")
        for page in PAGES:
            unknown = [n for n in labels_in(page) if f'"{n}"' not in text and f">{n}<" not in text]
            self.assertEqual(unknown, [], f"{page.name} names what the program does not have")

    def test_every_figure_of_the_profiler_is_defined(self):
        source = (TOP / "src/profiler/krait-summary-text.c").read_text()
        figures = set(re.findall(r'UNIT_\w+,\s+N_ \("(.+?)"\)', source))
        self.assertIn("Frame rate", figures)
        self.assertEqual(figures - labels_in(HELP / "profiler-figures.page"), set())

    def test_f1_starts_a_viewer_that_finds_the_pages(self):
        viewer, report = self.home / "viewer", self.home / "report"
        viewer.write_text(f'#!/bin/sh\necho "$1:$XDG_DATA_DIRS" >$0.new; mv $0.new {report}')
        viewer.chmod(0o755)
        applications = self.home / "data/applications"
        applications.mkdir(parents=True)
        (applications / "viewer.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Viewer\nExec={viewer} %u\n"
        )
        (applications / "mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n"
        )

        krait = self.launch()
        krait.wait_for_text("Press a direction")
        krait.press("F1")
        desktop.wait_for(report.exists, "the viewer")
        scheme, name, *folders = report.read_text().strip().split(":")
        self.assertEqual(scheme, "help")
        self.assertTrue(any(Path(f, "help/C", name, "index.page").exists() for f in folders))


if __name__ == "__main__":
    desktop.main()
