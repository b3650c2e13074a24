"""Guesses at people's words for text that has no facts beside it.

That is a refusal which a rule composed, and a result or question in a campaign that the first release saved.
"""

from __future__ import annotations

import re
from functools import lru_cache

from rulewright.model import printed
from rulewright.model.rules import Rules
from rulewright.model.times import length_in_words, read_length
from rulewright.model.types import TypeKind
from rulewright.runtime.format import action_name, spaced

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


def length_reworded(rules: Rules, words: str) -> str:
    """As "1 hour 30 minutes", of the "90 minutes" that a result has."""
    length = read_length(rules.units, words)
    return length_in_words(rules.units, length) if length else words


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
    for type in set(types):
        while type.item:
            type = type.item
        words.update(type.path if type.kind is TypeKind.CHOICE else ())
    return {word: spaced(word) for word in words} | {word: drawn.about.label for word, drawn in rules.maps.items()}


@lru_cache(maxsize=8)
def doubled_actions(rules: Rules) -> dict[str, str]:
    """Each action that is called what its entry is, as a trace has it, and then as people do."""
    pairs = ((kind.about.label, rules.actions[i].about.label) for kind in rules.kinds for i in kind.actions.values())
    return {f"{owner}: {action}": owner for owner, action in pairs if action_name(owner, action) == owner}
