"""`--scheduler`: a Dask cluster as the executor of a simulation."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module
from typing import Protocol

from rulewright.base.version import VERSION
from rulewright.cli.arguments.options import bad_flag

_PATIENCE = 10


class _Client(Protocol):
    """What is asked of Dask's, which may not be installed."""

    def run(self, function: Callable[[], str]) -> dict[str, str]: ...


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many batches it can play at once."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        hint = 'install Rulewright\'s "cluster" extra, or run: pip install distributed'
        raise bad_flag("scheduler", address, "--scheduler needs Dask, which is not installed", hint) from None
    hint = 'start it with "dask scheduler", and give the address that it prints'
    # A client that fails on its address holds up the exit, and then prints a traceback.
    if not re.fullmatch(r"inproc://\S+|\S+:[0-9]{1,5}/?", address):
        raise bad_flag("scheduler", address, "a scheduler's address is written HOST:PORT", hint)
    try:
        client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise bad_flag("scheduler", address, f"cannot reach the scheduler ({error})", hint) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            hint = f'start some with "dask worker {address}"'
            raise bad_flag("scheduler", address, "the scheduler has no workers", hint) from None
        _check_workers(client, address)
        try:
            yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
        except distributed.KilledWorker:
            hint = "see the workers' logs; they may be short of memory"
            raise bad_flag("scheduler", address, "the cluster's workers keep dying", hint) from None


def _check_workers(client: _Client, address: str) -> None:
    """Another version could count differently, or not understand what it is sent."""

    # Dask sends a local function by value, so it runs even where Rulewright is missing.
    def installed() -> str:
        try:
            return str(import_module("rulewright").__version__)
        except ImportError:
            return "none"

    for worker, version in client.run(installed).items():
        if version != VERSION:
            summary = f"the worker at {worker} needs Rulewright {VERSION}, and has {version}"
            raise bad_flag("scheduler", address, summary, "install the same version on every worker")
