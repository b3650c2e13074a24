"""What the passes over the IR need to know about operations."""

from rulewright.model import code as c

# These only read, and cannot fail at a place that matters, so they may stay inside an expression.
NESTABLE = frozenset(
    (
        *("+", "-", "negate", "not", "==", "!=", "<", "<=", ">", ">=", "is", "among", "inside", "min", "max"),
        *("abs", "clamp", "floor", "ceil", "nearest", "span", "fit", "multiply", "len"),
        *("tuple", "part", "with_part", "lookup", "find", "find_case", "pile", "pile on", "rest"),
        *("load", "kind", "alive", "holder", "holdings", "has", "held", "entries_of", "time_left"),
        *("described", "action_described", "action_holding", "limit_of", "spent", "on_map"),
    )
)
DIVISIONS = frozenset(("divide", "remainder", "floor_divide", "ceil_divide"))

# These can fail only by passing a limit, so they can go if nothing uses what they give.
_OPTIONAL = frozenset(
    (
        *("compose", "joined", "without", "piled", "listed", "sliced", "same", "contains", "every"),
        *("backwards", "unique", "in_order", "sorted_by", "modified", "lowest_write", "candidates"),
    )
)


def is_nestable(op: c.Op) -> bool:
    return op.name in NESTABLE or (op.name in DIVISIONS and isinstance(op.args[1], c.Const) and op.args[1].value != 0)


def is_needed(op: c.Op) -> bool:
    """Whether it matters even when nothing uses its result."""
    if op.name == "throw":
        return not isinstance(op.args[0], c.Const)
    return not (is_nestable(op) or op.name in _OPTIONAL or op.name in ("store", "charge"))


def names_in(value: c.Expr) -> set[str]:
    return {node.name for node in c.walk(value) if isinstance(node, c.Local)}


def called(body: c.Block) -> list[c.Key]:
    return [node.key for node in c.walk(*body) if isinstance(node, c.Call | c.Closure)]
