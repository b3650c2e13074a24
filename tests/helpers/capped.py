"""Runs each job on its input in a fork with caps on processor time and memory, and prints how it ended."""

import json
import os
import resource
import subprocess
import sys
import traceback
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

import rulewright
from rulewright.exchange.tabular import reading
from rulewright.runtime import machine

SECONDS = 30


class Stopped(Exception):
    """For a limit that is met without a `rulewright.Error`."""


def trace(path, call):
    if rulewright.load(path).run(call, seed=0).trace[-1]["kind"] == "cut":
        raise Stopped("cut")


def request(path, size):
    from helpers.tables import Client, serving

    rulewright.Campaign.new(f"{path}.{size}.rw", path).close()
    with serving(f"{path}.{size}.rw") as link:
        status, _ = Client(link).send("POST", "/api/state", "{}".ljust(size))
    if status != 200:
        raise Stopped(status)


def upload(path, size):
    from helpers.tables import Client, serving

    rulewright.Campaign.new(f"{path}.{size}.rw", path).close()
    with serving(f"{path}.{size}.rw") as link:
        status, _ = Client(link).send("POST", "/upload/state", bytes(size))
    if status != 200:
        raise Stopped(status)


def paint(path, side):
    with rulewright.Campaign.new(f"{path}.{side}.rw", path) as campaign:
        painting = {"name": "Field", "like": "yard", "rows": ["." * side] * 100, "heights": ["0" * side] * 100}
        campaign.maps.paint(None, painting, None, None)


def picture(width, height):
    from PIL import Image

    from rulewright.table.pictures import vetted_size

    Image.new("1", (width, height)).save(file := BytesIO(), "PNG")
    vetted_size("floor.png", file.getvalue())


JOBS = {
    "budget": lambda path, times: rulewright.load(path).odds("1d6", budget=times),
    "roll": lambda expression, dice=None: rulewright.roll(expression, seed=0, dice=dice),
    "load": rulewright.load,
    "run": lambda path, call: rulewright.load(path).run(call, seed=0),
    "odds": lambda path, call: rulewright.load(path).odds(call),
    "simulate": lambda path, call, runs: rulewright.load(path).simulate(call, runs=runs, seed=0),
    "sweep": lambda path, call, vary: rulewright.load(path).sweep(call, vary),
    "cells": lambda path: reading.read_grids(path, reading.read_bytes(path), []),
    "trace": trace,
    "request": request,
    "upload": upload,
    "paint": paint,
    "picture": picture,
}


def ending(job, args, megabytes=500, steps=None):
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    with suppress(ValueError):  # macOS has no such cap
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)
    machine._STEPS = steps or machine._STEPS
    try:
        JOBS[job](*args)
    except rulewright.Error as error:
        return error.problems[0].code, error.problems[0].line
    except Stopped as stopped:
        return stopped.args[0], 0
    except Exception:
        return traceback.format_exc(), 0
    return "finished", 0


@contextmanager
def capping():
    """Gives a function that runs a job, and gives the code and line of the problem that ended it."""
    # Each of the C library's arenas would reserve address space, which is what the cap counts.
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"MALLOC_ARENA_MAX": "1"}}
    with subprocess.Popen(
        [sys.executable, "-m", __name__], cwd=Path(__file__).parents[1], text=True, **options
    ) as server:

        def capped(job, *args, **caps):
            print(json.dumps([job, args, caps], default=str), file=server.stdin, flush=True)
            return tuple(json.loads(server.stdout.readline()))

        yield capped


if __name__ == "__main__":
    rulewright.roll("1 + 1")  # the forks share the parser
    for line in sys.stdin:
        if not (child := os.fork()):
            job, args, caps = json.loads(line)
            print(json.dumps(ending(job, args, **caps)), flush=True)
            os._exit(0)
        if status := os.waitpid(child, 0)[1]:
            print(json.dumps([f"died with status {status}", 0]), flush=True)
