"""Which back end plays, what is kept for next time, and life without wasmtime."""

import json
import os
import signal
import subprocess
import sys
from textwrap import dedent

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright.engines.simulate import plan

CELLAR = TESTS / "samples" / "cellar.yaml"
FIGHT = "fight(new creature(might=15), new creature(might=14))"
GAME = "options: {bonus: {type: int, default: 0}}\nprocedures: {hit: {value: '1d1 + options.bonus + %d'}}"


def python(script, *args, **settings):
    command = [sys.executable, "-c", dedent(script), *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **settings)


def command(*words, before=""):
    return python(f"import sys; {before}\nfrom rulewright.cli import main\nsys.exit(main())", *words)


def test_a_small_job_never_imports_wasmtime():
    done = python("import sys, rulewright; rulewright.load().simulate('3d6', 500); print('wasmtime' in sys.modules)")
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_a_large_job_goes_native_and_leaves_quietly():
    done = command("simulate", CELLAR, FIGHT, "--runs", 2_000_000, "--json")
    found = json.loads(done.stdout)
    assert (found["backend"], found["replayed"], found["runs"], done.stderr) == ("native", 0, 2_000_000, "")


def test_runs_that_would_all_go_back_stay_in_python(monkeypatch):
    monkeypatch.setattr(plan, "_TO_BEGIN", 0)
    assert rulewright.load().simulate("1d6 * 4611686018427387904 > 0", 100_000).backend == "python"


def test_without_wasmtime_python_serves_and_says_so_once():
    words = "simulate", "(n)d1", "--vary", "n=1..3", "--backend", "native", "--runs", 9, "--json"
    done = command(*words, before="sys.modules['wasmtime'] = None")
    results = json.loads(done.stdout)["results"]
    assert [(each["backend"], each["mean"]) for each in results] == [("python", 1), ("python", 2), ("python", 3)]
    assert done.stderr.startswith("Simulating in Python") and done.stderr.count("\n") == 1


def test_an_unknown_back_end():
    with pytest.raises(rulewright.Error, match='"wasm" is not a back end'):
        rulewright.load().simulate("1d6", backend="wasm")


def test_a_kept_module_is_only_for_the_same_files_options_and_call(write, monkeypatch):
    def result(number, call="hit", backend="native", **options):
        counts = rulewright.load(write(GAME % number), options=options).simulate(call, 5, backend=backend)
        return dict(counts), counts.backend

    monkeypatch.setattr(plan, "_SMALLEST_KEPT", 0)
    assert result(10) == ({11: 5}, "native")
    with monkeypatch.context() as patch:
        patch.setattr(plan, "specialise", None)
        assert result(10, backend=None) == ({11: 5}, "native")
    assert result(10, bonus=5) == ({16: 5}, "native")
    assert result(10, "hit() + 100") == ({111: 5}, "native")
    assert result(20) == ({21: 5}, "native")


def test_a_sweep_comes_out_the_same():
    sweep = rulewright.load(CELLAR).sweep("fight(new creature(might=m), new creature(might=14))", "m=13..16")
    python, native = (list(sweep.simulate(runs=300, seed=2, backend=each)) for each in ("python", "native"))
    assert python == native and {counts.backend for _, counts in native} == {"native"}


@pytest.mark.skipif(os.name == "nt", reason="it has no fork")
def test_a_fork_can_compile_after_its_parent_has():
    script = """
        import os, rulewright
        rulewright.load().simulate("1d1", 5, backend="native")
        if not os.fork():
            print(dict(rulewright.load().simulate("2d1kh1 + 4", 5, backend="native")), flush=True)
            os._exit(0)
        os.wait()
    """
    assert python(script, env=os.environ | {"PYTHONWARNINGS": "ignore"}).stdout == "{5: 5}\n"


def test_ctrl_c_is_not_lost_while_python_is_being_asked(monkeypatch):
    from rulewright.native.instance import Instance

    def answer(instance, request, asked=Instance.answer):
        signal.raise_signal(signal.SIGINT)
        asked(instance, request)

    monkeypatch.setattr(Instance, "answer", answer)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
    try:
        counts = rulewright.load().simulate("4d6kh3", 1000, backend="native")
    finally:
        signal.signal(signal.SIGINT, before)
    assert counts.interrupted and counts.runs == 0
