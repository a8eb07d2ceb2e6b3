"""Every string can be translated, and has been."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


def run(*command, **options):
    return subprocess.run(command, cwd=TOP, capture_output=True, text=True, **options)


class TranslationTest(unittest.TestCase):
    def test_potfiles_is_complete(self):
        self.assertEqual(
            (TOP / "po/POTFILES").read_text().split(),
            run("build-aux/list-translatable", check=True).stdout.split(),
        )

    def test_each_language_is_complete_and_sound(self):
        languages = (TOP / "po/LINGUAS").read_text().split()
        self.assertLessEqual({"de", "es"}, set(languages))

        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            keywords = [f"--keyword={word}" for word in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
            extract = ["xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES", *keywords]
            run(*extract, "-o", template.name, check=True)

            for language in languages:
                with self.subTest(language):
                    path = f"po/{language}.po"
                    for done in (
                        run("msgfmt", "--check", "-o", os.devnull, path),
                        run("msgcmp", path, template.name),
                    ):
                        self.assertEqual(done.returncode, 0, done.stderr[-3000:])


if __name__ == "__main__":
    unittest.main(verbosity=2)
