"""What Krait tells the desktop, and asks of it. The arguments are the files as built."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from desktop import tool

APP = "games.krait.Krait"
TOP = Path(__file__).parents[2]
DESKTOP, METAINFO, MIME = map(Path, sys.argv[1:4])


def run(*words, **options):
    return subprocess.run(words, capture_output=True, text=True, **options)


def read_group(path, group):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    return parser[group]


class DesktopFilesTest(unittest.TestCase):
    def test_desktop_file(self):
        done = run("desktop-file-validate", DESKTOP)
        self.assertEqual((done.returncode, done.stdout), (0, ""))
        self.assertEqual(read_group(DESKTOP, "Desktop Entry")["DBusActivatable"], "true")
        service = read_group(DESKTOP.with_suffix(".service"), "D-BUS Service")
        self.assertEqual(service["Name"], APP)
        self.assertRegex(service["Exec"], "^/.*/krait --gapplication-service$")

    def test_metainfo(self):
        done = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        faults = set(re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE))
        self.assertLessEqual(faults, {"url-homepage-missing"}, done.stdout)
        self.assertTrue(faults or done.returncode == 0, done.stdout + done.stderr)

        component = ElementTree.parse(METAINFO)
        version = tool("--version").stdout.split()[1]
        self.assertEqual(component.find("releases/release").get("version"), version)
        self.assertEqual(component.findtext("launchable"), DESKTOP.name)
        self.assertCountEqual(
            [kind.text for kind in component.iterfind("provides/mediatype")],
            read_group(DESKTOP, "Desktop Entry")["MimeType"].split(";")[:-1],
        )

    def test_files_are_known_by_name_or_content_and_open_in_krait(self):
        share = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for file, folder in ((MIME, "mime/packages"), (DESKTOP, "applications")):
            (share / folder).mkdir(parents=True)
            shutil.copy(file, share / folder)
        self.assertEqual(run("update-mime-database", share / "mime", check=True).stdout, "")
        run("update-desktop-database", share / "applications", check=True)
        env = os.environ | {"XDG_DATA_HOME": str(share), "XDG_CONFIG_HOME": str(share)}
        env["PATH"] += f":{Path(os.environ['KRAIT']).parent}"

        tool("run", "snake", "-o", share / "a.kraitreplay")
        tool("convert", share / "a.kraitreplay", share / "a.kraitlevel")
        for kind in ("level", "replay"):
            named = share / f"a.krait{kind}"
            for path in (named, shutil.copy(named, share / kind)):
                found = run("gio", "info", "-a", "standard::content-type", path, env=env).stdout
                self.assertIn(f"application/x-krait-{kind}", found)
        for kind in ("application/x-krait-level", "application/x-krait-replay",
                     "x-scheme-handler/krait"):
            self.assertIn(DESKTOP.name, run("gio", "mime", kind, env=env).stdout.split("\n")[0])

    def test_icons(self):
        import gi

        gi.require_version("GdkPixbuf", "2.0")
        from gi.repository import GdkPixbuf

        name = read_group(DESKTOP, "Desktop Entry")["Icon"]
        for ending, size in ((".svg", 128), ("-symbolic.svg", 16)):
            icon = GdkPixbuf.Pixbuf.new_from_file(str(TOP / "data/icons" / (name + ending)))
            self.assertEqual((icon.get_width(), icon.get_height()), (size, size))
            alpha = icon.get_pixels()[3::4]
            self.assertTrue(0.3 < sum(alpha) / 255 / size**2 < 0.8)

    def test_the_flatpak_asks_for_no_network_and_no_files(self):
        manifest = json.loads((TOP / f"flatpak/{APP}.json").read_text())
        self.assertCountEqual(
            [word for word in manifest["finish-args"] if not word.startswith("--require-version")],
            ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--socket=pulseaudio",
             "--device=input"],
        )
        kinds = [source["type"] for module in manifest["modules"] for source in module["sources"]]
        self.assertEqual(kinds, ["dir"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[4:], verbosity=2, warnings="ignore")
