"""A query as WebAssembly, and as this computer's own code. wasmtime is imported only here and in `instance`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

import wasmtime

from rulewright.base import cache as files
from rulewright.base.problems import Place
from rulewright.model.rules import Rules
from rulewright.native.heap import Image

if TYPE_CHECKING:
    from rulewright.ir.specialise import Whole

_FIRST_PROCESS = os.getpid()


class _QuietAtExit:
    """wasmtime's objects free themselves through a module that may be gone by then, which prints a traceback."""

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():
            self.close()  # type: ignore[attr-defined]


class Engine(_QuietAtExit, wasmtime.Engine): ...


class Code(_QuietAtExit, wasmtime.Module): ...


class Imports(_QuietAtExit, wasmtime.Linker): ...


class Store(_QuietAtExit, wasmtime.Store): ...


class Module(NamedTuple):
    """It is the same on any computer, so it can be sent to workers. `places` are those of refusals."""

    wasm: bytes
    image: Image
    places: list[Place | None]


def assembled(rules: Rules, whole: Whole) -> Module:
    from rulewright.native.linker import link

    text, image, places = link(rules, whole)
    return Module(bytes(wasmtime.wat2wasm(text)), image, places)


def compiled(module: Module) -> wasmtime.Module:
    """What is kept is native code, which is one more reason why the cache trusts only this user's own files."""
    key = f"machine code {sha256(module.wasm).hexdigest()}"
    if content := files.recall(key, shelf="code"):
        try:
            return Code.deserialize(engine(), content)
        except wasmtime.WasmtimeError:
            pass  # it is for another processor, or another wasmtime
    made = Code(engine(), module.wasm)
    files.keep(key, bytes(made.serialize()), shelf="code")
    return made


def engine() -> wasmtime.Engine:
    return _engine(os.getpid())


@cache
def _engine(process: int) -> wasmtime.Engine:
    config = wasmtime.Config()
    config.parallel_compilation = process == _FIRST_PROCESS  # a fork would wait for ever on threads that it lacks
    config.macos_use_mach_ports = False  # which a fork cannot use either
    return Engine(config)
