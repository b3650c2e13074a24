"""A sheet's `display`: its bars, side, badges, sections and place on the map."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from rulewright.base.problems import suggest
from rulewright.checker.context import is_set
from rulewright.checker.display.keys import KeyChecker, has_flag, suggested
from rulewright.checker.expressions import coercion
from rulewright.checker.expressions.functions.geometry import ANY_MAP
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.display import Bar, Display, Formula, PageSection
from rulewright.model.rules import Field, Kind
from rulewright.model.types import TypeKind

_BAR_STEPS = {False: ("damage", "healing"), True: ("clear", "mark")}  # by whether it fills
_MOST_SUGGESTED_BARS = 3


def check(keys: KeyChecker, kind: Kind, node: Node) -> Display:
    """A key that is left out is as in the kind that this extends."""
    path = kind.type.path
    old = keys.rules.sheets[path[-2]].display if len(path) > 1 else Display()
    inherited = [bar for bar in old.bars if bar not in keys.suggested_bars or not node.get("bars")]
    own = bars(keys, kind, inherited, node)
    sections = {section.name: section for section in old.sections}
    for name, item in node.under("sections").pairs():
        sections[name.text] = _section(keys, kind, name.text, item)
    at = keys.formula(kind, node.get("at"), t.optional(t.CELL)) or old.at or _first_field(keys, kind, TypeKind.CELL)
    drawn = keys.apart(node.get("map"), partial(_map, keys, kind)) or old.map or _first_field(keys, kind, TypeKind.MAP)
    down = keys.formula(kind, node.get("down"), t.BOOL)
    return Display(
        bars=own or (() if node.get("bars") else _suggested_bars(keys, kind)),
        side=keys.formula(kind, node.get("side"), None) or old.side,
        down=down or old.down or _suggested_down(keys, kind),
        down_is_public=bool(down) or old.down_is_public,
        badges=_badges(keys, node.under("badges")) if node.get("badges") else old.badges,
        main=_section(keys, kind, "", node.under("main")).fields if node.get("main") else old.main,
        sections=tuple(sections.values()),
        at=at,
        put=_setter(keys, kind, node.get("put"), "here", at, t.CELL) if at != old.at or node.get("put") else old.put,
        move=keys.apart(node.get("move"), partial(_move, keys, kind)) or old.move,
        map=drawn,
        lay_out=_setter(keys, kind, node.get("lay_out"), "it", drawn, drawn.type.required if drawn else t.UNKNOWN)
        if drawn != old.map or node.get("lay_out")
        else old.lay_out,
        terrain=keys.apart(node.get("terrain"), partial(_terrain, keys, kind)) or old.terrain,
    )


def bars(keys: KeyChecker, kind: Kind, inherited: Iterable[Bar], *displays: Node) -> tuple[Bar, ...]:
    """Of a sheet or a holding. Each takes the place of an earlier one of its name."""
    found = {bar.name: bar for bar in inherited}
    for name, item in (pair for display in displays for pair in display.under("bars").pairs()):
        if bar := _bar(keys, kind, name, item):
            found[name.text] = bar
    return tuple(found.values())


def _bar(keys: KeyChecker, kind: Kind, name: Scalar, node: Node) -> Bar | None:
    keys.needs(node, name.place, "a bar", "value", "max")
    value = keys.formula(kind, node.get("value"), t.NUMBER)
    most = keys.formula(kind, node.get("max"), t.optional(t.NUMBER))
    fills = is_set(node, "fills")
    for word, other in zip(_BAR_STEPS[not fills], _BAR_STEPS[fills], strict=True):
        if steps := node.get(word):
            summary = f'"{word}" is for a bar that {"runs down" if fills else "fills"}'
            hint = f'write "{other}"' if fills else 'add "fills: true"'
            keys.checker.report("not-allowed", summary, steps.place, hint)
    return value and most and _adjustable(keys, kind, Bar(name.text, value, most, fills=fills), node)


def _adjustable(keys: KeyChecker, kind: Kind, bar: Bar, node: Node) -> Bar:
    """A bar that is a stored field needs no steps of its own."""

    def steps(word: str, sign: str) -> fn.Key | None:
        plain = suggested(f"self.{bar.value.field} {sign}= amount") if _is_stored(kind, bar.value) else None
        return keys.steps(kind, node.get(word) or plain, {"amount": t.INT})

    lower, higher = _BAR_STEPS[bar.fills]
    return bar._replace(damage=steps(lower, "-"), healing=steps(higher, "+"))


def _suggested_bars(keys: KeyChecker, kind: Kind) -> tuple[Bar, ...]:
    bars = []
    for field in _stored(kind, TypeKind.INT):
        if field.type != t.INT or not (field.about.shown and isinstance(field.high, c.Call)):
            continue
        if _runs_down(keys, kind, field) and (
            value := keys.formula(kind, suggested(f"self.{field.about.id}"), t.NUMBER)
        ):
            bar = Bar(field.about.label, value, Formula(field.high.key, t.NUMBER))
            bars.append(_adjustable(keys, kind, bar, Node(kind.about.place)))
    keys.suggested_bars.update(bars)
    return tuple(bars[:_MOST_SUGGESTED_BARS])


def _runs_down(keys: KeyChecker, kind: Kind, field: Field) -> bool:
    """Whether it can start full and end empty, unlike a score with a cap, or a count of wounds."""
    stated = [keys.tree.under("sheets", word, "fields", field.about.id) for word in reversed(kind.type.path)]

    def written(key: str) -> str:
        return next(filter(None, (node.word(key) for node in stated)), "").replace("self.", "")

    has_floor = isinstance(field.low, c.Const) and (field.low.value or 0) > 0
    return not has_floor and written("default") in ("", written("max"))


def _suggested_down(keys: KeyChecker, kind: Kind) -> Formula | None:
    return keys.formula(kind, suggested("not self.standing"), t.BOOL) if has_flag(kind, "standing") else None


def _first_field(keys: KeyChecker, kind: Kind, wanted: TypeKind) -> Formula | None:
    field = next(iter(_stored(kind, wanted)), None)
    return keys.formula(kind, suggested(f"self.{field.about.id}"), field.type) if field else None


def _stored(kind: Kind, wanted: TypeKind) -> list[Field]:
    return [field for field in kind.fields.values() if field.role == "stored" and field.type.required.kind is wanted]


def _is_stored(kind: Kind, formula: Formula) -> bool:
    return bool(formula.field) and kind.fields[formula.field].role == "stored"


def _setter(
    keys: KeyChecker, kind: Kind, node: Node | None, name: str, formula: Formula | None, type: t.Type
) -> fn.Key | None:
    """The steps that change what a formula gives. One that is a stored field needs none of its own."""
    if formula is None:
        keys.refuse(node, "missing-key", "this has nothing to change", '"put" needs "at", and "lay_out" needs "map"')
        return None
    plain = suggested(f"self.{formula.field} = {name}") if _is_stored(kind, formula) else None
    return keys.steps(kind, node or plain, {name: type})


def _map(keys: KeyChecker, kind: Kind, node: Node) -> Formula | None:
    formula = keys.formula(kind, node, None)
    if formula and not t.fits(formula.type.required, ANY_MAP):
        keys.checker.report("wrong-type", f"this is {coercion.a(formula.type)}, but a map is needed", node.place)
    return formula


def _terrain(keys: KeyChecker, kind: Kind, node: Node) -> Formula | None:
    """Words with no `${…}` would be the same at every cell, so they are read as an expression."""
    is_template = isinstance(node, Scalar) and "${" in node.text
    formula = keys.formula(kind, node, t.TEXT if is_template else None, {"here": t.CELL})
    if formula and not t.fits(formula.type, t.optional(t.TEXT)):
        keys.checker.report("wrong-type", f"this is {coercion.a(formula.type)}, but text is needed", node.place)
    return formula


def _move(keys: KeyChecker, kind: Kind, node: Node) -> str:
    word = node.text.strip() if isinstance(node, Scalar) else ""
    if word not in kind.actions:
        summary = f'{coercion.a(kind.type)} has no action "{word}"'
        keys.checker.report("unknown-action", summary, node.place, suggest(word, kind.actions))
        return ""
    action = keys.rules.actions[kind.actions[word]]
    keys.checker.refer(node.place, action.about.place)
    if [param.type.required for param in action.params.values()][:1] != [t.CELL]:
        keys.checker.report(
            "wrong-type", f'"{word}" cannot be done by dragging', node.place, "it must take a cell first"
        )
    return word


def _section(keys: KeyChecker, kind: Kind, name: str, node: Node) -> PageSection:
    """One with no name is `main`, which holds only fields."""
    catalogs = [word for word, each in keys.rules.catalogs.items() if name and _may_hold(keys, kind, each)]

    def known(item: Node) -> str:
        word = item.text.strip() if isinstance(item, Scalar) else ""
        if thing := kind.fields.get(word) or (word in catalogs and keys.rules.catalogs[word]):
            keys.checker.refer(item.place, thing.about.place)
        else:
            summary = f'{coercion.a(kind.type)} has no {"field or catalog" if name else "field"} "{word}"'
            keys.checker.report("unknown-field", summary, item.place, suggest(word, [*kind.fields, *catalogs]))
        return word

    words = [word for item in node.items() if (word := keys.apart(item, known))]
    fields = tuple(word for word in words if word in kind.fields)
    return PageSection(name, fields, tuple(word for word in words if word not in fields))


def _may_hold(keys: KeyChecker, kind: Kind, catalog: Kind) -> bool:
    return any(t.fits(keys.rules.kinds[index].type, catalog.holder) for index in kind.family)


def _badges(keys: KeyChecker, node: Node) -> frozenset[int]:
    rules = keys.rules

    def entries(item: Node) -> list[int]:
        word, _, entry = (item.text.strip() if isinstance(item, Scalar) else "").partition(".")
        if word not in rules.catalogs:
            keys.checker.report(
                "unknown-name", f'there is no catalog "{word}"', item.place, suggest(word, rules.catalogs)
            )
            return []
        listed = rules.catalogs[word].entries
        if entry and entry not in listed:
            keys.checker.report("unknown-entry", f'"{word}" has no entry "{entry}"', item.place, suggest(entry, listed))
            return []
        if keys.checker.symbols and isinstance(item, Scalar):
            named = [rules.catalogs[word], *([rules.kinds[listed[entry]]] if entry else [])]
            for (_, place), kind in zip(item.split("."), named, strict=False):
                keys.checker.refer(place, kind.about.place)
        return [listed[entry]] if entry else [index for index in listed.values() if rules.kinds[index].about.shown]

    return frozenset(index for item in node.items() for index in keys.apart(item, entries) or ())
