"""jsonschema, made quick on rulesets: references are linked once, and plain text is not descended into."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, Protocol, TypedDict, cast

from jsonschema import Draft202012Validator, ValidationError, validators

from rulewright.base.folders import data_folder
from rulewright.frontend.source.text import Unwritten
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence

BROKEN = object()

_ANNOTATIONS = ("$schema", "$defs", "description")

# The keywords that our own code reads, of a schema whose references are linked.
Schema = TypedDict(
    "Schema",
    {
        "title": str,
        "type": str | list[str],
        "pattern": str,
        "enum": list[str | None],
        "required": list[str],
        "properties": dict[str, "Schema"],
        "anyOf": list["Schema"],
        "if": "Schema",
        "then": "Schema",
        "else": "Schema",
    },
    total=False,
)
_linked: dict[str, dict[str, object]] = {}


class Validator(Protocol):
    """jsonschema's own protocol leaves out `descend`."""

    def iter_errors(self, instance: object) -> Iterator[ValidationError]: ...

    def descend(self, instance: object, schema: Schema, path: str | int | None = None) -> Iterator[ValidationError]: ...

    def evolve(self, *, schema: Schema) -> Validator: ...

    def is_valid(self, instance: object) -> bool: ...


def plain(node: Node) -> object:
    """A tree as the lists, dicts and strings that jsonschema reads."""
    if isinstance(node, Scalar):
        return None if type(node) is Unwritten else node.text
    if isinstance(node, Mapping):
        return {name: plain(value) for name, (_, value) in node.entries.items()}
    return [plain(item) for item in node.values] if isinstance(node, Sequence) else BROKEN


@cache
def validator(name: str) -> Validator:
    keywords = {"properties": _properties, "additionalProperties": _others, "items": _items, "if": _if}
    quick = validators.extend(Draft202012Validator, keywords)  # type: ignore[no-untyped-call]
    return cast("Validator", quick(_target(name if "#" in name else f"{name}.json", "")))


@cache
def _document(file: str) -> object:
    with open(os.path.join(data_folder("schemas"), file), encoding="utf-8") as stream:
        return json.load(stream)


def _target(reference: str, inside: str) -> dict[str, object]:
    file, _, pointer = reference.partition("#")
    file = file or inside
    address = f"{file}#{pointer}"
    if address not in _linked:
        schema = _document(file)
        for step in pointer.split("/")[1:]:
            assert isinstance(schema, dict)
            schema = schema[step]
        # It is registered before it is filled, because steps hold steps.
        _linked[address] = {}
        _linked[address].update(cast("dict[str, object]", _link(schema, file)))
    return _linked[address]


def _link(schema: object, file: str) -> object:
    if isinstance(schema, list):
        return [_link(item, file) for item in schema]
    if not isinstance(schema, dict):
        return schema
    own: dict[str, object] = {
        word: {k: _link(v, file) for k, v in value.items()} if word == "properties" else _link(value, file)
        for word, value in schema.items()
        if word not in _ANNOTATIONS
    }
    if "$ref" not in own:
        return own
    target = _target(str(own.pop("$ref")), file)
    return {**target, **own} if own else target


def _descend(checker: Validator, children: Iterable[tuple[str | int, object, Schema]]) -> Iterator[ValidationError]:
    for step, value, schema in children:
        # Most values are text where any text will do. Every "if" in the schemas is about mappings.
        any_text = "string" in schema.get("type", ()) and "pattern" not in schema
        if schema and not (any_text and type(value) is str):
            yield from checker.descend(value, schema, path=step)


def _properties(
    checker: Validator, known: dict[str, Schema], instance: object, schema: Schema
) -> Iterator[ValidationError]:
    if type(instance) is dict:
        yield from _descend(checker, ((k, v, known[k]) for k, v in instance.items() if k in known))


def _others(
    checker: Validator, each: Schema | Literal[False], instance: object, schema: Schema
) -> Iterator[ValidationError]:
    if type(instance) is dict:
        others = [key for key in instance if key not in schema.get("properties", ())]
        if each is not False:
            yield from _descend(checker, ((key, instance[key], each) for key in others))
        elif others:
            yield ValidationError("unknown keys")


def _items(checker: Validator, each: Schema, instance: object, schema: Schema) -> Iterator[ValidationError]:
    if type(instance) is list:
        yield from _descend(checker, ((index, item, each) for index, item in enumerate(instance)))


def _if(checker: Validator, condition: Schema, instance: object, schema: Schema) -> Iterator[ValidationError]:
    """Follows a chain of conditions in a loop, since deeply nested steps would use up Python's stack."""
    while True:
        schema = schema.get("then", {}) if _holds(checker, schema["if"], instance) else schema.get("else", {})
        if "if" not in schema or schema.keys() - {"if", "then", "else"}:
            break
    if schema:
        yield from checker.descend(instance, schema)


def _holds(checker: Validator, condition: Schema, instance: object) -> bool:
    if condition == {"type": "object"}:
        return type(instance) is dict
    if condition.keys() == {"required"}:
        return type(instance) is not dict or all(key in instance for key in condition["required"])
    return checker.evolve(schema=condition).is_valid(instance)
