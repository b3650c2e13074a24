"""A sheet's `fight`: who is in it, whose turn it is, and the procedures that run it."""

from __future__ import annotations

from functools import partial

from rulewright.base.problems import suggest
from rulewright.checker.display.keys import KeyChecker, has_flag, suggested
from rulewright.checker.expressions import coercion
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import types as t
from rulewright.model.display import Fight, Formula
from rulewright.model.rules import Kind, Routine
from rulewright.model.types import TypeKind

_SHEETS = t.list_of(t.SHEET)


def check(keys: KeyChecker, kind: Kind, node: Node | None) -> Fight | None:
    if node is None:
        path = kind.type.path
        return (keys.rules.sheets[path[-2]].fight if len(path) > 1 else None) or _suggested(keys, kind)
    keys.needs(node, node.place, "a fight", "order", "over")
    order = keys.apart(node.get("order"), partial(_sheets, keys, kind, False))
    over = keys.formula(kind, node.get("over"), t.BOOL)
    rest = (
        keys.formula(kind, node.get("if"), t.BOOL),
        keys.apart(node.get("acting"), partial(_sheets, keys, kind, True)),
        keys.formula(kind, node.get("round"), t.optional(t.INT)),
        keys.formula(kind, node.get("winner"), None),
    )
    start = keys.apart(node.get("start"), partial(_procedure, keys, None)) or ""
    press = partial(_procedure, keys, kind)
    turn, end, play = (keys.apart(node.get(word), press) or "" for word in ("turn", "end", "play"))
    return Fight(order, over, *rest, start, turn, end, play or turn) if order and over else None


def takes_fight(routine: Routine, kind: Kind) -> bool:
    """Whether its first parameter is the fight."""
    return any(t.fits(kind.type, param.type) for param in list(routine.params.values())[:1])


def _sheets(keys: KeyChecker, kind: Kind, may_be_one: bool, node: Node) -> Formula | None:
    formula = keys.formula(kind, node, None)
    if formula and not (t.fits(formula.type, _SHEETS) or (may_be_one and t.fits(formula.type, t.optional(t.SHEET)))):
        wanted = "a sheet, or a list of them," if may_be_one else "a list of sheets"
        keys.checker.report("wrong-type", f"this is {coercion.a(formula.type)}, but {wanted} is needed", node.place)
    return formula


def _procedure(keys: KeyChecker, fight: Kind | None, node: Node) -> str:
    """One that goes on with a `fight` is a single press, so it may need nothing but that."""
    word, procedures = node.text.strip() if isinstance(node, Scalar) else "", keys.rules.procedures
    if word not in procedures:
        keys.checker.report("unknown-name", f'there is no procedure "{word}"', node.place, suggest(word, procedures))
        return ""
    keys.checker.refer(node.place, procedures[word].about.place)
    if fight and (needed := _needed(procedures[word], fight)):
        hint = "it may take the fight first; give any other parameter a default"
        keys.checker.report("missing-argument", f'"{word}" needs "{needed[0]}"', node.place, hint)
    return word


def _needed(routine: Routine, fight: Kind) -> list[str]:
    others = list(routine.params.items())[1 if takes_fight(routine, fight) else 0 :]
    return [word for word, param in others if param.required]


def _suggested(keys: KeyChecker, kind: Kind) -> Fight | None:
    """A sheet that can be `over`, and that a procedure which gives turns takes, is a fight."""
    if not has_flag(kind, "over"):
        return None
    procedures = keys.rules.procedures.values()
    turns = [each for each in procedures if each.gives_turns and takes_fight(each, kind) and not _needed(each, kind)]
    if not turns:
        return None
    over = keys.formula(kind, suggested("self.over"), t.BOOL)
    stored = [field for field in kind.fields.values() if field.role == "stored" and field.about.shown]
    lists = [f"self.{f.about.id}" for f in stored if f.type.kind is TypeKind.LIST and t.fits(f.type, _SHEETS)]
    lists += [f"[self.{f.about.id}]" for f in stored if f.type.kind is TypeKind.SHEET]
    order = keys.formula(kind, suggested(f"unique({' + '.join(lists)})" if lists else "[]"), _SHEETS)
    if not (over and order):
        return None
    offered = [each for each in turns if each.group] or turns
    return Fight(order, over, turn=offered[0].about.id, play=offered[0].about.id)
