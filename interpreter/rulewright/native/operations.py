"""The WebAssembly for those of the IR's operations that are done in place. Any other calls its translated function."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from rulewright.base import limits
from rulewright.codegen.linker import resolve
from rulewright.model import code as c
from rulewright.model import layout as rows
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind
from rulewright.native import layout
from rulewright.native import primitives as p
from rulewright.native.heap import is_dense
from rulewright.native.kernel import dice, dicts, lists, machine, numbers, operators
from rulewright.native.layout import HEADER, ITEMS, Fixed, is_interned, is_small
from rulewright.native.primitives import ANY
from rulewright.native.sorts import ARITHMETIC, plain_pool
from rulewright.native.translator.expressions import MACHINE
from rulewright.native.translator.translating import call

if TYPE_CHECKING:
    from rulewright.native.emitter import Emitter

_LONGEST_CHAIN = 8  # of constants that are each compared in turn
_INTERNED = frozenset(
    (TypeKind.INT, TypeKind.BOOL, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ENTRY)
)

# These take their arguments from $a and $b.
_SET, _GET = "local.set $b local.set $a", "local.get $a local.get $b"
_EITHER_IS_AN_OBJECT = f"{_GET} i64.or i32.wrap_i64 i32.const 1 i32.and"
_OVERFLOWS = "i64.xor i64.and i64.const 0 i64.lt_s br_if $fail local.get $c"
_SAME_CELL = "i64.const 0 {} i64.eqz".format(  # the header too, since one may be none
    " ".join(
        f"local.get $a i32.wrap_i64 i64.load offset={at} local.get $b i32.wrap_i64 i64.load offset={at} i64.xor i64.or"
        for at in range(HEADER, ITEMS + 24, 8)
    )
)
_ON_WHOLE_NUMBERS: dict[ops.Operation, tuple[str, Callable[..., Any]]] = {
    ops.ADD: (
        f"{_GET} i64.add local.tee $c local.get $a i64.xor local.get $c local.get $b {_OVERFLOWS}",
        operators.add,
    ),
    ops.SUBTRACT: (f"{_GET} i64.sub local.tee $c local.get $a i64.xor {_GET} {_OVERFLOWS}", numbers.subtract),
    ops.MULTIPLY: (
        "local.get $a f64.convert_i64_s local.get $b f64.convert_i64_s f64.mul f64.abs f64.const 0x1.ffffffffp63"
        f" f64.ge br_if $fail {_GET} i64.const 1 i64.shr_s i64.mul",
        operators.multiply,
    ),
    ops.MIN: (f"{_GET} {_GET} i64.le_s select", operators.lesser),
    ops.MAX: (f"{_GET} {_GET} i64.ge_s select", operators.greater),
}


def value(emitter: Emitter, node: c.Op) -> str:
    if node.operation in ARITHMETIC:
        return _arithmetic(emitter, node)
    if (write := _VALUES.get(node.operation)) and (text := write(emitter, *node.args)):
        return text
    if pool := plain_pool(node):
        sides, size = c.Const(pool.die.sides), c.Const(pool.size)
        if 0 < pool.size <= 2:
            return " ".join([emitter.written(p.die, sides)] * pool.size + ["i64.add"] * (pool.size - 1))
        return (
            f"{_charge(emitter, size) if pool.size > _LONGEST_CHAIN else ''} {_call(dice.plain, emitter, size, sides)}"
        )
    code = node.operation.code
    assert isinstance(code, ops.Implementation), node.operation
    function: Any = resolve(code.path)
    return _call(function, emitter, *([MACHINE, *node.args] if code.takes_machine else node.args))


def ends_of(emitter: Emitter, items: c.Expr) -> str:
    """The start and the stop, if these are surely a range."""
    if c.applies(items, ops.SPAN):
        return f"{emitter.whole(items.args[0])} {emitter.whole(c.Op(ops.ADD, (items.args[1], c.Const(1))))}"
    if isinstance(items, c.Const) and isinstance(items.value, range):
        return f"{emitter.whole(c.Const(items.value.start))} {emitter.whole(c.Const(items.value.stop))}"
    if isinstance(items, c.Local) and items.type.kind is TypeKind.RANGE:
        return " ".join(emitter.whole(c.Op(ops.PART, (items, c.Const(end)))) for end in (0, 1))
    return ""


def _call(function: Callable[..., Any], emitter: Emitter, *args: c.Expr) -> str:
    return emitter.value(call(function, args))


def _named(emitter: Emitter, function: Callable[..., Any]) -> str:
    """A call of a function that never refuses, with $a and $b."""
    return f"{_GET} call {emitter.linker.name_of(function)}"


def _arithmetic(emitter: Emitter, node: c.Op) -> str:
    operation, args, is_whole = node.operation, node.args, emitter.sorts.is_whole(node)
    if operation is ops.ABS:
        if not is_whole:
            return _call(numbers.absolute, emitter, *args)
        negative = (
            f"{emitter.whole(args[0])} local.set $b i64.const 0 local.set $a {_ON_WHOLE_NUMBERS[ops.SUBTRACT][0]}"
        )
        return f"{negative} local.set $a {_ON_WHOLE_NUMBERS[ops.MAX][0]}"
    if operation is ops.NEGATE:
        operation, args = ops.SUBTRACT, (c.Const(0), *args)
    quick, general = _ON_WHOLE_NUMBERS[operation]
    if is_whole:
        return f"{emitter.whole(args[0])} {emitter.whole(args[1])} {_SET} {quick}"
    opening = f"{emitter.value(args[0])} {emitter.value(args[1])} {_SET}"
    return f"{opening} {_EITHER_IS_AN_OBJECT} if (result i64) {_named(emitter, general)} else {quick} end"


def _clamp(emitter: Emitter, number: c.Expr, low: c.Expr, high: c.Expr) -> str:
    for side, bound in ((ops.MIN, high), (ops.MAX, low)):
        number = number if bound == c.NULL else c.Op(side, (number, bound))
    return emitter.value(number)


def _floor_divide(emitter: Emitter, number: c.Expr, by: c.Expr) -> str:
    divisor = by.value if isinstance(by, c.Const) and is_small(by.value) else 0
    if divisor > 0 and divisor.bit_count() == 1 and emitter.sorts.seems_whole(number):
        return emitter.written(p.shift_right, number, c.Const(divisor.bit_length() - 1))
    return ""


def _ordered(comparison: str, emitter: Emitter, left: c.Expr, right: c.Expr) -> str:
    if emitter.sorts.seems_whole(left) and emitter.sorts.seems_whole(right):
        return f"{emitter.whole(left)} {emitter.whole(right)} {comparison}"
    general = f"{_named(emitter, operators.compare)} i64.const 0 {comparison}"
    opening = f"{emitter.value(left)} {emitter.value(right)} {_SET}"
    return f"{opening} {_EITHER_IS_AN_OBJECT} if (result i32) {general} else {_GET} {comparison} end"


def _is(emitter: Emitter, left: c.Expr, right: c.Expr) -> str:
    return f"{emitter.value(left)} {emitter.value(right)} i64.eq"


def _equal(emitter: Emitter, left: c.Expr, right: c.Expr) -> str:
    if _is_interned(emitter, left) or _is_interned(emitter, right):
        return _is(emitter, left, right)
    opening = f"{emitter.value(left)} {emitter.value(right)} {_SET}"
    if TypeKind.CELL in (emitter.sorts.declared(left), emitter.sorts.declared(right)):
        return f"{opening} {_SAME_CELL}"
    general = f"{_named(emitter, operators.equal)} i64.const {layout.TRUE} i64.eq"
    are_two_objects = f"{_GET} i64.ne {_GET} i64.and i32.wrap_i64 i32.and"
    return f"{opening} {are_two_objects} if (result i32) {general} else {_GET} i64.eq end"


def _is_interned(emitter: Emitter, node: c.Expr) -> bool:
    if isinstance(node, c.Const):
        return is_interned(node.value)
    return emitter.sorts.of(node) is not ANY or emitter.linker.declared(node).required.kind in _INTERNED


def _among(emitter: Emitter, sought: c.Expr, items: c.Expr) -> str:
    if not isinstance(items, c.Const) or isinstance(items.value, str | range):
        return emitter.test(call(operators.contains, [items, sought]))
    if _is_short(items.value):
        tests = [f"local.get $a i64.const {emitter.linker.word(item)} i64.eq i32.or" for item in _steady(items.value)]
        return f"{emitter.value(sought)} local.set $a i32.const 0 {' '.join(tests)}"
    if is_dense(items.value):
        found = emitter.written(p.in_table, c.Const(frozenset(items.value)), sought)
        return f"{found} i64.const {emitter.linker.word(Fixed.ABSENT)} i64.ne"
    return emitter.test(call(operators.contains, [items, sought]))


def _steady(items: Collection[Any]) -> Collection[Any]:
    """A set's order differs between processes, and a module is found in the cache by its content."""
    return sorted(items, key=repr) if isinstance(items, frozenset) else items


def _is_short(keys: Collection[Any]) -> bool:
    return len(keys) <= _LONGEST_CHAIN and all(map(is_interned, keys))


def _found(emitter: Emitter, table: Mapping[Any, Any], key: c.Expr, missing: object) -> str:
    word = emitter.linker.word
    if is_dense(table) and len(table) > 2:
        found = f"{emitter.written(p.in_table, c.Const(table), key)} local.tee $a i64.const {word(missing)}"
        return f"{found} local.get $a i64.const {word(Fixed.ABSENT)} i64.ne select"
    if not _is_short(table):
        return _call(dicts.get, emitter, c.Const(table), key, c.Const(missing))
    picks = [f"i64.const {word(item)} local.get $a i64.const {word(own)} i64.ne select" for own, item in table.items()]
    return f"{emitter.value(key)} local.set $a i64.const {word(missing)} {' '.join(picks)}"


def _look_up(emitter: Emitter, table: c.Expr, key: c.Expr) -> str:
    if is_dense(c.value_of(table)):
        return emitter.written(p.at, table, key)
    return _found(emitter, c.value_of(table), key, None)


def _find_case(emitter: Emitter, keys: c.Expr, key: c.Expr) -> str:
    if not isinstance(keys, c.Const) or keys.value.spans:
        return ""
    return _found(emitter, dict(reversed(keys.value.words)), key, keys.value.otherwise)


def _find_row(emitter: Emitter, keys: c.Expr, key: c.Expr) -> str:
    found = _find_case(emitter, keys, key)
    return found and f"{found} local.tee $a i64.const 0 i64.lt_s br_if $fail local.get $a"


def _part(emitter: Emitter, items: c.Expr, position: c.Expr) -> str:
    if isinstance(position, c.Const) and position.value >= 0:
        return f"{emitter.value(items)} i32.wrap_i64 i64.load offset={ITEMS + 8 * position.value}"
    return (
        f"{emitter.value(items)} {emitter.whole(position)} {_SET} local.get $a i32.wrap_i64"
        f" i32.load offset={HEADER} i32.const 3 i32.shl i32.const 0 local.get $b i64.const 0 i64.lt_s select"
        f" {_GET} i64.const 2 i64.shl i64.add i32.wrap_i64 i32.add i64.load offset={ITEMS}"
    )


def _row(emitter: Emitter, ref: c.Expr) -> str:
    return f"{emitter.value(ref)} i32.wrap_i64 i32.const 2 i32.shl i32.load offset={layout.ROWS_AT - 1 + ITEMS}"


def _slot(slot: int, emitter: Emitter, ref: c.Expr) -> str:
    return f"{_row(emitter, ref)} i64.load offset={ITEMS + 8 * slot}"


def _store(emitter: Emitter, ref: c.Expr, slot: c.Expr, _: c.Expr, stored: c.Expr) -> str:
    return f"{_row(emitter, ref)} {emitter.value(stored)} i64.store offset={ITEMS + 8 * c.value_of(slot)}"


def _charge(emitter: Emitter, steps: c.Expr) -> str:
    return f"global.get $steps {emitter.whole(steps)} i64.sub global.set $steps"


def _check_depth(emitter: Emitter, depth: c.Expr, _: c.Expr) -> str:
    return f"{emitter.whole(depth)} i64.const {limits.CALLS.most << 1} i64.gt_s br_if $fail"


def _held(emitter: Emitter, sheet: c.Expr, entries: c.Expr) -> str:
    return _call(machine.held, emitter, MACHINE, sheet, entries, c.Const(emitter.linker.mark(c.value_of(entries))))


def _of_kinds(function: str, emitter: Emitter, kinds: c.Expr, *rest: c.Expr) -> str:
    """As a set, since native code asks about each row and not about each kind."""
    found: Any = resolve(function)
    return _call(found, emitter, MACHINE, c.Const(frozenset(c.value_of(kinds))), *rest)


# One that gives no text leaves the work to the operation's own function.
_VALUES: dict[ops.Operation, Callable[..., str]] = {
    ops.FIT: lambda emitter, number: emitter.value(number),  # all that fits a word fits the limit
    ops.CLAMP: _clamp,
    ops.FLOOR_DIVIDE: _floor_divide,
    ops.TUPLE: lambda emitter, *items: emitter.tuple(*items) if items else f"i64.const {layout.EMPTY_TUPLE}",
    ops.PART: _part,
    ops.LEN: lambda emitter, items: emitter.written(p.length, items),
    ops.NEW_LIST: lambda emitter: f"i64.const {layout.EMPTY_LIST}",
    ops.APPEND: partial(_call, lists.appended),
    ops.LOOKUP: _look_up,
    ops.FIND: lambda emitter, table, key: _found(emitter, table.value, key, -1),
    ops.FIND_CASE: _find_case,
    ops.FIND_ROW: _find_row,
    ops.RANK: partial(_call, lists.index),
    ops.LOAD: lambda emitter, ref, slot, _: _slot(slot.value, emitter, ref),
    ops.KIND: partial(_slot, rows.KIND),
    ops.HOLDER: partial(_slot, rows.HOLDER),
    ops.HOLDINGS: partial(_slot, rows.HOLDINGS),
    ops.BEGIN_WORLD: lambda emitter, row: _call(machine.begin_world, emitter, MACHINE, row),
    ops.HELD: _held,
    ops.EVERY: partial(_of_kinds, "runtime.rows.every"),
    ops.RECOVER_ALL: partial(_of_kinds, "runtime.clock.recover_all"),
}
TESTS: dict[ops.Operation, Callable[..., str]] = {
    ops.NOT: lambda emitter, test: f"{emitter.test(test)} i32.eqz",
    ops.IS: _is,
    ops.EQUAL: _equal,
    ops.UNEQUAL: lambda emitter, left, right: f"{_equal(emitter, left, right)} i32.eqz",
    ops.LESS: partial(_ordered, "i64.lt_s"),
    ops.AT_MOST: partial(_ordered, "i64.le_s"),
    ops.MORE: partial(_ordered, "i64.gt_s"),
    ops.AT_LEAST: partial(_ordered, "i64.ge_s"),
    ops.AMONG: _among,
    ops.ALIVE: lambda emitter, ref: f"{_slot(rows.ALIVE, emitter, ref)} i64.const {layout.TRUE} i64.eq",
}
EFFECTS: dict[ops.Operation, Callable[..., str]] = {
    ops.STORE: _store,
    ops.CHARGE: _charge,
    ops.CHECK_DEPTH: _check_depth,
}
