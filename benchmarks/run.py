"""Measures Rulewright beside its peers, in one run. Usage: python benchmarks/run.py [WORD in a row's name]

The peers are installed on first use, each in an environment of its own, since d20 pins an old Lark. Each side of a
row runs in a fresh process, turn and turn about, and the best time of each is kept. Their answers must be equal.
"""

from __future__ import annotations

import compileall
import json
import math
import os
import platform
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
ROUNDS = 3
ROLLS = ("1d20+5", "4d6kh3", "8d6", "1d20rr<5")
POOLS = ("4d6kh3", "100d6", "20d10kh5", "(3d6)d6", "10d10cs>=8", "product(faces(6d6))")
CARDS = {  # each with the seconds that it may take
    "shuffle(1..52)[0]": 1,
    "joker_in_five": 1,
    "len(unique(c % 4 for c in draw(0..51, 5))) == 1": 1,
    "pair": 1,
    "aces_on_top": 1,
    "sixes": 1,
    "sixes_kept": 1,
    "sorted(4d6kh3 for i in 1..6)": 5,
}
LARGEST, SMALL_CALL = "ringwielder", "lasting_damage(7)"
RULEWRIGHT = str(Path(sys.executable).with_name("rulewright"))


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    answer: Any = None


class Row(NamedTuple):
    """`target` is how many times faster than the peer we must be. With none, we must take under `seconds`."""

    name: str
    peer_name: str
    ours: Callable[[], Measured]
    peer: Callable[[], Measured]
    target: float | None
    agree: Callable[[Any, Any], bool] = lambda ours, theirs: ours == theirs
    seconds: float = 0.1


@cache
def python_with(package: str) -> str:
    folder = HERE.parent / f".venv-{package}"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (folder / "installed").exists():
        venv.create(folder, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "--disable-pip-version-check", package], check=True)
        (folder / "installed").touch()
    return str(python)


def whole_process(*command: str, cached: bool = True, **variables: str) -> Measured:
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryFile() as output:
        environment = os.environ | variables | ({} if cached else {"RULEWRIGHT_CACHE": empty})
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, env=environment, cwd=HERE)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        output.seek(0)
        return Measured(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024), output.read())


def timed(script: str, *args: object, package: str = "", **variables: str) -> Measured:
    """The script times its own work, and prints the seconds and its answer."""
    python = python_with(package) if package else sys.executable
    measured = whole_process(python, script, *map(str, args), **variables)
    seconds, answer = json.loads(measured.answer)
    return Measured(seconds, measured.megabytes, answer)


def near(ours: list[float], theirs: list[float]) -> bool:
    """Two samples' means, each with its standard error."""
    return abs(ours[0] - theirs[0]) <= 5 * math.hypot(ours[1], theirs[1])


def rows() -> Iterator[Row]:
    ours = partial(partial, timed, "ours.py")
    d20, icepool = (partial(partial, timed, f"peer_{name}.py", package=name) for name in ("d20", "icepool"))
    for expression in ROLLS:
        yield Row(f"roll {expression}", "d20", ours("roll", expression), d20(expression), 5, near)
    for expression in POOLS:
        target = 3 if expression == "(3d6)d6" else 1
        yield Row(f"odds {expression}", "icepool", ours("odds", expression), icepool("odds", expression), target)
    for call, seconds in CARDS.items():
        yield Row(f"cards {call}", "icepool", ours("cards", call), icepool("cards", call), None, seconds=seconds)
    for hero, foe in ((15, 14), (60, 60)):
        yield Row(f"odds of fight, {hero} v {foe}", "icepool", ours("fight", hero, foe), icepool("fight", hero, foe), 3)
    by_hand = partial(timed, "peer_classes.py", 200_000)
    yield Row("simulate fight in Python", "Python classes", ours("simulate", 200_000, 1), by_hand, 0.7, near)
    shared, alone = (ours("simulate", 10**6, workers) for workers in (2, 1))
    yield Row("simulate fight in Python, 2 workers", "1 worker", shared, alone, 1.7)
    check = partial(whole_process, RULEWRIGHT, "check", LARGEST, cached=False)
    load = partial(whole_process, sys.executable, "peer_ruamel.py", str(HERE.parent / "rulesets" / LARGEST))
    yield Row(f"check {LARGEST}, uncached", "ruamel round trip", check, load, 1 / 1.5, lambda *_: True)
    run = partial(whole_process, RULEWRIGHT, "run", LARGEST, SMALL_CALL)
    imports = partial(whole_process, sys.executable, "-c", "import jsonschema, lark, ruamel.yaml")
    yield Row(f"run {LARGEST}, cached", "three imports", run, imports, 1, lambda *_: True)
    listed = partial(timed, "lists.py")
    yield Row("check a list of 10,000 rows", "ruamel round trip", partial(listed, "ours"), partial(listed, "ruamel"), 1)
    networkx = partial(timed, "peer_networkx.py", package="networkx")
    yield Row("path across 100 by 100", "networkx", ours("path"), networkx, None)


def spelled(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def main(word: str = "") -> None:
    # An installed package has its bytecode, as the peers do, even where Python is told not to write any.
    compileall.compile_dir(HERE.parent / "interpreter", quiet=1)
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    chosen, pool_ratios = [row for row in rows() if word in row.name], []
    if chosen:
        print("| Work | Time | Memory | Beside | Its time | Its memory | Times as fast | Target |\n" + "|---" * 8 + "|")
    for row in chosen:
        pairs = [(row.ours(), row.peer()) for _ in range(ROUNDS)]
        ours, peer = (min(side, key=lambda measured: measured.seconds) for side in zip(*pairs, strict=True))
        if not row.agree(ours.answer, peer.answer):
            sys.exit(f"{row.name}: the answers differ: {str(ours.answer)[:200]} and {str(peer.answer)[:200]}")
        ratio = peer.seconds / ours.seconds
        target = f"{row.target:.2g}: {verdict(ratio >= row.target)}" if row.target else ""
        target = target or f"under {row.seconds} s: {verdict(ours.seconds < row.seconds)}"
        sides = [f"{spelled(side.seconds)} | {side.megabytes:.0f} MB" for side in (ours, peer)]
        print(f"| {row.name} | {sides[0]} | {row.peer_name} | {sides[1]} | {ratio:.2f} | {target} |", flush=True)
        pool_ratios += [ratio] if row.name.removeprefix("odds ") in POOLS else []
    print()
    if len(pool_ratios) == len(POOLS):
        mean = math.prod(pool_ratios) ** (1 / len(POOLS))
        print(f"- Odds of pools, geometric mean: {mean:.1f} times as fast (3: {verdict(mean >= 3)}).")
    if word in "check a list of 10,000 rows":
        used = timed("lists.py", "ours")
        met = verdict(used.seconds < 5 and used.megabytes < 300)
        print(f"- A list of 10,000 rows: {spelled(used.seconds)} and {used.megabytes:.0f} MB (5 s, 300 MB: {met}).")
    if word in "memory":
        for name, work, most in (
            ("at the state limit", "exhaust", 1000),
            ("simulating the largest demo in Python", "crowd", 150),
        ):
            used = timed("ours.py", work)
            print(f"- Memory {name}: {used.megabytes:.0f} MB in {spelled(used.seconds)}", end=" ")
            print(f"({most} MB: {verdict(used.megabytes <= most)}).")
    if word in "balance":
        sys.stdout.flush()
        subprocess.run([sys.executable, HERE / "balance.py"], check=True)
    if word in "native":
        print(flush=True)
        subprocess.run([sys.executable, HERE / "simulation.py"], check=True)
    if word in "forecast":
        print(f"\n{whole_process(sys.executable, 'forecast.py').answer.decode()}", end="")
    if word in "scaling":
        print(f"\n{whole_process(sys.executable, 'scaling.py').answer.decode()}", end="")
    if word in "campaign":
        print(f"\n{whole_process(sys.executable, 'campaign.py').answer.decode()}", end="")
    if word in "seats":
        print(f"\n{whole_process(sys.executable, 'table.py').answer.decode()}", end="")


if __name__ == "__main__":
    main(*sys.argv[1:2])
