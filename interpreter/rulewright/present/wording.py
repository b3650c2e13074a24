"""Puts traces and results into people's words, by the facts that are kept with them. Their own text never changes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from rulewright.engines.play.lines import Line, row_result
from rulewright.model import printed
from rulewright.model.rules import About, Kind, Rules
from rulewright.model.times import length_in_words, read_length
from rulewright.model.types import TEXT, Type, TypeKind, list_of
from rulewright.runtime.export import OwnName, Values
from rulewright.runtime.format import PEOPLE, Keyed, Labelled, Paired, action_name, as_text, as_worded, spaced, stated

FRACTION = re.compile(r"-?[0-9]{1,80}/[1-9][0-9]{0,80}")


def line_in_words(line: Line, masked: str | None = None) -> str:
    """`masked` is what a player may read of it."""
    if masked is not None and masked != line["text"]:
        return masked.replace(line["rule"], line["action"], 1) if "action" in line else masked
    match line["kind"]:
        case "change":
            return f"{line['sheet']}: {spaced(line['field'])} from {' to '.join(sides(line))}"
        case "row":
            heading = line["text"].removesuffix(row_result(line["row"], line["value"], line.get("key")))
            return line["text"] if heading == line["text"] else heading + row_in_words(line)
    return line.get("told", line["text"])


def sides(change: Line) -> list[str]:
    """What a field held before and after."""
    return change.get("sides") or [as_text(change["from"]), as_text(change["to"])]


def row_in_words(row: Line, thrown: object = None) -> str:
    """A key that was just `thrown` is not said twice."""
    key = None if row.get("key") in (None, str(thrown)) else row["key"]
    return row_result(as_worded(row["row"]), row.get("words", row["value"]), key and spaced(key))


def value_in_words(rules: Rules, value: object, type: Type) -> str:
    """Of a value as the API gives it."""
    return as_text(named(rules, value, type, whole=True))


def named(rules: Rules, value: object, type: Type, whole: bool = False) -> object:
    """A result has ids where people read names. A sheet is just its name, unless it is to stay `whole`."""
    type = type.required
    match type.kind, value:
        case TypeKind.LIST, [*items]:
            return [named(rules, item, type.inner, whole) for item in items]
        case TypeKind.MAPPING, Mapping() as pairs:
            keys = (_named_key(rules, key, type.keys) for key in pairs)
            values = (named(rules, item, type.inner, whole) for item in pairs.values())
            return Paired(list(zip(keys, values, strict=True))) if pairs else []
        case TypeKind.RANGE, list(numbers) | tuple(numbers) if numbers:
            return printed.stretch(numbers[0], numbers[-1])
        case TypeKind.RECORD, Mapping() as parts:
            fields = rules.records[type.path].fields.items()
            return Labelled([(each.about.label, named(rules, parts[word], each.type, whole)) for word, each in fields])
        case TypeKind.SHEET | TypeKind.HOLDING, Values() as values if whole:
            return named_fields(rules, values)
        case TypeKind.SHEET | TypeKind.HOLDING, Mapping() as parts:
            kind = rules.kind_of(type)
            return parts.get("name") or (kind.about.label if kind else type.kind.value)
        case TypeKind.ENTRY, str(word) if type.path:
            return listed_entry(rules, rules.catalogs[type.path[0]], word).label
        case TypeKind.ENTRY, str(word):
            found = [rules.kinds[each.entries[word]] for each in rules.catalogs.values() if word in each.entries]
            return found[0].about.label if len(found) == 1 else spaced(word)
        case TypeKind.MAP, str(word) if word in rules.maps:
            return rules.maps[word].about.label
        case TypeKind.CHOICE, str(word):
            return spaced(word)
        case TypeKind.NUMBER, str(figures) if FRACTION.fullmatch(figures):
            return Fraction(figures)
        case TypeKind.DURATION, str(words):
            return length_reworded(rules, words)
        case TypeKind.ACTION, str(words):
            return doubled_actions(rules).get(words, words)
    return value


def listed_entry(rules: Rules, catalog: Kind, word: str) -> About:
    """What a result's word stands for, under a holding's own name if it is one. Read from JSON, it has no entry."""
    index = catalog.entries.get(word.entry if isinstance(word, OwnName) else word)
    about = About(word, word) if index is None else rules.kinds[index].about
    return about._replace(name=str(word)) if isinstance(word, OwnName) else about


def _named_key(rules: Rules, key: object, type: Type) -> object:
    """JSON has only text for keys."""
    return key in (True, "true") if type.kind is TypeKind.BOOL else named(rules, key, type)


def named_fields(rules: Rules, values: Values) -> dict[str, object]:
    """Of a sheet or holding, by their ids."""
    kind = rules.kind_of(values.type)
    assert kind
    types = {word: field.type for word, field in kind.fields.items()}
    if values.type.kind is TypeKind.SHEET:
        types = {word: list_of(Type(TypeKind.ENTRY, (word,))) for word in rules.catalogs} | types
    return {word: named(rules, part, types.get(word, TEXT), whole=True) for word, part in values.items()}


def literal_in_words(rules: Rules, value: object, type: Type) -> str:
    """Of what `literal` gives. A word is changed only if it names a value, so an expression stays as it was written."""
    return as_text(_named_if_known(rules, value, type))


def _named_if_known(rules: Rules, value: object, type: Type) -> object:
    type = type.required
    match type.kind, value:
        case TypeKind.LIST, list(items):
            return [_named_if_known(rules, item, type.inner) for item in items]
        case TypeKind.RECORD, Mapping() as parts:
            given = ((field, parts[word]) for word, field in rules.records[type.path].fields.items() if word in parts)
            return Labelled([(field.about.label, _named_if_known(rules, part, field.type)) for field, part in given])
        case TypeKind.MAPPING, Mapping() as pairs:
            return Paired(
                [
                    (_named_if_known(rules, k, type.keys), _named_if_known(rules, v, type.inner))
                    for k, v in pairs.items()
                ]
            )
        case TypeKind.TEXT, str(text):
            is_an_entry = any(text in catalog.entries for catalog in rules.catalogs.values())
            return spaced(text) if is_an_entry else text.replace("$${", "${")
        case TypeKind.SHEET, str(word) if word in rules.roster:
            return rules.roster[word][0].label
        case TypeKind.ENTRY, str(typed) if type.path:
            word = typed.removeprefix(f"{type.path[0]}.")
            return named(rules, word, type) if word in rules.catalogs[type.path[0]].entries else typed
        case TypeKind.CHOICE, str(word) if word in type.path:
            return spaced(word)
        case TypeKind.MAP | TypeKind.DURATION, str(words):
            return named(rules, words, type)
    return value


def shortened(value: object, longest: int) -> str:
    """A list or record keeps whole items and counts the rest, and text keeps whole words."""
    if len(words := as_text(value, brief=True)) <= longest:
        return words
    if isinstance(value, Paired | Keyed):
        value = [as_text(Paired([pair])) for pair in (value.items() if isinstance(value, Keyed) else value.pairs)]
    if isinstance(value, Mapping):
        value = Labelled([(spaced(word), part) for word, part in value.items()])
    if isinstance(value, Labelled):
        items, separator = [as_text(Labelled([part])) for part in stated(value.parts)], PEOPLE.between_parts
    else:
        items, separator = [as_text(item, inner=True) for item in value] if isinstance(value, list) else [], ", "
    kept, room = [], longest
    for item in items:
        if (room := room - len(item) - len(separator)) < 0:
            break
        kept.append(item)
    if kept:
        return f"{separator.join(kept)} and {len(items) - len(kept):,} more"
    return words[: longest + 1].rsplit(" ", 1)[0][:longest].rstrip(",;:") + "…"


def length_reworded(rules: Rules, words: str) -> str:
    """As "1 hour 30 minutes", of the "90 minutes" that a result has."""
    length = read_length(rules.units, words)
    return length_in_words(rules.units, length) if length else words


@lru_cache(maxsize=8)
def doubled_actions(rules: Rules) -> dict[str, str]:
    """Each action that is called what its entry is, as a trace has it, and then as people do."""
    pairs = ((kind.about.label, rules.actions[i].about.label) for kind in rules.kinds for i in kind.actions.values())
    return {f"{owner}: {action}": owner for owner, action in pairs if action_name(owner, action) == owner}


def wins(name: str) -> str:
    """As a sentence begins: "The party wins", but "The monsters win"."""
    return f"{name[:1].upper()}{name[1:]} {'win' if is_plural(name) else 'wins'}"


def is_plural(name: str) -> bool:
    return name.endswith("s") and not name.endswith(("ss", "us", "is", "as"))
