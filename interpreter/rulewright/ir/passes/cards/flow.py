"""Follows the values of a whole program into groups, and notes each place where one is looked at.

An operation that is not named here is taken to read all of its arguments, and to give a value that is new.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping
from typing import Any, NamedTuple

from rulewright.ir.effects import remaining_name
from rulewright.ir.passes.cards.groups import ITEMS, Group, inside
from rulewright.ir.passes.cards.loops import Effects, piles_of, uses_in
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.types import TypeKind

Site = tuple[fn.Key, int]  # a function, and the id of one of its statements
_RESULT = "the result"
_EQUALITIES = (ops.EQUAL, ops.UNEQUAL, ops.SAME)
_SIMPLY_EQUAL = (TypeKind.INT, TypeKind.TEXT, TypeKind.CHOICE, TypeKind.ENTRY)


class Path(NamedTuple):
    """The way into a statement: the expressions passed, outermost first, and the tests that must hold to get there."""

    parents: tuple[c.Expr, ...] = ()
    guards: tuple[c.Expr, ...] = ()

    def into(self, node: c.Expr, *guards: c.Expr) -> Path:
        return Path((*self.parents, node), (*self.guards, *guards))


class Look(NamedTuple):
    """A use of a value that is more than passing it on. One that `is_deep` also reads what is inside."""

    group: Group
    value: c.Expr
    path: Path
    site: Site
    is_deep: bool
    is_equality: bool = False  # it only tests for being equal to another of the group


class Flow:
    """`outside` are the functions that the runtime calls, and `shown` the fields that it reads."""

    def __init__(
        self, functions: Mapping[fn.Key, c.Function], outside: Collection[fn.Key], shown: Collection[Hashable]
    ) -> None:
        self.functions, self.effects = functions, Effects(functions)
        self.names = defaultdict[tuple[fn.Key, str], Group](Group)
        self.fields = defaultdict[Hashable, Group](Group)
        self.looks: list[Look] = []
        self.loops: list[Look] = []  # each `For`, with its list
        self.sought: list[tuple[Group, c.Const]] = []  # items, and a constant that is looked for among them
        self.constants: list[tuple[Group, Any, Site]] = []
        self.made: list[tuple[Group, Site, bool]] = []  # new values, and whether all inside them is new too
        self.opened: set[Group] = set()  # all that is inside them is read, in order
        self.follows: list[tuple[Group, Group]] = []  # the order of the first is read if that of the second is
        self._ordered: list[Group] = []
        self._seen: list[Group] = []
        self._compared: list[Group] = []
        self._sorted: list[Group] = []
        self._outside, self._shown = outside, shown
        for key, function in functions.items():
            if not isinstance(key, fn.Draw | fn.Pick):
                self._key, self._uses = key, Counter[str]()
                self._block(function.body)
        self._conclude()

    def group(self, key: fn.Key, name: str) -> Group:
        return self.names[key, name].root

    def _conclude(self) -> None:
        self.opened = {group.root for group in self.opened}
        self.opened |= (seen := inside(self.opened))
        compared = {group.root for group in self._compared}
        compared |= inside(compared)
        sorted_items = {group.items for group in self._sorted}
        sources = defaultdict[Group, list[Group]](list)
        for source, result in self.follows:
            sources[result.root].append(source)
        pending = [*self._ordered, *self.opened, *compared, *sorted_items, *inside(sorted_items)]
        while pending:
            if not (group := pending.pop().root).is_ordered:
                group.is_ordered = True
                pending += sources[group]
        read_in_order = [group for group in self._sorted if group.root.is_ordered]
        for group in (*seen, *self._seen, *inside(read_in_order)):
            group.root.is_seen = True
        for group in compared:
            group.is_compared = True

    def _block(self, body: c.Block) -> None:
        for step in body:
            self._site: Site = self._key, id(step)
            match step:
                case c.Assign(name, value):
                    group = self._value(value, Path())
                    if name:
                        group.join(self.names[self._key, name])
                case c.If(test, then, otherwise):
                    self._look(test, Path().into(c.Op(ops.NOT, (test,))))
                    self._block(then)
                    self._block(otherwise)
                case c.Return(value):
                    group = self._shows(value) if self._key in self._outside else self._value(value, Path())
                    group.join(self.names[self._key, _RESULT])
                case c.For():
                    self._loop(step)
                case c.Loop(inner):
                    self._block(inner)

    def _loop(self, loop: c.For) -> None:
        key, listed = self._key, self._look(loop.items, Path())
        self.loops.append(self.looks[-1])
        listed.join(self.names[key, remaining_name(loop.name)]).items.join(self.names[key, loop.name])
        self._uses = self._uses or uses_in(self.functions[key].body)
        piles = piles_of(loop, self._uses, self.effects)
        if piles is None:
            self._ordered.append(listed)
        self.follows += [(listed, self.names[key, pile]) for pile in piles or ()]
        self._block(loop.body)

    def _look(self, node: c.Expr, path: Path, is_deep: bool = False) -> Group:
        group = self._value(node, path)
        self.looks.append(Look(group, node, path, self._site, is_deep))
        return group

    def _opens(self, node: c.Expr, path: Path) -> Group:
        self.opened.add(group := self._look(node, path, is_deep=True))
        return group

    def _shows(self, node: c.Expr) -> Group:
        """For a value that leaves the program."""
        self._seen.append(group := self._opens(node, Path()))
        return group

    def _compares(self, node: c.Expr, path: Path) -> Group:
        group = self._value(node, path)
        self.looks.append(Look(group, node, path, self._site, is_deep=True, is_equality=True))
        self._compared.append(group)
        return group

    def _new(self, items: Group | None = None, is_deep: bool = False) -> Group:
        self.made.append((group := Group(), self._site, is_deep))
        if items:
            group.parts[ITEMS] = items
        return group

    def _constant(self, value: Any) -> Group:
        self.constants.append((group := Group(), value, self._site))
        if isinstance(value, dict | frozenset | list):  # the dealer could not look inside
            self.opened.add(group)
        return group

    def _value(self, node: c.Expr, path: Path) -> Group:
        match node:
            case c.Local(name):
                return self.names[self._key, name]
            case c.Const(value):
                return self._constant(value)
            case c.Op():
                return self._operation(node, path.into(node))
            case c.Choose(test, then, otherwise):
                self._look(test, path.into(node).into(c.Op(ops.NOT, (test,))))
                chosen = self._value(then, path.into(node, test))
                return chosen.join(self._value(otherwise, path.into(node, c.negated(test))))
            case c.Call(fn.Draw() | fn.Pick() as key, args):
                given = dict(zip(self.functions[key].params, args, strict=True))
                cards = self._look(given["items"], path).items
                if isinstance(key, fn.Pick):
                    return cards
                self._look(given["count"], path)
                return self._new(cards)
        assert isinstance(node, c.Call | c.Closure)
        params = [self.names[node.key, param] for param in self.functions[node.key].params]
        for param, arg in zip(params, node.args, strict=False):
            param.join(self._value(arg, path))
        if isinstance(node, c.Call):
            return self.names[node.key, _RESULT]
        self._seen += params
        self.opened.update(params)
        return self._new(is_deep=True)

    def _operation(self, node: c.Op, path: Path) -> Group:
        for sort in (self._of_records, self._of_lists, self._of_tests, self._of_mappings):
            if group := sort(node, path):
                return group
        for arg in node.args:
            if not isinstance(arg, c.Const):
                self._opens(arg, path)
        return self._new(is_deep=True)

    def _of_records(self, node: c.Op, path: Path) -> Group | None:
        """For operations on rows and on tuples of any sort."""
        match node.operation, node.args:
            case ops.LOAD, (row, _, c.Const(tag)):
                self._look(row, path)
                return self.fields[tag] if tag not in self._shown else self._new(is_deep=True)
            case ops.STORE, (row, _, c.Const(tag), value):
                self._look(row, path)
                return self._shows(value) if tag in self._shown else self._value(value, Path()).join(self.fields[tag])
            case ops.AS_GIVEN, (c.Const((_, type)), _, _) if type.kind is TypeKind.LIST:  # a list has no bounds
                return Group()
            case ops.WEIGHED | ops.FINISH_LIST, (value,):
                return self._value(value, path)
            case ops.TUPLE, parts:
                whole = self._new()
                for position, each in enumerate(parts):
                    self._value(each, path).join(whole.part(ITEMS if node.type.kind is TypeKind.LIST else position))
                return whole
            case ops.PART | ops.ITEM | ops.WITH_PART | ops.WITH_ITEM, (subject, index, *changed) if (
                subject.type.kind is not TypeKind.TEXT
            ):
                self._ordered.append(whole := self._look(subject, path))
                self._look(index, path)
                is_field = node.operation in (ops.PART, ops.WITH_PART) and isinstance(index, c.Const)
                part = whole.part(c.value_of(index) if is_field and c.value_of(index) >= 0 else ITEMS)
                if not changed:
                    return part
                part.join(self._value(changed[0], path))
                return self._new().join(whole)
        return None

    def _of_lists(self, node: c.Op, path: Path) -> Group | None:
        """For operations that give a list of the items that they were given."""
        match node.operation, node.args:
            case ops.NEW_LIST, ():
                return self._new()
            case ops.LISTED, (c.Const(numbers),):
                return self._constant(numbers)
            case ops.APPEND, (pile, item):
                listed = self._look(pile, Path())
                listed.items.join(self._value(item, Path()))
                return listed
            case ops.SLICED, (subject, *ends) if node.type.kind is TypeKind.LIST:
                self._ordered.append(listed := self._look(subject, path))
                for end in ends:
                    self._look(end, path)
                return self._new(listed.items)
            case ops.IN_ORDER, (subject,):
                self._sorted.append(result := self._new(self._look(subject, path, is_deep=True).items))
                return result
            case ops.JOINED | ops.BACKWARDS | ops.UNIQUE | ops.WITHOUT, args if node.type.kind is not TypeKind.TEXT:
                compares, result = node.operation in (ops.UNIQUE, ops.WITHOUT), self._new()
                lists = [self._look(arg, path, is_deep=node.operation is ops.UNIQUE) for arg in args]
                if node.operation is ops.WITHOUT:
                    self.looks.append(Look(lists[0], c.Op(ops.IN_DOUBT, args), path, self._site, True, True))
                for listed in lists:
                    listed.items.join(result.items)
                self.follows += [(listed, result) for listed in (lists[:1] if compares else lists)]
                if compares:
                    self._compared.append(result.items)
                return result
        return None

    def _of_mappings(self, node: c.Op, path: Path) -> Group | None:
        """These read all of a mapping's pairs, and at most pass on their order."""
        if node.operation not in (ops.VALUE_AT, ops.WITH_KEY, ops.SIDE):
            return None
        pairs, result = self._look(node.args[0], path, is_deep=True), self._new(is_deep=True)
        self.opened.add(pairs.items)
        self._seen.append(pairs.items)
        for arg in node.args[1:]:
            self._opens(arg, path)
        if node.operation is not ops.VALUE_AT:
            self.follows.append((pairs, result))
        return result

    def _of_tests(self, node: c.Op, path: Path) -> Group | None:
        match node.operation, node.args:
            case (ops.LEN | ops.NOT, (value,)) | (ops.IS, (value, c.Const())):
                self._look(value, path)
            case operation, (value, c.Const(None | ())) if operation in _EQUALITIES:
                self._look(value, path)
            case operation, (left, right) if operation in _EQUALITIES and c.Const not in (type(left), type(right)):
                self._compares(left, path).join(self._compares(right, path))
            case ops.CONTAINS, (sought, listed) if listed.type.kind is TypeKind.LIST and not isinstance(
                listed, c.Const
            ):
                items = self._look(listed, path, is_deep=True).items
                if isinstance(sought, c.Const):
                    self.sought.append((items, sought))
                    self.opened.add(items)
                else:
                    self._compares(sought, path).join(items)
            case ops.ON_OFFER, (c.Const(topic), value, offered) if topic[1].kind in _SIMPLY_EQUAL:
                self._ordered.append(menu := self._look(offered, path, is_deep=True))  # a refusal lists them
                return self._compares(value, path).join(menu.items)
            case _:
                return None
        return self._new()
