#!/usr/bin/env python3
"""Makes the README's pictures by running the real program in tmux, on loopback.

    cargo build --release && scripts/pictures.py target/release/madang

Needs tmux, and what screenshot.py needs. Bots play the rooms, so each run differs a little.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from screenshot import render

OUT = Path(__file__).resolve().parent.parent / "docs" / "pictures"
ROOM = "host --bot --bots 3 --players 4 --room Friday --game"
# The name, the arguments, and steps: seconds to wait, words to wait for, or a list of keys.
SHOTS = [
    ("home", "", ["Practice"]),
    ("states", f"{ROOM} states --seed 11", ["Tower 4/8", 1]),
    ("pinhole", "play pinhole --seed 6 --difficulty easy",
     ["How to play", ["Enter"], "seed", ["Tab"], 0.2, *[["Left"], 0.2] * 4]),
    ("nonogram", f"{ROOM} nonogram --seed 4", [45]),
    ("blocks", "play blocks --seed 2 --option challenge=wildfire",
     ["How to play", ["Enter"], "seed", ["Enter"], 4]),
    ("results", f"{ROOM} states --seed 5 --rounds 2 --seconds 45", ["Side by side", 1.2, ["2"], 0.3]),
]


def main(madang, wanted):
    with tempfile.TemporaryDirectory() as scratch:

        def tmux(*arguments):
            command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{scratch}/tmux", *arguments]
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout

        OUT.mkdir(exist_ok=True)
        for name, arguments, steps in SHOTS:
            if wanted and name not in wanted:
                continue
            common = f"--name Mina --lang en --colours true --listen 127.0.0.1:0 --no-discovery --data-dir {scratch}/{name}"
            tmux("new", "-d", "-s", name, "-x", "80", "-y", "24", f"{madang} {arguments} {common}")
            try:
                for step in steps:
                    if isinstance(step, list):
                        tmux("send-keys", "-t", name, *step)
                    elif isinstance(step, str):
                        deadline = time.monotonic() + 120
                        while step not in tmux("capture-pane", "-p", "-t", name):
                            if time.monotonic() > deadline:
                                sys.exit(f"{name}: the screen never showed {step!r}")
                            time.sleep(0.1)
                    else:
                        time.sleep(step)
                render(tmux("capture-pane", "-epN", "-t", name), 80).save(OUT / f"{name}.png", optimize=True)
            finally:
                tmux("kill-session", "-t", name)
                time.sleep(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
