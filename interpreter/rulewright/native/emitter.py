"""Writes one function of the IR as WebAssembly text, in the form without brackets. `operations` has the rest."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Any

from rulewright.base.problems import Place
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind
from rulewright.native import layout, operations, primitives
from rulewright.native.kernel import lists
from rulewright.native.layout import HEADER, ITEMS
from rulewright.native.library import Written
from rulewright.native.primitives import ANY, BOOL, INT, Primitive, Sort
from rulewright.native.sorts import Sorts
from rulewright.native.translator.translating import call

if TYPE_CHECKING:
    from rulewright.native.linker import Linker

_AS_WORD = f"i64.const {layout.TRUE} i64.const {layout.FALSE} {{}} select"
_IS_TRUE = f"i64.const {layout.TRUE} i64.eq"
_IS_TRUTHY = "local.tee $a i64.const 0 i64.ne local.get $a i64.const 56 i64.or i64.const 63 i64.ne i32.and"
_CHECKED = "local.tee $a i32.wrap_i64 i32.const 1 i32.and br_if $fail local.get $a"
_UNWIND = (
    f"local.set $a i32.const {{}} local.get $a i64.const {layout.UNWINDING} i64.eq br_if $refused drop local.get $a"
)


class Emitter:
    """`value` gives code that leaves a word, `whole` a word that is a whole number, and `test` an i32."""

    def __init__(self, linker: Linker, function: c.Function) -> None:
        self.linker, self.function = linker, function
        self.sorts = Sorts(function, linker.declared)
        self.locals = {name: number for number, name in enumerate(self.sorts.of_locals)}
        self.types = ["i32" if sort is BOOL else "i64" for sort in self.sorts.of_locals.values()]
        self.labels = count()
        self.place: Place | None = None  # of the statement, to blame for a refusal
        self.refuses = False

    def text(self, name: str) -> str:
        body, taken = self.block(self.function.body, is_repeated=True), len(self.function.params)
        body = f"{body}\ni64.const {layout.NONE} return"
        if self.refuses:
            body = f"block $refused (result i32)\n{body}\nend call $blame return"
        return (
            f"(func {name} (param{' i64' * taken}) (result i64) (local {' '.join(self.types[taken:])})"
            f" (local $a i64) (local $b i64) (local $c i64)\nblock $fail\n{body}\nend unreachable)"
        )

    def block(self, body: c.Block, is_repeated: bool = False) -> str:
        """Steps are counted everywhere, but it is enough to look at the count where code starts or starts again."""
        lines = [self.statement(step) for step in body]
        if is_repeated and body and isinstance(body[0], c.Assign) and c.applies(body[0].value, ops.CHARGE):
            lines[0] += " global.get $steps i64.const 0 i64.lt_s br_if $fail"
        return "\n".join(lines)

    def statement(self, step: c.Stmt) -> str:
        if type(step) is c.Assign:
            name, value, self.place, _ = step
            if not name:
                return self.effect(value)
            local = self.locals[name]
            return f"{self.test(value) if self.types[local] == 'i32' else self.value(value)} local.set {local}"
        if type(step) is c.If:
            end, then = self.label(), self.label()
            if not step.otherwise:
                return f"block {end} {self.jump(step.test, False, end)}\n{self.block(step.then)}\nend"
            opening = f"block {end} block {then} {self.jump(step.test, False, then)}"
            return f"{opening}\n{self.block(step.then)}\nbr {end} end\n{self.block(step.otherwise)}\nend"
        if type(step) is c.Return:
            return f"{self.value(step.value)} return"
        if type(step) is c.For:
            return self.each(step)
        if type(step) is c.Loop:
            return f"block $break loop $again block $next\n{self.block(step.body, True)}\nend br $again end end"
        assert type(step) is c.Break, step
        return "br $break"

    def each(self, step: c.For) -> str:
        """Over numbers, or over the addresses of items."""
        items, here, end = step.items, len(self.types), len(self.types) + 1
        if ends := operations.ends_of(self, items):
            self.types += "i64", "i64"
            start, kind, stride = f"{ends} local.set {end} local.set {here}", "i64", 2
            reading = ""
        else:
            self.types += "i32", "i32"
            if step.place and self.sorts.declared(items) is not TypeKind.LIST:
                items = call(lists.items_of, [items])
            start, kind, stride = f"{self.value(items)} i32.wrap_i64 local.tee {here} local.get {here}", "i32", 8
            start += f" i32.load offset={HEADER} i32.const 3 i32.shl i32.add local.set {end}"
            reading = f"i64.load offset={ITEMS}"
        more = f"local.get {here} local.get {end} {kind}.lt_s"
        return (
            f"{start} block $break {more} i32.eqz br_if $break loop $again block $next"
            f" local.get {here} {reading} local.set {self.locals[step.name]}\n{self.block(step.body, True)}\nend"
            f" local.get {here} {kind}.const {stride} {kind}.add local.set {here} {more} br_if $again end end"
        )

    def effect(self, node: c.Expr) -> str:
        if type(node) is c.Op and node.operation in operations.EFFECTS:
            return operations.EFFECTS[node.operation](self, *node.args)
        if type(node) is c.Call and type(node.key) is Written and node.key.primitive.gives is None:
            return self.written(node.key.primitive, *node.args)
        return f"{self.value(node)} drop"

    def value(self, node: c.Expr) -> str:
        if type(node) is c.Local:
            local = self.locals[node.name]
            return _AS_WORD.format(f"local.get {local}") if self.types[local] == "i32" else f"local.get {local}"
        if type(node) is c.Const:
            return f"i64.const {self.linker.word(node.value)}"
        if type(node) is c.Op:
            if node.operation in operations.TESTS:
                return _AS_WORD.format(self.test(node))
            if node.operation in operations.EFFECTS:
                return f"{self.effect(node)} i64.const {layout.NONE}"
            return operations.value(self, node)
        if type(node) is c.Call:
            return self.call(node)
        if type(node) is c.Choose:
            return self.choice(node, "i64")
        if type(node) is c.Compute:
            return f"{self.block(node.body)}\n{self.value(node.value)}"
        assert type(node) is c.Closure, node
        return self.tuple(c.Const(self.linker.closure(node.key, len(node.args))), *node.args)

    def whole(self, node: c.Expr) -> str:
        return self.value(node) if self.sorts.of(node) is INT else f"{self.value(node)} {_CHECKED}"

    def test(self, node: c.Expr) -> str:
        if type(node) is c.Op and node.operation in operations.TESTS:
            return operations.TESTS[node.operation](self, *node.args)
        if type(node) is c.Local and self.types[self.locals[node.name]] == "i32":
            return f"local.get {self.locals[node.name]}"
        if type(node) is c.Const:
            return f"i32.const {bool(node.value):d}"
        if type(node) is c.Choose:
            return self.choice(node, "i32")
        if type(node) is c.Compute:
            return f"{self.block(node.body)}\n{self.test(node.value)}"
        if type(node) is c.Call and type(node.key) is Written and node.key.primitive.gives is BOOL:
            return self.written(node.key.primitive, *node.args)
        sort = self.sorts.of(node)
        return f"{self.value(node)} {_IS_TRUE if sort is BOOL else 'i64.const 0 i64.ne' if sort is INT else _IS_TRUTHY}"

    def jump(self, node: c.Expr, truth: bool, label: str) -> str:
        """Goes to the label if the test has that truth. `and`, `or` and `not` leave no value on the way."""
        if type(node) is c.Op and node.operation is ops.NOT:
            return self.jump(node.args[0], not truth, label)
        if type(node) is c.Compute:
            return f"{self.block(node.body)}\n{self.jump(node.value, truth, label)}"
        if type(node) is c.Choose:
            for settled, rest, settling in ((node.then, node.otherwise, True), (node.otherwise, node.then, False)):
                if type(settled) is c.Const:
                    if bool(settled.value) is truth:
                        return f"{self.jump(node.test, settling, label)} {self.jump(rest, truth, label)}"
                    past = self.label()
                    return f"block {past} {self.jump(node.test, settling, past)} {self.jump(rest, truth, label)} end"
        return f"{self.test(node)} {'' if truth else 'i32.eqz '}br_if {label}"

    def choice(self, node: c.Choose, kind: str) -> str:
        end, other, write = self.label(), self.label(), self.test if kind == "i32" else self.value
        opening = f"block {end} (result {kind}) block {other} {self.jump(node.test, False, other)}"
        return f"{opening} {write(node.then)} br {end} end {write(node.otherwise)} end"

    def call(self, node: c.Call) -> str:
        if type(node.key) is Written:
            text, gives = self.written(node.key.primitive, *node.args), node.key.primitive.gives
            return _AS_WORD.format(text) if gives is BOOL else text if gives else f"{text} i64.const {layout.NONE}"
        callee = self.linker.callee(node.key)
        if callee.hands_back:
            return "br $fail"
        text = f"{' '.join([self.value(arg) for arg in node.args])} call {callee.name}"
        if not callee.refuses:
            return text
        self.refuses = True
        return f"{text} {_UNWIND.format(self.linker.site(self.place))}"

    def written(self, primitive: Primitive[Any], *args: c.Expr) -> str:
        self.refuses |= primitive is primitives.refuse
        return primitive.template.format(*[self.taken(*pair) for pair in zip(args, primitive.takes, strict=True)])

    def taken(self, node: c.Expr, sort: Sort) -> str:
        return self.value(node) if sort is ANY else self.whole(node) if sort is INT else self.test(node)

    def tuple(self, *items: c.Expr) -> str:
        return f"{' '.join([self.value(item) for item in items])} call {self.linker.tuple_maker(len(items))}"

    def label(self) -> str:
        return f"${next(self.labels)}"
