"""Run the benchmark that the arguments name on a private desktop, as Krait draws there."""

import os
import subprocess
import sys

from desktop import desktop

with desktop() as env:
    env |= {"GSK_RENDERER": "cairo", "GTK_A11Y": "none", "G_DEBUG": "", "G_SLICE": ""}
    env["GSETTINGS_SCHEMA_DIR"] = os.path.dirname(os.environ["KRAIT"])
    sys.exit(subprocess.run(sys.argv[1:], env=env, check=False).returncode)
