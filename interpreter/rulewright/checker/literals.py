"""Tells a value that was typed as it is, such as `7/4` or `[true, false]`, from an expression."""

from __future__ import annotations

import re
from fractions import Fraction

from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import Rules
from rulewright.model.types import TypeKind

TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_NUMBER = re.compile(r"-?(?:[0-9]{0,75}\.[0-9]{1,75}|0[0-9]{1,75}|[0-9]{1,75} */ *[1-9][0-9]{0,75})")
_FLAT_LIST = re.compile(r"\[([\w\s,./-]*)\]")
_FLAT_CALL = re.compile(r"(\w+)\((.*)\)")
_ARGUMENT = re.compile(r'\s*(\w+) *=( *"[^"\\$]*" *|[\w ./-]+)')


def literal(rules: Rules, node: Node | None, type: t.Type) -> object:
    """As a plain value, for the formatter. An expression, and whatever needs no rewording, stays as text."""
    type = type.required
    item = type.item or t.UNKNOWN
    if isinstance(node, Mapping) and type.key:
        return {key.text: literal(rules, part, item) for key, part in node.pairs()}
    if isinstance(node, Sequence):
        return [literal(rules, each, item) for each in node.values]
    if isinstance(node, Mapping):
        fields = rules.records[type.path].fields if type.kind is TypeKind.RECORD else {}
        types = {word: field.type for word, field in fields.items()}
        return {key.text: literal(rules, part, types.get(key.text, t.UNKNOWN)) for key, part in node.pairs()}
    if not isinstance(node, Scalar):
        return ""
    text = node.text.strip()
    match type.kind:
        case TypeKind.BOOL:
            return TRUTHS.get(text.lower(), text)
        case TypeKind.INT | TypeKind.NUMBER if _NUMBER.fullmatch(text):
            return Fraction(text.replace(" ", ""))
        case TypeKind.CELL if numbers := printed.cell(text):
            return dict(zip(("x", "y", "height"), numbers, strict=True))
        case TypeKind.LIST if flat := _FLAT_LIST.fullmatch(text):
            return [literal(rules, Scalar(part, node.place), item) for part in flat[1].split(",") if part.strip()]
        case TypeKind.RECORD if (call := _FLAT_CALL.fullmatch(text)) and call[1] == type.path[-1]:
            pairs, fields = [_ARGUMENT.fullmatch(part) for part in call[2].split(",")], rules.records[type.path].fields
            given = {pair[1]: pair[2].strip('" ') for pair in pairs if pair and pair[1] in fields}
            if len(given) == len(pairs):
                return {word: literal(rules, Scalar(given[word], node.place), fields[word].type) for word in given}
    return text
