"""Writes IR functions as Python. No word of a ruleset is in the source: names are numbered, values are constants."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.base import limits
from rulewright.base.problems import Place
from rulewright.dice.pool import Pool
from rulewright.ir.effects import STACK
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind

_MOST_LOOPS = 16  # Python refuses 21 nested loops and `try` blocks in one function
_INLINE_DICE = 8
_TOO_BIG = 1 << limits.NUMBER.most

# Odds run each block from a world of tuples, which is only turned into lists if the runtime must change it.
_THAW = "if not M.thawed: M.thaw()"
_COUNT_CALL = "M.calls += 1"  # for the budget of odds, since small functions count no steps

_SAVE = ops.Implementation("runtime.examples.saved", takes_machine=True)
_UNDO = ops.Implementation("runtime.examples.undo", takes_machine=True)
_NOT_REFUSED = ops.Implementation("runtime.examples.not_refused", takes_machine=False)


class Unit:
    """Source with the place of each line, and the constants and library functions that it names."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.places: list[Place | None] = []
        self.constants: dict[str, object] = {}
        self.throwers: dict[str, Pool] = {}
        self.library: dict[str, str] = {}  # the path of each function, by its name in the source


class Emitter:
    """`name_of` gives each function's Python name."""

    def __init__(self, name_of: Callable[[fn.Key], str], prefix: str = "", for_odds: bool = False) -> None:
        self.name_of, self.prefix, self.for_odds = name_of, prefix, for_odds
        self.hashable = False  # in a block, a list that is being gathered is part of the state
        self.unit = Unit()
        self.names: dict[str, str] = {}
        self.loops = 0
        self.outlined = 0

    def function(self, name: str, function: c.Function) -> None:
        self.names, unit = {}, self.unit
        self.hashable = self.for_odds and function.params[:1] == (STACK.name,)
        self.line(0, f"def {name}({', '.join(['M', *map(self.local, function.params)])}):")
        start = len(unit.lines)
        self.line(1, "pass")
        self.block(function.body, 1)
        body = "\n".join(unit.lines[start:])
        opening = ["W = M.rows"] if "W[" in body or "W." in body else []
        if "random()" in body:
            opening.append("random = M.source.random")
        if self.for_odds and not self.hashable:
            opening.append(_COUNT_CALL)
        if "nonlocal" in body:
            opening.append(" = ".join([*list(self.names.values())[len(function.params) :], "_", "None"]))
        unit.lines[start] = " " + ("; ".join(opening) or "pass")

    def line(self, depth: int, text: str, place: Place | None = None) -> None:
        self.unit.lines.append(" " * depth + text)
        self.unit.places.append(place)

    def local(self, name: str) -> str:
        return self.names.setdefault(name, f"v{len(self.names)}")

    def block(self, body: c.Block, depth: int) -> None:
        if not body:
            self.line(depth, "pass")
        for step in body:
            match step:
                case c.Assign():
                    self.assign(step, depth)
                case c.If():
                    self.branch(step, depth)
                case c.Return(value):
                    text = self.value(value)
                    self.line(depth, f"return ({text},)" if self.outlined else f"return {text}", _place(value))
                case c.Break():
                    self.line(depth, "break")
                case _ if self.loops >= _MOST_LOOPS:
                    self.outline(step, depth)
                case _:
                    self.loops += 1
                    self.repeat(step, depth)
                    self.loops -= 1

    def assign(self, step: c.Assign, depth: int) -> None:
        name, value, place, _ = step
        if isinstance(value, c.Op):
            operation = value.operation
            frozen = operation.code.frozen if self.for_odds and isinstance(operation.code, ops.Statement) else ()
            if self.for_odds and not frozen and ops.WRITES in operation.effects:
                self.line(depth, _THAW, place)
            if isinstance(operation.code, ops.Statement):
                args = [self.value(arg) for arg in value.args]
                for line in frozen or operation.code.lines:
                    self.line(depth, line.format(*args), place)
                return
        self.line(depth, f"{self.local(name)} = {self.value(value)}" if name else self.value(value), place)

    def branch(self, step: c.If, depth: int) -> None:
        word = "if"
        while True:
            self.line(depth, f"{word} {self.value(step.test)}:", _place(step.test))
            self.block(step.then, depth + 1)
            if len(step.otherwise) != 1 or not isinstance(step.otherwise[0], c.If):
                break
            word, step = "elif", step.otherwise[0]
        if step.otherwise:
            self.line(depth, "else:")
            self.block(step.otherwise, depth + 1)

    def repeat(self, step: c.Loop | c.For | c.Attempt, depth: int) -> None:
        if isinstance(step, c.Attempt):
            rows = self.local(f"saved {len(self.names)}")
            self.line(depth, f"{rows} = {self.call(_SAVE, [])}", step.place)
            self.line(depth, "try:")
            self.block(step.body, depth + 1)
            self.line(depth, "except Refusal as refusal:")
            self.line(depth + 1, self.call(_UNDO, [rows, "refusal", self.constant(step.because)]), step.place)
            self.line(depth, f"else: {self.call(_NOT_REFUSED, [])}", step.place)
            return
        heading = (
            f"for {self.local(step.name)} in {self.value(step.items)}:" if isinstance(step, c.For) else "while True:"
        )
        self.line(depth, heading, step.place)
        self.block(step.body, depth + 1)

    def outline(self, step: c.Loop | c.For | c.Attempt, depth: int) -> None:
        """Moves a loop into a function of its own, which gives `(result,)` if it returns."""
        assigned = {self.local(node.name) for node in c.walk(step) if isinstance(node, c.Assign | c.For) and node.name}
        self.line(depth, "def inner():")
        self.line(depth + 1, f"nonlocal {', '.join([*sorted(assigned), '_'])}")
        loops, self.loops, self.outlined = self.loops, 1, self.outlined + 1
        self.repeat(step, depth + 1)
        self.loops, self.outlined = loops, self.outlined - 1
        self.line(depth, f"if _ := inner(): return {'_' if self.outlined else '_[0]'}")

    def value(self, node: c.Expr) -> str:
        match node:
            case c.Local(name):
                return self.local(name)
            case c.Const(value):
                return self.constant(value)
            case c.Op():
                return self.operation(node)
            case c.Call(key, args):
                return f"{self.name_of(key)}({', '.join(['M', *map(self.value, args)])})"
            case c.Closure(key, args) if args:
                return f"partial({', '.join([self.name_of(key), 'M', *map(self.value, args)])})"
            case c.Closure(key):
                return self.name_of(key)
            case c.Choose(test, then, otherwise):
                if otherwise == c.FALSE:
                    return f"({self.value(test)} and {self.value(then)})"
                if then == c.TRUE:
                    return f"({self.value(test)} or {self.value(otherwise)})"
                return f"({self.value(then)} if {self.value(test)} else {self.value(otherwise)})"
        raise AssertionError(f"not flattened: {node}")

    def operation(self, node: c.Op) -> str:
        if shortcut := self.shortcut(node):
            return shortcut
        code = node.operation.code
        args = [self.value(arg) for arg in (node.args[:2] if node.operation is ops.LOAD else node.args)]
        if not isinstance(code, ops.Template):
            return self.call(code, args)
        if "{a}" in code.source:
            (first, a), (second, b) = map(self.reused, args)
            return code.source.format(first, second, a=a, b=b)
        return code.source.format(*args, all="".join(arg + ", " for arg in args))

    def shortcut(self, node: c.Op) -> str | None:
        """Better Python than the table's, for some arguments."""
        match node.operation, node.args:
            case ops.NEW_LIST, _ if self.hashable:
                return "()"
            case ops.CLAMP, (value, low, high):
                for side, bound in ((ops.MIN, high), (ops.MAX, low)):
                    value = value if bound == c.NULL else c.Op(side, (value, bound))
                return self.value(value)
            case ops.THROW | ops.TRACED_THROW, (*_, c.Const(pool)):
                return self.throw(node, pool)
            case ops.IS, args if any(map(_is_number, args)):  # Python warns of "is" beside a number
                sides = (self.stored(c.value_of(arg)) if _is_number(arg) else self.value(arg) for arg in args)
                return f"({' is '.join(sides)})"
            case ops.Operation(code=ops.Implementation(by_constant=quick)), (dividend, c.Const(divisor)) if (
                quick and divisor
            ):
                return quick.format(self.value(dividend), self.constant(divisor))
            case ops.FIT | ops.MULTIPLY, args if node.type.kind is TypeKind.INT:
                factors = " * ".join(map(self.value, args))
                whole, had = self.reused(factors if len(args) == 1 else f"({factors})")
                return f"({had} if {-_TOO_BIG} < {whole} < {_TOO_BIG} else {self.call(ops.FIT.code, [had])})"
        return None

    def reused(self, text: str) -> tuple[str, str]:
        if text.isidentifier() or text.isdigit():
            return text, text
        name = self.local(f"reused {len(self.names)}")
        return f"({name} := {text})", name

    def throw(self, node: c.Op, pool: Pool) -> str:
        die = pool.die
        is_plain = not (pool.modifiers or die.faces or die.digits) and pool.reading == "total" and die.sides < 2**32
        if node.operation is ops.THROW and is_plain and pool.size <= _INLINE_DICE:
            return "(" + f"floor(random() * {die.sides:d}.0) + " * pool.size + f"{pool.size:d})"
        thrower = f"t{self.prefix}_{len(self.unit.throwers)}"
        self.unit.throwers[thrower] = pool
        return self.call(node.operation.code, [*map(self.value, node.args), thrower])

    def call(self, function: ops.Code, args: list[str]) -> str:
        assert isinstance(function, ops.Implementation), function
        name = function.path.rpartition(".")[2] + "_"
        self.unit.library[name] = function.path
        return f"{name}({', '.join(['M', *args] if function.takes_machine else args)})"

    def constant(self, value: object) -> str:
        if value is None or type(value) is bool:
            return repr(value)
        if type(value) is int:
            return f"({value:d})" if value < 0 else f"{value:d}"
        return self.stored(value)

    def stored(self, value: object) -> str:
        name = f"k{self.prefix}_{len(self.unit.constants)}"
        self.unit.constants[name] = value
        return name


def _is_number(value: c.Expr) -> bool:
    return isinstance(value, c.Const) and type(value.value) is int


def _place(value: c.Expr) -> Place | None:
    return value.place if isinstance(value, c.Op | c.Call) else None
