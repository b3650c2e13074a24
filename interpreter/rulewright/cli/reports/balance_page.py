"""The report of `balance` as one web page, with no script and nothing to fetch."""

from __future__ import annotations

from rulewright.analysis.balancing.standings import Balance
from rulewright.cli.reports import balance_report as report
from rulewright.cli.reports.plots import of_balance
from rulewright.present.html import render
from rulewright.present.plots.page import svg
from rulewright.runtime.format import spaced

OPENING = "<!doctype html>\n<!-- rulewright balance -->\n"


def page(found: Balance) -> str:
    parts = []
    for each in (found, *found.others):
        title, measured = f"{each.title}: the balance of {spaced(each.catalog)}", each.having("measured")
        parts.append((each, title, measured, svg(of_balance(title, each)) if measured else ""))
    return OPENING + render("balance.html", parts=parts, unweighed=report.unweighed(found), report=report)
