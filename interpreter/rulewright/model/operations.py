"""Every operation of the IR, with all that any pass knows about it.

To add one, write its function in `runtime/` or `values/`, and give it a line here. Its columns are:

| Column | Says | Read by |
|---|---|---|
| `name` | the constant's name, in lower case | the printer, and pickles |
| `arity` | how many arguments it takes, or the fewest and `...` | the verifier |
| `effects` | what it does besides giving a value | flattening, pruning, and exact odds |
| `taint` | how secrets pass through it | `secrecy` |
| `traits` | what else a pass may rely on, or `NONE` | each `Trait` says |
| `code` | the Python that does it | the emitter |
| `fold` | how to work it out from constants while compiling, or None | `code.op`, `only_if` and `figures` |
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Container
from enum import Enum, Flag, auto
from types import EllipsisType
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.model import kept, layout, shapes
from rulewright.values import arithmetic, geometry, keys, mappings


class Effect(Flag):
    PURE = 0
    READS = auto()  # the sheets and holdings
    WRITES = auto()  # them, and so may read them too
    COSTS = auto()  # work that counts against a limit, so it needs a place to blame
    FAILS = auto()  # for some arguments, so it runs even if nothing uses its result
    DIVIDES = auto()  # it fails unless its second argument is known not to be zero
    STOPS = auto()  # the run, always
    THROWS = auto()  # dice
    REPORTS = auto()  # to something outside the game, such as whoever answers questions
    TRACES = auto()  # it is left out unless the run is traced, and then takes the depth of calls first


class TaintRule(Enum):
    """Each is a rule of `secrecy.instrument`."""

    DERIVED = auto()  # the result is as secret as all of its arguments together
    SUM = auto()  # the same, and whoever knows the result and all terms but one knows that one
    BOUND = auto()  # the result is one of the arguments
    PACK = auto()  # each part of the result keeps its own taint
    PART = auto()  # takes one such part
    WITH_PART = auto()  # replaces one
    APPEND = auto()  # the list itself takes on the item's taint
    CONCEAL = auto()  # a secret starts here
    TEXT = auto()  # each gap of the template keeps its own taint
    CHOSEN = auto()  # the result is its second argument
    REFUSE = auto()  # the reason may be heard only in part
    HOLD = auto()  # the line is for those who may see the holding
    DRAW = auto()  # the map is for those who may see all that is on it
    THROW = auto()  # the dice are as secret as the rule that throws them
    NAME = auto()  # the pool itself notes whether its name is secret, and its dice stay as open as they were
    ASK = auto()  # the answer comes of what was on offer
    STORE = auto()  # the value becomes as open, or as secret, as its field
    SAY = auto()  # the line may be heard only in part
    ACT = auto()  # the action's name is announced
    DEED = auto()  # like DERIVED, but players notice that it happened


class Trait(Flag):
    NONE = 0
    TERM = auto()  # it is cheap and reads no state, so odds may work it out for each outcome of a throw
    LUMPS = auto()  # it has few results, so odds gain by doing that
    CONDITION = auto()  # tests of an entry's fixed values are made of it, so `figures` follows it
    LINEAR = auto()  # of independent throws, its mean is itself applied to their means
    GROWS = auto()  # its result may pass the limit on numbers unnoticed, so the checker fits it before it is kept
    UPKEEP = auto()  # it is no step of the rules, so flattening charges nothing for it, and decides whether it stays


class Template(NamedTuple):
    """A Python expression, in which `M` is the machine and `W` its rows.

    `{0}` works out the first argument and `{a}` uses it again, as do `{1}` and `{b}`. `{all}` is every argument.
    """

    source: str


class Statement(NamedTuple):
    """The same for lines of Python, which give no value.

    Odds start from rows that are tuples, and turn them into lists before any write that has no `frozen` lines.
    """

    lines: tuple[str, ...]
    frozen: tuple[str, ...] = ()


class Implementation(NamedTuple):
    """Named by its path, so that its module is imported only by a run that needs it.

    `by_constant` is a template to use instead, if its second argument is a constant other than zero.
    """

    path: str
    takes_machine: bool
    by_constant: str = ""


class Lowered(NamedTuple):
    """It never reaches the emitter, since this pass replaces it."""

    by: str


Code = Template | Statement | Implementation | Lowered


class ForEntries(NamedTuple):
    """A fold that is only for the fixed values of an entry, where a holding stands for its entry.

    In a rule the operation must stay, to count its steps, to read the game or to carry a secret.
    """

    fold: Callable[..., Any]


class Operation:
    __slots__ = (
        *("arity", "code", "effects", "fold", "fold_for_entries", "is_stateless", "is_upkeep", "name", "nests"),
        *("stays", "taint", "traits"),
    )

    def __init__(
        self,
        name: str,
        arity: int | tuple[int, EllipsisType],
        effects: Effect,
        taint: TaintRule,
        traits: Trait,
        code: Code,
        fold: Callable[..., Any] | ForEntries | None,
    ) -> None:
        self.name, self.arity, self.effects, self.taint, self.traits, self.code = (
            name,
            arity,
            effects,
            taint,
            traits,
            code,
        )
        self.fold, self.fold_for_entries = (None, fold.fold) if isinstance(fold, ForEntries) else (fold, fold)
        self.is_upkeep = UPKEEP in traits
        self.nests = effects in READS  # it may stand inside an expression
        self.stays = effects not in READS | COSTS  # it runs even if nothing uses its result
        self.is_stateless = effects in COSTS | FAILS | DIVIDES | STOPS | THROWS
        ALL.append(self)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        return self.name.upper()


def _plain(path: str) -> Implementation:
    return Implementation(path, takes_machine=False)


def _dividing(name: str, by_constant: str) -> Implementation:
    return Implementation(f"values.arithmetic.{name}", takes_machine=False, by_constant=by_constant)


def _among(item: object, items: Container[object]) -> bool:
    return item in items


def _machine(path: str) -> Implementation:
    return Implementation(f"runtime.{path}", takes_machine=True)


ALL: list[Operation] = []
PURE, READS, WRITES, COSTS, FAILS = Effect.PURE, Effect.READS, Effect.WRITES, Effect.COSTS, Effect.FAILS
DIVIDES, STOPS, THROWS, REPORTS, TRACES = Effect.DIVIDES, Effect.STOPS, Effect.THROWS, Effect.REPORTS, Effect.TRACES
DERIVED = TaintRule.DERIVED
NONE, TERM, CONDITION, LINEAR, UPKEEP = Trait.NONE, Trait.TERM, Trait.CONDITION, Trait.LINEAR, Trait.UPKEEP
SORTS = TERM | Trait.LUMPS
COMPARES, ADDS = SORTS | CONDITION, TERM | LINEAR | Trait.GROWS

# Numbers
ADD = Operation("add", 2, PURE, TaintRule.SUM, ADDS, Template("({0} + {1})"), operator.add)
SUBTRACT = Operation("subtract", 2, PURE, TaintRule.SUM, ADDS, Template("({0} - {1})"), operator.sub)
NEGATE = Operation("negate", 1, PURE, TaintRule.SUM, TERM | LINEAR, Template("(-{0})"), operator.neg)
MULTIPLY = Operation("multiply", 2, PURE, DERIVED, LINEAR, _plain("values.arithmetic.multiply"), arithmetic.multiply)
DIVIDE = Operation("divide", 2, DIVIDES, DERIVED, NONE, _plain("values.arithmetic.divide"), arithmetic.divide)
REMAINDER = Operation(
    "remainder", 2, DIVIDES, DERIVED, TERM, _dividing("remainder", "({0} % {1})"), arithmetic.remainder
)
FLOOR_DIVIDE = Operation("floor_divide", 2, DIVIDES, DERIVED, TERM, _dividing("floor_divide", "({0} // {1})"), None)
CEIL_DIVIDE = Operation("ceil_divide", 2, DIVIDES, DERIVED, TERM, _dividing("ceil_divide", "(-(-{0} // {1}))"), None)
FLOOR = Operation("floor", 1, PURE, DERIVED, NONE, _plain("values.arithmetic.floor"), arithmetic.floor)
CEIL = Operation("ceil", 1, PURE, DERIVED, NONE, _plain("values.arithmetic.ceil"), arithmetic.ceil)
NEAREST = Operation("nearest", 1, PURE, DERIVED, NONE, _plain("values.arithmetic.nearest"), arithmetic.nearest)
ABS = Operation("abs", 1, PURE, DERIVED, NONE, Template("abs({0})"), abs)
MIN = Operation("min", 2, PURE, TaintRule.BOUND, TERM, Template("({a} if {0} <= {1} else {b})"), min)
MAX = Operation("max", 2, PURE, TaintRule.BOUND, TERM, Template("({a} if {0} >= {1} else {b})"), max)
CLAMP = Operation("clamp", 3, PURE, TaintRule.BOUND, NONE, _plain("values.arithmetic.clamp"), arithmetic.clamp)
FIT = Operation("fit", 1, PURE, TaintRule.SUM, LINEAR, _plain("values.arithmetic.fit"), arithmetic.fit)
SPAN = Operation("span", 2, PURE, DERIVED, NONE, _plain("values.arithmetic.span"), arithmetic.span)

# Tests
NOT = Operation("not", 1, PURE, DERIVED, TERM | CONDITION, Template("(not {0})"), operator.not_)
EQUAL = Operation("equal", 2, PURE, DERIVED, COMPARES, Template("({0} == {1})"), operator.eq)
UNEQUAL = Operation("unequal", 2, PURE, DERIVED, COMPARES, Template("({0} != {1})"), operator.ne)
LESS = Operation("less", 2, PURE, DERIVED, COMPARES, Template("({0} < {1})"), operator.lt)
AT_MOST = Operation("at_most", 2, PURE, DERIVED, COMPARES, Template("({0} <= {1})"), operator.le)
MORE = Operation("more", 2, PURE, DERIVED, COMPARES, Template("({0} > {1})"), operator.gt)
AT_LEAST = Operation("at_least", 2, PURE, DERIVED, COMPARES, Template("({0} >= {1})"), operator.ge)
IS = Operation("is", 2, PURE, DERIVED, CONDITION, Template("({0} is {1})"), operator.is_)
AMONG = Operation("among", 2, PURE, DERIVED, SORTS, Template("({0} in {1})"), _among)
INSIDE = Operation("inside", 2, PURE, DERIVED, SORTS, _plain("values.arithmetic.inside"), ForEntries(_among))
CONTAINS = Operation("contains", 2, COSTS, DERIVED, NONE, _machine("lists.contains"), ForEntries(_among))
SAME = Operation("same", 2, COSTS, DERIVED, NONE, _machine("lists.same"), ForEntries(operator.eq))

# Tuples, which hold lists, records, cells and events
TUPLE = Operation("tuple", (0, ...), PURE, TaintRule.PACK, NONE, Template("({all})"), lambda *items: items)
PART = Operation("part", 2, PURE, TaintRule.PART, TERM, Template("{0}[{1}]"), operator.getitem)
WITH_PART = Operation("with_part", 3, PURE, TaintRule.WITH_PART, NONE, _plain("runtime.lists.with_part"), None)
LEN = Operation("len", 1, PURE, DERIVED, CONDITION, Template("len({0})"), ForEntries(len))
REST = Operation("rest", 1, PURE, DERIVED, NONE, Template("{0}[1:]"), None)
WITH_ITEM = Operation("with_item", 3, COSTS | FAILS, DERIVED, NONE, _machine("lists.with_item"), None)
ITEM = Operation("item", 2, FAILS, DERIVED, NONE, _plain("runtime.lists.item"), None)
SLICED = Operation("sliced", 3, COSTS, DERIVED, NONE, _machine("lists.sliced"), None)
JOINED = Operation("joined", 2, COSTS, DERIVED, NONE, _machine("lists.joined"), None)
WITHOUT = Operation("without", 2, COSTS, DERIVED, NONE, _machine("lists.without"), None)
LISTED = Operation("listed", 1, COSTS, DERIVED, NONE, _machine("lists.listed"), None)
BACKWARDS = Operation("backwards", 1, COSTS, DERIVED, NONE, _machine("lists.backwards"), None)
UNIQUE = Operation("unique", 1, COSTS, DERIVED, NONE, _machine("lists.unique"), None)
IN_ORDER = Operation("in_order", 1, COSTS, DERIVED, NONE, _plain("runtime.lists.in_order"), None)
SORTED_BY = Operation("sorted_by", 1, COSTS, DERIVED, NONE, _plain("runtime.lists.sorted_by"), None)
WEIGHED = Operation("weighed", 1, COSTS, DERIVED, NONE, _machine("lists.weighed"), None)
TAKEN_FROM = Operation("taken_from", 2, FAILS, DERIVED, NONE, _machine("lists.taken_from"), None)
DRAW_COUNT = Operation("draw_count", 2, FAILS, DERIVED, NONE, _plain("runtime.lists.draw_count"), None)

# Mappings, which are tuples of pairs
KEYED = Operation("keyed", (1, ...), PURE, DERIVED, NONE, _plain("values.mappings.keyed"), mappings.keyed)
MERGED = Operation("merged", 1, COSTS, DERIVED, NONE, _machine("mappings.merged"), None)
SIDE = Operation("side", 2, COSTS, DERIVED, NONE, _machine("mappings.side"), ForEntries(mappings.side))
VALUE_AT = Operation("value_at", 3, COSTS, DERIVED, NONE, _machine("mappings.value_at"), ForEntries(mappings.value_at))
REQUIRED_AT = Operation("required_at", 3, READS | FAILS, DERIVED, NONE, _machine("mappings.required_at"), None)
WITH_KEY = Operation("with_key", 3, COSTS, DERIVED, NONE, _machine("mappings.with_key"), None)
WITHOUT_KEYS = Operation("without_keys", 2, COSTS, DERIVED, NONE, _machine("mappings.without_keys"), None)
UNORDERED = Operation(
    "unordered", 2, COSTS, DERIVED, NONE, _machine("mappings.unordered"), ForEntries(mappings.unordered)
)
UNIQUE_ALIKE = Operation("unique_alike", 2, COSTS, DERIVED, NONE, _machine("mappings.unique_alike"), None)
WITHOUT_ALIKE = Operation("without_alike", 3, COSTS, DERIVED, NONE, _machine("mappings.without_alike"), None)

# Building a list, one item at a time
NEW_LIST = Operation("new_list", 0, PURE, DERIVED, NONE, Template("[]"), None)
APPEND = Operation("append", 2, PURE, TaintRule.APPEND, NONE, Statement(("{0} += ({1},)",)), None)
FINISH_LIST = Operation("finish_list", 1, COSTS, DERIVED, NONE, _machine("lists.finish_list"), None)

# Looking things up in constants
LOOKUP = Operation("lookup", 2, PURE, DERIVED, NONE, Template("{0}[{1}]"), None)
FIND = Operation("find", 2, PURE, DERIVED, NONE, Template("{0}.get({1}, -1)"), None)
FIND_CASE = Operation("find_case", 2, PURE, DERIVED, SORTS, _plain("values.keys.find_case"), keys.find_case)
FIND_ROW = Operation("find_row", 2, FAILS, DERIVED, SORTS, _plain("values.keys.find_row"), keys.find_row)
FIND_ROWS = Operation("find_rows", 2, FAILS, DERIVED, NONE, _plain("values.keys.find_rows"), keys.find_rows)
SEARCH = Operation("search", 2, READS | FAILS, DERIVED, NONE, _machine("lists.search"), None)
RANK = Operation("rank", 2, PURE, DERIVED, TERM, Template("{0}.index({1})"), tuple.index)
OF_RANK = Operation("of_rank", 2, PURE, DERIVED, SORTS, _plain("values.keys.of_rank"), keys.of_rank)
DESCRIBED = Operation("described", 2, PURE, DERIVED, NONE, _machine("rows.described"), None)

# Text
COMPOSE = Operation("compose", (1, ...), READS | COSTS, TaintRule.TEXT, NONE, _machine("format.compose"), None)

# Dice
FILL_POOL = Operation("fill_pool", (3, ...), FAILS, DERIVED, NONE, _plain("runtime.throws.fill_pool"), None)
THROW = Operation("throw", (1, ...), THROWS, DERIVED, NONE, _machine("throws.throw"), None)
TRACED_THROW = Operation(
    "traced_throw", 2, THROWS | REPORTS, TaintRule.THROW, NONE, _machine("throws.traced_throw"), None
)
DICE_PART = Operation("dice_part", 2, FAILS, DERIVED, NONE, _plain("model.shapes.dice_part"), shapes.dice_part)
ALTERED = Operation("altered", 6, FAILS, DERIVED, NONE, _plain("model.shapes.altered"), shapes.altered)
RUNG = Operation("rung", 3, FAILS, DERIVED, NONE, _plain("model.shapes.rung"), shapes.rung)
LIKENESS = Operation("likeness", 1, COSTS, DERIVED, NONE, _machine("throws.likeness"), shapes.likeness)
POOL_TO_KEEP = Operation("pool_to_keep", 1, FAILS, DERIVED, NONE, _plain("model.kept.pool_to_keep"), kept.pool_to_keep)
NAMED_POOL = Operation("named_pool", 3, FAILS, TaintRule.NAME, NONE, _plain("model.kept.named_pool"), kept.named_pool)
LIKE_DICE = Operation("like_dice", 2, PURE, DERIVED, NONE, _plain("model.kept.like_dice"), kept.like_dice)
OTHER_FACES = Operation("other_faces", 2, FAILS, DERIVED, NONE, _machine("throws.other_faces"), None)
SYMBOLS_IN_WORDS = Operation("symbols_in_words", 2, PURE, DERIVED, NONE, _plain("dice.symbols.symbols_in_words"), None)

# Reading sheets and holdings
LOAD = Operation("load", 3, READS, DERIVED, NONE, Template("W[{0}][{1}]"), None)
KIND = Operation("kind", 1, READS, DERIVED, NONE, Template(f"W[{{0}}][{layout.KIND}]"), ForEntries(int))
ALIVE = Operation("alive", 1, READS, DERIVED, NONE, Template(f"W[{{0}}][{layout.ALIVE}]"), None)
HOLDER = Operation("holder", 1, READS, DERIVED, NONE, Template(f"W[{{0}}][{layout.HOLDER}]"), None)
HOLDINGS = Operation("holdings", 1, READS, DERIVED, NONE, Template(f"W[{{0}}][{layout.HOLDINGS}]"), None)
HAS = Operation("has", 2, READS, DERIVED, NONE, _machine("rows.has"), None)
HELD = Operation("held", 2, READS, DERIVED, NONE, _machine("rows.held"), None)
HOLDING = Operation("holding", 2, READS | FAILS, DERIVED, NONE, _machine("rows.holding"), None)
ENTRIES_OF = Operation("entries_of", 1, READS, DERIVED, NONE, _machine("rows.entries_of"), None)
TIME_LEFT = Operation("time_left", 1, READS, DERIVED, NONE, _machine("rows.time_left"), None)
SHEET_OF = Operation("sheet_of", 1, READS, DERIVED, NONE, _machine("rows.sheet_of"), None)
EVERY = Operation("every", 1, READS | COSTS, DERIVED, NONE, _machine("rows.every"), None)
MODIFIED = Operation("modified", 3, READS | COSTS, DERIVED, NONE, _machine("modifiers.modified"), None)
LOWEST_WRITE = Operation("lowest_write", 3, READS | COSTS, DERIVED, NONE, _machine("modifiers.lowest_write"), None)

# Changing them
_FROZEN_STORE = ("if M.thawed: W[{0}][{1}] = {3}", "else: row = [*W[{0}]]; row[{1}] = {3}; W[{0}] = (*row,)")
BEGIN_WORLD = Operation("begin_world", 1, WRITES, DERIVED, NONE, Statement(("W.append([*{0}])",)), None)
STORE = Operation("store", 4, WRITES, TaintRule.STORE, NONE, Statement(("W[{0}][{1}] = {3}",), _FROZEN_STORE), None)
ALLOCATE = Operation("allocate", 3, WRITES, DERIVED, NONE, _machine("rows.allocate"), None)
COUNT_AS_FILLED = Operation("count_as_filled", 2, WRITES, DERIVED, NONE, _machine("rows.count_as_filled"), None)
ACTIVATE = Operation("activate", 1, WRITES, DERIVED, NONE, _machine("rows.activate"), None)
ATTACH = Operation("attach", 2, WRITES, DERIVED, NONE, _machine("rows.attach"), None)
DETACH = Operation("detach", 1, WRITES, DERIVED, NONE, _machine("rows.detach"), None)
COPY = Operation("copy", 1, WRITES, TaintRule.DEED, NONE, _machine("rows.copy"), None)
REMOVE = Operation("remove", 1, WRITES, TaintRule.DEED, NONE, _machine("rows.remove"), None)

# Actions and their uses
ACTION_HOLDING = Operation("action_holding", 1, READS, DERIVED, NONE, _machine("uses.action_holding"), None)
ACTION_DESCRIBED = Operation("action_described", 2, READS, DERIVED, NONE, _machine("uses.action_described"), None)
CANDIDATES = Operation("candidates", 2, READS | COSTS, DERIVED, NONE, _machine("uses.candidates"), None)
LIMIT_OF = Operation("limit_of", 1, READS, DERIVED, NONE, _machine("uses.limit_of"), None)
SPENT = Operation("spent", 2, READS, DERIVED, NONE, _machine("uses.spent"), None)
SPEND = Operation("spend", 3, WRITES, DERIVED, NONE, _machine("uses.spend"), None)
SPEND_ONE = Operation("spend_one", 1, WRITES, DERIVED, NONE, _machine("uses.spend_one"), None)
REFUND = Operation("refund", 2, WRITES, DERIVED, NONE, _machine("uses.refund"), None)

# Events and the clock
HEARERS = Operation("hearers", 3, READS | COSTS, DERIVED, NONE, _machine("listeners.hearers"), None)
TIMER = Operation("timer", 3, FAILS, DERIVED, NONE, _plain("runtime.rows.timer"), None)
SET_EXPIRY = Operation("set_expiry", 2, WRITES, DERIVED, NONE, _machine("rows.set_expiry"), None)
START_TIMER = Operation("start_timer", 3, WRITES, DERIVED, NONE, _machine("clock.start_timer"), None)
ADVANCE = Operation("advance", 1, WRITES, DERIVED, NONE, _machine("clock.advance"), None)
DUE = Operation("due", 0, WRITES, DERIVED, NONE, _machine("clock.due"), None)
EXPIRED = Operation("expired", 0, WRITES, DERIVED, NONE, _machine("clock.expired"), None)
PASS_BOUNDARY = Operation("pass_boundary", 3, WRITES, DERIVED, NONE, _machine("clock.pass_boundary"), None)
RECOVER_ALL = Operation("recover_all", 2, WRITES, DERIVED, NONE, _machine("clock.recover_all"), None)
HAS_NO_PAST = Operation("has_no_past", 0, READS | COSTS, DERIVED, NONE, _machine("past.has_no_past"), None)
REMEMBER = Operation("remember", 0, WRITES, DERIVED, NONE, _machine("past.remember"), None)
FORGET = Operation("forget", 0, WRITES, DERIVED, NONE, _machine("past.forget"), None)
BEGIN_MOMENT = Operation("begin_moment", 0, WRITES, DERIVED, NONE, _machine("past.begin_moment"), None)
FORGET_BEFORE = Operation("forget_before", 1, WRITES, DERIVED, NONE, _machine("past.forget_before"), None)
GO_BACK = Operation("go_back", 1, WRITES, DERIVED, NONE, _machine("past.go_back"), None)

# The grid
GRID = Operation("grid", 3, PURE, DERIVED, NONE, _plain("values.geometry.MapGrid"), geometry.MapGrid)
ON_MAP = Operation("on_map", 2, PURE, DERIVED, NONE, _machine("maps.on_map"), None)
MAP_CELLS = Operation("map_cells", 1, COSTS, DERIVED, NONE, _machine("maps.map_cells"), None)
MAP_GROUND = Operation("map_ground", 2, FAILS, DERIVED, NONE, _machine("maps.map_ground"), None)
MAP_LEGEND = Operation("map_legend", 2, FAILS, DERIVED, NONE, _machine("maps.map_legend"), None)
GRID_DISTANCE = Operation("grid_distance", 3, COSTS, DERIVED, NONE, _plain("values.geometry.distance"), None)
GRID_LINE = Operation("grid_line", 3, FAILS, DERIVED, NONE, _machine("maps.grid_line"), None)
GRID_NEIGHBOURS = Operation("grid_neighbours", 2, FAILS, DERIVED, NONE, _machine("maps.grid_neighbours"), None)
GRID_WITHIN = Operation("grid_within", 3, FAILS, DERIVED, NONE, _machine("maps.grid_within"), None)
GRID_CONE = Operation("grid_cone", 4, FAILS, DERIVED, NONE, _machine("maps.grid_cone"), None)
GRID_RAY = Operation("grid_ray", 4, FAILS, DERIVED, NONE, _machine("maps.grid_ray"), None)
GRID_PATH = Operation("grid_path", 5, READS | FAILS, DERIVED, NONE, _machine("maps.grid_path"), None)
GRID_REACHABLE = Operation("grid_reachable", 5, READS | FAILS, DERIVED, NONE, _machine("maps.grid_reachable"), None)

# Questions
ASK = Operation("ask", 6, READS | REPORTS, TaintRule.ASK, NONE, _machine("answers.ask"), None)
WILL_ASK = Operation("will_ask", 0, READS | REPORTS, TaintRule.DERIVED, NONE, _machine("answers.will_ask"), None)
DECIDE = Operation("decide", (4, ...), READS | THROWS, DERIVED, NONE, Lowered("cps"), None)
GLIMPSE = Operation("glimpse", 1, COSTS, DERIVED, NONE, Lowered("prune"), None)
ANSWER = Operation("answer", 4, READS | FAILS, DERIVED, NONE, _machine("answers.answer"), None)
ANSWER_IN_GAME = Operation("answer_in_game", 4, READS | FAILS, DERIVED, NONE, _machine("answers.answer_in_game"), None)
# Like CHARGE, it stays wherever the steps around it do. It keeps none of them, and no rule from being solved apart.
ASSUME = Operation("assume", 2, COSTS, DERIVED, NONE, _machine("answers.assume"), None)
SEVERAL_ON_OFFER = Operation(
    "several_on_offer", 3, READS | FAILS, TaintRule.CHOSEN, NONE, _machine("answers.several_on_offer"), None
)
ON_OFFER = Operation("on_offer", 3, READS | FAILS, TaintRule.CHOSEN, NONE, _machine("answers.on_offer"), None)
UNANSWERED = Operation("unanswered", 1, STOPS, DERIVED, NONE, _plain("runtime.answers.unanswered"), None)
NOTHING_TO_CHOOSE = Operation(
    "nothing_to_choose", 1, STOPS, DERIVED, NONE, _plain("runtime.answers.nothing_to_choose"), None
)

# Refusals and faults
REFUSE = Operation("refuse", 1, STOPS, TaintRule.REFUSE, NONE, _plain("runtime.errors.refuse"), None)
REFUSE_GRANT = Operation("refuse_grant", 3, READS | STOPS, DERIVED, NONE, _machine("errors.refuse_grant"), None)
REFUSE_ACTION = Operation("refuse_action", 2, READS | STOPS, DERIVED, NONE, _machine("errors.refuse_action"), None)
OBJECTION = Operation("objection", 1, READS | COSTS, DERIVED, NONE, _machine("errors.objection"), None)
AS_GIVEN = Operation("as_given", 3, READS | FAILS, DERIVED, NONE, _machine("errors.as_given"), None)
IS_GONE = Operation("is_gone", 1, READS | STOPS, DERIVED, NONE, _machine("errors.is_gone"), None)
UNFILLED = Operation("unfilled", 1, STOPS, DERIVED, NONE, _plain("runtime.errors.unfilled"), None)
NO_ITEMS = Operation("no_items", 1, STOPS, DERIVED, NONE, _plain("runtime.errors.no_items"), None)
NO_RESULT = Operation("no_result", 1, STOPS, DERIVED, UPKEEP, _plain("runtime.errors.no_result"), None)
NEGATIVE_TIME = Operation("negative_time", 0, STOPS, DERIVED, NONE, _plain("runtime.errors.negative_time"), None)

# The limits on calls and steps
ENTER = Operation("enter", 1, REPORTS, DERIVED, UPKEEP, Lowered("flatten"), None)
LEAVE = Operation("leave", 0, REPORTS, DERIVED, UPKEEP, Lowered("flatten"), None)
CHECK_DEPTH = Operation(
    "check_depth", 2, FAILS, DERIVED, NONE, Statement((f"if {{0}} > {limits.CALLS.most}: too_deep({{1}})",)), None
)
CHARGE = Operation(
    "charge", 1, COSTS, DERIVED, NONE, Statement(("M.steps -= {0}", "if M.steps < 0: exhausted()")), None
)
RENEW_STEPS = Operation("renew_steps", 0, REPORTS, DERIVED, NONE, _machine("watch.renew_steps"), None)

# Examples, coverage and balance
DISAPPOINT = Operation("disappoint", (1, ...), READS | STOPS, DERIVED, NONE, _machine("examples.disappoint"), None)
COVER = Operation("cover", 1, REPORTS, DERIVED, UPKEEP, _machine("examples.cover"), None)
NOTICE = Operation("notice", 1, REPORTS, DERIVED, NONE, _machine("examples.notice"), None)

# The report on a fight
BEGIN_WATCH = Operation("begin_watch", 2, REPORTS, DERIVED, NONE, _machine("watch.begin_watch"), None)
WATCH_BEFORE = Operation("watch_before", 2, READS | REPORTS, DERIVED, NONE, _machine("watch.watch_before"), None)
WATCH_AFTER = Operation("watch_after", 1, READS | REPORTS, DERIVED, NONE, _machine("watch.watch_after"), None)
WATCH_ACTION = Operation("watch_action", 1, READS | REPORTS, DERIVED, NONE, _machine("watch.watch_action"), None)
WATCH_SPENDING = Operation("watch_spending", 2, READS | REPORTS, DERIVED, NONE, _machine("watch.watch_spending"), None)
END_WATCH = Operation("end_watch", 0, READS | REPORTS, DERIVED, NONE, _machine("watch.end_watch"), None)

# Lines of the trace
NOTE_CALL = Operation("note_call", (1, ...), TRACES, DERIVED, UPKEEP, _machine("trace.note_call"), None)
NOTE_ACTION = Operation("note_action", (2, ...), TRACES, TaintRule.ACT, UPKEEP, _machine("trace.note_action"), None)
NOTE_TRIGGER = Operation("note_trigger", 2, TRACES, TaintRule.DEED, UPKEEP, _machine("trace.note_trigger"), None)
NOTE_ROW = Operation("note_row", 4, TRACES, DERIVED, UPKEEP, _machine("trace.note_row"), None)
NOTE_SAY = Operation("note_say", 3, TRACES, TaintRule.SAY, UPKEEP, _machine("trace.note_say"), None)
NOTE_ANSWER = Operation("note_answer", 4, TRACES, DERIVED, UPKEEP, _machine("trace.note_answer"), None)
NOTE_CHANGE = Operation("note_change", 4, TRACES, DERIVED, UPKEEP, _machine("trace.note_change"), None)
NOTE_MODIFIERS = Operation("note_modifiers", 5, TRACES, DERIVED, UPKEEP, _machine("trace.note_modifiers"), None)
NOTE_NEW = Operation("note_new", 1, TRACES, DERIVED, UPKEEP, _machine("trace.note_new"), None)
NOTE_GRANT = Operation("note_grant", 3, TRACES, TaintRule.HOLD, UPKEEP, _machine("trace.note_grant"), None)
NOTE_REVOKE = Operation("note_revoke", 1, TRACES, TaintRule.HOLD, UPKEEP, _machine("trace.note_revoke"), None)
NOTE_SPEND = Operation("note_spend", 3, TRACES, DERIVED, UPKEEP, _machine("trace.note_spend"), None)
NOTE_USE = Operation("note_use", 1, TRACES, DERIVED, UPKEEP, _machine("trace.note_use"), None)
NOTE_EMIT = Operation("note_emit", 2, TRACES, DERIVED, UPKEEP, _machine("trace.note_emit"), None)
NOTE_BOUNDARY = Operation("note_boundary", 3, TRACES, DERIVED, UPKEEP, _machine("trace.note_boundary"), None)
NOTE_TIME = Operation("note_time", 1, TRACES, DERIVED, UPKEEP, _machine("trace.note_time"), None)
NOTE_WORKING = Operation("note_working", (2, ...), TRACES, DERIVED, UPKEEP, _machine("trace.note_working"), None)
NOTE_MAP = Operation("note_map", 3, TRACES, TaintRule.DRAW, UPKEEP, _machine("trace.note_map"), None)

# Made by one pass for its own use
SECRET = Operation("secret", 2, REPORTS, TaintRule.CONCEAL, NONE, Lowered("instrument"), None)
RESUME = Operation("resume", 2, PURE, DERIVED, NONE, Template("(None, {0}[0], ({1}, *{0}[1]), {0}[2])"), None)
AS_BAG = Operation("as_bag", 1, PURE, DERIVED, NONE, _plain("runtime.cards.as_bag"), None)
IN_DOUBT = Operation("in_doubt", 2, PURE, DERIVED, NONE, _plain("runtime.cards.in_doubt"), None)
START_AGAIN = Operation("start_again", 1, STOPS, DERIVED, NONE, Template("{0}()"), None)
# These three count as reading the game, since a rule that has one cannot be solved apart from its caller.
FACE_DOWN = Operation("face_down", 1, READS, DERIVED, NONE, _plain("runtime.cards.face_down"), None)
NOTE_NEW_CARD = Operation("note_new_card", 1, READS, DERIVED, NONE, Template("{0}.note_new()"), None)
WHOLE_STATE = Operation("whole_state", 0, READS, DERIVED, NONE, Template("None"), None)
