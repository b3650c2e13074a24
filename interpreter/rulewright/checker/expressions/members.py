"""`a.b` and `a[b]`: the fields of sheets, holdings, entries and records, and what each has built in."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.base.problems import Place, suggest
from rulewright.checker import tasks
from rulewright.checker.expressions import (
    acting,
    coercion,
    expression,
    grants,
    lists,
    mappings,
    names,
    ready_made,
    throws,
)
from rulewright.checker.scope import Scope
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.rules import Field, Kind
from rulewright.model.symbols import Sort, Symbols
from rulewright.model.types import TypeKind

_DESCRIPTIVE = {"id": "id", "name": "label", "text": "text"}
_SECTIONS = {"options": "option", "roster": "sheet in the roster", "maps": "map", "catalogs": "catalog"}

_SORTS = {"options": Sort.OPTION, "roster": Sort.ROSTER, "maps": Sort.MAP, "catalogs": Sort.CATALOG}
_GEOMETRIC = {TypeKind.CELL: ("x", "y", "height"), TypeKind.MAP: ("cells",)}


def attribute(scope: Scope, node: n.Attribute) -> c.Expr:
    if isinstance(node.subject, n.Name) and names.is_plain(scope, node.subject):
        if node.subject.word in scope.rules.catalogs:
            scope.refer(node.subject, (Sort.CATALOG, node.subject.word))
            return _entry(scope, scope.rules.catalogs[node.subject.word], node.name)
        if node.subject.word == "catalogs" and "catalogs" in scope.rules.roster:
            return member(scope, expression.value(scope, node.subject), node)
        if node.subject.word in _SECTIONS:
            return _in_section(scope, node.subject.word, node.name)
    return member(scope, expression.value(scope, node.subject), node)


def member(scope: Scope, subject: c.Expr, node: n.Attribute) -> c.Expr:
    word, place, type = node.name.word, scope.at(node.name), subject.type
    known: Iterable[str] = ()
    match type.kind:
        case TypeKind.UNKNOWN:
            return scope.give_up()
        case TypeKind.OPTIONAL:
            return coercion.maybe_none(scope, subject, node.subject)
        case TypeKind.SHEET | TypeKind.HOLDING | TypeKind.ENTRY:
            return _of_owner(scope, subject, node)
        case TypeKind.RECORD:
            fields = known = scope.rules.records[type.path].fields
            if word not in fields and type == t.SYMBOLS and "symbols" in scope.checker.incomplete:
                return scope.give_up()
            if word in fields:
                scope.refer(place, fields[word].about.place)
                return c.op(ops.PART, subject, c.Const(list(fields).index(word)), type=fields[word].type)
        case TypeKind.LIST if type.inner.kind is TypeKind.HOLDING and len(type.inner.path) == 1:
            entry = _entry(scope, scope.rules.catalogs[type.inner.path[0]], node.name)
            if isinstance(subject, c.Op) and subject.operation is ops.HELD and entry.type != t.UNKNOWN:
                return c.op(
                    ops.HOLDING, subject.args[0], entry, type=t.Type(TypeKind.HOLDING, entry.type.path), place=place
                )
            if entry.type == t.UNKNOWN:
                return entry
        case TypeKind.MAPPING if word in mappings.SIDES:
            return mappings.side(subject, word, place)
        case TypeKind.ACTION:
            known = ("id", "name", "text", "tags", "worth", "holding")
            if word in known:
                return _of_action(scope, subject, word, place)
        case TypeKind.DICE | TypeKind.THROW:
            known = throws.MEMBERS[type.kind]
            if word in known:
                return throws.member(scope, subject, word, place)
        case TypeKind.CELL | TypeKind.MAP:
            known = _GEOMETRIC[type.kind]
            if word in known:
                return _of_geometry(subject, word, place)
    hint = suggest(
        word, known, 'read it from each item, as in "(x.f for x in xs)"' if type.kind is TypeKind.LIST else ""
    )
    if type.kind is TypeKind.LIST and word in ("count", "len", "length", "size"):
        hint = 'count it with "len(…)"'
    if type.key:
        hint = mappings.how_to_read(type, word)
    return scope.fail("unknown-field", f'{coercion.a(type)} has no field "{word}"', place, hint, unknown=word)


def read(scope: Scope, subject: c.Expr, field: Field, place: Place) -> c.Expr:
    if subject.type.kind is TypeKind.ENTRY:
        return c.call(fn.Column(field.tag), subject, type=field.type)
    scope.depends(fn.Read(field.tag), place)
    if scope.owner and isinstance(subject, c.Local) and subject.name == "self":
        scope.depends(tasks.OwnRead(field.tag), place)
    return c.call(fn.Read(field.tag), subject, type=type_of(scope, field), place=place)


def type_of(scope: Scope, field: Field) -> t.Type:
    """A derived value's type may have to be inferred. If it is being inferred now, the audit reports a cycle."""
    if field.role == "derived" and field.type == t.UNKNOWN:
        scope.checker.need(fn.Derived(field.tag, field.home))
        field.type = scope.rules.field(field.tag).type
    if field.type == t.UNKNOWN:
        scope.give_up()
    return field.type


def index(scope: Scope, node: n.Index) -> c.Expr:
    if sheet := ready_made.picked(scope, node):
        return sheet
    subject, place = expression.value(scope, node.subject), scope.at(node)
    if subject.type.kind in (TypeKind.SHEET, TypeKind.HOLDING, TypeKind.ENTRY, TypeKind.RECORD):
        return _picked(scope, subject, node)
    if subject.type.key:
        return mappings.index(scope, subject, node)
    if subject.type.kind is TypeKind.OPTIONAL and subject.type.inner.key:
        return coercion.maybe_none(scope, subject, node.subject)
    if subject.type.kind is TypeKind.MAP:
        cell = expression.value(scope, node.position, t.CELL)
        if not t.fits(cell.type.required, t.CELL):
            summary = f"a map is read by a cell, but this is {coercion.a(cell.type)}"
            return scope.fail("wrong-type", summary, node.position, coercion.NOT_A_MAP)
        cell = coercion.coerce(scope, cell, t.CELL, node.position)
        return c.op(ops.MAP_LEGEND, subject, cell, type=subject.type.inner, place=place)
    if subject.type == t.EMPTY_LIST and isinstance(node.subject, n.Name):
        return mappings.index_of_empty(scope, subject, node)
    subject, type = (subject, t.TEXT) if subject.type == t.TEXT else lists.items_of(scope, subject, node.subject)
    position = expression.expect(scope, node.position, t.INT)
    return c.op(ops.ITEM, subject, position, type=type, place=place)


def _picked(scope: Scope, subject: c.Expr, node: n.Index) -> c.Expr:
    """`hero[stat]`: every member of the choice must name a field."""
    kind = None if subject.type.kind is TypeKind.RECORD else scope.rules.kind_of(subject.type)
    fields = kind.fields if kind else scope.rules.records[subject.type.path].fields if subject.type.path else {}
    picker = expression.value(scope, node.position, t.choice(fields))
    words = (picker.value,) if isinstance(picker, c.Const) and picker.type == t.TEXT else picker.type.path
    if picker.type == t.UNKNOWN:
        return picker
    if picker.type.kind not in (TypeKind.CHOICE, TypeKind.TEXT) or not words:
        summary = f"a field is picked by a choice of field names, but this is {coercion.a(picker.type)}"
        return scope.fail("wrong-type", summary, node.position, 'declare a type such as "ST | WP"')
    body: list[c.Stmt] = []
    held = scope.named(subject, body) if len(words) > 1 else subject
    here = node.position.start, node.position.end
    if symbols := scope.checker.symbols:
        _refer_to_picked(scope, symbols, node.position, {w: fields[w].about.place for w in words if w in fields})
    with scope.checker.unwritten(scope.at(node.position)):
        values = [member(scope, held, n.Attribute(node.start, node.end, node.subject, n.Name(*here, w))) for w in words]
    if len(values) == 1 and isinstance(picker, c.Const | c.Local):
        return values[0]
    values, shared = coercion.unify(scope, values, [scope.at(node)] * len(values), "the fields picked")
    tags = [value.key.tag for value in values if isinstance(value, c.Call) and isinstance(value.key, fn.Read)]
    if len(tags) == len(values):
        return c.call(fn.ByChoice(fn.Read, tuple(tags)), subject, picker, type=shared, place=scope.at(node))
    case = scope.named(c.op(ops.LOOKUP, c.Const({word: i for i, word in enumerate(words)}), picker), body)
    result = scope.temporary(shared)
    return c.Compute([*body, *c.switch(case, [[c.Assign(result.name, value)] for value in values])], result, shared)


def _refer_to_picked(scope: Scope, symbols: Symbols, picker: n.Expression, fields: dict[str, Place]) -> None:
    """The fields are named where the members of the choice are, unless one is written out."""
    if isinstance(picker, n.String):
        picker = picker._replace(start=picker.start + 1, end=picker.end - 1)
    for word, place in fields.items():
        if scope.words(picker) == word:
            scope.refer(picker, place)
        else:
            symbols.imply((Sort.MEMBER, word), place)


def _of_owner(scope: Scope, subject: c.Expr, node: n.Attribute) -> c.Expr:
    word, place, type = node.name.word, scope.at(node.name), subject.type
    kind = scope.rules.kind_of(type)
    fields = kind.fields if kind else {}
    if word in fields and (type.kind is not TypeKind.ENTRY or fields[word].role == "fixed"):
        scope.refer(place, fields[word].about.place)
        return read(scope, subject, fields[word], place)
    if type.kind is not TypeKind.ENTRY and (action := acting.action_value(scope, subject, word, place)):
        return action
    known = [*fields, *(kind.actions if kind else ())]
    if type.kind is TypeKind.SHEET:
        held = [name for name, catalog in scope.rules.catalogs.items() if grants.can_hold(type, catalog)]
        if word in held:
            scope.refer(place, (Sort.CATALOG, word))
            family = c.Const(frozenset(scope.rules.catalogs[word].family))
            return c.op(ops.HELD, subject, family, type=t.list_of(t.Type(TypeKind.HOLDING, (word,))), place=place)
        known += held
    else:
        entry = coercion.coerce(scope, subject, t.ENTRY, place)
        if word == "name" and type.kind is TypeKind.HOLDING:
            return _name_of(scope, subject, place)
        if word in _DESCRIPTIVE:
            return c.op(ops.DESCRIBED, entry, c.Const(_DESCRIPTIVE[word]), type=t.TEXT)
        built_in = {"entry": entry} if type.kind is TypeKind.HOLDING else {}
        if built_in:
            built_in["holder"] = c.op(ops.HOLDER, subject, type=kind.holder if kind else t.SHEET)
            built_in["time_left"] = c.op(ops.TIME_LEFT, subject, type=t.optional(t.DURATION))
        if word in built_in:
            return built_in[word]
        known += [*_DESCRIPTIVE, *built_in]
    return _no_field(scope, subject, word, place, known)


def _name_of(scope: Scope, holding: c.Expr, place: Place) -> c.Expr:
    """Its own name if it has one, and otherwise its entry's."""
    naming: dict[Field, list[int]] = {}
    for index in scope.rules.family(holding.type):
        if field := scope.rules.kinds[index].named_by:
            naming.setdefault(field, []).append(index)
    body: list[c.Stmt] = []
    holding = scope.named(holding, body) if naming else holding
    entry = coercion.coerce(scope, holding, t.ENTRY, place)
    label = c.op(ops.DESCRIBED, entry, c.Const("label"), type=t.TEXT)
    if not naming:
        return label
    own = scope.temporary(t.TEXT)
    body.append(c.Assign(own.name, c.Const("", t.TEXT)))
    for field, entries in naming.items():
        is_named = c.op(ops.AMONG, entry, c.Const(frozenset(entries)))
        body.append(c.If(is_named, [c.Assign(own.name, read(scope, holding, field, place))]))
    return c.Compute(body, c.Choose(own, own, label, t.TEXT), t.TEXT)


def _no_field(scope: Scope, subject: c.Expr, word: str, place: Place, known: list[str]) -> c.Expr:
    type, rules = subject.type, scope.rules
    if scope.checker.incomplete.intersection(type.path):
        return scope.give_up()
    hint = suggest(word, known)
    having = next((rules.kinds[i] for i in rules.family(type) if word in rules.kinds[i].fields), None)
    if type.kind is TypeKind.ENTRY and word in known:
        hint = f'"{word}" belongs to a holding of it, such as "hero.{".".join(type.path)}"'
    elif word in ("uses", "uses_left") and not having:
        hint = 'read them with "uses_left(…)", and change them with "spend" or "refund"'
    elif having:
        narrower = having.type.path[-1] if type.kind is TypeKind.SHEET else ".".join(having.type.path)
        hint = f'test first that it "is {narrower}"'
    return scope.fail("unknown-field", f'{coercion.a(type)} has no field "{word}"', place, hint, unknown=word)


def _of_action(scope: Scope, action: c.Expr, word: str, place: Place) -> c.Expr:
    if word == "worth":
        scope.depends(fn.Worth(), place)
        return c.call(fn.Worth(), action, type=t.NUMBER)
    if word == "holding":
        return c.op(ops.ACTION_HOLDING, action, type=t.optional(t.HOLDING))
    type = t.list_of(acting.tags(scope)) if word == "tags" else t.TEXT
    return c.op(ops.ACTION_DESCRIBED, action, c.Const(_DESCRIPTIVE.get(word, word)), type=type)


def _entry(scope: Scope, catalog: Kind, name: n.Name) -> c.Expr:
    if name.word in catalog.entries:
        entry = scope.rules.kinds[catalog.entries[name.word]]
        scope.refer(name, entry.about.place)
        return names.entry(entry)
    if catalog.about.id in scope.checker.incomplete:
        return scope.give_up()
    summary = f'"{catalog.about.id}" has no entry "{name.word}"'
    return scope.fail("unknown-entry", summary, name, suggest(name.word, catalog.entries), unknown=name.word)


def _in_section(scope: Scope, section: str, name: n.Name) -> c.Expr:
    word, rules = name.word, scope.rules
    known = getattr(rules, section)
    if word not in known:
        if scope.checker.lacks_a_section:
            return scope.give_up()
        hint = suggest(word, known) or f'add it under "{section}"'
        return scope.fail("unknown-name", f'there is no {_SECTIONS[section]} called "{word}"', name, hint, unknown=word)
    scope.refer(name, (_SORTS[section], word))
    if section == "roster":
        return ready_made.named(scope, word, scope.at(name))
    if section == "catalogs":
        return names.entries(rules.catalogs[word])
    if section == "maps":
        return c.Const(word, t.Type(TypeKind.MAP, (), rules.maps[word].gives))
    if rules.options[word].type == t.UNKNOWN:
        return scope.give_up()
    return c.Setting(word, rules.options[word].type)


def _of_geometry(subject: c.Expr, word: str, place: Place) -> c.Expr:
    if subject.type == t.CELL:
        return c.op(ops.PART, subject, c.Const(_GEOMETRIC[TypeKind.CELL].index(word)), type=t.INT)
    return c.op(ops.MAP_CELLS, subject, type=t.list_of(t.CELL), place=place)
