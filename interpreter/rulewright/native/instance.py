"""One copy of a module's memory, in which one thread plays runs."""

from __future__ import annotations

import ctypes
import signal
import struct
import threading
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from functools import cache
from hashlib import sha512
from random import Random
from typing import Any, NamedTuple

import wasmtime

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.dice.sources import Given
from rulewright.model.rules import Rules
from rulewright.native import layout
from rulewright.native.heap import Full, Heap, Image
from rulewright.native.layout import Fixed, Form, Register
from rulewright.native.module import Imports, Store, engine
from rulewright.runtime.machine import Machine, Row

_STATE = 4 * 624  # bytes of the twister's
_MOST_LASTING = 24 << 20  # beyond the constants, before it is worth starting afresh
_playing = threading.local()


class Played(NamedTuple):
    """A refusal is counted as `(Fixed.REFUSED, the number of its place, its words)`."""

    results: list[tuple[Any, int]]
    noticed: list[tuple[Any, int]]
    has_more: bool
    handed_back: bool  # the run after those


class Instance:
    def __init__(self, code: wasmtime.Module, image: Image, rules: Rules) -> None:
        self._store = Store(engine())
        exports = _imports(engine()).instantiate(self._store, code).exports(self._store)
        memory, play = exports["memory"], exports["play"]
        assert isinstance(memory, wasmtime.Memory) and isinstance(play, wasmtime.Func)
        address = ctypes.addressof(memory.data_ptr(self._store).contents)
        self._play, self._heap = play, Heap(memoryview((ctypes.c_char * layout.END).from_address(address)), image)
        self._heap.words[layout.ROWS_AT >> 3] = (layout.ROWS_ROOM << 8 | Form.LIST) << 32
        self._machine = Machine(rules, Given(()))
        self._heap.stand_in(Fixed.MACHINE, self._machine)
        self._constants = self._heap.top

    @property
    def is_worn(self) -> bool:
        """Whether it has remembered too much, or stopped while it was doing so."""
        heap = self._heap
        return (
            heap.is_crowded or heap.top - self._constants > _MOST_LASTING or self._read("q", layout.LIMIT) != layout.END
        )

    def has_room_for(self, args: Sequence[Any]) -> bool:
        try:
            self._heap.word(tuple(args))
        except Full:
            return False
        return not self.is_worn

    def carried_on_by(self, fresh: Instance) -> Instance:
        """It takes over the dice and the chunks."""
        for part in (slice(layout.CURSOR, layout.REGISTERS_AT), slice(layout.TWISTER, layout.LASTING)):
            fresh._heap.bytes[part] = self._heap.bytes[part]
        return fresh

    def load(self, chunks: Sequence[tuple[str | int, int]]) -> int:
        """Takes the seed and size of as many chunks as it has room for, and gives how many."""
        keys, taken = bytearray(), 0
        for seed, size in chunks:
            key = _key(seed)
            if layout.KEYS + len(keys) + len(key) + 12 > layout.LASTING:
                break
            keys += struct.pack("II", size, len(key) >> 2) + key
            taken += 1
        self._heap.bytes[layout.KEYS : layout.KEYS + len(keys) + 4] = keys + bytes(4)
        struct.pack_into("III", self._heap.bytes, layout.CURSOR, layout.KEYS, 0, 0)
        return taken

    def play(self, args: Sequence[Any], budget: int) -> Played:
        entry = self._heap.word((0, 0, *args))  # the first closure, at a depth of 0
        _playing.instance, has_more, handed_back = self, True, False
        try:
            with _uninterrupted():
                has_more = self._play(self._store, entry, budget << 1) == layout.TRUE
        except wasmtime.Trap:
            handed_back = True
        finally:
            _playing.instance = None
        results, noticed = (self._heap.pairs(self._register(each)) for each in (Register.RESULTS, Register.NOTICED))
        return Played(results, noticed, has_more, handed_back)

    def rows(self) -> list[Row]:
        """As the last run left them."""
        return [self._heap.value(row) for row in self._heap.items(layout.ROWS_AT - layout.HEADER)]

    @property
    def position(self) -> tuple[int, int]:
        """Which of the chunks it is in, and how many runs of that are not begun."""
        return self._read("I", layout.CHUNK) - 1, self._read("I", layout.LEFT)

    @property
    def steps_taken(self) -> int:
        """By the last run that was not handed back."""
        return self._register(Register.STEPS) >> 1

    def skip_chunk(self) -> None:
        struct.pack_into("I", self._heap.bytes, layout.LEFT, 0)

    def wind_on(self, generator: Random) -> None:
        """Brings a generator, which is as the dice were when seeded or last taken, to the start of the last run."""
        left = self._read("q", layout.BEFORE)
        while left:
            generator.getrandbits(8 * (some := min(left, 1 << 20)))
            left -= some

    def take_dice(self, generator: Random) -> bool:
        """Goes on from where a generator is. It cannot if a die of very many sides has taken half a pair of words."""
        *state, position = generator.getstate()[1]
        left, tempered = _STATE - 4 * position, layout.TEMPERED + _STATE
        self._heap.bytes[tempered - left : tempered] = copy(generator).randbytes(left)
        self._heap.bytes[layout.TWISTER : layout.TWISTER + _STATE] = array("I", state).tobytes()
        struct.pack_into("<Iq", self._heap.bytes, layout.POSITION, 4 * position, -4 * position)
        return not position % 2

    def answer(self, request: int) -> None:
        """With no answer, the run is handed back, and Python meets the same fault in its place."""
        function, *args = self._heap.value(request)
        self._machine.steps = limits.STEPS.most
        with suppress(Fault, Full, RecursionError):
            answer = self._heap.word((function(*args), limits.STEPS.most - self._machine.steps))
            self._heap.words[(layout.REGISTERS_AT >> 3) + 1 + Register.ANSWER] = answer

    def _register(self, register: Register) -> int:
        return self._heap.words[(layout.REGISTERS_AT >> 3) + 1 + register]

    def _read(self, format: str, address: int) -> int:
        number: int = struct.unpack_from(format, self._heap.bytes, address)[0]
        return number


def _key(seed: str | int) -> bytes:
    """The words that `Random.seed` gives the twister, least first."""
    number = abs(seed) if isinstance(seed, int) else int.from_bytes((text := seed.encode()) + sha512(text).digest())
    return number.to_bytes(4 * max(1, -(-number.bit_length() // 32)), "little")


@cache
def _imports(engine: wasmtime.Engine) -> wasmtime.Linker:
    """A module can reach nothing else outside its memory."""
    linker, takes_a_word = Imports(engine), wasmtime.FuncType([wasmtime.ValType.i64()], [])
    linker.define_func("host", "ask_python", takes_a_word, lambda request: _playing.instance.answer(request))
    return linker


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C, which ctypes would swallow if it came as Python was being asked something."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    caught: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if caught:
            signal.raise_signal(signal.SIGINT)
