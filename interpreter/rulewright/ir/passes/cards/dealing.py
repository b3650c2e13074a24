"""Rewrites a program so that exact odds meet fewer states, and give the same chances.

| Where | Odds |
|---|---|
| nothing reads a list's order | keep it sorted, and deal a whole hand as one throw |
| nothing tells two cards or faces apart | let one stand for both |
| the order of a draw or shuffle is read | leave each card hidden until it is looked at |

The throws that it writes start with a `Deal`, and `engines/exact/dealer.py` gives their outcomes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping
from enum import Enum, auto
from typing import NamedTuple, NoReturn

from rulewright.base.graphs import components
from rulewright.base.problems import Place
from rulewright.dice.pool import Pool
from rulewright.ir.passes.cards.flow import Flow, Look, Site
from rulewright.ir.passes.cards.groups import ITEMS, Group, holds, inside
from rulewright.ir.passes.cards.literals import PiledLiterals, is_long_literal
from rulewright.ir.passes.cards.positions import WithoutPositions
from rulewright.ir.passes.cards.views import views_of
from rulewright.ir.pipeline import Pass, passed
from rulewright.ir.rewriter import Rewriter
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.layout import ENGINE
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind

# Odds renumber rows, and could not do so among the cards that are left of a shuffle.
_OF_ROWS = (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ACTION, TypeKind.DICE, TypeKind.UNKNOWN)
_FEW = 3  # so many cards can be set apart at little cost


class Way(Enum):
    """Each says what follows the `Deal` in its throw."""

    PICK = auto()  # a list
    HAND = auto()  # a list and a count, for a draw whose order nothing reads
    SHUFFLE = auto()  # the same, for one that gives hidden cards
    TURN_UP = auto()  # a value that holds hidden cards. Some of those become known, wherever they are in the state
    DICE = auto()  # a pool


class Deal:
    """`cards` is the group of what is dealt. There is one for each place in the code, so it is quick to hash."""

    def __init__(self, way: Way, cards: Group, place: Place | None, is_ordered: bool = True) -> None:
        self.way, self.cards, self.place, self.is_ordered = way, cards, place, is_ordered

    def __repr__(self) -> str:
        return f"<{self.way.name.lower()}>"


class Dealt(NamedTuple):
    """`names` and `fields` give the group of each value in a state."""

    functions: dict[fn.Key, c.Function]
    names: Mapping[tuple[fn.Key, str], Group] = {}
    fields: Mapping[Hashable, Group] = {}
    cards: Collection[Group] = ()


def deal(
    rules: Rules,
    functions: dict[fn.Key, c.Function],
    entry: fn.Key,
    readers: Collection[fn.Key],
    give_up: Callable[[], NoReturn] | None,
) -> Dealt:
    """`readers` are called to show a result. With `give_up`, loops over positions are rewritten: see `positions.py`."""
    nodes = c.walk(*(step for function in functions.values() for step in function.body))
    operations = {node.operation for node in nodes if type(node) is c.Op}
    if operations.isdisjoint((ops.APPEND, ops.JOINED)) and not any(map(_gives_cards, nodes)):
        return Dealt(functions)
    if give_up and ops.ITEM in operations:
        functions = {key: WithoutPositions(give_up).function(function) for key, function in functions.items()}
    if any(map(is_long_literal, nodes)):
        functions = {key: PiledLiterals().function(function) for key, function in functions.items()}
    outside = {*readers, *(node.key for node in nodes if type(node) is c.Closure)}
    # The runtime reads names by itself, the past copies every field, and the engine's own row is not searched.
    has_past = not operations.isdisjoint((ops.REMEMBER, ops.GO_BACK))
    fields = [node.args for node in nodes if c.applies(node, ops.LOAD, ops.STORE)]
    shown = {c.value_of(tag) for row, _, tag, *_ in fields if has_past or _is_engine(row)} | rules.naming_fields()
    hides = ops.DECIDE not in operations  # whoever decides must know the cards that have been drawn
    plan = _Plan(rules, Flow(functions, {entry, *outside}, shown), outside, hides)
    done = {key: _Dealing(plan, key).function(function) for key, function in functions.items()}
    graph = {key: c.called(function.body) for key, function in done.items()}
    used = {key for component in components([entry, *readers], graph.__getitem__) for key in component}
    done = {key: function for key, function in done.items() if key in used} | plan.views
    return Dealt(passed(Pass.DEAL, done), plan.flow.names, plan.flow.fields, plan.cards)


def _is_engine(row: c.Expr) -> bool:
    return isinstance(row, c.Const) and row.value == ENGINE


def _is_deck(value: object) -> bool:
    return isinstance(value, tuple | range) and bool(value[_FEW:])


def _gives_cards(node: c.Expr | c.Stmt) -> bool:
    if type(node) is c.Const:
        return type(node.value) is Pool and node.value.reading == "faces"
    return is_long_literal(node) or (type(node) is c.Call and isinstance(node.key, fn.Draw | fn.Pick))


def _turning_up(value: c.Expr, cards: Group) -> c.Stmt:
    is_done = c.If(c.negated(c.op(ops.FACE_DOWN, value)), [c.Break()])
    return c.Loop([is_done, c.do(ops.THROW, c.Const(Deal(Way.TURN_UP, cards, None)), value)])


class _Plan:
    """What is to be done about each group of cards, and the steps that must then come `before` a statement."""

    def __init__(self, rules: Rules, flow: Flow, outside: Collection[fn.Key], hides: bool) -> None:
        self.flow, self.views = flow, dict[fn.Key, c.Function]()
        self.before = defaultdict[Site, list[c.Stmt]](list)
        self.dice: dict[Site, Group] = {}
        drawn, shuffles = self._sources()
        self.cards = drawn | set(self.dice.values())
        looks = defaultdict[Group, list[Look]](list)
        for look in flow.looks:
            looks[look.group.root].append(look)
        for cards in self.cards:
            self._find_views(cards, looks[cards])
        for cards in drawn:
            if cards.is_compared and not cards.is_seen:
                self._watch(cards)
        hidden = {cards for cards, key in shuffles if hides and not rules.may_hold(key.items, _OF_ROWS)}
        self.hidden = self._turn_up(hidden - inside(self.cards), outside)

    def _sources(self) -> tuple[set[Group], list[tuple[Group, fn.Draw]]]:
        """The groups that are drawn from, and those drawn in an order that is read. It also finds the `dice`."""
        flow, drawn, shuffles = self.flow, set[Group](), []
        listed = {items.root for group in flow.names.values() if (items := group.root.parts.get(ITEMS))}
        for key, function in flow.functions.items():
            for step in c.walk(*function.body):
                if not (isinstance(step, c.Assign) and step.name):
                    continue
                group = flow.group(key, step.name)
                match step.value:
                    case c.Call(fn.Pick()):
                        drawn.add(group)
                    case c.Call(fn.Draw() as draw):
                        drawn.add(group.items)
                        if group.is_ordered and group not in flow.opened:
                            shuffles.append((group.items, draw))
                    case c.Op(ops.THROW, _, type) if type.kind is TypeKind.LIST and ITEMS in group.parts:
                        self.dice[key, id(step)] = group.items
                    case c.Op(ops.THROW, _, type) if type.kind is TypeKind.INT and group in listed:
                        self.dice[key, id(step)] = group
        return drawn, shuffles

    def _find_views(self, cards: Group, looks: list[Look]) -> None:
        sought = [value for group, value in self.flow.sought if group.root is cards]
        if cards.is_seen or (views := views_of(looks, sought)) is None:
            cards.is_seen = True
            return
        keyed: dict[fn.Key, c.Function] = {fn.View(number): f for number, f in enumerate(views, len(self.views))}
        cards.views = tuple(keyed)
        self.views |= keyed

    def _watch(self, cards: Group) -> None:
        """Cards that are compared are alike only while every source of them treats them alike."""
        flow = self.flow
        constants = [(group.root, value, site) for group, value, site in flow.constants if holds(group, cards)]
        # A deck in order would set every card apart for good, though it is seldom read again once it is shuffled.
        decks = {
            site for group, value, site in constants if group is not cards and group.is_ordered and _is_deck(value)
        }
        cards.constants = tuple((group, value) for group, value, site in constants if site not in decks)
        made = {site for group, site, is_deep in flow.made if (holds(group, cards) if is_deep else group.root is cards)}
        for site in decks | made:
            self.before[site].append(c.do(ops.NOTE_NEW_CARD, c.Const(cards)))

    def _turn_up(self, hidden: set[Group], outside: Collection[fn.Key]) -> set[Group]:
        """Has these cards turned up before each look. Gives the groups for which that can be done."""
        if not hidden:
            return hidden
        flow = self.flow
        # All the cards of a list that is gone through in any order can be turned up at once.
        whole = [look._replace(is_deep=True) for look in flow.loops if not look.group.root.is_ordered]
        needs = [
            (look, cards)
            for look in (*flow.looks, *whole)
            for cards in hidden
            if not isinstance(look.value, c.Const)
            and (holds(look.group, cards) if look.is_deep else look.group.root is cards)
        ]
        called = components(outside, lambda key: c.called(flow.functions[key].body))
        never_pausing = {key for component in called for key in component}
        hidden -= {cards for look, cards in needs if look.site[0] in never_pausing}
        for look, cards in needs:
            if cards in hidden:
                step = _turning_up(look.value, cards)
                for guard in reversed(look.path.guards):
                    step = c.If(guard, [step])
                self.before[look.site].append(step)
        return hidden


class _Dealing(Rewriter):
    def __init__(self, plan: _Plan, key: fn.Key) -> None:
        self.plan, self.flow, self.key = plan, plan.flow, key
        self.loop: c.Loop | c.For | None = None

    def function(self, function: c.Function) -> c.Function:
        return function if isinstance(self.key, fn.Draw | fn.Pick) else super().function(function)

    def statement(self, step: c.Stmt) -> c.Block:
        before = self.plan.before.get((self.key, id(step)), [])
        if isinstance(step, c.Assign):
            return [*before, *self.assignment(step)]
        outer, self.loop = self.loop, self.loop or (step if isinstance(step, c.Loop | c.For) else None)
        step, self.loop = self.descend(step), outer
        return [*before, step]

    def assignment(self, step: c.Assign) -> c.Block:
        group, value = self.flow.group(self.key, step.name), step.value
        if isinstance(value, c.Call) and isinstance(value.key, fn.Draw | fn.Pick):
            return self.drawing(step, value, group)
        if (faces := self.plan.dice.get((self.key, id(step)))) and not (faces.is_seen or faces.is_compared):
            assert isinstance(value, c.Op)
            dealt = c.Const(Deal(Way.DICE, faces, step.place, group.is_ordered))
            return [step._replace(value=value._replace(args=(dealt, *value.args)))]
        if step.name and not group.is_ordered and self.grows(value):
            return [step, c.Assign(step.name, c.op(ops.AS_BAG, c.Local(step.name)))]
        return [step]

    def grows(self, value: c.Expr) -> bool:
        """Whether it makes a longer list, which a state may come to hold."""
        if c.applies(value, ops.JOINED):
            return value.type.kind is not TypeKind.TEXT
        if not (self.loop and c.applies(value, ops.APPEND)):
            return False
        turns_up = any((self.key, id(step)) in self.plan.before for step in c.walk(self.loop))
        return turns_up or ops.THROWS in self.flow.effects.of([self.loop])

    def drawing(self, step: c.Assign, call: c.Call, group: Group) -> c.Block:
        given = dict(zip(self.flow.functions[call.key].params, call.args, strict=True))
        items, place = given["items"], step.place
        if isinstance(call.key, fn.Pick):
            way, counts = Way.PICK, []
            steps: list[c.Stmt] = [c.If(c.negated(items), [c.do(ops.NO_ITEMS, c.Const("pick"), place=place)])]
        else:
            way, counts = Way.SHUFFLE if group.is_ordered else Way.HAND, [c.Local("cards to draw#")]
            steps = [c.Assign(counts[0].name, c.op(ops.DRAW_COUNT, items, given["count"]), place)]
        if not step.name:
            return steps
        cards = group if way is Way.PICK else group.items
        if cards in self.plan.hidden:  # the deck may come of an earlier shuffle
            deck = c.Local(f"{step.name} deck#")
            self.flow.group(self.key, deck.name).parts[ITEMS] = cards
            steps += [c.Assign(deck.name, c.op(ops.AS_BAG, items)), _turning_up(deck, cards)]
            items = deck
        elif way is Way.SHUFFLE:
            return [step]
        elif cards.is_compared and not cards.is_seen:
            steps.append(c.do(ops.WHOLE_STATE))
        return [*steps, step._replace(value=c.op(ops.THROW, c.Const(Deal(way, cards, place)), items, *counts))]
