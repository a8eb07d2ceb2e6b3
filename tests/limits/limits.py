"""Each limit of docs/tool.md, with a way to make input of any size in its unit."""

import json
import os
import resource
import string
import subprocess
import zlib
from collections import namedtuple

from desktop import tool

MIB = 1 << 20
MEMORY_CAP = 256 * 1000 * 1000
HEADINGS = "frame,time_ms,interval_ms,update_ms,paint_ms,render_ms,tick\n"

# `make` gives the input, which `command` reads as FILE. `cause` is in the refusal of most + 1.
Limit = namedtuple("Limit", "name most make cause command", defaults=["check FILE"])


def level(**members):
    rows = [">...", "....", "....", "...."]
    return json.dumps({"format": "krait-level", "version": 1, "rows": rows} | members)


def rows(width, height):
    return [">" + "." * (width - 1)] + ["." * width] * (height - 1)


def portals(count):
    return level(rows=rows(40, 40), portals=[
        {"from": [i % 40, 1 + i // 40], "to": "random"} for i in range(count)])


def nested(depth):
    return level(junk=json.loads("[" * (depth - 1) + "]" * (depth - 1)))


def run(*words):
    done = tool("run", "snake", "--level", "-", *words, "-o", "-",
                input=level(wrap=True, food=0, rows=[">...", "....", "..*.", "...."]))
    return json.loads(done.stdout)


def long_run(duration_ms):
    """The snake circles for as long as a run may last."""
    return json.dumps(run() | {"duration_ms": duration_ms})


def presses(count):
    """A replay that verifies, in which Up is pressed `count` times before the first tick."""
    replay = run("--ticks", 0)
    digest = int(replay["digest"], 16)
    for _ in range(count):
        mixed = (digest ^ 1 << 16) * 0x9e3779b97f4a7c15 % 2**64
        digest = (mixed << 31 | mixed >> 33) % 2**64
    return replay | {"inputs": "AAA" * count, "digest": f"{digest:016x}"}


def base62(number, places):
    digits = string.digits + string.ascii_uppercase + string.ascii_lowercase
    return "".join(digits[number // 62**place % 62] for place in reversed(range(places)))


def code(plain):
    packed = zlib.compress(plain, 1)
    words = [packed[at:at + 8].ljust(8, b"\0") for at in range(0, len(packed), 8)]
    return f"krait:1{base62(len(words), 4)}" + "".join(
        base62(int.from_bytes(word, "big"), 11) for word in words)


def code_of_presses(count):
    size = bytes([count & 127 | 128, count >> 7 & 127 | 128, count >> 14])
    head = json.dumps(presses(count) | {"inputs": ""}).encode() + b"\0"
    return code(head + size + size + b"\0" + size + b"\0" + b"\1" * count + bytes(2 * count))


def padded(text, size):
    """`text`, and then comments up to `size` bytes."""
    whole, rest = divmod(size - len(text), 4096)
    return text + ("#" * 4095 + "\n") * whole + "#" * rest


LIMITS = [
    Limit("file", 16 * MIB, lambda n: level().ljust(n), "16 MiB"),
    Limit("JSON depth", 32, nested, "limit of 32"),
    Limit("JSON values", 100000, lambda n: level(junk=[0] * (n - 9)), "limit of 100000"),
    Limit("width", 1000, lambda n: level(rows=rows(n, 1000)), "limit of 1000"),
    Limit("height", 1000, lambda n: level(rows=rows(1000, n)), "limit of 1000"),
    Limit("map width", 1000, lambda n: "\n".join(rows(n, 1000)), "limit of 1000"),
    Limit("map height", 1000, lambda n: "\n".join(rows(1000, n)), "limit of 1000"),
    Limit("portals", 1000, portals, "limit of 1000"),
    Limit("name", 200, lambda n: level(name="🐍" * n), "200 characters"),
    Limit("food", 50, lambda n: level(food=n), "0 to 50", "run snake --level FILE"),
    Limit("start length", 10**6, lambda n: level(start_length=n), "1 to 1000000",
          "run snake --level FILE"),
    Limit("foods to eat", 10**6, lambda n: level(goal={"eat": n}), "1 to 1000000",
          "run snake --level FILE"),
    Limit("time to survive", 23 * 3600, lambda n: level(goal={"survive": n}), "1 to 82800"),
    Limit("replay length", 24 * 3600 * 1000, long_run, "24 hours"),
    Limit("decoded code", 16 * MIB, lambda n: code(level().ljust(n - 1).encode() + b"\0"),
          "16 MiB"),
    Limit("inputs read from a code", 10**6, code_of_presses, "limit of 1000000"),
    Limit("inputs written to a code", 10**6, lambda n: json.dumps(presses(n)), "limit of 1000000",
          "code FILE"),
    Limit("script", 32 * MIB, lambda n: padded("0 up\n", n), "32 MiB", "run snake --inputs FILE"),
    Limit("capture", 256 * MIB, lambda n: padded(HEADINGS + "0,9,9,1,1,1,0\n", n), "256 MiB",
          "profile FILE"),
    Limit("capture line", 65536, lambda n: HEADINGS + "0,9,9,1,1,1,0\n".rjust(n), "64 KiB",
          "profile FILE"),
]


def cap_memory():
    # AddressSanitizer reserves terabytes.
    if "address" not in os.environ["KRAIT_SANITIZERS"]:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def read_capped(limit, path, piped=False):
    """Runs the limit's command on a file, under the memory cap."""
    words = [("-" if piped else path) if word == "FILE" else word for word in limit.command.split()]
    with subprocess.Popen(["cat", path] if piped else ["true"], stdout=subprocess.PIPE) as source:
        return tool(*words, stdin=source.stdout, preexec_fn=cap_memory)
