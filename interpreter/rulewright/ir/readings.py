"""Joins a throw to the sum or test that is its only use, so that odds can lump its outcomes before going on.

`d100 <= 75` then has two outcomes, not a hundred. Such a throw's arguments are its pool, a function of the other
names and the outcome, and those names.
"""

from __future__ import annotations

from collections import Counter

from rulewright.ir.ops import names_in
from rulewright.model import code as c

_TESTS = frozenset(("==", "!=", "<", "<=", ">", ">=", "among", "inside", "find_case", "find_row"))
_PLAIN = _TESTS | {"+", "-", "not", "negate", "min", "max", "part", "remainder", "floor_divide", "ceil_divide"}


def with_readings(body: c.Block, key: c.Key, out: dict[c.Key, c.Function]) -> list[c.Stmt]:
    """Adds the functions that it makes to `out`."""
    uses = Counter(node.name for node in c.walk(*body) if isinstance(node, c.Local))

    def block(steps: c.Block) -> list[c.Stmt]:
        done: list[c.Stmt] = []
        for step in steps:
            match done[-1:]:
                case [c.Assign(name, c.Op("throw", (pool,)), place)] if name and (
                    use := _lumping(step, name, uses[name])
                ):
                    others, reading = sorted(names_in(use) - {name}), ("reading", key, len(out))
                    out[reading] = c.Function(
                        (*others, name), [c.Assign("read", use, place), c.Return(c.Local("read"))]
                    )
                    read = c.Local(f"{name} as read")
                    done[-1] = c.Assign(
                        read.name, c.op("throw", pool, c.Closure(reading, ()), *map(c.Local, others)), place
                    )
                    step = step._replace(test=read) if isinstance(step, c.If) else step._replace(value=read)  # type: ignore[call-arg]
            if isinstance(step, c.If):
                step = c.If(step.test, block(step.then), block(step.otherwise))
            elif isinstance(step, c.Loop | c.For):
                step = step._replace(body=block(step.body))
            done.append(step)
        return done

    return block(body)


def _lumping(step: c.Stmt, name: str, uses: int) -> c.Expr | None:
    """The step's expression, if it is a test that reads no state and has every use of the name."""
    value = step.test if isinstance(step, c.If) else step.value if isinstance(step, c.Assign | c.Return) else None
    if value is None:
        return None
    nodes = list(c.walk(value))
    operations = {node.name for node in nodes if isinstance(node, c.Op)}
    is_plain = operations <= _PLAIN and not any(isinstance(node, c.Call | c.Closure) for node in nodes)
    has_all = sum(isinstance(node, c.Local) and node.name == name for node in nodes) == uses
    return value if is_plain and has_all and operations & _TESTS else None
