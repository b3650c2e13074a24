"""The syntax tree. `start` and `end` are offsets into the text that was parsed."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple


class Literal(NamedTuple):
    start: int
    end: int
    value: int | Fraction | bool | None


class String(NamedTuple):
    """Quoted words. The checker reads them from the text, as a template."""

    start: int
    end: int


class Name(NamedTuple):
    start: int
    end: int
    word: str


class Unary(NamedTuple):
    start: int
    end: int
    operator: str
    operand: Expression


class Binary(NamedTuple):
    start: int
    end: int
    operator: str
    left: Expression
    right: Expression


class Conditional(NamedTuple):
    start: int
    end: int
    test: Expression
    then: Expression
    otherwise: Expression


class Quantity(NamedTuple):
    start: int
    end: int
    amount: Expression
    unit: Name


class Attribute(NamedTuple):
    start: int
    end: int
    subject: Expression
    name: Name


class Index(NamedTuple):
    start: int
    end: int
    subject: Expression
    position: Expression


class Slice(NamedTuple):
    start: int
    end: int
    subject: Expression
    first: Expression | None
    stop: Expression | None


class Argument(NamedTuple):
    name: Name | None
    value: Expression


Arguments = tuple[Argument, ...]


class Call(NamedTuple):
    start: int
    end: int
    callee: Expression
    arguments: Arguments


class New(NamedTuple):
    start: int
    end: int
    kind: Name
    arguments: Arguments


class List(NamedTuple):
    start: int
    end: int
    items: tuple[Expression, ...]


class Source(NamedTuple):
    name: Name | None  # with none, each item is `it`
    items: Expression
    tests: tuple[Expression, ...]


class Comprehension(NamedTuple):
    """With no `element` it is a short form, `xs where TEST` or `xs by KEY`, which gives the items themselves."""

    start: int
    end: int
    element: Expression | None
    sources: tuple[Source, ...]
    key: Expression | None


class Pair(NamedTuple):
    start: int
    end: int
    key: Expression
    value: Expression


class Mapping(NamedTuple):
    start: int
    end: int
    pairs: tuple[Pair, ...]


class MappingFor(NamedTuple):
    """`(k to v for …)`. The element of `each` is a mapping of that one pair."""

    start: int
    end: int
    each: Comprehension


class Modifier(NamedTuple):
    kind: str
    compare: str
    number: Expression
    span: tuple[int, int]


class Dice(NamedTuple):
    start: int
    end: int
    size: Expression
    sides: Expression
    faces: tuple[Expression, ...]
    digits: int
    modifiers: tuple[Modifier, ...]


class Emit(NamedTuple):
    start: int
    end: int
    event: Expression


class Lasting(NamedTuple):
    """How long a grant lasts: `for LENGTH of WHOSE`, or `until` a period.

    `until` is "start" for `until turn starts`, "next" for `until next turn ends`, and otherwise empty.
    """

    until: str
    length: Expression
    whose: Expression | None


class Grant(NamedTuple):
    start: int
    end: int
    entry: Expression
    holder: Expression
    lasting: Lasting | None


class Let(NamedTuple):
    start: int
    end: int
    name: Name
    value: Expression
    declared: TypeName | None


class Assign(NamedTuple):
    start: int
    end: int
    operator: str
    target: Expression
    value: Expression


class Command(NamedTuple):
    """A step that starts with a word: `return`, `wait`, `revoke X from Y`, `end PERIOD for X`."""

    start: int
    end: int
    word: str
    first: Expression | None = None
    second: Expression | None = None


class TypeName(NamedTuple):
    """`form` is "name", "of" (a container, named by the one word), "mapping", "choice", "order" or "optional"."""

    start: int
    end: int
    form: str
    words: tuple[Name, ...] = ()
    inner: TypeName | None = None
    key: TypeName | None = None


class Uses(NamedTuple):
    amount: Expression
    per: Expression | None


Expression = (
    Literal
    | String
    | Name
    | Unary
    | Binary
    | Conditional
    | Quantity
    | Attribute
    | Index
    | Slice
    | Call
    | New
    | List
    | Comprehension
    | Mapping
    | MappingFor
    | Dice
    | Emit
    | Grant
)
Step = Expression | Let | Assign | Command


class Misread(Exception):
    """Text that is not in the language, between two offsets."""

    def __init__(self, start: int, end: int, summary: str, hint: str = "", code: str = "syntax") -> None:
        super().__init__(summary)
        self.start, self.end, self.summary, self.hint, self.code = start, end, summary, hint, code
