"""Values and types as JSON that names things, so that it means the same under edited rules.

Whole numbers, text, choices, true, false, none and lists are themselves. Anything else is an object whose first key
says what it is. Reading checks each value against the type that the rules expect.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Error, Fault
from rulewright.campaign.saved import SavedType
from rulewright.checker.command import Functions, check_dice, word_of
from rulewright.engines.play.game import Game
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import kept
from rulewright.model import types as t
from rulewright.model.layout import Ref
from rulewright.model.types import TypeKind
from rulewright.values.arithmetic import Number, fit
from rulewright.values.mappings import are_pairs, keyed

_FRACTION = re.compile(r"-?[0-9]{1,80}/[1-9][0-9]{0,80}")
_AS_IS = frozenset((TypeKind.INT, TypeKind.BOOL, TypeKind.TEXT, TypeKind.CHOICE))
_BITS = limits.NUMBER.most + 64  # sums are held to the limit only where they are kept


class Misfit(ValueError):
    """What is saved does not fit the rules."""


def plain(value: Any) -> Any:
    """A result as JSON. A fraction becomes text, such as "7/2"."""
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else str(value)
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def write_number(number: Number) -> int | str:
    return number.numerator if number.denominator == 1 else str(number)


def read_number(data: Any) -> Number:
    if type(data) is int and data.bit_length() <= _BITS:
        return data
    if isinstance(data, str) and _FRACTION.fullmatch(data):
        return fit(Fraction(data))
    raise Misfit(f"{data!r:.40} is not a number")


def write_type(type: t.Type) -> dict[str, Any]:
    path = type.path[-1:] if type.kind is TypeKind.SHEET else type.path
    item = {"of": write_type(type.item)} if type.item else {}
    if type.key:
        item["by"] = write_type(type.key)
    return {"is": type.kind.value, **({"named": list(path)} if path else {}), **item}


def write_result_type(result: Any, type: t.Type) -> SavedType | None:
    """None for a result that reads the same whatever its type."""
    return None if result is None or isinstance(result, int) else write_type(type)


class Codec:
    """`handle_of` names a row, and `row_of` gives a handle's row and kind. Times that are read are `scale`d."""

    def __init__(
        self, game: Game, handle_of: Callable[[Ref], str], row_of: Callable[[str], tuple[Ref, int]], scale: Number = 1
    ) -> None:
        self.game, self.rules = game, game.rules
        self.games = [game]  # all that may be given its dice values to throw
        self.handle_of, self.row_of, self.scale = handle_of, row_of, scale
        self.functions: Functions = {}  # of the dice values that steps and saved text have made
        self.links: set[str] = set()  # the handles met since it was last emptied
        self.actions_read: set[int] = set()  # all that the game may hold as values
        self._dice: dict[tuple[Any, ...], tuple[tuple[Any, ...], list[str]]] = {}

    def share_functions(self) -> None:
        """Lets the games throw the dice values that are new."""
        for game in self.games:
            known = game.lowering.functions.maps[0]
            if len(self.functions) > len(known):
                game.add({key: function for key, function in self.functions.items() if key not in known})

    def link(self, ref: Ref) -> str:
        handle = self.handle_of(ref)
        self.links.add(handle)
        return handle

    def follow(self, handle: str, type: t.Type) -> Ref:
        ref, kind = self.row_of(handle)
        if not t.fits(self.rules.kinds[kind].type, type):
            raise Misfit(f"{handle} is not of the type {type}")
        self.links.add(handle)
        return ref

    def time(self, data: Any) -> Number:
        return read_number(data) if self.scale == 1 else fit(read_number(data) * self.scale)

    def write(self, value: Any, type: t.Type) -> Any:
        if value is None or type.kind in _AS_IS:
            return value
        match type.kind:
            case TypeKind.OPTIONAL:
                return self.write(value, type.inner)
            case TypeKind.LIST:
                return [self.write(item, type.inner) for item in value]
            case TypeKind.MAPPING:
                return {"mapping": [[self.write(k, type.keys), self.write(v, type.inner)] for k, v in value]}
            case TypeKind.NUMBER:
                return value.numerator if value.denominator == 1 else {"number": str(value)}
            case TypeKind.DURATION:
                return {"time": write_number(value)}
            case TypeKind.SHEET | TypeKind.HOLDING:
                return {type.kind.value: self.link(value)}
            case TypeKind.ENTRY:
                return {"entry": ".".join(self.rules.kinds[value].type.path)}
            case TypeKind.ACTION:
                return {"action": self.rules.actions[value[1]].about.id, "of": self.link(value[0])}
            case TypeKind.RANGE:
                return {"range": [value.start, value.stop - 1]}
            case TypeKind.CELL:
                return {"cell": list(value)}
            case TypeKind.THROW:
                die = value[kept.DIE]
                name = {"name": die.name, "secret": die.hides_name} if die.name else {}
                return {"throw": list(value[kept.FACES]), "of": kept.die_of(value), **name}
            case TypeKind.MAP:
                return {"map": value}
            case TypeKind.RECORD:
                fields = zip(self.rules.records[type.path].fields.items(), value, strict=True)
                return {"record": {word: self.write(part, field.type) for (word, field), part in fields}}
        return self._write_dice(value)

    def read(self, data: Any, wanted: t.Type) -> Any:
        rules, kind = self.rules, wanted.kind
        if kind is TypeKind.INT and type(data) is int and data.bit_length() <= _BITS:
            return data
        match kind, data:
            case ("bool", bool()) | ("text", str()) | ("optional" | "none", None):
                return data
            case TypeKind.CHOICE, str() if data in wanted.path:
                return data
            case TypeKind.OPTIONAL, _:
                return self.read(data, wanted.inner)
            case TypeKind.LIST, list():
                return tuple([self.read(item, wanted.inner) for item in data])
            case TypeKind.MAPPING, {"mapping": pairs} if are_pairs(pairs):
                return keyed(*[(self.read(k, wanted.keys), self.read(v, wanted.inner)) for k, v in pairs])
            case TypeKind.MAPPING, []:
                return ()
            case ("number", {"number": number}) | ("number", int() as number):
                return read_number(number)
            case TypeKind.DURATION, {"time": length}:
                return self.time(length)
            case ("sheet", {"sheet": str(handle)}) | ("holding", {"holding": str(handle)}):
                return self.follow(handle, wanted)
            case TypeKind.ENTRY, {"entry": str(name)}:
                if t.fits(t.Type(TypeKind.ENTRY, tuple(name.split("."))), wanted):
                    return self.entry(name)
            case TypeKind.ACTION, {"action": str(word), "of": str(handle)}:
                owner, index = self.row_of(handle)
                self.links.add(handle)
                if word in rules.kinds[index].actions:
                    self.actions_read.add(rules.kinds[index].actions[word])
                    return owner, rules.kinds[index].actions[word]
            case TypeKind.RANGE, {"range": [int(low), int(high)]}:
                return range(low, high + 1)
            case TypeKind.CELL, {"cell": [int(x), int(y), int(height)]}:
                return x, y, height
            case TypeKind.MAP, {"map": str(name)} if name in rules.maps and t.fits(
                rules.maps[name].gives, wanted.inner
            ):
                return name
            case TypeKind.RECORD, {"record": dict(parts)}:
                return self._read_record(parts, wanted)
            case TypeKind.THROW, {"throw": list(faces), "of": str(die)}:
                with suppress(Fault):
                    fallen, pool = kept.as_fallen([self.read(face, t.INT) for face in faces], self._read_dice(die, {}))
                    name = self.read(data.get("name", ""), t.TEXT)
                    return fallen, kept.named_pool(pool, name, bool(data.get("secret")))
            case TypeKind.DICE, {"dice": str(text)}:
                return self._read_dice(text, data.get("with", {}))
        shown = next(iter(data.values()), data) if isinstance(data, dict) else data
        raise Misfit(f"{'none' if shown is None else repr(shown):.60} is not of the type {wanted}")

    def entry(self, name: str) -> int:
        catalog, _, word = name.partition(".")
        if catalog not in self.rules.catalogs or word not in self.rules.catalogs[catalog].entries:
            raise Misfit(f"the rules have no entry {name}")
        return self.rules.catalogs[catalog].entries[word]

    def read_type(self, data: Mapping[str, Any]) -> t.Type:
        rules, path = self.rules, tuple(map(str, data.get("named", ())))
        match kind := next((kind for kind in TypeKind if kind.value == data["is"]), None):
            case TypeKind.LIST | TypeKind.MAP | TypeKind.OPTIONAL:
                return t.Type(kind, (), self.read_type(data["of"]))
            case TypeKind.MAPPING:
                return t.mapping_of(self.read_type(data["by"]), self.read_type(data["of"]))
            case TypeKind.SHEET if path and path[-1] in rules.sheets:
                return rules.sheets[path[-1]].type
            case TypeKind.ENTRY | TypeKind.HOLDING if path and path[0] in rules.catalogs:
                return t.Type(kind, path[:2] if path[-1] in rules.catalogs[path[0]].entries else path[:1])
            case TypeKind.CHOICE:
                return t.Type(kind, path)
            case TypeKind.RECORD if path in rules.records:
                return t.Type(kind, path)
        if kind and not path and kind in (*t.BUILT_IN, TypeKind.ENTRY, TypeKind.NONE, TypeKind.NEVER):
            return t.Type(kind)
        raise Misfit(f"the rules have no type {'.'.join(path) or data['is']}")

    def result_type(self, data: SavedType | None) -> t.Type | None:
        """None if none was saved, or if the rules no longer have it."""
        with suppress(Misfit, LookupError, TypeError, AttributeError):
            return self.read_type(data) if data else None
        return None

    def _read_record(self, parts: dict[str, Any], type: t.Type) -> tuple[Any, ...]:
        fields = self.rules.records[type.path].fields
        if lost := parts.keys() - fields.keys():
            raise Misfit(f"the record {type} has no field {min(lost)}")
        return tuple(
            self.read(parts[word], field.type) if word in parts else self._default(type, word, parts)
            for word, field in fields.items()
        )

    def _default(self, type: t.Type, word: str, parts: dict[str, Any]) -> Any:
        """Of a field that the record has gained, where that is a fixed value."""
        from rulewright.checker.context import Checker
        from rulewright.checker.expressions.making import make_record
        from rulewright.checker.scope import Scope

        fields = self.rules.records[type.path].fields
        given: dict[str, c.Expr] = {name: c.Const(self.read(parts[name], fields[name].type)) for name in parts}
        if not fields[word].required:
            from rulewright.dice.sources import Given
            from rulewright.runtime.machine import Machine

            made = make_record(Scope(Checker(self.rules, self.functions)), type, given, fields[word].about.place, True)
            function = self.game.program.loose(self.game.lowering.lower(c.Function((), [c.Return(made)]), True))
            try:
                return function(Machine(self.rules, Given(())), 0)[list(fields).index(word)]
            except (Fault, LookupError, AttributeError):
                pass
        raise Misfit(f"the record {type} needs a fixed default for {word}")

    def _write_dice(self, value: tuple[Any, ...]) -> dict[str, Any]:
        key, text, _, shape, *captured = value
        if shape or not captured:
            return {"dice": text}
        function = self.game.lowering.functions[key]
        types = {
            node.name: node.type
            for node in c.walk(*function.body)
            if isinstance(node, c.Local) and node.type != t.UNKNOWN
        }
        reads = {
            word_of(name): {"type": write_type(types[name]), "value": self.write(part, types[name])}
            for name, part in zip(function.params, captured, strict=True)
        }
        return {"dice": text, "with": reads}

    def _read_dice(self, text: str, reads: dict[str, Any]) -> tuple[Any, ...]:
        types = {word: self.read_type(read["type"]) for word, read in reads.items()}
        known = (text, *types.items())
        if known not in self._dice:
            try:
                fixed, words = check_dice(self.rules, text, types, self.functions)
            except Error as error:
                raise Misfit(f"the dice {text:.60} cannot be thrown: {error.problems[0].summary}") from None
            # The ruleset's own function for the same dice, so that the two values are equal.
            if (shared := fn.Dice(True, text, 0)) in self.rules.functions:
                fixed = (shared, *fixed[1:])
            self._dice[known] = fixed, words
            self.share_functions()
        fixed, words = self._dice[known]
        return (*fixed, *(self.read(reads[word]["value"], types[word]) for word in words))
