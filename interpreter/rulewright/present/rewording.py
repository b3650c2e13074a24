"""Guesses at people's words for text that has no facts beside it.

That is a refusal which a rule composed, and a result or question in a campaign that the first release saved.
"""

from __future__ import annotations

import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulewright.model import printed
from rulewright.model.rules import Rules
from rulewright.model.types import Type, TypeKind
from rulewright.present.wording import FRACTION, doubled_actions, length_reworded, named, shortened
from rulewright.runtime.format import spaced

_ID = re.compile(r"\b[^\W_]+(?:_[^\W_]+)+\b")
_LENGTH = re.compile(r"(?:^|(?<=\bby )|(?<=\bfor )|(?<=: ))[0-9]{1,70}(?:\.[0-9]{1,70})? (\w+)(?=$|[;)])")


@lru_cache(maxsize=4096)  # every seat is sent the same results after every move
def reworded(rules: Rules, text: str) -> str:
    """Only the ruleset's own ids are changed, so "Dark_Lord" keeps his name."""
    ids, doubled = _ids(rules), doubled_actions(rules)
    for twice in doubled if ": " in text else ():
        if twice in text:
            text = re.sub(rf"(?<!\w){re.escape(twice)}(?! ?\w)", lambda match: doubled[match[0]], text)

    def length(match: re.Match[str]) -> str:
        is_period = printed.singular(match[1], rules.periods)
        return match[0] if is_period else length_reworded(rules, match[0])

    return _ID.sub(lambda match: ids.get(match[0], match[0]), _LENGTH.sub(length, text))


def result_in_words(rules: Rules, value: Any, type: Type | None, longest: int) -> str:
    """Of a result from the history. The first release saved no `type`, and the rules may have changed since."""
    if type:
        with suppress(LookupError):
            return shortened(named(rules, value, type), longest)
    return shortened(_guessed(rules, value), longest)


def _guessed(rules: Rules, value: Any) -> object:
    if isinstance(value, list):
        return [_guessed(rules, item) for item in value]
    if isinstance(value, dict):
        return {word: part if word == "name" else _guessed(rules, part) for word, part in value.items()}
    if isinstance(value, str):
        return Fraction(value) if FRACTION.fullmatch(value) else reworded(rules, value)
    return value


@lru_cache(maxsize=8)
def _ids(rules: Rules) -> dict[str, str]:
    """Those that the engine writes as they are: the members of choices, and maps, units and periods."""
    types = [*rules.types.values(), *(table.gives for table in rules.tables.values())]
    types += [field.type for owner in rules.kinds for field in owner.fields.values()]
    types += [field.type for record in rules.records.values() for field in record.fields.values()]
    for routine in (*rules.procedures.values(), *rules.actions):
        types += filter(None, (routine.gives, *(param.type for param in routine.params.values())))
    words = {*rules.units, *rules.periods}
    words |= {printed.plural(word) for word in words}
    types = list(set(types))
    for type in types:
        types += type.contents  # the list is its own queue
        words.update(type.path if type.kind is TypeKind.CHOICE else ())
    return {word: spaced(word) for word in words} | {word: drawn.about.label for word, drawn in rules.maps.items()}
