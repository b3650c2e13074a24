"""Best play in Pig, beside the model checker Storm. Usage: python benchmarks/best.py [GOAL]

Storm is installed on first use, in an environment of its own. Each side is timed once, as a whole process.
"""

from __future__ import annotations

import json
import sys
from fractions import Fraction

from run import HERE, RULEWRIGHT, python_with, whole_process

MOST_TIMES, MOST_MEGABYTES = 15, 2048


def main(goal: str = "100") -> None:
    storm = whole_process(python_with("stormpy"), "peer_storm.py", goal)
    pig = str(HERE.parent / "tests" / "samples" / "pig.yaml")
    ours = whole_process(RULEWRIGHT, "best", pig, f"pig({goal})", "--for", "ann", "--budget", "10", "--json")
    values = float(Fraction(json.loads(ours.answer)["value"])), json.loads(storm.answer)[1]
    for name, measured, value in zip(("Rulewright", "Storm"), (ours, storm), values, strict=True):
        print(f"{name:10} {measured.seconds:6.1f} s {measured.megabytes:6,.0f} MB  {value:.6f}")
    if abs(values[0] - values[1]) > 1e-5:  # Storm stops at a change of 1e-6
        sys.exit("the values differ")
    times = ours.seconds / storm.seconds
    verdict = "met" if times <= MOST_TIMES and ours.megabytes <= MOST_MEGABYTES else "MISSED"
    print(f"{times:.1f} times Storm's time ({MOST_TIMES} times and {MOST_MEGABYTES:,} MB: {verdict})")


if __name__ == "__main__":
    main(*sys.argv[1:])
