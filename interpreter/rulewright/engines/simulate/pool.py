"""Worker processes on this machine, which keep quiet at Ctrl-C and never outlive their work."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import ParamSpec, TypeVar

from rulewright.engines.simulate import program

_MOST_ON_WINDOWS = 61
P = ParamSpec("P")
T = TypeVar("T")


def useful(workers: int) -> int:
    """More processes than cores only cost memory."""
    return min(workers, os.cpu_count() or 1, _MOST_ON_WINDOWS if os.name == "nt" else workers)


class LocalPool(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        self._dismissal, self._dismiss = multiprocessing.Pipe(duplex=False)
        super().__init__(workers, initializer=_begin, initargs=(self._dismissal,))

    def submit(self, function: Callable[P, T], /, *args: P.args, **keywords: P.kwargs) -> Future[T]:
        """Workers start here. They inherit the mask, which covers them until they can ignore Ctrl-C."""
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(function, *args, **keywords)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
        try:
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            return super().submit(function, *args, **keywords)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def __exit__(self, *_: object) -> None:
        """Each worker drops its batch after the run that it is in."""
        self._dismiss.send_bytes(b"")
        self.shutdown(cancel_futures=True)
        self._dismiss.close()
        self._dismissal.close()


def _begin(dismissal: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_watch, args=(dismissal,), daemon=True).start()


def _watch(dismissal: Connection) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([dismissal, parent.sentinel])
    program.dismissed.append(True)
    parent.join()
    os._exit(1)
