"""Two versions of a whole program with decisions, by which one run can be played on from its middle, many times.

The `recording` one tells Python of each throw, and asks it at each decision. What they gave is a script. The `scripted`
one takes a script as its last argument and follows it; from there on it throws its own dice, and takes every default.
"""

from __future__ import annotations

from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import layout
from rulewright.model import operations as ops

Functions = dict[fn.Key, c.Function]
THROWN, DECIDING = fn.Hook("thrown"), fn.Hook("deciding")
_SCRIPT, _POSITION = c.Local("script"), c.Local("position in script")
_BEGINNINGS = fn.Entry(), fn.Start()


def recording(functions: Functions) -> Functions:
    """Python must provide the two hooks."""
    hooks: Functions = dict.fromkeys((THROWN, DECIDING), c.Function((), []))
    return {key: _Recorder().function(function) for key, function in functions.items()} | hooks


def scripted(functions: Functions) -> Functions:
    """The script and the position in it are kept at the end of the engine's row."""
    nodes = c.walk(*(step for key in _BEGINNINGS if key in functions for step in functions[key].body))
    (blank,) = (c.value_of(node.args[0]) for node in nodes if c.applies(node, ops.BEGIN_WORLD))
    follower = _Follower(blank)
    return {
        key: c.Function((*params, _SCRIPT.name) if key in _BEGINNINGS else params, follower.block(body))
        for key, (params, body, _) in functions.items()
    }


class _Recorder(Rewriter):
    def statement(self, step: c.Stmt) -> c.Block:
        match step:
            case c.Assign(name, c.Op(ops.DECIDE, args), place):
                return [c.Assign(name, c.call(DECIDING, *args), place)]
            case c.Assign(name, c.Op(ops.THROW) as throw, place):
                thrown = c.Local(name or "unused")
                return [c.Assign(thrown.name, throw, place), c.Assign("", c.call(THROWN, thrown))]
        return [self.descend(step)]


class _Follower(Rewriter):
    def __init__(self, blank: tuple[object, ...]) -> None:
        self.blank = c.Const((*blank, (), 0))
        self.script, self.position = (
            (c.Const(layout.ENGINE), c.Const(slot), c.Const("script")) for slot in (len(blank), len(blank) + 1)
        )

    def statement(self, step: c.Stmt) -> c.Block:
        finding = c.Assign(_POSITION.name, c.op(ops.LOAD, *self.position))
        match step:
            case c.Assign(_, c.Op(ops.BEGIN_WORLD)):
                return [c.do(ops.BEGIN_WORLD, self.blank), c.do(ops.STORE, *self.script, _SCRIPT)]
            case c.Assign(_, c.Call(fn.Start(), args) as call):
                return [step._replace(value=call._replace(args=(*args, _SCRIPT)))]
            case c.Assign(_, c.Op(ops.GO_BACK)):  # it puts back the engine's row
                return [finding, step, c.do(ops.STORE, *self.position, _POSITION)]
            case c.Assign(name, c.Op(ops.THROW | ops.DECIDE as operation)):
                script = c.op(ops.LOAD, *self.script)
                following: c.Block = [
                    c.Assign(name or "unused", c.op(ops.PART, script, _POSITION)),
                    c.do(ops.STORE, *self.position, c.op(ops.ADD, _POSITION, c.Const(1))),
                ]
                afresh = step if operation is ops.THROW else c.Assign(name or "unused", c.MISSING)
                return [finding, c.If(c.op(ops.LESS, _POSITION, c.op(ops.LEN, script)), following, [afresh])]
        return [self.descend(step)]
