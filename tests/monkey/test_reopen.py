"""Runs reopen.c on a desktop of its own. CYCLES is how often it opens each page."""

import os
import subprocess
import sys
from pathlib import Path

from desktop import accessible_desktop

with accessible_desktop():
    schemas = [str(Path(os.environ["KRAIT"]).parent), os.environ.get("GSETTINGS_SCHEMA_DIR", "")]
    own = {"GSETTINGS_SCHEMA_DIR": ":".join(schemas), "GSK_RENDERER": "cairo"}
    own |= {"GDK_DEBUG": "gl-disable"}
    # The toolkit keeps its caches until exit; the program measures the heap itself.
    own |= {"ASAN_OPTIONS": "detect_leaks=0", "ALSOFT_DRIVERS": "null"}
    sys.exit(subprocess.run(sys.argv[1:], env={"CYCLES": "3"} | os.environ | own).returncode)
