"""All of the runtime that a simulation can reach is in the subset that the translator reads."""

import pytest

from rulewright.codegen.linker import resolve
from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.native import operations
from rulewright.native.library import Translated
from rulewright.native.sorts import ARITHMETIC
from rulewright.native.translator.expressions import MACHINE
from rulewright.native.translator.frame import Untranslatable
from rulewright.native.translator.translating import call, translated

# Play alone asks, traces and runs examples. Exact odds alone resume and deal. A grid is always folded.
NEVER_SIMULATED = {ops.ASK, ops.WILL_ASK, ops.TRACED_THROW, ops.DISAPPOINT, ops.COVER, ops.RESUME, ops.REST, ops.GRID}
NEVER_SIMULATED |= {ops.AS_BAG, ops.IN_DOUBT, ops.START_AGAIN, ops.FACE_DOWN, ops.NOTE_NEW_CARD, ops.WHOLE_STATE}
SIMULATED = [
    operation
    for operation in ops.ALL
    if operation not in NEVER_SIMULATED
    and ops.TRACES not in operation.effects
    and type(operation.code) is not ops.Lowered
]


def translate_all(node, done):
    for key in c.called([c.Return(node)]):
        if isinstance(key, Translated) and key not in done:
            done.add(key)
            translate_all(c.Compute(translated(key).body, c.NULL), done)
    return done


def test_every_operation_is_done_in_place_or_translated():
    in_place, done = {*ARITHMETIC, *operations.TESTS, *operations.EFFECTS, *operations._VALUES}, set()
    for operation in SIMULATED:
        if isinstance(operation.code, ops.Implementation):
            count = operation.arity if isinstance(operation.arity, int) else operation.arity[0]
            args = [c.Local(f"argument {number}") for number in range(count)]
            node = call(resolve(operation.code.path), [MACHINE, *args] if operation.code.takes_machine else args)
            assert isinstance(node, c.Call) or operation in in_place
            translate_all(node, done)
        else:
            assert operation in in_place
    assert {"pass_boundary", "_search", "throw", "go_back"} <= {key.function.__name__ for key in done}


def outside(items):
    return sorted(items, key=len)


def test_what_is_outside_it_is_named_with_its_line():
    with pytest.raises(Untranslatable, match=r"test_subset, line \d+: sorted\(items, key=len\)"):
        translated(Translated(outside, ()))
