"""Operations on mappings, and on lists that hold mappings or dice. They count steps as those on lists do."""

from __future__ import annotations

from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.model.code import Blank
from rulewright.model.shapes import likeness
from rulewright.model.types import Type
from rulewright.runtime.format import in_words
from rulewright.runtime.lists import Items, less, weighed
from rulewright.runtime.machine import Machine
from rulewright.values import mappings
from rulewright.values.mappings import Pairs, Shape


def merged(machine: Machine, several: tuple[Pairs, ...]) -> Pairs:
    """Later values win."""
    machine.charge(sum([len(pairs) for pairs in several]) >> 2)
    return _held_to_length(dict([pair for pairs in several for pair in pairs]))


def side(machine: Machine, pairs: Pairs, position: int) -> Items:
    machine.charge(len(pairs) >> 2)
    return mappings.side(pairs, position)


def value_at(machine: Machine, pairs: Pairs, key: Any, missing: Any) -> Any:
    machine.charge(len(pairs) >> 2)
    return mappings.value_at(pairs, key, missing)


def required_at(machine: Machine, pairs: Pairs, key: Any, key_type: Type) -> Any:
    value = value_at(machine, pairs, key, Blank.MISSING)
    if value is Blank.MISSING:
        summary = f'this mapping has nothing for "{in_words(machine, key, key_type)}"'
        raise Fault("bad-index", summary, 'test first that the key is "in" the mapping')
    return value


def with_key(machine: Machine, pairs: Pairs, key: Any, value: Any) -> Pairs:
    machine.charge(len(pairs) >> 2)
    values = dict(pairs)
    values[key] = value
    return _held_to_length(values)


def without_keys(machine: Machine, pairs: Pairs, keys: Items) -> Pairs:
    machine.charge((len(pairs) + len(keys)) >> 2)
    gone = set(keys)
    return tuple([pair for pair in pairs if pair[0] not in gone])


def unordered(machine: Machine, value: Any, shapes: tuple[Shape, ...]) -> Any:
    return mappings.unordered(weighed(machine, value), shapes)


def _compared(machine: Machine, items: Items, shapes: tuple[Shape, ...]) -> Any:
    """The items as `==` sees them. There are no `shapes` if they hold no mappings."""
    return likeness(unordered(machine, items, shapes) if shapes else weighed(machine, items))


def unique_alike(machine: Machine, items: Items, shapes: tuple[Shape, ...]) -> Items:
    firsts: dict[Any, Any] = {}
    for alike, item in zip(_compared(machine, items, shapes), items, strict=True):
        firsts.setdefault(alike, item)
    return tuple(firsts.values())


def without_alike(machine: Machine, items: Items, taken: Items, shapes: tuple[Shape, ...]) -> Items:
    return less(items, _compared(machine, items, shapes), _compared(machine, taken, shapes))


def _held_to_length(values: dict[Any, Any]) -> Pairs:
    if len(values) > limits.LENGTH.most:
        raise limits.LENGTH.fault()
    return tuple(values.items())
