"""The view of a sheet, holding or record that a run has given as plain values."""

from __future__ import annotations

from rulewright.model.display import Formula
from rulewright.model.figures import figures
from rulewright.model.rules import About, Field, Kind, Rules
from rulewright.model.types import Type, TypeKind
from rulewright.present.sheets.view import BLANK, FieldView, Glance, HoldingView, Section, SheetView, filled, is_blank
from rulewright.present.wording import listed_entry, named
from rulewright.runtime.export import Values
from rulewright.runtime.format import as_text


def sheet_view(rules: Rules, values: Values) -> SheetView:
    """A field that is not among the values is left out."""
    type, given = values.type, values.get("name")
    name = given if isinstance(given, str) else ""
    if type.kind is TypeKind.RECORD:
        record = rules.records[type.path]
        parts = [_field(rules, part.about, part.type, "stored", values[word]) for word, part in record.fields.items()]
        return SheetView(name, record.about.label, {Section.STORED: parts})
    kind = rules.kind_of(type)
    assert kind

    def read(field: Field) -> FieldView | None:
        word = field.about.id
        return _field(rules, field.about, field.type, field.role, values[word]) if word in values else None

    if type.kind is not TypeKind.SHEET:
        used = figures(rules, kind)
        unused = {word for word, field in kind.fields.items() if field.role == "fixed" and word not in used}
        sections = filled(kind, lambda field: None if field.about.id in unused else read(field))
        return SheetView(name, rules.catalogs[type.path[0]].about.label, sections)
    holdings = [
        HoldingView(listed_entry(rules, catalog, entry), catalog.about)
        for word, catalog in rules.catalogs.items()
        if word not in kind.fields
        for entry in values.get(word, ())
    ]
    return SheetView(name, kind.about.label, filled(kind, read), holdings, glance=_glance(rules, kind, values))


def _glance(rules: Rules, kind: Kind, values: Values) -> Glance:
    """The run is over, so of the keys only those that are just a field can be read."""

    def words(formula: Formula | None) -> str:
        value = values.get(formula.field) if formula else None
        return "" if formula is None or value is None else as_text(named(rules, value, formula.type))

    display = kind.display
    bars = [(bar.name, words(bar.value), words(bar.most)) for bar in display.bars]
    catalogs = ((word, catalog) for word, catalog in rules.catalogs.items() if word not in kind.fields)
    held = (
        (catalog, listed_entry(rules, catalog, entry)) for word, catalog in catalogs for entry in values.get(word, ())
    )
    return Glance(
        bars=[(name, f"{value} / {most}") for name, value, most in bars if value and most],
        side=words(display.side),
        is_down=bool(display.down and values.get(display.down.field)),
        badges=[about.label for catalog, about in held if catalog.entries.get(about.id) in display.badges],
    )


def _field(rules: Rules, about: About, type: Type, role: str, value: object) -> FieldView:
    words = BLANK if is_blank(value) else as_text(named(rules, value, type))
    return FieldView(about, type, role, words, words)
