"""The keys that name functions of the IR.

The checker writes the function of each `Rule`, and `ir.builtins` writes that of each `BuiltIn` when it is first called.
An index is a position in the list of that name on `Rules`: `kinds`, `actions`, `triggers` or `limits`.
"""

from __future__ import annotations

from operator import itemgetter
from typing import TYPE_CHECKING, cast, dataclass_transform

from rulewright.model.types import Type

Tag = tuple[int, str]  # names a field: the index of the kind that first declared it, and its id


@dataclass_transform()
class _KeyType(type):
    """Like a frozen dataclass, but a tuple of the class and its fields: far quicker to define, hash and unpickle."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, object]) -> _KeyType:
        fields = (
            *getattr(bases[0], "__match_args__", ()),
            *cast("dict[str, str]", namespace.get("__annotations__", ())),
        )
        getters = {field: property(itemgetter(position)) for position, field in enumerate(fields, 1)}
        return super().__new__(cls, name, bases, {**namespace, **getters, "__match_args__": fields, "__slots__": ()})

    if not TYPE_CHECKING:

        def __call__(cls, *fields):
            assert len(fields) == len(cls.__match_args__)
            return tuple.__new__(cls, (cls, *fields))


if TYPE_CHECKING:
    _Tuple = object  # so that nobody indexes a key
else:
    _Tuple = tuple


class Key(_Tuple, metaclass=_KeyType):
    @property
    def parts(self) -> tuple[object, ...]:
        fields: tuple[str, ...] = self.__match_args__
        return tuple(getattr(self, field) for field in fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.parts))})"


# What a ruleset says


class Rule(Key):
    pass


class Main(Rule):
    """The expression or step that was typed."""


class Named(Rule):
    name: str


class Procedure(Named):
    pass


class Roster(Named):
    """A ready-made sheet, which it brings into the game the first time."""


class RosterCopy(Named):
    pass


class OfferedTable(Named):
    """Rolls on a table, and takes its parameters as a procedure does."""


class TableRule(Named):
    pass


class TableRoll(TableRule):
    """Throws the table's dice, and looks up what they give."""


class TableLookup(TableRule):
    """From a key to its row, or to its rows if they may overlap."""


class TableCell(TableRule):
    """From two keys to the one cell where their row and column meet."""


class TableParams(TableRule):
    """Fills in and tests a table's parameters, and gives them as a tuple. Its other functions take them last."""


class TableSteps(TableRule):
    """The steps of a row that has been found."""


class TableResult(TableRule):
    """The value of a row that has been found, with a line in the trace, after which its steps run."""


class TableRow(TableRule):
    """The value alone, in silence."""


class TableCells(TableRule):
    """The same for one cell of a table with two keys, which are counted along each row in turn."""


class OfAction(Rule):
    action: int


class Action(OfAction):
    """Its steps. A reaction's take and give the event, as a trigger's do."""


class Obstacle(OfAction):
    """Why its `requires` does not hold, or None."""


class ActionWorth(OfAction):
    pass


class Choices(Rule):
    """What a procedure's parameter lists under `from`."""

    procedure: str
    param: str


class Detail(Rule):
    """The line that goes with one of those choices."""

    procedure: str
    param: str


class HowMany(Rule):
    """The range under that parameter's `count`."""

    procedure: str
    param: str


class Shown(Rule):
    """One key of a sheet's `display` or `fight`, or an action's `reach` or `covers`: see `model.display`."""

    number: int


class Trigger(Rule):
    trigger: int


class Interval(Rule):
    trigger: int


class Limit(Rule):
    limit: int


class Modifier(Rule):
    kind: int
    number: int


class Requires(Rule):
    """Why a sheet may not gain the entry, or None."""

    kind: int


class CatalogCheck(Rule):
    catalog: int
    number: int


class Summary(Rule):
    """One part of a catalog's `summary`: its words for an entry, or None."""

    catalog: int
    number: int


class Default(Rule):
    """Of a field of a kind, or of a record, which has a path."""

    owner: int | tuple[str, ...]
    name: str


class Derived(Rule):
    tag: Tag
    kind: int


class Bound(Rule):
    side: str
    tag: Tag
    kind: int


class Remembering(Rule):
    """Whether the past is to be kept."""


class Prepare(Rule):
    """Readies a sheet to gain the entry that `balance` is trying."""


class Example(Rule):
    number: int


class Detached(Rule):
    """An expression that is worked out later. It takes first the names that it `captures`.

    Equal dice share a function by having their text as their `identity`.
    """

    in_ruleset: bool
    identity: str | int
    captures: int


class Dice(Detached):
    """A `dice` value."""


class Callback(Detached):
    """For the runtime to call, such as the cost of a step on a map."""


# What the engine does for any ruleset


class BuiltIn(Key):
    pass


class Start(BuiltIn):
    pass


class Present(BuiltIn):
    kinds: tuple[int, ...]
    actions: tuple[int, ...]


class New(BuiltIn):
    kind: int
    given: tuple[str, ...]


class OfField(BuiltIn):
    tag: Tag


class Read(OfField):
    """The total, with modifiers and bounds."""


class Base(OfField):
    """The value without them."""


class Write(OfField):
    pass


class Bounded(OfField):
    pass


class Modifiers(OfField):
    pass


class Column(OfField):
    """An entry's fixed value."""


class ByChoice(BuiltIn):
    """The `access` to whichever of the fields a choice names, as in `hero[stat]`."""

    access: type[OfField]
    tags: tuple[Tag, ...]


class Search(BuiltIn):
    tag: Tag
    ranged: bool
    sought: Type


class Grant(BuiltIn):
    kind: int
    given: tuple[str, ...]
    announced: bool


class Barred(BuiltIn):
    kind: int


class Revoke(BuiltIn):
    pass


class RevokeAll(BuiltIn):
    pass


class ActionValue(BuiltIn):
    owner: Type
    name: str


class Act(BuiltIn):
    owner: Type
    name: str


class Usable(BuiltIn):
    owner: Type
    name: str
    refusing: bool


class Unavailable(BuiltIn):
    action: int


class Insist(BuiltIn):
    action: int


class Begin(BuiltIn):
    action: int


class Available(BuiltIn):
    pass


class UsesLeft(BuiltIn):
    pass


class Spend(BuiltIn):
    pass


class Refund(BuiltIn):
    pass


class Offered(BuiltIn):
    """The available actions with a tag, or all if that is empty."""

    tagged: str


class Worth(BuiltIn):
    pass


class Worthiest(BuiltIn):
    pass


class Use(BuiltIn):
    pass


class Emit(BuiltIn):
    event: tuple[str, ...]
    period: str


class Boundary(BuiltIn):
    edge: str  # "start" or "end"
    period: str


class Wait(BuiltIn):
    pass


class Rewind(BuiltIn):
    pass


class BeginMoment(BuiltIn):
    pass


class Roll(BuiltIn):
    pass


class Pick(BuiltIn):
    items: Type


class Draw(BuiltIn):
    items: Type


# What the passes make


class Entry(Key):
    """Starts a game, and calls `Main`."""


class Quiet(Key):
    """A copy of a function that leaves nothing in the trace."""

    of: Key


class Continuation(Key):
    """The rest of a function, from one of its throws."""

    of: Key
    number: int


class Fused(Key):
    """The test that is the only use of a throw."""

    of: Key
    number: int


class View(Key):
    """One thing that the rules read of a card."""

    number: int


class Hook(Key):
    """A function in Python that instrumented code calls."""

    name: str


def fields_of(key: Key) -> tuple[Tag, ...]:
    """The fields that it may read or write, if it is a way to reach fields."""
    return (key.tag,) if isinstance(key, OfField) else key.tags if isinstance(key, ByChoice) else ()


def access_of(key: Key) -> type[Key]:
    return key.access if isinstance(key, ByChoice) else type(key)


def accessing(key: Key, access: type[OfField]) -> Key:
    """Another way to the same fields."""
    return ByChoice(access, key.tags) if isinstance(key, ByChoice) else access(*fields_of(key))
