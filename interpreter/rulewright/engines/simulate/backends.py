"""Whether native code can be had here."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Literal

from rulewright.engines.simulate.program import PythonRunner, Subject

if TYPE_CHECKING:
    from rulewright.engines.simulate.native import NativeRunner
    from rulewright.native.module import Module

Backend = Literal["python", "native"]


def native_runner(
    subject: Subject, module: Callable[[], Module], python: Callable[[], PythonRunner]
) -> NativeRunner | None:
    """None if Python must serve, which is said once."""
    try:
        from wasmtime import WasmtimeError
    except (ImportError, OSError, RuntimeError) as error:  # the last two are its own, where it has no library
        return _say(f'wasmtime cannot be loaded ({error}); "pip install wasmtime" may mend that')
    from rulewright.engines.simulate.native import NativeRunner
    from rulewright.native.heap import Full

    if sys.byteorder != "little":
        return _say("native code is not made for this processor")
    try:
        return NativeRunner(subject, module(), python)
    except Full:
        return _say("these rules are too large for native code")
    except WasmtimeError as error:
        return _say(f"wasmtime cannot run it here ({str(error).splitlines()[0]})")


@cache
def _say(why: str) -> None:
    from logging import getLogger

    getLogger("rulewright").warning("Simulating in Python, which is slower, since %s.", why)
