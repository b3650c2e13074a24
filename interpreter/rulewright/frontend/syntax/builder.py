"""Lark calls one method here for each rule of the grammar, with every token, to build the tree."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from rulewright.base import limits
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import throws

if TYPE_CHECKING:
    from lark import Token

_PLAIN = {"−": "-", "–": "-", "×": "*", "≤": "<=", "≥": ">=", "≠": "!=", "−=": "-="}
_CONSTANTS = {"true": True, "false": False, "none": None}

Parts = list[Any]  # tokens and nodes, in an order that only the grammar knows


def read_number(digits: str, start: int) -> n.Literal:
    end = start + len(digits)
    if len(digits) <= limits.NUMBER.most:
        value = Fraction(digits) if "." in digits else int(digits)
        if max(value.numerator, value.denominator).bit_length() <= limits.NUMBER.most:
            return n.Literal(start, end, value)
    fault = limits.NUMBER.fault()
    raise n.Misread(start, end, fault.summary, "use a smaller number", fault.code)


def _span(parts: Parts) -> tuple[int, int]:
    first = parts[0]
    last = next(part for part in reversed(parts) if part is not None)
    start = first.start_pos if isinstance(first, str) else first.start  # type: ignore[attr-defined]
    return start, last.end_pos if isinstance(last, str) else last.end  # type: ignore[attr-defined]


def _name(token: Token) -> n.Name:
    return n.Name(token.start_pos or 0, token.end_pos or 0, token.value)


def _operator(token: Token) -> str:
    return _PLAIN.get(token.value) or str(token.value)


class Builder:
    def let(self, parts: Parts) -> n.Let:
        return n.Let(*_span(parts), _name(parts[1]), parts[3], parts[-1])

    def assign(self, parts: Parts) -> n.Assign:
        return n.Assign(*_span(parts), _operator(parts[1]), parts[0], parts[2])

    def command(self, parts: Parts) -> n.Command:
        return n.Command(*_span(parts), parts[0].value, *parts[1::2])

    return_ = break_ = revoke = account = command

    def boundary(self, parts: Parts) -> n.Command:
        return n.Command(*_span(parts), parts[0].value, _name(parts[1]), parts[-1])

    def emit(self, parts: Parts) -> n.Emit:
        return n.Emit(*_span(parts), parts[1])

    def grant(self, parts: Parts) -> n.Grant:
        end, lasting = parts[4] or (parts[3].end, None)
        return n.Grant(parts[0].start_pos, end, parts[1], parts[3], lasting)

    def lasting_for(self, parts: Parts) -> tuple[int, n.Lasting]:
        return _span(parts)[1], n.Lasting("", parts[1], parts[-1])

    def lasting_until(self, parts: Parts) -> tuple[int, n.Lasting]:
        edge, period = ("start", parts[1]) if parts[-1] == "starts" else ("next", parts[2])
        return _span(parts)[1], n.Lasting(edge, _name(period), parts[-2])

    def conditional(self, parts: Parts) -> n.Conditional:
        return n.Conditional(*_span(parts), parts[2], parts[0], parts[4])

    def binary(self, parts: Parts) -> n.Binary:
        return n.Binary(parts[0].start, parts[2].end, _operator(parts[1]), parts[0], parts[2])

    def negated(self, parts: Parts) -> n.Unary:
        span, operator = _span(parts), "is" if parts[1] == "is" else "in"
        return n.Unary(*span, "not", n.Binary(*span, operator, parts[0], parts[3]))

    def unary(self, parts: Parts) -> n.Unary:
        return n.Unary(*_span(parts), _operator(parts[0]), parts[1])

    def quantity(self, parts: Parts) -> n.Quantity:
        return n.Quantity(*_span(parts), parts[0], _name(parts[1]))

    def attribute(self, parts: Parts) -> n.Attribute:
        return n.Attribute(parts[0].start, parts[2].end_pos, parts[0], _name(parts[2]))

    def index(self, parts: Parts) -> n.Index:
        return n.Index(*_span(parts), parts[0], parts[2])

    def slice(self, parts: Parts) -> n.Slice:
        return n.Slice(*_span(parts), parts[0], parts[2], parts[4])

    def call(self, parts: Parts) -> n.Call:
        return n.Call(parts[0].start, parts[3].end_pos, parts[0], parts[2] or ())

    def arguments(self, parts: Parts) -> tuple[n.Argument, ...]:
        return tuple(part if isinstance(part, n.Argument) else n.Argument(None, part) for part in parts[::2])

    def named(self, parts: Parts) -> n.Argument:
        return n.Argument(_name(parts[0]), parts[2])

    def number(self, parts: Parts) -> n.Literal:
        return read_number(parts[0].value, parts[0].start_pos)

    def string(self, parts: Parts) -> n.String:
        return n.String(*_span(parts))

    def name(self, parts: Parts) -> n.Name:
        return _name(parts[0])

    def constant(self, parts: Parts) -> n.Literal:
        return n.Literal(*_span(parts), _CONSTANTS[parts[0].value])

    def new(self, parts: Parts) -> n.New:
        return n.New(*_span(parts), _name(parts[1]), parts[3] or ())

    def items(self, parts: Parts) -> tuple[n.Expression, ...]:
        return tuple(parts[::2])

    def group(self, parts: Parts) -> object:
        if isinstance(parts[1], n.String):  # its text is read from its offsets, so they must not take in the brackets
            return parts[1]
        return parts[1]._replace(start=parts[0].start_pos, end=parts[2].end_pos)

    def comprehension(self, parts: Parts) -> n.Comprehension:
        sources = tuple(part for part in parts if isinstance(part, n.Source))
        last = parts[-1] or (sources[-1].items, *sources[-1].tests)[-1]
        return n.Comprehension(parts[0].start, last.end, parts[0], sources, parts[-1])

    def filtered(self, parts: Parts) -> n.Comprehension:
        return n.Comprehension(*_span(parts), None, (n.Source(None, parts[0], (parts[2],)),), None)

    def keyed(self, parts: Parts) -> n.Comprehension:
        items = parts[0]
        is_short = isinstance(items, n.Comprehension) and items.element is None
        return n.Comprehension(
            *_span(parts), None, items.sources if is_short else (n.Source(None, items, ()),), parts[2]
        )

    def pair(self, parts: Parts) -> n.Pair:
        return n.Pair(*_span(parts), parts[0], parts[2])

    def mapping(self, parts: Parts) -> n.Mapping:
        return n.Mapping(*_span(parts), tuple(parts[1::2]))

    def mapping_for(self, parts: Parts) -> n.MappingFor:
        each = self.comprehension([n.Mapping(parts[0].start, parts[0].end, (parts[0],)), *parts[1:], None])
        return n.MappingFor(each.start, each.end, each)

    def source(self, parts: Parts) -> n.Source:
        return n.Source(_name(parts[1]), parts[3], tuple(parts[5::2]))

    def die(self, parts: Parts) -> throws.ThrowPart:
        inner = None if len(parts) == 1 else parts[2]
        return throws.ThrowPart(*_span(parts), parts[0].value, inner)

    modifier = die

    def dice(self, parts: Parts) -> n.Dice:
        return throws.assemble(parts[0], parts[1], parts[2:], read_number)

    def optional_type(self, parts: Parts) -> n.TypeName:
        return n.TypeName(*_span(parts), "optional", (), parts[0])

    def named_type(self, parts: Parts) -> n.TypeName:
        return n.TypeName(*_span(parts), "name", tuple(_name(part) for part in parts[::2] if part))

    def container_type(self, parts: Parts) -> n.TypeName:
        return n.TypeName(*_span(parts), "of", (_name(parts[0]),), parts[2])

    def mapping_type(self, parts: Parts) -> n.TypeName:
        return n.TypeName(*_span(parts), "mapping", (), parts[4], parts[2])

    def choice_type(self, parts: Parts) -> n.TypeName:
        words = [_name(part)._replace(word=part[1:-1] if part.type == "STRING" else part.value) for part in parts]
        return n.TypeName(*_span(parts), "choice", tuple(words[::2]))

    def ordered_type(self, parts: Parts) -> n.TypeName:
        if sign := next((part for part in parts[1::2] if part != "<"), None):
            hint = 'list the members from least to most, as in "bad < fair < good"'
            raise n.Misread(sign.start_pos, sign.end_pos, f'"{sign}" does not fit in a type', hint)
        return self.choice_type(parts)._replace(form="order")

    def grouped_type(self, parts: Parts) -> object:
        return parts[1]

    def uses(self, parts: Parts) -> n.Uses:
        return n.Uses(parts[0], parts[-1])

    def list(self, parts: Parts) -> n.List:
        return n.List(*_span(parts), parts[1] or ())
