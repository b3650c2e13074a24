"""A checked ruleset: its declarations, and the functions that they point to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, MutableMapping, MutableSequence
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from rulewright.base.problems import NOWHERE, Place, Problem
from rulewright.dice.pool import Die
from rulewright.model import functions as fn
from rulewright.model.code import Const, Expr, Function, Setting
from rulewright.model.display import Aim, Display, Fight
from rulewright.model.functions import Key
from rulewright.model.types import UNKNOWN, Type, TypeKind, list_of
from rulewright.values.arithmetic import Number
from rulewright.values.geometry import Cell
from rulewright.values.keys import Keys

OPERATIONS = ("set", "add", "times", "min", "max")
PAINTED = "__painted"  # ends the id of each map that is painted in a campaign, and of no ruleset's own
SUFFIX = "__shipped"  # ends a name that `shadowing` has moved aside, and is taken out of whatever people read
UNLIMITED = -1  # in place of the index of a limit of use
EVERYDAY_UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}


class Secrecy(StrEnum):
    """Who may know a thing. Each value is what a ruleset writes after `secret:`."""

    OPEN = ""
    OWNER = "owner"  # the player of the sheet that it belongs to, and the referee
    REFEREE = "true"
    ALOUD = "false"  # of a `say`: everyone, even if a secret went into it

    @classmethod
    def of(cls, word: str) -> Secrecy:
        return cls(word) if word in ("", "owner", "false") else cls.REFEREE


class About(NamedTuple):
    id: str
    name: str = ""
    text: str = ""
    source: str = ""
    origin: str = ""
    secret: Secrecy = Secrecy.OPEN
    place: Place = NOWHERE
    shown: bool = True  # a field that only keeps the rules' books is left off printed sheets

    @property
    def label(self) -> str:
        return self.name or self.id.removesuffix(SUFFIX).replace("_", " ")


class Field:
    """A sheet's or holding's value. `role` is "stored", "derived", or "fixed" (given by the entry).

    `home` is the kind that first declared it. `formula` (a default or a derived value) and the bounds read `self`.
    """

    def __init__(self, about: About, role: str, home: int, type: Type = UNKNOWN, slot: int = -1) -> None:
        self.about, self.role, self.home, self.type, self.slot = about, role, home, type, slot
        self.stated_by = home  # a kind that extends its home may state it again
        self.formula: Expr | None = None
        self.low: Expr | None = None
        self.high: Expr | None = None
        self.order: tuple[str, ...] = OPERATIONS
        self.required = False
        self.unique = False
        self.fallback: Any = None  # of a fixed field: the value for an entry that gives none
        self.stated: dict[int, Any] = {}  # and by entry, all values that may differ from that, which are often few

    @property
    def tag(self) -> tuple[int, str]:
        return self.home, self.about.id

    @property
    def default_key(self) -> Key:
        return fn.Default(self.stated_by, self.about.id)


class Param(NamedTuple):
    """A parameter, or a field of a record."""

    about: About
    type: Type
    required: bool = True
    default: Const | None = None  # if it has one that is a fixed value
    is_several: bool = False  # whether it is a list of what is under its `from`
    is_ordered: bool = True  # of a list: whether the order in which it is given is kept
    stands_alone: bool = False  # of an action: whether it has a `from` that reads no other parameter


class Routine:
    """A procedure, an action, or a table on offer. An action's function takes its owner first."""

    def __init__(self, about: About, key: fn.Procedure | fn.Action | fn.OfferedTable, params: dict[str, Param]) -> None:
        self.about, self.key, self.params = about, key, params
        self.gives: Type | None = None
        self.tags: tuple[str, ...] = ()
        self.limit: int | None = None  # its own limit of use, or UNLIMITED
        self.reacts = False
        self.group = ""  # the heading that it is offered under
        self.by = "referee"  # who is offered it at a table: "referee", or "players" too
        self.aim: Aim | None = None  # of an action
        self.gives_turns = False  # whether it, or a procedure that it calls, has a sheet choose among its actions

    @property
    def index(self) -> int:
        """Of an action, in `Rules.actions`."""
        assert isinstance(self.key, fn.Action)
        return self.key.action

    @property
    def subject(self) -> str | None:
        """The parameter that says for whom a procedure is done: the first that takes sheets or holdings."""
        types = ((word, param.type.required) for word, param in self.params.items())
        kinds = ((word, (type.inner if type.kind is TypeKind.LIST else type).required.kind) for word, type in types)
        return next((word for word, kind in kinds if kind in (TypeKind.SHEET, TypeKind.HOLDING)), None)


class UseLimit(NamedTuple):
    """`amount` reads `self`. What is spent comes back after `length` of `measure`, or never."""

    text: str
    amount: Expr
    timed: bool = False
    measure: str = ""
    length: Number = 0


class Trigger(NamedTuple):
    """Runs on `event`, or every `interval`. With a `subject`, only when that field of the event is its holder."""

    key: Key
    priority: int
    event: tuple[str, ...] = ()
    subject: int | None = None
    interval: Expr | None = None
    text: str = ""
    period: str = ""  # the only one that it hears of
    secret: Secrecy = Secrecy.OPEN


class Modifier(NamedTuple):
    """Its function takes the holding, the thing modified and the field's name, and gives the changes."""

    key: Key
    targets: tuple[tuple[int, str], ...]
    sets: bool
    place: Place
    text: str = ""
    field: str = ""  # as it was typed
    terms: tuple[tuple[str, object, Type], ...] = ()  # each operation, and then `if`, with its literal and type


class Condition(NamedTuple):
    """One item of an entry's `requires`, as it was typed."""

    about: About
    test: str
    reason: str


class Scenario(NamedTuple):
    """A catalog's `balance`. `vary` is filled in even if it was left out."""

    call: str
    vary: str
    success: str  # its `count`
    like: tuple[str, ...]


_PLAIN = Display()


class Kind:
    """A kind of sheet, a catalog, or one of a catalog's entries. `type` is that of its sheets or holdings."""

    def __init__(self, index: int, about: About, type: Type) -> None:
        self.index, self.about, self.type = index, about, type
        self.family = [index]  # itself, and all that extend it or are entries of it
        self.fields: dict[str, Field] = {}
        self.filling: tuple[str, ...] = ()  # the stored fields, in an order that their defaults allow
        self.actions: dict[str, int] = {}
        self.triggers: tuple[int, ...] = ()
        self.limit: int | None = None
        self.holder = UNKNOWN
        self.entries: dict[str, int] = {}
        self.values: dict[str, Any] = {}
        self.given: set[str] = set()  # the values that an entry, or one that it is based on, does not leave to default
        self.effect_fields: tuple[str, ...] | None = None  # a catalog's `effects`, if it states them
        self.modifiers: tuple[Modifier, ...] = ()
        self.requires: Key | None = None
        self.conditions: tuple[Condition, ...] = ()  # those of its own `requires`
        self.summary: tuple[Key, ...] = ()  # of a catalog
        self.scenario: Scenario | None = None  # of a catalog
        self.stack = "refuse"
        self.named_by: Field | None = None  # the state that gives each of its holdings a name of its own
        self.display = _PLAIN
        self.fight: Fight | None = None


class Record(NamedTuple):
    about: About
    fields: dict[str, Param]


class Across(NamedTuple):
    """The second key of a table, which picks a column. `headings` are as typed."""

    keys: Keys
    type: Type
    headings: tuple[str, ...]


class Table:
    """`gives` is the type of a whole row, which is a list of cells if the table has `across`."""

    def __init__(self, about: About, gives: Type, roll: str, overlaps: bool) -> None:
        self.about, self.gives, self.roll, self.overlaps = about, gives, roll, overlaps
        self.key_type = UNKNOWN
        self.keys = Keys(about.id, (), ())
        self.rows: list[tuple[str, tuple[str, ...]]] = []  # as typed
        self.literals: dict[tuple[int, int], object] = {}  # by row and column, the cells that the formatter words
        self.searchable: dict[str, tuple[Any, ...]] = {}
        self.across: Across | None = None
        self.params: dict[str, Param] = {}
        self.cells_read_params = False
        self.steps: dict[int, str] = {}  # as typed, for each row that has any
        self.offer: Routine | None = None  # if it has `by` or a `group`

    @property
    def result(self) -> Type:
        return list_of(self.gives) if self.overlaps else self.gives


class Option(NamedTuple):
    about: About
    type: Type
    default: Any


class _Map(NamedTuple):
    about: About
    gives: Type
    rows: tuple[str, ...]
    legend: dict[str, Any]
    cells: dict[tuple[int, int], Cell]


class Map(_Map):
    """`ground` and `terrain` are by row and then by column, which is the quickest to look up."""

    @cached_property
    def ground(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(tuple(self.cells[x, y] for x in range(len(row))) for y, row in enumerate(self.rows))

    @cached_property
    def terrain(self) -> tuple[tuple[Any, ...], ...]:
        return tuple(tuple(map(self.legend.__getitem__, row)) for row in self.rows)


class SymbolDie(NamedTuple):
    """`cancels` has only the pairs that are written with this die."""

    about: About
    die: Die
    cancels: dict[str, str]


class Example(NamedTuple):
    about: About
    key: Key
    dice: tuple[int, ...] | None
    seed: int | None
    answers: tuple[str, ...]
    options: dict[str, Any]


class Verification(NamedTuple):
    """A function that must be run to finish checking. It gives a complaint, or None."""

    key: Key
    args: tuple[int, ...]
    code: str
    severity: str
    place: Place
    at: str = ""  # the field that a catalog's check blames
    place_of: Callable[[int], Place] | None = None  # of a catalog's check, which is run for each of its `args`


class Verdict(NamedTuple):
    """How much of an entry or a ready-made sheet `plays`: "full", "part" or "text". `pack` is a real path."""

    id: str
    name: str
    catalog: str
    plays: str
    pack: str


class Query(NamedTuple):
    """A checked call. `functions` holds its own, `MAIN` among them, which takes `params`.

    Each of the `measures` can be worked out just before the last step of `MAIN`, which returns the result.
    """

    text: str
    gives: Type
    functions: dict[Key, Function]
    params: tuple[Type, ...] = ()
    warnings: tuple[Problem, ...] = ()
    reads_clock: bool = False
    keeps_throws: bool = False  # even those that change nothing, so that a seed gives a simulation the dice of play
    given: Place | None = None  # where a run is refused if the query's condition does not hold
    measures: tuple[tuple[str, Expr], ...] = ()
    tallied: tuple[Key, ...] = ()  # the procedures and events that are counted, each in the counter of its position
    answers: tuple[str | None, ...] = ()
    notes_defaults: bool = False  # whether a question that takes its default is noticed
    terms: str = ""  # stands for all that was asked besides the call, in the cache
    written_at: Place | None = None  # unless it was typed

    @property
    def place(self) -> Place:
        return self.written_at or Place("<call>", 1, 1, len(self.text), self.text)


MAIN: Key = fn.Main()


class Rules:
    def __init__(self) -> None:
        self.about = About("dice")
        self.digest = ""  # stands for the files that these came from, if they are in the cache
        self.credit = ""
        self.options: dict[str, Option] = {}
        self.units: dict[str, Number] = dict(EVERYDAY_UNITS)
        self.states_units = False
        self.periods: dict[str, frozenset[str]] = {}  # each with all the periods that end with it
        self.past: Number = 0  # how much time is remembered
        self.grid: Expr | None = None
        self.grid_shape: Const | Setting = Const("square")
        self.maps: dict[str, Map] = {}
        self.dice: dict[str, SymbolDie] = {}
        self.rivals: dict[str, str] = {}  # the symbols that cancel one another, both ways round
        self.types: dict[str, Type] = {}
        self.records: dict[tuple[str, ...], Record] = {}
        self.kinds: list[Kind] = []
        self.sheets: dict[str, Kind] = {}
        self.catalogs: dict[str, Kind] = {}
        self.tables: dict[str, Table] = {}
        self.procedures: dict[str, Routine] = {}
        self.actions: list[Routine] = []
        self.triggers: list[Trigger] = []
        self.limits: list[UseLimit] = []
        self.roster: dict[str, tuple[About, Type]] = {}
        self.counters = 0  # in the engine's row, after the roster. Only a query has any
        self.verdicts: list[Verdict] = []  # on what the packs and lists give
        self.examples: MutableSequence[Example] = []
        self.studies: dict[str, tuple[About, bytes]] = {}  # pickled as they were written: see `checker.studies`
        self.members: dict[str, Type] = {}  # each word of a choice, with the type that it has on its own
        self.orders: list[tuple[str, ...]] = []  # the members of each choice that has an order, least first
        self.rewritten: set[tuple[tuple[str, ...], int]] = set()  # the fields of events that triggers change
        self.awaited: set[tuple[int, str]] = set()  # the fields that a rule might reach before they are filled in
        self.effects: dict[Key, frozenset[str]] = {}
        self.functions: MutableMapping[Key, Function] = {}

    def __copy__(self) -> Rules:
        """A copy is made to be changed, so it has no digest."""
        twin = Rules.__new__(Rules)
        vars(twin).update(vars(self), digest="")
        return twin

    def shows_time(self, now: Number, is_running: bool) -> bool:
        """A game with no units of its own may never count time, so it is left unsaid until some passes."""
        return self.states_units or bool(now) or is_running

    def routines(self) -> list[Routine]:
        """The procedures, and the tables that are offered as they are."""
        return [*self.procedures.values(), *filter(None, (table.offer for table in self.tables.values()))]

    def routine(self, word: str) -> Routine | None:
        return self.tables[word].offer if word in self.tables else self.procedures.get(word)

    def kind_of(self, type: Type) -> Kind | None:
        """None for the types of any sheet and any holding."""
        if not type.path:
            return None
        if type.kind is TypeKind.SHEET:
            return self.sheets[type.path[-1]]
        catalog = self.catalogs[type.path[0]]
        return self.kinds[catalog.entries[type.path[1]]] if len(type.path) > 1 else catalog

    def may_hold(self, type: Type, wanted: tuple[TypeKind, ...], seen: frozenset[Type] = frozenset()) -> bool:
        """Whether a value of this type can be one of these, or have one at any depth."""
        if type.kind is TypeKind.RECORD and type not in seen:
            fields = self.records[type.path].fields.values()
            return any(self.may_hold(field.type, wanted, seen | {type}) for field in fields)
        return type.kind in wanted or any(self.may_hold(part, wanted, seen) for part in type.contents)

    def naming_fields(self) -> set[tuple[int, str]]:
        """The tags of those that the runtime reads by itself, to name a sheet or holding."""
        names = {kind.fields["name"].tag for kind in self.sheets.values() if "name" in kind.fields}
        return names | {kind.named_by.tag for kind in self.kinds if kind.named_by}

    def family(self, type: Type) -> list[int]:
        """The kinds that a value of this type can be."""
        if kind := self.kind_of(type):
            return kind.family
        return [
            kind.index for kind in self.kinds if (kind.type.kind is TypeKind.SHEET) == (type.kind is TypeKind.SHEET)
        ]

    def field(self, tag: tuple[int, str]) -> Field:
        return self.kinds[tag[0]].fields[tag[1]]

    def entries(self, catalog: Kind) -> Iterator[Kind]:
        return (self.kinds[index] for index in catalog.entries.values())
