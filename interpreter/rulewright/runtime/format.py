"""The one formatter of values, for people and for the text that rules compose.

`as_text` writes a plain value, such as a result, in a `Style`. A value as the rules hold it is first made plain, which
takes its type and the run that it belongs to.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.model import printed, shapes
from rulewright.model import types as t
from rulewright.model.layout import CLOCK, HOLDER, KIND, Ref
from rulewright.model.rules import Rules
from rulewright.model.times import length_in_words
from rulewright.model.types import TypeKind
from rulewright.runtime.machine import Machine
from rulewright.values.arithmetic import Number, decimal, divide


class Style(NamedTuple):
    """What differs between the uses of text. An inner list or record is one that is inside another."""

    true: str
    false: str
    empty_list: str
    outer_list: str
    inner_list: str
    inner_record: str
    after_label: str = " "
    between_parts: str = ", "
    has_blank_parts: bool = True
    after_key: str = ""  # if it is always the same


# The terminal, the page, the book and printed sheets.
PEOPLE = Style("yes", "no", "nothing", "{}", "[{}]", "({})", ": ", "; ", has_blank_parts=False)
DATA = Style("true", "false", "", "[{}]", "[{}]", "({})")  # a cell of CSV, which a program may read
# Rules can compare and store what they compose, and saves keep the trace, so these two must never change.
_TEMPLATE = Style("true", "false", "", "{}", "{}", "{}")
_QUOTED = Style("true", "false", "", "[{}]", "[{}]", "{}", after_key=" to ")

CELL_PARTS = ("x", "y", "height")
_NUMBERS, _ROWS = frozenset((TypeKind.INT, TypeKind.NUMBER)), frozenset((TypeKind.SHEET, TypeKind.HOLDING))
_LISTS = (list, tuple, Iterator)
_CALL = re.compile(r"\b(\w+)\(((?:[^()]|\([^()]*\))*)\)")
_COMMA = re.compile(r", ?(?![^()]*\))")


class Labelled(NamedTuple):
    """A record's plain values, each with the label that its ruleset gives it."""

    parts: Iterable[tuple[str, object]]


class Paired(NamedTuple):
    """A mapping's plain keys and values. Two keys may read the same."""

    pairs: Iterable[tuple[object, object]]


class Keyed(dict[Any, Any]):
    """A mapping as a result. It can be a key of odds, so leave it unchanged."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset((key, hashable(value)) for key, value in self.items()))


def hashable(value: Any) -> Any:
    return tuple(map(hashable, value)) if isinstance(value, list | tuple) else value


def as_text(
    value: object,
    style: Style = PEOPLE,
    *,
    brief: bool = False,
    inner: bool = False,
    join: Callable[[str, Iterable[str]], str] = str.join,
) -> str:
    """A plain value on one line. A sheet goes by its name alone if it is `inner`, or the text is to be `brief`."""
    match value:
        case str():
            return value
        case bool():
            return style.true if value else style.false
        case int() | Fraction():
            return decimal(value)
        case None:
            return "none"
        case Labelled(parts):
            kept = parts if style.has_blank_parts else stated(parts)
            texts = (label + style.after_label + as_text(part, style, inner=True, join=join) for label, part in kept)
            text = join(style.between_parts, texts) or style.empty_list
            return style.inner_record.format(text) if inner else text
        case Paired() | Keyed():
            # Without brackets, the commas in a value would read as the mapping's own. People get semicolons instead.
            within = style._replace(inner_list="[{}]", inner_record="({})")
            pairs = list(value.items() if isinstance(value, Keyed) else value.pairs)
            is_bare = style is PEOPLE and not inner and any(isinstance(item, _LISTS) for _, item in pairs)
            text_of = partial(as_text, style=within, join=join)
            texts = (pair_as_text(text_of(k, inner=True), text_of(v, inner=not is_bare), style) for k, v in pairs)
            return join(style.between_parts, texts) if is_bare else as_text(texts, style, inner=inner, join=join)
        case Mapping() if _is_cell(value):
            x, y, height = (as_text(value[part], style) for part in CELL_PARTS)
            return f"({x}, {y})" if value["height"] == 0 else f"({x}, {y}, {height})"
        case {"name": str(name)} if name and (brief or inner):
            return name
        case Mapping():
            record = Labelled((spaced(word), part) for word, part in value.items())
            return as_text(record, style, inner=inner, join=join)
        case list() | tuple() | Iterator():
            items = join(", ", (as_text(item, style, inner=True, join=join) for item in value))
            return style.inner_list.format(items) if inner else style.outer_list.format(items) or style.empty_list
    return str(value)


def pair_as_text(key: str, value: str, style: Style = PEOPLE) -> str:
    """As in "crows 2". A colon parts those that would run together, as in "Rat 2: 3" and "crows: very angry"."""
    return key + (style.after_key or (": " if key[-1:].isdigit() or value[:1].isalpha() else " ")) + value


def stated(parts: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """A record's parts, less those that are none or empty."""
    return (pair for pair in parts if pair[1] not in (None, "", (), [], {}))


def _is_cell(value: Mapping[str, object]) -> bool:
    """A result knows its type. One that was read back from JSON has only its keys to go by."""
    return value.keys() == set(CELL_PARTS) and getattr(value, "type", t.CELL) == t.CELL


def as_worded(typed: str) -> str:
    """A value as its author typed it, in people's words. It is not for a value that is itself text."""
    return {"true": PEOPLE.true, "false": PEOPLE.false}.get(typed, spaced(typed))


def spaced(word: str) -> str:
    return word.replace("_", " ")


def in_words(machine: Machine, value: Any, type: t.Type, inner: bool = False) -> str:
    """A value of a run, for people."""
    return as_text(_for_people(machine, value, type), inner=inner, join=_listed)


def _for_people(machine: Machine, value: Any, type: t.Type, quoting: bool = False) -> object:
    rules = machine.rules
    match value is not None and type.required.kind:
        case TypeKind.DURATION:
            return length_in_words(rules.units, value)
        case TypeKind.CHOICE:
            return spaced(value)
        case TypeKind.LIST | TypeKind.MAPPING if not value:
            return ()
        case TypeKind.MAP if value in rules.maps:
            return rules.maps[value].about.label
        case TypeKind.ACTION if value[1] >= 0 and machine.rows[value[0]][HOLDER]:
            return action_name(open_name(machine, value[0]), rules.actions[value[1]].about.label)
    return _plain(machine, value, type, quoting, _for_people)


def action_name(holding: str, action: str) -> str:
    """A holding's action, whose name is not said twice."""
    return holding if holding.casefold() == action.casefold() else f"{holding}: {action}"


def spell(machine: Machine, value: Any, type: t.Type, quoting: bool = False) -> str:
    """A value of a run, as a template gives it. With `quoting`, it has the quotes and brackets of an expression."""
    if isinstance(value, str) and not quoting:  # most of a trace is these three, which need none of the work below
        return value
    if value is not None and type.kind in _NUMBERS:
        return decimal(value)
    if value is not None and type.kind in _ROWS:
        return row_name(machine, value)
    plain = _plain(machine, value, type, quoting)
    if isinstance(plain, str):
        return plain
    return held_to_length(as_text(plain, _QUOTED if quoting else _TEMPLATE, join=_listed))


def _plain(
    machine: Machine, value: Any, type: t.Type, quoting: bool, part_of: Callable[..., object] | None = None
) -> object:
    """Lists and records are made only as they are read, so that one that is too long is stopped early.

    `part_of` takes this function's place for what is inside them.
    """
    rules, inside = machine.rules, part_of or _plain
    if value is None:
        return None
    match type.required.kind:
        case TypeKind.TEXT:
            return f'"{value}"' if quoting else str(value)
        case TypeKind.BOOL:
            return bool(value)
        case TypeKind.INT | TypeKind.NUMBER:
            return decimal(value)
        case TypeKind.DURATION:
            return duration(rules, value)
        case TypeKind.SHEET | TypeKind.HOLDING | TypeKind.ACTION if isinstance(value, str):
            return value  # native code names them itself, since it has the rows
        case TypeKind.SHEET | TypeKind.HOLDING:
            return row_name(machine, value)
        case TypeKind.ENTRY:
            return rules.kinds[int(value)].about.label
        case TypeKind.ACTION:
            return action_text(machine, *value)
        case TypeKind.DICE:
            return shapes.text_of(value)
        case TypeKind.THROW:
            return inside(machine, value[0], t.list_of(t.INT), quoting)
        case TypeKind.RANGE:
            return printed.stretch(value.start, value.stop - 1)
        case TypeKind.CELL:
            return dict(zip(CELL_PARTS, value, strict=True))
        case TypeKind.LIST:
            machine.charge(len(value))
            return (inside(machine, item, type.required.inner, quoting) for item in value)
        case TypeKind.MAPPING:
            machine.charge(len(value))
            keys, values = type.required.contents
            return Paired((inside(machine, k, keys, quoting), inside(machine, v, values, quoting)) for k, v in value)
        case TypeKind.RECORD:
            machine.charge(len(value))
            fields = zip(rules.records[type.required.path].fields.values(), value, strict=True)
            return Labelled((field.about.label, inside(machine, part, field.type, quoting)) for field, part in fields)
    return str(value)


def compose(machine: Machine, pieces: tuple[str | t.Type, ...], *values: Any) -> str:
    """Fills a template, whose pieces are words and the types of the values in between."""
    remaining, word = iter(values), _in_summary if machine.is_summarising else spell
    text = "".join([piece if isinstance(piece, str) else word(machine, next(remaining), piece) for piece in pieces])
    machine.charge(len(pieces) + (len(text) >> 6))
    return held_to_length(text)


def _in_summary(machine: Machine, value: Any, type: t.Type) -> str:
    return as_text(_for_summary(machine, value, type), _TEMPLATE, join=_listed)


def _for_summary(machine: Machine, value: Any, type: t.Type, quoting: bool = False) -> object:
    rules = machine.rules
    match value is not None and type.required.kind:
        case TypeKind.CHOICE:
            return spaced(value)
        case TypeKind.TEXT:  # a member will do for text, and then nothing but its name marks it
            return re.sub(r"\w+", lambda word: spaced(word[0]) if _is_member(rules, word[0]) else word[0], value)
        case TypeKind.DICE:
            return spaced(_calls_in_words(rules, value[1])).replace(" * ", " × ")
    return _plain(machine, value, type, quoting, _for_summary)


def _is_member(rules: Rules, word: str) -> bool:
    return word in rules.members or word in rules.roster


def _calls_in_words(rules: Rules, typed: str) -> str:
    """A procedure that ends by taking dice qualifies them: `no_less_than(3, 1d6)` is "1d6 (no less than 3)"."""

    def worded(call: re.Match[str]) -> str:
        procedure = rules.procedures.get(call[1])
        if procedure is None:
            return call[0]
        given = [_calls_in_words(rules, each) for each in _COMMA.split(call[2]) if each]
        if t.DICE in [param.type for param in procedure.params.values()][len(given) - 1 : len(given)]:
            return f"{given[-1]} ({' '.join([call[1], ', '.join(given[:-1])]).strip()})"
        return f'"{procedure.about.label}"' + (f" ({', '.join(given)})" if given else "")

    return _CALL.sub(worded, typed)


def _listed(separator: str, texts: Iterable[str]) -> str:
    """Stops as soon as it is too long, since each item may be nearly so."""
    kept, size = [], -len(separator)
    for text in texts:
        kept.append(text)
        size += len(text) + len(separator)
        if size > limits.LENGTH.most:
            raise limits.LENGTH.fault()
    return separator.join(kept)


def held_to_length(text: str) -> str:
    if len(text) > limits.LENGTH.most:
        raise limits.LENGTH.fault()
    return text


def duration(rules: Rules, length: Number) -> str:
    """In the largest unit that it is a whole number of."""
    units = sorted(rules.units.items(), key=lambda unit: unit[1])
    if not units:
        return decimal(length)
    word, size = next((unit for unit in reversed(units) if length and length % unit[1] == 0), units[0])
    count = divide(length, size)
    return f"{decimal(count)} {word if count == 1 else printed.plural(word)}"


def lasting(rules: Rules, measure: str, length: Number, whose: str = "") -> str:
    """How long a timer runs, in the words of a grant."""
    edge, _, period = measure.replace("_", " ").partition(" ")
    of = f" of {whose}" if whose else ""
    if measure == CLOCK:
        return f"for {duration(rules, length)}"
    if edge == "end":
        return f"for {length} {period if length == 1 else printed.plural(period)}{of}"
    return f"until {period}{of} starts" if edge == "start" else f"until next {period}{of} ends"


def row_name(machine: Machine, ref: Ref) -> str:
    rows = machine.rows
    kind = machine.rules.kinds[rows[ref][KIND]]
    if kind.named_by:
        return rows[ref][kind.named_by.slot] or kind.about.label
    if kind.type.kind is not TypeKind.SHEET or kind.about.id == "world":
        return kind.about.label
    name = kind.fields.get("name")
    if name and name.role == "stored" and isinstance(rows[ref][name.slot], str) and rows[ref][name.slot]:
        return str(rows[ref][name.slot])
    return f"{kind.about.label} {machine.ordinal(ref) if machine.ordinal else machine.number(ref)}"


def open_name(machine: Machine, ref: Ref) -> str:
    """A holding whose own name is a secret goes by its entry's, so that its actions can still be offered and told."""
    kind = machine.rules.kinds[machine.rows[ref][KIND]]
    return kind.about.label if kind.named_by and kind.named_by.about.secret else row_name(machine, ref)


def action_text(machine: Machine, owner: Ref, index: int) -> str:
    if index < 0:
        return open_name(machine, owner)
    about = machine.rules.actions[index].about
    return about.label if machine.rows[owner][HOLDER] is None else f"{open_name(machine, owner)}: {about.label}"
