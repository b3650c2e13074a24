"""Simulates real games as native code, beside an earlier engine and hand-written Python.

Usage: python benchmarks/simulation.py [brief]. A brief run only shows that every row works. docs/benchmarks.md has
the method.
"""

from __future__ import annotations

import compileall
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from run import HERE, ROUNDS, Measured, spelled, timed, verdict

BEFORE = "75ffaf4"
FIGHT = "fight([brannoc, pell, odile, ysolde], spawn(goblin_warrior, 3) + [ogre, dire_wolf])"
CELLAR = HERE.parent / "tests" / "samples" / "cellar.yaml", "fight(new creature(might=15), new creature(might=14))"
HEADINGS = "Work", "Ours", "First answer", "Replayed", "Beside", "Its", "Its first answer", "Times as fast", "Target"
Side = Callable[[int], Measured]  # from a seed


class Sizes(NamedTuple):
    rounds: int = ROUNDS
    seconds: float = 3  # of each steady rate
    balance_runs: int = 250


class Game(NamedTuple):
    """Where the call's result tells little, the two sides are also compared on a `witness`, worked out after it."""

    name: str
    ruleset: str
    call: str
    witness: str = ""


GAMES = (
    Game("srd5 fight", "srd5", FIGHT, "floor((brannoc.hit_points + pell.hit_points) / 20)"),
    Game("Ringwielder `power_trial(ice)`", "ringwielder", "power_trial(ice)"),
    Game("RINGS demo", "rings", "demo()"),
    Game("Dinky Dungeons demo", "dinky-dungeons", "demo()", "malkar.physical + malkar.mental"),
)


class Engine:
    """Each measurement starts from a cache that holds checked rules, and no native code."""

    def __init__(self, tree: Path, cache: Path) -> None:
        compileall.compile_dir(tree / "interpreter", quiet=1)
        self._timed = partial(timed, "either_engine.py", PYTHONPATH=str(tree / "interpreter"))
        self._cache, self._checked = cache, set[Path]()

    def side(self, work: str, ruleset: Path, *args: object, again: bool = False) -> Side:
        """With `again`, what is measured is a second process, which finds what the first left in the cache."""

        def measure(seed: int) -> Measured:
            if ruleset not in self._checked:
                self._timed("check", ruleset, RULEWRIGHT_CACHE=str(self._cache))
                self._checked.add(ruleset)
            with TemporaryDirectory() as copy:
                shutil.copytree(self._cache, copy, dirs_exist_ok=True)
                once = partial(self._timed, work, ruleset, seed, *args, RULEWRIGHT_CACHE=copy)
                if again:
                    once()
                return once()

        return measure


def unpacked(commit: str, folder: Path) -> bool:
    """Whether that commit could be had from this checkout's history."""
    archive = folder.with_suffix(".zip")
    command = ["git", "archive", "--output", archive, commit]
    if not shutil.which("git") or subprocess.run(command, cwd=HERE.parent, stderr=subprocess.DEVNULL).returncode:
        return False
    shutil.unpack_archive(archive, folder)
    return True


def witnessed(ruleset: Path, game: Game) -> Path:
    """Writes a pack beside the ruleset, whose procedure `witness` plays the call and says how it went."""
    pack, steps = ruleset.with_name(f"{ruleset.name}-witness.yaml"), [game.call, f"return {game.witness}"]
    procedures = {"witness": {"steps": steps}}
    pack.write_text(
        json.dumps({"format": 1, "id": "witness", "extends": f"./{ruleset.name}", "procedures": procedures})
    )
    return pack


def pooled(side: Sequence[Measured]) -> Counter[str]:
    return sum((Counter(measured.answer["counts"]) for measured in side), Counter())


def hold_alike(name: str, ours: Sequence[Measured], theirs: Sequence[Measured]) -> None:
    """Each result's share must agree within five standard errors. Anscombe's transform allows for rare results."""
    samples = pooled(ours), pooled(theirs)
    error = math.sqrt(sum(1 / (sample.total() + 0.5) for sample in samples))
    for result in samples[0] | samples[1]:
        a, b = (2 * math.asin(math.sqrt((sample[result] + 3 / 8) / (sample.total() + 3 / 4))) for sample in samples)
        if abs(a - b) > 5 * error:
            shares = " and ".join(f"{sample[result]} of {sample.total()}" for sample in samples)
            sys.exit(f"{name}: the answers differ: {result} came up in {shares} runs")


def fastest(side: Sequence[Measured]) -> float:
    return min(measured.seconds for measured in side)


def first_answer(side: Sequence[Measured]) -> str:
    return spelled(min(measured.answer["wait"] for measured in side)) if "wait" in side[0].answer else ""


def replayed(side: Sequence[Measured]) -> str:
    if not all("replayed" in measured.answer for measured in side):
        return ""
    return f"{sum(measured.answer['replayed'] for measured in side):,} of {pooled(side).total():,}"


def as_rate(seconds: float) -> str:
    return f"{1 / seconds:,.{1 if seconds > 0.01 else 0}f}/s"


def line(cells: dict[str, str]) -> None:
    print(f"| {' | '.join(cells.get(heading, '') for heading in HEADINGS)} |", flush=True)


def judged(ratio: float, target: float | None) -> dict[str, str]:
    return {"Times as fast": f"{ratio:.2f}", "Target": f"{target:g}: {verdict(ratio >= target)}" if target else ""}


class Table:
    def __init__(self, folder: Path, sizes: Sizes) -> None:
        self._sizes, self._today, self._old = sizes, HERE.parent / "rulesets", folder / "before" / "rulesets"
        self._ours = Engine(HERE.parent, folder / "our-cache")
        self._before = Engine(self._old.parent, folder / "its-cache") if unpacked(BEFORE, self._old.parent) else None
        self._peaks: list[tuple[float, str]] = []

    def show(self) -> None:
        line({heading: heading for heading in HEADINGS})
        print("|---" * len(HEADINGS) + "|")
        notes = [*self._beside_before(), *self._beside_battler()]
        self._beside_loops()
        self._memory()
        print("".join(f"\n- {note}" for note in notes))

    def _steady(self, ruleset: Path, call: str, backend: str = "native") -> Side:
        return self._ours.side("steady", ruleset, call, self._sizes.seconds, backend)

    def _turn_about(self, *sides: Side) -> Iterator[tuple[Measured, ...]]:
        return zip(*([side(seed) for side in sides] for seed in range(1, self._sizes.rounds + 1)), strict=True)

    def _row(
        self,
        name: str,
        ours: Sequence[Measured],
        peer: str,
        theirs: Sequence[Measured],
        target: float | None,
        shown: Callable[[float], str] = as_rate,
        is_same_game: bool = True,
    ) -> float:
        if is_same_game:
            hold_alike(name, ours, theirs)
        self._peaks += [(measured.megabytes, name) for measured in ours]
        ratio = fastest(theirs) / fastest(ours)
        line(
            {"Work": name, "Ours": shown(fastest(ours)), "First answer": first_answer(ours), "Replayed": replayed(ours)}
            | {"Beside": peer, "Its": shown(fastest(theirs)), "Its first answer": first_answer(theirs)}
            | judged(ratio, target)
        )
        return ratio

    def _beside_before(self) -> list[str]:
        if not (before := self._before):
            line({"Work": "four games, ready to run, and `balance`", "Beside": "before", "Target": "SKIPPED"})
            return [f"Commit {BEFORE} is not in this checkout's history. Its rows need git, and a full clone."]
        ratios = []
        for game in GAMES:
            ruleset, seconds = self._old / game.ruleset, self._sizes.seconds
            if game.witness:
                pack = witnessed(ruleset, game)
                sides = self._steady(pack, "witness"), before.side("steady", pack, "witness", seconds)
                hold_alike(game.name, *([side(1)] for side in sides))
            sides = self._steady(ruleset, game.call), before.side("steady", ruleset, game.call, seconds)
            ours, theirs = self._turn_about(*sides)
            ratios.append(self._row(game.name, ours, "before", theirs, 20))
        line({"Work": "geometric mean of those", "Beside": "before"} | judged(statistics.geometric_mean(ratios), 30))

        ready = "ready", self._old / "srd5", FIGHT
        first, theirs, cached = self._turn_about(
            self._ours.side(*ready), before.side(*ready), self._ours.side(*ready, again=True)
        )
        self._row("ready for the srd5 fight, the first time", first, "before", theirs, 0.5, spelled)
        self._row("ready for the srd5 fight, cached", cached, "before", theirs, 4, spelled)

        balance = "balance", self._old / "ringwielder", self._sizes.balance_runs
        ours, theirs = self._turn_about(self._ours.side(*balance), before.side(*balance))
        self._row("`balance` of Ringwielder's powers", ours, "before", theirs, 4, spelled)
        return []

    def _beside_battler(self) -> list[str]:
        name, fight = "srd5 fight, today's ruleset", self._steady(self._today / "srd5", FIGHT)
        checkout = os.path.abspath(os.environ.get("DND_BATTLER", ""))
        if not Path(checkout, "DnD_battler").is_dir():
            ours = [fight(1)]
            self._peaks.append((ours[0].megabytes, name))
            cells = {"Ours": as_rate(fastest(ours)), "First answer": first_answer(ours), "Replayed": replayed(ours)}
            line({"Work": name, **cells, "Beside": "DnD-battler", "Target": "SKIPPED"})
            return ["DnD-battler is skipped. Set DND_BATTLER to a checkout of github.com/matteoferla/DnD-battler."]
        battler = partial(timed, "peer_battler.py", int(1000 * self._sizes.seconds), PYTHONPATH=checkout)
        ours, theirs = self._turn_about(fight, battler)
        self._row(name, ours, "DnD-battler", theirs, 1, is_same_game=False)
        wins = (f"{counts['won'] / counts.total():.1%}" for counts in map(pooled, (ours, theirs)))
        return ["The heroes win {} of our fights, and {} of DnD-battler's, whose rules differ.".format(*wins)]

    def _beside_loops(self) -> None:
        runs = int(10**6 * self._sizes.seconds)
        loops = (partial(timed, "peer_loop.py", loop, runs) for loop in ("in_bulk", "one_by_one"))
        ours, in_bulk, one_by_one = self._turn_about(self._steady(*CELLAR), *loops)
        self._row("cellar fight", ours, "the leanest Python loop", in_bulk, 10)
        self._row("cellar fight", ours, "a loop that calls `random` for each die", one_by_one, None)

    def _memory(self) -> None:
        games = [(self._old / game.ruleset, game.call, game.name) for game in GAMES if self._before]
        games.append((self._today / "srd5", FIGHT, "srd5 fight, today's ruleset"))
        in_python = [(self._steady(ruleset, call, "python")(1).megabytes, name) for ruleset, call, name in games]
        for backend, (peak, name), most in (("native", max(self._peaks), 300), ("in Python", max(in_python), 150)):
            target = f"{most} MB: {verdict(peak <= most)}"
            line({"Work": f"most memory, {backend}: {name}", "Ours": f"{peak:.0f} MB", "Target": target})


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        Table(Path(temporary), Sizes(1, 0.4, 20) if sys.argv[1:] == ["brief"] else Sizes()).show()
