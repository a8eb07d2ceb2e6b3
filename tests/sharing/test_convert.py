"""`krait-tool convert` and `code`."""

import io
import json
import os
import pty
import resource
import signal
import struct
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

from desktop import tool
from PIL import Image, ImageChops, ImageSequence, ImageStat

MAP = "########\n#..>.*.#\n#......#\n########\n"


def read_webm(data):
    """Return the duration in milliseconds and the frames."""
    segment, info, cluster, duration, block = 0x18538067, 0x1549A966, 0x1F43B675, 0x4489, 0xA3
    stream, found = io.BytesIO(data), {duration: [], block: []}

    def read_number():
        first = stream.read(1)
        return first + stream.read(8 - first[0].bit_length())

    while stream.tell() < len(data):
        element, size = int.from_bytes(read_number(), "big"), read_number()
        if element not in (segment, info, cluster):
            body = stream.read(int.from_bytes(size, "big") % (1 << 7 * len(size)))
            found.get(element, []).append(body)
    return struct.unpack(">d", found[duration][0])[0], [body[4:] for body in found[block]]


def decode_key_frame(frame):
    """A VP8 key frame is the body of a WebP picture."""
    chunk = b"WEBPVP8 " + struct.pack("<I", len(frame)) + frame + b"\0" * (len(frame) % 2)
    return Image.open(io.BytesIO(b"RIFF" + struct.pack("<I", len(chunk)) + chunk))


class ConvertTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.run_file = self.folder / "run.kraitreplay"
        self.good("run", "snake", "--autopilot", "--ticks", 100, "-o", self.run_file)

    def good(self, *words, **options):
        done = tool(*words, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def refused(self, status, message, *words, **options):
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        done = tool(*words, **options)
        self.assertEqual((done.returncode, done.stdout), (status, ""), done.stderr)
        self.assertIn(message, done.stderr)
        self.assertLess(len(done.stderr), 400)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)

    def export(self, name, *words):
        self.good("convert", self.run_file, self.folder / name, *words)
        return self.folder / name

    def assert_shows(self, image, time):
        expected = Image.open(self.export("frame.png", "--at", time)).convert("RGB")
        self.assertEqual(image.size, expected.size)
        difference = ImageChops.difference(image.convert("RGB"), expected).convert("L")
        self.assertLess(ImageStat.Stat(difference.point(lambda v: v > 60)).sum[0], 20)

    def test_a_code_works_wherever_a_file_does(self):
        code = self.good("code", self.run_file).strip()
        mail = self.folder / "mail.txt"
        mail.write_text("Try this:\r\n" + textwrap.indent(textwrap.fill(code), "> ") + "\r\nBye")
        for source in (code, f"`{code}`", mail.read_text(), mail):
            again = self.good("convert", source, "-", "--format", "kraitreplay")
            self.assertEqual(again, self.run_file.read_text())
        self.assertTrue(json.loads(self.good("check", "--json", "-", input=code))["verified"])

        level = self.good("code", "-", input=MAP).strip()
        self.assertEqual(self.good("convert", level, "-"), MAP)
        run = json.loads(self.good("run", "snake", "--level", level, "--json"))
        self.assertEqual(run["head"], [6, 1])
        self.refused(1, "cut off", "check", code[:-20])

    def test_an_input_script_gives_the_same_result(self):
        script, again = self.export("inputs.TXT"), self.folder / "again.kraitreplay"
        self.good("run", "snake", "--inputs", script, "--ticks", 100, "-o", again)
        digests = [json.loads(path.read_text())["digest"] for path in (self.run_file, again)]
        self.assertEqual(*digests)

    def test_a_gif_shows_its_span(self):
        with Image.open(self.export("span.gif", "--from", "0:04", "--to", 6)) as gif:
            frames = [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
        self.assertEqual(sum(duration for _, duration in frames[:-1]), 2000)
        for index, time in ((0, 4), (26, 5.04), (-1, 6)):
            self.assert_shows(frames[index][0], time)
        with self.assertRaises(AssertionError):
            self.assert_shows(frames[0][0], 4.2)

    def test_a_video_is_whole_even_through_a_pipe(self):
        words = ["convert", self.run_file, "-", "--format", "webm", "--from", "8"]
        data = subprocess.check_output([os.environ["KRAIT_TOOL"], *words])
        duration, frames = read_webm(data)
        self.assertAlmostEqual(duration, 2000, delta=40)
        self.assertEqual(len(frames), 61)
        self.assert_shows(decode_key_frame(frames[0]), 8)

    def test_a_picture_has_the_whole_level(self):
        rows = ["#" + "." * 999] + ["." * 1000] * 498 + ["." * 999 + "#"]
        self.good("convert", "-", self.folder / "level.png", input="\n".join(rows))
        with Image.open(self.folder / "level.png") as picture:
            self.assertEqual(picture.size, (1000, 500))
            self.assertEqual(picture.getpixel((0, 0)), picture.getpixel((999, 499)))
            self.assertNotEqual(picture.getpixel((0, 0)), picture.getpixel((1, 0)))

    def test_themes_and_the_retro_screen(self):
        listing = tool("convert", self.run_file, self.folder / "x.png", "--theme", "none")
        self.assertEqual(listing.returncode, 2)
        ids = listing.stderr.splitlines()[0].split("one of: ")[1].split(", ")
        pictures = {self.export("theme.png", "--theme", theme).read_bytes() for theme in ids}
        self.assertEqual(len(pictures), len(ids))
        self.assertGreater(len(ids), 1)

        still = Image.open(self.export("retro.png", "--retro", "--size", 600)).convert("RGB")
        self.assertEqual(still.size, (480, 576))
        with Image.open(self.export("retro.gif", "--retro", "--size", 600, "--from", 8)) as gif:
            gif.seek(gif.n_frames - 1)
            self.assertIsNone(ImageChops.difference(gif.convert("RGB"), still).getbbox())

    def test_a_run_of_no_ticks_exports(self):
        self.good("run", "snake", "--ticks", 0, "-o", self.run_file)
        self.assert_shows(Image.open(self.export("still.gif")), 0)
        self.assertEqual(len(read_webm(self.export("still.webm").read_bytes())[1]), 1)

    def test_mistakes_are_named(self):
        gif = self.folder / "out.gif"
        for status, message, *words in (
            (2, "must end in", self.folder / "out.mp4"),
            (2, "must be a time", gif, "--from", "soon"),
            (2, "must end after", gif, "--from", 5, "--to", 5),
            (2, "after the run’s end, at 0:10.0", gif, "--from", 11),
            (2, "240 to 2160", gif, "--size", 9999),
            (2, "only for PNG", gif, "--at", 1),
            (1, "out.gif: No such file", self.folder / "missing/out.gif"),
            (1, "Is a directory", self.folder, "--format", "gif"),
        ):
            self.refused(status, message, "convert", self.run_file, *words)
        self.refused(1, "It is a level", "convert", "-", gif, input=MAP)

        forged = json.dumps(json.loads(self.run_file.read_text()) | {"seed": "9"})
        self.refused(1, "does not verify", "convert", "-", gif, input=forged)
        self.refused(1, "does not verify", "code", "-", input=forged)

    def test_a_full_disk_spoils_nothing(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

        for name in ("old.png", "old.gif", "old.webm"):
            path = self.export(name)
            self.refused(1, "too large", "convert", self.run_file, path, "--dark", preexec_fn=limit)

    def test_an_interrupted_export_spoils_nothing(self):
        self.good("run", "snake", "--autopilot", "--ticks", 20000, "-o", self.run_file)
        for name in ("old.gif", "old.webm"):
            (self.folder / name).write_text("old")
            before = sorted(self.folder.iterdir())
            terminal, end = pty.openpty()
            command = [os.environ["KRAIT_TOOL"], "convert", self.run_file, self.folder / name]
            env = os.environ | {"TMPDIR": str(self.folder)}
            with subprocess.Popen(command, stderr=end, env=env) as process:
                os.close(end)
                self.assertRegex(os.read(terminal, 1000), rb"Exporting \[ +\] +0%")
                process.send_signal(signal.SIGINT)
            os.close(terminal)
            self.assertEqual(process.returncode, -signal.SIGINT)
            self.assertEqual(sorted(self.folder.iterdir()), before)
            self.assertEqual((self.folder / name).read_text(), "old")

    def test_the_encoders_are_not_linked(self):
        for program in ("KRAIT", "KRAIT_TOOL"):
            libraries = subprocess.check_output(["ldd", os.environ[program]], text=True)
            self.assertIn("libjson-glib", libraries)
            self.assertNotRegex(libraries, "libgif|libgstapp")


if __name__ == "__main__":
    unittest.main(verbosity=2, warnings="ignore")
