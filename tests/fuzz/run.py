"""Feeds mutations of our own files to our readers and checker. Only `rulewright.Error` may come out, and soon.

Usage: python tests/fuzz/run.py [TARGET] [--inputs N] [--seed N]
"""

import argparse
import os
import signal
import sys
import tempfile
import time
import traceback
import warnings
from contextlib import chdir, closing
from itertools import islice
from pathlib import Path
from random import Random

from targets import TARGETS

import rulewright
from rulewright import limits
from rulewright.runtime import machine

PATIENCE = 20  # seconds of processor time for one input


class Hang(BaseException):
    """No handler in the engine may swallow it."""


def hang(*_):
    raise Hang


def fuzz(name, count, seed, findings):
    """Gives how many inputs passed the checks. One input is kept for each line of ours that fails."""
    passed = 0
    with closing(TARGETS[name][0](Random(f"{name} {seed}"))) as inputs:
        for given, trial in islice(inputs, count):
            signal.setitimer(signal.ITIMER_PROF, PATIENCE)
            try:
                try:
                    passed += trial()
                except rulewright.Error as error:
                    str(error)
            except (Exception, Hang) as error:
                frames = traceback.extract_tb(error.__traceback__)
                ours = [frame for frame in frames if os.path.dirname(rulewright.__file__) in frame.filename]
                where = (type(error), *(ours or frames)[-1][:2])
                if where not in findings:
                    findings[where] = report(name, given)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
    return passed


def report(name, given):
    with tempfile.NamedTemporaryFile(prefix=f"fuzz-{name}-", delete=False) as file:
        file.write(given if isinstance(given, bytes) else given.encode(errors="replace"))
    print(f"FOUND by {name}, kept in {file.name}\n{traceback.format_exc(limit=-4)}", flush=True)
    return file.name


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", choices=TARGETS)
    parser.add_argument("--inputs", type=int, default=1_000_000, help="how many, in all")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    shares = {name: share for name, (_, share) in TARGETS.items() if args.target in (None, name)}
    # Many mutants loop for ever, and would spend the whole of the usual budgets to show it.
    machine._STEPS, limits.ODDS_SECONDS = 50_000, 0.05
    signal.signal(signal.SIGPROF, hang)
    warnings.simplefilter("error", SyntaxWarning)
    findings = {}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["RULEWRIGHT_CACHE"] = str(Path(folder, "cache"))
        for name, share in shares.items():
            count, start = max(min(args.inputs, 20), args.inputs * share // sum(shares.values())), time.process_time()
            passed = fuzz(name, count, args.seed, findings)
            print(f"{name}: {count:,} inputs, {passed:,} passed, {time.process_time() - start:.0f} s", flush=True)
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
