"""What the passes over the IR need to know about operations."""

from rulewright.model import code as c

STACK = c.Local("stack")  # the first parameter of a block

_READING_STATE = (
    *("load", "kind", "alive", "holder", "holdings", "has", "held", "entries_of", "time_left"),
    *("action_holding", "limit_of", "spent"),
)

# These only read, and cannot fail at a place that matters, so they may stay inside an expression.
NESTABLE = frozenset(
    (
        *("+", "-", "negate", "not", "==", "!=", "<", "<=", ">", ">=", "is", "among", "inside", "min", "max"),
        *("abs", "clamp", "floor", "ceil", "nearest", "span", "fit", "multiply", "len"),
        *("tuple", "part", "with_part", "lookup", "find", "find_case", "pile", "pile on", "rest"),
        *("described", "action_described", "on_map", *_READING_STATE),
    )
)
DIVISIONS = frozenset(("divide", "remainder", "floor_divide", "ceil_divide"))

_ON_LISTS = (
    *("joined", "without", "piled", "listed", "sliced", "same", "contains"),
    *("backwards", "unique", "in_order", "sorted_by", "weighed"),
)

# These can fail only by passing a limit, so they can go if nothing uses what they give.
_OPTIONAL = frozenset((*_ON_LISTS, "compose", "every", "modified", "lowest_write", "candidates", "objection"))
_STATELESS = NESTABLE.difference(_READING_STATE).union(
    _ON_LISTS,
    DIVISIONS,
    ("throw", "fill_pool", "charge", "item", "taken_from", "draw_count", "find_row", "find_rows"),
    ("refuse", "too_deep", "no_result", "no_items"),
)


_PLAIN_WORDS = ("int", "number", "bool", "text", "choice", "duration", "entry")


def is_nestable(op: c.Op) -> bool:
    return op.name in NESTABLE or (op.name in DIVISIONS and isinstance(op.args[1], c.Const) and op.args[1].value != 0)


def is_needed(op: c.Op) -> bool:
    """Whether it matters even when nothing uses its result."""
    if op.name == "throw":
        return not isinstance(op.args[0], c.Const)
    return not (is_nestable(op) or op.name in _OPTIONAL or op.name in ("store", "charge"))


def may_change_rows(op: c.Op) -> bool:
    """Apart from a "store"."""
    return is_needed(op) and op.name not in _STATELESS


def is_stateless(body: c.Block) -> bool:
    """Whether its own operations neither read nor change any sheet. Text may, to name one."""
    for node in c.walk(*body):
        if isinstance(node, c.Op) and node.name not in _STATELESS:
            pieces = c.value_of(node.args[0]) if node.name == "compose" else None
            if pieces is None or not all(isinstance(piece, str) or piece.kind in _PLAIN_WORDS for piece in pieces):
                return False
    return True


def names_in(value: c.Expr) -> set[str]:
    return {node.name for node in c.walk(value) if isinstance(node, c.Local)}


def called(body: c.Block) -> list[c.Key]:
    return [node.key for node in c.walk(*body) if isinstance(node, c.Call | c.Closure)]
