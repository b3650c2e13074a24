"""The same sweeps as native code, which is some fifty times as fast."""

from __future__ import annotations

import ctypes
from functools import cache
from pathlib import Path
from typing import Any, cast

import wasmtime

from rulewright.engines.exact.best.sweeps import Arrays, Sweeps
from rulewright.native.module import Code, Imports, Store, engine

_PAGE = 1 << 16


class NativeSweeps(Sweeps):
    def __init__(self, arrays: Arrays) -> None:
        self._store = store = Store(engine())
        exports = cast("Any", Imports(engine()).instantiate(store, _code(engine())).exports(store))
        self._narrow, self._push, memory = exports["narrow"], exports["push"], exports["memory"]
        sizes = [len(items) * items.itemsize for items in arrays.values()]
        memory.grow(store, (sum(sizes) + 8 * len(sizes)) // _PAGE)
        start = ctypes.addressof(memory.data_ptr(store).contents)
        buffer: Any = (ctypes.c_char * memory.data_len(store)).from_address(start)
        buffer.store = store  # so that the memory lasts as long as any view of it
        self.arrays, address, whole = {}, 0, cast("Any", memoryview(buffer).cast("B"))
        for (name, items), size in zip(arrays.items(), sizes, strict=True):
            view = self.arrays[name] = whole[address : address + size].cast(items.typecode)
            view[:] = items
            exports[name].set_value(store, ctypes.c_int32(address).value)
            address += size + -size % 8
        exports["size"].set_value(store, len(arrays["low"]))

    def narrow(self, first: int, stop: int, most: int) -> None:
        self._narrow(self._store, first, stop, most)

    def push(self, first: int, stop: int, most: int) -> None:
        self._push(self._store, first, stop, most)


@cache
def _code(engine: wasmtime.Engine) -> wasmtime.Module:
    return Code(engine, Path(__file__).with_name("sweeps.wat").read_text("utf-8"))
