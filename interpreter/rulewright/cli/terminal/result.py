"""What a call gave."""

from __future__ import annotations

from rulewright.api.ruleset import Ruleset
from rulewright.cli.terminal import output
from rulewright.model.types import CELL, Type
from rulewright.present.wording import value_in_words
from rulewright.runtime.export import Values


def write_result(result: object, type: Type, rules: Ruleset) -> None:
    items = result if isinstance(result, list) else [result]
    sheets = [item for item in items if isinstance(item, Values) and item.type != CELL]
    if sheets and len(sheets) == len(items):
        from rulewright.cli.terminal.sheet import write_sheets

        write_sheets(sheets, rules)
    else:
        output.write("Result: ", output.Styled(value_in_words(rules._rules, result, type), "bold"))
