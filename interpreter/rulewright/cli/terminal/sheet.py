"""Prints a sheet, from a run or from a campaign, and any other result as it is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulewright.api.ruleset import Ruleset
from rulewright.cli.terminal import layout, output
from rulewright.cli.terminal.blocks import write_rows, write_text
from rulewright.cli.terminal.output import Styled
from rulewright.model.types import TypeKind
from rulewright.present.sheets.results import sheet_view
from rulewright.present.sheets.view import FieldView, Group, SheetView
from rulewright.runtime.export import Values

if TYPE_CHECKING:
    from rulewright.present.sheets.fights import FightView

_LONGEST_IN_COLUMNS, _LONGEST_IN_SUMMARY = 20, 24
_FEWEST_LINES = 4


def write_sheets(sheets: Sequence[Values], rules: Ruleset) -> None:
    for index, values in enumerate(sheets):
        if index:
            output.write()
        sheet = sheet_view(rules._rules, values)
        heading = f"{sheet.name} ({sheet.kind})" if sheet.name else sheet.kind
        output.write(Styled(heading, "bold"))
        output.write(Styled("-" * min(output.length(heading), output.width()), "dim"))
        write_values(sheet)


def write_values(sheet: SheetView, margin: str = "", under_name: bool = True) -> None:
    """Each section's short values go in columns. Long ones, lists and holdings get lines below."""
    width = output.width() - len(margin)
    paragraphs = [("", output.wrapped(sheet.glance.words, width))] if sheet.glance.words else []
    for group in sheet.groups(under_name):
        blocks = [
            layout.labelled([(f.about.label, f.value) for f in fields if not _is_long(f)], width, _FEWEST_LINES)
            for fields in group.blocks
        ]
        long = [(field.about.label, field.value) for field in group.values if _is_long(field)]
        for catalog, holdings in group.catalogs.items():
            held = Counter(holding.about.label for holding in holdings)
            long.append((catalog, ", ".join(name if n == 1 else f"{name} (x{n})" for name, n in held.items())))
        blocks.append([line for row in layout.table(long, width) for line in row])
        paragraphs += [("" if index else group.heading, lines) for index, lines in enumerate(filter(None, blocks))]
    for index, (heading, lines) in enumerate(paragraphs):
        if index:
            output.write()
        if heading:
            output.write(margin, Styled(heading, "bold"))
        for line in lines:
            output.write(margin + line if line else "")


def write_summary(sheet: SheetView) -> None:
    """A campaign's sheet, in few lines since many are printed together, and with the handles that steps use."""
    output.write(Styled(sheet.name, "bold"), f" ({', '.join((*sheet.names, sheet.handle))})")
    if sheet.glance.words:
        write_text(sheet.glance.words, "  ", "cyan")
    groups = sheet.groups() or [Group("", [], {})]
    for group in groups:
        margin = "    " if group.heading else "  "
        width, values = output.width() - len(margin), [(field.about.label, field.with_base) for field in group.values]
        short = [(label, words) for label, words in values if len(words) <= _LONGEST_IN_SUMMARY]
        long = [(label, words) for label, words in values if len(words) > _LONGEST_IN_SUMMARY]
        long += [
            (catalog, "; ".join([f"{holding.about.label} ({holding.handle})", *holding.notes]))
            for catalog, holdings in group.catalogs.items()
            for holding in holdings
        ]
        if group.heading:
            output.write("  ", Styled(group.heading, "bold"))
        lines = [*layout.labelled(short, width), *(uses.note for uses in sheet.uses if group is groups[-1])]
        for line in (*lines, *(line for row in layout.table(long, width) for line in row)):
            output.write(margin + line)
    notes = [(f"note on {holding.about.label}", holding.note) for holding in sheet.holdings if holding.note]
    for row in layout.table([("note", sheet.note), *notes] if sheet.note else notes, output.width() - 2):
        for line in row:
            output.write(f"  {line}")


def write_fight(fight: FightView, names: Sequence[str]) -> None:
    """`names` are those that `let` gave it."""
    output.write(Styled("Fight", "bold"), f" ({', '.join((*names, fight.handle))}): {fight.standing}")
    write_rows([[">" if each.is_acting else "", each.name, each.glance.words] for each in fight.order], "  ")


def _is_long(field: FieldView) -> bool:
    is_list = field.type.required.kind in (TypeKind.LIST, TypeKind.MAPPING) and not field.is_empty
    return is_list or len(field.value) > _LONGEST_IN_COLUMNS or "\n" in field.value
