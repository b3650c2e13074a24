"""Checks what a sweep varies, and its calls with those names in them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, Literal, NamedTuple

from rulewright.base.limits import SWEEP_VALUES
from rulewright.base.problems import Error, Problem, suggest
from rulewright.checker.query import called_rule, check_call, check_value
from rulewright.checker.terms import Asked
from rulewright.frontend.source.tree import Scalar
from rulewright.frontend.syntax.parser import is_name
from rulewright.model import types as t
from rulewright.model.rules import Query, Rules
from rulewright.model.symbols import Symbols
from rulewright.model.types import TypeKind

OPTIONS = "options."
_MOST_NAMES = 2


class Axis(NamedTuple):
    """An "argument" is passed to one query. An "option" needs its own for each value, and so do "dice", whose
    `values` are as they were written, and whose `type` is UNKNOWN if no parameter says how they are taken.
    """

    name: str
    sort: Literal["argument", "option", "dice"]
    type: t.Type
    values: list[Any]


def axes_of(rules: Rules, asked: Asked) -> list[Axis]:
    axes: list[Axis] = []
    for vary in asked.vary:
        if len(axes) == _MOST_NAMES:
            raise _refusal(vary, "only two names can be varied at a time", "keep two, which make a grid")
        axes.append(axis_of(rules, asked, vary))
        if axes[-1].name in (axis.name for axis in axes[:-1]):
            raise _refusal(vary, f'"{axes[-1].name}" is varied twice', "list all of its values in one")
        if not 0 < prod(len(axis.values) for axis in axes) <= SWEEP_VALUES:
            hint = "try fewer" if axes[-1].values else "put the lower end first"
            raise _refusal(vary, f"a sweep takes from 1 to {SWEEP_VALUES:,} values", hint)
    return axes


def check_point(
    rules: Rules, asked: Asked, axes: Sequence[Axis], point: Sequence[Any], symbols: Symbols | None = None
) -> list[Query]:
    """A query for each call, at one value of each axis. It takes the values of those that are arguments."""
    varied = {axis.name: axis.type for axis in axes if axis.sort == "argument"}
    dice = [(axis, value) for axis, value in zip(axes, point, strict=True) if axis.sort == "dice"]
    # A name stands for the dice themselves where the call has a use for that, and otherwise for one throw of them.
    *tried, last = product(*([t.DICE, t.INT] if axis.type == t.UNKNOWN else [axis.type] for axis, _ in dice))

    def checked(call: str | Scalar, types: Sequence[t.Type]) -> Query:
        bound = {axis.name: (value, type) for (axis, value), type in zip(dice, types, strict=True)}
        return check_call(rules, call, varied, asked.terms, bound, symbols)

    def fitting(call: str | Scalar) -> Query:
        for types in tried:
            try:
                if not rules.may_hold((query := checked(call, types)).gives, (TypeKind.DICE,)):
                    return query
            except Error:
                continue
        return checked(call, last)

    return [fitting(call) for call in asked.calls]


def axis_of(rules: Rules, asked: Asked, vary: Scalar) -> Axis:
    name, equals, _ = vary.text.partition("=")
    word, is_option = name.strip(), name.strip().startswith(OPTIONS)
    declared = _option_type(rules, word, vary) if is_option else _parameter_type(rules, asked, word, vary)
    sort: Literal["option", "argument"] = "option" if is_option else "argument"
    if not equals:
        catalog = t.Type(TypeKind.ENTRY, (word,)) if word in rules.catalogs else t.UNKNOWN
        whole = declared or rules.types.get(word) or catalog
        if every := _all_of(rules, whole.required):
            return Axis(word, sort, whole, every)
        raise _refusal(vary, f'which values of "{word}"?', f"write {word}=5..20, or {word}=1,2,5")
    pieces = list(_pieces(vary, len(name) + 1))
    if not is_option and _are_dice(rules, pieces, declared):
        for piece in pieces:
            check_value(rules, piece, t.DICE)
        return Axis(word, "dice", declared or t.UNKNOWN, pieces)
    values, type = list[Any](), declared
    for piece in pieces:
        is_range = ".." in piece.text or piece.text in rules.catalogs
        value = check_value(rules, piece, None if is_range else type, is_option)
        item = (value.type.item or t.INT) if is_range else value.type
        type = declared or t.join(type or item, item)
        if type is None or not t.fits(item, type):
            hint = f"it takes {type}" if type else "keep to one type"
            raise _refusal(vary, f'"{piece.text}" is not of the type of "{word}"', hint)
        values += value.value[: SWEEP_VALUES + 1] if is_range else [value.value]
    assert type
    return Axis(word, sort, type, values)


def _option_type(rules: Rules, word: str, vary: Scalar) -> t.Type:
    if option := rules.options.get(name := word.removeprefix(OPTIONS)):
        return option.type
    raise _refusal(vary, f'there is no option "{name}"', suggest(name, rules.options) or "this ruleset has none")


def _parameter_type(rules: Rules, asked: Asked, word: str, vary: Scalar) -> t.Type | None:
    """None for a name that is only written in a call, or in what goes with it."""
    texts = [call if isinstance(call, str) else call.text for call in asked.calls]
    routines = [routine for text in texts if (routine := called_rule(rules, text))]
    if param := next((routine.params[word] for routine in routines if word in routine.params), None):
        return param.type
    texts += (part.text for node in asked.terms.written for part in node.parts() if isinstance(part, Scalar))
    if is_name(word) and any(re.search(rf"(?<![^\W\d]|\.){word}\b", text.replace("..", " ")) for text in texts):
        return None
    option = f'to vary the option, write "{OPTIONS}{word}"' if word in rules.options else ""
    if routines:
        summary = f'"{routines[0].about.id}" has no parameter "{word}"'
        raise _refusal(vary, summary, option or suggest(word, routines[0].params))
    raise _refusal(vary, f'the call does not use "{word}"', option or 'name it in the call, as in "(n)d6" with n=1..5')


def _pieces(vary: Scalar, start: int) -> Iterator[Scalar]:
    """Commas part them, except inside brackets."""
    depth = 0
    for mark in re.finditer(r"[][(),]|\Z", vary.text[start:]):
        depth += (mark[0] in ("(", "[")) - (mark[0] in (")", "]"))
        if not mark[0] or (mark[0] == "," and depth <= 0):
            end = len(vary.text) - len(mark.string) + mark.start()
            text = vary.text[start:end]
            start += len(text) - len(text.lstrip())
            yield Scalar(text.strip(), vary.at(start, start + len(text.strip())))
            start = end + 1


def _are_dice(rules: Rules, pieces: list[Scalar], declared: t.Type | None) -> bool:
    """They are if dice are wanted, or if one of them is a throw where a number will do."""
    if declared and not t.is_numeric(declared.required):
        return declared.required == t.DICE

    def is_fixed(piece: Scalar, type: t.Type | None) -> bool:
        try:
            check_value(rules, piece, type)
        except Error:
            return False
        return True

    return any(not is_fixed(piece, None) and is_fixed(piece, t.DICE) for piece in pieces)


def _all_of(rules: Rules, type: t.Type) -> list[Any]:
    if type.kind is TypeKind.ENTRY and type.path:
        return list(rules.catalogs[type.path[0]].entries.values())
    return [False, True] if type == t.BOOL else list(type.path) if type.kind is TypeKind.CHOICE else []


def _refusal(vary: Scalar, summary: str, hint: str) -> Error:
    return Error([Problem("bad-vary", summary, vary.place, hint)])
