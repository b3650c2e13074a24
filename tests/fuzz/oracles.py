"""What must hold of anything that passes the checks."""

from contextlib import contextmanager
from fractions import Fraction
from functools import partial

from rulewright import Error
from rulewright.checker.scope import Scope
from rulewright.codegen.emitter import Emitter
from rulewright.model import code as c
from rulewright.model import functions, operations
from rulewright.model import types as t
from rulewright.model.layout import KIND, Ref
from rulewright.model.shapes import Shape

# Only the checker may say these.
NAME_OR_TYPE = ("unknown-", "wrong-", "maybe-none", "needs-rounding", "bad-arguments", "missing-argument", "no-value")
SWALLOWED = ("damaged-campaign", "internal")  # what an exception is turned into
PYTHON_TYPES = {
    **dict.fromkeys(("number", "duration"), (int, Fraction)),
    **dict.fromkeys(("sheet", "holding"), (Ref,)),
    **dict.fromkeys(("text", "choice"), (str,)),
    **dict.fromkeys(("cell", "action", "record"), (tuple,)),
    "dice": (tuple, Shape),  # as they are compared
    **dict.fromkeys(("int", "entry"), (int,)),
    "bool": (bool,),
    "range": (range,),
    "list": (tuple, list, range),
}


@contextmanager
def nothing_unsaid():
    """The checker may give up on a value only where it reports a mistake."""
    give_up, scopes = Scope.give_up, []
    Scope.give_up = lambda scope: scopes.append(scope) or give_up(scope)
    try:
        yield
    finally:
        Scope.give_up = give_up
    assert not scopes, f"the checker gave up in silence, near {scopes[0].scalar.text}"


@contextmanager
def may_stop():
    """Checked rules may be refused, divide by zero and so on, but never fail on a name or type."""
    try:
        yield
    except Error as error:
        insist_on_no_name_or_type(error.problems)


def insist_on_no_name_or_type(problems):
    for problem in problems:
        assert not problem.code.startswith(NAME_OR_TYPE + SWALLOWED), f"it passed the checks, and then:\n{problem}"


@contextmanager
def watching_types():
    """Python would let many a wrong value by, so in play each one is held to the type that the checker gave it.

    It is not for campaigns, whose calls give a mark with each value.
    """
    value = Emitter.value

    def watched(emitter, node):
        if c.applies(node, operations.IS):  # the engine's own tests for something that is not there
            node = node._replace(args=tuple(arg._replace(type=t.optional(arg.type)) for arg in node.args))
        if isinstance(node, c.Call) and isinstance(node.key, functions.Usable):
            node = node._replace(type=t.optional(node.type))
        source = value(emitter, node)
        is_watched = isinstance(node, c.Local | c.Op | c.Call) and node.type.required.kind in PYTHON_TYPES
        if not (is_watched and emitter.prefix):  # the other layouts prune values
            return source
        return f"{emitter.stored(partial(_held, node))}(M, {source})"

    Emitter.value = watched
    try:
        yield
    finally:
        Emitter.value = value


def _held(node, machine, value):
    assert isinstance(value, c.Blank) or _is_a(machine, value, node.type), f"no {node.type.kind}: {value!r} of {node}"
    return value


def _is_a(machine, value, type_):
    if type_.kind == "optional":
        return value is None or _is_a(machine, value, type_.inner)
    if type(value) not in PYTHON_TYPES.get(type_.kind, (type(value),)):
        return False
    match type_.kind:
        case "choice":
            return value in type_.path
        case "list":
            return all(_is_a(machine, item, type_.inner) for item in (*value[:4], *value[-1:]))
        case "sheet" | "holding":
            return t.fits(machine.rules.kinds[machine.rows[value][KIND]].type, type_)
        case "entry":
            return machine.rules.kinds[value].type.path[: len(type_.path)] == type_.path
        case "record":
            fields = machine.rules.records[type_.path].fields.values()
            return all(_is_a(machine, part, field.type) for part, field in zip(value, fields, strict=True))
    return True
