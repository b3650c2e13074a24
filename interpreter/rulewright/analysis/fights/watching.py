"""The rules and the query whose runs notice how their first fight went."""

from __future__ import annotations

from collections import ChainMap

from rulewright.base.problems import Error, Problem
from rulewright.ir.lowering import Signatures
from rulewright.ir.passes.fight_probe import probed
from rulewright.model.rules import Query, Rules


def watched(rules: Rules, query: Query) -> tuple[Rules, Query]:
    """The query gives what it did. `report_of` reads what its runs notice."""
    if not any(kind.fight for kind in rules.sheets.values()):
        summary = "there is no fight to report on, since these rules do not say what a fight is"
        hint = 'give "fight" keys to the sheet that holds one, as docs/display.md shows, or simulate without a report'
        raise Error([Problem("no-fight", summary, query.place, hint)])
    return probed(rules, query, Signatures(rules, ChainMap(query.functions, rules.functions)).checked)
