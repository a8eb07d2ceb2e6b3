"""Run bench-frame-cost on a private desktop: PROGRAM [recording] [panel]."""

import os
import subprocess
import sys

from desktop import Krait, desktop, running


def main():
    with desktop() as env:
        for name in ("G_DEBUG", "G_SLICE", "MALLOC_PERTURB_"):
            env.pop(name, None)
        env |= {"GTK_A11Y": "none", "GSK_RENDERER": "cairo"}
        env["GSETTINGS_SCHEMA_DIR"] = os.path.dirname(env["KRAIT"])
        os.environ.update(env)
        for case in sys.argv[2:]:
            with running([sys.argv[1], case], env=env) as process:
                Krait(process)
                if process.wait():
                    raise subprocess.CalledProcessError(process.returncode, case)


if __name__ == "__main__":
    main()
