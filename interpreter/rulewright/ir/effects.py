"""What code does: an operation with the arguments that it has, where that is less than the table allows, and steps."""

from rulewright.model import code as c
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind

Live = frozenset[str]
STACK = c.Local("stack")  # the first parameter of a continuation
_PLAIN_WORDS = (
    TypeKind.INT,
    TypeKind.NUMBER,
    TypeKind.BOOL,
    TypeKind.TEXT,
    TypeKind.CHOICE,
    TypeKind.DURATION,
    TypeKind.ENTRY,
)


def is_nestable(node: c.Op) -> bool:
    """Whether it only reads, and cannot fail at a place that matters, so that it may stay inside an expression."""
    if node.operation.effects is ops.DIVIDES:
        return isinstance(node.args[1], c.Const) and node.args[1].value != 0
    return node.operation.nests


def is_needed(node: c.Op) -> bool:
    """Whether it matters even when nothing uses its result."""
    if node.operation is ops.THROW:
        return not isinstance(node.args[0], c.Const)  # a computed throw may be one that cannot be made
    return node.operation.stays and not is_nestable(node)


def is_stateless(body: c.Block) -> bool:
    """Whether its own operations neither read nor change any sheet."""
    nodes = (node for node in c.walk(*body) if isinstance(node, c.Op))
    return all(node.operation.is_stateless or _is_plain_text(node) for node in nodes)


def _is_plain_text(node: c.Op) -> bool:
    """Text reads the game only to name a sheet, a holding or an action."""
    return node.operation is ops.COMPOSE and all(
        isinstance(piece, str) or piece.kind in _PLAIN_WORDS for piece in c.value_of(node.args[0])
    )


def live_names(body: c.Block, after: Live, at_break: Live) -> Live:
    """The names that are read before they are written."""
    live = after
    for step in reversed(body):
        match step:
            case c.Assign(name, value):
                live = live - {name} | c.names_in(value)
            case c.If(test, then, otherwise):
                live = live_names(then, live, at_break) | live_names(otherwise, live, at_break) | c.names_in(test)
            case c.Loop(inner):
                live = live_names(inner, frozenset(), live)
            case c.For(name, items, inner):
                live = live | live_names(inner, frozenset(), live) - {name} | c.names_in(items)
            case c.Return(value):
                live = frozenset(c.names_in(value))
            case c.Break():
                live = at_break
    return live


def remaining_name(item: str) -> str:
    """In a continuation, the name of the items that are still to come in the loop over `item`."""
    return f"{item} remaining#"
