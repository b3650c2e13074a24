"""Operations on lists and texts. Each counts a step for every item that it handles, or for every few that it copies."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.model.shapes import likeness
from rulewright.model.types import TypeKind
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine

Items = tuple[Any, ...]
_is_flat = frozenset((tuple, str)).isdisjoint


def weighed(machine: Machine, value: Any) -> Any:
    """Counts steps for all that is inside a value, however often the same list or text is there.

    Whatever goes into a list or record is weighed, so that none holds more than has been paid for.
    """
    if isinstance(value, tuple):
        machine.charge(len(value) >> 2)
        weigh_inside(machine, value)
    return value


def weigh_inside(machine: Machine, items: Any) -> None:
    if _is_flat(map(type, items)):
        return
    for part in items:
        if type(part) is tuple:
            machine.charge(1 + (len(part) >> 2))
            weigh_inside(machine, part)
        elif type(part) is str:
            machine.charge(len(part) >> 5)


def finish_list(machine: Machine, pile: Sequence[Any]) -> Items:
    if not pile:
        return ()
    _allow(len(pile))
    weigh_inside(machine, pile)
    return tuple(pile)


def listed(machine: Machine, numbers: range) -> Items:
    _allow(numbers.stop - numbers.start)
    machine.charge(max(0, numbers.stop - numbers.start))
    return tuple(numbers)


def joined(machine: Machine, left: Any, right: Any) -> Any:
    size = len(left) + len(right)
    _allow(size)
    machine.charge(size >> 6)
    if type(right) is tuple:
        weigh_inside(machine, right)
    return left + right


def without(machine: Machine, items: Items, taken: Items) -> Items:
    machine.charge(len(items) + len(taken))
    weigh_inside(machine, items + taken)
    return less(items, items, taken)


def less(items: Items, keys: Iterable[Any], taken: Iterable[Any]) -> Items:
    """Each that is `taken` takes out the first item that is left with that key."""
    wanted: dict[Any, int] = {}
    for key in taken:
        wanted[key] = wanted.get(key, 0) + 1
    kept = []
    for key, item in zip(keys, items, strict=True):
        if wanted.get(key):
            wanted[key] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def sliced(machine: Machine, items: Any, first: int | None, stop: int | None) -> Any:
    part = items[first:stop]
    machine.charge(len(part) >> 6)
    return part


def item(items: Sequence[Any], position: int) -> Any:
    size = items.stop - items.start if isinstance(items, range) else len(items)  # a range may be too long for len
    if not -size <= position < size:
        hint = f"its positions are 0 to {size - 1}" if items else "it is empty"
        raise Fault("bad-index", f"this list has no position {position}", hint)
    return items[position]


def with_part(record: Items, position: int, value: Any) -> Items:
    return (*record[:position], value, *record[position + 1 :])


def with_item(machine: Machine, items: Items, position: int, value: Any) -> Items:
    item(items, position)
    machine.charge(len(items) >> 6)
    return with_part(items, position % len(items), value)


def contains(machine: Machine, sought: Any, items: Any) -> bool:
    machine.charge(len(items) >> 2)
    if type(items) is tuple and (type(sought) is tuple or (type(sought) is str and len(sought) >> 5)):
        before = machine.steps
        weigh_inside(machine, (sought,))
        machine.charge((before - machine.steps) * len(items) >> 3)
    return sought in items


def same(machine: Machine, left: Items | None, right: Items | None) -> bool:
    if left is right or left is None or right is None or len(left) != len(right):
        return left is right
    return bool(weighed(machine, left) == right)


def backwards(machine: Machine, items: Items) -> Items:
    machine.charge(len(items))
    return tuple(reversed(items))


def unique(machine: Machine, items: Items) -> Items:
    machine.charge(len(items))
    weigh_inside(machine, items)
    return tuple(dict.fromkeys(items))


def in_order(items: Items) -> Items:
    return tuple(sorted(items))


def sorted_by(pairs: Items) -> Items:
    return tuple(item for item, _ in sorted(pairs, key=itemgetter(1)))


def taken_from(machine: Machine, items: Items, position: int) -> Items:
    machine.charge(len(items) >> 7)
    return items[:position] + items[position + 1 :]


def draw_count(items: Items, count: int | None) -> int:
    if count is not None and not 0 <= count <= len(items):
        raise Fault("bad-index", f"cannot draw {count} from a list of {len(items)}", 'hold the count to "len(…)"')
    return len(items) if count is None else count


def search(machine: Machine, column: tuple[Any, ...], sought: Any) -> int:
    """The first row whose cell is the value, or is a range that holds it."""
    title, word, cells, ranged, type = column
    cells, wanted = (likeness(cells), likeness(sought)) if type.required.kind is TypeKind.DICE else (cells, sought)
    for row, cell in enumerate(cells):
        if (cell is not None and wanted in cell) if ranged else cell == wanted:
            machine.charge(row >> 2)
            return row
    raise Fault(
        "no-row", f"{title} has nothing whose {word} is {spell(machine, sought, type)}", "add it, or test first"
    )


def _allow(size: int) -> None:
    if size > limits.LENGTH.most:
        raise limits.LENGTH.fault()
