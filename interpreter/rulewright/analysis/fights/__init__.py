"""How a fight goes, over many runs. It knows only what a ruleset says of its fights and bars."""

from rulewright.analysis.fights.report import FightReport, report_of, same_side
from rulewright.analysis.fights.watching import watched

__all__ = ["FightReport", "report_of", "same_side", "watched"]
