"""Checks the display, fight and aims of a whole ruleset."""

from __future__ import annotations

from rulewright.checker.context import Checker
from rulewright.checker.display import aims, fights, sheets
from rulewright.checker.display.keys import KeyChecker
from rulewright.frontend.source.tree import Node
from rulewright.model.display import Display


def check(checker: Checker, tree: Node) -> None:
    keys = KeyChecker(checker, tree)
    for word, kind in checker.rules.sheets.items():  # each comes after the one that it extends
        kind.display = sheets.check(keys, kind, tree.under("sheets", word, "display"))
        kind.fight = fights.check(keys, kind, tree.under("sheets", word).get("fight"))
    for catalog in checker.rules.catalogs.values():
        for kind in (catalog, *checker.rules.entries(catalog)):
            kind.display = catalog.display
            if written := checker.holding_displays.get(kind.index):
                kind.display = Display(sheets.bars(keys, kind, catalog.display.bars, *written))
    for kind, action, node in checker.aimed:
        action.aim = aims.check(keys, kind, action, node)
