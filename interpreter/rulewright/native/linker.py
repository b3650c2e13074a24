"""Gathers a query's functions, and all of the runtime that they reach, into one module."""

from __future__ import annotations

from collections.abc import Callable
from importlib.resources import files
from mmap import mmap
from typing import Any, NamedTuple

from rulewright.base.problems import Place
from rulewright.ir.specialise import ENTRY, Whole
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Rules
from rulewright.model.types import Type, TypeKind
from rulewright.native import layout
from rulewright.native.emitter import Emitter
from rulewright.native.heap import Heap, Image
from rulewright.native.kernel import machine
from rulewright.native.layout import HEADER, ITEMS, Fixed, Form, Register, Slot
from rulewright.native.library import Translated
from rulewright.native.translator.translating import HAND_BACK, translated

_SITE = layout.REGISTERS_AT + 8 + 8 * Register.SITE
_BLAME = f"""(func $blame (param $site i32) (result i64)
  (if (i64.eqz (i64.load (i32.const {_SITE})))
    (then (i64.store (i32.const {_SITE}) (i64.shl (i64.extend_i32_u (local.get $site)) (i64.const 1)))))
  (i64.const {layout.UNWINDING}))"""


class Linked(NamedTuple):
    """The first closure is the entry. `places` are those of refusals, by their numbers."""

    text: str
    image: Image
    places: list[Place | None]


class Callee(NamedTuple):
    name: str
    refuses: bool
    hands_back: bool = False  # always


def link(rules: Rules, whole: Whole) -> Linked:
    with mmap(-1, layout.ROWS_AT) as memory, memoryview(memory) as view, Heap(view) as heap:
        return Linker(rules, whole, heap).linked()


class Linker:
    def __init__(self, rules: Rules, whole: Whole, heap: Heap) -> None:
        self._rules, self._whole, self._heap = rules, whole, heap
        self._texts: list[str] = [_BLAME]
        # Until a rule is written, it must be taken to refuse. That only costs something where rules are recursive.
        self._callees = {key: Callee(f"$rule{number}", True) for number, key in enumerate(whole.order)}
        self._closures: dict[tuple[fn.Key, int], int] = {}
        self._tuples: set[int] = set()
        self._slots: dict[str, int] = {}
        self._marks: dict[frozenset[int], int] = {}
        self._sites: dict[Place | None, int] = {None: 0}

    def linked(self) -> Linked:
        functions = self._whole.functions
        self.closure(ENTRY, len(functions[ENTRY].params))
        for key in self._whole.order:
            self._write(key, functions[key])
        play = self.callee(Translated(machine.play, ((0, Fixed.MACHINE),))).name
        closures = " ".join(f"$closure{number}" for number in self._closures.values())
        ending = f'(table funcref (elem {closures})) (export "play" (func {play})))'
        return Linked("\n".join(["(module", _opening(), *self._texts, ending]), self._heap.image(), list(self._sites))

    def callee(self, key: fn.Key) -> Callee:
        if key not in self._callees:
            assert isinstance(key, Translated)
            # No part of the runtime that calls itself can refuse.
            self._callees[key] = Callee(f"${key.function.__name__}{len(self._callees)}", False)
            self._write(key, translated(key))
        return self._callees[key]

    def name_of(self, function: Callable[..., Any]) -> str:
        return self.callee(Translated(function, ())).name

    def word(self, value: object) -> int:
        if type(value) is Slot:
            slot = self._slots.setdefault(value.name, len(self._slots))
            assert slot < layout.ATTRIBUTES
            value = -2 - slot
        return self._heap.word(value)

    def site(self, place: Place | None) -> int:
        return self._sites.setdefault(place, len(self._sites))

    def mark(self, entries: frozenset[int]) -> int:
        """A bit of their own, for as long as a header has any left."""
        return 1 << self._marks.setdefault(entries, len(self._marks)) & 0xFFFF

    def declared(self, node: c.Expr) -> Type:
        if type(node) is c.Op and node.operation is ops.LOAD and node.type.kind is TypeKind.UNKNOWN:
            tag = c.value_of(node.args[2])
            return self._rules.field(tag).type if type(tag) is tuple and type(tag[0]) is int else node.type
        return node.type

    def closure(self, key: fn.Key, captured: int) -> int:
        """A closure is a tuple of this number and its first arguments. It is called with itself and two more."""
        if (key, captured) not in self._closures:
            number = self._closures[key, captured] = len(self._closures)
            args = [f"local.get 0 i32.wrap_i64 i64.load offset={ITEMS + 8 + 8 * n}" for n in range(captured)]
            args += ["local.get 1", "local.get 2"][: len(self._whole.functions[key].params) - captured]
            self._texts.append(
                f"(func $closure{number} (type $closure) {' '.join(args)} call {self._callees[key].name})"
            )
        return self._closures[key, captured]

    def tuple_maker(self, size: int) -> str:
        if size not in self._tuples:
            self._tuples.add(size)
            at = "global.get $top i32.wrap_i64"
            stores = " ".join(f"{at} local.get {n} i64.store offset={ITEMS + 8 * n}" for n in range(size))
            self._texts.append(
                f"(func $tuple{size} (param{' i64' * size}) (result i64) {stores}"
                f" {at} i64.const {Form.TUPLE << 32 | size} i64.store offset={HEADER}"
                f" global.get $top global.get $top i64.const {8 + 8 * size} i64.add global.set $top)"
            )
        return f"$tuple{size}"

    def _write(self, key: fn.Key, function: c.Function) -> None:
        name, emitter = self._callees[key].name, Emitter(self, function)
        self._texts.append(emitter.text(name))
        hands_back = function.body[-1:] == [HAND_BACK] and all(map(_only_names, function.body[:-1]))
        self._callees[key] = Callee(name, emitter.refuses, hands_back)


def _only_names(step: c.Stmt) -> bool:
    return isinstance(step, c.Assign) and bool(step.name)


def _opening() -> str:
    more = {"PAGES": layout.END >> 16, "BOTH_LIMITS": layout.END + layout.ROWS_AT, "ARENA_WORD": layout.ARENA - HEADER}
    return files(__package__).joinpath("machine.wat").read_text(encoding="utf-8").format(**vars(layout), **more)
