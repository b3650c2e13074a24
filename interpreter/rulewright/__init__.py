"""Play, exact odds and simulation of tabletop games, from one YAML ruleset.

The names below are the whole public API; docs/api.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rulewright.base.version import VERSION as __version__

if TYPE_CHECKING:
    from rulewright.analysis.balancing.ranking import balance
    from rulewright.api.campaign import Campaign
    from rulewright.api.exporting import book, export
    from rulewright.api.games import games
    from rulewright.api.importing import check_list, import_list, import_tables
    from rulewright.api.plotting import plot
    from rulewright.api.ruleset import Ruleset, check, load, odds, roll
    from rulewright.base.problems import Error, Problem
    from rulewright.engines.exact.calculation import Odds
    from rulewright.engines.play.run import Run
    from rulewright.engines.simulate.counts import Counts

__all__ = [
    "Campaign",
    "Counts",
    "Error",
    "Odds",
    "Problem",
    "Ruleset",
    "Run",
    "__version__",
    "balance",
    "book",
    "check",
    "check_list",
    "export",
    "games",
    "import_list",
    "import_tables",
    "load",
    "odds",
    "plot",
    "roll",
]
_HOMES = {
    **dict.fromkeys(("Error", "Problem"), "base.problems"),
    **dict.fromkeys(("check_list", "import_list", "import_tables"), "api.importing"),
    **dict.fromkeys(("book", "export"), "api.exporting"),
    "balance": "analysis.balancing.ranking",
    "games": "api.games",
    "plot": "api.plotting",
    "Campaign": "api.campaign",
    "Counts": "engines.simulate.counts",
    "Odds": "engines.exact.calculation",
    "Run": "engines.play.run",
}


def __getattr__(name: str) -> object:
    """Each name is imported when it is first used, so that nothing waits for what it does not need."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api.ruleset')}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
