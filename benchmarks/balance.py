"""Times `balance` on all of Ringwielder's powers and a list of 40 more, from an empty cache, on two workers."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_SECONDS = 30


def main() -> None:
    rows = [f"Bolt {n * 7919:x},{200 + n},{1 + n // 4}d{4 + 2 * (n % 4)}" for n in range(40)]
    command = "balance ringwielder power_trial --vary power --pack mine.csv --seed 1 --workers 2"
    with TemporaryDirectory() as folder:
        Path(folder, "mine.csv").write_text("\n".join(["name,number,damage", *rows]), encoding="utf-8")
        before, start = os.times(), time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "rulewright", *command.split()],
            cwd=folder,
            env=os.environ | {"RULEWRIGHT_CACHE": folder},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        seconds, after = time.perf_counter() - start, os.times()
    work = after.children_user + after.children_system - before.children_user - before.children_system
    verdict = "met" if seconds < MOST_SECONDS else "MISSED"
    print(f"- Balance of 140 powers, by the default back end: {seconds:.1f} s,", end=" ")
    print(f"and {work:.1f} s of CPU in all ({MOST_SECONDS} s: {verdict}).")


if __name__ == "__main__":
    main()
