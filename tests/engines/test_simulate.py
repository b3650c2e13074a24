"""Simulation: right counts, the same counts however the work is shared, and clean ways to stop."""

import math
import os
import subprocess
import sys
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from pathlib import Path

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.engines.simulate import chunks, counts, worker

CELLAR = TESTS / "samples" / "cellar.yaml"
FIGHT = "fight(new creature(might=15), new creature(might=14))"
RULES = """\
format: 1
id: trial
title: Trial
sheets:
  imp:
    fields:
      size: int
    derived:
      double: size * 2
procedures:
  picky:
    steps:
      - let face = 1d4
      - require: face > 1
      - return face
  risky:
    steps:
      - let face = 1d500
      - return 1 / (face - 1)
  swarm:
    steps:
      - for: n
        in: 1..200
        do:
          - let one = new imp(size=n)
      - return len(every(imp))
  endless:
    steps:
      - while: 1d6 > 0
        do:
          - let face = 1d6
      - return 1
"""


@pytest.fixture(scope="module")
def cellar():
    return rulewright.load(CELLAR)


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "trial.yaml"
    path.write_text(RULES)
    return rulewright.load(path)


def is_near(count, runs, chance):
    return abs(count - runs * chance) < 4.5 * math.sqrt(runs * chance * (1 - chance))


class Watching(Executor):
    """Plays a batch only when its result is asked for, and notes what it was sent."""

    def __init__(self, forgetful=False):
        self.forgetful, self.sizes, self.flying, self.most_flying = forgetful, [], 0, 0

    def submit(self, function, /, serialised, *args):
        self.sizes.append(len(serialised.content))
        self.flying += 1
        self.most_flying = max(self.most_flying, self.flying)

        def result():
            self.flying -= 1
            if self.forgetful:
                worker._runners.clear()
            return function(serialised, *args)

        future = Future()
        future.result = result
        return future


def test_two_dice_come_up_as_often_as_they_should():
    found = rulewright.load().simulate("2d6", runs=36_000, seed=1)
    assert list(found) == list(range(2, 13))
    assert sum(found.values()) == found.runs == 36_000
    assert all(is_near(found[total], 36_000, (6 - abs(total - 7)) / 36) for total in found)


def test_the_first_runs_of_chunks_are_independent():
    pairs = [tuple(rulewright.load().simulate("1d2", runs=5, seed=seed).values()) for seed in range(320)]
    assert is_near(sum(len(pair) == 1 for pair in pairs), 320, 1 / 16)


def test_the_fight_agrees_with_its_known_odds(cellar):
    found = cellar.simulate(FIGHT, runs=40_000, seed=2)
    assert is_near(found[True], 40_000, 448700956168991057341 / 1023490369077469249536)


def test_options_count():
    assert max(rulewright.load(CELLAR).simulate("blow", seed=1)) == 6
    assert max(rulewright.load(CELLAR, options={"brutal": True}).simulate("blow", seed=1, workers=2)) > 6


def test_a_seed_is_chosen_and_plays_again():
    first = rulewright.load().simulate("1d1000", runs=50)
    assert rulewright.load().simulate("1d1000", runs=50, seed=first.seed) == first
    assert rulewright.load().simulate("1d1000", runs=50, seed=first.seed + 1) != first


@pytest.mark.parametrize("runs", [1, 7, 129, 9001])
def test_counts_do_not_depend_on_who_plays(runs):
    alone = rulewright.load().simulate("3d100", runs=runs, seed=3)
    assert alone.runs == runs
    assert rulewright.load().simulate("3d100", runs=runs, seed=3, workers=2) == alone
    with ThreadPoolExecutor(5) as threads:
        assert rulewright.load().simulate("3d100", runs=runs, seed=3, workers=5, executor=threads) == alone


def test_spawned_processes_give_the_same_sheets_and_refusals(cellar, trial):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for rules, call in ((cellar, FIGHT), (trial, "new imp(size=1d3)"), (trial, "picky"), (cellar, "pick(powers)")):
            alone, shared = (rules.simulate(call, runs=900, seed=4, executor=e) for e in (None, pool))
            assert (list(shared.items()), shared.refused) == (list(alone.items()), alone.refused)


def test_its_own_workers_can_be_spawned():
    script = (
        "import multiprocessing; import rulewright; multiprocessing.set_start_method('spawn');"
        "print(dict(rulewright.load().simulate('1d6', runs=600, seed=5, workers=2)))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (done.stdout.strip(), done.stderr) == (str(dict(rulewright.load().simulate("1d6", runs=600, seed=5))), "")


def test_chunks_are_the_same_wherever_a_batch_starts():
    whole = list(chunks.chunks(1, range(20_000)))
    assert sum(size for _, size in whole) == 20_000
    assert len({seed for seed, _ in whole}) == len(whole)
    for run in range(0, 19_000, 251):
        cut = chunks.boundary_after(run)
        assert [*chunks.chunks(1, range(cut)), *chunks.chunks(1, range(cut, 20_000))] == whole


@pytest.mark.parametrize("forgetful", [False, True])
def test_few_batches_are_in_flight_and_later_ones_carry_no_rules(cellar, forgetful, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    monkeypatch.setattr("rulewright.engines.simulate.running._MOST_IN_BATCH", 50)
    executor = Watching(forgetful)
    assert cellar.simulate(FIGHT, runs=3000, seed=6, executor=executor) == cellar.simulate(FIGHT, runs=3000, seed=6)
    assert executor.most_flying <= 3
    assert max(executor.sizes) < 10_000
    assert (executor.sizes[-1] > 0) == forgetful


def test_refusals_are_counted_apart(trial):
    found = trial.simulate("picky", runs=8000, seed=7)
    assert list(found) == [2, 3, 4]
    assert is_near(found.refused, 8000, 1 / 4)
    assert sum(found.values()) + found.refused == found.runs == 8000


def test_each_run_starts_from_nothing(trial):
    assert trial.simulate("swarm", runs=120, seed=1) == {200: 120}


def test_results_are_plain_values(trial):
    assert [dict(imp) for imp in trial.simulate("new imp(size=1d2)", runs=99, seed=1)] == [
        {"size": 1, "double": 2},
        {"size": 2, "double": 4},
    ]
    assert list(rulewright.load().simulate("1d2 / 2", runs=99, seed=1)) == [Fraction(1, 2), 1]
    assert list(rulewright.load().simulate("(n * 2 for n in 1..1d2)", runs=99, seed=1)) == [(2,), (2, 4)]


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("call", "code", "lines"), [("risky", "division-by-zero", [19]), ("endless", "limit-steps", [29, 31])]
)
def test_a_failure_has_its_place(trial, workers, call, code, lines):
    with pytest.raises(rulewright.Error) as raised:
        trial.simulate(call, seed=1, workers=workers)
    (problem,) = raised.value.problems
    assert (problem.code, Path(problem.file).name) == (code, "trial.yaml")
    assert problem.line in lines


def test_a_lost_worker_is_an_error():
    with ProcessPoolExecutor(1, initializer=os._exit, initargs=(1,)) as pool, pytest.raises(rulewright.Error) as raised:
        rulewright.load().simulate("1d6", executor=pool)
    assert raised.value.problems[0].code == "worker-lost"


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupted_simulation_equals_a_shorter_one(workers):
    def interrupt(done, total):
        assert total == 10**12
        if done > 500:
            raise KeyboardInterrupt

    found = rulewright.load().simulate("1d20", runs=10**12, seed=8, workers=workers, progress=interrupt)
    assert found.interrupted
    assert found.runs > 500
    assert found == rulewright.load().simulate("1d20", runs=found.runs, seed=8)


def test_too_many_different_results_are_refused(monkeypatch):
    monkeypatch.setattr("rulewright.base.limits.OUTCOME_BYTES", 1_000_000)
    assert rulewright.load().simulate("1d100", runs=50_000).runs == 50_000
    for call in ("1d1000000000", "(1d1000 for n in 1..2000)"):
        with pytest.raises(rulewright.Error, match="too many different results"):
            rulewright.load().simulate(call, runs=50_000)


@pytest.mark.parametrize("settings", [{"runs": 0}, {"runs": 1.5}, {"workers": 0}, {"seed": "x"}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(rulewright.Error, match="cannot be"):
        rulewright.load().simulate("1d6", **settings)


def test_intervals_are_wilsons():
    """The bounds are where the score test's statistic is 1.96; with no successes, the upper is z² / (n + z²)."""
    found = counts.Counts({"hit": 81, "miss": 182}, {}, seed=0)
    low, high = found.interval("hit")
    assert low < 81 / 263 < high
    for p in (low, high):
        assert abs(81 / 263 - p) / math.sqrt(p * (1 - p) / 263) == pytest.approx(1.96, abs=1e-4)
    assert found.interval("never") == pytest.approx((0, 3.8415 / 266.8415), abs=1e-6)
