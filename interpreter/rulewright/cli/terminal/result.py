"""What a call gave."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.api.ruleset import Ruleset
from rulewright.cli.terminal import output
from rulewright.cli.terminal.blocks import write_rows, write_text
from rulewright.model.rules import Table
from rulewright.model.types import CELL, Type
from rulewright.present.wording import value_in_words
from rulewright.runtime.export import Values
from rulewright.runtime.format import as_worded


def write_cells(cells: Iterable[object], table: Table, rules: Ruleset) -> None:
    """Of a table with no roll, whose name alone gives every row."""
    write_text(f'"{table.about.id}" has no roll, so here is each of its rows. To look one up, put its key in brackets.')
    rows = zip(table.rows, cells, strict=True)
    write_rows([[as_worded(key), value_in_words(rules._rules, cell, table.gives)] for (key, _), cell in rows], "  ")


def write_result(result: object, type: Type, rules: Ruleset) -> None:
    items = result if isinstance(result, list) else [result]
    sheets = [item for item in items if isinstance(item, Values) and item.type != CELL]
    if sheets and len(sheets) == len(items):
        from rulewright.cli.terminal.sheet import write_sheets

        write_sheets(sheets, rules)
    else:
        output.write("Result: ", output.Styled(value_in_words(rules._rules, result, type), "bold"))
