"""Where a state holds the cards of one group, to find those that could change places and leave it the same."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from rulewright.base.graphs import components
from rulewright.engines.exact.canonicalise import State
from rulewright.engines.exact.compiled import Compiled
from rulewright.ir.passes.cards.groups import ITEMS, Group, holds
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.layout import KIND
from rulewright.runtime.cards import Hidden

Slots = list[tuple[int, Group]]


class Sightings:
    """`bags` are the lists of the cards whose order nothing reads. Those in `fixed` are where they are for a reason."""

    def __init__(self, cards: Group, values: Iterable[tuple[Group, Any]]) -> None:
        self.cards = cards
        self.bags: list[Sequence[Any]] = []
        self.fixed: set[Any] = {None}  # what a field holds until it is filled
        self._ranges: list[range] = []
        self._stocks: set[Any] = set()
        for group, value in values:
            self._add(group, value)

    def standing(self, card: Any) -> Hashable:
        """Two cards can change places if this is the same for both."""
        if card in self.fixed or (self._ranges and any(card in numbers for numbers in self._ranges)):
            return None, card
        return tuple([bag.count(card) for bag in self.bags])

    def _add(self, group: Group, value: Any) -> None:
        if type(value) is Hidden:
            self._add_stocks(group, [value])
        if group is self.cards:
            self.fixed.add(value)
        elif isinstance(value, tuple | range) and type(value) is not Hidden:
            for position, part in group.parts.items():
                if position is ITEMS:
                    self._add_list(part.root, value, group.is_ordered)
                elif position < len(value):
                    self._add(part.root, value[position])

    def _add_list(self, items: Group, values: Sequence[Any], is_ordered: bool) -> None:
        if type(values) is not range and Hidden in map(type, values):
            self._add_stocks(items, values)
        if items is not self.cards:
            for value in values if items.parts and type(values) is not range else ():
                self._add(items, value)
        elif not is_ordered:
            self.bags.append(values)
        elif type(values) is range:  # it may be very long
            self._ranges.append(values)
        else:
            self.fixed.update(values)

    def _add_stocks(self, items: Group, values: Sequence[Any]) -> None:
        for stock in {value.stock for value in values if type(value) is Hidden} - self._stocks:
            self._stocks.add(stock)
            self._add_list(items, stock.left, is_ordered=False)


class Finder:
    """Knows which names and fields of a program can hold some of the `cards`."""

    def __init__(self, compiled: Compiled, cards: Group) -> None:
        self.compiled, self.cards = compiled, cards
        self._keys = {compiled.linker.namespace[name]: key for key, name in compiled.names.items()}
        self._in_frame, self._in_row, self._read_from = cache(self._names), cache(self._fields), cache(self._tags)

    def sightings(self, state: State, with_constants: bool) -> Sightings:
        return Sightings(self.cards, [*self._values(state), *(self.cards.constants if with_constants else ())])

    def _values(self, state: State) -> Iterator[tuple[Group, Any]]:
        frame, blocks = state[1:4], set()
        while frame:
            yield from ((group, frame[1][slot]) for slot, group in self._in_frame(frame[0]))
            blocks.add(self._keys.get(frame[0]))
            frame = frame[2]
        to_come = self._read_from(frozenset(filter(None, blocks)))
        for row in state[4][1:]:
            yield from ((group, row[slot]) for slot, group in self._in_row(row[KIND], to_come))

    def _names(self, block: object) -> Slots:
        if not isinstance(key := self._keys.get(block), fn.Continuation):
            return []
        names = self.compiled.functions[key].params[2:]
        return self._holding((slot, self.compiled.dealt.names.get((key.of, name))) for slot, name in enumerate(names))

    def _tags(self, keys: frozenset[fn.Key]) -> frozenset[Hashable]:
        """Of the fields that can still be read, by these blocks or those that follow. The others no longer matter."""
        functions = self.compiled.functions
        reached = components(keys, lambda key: c.called(functions[key].body))
        nodes = c.walk(*(step for component in reached for key in component for step in functions[key].body))
        return frozenset(c.value_of(node.args[2]) for node in nodes if c.applies(node, ops.LOAD))

    def _fields(self, kind: int, tags: frozenset[Hashable]) -> Slots:
        stored = (field for field in self.compiled.rules.kinds[kind].fields.values() if field.tag in tags)
        return self._holding((field.slot, self.compiled.dealt.fields.get(field.tag)) for field in stored)

    def _holding(self, slots: Iterable[tuple[int, Group | None]]) -> Slots:
        return [(slot, group.root) for slot, group in slots if group and holds(group, self.cards)]
