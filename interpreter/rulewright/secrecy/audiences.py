"""Who may know a sheet, a field or a name, as the ruleset's `secret`s say."""

from __future__ import annotations

from functools import cache, lru_cache, reduce
from typing import Any

from rulewright.model import types as t
from rulewright.model.layout import ENGINE, FIRST_ROSTER, HOLDER, KIND, Ref
from rulewright.model.rules import Field, Kind, Rules, Secrecy
from rulewright.model.types import TypeKind
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine

Audience = bool | Ref  # everybody, the referee alone, or the player of one sheet too


class SecretAccess(Exception):
    """Something was about to be worked out from a secret."""


class Secrets:
    """What a ruleset taints as secret, by kind and by place in the roster. With `hiding`, any sheet may be one."""

    def __init__(self, rules: Rules, hiding: bool = False) -> None:
        self.rules = rules
        self.kinds = {kind.index: secret for kind in rules.kinds if (secret := _inherited(rules, kind))}
        members = enumerate(rules.roster.values(), FIRST_ROSTER)
        self.roster = {slot: about.secret for slot, (about, _) in members if about.secret}
        self.of_any_kind = hiding or bool(self.roster)  # whether a sheet's kind leaves it open if it is secret
        self.stored = cache(self._stored)

    def _stored(self, kind: int, only_secret: bool) -> list[Field]:
        fields = self.rules.kinds[kind].fields.values()
        return [field for field in fields if field.role == "stored" and (field.about.secret or not only_secret)]

    def may_cover(self, tag: tuple[int, str]) -> bool:
        """Whether a field is secret on any sheet or holding."""
        kinds = self.rules.kinds
        family = (kinds[index] for index in kinds[tag[0]].family)
        return self.of_any_kind or any(k.index in self.kinds or k.fields[tag[1]].about.secret for k in family)

    def on_modifiers(self, tag: tuple[int, str]) -> Secrecy:
        """The deepest secret among the entries that can modify a field."""
        kinds = self.rules.kinds
        found = {secret for i, secret in self.kinds.items() if any(tag in m.targets for m in kinds[i].modifiers)}
        return _deepest(found)


secrets_of = lru_cache(maxsize=8)(Secrets)


def both(one: Audience, other: Audience) -> Audience:
    return other if one is True else one if other is True or one == other else False


def includes(audience: Audience, other: Audience) -> bool:
    return audience is True or other is False or (other is not True and audience == other)


def of_secret(secret: Secrecy, sheet: Ref | None) -> Audience:
    return secret in (Secrecy.OPEN, Secrecy.ALOUD) or (secret is Secrecy.OWNER and sheet) or False


def of_row(machine: Machine, ref: Ref) -> Audience:
    """Who may know that a sheet or holding is there. A hidden sheet is never kept from its own player."""
    secrets, row = secrets_of(machine.rules), machine.rows[ref]
    secret = secrets.kinds.get(row[KIND], Secrecy.OPEN)
    if ref in machine.hidden:
        secret = _deepest({secret, Secrecy.OWNER})
    for slot, deeper in secrets.roster.items():
        if machine.rows[ENGINE][slot] == ref:
            secret = _deepest({secret, deeper})
    own = not secret or of_secret(secret, row[HOLDER] or ref)
    return both(own, of_row(machine, row[HOLDER])) if row[HOLDER] else own


def of_field(machine: Machine, ref: Ref, word: str) -> Audience:
    field = machine.rules.kinds[machine.rows[ref][KIND]].fields.get(word)
    secret = field.about.secret if field else Secrecy.OPEN
    return both(of_row(machine, ref), not secret or of_secret(secret, sheet_of(machine, ref)))


def of_words(machine: Machine, value: Any, type: t.Type) -> Audience:
    """Who may know whatever a value names when it is put in words."""
    rules, type = machine.rules, type.required
    parts: list[Audience] = [True]
    match None if value is None else type.kind:
        case TypeKind.SHEET:
            return of_field(machine, value, "name")
        case TypeKind.HOLDING:
            own = rules.kinds[machine.rows[value][KIND]].named_by
            return of_field(machine, value, own.about.id) if own else of_row(machine, value)
        case TypeKind.ENTRY:
            return value not in secrets_of(rules).kinds
        case TypeKind.ACTION:
            secret = rules.actions[value[1]].about.secret if value[1] >= 0 else Secrecy.OPEN
            return both(of_row(machine, value[0]), of_secret(secret, sheet_of(machine, value[0])))
        case TypeKind.LIST:
            parts += [of_words(machine, item, type.inner) for item in value]
        case TypeKind.MAPPING:
            parts += [both(of_words(machine, k, type.keys), of_words(machine, v, type.inner)) for k, v in value]
        case TypeKind.RECORD:
            fields = zip(rules.records[type.path].fields.values(), value, strict=True)
            parts += [not field.about.secret and of_words(machine, part, field.type) for field, part in fields]
    return reduce(both, parts)


def aware_of(machine: Machine, value: object) -> Audience:
    """Who knows of every hidden sheet in a value, or that holds something in it."""
    if isinstance(value, Ref):
        sheet = sheet_of(machine, value)
        return sheet not in machine.hidden or sheet
    items = value if machine.hidden and isinstance(value, tuple) else ()
    parts: list[Audience] = [True, *(aware_of(machine, item) for item in items)]
    return reduce(both, parts)


def public_name(machine: Machine, ref: Ref) -> str:
    kind = machine.rules.kinds[machine.rows[ref][KIND]]
    name = kind.named_by or kind.fields.get("name")
    return kind.about.label if name and name.about.secret else spell(machine, ref, t.SHEET)


def sheet_of(machine: Machine, ref: Ref) -> Ref:
    return Ref(machine.rows[ref][HOLDER] or ref)


def _inherited(rules: Rules, kind: Kind) -> Secrecy:
    """An entry is as secret as its catalog, and a sheet as the kinds that it extends."""
    path = kind.type.path
    above = [rules.sheets[word] for word in path] if kind.type.kind is TypeKind.SHEET else [rules.catalogs[path[0]]]
    return _deepest({each.about.secret for each in (kind, *above)})


def _deepest(secrets: set[Secrecy]) -> Secrecy:
    return next((level for level in (Secrecy.REFEREE, Secrecy.OWNER) if level in secrets), Secrecy.OPEN)
