"""What is sent to a worker, and what it does with that."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.base.host import allow_depth
from rulewright.engines.simulate.backends import native_runner
from rulewright.engines.simulate.chunks import chunks
from rulewright.engines.simulate.program import Batch, Program, PythonRunner, Runner, Subject

if TYPE_CHECKING:
    from rulewright.native.module import Module

_RUNNERS_KEPT = 8
_runners: dict[bytes, Runner] = {}
_linking = Lock()


class SerialisedProgram(NamedTuple):
    """A packed program. A worker that has had it once needs only its `key`, and gets no `content`."""

    key: bytes
    content: bytes = b""

    @staticmethod
    def of(subject: Subject, program: Program, module: Module | None) -> SerialisedProgram:
        import pickle
        import zlib
        from hashlib import sha256

        # The module is packed apart, since a worker that lacks wasmtime could not unpack it.
        content = zlib.compress(pickle.dumps((subject, program, module and pickle.dumps(module))), 1)
        return SerialisedProgram(sha256(content).digest(), content)

    def runner(self) -> Runner:
        import pickle
        import zlib

        allow_depth()
        subject, program, module = pickle.loads(zlib.decompress(self.content))
        python = cache(partial(PythonRunner, subject, program))
        return (module and native_runner(subject, partial(pickle.loads, module), python)) or python()


def play_batch(serialised: SerialisedProgram, args: Sequence[Any], seed: int, runs: range) -> Batch | None:
    """What a worker is asked to do. None asks for the same again, with the program's content."""
    with _linking:
        runner = _runners.get(serialised.key)
        if runner is None:
            if not serialised.content:
                return None
            if len(_runners) >= _RUNNERS_KEPT:
                del _runners[next(iter(_runners))]
            runner = _runners[serialised.key] = serialised.runner()
    return runner.play(args, chunks(seed, runs))
