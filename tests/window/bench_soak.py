"""Ten minutes of autopilot under the profiler, and how soon keys show."""

import json
import os
import tempfile
import time
from pathlib import Path

import psutil

from desktop import Krait, desktop, running, tool, xdotool
from targets import Targets

MINUTES = float(os.environ.get("MINUTES", 10))


def profile(words, use):
    """Run Krait at 1280×900 while use() does, and return what that did and the summary."""
    with desktop() as env, tempfile.NamedTemporaryFile(suffix=".csv") as capture:
        os.environ["DISPLAY"] = env["DISPLAY"]
        settings = Path(env["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        settings.parent.mkdir(parents=True)
        settings.write_text("[games/krait/Krait]\nwindow-size=(1280, 900)\n")
        command = [os.environ["KRAIT"], "--profile", capture.name, "--play", "snake", *words]
        with running(command, env=env | {"GTK_A11Y": "none"}) as process:
            krait = Krait(process)
            result = use(krait)
            krait.stop()
        return result, json.loads(tool("profile", "--json", capture.name).stdout)


def watch_memory(krait):
    def private_mb():
        memory = psutil.Process(krait.process.pid).memory_info()
        return (memory.rss - memory.shared) / 1e6

    time.sleep(10)
    before = private_mb()
    time.sleep(60 * MINUTES - 10)
    return before, private_mb()


def steer(krait):
    time.sleep(1)
    for _ in range(100):
        xdotool("key", "Down", "sleep", 0.103, "key", "Right", "sleep", 0.103)


_, keys = profile(["--level", "endless"], steer)
print("200 keys", json.dumps(keys))
(before, after), soak = profile(["--autopilot"], watch_memory)
print("autopilot", json.dumps(soak))
print(f"private memory: {before:.2f} MB after 10 s, {after:.2f} MB at the end")

targets = Targets()
targets.at_most("key to frame at the 99th percentile, in frames", keys["latency_p99_ms"] * 0.06, 1)
targets.at_most("dropped frames that are Krait's doing", soak["own_dropped"], 0)
targets.finish()
