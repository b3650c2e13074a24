"""What the whole check shares: the rules so far, the problems so far, and the work still to do.

Declarations are read first. Bodies are checked later, each when it is first needed, so that a type can be
inferred from a rule in any file.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, MutableMapping
from contextlib import contextmanager
from typing import NamedTuple

from rulewright.base.problems import Place, Problem
from rulewright.frontend.source.tree import Mapping, Node, Scalar
from rulewright.frontend.syntax.parser import KEYWORDS, is_name
from rulewright.model.code import Author, Const, Expr, Function, Temporaries
from rulewright.model.functions import Key
from rulewright.model.rules import SUFFIX, About, Kind, Routine, Rules, Secrecy, Verification
from rulewright.model.symbols import Sort, Symbols
from rulewright.model.types import Type

THROWS, CHANGES, SPEAKS, REFUSES = "throws dice", "changes the game", "says or asks something", "may refuse"
ABOUT_KEYS = ("name", "text", "source", "origin", "secret")


class Facts:
    """The effects that some code has itself, and the functions that it calls.

    `reached` is those effects plus the ones that its callees are known to have. `flawed` means that it has a mistake.
    """

    def __init__(self) -> None:
        self.effects: dict[str, Place] = {}
        self.calls: dict[Key, Place] = {}
        self.reached: set[str] = set()
        self.flawed = False
        self.asks_for_action = False

    def absorb(self, other: Facts) -> None:
        self.effects = other.effects | self.effects
        self.calls.update(other.calls)
        self.reached |= other.reached
        self.flawed |= other.flawed
        self.asks_for_action |= other.asks_for_action


class Reader(NamedTuple):
    """Code that may only read, unless `allowed` lets it do more."""

    what: str
    facts: Facts
    allowed: tuple[str, ...] = ()


class FieldWrite(NamedTuple):
    field: tuple[int, str]
    bakes: bool
    place: Place


class TimedGrant(NamedTuple):
    """A grant of one known entry, for a fixed time or a fixed count of its holder's periods. See `audit/timers.py`."""

    entry: Kind
    measure: str
    length: Const
    place: Place


class Checker:
    def __init__(self, rules: Rules, functions: MutableMapping[Key, Function] | None = None) -> None:
        self.rules = rules
        self.functions = rules.functions if functions is None else functions
        self.temporaries = Temporaries(Author.RULESET if functions is None else Author.QUERY)
        self.problems: dict[Problem, None] = {}
        self.symbols: Symbols | None = None  # kept only for those who ask, since it slows the check
        self.misread: dict[Place, str] = {}  # what is not read as it was meant, with the hint for any error there
        self.facts: dict[Key, Facts] = {}
        self.readers: list[Reader] = []
        self.writes: list[FieldWrite] = []
        self.timed_grants: list[TimedGrant] = []
        self.verifications: list[Verification] = []
        self.incomplete: set[str] = set()  # malformed declarations, whose missing parts are not reported as unknown
        self.table_calls: dict[str, list[set[str]]] = {}  # for each row, the tables that it always rolls
        self.inferring: dict[Key, list[tuple[Type, Place]]] = {}  # what each rule's steps have returned so far
        self.conditional: dict[Key, tuple[Kind, Node]] = {}  # the rules with an "only_if", and whose they are
        self.only_ifs: dict[Key, Expr] = {}  # their tests
        self.ratings: list[Expr] = []  # the `worth` of each reaction, which is part of its function
        self.aimed: list[tuple[Kind, Routine, Node]] = []  # the actions with a "reach" or "covers"
        self.game: Node | None = None  # the tree before its packs, if it has any
        self.holding_displays: dict[int, list[Node]] = {}  # as written, for each catalog or entry
        self.reads_clock = False  # whether `now` has been used
        self.unlisted: Collection[str] = ()  # names that a typed step could have used, but does not
        self.handle_of: Callable[[str], str] = lambda _: ""  # of the campaign's sheet that people know by this name
        self.busy: set[Key] = set()
        self._unwritten: Place | None = None
        self._pending: dict[Key, Callable[[], None]] = {}

    @property
    def lacks_a_section(self) -> bool:
        """Whether a whole section was malformed, so that any name might have been declared there."""
        return "" in self.incomplete

    def report(
        self, code: str, summary: str, place: Place, hint: str = "", also: Place | None = None, unknown: str = ""
    ) -> None:
        hint = self.misread.get(place, hint)
        self.problems[Problem(code, summary, place, hint, "error", also, unknown)] = None

    def warn(self, code: str, summary: str, place: Place, hint: str = "", also: Place | None = None) -> None:
        self.problems[Problem(code, summary, place, hint, "warning", also)] = None

    def define(self, sort: Sort, name: str, place: Place, alias: Hashable = None) -> None:
        if self.symbols:
            self.symbols.define(sort, name, place, alias)

    def refer(self, place: Place, target: Hashable) -> None:
        if self.symbols and place != self._unwritten:
            self.symbols.refer(place, target)

    @contextmanager
    def unwritten(self, place: Place) -> Iterator[None]:
        """The names that are checked at this place are not written there, so they are no references."""
        outer, self._unwritten = self._unwritten, place
        yield
        self._unwritten = outer

    def later(self, key: Key, work: Callable[[], None]) -> None:
        self._pending[key] = work

    def expects(self, key: Key) -> bool:
        return key in self._pending

    def need(self, key: Key) -> None:
        if work := self._pending.pop(key, None):
            self.busy.add(key)
            work()
            self.busy.remove(key)

    def finish(self) -> None:
        while self._pending:
            for key in list(self._pending):
                self.need(key)

    def link(self, key: Key, target: Key, place: Place) -> None:
        """Notes that working out `key` needs `target`."""
        self.facts.setdefault(key, Facts()).calls[target] = place

    def section(self, node: Node, key: str, owner: str = "") -> list[tuple[Scalar, Node]]:
        """The named things under a key, each with a name that expressions can use."""
        found = node.get(key)
        if found is None:
            return []
        if found.broken:
            self.incomplete.add(owner)
        pairs = list(found.pairs())
        for name, _ in pairs:
            self.vet_name(name.text, name.place)
        return pairs

    def vet_name(self, word: str, place: Place) -> None:
        if is_name(word):
            return
        hint = 'use letters, digits and _, starting with a letter; what people see goes under "name"'
        if word.isidentifier():
            hint = "it is a word of the language" if word in KEYWORDS else "it reads as dice"
            hint += ", so choose another"
        self.report("bad-name", f'"{word}" cannot be a name', place, hint)


def about(name: Scalar, node: Node) -> About:
    if not isinstance(node, Mapping):
        return About(name.text, place=name.place)
    label, text, source, origin, secret = [
        node.word(key).strip().replace(SUFFIX, "") if key in node.entries else "" for key in ABOUT_KEYS
    ]
    return About(
        name.text,
        label,
        text,
        source,
        origin,
        Secrecy.OPEN if secret == "false" else Secrecy.of(secret),
        name.place,
        node.word("shown") != "false",
    )


def is_set(node: Node, key: str) -> bool:
    return node.word(key).lower() == "true"
