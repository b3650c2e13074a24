"""Reads a value as a person types it: by its name, its position in a list, or in figures."""

from __future__ import annotations

import re
from collections import Counter
from fractions import Fraction
from typing import Any

from rulewright.base.problems import Fault, suggest
from rulewright.frontend.arguments import as_answer
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.layout import HOLDER, KIND
from rulewright.model.printed import folded
from rulewright.model.shapes import SHAPE
from rulewright.model.times import read_length
from rulewright.model.types import TypeKind
from rulewright.runtime.format import in_words, open_name, spell
from rulewright.runtime.machine import Machine
from rulewright.runtime.rows import every
from rulewright.values.arithmetic import fit
from rulewright.values.mappings import Pairs

_NUMBER = r"[-+]?[0-9]{1,70}(?:\.[0-9]{1,70}|/[1-9][0-9]{0,70})?"
_YES, _NO = ("yes", "y", "true"), ("no", "n", "false")


def read_value(machine: Machine, given: object, type: t.Type, offered: tuple[Any, ...] | None = None) -> Any:
    """A Fault's hint says what would do."""
    return _read(machine, as_answer(given), type, offered)


def read_several(machine: Machine, given: object, type: t.Type, offered: tuple[Any, ...]) -> tuple[Any, ...]:
    """Commas part them, except inside brackets, as in a cell, or inside the name of a choice."""
    typed = as_answer(given).strip().removeprefix("[").removesuffix("]")
    words = [word.strip() for word in re.findall(r"(?:\([^()]*\)|[^,])+", typed) if word.strip()]
    if list(map(folded, words)) == ["none"]:
        return ()
    names, found = {folded(form(machine, item, type)) for item in offered for form in (spell, in_words)}, []
    longest = 1 + max((name.count(",") for name in names), default=0)
    while words:
        size = next((size for size in range(longest, 1, -1) if folded(", ".join(words[:size])) in names), 1)
        found.append(_read(machine, ", ".join(words[:size]), type, offered))
        del words[:size]
    return tuple(found)


def choices_for(machine: Machine, type: t.Type, offered: tuple[Any, ...] | None) -> tuple[Any, ...] | None:
    rules, type = machine.rules, type.required
    if offered is not None:
        return offered
    if type.kind is TypeKind.CHOICE:
        return type.path
    if type.kind is TypeKind.ENTRY:
        return tuple(index for index in rules.family(type) if len(rules.kinds[index].type.path) > 1)
    if type.kind in (TypeKind.SHEET, TypeKind.HOLDING):
        return every(machine, tuple(rules.family(type)))
    if type.kind is TypeKind.MAP:
        return tuple(name for name, found in rules.maps.items() if t.fits(found.gives, type.inner))
    return None


def _read(machine: Machine, answer: str, type: t.Type, offered: tuple[Any, ...] | None) -> Any:
    if type.kind is TypeKind.OPTIONAL and answer.strip().casefold() in ("none", ""):
        return None
    type, choices = type.required, choices_for(machine, type, offered)
    if choices is None:
        return _typed(machine, answer, type)
    if place := _place(machine, answer, type, choices):
        return choices[place - 1]
    if type.kind in (TypeKind.INT, TypeKind.NUMBER, TypeKind.DURATION, TypeKind.BOOL) or (
        type == t.CELL and not answer.strip().isdigit()
    ):
        value = _typed(machine, answer, type)
        found = [item for item in choices if item == value or (type == t.CELL and item and item[:2] == value[:2])]
    else:
        wanted = folded(answer)
        spellings = [_spellings(machine, item, type) for item in choices]
        ranked = sorted((names.index(wanted), position) for position, names in enumerate(spellings) if wanted in names)
        found = [choices[position] for _, position in ranked]
        if not found and wanted.isascii() and wanted.isdigit() and len(wanted) < 9:
            found = list(choices[int(wanted) - 1 : int(wanted)])
    if not found:
        raise Fault("", "", suggest(answer, [spell(machine, item, type) for item in choices]))
    return found[0]


def _place(machine: Machine, answer: str, type: t.Type, choices: tuple[Any, ...]) -> int:
    """An answer of "#3" is the third choice, even where 3 is itself one. Gives 0 for any other."""
    if not re.fullmatch("#[0-9]{1,8}", answer) or any(spell(machine, item, type) == answer for item in choices):
        return 0
    return int(answer[1:]) if int(answer[1:]) <= len(choices) else 0


def _spellings(machine: Machine, item: Any, type: t.Type) -> list[str]:
    """The most exact first."""
    rules, names = machine.rules, [spell(machine, item, type)]
    if item is None:
        return names
    if type.kind is TypeKind.ACTION:
        action, owner = rules.actions[item[1]].about, rules.kinds[machine.rows[item[0]][KIND]].about
        names += [f"{owner.id}.{action.id}", action.id, action.label, owner.id, owner.label]
        names += [open_name(machine, item[0])] if machine.rows[item[0]][HOLDER] else []
        names.append(f"{owner.label}: {action.id}")  # as it was listed before it was given a name
    elif type.kind in (TypeKind.ENTRY, TypeKind.HOLDING):
        path = rules.kinds[item if type.kind is TypeKind.ENTRY else machine.rows[item][KIND]].type.path
        names += [path[-1], ".".join(path)]
    elif type.kind is TypeKind.SHEET:
        names.append(re.sub(r" [0-9]+$", "", names[0]))  # games number namesakes: "Rat" will do for "Rat 2"
    elif type.kind is TypeKind.DICE and item[SHAPE]:
        names += [item[SHAPE].text, re.sub("^1d", "d", item[SHAPE].text)]
    if type.kind in (TypeKind.ACTION, TypeKind.MAP, TypeKind.RECORD, TypeKind.LIST, TypeKind.MAPPING):
        names.append(in_words(machine, item, type))
    return list(map(folded, names))


def _typed(machine: Machine, answer: str, type: t.Type) -> Any:
    words = answer.strip().replace("−", "-")
    if type == t.TEXT:
        return answer
    if type == t.BOOL and words.casefold() in (*_YES, *_NO):
        return words.casefold() in _YES
    if t.is_numeric(type) and re.fullmatch(_NUMBER, words) and (type == t.NUMBER or Fraction(words).denominator == 1):
        return fit(Fraction(words))
    if type == t.DURATION and (length := read_length(machine.rules.units, words)) is not None:
        return length
    if type == t.CELL and (cell := printed.cell(words)):
        return cell
    if type.kind is TypeKind.LIST:
        return tuple(
            _read(machine, item.strip(), type.inner, None) for item in words.strip("[]").split(",") if item.strip()
        )
    if type.key:
        return mapping_from(machine, [_pair(machine, item, cuts, type) for item, cuts in printed.pairs(words)], type)
    hints = {
        TypeKind.BOOL: "yes or no",
        TypeKind.INT: "a whole number",
        TypeKind.DURATION: 'a time, such as "5 minutes"',
        TypeKind.CELL: '"x, y"',
    }
    raise Fault("", "", f"answer with {hints.get(type.kind, f'a {type}')}")


def _pair(machine: Machine, item: str, cuts: list[tuple[str, str]], type: t.Type) -> tuple[Any, Any]:
    hints = []
    for key, value in cuts:
        try:
            return _read(machine, key, type.keys, None), _read(machine, value, type.inner, None)
        except Fault as fault:
            hints.append(fault.hint)
    raise Fault("", "", "; ".join(filter(None, (f'"{item}" is not a key and then its value', *hints[:1]))))


def mapping_from(machine: Machine, pairs: list[tuple[Any, Any]], type: t.Type) -> Pairs:
    """Refuses a key that is given twice."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise Fault("", "", f'"{in_words(machine, key, type.keys)}" is given twice; keep one')
    return tuple(pairs)
