"""The referee's edits: setting a field, making a sheet and giving a holding.

Each is checked as the step that it stands for, with a name in the place of each value, so no value becomes source text.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from rulewright.base.problems import Fault
from rulewright.campaign.arguments import read_argument
from rulewright.campaign.saved import Edit
from rulewright.campaign.state import State
from rulewright.campaign.values import Misfit
from rulewright.checker.command import KeptName
from rulewright.checker.steps.asks import answerable
from rulewright.model import types as t
from rulewright.model.printed import plural
from rulewright.model.rules import About, Field, Kind, Rules
from rulewright.model.times import quantities, read_length
from rulewright.runtime.format import duration, spell


class EditStep:
    """`text` is the step, whose `names` stand for `values`. `words` is the same step for the history."""

    def __init__(self, state: State, edit: Edit) -> None:
        self._state, self._machine = state, state.machine()
        self.names: list[KeptName] = []
        self.values: list[Any] = []
        self.mentions: list[str] = []  # the parts of it that may use the campaign's own names and handles
        self.text = self.words = ""
        # With more underscores than any word of the edit has, a name of ours can hide no other.
        self._prefix = "_" + max(re.findall("_+", repr(edit)), key=len, default="")
        if "set" in edit:
            field = stored_field(self._kind_of(edit["on"]), edit["set"])
            self._add(f"{edit['on']}.{edit['set']} = ")
            self._add_value(field.about, field.type, edit["value"])
        elif "new" in edit:
            if edit["new"] not in state.rules.sheets:
                raise Fault("unknown-name", "there is no such kind of sheet")
            self._add(f"new {edit['new']}")
            self._add_fields(state.rules.sheets[edit["new"]], edit["values"])
        else:
            entry = self._entry(edit["grant"])
            self._kind_of(edit["to"])
            self._add(f"grant {edit['grant']}")
            if edit["values"]:
                self._add_fields(entry, edit["values"])
            self._add(f" to {edit['to']}")
            if edit["time"]:
                self._add(" for ")
                self._add_written(as_step(state.rules, edit["time"]))  # a count of periods is no value

    def _kind_of(self, handle: str) -> Kind:
        if handle not in self._state.refs:
            raise Fault("unknown-name", f'there is no sheet or holding "{handle}"', "it may have been removed")
        self.mentions.append(handle)
        return self._state.rules.kinds[self._state.kinds[self._state.refs[handle]]]

    def _entry(self, path: str) -> Kind:
        try:
            return self._state.rules.kinds[self._state.codec.entry(path)]
        except Misfit:
            raise Fault("unknown-name", "there is no such entry") from None

    def _add(self, text: str) -> None:
        self.text += text
        self.words += text

    def _add_written(self, expression: str) -> None:
        self.mentions.append(expression)
        self._add(expression)

    def _add_fields(self, kind: Kind, values: Mapping[str, Any]) -> None:
        self._add("(")
        for position, (word, given) in enumerate(values.items()):
            field = stored_field(kind, word)
            self._add(f", {word}=" if position else f"{word}=")
            self._add_value(field.about, field.type, given)
        self._add(")")

    def _add_value(self, about: About, type: t.Type, given: Any) -> None:
        # People write dice and the like as a ruleset does, which has no way to say how a throw fell.
        is_plain = answerable(type) or type.required.key or _is_fallen(type, given) or _has_parts(given)
        if not is_plain and given is not None:
            return self._add_written(f"[{', '.join(map(str, given))}]" if isinstance(given, list) else str(given))
        value = read_argument(self._state, self._machine, about, type, given)
        name = f"{self._prefix}{len(self.names)}"
        self.names.append(KeptName(name, type, type, False))
        self.values.append(value)
        self.text += name
        self.words += spell(self._machine, value, type, quoting=True)


def _has_parts(given: Any) -> bool:
    """Whether it is a record that is given field by field, or a list of records or of lists."""
    return isinstance(given, dict) or (isinstance(given, list) and any(isinstance(x, dict | list) for x in given))


def _is_fallen(type: t.Type, given: Any) -> bool:
    """Whether it is a throw that is given by its faces, or a list of those."""
    return _is_fallen(type.item, given) if type.item else type == t.THROW and "throw(" not in str(given)


def as_step(rules: Rules, time: str) -> str:
    """A length of time or a count of periods, from how people write it. Anything else stays as it is."""
    parts = quantities(time, (*rules.units, *rules.periods))
    if len(parts) == 1 and parts[0][0].denominator == 1:
        count, word = parts[0]
        return time if time.split() in ([str(count), word], [str(count), plural(word)]) else f"{count} {word}"
    length = read_length(rules.units, time) if parts else None
    return time if length is None else duration(rules, length)


def stored_field(kind: Kind, word: str) -> Field:
    if word not in kind.fields or kind.fields[word].role != "stored":
        raise Fault("not-allowed", "that is not a stored value")
    return kind.fields[word]
