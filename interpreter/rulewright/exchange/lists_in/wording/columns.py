"""The columns that a list may have: the fields of a catalog or a kind of sheet, and what its wording adds."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from rulewright.base.problems import some_of
from rulewright.exchange.lists_in.wording.patterns import ANY, Part
from rulewright.frontend.source.schema import MARKERS
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import types as t
from rulewright.model.rules import Kind, Rules
from rulewright.model.types import TypeKind


class Special(Enum):
    """What a column holds, if that is no value of the game's. One that holds `PATTERNS` has no value of its own."""

    WORDS = auto()
    USES = auto()
    CONDITION = auto()
    STRUCTURE = auto()
    PATTERNS = auto()


class Role(Enum):
    """Where a column's value goes. A `SPARE` one is only there for others to use."""

    KEY = auto()
    HOLDINGS = auto()
    SPARE = auto()
    NOTE = auto()


Content = t.Type | Special
WORDS, USES, CONDITION, STRUCTURE, PATTERNS = Special
STRUCTURES = ("state", "modifies", "actions", "triggers")
ROSTER = ""  # stands for the roster among the ids of catalogs
ITEM = "item"  # the column that reads one of a sheet's holdings
_DESCRIBING: dict[str, Content] = {
    **dict.fromkeys(("id", "name", "text", "source"), WORDS),
    "origin": t.choice(("printed", "restored", "ruling")),
    "secret": t.choice(("true", "false", "owner")),
    **dict.fromkeys(MARKERS, t.BOOL),
}
_OF_ENTRIES: dict[str, Content] = {
    "uses": USES,
    "requires": CONDITION,
    "stack": t.choice(("refuse", "refresh", "separate")),
    **dict.fromkeys(STRUCTURES, STRUCTURE),
}
_HOLDS: dict[Special | TypeKind, str] = {
    USES: 'a limit, such as "once per day" or "unlimited"',
    CONDITION: "names of entries, or a condition",
    TypeKind.INT: "a whole number",
    TypeKind.NUMBER: "a number",
    TypeKind.BOOL: '"yes" or "no"',
    TypeKind.DICE: 'dice, such as "2d6 + 1"',
    TypeKind.DURATION: "a fixed length of time",
}
_EXAMPLES = {
    TypeKind.INT: "2",
    TypeKind.NUMBER: "2",
    TypeKind.DICE: "2d6",
    TypeKind.DURATION: "<a time>",
    TypeKind.ENTRY: "<a name>",
}


class Pattern(NamedTuple):
    """`fills` has the text that it gives to each column, its own among them. `example` is a cell that fits it."""

    written: Scalar
    example: str
    parts: tuple[Part, ...]
    fills: dict[str, Scalar]
    unplayed: str

    @property
    def takes_anything(self) -> bool:
        return all(part.blank == ANY for part in self.parts)

    def passes_over_rest(self, column: str) -> bool:
        """Whether it reads the start of a cell as this column, and then takes any words at all."""
        return len(self.parts) > 1 and self.parts[0].blank == column and self.parts[-1].blank == ANY


@dataclass(eq=False)
class Column:
    id: str
    content: Content
    role: Role = Role.KEY
    text: str = ""
    label: str = ""
    is_required: bool = False
    headings: list[Scalar] = field(default_factory=list)
    units: dict[str, Fraction] = field(default_factory=dict)
    patterns: list[Pattern] = field(default_factory=list)
    unplayed: str = ""
    default: str = ""

    def __post_init__(self) -> None:
        self.hold(self.content)

    def hold(self, content: Content) -> None:
        self.content, self.type = content, t.UNKNOWN if isinstance(content, Special) else content.required
        self.is_list, self.is_words = self.type.kind is TypeKind.LIST, content is WORDS or self.type == t.TEXT

    @property
    def is_only_unplayed(self) -> bool:
        """Whether it is for a mechanic that the game lacks."""
        return self.content is PATTERNS and not self.patterns

    def is_last_resort(self, reason: str) -> bool:
        """Whether this is what it says of any cell that it does not understand, or of which it reads only the start."""
        vague = (one.unplayed for one in self.patterns if one.takes_anything or one.passes_over_rest(self.id))
        return not self.is_only_unplayed and (reason == self.unplayed or reason in vague)

    @property
    def example(self) -> str:
        """What stands for it in a hint, where a pattern has its blank."""
        type = self.type.inner.required if self.is_list else self.type
        if type.kind is TypeKind.CHOICE and type.path:
            return (self.default if self.default in type.path else type.path[0]).replace("_", " ")
        return _EXAMPLES.get(type.kind, f"<{(self.label or self.id).replace('_', ' ')}>")

    @property
    def hint(self) -> str:
        """What the column holds, in the ruleset's own words as far as it has any."""
        holds = _holds(self.content if isinstance(self.content, Special) else self.type)
        if self.units:
            holds += f" (in {some_of(self.units, 4)})"
        shown = list(dict.fromkeys(pattern.example for pattern in self.patterns if not pattern.unplayed))[:6]
        like = "words like " + ", ".join(f'"{text}"' for text in shown) if shown else ""
        return f"this column takes {', or '.join(filter(None, (holds, like)))}" + (
            f". {self.text}" if self.text else ""
        )


def _holds(content: Content) -> str:
    if isinstance(content, Special):
        return _HOLDS.get(content, "")
    match content.kind:
        case TypeKind.CHOICE:
            return (
                f"one of {some_of((word.replace('_', ' ') for word in content.path), 20)}" if content.path else "a name"
            )
        case TypeKind.LIST:
            return f"a list, each {_holds(content.inner.required)}"
        case TypeKind.MAPPING:
            return f"pairs with commas between, each {_holds(content.keys)} and then {_holds(content.inner.required)}"
        case TypeKind.ENTRY if content.path:
            return f'the name of one of the "{content.path[0]}"'
    return _HOLDS.get(content.kind, f"a value of the type {content}")


class Columns:
    """Those of a list of one catalog's entries, or of one kind of sheet. `group` is the catalog's id, or `ROSTER`."""

    def __init__(self, rules: Rules, kind: Kind, defaults: Node) -> None:
        self.kind, self.id, self.is_sheet = kind, kind.about.id, kind.type.kind is TypeKind.SHEET
        self.group = ROSTER if self.is_sheet else self.id
        self.called: list[str] = []
        self.otherwise: dict[str, list[Scalar]] = {}
        self.is_worded = False
        fields = {
            word: Column(word, one.type, text=one.about.text, label=one.about.name, is_required=one.required)
            for word, one in kind.fields.items()
            if one.role == ("stored" if self.is_sheet else "fixed")
        }
        if self.is_sheet:
            held = {
                word: Column(word, t.list_of(t.Type(TypeKind.ENTRY, (word,))), Role.HOLDINGS)
                for word, catalog in rules.catalogs.items()
                if t.fits(kind.type, catalog.holder)
            }
            self.by_id = held | _common(_DESCRIBING | {"sheet": WORDS}) | fields
        else:
            for word, column in fields.items():
                column.is_required &= column.content == column.type and not defaults.get(word)
            self.by_id = fields | _common({"based_on": t.Type(TypeKind.ENTRY, (self.id,))} | _OF_ENTRIES | _DESCRIBING)
        self.required = [column for column in self.by_id.values() if column.is_required]


def _common(contents: dict[str, Content]) -> dict[str, Column]:
    return {word: Column(word, content) for word, content in contents.items()}
