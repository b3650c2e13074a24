"""Text, whose letters only Python ever sees. Sheets are named here first, since Python does not have their rows."""

from __future__ import annotations

from typing import Any

from rulewright.model.types import Type, TypeKind
from rulewright.native.kernel.lasting import in_python
from rulewright.native.kernel.twins import twin_of
from rulewright.native.primitives import hand_back
from rulewright.runtime import answers, format
from rulewright.runtime.machine import Machine


@twin_of(format.compose)
def compose(machine: Machine, pieces: Any, *values: Any) -> Any:
    named: list[Any] = []
    for piece in pieces:
        if not isinstance(piece, str):
            named.append(_named(machine, values[len(named)], piece))
    return in_python(format.compose, machine, pieces, *named)


@twin_of(format.spell)
def spell(machine: Machine, value: Any, type: Type) -> Any:
    named = _named(machine, value, type)
    return named if isinstance(named, str) else in_python(format.spell, machine, named, type)


def _named(machine: Machine, value: Any, type: Type) -> Any:
    kind = None if value is None else type.required.kind
    if kind in (TypeKind.SHEET, TypeKind.HOLDING):
        return format.row_name(machine, value)
    if kind is TypeKind.ACTION:
        return format.action_text(machine, value[0], value[1])
    if kind is TypeKind.LIST:
        return tuple([_named(machine, item, type.required.inner) for item in value])
    if kind is TypeKind.MAPPING:
        keys, values = type.required.contents
        return tuple([(_named(machine, key, keys), _named(machine, item, values)) for key, item in value])
    if kind is TypeKind.RECORD:
        fields = machine.rules.records[type.required.path].fields.values()
        return tuple([_named(machine, part, field.type) for field, part in zip(fields, value, strict=True)])
    return value


@twin_of(answers.not_on_offer)
def not_on_offer(*_: Any) -> None:
    """Its words are those for people, which name sheets in ways of their own."""
    hand_back()


@twin_of(str)
def as_text(value: Any) -> Any:
    return value if isinstance(value, str) else in_python(str, value)


@twin_of("partition")
def partition(text: str, separator: str) -> Any:
    return in_python(str.partition, text, separator)


def formatted(*parts: Any) -> Any:
    return in_python(_formatted, parts)


def _formatted(parts: tuple[object, ...]) -> str:
    return "".join(map(str, parts))
