"""The few things that are written straight in WebAssembly. All else is made of these, and of the IR's operations.

A template may use the locals `$a`, `$b` and `$c` once its arguments are worked out. `br $fail` hands the run back.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import Any, Generic, NoReturn, TypeVar

from rulewright.native import layout
from rulewright.native.layout import HEADER, ITEMS

T = TypeVar("T")


class Sort(Enum):
    """What is known for sure of a value. In a template, a BOOL is an i32 of 0 or 1."""

    INT = auto()
    BOOL = auto()
    ANY = auto()


INT, BOOL, ANY = Sort


class Primitive(Generic[T]):
    """Its arguments are checked to be of the sorts that it `takes`. One that `gives` nothing leaves no value."""

    def __init__(self, template: str, takes: tuple[Sort, ...] = (), gives: Sort | None = None) -> None:
        self.template, self.takes, self.gives = template, takes, gives

    def __call__(self, *args: Any) -> T:
        raise NotImplementedError("the kernel is translated, and never run by Python")


def _tagged(template: str) -> str:
    return f"{template} i64.const 1 i64.shl"


_ADDRESS, _BARE = "i32.wrap_i64", "i64.const 1 i64.shr_s"
_ITEM, _OTHER_ITEM = (f"{{{n}}} {_ADDRESS} {{{n + 1}}} i32.wrap_i64 i32.const 2 i32.shl i32.add" for n in (0, 2))
_POSITION = f"i32.const {layout.POSITION} i32.load"
_TWO = (INT, INT)

# Objects
new = Primitive[Any]("{0} {1} call $new", _TWO, ANY)  # a form and a length. Its items must all be put
form_of = Primitive[int](
    _tagged(  # a number is sent to address 0, where the form is INT
        f"{{0}} local.tee $a {_ADDRESS} i32.const 0 local.get $a {_ADDRESS} i32.const 1 i32.and select"
        f" i64.load8_u offset={HEADER + 4}"
    ),
    (ANY,),
    INT,
)
length = Primitive[int](_tagged(f"{{0}} {_ADDRESS} i64.load32_u offset={HEADER}"), (ANY,), INT)
set_length = Primitive[None](f"{{0}} {_ADDRESS} {{1}} {_BARE} i64.store32 offset={HEADER}", (ANY, INT))
room_of = Primitive[int](_tagged(f"{{0}} {_ADDRESS} i64.load8_u offset={HEADER + 5}"), (ANY,), INT)
set_room = Primitive[None](f"{{0}} {_ADDRESS} {{1}} {_BARE} i64.store8 offset={HEADER + 5}", (ANY, INT))
marks_of = Primitive[int](_tagged(f"{{0}} {_ADDRESS} i64.load16_u offset={HEADER + 6}"), (ANY,), INT)
set_marks = Primitive[None](f"{{0}} {_ADDRESS} {{1}} {_BARE} i64.store16 offset={HEADER + 6}", (ANY, INT))
at = Primitive[Any](f"{_ITEM} i64.load offset={ITEMS}", (ANY, INT), ANY)
put = Primitive[None](f"{_ITEM} {{2}} i64.store offset={ITEMS}", (ANY, INT, ANY))
move = Primitive[None](  # to a list and a position, from a list and a position, so many items
    f"{_ITEM} i32.const {ITEMS} i32.add {_OTHER_ITEM} i32.const {ITEMS} i32.add"
    " {4} i32.wrap_i64 i32.const 2 i32.shl memory.copy",
    (ANY, INT, ANY, INT, INT),
)
in_table = Primitive[Any](  # the value for any word, or ABSENT
    f"{{0}} {{1}} local.set $b local.tee $a {_ADDRESS} local.get $b i64.const 1 i64.rotr local.tee $b"
    f" local.get $a {_ADDRESS} i64.load32_u offset={HEADER} local.tee $c local.get $b local.get $c i64.lt_u select"
    f" i32.wrap_i64 i32.const 3 i32.shl i32.add i64.load offset={ITEMS}",
    (ANY, ANY),
    ANY,
)
is_lasting = Primitive[bool](f"{{0}} i64.const {layout.ARENA - 1} i64.lt_u", (ANY,), BOOL)
swap_regions = Primitive[None]("call $swap_regions")  # between the arena and what lasts

# An attribute is kept with its lowest bit turned over, so that memory of zeros has none.
flipped = Primitive[Any]("{0} i64.const 1 i64.xor", (ANY,), ANY)

# Whole numbers
is_small = Primitive[bool]("{0} i32.wrap_i64 i32.const 1 i32.and i32.eqz", (ANY,), BOOL)
whole = Primitive[int]("{0}", (INT,), INT)
quotient = Primitive[int](_tagged("{0} {1} i64.div_s"), _TWO, INT)  # toward zero, of a divisor other than 0 and -1
shift_left = Primitive[int](f"{{0}} {{1}} {_BARE} i64.shl", _TWO, INT)
shift_right = Primitive[int](f"{{0}} {{1}} {_BARE} i64.shr_s i64.const -2 i64.and", _TWO, INT)
bits_of_both = Primitive[int]("{0} {1} i64.and", _TWO, INT)
bits_of_one = Primitive[int]("{0} {1} i64.xor", _TWO, INT)
scattered = Primitive[int](_tagged("{0} i64.const 0x9E3779B97F4A7C15 i64.mul i64.const 34 i64.shr_u"), (ANY,), INT)

# The run
steps_left = Primitive[int]("global.get $steps", (), INT)
set_steps_left = Primitive[None]("{0} global.set $steps", (INT,))
die = Primitive[int](  # as `floor(random() * sides) + 1`, where `random` makes 53 bits of the twister's next two words
    f"{{0}} f64.convert_i64_s f64.const 0x1p-54 f64.mul {_POSITION} i32.const 2496 i32.eq if call $twist end"
    f" {_POSITION} i64.load offset={layout.TEMPERED} local.tee $a i64.const 0xFFFFFFE0 i64.and i64.const 21 i64.shl"
    " local.get $a i64.const 38 i64.shr_u i64.or f64.convert_i64_s f64.mul i64.trunc_f64_s i64.const 1 i64.add"
    f" i64.const 1 i64.shl i32.const {layout.POSITION} {_POSITION} i32.const 8 i32.add i32.store",
    (INT,),
    INT,
)
next_run = Primitive[bool]("call $next_run", (), BOOL)  # empties the arena, and seeds the dice if a chunk begins
hand_back = Primitive[NoReturn]("br $fail")
ask_python = Primitive[None]("{0} call $ask_python", (ANY,))

# Control. The emitter gives these labels to each function and loop.
refuse = Primitive[NoReturn]("i32.const 0 br $refused")
attempted = Primitive[Any](  # a closure and two arguments. It may give UNWINDING
    f"{{0}} {{1}} {{2}} local.set $c local.set $b local.tee $a local.get $b local.get $c local.get $a {_ADDRESS}"
    f" i32.load offset={ITEMS} i32.const 1 i32.shr_u call_indirect (type $closure)",
    (ANY, ANY, ANY),
    ANY,
)
is_unwinding = Primitive[bool](f"{{0}} i64.const {layout.UNWINDING} i64.eq", (ANY,), BOOL)
go_on = Primitive[NoReturn]("br $next")
inlined = Primitive[None]("block $return {0} drop end", (ANY,))
leave = Primitive[NoReturn]("br $return")
