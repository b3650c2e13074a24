"""Play, exact odds and simulation of tabletop games, from one YAML ruleset.

The names below are the whole public API; docs/api.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rulewright.version import VERSION as __version__

if TYPE_CHECKING:
    from rulewright.api.balancing.ranking import balance
    from rulewright.api.campaign import Campaign
    from rulewright.api.describing import games
    from rulewright.api.exporting import book, export
    from rulewright.api.importing import check_list, import_list, import_tables
    from rulewright.api.ruleset import Ruleset, check, load, odds, roll
    from rulewright.odds.exact import Odds
    from rulewright.play.run import Run
    from rulewright.problems import Error, Problem
    from rulewright.simulate.counts import Counts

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
    "roll",
]
_HOMES = {
    **dict.fromkeys(("Error", "Problem"), "problems"),
    **dict.fromkeys(("check_list", "import_list", "import_tables"), "api.importing"),
    **dict.fromkeys(("book", "export"), "api.exporting"),
    "balance": "api.balancing.ranking",
    "games": "api.describing",
    "Campaign": "api.campaign",
    "Counts": "simulate.counts",
    "Odds": "odds.exact",
    "Run": "play.run",
}

# These subpackages are imported now, or their first use would put them in the place of the functions so named.
for _name in ("check", "odds"):
    import_module(f"{__name__}.{_name}")
    globals().pop(_name, None)


def __getattr__(name: str) -> object:
    """Each name is imported when it is first used, so that nothing waits for what it does not need."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api.ruleset')}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
