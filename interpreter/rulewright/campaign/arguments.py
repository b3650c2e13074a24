"""Reads the plain values of a command, as a form or a program gives them. None of them is ever read as a step."""

from __future__ import annotations

import re
from typing import Any

from rulewright.base.problems import Fault
from rulewright.campaign.state import State
from rulewright.campaign.values import Misfit
from rulewright.model import types as t
from rulewright.model.rules import About
from rulewright.model.types import TypeKind
from rulewright.runtime.format import spaced
from rulewright.runtime.machine import Machine
from rulewright.runtime.parse_input import mapping_from, read_value
from rulewright.values.mappings import are_pairs

_DIE = r"[dD](?:[0-9]++|[%F])(?:!|(?:[kd][hl]|r[ro]|cs)[<>=]{0,2}[0-9]*+){0,4}"
_PLAIN_DICE = re.compile(rf"\s*[0-9]*({_DIE})?(\s*[-+]\s*[0-9]*({_DIE})?){{0,9}}\s*")
_RANGE = re.compile(r"\s*(-?[0-9]{1,70})\s*\.\.\s*(-?[0-9]{1,70})\s*")
_THROW = re.compile(r"(?P<faces>[-0-9,\s]*|nothing )on\s+(?P<die>[dD][-0-9fF%!<>=ro,()\[\]]{1,400})\s*")
_FACE = re.compile(r"-?[0-9]{1,70}")
_HANDLE = re.compile(r"\w{1,200}_[0-9]{1,20}")
_SHAPED = (
    TypeKind.SHEET,
    TypeKind.HOLDING,
    TypeKind.LIST,
    TypeKind.RECORD,
    TypeKind.DICE,
    TypeKind.THROW,
    TypeKind.RANGE,
    TypeKind.ACTION,
)


class _Gone(Exception):
    """A handle that no row has."""


def read_argument(state: State, machine: Machine, about: About, type: t.Type, given: Any) -> Any:
    if type.required.kind is TypeKind.LIST and isinstance(given, list | tuple):  # to name the item that is wrong
        return tuple(read_argument(state, machine, about, type.required.inner, item) for item in given)
    try:
        return _read(state, machine, given, type)
    except _Gone:
        summary = f"one that was chosen for {about.label} is not in the game"
        raise Fault("bad-arguments", summary, "it may have been removed, so choose again") from None
    except (Fault, Misfit) as fault:
        if isinstance(fault, Fault) and fault.code == "bad-arguments":
            raise  # it names the field of a record that is wrong
        hint = fault.hint.replace("answer with", "give") if isinstance(fault, Fault) else ""
        if type.required == t.THROW:
            hint = 'give faces that the die can show, and then the die, as in "6 5 2 on d6"'
        raise Fault(
            "bad-arguments", f"{about.label} cannot be {given!s:.60}", hint or spaced(f"it takes {type}")
        ) from None


def _read(state: State, machine: Machine, given: Any, type: t.Type) -> Any:
    codec, records = state.codec, state.rules.records
    codec.links = set()
    if given is None:
        return codec.read(None, type)
    type = type.required
    match type.kind, given:
        case TypeKind.SHEET | TypeKind.HOLDING, str() if given not in state.refs and _HANDLE.fullmatch(given):
            raise _Gone
        case TypeKind.SHEET | TypeKind.HOLDING, str():
            return codec.follow(given, type)
        case TypeKind.LIST, list() | tuple():
            return tuple(_read(state, machine, item, type.inner) for item in given)
        case TypeKind.MAPPING, dict():
            return _read(state, machine, list(given.items()), type)
        case TypeKind.MAPPING, _ if are_pairs(given):
            pairs = [(_read(state, machine, k, type.keys), _read(state, machine, v, type.inner)) for k, v in given]
            return mapping_from(machine, pairs, type)
        case TypeKind.RECORD, dict() if given.keys() == records[type.path].fields.keys():
            fields = records[type.path].fields
            return tuple(
                read_argument(state, machine, each.about, each.type, given[word]) for word, each in fields.items()
            )
        case TypeKind.DICE, str() | int() if _PLAIN_DICE.fullmatch(str(given)):
            return codec.read({"dice": str(given).strip()}, type)
        case TypeKind.THROW, str() if typed := _THROW.fullmatch(given):
            return codec.read({"throw": [*map(int, _FACE.findall(typed["faces"]))], "of": typed["die"]}, type)
        case TypeKind.RANGE, [int(), int()]:
            return codec.read({"range": list(given)}, type)
        case TypeKind.RANGE, str() if ends := _RANGE.fullmatch(given):
            return codec.read({"range": [*map(int, ends.groups())]}, type)
        case TypeKind.ACTION, {"action": str(), "of": str()}:
            return codec.read(given, type)
    if type.kind in _SHAPED or isinstance(given, dict):
        raise Misfit
    return read_value(machine, given, type)
