"""Runs each job on its input in a fork with caps on processor time and memory, and prints how it ended."""

import json
import os
import resource
import sys
from contextlib import suppress

import rulewright
from rulewright import limits
from rulewright.exchange.tabular import delimited, reading
from rulewright.runtime import machine

SECONDS = 20
JOBS = {
    "roll": lambda expression, dice=None: rulewright.roll(expression, seed=0, dice=dice),
    "load": rulewright.load,
    "run": lambda path, call: rulewright.load(path).run(call, seed=0),
    "odds": lambda path, call: rulewright.load(path).odds(call),
    "simulate": lambda path, call, runs: rulewright.load(path).simulate(call, runs=runs, seed=0),
    "cells": reading.read_grids,
}


def ending(job, args, lowered):
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    with suppress(ValueError):  # macOS has no such cap
        resource.setrlimit(resource.RLIMIT_AS, (lowered.get("MEGABYTES", 500) << 20,) * 2)
    machine._STEPS = lowered.get("STEPS", limits.STEPS.most)
    limits.STATES = limits.STATES._replace(most=lowered.get("STATES", limits.STATES.most))
    delimited.CELLS = limits.CELLS._replace(most=lowered.get("CELLS", limits.CELLS.most))
    try:
        JOBS[job](*args)
    except rulewright.Error as error:
        return error.problems[0].code, error.problems[0].line
    return "finished", 0


if __name__ == "__main__":
    rulewright.roll("1 + 1")  # the forks share the parser
    for line in sys.stdin:
        if not (child := os.fork()):
            print(json.dumps(ending(*json.loads(line))), flush=True)
            os._exit(0)
        if status := os.waitpid(child, 0)[1]:
            print(json.dumps([f"died with status {status}", 0]), flush=True)
