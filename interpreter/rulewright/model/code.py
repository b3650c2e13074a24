"""Checked code: the few forms that every rule comes down to.

The checker builds it from syntax, and the IR is the same forms with calls and effects hoisted out of expressions.
An `Op` applies one of `operations`, and a `Call` names one of `functions`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import count
from typing import Any, Literal, NamedTuple, TypeGuard

from rulewright.base.problems import Fault, Place
from rulewright.model import operations as ops
from rulewright.model.functions import Key
from rulewright.model.types import BOOL, UNKNOWN, Type, TypeKind


class Blank(Enum):
    """What stands in for a value."""

    MISSING = 0  # an argument left to its default, or a question left unanswered
    ASKED = 1  # an argument that is to be asked for
    CANCELLED = 2  # the result of an action that a trigger stopped


class Const(NamedTuple):
    value: Any
    type: Type = UNKNOWN


class Local(NamedTuple):
    name: str
    type: Type = UNKNOWN


class Setting(NamedTuple):
    """Fixed before code is generated: the value of an option or, with none, whether questions can be answered."""

    option: str | None
    type: Type = UNKNOWN


class Op(NamedTuple):
    operation: ops.Operation
    args: tuple[Expr, ...]
    type: Type = UNKNOWN
    place: Place | None = None


class Call(NamedTuple):
    key: Key
    args: tuple[Expr, ...]
    type: Type = UNKNOWN
    place: Place | None = None


class Closure(NamedTuple):
    """A function that only reads, with its first arguments filled in, for the runtime to call."""

    key: Key
    args: tuple[Expr, ...]
    type: Type = UNKNOWN


class Choose(NamedTuple):
    test: Expr
    then: Expr
    otherwise: Expr
    type: Type = UNKNOWN


class Compute(NamedTuple):
    """Statements, then a value."""

    body: Block
    value: Expr
    type: Type = UNKNOWN


class Gloss(NamedTuple):
    """The step of a ruleset that a statement stands for. It is read for `--explain` alone, and passes drop it."""

    step: Literal["let", "set", "if", "while", "require", "match", "return"]
    words: str  # its name, or its condition as written
    type: Type = BOOL
    cases: tuple[str, ...] = ()


class Assign(NamedTuple):
    """With an empty name, the value is worked out for its effect alone."""

    name: str
    value: Expr
    place: Place | None = None
    gloss: Gloss | None = None


class If(NamedTuple):
    """One that `chooses` was a `Choose`, until a branch needed statements. Each branch ends by assigning the result."""

    test: Expr
    then: Block
    otherwise: Block = ()
    chooses: bool = False
    gloss: Gloss | None = None


class Loop(NamedTuple):
    body: Block
    place: Place | None = None


class For(NamedTuple):
    name: str
    items: Expr
    body: Block
    place: Place | None = None


class Return(NamedTuple):
    value: Expr


class Break(NamedTuple):
    pass


class Attempt(NamedTuple):
    """Steps that must be refused, and are then undone."""

    body: Block
    because: str
    place: Place


Expr = Const | Local | Setting | Op | Call | Closure | Choose | Compute
Stmt = Assign | If | Loop | For | Return | Break | Attempt
Block = Sequence[Stmt]


class Branch(NamedTuple):
    """Something that an example can reach."""

    what: str
    place: Place


class Function(NamedTuple):
    """A `quiet` function is worked out behind the scenes, so its calls and lookups stay out of the trace."""

    params: tuple[str, ...]
    body: Block
    quiet: bool = False


TRUE, FALSE, NULL = Const(True, BOOL), Const(False, BOOL), Const(None, Type(TypeKind.NONE))
MISSING, ASKED, CANCELLED = map(Const, Blank)
SELF = Local("self")
ATTENDED = Setting(None, BOOL)


def op(operation: ops.Operation, *args: Expr, type: Type = UNKNOWN, place: Place | None = None) -> Expr:
    """An operation, worked out at once if it can be. One that would fail is left to fail if it is reached."""
    if operation.fold and all(isinstance(arg, Const) for arg in args):
        try:
            return Const(operation.fold(*map(value_of, args)), type)
        except (Fault, LookupError, TypeError, ValueError, AttributeError):
            pass  # all but the first come of a value that stands in for a reported mistake
    return Op(operation, args, type, place)


def applies(node: Expr | Stmt, *operations: ops.Operation) -> TypeGuard[Op]:
    return isinstance(node, Op) and node.operation in operations


def value_of(fixed: Expr) -> Any:
    assert isinstance(fixed, Const)
    return fixed.value


def call(key: Key, *args: Expr, type: Type = UNKNOWN, place: Place | None = None) -> Call:
    return Call(key, args, type, place)


def do(operation: ops.Operation, *args: Expr, place: Place | None = None) -> Assign:
    return Assign("", Op(operation, args, UNKNOWN, place), place)


def is_none(value: Expr) -> Expr:
    return op(ops.IS, value, NULL, type=BOOL)


def negated(test: Expr) -> Expr:
    return op(ops.NOT, test, type=BOOL)


def both(left: Expr, right: Expr) -> Expr:
    return Choose(left, right, FALSE, BOOL)


def either(left: Expr, right: Expr) -> Expr:
    return Choose(left, TRUE, right, BOOL)


class Author(Enum):
    """Who makes a temporary. Its sign starts the name, and no other name starts with one of these."""

    RULESET = "#"
    QUERY = "?"
    PROBE = "^"
    POSER = "&"
    TRIAL = "@"
    FLATTENER = "~"
    SECRECY = "!"
    TRANSLATOR = "%"


class Temporaries:
    """A supply of new names. A function takes names from at most one supply of each author, so none can clash.

    Nothing here outlasts the pass that owns it, so code is the same in any process, and whatever was compiled before.
    """

    def __init__(self, author: Author) -> None:
        self._sign, self._serial = author.value, count()

    def fresh(self, type: Type = UNKNOWN, word: str = "") -> Local:
        return Local(f"{self._sign}{next(self._serial)}#{word}", type)

    def named(self, value: Expr, body: list[Stmt], gloss: Gloss | None = None) -> Expr:
        """The value, worked out once at the end of `body`."""
        if isinstance(value, Const):
            return value
        name = self.fresh(value.type)
        body.append(Assign(name.name, value, gloss=gloss))
        return name


def switch(index: Expr, cases: Sequence[Block], first: int = 0) -> Block:
    """Runs `cases[index]`. Halving keeps it shallow, where Python refuses a long chain of `elif`."""
    if len(cases) <= 1:
        return cases[0] if cases else ()
    half = len(cases) // 2
    lower = op(ops.LESS, index, Const(first + half))
    return [If(lower, switch(index, cases[:half], first), switch(index, cases[half:], first + half))]


_CHILDREN: dict[type, Callable[..., Sequence[Expr | Stmt]]] = {
    **dict.fromkeys((Op, Call, Closure), operator.attrgetter("args")),
    **dict.fromkeys((Loop, Attempt), operator.attrgetter("body")),
    **dict.fromkeys((Assign, Return), lambda node: (node.value,)),
    If: lambda node: (node.test, *node.then, *node.otherwise),
    Choose: operator.attrgetter("test", "then", "otherwise"),
    Compute: lambda node: (*node.body, node.value),
    For: lambda node: (node.items, *node.body),
}


def walk(*roots: Expr | Stmt) -> list[Expr | Stmt]:
    """Every statement and expression in the roots, each before its own parts."""
    nodes = list(roots)
    for node in nodes:
        if children := _CHILDREN.get(type(node)):
            nodes += children(node)  # the list is its own queue
    return nodes


def names_in(value: Expr) -> set[str]:
    return {node.name for node in walk(value) if isinstance(node, Local)}


def called(body: Block) -> list[Key]:
    return [node.key for node in walk(*body) if isinstance(node, Call | Closure)]
